"""What the goal learner says besides a matchbox's beads: its guess, and what has been refuted."""

from dataclasses import replace
from itertools import chain

from bot.chat.screen import ROOM, Button, Picture, Screen, Sketch, rows_of
from bot.chat.text import Part, Text, bold, lines, paragraphs
from bot.views import guesses, words
from bot.views.actions import ListCups, OpenCups, TurnCups
from bot.views.games import MATCHBOX_VIEWS
from bot.views.machines.base import Opened
from bot.views.machines.prover import ProverView
from engine.evidence import Basis, BeadDraw, BeadLesson, Theory
from engine.game import Game, Position, Seat
from engine.jobs import Job, one_step
from engine.learner import Learner
from engine.learners.goal.learner import GoalLearner
from engine.match import Match, Turn

# No game has so many shelves, so this opens the one that the last game used most.
BEST_SHELF = 999_999

_BASES = {
    Basis.BEADS: "Those beads came from a file, so it can't say why they are there.",
    Basis.PROVEN_WIN: "From the games it has seen, it has proved that this move wins.",
    Basis.PROVEN_LOST: "From the games it has seen, it has proved that every move here loses.",
    Basis.GUESSED_WIN: "It imagined what could follow. If its guess is right, this move wins.",
    Basis.GUESSED_SAFE: "As far as its memory and its guess can tell, this move can't lose.",
    Basis.GUESSED_LOST: "If its guess is right, every move here loses. It hopes for a slip.",
    Basis.BEST_GUESS: "It sees no sure result, so it kept beads for the moves that look soundest.",
    Basis.UNEXPLORED: "No move looked better than another, so this was luck.",
}


class GoalView(ProverView):
    in_brief = "It guesses how to win from the endings it sees, and imagines ahead."

    def how_it_learns(self) -> Text:
        return paragraphs(
            "It knows how the pieces move, but nobody has told it how to win. So its first game "
            "is pure luck.",
            "When a game ends, it guesses that any one, two or three of the winner's pieces did "
            "it. Once it sees such a shape without a win, that guess is refuted. It also notices "
            "what happens to a player who has no move.",
            "For each move it could make, it imagines your reply and its own answer, and goes on "
            "further wherever it remembers a position. It keeps beads only for the moves that "
            "look best. A guess can be wrong, so try to catch it out.",
        )

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        why = turn.why
        assert isinstance(why, BeadDraw)
        assert why.theory is not None
        drew = self.thinking("it", game, position, why)
        return paragraphs(drew, _BASES[why.basis], guesses.told(game, why.theory))

    def illustration(self, game: Game[Position], why: BeadDraw) -> Sketch | None:
        return guesses.sketch(game, why.theory or Theory())

    def in_a_sentence(self, match: Match, seat: Seat, lesson: BeadLesson) -> str:
        theory = lesson.theory or Theory()
        if theory.new:
            return f"It now thinks {guesses.claims(theory.new)[0]}."
        if theory.refuted:
            return f"It no longer thinks {guesses.claims(theory.refuted)[0]}."
        return super().in_a_sentence(match, seat, lesson)

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: BeadLesson) -> Text:
        """One guess can change hundreds of cups, so they are counted and not listed."""
        theory = lesson.theory or Theory()
        changed = len({change.cup for change in lesson.changes})
        cups = words.count(changed, *MATCHBOX_VIEWS[match.game.name].cup_words)
        return paragraphs(
            lines(bold("What it learned"), f"It changed the beads in {cups}.")
            if changed
            else self.why_nothing_changed(rule, lesson),
            guesses.held(match.game, theory.held) if theory.new else None,
            guesses.refuted(theory.refuted),
        )

    def cups(self, opened: Opened) -> Job[Screen]:
        """A look at its guess, with its beads a tap away."""
        stored, learner = opened.stored, opened.stored.learner
        assert isinstance(learner, GoalLearner)
        theory = learner.theory
        if not (sketch := guesses.sketch(learner.game, theory)):
            screen = yield from super().cups(opened)
            return replace(screen, text=paragraphs(screen.text, guesses.told(learner.game, theory)))
        if opened.shelf is not None:
            screen = yield from super().cups(opened)
            tools, *rest = screen.buttons
            back = Button("Its guess", OpenCups(stored.id))
            keys = [back, *chain(*screen.fewer_buttons)] if screen.fewer_buttons else []
            narrow = rows_of(keys[: ROOM * ROOM], ROOM) if keys else ()
            return replace(screen, buttons=[[*tools, back], *rest], fewer_buttons=narrow)
        png = yield from one_step(sketch.draw)
        heading = opened.heading
        text = paragraphs(
            lines(heading, words.its_record(learner.record)), guesses.told(learner.game, theory)
        )
        buttons = [
            Button("Its beads", TurnCups(stored.id, BEST_SHELF)),
            Button("Counts as text", ListCups(stored.id, BEST_SHELF, 0, 0)),
        ]
        picture = Picture(sketch.name, png, sketch.transcript)
        return Screen(text, [buttons], picture, f"cups {stored.id}", opened.showing.secret)

    def imported(self, learner: Learner) -> Part:
        if not super().imported(learner):
            return None
        return (
            "This file has beads but no memory, so it has no guess at the goal, and will rethink "
            "every cup after its next game. A JSON export keeps its memory."
        )
