"""Plays a demo class's games, through the same flow as a student's taps."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat.context import Context, Services
from bot.chat.request import Pressed, Request, Sender
from bot.chat.screen import Refusal
from bot.commands import flow
from bot.commands import lookup as boards
from bot.commands.classroom import lookup
from bot.commands.classroom.activities import activity_of
from bot.commands.classroom.scripted_answers import answer_question, take_step, try_program
from bot.school.format import Assignment, Format
from bot.school.scripts import Habit, move_of
from bot.school.standings import IDLE_IN_LESSON, Standing, Standings
from bot.views.board import Board
from bot.views.classroom.demo import HABITS
from bot.workers import Overloaded
from storage import challenges, demos
from storage.classes import Member
from storage.database import Transaction
from storage.errors import Conflict, Unavailable

log = logging.getLogger(__name__)

TICK_SECONDS, BETWEEN_CLASSES = 1.0, 0.1
# The one who stops early did so this long ago, so that the roster has already noticed.
STOPPED_SECONDS_AGO = IDLE_IN_LESSON + 60
_ANSWERING = {"community": take_step, "quiz": answer_question, "tester": try_program}


def can_do(rules: Assignment) -> bool:
    return isinstance(rules, Format) or rules.name in _ANSWERING


def account_of(class_id: int, alias: str) -> str:
    return f"{class_id} {alias}"


def context_of(services: Services, member: Member) -> Context:
    """Its request has no debt, so no reply is ever owed to it."""
    sender = Sender(demos.PLATFORM, account_of(member.class_id, member.alias), member.name)
    return Context(Request(sender, Pressed("")), services)


async def keep_playing(services: Services) -> None:
    """Until cancelled. For what a teacher has typed, and what a restart has cut short."""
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
    """Every game that the scripted students have left. Any number may call it at once."""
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
    challenge = challenges.load(tx, challenge_id)
    return lookup.standings(tx, lookup.round_of(tx, challenge, now)) if challenge else None


def _would_play(standing: Standing) -> bool:
    habit, entry = HABITS[standing.member.alias], standing.entry
    if standing.obstacle_to_playing:
        return False
    has_more = entry.started < habit.starts(standing.round.format, standing.budget)
    return has_more or (bool(entry.playing) and habit != Habit.STOPS_EARLY)


async def _take_turn(services: Services, standing: Standing) -> None:
    """One game, question or program."""
    round_, entry, habit = standing.round, standing.entry, HABITS[standing.member.alias]
    if habit == Habit.STOPS_EARLY:
        earlier = max(round_.now - STOPPED_SECONDS_AGO, round_.challenge.opened_at)
        services = replace(services, clock=lambda: earlier)
    context, rules, choice = context_of(services, standing.member), round_.format, 0
    if isinstance(rules, Format):
        start = habit.student(rules).start(rules, entry.finished, services.rng)
        choice = rules.starts.index(start) + 1
    await activity_of(round_).enter(context, standing, choice)
    is_last = entry.started + (not entry.playing) >= habit.starts(rules, standing.budget)
    if not (habit == Habit.STOPS_EARLY and is_last):
        await _ANSWERING.get(rules.name, _play_game)(context, standing, habit)


async def _play_game(context: Context, standing: Standing, habit: Habit) -> None:
    def load(tx: Transaction) -> tuple[Board, flow.Seated | None]:
        board = boards.last_board(context, tx)
        return board, flow.seated_learner(tx, board.stored.seats, board.stored.origin)

    rules = standing.round.rules
    stored = await context.read(partial(lookup.learner_of, standing=standing))
    learner = lookup.as_matchbox(stored) or rules.new_learner()
    player = habit.student(rules).plays(learner)
    while not (found := await context.read(load))[0].match.outcome:
        board, seated = found
        move = move_of(player, learner, board.match.seen_by(board.seat), context.services.rng)
        await flow.take_turn(context, board, seated, move)
