"""What can be put into a Nim program, and what the rules say should come out."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from engine.game import IllegalMove, Result, Seat, UnreadableMove
from engine.games.nim import Nim, Pile
from engine.solver import solve

NIM = Nim()
PILES = range(1, NIM.sizes[-1] + 1)
LETTER, BLANK = "x", ""
# Who takes the last piece.
PROGRAM, PLAYER = "program", "player"


class Area(StrEnum):
    """A part of a program that can be tried by itself."""

    MOVE = "move"
    TYPING = "typing"
    START = "start"
    END = "end"


class Response(StrEnum):
    ANY_LEGAL_MOVE = "any"
    ACCEPTS = "accepts"
    ASKS_AGAIN = "again"
    QUITS = "quits"
    PLAYER_WINS = "player"
    PROGRAM_WINS = "program"
    DRAW = "draw"


# A number is how many pieces the program leaves.
Output: TypeAlias = int | Response


@dataclass(frozen=True, slots=True)
class Input:
    area: Area
    # The pile that it moves from, what is typed, the starting pile, or who takes the last piece.
    value: str


def inputs(area: Area, pile: int) -> list[Input]:
    """The inputs that a student may try. Here and below, `pile` is where they type a move."""
    half, low, high = Pile(pile).most, NIM.sizes[0], NIM.sizes[-1]
    values = {
        Area.MOVE: [*PILES],
        Area.TYPING: [0, 1, half - 1, half, half + 1, pile, LETTER, BLANK],
        Area.START: [low - 1, low, low + 1, (low + high) // 2, high - 1, high, high + 1],
        Area.END: [PLAYER, PROGRAM],
    }
    return [Input(area, str(value)) for value in values[area]]


def choices(given: Input) -> list[Output]:
    """What a student may expect. Exactly one of them is right."""
    if given.area == Area.END:
        return [Response.PLAYER_WINS, Response.PROGRAM_WINS, Response.DRAW]
    if given.area != Area.MOVE:
        return [Response.ACCEPTS, Response.ASKS_AGAIN, Response.QUITS]
    pile = Pile(int(given.value))
    # From one take too many, up to taking nothing.
    leaves = range(max(pile.pieces - pile.most - 1, 0), pile.pieces + 1)
    return [*leaves, Response.ANY_LEGAL_MOVE] if pile.most > 1 else [*leaves]


def should(given: Input, pile: int) -> Output:
    match given.area:
        case Area.MOVE:
            best = best_leaves(int(given.value))
            return best[0] if len(best) == 1 else Response.ANY_LEGAL_MOVE
        case Area.TYPING:
            try:
                NIM.play(Pile(pile), NIM.read_move(given.value))
            except (IllegalMove, UnreadableMove):
                return Response.ASKS_AGAIN
            return Response.ACCEPTS
        case Area.START:
            return Response.ACCEPTS if int(given.value) in NIM.sizes else Response.ASKS_AGAIN
        case Area.END:
            taker = Seat.FIRST if given.value == PLAYER else Seat.SECOND
            outcome = NIM.outcome(NIM.play(Pile(1, taker), "1"))
            assert outcome
            return Response.PLAYER_WINS if outcome.winner == Seat.FIRST else Response.PROGRAM_WINS


def is_correct(given: Input, pile: int, actual: Output) -> bool:
    if given.area == Area.MOVE:
        return actual in best_leaves(int(given.value))
    return actual == should(given, pile)


def best_leaves(pieces: int, game: Nim = NIM) -> list[int]:
    """What a perfect player may leave, largest first. From a lost pile, any legal move will do."""
    return sorted(
        (pieces - int(take) for take in solve(game).best_moves(Pile(pieces))), reverse=True
    )


def is_lost(pieces: int) -> bool:
    return solve(NIM).value(Pile(pieces)) == Result.LOSS
