"""Nim with the goal turned round: whoever takes the last piece wins."""

from dataclasses import dataclass

from engine.games.nim import Nim


@dataclass(frozen=True)
class LastWins(Nim):
    name = "lastwins"
    last_piece_wins: bool = True
