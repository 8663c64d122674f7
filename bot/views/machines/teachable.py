"""A teachable bot's forecasts, lessons, habits and memory, in plain words."""

from collections.abc import Sequence

from bot.chat.text import Part, Text, block, bold, details, inline, lines, paragraphs
from bot.views import words
from bot.views.machines.base import Exhibit
from bot.views.machines.lookahead import biggest_first
from bot.views.machines.student import StudentView
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars, Grid, Lines, Panel
from engine.evidence import BotLesson, Forecast, Label, Pattern, Prospect, Rethink, Skipped
from engine.game import Game, Position, Result, Seat
from engine.games.lines import ACCEPT, DECLINE, OFFER
from engine.learners.teachable.lessons import MAX_LESSONS, Source
from engine.learners.teachable.portrait import Habit, Portrait
from engine.learners.teachable.settings import Senses
from engine.learners.teachable.strategy import DELAY
from engine.match import Match, Turn

PATTERNS = {
    Pattern.WON: "completes a line",
    Pattern.DOUBLE_THREAT: "makes two threats",
    Pattern.THREAT: "makes one threat",
    Pattern.I_CAN_FORK: "may lead to two threats later",
    Pattern.QUIET: "is quiet",
    Pattern.RASH_THREAT: "makes a threat that backfires",
    Pattern.THEY_CAN_FORK: "allows two threats",
    Pattern.THEY_WIN_NEXT: "lets the other side win",
}
VERDICTS = {
    Label.STRATEGIC_LOSE: "a strategic loss: its rating did well afterwards",
    Label.UNSTRATEGIC_WIN: "an unstrategic win: its rating fell afterwards",
    Label.UNSTRATEGIC_DRAW: "an unstrategic draw: its rating fell afterwards",
}
MOST_RETHINKS = 4
_SKIPPED = {
    Skipped.OFF: "Its learning is off, so this game changed nothing.",
    Skipped.FULL: f"Its log is full, at {MAX_LESSONS:,} lessons, so this game changed nothing.",
}
_REMEDIES = {
    Skipped.OFF: "`/bot set` learning on.",
    Skipped.FULL: "`/bot fork` makes a copy from an earlier point.",
}
_ABOUT_DRAWS = {
    OFFER: "Even its best move looked much worse than a draw, so it asked for one.",
    ACCEPT: "Playing on looked worse than a draw.",
    DECLINE: "Playing on looked at least as good as a draw.",
}
_HINDSIGHT = {
    Label.STRATEGIC_LOSE: "It now thinks that losing {games} games ago paid off.",
    Label.UNSTRATEGIC_WIN: "It now thinks that winning {games} games ago did it no good.",
    Label.UNSTRATEGIC_DRAW: "It now thinks that drawing {games} games ago did it no good.",
}


def signed(score: float) -> str:
    """A signed figure, to as many places as it takes to see a young bot's faint opinions."""
    return (
        f"{score:+.{2 if abs(score) >= 0.01 else 3}f}".replace("-", "−") if round(score, 3) else "0"
    )


def odds(prospect: Prospect) -> str:
    win, draw, lose = (prospect.chance(r) for r in (Result.WIN, Result.DRAW, Result.LOSS))
    return f"win {win:.0%}, draw {draw:.0%}, lose {lose:.0%}"


def scores(prospects: Sequence[Prospect]) -> Text:
    rows = (f"{each.move:<4} {signed(each.score):>6} {each.seen:>5}" for each in prospects)
    return block(["move  score  seen", *rows])


def rethought(rethinks: Sequence[Rethink]) -> Text:
    """The moves whose scores changed most, in the order they were made."""
    most = biggest_first(rethinks)[:MOST_RETHINKS]
    return lines(
        *(f"Its {r.move}: {signed(r.before)} → {signed(r.after)}" for r in rethinks if r in most)
    )


class TeachableView(StudentView):
    in_brief = "It has habits and a memory, which [/bot] lets you teach."

    def thinking(self, who: str, game: Game[Position], position: Position, why: Forecast) -> Part:
        return f"{words.sentence(who)} expects: {odds(why.prospects[0])}."

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        why = turn.why
        assert isinstance(why, Forecast)
        best = why.prospects[0]
        if turn.move in _ABOUT_DRAWS:
            return lines(_ABOUT_DRAWS[turn.move], f"It expected: {odds(best)}.")
        source = (
            f"It remembers this exact position from {words.count(best.seen, 'lesson')}."
            if best.seen
            else "It has no memory of this exact position, so it went by habit."
        )
        return paragraphs(
            lines(
                "It imagined each move, and picked the one that it liked best.",
                f"{why.tied} moves looked just as good, so luck chose." if why.tied > 1 else None,
            ),
            f"{best.move} {PATTERNS[best.pattern]}. It expected: {odds(best)}. {source}",
            details(
                "It guessed how the game would end after each move, and scored that guess.",
                scores(why.prospects),
                why.impulse and f"Its private impulse in this game is {why.impulse}.",
            ),
        )

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: BotLesson) -> Text:
        if lesson.skipped:
            return lines(_SKIPPED[lesson.skipped], _REMEDIES[lesson.skipped])
        judged = VERDICTS.get(lesson.verdict) if lesson.verdict else None
        hindsight = _HINDSIGHT.get(lesson.verdict) if lesson.verdict else None
        return lines(
            hindsight and hindsight.format(games=DELAY),
            details(
                bold("What it learned"),
                "It studied both sides' moves. Its scores changed:",
                rethought(lesson.rethinks),
                judged and f"It now judges the game {DELAY} back as {judged}.",
            ),
        )

    def in_a_sentence(self, match: Match, seat: Seat, lesson: BotLesson) -> str:
        if lesson.skipped:
            return _SKIPPED[lesson.skipped]
        if not lesson.rethinks:
            return "It studied both sides' moves."
        most = biggest_first(lesson.rethinks)[0]
        if most.after > most.before:
            return f"It now thinks more of moves like its {most.move}."
        return f"It now thinks less of moves like its {most.move}."

    def exhibits(self, title: str, portrait: Portrait) -> Sequence[Exhibit]:
        return _habits(title, portrait), _memory(title, portrait)

    def curves(self, portrait: Portrait) -> Sequence[Panel]:
        if not portrait.ratings:
            return ()
        x_label = "Games it has played, in the chat and in training"
        return (
            Lines("Its rating", x_label, {"rating": list(enumerate(portrait.ratings, 1))}, ".1f"),
            Lines(
                "Of its last 100 predictions, how many came true",
                x_label,
                {"right": list(enumerate(portrait.accuracy, 1))},
            ),
        )

    def after_training(self, portrait: Portrait) -> Part:
        return "Training games open with up to four random moves, so that it meets new positions."

    def how_it_learns(self) -> Text:
        return paragraphs(
            inline(
                bold("Habits"),
                " let a bot cope with positions it has never met. It notices patterns, such as "
                "“this makes two threats”, and learns how games end after each. We built in how to "
                "see them; it learns what they are worth.",
            ),
            inline(
                bold("Memory"),
                " works like a matchbox: a tally of how games ended after each exact position. "
                "The more often it has seen one, the more memory outweighs habit.",
            ),
            inline(
                bold("Personality"), " turns those chances into a score. [/bot] has the sliders."
            ),
        )


def _lessons(portrait: Portrait) -> str:
    parts = [f"{portrait.sources[each]:,} {each}" for each in Source if each in portrait.sources]
    return f"Lessons: {', '.join(parts)}" if parts else "No lessons yet"


def _habits(title: str, portrait: Portrait) -> Exhibit:
    def worth(habit: Habit) -> float:
        return habit.chances[Result.WIN] - habit.chances[Result.LOSS]

    habits = {habit.pattern: habit for habit in portrait.habits}
    named = {f"…{meaning}": habits[pattern] for pattern, meaning in PATTERNS.items()}
    bars = Bars(
        "What it thinks of a move that…",
        {name: worth(habit) for name, habit in named.items()},
        notes={name: signed(worth(h)) if h.examples else "not met" for name, h in named.items()},
    )
    footer = "Each bar is its chance of winning less its chance of losing, by habit alone."
    caption = "Its habits: what it has come to expect after each kind of move."
    if portrait.settings.senses == Senses.SQUARES:
        caption += " It sees only squares, so it can't tell these kinds apart as you can."
    return Exhibit(
        "Habits", caption, Figure(f"{title}: its habits", _lessons(portrait), [bars], footer)
    )


def _memory(title: str, portrait: Portrait) -> Exhibit:
    shape, by_move = portrait.geometry, {each.move: each for each in portrait.openings}
    single = shape.height == 1
    # Fifteen cells across would be too small to read, and one half mirrors the other.
    shown = (shape.width + 1) // 2 if single else shape.width
    rows = [shape.names[at : at + shown] for at in range(0, shape.size, shape.width)]
    row_names = [""] if single else [row[0][1] for row in rows]
    columns = list(rows[0]) if single else [name[0] for name in rows[0]]
    seen = [[by_move[name].seen or None for name in row] for row in rows]
    most = max(each.seen for each in portrait.openings) or 1
    panels = [
        Grid(
            "Its score for each first move",
            [[by_move[n].score for n in row] for row in rows],
            row_names,
            columns,
        ),
        Grid("How many times it has seen each", seen, row_names, columns, ".0f", most),
    ]
    kept = f"{words.count(portrait.remembered, 'position')} remembered"
    subtitle = kept if portrait.settings.memory else "Its memory is switched off"
    footer = "Mirror images and turns of a position share one tally."
    footer += f" Squares {shown + 1} to {shape.width} mirror these." * single
    figure = Figure(f"{title}: its memory", subtitle, panels, footer)
    return Exhibit("Memory", f"{subtitle}. Here is what it makes of the empty board.", figure)
