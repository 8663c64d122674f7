"""What the prover says differently from the other matchboxes, since it has a memory too."""

from bot.chat.text import Part
from bot.i18n import _, ngettext, translated
from bot.views.machines.matchbox import MatchboxView
from engine.evidence import BeadLesson
from engine.game import Seat
from engine.learner import Learner
from engine.match import Match


class ProverView(MatchboxView):
    in_brief = translated("It remembers both sides' moves, and keeps beads only for the soundest.")
    csv_note = translated(
        "A CSV holds its beads, but not its record or its memory. JSON holds everything."
    )

    def why_nothing_changed(self, rule: str, lesson: BeadLesson) -> str:
        return _("No beads changed: it remembers this game, but likes the same moves.")

    def in_a_sentence(self, match: Match, seat: Seat, lesson: BeadLesson) -> str:
        if not (cups := len({each.cup for each in lesson.changes})):
            return self.why_nothing_changed(self.rule, lesson)
        return ngettext(
            "This game changed its mind in {n} position.",
            "This game changed its mind in {n} positions.",
            cups,
        )

    def after_changes(self, match: Match, rule: str, lesson: BeadLesson) -> Part:
        # Translators: "Unseen": it has not yet seen the opponent make those replies.
        return _(
            "It keeps the moves that look safest, and only sets the rest aside: even one that "
            "just won, if too many replies to it are unseen."
        )

    def imported(self, learner: Learner) -> Part:
        file = learner.dump()
        if file["seen"] or not file["cups"]:
            return None
        return _(
            "This file has beads but no memory, so it will rethink each cup as it plays. "
            "A JSON export keeps its memory."
        )
