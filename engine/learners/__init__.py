"""Every kind of learner, by rule."""

import re
from collections.abc import Mapping
from inspect import isabstract
from typing import Any

from engine.causes import LearnerCause
from engine.game import Game, GameError, Position
from engine.games import GAMES
from engine.learner import Data, Learner, Record, dump_learner
from engine.learners.backward.learner import Backward
from engine.learners.beads import BEAD_RULES, BeadLearner
from engine.learners.goal.learner import GoalLearner
from engine.learners.hindsight import Hindsight
from engine.learners.matchbox import Matchbox
from engine.learners.prover import Prover
from engine.learners.samuel.polynomial import Polynomial
from engine.learners.samuel.rote import Rote
from engine.learners.samuel.signature import SignatureTables
from engine.learners.social.bot import SocialBot
from engine.learners.squares.learner import Squares
from engine.learners.student import Student
from engine.learners.teachable.bot import TeachableBot
from engine.plugins import Registry

_BUILT_IN: Mapping[str, type[Learner]] = {
    **dict.fromkeys(BEAD_RULES, BeadLearner),
    "hindsight": Hindsight,
    "prover": Prover,
    "goal": GoalLearner,
    "teachable": TeachableBot,
    "backward": Backward,
    "rote": Rote,
    "polynomial": Polynomial,
    "signature": SignatureTables,
    "squares": Squares,
    "social": SocialBot,
}


def admit(kind: Any) -> tuple[str, type[Learner]]:
    """The class's rule and the class, if it is a whole learner. If not, the error says why."""
    if not (isinstance(kind, type) and issubclass(kind, Matchbox | Student)):
        raise TypeError("It is not a subclass of Matchbox or Student.")
    lacking = [name for name in ("rule", "plays", "shown_by") if not hasattr(kind, name)]
    if lacking or isabstract(kind):
        raise TypeError(f"It lacks {', '.join([*lacking, *sorted(kind.__abstractmethods__)])}.")
    if not (isinstance(kind.rule, str) and re.fullmatch("[a-z][a-z0-9]{0,19}", kind.rule)):
        raise ValueError("Its rule must be one word of up to 20 small letters and digits.")
    return kind.rule, kind


KINDS: Registry[type[Learner]] = Registry("rule", "matchbox.learners", _BUILT_IN, admit)
DEFAULT_RULES = {
    "nim": "cups",
    "hexapawn": "prune",
    "tictactoe": "menace",
    **dict.fromkeys(("3on15line", "4on7sq", "blind"), "teachable"),
    "churrpurr": "backward",
    "checkers": "polynomial",
}
# These learn from a handful of games, which is all that a person will play.
_PERSONAL_RULES = {
    **dict.fromkeys(("nim", "lastwins"), "hindsight"),
    "tictactoe": "goal",
    "checkers": "squares",
}


def rules_for(game: Game[Position] | str) -> tuple[str, ...]:
    game = GAMES[game] if isinstance(game, str) else game
    return tuple(rule for rule, kind in KINDS.items() if isinstance(game, kind.plays))


def default_rule(game: Game[Position]) -> str:
    """The rule in DEFAULT_RULES, or else the first that suits. Raises GameError if none does."""
    if rule := DEFAULT_RULES.get(game.name) or next(iter(rules_for(game)), None):
        return rule
    raise GameError(LearnerCause.NO_LEARNER_FITS, game=game.name)


def personal_rule(game: Game[Position]) -> str:
    """The rule of a person's first learner at a game."""
    return _PERSONAL_RULES.get(game.name) or default_rule(game)


def new_learner(game: Game[Position] | str, rule: str | None = None) -> Learner:
    """One that has learned nothing. Raises GameError for a rule that the game does not have."""
    game = GAMES[game] if isinstance(game, str) else game
    rule = rule or default_rule(game)
    if rule not in KINDS or not isinstance(game, KINDS[rule].plays):
        raise GameError(
            LearnerCause.NOT_AMONG_THE_RULES,
            rule=rule,
            game=game.name,
            rules=tuple(rules_for(game)),
        )
    return KINDS[rule].new(game, rule)


def new_matchbox(game: Game[Position], rule: str | None = None) -> Matchbox:
    rule = rule or default_rule(game)
    if rule in rules_for(game) and isinstance(learner := new_learner(game, rule), Matchbox):
        return learner
    raise GameError(LearnerCause.NO_SUCH_RULE, rule=rule, game=game.name)


def is_new(learner: Learner) -> bool:
    """Whether it has learned nothing."""
    return dump_learner(learner) == dump_learner(learner.blank())


def load_learner(data: Data) -> Learner:
    """The inverse of `dump_learner`. Raises NotInstalled if its game or rule has gone."""
    learner = KINDS[data["rule"]].new(GAMES[data["game"]], data["rule"])
    learner.record = Record(**data["record"])
    learner.load(data)
    return learner


def load_matchbox(data: Data) -> Matchbox:
    if not isinstance(learner := load_learner(data), Matchbox):
        raise GameError(LearnerCause.HAS_NO_CUPS, rule=learner.rule)
    return learner
