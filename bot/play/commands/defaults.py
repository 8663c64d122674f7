"""The usual machine at a game, for people who are playing another."""

from dataclasses import replace

from engine.assessment import Report
from engine.game import Game, Position
from engine.learners import KINDS, default_rule, personal_rule
from storage import defaults
from storage.database import Transaction


def with_offer(tx: Transaction, person_id: int, game: Game[Position], report: Report) -> Report:
    """The report, offering the usual rule if the person has neither met it nor been offered it."""
    rule = _instead_of(game, report.rule)
    if not (rule and report.lesson) or defaults.has_rule(tx, person_id, game.name, rule):
        return report
    was_offered = defaults.was_offered(tx, person_id, game.name, rule)
    return report if was_offered else replace(report, new_rule=rule)


def way_back(tx: Transaction, person_id: int, game: Game[Position], playing: str) -> str | None:
    """The usual rule, if the person has left a machine with it to play the classic one."""
    rule = _instead_of(game, playing) if playing == default_rule(game) else None
    return rule if rule and defaults.has_rule(tx, person_id, game.name, rule) else None


def _instead_of(game: Game[Position], playing: str) -> str | None:
    rule = personal_rule(game)
    return None if rule in (playing, default_rule(game)) or KINDS[playing].has_name else rule
