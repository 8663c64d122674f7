"""Churr-Purr: nine men each, lines of three, and no flying.

The board, the stages and both passes are Steven Adler's. The rest is our reading of the game.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from engine.causes import ChurrPurrCause, PlayCause, StateCause
from engine.game import (
    SEATS,
    BadPosition,
    Ending,
    Game,
    IllegalMove,
    Move,
    Outcome,
    Seat,
    UnreadableMove,
)
from engine.games import morris
from engine.games.geometry import members
from engine.games.morris import FULL, NAMES, NEIGHBOURS, NUMBERS, POINTS, closes, removable
from engine.games.typed import tidy

PASS = "pass"
MEN, BEATEN = 9, 2
# Fifty turns each with no removal.
QUIET_LIMIT = 100
_RESULTS = {None: "NN", Seat.FIRST: "WL", Seat.SECOND: "LW"}


@dataclass(frozen=True, slots=True)
class State:
    # Both by seat.
    men: tuple[int, int]
    in_hand: tuple[int, int]
    turn: Seat
    # Whether the player to act has just made a line.
    removing: bool = False
    # The board at the start of each turn since the last removal.
    trail: tuple[tuple[int, int], ...] = field(default=(), compare=False)

    @property
    def empty(self) -> int:
        return FULL ^ (self.men[0] | self.men[1])

    def live(self, seat: Seat) -> int:
        return self.men[seat].bit_count() + self.in_hand[seat]

    @property
    def winner(self) -> Seat | None:
        return next((seat.other for seat in SEATS if self.live(seat) <= BEATEN), None)

    @property
    def action(self) -> str:
        return "r" if self.removing else "m" if any(self.in_hand) else "s"


def _with(pair: tuple[int, int], seat: Seat, value: int) -> tuple[int, int]:
    return (pair[0], value) if seat else (value, pair[1])


@dataclass(frozen=True)
class ChurrPurr(Game[State]):
    name = "churrpurr"

    def start(self, size: int | None = None) -> State:
        if size is not None:
            raise BadPosition(ChurrPurrCause.HAS_NO_PILE)
        return State((0, 0), (MEN, MEN), Seat.FIRST)

    def turn(self, position: State) -> Seat:
        return position.turn

    def moves(self, position: State) -> Sequence[Move]:
        if self.outcome(position):
            return []
        own, other = position.men[position.turn], position.men[position.turn.other]
        empty = position.empty
        if position.removing:
            return sorted(f"x{NAMES[point]}" for point in members(removable(other)))
        if any(position.in_hand):
            return sorted(NAMES[point] for point in members(empty))
        slides = (
            f"{NAMES[a]}-{NAMES[b]}" for a in members(own) for b in members(NEIGHBOURS[a] & empty)
        )
        return sorted(slides) or [PASS]

    def play(self, position: State, move: Move) -> State:
        if move not in self.moves(position):
            if self.outcome(position):
                raise IllegalMove(PlayCause.GAME_OVER)
            raise _why_not(position, move)
        men, in_hand, turn = position.men, position.in_hand, position.turn
        points = [NUMBERS[name] for name in re.findall("[a-g][1-7]", move)]
        changed = sum(1 << point for point in points)
        if position.removing:
            return State(_with(men, turn.other, men[turn.other] ^ changed), in_hand, turn.other)
        if any(in_hand):
            in_hand = _with(in_hand, turn, in_hand[turn] - 1)
        own, trail = men[turn] ^ changed, (*position.trail, men)
        removing = bool(points and closes(own, points[-1]) and removable(men[turn.other]))
        return State(
            _with(men, turn, own), in_hand, turn if removing else turn.other, removing, trail
        )

    def outcome(self, position: State) -> Outcome | None:
        if (winner := position.winner) is not None:
            return Outcome(winner, Ending.TWO_MEN)
        if position.removing:
            return None
        if position.trail[-2::-2].count(position.men) >= 2:
            return Outcome(None, Ending.REPETITION)
        return Outcome(None, Ending.NO_PROGRESS) if len(position.trail) >= QUIET_LIMIT else None

    def symmetries(self, position: State) -> Iterable[tuple[State, Callable[[Move], Move]]]:
        def carried(men: tuple[int, int], goes_to: Sequence[int]) -> tuple[int, int]:
            first, second = (sum(1 << goes_to[point] for point in members(each)) for each in men)
            return first, second

        for goes_to in morris.symmetries():
            trail = tuple(carried(each, goes_to) for each in position.trail)
            yield (
                replace(position, men=carried(position.men, goes_to), trail=trail),
                _carrier(goes_to),
            )

    def write_position(self, position: State) -> str:
        first, second = position.men
        points = "".join(str((first >> point & 1) + 2 * (second >> point & 1)) for point in POINTS)
        counts = (*position.in_hand, *map(position.live, SEATS))
        stage = "A" if any(position.in_hand) else "B"
        rest = f"{position.turn + 1}{''.join(map(str, counts))}{position.action}"
        return f"{points}{stage}{rest}{_RESULTS[position.winner]}"

    def read_position(self, text: str) -> State:
        return _read_state("".join(tidy(text).split()))

    def read_move(self, text: str) -> Move:
        typed = re.sub(r"^(?:place|slide|move)(?: on)? ", "", tidy(text))
        found = re.fullmatch(r"(x|remove|take)? ?([a-z][0-9])(?: ?(?:-|to)? ?([a-z][0-9]))?", typed)
        if typed != PASS and not (found and not (found[1] and found[3])):
            raise UnreadableMove(ChurrPurrCause.NOT_A_POINT_SLIDE_OR_REMOVAL)
        return "x" * bool(found[1]) + "-".join(filter(None, found.groups()[1:])) if found else PASS

    def find_move(self, position: State, text: str) -> Move:
        """The move that typed text means here. When a removal is due, `d2` means `xd2`."""
        move = self.read_move(text)
        return f"x{move}" if position.removing and move in NUMBERS else move


@cache
def _carrier(goes_to: tuple[int, ...]) -> Callable[[Move], Move]:
    return lambda move: re.sub("[a-g][1-7]", lambda name: NAMES[goes_to[NUMBERS[name[0]]]], move)


def _why_not(position: State, move: Move) -> IllegalMove:
    names = re.findall("[a-z][0-9]", move)
    if unknown := [name for name in names if name not in NUMBERS]:
        return IllegalMove(ChurrPurrCause.NO_SUCH_POINT, point=unknown[0])
    if move == PASS or not names:
        return IllegalMove(ChurrPurrCause.CANNOT_PASS)
    first, last = 1 << NUMBERS[names[0]], 1 << NUMBERS[names[-1]]
    if position.removing:
        if move[0] != "x" or not first & position.men[position.turn.other]:
            return IllegalMove(ChurrPurrCause.MUST_REMOVE_A_MAN)
        return IllegalMove(ChurrPurrCause.MAN_SAFE_IN_A_LINE, point=names[0])
    if move[0] == "x":
        return IllegalMove(ChurrPurrCause.REMOVAL_NEEDS_A_LINE)
    if any(position.in_hand) != (len(names) == 1):
        return IllegalMove(
            ChurrPurrCause.MUST_PLACE if any(position.in_hand) else ChurrPurrCause.MUST_SLIDE
        )
    if len(names) == 2 and not first & position.men[position.turn]:
        return IllegalMove(ChurrPurrCause.NO_MAN_THERE, point=names[0])
    if last & position.empty:
        return IllegalMove(ChurrPurrCause.NOT_ADJACENT, source=names[0], target=names[-1])
    return IllegalMove(PlayCause.SQUARE_TAKEN, square=names[-1])


# Each field's name, its place in the 33 characters, and what it may hold.
FIELDS = (
    ("points", slice(0, 24), "[012]{24}"),
    ("stage", slice(24, 25), "[ab]"),
    ("player to act", slice(25, 26), "[12]"),
    ("men in hand", slice(26, 28), "[0-9]{2}"),
    ("live men", slice(28, 30), "[2-9]{2}"),
    ("next action", slice(30, 31), "[mrs]"),
    ("result", slice(31, 33), "nn|wl|lw"),
)


def _read_state(text: str) -> State:
    if len(text) != 33:
        raise BadPosition(StateCause.NOT_33_CHARACTERS, length=len(text))
    for name, place, pattern in FIELDS:
        if not re.fullmatch(pattern, text[place]):
            raise BadPosition(StateCause.MALFORMED, field=name)
    points, stage, player, in_hand, live, action, result = (text[each[1]] for each in FIELDS)
    first, second = (sum(1 << p for p in POINTS if points[p] == mark) for mark in "12")
    hands, turn = (int(in_hand[0]), int(in_hand[1])), SEATS[int(player) - 1]
    state = State((first, second), hands, turn, action == "r")
    for seat in SEATS:
        if state.live(seat) != int(live[seat]):
            raise BadPosition(StateCause.MISCOUNTED, player=seat + 1, men=state.live(seat))
    if (stage == "a") != any(hands):
        raise BadPosition(StateCause.WRONG_STAGE)
    # Whoever is removing has placed already, which is as if the turn had passed.
    if any(hands) and hands[1] - hands[0] != (turn.other if state.removing else turn):
        raise BadPosition(StateCause.HANDS_OUT_OF_TURN, player=player)
    if action != state.action:
        raise BadPosition(StateCause.WRONG_ACTION)
    if state.removing and removable(state.men[turn]) == state.men[turn]:
        raise BadPosition(StateCause.REMOVING_WITH_NO_LINE, player=player)
    if state.removing and not removable(state.men[turn.other]):
        raise BadPosition(StateCause.NOTHING_TO_REMOVE)
    if live == "22":
        raise BadPosition(StateCause.BOTH_BEATEN)
    if result.upper() != _RESULTS[state.winner]:
        raise BadPosition(StateCause.WRONG_RESULT, result=_RESULTS[state.winner])
    if state.removing and state.winner is not None:
        raise BadPosition(StateCause.REMOVING_AFTER_THE_END)
    return state
