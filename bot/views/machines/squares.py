"""The `squares` learner: what it expects, and what it thinks each square is worth."""

from collections.abc import Mapping, Sequence

from bot.chat.text import Part, Text, bold, details, inline, lines, paragraphs
from bot.views import words
from bot.views.machines.base import Exhibit
from bot.views.machines.lookahead import SHOWN_SHIFTS, biggest_first, expected_line
from bot.views.machines.samuel import on_the_offer
from bot.views.machines.student import StudentView
from bot.views.pictures.figure import SquaresFigure
from bot.views.pictures.panel_data import Bars, Squares, write
from engine.evidence import Adjustment, Facts
from engine.game import Game, Position, Seat
from engine.learners.squares.judge import CENTRAL_KING, KING, MAN, MENS_SQUARES
from engine.learners.squares.learner import BRANCHES, Portrait
from engine.learners.squares.search import WON
from engine.match import Match, Turn

# People are shown points, since the weights are small parts of a man.
POINTS = 100
_KINGS = {KING: "Any king", CENTRAL_KING: "A king in the centre"}
_FOOTER = (
    "A man is 100 points. Blue is good, and orange is bad.\n"
    "Black moves up. For White, turn the board round."
)


def _points(men: float, how: str = "+.0f") -> str:
    return write(POINTS * men, how)


def _named(name: str, seat: Seat = Seat.FIRST) -> str:
    """A weight, with its square numbered as it is for that seat's men."""
    return _KINGS.get(name) or f"A man on {33 - int(name) if seat else name}"


def _board(
    title: str, subtitle: str, weights: Mapping[str, float], how: str, reach: float
) -> SquaresFigure:
    king, central = (_points(weights[name], how) for name in _KINGS)
    told = Bars(subtitle, {_named(name): POINTS * each for name, each in weights.items()}, how)
    return SquaresFigure(
        title,
        subtitle,
        [told],
        _FOOTER,
        squares=Squares(
            by_square={square: POINTS * weights[str(square)] for square in MENS_SQUARES},
            written=how,
            reach=reach,
            far_row="king",
            note=f"Any king: {king}     A king in the centre: {central}",
        ),
    )


class SquaresView(StudentView):
    in_brief = "It learns what each square is worth, and rehearses your games."
    untaught = "It learned nothing: the game was too short."

    def thinking(self, who: str, game: Game[Position], position: Position, why: Facts) -> Part:
        return on_the_offer(who, position, why.values["score"]) if position.offer else None

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        assert isinstance(turn.why, Facts)
        facts = turn.why.values
        if position.offer:
            return lines(self.thinking("it", game, position, turn.why))
        if facts["moves"] == 1:
            return lines("That was the only legal move.")
        score = facts["score"]
        positions, ahead = (
            words.count(facts["positions"], "position"),
            words.count(facts["depth"], "move"),
        )
        expected = lines(
            f"It looked at {positions}, at least {ahead} ahead, and expects:",
            expected_line(facts["line"]),
            "At this level it tries only some of its moves." if facts["overlooked"] else None,
        )
        if abs(score) * MAN > WON / 2:
            sure = "It sees a forced win." if score > 0 else "It sees a forced loss."
            return paragraphs(sure, expected)
        return paragraphs(
            words.standing(score, 0.5),
            expected,
            details(
                f"It scores that {_points(score)}, where a man is 100 points. At the line's end:",
                f"{_points(facts['pieces'])} for the pieces on the board",
                f"{_points(facts['squares'])} for the squares that they stand on",
            ),
        )

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: Adjustment) -> Text:
        if not lesson.weights:
            return lines(bold("What it learned"), "Nothing in it was a surprise.")
        shifts = (
            f"{_named(each.move, seat)}: "
            f"{_points(each.before, '+.1f')} → {_points(each.after, '+.1f')}"
            for each in biggest_first(lesson.weights)[:SHOWN_SHIFTS]
        )
        heading = "These changed most for its own pieces, where a man is 100 points:"
        return lines(bold("What it learned"), heading, *shifts)

    def in_a_sentence(self, match: Match, seat: Seat, lesson: Adjustment) -> str:
        if not lesson.weights:
            return "This game changed none of its squares."
        # The rehearsal that follows may move a weight back, so this speaks only of the game.
        most = biggest_first(lesson.weights)[0]
        named = _named(most.move, seat).lower()
        if most.after > most.before:
            return f"This game taught it to value {named} more."
        return f"This game taught it to value {named} less."

    def exhibits(self, title: str, portrait: Portrait) -> Sequence[Exhibit]:
        rehearsed = words.count(portrait.rehearsed, "game")
        worth = (
            f"What it thinks each square is worth. It has rehearsed {rehearsed} against itself."
            if any(portrait.weights.values())
            else "Every square is worth 0, so it only counts pieces. Play it, or [/train] it."
        )
        changed = (
            "What its last game changed, with any rehearsal of that game. It is drawn from "
            "Black's side, so White's square 32 is square 1 here."
            if any(portrait.changes.values())
            else "There is no change to show yet. Play it, and look again."
        )
        squares = _board(
            f"{title}: its squares", "Extra points for a man on each", portrait.weights, "+.0f", 10
        )
        changes = _board(
            f"{title}: its last game", "Points gained or lost", portrait.changes, "+.1f", 3
        )
        return [Exhibit("Squares", worth, squares), Exhibit("Last game", changed, changes)]

    def how_it_learns(self) -> Text:
        return paragraphs(
            inline(
                bold("Search"),
                " comes first. It looks one move ahead, then two, then three, trying the best "
                "moves first, until it has seen as many positions as its level allows.",
            ),
            inline(
                bold("The squares"),
                " settle who is better off where it stops looking: it counts the pieces, and adds "
                "points for where each stands. After a game it finds the points that best explain "
                "how its games have gone.",
            ),
            inline(
                bold("Rehearsal"),
                f" is where it learns most. After a game with you it goes back {BRANCHES} times, "
                "tries a random move, and plays on against itself.",
            ),
        )
