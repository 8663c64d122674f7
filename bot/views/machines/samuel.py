"""Samuel's three learners: the memory, the weights and the tables, in plain words."""

from collections.abc import Callable, Mapping, Sequence
from math import inf

from bot.chat.text import Part, Text, bold, details, fill, lines, paragraphs
from bot.i18n import Noun, _, lazy, ngettext, translated
from bot.views.machines import samuel_terms
from bot.views.machines.base import Exhibit
from bot.views.machines.lookahead import LookaheadView
from bot.views.participants import IT
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars, Grid
from engine.evidence import Adjustment, Outlook
from engine.game import Game, Position, Seat
from engine.games.checkers import Draughts
from engine.games.checkers.draws import Stance, stance
from engine.learners.samuel import polynomial, rote, signature, tables
from engine.learners.samuel.search import WON
from engine.match import Match, Turn

# The phases of a game that /cups shows, each with its name and its picture's title.
_PHASES = {
    2: (lazy("Middle game"), lazy("{game}: middle game")),
    5: (lazy("The opening"), lazy("{game}: the opening")),
    0: (lazy("The endgame"), lazy("{game}: the endgame")),
}
_STANCES = {
    # Translators: {who} is a machine that has been offered a draw: "it", "your machine".
    Stance.AHEAD: lazy("{who} thinks that it is ahead, and wants to win."),
    Stance.BEHIND: lazy("{who} thinks that it is behind, so a draw suits it."),
    Stance.OPEN: lazy("{who} thinks that the game is close, with plenty left to play for."),
    Stance.STALLED: lazy("{who} thinks that the game is close, and is going nowhere."),
}


def on_the_offer(who: str, position: Draughts, score: float) -> str:
    """Why a machine with this score, in men, answers the offer of a draw as it does."""
    return _STANCES[stance(position, score)].format(who=Noun(who))


def _search() -> Text:
    # Translators: {search} is "Search", in bold: the machine's looking ahead.
    return fill(
        "{search} comes first. It looks a few moves ahead, further where pieces are being taken, "
        "and must then guess who is better off.",
        search=bold(_("Search", context="subject of a sentence")),
    )


class SamuelView(LookaheadView):
    terms, codes = samuel_terms.TERMS, samuel_terms.CODES
    # Translators: "That" is the line of moves that it expects, and {score} is such as "+0.25". A
    # man is a piece that is not a king.
    scored = lazy("It scores that {score}, where a man is worth 1.")
    lost = -WON / 2
    untaught = translated("It learned nothing: the game was too short.")

    def thinking(self, who: str, game: Game[Position], position: Draughts, why: Outlook) -> Part:
        return on_the_offer(who, position, why.score) if position.offer else None

    def reason(self, game: Game[Position], position: Draughts, turn: Turn) -> Text:
        if not (position.offer and isinstance(why := turn.why, Outlook)):
            return super().reason(game, position, turn)
        return lines(
            on_the_offer(IT.name, position, why.score),
            ngettext("It looked at {n} position.", "It looked at {n} positions.", why.positions),
            details(self.verdict(why.score)),
        )

    def verdict(self, score: float) -> str:
        if abs(score) > WON / 2:
            # Translators: One that the opponent cannot prevent.
            return _("It sees a forced win.") if score > 0 else _("It sees a forced loss.")
        return super().verdict(score)


class PolynomialView(SamuelView):
    in_brief = translated("It learns what things such as the centre are worth.")

    def exhibits(self, title: str, portrait: polynomial.Portrait) -> Sequence[Exhibit]:
        weights = portrait.weights or dict.fromkeys(polynomial.FIRST_TERMS, 0.0)
        # Translators: A term is one thing that it measures on the board, such as "men in the
        # centre".
        in_use = _("16 of its 38 terms are in use")
        swapped = ngettext(
            "{n} term swapped out so far", "{n} terms swapped out so far", portrait.replaced
        )
        subtitle = f"{in_use}  ·  {swapped}"
        # Translators: That is, a bar shows the worth of having one more of that thing than the
        # opponent has.
        footer = _(
            "A weight is what one more of that than the opponent is worth. A man is worth 1."
        )
        panels = [self.weights(_("What it has come to value"), weights)]
        games = _("Games", context="axis of a chart")
        curves = [self.over_time(portrait.history, games)] if portrait.weights else []
        caption = (
            _("What it cares about, besides pieces. A longer bar matters more.")
            if portrait.weights
            else _("So far it only counts pieces. Play it, or [/train] it.")
        )
        figure = Figure(
            _("{game}: its polynomial", game=title), subtitle, [*panels, *curves], footer
        )
        # Translators: A button. A weight is the number that says how much it values something.
        return [Exhibit(_("Weights"), caption, figure)]

    def how_it_learns(self) -> Text:
        return paragraphs(
            _search(),
            # Translators: {polynomial} is "The polynomial", in bold: a weighted sum.
            fill(
                "{polynomial} is that guess: the pieces, plus 16 terms, each times a weight. When "
                "a later search shows that a guess was wrong, the weights shift to make it less "
                "wrong.",
                polynomial=bold(_("The polynomial", context="subject of a sentence")),
            ),
            # Translators: The field is "Alpha and Beta", in bold: two copies of the machine.
            fill(
                "{alpha_and_beta} are how it trains. Alpha keeps adjusting, and Beta stays fixed "
                "until Alpha beats it. Terms that prove useless are swapped for others.",
                alpha_and_beta=bold(_("Alpha and Beta", context="subject of a sentence")),
            ),
        )


def _bands(
    counts: Mapping[int, int], edges: Sequence[int], name: Callable[[int, int | None], str]
) -> dict[str, float]:
    """The total from each edge to the next. `name` is given a band's least and its most, if any."""
    return {
        name(low, top and top - 1): sum(n for at, n in counts.items() if low <= at < (top or inf))
        for low, top in zip(edges, [*edges[1:], None], strict=True)
    }


def _moves(low: int, high: int | None) -> str:
    if high is None:
        return ngettext("{n} move or more", "{n} moves or more", low)
    return ngettext("{low} to {n} move", "{low} to {n} moves", high, low=low)


def _pieces(low: int, high: int | None) -> str:
    if high is None:
        return ngettext("{n} piece or more", "{n} pieces or more", low)
    return ngettext("{low} to {n} piece", "{low} to {n} pieces", high, low=low)


def _stored(new: int, forgotten: int, held: int) -> str:
    if not forgotten:
        # Translators: {held} and {forgotten} are numbers of positions too.
        return ngettext(
            "It stored {n} new position, and now holds {held:,}.",
            "It stored {n} new positions, and now holds {held:,}.",
            new,
            held=held,
        )
    return ngettext(
        "It stored {n} new position, and forgot {forgotten:,}, and now holds {held:,}.",
        "It stored {n} new positions, and forgot {forgotten:,}, and now holds {held:,}.",
        new,
        forgotten=forgotten,
        held=held,
    )


class RoteView(SamuelView):
    in_brief = translated("It stores the positions it has played, to see further next time.")

    def summary(self, lesson: Adjustment) -> Part:
        counts = lesson.counts
        # Translators: Each stored score came from looking some moves ahead. This is the most.
        furthest = ngettext(
            "The furthest-seeing of this game's scores looks {n} move ahead.",
            "The furthest-seeing of this game's scores looks {n} moves ahead.",
            counts["deepest"],
        )
        return f"{_stored(counts['stored'], counts['forgotten'], counts['held'])} {furthest}"

    def in_a_sentence(self, match: Match, seat: Seat, lesson: Adjustment) -> str:
        if not (stored := lesson.counts["stored"]):
            return _("This game had no new position for it to memorise.")
        return ngettext(
            "It memorised {n} new position, to see further next time.",
            "It memorised {n} new positions, to see further next time.",
            stored,
        )

    def exhibits(self, title: str, portrait: rote.Portrait) -> Sequence[Exhibit]:
        held = sum(portrait.by_sight.values())
        kept = ngettext(
            "{n} position of at most {most:,}",
            "{n} positions of at most {most:,}",
            held,
            most=rote.MOST_POSITIONS,
        )
        # Translators: Positions.
        forgotten = ngettext("{n} forgotten", "{n} forgotten", portrait.forgotten)
        by_sight = _bands(portrait.by_sight, (1, 4, 7, 10, 20), _moves)
        by_pieces = _bands(portrait.by_pieces, (2, 7, 13, 19, 23), _pieces)
        panels = [
            Bars(_("How far ahead its stored scores see"), by_sight, ",.0f"),
            Bars(_("Pieces on the board"), by_pieces, ",.0f"),
        ]
        # Translators: That is, one player's move, and not a move by each.
        footer = _(
            "A move here is one side's. A score sees further each time it is built on another."
        )
        figure = Figure(
            _("{game}: its memory", game=title), f"{kept}  ·  {forgotten}", panels, footer
        )
        caption = ngettext("It remembers {n} position.", "It remembers {n} positions.", held)
        return [Exhibit(_("Memory"), caption, figure)]

    def how_it_learns(self) -> Text:
        return paragraphs(
            _search(),
            # Translators: The field is "Rote learning", in bold: learning by heart.
            fill(
                "{rote_learning} stores each position played, with the score that its search "
                "gave. When a later search ends on a stored position it need not guess, so it "
                "sees twice as far.",
                rote_learning=bold(_("Rote learning", context="subject of a sentence")),
            ),
            _(
                "Positions that it never uses grow old, and are forgotten. It can't apply what it "
                "knows to a position that is even slightly different: there it guesses, from the "
                "pieces and four things whose worth we fixed."
            ),
        )


def _table(number: int, group: Sequence[str], cells: Sequence[Sequence[float | None]]) -> Grid:
    """A grid without the columns that no move has fallen in."""
    across, down = (samuel_terms.MEASURES[term] for term in group[:2])
    levels = samuel_terms.LEVELS.get(group[0], samuel_terms.MORE_OR_LESS)
    met = [n for n in range(len(levels)) if any(row[n] is not None for row in cells)] or [2]
    return Grid(
        # Translators: {measure} is what the table's rows measure, such as "its loose pieces".
        _("Table {table}. Down: {measure}", table=number, measure=down),
        [[row[n] for n in met] for row in cells],
        [str(each) for each in samuel_terms.MORE_OR_LESS[1:-1]],
        [str(levels[n]) for n in met],
        # Translators: {measure} is what the table's columns measure.
        x_label=_("Across: {measure}", measure=across),
        reach=0.6,
    )


class SignatureView(SamuelView):
    in_brief = translated("It copies good players' moves, from books and from you.")

    def as_new(self, learner: Part) -> Text:
        return fill(
            "{learner} is as good as new: it knows only the book games that it came with.",
            learner=learner,
        )

    def summary(self, lesson: Adjustment) -> Part:
        if not (moves := lesson.counts["moves"]):
            # Translators: It answers "What it learned". A free choice is a move that was not
            # forced.
            return _("Nothing: it copies only a winner's free choices, and this game had none.")
        counted = ngettext(
            "It counted {n} move by the winner as good ones.",
            "It counted {n} moves by the winner as good ones.",
            moves,
        )
        # Translators: "Them" is the winner's moves.
        agreed = ngettext(
            "Its tables already ranked {n} of them first.",
            "Its tables already ranked {n} of them first.",
            lesson.counts["agreed"],
        )
        return f"{counted} {agreed}"

    def in_a_sentence(self, match: Match, seat: Seat, lesson: Adjustment) -> str:
        if not lesson.counts["moves"]:
            return _("It copies only a winner's choices, and this game had none.")
        return _("It is now more likely to move as the winner did.")

    def exhibits(self, title: str, portrait: signature.Portrait) -> Sequence[Exhibit]:
        subtitle = ngettext(
            "Kinds of move, by what they change  ·  counted from {n} move",
            "Kinds of move, by what they change  ·  counted from {n} moves",
            portrait.moves,
        )
        # Translators: A cell of a table. "Agree" and "disagree" count the times that good players
        # chose such a move, and passed it over. ACF is the American Checker Federation.
        footer = _(
            "A cell is (agree − disagree) / (agree + disagree + 10): above 0, good players chose "
            "such moves more often than chance. Starting counts: ACF games "
            "compiled by Eric C. Joyce."
        )
        exhibits = []
        for phase, (name, heading) in _PHASES.items():
            slices = zip(tables.GROUPS, portrait.slices[phase], strict=True)
            grids = [_table(number, *each) for number, each in enumerate(slices, start=1)]
            # Translators: {phase} is "The opening", "Middle game" or "The endgame".
            caption = _(
                "{phase}: the kinds of move that good players choose. Above 0 is good.", phase=name
            )
            figure = Figure(heading.format(game=title), subtitle, grids, footer)
            exhibits.append(Exhibit(str(name), caption, figure))
        return exhibits

    def how_it_learns(self) -> Text:
        return paragraphs(
            _search(),
            # Translators: {tables} is "Signature tables", in bold: Arthur Samuel's name for tables
            # that are looked up by a combination of features.
            fill(
                "{tables} choose among the moves that are equally safe. What a move does to four "
                "terms picks a cell in a table, and the cell counts how often good players chose "
                "such a move. Six tables feed two more, which feed one.",
                tables=bold(_("Signature tables", context="subject of a sentence")),
            ),
            _(
                "This is learning from labelled examples: each move in a book is a right answer. "
                "It also copies the winner of each game with you, and [/import] gives it a PDN "
                "file to study."
            ),
        )
