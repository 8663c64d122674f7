"""The `squares` learner: what it expects, and what it thinks each square is worth."""

from collections.abc import Mapping, Sequence

from bot.chat.text import Part, Text, bold, details, fill, lines, nfill, paragraphs
from bot.i18n import _, lazy, ngettext, translated
from bot.views import words
from bot.views.machines.base import Exhibit
from bot.views.machines.lookahead import SHOWN_SHIFTS, biggest_first, expected_line
from bot.views.machines.samuel import on_the_offer
from bot.views.machines.student import StudentView
from bot.views.participants import IT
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
# Translators: In checkers a king is a crowned piece, and a man is any other.
_KINGS = {KING: lazy("Any king"), CENTRAL_KING: lazy("A king in the centre")}
# By the weight, which is None for a man's square, and by whether it rose.
_TAUGHT = {
    # Translators: {square} is a square's number.
    (None, True): lazy("This game taught it to value a man on {square} more."),
    (None, False): lazy("This game taught it to value a man on {square} less."),
    (KING, True): lazy("This game taught it to value any king more."),
    (KING, False): lazy("This game taught it to value any king less."),
    (CENTRAL_KING, True): lazy("This game taught it to value a king in the centre more."),
    (CENTRAL_KING, False): lazy("This game taught it to value a king in the centre less."),
}


def _points(men: float, how: str = "+.0f") -> str:
    return write(POINTS * men, how)


def _square(name: str, seat: Seat) -> int:
    """A weight's square, numbered as it is for that seat's men."""
    return 33 - int(name) if seat else int(name)


def _named(name: str, seat: Seat = Seat.FIRST) -> str:
    if name in _KINGS:
        return str(_KINGS[name])
    return _("A man on {square}", square=_square(name, seat))


def _board(
    title: str, subtitle: str, weights: Mapping[str, float], how: str, reach: float
) -> SquaresFigure:
    kings = (f"{label}: {_points(weights[name], how)}" for name, label in _KINGS.items())
    footer = (
        _("A man is 100 points. Blue is good, and orange is bad."),
        _("Black moves up. For White, turn the board round."),
    )
    told = Bars(subtitle, {_named(name): POINTS * each for name, each in weights.items()}, how)
    return SquaresFigure(
        title,
        subtitle,
        [told],
        "\n".join(footer),
        squares=Squares(
            by_square={square: POINTS * weights[str(square)] for square in MENS_SQUARES},
            written=how,
            reach=reach,
            # Translators: Written on the squares where a man is crowned. At most 5 letters.
            far_row=_("king", context="on a square of the far row"),
            note="     ".join(kings),
        ),
    )


class SquaresView(StudentView):
    # Translators: To rehearse a game is to play variations of it against itself.
    in_brief = translated("It learns what each square is worth, and rehearses your games.")
    untaught = translated("It learned nothing: the game was too short.")

    def thinking(self, who: str, game: Game[Position], position: Position, why: Facts) -> Part:
        return on_the_offer(who, position, why.values["score"]) if position.offer else None

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        assert isinstance(turn.why, Facts)
        facts = turn.why.values
        if position.offer:
            return lines(self.thinking(IT.name, game, position, turn.why))
        if facts["moves"] == 1:
            return lines(_("That was the only legal move."))
        score = facts["score"]
        ahead = ngettext("at least {n} move ahead", "at least {n} moves ahead", facts["depth"])
        expected = lines(
            # Translators: {ahead} is "at least 4 moves ahead". A line of moves follows.
            ngettext(
                "It looked at {n} position, {ahead}, and expects:",
                "It looked at {n} positions, {ahead}, and expects:",
                facts["positions"],
                ahead=ahead,
            ),
            expected_line(facts["line"]),
            _("At this level it tries only some of its moves.") if facts["overlooked"] else None,
        )
        if abs(score) * MAN > WON / 2:
            sure = _("It sees a forced win.") if score > 0 else _("It sees a forced loss.")
            return paragraphs(sure, expected)
        return paragraphs(
            words.standing(score, 0.5),
            expected,
            details(
                # Translators: "That" is the line of moves that it expects, and {score} is such as
                # "+25".
                _(
                    "It scores that {score}, where a man is 100 points. At the line's end:",
                    score=_points(score),
                ),
                # Translators: {points} is such as "+100".
                _("{points} for the pieces on the board", points=_points(facts["pieces"])),
                _("{points} for the squares that they stand on", points=_points(facts["squares"])),
            ),
        )

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: Adjustment) -> Text:
        if not lesson.weights:
            return lines(bold(_("What it learned")), _("Nothing in it was a surprise."))
        shifts = (
            f"{_named(each.move, seat)}: "
            f"{_points(each.before, '+.1f')} → {_points(each.after, '+.1f')}"
            for each in biggest_first(lesson.weights)[:SHOWN_SHIFTS]
        )
        # Translators: "These" are the squares' points, listed below.
        heading = _("These changed most for its own pieces, where a man is 100 points:")
        return lines(bold(_("What it learned")), heading, *shifts)

    def in_a_sentence(self, match: Match, seat: Seat, lesson: Adjustment) -> str:
        if not lesson.weights:
            return _("This game changed none of its squares.")
        # The rehearsal that follows may move a weight back, so this speaks only of the game.
        most = biggest_first(lesson.weights)[0]
        rose = most.after > most.before
        if most.move in _KINGS:
            return str(_TAUGHT[most.move, rose])
        return _TAUGHT[None, rose].format(square=_square(most.move, seat))

    def exhibits(self, title: str, portrait: Portrait) -> Sequence[Exhibit]:
        worth = (
            ngettext(
                "What it thinks each square is worth. It has rehearsed {n} game against itself.",
                "What it thinks each square is worth. It has rehearsed {n} games against itself.",
                portrait.rehearsed,
            )
            if any(portrait.weights.values())
            else _("Every square is worth 0, so it only counts pieces. Play it, or [/train] it.")
        )
        changed = (
            _(
                "What its last game changed, with any rehearsal of that game. It is drawn from "
                "Black's side, so White's square 32 is square 1 here."
            )
            if any(portrait.changes.values())
            else _("There is no change to show yet. Play it, and look again.")
        )
        squares = _board(
            _("{game}: its squares", game=title),
            # Translators: On each square.
            _("Extra points for a man on each"),
            portrait.weights,
            "+.0f",
            10,
        )
        changes = _board(
            _("{game}: its last game", game=title),
            _("Points gained or lost"),
            portrait.changes,
            "+.1f",
            3,
        )
        return [Exhibit(_("Squares"), worth, squares), Exhibit(_("Last game"), changed, changes)]

    def how_it_learns(self) -> Text:
        return paragraphs(
            # Translators: {search} is "Search", in bold: the machine's looking ahead.
            fill(
                "{search} comes first. It looks one move ahead, then two, then three, trying the "
                "best moves first, until it has seen as many positions as its level allows.",
                search=bold(_("Search", context="subject of a sentence")),
            ),
            # Translators: {squares} is "The squares", in bold.
            fill(
                "{squares} settle who is better off where it stops looking: it counts the pieces, "
                "and adds points for where each stands. After a game it finds the points that "
                "best explain how its games have gone.",
                squares=bold(_("The squares", context="subject of a sentence")),
            ),
            # Translators: {rehearsal} is "Rehearsal", in bold: practice on its own.
            nfill(
                "{rehearsal} is where it learns most. After a game with you it goes back {n} "
                "time, tries a random move, and plays on against itself.",
                "{rehearsal} is where it learns most. After a game with you it goes back {n} "
                "times, tries a random move, and plays on against itself.",
                BRANCHES,
                rehearsal=bold(_("Rehearsal", context="subject of a sentence")),
            ),
        )
