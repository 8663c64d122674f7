"""Why a move or a start was refused, and what would work."""

from collections.abc import Sequence

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import fill, inline, lines
from bot.play.screens.board import Board
from bot.play.screens.menu import SOCIAL_GAMES
from bot.views import words
from bot.views.errors import sentence
from bot.views.games import VIEWS
from bot.views.voice import say
from bot.views.words import either
from engine.game import GameError
from engine.match import Match
from storage.matches import Kind, Status


def no_game(game: str | None = None) -> Screen:
    kind, line = (f"{VIEWS[game].title} game", f"/play {game}") if game else ("game", "/play")
    mention = f"`/play` {game}" if game else "`/play`"
    text = inline(f"You have no {kind} open. {mention} starts one, and `/help` explains.")
    return Screen(text, [[Button("Play", Run(line), Tone.PRIMARY)]])


def closed(board: Board) -> Screen | None:
    """Why no move may be made, or None if one may."""
    if board.stored.status == Status.OPEN:
        return say(board.options.barred) if board.options.barred else None
    fate = "was left unfinished" if board.stored.status == Status.ABANDONED else "is over"
    game = board.match.game.name
    command = "[/challenge]" if board.stored.origin.entry_id else f"`/play` {game}"
    return say(f"That {board.view.title} game {fate}. {command} gets you a board.")


def not_your_turn(board: Board) -> Screen:
    if len(board.other_seats) > 1:
        return say(fill("It is {who}'s turn.", who=board.options.called[board.match.to_move].label))
    return say("It is the other player's turn.")


def spectator(kind: Kind) -> Screen:
    """For someone who taps a board in a shared chat, and has no seat at it."""
    if kind == Kind.FROZEN:
        way = "To try that machine yourself, tap Play it on its offer."
    else:
        way = (
            "To play too, send `/together` for the group's game, or `/duel` to challenge a friend."
        )
    return say(lines("This is someone else's game, and you're welcome to watch.", way))


def stale() -> Screen:
    return say(
        "That button was from an earlier move, so nothing changed. The board is up to date now."
    )


def bad_move(match: Match, error: GameError) -> Screen:
    moves = match.game.moves(match.seen_by(match.to_move))
    return say(f"{sentence(error)} {VIEWS[match.game.name].allowed(moves)}")


def no_such_opponent(game: str, name: str, allowed: Sequence[str]) -> Screen:
    why = " I can't solve it." if name == "perfect" else ""
    return say(f"{VIEWS[game].title} has no {name} opponent.{why} You can have {either(allowed)}.")


def only_two_seats(game: str) -> Screen:
    text = inline(f"{VIEWS[game].title} has only two seats: yours, and one other.")
    return Screen(text, [[SOCIAL_GAMES]])


def one_learner(game: str) -> Screen:
    return say(f"Your machine can take only one seat. `/play` {game} gives it one.")


def rule_without_machine(game: str, rule: str) -> Screen:
    return say(
        f"{words.rule(rule)} is a rule for your machine, which would not be in that game. "
        f"[/play {game} {rule}] plays it."
    )


def no_learner(game: str) -> Screen:
    line = f"/play {game} random"
    text = inline(f"No machine can learn to play {VIEWS[game].title}. {line} gets you a game.")
    return Screen(text, [[Button("Play", Run(line), Tone.PRIMARY)]])


def no_such_rule(game: str, rule: str, allowed: Sequence[str]) -> Screen:
    text = fill(
        "{game} has no {rule} rule. You can have {rules}.",
        game=VIEWS[game].title,
        rule=words.rule(rule),
        rules=either([words.rule(each) for each in allowed]),
    )
    return Screen(lines(text), [[Button("Choose a rule", Run(f"/rule {game}"), Tone.PRIMARY)]])


def position_of_what() -> Screen:
    return say("Name the game before the position: `/play` checkers or [/play churrpurr].")
