"""What a kind of learner must say about itself to join the play flow."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from bot.chat.screen import Screen, Sketch
from bot.chat.text import Part, Text, fill
from bot.i18n import _, translated
from bot.views.owners import Showing, with_rule
from bot.views.participants import Participant
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Panel
from engine.game import Game, Position, Seat
from engine.jobs import Job
from engine.learner import Learner
from engine.match import Match, Turn
from storage.learners import Owner, StoredLearner
from storage.matches import StoredMatch

# Finished matches, each with the learner's seat.
Games: TypeAlias = Sequence[tuple[StoredMatch, Seat]]


@dataclass(frozen=True, slots=True)
class Table:
    """Who is playing a match."""

    match: Match
    # By seat.
    called: Sequence[Participant]
    people: Collection[Seat]


@dataclass(frozen=True, slots=True)
class Exhibit:
    """One page of /cups."""

    name: str
    caption: Part
    figure: Figure


@dataclass(frozen=True, slots=True)
class Opened:
    """Which part of a learner to show, and to whom."""

    stored: StoredLearner
    showing: Showing
    # None leaves the choice to the view.
    shelf: int | None = None
    # Whether to mark the best moves.
    marked: bool = False
    # Which of the shelf's pictures, from 1. At 0 the view chooses what matters most.
    part: int = 0

    @property
    def heading(self) -> Text:
        """Whose it is, and its rule. A group never chooses a rule, and so is told of none."""
        label = self.showing.label
        return label if self.stored.owner == Owner.GROUP else with_rule(label, self.stored.learner)


@dataclass(frozen=True, slots=True)
class Draft:
    """A training run that can be kept or discarded."""

    id: int
    # The person's learner, and what the run started from: a copy of it, or a fresh one.
    original: StoredLearner
    before: Learner
    fresh: bool
    # The owner's, where others are looking on.
    name: str | None


class LearnerView(ABC):
    """What a learner says in a game, and to each command. A Job's steps run in a worker."""

    # How it learns, in one short sentence for /rule.
    in_brief = ""
    # Said with an export in a format that it has only in part, or not at all.
    # Translators: In all that machines say, "it" is the machine. CSV and JSON are kinds of file.
    csv_note = translated("A CSV holds beads, and it has none, so this is JSON.")
    # Said when a game has taught it nothing, because of a resignation.
    untaught = translated("It learned nothing: a resigned game has no lesson.")

    def __init__(self, rule: str = "") -> None:
        self.rule = rule

    @abstractmethod
    def how_it_learns(self) -> Text: ...

    def as_new(self, learner: Part) -> Text:
        """What it knows after a reset."""
        # Translators: {learner} is a machine's name, such as "Your Nim machine".
        return fill("{learner} is as good as new: it knows only the rules.", learner=learner)

    def thinking(self, who: str, game: Game[Position], position: Position, why: Any) -> Part:
        """Goes on the board, before the move that it led to. `who` is a sentence's subject."""
        return None

    def company(self, table: Table, turn: Turn) -> Part:
        """Goes before `reason`: what the move had to do with the others at the table."""
        return None

    @abstractmethod
    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        """The answer to /why."""

    def illustration(self, game: Game[Position], why: Any) -> Sketch | None:
        """A picture to go with `reason`."""
        return None

    @abstractmethod
    def lesson(self, match: Match, seat: Seat, rule: str, lesson: Any) -> Text:
        """All that a game changed, for whoever asks why."""

    def in_a_sentence(self, match: Match, seat: Seat, lesson: Any) -> str:
        """The one thing that it learned, or that it learned nothing, in about 14 words at most."""
        return _("It learned from this game.")

    @abstractmethod
    def cups(self, opened: Opened) -> Job[Screen]:
        """The answer to /cups."""

    @abstractmethod
    def cups_in_words(self, opened: Opened, page: int) -> Job[Screen]:
        """The same without a picture. `page` counts from 1."""

    @abstractmethod
    def charted(self, stored: StoredLearner) -> tuple[int, int]:
        """Which games /stats charts: those since this version of it, and at most how many."""

    @abstractmethod
    def stats(
        self, stored: StoredLearner, games: Games, recent: Games, name: str | None
    ) -> Job[Screen]:
        """The statistics. `games` are the charted ones, and `recent` the last few of all."""

    @abstractmethod
    def trained(self, draft: Draft, run: Any) -> Job[Sequence[Screen]]:
        """What came of /train. `run` is what the learner's Method gave."""

    def imported(self, learner: Learner) -> Part:
        """What to know about a learner that has just come from a file."""
        return None

    def exhibits(self, title: str, portrait: Any) -> Sequence[Exhibit]:
        """Pages of figures. `title` is the game's, and `portrait` is what `describe` gave."""
        return ()

    def curves(self, portrait: Any) -> Sequence[Panel]:
        """The panels that /stats shows below its results."""
        return ()

    def after_training(self, portrait: Any) -> Part:
        return None
