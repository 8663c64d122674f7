"""What the terms of Samuel's learners measure, in plain words."""

from collections.abc import Mapping, Sequence

from bot.i18n import Words, lazy
from engine.learners.samuel import rote, signature, tables
from engine.learners.samuel.player import PIECES
from engine.learners.samuel.terms import NAMES

_MEANINGS = {
    # Translators: What a checkers machine may value. A man is a piece that is not a king, and a
    # trade is an exchange of pieces. Each is a short label, in the form of a subject.
    "ADV": lazy("men past halfway", context="term in checkers"),
    # Translators: The square in front of the two back-row men that form the "bridge".
    "APEX": lazy("a man on the apex square", context="term in checkers"),
    # Translators: Two men left on its own back row, which keep the opponent from crowning.
    "BACK": lazy("the back-row bridge", context="term in checkers"),
    "CENT": lazy("men in the centre", context="term in checkers"),
    "CNTR": lazy("control of the centre", context="term in checkers"),
    "CORN": lazy("a corner to hide in", context="term in checkers"),
    # Translators: Its men hem in the opponent's at the edge of the board.
    "CRAMP": lazy("a bind on the side", context="term in checkers"),
    "DENY": lazy("moves that lose a piece", context="term in checkers"),
    "DIA": lazy("pieces on the long diagonals", context="term in checkers"),
    "DIAV": lazy("pieces near the long diagonals", context="term in checkers"),
    # Translators: Three pieces in a diagonal line.
    "DYKE": lazy("walls of three", context="term in checkers"),
    "EXCH": lazy("trades on offer", context="term in checkers"),
    "EXPOS": lazy("exposed pieces", context="term in checkers"),
    # Translators: Chances to attack two pieces at once.
    "FORK": lazy("forks on offer", context="term in checkers"),
    "GAP": lazy("gaps between pieces", context="term in checkers"),
    "GUARD": lazy("a guarded back row", context="term in checkers"),
    # Translators: Empty squares that its own pieces surround.
    "HOLE": lazy("holes among its pieces", context="term in checkers"),
    "KCENT": lazy("kings in the centre", context="term in checkers"),
    "MOB": lazy("squares to move to", context="term in checkers"),
    "MOBIL": lazy("safe squares to move to", context="term in checkers"),
    # Translators: In an endgame, being the side that can force the other to give way.
    "MOVE": lazy("having the opposition", context="term in checkers"),
    # Translators: Pieces with empty squares all round them.
    "NODE": lazy("loose pieces", context="term in checkers"),
    "OREO": lazy("the back-row triangle", context="term in checkers"),
    "POLE": lazy("men all alone", context="term in checkers"),
    "RECAP": lazy("trades, counted again", context="term in checkers"),
    "THRET": lazy("threats it can make", context="term in checkers"),
    # Translators: This and the next seven compare it with its opponent, by how many moves each has,
    # and how many of them are safe, or unsafe because they lose a piece.
    "DEMO": lazy("more moves, more unsafe", context="term in checkers"),
    "DEMMO": lazy("more unsafe, no more moves", context="term in checkers"),
    "DDEMO": lazy("more moves, no more unsafe", context="term in checkers"),
    "DDMM": lazy("no more moves or unsafe", context="term in checkers"),
    "MODE1": lazy("more safe and unsafe moves", context="term in checkers"),
    "MODE2": lazy("more safe, no more unsafe", context="term in checkers"),
    "MODE3": lazy("more unsafe, no more safe", context="term in checkers"),
    "MODE4": lazy("no more safe or unsafe", context="term in checkers"),
    # Translators: In these four, it has control of the centre or not, and freedom to move or not.
    "MOC1": lazy("the centre, and freedom", context="term in checkers"),
    "MOC2": lazy("the centre, no freedom", context="term in checkers"),
    "MOC3": lazy("freedom, no centre", context="term in checkers"),
    "MOC4": lazy("neither centre nor freedom", context="term in checkers"),
}
# The first two terms of each signature table, which are the ones that are drawn.
MEASURES = {
    # Translators: What a table's rows or columns measure about a move. In the first four "it" is
    # the piece that moves, and in the rest the machine. A file is a column of the board.
    "row": lazy("the row that it leaves"),
    "inward": lazy("heading for the middle"),
    "attack": lazy("attacking a piece"),
    "file": lazy("the file that it lands on"),
    "NODE": lazy("its lead in loose pieces"),
    "CENT": lazy("its lead in men in the centre"),
    "KCENT": lazy("its lead in kings in the centre"),
    "adv": lazy("its men past halfway"),
    "diav": lazy("its pieces near the long diagonals"),
    "node": lazy("its loose pieces"),
    "gap": lazy("its gaps between pieces"),
    "cntr": lazy("the opponent’s control of the centre"),
}
LEVELS: Mapping[str, Sequence[Words]] = {
    "row": (
        # Translators: The row that a piece leaves, counted from its own side. In all these
        # headings, keep each word to about 8 letters.
        lazy("back row", context="heading in a narrow table"),
        lazy("second", context="heading in a narrow table"),
        lazy("third", context="heading in a narrow table"),
        lazy("fourth", context="heading in a narrow table"),
        lazy("further", context="heading in a narrow table"),
    ),
    "file": (
        # Translators: The column of the board that a piece lands on.
        lazy("right edge", context="heading in a narrow table"),
        lazy("near right", context="heading in a narrow table"),
        lazy("middle", context="heading in a narrow table"),
        lazy("near left", context="heading in a narrow table"),
        lazy("left edge", context="heading in a narrow table"),
    ),
    "attack": (
        "",
        "",
        lazy("no", context="heading in a narrow table"),
        lazy("yes", context="heading in a narrow table"),
        "",
    ),
}
MORE_OR_LESS = (
    # Translators: How much of something there is after a move. Keep each word to about 8 letters.
    lazy("much less", context="heading in a narrow table"),
    lazy("less", context="heading in a narrow table"),
    lazy("same", context="heading in a narrow table"),
    lazy("more", context="heading in a narrow table"),
    lazy("much more", context="heading in a narrow table"),
)
_TABLES = dict(enumerate(tables.GROUPS, start=1))

TERMS: Mapping[str, Words] = {
    PIECES: lazy("more pieces", context="term in checkers"),
    signature.TOP: lazy("how good players tend to move"),
    rote.MEMORY: lazy("what it remembers of that position"),
    **_MEANINGS,
    **{
        # Translators: {measure} is such as "attacking a piece".
        f"T{table}": lazy("{measure}, among other things", measure=MEASURES[group[0]])
        for table, group in _TABLES.items()
    },
}
CODES: Mapping[str, Words] = {
    # Translators: The table of numbers that sums up the other tables.
    signature.TOP: lazy("the top table"),
    **{name: name for name in NAMES},
    **{
        f"T{table}": lazy("table {table}", context="signature table", table=table)
        for table in _TABLES
    },
}
