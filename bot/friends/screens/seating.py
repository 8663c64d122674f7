"""A table that is waiting for friends to take its seats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.chat.actions import Action, Run
from bot.chat.screen import Button, Purpose, Screen, Tone
from bot.chat.text import bold, fill, inline, lines, paragraphs, quoted
from bot.views.actions import AcceptDuel, DeclineDuel
from bot.views.games import VIEWS
from bot.views.offers import way_in
from bot.views.tables import NICKNAMES, named
from bot.views.voice import say
from engine.games import GAMES
from storage.duels import Invitation

_FREE = {1: "One seat is free.", 2: "Two seats are free."}


@dataclass(frozen=True)
class StartTable(Action):
    """With bots in the empty seats."""

    code = "sit"
    invitation_id: int


@dataclass(frozen=True)
class ShowTable(Action):
    code = "table"
    invitation_id: int


def in_group(
    table: Invitation, seated: Sequence[int], names: Mapping[int, str], friend: str | None = None
) -> Screen:
    """`seated` has the people's ids, the host's first. `friend` is whom the host has asked."""
    view = VIEWS[table.game]
    players = [named(NICKNAMES[at], names.get(each)) for at, each in enumerate(seated)]
    text = paragraphs(
        lines(bold(f"Who will play {view.title}?"), view.rules),
        lines(*(inline("🪑 ", each) for each in players), _free(table, seated)),
        fill("{friend}, you are invited.", friend=quoted(friend)) if friend else None,
        fill("It starts when the table is full, or when {host} starts with bots.", host=players[0]),
    )
    take = Button("Take a seat", AcceptDuel(table.id), Tone.PRIMARY)
    return Screen(text, [[take], [_start(table), Button("Leave", DeclineDuel(table.id))]])


def for_host(table: Invitation, seated: Sequence[int], link: str | None) -> Screen:
    """Written to the friends, since it is forwarded whole."""
    view = VIEWS[table.game]
    text = paragraphs(
        bold("A friend has taken a seat.") if seated[1:] else None,
        lines(bold(f"Will you play {view.title} with me?"), view.rules),
        way_in(table.code or "", link),
        lines(
            _free(table, seated),
            "Pass this on. The game starts when the table is full, and you each get your own "
            "board.",
        ),
    )
    below = [Button("Refresh", ShowTable(table.id)), Button("Withdraw", DeclineDuel(table.id))]
    return Screen(text, [[_start(table)], below], secret=True, purpose=Purpose.WAITING)


def for_guest(table: Invitation, seated: Sequence[int], link: str | None) -> Screen:
    view = VIEWS[table.game]
    text = paragraphs(
        lines(bold(f"You have a seat at {view.title}."), view.rules),
        lines(
            _free(table, seated),
            "I'll send your board when the table is full, or when your friend starts with bots.",
        ),
        lines("You can pass the code on too.", way_in(table.code or "", link)),
    )
    buttons = [Button("Refresh", ShowTable(table.id)), Button("Leave", DeclineDuel(table.id))]
    return Screen(text, [buttons], secret=True, purpose=Purpose.WAITING)


def _free(table: Invitation, seated: Sequence[int]) -> str:
    return _FREE[len(GAMES[table.game].seats) - len(seated)]


def _start(table: Invitation) -> Button:
    return Button("Start with bots", StartTable(table.id))


def seat_given_up() -> Screen:
    return _over("You have given up your seat.")


def called_off() -> Screen:
    return _over("The table that you were waiting at has been called off.")


def _over(sentence: str) -> Screen:
    return Screen(lines(sentence), [[Button("Play something else", Run("/play"))]], secret=True)


def already_seated() -> Screen:
    return say("You have a seat at this table already.")


def not_seated() -> Screen:
    return say("You have no seat at this table.")


def host_starts() -> Screen:
    return say("Only whoever opened the table can start it early.")
