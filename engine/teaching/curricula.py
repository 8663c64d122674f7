"""A curriculum is a query over games: whose moves to study, and what to call them."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import partial
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from engine.evidence import Label
from engine.game import SEATS, Seat
from engine.jobs import Job, Step
from engine.lab.drill import examine
from engine.learner import Record
from engine.learners.teachable.bot import TeachableBot, studying
from engine.learners.teachable.lessons import Entry, Source
from engine.learners.teachable.strategy import Career
from engine.players import players_for
from engine.ratings import Ratings
from engine.teaching.tournament import Played, Rules, Venue, tournament

# With fewer games than the first, built-in players supply some. Of more, it takes the latest.
FEWEST, MOST = 10, 200


class Curriculum(StrEnum):
    BIOGRAPHY = "biography"
    TOURNAMENT = "tournament"
    MASTERS = "masters"
    MEDIOCRITY = "mediocrity"
    BENCHMARKS = "benchmarks"
    ANOMALIES = "anomalies"
    SOCIAL = "social"


_VENUES = {
    Curriculum.TOURNAMENT: Venue.TOURNAMENT,
    Curriculum.BENCHMARKS: Venue.BENCHMARK,
    Curriculum.SOCIAL: Venue.SOCIAL,
}


class Syllabus(NamedTuple):
    entries: Sequence[Entry]
    # Whether built-in players played games for it.
    supplied: bool = False


class Studied(NamedTuple):
    bot: TeachableBot
    lessons: int
    supplied: bool
    # Its matches against its yardsticks.
    before: Mapping[str, Record]
    after: Mapping[str, Record]


def study(
    bot: TeachableBot,
    curriculum: Curriculum,
    archive: Sequence[Played],
    subject: str,
    subjects_log: Sequence[Entry],
    day: int,
    seed: int,
) -> Job[Studied]:
    """Teach a copy of `bot` the lessons in `subjects_log`, and then the curriculum's."""
    syllabus = yield from gather(curriculum, archive, subject, Rules(bot.game, 40, day=day), seed)
    known = {entry.moves for entry in subjects_log}
    entries = [*as_studied(subjects_log), *(e for e in syllabus.entries if e.moves not in known)]
    if not (entries := entries[: bot.room]):
        return Studied(bot, 0, False, {}, {})
    before = yield from examine(bot, seed, day, 0, len(entries))
    bot = yield from studying(bot.copy(), entries)
    after = yield from examine(bot, seed, day, len(entries), len(entries))
    return Studied(bot, len(entries), syllabus.supplied, before, after)


def select(curriculum: Curriculum, archive: Sequence[Played], subject: str = "") -> list[Entry]:
    """The curriculum's lessons from `archive` (oldest first). A biography is about `subject`."""
    ratings, verdicts = _judge(archive)

    def label(number: int, seat: Seat) -> Label | None:
        game = archive[number]
        plain, verdict = Label.of(game.result_for(seat)), verdicts.get((number, seat))
        anomaly = verdict if verdict and not verdict.is_plain else None
        match curriculum:
            case Curriculum.ANOMALIES:
                return anomaly
            case Curriculum.BIOGRAPHY:
                return plain if subject in game.players else None
            case Curriculum.TOURNAMENT:
                return None if game.venue == Venue.CHAT else plain
            case Curriculum.MASTERS | Curriculum.MEDIOCRITY:
                is_master = ratings.is_near_top(game.players[seat])
                wanted = is_master == (curriculum == Curriculum.MASTERS)
            case _:
                wanted = game.venue == _VENUES[curriculum]
        return plain if wanted and not anomaly else None

    entries = (
        Entry(
            Source.STUDIED, game.moves, tuple(label(n, s) for s in SEATS), game.day, game.impulses
        )
        for n, game in enumerate(archive)
    )
    # As in play, a strategic or unstrategic label is learned twice.
    times = 2 if curriculum == Curriculum.ANOMALIES else 1
    return [entry for entry in entries if any(entry.labels) for _ in range(times)][-MOST:]


def gather(
    curriculum: Curriculum, archive: Sequence[Played], subject: str, rules: Rules, seed: int | str
) -> Job[Syllabus]:
    """A syllabus from the archive, with help from the built-in players if it has too little."""
    entries = yield Step(partial(select, curriculum, archive, subject), 0, 1)
    playing = players_for(rules.game)
    if len(entries) >= FEWEST or (curriculum == Curriculum.BIOGRAPHY and subject not in playing):
        return Syllabus(entries)
    names = ["teacher", "random"]
    if curriculum != Curriculum.BENCHMARKS:
        names += [name for name in ("con", subject) if name in playing]
    venue = _VENUES.get(curriculum, Venue.TOURNAMENT)
    league = yield from tournament(dict.fromkeys(names), rules._replace(venue=venue), seed)
    entries = yield Step(partial(select, curriculum, [*league, *archive], subject), 0, 1)
    return Syllabus(entries, supplied=True)


def as_studied(log: Iterable[Entry]) -> list[Entry]:
    """The same lessons, marked as studied and not as the bot's own games."""
    return [
        each._replace(source=Source.STUDIED, seat=None, opponent="", verdict=None, foreseen=())
        for each in log
    ]


def history_of(own: Sequence[Entry], other: Sequence[Entry]) -> list[Entry]:
    """Two bots' lessons, to be studied. Those that both have from one parent come once."""
    shared = sum(1 for _ in takewhile(bool, map(eq, own, other)))
    return as_studied([*own, *other[shared:]])


def _judge(archive: Sequence[Played]) -> tuple[Ratings, dict[tuple[int, Seat], Label | None]]:
    ratings, careers = Ratings(), dict[str, Career]()
    seats: dict[str, list[tuple[int, Seat]]] = {}
    for number, game in enumerate(archive):
        ratings.note(*game.meeting)
        for seat, player in zip(SEATS, game.players, strict=True):
            careers.setdefault(player, Career()).note(player, game.result_for(seat), ratings)
            seats.setdefault(player, []).append((number, seat))
    return ratings, {
        where: careers[player].verdict(nth)
        for player, games in seats.items()
        for nth, where in enumerate(games)
    }
