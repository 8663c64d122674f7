"""What students do in each kind of challenge. Everything else about challenges is shared."""

from collections.abc import Mapping, Sequence
from typing import Protocol, runtime_checkable

from bot.chat.context import Context, Services
from bot.chat.projection import Slide
from bot.chat.screen import Button, Screen
from bot.chat.text import Text
from bot.commands.classroom.activities import community, quiz, teaching, tester
from bot.school.standings import Round, Standing, Standings
from storage.database import Transaction


class Activity(Protocol):
    """A module in this package."""

    async def enter(self, context: Context, standing: Standing, choice: int) -> Screen:
        """Where the student had got to. Nothing was in their way when `standing` was read."""

    async def reveal(self, services: Services, standings: Standings) -> Screen:
        """For the whole class, once the challenge is over."""

    def looks(self, tx: Transaction, standing: Standing) -> list[Button]:
        """What a teacher can open of one student's work."""

    def class_looks(self, round_: Round) -> list[Button]:
        """What a teacher can open of the whole class's work, from the roster."""


@runtime_checkable
class Staged(Protocol):
    """An activity whose format has `live_beats`."""

    async def live_text(self, services: Services, round_: Round) -> Text:
        """What the card says at this beat."""

    async def live_slide(self, services: Services, round_: Round) -> Slide:
        """What the projector shows at this beat."""

    async def slides(self, services: Services, standings: Standings) -> Sequence[Slide]:
        """Its reveal on the projector. Any other activity's is cut into paragraphs."""


# By format. Any that is not here is played against a learner.
_ACTIVITIES: Mapping[str, Activity] = {"community": community, "quiz": quiz, "tester": tester}


def activity_of(round_: Round) -> Activity:
    return _ACTIVITIES.get(round_.format.name, teaching)
