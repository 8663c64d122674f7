"""Playing a friend, or a frozen copy of a friend's learner."""

from collections.abc import Mapping

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, fill, inline, paragraphs, quoted
from bot.play.screens.board import BoardOptions
from bot.play.screens.personal import seated, versus
from bot.views import words
from bot.views.actions import AcceptDuel, DeclineDuel
from bot.views.games import VIEWS
from bot.views.owners import whose
from bot.views.participants import YOU, Participant
from bot.views.voice import say
from engine.game import SEATS, Seat
from engine.learner import Learner
from storage.matches import StoredMatch

PLAYERS = ("Player 1", "Player 2")


def invitation(invitation_id: int, game: str, name: str, friend: str | None) -> Screen:
    text = fill(
        "{name} challenges {friend} to {game}."
        if friend
        else "{name} challenges anyone here to {game}.",
        name=quoted(name),
        friend=quoted(friend or ""),
        game=VIEWS[game].title,
    )
    accept = Button("Accept", AcceptDuel(invitation_id), Tone.PRIMARY)
    return Screen(text, [[accept, Button("Decline", DeclineDuel(invitation_id))]])


def offer(invitation_id: int, learner: Learner, name: str) -> Screen:
    text = paragraphs(
        fill("Can you beat a frozen copy of {machine}?", machine=whose(learner, name)),
        f"{words.its_record(learner.record)} The copy learns nothing, and anyone here may play it "
        "and see its cups.",
    )
    play = Button("Play it", AcceptDuel(invitation_id), Tone.PRIMARY)
    return Screen(text, [[play, Button("Withdraw", DeclineDuel(invitation_id))]])


def named(nickname: str, name: str | None) -> Text:
    """A player's label. Names are not stored, so after a restart one is missing until a press."""
    if not name:
        return inline(nickname)
    return fill("{name} ({nickname})", name=quoted(name), nickname=nickname)


def duel(stored: StoredMatch, names: Mapping[int, str]) -> BoardOptions:
    players = [named(PLAYERS[at], names.get(stored.seats[at].person_id or 0)) for at in SEATS]
    return BoardOptions(
        fill("{first} v {second}", first=players[Seat.FIRST], second=players[Seat.SECOND]),
        tuple(map(Participant, PLAYERS)),
        addressee=inline(players[stored.match.to_move], ":"),
        again=rematch(stored),
        shared=True,
    )


def rematch(stored: StoredMatch) -> Button:
    game = stored.match.game.name
    size = VIEWS[game].size_of(stored.match.start) or ""
    return Button("Play again", Run(f"/duel {game} {size}"), Tone.PRIMARY)


def against_copy(stored: StoredMatch, seat: Seat, name: str | None) -> BoardOptions:
    return BoardOptions(
        versus(name, "a friend's frozen machine"),
        seated(seat, YOU, "the frozen machine"),
        footer="Nothing changed: a frozen copy never learns. A machine of your own would.",
        offers=[[Button("Teach my own machine", Run(f"/play {stored.match.game.name}"))]],
        again=Button("Play again", AcceptDuel(stored.origin.invitation_id or 0), Tone.PRIMARY),
        restartable=True,
    )


def declined(name: str, withdrawn: bool) -> Screen:
    template = "{name} took back the invitation." if withdrawn else "{name} declined the duel."
    return say(fill(template, name=quoted(name)))


def needs_a_group() -> Screen:
    return say("Asking a friend by name needs a group. From here, pass the code on to them.")


def lapsed() -> Screen:
    return say("That invitation has been answered or taken back. `/duel` makes a new one.")


def not_invited() -> Screen:
    return say("That is for someone else to answer. `/duel` makes an invitation of your own.")


def not_yourself() -> Screen:
    return say("A duel takes two, so someone else has to accept.")


def still_open() -> Screen:
    return say("That's fine. The invitation stays open for the others.")


def copy_is_for_everyone() -> Screen:
    return say("A frozen copy is offered to everyone here, so leave out the friend.")


def nothing_to_hide_behind() -> Screen:
    return say("A duel shares one board, so it can't hide marks. `/duel` blind machine works.")


def no_copy_at_a_table(game: str) -> Screen:
    return say(
        f"A frozen copy is there to be beaten, but in {VIEWS[game].title} several can win. "
        f"`/duel` {game} opens a table for you and your friends."
    )
