"""A teacher's controls for the Bead Lab: as data for a page, and as a chat's buttons."""

from dataclasses import dataclass

from bot.chat.actions import Action, RunForClass
from bot.chat.screen import Button, Screen
from bot.chat.text import bold, lines, paragraphs
from bot.i18n import _, lazy, ngettext
from bot.school.beadlab.operations import BATCHES, NEW_CUPS
from bot.school.beadlab.rules import PERFECT, PILE, RANDOM
from bot.school.classes.screens import demos
from bot.views import players
from bot.views.voice import say
from storage.classes import Class

TITLE = lazy("Bead Lab")
_LABELS = {
    # Translators: A short button: so many games against the random player.
    RANDOM: lazy("{games} vs random"),
    # Translators: A short button: so many games against the perfect player.
    PERFECT: lazy("{games} vs perfect"),
}


class OperateLab(Action, code="beadlab"):
    class_id: int
    verb: str


@dataclass(frozen=True, slots=True)
class Control:
    label: str
    # For `operations.operate`.
    verb: str


def rows() -> list[list[Control]]:
    batches = [
        [
            Control(label.format(games=batch.games), verb)
            for verb, batch in BATCHES.items()
            if batch.against == against
        ]
        for against, label in _LABELS.items()
    ]
    return [*batches, [Control(_("New cups"), NEW_CUPS)]]


def buttons(class_id: int) -> list[list[Button]]:
    return [[Button(each.label, OperateLab(class_id, each.verb)) for each in row] for row in rows()]


def opened(school_class: Class) -> Screen:
    text = paragraphs(
        lines(
            bold(TITLE), _("It is on the projector, and in any group that has the class's card.")
        ),
        _(
            "A machine with classic cups plays Nim from pile {pile}, and moves second. "
            "Choose how many games it plays, and against whom.",
            pile=PILE,
        ),
    )
    projector = Button(_("Projector"), RunForClass(school_class.id, "/class screen"))
    screen = Screen(text, [*buttons(school_class.id), [projector]], secret=True)
    return demos.with_way_back(screen) if school_class.is_demo else screen


def done(verb: str) -> Screen:
    if batch := BATCHES.get(verb):
        # Translators: {against} is such as "against the random player".
        playing = ngettext(
            "The machine is playing {n} game {against}.",
            "The machine is playing {n} games {against}.",
            batch.games,
            against=players.against(batch.against),
        )
        return say(playing)
    # Translators: It is being shown on the projector.
    return say(_("The cups are new.") if verb == NEW_CUPS else _("The Bead Lab is up."))
