"""A fixed checkers opponent that shares no search and no judgement with the learners.

It looks four plies ahead, plays out the captures, and goes by a few rules of thumb.
"""

from random import Random

from engine.games.checkers import Draughts
from engine.games.checkers.bitboard import HOME_ROW, Board, jumpers, mask, passed, successors
from engine.games.checkers.notation import options
from engine.match import Choice, Player

PLIES, WON = 4, 10_000
CENTRE = mask(10, 11, 14, 15, 18, 19, 22, 23)
EDGE = mask(5, 12, 13, 20, 21, 28)
BRIDGE = mask(1, 3)


def assets(board: Board) -> int:
    """What the side to move has, where a man is 100."""
    pieces, _, kings = board
    men, crowned = pieces & ~kings, pieces & kings
    return (
        100 * men.bit_count()
        + 130 * crowned.bit_count()
        + 3 * (men & HOME_ROW).bit_count()
        + 6 * (men & BRIDGE == BRIDGE)
        + 2 * (men & CENTRE).bit_count()
        + 5 * (crowned & CENTRE).bit_count()
        - 2 * (pieces & EDGE).bit_count()
    )


def worth(board: Board, plies: int, alpha: float, beta: float) -> float:
    if plies <= 0 and board[0] and not jumpers(board):
        own, theirs = assets(board), assets(passed(board))
        # The second term makes the leader trade.
        return own - theirs + 250 * (own - theirs) / (own + theirs)
    best: float = -WON - plies
    for after in successors(board):
        best = max(best, -worth(after, plies - 1, -beta, -max(alpha, best)))
        if best >= beta:
            break
    return best


def club_player(slips: float = 0) -> Player:
    """`slips` is the share of its moves that are random."""

    def choose(position: Draughts, rng: Random) -> Choice:
        moves = list(options(position.board, position.turn).items())
        rng.shuffle(moves)
        choice, best = moves[0][0], -2.0 * WON
        if rng.random() >= slips:
            for move, option in moves:
                if (score := -worth(option.after, PLIES - 1, -2 * WON, -best)) > best:
                    choice, best = move, score
        return Choice(choice)

    return choose
