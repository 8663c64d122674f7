"""Playing a friend, or a frozen copy of a friend's learner."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.chat.actions import Action, Run
from bot.chat.screen import ROOM, Button, Screen, Share, Tone, rows_of
from bot.chat.text import Text, fill, inline, lines, quoted
from bot.play.screens.board import BoardOptions
from bot.play.screens.personal import seated, versus
from bot.views import words
from bot.views.actions import (
    AcceptDuel,
    AskResign,
    DeclineDuel,
    DeclineRematch,
    GamesForFriends,
    Rematch,
)
from bot.views.games import VIEWS
from bot.views.owners import whose
from bot.views.participants import YOU, Participant, naming
from bot.views.voice import say
from engine.game import SEATS, Seat
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.learner import Learner
from storage.duels import Tally
from storage.matches import Status, StoredMatch
from storage.rematches import Series

FRIEND = "your friend"
# In a chat where that player's name is not known.
_UNNAMED = ("the first player", "the second player")


class PlayOffer(Action, code="playoffer"):
    """A press on the offer's own message, which is then known to be the one to keep up to date."""

    invitation_id: int


def games(in_group: bool) -> Screen:
    """The games for a duel, led by the one that needs no explaining."""
    names = [
        name
        for name in sorted(VIEWS, key=lambda name: name != "tictactoe")
        if is_head_to_head(GAMES[name]) and not (in_group and GAMES[name].hides)
    ]
    first, *rest = (Button(VIEWS[name].title, Run(f"/duel {name}")) for name in names)
    rows = rows_of(rest[: 3 * (ROOM - 2)], 3)
    social = Button("Social games", GamesForFriends())
    text = lines("Pick a game to challenge a friend to.")
    return Screen(text, [[replace(first, tone=Tone.PRIMARY)], *rows, [social]])


def share(game: str, code: str | None = None, is_dare: bool = False) -> Share:
    """Without a code, it makes a like invitation in the other chat."""
    title = VIEWS[game].title
    if is_dare:
        return Share("Share", code or f"{game} machine", f"Can you beat my {title} machine?")
    return Share("Share", code or game, f"Will you play me at {title}?")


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
    buttons = [accept, Button("Decline", DeclineDuel(invitation_id))]
    return Screen(text, [buttons], shares=share(game))


def offer(invitation_id: int, learner: Learner, name: str, tally: Tally) -> Screen:
    text = lines(
        fill("Can you beat {machine}?", machine=whose(learner, name)),
        experience(learner),
        told(tally) if tally.people else "Be the first to try.",
    )
    play = Button("Play it", PlayOffer(invitation_id), Tone.PRIMARY)
    buttons = [play, Button("Withdraw", DeclineDuel(invitation_id))]
    return Screen(text, [buttons], shares=share(learner.game.name, is_dare=True))


def experience(learner: Learner) -> str:
    if played := learner.record.games:
        return f"It has learned from {words.count(played, 'game')}."
    return "It hasn't learned anything yet."


def told(tally: Tally) -> str:
    if not tally.people:
        return "Nobody has finished a game against it yet."
    friends, record = words.count(tally.people, "friend"), words.record(tally.record)
    return f"Against {friends} it has played {record}."


def own_names(stored: StoredMatch, names: Mapping[int, str]) -> list[str | None]:
    """Each seat's name, if it is known. Namesakes are numbered, in the same order in every game."""
    shown = {person_id: str(quoted(name, 30)) for person_id, name in sorted(names.items())}

    def own(person_id: int) -> str | None:
        if not (name := shown.get(person_id)):
            return None
        namesakes = [each for each in shown if shown[each] == name]
        return f"{name} {namesakes.index(person_id) + 1}" if namesakes[1:] else name

    return [own(each.person_id or 0) for each in stored.seats]


def shared(
    stored: StoredMatch, series: Series, names: Mapping[int, str] | None, viewer: Seat
) -> BoardOptions:
    """The board that two people share. With no `names`, one of them is looking at it in private."""
    if names is None:
        return replace(_options(stored, series, seated(viewer, YOU, FRIEND)), shared=True)
    own = own_names(stored, names)
    called = tuple(Participant(_UNNAMED[at], own_name=own[at]) for at in SEATS)
    addressee = None
    if stored.status == Status.OPEN:
        addressee = naming([called[stored.match.to_move]], lambda who: f"{words.sentence(who)}:")
    return replace(_options(stored, series, called), addressee=addressee, shared=True)


def own(stored: StoredMatch, series: Series, seat: Seat) -> BoardOptions:
    """One player's board in a duel by code."""
    usual = _options(stored, series, seated(seat, YOU, FRIEND))
    if stored.id == series.first_id:
        return replace(usual, brief="The duel is on. You each have your own board.", secret=True)
    return replace(usual, secret=True)


def _options(stored: StoredMatch, series: Series, called: tuple[Participant, ...]) -> BoardOptions:
    order = sorted(SEATS, key=lambda seat: not called[seat].is_reader)
    first, second = (called[seat].label for seat in order)
    heading = fill("{first} v {second}", first=first, second=second)
    if series.games and not stored.match.outcome:
        heading = inline(heading, " · ", "\N{EN DASH}".join(str(series.wins[at]) for at in order))
    again = Button("Rematch", Rematch(stored.id), Tone.PRIMARY)
    usual = BoardOptions(heading, called, footer=_score(series, called, order), again=again)
    if stored.match.outcome:
        return replace(usual, tools=[])
    if series.invited is None:
        return replace(usual, tools=[Button("Resign", AskResign(stored.id))])
    invited, asker = called[series.invited], called[series.invited.other]
    if stored.status == Status.ABANDONED:
        ended = naming([invited], lambda who: f"{words.sentence(who)} passed on the rematch.")
        return replace(usual, ended=ended, tools=[again])
    if asker.is_reader:
        asked = lines("You asked for a rematch.")
        tool = Button("Resign", AskResign(stored.id))
    else:
        asked = naming([asker], lambda who: f"{words.sentence(who)} wants a rematch.")
        tool = Button("Not now", DeclineRematch(stored.id))
    return replace(usual, heading=lines(heading, asked), tools=[tool])


def _score(series: Series, called: Sequence[Participant], order: Sequence[Seat]) -> Text:
    first, second = order
    return fill(
        "Score: {first} {won}, {second} {lost}, drawn {draws}."
        if series.draws
        else "Score: {first} {won}, {second} {lost}.",
        first=called[first].label,
        second=called[second].label,
        won=series.wins[first],
        lost=series.wins[second],
        draws=series.draws,
    )


def against_copy(
    stored: StoredMatch, seat: Seat, name: str | None, owner: str | None, is_own: bool
) -> BoardOptions:
    """`name` is the player's and `owner` is the machine's owner's, where they may be shown."""
    if is_own:
        heading = versus(name, "their own frozen machine" if name else "your own frozen machine")
    elif name and owner:
        heading = fill("{name} v {owner}'s machine", name=quoted(name), owner=quoted(owner))
    else:
        heading = versus(name, "a friend's machine" if name else "your friend's machine")
    return BoardOptions(
        heading,
        seated(seat, YOU, "the machine"),
        footer="A frozen copy never learns. Your own machine would.",
        offers=[[Button("Teach my own machine", Run(f"/play {stored.match.game.name}"))]],
        again=Button("Play again", AcceptDuel(stored.origin.invitation_id or 0), Tone.PRIMARY),
        restartable=True,
    )


def not_taken_up() -> Screen:
    return say("Your friend didn't take up the last rematch, so it is their turn to ask.")


def you_asked() -> Screen:
    return say("You asked for this rematch, so that button is your friend's.")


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
