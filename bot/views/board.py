"""A match as one message: what just happened, the board, and what can be done next."""

from dataclasses import dataclass, replace

from bot.chat.actions import Run, RunFor
from bot.chat.screen import Button, Rows, Screen, Tone
from bot.chat.text import Part, Text, bold, inline, lines, paragraphs
from bot.views import beads, words
from bot.views.actions import AskWhy, MakeMove, OpenCups, StartOver
from bot.views.games import VIEWS
from bot.views.games.base import GameView
from engine.game import Ending, Move, Outcome, Position, Seat, SmallGame
from engine.match import RESIGN, Match
from storage.matches import Occupant, Status, StoredMatch

YOU = "you"


@dataclass(frozen=True, slots=True)
class Occasion:
    """All that differs between a personal game, a challenge and a duel."""

    # What follows the game's name, and what each seat is called in a sentence.
    heading: Part
    called: tuple[str, ...]
    # Added to the rules before the first move, put before the prompt, and added to the result.
    brief: Part = None
    addressee: Part = None
    footer: Part = None
    # Why no move may be made just now, though the game is unfinished.
    barred: str | None = None
    # What a finished game offers first, and in further rows.
    again: Button | None = None
    offers: Rows = ()
    # Whether it may be abandoned for a new game.
    restartable: bool = False
    secret: bool = False
    # Whether two people share this one message.
    shared: bool = False


@dataclass(frozen=True, slots=True)
class Board:
    """A match from the seat of the person looking at it."""

    stored: StoredMatch
    seat: Seat
    occasion: Occasion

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
        return self.occasion.called[seat]

    def screen(self, text: Text, buttons: Rows = ()) -> Screen:
        """Something about this match, for the same eyes as the board."""
        return Screen(text, buttons, secret=self.occasion.secret)


def show(board: Board) -> Screen:
    match, occasion = board.match, board.occasion
    buttons: Rows = [_tools(board)]
    if match.outcome:
        closing = result(board, match.outcome)
        buttons = [[*filter(None, [occasion.again]), *_tools(board)], *occasion.offers]
    elif board.stored.status == Status.ABANDONED:
        closing = lines("This game was left unfinished.")
    elif occasion.barred:
        closing = lines(occasion.barred)
        buttons = [_tools(board), *occasion.offers]
    else:
        closing = lines(occasion.addressee, board.view.prompt(match.seen_by(board.seat)))
        buttons = [*_keypad(board), _tools(board)]
    by_people = [
        ply for ply, turn in enumerate(match.turns) if board.stored.seats[turn.seat].person_id
    ]
    heading = inline(bold(board.view.title), " · ", occasion.heading)
    text = paragraphs(
        heading if by_people else lines(heading, board.view.rules, occasion.brief),
        turns(board, by_people[-1] if by_people else 0, match.ply),
        position(board, match.ply),
        closing,
    )
    subject = None if occasion.shared else f"match {board.stored.id}"
    return replace(board.screen(text, buttons), subject=subject)


def already_open(board: Board, seat: Seat, start: Position) -> Screen:
    """The open game again, with a button for the one that was asked for if it may be left."""
    screen = show(board)
    if not board.occasion.restartable:
        return screen
    action = StartOver(board.stored.id, seat, board.match.game.write_position(start))
    *moves, controls = screen.buttons
    return replace(
        screen,
        text=paragraphs("This game is still open. Carry on, or tap New game.", screen.text),
        buttons=[*moves, [*controls, Button("New game", action)]],
    )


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


def result(board: Board, outcome: Outcome) -> Text:
    report, taught = board.opponent.report, None
    if report and report.lesson:
        taught = beads.lesson(board.match, board.seat.other, report.rule, report.lesson)
    elif report:
        taught = lines("No beads changed: a resigned game teaches it nothing.")
    return paragraphs(_verdict(board, outcome), taught, board.occasion.footer)


def _verdict(board: Board, outcome: Outcome) -> Text:
    if outcome.winner is None:
        return inline(bold("A draw:"), f" {board.view.ending(outcome.reason, '', '')}.")
    winner, loser = board.called(outcome.winner), board.called(outcome.winner.other)
    if outcome.reason == Ending.RESIGNED:
        reason = f"{loser} resigned"
    else:
        pronoun = winner if board.stored.seats[outcome.winner].person_id else "it"
        reason = board.view.ending(outcome.reason, pronoun, loser)
    return inline(
        bold("You win:" if winner == YOU else f"{words.sentence(winner)} wins:"), f" {reason}."
    )


def _keypad(board: Board) -> Rows:
    now = board.match.seen_by(board.seat)
    legal = board.match.game.moves(now)

    def button(move: Move, label: str) -> Button:
        tone = Tone.PRIMARY if move in legal else Tone.NORMAL
        return Button(label, MakeMove(board.stored.id, board.match.ply, move), tone)

    return board.view.keypad(now, button)


def _tools(board: Board) -> list[Button]:
    learner_id, own_cups = board.opponent.learner_id, f"/cups {board.match.game.name}"
    if board.occasion.shared:
        return [Button("Cups", Run(own_cups))]
    tools = [
        Button("Cups", OpenCups(learner_id) if learner_id else RunFor(board.person_id, own_cups))
    ]
    if any(turn.seat != board.seat for turn in board.match.turns):
        tools.append(Button("Why?", AskWhy(board.stored.id)))
    return tools
