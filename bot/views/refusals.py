"""Why a move or a start was refused, and what would work."""

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import inline
from bot.views.board import Board
from bot.views.games import VIEWS
from bot.views.voice import say
from engine.game import GameError
from storage.matches import Status


def no_game(game: str | None = None) -> Screen:
    kind, line = (f"{VIEWS[game].title} game", f"/play {game}") if game else ("game", "/play")
    text = inline(f"You have no {kind} open. {line} starts one, and /help explains.")
    return Screen(text, [[Button("Play", Run(line), Tone.PRIMARY)]])


def closed(board: Board) -> Screen:
    fate = "was left unfinished" if board.stored.status == Status.ABANDONED else "is over"
    game = board.match.game.name
    return say(f"That {board.view.title} game {fate}. /play {game} gets you a board.")


def stale() -> Screen:
    return say(
        "That button was from an earlier move, so nothing changed. The board is up to date now."
    )


def bad_move(board: Board, error: GameError) -> Screen:
    moves = board.match.game.moves(board.match.seen_by(board.seat))
    return say(f"{error} {board.view.allowed(moves)}")


def bad_start(error: GameError) -> Screen:
    return say(str(error))
