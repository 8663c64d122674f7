"""A match as one message: what just happened, the board, and what can be done next."""

from dataclasses import dataclass, replace

from bot.chat.actions import RunFor
from bot.chat.screen import Button, Rows, Screen, Tone
from bot.chat.text import Part, Text, bold, inline, lines, paragraphs, quoted
from bot.views import beads, condition, words
from bot.views.actions import AskWhy, MakeMove, OpenCups, StartOver
from bot.views.games import VIEWS
from bot.views.games.base import GameView
from engine.game import Ending, Move, Outcome, Position, Seat, SmallGame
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
    if match.outcome:
        closing, buttons = result(board, match.outcome), _afterwards(board)
    elif board.stored.status == Status.ABANDONED:
        closing, buttons = lines("This game was left unfinished."), [_tools(board)]
    else:
        closing = lines(board.view.prompt(match.seen_by(board.seat)))
        buttons = [*_keypad(board), _tools(board)]
    own = [ply for ply, turn in enumerate(match.turns) if turn.seat == board.seat]
    latest = turns(board, own[-1] if own else 0, match.ply)
    text = paragraphs(_heading(board), latest, position(board, match.ply), closing)
    return Screen(text, buttons, subject=f"match {board.stored.id}")


def position(board: Board, ply: int) -> Text:
    moves = [turn.move for turn in board.match.turns[:ply] if turn.move != RESIGN]
    return board.view.board(board.match.seen_by(board.seat, ply), moves[-1] if moves else None)


def turns(board: Board, start: int, stop: int) -> Text:
    game, told = board.match.game, list[Part]()
    for before, turn in list(board.match.history(board.seat))[start:stop]:
        who = board.called(turn.seat)
        if turn.why and isinstance(game, SmallGame):
            told.append(beads.draw(who, game, before, turn.why))
            who = "it"
        if turn.move != RESIGN:
            told.append(f"{words.sentence(who)} {board.view.did(turn.move)}.")
    return lines(*told)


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


def _keypad(board: Board) -> Rows:
    now = board.match.seen_by(board.seat)
    legal = board.match.game.moves(now)

    def button(move: Move, label: str) -> Button:
        tone = Tone.PRIMARY if move in legal else Tone.NORMAL
        return Button(label, MakeMove(board.stored.id, board.match.ply, move), tone)

    return board.view.keypad(now, button)


def _tools(board: Board) -> list[Button]:
    if board.opponent.learner_id:
        tools = [Button("Cups", OpenCups(board.opponent.learner_id))]
    else:
        tools = [board.own_button("Cups", f"/cups {board.match.game.name}")]
    if any(turn.seat != board.seat for turn in board.match.turns):
        tools.append(Button("Why?", AskWhy(board.stored.id)))
    return tools


def result(board: Board, outcome: Outcome) -> Text:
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
        words.its_record(report.record),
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
    rows = [[again, *_tools(board)]]
    if report := board.opponent.report:
        swap = board.rematch(board.seat.other)
        rows.append(condition.offers(report, board.match.game.name, swap, board.own_button))
    return [row for row in rows if row]
