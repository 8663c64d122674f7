"""The Bug hunt challenge: its terms, and what people are told of it."""

from bot.i18n import lazy
from bot.school.classes.rules.format import Format
from engine.assessment import cannot_be_beaten
from engine.evidence import BeadLesson
from engine.game import Seat
from engine.games.hexapawn import Hexapawn
from engine.learners.matchbox import Matchbox

START = Hexapawn().start()
UNBEATABLE = 12


def score(learner: Matchbox, before: int, lesson: BeadLesson | None) -> int:
    if cannot_be_beaten(learner, START, Seat.SECOND):
        return UNBEATABLE
    return min(learner.record.losses, UNBEATABLE - 1)


FORMAT = Format(
    name="bughunt",
    # Translators: A challenge's name: hunting a machine's mistakes.
    title=lazy("Bug hunt", context="challenge"),
    summary=lazy("Beat a Hexapawn machine to mend it"),
    teaches=lazy("A machine learns from its mistakes"),
    minutes=20,
    brief=lazy(
        "Each time you beat this Hexapawn machine it throws out a bad bead. Read its cups,"
        " and hunt them down. You score a point a win, up to 11, or 12 if it ends "
        "unbeatable."
    ),
    moral=lazy(
        "It learns only from its losses, so throwing a game teaches it nothing. Nor does "
        "playing one perfect line again and again, once that line is mended. The best "
        "hunters read the cups and steer it to a box that still holds a bad bead."
    ),
    meaning=lazy(
        "The score is how many of a game-playing program's mistakes were found by beating"
        " it, up to 11, or 12 if none is left."
    ),
    game="hexapawn",
    rule="gardner",
    starts=[START],
    games=30,
    score=score,
    out_of=UNBEATABLE,
    medals=(12, 11),
)
