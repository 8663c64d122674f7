"""The end of a game: who won, and what the machine made of it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.chat.text import Mood, Part, Text, bold, fill, inline, lines, paragraphs, tile
from bot.play.screens import meter
from bot.views import words
from bot.views.games.base import GameView
from bot.views.machines import BY_RULE
from bot.views.participants import Participant, naming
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
    """Who won, the one thing that was learned, and the strength. The rest is for Why?."""
    match, taught = board.match, list[Part]()
    for seat in match.game.seats:
        if not (report := board.stored.seats[seat].report):
            continue
        view, lesson = BY_RULE[report.rule], report.lesson
        if lesson is None:
            taught.append(view.untaught)
            continue
        in_brief = view.in_a_sentence(match, seat, lesson)
        taught += (
            in_brief or view.lesson(match, seat, report.rule, lesson),
            meter.show(report.meter),
        )
    closing = lines(*taught, board.options.footer)
    return paragraphs(_verdict(board, outcome), board.options.owed, closing)


def _verdict(board: "Board", outcome: Outcome) -> Text:
    if outcome.results or len(board.stored.seats) > 2:
        return _for_each_seat(board, outcome)
    if outcome.winner is None:
        reason = board.view.ending(outcome.reason, "", "")
        return fill("{headline} {reason}.", headline=bold("A draw:"), reason=reason)
    called, seats = board.options.called, board.stored.seats
    won, lost = outcome.winner, outcome.winner.other

    def why(winner: str, loser: str) -> str:
        if outcome.reason == Ending.RESIGNED:
            return f"{loser} resigned"
        if all(each.person_id for each in seats) and not called[won].is_reader:
            winner = "they"  # the headline has just named them
        return board.view.ending(
            outcome.reason,
            winner if seats[won].person_id else "it",
            "it" if called[won].is_reader and not seats[lost].person_id else loser,
        )

    sides = called[won], called[lost]
    if called[won].is_reader:
        headline, because = bold("You win!"), naming(sides, lambda *who: words.sentence(why(*who)))
    else:
        headline = naming([called[won]], lambda who: f"{words.sentence(who)} wins:", bold)
        because = naming(sides, why)
    return fill("{headline} {reason}.", headline=headline, reason=because)


def _for_each_seat(board: "Board", outcome: Outcome) -> Text:
    match, view, called = board.match, board.view, board.options.called
    if outcome.reason == Ending.RESIGNED:
        reason = naming(
            [called[match.turns[-1].seat]], lambda who: f"{words.sentence(who)} resigned."
        )
    else:
        reason = naming(called, lambda *names: view.summing_up(match, names))
    headline = bold(_HEADLINES[outcome.result_for(board.seat)])
    lead = inline(headline, " ", reason) if called[board.seat].is_reader else reason
    return lines(lead, how_it_went(match, view, called))


def how_it_went(match: Match, view: GameView, called: Sequence[Participant]) -> Text:
    """A line for each seat of a finished match."""
    resigned = match.outcome and match.outcome.reason == Ending.RESIGNED

    def went(seat: Seat) -> Text:
        did = None if resigned else view.showing_of(match, seat)
        own = match.result_for(seat)

        def line(name: str) -> str:
            who = words.sentence(name)
            return _WENT[own].format(deed=f"{who} {did} and" if did else who)

        return tile(naming([called[seat]], line), _MOODS[own])

    return lines(*map(went, match.game.seats))
