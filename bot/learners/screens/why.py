"""Why a machine moved as it did and, once the game is over, what it made of it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Part, Text, bold, details, inline, lines, paragraphs
from bot.i18n import _, lazy
from bot.play.screens import condition, hunt, meter
from bot.play.screens.rematch import Rematch
from bot.play.screens.seated import Board
from bot.views.actions import HelpPage, PickGroup
from bot.views.machines import BY_RULE, explainer
from bot.views.machines.base import Table
from bot.views.voice import say
from bot.views.words import its_record
from engine.game import Position, Seat
from engine.match import UNSEEN, Turn
from storage.matches import Kind

# The characters that fit beside a picture, and without one.
_CAPTION, _MESSAGE = 1024, 2000
_PLAYERS = {
    "blocker": lazy("The blocker makes a line if it can, else blocks one of yours, else guesses."),
    "cooperator": lazy(
        "The cooperator keeps to a plan that all three players can share, and turns on "
        "whoever last broke it. It never learns."
    ),
    # Translators: In these, call each player by its strategy's name, as on its button.
    "ranked": lazy(
        "The ranked player plays like the cooperator, but starts each game against one "
        "player, picked by rating. It never learns."
    ),
    "caste": lazy(
        "The caste player takes if anyone at its table is richer in favours, which usually "
        "means someone who has been losing. Otherwise it gives way."
    ),
    "turns": lazy(
        "The turns player takes if anyone at its table is poorer in favours than it is, or "
        "owes it more than one. Otherwise it gives way."
    ),
    "hunter": lazy("The hunter player bids 6, but 4 against the random player."),
    "giver": lazy("The giver player bids 3, but 4 against the random player."),
    "fair": lazy(
        "The fair player helps, unless the other owes it more than one favour or is the "
        "random player."
    ),
    # Translators: Keep "material" in English: it is the word that is typed to choose this player.
    "material": lazy("The material player looks three moves ahead, and only counts the pieces."),
    "random": lazy("The random player picks any legal move, each as likely as the next."),
    "perfect": lazy(
        "The perfect player has solved the game backward, and picks any move that keeps the "
        "best result. It has learned nothing: [/solve] shows its method."
    ),
    "teacher": lazy(
        "The teacher follows a list of rules: win if it can, else stop a win, else take the "
        "first of its favourite moves that applies. It never learns, and it can be beaten."
    ),
    "con": lazy(
        "The con artist follows a script: it offers you bait, and if you take it, it usually "
        "wins, but now and then it throws the game so that you come back. Off script, it plays as "
        "the teacher."
    ),
}


def why(board: Board) -> Screen:
    """The latest move of each machine at the table, and the whole lesson of a finished game."""
    match, game = board.match, board.match.game
    machines = [seat for seat in board.other_seats if not board.stored.seats[seat].person_id]
    moves, review = _latest_moves(board, machines), _review(board)
    if not (machines or review):
        return say(_("Your opponent is a person, so you will have to ask them."))
    if not (moves or review):
        who, title = board.called(machines[0]), board.view.title
        return say(_("{who} hasn't moved yet in this {game} game.", who=who, game=title))
    if any(turn.move == UNSEEN for _ply, _position, turn in moves):
        return say(_("That would give its move away. Ask again when the game is over."))
    reasons = (turn.why for _ply, _position, turn in moves if turn.why)
    picture = next((explainer(each).illustration(game, each) for each in reasons), None)
    heading = inline(bold(board.view.title), " · ", _("Why?") if review else _("Why that move?"))
    explained = paragraphs(
        # What it held then may be what it has just given up.
        bold(_("Earlier, during the game")) if review and moves else None,
        *(_explained(board, *each) for each in moves),
        details(board.view.spelled_out(match.seen_by(board.seat))),
    )
    text = paragraphs(heading, review, explained)
    if len(text) > _CAPTION and review:
        picture = None
    if len(text) > _MESSAGE:
        text = paragraphs(heading, review, details(explained))
    kinds = [kind for kind in match.backdrop.players if kind in BY_RULE]
    buttons = [
        *_way_on(board),
        Button(_("How it learns"), HelpPage(kinds[0] if kinds else "how", 1)),
    ]
    return replace(board.screen(text, [buttons, *rows_of(_cures(board), 2)]), sketch=picture)


def _latest_moves(board: Board, machines: Sequence[Seat]) -> list[tuple[int, Position, Turn]]:
    """Each machine's last move. Games often end on forced ones, so then, its last choice."""
    match, latest = board.match, dict[Seat, tuple[int, Position, Turn]]()
    # A turn of several moves, such as a slide and a removal, is decided at its first.
    for seat, run in groupby(enumerate(match.history(board.seat)), lambda each: each[1][1].seat):
        ply, (position, turn) = next(run)
        had_choice = match.outcome and seat in latest and latest[seat][2].why
        if seat in machines and (turn.why or not had_choice):
            latest[seat] = ply, position, turn
    return sorted(latest.values(), key=lambda each: each[0])


def _review(board: Board) -> Text:
    """All that a result leaves out about the machine that learned from it."""
    match, parts = board.match, list[Part]()
    for seat in match.game.seats:
        report = board.stored.seats[seat].report
        if report and not report.lesson:
            parts.append(BY_RULE[report.rule].untaught)
        elif report:
            parts += (
                BY_RULE[report.rule].lesson(match, seat, report.rule, report.lesson),
                meter.meaning(report.meter),
                lines(hunt.explained(report), hunt.sudden_drop(report)),
                lines(condition.explained(report, match, seat), meter.stall(report.meter)),
                its_record(report.record),
            )
    return paragraphs(*parts)


def _cures(board: Board) -> list[Button]:
    rematch, game, cures = Rematch(board.stored, board.seat, None), board.match.game, []
    for seat in board.other_seats:
        if report := board.stored.seats[seat].report:
            swap = rematch.same_start(seat)
            cures += meter.cures(report.meter, game.name, seat, swap, rematch.button)
    return cures


def _explained(board: Board, ply: int, position: Position, turn: Turn) -> Text:
    game, player = board.match.game, board.stored.seats[turn.seat].player
    if turn.why:
        view, seats = explainer(turn.why), board.stored.seats
        people = [seat for seat in game.seats if seats[seat].person_id]
        company = view.company(Table(board.match, board.options.called, people), turn)
        reason = paragraphs(company, view.reason(game, position, turn))
    elif turn.move in game.asides:
        reason = lines(_("It doesn't judge who is ahead, so it always plays on."))
    elif board.stored.origin.kind == Kind.CON:
        reason = lines(_("That move was chosen for it, as part of your con."))
    else:
        reason = lines(_PLAYERS.get(player or "") or _("That was the only legal move."))
    after, who = board.match.seen_by(turn.seat, ply + 1), board.options.called[turn.seat]
    return paragraphs(board.view.told(turn.move, after, who), reason)


def _way_on(board: Board) -> list[Button]:
    if not board.match.outcome:
        return [Button(_("Back to the game"), PickGroup(board.stored.id, ""), Tone.PRIMARY)]
    again = board.options.again
    return [replace(again, label=_("Next game"))] if again else []
