"""The end of a game: who won, and what the learner made of it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.chat.text import Mood, Text, bold, fill, inline, lines, paragraphs, tile
from bot.play.screens import meter
from bot.views import words
from bot.views.games.base import GameView
from bot.views.machines import BY_RULE
from bot.views.participants import Participant
from engine.game import Ending, Outcome, Result, Seat
from engine.match import Match

if TYPE_CHECKING:
    from bot.play.screens.board import Board

_HEADLINES = {Result.WIN: "You win!", Result.DRAW: "You draw.", Result.LOSS: "You lose."}
_MOODS = {Result.WIN: Mood.GOOD, Result.DRAW: Mood.NEUTRAL, Result.LOSS: Mood.BAD}
_WENT = {
    Result.WIN: "🏆 {deed} won.",
    Result.DRAW: "🤝 {deed} drew.",
    Result.LOSS: "💥 {deed} lost.",
}


def result(board: "Board", outcome: Outcome) -> Text:
    taught = None
    for seat in board.match.game.seats:
        if report := board.stored.seats[seat].report:
            view, lesson = BY_RULE[report.rule], report.lesson
            taught = (
                paragraphs(
                    lines(
                        view.in_a_sentence(board.match, seat, lesson),
                        meter.show(report.meter),
                    ),
                    view.lesson(board.match, seat, report.rule, lesson),
                )
                if lesson
                else lines(view.untaught)
            )
    return paragraphs(_verdict(board, outcome), board.options.owed, taught, board.options.footer)


def _verdict(board: "Board", outcome: Outcome) -> Text:
    if outcome.results or len(board.stored.seats) > 2:
        return _for_each_seat(board, outcome)
    if outcome.winner is None:
        reason = board.view.ending(outcome.reason, "", "")
        return fill("{headline} {reason}.", headline=bold("A draw:"), reason=reason)
    winner, loser = board.called(outcome.winner), board.called(outcome.winner.other)
    is_reader = board.options.called[outcome.winner].is_reader
    headline = bold("You win:" if is_reader else f"{words.sentence(winner)} wins:")
    if outcome.reason == Ending.RESIGNED:
        return fill("{headline} {loser} resigned.", headline=headline, loser=loser)
    pronoun = winner if board.stored.seats[outcome.winner].person_id else "it"
    reason = board.view.ending(outcome.reason, pronoun, loser)
    return fill("{headline} {reason}.", headline=headline, reason=reason)


def _for_each_seat(board: "Board", outcome: Outcome) -> Text:
    match, view, called = board.match, board.view, board.options.called
    if outcome.reason == Ending.RESIGNED:
        reason = f"{words.sentence(called[match.turns[-1].seat].name)} resigned."
    else:
        reason = view.summing_up(match, [each.name for each in called])
    headline = bold(_HEADLINES[outcome.result_for(board.seat)])
    lead = inline(headline, " ", reason) if called[board.seat].is_reader else reason
    return lines(lead, how_it_went(match, view, called))


def how_it_went(match: Match, view: GameView, called: Sequence[Participant]) -> Text:
    """A line for each seat of a finished match."""
    resigned = match.outcome and match.outcome.reason == Ending.RESIGNED

    def went(seat: Seat) -> Text:
        who = words.sentence(called[seat].name)
        did = None if resigned else view.showing_of(match, seat)
        own = match.result_for(seat)
        return tile(_WENT[own].format(deed=f"{who} {did} and" if did else who), _MOODS[own])

    return lines(*map(went, match.game.seats))
