"""Playing a friend, or a frozen copy of a friend's learner."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.chat.actions import Action, Run
from bot.chat.screen import ROOM, Button, Screen, Share, Tone, rows_of
from bot.chat.text import Text, fill, inline, lines, quoted
from bot.i18n import _, lazy, ngettext
from bot.play.screens.personal import seated
from bot.play.screens.seated import BoardOptions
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
from bot.views.participants import THE_MACHINE, YOU, Participant, Saying
from bot.views.voice import say
from engine.game import SEATS, Seat
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.learner import Learner
from storage.duels import Tally
from storage.matches import Status, StoredMatch
from storage.rematches import Series

# Translators: A sentence's subject, or alone as a label. The friend may be a girl or a boy.
FRIEND = lazy("your friend")
# Typed after the bot's name, it asks for dares alone.
MACHINE = "machine"
# In a chat where that player's name is not known.
_UNNAMED = (lazy("the first player"), lazy("the second player"))
_PASSED = Saying(lazy("You passed on the rematch."), lazy("{who} passed on the rematch."))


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
    social = Button(_("Social games"), GamesForFriends())
    text = lines(_("Pick a game to challenge a friend to."))
    return Screen(text, [[replace(first, tone=Tone.PRIMARY)], *rows, [social]])


def share(game: str, code: str | None = None, is_dare: bool = False) -> Share:
    """Without a code, it makes a like invitation in the other chat."""
    label, title = _("Share"), VIEWS[game].title
    if is_dare:
        return Share(label, code or f"{game} {MACHINE}", dare_to(title))
    return Share(label, code or game, ask_to_play(title))


def dare_to(title: str) -> str:
    return _("Can you beat my {game} machine?", game=title)


def ask_to_play(title: str) -> str:
    return _("Will you play me at {game}?", game=title)


def can_you_beat(name: str, title: Text | str) -> Text:
    return fill("Can you beat {name}'s {game} machine?", name=quoted(name), game=title)


def withdraw(invitation_id: int) -> Button:
    # Translators: A button that takes back one's own invitation.
    return Button(_("Withdraw"), DeclineDuel(invitation_id))


def invitation(invitation_id: int, game: str, name: str, friend: str | None) -> Screen:
    title = VIEWS[game].title
    if friend:
        text = fill(
            "{name} challenges {friend} to {game}.",
            name=quoted(name),
            friend=quoted(friend),
            game=title,
        )
    else:
        text = fill("{name} challenges anyone here to {game}.", name=quoted(name), game=title)
    accept = Button(_("Accept"), AcceptDuel(invitation_id), Tone.PRIMARY)
    buttons = [accept, Button(_("Decline"), DeclineDuel(invitation_id))]
    return Screen(text, [buttons], shares=share(game))


def offer(invitation_id: int, learner: Learner, name: str, tally: Tally) -> Screen:
    text = lines(
        can_you_beat(name, VIEWS[learner.game.name].title),
        experience(learner),
        told(tally) if tally.people else _("Be the first to try."),
    )
    # Translators: Play against the machine.
    play = Button(_("Play it"), PlayOffer(invitation_id), Tone.PRIMARY)
    buttons = [play, withdraw(invitation_id)]
    return Screen(text, [buttons], shares=share(learner.game.name, is_dare=True))


def experience(learner: Learner) -> str:
    if played := learner.record.games:
        # Translators: "It" is a machine.
        return ngettext("It has learned from {n} game.", "It has learned from {n} games.", played)
    return _("It hasn't learned anything yet.")


def told(tally: Tally) -> str:
    if not tally.people:
        return _("Nobody has finished a game against it yet.")
    # Translators: "It" is a machine. {record} is such as "3 games: 2 won, 1 lost", and can't be
    # inflected, so set it apart if need be.
    return ngettext(
        "Against {n} friend it has played {record}.",
        "Against {n} friends it has played {record}.",
        tally.people,
        record=words.record(tally.record),
    )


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
        addressee = addressing(called[stored.match.to_move].subject)
    return replace(_options(stored, series, called), addressee=addressee, shared=True)


def addressing(who: Text | str) -> Text:
    # Translators: Names whoever is to move, and is followed by what they are to do.
    return fill("{who}:", who=who)


def own(stored: StoredMatch, series: Series, seat: Seat) -> BoardOptions:
    """One player's board in a duel by code."""
    usual = _options(stored, series, seated(seat, YOU, FRIEND))
    if stored.id == series.first_id:
        return replace(usual, brief=_("The duel is on. You each have your own board."), secret=True)
    return replace(usual, secret=True)


def _options(stored: StoredMatch, series: Series, called: tuple[Participant, ...]) -> BoardOptions:
    order = sorted(SEATS, key=lambda seat: not called[seat].is_reader)
    first, second = (called[seat].label for seat in order)
    # Translators: Who plays whom, in a board's heading.
    heading = fill("{first} v {second}", first=first, second=second)
    if series.games and not stored.match.outcome:
        heading = inline(heading, " · ", "\N{EN DASH}".join(str(series.wins[at]) for at in order))
    again = Button(_("Rematch"), Rematch(stored.id), Tone.PRIMARY)
    usual = BoardOptions(heading, called, footer=_score(series, called, order), again=again)
    if stored.match.outcome:
        return replace(usual, tools=[])
    if series.invited is None:
        return replace(usual, tools=[Button(_("Resign"), AskResign(stored.id))])
    invited, asker = called[series.invited], called[series.invited.other]
    if stored.status == Status.ABANDONED:
        return replace(usual, ended=_PASSED.about(invited), tools=[again])
    if asker.is_reader:
        asked = lines(_("You asked for a rematch."))
        tool = Button(_("Resign"), AskResign(stored.id))
    else:
        asked = fill("{who} wants a rematch.", who=asker.subject)
        tool = Button(_("Not now"), DeclineRematch(stored.id))
    return replace(usual, heading=lines(heading, asked), tools=[tool])


def _score(series: Series, called: Sequence[Participant], order: Sequence[Seat]) -> Text:
    first, second = order
    if series.draws:
        # Translators: {first} and {second} are the players, and the rest are numbers of games.
        score = lazy("Score: {first} {won}, {second} {lost}, drawn {draws}.")
    else:
        # Translators: {first} and {second} are the players, each followed by their number of wins.
        score = lazy("Score: {first} {won}, {second} {lost}.")
    return fill(
        score,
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
    if not name:
        heading = (
            fill("you v your own frozen machine") if is_own else fill("you v your friend's machine")
        )
    elif is_own:
        heading = fill("{name} v their own frozen machine", name=quoted(name))
    elif owner:
        heading = fill("{name} v {owner}'s machine", name=quoted(name), owner=quoted(owner))
    else:
        heading = fill("{name} v a friend's machine", name=quoted(name))
    return BoardOptions(
        heading,
        seated(seat, YOU, THE_MACHINE.words),
        footer=_("A frozen copy never learns. Your own machine would."),
        offers=[[Button(_("Teach my own machine"), Run(f"/play {stored.match.game.name}"))]],
        again=Button(_("Play again"), AcceptDuel(stored.origin.invitation_id or 0), Tone.PRIMARY),
        restartable=True,
    )


def not_taken_up() -> Screen:
    return say(_("Your friend didn't take up the last rematch, so it is their turn to ask."))


def you_asked() -> Screen:
    return say(_("You asked for this rematch, so that button is your friend's."))


def declined(name: str, withdrawn: bool) -> Screen:
    if withdrawn:
        return say(fill("{name} took back the invitation.", name=quoted(name)))
    return say(fill("{name} declined the duel.", name=quoted(name)))


def needs_a_group() -> Screen:
    return say(_("Asking a friend by name needs a group. From here, pass the code on to them."))


def lapsed() -> Screen:
    return say(_("That invitation has been answered or taken back. `/duel` makes a new one."))


def not_invited() -> Screen:
    return say(_("That is for someone else to answer. `/duel` makes an invitation of your own."))


def not_yourself() -> Screen:
    return say(_("A duel takes two, so someone else has to accept."))


def still_open() -> Screen:
    return say(_("That's fine. The invitation stays open for the others."))


def copy_is_for_everyone() -> Screen:
    return say(_("A frozen copy is offered to everyone here, so leave out the friend."))


def nothing_to_hide_behind() -> Screen:
    # Translators: "blind machine" is typed after the command, so it stays in English.
    return say(_("A duel shares one board, so it can't hide marks. `/duel` blind machine works."))


def no_copy_at_a_table(game: str) -> Screen:
    # Translators: {word} is typed after the command.
    text = fill(
        "A frozen copy is there to be beaten, but in {game} several can win. "
        "`/duel` {word} opens a table for you and your friends.",
        game=VIEWS[game].title,
        word=game,
    )
    return say(text)
