"""A teacher's controls, in a chat and on the class's page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.chat.questions import Question
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, bold, join, lines, paragraphs
from bot.i18n import Words, _, lazy
from bot.school.classes.screens.class_actions import back_to
from bot.school.pages.screens.layout import HOME
from bot.school.voting import rules
from bot.school.voting.rules import State
from bot.school.voting.screens import phrases
from bot.school.voting.screens.actions import CloseVote, ShowRoomGame, StartRoomGame, StopRoomGame
from bot.views.games import VIEWS
from bot.views.voice import say
from storage.room_games import Stage

AFRESH = "afresh"
_CLOSE, _AT_RANDOM = lazy("Close the vote"), lazy("Pick at random")
_AGAIN, _STOP = lazy("Play again"), lazy("Stop")
_ABOUT = lazy(
    "One board goes on the projector and in the class's group, and every student votes on each "
    "move. The machine is the class's own, and keeps what it learns."
)
# Translators: "It" is the vote.
_CLOSING = lazy("It closes by itself when everyone has voted, but you need not wait for that.")


@dataclass(frozen=True, slots=True)
class Act:
    """A button of the page, which is a form."""

    label: Words
    verb: str
    is_primary: bool = False
    fields: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Card:
    text: Text
    acts: Sequence[Act]
    title: Words = phrases.TITLE


def path_of(class_id: int) -> str:
    return f"{HOME}/{class_id}/together"


def menu(class_id: int) -> Screen:
    games = [
        Button(_play(game), StartRoomGame(class_id, 0, game), Tone.PRIMARY) for game in rules.RULES
    ]
    return Screen(lines(bold(phrases.TITLE), _ABOUT), [games, [back_to(class_id)]], secret=True)


def controls(state: State) -> Screen:
    class_id = state.game.class_id
    others = [Button(str(_STOP), StopRoomGame(class_id, 0))]
    if state.game.is_under_way:
        others.insert(0, Button(_("Refresh"), ShowRoomGame(class_id)))
    return Screen(_standing(state), [[_main(state, 0)], others], secret=True)


def public_buttons(state: State) -> list[Button]:
    """Those on the group's message, which only a teacher can use."""
    stop = Button(str(_STOP), StopRoomGame(state.game.class_id, 1))
    return [replace(_main(state, 1), tone=Tone.NORMAL), stop]


def card(state: State | None) -> Card:
    if state is None or state.game.stage == Stage.STOPPED:
        games = [Act(_play(game), "start", True, {"game": game}) for game in rules.RULES]
        return Card(lines(_ABOUT), games)
    acts = []
    if state.game.stage == Stage.FINISHED:
        acts = [Act(_AGAIN, "start", True, {"game": state.match.game.name})]
    elif state.game.stage == Stage.VOTING:
        label = _CLOSE if state.tally.voted else _AT_RANDOM
        acts = [Act(label, "close", bool(state.tally.voted), {"ballot": state.game.ballot_id})]
    return Card(_standing(state), [*acts, Act(_STOP, "stop")])


def with_news(news: Screen, screen: Screen) -> Screen:
    text = paragraphs(news.text, screen.text)
    return replace(screen, text=text, buttons=[*news.buttons, *screen.buttons])


def started() -> Screen:
    return say(_("The vote is on every student's screen."))


def closed() -> Screen:
    return say(_("The vote is closed."))


def not_closed(state: State | None) -> Screen:
    if state is None or state.game.stage != Stage.VOTING:
        return say(_("No vote is open just now."))
    if state.tally.voted:
        return say(_("That vote has closed already, and the next one is open."))
    anyway = Button(str(_AT_RANDOM), CloseVote(state.game.class_id, 0, state.game.ballot_id))
    return Screen(lines(_("Nobody has voted yet, so the vote is still open.")), [[anyway]])


def stopped() -> Screen:
    return say(_("The game has been taken down."))


def which_afresh() -> Question:
    text = lines(_("Which of the class's machines should forget all that it has learned?"))
    labels = {game: VIEWS[game].title for game in rules.RULES}
    return Question(AFRESH, text, labels, tone=Tone.DANGER)


def _play(game: str) -> str:
    return _("Play {game}", game=VIEWS[game].title)


def _main(state: State, is_public: int) -> Button:
    class_id = state.game.class_id
    if state.game.is_under_way:
        return Button(str(_CLOSE), CloseVote(class_id, is_public), Tone.PRIMARY)
    return Button(
        str(_AGAIN), StartRoomGame(class_id, is_public, state.match.game.name), Tone.PRIMARY
    )


def _standing(state: State) -> Text:
    stage = state.game.stage
    news = _("The class is voting") if stage == Stage.VOTING else phrases.headline(state)
    return lines(
        join(" · ", [bold(phrases.view_of(state).title), bold(news)]),
        phrases.detail(state),
        _CLOSING if stage == Stage.VOTING else None,
        phrases.score(state) if stage == Stage.FINISHED else None,
    )
