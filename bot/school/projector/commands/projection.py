"""Reads a class into what its projector shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.context import Services
from bot.chat.projection import Panel, Projection, Reveal, Slide
from bot.i18n import ENGLISH, reading_in
from bot.school.classes.commands.activities import Staged, activity_of
from bot.school.classes.operations import projecting, queries
from bot.school.classes.rules.reveals import spoiled_by
from bot.school.classes.rules.standings import Round, Standings
from bot.school.projector.exhibits import EXHIBITS
from bot.school.projector.screens import reveal
from bot.school.projector.screens import wall as views
from engine.learners.matchbox import Cup, Matchbox
from storage import challenges, classes, learners, projectors, shares, teams
from storage.classes import Class, Member, Role
from storage.database import Transaction
from storage.lazy import Later
from storage.learners import StoredLearner
from storage.projectors import Projected, Subject
from storage.teams import Team


@dataclass(frozen=True, slots=True)
class _Rows:
    school_class: Class
    students: Later[list[Member]]
    current: Sequence[Round]
    shown: Projected
    # Each of these is fetched only if it is what is shown.
    teams: Sequence[Team]
    exhibit: object
    in_hand: Standings | None
    # Of its learners, by id, and those that have changed since the last look.
    versions: dict[int, int]
    changed: Sequence[StoredLearner]


class ClassProjector:
    """A class's projector. It is asked several times a second, so it redoes only what changed."""

    def __init__(self, services: Services, token: str) -> None:
        self._services, self._token = services, token
        # By learner: its version, and its cups.
        self._cups: dict[int, tuple[int, Sequence[Cup]]] = {}
        self._start_writing_in(ENGLISH)

    def _start_writing_in(self, language: str) -> None:
        self._language = language
        # Each with what it was made from.
        self._revealed: tuple[object, Sequence[Slide]] = None, ()
        self._charted: tuple[object, Slide | None] = None, None
        self._exhibited: tuple[object, Slide | Panel | None] = None, None

    async def look(self) -> Projection | None:
        def share_of(tx: Transaction) -> int | None:
            return shares.of_class(tx, projectors.class_with(tx, self._token))

        with self._services.working_for(share_of):
            return await self._look()

    async def _look(self) -> Projection | None:
        services = self._services
        fetch = partial(self._fetch, now=services.clock())
        if (rows := await services.pacer.read(services.database, fetch, self._noted)) is None:
            return None
        if rows.school_class.language != self._language:
            self._start_writing_in(rows.school_class.language)
        with reading_in(self._language):
            return await self._written(rows)

    async def _written(self, rows: _Rows) -> Projection:
        services = self._services
        students, shown = sorted(rows.students.value, key=lambda each: each.id), rows.shown
        aliases = [each.alias for each in students]
        doorway = views.doorway(rows.school_class, aliases, services.site.url or "")
        others = [each for each in rows.current if each.challenge.id != shown.challenge_id]
        projection = Projection(doorway, self._language, others=list(map(views.heading, others)))
        if shown.subject == Subject.TEAMS:
            return replace(projection, exhibit=views.seating(rows.teams, students))
        if rows.exhibit is not None:
            return replace(projection, exhibit=await self._exhibit(_kind(shown), rows.exhibit))
        if (standings := rows.in_hand) is None:
            return projection
        pooled = [cups for _, cups in self._cups.values()]
        if not standings.round.is_over:
            return replace(projection, contest=views.contest(standings, pooled))
        activity = activity_of(standings.round)
        # A teacher who asks for the results skips the rest of the run.
        if standings.round.is_live and not shown.turn and isinstance(activity, Staged):
            return replace(projection, exhibit=await self._live(activity, standings.round))
        challenge, spoiled = standings.round.challenge, spoiled_by(standings.round, others)
        entries = [each.entry for each in standings.students]
        results = challenge, rows.versions, entries, spoiled and spoiled.challenge.id
        if self._revealed[0] != results:
            if isinstance(activity, Staged):
                self._revealed = results, await activity.slides(services, standings)
            else:
                found = await activity.breakdowns(services, standings)
                self._revealed = results, reveal.slides(standings, pooled, found, spoiled)
        showing = f"{challenge.id}-{challenge.deadline}-{shown.turn}"
        slides = self._revealed[1]
        return replace(
            projection, reveal=Reveal(showing, slides, min(shown.slide, len(slides) - 1))
        )

    async def _exhibit(self, kind: str, state: object) -> Slide | Panel | None:
        if self._exhibited[0] != (kind, state):
            draw, workers = partial(EXHIBITS[kind].on_wall, state), self._services.workers
            drawn = await workers.run(draw) if EXHIBITS[kind].is_heavy else draw()
            self._exhibited = (kind, state), drawn
        return self._exhibited[1]

    async def _live(self, activity: Staged, round_: Round) -> Slide | None:
        if self._charted[0] != (moment := (round_.challenge, round_.beat)):
            self._charted = moment, await activity.live_slide(self._services, round_)
        return self._charted[1]

    def _fetch(self, tx: Transaction, now: float) -> _Rows | None:
        if (class_id := projectors.class_with(tx, self._token)) is None:
            return None
        school_class = classes.load(tx, class_id)
        shown = projecting.current(tx, school_class, now)
        challenge = challenges.load(tx, shown.challenge_id or 0)
        versions = learners.versions_in(tx, challenge.id) if challenge else {}
        stale = [id_ for id_, at in versions.items() if self._cups.get(id_, (None,))[0] != at]
        exhibit = EXHIBITS.get(_kind(shown))
        return _Rows(
            school_class,
            classes.fetch_members(tx, class_id, Role.STUDENT),
            queries.current_rounds(tx, school_class, now),
            shown,
            teams.of_class(tx, class_id) if shown.subject == Subject.TEAMS else (),
            exhibit.fetch(tx, school_class, shown.key, now) if exhibit else None,
            queries.standings(tx, Round(school_class, challenge, now)) if challenge else None,
            versions,
            [stored for id_ in stale if (stored := learners.load(tx, id_))],
        )

    def _noted(self, rows: _Rows | None) -> _Rows | None:
        if rows:
            self._cups = {id_: held for id_, held in self._cups.items() if id_ in rows.versions}
            for stored in rows.changed:
                assert isinstance(stored.learner, Matchbox)
                self._cups[stored.id] = stored.version, stored.learner.describe()
        return rows


def _kind(shown: Projected) -> str:
    """The name of its `Exhibit`, if it has one. The real cups' is that of their subject."""
    return shown.kind or shown.subject
