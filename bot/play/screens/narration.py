"""A match's turns, told in words."""

from bot.chat.text import Part, Text, join, lines
from bot.play.screens.seated import Board
from bot.views.machines import explainer
from bot.views.participants import Participant
from engine.game import Move, Seat
from engine.match import RESIGN


def turns(board: Board, start: int, stop: int) -> Text:
    match, told = board.match, list[Part]()
    for ply, (before, turn) in list(enumerate(match.history(board.seat)))[start:stop]:
        if turn.seat == Seat.CHANCE:
            told.append(board.view.rolled(turn.move))
            continue
        who, why = board.mover(ply), turn.why
        if why and (thought := explainer(why).thinking(who.name, match.game, before, why)):
            told.append(thought)
            who = who.it
        if turn.move != RESIGN:
            told.append(_told(board, ply, turn.move, who))
    return lines(*told)


def _told(board: Board, ply: int, move: Move, who: Participant) -> Text:
    after = board.match.seen_by(board.match.turns[ply].seat, ply + 1)
    return board.view.told(move, after, who)


def in_brief(board: Board, start: int) -> Text:
    """A finished game's last moves on one line, without the thinking behind them."""
    match, told = board.match, list[Part]()
    # In the shortest results, which have no heading, the verdict and the board say enough.
    if board.options.heading is None and not board.view.pictured:
        return Text()
    for ply, (_before, turn) in list(enumerate(match.history(board.seat)))[start:]:
        if turn.seat == Seat.CHANCE:
            told.append(board.view.rolled(turn.move))
        elif turn.move != RESIGN:
            is_it = board.other_seats == (turn.seat,) and not board.opponent.person_id
            is_it = is_it and board.options.called[board.seat].is_reader
            who = board.mover(ply)
            told.append(_told(board, ply, turn.move, who.it if is_it else who))
    return join(" ", told)
