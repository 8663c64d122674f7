"""What the wall, the group, the students and the teacher are all told of the game."""

from dataclasses import replace

from bot.chat.board import Diagram
from bot.chat.screen import Screen
from bot.chat.text import Text, bold, join
from bot.i18n import _, lazy, ngettext
from bot.play.screens import board as boards
from bot.play.screens.seated import Board, BoardOptions
from bot.school.voting import rules
from bot.school.voting.rules import CLASS_SEAT, MACHINE_SEAT, State
from bot.views.games import MATCHBOX_VIEWS
from bot.views.games.base import CupSaying, MatchboxGameView
from bot.views.machines import BY_RULE
from bot.views.machines.matchbox import chance_of
from bot.views.participants import THE_MACHINE, Participant
from engine.assessment import Condition
from engine.evidence import BeadDraw
from engine.game import Ending
from engine.match import Match, Turn
from storage.room_games import Stage

# Translators: "The room" is the whole class.
TITLE = lazy("The room against the machine")
# Translators: The subject of a sentence, such as "The class took 2."
CALLED = Participant(lazy("the class")), THE_MACHINE
_SIDES = {"hexapawn": lazy("The class is White, moving up.")}
_OPENS = CupSaying(
    cup=lazy("The machine opens cup {cup}"),
    box=lazy("The machine opens box {cup}"),
    position=lazy("The machine opens the cup for “{cup}”"),
)


def view_of(state: State) -> MatchboxGameView:
    return MATCHBOX_VIEWS[state.match.game.name]


def labels(state: State) -> list[str]:
    return [view_of(state).label(move) for move in state.options]


def rules_of(state: State) -> str:
    return str(join(" ", [view_of(state).rules, _SIDES.get(state.match.game.name)]))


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
    return Board(stored, CLASS_SEAT, BoardOptions(None, CALLED, shared=True))


def figure(state: State) -> Diagram:
    match = seen(state)
    diagram = boards.with_position(Screen(Text()), board_of(state, match), match, match.ply).board
    assert diagram
    return replace(diagram, is_figure=True)


def heading(state: State) -> Text:
    return join(" · ", [bold(view_of(state).title), _("the room against the machine")])


def headline(state: State) -> str:
    view, match = view_of(state), state.match
    match state.game.stage:
        case Stage.VOTING:
            return _("Vote for the class's move")
        case Stage.COUNTED:
            return _("The class plays: {move}", move=view.label(state.game.move or ""))
        case Stage.OPENED:
            return view.of_cup_in_play(_OPENS, _draw(state).cup)
        case Stage.DRAWN if _draw(state).drawn:
            return _("It draws a bead: {move}", move=view.label(match.turns[-1].move))
        case Stage.DRAWN:
            return _("It has no bead to draw, so it resigns")
        case Stage.FINISHED if match.outcome and match.outcome.winner == CLASS_SEAT:
            return _("The class wins!")
        case Stage.FINISHED:
            return _("The machine wins")
    return _("The game has been stopped")


def detail(state: State) -> str:
    """What goes under the headline."""
    match state.game.stage:
        case Stage.VOTING:
            return ngettext(
                "{n} of {voters} voted.",
                "{n} of {voters} voted.",
                state.tally.voted,
                voters=state.tally.voters,
            )
        case Stage.COUNTED:
            return _count(state)
        case Stage.OPENED:
            return _("Each colour is a move. It draws one bead, without looking.")
        case Stage.DRAWN if (draw := _draw(state)).drawn:
            return chance_of(draw)
        case Stage.DRAWN:
            # Translators: "it" is a box.
            return _("Lost games have taken every bead from it.")
        case Stage.FINISHED:
            return _ending(state)
    return _("The machine keeps what it learned from the games that were finished.")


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
    record = report.record
    told = [
        _("Games won: the class {ours}, the machine {its}.", ours=record.losses, its=record.wins)
    ]
    if report.condition == Condition.UNBEATABLE:
        # Translators: Said to the whole class, of its machine.
        told.append(_("You have made it unbeatable!"))
    elif report.weak_beads is not None:
        told.append(_("Weak beads left: {beads}", beads=report.weak_beads))
    return " ".join(told)


def _count(state: State) -> str:
    tally = state.tally
    if state.is_forced:
        return _("That is the only move, so there is no vote.")
    if not tally.voted:
        # Translators: "it" is the class's move.
        return _("Nobody voted, so it was picked at random.")
    if len(rules.leaders(tally)) > 1:
        return _("The vote was tied, so one of the top moves was picked at random.")
    if tally.voted == 1:
        # Translators: "It" is the move that won the vote.
        return _("It had the only vote.")
    # Translators: "It" is the move that won the vote.
    return ngettext(
        "It had {top} of the {n} vote.",
        "It had {top} of the {n} votes.",
        tally.voted,
        top=max(tally.counts),
    )


def _ending(state: State) -> str:
    outcome = state.match.outcome
    assert outcome
    assert outcome.winner is not None
    if outcome.reason == Ending.RESIGNED:
        return _("The machine had no bead to draw, so it resigned.")
    winner, loser = CALLED[outcome.winner], CALLED[outcome.winner.other]
    return str(view_of(state).ending(outcome.reason, winner, loser))


def _draw(state: State) -> BeadDraw:
    why = state.match.turns[-1].why
    assert isinstance(why, BeadDraw)
    return why
