"""What the learners that look ahead have in common: an expected line, and weights that shift."""

from collections.abc import Mapping, Sequence

from bot.chat.text import Part, Text, bold, details, lines, paragraphs
from bot.views import words
from bot.views.machines.student import StudentView
from bot.views.pictures.panel_data import Bars, Lines, write
from engine.evidence import Adjustment, Outlook, Rethink
from engine.game import Game, Move, Position, Seat
from engine.match import Match, Turn

SHOWN_PLIES, SHOWN_SHIFTS, CHARTED_TERMS = 10, 4, 6


def biggest_first(shifts: Sequence[Rethink]) -> list[Rethink]:
    return sorted(shifts, key=lambda each: -abs(each.after - each.before))


def expected_line(moves: Sequence[Move]) -> Text:
    return bold(", ".join(moves[:SHOWN_PLIES]) + ", …" * (len(moves) > SHOWN_PLIES))


class LookaheadView(StudentView):
    # Each term in plain words.
    terms: Mapping[str, str]
    # What a score counts, in a sentence.
    scale: str
    # A score this low is a loss that it has seen coming.
    lost: float
    # A score nearer 0 than this is an even game.
    clear_lead = 0.5

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        why = turn.why
        assert isinstance(why, Outlook)
        if why.rival is None:
            return lines("That was the only legal move.")
        further = f"Where that ends, its memory saw {words.count(why.remembered, 'move')} further."
        return paragraphs(
            lines(self.outlook(why.score), self._against_its_rival(why)),
            lines(
                f"It looked at {words.count(why.positions, 'position')}, and expects:",
                expected_line(why.line),
                further if why.remembered else None,
            ),
            details(self.verdict(why.score), self._gaps(why)),
        )

    def _against_its_rival(self, why: Outlook) -> Part:
        if why.rival_score is not None and why.rival_score <= self.lost < why.score:
            return f"Its next best, {why.rival}, would lose."
        if not why.reasons:
            return f"It liked {why.rival} just as much. This move was quicker, or luck chose."
        name = max(why.reasons, key=why.reasons.__getitem__)
        if why.reasons[name] <= 0:
            return f"Its next best was {why.rival}."
        return f"Its main reason to prefer this to {why.rival}: {self._plainly(name)}."

    def _gaps(self, why: Outlook) -> Part:
        gaps = [f"{write(gap, '+.3f')}  {self.terms[name]}" for name, gap in why.reasons.items()]
        return lines(f"What set it apart from {why.rival}, its next best:", *gaps) if gaps else None

    def _plainly(self, name: str) -> str:
        """A term without its code."""
        return self.terms[name].partition(" (")[0]

    def outlook(self, score: float) -> str:
        if score <= self.lost:
            return "It sees that it will lose, unless you slip."
        if score >= -self.lost:
            return "It sees a way to win, whatever you do."
        return words.standing(score, self.clear_lead)

    def verdict(self, score: float) -> str:
        return f"It scores that {write(score, '+.2f')}, {self.scale}."

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: Adjustment) -> Text:
        shifts = (
            f"{words.sentence(self.terms[each.move])}: "
            f"{write(each.before, '+.4f')} → {write(each.after, '+.4f')}"
            for each in biggest_first(lesson.weights)[:SHOWN_SHIFTS]
        )
        return lines(bold("What it learned"), self.summary(lesson), *shifts)

    def in_a_sentence(self, match: Match, seat: Seat, lesson: Adjustment) -> str:
        if not lesson.weights:
            return "This game changed none of its values."
        most = biggest_first(lesson.weights)[0]
        term = self._plainly(most.move)
        if most.after > most.before:
            return f"It now puts more value on {term}."
        return f"It now puts less value on {term}."

    def summary(self, lesson: Adjustment) -> Part:
        return "These weights moved most:" if lesson.weights else "Nothing in it was a surprise."

    def weights(self, title: str, weights: Mapping[str, float]) -> Bars:
        ranked = sorted(weights, key=lambda name: -weights[name])
        return Bars(title, {self.terms[name]: weights[name] for name in ranked}, "+.3f")

    def over_time(self, history: Sequence[tuple[int, Mapping[str, float]]], x_label: str) -> Lines:
        """A chart of the terms that are heaviest now."""
        now = history[-1][1]
        heaviest = sorted(now, key=lambda name: -abs(now[name]))[:CHARTED_TERMS]
        series = {name: [(at, each.get(name, 0.0)) for at, each in history] for name in heaviest}
        return Lines("Its heaviest weights over time", x_label, series, "+.3f")
