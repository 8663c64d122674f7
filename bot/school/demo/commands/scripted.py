"""Plays a demo class's games, through the same flow as a student's taps."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat.context import Context, Services
from bot.chat.request import Pressed, Request, Sender
from bot.chat.screen import Refusal
from bot.school.classes.commands.activities import KINDS, activity_of
from bot.school.classes.operations import queries
from bot.school.classes.rules import habits
from bot.school.classes.rules.habits import Habit
from bot.school.classes.rules.standings import IDLE_IN_LESSON, Standing, Standings
from bot.workers import Overloaded
from storage import demos
from storage.classes import Member
from storage.database import Transaction
from storage.errors import Conflict, Unavailable

log = logging.getLogger(__name__)

TICK_SECONDS, BETWEEN_CLASSES = 1.0, 0.1
# The one who stops early did so this long ago, so that the roster has already noticed.
STOPPED_SECONDS_AGO = IDLE_IN_LESSON + 60


def habit_of(member: Member) -> Habit:
    found = (habits.habit_of(kind.script.cast, member.alias) for kind in KINDS.values())
    return next(filter(None, found))


def account_of(class_id: int, alias: str) -> str:
    return f"{class_id} {alias}"


def context_of(services: Services, member: Member) -> Context:
    """A scripted student's context. Its request has no pending reply, so none is ever stored."""
    sender = Sender(demos.PLATFORM, account_of(member.class_id, member.alias), member.name)
    return Context(Request(sender, Pressed("")), services)


async def keep_playing(services: Services) -> None:
    """Play, until cancelled, the challenges that a teacher has typed or a restart cut short."""
    while True:
        await asyncio.sleep(TICK_SECONDS)
        try:
            with suppress(Unavailable, Overloaded):
                now = services.clock()
                for id_ in await services.database.read(partial(demos.open_challenges, now=now)):
                    await play_out(services, id_)
                    await asyncio.sleep(BETWEEN_CLASSES)
        except Exception:
            log.exception("A scripted student failed")
            await asyncio.sleep(60 * TICK_SECONDS)


async def play_out(services: Services, challenge_id: int) -> None:
    """Play every game that the scripted students have left. Any number may call it at once."""
    load = partial(_standings, challenge_id=challenge_id)
    while True:
        # All demos share one turn, so together they weigh as much as one quick student.
        async with services.scripted_turn:
            standings = await services.database.read(partial(load, now=services.clock()))
            if not (willing := list(filter(_would_play, standings.students if standings else ()))):
                return
            try:
                await _take_turn(services, min(willing, key=lambda each: each.entry.started))
            except Conflict:
                continue
            except Refusal:
                return
            except Exception:
                # The class may have been thrown away in the middle of the game.
                if await services.database.read(partial(load, now=services.clock())):
                    raise


def _standings(tx: Transaction, challenge_id: int, now: float) -> Standings | None:
    round_ = queries.load_round(tx, challenge_id, now)
    return queries.standings(tx, round_) if round_ else None


def _would_play(standing: Standing) -> bool:
    habit, entry = habit_of(standing.member), standing.entry
    if standing.obstacle_to_playing:
        return False
    has_more = entry.started < habit.starts(standing.round.format, standing.budget)
    return has_more or (bool(entry.playing) and habit != Habit.STOPS_EARLY)


async def _take_turn(services: Services, standing: Standing) -> None:
    """Do one game, question or program."""
    round_, entry, habit = standing.round, standing.entry, habit_of(standing.member)
    if habit == Habit.STOPS_EARLY:
        earlier = max(round_.now - STOPPED_SECONDS_AGO, round_.challenge.opened_at)
        services = replace(services, clock=lambda: earlier)
    context, rules = context_of(services, standing.member), round_.format
    script = KINDS[rules.name].script
    choice = script.choose_start(standing, habit, services.rng) if script.choose_start else 0
    await activity_of(round_).enter(context, standing, choice)
    is_last = entry.started + (not entry.playing) >= habit.starts(rules, standing.budget)
    if not (habit == Habit.STOPS_EARLY and is_last):
        await script.take_turn(context, standing, habit)
