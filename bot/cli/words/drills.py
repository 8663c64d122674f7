"""What `matchbox lab` says of learners that are measured by matches."""

from collections.abc import Mapping, Sequence

from bot.cli.words.common import runs_of
from bot.views import drills, players
from bot.views.games import VIEWS
from engine.lab.drill import Course, Sample

NO_BEADS_FOR_CSV = "A CSV holds beads, and this learner has none. Save it as .json."
Curves = Mapping[str, Sequence[Sample]]


def no_room(rule: str, room: int) -> str:
    return f"A {rule} learner has room for {room:,} games."


def report(game: str, course: Course, runs: int, seed: int, curves: Curves) -> str:
    heading = f"{VIEWS[game].title}: {_described(course, runs)} (seed {seed})"
    by_rule = (
        f"{rule}\n{drills.before_and_after(curve[0].records, curve[-1].records)}"
        for rule, curve in curves.items()
    )
    return "\n\n".join([heading, *by_rule, str(drills.INEXACT)])


def chart(game: str, course: Course, runs: int, curves: Curves) -> bytes:
    title = f"{VIEWS[game].title}: how fast it learns"
    return drills.chart(title, _described(course, runs), curves).draw()


def _described(course: Course, runs: int) -> str:
    return f"{runs_of(runs, course.games)} {players.against(course.against)}"
