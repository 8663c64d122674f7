"""What students do in each kind of challenge. Everything else about challenges is shared."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol, runtime_checkable

from bot.chat.context import Context, Services
from bot.chat.projection import Slide
from bot.chat.screen import Button, Screen
from bot.chat.text import Text
from bot.school.classes.rules.format import Assignment
from bot.school.classes.rules.habits import Cast, Habit
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens.exhibits import Breakdown, Portfolio
from storage.database import Transaction


class Activity(Protocol):
    """A feature's module of these functions."""

    async def enter(self, context: Context, standing: Standing, choice: int) -> Screen:
        """Where the student had got to. Nothing was in their way when `standing` was read."""

    async def reveal(self, services: Services, standings: Standings) -> Screen:
        """The results for the whole class, once the challenge is over."""

    def looks(self, tx: Transaction, standing: Standing) -> list[Button]:
        """What a teacher can open of one student's work."""

    def class_looks(self, round_: Round) -> list[Button]:
        """What a teacher can open of the whole class's work, from the roster."""

    async def breakdowns(self, services: Services, standings: Standings) -> Sequence[Breakdown]:
        """What the teacher's page shows of the whole class's work, such as the ideas missed."""

    async def portfolio(self, services: Services, standing: Standing) -> Portfolio:
        """What the teacher's page shows of one student's work."""


@runtime_checkable
class Staged(Protocol):
    """An activity whose format has `live_beats`."""

    async def live_text(self, services: Services, round_: Round) -> Text:
        """What the card says at this beat."""

    async def live_slide(self, services: Services, round_: Round) -> Slide:
        """What the projector shows at this beat."""

    async def slides(self, services: Services, standings: Standings) -> Sequence[Slide]:
        """Its reveal on the projector. Any other activity's has a slide for each `Part`."""

    def slide_count(self, tx: Transaction, round_: Round) -> int:
        """How many of those there are."""


@dataclass(frozen=True)
class Script:
    """How a demo class's scripted students do a challenge."""

    cast: Cast
    # Does the game, question or step that the student has just entered.
    take_turn: Callable[[Context, Standing, Habit], Awaitable[None]]
    # The `choice` that they enter with, where there is one to make.
    choose_start: Callable[[Standing, Habit, Random], int] | None = None


@dataclass(frozen=True)
class ChallengeKind:
    """All that a feature says to add a challenge format."""

    format: Assignment
    activity: Activity
    script: Script


# By the format's name. `bot/features.py` fills it in.
KINDS: dict[str, ChallengeKind] = {}


def activity_of(round_: Round) -> Activity:
    return KINDS[round_.format.name].activity
