"""Which part of its run a community shows at each beat after its challenge has closed."""

from enum import Enum, auto


class Scene(Enum):
    # Needs nothing of the run, so it can be up while a large one is worked out.
    STUDYING = auto()
    MEETING = auto()
    ALONE = auto()
    VERDICT = auto()
    NEWCOMER = auto()


# The points on a curve. With the newcomer, the first half of them are of the time before it came.
POINTS = 16
# A scene for each beat, with the point that the curves have reached. The verdict stays for longer
# than a card waits between edits, so that no group misses it.
TIMETABLE = (
    (Scene.STUDYING, 0),
    *[(Scene.MEETING, 0)] * 6,
    *((Scene.ALONE, point) for point in range(1, POINTS + 1)),
    *[(Scene.VERDICT, POINTS)] * 6,
    *((Scene.NEWCOMER, point) for point in range(POINTS // 2 + 1, POINTS + 1)),
    (Scene.NEWCOMER, POINTS),
)
