"""The Together challenge: its terms, and what people are told of it."""

from bot.i18n import lazy
from bot.school.classes.rules.format import Format
from engine.games.hexapawn import Hexapawn

FORMAT = Format(
    name="together",
    title=lazy("Together", context="challenge"),
    summary=lazy("The whole class trains one Hexapawn machine"),
    teaches=lazy("A machine needs varied examples"),
    minutes=10,
    brief=lazy(
        "Everyone plays the same Hexapawn machine. Make it unbeatable in as few games as "
        "you can. Everyone who plays shares the class's score, which is 100 once it is "
        "unbeatable, and gets a point more for each bad bead that they knock out."
    ),
    moral=lazy(
        "It learns only from its losses, so a thrown game is a wasted one. So is everyone "
        "playing the same perfect line: a bead can go only once. A class does best when it"
        " reads the cups and shares out the boxes."
    ),
    meaning=lazy(
        "The score is the percentage of a game-playing program's mistakes that the class "
        "removed together, plus a point for each that the student removed."
    ),
    game="hexapawn",
    rule="gardner",
    starts=[Hexapawn().start()],
    games=100,
    score=lambda learner, before, lesson: before + (len(lesson.changes) if lesson else 0),
    medals=None,
    shared=True,
)
