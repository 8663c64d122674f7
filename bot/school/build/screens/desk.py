"""What every screen of /build is made from."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.screen import Button, Purpose, Rows, Screen, Tone
from bot.chat.text import Part, Text, block, bold, fill, lines, paragraphs, tile
from bot.i18n import _
from bot.school.build.rules.log import STEPS, Log
from bot.school.build.screens.actions import CarryOn, ShowLog
from bot.school.classes.rules.standings import Standing


@dataclass(frozen=True)
class Desk:
    """A log, and where it is being worked on."""

    log: Log
    # None if it is the person's own.
    standing: Standing | None
    in_browser: bool

    @property
    def challenge_id(self) -> int:
        return self.standing.round.challenge.id if self.standing else 0

    @property
    def place(self) -> tuple[int, int]:
        """The first fields of a button that changes the log."""
        return self.challenge_id, self.log.revision

    @property
    def log_button(self) -> Button:
        return Button(_("My log"), ShowLog(self.challenge_id))

    def onward(self, label: str) -> Button:
        return Button(label, CarryOn(self.challenge_id), Tone.PRIMARY)

    def to_copy(self, above: Part, sentences: Sequence[str], below: Part, rows: Rows) -> Screen:
        """Words for a chatbot. A page has a Copy button, and a chat gives one to a block."""
        shown = tile(" ".join(sentences)) if self.in_browser else block(sentences)
        text, copies = paragraphs(above, shown, below), "\n".join(sentences)
        return Screen(text, rows, secret=True, purpose=Purpose.EXERCISE, copies=copies)


def heading(number: int, title: str) -> Text:
    return fill("{title} · step {number} of {steps}", title=bold(title), number=number, steps=STEPS)


def step(text: Part, rows: Rows) -> Screen:
    return Screen(lines(text), rows, secret=True, purpose=Purpose.EXERCISE)
