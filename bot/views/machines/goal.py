"""What the goal learner says besides a matchbox's beads: its guess, and what has been refuted."""

from dataclasses import replace
from itertools import chain

from bot.chat.screen import ROOM, Button, Picture, Screen, Sketch, rows_of
from bot.chat.text import Part, Text, bold, lines, paragraphs
from bot.i18n import _, lazy, ngettext, translated
from bot.views import guesses, words
from bot.views.actions import ListCups, OpenCups, TurnCups
from bot.views.claims import claims
from bot.views.games import MATCHBOX_VIEWS
from bot.views.machines.base import Opened
from bot.views.machines.prover import ProverView
from bot.views.participants import IT
from engine.evidence import Basis, BeadDraw, BeadLesson, Theory
from engine.game import Game, Position, Seat
from engine.jobs import Job, one_step
from engine.learner import Learner
from engine.learners.goal.learner import GoalLearner
from engine.match import Match, Turn

# No game has so many shelves, so this opens the one that the last game used most.
BEST_SHELF = 999_999

_BASES = {
    Basis.BEADS: lazy("Those beads came from a file, so it can't say why they are there."),
    Basis.PROVEN_WIN: lazy("From the games it has seen, it has proved that this move wins."),
    Basis.PROVEN_LOST: lazy(
        "From the games it has seen, it has proved that every move here loses."
    ),
    # Translators: "Its guess" is its theory of what wins the game, which nobody has told it.
    Basis.GUESSED_WIN: lazy(
        "It imagined what could follow. If its guess is right, this move wins."
    ),
    Basis.GUESSED_SAFE: lazy("As far as its memory and its guess can tell, this move can't lose."),
    # Translators: "A slip" is a mistake by its opponent.
    Basis.GUESSED_LOST: lazy("If its guess is right, every move here loses. It hopes for a slip."),
    Basis.BEST_GUESS: lazy(
        "It sees no sure result, so it kept beads for the moves that look soundest."
    ),
    Basis.UNEXPLORED: lazy("No move looked better than another, so this was luck."),
}


def _changed_in(game: Game[Position], cups: int) -> str:
    if MATCHBOX_VIEWS[game.name].has_boxes:
        return ngettext(
            "It changed the beads in {n} box.", "It changed the beads in {n} boxes.", cups
        )
    return ngettext("It changed the beads in {n} cup.", "It changed the beads in {n} cups.", cups)


class GoalView(ProverView):
    # Translators: Sums up a learning rule. "Endings" are the last positions of games.
    in_brief = translated("It guesses how to win from the endings it sees, and imagines ahead.")

    def how_it_learns(self) -> Text:
        return paragraphs(
            _(
                "It knows how the pieces move, but nobody has told it how to win. So its first "
                "game is pure luck."
            ),
            # Translators: "Did it" is won the game. A "shape" is a pattern of pieces on the board.
            _(
                "When a game ends, it guesses that any one, two or three of the winner's pieces "
                "did it. Once it sees such a shape without a win, that guess is refuted. It also "
                "notices what happens to a player who has no move."
            ),
            _(
                "For each move it could make, it imagines your reply and its own answer, and goes "
                "on further wherever it remembers a position. It keeps beads only for the moves "
                "that look best. A guess can be wrong, so try to catch it out."
            ),
        )

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        why = turn.why
        assert isinstance(why, BeadDraw)
        assert why.theory is not None
        drew = self.thinking(IT.name, game, position, why)
        return paragraphs(drew, _BASES[why.basis], guesses.told(game, why.theory))

    def illustration(self, game: Game[Position], why: BeadDraw) -> Sketch | None:
        return guesses.sketch(game, why.theory or Theory())

    def in_a_sentence(self, match: Match, seat: Seat, lesson: BeadLesson) -> str:
        theory = lesson.theory or Theory()
        if theory.new:
            return claims(theory.new)[0].new
        if theory.refuted:
            return claims(theory.refuted)[0].dropped
        return super().in_a_sentence(match, seat, lesson)

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: BeadLesson) -> Text:
        """One guess can change hundreds of cups, so they are counted and not listed."""
        theory = lesson.theory or Theory()
        changed = len({change.cup for change in lesson.changes})
        return paragraphs(
            lines(bold(_("What it learned")), _changed_in(match.game, changed))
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
            # Translators: A button: the machine's guess at how the game is won.
            back = Button(_("Its guess"), OpenCups(stored.id))
            keys = [back, *chain(*screen.fewer_buttons)] if screen.fewer_buttons else []
            narrow = rows_of(keys[: ROOM * ROOM], ROOM) if keys else ()
            return replace(screen, buttons=[[*tools, back], *rest], fewer_buttons=narrow)
        png = yield from one_step(sketch.draw)
        heading = opened.heading
        text = paragraphs(
            lines(heading, words.its_record(learner.record)), guesses.told(learner.game, theory)
        )
        buttons = [
            Button(_("Its beads"), TurnCups(stored.id, BEST_SHELF)),
            # Translators: A button: the numbers of beads, written out in place of the picture.
            Button(_("Counts as text"), ListCups(stored.id, BEST_SHELF, 0, 0)),
        ]
        picture = Picture(sketch.name, png, sketch.transcript)
        # Not translated: it names the message that this screen replaces.
        slot = f"cups {stored.id}"
        return Screen(text, [buttons], picture, slot, opened.showing.secret)

    def imported(self, learner: Learner) -> Part:
        if not super().imported(learner):
            return None
        return _(
            "This file has beads but no memory, so it has no guess at the goal, and will rethink "
            "every cup after its next game. A JSON export keeps its memory."
        )
