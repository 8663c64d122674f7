"""The path in words: where a person is on it, each mission's briefing, and news of one done."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.chat.actions import Action, Run
from bot.chat.screen import ROOM, Button, Rows, Screen, Tone, rows_of
from bot.chat.text import Span, Text, bold, fill, lines, paragraphs
from bot.views.voice import say
from engine.missions import BOT_GAMES, BOT_STRENGTH, MENACE_GAMES, PATH, following
from storage.missions import Advance

# The characters that fit beside a picture, and without one.
_CAPTION, _MESSAGE = 1024, 2000


class OpenMission(Action, code="brief"):
    name: str


class StartMission(Action, code="mission"):
    name: str
    # 1 to play the learner that the person has chosen, whatever its rule.
    as_chosen: int = 0


@dataclass(frozen=True, slots=True)
class Wording:
    title: str
    goal: str
    steps: tuple[str, ...]
    # What doing it shows.
    idea: str


WORDS = {
    "unbeatable": Wording(
        "Make it unbeatable",
        "Make it unbeatable: play it until it has no bad moves left.",
        (
            "When it loses, it throws out a bad move. When it wins, it keeps the winning one.",
            "Hint leads you to a bad move that it still has.",
        ),
        "A machine can become perfect just by dropping its mistakes.",
    ),
    "crack": Wording(
        "Crack Nim",
        "Beat the perfect player at Nim.",
        (
            "It never slips, but some piles lose for whoever has to move. A pile of 1 does.",
            "Find the others, and leave it one every time. Hint helps if you are stuck.",
        ),
        "Work backwards from the end, and the losing piles appear: 1, 3, 7, 15.",
    ),
    "mend": Wording(
        "Mend a learner",
        "Get your Nim learner to learn from your wins.",
        (
            "Beat it a few times, until it tells you why it isn't improving.",
            "Tap Learn from my moves too, and then beat it once more.",
        ),
        "A learner that only ever loses needs to watch the winner.",
    ),
    "menace": Wording(
        "Fast-forward MENACE",
        f"Give MENACE {MENACE_GAMES:,} games of practice, and then play it.",
        (
            "MENACE is your tic-tac-toe learner. Start runs its practice in a few seconds.",
            "Tap Keep, then Play, and finish one game.",
        ),
        "Each game teaches it very little, but a thousand add up.",
    ),
    "guess": Wording(
        "Watch it guess",
        "Play tic-tac-toe until it guesses one of the lines that win.",
        (
            "Nobody has told this learner how to win.",
            "Read its guess after each game. A win for either side gives it a clue.",
        ),
        "Nobody told it how to win: it guessed a line from the endings that it saw.",
    ),
    "teach": Wording(
        "Teach a bot",
        f"Teach a bot until it stops you winning, with a Strength of {BOT_STRENGTH}% or more.",
        (
            f"It learns from your moves too. Play it at least {BOT_GAMES} times, and try to win.",
            "If it stalls, tap Fast-forward and Keep, and play it again.",
        ),
        "A bot learns patterns, so it can play boards that it has never seen.",
    ),
    "con": Wording(
        "Con a bot",
        "Let a bot win with a bad move, then beat it when it tries that move again.",
        (
            "Start gives you a new, greedy bot. Open on 8. It ought to answer 7 or 9.",
            "When it answers anywhere else, lose on purpose: stay out of its way.",
            "Play again, open on 8, and this time win.",
        ),
        "A bot trusts whatever has paid off, so whoever picks its lessons can fool it.",
    ),
    "checkers": Wording(
        "Win at checkers",
        "Beat your checkers learner, on Easy or any harder level.",
        ("On Easy it hardly looks ahead, so it walks into traps.", "Hint looks much further."),
        "When a game is too big to remember, looking further ahead wins.",
    ),
}
_ALL = Button("Missions", Run("/missions"))


def overview(done: Collection[str]) -> Screen:
    coming, listed, buttons = following(done), [], []
    for number, mission in enumerate(PATH, 1):
        title = WORDS[mission.name].title
        listed.append(f"{'✓' if mission.name in done else '○'} {number}. {title}")
        tone = Tone.PRIMARY if mission is coming else Tone.NORMAL
        buttons.append(Button(title, OpenMission(mission.name), tone))
    text = paragraphs(
        bold(f"Missions: {_count(done)} of {len(PATH)} done"),
        lines(*listed),
        "Tap one. Any order will do." if coming else "That is all of them! Tap one to replay it.",
    )
    return Screen(text, rows_of(buttons, 2))


def briefing(name: str, is_done: bool) -> Screen:
    words = WORDS[name]
    text = paragraphs(
        lines(bold(words.title), _goal(name)),
        lines(*(f"• {step}" for step in words.steps)),
        f"✓ You have done this one. {words.idea}" if is_done else None,
    )
    return Screen(text, [[Button("Start", StartMission(name), Tone.PRIMARY), _ALL]])


def making_a_bot() -> Screen:
    return say("Making your new bot. That can take a few seconds…")


def with_goal(board: Screen, name: str) -> Screen:
    """The board under the mission's goal, if there is room for that."""
    text = paragraphs(_goal(name), board.text)
    return replace(board, text=text) if len(text) <= _room(board) else board


def with_news(board: Screen, advance: Advance) -> Screen:
    """The finished board, saying which missions it has completed and offering the next."""
    earned, done = advance.earned, advance.done
    coming = following(done, after=earned[-1])
    news = lines(
        *(
            fill("{headline} {idea}", headline=bold(f"✓ Mission done: {w.title}."), idea=w.idea)
            for w in (WORDS[name] for name in earned)
        ),
        f"That makes {_count(done)} of {len(PATH)}." if coming else "That was the last one. Bravo!",
    )
    offer = _ALL
    if coming:
        offer = Button(f"Next: {WORDS[coming.name].title}", OpenMission(coming.name), Tone.PRIMARY)
    return replace(
        board,
        text=paragraphs(_cut(board.text, _room(board) - len(news) - len("\n\n")), news),
        buttons=_with_button(board.buttons, offer),
        fewer_buttons=board.fewer_buttons and _with_button(board.fewer_buttons, offer),
    )


def _goal(name: str) -> Text:
    return fill("{label} {goal}", label=bold("Your goal:"), goal=WORDS[name].goal)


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
    """The rows with `button` in a new one if there is room, or else ending the shortest."""
    if len(rows) < ROOM:
        return [*rows, [button]]
    shortest = min(reversed(rows), key=len)
    return [[*row, button] if row is shortest else row for row in rows]
