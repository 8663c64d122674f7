"""What `matchbox perft` and `matchbox solve` say."""

from engine.games import GAMES
from engine.games.social.base import is_head_to_head

ONLY_FOR_NIM = "--last-piece-wins is for Nim."


def too_big(game: str) -> str:
    if not is_head_to_head(GAMES[game]):
        return f"{game} has no solution: it is not one side against another."
    return f"{game} is too big to solve backward."
