"""Hexapawn and the `prune` rule, written from the docs. It imports nothing of the program's.

A board is nine characters, from a3 to c1. People are white and move first.
"""

from functools import cache

START = "bbb...www"
SQUARES = [file + rank for rank in "321" for file in "abc"]


@cache
def moves(board, side):
    """The board that each legal move leaves. A side with no move has lost."""
    if "w" in board[:3] or "b" in board[6:]:
        return {}
    found, step = {}, -1 if side == "w" else 1
    for source in (at for at in range(9) if board[at] == side):
        for target in (at for at in range(9) if at // 3 == source // 3 + step):
            sideways, cells = abs(target % 3 - source % 3), list(board)
            if (sideways, board[target]) in ((0, "."), (1, "b" if side == "w" else "w")):
                cells[source], cells[target] = ".", side
                found[SQUARES[source] + "-x"[sideways] + SQUARES[target]] = "".join(cells)
    return found


@cache
def white_can_force_a_win(board):
    """With white to move."""
    replies = (moves(after, "b").values() for after in moves(board, "w").values())
    return any(all(map(white_can_force_a_win, each)) for each in replies)


def folded(board):
    """The same for a board and its mirror image."""
    return min(board, "".join(board[at : at + 3][::-1] for at in (0, 3, 6)))


def bead(board, after):
    """Its box and its colour."""
    return folded(board), folded(after)


def boards_of(game):
    boards = [START]
    for ply, move in enumerate(game):
        boards.append(moves(boards[-1], "wb"[ply % 2])[move])
    return boards


class Pruner:
    """Black. It starts with one bead of every colour, so it need only know those thrown out."""

    def __init__(self):
        self.thrown_out = set()

    def replies(self, board):
        """The boards that its beads can leave."""
        every = moves(board, "b").values()
        return [after for after in every if bead(board, after) not in self.thrown_out]

    def learn(self, game):
        """From a finished game's moves. Returns whether the people won it."""
        gave_up = game[-1] == "resign"
        boards = boards_of(game[:-1] if gave_up else game)
        drawn = list(zip(boards[1::2], boards[2::2], strict=False))
        assert all(after in self.replies(board) for board, after in drawn), "no such bead"
        (board, after), has_lost = drawn[-1], len(boards) % 2 == 0
        assert not (self.replies(boards[-1]) if has_lost else moves(boards[-1], "w")), "not over"
        if has_lost:
            self.thrown_out.add(bead(board, after))
        else:
            self.thrown_out |= {bead(board, each) for each in self.replies(board)}
            self.thrown_out.remove(bead(board, after))
        return has_lost

    def weak_beads(self, board=START):
        """Those that white can bring it to draw, and that then leave white a forced win."""
        found = set()
        for faced in moves(board, "w").values():
            for after in self.replies(faced):
                found |= self.weak_beads(after)
                found |= {bead(faced, after)} if white_can_force_a_win(after) else set()
        return found

    def chances(self, board):
        """White's chance of beating it after each move."""

        def chance(faced):
            best = [max(self.chances(each).values(), default=0) for each in self.replies(faced)]
            return sum(best) / len(best) if best else 1

        return {move: chance(faced) for move, faced in moves(board, "w").items()}


def thrown_out_of(cups):
    """The beads that a learner file's `cups` lack."""
    lacking = set()
    for key, held in cups.items():
        board = key.split()[0].replace("/", "")
        assert set(held.values()) <= {1}
        kept = {bead(board, moves(board, "b")[move]) for move in held}
        lacking |= {bead(board, after) for after in moves(board, "b").values()} - kept
    return lacking
