"""The buttons that start another game like a finished one."""

from dataclasses import dataclass

from bot.chat.actions import MAX_BYTES, RunFor
from bot.chat.screen import Button, Tone
from bot.views.games import VIEWS
from engine.game import Seat, seats_after
from engine.match import Level
from storage.bots import Listing
from storage.matches import StoredMatch


def own_button(person_id: int, label: str, line: str, tone: Tone = Tone.NORMAL) -> Button:
    """A button that runs a command line, for this person only."""
    return Button(label, RunFor(person_id, line), tone)


@dataclass(frozen=True, slots=True)
class Rematch:
    """Command lines for playing the same opponents again. `seat` was the person's."""

    stored: StoredMatch
    seat: Seat
    bot: Listing | None

    @property
    def person_id(self) -> int:
        return self.stored.seats[self.seat].person_id or 0

    def button(self, label: str, line: str, tone: Tone = Tone.NORMAL) -> Button:
        return own_button(self.person_id, label, line, tone)

    def again(self) -> str:
        match = self.stored.match
        others = seats_after(match.game.seats, self.seat)
        if match.backdrop.varies:
            return self.varied()
        # Of three seats, one is often the best or the worst, so everyone moves round by one.
        moves_round = len(others) > 1 and not VIEWS[match.game.name].is_one_choice
        return self.same_start(others[0] if moves_round else self.seat)

    def varied(self) -> str:
        """From another pile, with the other side starting."""
        return self._line(self.seat.other, "varied")

    def same_start(self, taking: Seat, level: Level | None = None) -> str:
        match = self.stored.match
        size = VIEWS[match.game.name].size_of(match.start)
        return self._line(taking, size, level or match.backdrop.level)

    def _line(self, taking: Seat, *options: object) -> str:
        game, seat = self.stored.match.game, taking.name.lower()
        others = [self.stored.seats[each] for each in seats_after(game.seats, self.seat)]
        players = [each.player or "learner" for each in others if each.player or len(others) > 1]
        if self.bot:
            return " ".join(("/bot play", seat, *players, f"id:{self.bot.id}"))
        line = " ".join(
            str(word) for word in ("/play", game.name, seat, *options, *players) if word
        )
        named = " ".join((line, *(each.report.rule for each in others if each.report)))
        # A plug-in's names may be too long for a button, which then plays the chosen machine.
        return named if len(RunFor(self.person_id, named).encode()) <= MAX_BYTES else line
