"""A game at a table of friends: one board in a group, or by code a board each.

Until a secret game's reveal, nothing here reads a sealed choice but its owner's own board.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from math import ceil

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Part, Text, fill, inline, lines, quoted
from bot.friends.screens.duels import addressing, own_names
from bot.friends.screens.offers import RefreshDuel
from bot.i18n import Words, _, all_of, lazy, ngettext
from bot.play.screens.result import how_it_went
from bot.play.screens.seated import BoardOptions
from bot.views import favours
from bot.views import players as built_in
from bot.views.actions import AskWhy
from bot.views.games import VIEWS
from bot.views.games.base import GameView
from bot.views.participants import YOU, Kind, Participant
from bot.views.voice import say
from engine.game import Seat
from engine.social.ledger import Ledger
from storage.matches import StoredMatch
from storage.table_rounds import Absence, TableRound

# By chair, since the seats move round. They stand in wherever no name may be shown.
NICKNAMES = (
    # Translators: Fox, Owl and Bear are players' nicknames, used as names.
    lazy("Fox", context="nickname"),
    lazy("Owl", context="nickname"),
    lazy("Bear", context="nickname"),
)
_AWAY = {
    Absence.LEFT: lazy("🤖 {who} left, so a bot took that seat."),
    Absence.QUIET: lazy("🤖 {who} went quiet, so a bot took that seat."),
}
_YOU_ARE_AWAY = {
    Absence.LEFT: lazy("🤖 You left, so a bot took your seat."),
    Absence.QUIET: lazy("🤖 The others stopped waiting, so a bot took your seat."),
}


class LeaveSeat(Action, code="leave"):
    match_id: int


class ComeBack(Action, code="return"):
    match_id: int


class StopWaiting(Action, code="quiet"):
    match_id: int
    ply: int


class NextRound(Action, code="round"):
    match_id: int


@dataclass(frozen=True, slots=True)
class Table:
    """A table of friends in one of its rounds."""

    stored: StoredMatch
    round: TableRound
    # The players' own, by person id, where they may be shown.
    names: Mapping[int, str] = field(default_factory=dict)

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
            return [seat for seat in self.present if not self.round.chairs[seat].sealed]
        return [seat for seat in self.present if seat == self.stored.match.to_move]

    def called(self, viewer: Seat | None) -> tuple[Participant, ...]:
        called, own = list[Participant](), own_names(self.stored, self.names)
        for seat, who, chair in zip(self.seats, self.stored.seats, self.round.chairs, strict=True):
            if who.player and not chair.absence:
                called.append(Participant(self._bot_in(seat, who.player), kind=Kind.BOT))
            else:
                person = Participant(NICKNAMES[chair.number], own_name=own[seat])
                called.append(YOU if seat == viewer else person)
        return tuple(called)

    def movers(self, viewer: Seat | None) -> tuple[Participant, ...]:
        """Who made each turn."""
        called, turns = self.called(viewer), enumerate(self.stored.match.turns)
        return tuple(
            Participant("") if turn.seat == Seat.CHANCE else self._playing(called, turn.seat, ply)
            for ply, turn in turns
        )

    def finishers(self, viewer: Seat | None) -> tuple[Participant, ...]:
        """Who made each seat's last move, and so is named in the result."""
        called = self.called(viewer)
        last = {turn.seat: ply for ply, turn in enumerate(self.stored.match.turns)}
        return tuple(
            self._playing(called, seat, last[seat]) if seat in last else called[seat]
            for seat in self.seats
        )

    def _playing(self, called: Sequence[Participant], seat: Seat, ply: int) -> Participant:
        """The seat's own player, or the bot that stood in for them at that turn."""
        chair, own = self.round.chairs[seat], called[seat]
        if chair.sealed or not chair.was_away_at(ply):
            return own
        if own.is_reader:
            # Translators: A sentence's subject.
            return Participant(lazy("the bot in your seat"), kind=Kind.BOT)
        # Translators: A sentence's subject. {nickname} is Fox, Owl or Bear.
        return Participant(lazy("the bot in {nickname}'s seat", nickname=own.words), kind=Kind.BOT)

    def _bot_in(self, seat: Seat, player: str) -> str:
        """The bot's name. It goes by chair, so that a change of seats swaps no favours."""
        chairs = self.round.chairs
        bots = (c for who, c in zip(self.stored.seats, chairs, strict=True) if who.player)
        is_second = any(c.number < chairs[seat].number and not c.absence for c in bots)
        return built_in.other(player) if is_second else built_in.name(player)


def named(nickname: Words, name: str | None) -> Text:
    if not name:
        return inline(nickname)
    return inline(quoted(name), f" ({nickname})")


def all_named(players: Sequence[Part]) -> Text:
    """A list such as "Ann, Ben and Cy", in which each name keeps its style."""
    fields = {f"player{at}": inline(each) for at, each in enumerate(players)}
    return fill(all_of(f"{{{name}}}" for name in fields), context=None, **fields)


def leave_label() -> str:
    return _("Leave", context="give up one's seat at a table")


def shared(table: Table, ledger: Ledger[Seat] | None) -> BoardOptions:
    """The group's board, the same whoever has pressed. `ledger` is for a finished game."""
    players = [named(each.name, each.own_name) for each in table.called(None)]
    addressee = None
    if awaited := [players[seat] for seat in table.awaited]:
        who = all_named(awaited)
        is_secret = table.view.is_one_choice
        addressee = fill("Still to tap a button: {who}", who=who) if is_secret else addressing(who)
    return replace(_options(table, None, players, ledger), addressee=addressee, shared=True)


def own(
    table: Table, seat: Seat, ledger: Ledger[Seat] | None, before: Table | None
) -> BoardOptions:
    """One player's board. `before` is the last round, whose end may now be off their screen."""
    players = [inline(each.name) for each in table.called(seat)]
    number = table.round.chairs[seat].number
    if before:
        brief = _last_game(before, number)
    else:
        # Translators: {nickname} is Fox, Owl or Bear.
        brief = fill("The others see you as {nickname}.", nickname=NICKNAMES[number])
    usual = _options(table, seat, players, ledger)
    return replace(usual, brief=brief, secret=True, waiting=_waiting(table, seat))


def _options(
    table: Table,
    viewer: Seat | None,
    players: Sequence[Text],
    ledger: Ledger[Seat] | None,
) -> BoardOptions:
    stored, view, called = table.stored, table.view, table.called(viewer)
    marks = map(view.mark_of, table.seats)
    listed = [_with_mark(who, mark) for who, mark in zip(players, marks, strict=True)]
    away = [
        fill((_YOU_ARE_AWAY if seat == viewer else _AWAY)[chair.absence], who=called[seat].label)
        for seat, chair in zip(table.seats, table.round.chairs, strict=True)
        if chair.absence
    ]
    return BoardOptions(
        lines(all_named(listed) if view.is_one_choice else reduce(_then, listed), *away),
        table.finishers(viewer) if stored.match.outcome else called,
        movers=table.movers(viewer),
        again=Button(_("Play again"), NextRound(stored.id), Tone.PRIMARY),
        owed=favours.show(stored.match, ledger, called) if ledger else None,
        tools=_tools(table, viewer),
    )


def _with_mark(who: Text, mark: str | None) -> Text:
    # Translators: A player, and the symbol that they put on the board, such as X.
    return fill("{who} as {mark}", who=who, mark=mark) if mark else who


def _then(earlier: Text, following: Text) -> Text:
    # Translators: The players' names in the order of their turns: "Fox, then Owl, then Bear".
    return fill("{earlier}, then {following}", earlier=earlier, following=following)


def _last_game(before: Table, number: int) -> Text:
    seat = next(at for at in before.seats if before.round.chairs[at].number == number)
    return lines(
        inline("\n", _("Last game:")),
        how_it_went(before.stored.match, before.view, before.finishers(seat)),
    )


def _waiting(table: Table, seat: Seat) -> Part:
    if seat in table.awaited or not table.awaited:
        return None
    if seat not in table.present:
        return _("The game goes on without you. Tap I'm back to play again in your seat.")
    others = all_named([table.called(seat)[each].name for each in table.awaited])
    if sealed := table.round.chairs[seat].sealed:
        # Translators: {choice} is a button's label. {others} lists one or two nicknames, and can't
        # be inflected, so put it after a colon if need be.
        return fill(
            "You chose {choice}, in secret. The reveal comes when everyone has chosen.\n"
            "Waiting for {others}.",
            choice=table.view.label(sealed),
            others=others,
        )
    # Translators: {other} is Fox, Owl or Bear, and can't be inflected.
    return fill("It is {other}'s turn. I'll send the board when they move.", other=others)


def _tools(table: Table, viewer: Seat | None) -> list[Button]:
    stored = table.stored
    if stored.match.outcome:
        has_bots = not all(each.person_id for each in stored.seats)
        return [Button(_("Why?"), AskWhy(stored.id))] if has_bots else []
    refresh = Button(_("Refresh"), RefreshDuel(stored.id))
    leave = Button(leave_label(), LeaveSeat(stored.id))
    come_back = Button(_("I'm back"), ComeBack(stored.id))
    stop_waiting = Button(_("Stop waiting"), StopWaiting(stored.id, stored.match.ply))
    if viewer is None and any(each.person_id and each.player for each in stored.seats):
        return [refresh, leave, stop_waiting, come_back]
    if viewer is not None and viewer not in table.present:
        return [come_back, refresh]
    return [refresh, leave] if viewer in table.awaited else [refresh, leave, stop_waiting]


def changed_in_group(game: str) -> Screen:
    return say(
        _(
            "Someone has left your group's game of {game}, so a bot took that seat. "
            "Tap Refresh under the board there.",
            game=VIEWS[game].title,
        )
    )


def not_in_secret() -> Screen:
    return say(
        _("Everyone here can read that, so it doesn't count. Tap a button: nobody sees which.")
    )


def already_chosen() -> Screen:
    return say(_("You have chosen already. The reveal comes when everyone has."))


def bot_has_your_seat() -> Screen:
    return say(_("A bot is playing in your seat. Tap I'm back to take over."))


def never_left() -> Screen:
    return say(_("You have your seat already."))


def waiting_for_you() -> Screen:
    return say(_("The game is waiting for you, so play first."))


def too_soon(seconds: float) -> Screen:
    return say(
        ngettext(
            "Give them {n} more second. After that, this button lets a bot play in their seat.",
            "Give them {n} more seconds. After that, this button lets a bot play in their seat.",
            ceil(seconds),
        )
    )


def already_begun() -> Screen:
    return say(_("The next game has begun already. Its board is further down."))
