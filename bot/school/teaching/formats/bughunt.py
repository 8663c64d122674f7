from bot.school.format import Format
from bot.views.formats import WORDING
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
    **WORDING["bughunt"],
    game="hexapawn",
    rule="gardner",
    starts=[START],
    games=20,
    score=score,
    out_of=UNBEATABLE,
    medals=(12, 10),
)
