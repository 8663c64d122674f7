"""The Bead Lab as the room sees it: on the wall, and as a picture in its group."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from bot.chat.machine import Colour, OpenCup
from bot.chat.projection import Panel
from bot.chat.screen import Screen
from bot.chat.text import bold, lines, paragraphs
from bot.school.beadlab import rules
from bot.school.beadlab.rules import PERFECT, PILE, RANDOM, Frame, Playback
from bot.school.beadlab.screens.controls import TITLE, buttons
from bot.views import words
from bot.views.cupboard import open_cupboard
from bot.views.games import MATCHBOX_VIEWS
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Lines
from bot.views.pictures.sheet import Sheet
from engine.learners.matchbox import Cup

_VIEW = MATCHBOX_VIEWS[rules.GAME]
_CHANCE = "Tested against a random player, its chance of winning is"
_GAMES = {
    (RANDOM, True): "Game {number}: it beat the random player.",
    (RANDOM, False): "Game {number}: it lost to the random player.",
    (PERFECT, True): "Game {number}: it beat the perfect player.",
    (PERFECT, False): "Game {number}: it lost to the perfect player.",
}
_RECORDS = {
    RANDOM: "Training with random, it has won {wins} of {games}.",
    PERFECT: "Training with perfect, it has won {wins} of {games}.",
}
SHORTEST_AXIS = 10


@dataclass(frozen=True, slots=True)
class Stretch:
    """The chance through games in a row against one opponent. Each point is two percentages."""

    against: str
    points: Sequence[tuple[float, float]]


@dataclass(frozen=True, slots=True)
class LabPanel:
    title: str
    news: str
    cups: Sequence[OpenCup]
    chance_label: str
    chance: str
    best_label: str
    # In percent.
    best: float
    # By opponent.
    records: Sequence[tuple[str, str]]
    curve: Sequence[Stretch]
    axis_end: str


def on_wall(playback: Playback) -> Panel:
    frames, reach = playback.frames, _reach(playback)
    now, before = _cups(frames[-1]), _cups(frames[max(len(frames) - 2, 0)])
    points = [(round(100 * n / reach, 2), round(100 * f.chance, 2)) for n, f in enumerate(frames)]
    curve = []
    for against, run in groupby(range(1, len(frames)), key=lambda n: frames[n].against):
        games = list(run)
        curve.append(Stretch(against, points[games[0] - 1 : games[-1] + 1]))
    panel = LabPanel(
        TITLE,
        _news(playback),
        list(map(_open, now, before)),
        _CHANCE,
        f"{frames[-1].chance:.1%}",
        _best(),
        round(100 * rules.best_possible(RANDOM), 2),
        _records(frames[-1]),
        curve,
        words.count(reach, "game"),
    )
    return Panel("lab", panel)


def in_group(playback: Playback) -> Screen:
    frames, reach = playback.frames, _reach(playback)
    text = paragraphs(
        lines(bold(TITLE), _news(playback)),
        lines(
            "The test is the same, whoever it trains with.",
            f"Its chance of beating a random player is {frames[-1].chance:.1%}.",
            f"The best possible is {rules.best_possible(RANDOM):.1%}.",
            *(told for _, told in _records(frames[-1])),
        ),
    )
    cupboard = open_cupboard(rules.machine(frames[-1]))
    cups = [*map(cupboard.drawn, _cups(frames[-1]))]
    sheet = Sheet(TITLE, f"The cups after {words.count(playback.shown, 'game')}", cups)
    series = {
        "The machine": [(n, each.chance) for n, each in enumerate(frames)],
        "Best possible": [(n, rules.best_possible(RANDOM)) for n in (0, reach)],
    }
    figure = Figure(
        "Beating the random player", "", [Lines("", "Games", series, ".1%", reach=reach)]
    )
    sketch = replace(cupboard.sketch("bead-lab.png", sheet), draw=partial(draw, sheet, figure))
    return Screen(text, buttons(playback.lab.class_id), sketch=sketch)


def draw(sheet: Sheet, figure: Figure) -> bytes:
    """A PNG of the cups above the curve. Runs in a worker."""
    from bot.views.pictures.page import stacked

    return stacked(_VIEW.draw(sheet), figure.draw())


def _reach(playback: Playback) -> int:
    return max(playback.lab.games, SHORTEST_AXIS)


def _best() -> str:
    return f"Best possible: {rules.best_possible(RANDOM):.1%}"


def _news(playback: Playback) -> str:
    if not playback.shown:
        return f"New cups. It plays Nim from pile {PILE}, and moves second."
    last = playback.frames[-1]
    return _GAMES[last.against, last.won].format(number=playback.shown)


def _records(frame: Frame) -> list[tuple[str, str]]:
    return [
        (against, _RECORDS[against].format(wins=record.wins, games=record.games))
        for against, record in frame.records.items()
        if record.games
    ]


def _cups(frame: Frame) -> list[Cup]:
    """Those that it can meet, and that give it a choice."""
    cups = rules.machine(frame).describe()
    return sorted(
        (cup for cup in cups if len(cup.beads) > 1 and int(cup.key) < PILE),
        key=lambda cup: int(cup.key),
    )


def _open(cup: Cup, before: Cup) -> OpenCup:
    colours = [
        Colour(number, _VIEW.bead_name(move), beads, before.beads[move], label=move)
        for number, (move, beads) in enumerate(cup.beads.items())
    ]
    return OpenCup(words.sentence(_VIEW.cup_name(cup.key)), colours)
