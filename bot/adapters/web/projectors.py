"""Keeps each projector's page up to date."""

import asyncio
import logging
from collections.abc import Callable

from bot.adapters.web.lines import REVOKED, SENDING_SECONDS, Line
from bot.adapters.web.markup import Markup
from bot.chat.outbox import try_deliver
from bot.chat.projection import Panel, Projection, Projector
from bot.i18n import current_language, reading_in

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.3
MOST_WATCHING = 40
_REGIONS = ("doorway", "contest", "others", "reveal", "exhibit")


class Shows:
    """The projector links that are being watched."""

    def __init__(
        self, projector_for: Callable[[str], Projector], markup: Markup, clock: Callable[[], float]
    ) -> None:
        self._projector_for, self._markup, self._clock = projector_for, markup, clock
        self._running: dict[str, tuple[Show, asyncio.Task[None]]] = {}

    def is_full(self, token: str) -> bool:
        return token in self._running and len(self._running[token][0].audience) >= MOST_WATCHING

    async def watch(self, token: str, line: Line) -> None:
        """Keeps the line up to date, until it closes."""
        if token not in self._running:
            show = Show(self._projector_for(token), self._markup, self._clock)
            self._running[token] = show, asyncio.create_task(show.run())
        show, running = self._running[token]
        show.audience[line] = None
        try:
            async for _ in line.messages():
                await line.close(REVOKED)  # it has nothing to say
        finally:
            del show.audience[line]
            if not show.audience:
                running.cancel()
                del self._running[token]


class Show:
    """One link's audience, who share the looking."""

    def __init__(self, projector: Projector, markup: Markup, clock: Callable[[], float]) -> None:
        self._projector, self._markup, self._clock = projector, markup, clock
        # What each was last sent, so that only the regions that change are drawn again.
        self.audience: dict[Line, Projection | None] = {}

    async def run(self) -> None:
        """Keeps the audience up to date, until cancelled."""
        while True:
            try:
                await try_deliver(self._update)
            except Exception:
                log.exception("A projector's page failed")
                await asyncio.sleep(SENDING_SECONDS)
            await asyncio.sleep(LOOK_SECONDS / 2 if self._is_lively else LOOK_SECONDS)

    @property
    def _is_lively(self) -> bool:
        """Whether a panel is up, such as a vote, at which the room watches for each change."""
        return any(each and isinstance(each.exhibit, Panel) for each in self.audience.values())

    async def _update(self) -> None:
        newest = await self._projector.look()
        await asyncio.gather(*(self._bring_up(each, newest) for each in list(self.audience)))

    async def _bring_up(self, line: Line, newest: Projection | None) -> None:
        if newest is None:
            await line.close(REVOKED)
            return
        if (shown := self.audience.get(line, newest)) == newest:
            return
        self.audience[line] = newest
        with reading_in(newest.language):
            tag = current_language().tag
            regions = {
                name: self._markup.page(f"projector/{name}", projection=newest)
                for name in _REGIONS
                if shown is None or getattr(shown, name) != getattr(newest, name)
            }
        await line.send({"now": self._clock(), "language": tag, "regions": regions})
