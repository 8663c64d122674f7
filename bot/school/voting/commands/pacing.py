"""Plays out what follows a vote, a stage at a time. Each is stored, so a restart only delays it."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat import noticeboard
from bot.chat.context import Context, Services
from bot.chat.request import Pressed, Request, Sender
from bot.play.commands.flow import save_learning, seated_learner
from bot.play.commands.machines import Seated, Step, machines_in, play_on
from bot.school.room.commands.ballots import cast
from bot.school.voting import operations, rules
from bot.school.voting.rules import CLASS_SEAT, MACHINE_SEAT, State
from engine.match import Turn
from storage import ballots, classes, matches, room_games
from storage.classes import Role
from storage.database import Transaction
from storage.errors import Conflict, Unavailable
from storage.room_games import Stage

log = logging.getLogger(__name__)

LONGEST_WAIT = 60
# The class's move is no one person's.
_NOBODY = Request(Sender("class", "", ""), Pressed(""))


async def keep_pace(services: Services) -> None:
    """Moves on each game whose time has come, until cancelled."""
    while True:
        await asyncio.sleep(noticeboard.TICK_SECONDS)
        with suppress(Unavailable):
            due = partial(room_games.due, now=services.clock(), longest_wait=LONGEST_WAIT)
            for class_id in await services.database.read(due):
                try:
                    await advance(services, class_id)
                except Unavailable:
                    raise
                except Exception:
                    log.exception("The room's game could not go on")
                    await asyncio.sleep(noticeboard.CARD_SECONDS)


async def advance(services: Services, class_id: int) -> None:
    """Goes on by one stage, unless the game is waiting for people or has changed meanwhile."""

    def load(tx: Transaction) -> tuple[State | None, Seated | None]:
        if (state := operations.current(tx, class_id)) is None:
            return None, None
        return state, seated_learner(tx, state.stored.seats, state.stored.origin)

    state, seated = await services.database.read(load)
    if state is None or state.game.due_at is None:
        return
    game, stored, step = state.game, state.stored, None
    if game.stage == Stage.COUNTED and game.move:
        match = stored.match.after(Turn(CLASS_SEAT, game.move))
        machines = machines_in(stored.seats, CLASS_SEAT)
        step = await play_on(Context(_NOBODY, services), match, machines, seated)

    def save(tx: Transaction) -> None:
        if room_games.load(tx, class_id) != game:
            raise Conflict
        now = services.clock()
        if step:
            _save_reply(tx, state, step, now)
        elif game.stage == Stage.OPENED:
            operations.enter(tx, game, Stage.DRAWN, now)
        elif game.stage == Stage.DRAWN:
            operations.next_turn(tx, game, stored, now)
        else:
            _vote_as_scripted(tx, state, services)

    with suppress(Conflict):
        await services.database.write(save)


def _save_reply(tx: Transaction, state: State, step: Step, now: float) -> None:
    stored = matches.extend(tx, state.stored, step.match)
    version = save_learning(tx, stored, step)
    if step.report:
        stored = matches.add_report(tx, stored, MACHINE_SEAT, step.report, version)
    if rules.has_opened_a_cup(step.match, state.game.ply):
        operations.enter(tx, state.game, Stage.OPENED, now)
    else:
        operations.next_turn(tx, state.game, stored, now)


def _vote_as_scripted(tx: Transaction, state: State, services: Services) -> None:
    """A demo class's students vote at random, and the last of them closes the ballot."""
    game = state.game
    room_games.save(tx, replace(game, due_at=None))
    for student in classes.members(tx, game.class_id, Role.STUDENT):
        if (ballot := ballots.load(tx, game.ballot_id)) and ballot.is_open:
            cast(tx, ballot, student.id, services.rng.randrange(ballot.options), services.clock())
