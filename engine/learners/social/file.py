"""The keys that `social` adds to the learner file, and what an imported one must hold."""

import re
from itertools import combinations_with_replacement
from typing import Annotated

from pydantic import BaseModel, Field

from engine.evidence import Effect
from engine.fields import Count, FileError, Small, Strict, at, shown
from engine.file_causes import FileCause
from engine.game import Game, Position
from engine.games.social.boards import GridGame
from engine.learners.social.mind import MOST_MEMORIES
from engine.learners.social.senses import Place, Types, among, types_of
from engine.learners.teachable.settings import NOTCHES, Settings
from engine.social.company import PlayerType

# The teachable bot's sliders that mean something to a social bot.
SLIDERS = ("offense", "tactical", "step")
_USUAL = Settings()


class _Settings(Strict):
    offense: Annotated[float, Field(ge=0, le=1)] = _USUAL.offense
    tactical: Annotated[float, Field(ge=0, le=1)] = _USUAL.tactical
    step: Annotated[float, Field(ge=NOTCHES["step"][0], le=NOTCHES["step"][-1])] = _USUAL.step


class File(BaseModel):
    settings: _Settings = _Settings()
    studied: Count = 0
    # Each row has a name, and then a figure for a win, a loss and a draw.
    habits: list[tuple[str, Small, Small, Small]]
    memory: Annotated[list[tuple[str, Count, Count, Count]], Field(max_length=MOST_MEMORIES)]


def every_table(game: Game[Position]) -> list[Types]:
    """Each way that it can see the others, beginning with not at all."""
    sizes = range(len(game.seats))
    return [types_of(each) for n in sizes for each in combinations_with_replacement(PlayerType, n)]


def check_names(game: Game[Position], file: File) -> None:
    """Refuse with FileError a row that the game could never use, or that is there twice."""
    if isinstance(game, GridGame):
        flags, board = {*map(str, Effect), *map(str, Place)}, game.geometry.size
        known = re.compile(f"[{game.marks}.]{{{board}}}")
        keys = {
            key
            for key, *_ in file.memory
            if known.fullmatch(key) and key == min(game.geometry.twins(key))
        }
    else:
        moves = game.moves(game.start())
        sights = [among(types, move) for types in every_table(game) for move in moves]
        flags = {flag for each in sights for flag in each.flags}
        keys = {each.key for each in sights}
    for place, rows, allowed in (("habits", file.habits, flags), ("memory", file.memory, keys)):
        met = set()
        with at(place):
            for name, *_ in rows:
                if name not in allowed:
                    raise FileError(FileCause.NO_SUCH_SITUATION, name=shown(name))
                if name in met:
                    raise FileError(FileCause.KEY_APPEARS_TWICE, key=shown(name))
                met.add(name)
