"""Every kind of learner, by rule, and the learner file that holds any of them."""

from dataclasses import asdict

from engine.game import Game, GameError, Position, SmallGame
from engine.games import GAMES
from engine.learner import Data, Learner, Record
from engine.learners.matchbox import Matchbox
from engine.learners.rules import BEAD_RULES

FORMAT = "matchbox-learner"
VERSION = 1
DEFAULT_RULES = {"nim": "cups", "hexapawn": "prune"}


def new_learner(game: Game[Position], rule: str | None = None) -> Learner:
    rule = rule or DEFAULT_RULES[game.name]
    if rule in BEAD_RULES and isinstance(game, SmallGame):
        return Matchbox(game, BEAD_RULES[rule])
    raise GameError(f"There is no {rule} rule for {game.name}.")


def dump_learner(learner: Learner) -> Data:
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": learner.game.name,
        "rule": learner.rule,
        "record": asdict(learner.record),
        **learner.dump(),
    }


def load_learner(data: Data) -> Learner:
    """The inverse of `dump_learner`, for data that it wrote."""
    learner = new_learner(GAMES[data["game"]], data["rule"])
    learner.record = Record(**data["record"])
    learner.load(data)
    return learner
