"""The path in words: where a person is on it, each mission's briefing, and news of one done."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.chat.actions import Action, Run
from bot.chat.screen import ROOM, Button, Rows, Screen, Tone, rows_of
from bot.chat.text import Span, Text, bold, inline, lines, paragraphs
from bot.i18n import Lazy, _, lazy
from bot.views.voice import say
from engine.missions import BOT_GAMES, BOT_STRENGTH, PATH, PRACTICE_GAMES, following
from storage.missions import Advance

# The characters that fit beside a picture, and without one.
_CAPTION, _MESSAGE = 1024, 2000


class OpenMission(Action, code="brief"):
    name: str
    # The mission that has just led to it.
    after: str = ""


class StartMission(Action, code="mission"):
    name: str
    # 1 to play the machine that the person has chosen, whatever its rule.
    as_chosen: int = 0


@dataclass(frozen=True, slots=True)
class Wording:
    title: Lazy
    goal: Lazy
    steps: tuple[Lazy, ...]
    # What doing it shows.
    idea: Lazy


WORDS = {
    "unbeatable": Wording(
        # Translators: A mission's title, on a button. In the missions "it" is the player's machine,
        # and Hint, Play again, Start, Keep, Play and Fast-forward are buttons.
        lazy("Make it unbeatable"),
        lazy("Make it unbeatable. Each game that you win teaches it."),
        (
            lazy(
                "When it loses, it throws out a bad move. When it wins, it keeps the winning one."
            ),
            lazy("Hint leads you to a bad move that it still has."),
        ),
        lazy("A machine can become perfect just by dropping its mistakes."),
    ),
    "mend": Wording(
        lazy("Teach by winning"),
        lazy("Beat your Nim machine."),
        (
            lazy("It learns from your moves as well as its own."),
            lazy("Hint helps if you are stuck."),
        ),
        lazy("A machine that loses can still learn, by watching the winner."),
    ),
    "piles": Wording(
        lazy("Crack every pile"),
        lazy("Play Nim until your machine has cracked every pile."),
        (
            lazy("A pile is cracked once it has worked out how to win from there."),
            lazy("Play again picks a pile that it has yet to work out."),
        ),
        lazy("It worked back from the end, one pile at a time."),
    ),
    "crack": Wording(
        lazy("Beat perfect Nim"),
        lazy("Beat the perfect player at Nim."),
        (
            lazy("It never slips, but some piles lose for whoever has to move. A pile of 1 does."),
            lazy("Find the others, and leave it one every time. Hint helps if you are stuck."),
        ),
        lazy("Work backwards from the end, and the losing piles appear: 1, 3, 7, 15."),
    ),
    "menace": Wording(
        lazy("Train a machine"),
        # Translators: {games} is always 1,000.
        lazy("Give a machine {games:,} games of practice, and then play it.", games=PRACTICE_GAMES),
        (
            # Translators: Start is the button.
            lazy("Start trains MENACE, the slow tic-tac-toe machine of 1961, in a few seconds."),
            lazy("Tap Keep, then Play, and finish one game."),
        ),
        lazy("One game may teach a machine very little, but a thousand add up."),
    ),
    "guess": Wording(
        lazy("Watch it guess"),
        lazy("Play tic-tac-toe until it guesses one of the lines that win."),
        (
            lazy("Nobody has told this machine how to win."),
            lazy("Read its guess after each game. A win for either side gives it a clue."),
        ),
        lazy("Nobody told it how to win: it guessed a line from the endings that it saw."),
    ),
    "teach": Wording(
        lazy("Teach a bot"),
        lazy(
            "Teach a bot until it stops you winning, with a Strength of {points} or more.",
            points=BOT_STRENGTH,
        ),
        (
            # Translators: {games} is always 3.
            lazy(
                "It learns from your moves too. Play it at least {games} times, and try to win.",
                games=BOT_GAMES,
            ),
            lazy("If it stalls, tap Fast-forward and Keep, and play it again."),
        ),
        lazy("A bot learns patterns, so it can play boards that it has never seen."),
    ),
    "con": Wording(
        lazy("Con a bot"),
        lazy("Let a bot win with a bad move, then beat it when it tries that move again."),
        (
            # Translators: Start is the button. The numbers are squares of the tic-tac-toe board.
            lazy("Start gives you a new, greedy bot. Open on 8. It ought to answer 7 or 9."),
            lazy("When it answers anywhere else, lose on purpose: stay out of its way."),
            lazy("Play again, open on 8, and this time win."),
        ),
        lazy("A bot trusts whatever has paid off, so whoever picks its lessons can fool it."),
    ),
    "checkers": Wording(
        lazy("Win at checkers"),
        lazy("Beat your checkers machine, on Easy or any harder level."),
        (
            lazy("On Easy it hardly looks ahead, so it walks into traps."),
            lazy("Hint looks much further."),
        ),
        lazy("When a game is too big to remember, looking further ahead wins."),
    ),
}


def overview(done: Collection[str]) -> Screen:
    coming, listed, buttons = following(done), [], []
    for number, mission in enumerate(PATH, 1):
        title = str(WORDS[mission.name].title)
        listed.append(f"{'✓' if mission.name in done else '○'} {number}. {title}")
        tone = Tone.PRIMARY if mission is coming else Tone.NORMAL
        buttons.append(Button(title, OpenMission(mission.name), tone))
    text = paragraphs(
        bold(_("Missions: {done} of {total} done", done=_count(done), total=len(PATH))),
        lines(*listed),
        _("Tap one. Any order will do.")
        if coming
        else _("That is all of them! Tap one to replay it."),
    )
    return Screen(text, rows_of(buttons, 2))


def briefing(name: str, done: Collection[str], after: str = "") -> Screen:
    """It opens with what the mission that led to it showed, for which a result has no room."""
    words = WORDS[name]
    text = paragraphs(
        f"✓ {WORDS[after].idea}" if after in done and after in WORDS else None,
        lines(bold(words.title), _goal(name)),
        lines(*(f"• {step}" for step in words.steps)),
        inline("✓ ", _("You have done this one."), " ", words.idea) if name in done else None,
    )
    return Screen(text, [[Button(_("Start"), StartMission(name), Tone.PRIMARY), _all_missions()]])


def making_a_bot() -> Screen:
    return say(_("Making your new bot. That can take a few seconds…"))


def with_goal(board: Screen, name: str) -> Screen:
    """The board under the mission's goal, if there is room for that."""
    text = paragraphs(_goal(name), board.text)
    return replace(board, text=text) if len(text) <= _room(board) else board


def with_news(board: Screen, advance: Advance) -> Screen:
    """The finished board, saying which missions it has completed and offering the next."""
    earned, done = advance.earned, advance.done
    coming = following(done, after=earned[-1])
    news = lines(
        *(bold(_("Mission done: {title}.", title=WORDS[name].title)) for name in earned),
        None if coming else _("That was the last one!"),
    )
    offer = _all_missions()
    if coming:
        onward = OpenMission(coming.name, after=earned[-1])
        offer = Button(_("Next: {title}", title=WORDS[coming.name].title), onward, Tone.PRIMARY)
    return replace(
        board,
        text=paragraphs(_cut(board.text, _room(board) - len(news) - len("\n\n")), news),
        buttons=_with_button(board.buttons, offer),
        fewer_buttons=board.fewer_buttons and _with_button(board.fewer_buttons, offer),
    )


def _all_missions() -> Button:
    return Button(_("Missions"), Run("/missions"))


def _goal(name: str) -> Text:
    return inline(bold(_("Your goal:")), " ", WORDS[name].goal)


def _count(done: Collection[str]) -> int:
    return sum(mission.name in done for mission in PATH)


def _room(screen: Screen) -> int:
    return _CAPTION if screen.sketch or screen.spare_sketch or screen.attachment else _MESSAGE


def _cut(text: Text, most: int) -> Text:
    """The text without as many of its last lines as it takes to fit."""
    breaks = [at for at, span in enumerate(text.spans) if span in (Span("\n"), Span("\n\n"))]
    while len(text) > most and breaks:
        text = Text(text.spans[: breaks.pop()])
    return text


def _with_button(rows: Rows, button: Button) -> Rows:
    """The rows with `button` beside a lone one, or in a new row, or else ending the shortest."""
    if len(rows) < ROOM and all(len(row) > 1 for row in rows):
        return [*rows, [button]]
    shortest = min(reversed(rows), key=len)
    return [[*row, button] if row is shortest else row for row in rows]
