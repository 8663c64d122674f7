"""What the learners that look ahead have in common: an expected line, and weights that shift."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from bot.chat.text import Part, Text, bold, details, lines, paragraphs
from bot.i18n import Lazy, Noun, Words, _, ngettext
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
    terms: Mapping[str, Words]
    # What goes in brackets after some of them, in a list.
    codes: Mapping[str, Words] = MappingProxyType({})
    # Gives a `score`, and says what that counts.
    scored: Lazy
    # A score this low is a loss that it has seen coming.
    lost: float
    # A score nearer 0 than this is an even game.
    clear_lead = 0.5

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        why = turn.why
        assert isinstance(why, Outlook)
        if why.rival is None:
            return lines(_("That was the only legal move."))
        # Translators: "That" is the line of moves just shown.
        further = ngettext(
            "Where that ends, its memory saw {n} move further.",
            "Where that ends, its memory saw {n} moves further.",
            why.remembered,
        )
        return paragraphs(
            lines(self.outlook(why.score), self._against_its_rival(why)),
            lines(
                # Translators: A line of moves follows.
                ngettext(
                    "It looked at {n} position, and expects:",
                    "It looked at {n} positions, and expects:",
                    why.positions,
                ),
                expected_line(why.line),
                further if why.remembered else None,
            ),
            details(self.verdict(why.score), self._gaps(why)),
        )

    def _against_its_rival(self, why: Outlook) -> Part:
        if why.rival_score is not None and why.rival_score <= self.lost < why.score:
            # Translators: {rival} is its second-best move, in notation such as "11-15".
            return _("Its next best, {rival}, would lose.", rival=why.rival)
        if not why.reasons:
            return _(
                "It liked {rival} just as much. This move was quicker, or luck chose.",
                rival=why.rival,
            )
        name = max(why.reasons, key=why.reasons.__getitem__)
        if why.reasons[name] <= 0:
            return _("Its next best was {rival}.", rival=why.rival)
        # Translators: {term} is something that it values, such as "men in the centre".
        return _(
            "Its main reason to prefer this to {rival}: {term}.",
            rival=why.rival,
            term=self.terms[name],
        )

    def _gaps(self, why: Outlook) -> Part:
        gaps = [f"{write(gap, '+.3f')}  {self._listed(name)}" for name, gap in why.reasons.items()]
        heading = _("What set it apart from {rival}, its next best:", rival=why.rival)
        return lines(heading, *gaps) if gaps else None

    def _listed(self, name: str) -> Noun:
        """A term with its code."""
        term = self.terms[name]
        return Noun(f"{term} ({self.codes[name]})" if name in self.codes else term)

    def outlook(self, score: float) -> str:
        if score <= self.lost:
            # Translators: To slip is to make a mistake.
            return _("It sees that it will lose, unless you slip.")
        if score >= -self.lost:
            return _("It sees a way to win, whatever you do.")
        return words.standing(score, self.clear_lead)

    def verdict(self, score: float) -> str:
        return self.scored.format(score=write(score, "+.2f"))

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: Adjustment) -> Text:
        shifts = (
            f"{self._listed(each.move).capitalised}: "
            f"{write(each.before, '+.4f')} → {write(each.after, '+.4f')}"
            for each in biggest_first(lesson.weights)[:SHOWN_SHIFTS]
        )
        return lines(bold(_("What it learned")), self.summary(lesson), *shifts)

    def in_a_sentence(self, match: Match, seat: Seat, lesson: Adjustment) -> str:
        if not lesson.weights:
            return _("This game changed none of its values.")
        most = biggest_first(lesson.weights)[0]
        term = self.terms[most.move]
        if most.after > most.before:
            # Translators: {term} is something that it values, such as "men in the centre". It never
            # changes its form, so put it after a colon or in quotation marks if need be.
            return _("It now puts more value on {term}.", term=term)
        return _("It now puts less value on {term}.", term=term)

    def summary(self, lesson: Adjustment) -> Part:
        return (
            # Translators: A weight is the number that says how much it values something. "It" is
            # the game here.
            _("These weights moved most:") if lesson.weights else _("Nothing in it was a surprise.")
        )

    def weights(self, title: str, weights: Mapping[str, float]) -> Bars:
        ranked = sorted(weights, key=lambda name: -weights[name])
        return Bars(title, {str(self._listed(name)): weights[name] for name in ranked}, "+.3f")

    def over_time(self, history: Sequence[tuple[int, Mapping[str, float]]], x_label: str) -> Lines:
        """A chart of the terms that are heaviest now."""
        now = history[-1][1]
        heaviest = sorted(now, key=lambda name: -abs(now[name]))[:CHARTED_TERMS]
        series = {name: [(at, each.get(name, 0.0)) for at, each in history] for name in heaviest}
        # Translators: A chart's title. The heaviest weights are those furthest from 0.
        return Lines(_("Its heaviest weights over time"), x_label, series, "+.3f")
