"""Samuel's three learners: the memory, the weights and the tables, in plain words."""

from collections.abc import Sequence

from bot.chat.text import Part, Text, bold, details, inline, lines, paragraphs
from bot.views import words
from bot.views.machines.base import Exhibit
from bot.views.machines.lookahead import LookaheadView
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars, Grid
from engine.evidence import Adjustment, Outlook
from engine.game import Game, Position, Seat
from engine.games.checkers import Draughts
from engine.games.checkers.draws import Stance, stance
from engine.learners.samuel import polynomial, rote, signature, tables
from engine.learners.samuel.player import PIECES
from engine.learners.samuel.search import WON
from engine.learners.samuel.terms import NAMES, WAITERS, Terms
from engine.match import Match, Turn

MEANINGS = {
    "ADV": "men past halfway",
    "APEX": "a man on the apex square",
    "BACK": "the back-row bridge",
    "CENT": "men in the centre",
    "CNTR": "control of the centre",
    "CORN": "a corner to hide in",
    "CRAMP": "a bind on the side",
    "DENY": "moves that lose a piece",
    "DIA": "pieces on the long diagonals",
    "DIAV": "pieces near the long diagonals",
    "DYKE": "walls of three",
    "EXCH": "trades on offer",
    "EXPOS": "exposed pieces",
    "FORK": "forks on offer",
    "GAP": "gaps between pieces",
    "GUARD": "a guarded back row",
    "HOLE": "holes among its pieces",
    "KCENT": "kings in the centre",
    "MOB": "squares to move to",
    "MOBIL": "safe squares to move to",
    "MOVE": "having the opposition",
    "NODE": "loose pieces",
    "OREO": "the back-row triangle",
    "POLE": "men all alone",
    "RECAP": "trades, counted again",
    "THRET": "threats it can make",
    "DEMO": "more moves, more unsafe",
    "DEMMO": "more unsafe, no more moves",
    "DDEMO": "more moves, no more unsafe",
    "DDMM": "no more moves or unsafe",
    "MODE1": "more safe and unsafe moves",
    "MODE2": "more safe, no more unsafe",
    "MODE3": "more unsafe, no more safe",
    "MODE4": "no more safe or unsafe",
    "MOC1": "the centre, and freedom",
    "MOC2": "the centre, no freedom",
    "MOC3": "freedom, no centre",
    "MOC4": "neither centre nor freedom",
}
_PHASES = (
    "The endgame",
    "Late middle game",
    "Middle game",
    "Early middle game",
    "Late opening",
    "The opening",
)
_SEARCH = inline(
    bold("Search"),
    " comes first. It looks a few moves ahead, further where pieces are being taken, and must then "
    "guess who is better off.",
)


_OURS = {
    "offer": "whether it offers a trade or a piece",
    "row": "the row that it leaves",
    "inward": "heading for the middle",
    "attack": "attacking a piece",
    "file": "the file that it lands on",
}
_LEVELS = {
    "row": ("back row", "second", "third", "fourth", "further"),
    "file": ("right edge", "near right", "middle", "near left", "left edge"),
    "attack": ("", "", "no", "yes", ""),
}
_MORE_OR_LESS = ("much less", "less", "same", "more", "much more")


def _change(term: str) -> str:
    """What one of a signature table's terms measures."""
    if term in _OURS:
        return _OURS[term]
    name = term.upper()
    if term == name:
        return f"its lead in {MEANINGS[name]}"
    return f"{'its' if name in Terms._fields[:WAITERS] else 'the opponent’s'} {MEANINGS[name]}"


_TERMS = {
    PIECES: "more pieces",
    signature.TOP: "how good players tend to move (the top table)",
    rote.MEMORY: "what it remembers of that position",
    **{name: f"{MEANINGS[name]} ({name})" for name in NAMES},
    **{
        f"T{number}": f"{_change(group[0])}, among other things (table {number})"
        for number, group in enumerate(tables.GROUPS, start=1)
    },
}


_STANCES = {
    Stance.AHEAD: "{who} thinks that it is ahead, and wants to win.",
    Stance.BEHIND: "{who} thinks that it is behind, so a draw suits it.",
    Stance.OPEN: "{who} thinks that the game is close, with plenty left to play for.",
    Stance.STALLED: "{who} thinks that the game is close, and is going nowhere.",
}


def on_the_offer(who: str, position: Draughts, score: float) -> str:
    """Why a machine with this score, in men, answers the offer of a draw as it does."""
    return _STANCES[stance(position, score)].format(who=words.sentence(who))


class SamuelView(LookaheadView):
    terms = _TERMS
    scale = "where a man is worth 1"
    lost = -WON / 2
    untaught = "It learned nothing: the game was too short."

    def thinking(self, who: str, game: Game[Position], position: Draughts, why: Outlook) -> Part:
        return on_the_offer(who, position, why.score) if position.offer else None

    def reason(self, game: Game[Position], position: Draughts, turn: Turn) -> Text:
        if not (position.offer and isinstance(why := turn.why, Outlook)):
            return super().reason(game, position, turn)
        return lines(
            on_the_offer("it", position, why.score),
            f"It looked at {words.count(why.positions, 'position')}.",
            details(self.verdict(why.score)),
        )

    def verdict(self, score: float) -> str:
        if abs(score) > WON / 2:
            return f"It sees a forced {'win' if score > 0 else 'loss'}."
        return super().verdict(score)


class PolynomialView(SamuelView):
    in_brief = "It learns what things such as the centre are worth."

    def exhibits(self, title: str, portrait: polynomial.Portrait) -> Sequence[Exhibit]:
        weights = portrait.weights or dict.fromkeys(polynomial.FIRST_TERMS, 0.0)
        swapped = f"{words.count(portrait.replaced, 'term')} swapped out so far"
        subtitle = f"16 of its 38 terms are in use  ·  {swapped}"
        footer = "A weight is what one more of that than the opponent is worth. A man is worth 1."
        panels = [self.weights("What it has come to value", weights)]
        curves = [self.over_time(portrait.history, "Games")] if portrait.weights else []
        caption = (
            "What it cares about, besides pieces. A longer bar matters more."
            if portrait.weights
            else "So far it only counts pieces. Play it, or [/train] it."
        )
        return [
            Exhibit(
                "Weights",
                caption,
                Figure(f"{title}: its polynomial", subtitle, [*panels, *curves], footer),
            )
        ]

    def how_it_learns(self) -> Text:
        return paragraphs(
            _SEARCH,
            inline(
                bold("The polynomial"),
                " is that guess: the pieces, plus 16 terms, each times a weight. When a later "
                "search shows that a guess was wrong, the weights shift to make it less wrong.",
            ),
            inline(
                bold("Alpha and Beta"),
                " are how it trains. Alpha keeps adjusting, and Beta stays fixed until Alpha beats "
                "it. Terms that prove useless are swapped for others.",
            ),
        )


class RoteView(SamuelView):
    in_brief = "It stores the positions it has played, to see further next time."

    def summary(self, lesson: Adjustment) -> Part:
        counts = lesson.counts
        forgot = f", and forgot {counts['forgotten']:,}" if counts["forgotten"] else ""
        return (
            f"It stored {words.count(counts['stored'], 'new position')}{forgot}, and now holds "
            f"{counts['held']:,}. The furthest-seeing of this game's scores looks "
            f"{words.count(counts['deepest'], 'move')} ahead."
        )

    def in_a_sentence(self, match: Match, seat: Seat, lesson: Adjustment) -> str:
        if not (stored := lesson.counts["stored"]):
            return "This game had no new position for it to memorise."
        return f"It memorised {words.count(stored, 'new position')}, to see further next time."

    def exhibits(self, title: str, portrait: rote.Portrait) -> Sequence[Exhibit]:
        def bands(counts: dict[int, int], edges: Sequence[int], unit: str) -> dict[str, float]:
            tops = [*edges[1:], None]
            return {
                f"{low} to {top - 1} {unit}" if top else f"{low} {unit} or more": sum(
                    n for at, n in counts.items() if low <= at < (top or at + 1)
                )
                for low, top in zip(edges, tops, strict=True)
            }

        held = sum(portrait.by_sight.values())
        subtitle = f"{held:,} positions of at most {rote.MOST_POSITIONS:,}"
        subtitle += f"  ·  {portrait.forgotten:,} forgotten"
        panels = [
            Bars(
                "How far ahead its stored scores see",
                bands(dict(portrait.by_sight), (1, 4, 7, 10, 20), "moves"),
                ",.0f",
            ),
            Bars(
                "Pieces on the board",
                bands(dict(portrait.by_pieces), (2, 7, 13, 19, 23), "pieces"),
                ",.0f",
            ),
        ]
        footer = "A move here is one side's. A score sees further each time it is built on another."
        figure = Figure(f"{title}: its memory", subtitle, panels, footer)
        return [Exhibit("Memory", f"It remembers {words.count(held, 'position')}.", figure)]

    def how_it_learns(self) -> Text:
        return paragraphs(
            _SEARCH,
            inline(
                bold("Rote learning"),
                " stores each position played, with the score that its search gave. When a later "
                "search ends on a stored position it need not guess, so it sees twice as far.",
            ),
            "Positions that it never uses grow old, and are forgotten. It can't apply what it "
            "knows to a position that is even slightly different: there it guesses, from the "
            "pieces and four things whose worth we fixed.",
        )


def _table(number: int, group: Sequence[str], cells: Sequence[Sequence[float | None]]) -> Grid:
    """A grid without the columns that no move has fallen in."""
    levels = _LEVELS.get(group[0], _MORE_OR_LESS)
    met = [n for n in range(len(levels)) if any(row[n] is not None for row in cells)] or [2]
    return Grid(
        f"Table {number}. Down: {_change(group[1])}",
        [[row[n] for n in met] for row in cells],
        ["less", "same", "more"],
        [levels[n] for n in met],
        x_label=f"Across: {_change(group[0])}",
        reach=0.6,
    )


class SignatureView(SamuelView):
    in_brief = "It copies good players' moves, from books and from you."
    born_knowing = "only the book games that it came with"

    def summary(self, lesson: Adjustment) -> Part:
        if not (moves := lesson.counts["moves"]):
            return "Nothing: it copies only a winner's free choices, and this game had none."
        return (
            f"It counted {words.count(moves, 'move')} by the winner as good ones. Its tables "
            f"already ranked {lesson.counts['agreed']} of them first."
        )

    def in_a_sentence(self, match: Match, seat: Seat, lesson: Adjustment) -> str:
        if not lesson.counts["moves"]:
            return "It copies only a winner's choices, and this game had none."
        return "It is now more likely to move as the winner did."

    def exhibits(self, title: str, portrait: signature.Portrait) -> Sequence[Exhibit]:
        subtitle = f"Kinds of move, by what they change  ·  counted from {portrait.moves:,} moves"
        footer = (
            "A cell is (agree − disagree) / (agree + disagree + 10): above 0, good players chose "
            "such moves more often than chance. Starting counts: ACF games "
            "compiled by Eric C. Joyce."
        )
        exhibits = []
        for phase in (2, 5, 0):
            slices = zip(tables.GROUPS, portrait.slices[phase], strict=True)
            grids = [_table(number, *each) for number, each in enumerate(slices, start=1)]
            name = _PHASES[phase]
            caption = f"{name}: the kinds of move that good players choose. Above 0 is good."
            exhibits.append(
                Exhibit(name, caption, Figure(f"{title}: {name.lower()}", subtitle, grids, footer))
            )
        return exhibits

    def how_it_learns(self) -> Text:
        return paragraphs(
            _SEARCH,
            inline(
                bold("Signature tables"),
                " choose among the moves that are equally safe. What a move does to four terms "
                "picks a cell in a table, and the cell counts how often good players chose such a "
                "move. Six tables feed two more, which feed one.",
            ),
            "This is learning from labelled examples: each move in a book is a right answer. It "
            "also copies the winner of each game with you, and [/import] gives it a PDN file to "
            "study.",
        )
