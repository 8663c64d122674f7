"""A match as one message: what just happened, the board, and what can be done next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.chat.actions import RunFor
from bot.chat.screen import Button, Rows, Screen, Tone
from bot.chat.text import Part, Text, bold, inline, lines, paragraphs, quoted
from bot.views import beads, condition, words
from bot.views.actions import MakeMove, OpenCups, StartOver
from bot.views.games import VIEWS
from bot.views.games.base import GameView
from engine.game import Ending, Outcome, Position, Seat, SmallGame
from engine.match import RESIGN, Match
from storage.matches import Occupant, Status, StoredMatch


@dataclass(frozen=True, slots=True)
class Board:
    """A match from the seat of the person looking at it."""

    stored: StoredMatch
    seat: Seat
    # Their name, where others are looking on.
    name: str | None = None

    @property
    def match(self) -> Match:
        return self.stored.match

    @property
    def view(self) -> GameView:
        return VIEWS[self.match.game.name]

    @property
    def opponent(self) -> Occupant:
        return self.stored.seats[self.seat.other]

    @property
    def person_id(self) -> int:
        return self.stored.seats[self.seat].person_id or 0

    def called(self, seat: Seat) -> str:
        if seat == self.seat:
            return "you"
        return f"the {self.opponent.player} player" if self.opponent.player else "your learner"

    def own_button(self, label: str, line: str, tone: Tone = Tone.NORMAL) -> Button:
        return Button(label, RunFor(self.person_id, line), tone)

    def rematch(self, seat: Seat) -> str:
        """The command that opens this game again, with the person in `seat`."""
        size = self.view.size_of(self.match.start) or ""
        opponent = self.opponent.player or "learner"
        return f"/play {self.match.game.name} {size} {seat.name.lower()} {opponent}"


def show(board: Board) -> Screen:
    match = board.match
    last_move = next((turn.move for turn in reversed(match.turns) if turn.move != RESIGN), None)
    position = board.view.board(match.seen_by(board.seat), last_move)
    if match.outcome:
        closing, buttons = _result(board, match.outcome), _afterwards(board)
    elif board.stored.status == Status.ABANDONED:
        closing, buttons = lines("This game was left for a new one."), [[_cups_button(board)]]
    else:
        closing = lines(board.view.prompt(match.seen_by(board.seat)))
        buttons = [*_keypad(board), [_cups_button(board)]]
    text = paragraphs(_heading(board), lines(*_latest_turns(board)), position, closing)
    return Screen(text, buttons, subject=f"match {board.stored.id}")


def already_open(board: Board, seat: Seat, start: Position) -> Screen:
    """The open game again, with a button for the one that was asked for."""
    screen = show(board)
    action = StartOver(board.stored.id, seat, board.match.game.write_position(start))
    *moves, controls = screen.buttons
    return replace(
        screen,
        text=paragraphs("This game is still open. Carry on, or tap New game.", screen.text),
        buttons=[*moves, [*controls, Button("New game", action)]],
    )


def _heading(board: Board) -> Text:
    opponent = board.called(board.seat.other)
    if board.name is None:
        players = inline(f"you v {opponent}")
    else:
        players = inline(quoted(board.name), f" v {opponent.replace('your', 'their')}")
    title = inline(bold(board.view.title), " · ", players)
    if any(turn.seat == board.seat for turn in board.match.turns):
        return title
    teaches = "" if board.opponent.player else " Each game you finish teaches your learner."
    return lines(title, board.view.rules + teaches)


def _latest_turns(board: Board) -> Iterator[Part]:
    """The person's last move and everything since."""
    match = board.match
    history = list(match.history(board.seat))
    own = [ply for ply, turn in enumerate(match.turns) if turn.seat == board.seat]
    for position, turn in history[own[-1] if own else 0 :]:
        who = board.called(turn.seat)
        if turn.why and isinstance(match.game, SmallGame):
            yield beads.draw(who, match.game, position, turn.why)
            who = "it"
        if turn.move != RESIGN:
            yield f"{words.sentence(who)} {board.view.did(turn.move)}."


def _keypad(board: Board) -> Rows:
    match, position = board.match, board.match.seen_by(board.seat)
    buttons = {
        move: Button(
            board.view.label(move), MakeMove(board.stored.id, match.ply, move), Tone.PRIMARY
        )
        for move in match.game.moves(position)
    }
    return board.view.keypad(position, buttons)


def _cups_button(board: Board) -> Button:
    if board.opponent.learner_id:
        return Button("Cups", OpenCups(board.opponent.learner_id))
    return board.own_button("Cups", f"/cups {board.match.game.name}")


def _result(board: Board, outcome: Outcome) -> Text:
    verdict = _verdict(board, outcome)
    if (report := board.opponent.report) is None:
        who = words.sentence(board.called(board.seat.other))
        return paragraphs(verdict, f"No beads changed. {who} has no cups and never learns.")
    if report.lesson is None:
        return paragraphs(verdict, "No beads changed: a game that you resign teaches it nothing.")
    seat = board.seat.other
    return paragraphs(
        verdict,
        beads.lesson(board.match, seat, report.rule, report.lesson),
        condition.news(report, seat),
        f"Its record after {words.record(report.record)}.",
    )


def _verdict(board: Board, outcome: Outcome) -> Text:
    if outcome.winner is None:
        return inline(bold("A draw:"), f" {board.view.ending(outcome.reason, '', '')}.")
    won = outcome.winner == board.seat
    other = board.called(board.seat.other)
    winner, loser = ("you", other) if won else ("it", "you")
    if outcome.reason == Ending.RESIGNED:
        reason = f"{loser} resigned"
    else:
        reason = board.view.ending(outcome.reason, winner, loser)
    return inline(bold("You win:" if won else f"{words.sentence(other)} wins:"), f" {reason}.")


def _afterwards(board: Board) -> Rows:
    again = board.own_button("Play again", board.rematch(board.seat), Tone.PRIMARY)
    rows = [[again, _cups_button(board)]]
    if report := board.opponent.report:
        swap = board.rematch(board.seat.other)
        rows.append(condition.offers(report, board.match.game.name, swap, board.own_button))
    return [row for row in rows if row]
