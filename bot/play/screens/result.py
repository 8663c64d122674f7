"""The end of a game: who won, and what the machine made of it."""

from collections.abc import Sequence

from bot.chat.text import Mood, Part, Style, Text, bold, fill, inline, lines, paragraphs, tile
from bot.i18n import _, lazy
from bot.play.screens import meter
from bot.play.screens.seated import Board
from bot.views.games import endings
from bot.views.games.base import WENT, GameView
from bot.views.machines import BY_RULE
from bot.views.participants import IT, UNNAMED, Kind, Participant
from engine.game import Ending, Outcome, Result, Seat
from engine.match import RESIGN, Match

_HEADLINES = {
    Result.WIN: lazy("You win!"),
    # Translators: The game is a draw for the reader.
    Result.DRAW: lazy("You draw."),
    Result.LOSS: lazy("You lose."),
}
_MOODS = {Result.WIN: Mood.GOOD, Result.DRAW: Mood.NEUTRAL, Result.LOSS: Mood.BAD}
_SIGNS = {Result.WIN: "🏆", Result.DRAW: "🤝", Result.LOSS: "💥"}


def result(board: Board, outcome: Outcome) -> Text:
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


def _verdict(board: Board, outcome: Outcome) -> Text:
    if outcome.results or len(board.stored.seats) > 2:
        return _for_each_seat(board, outcome)
    reason = board.view.reason_for(outcome.reason)
    if outcome.winner is None:
        # Translators: The reason follows. It is given a capital unless this ends in a colon.
        return _because(bold(_("A draw:")), endings.worded(reason, IT, IT))
    winner, loser = (board.options.called[at] for at in (outcome.winner, outcome.winner.other))
    person_won, person_lost = (
        bool(board.stored.seats[at].person_id) for at in (outcome.winner, outcome.winner.other)
    )
    if winner.is_reader:
        in_full = person_lost or outcome.reason == Ending.RESIGNED
        it = UNNAMED if loser.kind is Kind.MACHINE else loser.it
        why = endings.worded(reason, winner, loser if in_full else it)
        return _because(bold(_HEADLINES[Result.WIN]), why)
    # Translators: The reason follows. It is given a capital unless this ends in a colon.
    headline = _in_bold(fill("{who} wins:", who=winner.subject))
    why = endings.worded(
        reason, winner if person_won else winner.it, loser, person_won and person_lost
    )
    return _because(headline, why)


def _because(headline: Text, reason: Text) -> Text:
    runs_on = headline.spans[-1].content.endswith(":")
    return inline(headline, " ", reason if runs_on else endings.capitalised(reason))


def _in_bold(text: Text) -> Text:
    """Our own words in bold. A person's name stays quoted."""
    return Text(
        tuple(
            span._replace(style=Style.BOLD) if span.style is Style.PLAIN else span
            for span in text.spans
        )
    )


def _for_each_seat(board: Board, outcome: Outcome) -> Text:
    match, view, called = board.match, board.view, board.options.called
    if outcome.reason == Ending.RESIGNED:
        reason = view.told(RESIGN, match.seen_by(board.seat), called[match.turns[-1].seat])
    else:
        reason = inline(view.summing_up(match, called))
    headline = bold(_HEADLINES[outcome.result_for(board.seat)])
    lead = inline(headline, " ", reason) if called[board.seat].is_reader else reason
    return lines(lead, how_it_went(match, view, called))


def how_it_went(match: Match, view: GameView, called: Sequence[Participant]) -> Text:
    """A line for each seat of a finished match."""
    resigned = match.outcome and match.outcome.reason == Ending.RESIGNED

    def went(seat: Seat) -> Text:
        own, who = match.result_for(seat), called[seat]
        line = WENT[own].about(who) if resigned else view.went(match, seat, who)
        return tile(inline(f"{_SIGNS[own]} ", line), _MOODS[own])

    return lines(*map(went, match.game.seats))
