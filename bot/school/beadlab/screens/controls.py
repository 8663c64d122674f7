"""A teacher's controls for the Bead Lab: as data for a page, and as a chat's buttons."""

from dataclasses import dataclass

from bot.chat.actions import Action, RunForClass
from bot.chat.screen import Button, Screen
from bot.chat.text import bold, lines, paragraphs
from bot.school.beadlab.operations import BATCHES, NEW_CUPS
from bot.school.beadlab.rules import PERFECT, PILE, RANDOM
from bot.school.classes.screens import demos
from bot.views import words
from bot.views.voice import say
from storage.classes import Class

TITLE = "Bead Lab"
_LABELS = {RANDOM: "{games} vs random", PERFECT: "{games} vs perfect"}
_PLAYING = {
    RANDOM: "The machine is playing {games} against the random player.",
    PERFECT: "The machine is playing {games} against the perfect player.",
}


class OperateLab(Action, code="beadlab"):
    class_id: int
    verb: str


@dataclass(frozen=True, slots=True)
class Control:
    label: str
    # For `operations.operate`.
    verb: str


CONTROLS = [
    *(
        [
            Control(label.format(games=batch.games), verb)
            for verb, batch in BATCHES.items()
            if batch.against == against
        ]
        for against, label in _LABELS.items()
    ),
    [Control("New cups", NEW_CUPS)],
]


def buttons(class_id: int) -> list[list[Button]]:
    return [
        [Button(each.label, OperateLab(class_id, each.verb)) for each in row] for row in CONTROLS
    ]


def opened(school_class: Class) -> Screen:
    text = paragraphs(
        lines(bold(TITLE), "It is on the projector, and in any group that has the class's card."),
        f"A machine with classic cups plays Nim from pile {PILE}, and moves second. "
        "Choose how many games it plays, and against whom.",
    )
    projector = Button("Projector", RunForClass(school_class.id, "/class screen"))
    screen = Screen(text, [*buttons(school_class.id), [projector]], secret=True)
    return demos.with_way_back(screen) if school_class.is_demo else screen


def done(verb: str) -> Screen:
    if batch := BATCHES.get(verb):
        return say(_PLAYING[batch.against].format(games=words.count(batch.games, "game")))
    return say("The cups are new." if verb == NEW_CUPS else "The Bead Lab is up.")
