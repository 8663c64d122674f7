"""A game at a table of friends: one board in a group, or by code a board each.

Until a secret game's reveal, nothing here reads a sealed choice but its owner's own board.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Part, Text, fill, inline, join, lines, quoted
from bot.views import favours, words
from bot.views.actions import AskWhy
from bot.views.board import YOU, Occasion
from bot.views.games import VIEWS
from bot.views.games.base import GameView
from bot.views.offers import RefreshDuel
from bot.views.result import how_it_went
from bot.views.voice import say
from engine.game import Seat
from engine.social.ledger import Ledger
from storage.matches import StoredMatch
from storage.sittings import Absence, Sitting

# By chair. No name is stored, and "Player 2" would mislead once the seats have moved round.
NICKNAMES = ("Fox", "Owl", "Bear")
_AWAY = {
    Absence.LEFT: "🤖 {who} left, so a bot took that seat.",
    Absence.QUIET: "🤖 {who} went quiet, so a bot took that seat.",
}
_YOU_ARE_AWAY = {
    Absence.LEFT: "🤖 You left, so a bot took your seat.",
    Absence.QUIET: "🤖 The others stopped waiting, so a bot took your seat.",
}


@dataclass(frozen=True)
class LeaveSeat(Action):
    code = "leave"
    match_id: int


@dataclass(frozen=True)
class ComeBack(Action):
    code = "return"
    match_id: int


@dataclass(frozen=True)
class StopWaiting(Action):
    code = "quiet"
    match_id: int
    ply: int


@dataclass(frozen=True)
class NextRound(Action):
    code = "round"
    match_id: int


@dataclass(frozen=True, slots=True)
class Party:
    """A table's match, with all that the table adds to it."""

    stored: StoredMatch
    sitting: Sitting

    @property
    def view(self) -> GameView:
        return VIEWS[self.stored.match.game.name]

    @property
    def seats(self) -> Sequence[Seat]:
        return self.stored.match.game.seats

    @property
    def present(self) -> list[Seat]:
        """The seats in which a person makes the moves."""
        return [seat for seat in self.seats if not self.stored.seats[seat].is_machine]

    @property
    def awaited(self) -> list[Seat]:
        """The people whom the game is waiting for."""
        if self.stored.match.outcome:
            return []
        if self.view.is_one_choice:
            return [seat for seat in self.present if not self.sitting.chairs[seat].sealed]
        return [seat for seat in self.present if seat == self.stored.match.to_move]

    def called(self, viewer: Seat | None) -> tuple[str, ...]:
        called: list[str] = []
        for seat, who, chair in zip(
            self.seats, self.stored.seats, self.sitting.chairs, strict=True
        ):
            if who.player and not chair.absence:
                called.append(self._bot_in(seat, who.player))
            else:
                called.append(YOU if seat == viewer else NICKNAMES[chair.number])
        return tuple(called)

    def _bot_in(self, seat: Seat, player: str) -> str:
        """The second of two goes by its chair, so that a change of seats swaps no debts."""
        chairs = self.sitting.chairs
        bots = (c for who, c in zip(self.stored.seats, chairs, strict=True) if who.player)
        is_second = any(c.number < chairs[seat].number and not c.absence for c in bots)
        return words.other_opponent(player) if is_second else words.opponent(player)


def named(nickname: str, name: str | None) -> Text:
    """Names are not stored, so one is missing after a restart until that player presses."""
    if not name:
        return inline(nickname)
    return fill("{name} ({nickname})", name=quoted(name), nickname=nickname)


def all_of(players: Sequence[Part]) -> Text:
    *rest, last = players
    if not rest:
        return inline(last)
    return fill("{rest} and {last}", rest=join(", ", rest), last=inline(last))


def shared(party: Party, names: Mapping[int, str], ledger: Ledger[Seat] | None) -> Occasion:
    """The same whoever has pressed. `ledger` is for a finished game."""
    stored, called = party.stored, party.called(None)
    players = [named(called[at], names.get(stored.seats[at].person_id or 0)) for at in party.seats]
    addressee = None
    if awaited := [players[seat] for seat in party.awaited]:
        template = "Still to tap a button: {who}" if party.view.is_one_choice else "{who}:"
        addressee = fill(template, who=all_of(awaited))
    tools = [_refresh(party), _leave(party), _stop_waiting(party)]
    if any(each.person_id and each.player for each in stored.seats):
        tools.append(_come_back(party))
    usual = _occasion(party, None, players, tools, ledger)
    return replace(usual, addressee=addressee, shared=True)


def own(party: Party, seat: Seat, ledger: Ledger[Seat] | None, before: Party | None) -> Occasion:
    """`before` is the round before, whose end this one may have pushed off their screen."""
    players = [inline(each) for each in party.called(seat)]
    tools = [_refresh(party), _leave(party)]
    if seat not in party.present:
        tools = [_come_back(party), _refresh(party)]
    elif seat not in party.awaited:
        tools.append(_stop_waiting(party))
    number = party.sitting.chairs[seat].number
    brief = _last_game(before, number) if before else f"The others see you as {NICKNAMES[number]}."
    usual = _occasion(party, seat, players, tools, ledger)
    return replace(usual, brief=brief, secret=True, waiting=_waiting(party, seat))


def _occasion(
    party: Party,
    viewer: Seat | None,
    players: Sequence[Text],
    tools: Sequence[Button],
    ledger: Ledger[Seat] | None,
) -> Occasion:
    stored, view, called = party.stored, party.view, party.called(viewer)
    marks = map(view.mark_of, party.seats)
    listed = [inline(who, mark and f" as {mark}") for who, mark in zip(players, marks, strict=True)]
    away = [
        (_YOU_ARE_AWAY if seat == viewer else _AWAY)[chair.absence].format(who=called[seat])
        for seat, chair in zip(party.seats, party.sitting.chairs, strict=True)
        if chair.absence
    ]
    if stored.match.outcome:
        has_bots = not all(each.person_id for each in stored.seats)
        tools = [Button("Why?", AskWhy(stored.id))] if has_bots else []
    return Occasion(
        lines(all_of(listed) if view.is_one_choice else join(", then ", listed), *away),
        called,
        again=Button("Play again", NextRound(stored.id), Tone.PRIMARY),
        owed=favours.show(stored.match, ledger, called) if ledger else None,
        tools=tools,
    )


def _last_game(before: Party, number: int) -> Text:
    seat = next(at for at in before.seats if before.sitting.chairs[at].number == number)
    return lines("\nLast game:", how_it_went(before.stored.match, before.view, before.called(seat)))


def _waiting(party: Party, seat: Seat) -> Part:
    if seat in party.awaited or not party.awaited:
        return None
    if seat not in party.present:
        return "The game goes on without you. Tap I'm back to play again in your seat."
    others = all_of([party.called(seat)[each] for each in party.awaited])
    if sealed := party.sitting.chairs[seat].sealed:
        return fill(
            "You chose {choice}, in secret. The reveal comes when everyone has chosen.\n"
            "Waiting for {others}.",
            choice=party.view.label(sealed),
            others=others,
        )
    return fill("It is {other}'s turn. I'll send the board when they move.", other=others)


def _refresh(party: Party) -> Button:
    return Button("Refresh", RefreshDuel(party.stored.id))


def _leave(party: Party) -> Button:
    return Button("Leave", LeaveSeat(party.stored.id))


def _come_back(party: Party) -> Button:
    return Button("I'm back", ComeBack(party.stored.id))


def _stop_waiting(party: Party) -> Button:
    return Button("Stop waiting", StopWaiting(party.stored.id, party.stored.match.ply))


def changed_in_group(game: str) -> Screen:
    return say(
        f"Someone has left your group's game of {VIEWS[game].title}, so a bot took that seat. "
        "Tap Refresh under the board there."
    )


def not_in_secret() -> Screen:
    return say("Everyone here can read that, so it doesn't count. Tap a button: nobody sees which.")


def already_chosen() -> Screen:
    return say("You have chosen already. The reveal comes when everyone has.")


def bot_has_your_seat() -> Screen:
    return say("A bot is playing in your seat. Tap I'm back to take over.")


def never_left() -> Screen:
    return say("You have your seat already.")


def waiting_for_you() -> Screen:
    return say("The game is waiting for you, so play first.")


def too_soon(seconds: float) -> Screen:
    left = words.count(ceil(seconds), "more second")
    return say(f"Give them {left}. After that, this button lets a bot play in their seat.")


def already_begun() -> Screen:
    return say("The next game has begun already. Its board is further down.")
