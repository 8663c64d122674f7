"""A page's connection: a WebSocket or, where a school's filter refuses those, plain requests."""

import asyncio
import json
import secrets
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import suppress
from typing import TypeAlias

from aiohttp import WSMsgType, hdrs, web

from bot.adapters.lifecycle import Tasks
from bot.limits import Allowance

# In bytes.
LARGEST_MESSAGE = 20_000
# From one page in a minute, receipts included. The conversation's own limit comes long before.
MESSAGES_A_MINUTE = 6_000
# A page that takes nothing for this long is dropped, and collects what it is owed when it is back.
SENDING_SECONDS = 10.0
HEARTBEAT_SECONDS = 40.0
# A poll is answered before a proxy would give up on it, and the next one follows at once.
POLL_SECONDS, BETWEEN_POLLS_SECONDS = 20.0, 15.0
MOST_UNCOLLECTED_BYTES, MOST_UNREAD = 250_000, 100
# A page sends this after a silence, and gets it back. A script can't see a WebSocket's own pings.
PING = '{"ping":true}'
# Close codes. The page's scripts know those from 4000.
GONE, BROKE_THE_RULES = 1001, 1008
SIGNED_OUT, CROWDED_OUT, MADE_ROOM, REVOKED = 4001, 4002, 4003, 4004


class Line(ABC):
    @property
    @abstractmethod
    def closed(self) -> bool: ...

    @abstractmethod
    async def close(self, code: int = GONE) -> None:
        """Closes it, and never raises."""

    @abstractmethod
    async def _write(self, text: str) -> None:
        """Waits while the page is behind. Raises OSError."""

    @abstractmethod
    async def _read(self) -> str | None:
        """The page's next message, or None once it has closed."""

    async def send(self, message: Mapping[str, object]) -> None:
        """Sends it, or closes the line. Never raises."""
        await self._send(json.dumps(message, ensure_ascii=False))

    async def messages(self) -> AsyncIterator[str]:
        """The page's messages, until it closes. Pings are answered here."""
        allowance = Allowance(MESSAGES_A_MINUTE)
        while (text := await self._read()) is not None:
            allowance.use(self)
            if allowance.wait(self):
                await self.close(BROKE_THE_RULES)
            elif text == PING:
                await self._send(PING)
            else:
                yield text

    async def _send(self, text: str) -> None:
        try:
            async with asyncio.timeout(SENDING_SECONDS):
                await self._write(text)
        except OSError:
            await self.close()


class _Socket(Line):
    def __init__(self, socket: web.WebSocketResponse) -> None:
        self._socket = socket

    @property
    def closed(self) -> bool:
        return self._socket.closed

    async def close(self, code: int = GONE) -> None:
        with suppress(OSError):
            await self._socket.close(code=code, drain=False)

    async def _write(self, text: str) -> None:
        await self._socket.send_str(text)

    async def _read(self) -> str | None:
        if (frame := await anext(self._socket, None)) and frame.type == WSMsgType.TEXT:
            return str(frame.data)
        await self.close(BROKE_THE_RULES if frame else GONE)
        return None


class _Polled(Line):
    """The page posts each message, and keeps a poll waiting. If either fails, it starts anew."""

    def __init__(self) -> None:
        self._code: int | None = None
        self._unread: asyncio.Queue[str | None] = asyncio.Queue()
        self._uncollected: list[str] = []
        self._changed = asyncio.Condition()
        # Set by each poll, as it comes.
        self.polled = asyncio.Event()

    @property
    def closed(self) -> bool:
        return self._code is not None

    async def close(self, code: int = GONE) -> None:
        if not self.closed:
            self._code = code
            self._unread.put_nowait(None)
            async with self._changed:
                self._changed.notify_all()

    async def hear(self, text: str) -> None:
        if self._unread.qsize() >= MOST_UNREAD:
            await self.close(BROKE_THE_RULES)
        self._unread.put_nowait(text)

    async def poll(self) -> str:
        """The messages so far and, once it has closed, why, as JSON."""
        self.polled.set()
        async with self._changed:
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._changed.wait_for(lambda: self._uncollected or self.closed)
            messages, self._uncollected = ",".join(self._uncollected), []
            self._changed.notify_all()
        return f'{{"messages":[{messages}],"closed":{json.dumps(self._code)}}}'

    async def _write(self, text: str) -> None:
        async with self._changed:
            await self._changed.wait_for(
                lambda: self.closed or sum(map(len, self._uncollected)) < MOST_UNCOLLECTED_BYTES
            )
            if not self.closed:
                self._uncollected.append(text)
                self._changed.notify_all()

    async def _read(self) -> str | None:
        return None if self.closed else await self._unread.get()


Session: TypeAlias = Callable[[Line], Awaitable[None]]


class Lines:
    """Opens lines of both kinds, and has the routes of those that are polled."""

    def __init__(self) -> None:
        self._open: set[Line] = set()
        self._polled: dict[str, _Polled] = {}
        self._tasks = Tasks()
        self._is_closed = False

    @property
    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/lines/{secret}", self._hear),
            web.post("/lines/{secret}/poll", self._poll),
            web.post("/lines/{secret}/close", self._close),
        ]

    async def open(self, request: web.Request, session: Session) -> web.StreamResponse:
        """A GET becomes a WebSocket. A POST is answered with the path of a line to poll."""
        # A page comes back the moment that its line closes, and its new one would never be closed.
        if self._is_closed:
            raise web.HTTPServiceUnavailable
        if request.method == hdrs.METH_POST:
            self._polled[secret := secrets.token_hex(16)] = line = _Polled()
            self._tasks.start(self._run(session, line))
            self._tasks.start(self._keep_while_polled(secret))
            return web.json_response({"path": f"/lines/{secret}"})
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=HEARTBEAT_SECONDS, compress=False, max_msg_size=LARGEST_MESSAGE
        )
        await socket.prepare(request)
        await self._run(session, _Socket(socket))
        return socket

    async def close(self) -> None:
        """Closes every line, and opens no more."""
        self._is_closed = True
        await asyncio.gather(*(each.close() for each in list(self._open)))
        await self._tasks.finish(seconds=0)

    async def _run(self, session: Session, line: Line) -> None:
        self._open.add(line)
        try:
            await session(line)
        finally:
            self._open.remove(line)
            await line.close()

    async def _keep_while_polled(self, secret: str) -> None:
        """A line that has closed waits for one more poll, which is told why."""
        line, was_closed = self._polled[secret], False
        with suppress(TimeoutError):
            while not was_closed:
                await asyncio.wait_for(line.polled.wait(), POLL_SECONDS + BETWEEN_POLLS_SECONDS)
                line.polled.clear()
                was_closed = line.closed
        del self._polled[secret]
        await line.close()

    def _line_of(self, request: web.Request) -> _Polled:
        if (line := self._polled.get(request.match_info["secret"])) is None:
            raise web.HTTPGone
        return line

    async def _hear(self, request: web.Request) -> web.Response:
        text = (await request.read()).decode(errors="replace")
        if not (line := self._line_of(request)).closed:
            await line.hear(text)
        return web.Response(status=204)

    async def _poll(self, request: web.Request) -> web.Response:
        return web.json_response(text=await self._line_of(request).poll())

    async def _close(self, request: web.Request) -> web.Response:
        await self._line_of(request).close()
        return web.Response(status=204)
