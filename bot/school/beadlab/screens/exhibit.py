"""The Bead Lab as the room sees it: on the wall, and as a picture in its group."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from bot.chat.machine import Colour, OpenCup
from bot.chat.projection import Panel
from bot.chat.screen import Screen
from bot.chat.text import bold, lines, paragraphs
from bot.i18n import _, lazy, ngettext, number
from bot.school.beadlab import rules
from bot.school.beadlab.rules import PERFECT, PILE, RANDOM, Frame, Playback
from bot.school.beadlab.screens.controls import TITLE, buttons
from bot.views.cupboard import open_cupboard
from bot.views.games import MATCHBOX_VIEWS
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Lines
from bot.views.pictures.sheet import Sheet
from engine.learners.matchbox import Cup

_VIEW = MATCHBOX_VIEWS[rules.GAME]
# Translators: "its" is the machine's. A percentage follows in large type.
_CHANCE = lazy("Tested against a random player, its chance of winning is")
_GAMES = {
    # Translators: "it" is the machine.
    (RANDOM, True): lazy("Game {number}: it beat the random player."),
    (RANDOM, False): lazy("Game {number}: it lost to the random player."),
    (PERFECT, True): lazy("Game {number}: it beat the perfect player."),
    (PERFECT, False): lazy("Game {number}: it lost to the perfect player."),
}
_RECORDS = {
    # Translators: The machine has won {wins} of its {games} games against the random player.
    RANDOM: lazy("Training with random, it has won {wins} of {games}."),
    PERFECT: lazy("Training with perfect, it has won {wins} of {games}."),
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
    # From the top.
    scale: Sequence[str]


def on_wall(playback: Playback) -> Panel:
    frames, reach = playback.frames, _reach(playback)
    now, before = _cups(frames[-1]), _cups(frames[max(len(frames) - 2, 0)])
    points = [(round(100 * n / reach, 2), round(100 * f.chance, 2)) for n, f in enumerate(frames)]
    curve = []
    for against, run in groupby(range(1, len(frames)), key=lambda n: frames[n].against):
        games = list(run)
        curve.append(Stretch(against, points[games[0] - 1 : games[-1] + 1]))
    panel = LabPanel(
        str(TITLE),
        _news(playback),
        list(map(_open, now, before)),
        str(_CHANCE),
        number(frames[-1].chance, ".1%"),
        _best(),
        round(100 * rules.best_possible(RANDOM), 2),
        _records(frames[-1]),
        curve,
        ngettext("{n} game", "{n} games", reach),
        [number(share, ".0%") for share in (1, 0.5, 0)],
    )
    return Panel("lab", panel)


def in_group(playback: Playback) -> Screen:
    frames, reach = playback.frames, _reach(playback)
    text = paragraphs(
        lines(bold(TITLE), _news(playback)),
        lines(
            _("The test is the same, whoever it trains with."),
            _("Its chance of beating a random player is {chance:.1%}.", chance=frames[-1].chance),
            _("The best possible is {chance:.1%}.", chance=rules.best_possible(RANDOM)),
            *(told for _against, told in _records(frames[-1])),
        ),
    )
    cupboard = open_cupboard(rules.machine(frames[-1]))
    cups = [*map(cupboard.drawn, _cups(frames[-1]))]
    after = ngettext("The cups after {n} game", "The cups after {n} games", playback.shown)
    sheet = Sheet(str(TITLE), after, cups)
    series = {
        _("The machine"): [(n, each.chance) for n, each in enumerate(frames)],
        _("Best possible"): [(n, rules.best_possible(RANDOM)) for n in (0, reach)],
    }
    figure = Figure(
        _("Beating the random player"),
        "",
        [Lines("", _("Games", context="axis of a chart"), series, ".1%", reach=reach)],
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
    return _("Best possible: {chance:.1%}", chance=rules.best_possible(RANDOM))


def _news(playback: Playback) -> str:
    if not playback.shown:
        return _("New cups. It plays Nim from pile {pile}, and moves second.", pile=PILE)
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
        Colour(at, _VIEW.bead_name(move), beads, before.beads[move], label=move)
        for at, (move, beads) in enumerate(cup.beads.items())
    ]
    return OpenCup(_VIEW.cup_name(cup.key).capitalised, colours)
