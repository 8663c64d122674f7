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


def closed(board: Board) -> Screen | None:
    """None if a move may be made."""
    if board.stored.status == Status.OPEN:
        return say(board.occasion.barred) if board.occasion.barred else None
    fate = "was left unfinished" if board.stored.status == Status.ABANDONED else "is over"
    command = "/challenge" if board.stored.origin.entry_id else f"/play {board.match.game.name}"
    return say(f"That {board.view.title} game {fate}. {command} gets you a board.")


def not_your_turn() -> Screen:
    return say("It is the other player's turn.")


def stale() -> Screen:
    return say(
        "That button was from an earlier move, so nothing changed. The board is up to date now."
    )


def bad_move(board: Board, error: GameError) -> Screen:
    moves = board.match.game.moves(board.match.seen_by(board.seat))
    return say(f"{error} {board.view.allowed(moves)}")
