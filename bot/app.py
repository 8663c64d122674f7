"""Wiring and shutdown."""

import asyncio
import contextlib
import gc
import logging
import signal
import time
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from platformdirs import user_cache_path

from bot import features, health
from bot.account.screens import left_behind
from bot.adapters.lifecycle import Adapter, PlatformError, Tasks
from bot.adapters.terminal import Terminal
from bot.backing_up import DailyBackups
from bot.chat.browsers import Browsers
from bot.chat.context import Services
from bot.chat.conversation import Conversation
from bot.chat.noticeboard import Noticeboard, Poster, Writes
from bot.config import Settings
from bot.guide.commands import greeting
from bot.housekeeping import Housekeeper
from bot.play.commands.rehearsals import catch_up
from bot.school.classes.commands import posting, team_lists
from bot.school.projector.commands import posting as exhibits
from bot.school.projector.commands.projection import ClassProjector
from bot.views import page, plain_pages, voice
from bot.views.games import view_failures
from bot.views.machines import BY_RULE
from bot.views.operating import plugin_left_out
from bot.workers import Workers
from engine.games import GAMES
from engine.plugins import Failure
from storage.backups import safe_to_upgrade
from storage.database import Transaction, open_database
from storage.lock import sole_server

if TYPE_CHECKING:
    from bot.adapters.web import Origin

log = logging.getLogger(__name__)


@contextlib.asynccontextmanager
async def open_conversation(
    settings: Settings,
    *,
    seed: int | None = None,
    limited: bool = True,
    clock: Callable[[], float] = time.time,
) -> AsyncIterator[Conversation]:
    """The conversation, with its database, workers and background tasks. Raises BadDatabase."""
    for failure in plugin_failures():
        log.error("%s", plugin_left_out(failure))
    async with open_database(settings.database, settings.backups.keep) as database:
        with contextlib.closing(
            Workers(most=settings.limits.workers, warm_up=features.load)
        ) as workers:
            services = Services(
                database, workers, Random(seed), settings.contact, settings.time_zone, clock
            )
            limit = settings.limits.actions_per_minute if limited else None
            noticeboard = Noticeboard(services, _due_in_groups, features.NOTICES)
            background = Tasks()
            for task in features.TASKS:
                background.start(task(services))
            background.start(Housekeeper(services).serve())
            background.start(DailyBackups(services).serve())
            conversation = Conversation(features.ROUTER, voice, services, noticeboard, limit)
            background.start(conversation.pending_replies.keep_tidy())
            try:
                yield conversation
            finally:
                await background.finish(seconds=0)


def _due_in_groups(services: Services, tx: Transaction, platform: str, post: Poster) -> Writes:
    publishers = posting, exhibits, team_lists, greeting
    found = (each.due(services, tx, platform, post) for each in publishers)
    return {key: write for writes in found for key, write in writes.items()}


def plugin_failures() -> list[Failure]:
    return [*GAMES.failures, *view_failures(), *BY_RULE.failures]


def adapters_for(settings: Settings, conversation: Conversation) -> list[Adapter]:
    # Imported here, so that a platform that is off costs no time or memory.
    adapters: list[Adapter] = []
    if token := settings.telegram.token:
        from bot.adapters.telegram import TelegramAdapter

        url = settings.telegram.api_url
        adapters.append(TelegramAdapter(conversation, token.get_secret_value(), url))
    if token := settings.discord.token:
        from bot.adapters.discord import DiscordAdapter

        urls = settings.discord.api_url, settings.discord.gateway_url
        adapters.append(DiscordAdapter(conversation, token.get_secret_value(), *urls))
    if place := origin_of(settings):
        from bot.adapters.web import WebAdapter

        services = conversation.services
        browsers, projector = Browsers(services, left_behind), partial(ClassProjector, services)
        words = page.WORDS | plain_pages.WORDS
        adapters.append(WebAdapter(conversation, browsers, projector, features.PAGES, place, words))
    return adapters


def origin_of(settings: Settings) -> "Origin | None":
    """Where the page is to be served, if anywhere."""
    if (web := settings.web).port is None:
        return None
    from bot.adapters.web import Origin

    return Origin(web.host, web.port, web.public_url, web.behind_proxy)


async def serve(settings: Settings) -> bool:
    """Serve until told to stop (True), or until no platform is left to serve (False)."""
    # First, or a newer release would upgrade the database under a server that is still running.
    with sole_server(settings.database):
        async with open_conversation(settings) as conversation:
            return await _serve(settings, conversation)


async def _serve(settings: Settings, conversation: Conversation) -> bool:
    log.info("Using the database %s", settings.database)
    stop = asyncio.Event()
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # Windows: Ctrl-C cancels instead
            asyncio.get_running_loop().add_signal_handler(signal_number, stop.set)
    adapters = adapters_for(settings, conversation)
    # The libraries' objects live for good, so the collector need not keep visiting them.
    gc.freeze()
    gc.set_threshold(50_000)
    heartbeat = Tasks()
    heartbeat.start(health.beat(settings.database, conversation.services.database, adapters))
    try:
        await run_adapters(adapters, stop)
    finally:
        await heartbeat.finish(seconds=0)
    return stop.is_set()


async def run_adapters(adapters: Sequence[Adapter], stop: asyncio.Event) -> None:
    running = asyncio.gather(*map(_run_alone, adapters), return_exceptions=True)
    stopping = asyncio.ensure_future(stop.wait())
    try:
        either: list[asyncio.Future[Any]] = [running, stopping]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    finally:
        running.cancel()
        stopping.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await running


async def _run_alone(adapter: Adapter) -> None:
    """Runs one platform, whose failure leaves the others serving."""
    try:
        await adapter.run()
    except PlatformError as error:
        log.error("%s", error)
    except Exception:
        log.exception("A platform stopped")


def chat(settings: Settings, user: str, seed: int | None = None) -> None:
    with asyncio.Runner() as runner:
        stack = contextlib.AsyncExitStack()
        try:
            opening = open_conversation(settings, seed=seed, limited=False)
            with safe_to_upgrade(settings.database):
                conversation = runner.run(stack.enter_async_context(opening))
            pictures = user_cache_path("matchbox", appauthor=False)
            Terminal(conversation, user, pictures).run(runner)
            # The last line may have left work owing, and there may be no next time.
            runner.run(Housekeeper(conversation.services).tidy())
            runner.run(catch_up(conversation.services))
        finally:
            runner.run(stack.aclose())
