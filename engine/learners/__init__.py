"""Every kind of learner, by rule, and the learner file that holds any of them."""

from collections.abc import Mapping

from engine.game import Game, GameError, Position, SmallGame
from engine.games import GAMES
from engine.learner import Data, Learner, Record
from engine.learners.backward.learner import Backward
from engine.learners.beads import BEAD_RULES, BeadLearner
from engine.learners.matchbox import Matchbox
from engine.learners.prover import Prover
from engine.learners.samuel.polynomial import Polynomial
from engine.learners.samuel.rote import Rote
from engine.learners.samuel.signature import SignatureTables
from engine.learners.student import Student
from engine.learners.teachable.bot import TeachableBot

FORMAT = "matchbox-learner"
VERSION = 1
# The matchbox rules, and then the others.
RULES = (*BEAD_RULES, "prover")
_KINDS: tuple[type[Student], ...] = (TeachableBot, Backward, Rote, Polynomial, SignatureTables)
STUDENTS: Mapping[str, type[Student]] = {kind.rule: kind for kind in _KINDS}
ALL_RULES = (*RULES, *STUDENTS)
DEFAULT_RULES = {
    "nim": "cups",
    "hexapawn": "prune",
    "tictactoe": "menace",
    **dict.fromkeys(("3on15line", "4on7sq", "blind"), TeachableBot.rule),
    "churrpurr": Backward.rule,
    "checkers": Polynomial.rule,
}


def rules_for(game: Game[Position]) -> tuple[str, ...]:
    students = (rule for rule, kind in STUDENTS.items() if isinstance(game, kind.plays))
    return (*(RULES if isinstance(game, SmallGame) else ()), *students)


def new_matchbox(game: Game[Position], rule: str | None = None) -> Matchbox:
    rule = rule or DEFAULT_RULES[game.name]
    if not isinstance(game, SmallGame) or rule not in RULES:
        raise GameError(f"There is no {rule} rule for {game.name}.")
    return BeadLearner(game, BEAD_RULES[rule]) if rule in BEAD_RULES else Prover(game)


def new_learner(game: Game[Position], rule: str | None = None) -> Learner:
    """A learner of any kind. Raises GameError for a rule that the game does not have."""
    rule = rule or DEFAULT_RULES[game.name]
    if rule not in rules_for(game):
        raise GameError(
            f"There is no {rule} rule for {game.name}: it has {', '.join(rules_for(game))}."
        )
    return STUDENTS[rule](game) if rule in STUDENTS else new_matchbox(game, rule)


def blank_like(learner: Learner) -> Learner:
    """With its settings, and nothing that it has learned."""
    if isinstance(learner, Student):
        return learner.blank()
    return new_learner(learner.game, learner.rule)


def is_new(learner: Learner) -> bool:
    """Whether it has learned nothing."""
    return dump_learner(learner) == dump_learner(blank_like(learner))


def dump_learner(learner: Learner) -> Data:
    record = learner.record
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": learner.game.name,
        "rule": learner.rule,
        "record": {"wins": record.wins, "losses": record.losses, "draws": record.draws},
        **learner.dump(),
    }


def load_learner(data: Data) -> Learner:
    """The inverse of `dump_learner`, for data that it wrote."""
    learner = new_learner(GAMES[data["game"]], data["rule"])
    learner.record = Record(**data["record"])
    learner.load(data)
    return learner


def load_matchbox(data: Data) -> Matchbox:
    if not isinstance(learner := load_learner(data), Matchbox):
        raise GameError(f"A {learner.rule} learner has no cups.")
    return learner
