"""What the wall, the group, the students and the teacher are all told of the game."""

from dataclasses import replace

from bot.chat.board import Diagram
from bot.chat.screen import Screen
from bot.chat.text import Text
from bot.play.screens import board as boards
from bot.play.screens.board import Board, BoardOptions
from bot.school.voting import rules
from bot.school.voting.rules import CLASS_SEAT, MACHINE_SEAT, State
from bot.views import words
from bot.views.games import MATCHBOX_VIEWS
from bot.views.games.base import MatchboxGameView
from bot.views.machines import BY_RULE
from bot.views.machines.matchbox import chance_of
from bot.views.participants import Participant
from engine.assessment import Condition
from engine.evidence import BeadDraw
from engine.game import Ending
from engine.match import Match, Turn
from storage.room_games import Stage

TITLE = "The room against the machine"
_CALLED = Participant("the class"), Participant("the machine")
_SIDES = {"hexapawn": "The class is White, moving up."}


def view_of(state: State) -> MatchboxGameView:
    return MATCHBOX_VIEWS[state.match.game.name]


def labels(state: State) -> list[str]:
    return [view_of(state).label(move) for move in state.options]


def rules_of(state: State) -> str:
    return " ".join(filter(None, [view_of(state).rules, _SIDES.get(state.match.game.name)]))


def seen(state: State) -> Match:
    """The match as far as the room has been shown it, which can be behind what is saved."""
    game, match = state.game, state.match
    if game.move and game.stage in (Stage.COUNTED, Stage.OPENED):
        shown = Match.begin(match.game, match.start)
        for turn in (*match.turns[: game.ply], Turn(CLASS_SEAT, game.move)):
            shown = shown.after(turn)
        return shown
    return match


def board_of(state: State, match: Match) -> Board:
    """The class's board, without the machine's lesson until that is to be shown."""
    seats = state.stored.seats
    if state.game.stage != Stage.FINISHED:
        seats = tuple(replace(each, report=None) for each in seats)
    stored = replace(state.stored, match=match, seats=seats)
    return Board(stored, CLASS_SEAT, BoardOptions(None, _CALLED, shared=True))


def figure(state: State) -> Diagram:
    match = seen(state)
    diagram = boards.with_position(Screen(Text()), board_of(state, match), match, match.ply).board
    assert diagram
    return replace(diagram, is_figure=True)


def headline(state: State) -> str:
    view, match = view_of(state), state.match
    match state.game.stage:
        case Stage.VOTING:
            return "Vote for the class's move"
        case Stage.COUNTED:
            return f"The class plays: {view.label(state.game.move or '')}"
        case Stage.OPENED:
            return f"The machine opens {view.cup_in_play(_draw(state).cup)}"
        case Stage.DRAWN if _draw(state).drawn:
            return f"It draws a bead: {view.label(match.turns[-1].move)}"
        case Stage.DRAWN:
            return "It has no bead to draw, so it resigns"
        case Stage.FINISHED if match.outcome and match.outcome.winner == CLASS_SEAT:
            return "The class wins!"
        case Stage.FINISHED:
            return "The machine wins"
    return "The game has been stopped"


def detail(state: State) -> str:
    """What goes under the headline."""
    match state.game.stage:
        case Stage.VOTING:
            return f"{state.tally.voted} of {state.tally.voters} voted."
        case Stage.COUNTED:
            return _count(state)
        case Stage.OPENED:
            return "Each colour is a move. It draws one bead, without looking."
        case Stage.DRAWN if (draw := _draw(state)).drawn:
            return chance_of(draw)
        case Stage.DRAWN:
            return "Lost games have taken every bead from it."
        case Stage.FINISHED:
            return _ending(state)
    return "The machine keeps what it learned from the games that were finished."


def learned(state: State) -> str:
    """What a finished game did to the beads."""
    report = state.stored.seats[MACHINE_SEAT].report
    assert report
    view, lesson = BY_RULE[report.rule], report.lesson
    return (
        view.in_a_sentence(state.match, MACHINE_SEAT, lesson) if lesson else ""
    ) or view.untaught


def score(state: State) -> str:
    """The tally of all the class's games against this machine, once a game is finished."""
    report = state.stored.seats[MACHINE_SEAT].report
    assert report
    tally = f"Games won: the class {report.record.losses}, the machine {report.record.wins}."
    if report.condition == Condition.UNBEATABLE:
        return f"{tally} You have made it unbeatable!"
    return tally if report.weak_beads is None else f"{tally} Weak beads left: {report.weak_beads}"


def _count(state: State) -> str:
    tally = state.tally
    if state.is_forced:
        return "That is the only move, so there is no vote."
    if not tally.voted:
        return "Nobody voted, so it was picked at random."
    if len(rules.leaders(tally)) > 1:
        return "The vote was tied, so one of the top moves was picked at random."
    if tally.voted == 1:
        return "It had the only vote."
    return f"It had {max(tally.counts)} of the {tally.voted} votes."


def _ending(state: State) -> str:
    outcome = state.match.outcome
    assert outcome
    assert outcome.winner is not None
    if outcome.reason == Ending.RESIGNED:
        return "The machine had no bead to draw, so it resigned."
    sides = (_CALLED[seat].name for seat in (outcome.winner, outcome.winner.other))
    return f"{words.sentence(view_of(state).ending(outcome.reason, *sides))}."


def _draw(state: State) -> BeadDraw:
    why = state.match.turns[-1].why
    assert isinstance(why, BeadDraw)
    return why
