"""PDN, as it is really written. The reader takes its text a piece at a time, and keeps one game."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from engine.game import BadPosition, Result, Seat
from engine.games.checkers.bitboard import START, Board
from engine.games.checkers.notation import fitting, read_fen
from engine.match import RESIGN, Match

# For Black, who moves first: that is what real files mean by 1-0.
RESULTS: Mapping[str, Result | None] = {
    **dict.fromkeys(("1-0", "2-0"), Result.WIN),
    **dict.fromkeys(("0-1", "0-2"), Result.LOSS),
    **dict.fromkeys(("1/2-1/2", "½-½", "1-1"), Result.DRAW),
    **dict.fromkeys(("0-0", "*"), None),
}
MOST_PLIES = 1000
# No tag or move is longer, so a token that starts this far from the end of the text is whole.
_LONGEST_TOKEN = 1000
_DASH = "[-‐‑‒–—−]"
# Results come before moves, since 1/2-1/2 holds 2-1. A star stuck to a move is praise for it.
_TOKEN = re.compile(
    rf"""(?P<tag>\[\s*(?P<name>\w{{1,40}})\s*"(?P<value>(?:[^"\\\n]|\\.|"(?!\s*\])){{0,400}})"\s*\])
    | (?P<skip>[{{%;])
    | (?P<bracket>[()])
    | (?<![0-9])(?P<result>
        (?:1/2{_DASH}1/2 | ½{_DASH}½ | [012]{_DASH}0 | 0{_DASH}[12] | 1{_DASH}1)(?![0-9])
        | (?<!\S)\*)
    | (?<![0-9$])(?P<move>[0-9]{{1,3}}(?:[ \t]?(?:{_DASH}|[xX×:])\s?[0-9]{{1,3}}){{1,12}})
    | (?<![0-9$])(?P<first>1\.)(?![.])""",
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Replayed:
    number: int
    # From the start, as far as the moves leave no doubt.
    boards: Sequence[Board]
    first_to_move: Seat
    # For Black. None if it is not known.
    result: Result | None


@dataclass(frozen=True, slots=True)
class Skipped:
    number: int
    # As the file has it, with its move number. None if no move is at fault.
    move: str | None
    reason: str


@dataclass
class _Draft:
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)


@dataclass
class Reader:
    games: int = 0
    _pending: str = ""
    _draft: _Draft = field(default_factory=_Draft)
    # What ends the comment that it is in, and how many variations deep it is.
    _closer: str = ""
    _depth: int = 0

    def feed(self, text: str, last: bool = False) -> Iterator[Replayed | Skipped]:
        text, at = self._pending + text, 0
        stop = len(text) if last else len(text) - _LONGEST_TOKEN
        while at < stop:
            if self._closer:
                # A tag that begins a line ends a comment that nobody closed.
                ending = re.compile(rf'[{self._closer}]|(?=\n\[\w+ ")').search(text, at)
                at, self._closer = (ending.end(), "") if ending else (stop, self._closer)
            elif (token := _TOKEN.search(text, at)) and token.start() < stop:
                at = token.end()
                yield from self._take(token)
            else:
                at = max(at, len(text[:stop].rstrip("0123456789$")), stop - 10)
                break
        self._pending = text[at:]
        if last:
            yield from self._finish()

    def _take(self, token: re.Match[str]) -> Iterator[Replayed | Skipped]:
        if token["tag"]:
            name = token["name"].casefold()
            if self._draft.moves or name in self._draft.tags:
                yield from self._finish()
            self._depth = 0
            if len(self._draft.tags) < 100:
                self._draft.tags[name] = token["value"].strip()
        elif token["skip"]:
            self._closer = "}" if token[0] == "{" else "\n\r"
        elif token["bracket"]:
            self._depth = max(self._depth + (1 if token[0] == "(" else -1), 0)
        elif self._depth:
            return
        elif token["result"]:
            yield from self._finish(re.sub(_DASH, "-", token[0]))
        elif token["first"] and len(self._draft.moves) > 1:
            yield from self._finish()
        elif token["move"] and len(self._draft.moves) <= MOST_PLIES:
            self._draft.moves.append(token[0])

    def _finish(self, ending: str = "") -> Iterator[Replayed | Skipped]:
        draft, self._draft = self._draft, _Draft()
        if draft.tags or draft.moves:
            self.games += 1
            tagged = RESULTS.get(draft.tags.get("result", ""))
            result = tagged if RESULTS.get(ending) is None else RESULTS[ending]
            yield _replay(self.games, draft, result)


def _replay(number: int, draft: _Draft, result: Result | None) -> Replayed | Skipped:
    if draft.tags.get("gametype", "21").partition(",")[0].strip() not in ("21", ""):
        return Skipped(number, None, "It is not English draughts (GameType 21).")
    if len(draft.moves) > MOST_PLIES:
        return Skipped(number, None, f"It is longer than {MOST_PLIES // 2} moves.")
    try:
        board, first = read_fen(fen) if (fen := draft.tags.get("fen")) else (START, Seat.FIRST)
    except BadPosition as error:
        return Skipped(number, None, f"Its FEN is wrong. {error}")
    # A jump given by its ends can fit two paths, until a later move shows which it was.
    readings: dict[Board, tuple[Board, ...]] = {board: (board,)}
    for ply, move in enumerate(draft.moves, start=first):
        given, turn = [int(n) for n in re.findall("[0-9]+", move)], Seat(ply % 2)
        readings = {
            option.after: (*boards, option.after)
            for now, boards in readings.items()
            for option in fitting(now, turn, given).values()
        }
        if not readings:
            named = f"{ply // 2 + 1}{'...' if turn else '.'} {''.join(move.split())}"
            return Skipped(number, named, "That move is not legal.")
    one, *others = readings.values()
    certain = min((n for o in others for n, b in enumerate(o) if b != one[n]), default=len(one))
    return Replayed(number, one[:certain], first, result)


def write_game(match: Match, tags: Mapping[str, str]) -> str:
    """`tags` hold no quotation marks."""
    game, first = match.game, match.game.turn(match.start)
    result = "*" if not match.outcome else ("1/2-1/2", "1-0", "0-1")[match.result_for(Seat.FIRST)]
    every = {**tags, "Result": result, "GameType": "21"}
    if match.start != game.start():
        every["FEN"] = game.write_position(match.start)
    words = ["1..."] if first and match.ply else []
    for ply, move in enumerate((m for m in match.moves if m != RESIGN), start=first):
        # The no-break space keeps a number on the same line as its move.
        words.append(move if ply % 2 else f"{ply // 2 + 1}.\N{NO-BREAK SPACE}{move}")
    moves = textwrap.fill(" ".join([*words, result]), 80, break_on_hyphens=False)
    heading = "".join(f'[{name} "{value}"]\n' for name, value in every.items())
    return heading + moves.replace("\N{NO-BREAK SPACE}", " ") + "\n"
