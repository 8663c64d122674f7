"""A teachable bot's forecasts, lessons, habits and memory, in plain words."""

from collections.abc import Sequence

from bot.chat.text import Part, Text, block, bold, details, fill, lines, paragraphs
from bot.i18n import Noun, Words, _, lazy, ngettext, translated
from bot.views.machines.base import Exhibit
from bot.views.machines.lookahead import biggest_first
from bot.views.machines.student import StudentView
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars, Grid, Lines, Panel, write
from engine.evidence import BotLesson, Forecast, Label, Pattern, Prospect, Rethink, Skipped
from engine.game import Game, Position, Result, Seat
from engine.games.lines import ACCEPT, DECLINE, OFFER
from engine.impulses import Impulse
from engine.learners.teachable.lessons import MAX_LESSONS, Source
from engine.learners.teachable.portrait import Habit, Portrait
from engine.learners.teachable.settings import Senses
from engine.learners.teachable.strategy import DELAY
from engine.match import Match, Turn

_DOES = {
    # Translators: In these, {move} is the subject: a square such as "b2", or "Your b2". A threat is
    # a line that needs one more mark, and a quiet move makes none.
    Pattern.WON: lazy("{move} completes a line."),
    Pattern.DOUBLE_THREAT: lazy("{move} makes two threats."),
    Pattern.THREAT: lazy("{move} makes one threat."),
    Pattern.I_CAN_FORK: lazy("{move} may lead to two threats later."),
    Pattern.QUIET: lazy("{move} is quiet."),
    Pattern.RASH_THREAT: lazy("{move} makes a threat that backfires."),
    Pattern.THEY_CAN_FORK: lazy("{move} allows two threats."),
    Pattern.THEY_WIN_NEXT: lazy("{move} lets the other side win."),
}
_A_MOVE_THAT = {
    # Translators: These label bars, and each ends "What it thinks of a move that…".
    Pattern.WON: lazy("…completes a line"),
    Pattern.DOUBLE_THREAT: lazy("…makes two threats"),
    Pattern.THREAT: lazy("…makes one threat"),
    Pattern.I_CAN_FORK: lazy("…may lead to two threats later"),
    Pattern.QUIET: lazy("…is quiet"),
    Pattern.RASH_THREAT: lazy("…makes a threat that backfires"),
    Pattern.THEY_CAN_FORK: lazy("…allows two threats"),
    Pattern.THEY_WIN_NEXT: lazy("…lets the other side win"),
}
_IMPULSES = {
    # Translators: An impulse is a secret mood, drawn by lot for each game. It is basic or subtle,
    # and common or rare.
    Impulse.BASIC_COMMON: lazy("Its private impulse in this game is basic common."),
    Impulse.SUBTLE_COMMON: lazy("Its private impulse in this game is subtle common."),
    Impulse.BASIC_RARE: lazy("Its private impulse in this game is basic rare."),
    Impulse.SUBTLE_RARE: lazy("Its private impulse in this game is subtle rare."),
}
_SOURCES = {
    # Translators: How many of its lessons came from playing, from studying others' games, from
    # rehearsing and from being corrected. Use a form that suits any number: "played: 3".
    Source.PLAYED: lazy("{lessons:,} played"),
    Source.STUDIED: lazy("{lessons:,} studied"),
    Source.REHEARSED: lazy("{lessons:,} rehearsed"),
    Source.CORRECTED: lazy("{lessons:,} corrected"),
}
MOST_RETHINKS = 4
# Not translated: it is all to be typed.
_LEARNING_ON = "`/bot set` learning on."
_REMEDIES: dict[Skipped, Words] = {
    Skipped.OFF: _LEARNING_ON,
    # Translators: A copy of the bot as it was earlier.
    Skipped.FULL: lazy("`/bot fork` makes a copy from an earlier point."),
}
_ABOUT_DRAWS = {
    # Translators: "A draw" is a tied game, which it offered.
    OFFER: lazy("Even its best move looked much worse than a draw, so it asked for one."),
    ACCEPT: lazy("Playing on looked worse than a draw."),
    DECLINE: lazy("Playing on looked at least as good as a draw."),
}
_JUDGED = {
    # Translators: The game that it played {back} games ago, which is always 22. A strategic loss is
    # one that paid off later.
    Label.STRATEGIC_LOSE: lazy(
        "It now judges the game {back} back as a strategic loss: its rating did well afterwards."
    ),
    Label.UNSTRATEGIC_WIN: lazy(
        "It now judges the game {back} back as an unstrategic win: its rating fell afterwards."
    ),
    Label.UNSTRATEGIC_DRAW: lazy(
        "It now judges the game {back} back as an unstrategic draw: its rating fell afterwards."
    ),
}


def signed(score: float) -> str:
    """A signed figure, to as many places as it takes to see a young bot's faint opinions."""
    return write(score, "+.2f" if abs(score) >= 0.01 else "+.3f") if round(score, 3) else "0"


def what_it_does(move: Part, pattern: Pattern) -> Text:
    """A sentence, whose subject is `move`."""
    return fill(_DOES[pattern], move=move)


def odds(prospect: Prospect) -> str:
    win, draw, lose = (prospect.chance(r) for r in (Result.WIN, Result.DRAW, Result.LOSS))
    # Translators: The chances of each result.
    return _("win {win:.0%}, draw {draw:.0%}, lose {lose:.0%}", win=win, draw=draw, lose=lose)


def scores(prospects: Sequence[Prospect]) -> Text:
    headings = (
        # Translators: Three columns: a move, its score, and how often it was seen. About 6 letters
        # each.
        _("move", context="column of a narrow table"),
        _("score", context="column of a narrow table"),
        _("seen", context="column of a narrow table"),
    )
    rows = [headings, *((each.move, signed(each.score), str(each.seen)) for each in prospects)]
    first, second, third = map(max, map(len, headings), (4, 6, 5))
    return block(f"{move:<{first}} {score:>{second}} {seen:>{third}}" for move, score, seen in rows)


def rethought(rethinks: Sequence[Rethink]) -> Text:
    """The moves whose scores changed most, in the order they were made."""

    def told(each: Rethink) -> str:
        before, after = signed(each.before), signed(each.after)
        # Translators: {move} is a square where it played, and the figures are its scores for that
        # move.
        return _("Its {move}: {before} → {after}", move=each.move, before=before, after=after)

    most = biggest_first(rethinks)[:MOST_RETHINKS]
    return lines(*(told(each) for each in rethinks if each in most))


def _skipped(why: Skipped) -> str:
    if why == Skipped.OFF:
        return _("Its learning is off, so this game changed nothing.")
    # Translators: Its log is the list of all the lessons that it has had.
    return ngettext(
        "Its log is full, at {n} lesson, so this game changed nothing.",
        "Its log is full, at {n} lessons, so this game changed nothing.",
        MAX_LESSONS,
    )


def _in_hindsight(verdict: Label | None) -> str | None:
    match verdict:
        case Label.STRATEGIC_LOSE:
            return ngettext(
                "It now thinks that losing {n} game ago paid off.",
                "It now thinks that losing {n} games ago paid off.",
                DELAY,
            )
        case Label.UNSTRATEGIC_WIN:
            return ngettext(
                "It now thinks that winning {n} game ago did it no good.",
                "It now thinks that winning {n} games ago did it no good.",
                DELAY,
            )
        case Label.UNSTRATEGIC_DRAW:
            return ngettext(
                "It now thinks that drawing {n} game ago did it no good.",
                "It now thinks that drawing {n} games ago did it no good.",
                DELAY,
            )
    return None


class TeachableView(StudentView):
    in_brief = translated("It has habits and a memory, which [/bot] lets you teach.")

    def thinking(self, who: str, game: Game[Position], position: Position, why: Forecast) -> Part:
        # Translators: {who} is a bot, and {odds} is "win 50%, draw 30%, lose 20%".
        return _("{who} expects: {odds}.", who=Noun(who), odds=odds(why.prospects[0]))

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        why = turn.why
        assert isinstance(why, Forecast)
        best = why.prospects[0]
        expected = _("It expected: {odds}.", odds=odds(best))
        if turn.move in _ABOUT_DRAWS:
            return lines(_ABOUT_DRAWS[turn.move], expected)
        tied = ngettext(
            "{n} move looked just as good, so luck chose.",
            "{n} moves looked just as good, so luck chose.",
            why.tied,
        )
        source = (
            ngettext(
                "It remembers this exact position from {n} lesson.",
                "It remembers this exact position from {n} lessons.",
                best.seen,
            )
            if best.seen
            else _("It has no memory of this exact position, so it went by habit.")
        )
        return paragraphs(
            lines(
                _("It imagined each move, and picked the one that it liked best."),
                tied if why.tied > 1 else None,
            ),
            f"{what_it_does(best.move, best.pattern)} {expected} {source}",
            details(
                _("It guessed how the game would end after each move, and scored that guess."),
                scores(why.prospects),
                _IMPULSES[why.impulse] if why.impulse else None,
            ),
        )

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: BotLesson) -> Text:
        if lesson.skipped:
            return lines(_skipped(lesson.skipped), _REMEDIES[lesson.skipped])
        judged = _JUDGED.get(lesson.verdict) if lesson.verdict else None
        return lines(
            _in_hindsight(lesson.verdict),
            details(
                bold(_("What it learned")),
                _("It studied both sides' moves. Its scores changed:"),
                rethought(lesson.rethinks),
                judged.format(back=DELAY) if judged else None,
            ),
        )

    def in_a_sentence(self, match: Match, seat: Seat, lesson: BotLesson) -> str:
        if lesson.skipped:
            return _skipped(lesson.skipped)
        if not lesson.rethinks:
            return _("It studied both sides' moves.")
        most = biggest_first(lesson.rethinks)[0]
        if most.after > most.before:
            # Translators: It has a better opinion of them. {move} is a square, such as "b2".
            return _("It now thinks more of moves like its {move}.", move=most.move)
        return _("It now thinks less of moves like its {move}.", move=most.move)

    def exhibits(self, title: str, portrait: Portrait) -> Sequence[Exhibit]:
        return _habits(title, portrait), _memory(title, portrait)

    def curves(self, portrait: Portrait) -> Sequence[Panel]:
        if not portrait.ratings:
            return ()
        x_label = _("Games it has played, in the chat and in training")
        return (
            Lines(
                _("Its rating"),
                x_label,
                {_("rating", context="line of a chart"): list(enumerate(portrait.ratings, 1))},
                ".1f",
            ),
            Lines(
                _("Of its last 100 predictions, how many came true"),
                x_label,
                {
                    _("right", context="predictions that came true"): list(
                        enumerate(portrait.accuracy, 1)
                    )
                },
            ),
        )

    def after_training(self, portrait: Portrait) -> Part:
        return _(
            "Training games open with up to four random moves, so that it meets new positions."
        )

    def how_it_learns(self) -> Text:
        return paragraphs(
            # Translators: {habits} is "Habits", in bold.
            fill(
                "{habits} let a bot cope with positions it has never met. It notices patterns, "
                "such as “this makes two threats”, and learns how games end after each. We built "
                "in how to see them; it learns what they are worth.",
                habits=bold(_("Habits", context="subject of a sentence")),
            ),
            # Translators: {memory} is "Memory", in bold.
            fill(
                "{memory} works like a matchbox: a tally of how games ended after each exact "
                "position. The more often it has seen one, the more memory outweighs habit.",
                memory=bold(_("Memory", context="subject of a sentence")),
            ),
            # Translators: {personality} is "Personality", in bold.
            fill(
                "{personality} turns those chances into a score. [/bot] has the sliders.",
                personality=bold(_("Personality", context="subject of a sentence")),
            ),
        )


def _lessons(portrait: Portrait) -> str:
    counts = portrait.sources
    parts = [told.format(lessons=counts[each]) for each, told in _SOURCES.items() if each in counts]
    # Translators: {counts} is such as "3 played, 200 studied".
    return _("Lessons: {counts}", counts=", ".join(parts)) if parts else _("No lessons yet")


def _habits(title: str, portrait: Portrait) -> Exhibit:
    def worth(habit: Habit) -> float:
        return habit.chances[Result.WIN] - habit.chances[Result.LOSS]

    habits = {habit.pattern: habit for habit in portrait.habits}
    named = {str(label): habits[pattern] for pattern, label in _A_MOVE_THAT.items()}
    # Translators: Beside a bar, in little room: it has never seen such a move.
    unmet = _("not met")
    bars = Bars(
        _("What it thinks of a move that…"),
        {name: worth(habit) for name, habit in named.items()},
        notes={name: signed(worth(h)) if h.examples else unmet for name, h in named.items()},
    )
    footer = _("Each bar is its chance of winning less its chance of losing, by habit alone.")
    caption = _("Its habits: what it has come to expect after each kind of move.")
    if portrait.settings.senses == Senses.SQUARES:
        caption += " " + _("It sees only squares, so it can't tell these kinds apart as you can.")
    figure = Figure(_("{game}: its habits", game=title), _lessons(portrait), [bars], footer)
    return Exhibit(_("Habits"), caption, figure)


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
            _("Its score for each first move"),
            [[by_move[n].score for n in row] for row in rows],
            row_names,
            columns,
        ),
        # Translators: Each first move.
        Grid(_("How many times it has seen each"), seen, row_names, columns, ".0f", most),
    ]
    kept = ngettext("{n} position remembered", "{n} positions remembered", portrait.remembered)
    subtitle = kept if portrait.settings.memory else _("Its memory is switched off")
    # Translators: "Turns" are rotations of the board.
    footer = _("Mirror images and turns of a position share one tally.")
    if single:
        footer += " " + _(
            "Squares {first} to {last} mirror these.", first=shown + 1, last=shape.width
        )
    figure = Figure(_("{game}: its memory", game=title), subtitle, panels, footer)
    shows = _("Here is what it makes of the empty board.")
    return Exhibit(_("Memory"), f"{subtitle}. {shows}", figure)
