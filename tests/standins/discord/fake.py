"""A black-box Discord stand-in on loopback: REST, gateway and a driver for tests.

Before the bot logs in, its process must set, with `url` taken from the running fake:
    discord.http.Route.BASE = f"{url}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url).with_scheme("ws") / "gateway"
Not modelled: rate limits, permission checks (use `places`), components v2, modals,
shards. A thread is a channel like any other. Lengths are counted in code
points.
"""

from __future__ import annotations

import asyncio
import contextlib
import importlib
import json
import ssl
import time
import zlib
from collections.abc import Awaitable, Callable
from typing import Any, Self

from aiohttp import WSMsgType, web

from tests.standins.discord.model import (
    APP_ID,
    BOT,
    GUILD_MESSAGES,
    MANAGE_GUILD,
    MAX_FILE,
    PERMISSIONS,
    PRIVILEGED_INTENTS,
    SEND,
    STAMP,
    TOKEN,
    ApiError,
    Call,
    Channel,
    File,
    Interaction,
    Json,
    Message,
    Place,
    User,
)
from tests.standins.discord.rest import Rest


def compressor(kind: str | None) -> Callable[[bytes], bytes]:
    if kind == "zstd-stream":  # asked for from Python 3.14 on
        stream = importlib.import_module("compression.zstd").ZstdCompressor()
        flush = stream.FLUSH_BLOCK
    else:
        stream, flush = zlib.compressobj(1), zlib.Z_SYNC_FLUSH
    return lambda data: bytes(stream.compress(data) + stream.flush(flush))


class FakeDiscord(Rest):
    def __init__(
        self,
        deadline: float = 3.0,
        token_life: float = 900.0,
        history: int | None = None,
        tls: ssl.SSLContext | None = None,
    ) -> None:
        """With `history`, only about that many calls, events and interactions are kept."""
        super().__init__(deadline, token_life)
        self.gateway_refusals = 0  # how many connections to turn away
        self.locales: dict[str, str] = {}  # by user
        self._history, self._tls, self._sequence = history, tls, 0
        self._session: str | None = None
        self._intents = 0
        self._servers: dict[str | None, Json] = {}  # those that `add_bot` has put it in
        self._installers: dict[str, User] = {}  # by channel: the first to use the app there
        self._events: list[Json] = []  # this session's dispatches, kept for RESUME
        self._live: tuple[web.WebSocketResponse, Callable[[Json], Awaitable[None]]] | None = None
        self._online = asyncio.Event()

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/attachments/{id}", self._download)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024, ssl_context=self._tls).start()
        self.url = f"http{'s' if self._tls else ''}://127.0.0.1:{self._runner.addresses[0][1]}"
        self._ws_url = self.url.replace("http", "ws") + "/gateway"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    # ---- driver

    def user(self, name: str) -> User:
        user = User(self._id(), name)
        dm = Channel(self._id(), recipient=user)
        self._dms[user.id] = self._channels[dm.id] = dm
        return user

    def dm(self, user: User) -> Channel:
        return self._dms[user.id]

    def channel(self, guild_id: str | None = None) -> Channel:
        """A text channel, in a new server unless `guild_id` is given."""
        channel = Channel(self._id(), guild_id or self._id())
        return self._channels.setdefault(channel.id, channel)

    def elsewhere(self, server: bool) -> Channel:
        """A channel in a server that lacks the bot, or else a DM between people."""
        channel = Channel(self._id(), self._id() if server else None, has_bot=False)
        return self._channels.setdefault(channel.id, channel)

    async def remove_bot(self, channel: Channel) -> None:
        """From the channel's server."""
        self.places[channel] = Place.HIDDEN
        self._servers.pop(channel.guild_id, None)
        await self._dispatch("GUILD_DELETE", {"id": channel.guild_id})

    async def add_bot(
        self, channel: Channel, system: Channel | None = None, joined_at: str = STAMP
    ) -> None:
        """To the channel's server, whose READ_ONLY channels are so by their permissions too."""
        if self.places.get(channel) != Place.READ_ONLY:
            self.places.pop(channel, None)
        key = channel.guild_id
        muted = [{"id": APP_ID, "type": 1, "allow": "0", "deny": str(SEND)}]
        channels = [
            each.wire()
            | {"permission_overwrites": muted * (self.places.get(each) == Place.READ_ONLY)}
            for each in self._channels.values()
            if each.guild_id == key
        ]
        self._servers[key] = {
            "id": key,
            "name": "school",
            "channels": channels,
            "system_channel_id": system and system.id,
            "roles": [{"id": key, "name": "@everyone", "permissions": str(PERMISSIONS)}],
            "members": [self._member(BOT) | {"user": BOT.wire(), "joined_at": joined_at}],
        }
        await self._dispatch("GUILD_CREATE", self._servers[key])

    async def say(self, user: User, channel: Channel, text: str, replying: bool = False) -> None:
        """An ordinary message in a server. `replying` is to the bot, which Discord counts among
        the mentions. Without the privileged intent, only one that mentions it has its text."""
        mentions = [BOT.wire()] * (replying or f"<@{APP_ID}>" in text)
        message = self._wire(Message(self._id(), channel, content=text if mentions else "")) | {
            "guild_id": channel.guild_id,
            "author": user.wire(),
            "member": self._member(user),
            "type": 19 if replying else 0,
            "mentions": mentions,
            "mention_everyone": "@everyone" in text,
        }
        if self._intents & GUILD_MESSAGES:
            await self._dispatch("MESSAGE_CREATE", message)

    def messages(self, channel: Channel, viewer: User | None = None) -> list[Message]:
        """Oldest first; with `viewer`, other people's ephemeral messages are left out."""
        found = (m for m in self._messages.values() if m.channel.id == channel.id)
        return [m for m in found if viewer is None or m.only_for in (None, viewer)]

    def forget(self, message: Message) -> None:
        del self._messages[message.id]

    def fail_next(self, pattern: str, status: int, code: int) -> None:
        """Refuse the next call whose "METHOD path" matches the regular expression."""
        self._faults.append((pattern, ApiError(status, code, "injected")))

    @property
    def is_online(self) -> bool:
        return self._online.is_set()

    async def ready(self, seconds: float = 20.0) -> None:
        await asyncio.wait_for(self._online.wait(), seconds)

    async def quiet(self, idle: float = 0.15, seconds: float = 10.0) -> None:
        """Return once the bot has made no call for `idle` seconds."""
        async with asyncio.timeout(seconds):
            seen = -1
            while seen != len(self.calls):
                seen = len(self.calls)
                await asyncio.sleep(idle)

    async def drop(self, code: int = 4000) -> None:
        """Close the gateway; 4007 and 4009 also end the session, so it cannot be resumed."""
        assert self._live, "the bot is not connected"
        ws, self._live = self._live[0], None
        self._online.clear()
        if code in (4007, 4009):
            self._session = None
        await ws.close(code=code)

    async def slash(
        self, user: User, channel: Channel, name: str, /, **options: Any
    ) -> Interaction:
        """Run "/name" or "/group sub"; what no real client would send raises ValueError."""
        return await self._interact(2, user, channel, self._filled(channel, name, options))

    async def complete(
        self, user: User, channel: Channel, name: str, option: str, begun: str = ""
    ) -> dict[str, str]:
        """The values suggested, with their labels, once `begun` is typed into an option."""
        data = self._filled(channel, name, {option: begun}, focused=True)
        it = await self._interact(4, user, channel, data)
        assert it.choices is not None, "no suggestions within the deadline"
        return {choice["value"]: choice["name"] for choice in it.choices}

    def _filled(self, channel: Channel, name: str, options: Json, focused: bool = False) -> Json:
        root, *path = name.split()
        command = node = self.commands.get(root, {})
        installed = channel.has_bot or 1 in (command.get("integration_types") or ())
        if not (command and installed and channel.context in (command.get("contexts") or (0, 1))):
            raise ValueError(f"/{root} is not offered here")
        data: Json = {"id": command["id"], "name": root, "type": 1, "resolved": {}, "options": []}
        slot = data["options"]
        for part in path:
            node = next(
                (o for o in node.get("options", []) if o["name"] == part and o["type"] <= 2), {}
            )
            if not node:
                raise ValueError(f"/{name} is not registered")
            slot.append({"name": part, "type": node["type"], "options": []})
            slot = slot[-1]["options"]
        specs = {o["name"]: o for o in node.get("options", [])}
        needed = {n for n, o in specs.items() if o.get("required") or o["type"] <= 2}
        if not needed <= options.keys() <= specs.keys():
            raise ValueError(f"/{name} takes {sorted(specs)} and needs {sorted(needed)}")
        slot += [
            self._option(specs[n], value, channel, data["resolved"]) for n, value in options.items()
        ]
        if focused:
            if not specs[slot[-1]["name"]].get("autocomplete"):
                raise ValueError(f"/{name} suggests nothing for {slot[-1]['name']}")
            slot[-1]["focused"] = True
        return data

    async def press(self, user: User, message: Message, button: str, *values: str) -> Interaction:
        """Press by custom_id or label (`values`: for a select); wait for the ack or deadline."""
        items = [c for row in message.components for c in row["components"] if "custom_id" in c]
        hits = [c for c in items if c["custom_id"] == button] or [
            c for c in items if c.get("label") == button
        ]
        if len(hits) != 1 or hits[0].get("disabled") or message.only_for not in (None, user):
            raise ValueError(f"{user.name} sees no single enabled {button!r}")
        if not set(values) <= {o["value"] for o in hits[0].get("options", [])}:
            raise ValueError(f"{values} are not on offer")
        data = {"custom_id": hits[0]["custom_id"], "component_type": hits[0]["type"]}
        return await self._interact(
            3, user, message.channel, data | ({"values": values} if values else {}), message
        )

    # ---- payloads

    def _option(self, spec: Json, value: Any, channel: Channel, resolved: Json) -> Json:
        kinds = {3: (str,), 4: (int,), 5: (bool,), 6: (User,), 10: (int, float), 11: (File,)}
        ok = type(value) in kinds.get(spec["type"], ())
        if ok and spec.get("choices"):
            ok = value in [c["value"] for c in spec["choices"]]
        if ok and isinstance(value, str):
            ok = spec.get("min_length", 0) <= len(value) <= spec.get("max_length", 6000)
        if ok and isinstance(value, int | float):
            ok = spec.get("min_value", value) <= value <= spec.get("max_value", value)
        if not ok:
            raise ValueError(f"{value!r} does not fit option {spec}")
        if isinstance(value, User):
            resolved.setdefault("users", {})[value.id] = value.wire()
            if channel.guild_id:
                resolved.setdefault("members", {})[value.id] = self._member(value)
            value = value.id
        elif isinstance(value, File):
            self._files[key := self._id()] = value
            resolved.setdefault("attachments", {})[key] = self._attachment(key)
            value = key
        return {"name": spec["name"], "type": spec["type"], "value": value}

    def _member(self, user: User) -> Json:
        permissions = PERMISSIONS | MANAGE_GUILD * (user in self.managers)
        return {"roles": [], "joined_at": STAMP, "flags": 0, "permissions": str(permissions)}

    async def _interact(
        self, kind: int, user: User, channel: Channel, data: Json, shown: Message | None = None
    ) -> Interaction:
        it = Interaction(self._id(), user, channel, self._messages.get(shown.id) if shown else None)
        self.interactions[it.id] = it
        # A press is authorised by whoever brought the app here, who need not be the presser.
        installer = self._installers.setdefault(channel.id, user)
        event: Json = {
            "id": it.id,
            "token": it.id,
            "application_id": APP_ID,
            "type": kind,
            "version": 1,
            "data": data,
            "channel": channel.wire(),
            "channel_id": channel.id,
            "locale": self.locales.get(user.id, "en-US"),
            "entitlements": [],
            "app_permissions": str(PERMISSIONS),
            "attachment_size_limit": MAX_FILE,
            "context": channel.context,
            "authorizing_integration_owners": {"0": channel.guild_id or "0"}
            if channel.has_bot
            else {"1": installer.id},
        }
        if channel.guild_id:
            event["guild_id"], event["guild"] = (
                channel.guild_id,
                {"id": channel.guild_id, "features": []},
            )
            event["member"] = self._member(user) | {"user": user.wire()}
        else:
            event["user"] = user.wire()
        await self._dispatch(
            "INTERACTION_CREATE", event | ({"message": self._wire(shown)} if shown else {})
        )
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(it.acked.wait(), self.deadline)
        return it

    # ---- gateway

    async def _dispatch(self, name: str, data: Json) -> None:
        if self._session:
            self._sequence += 1
            self._events.append(frame := {"op": 0, "t": name, "s": self._sequence, "d": data})
            if self._history and len(self._events) > 2 * self._history:
                del self._events[: -self._history], self.calls[: -self._history]
                old = time.monotonic() - 120
                self.interactions = {k: i for k, i in self.interactions.items() if i.created > old}
            if self._live:
                await self._live[1](frame)

    async def _gateway(self, request: web.Request) -> web.StreamResponse:
        if self.gateway_refusals:
            self.gateway_refusals -= 1
            return web.Response(status=502)
        ws, kind = web.WebSocketResponse(), request.query.get("compress")
        await ws.prepare(request)
        pack, order = compressor(kind), asyncio.Lock()

        async def send(*frames: Json) -> None:
            async with order:
                with contextlib.suppress(ConnectionError):
                    for text in map(json.dumps, frames):
                        await (ws.send_bytes(pack(text.encode())) if kind else ws.send_str(text))

        await send({"op": 10, "d": {"heartbeat_interval": 41250}})
        while (raw := await ws.receive()).type is WSMsgType.TEXT:
            op, d = (frame := raw.json())["op"], frame.get("d")
            self.calls.append(Call(time.monotonic(), "WS", f"op{op} {kind}", d))
            if op == 1:
                await send({"op": 11})
            elif op in (2, 6) and d["token"] != TOKEN:
                await ws.close(code=4004)
            elif op == 2 and d["intents"] & PRIVILEGED_INTENTS:
                await ws.close(code=4014)
            elif op == 2:
                self._session, self._events, self._live = self._id(), [], (ws, send)
                self._sequence, self._intents = 0, d["intents"]
                ready = {
                    "v": 10,
                    "user": BOT.wire(),
                    "guilds": [{"id": key, "unavailable": True} for key in self._servers],
                    "application": {"id": APP_ID, "flags": 0},
                }
                await self._dispatch(
                    "READY",
                    ready | {"session_id": self._session, "resume_gateway_url": self._ws_url},
                )
                for server in list(self._servers.values()):
                    await self._dispatch("GUILD_CREATE", server | {"unavailable": False})
                self._online.set()
            elif op == 6 and self._session and d["session_id"] == self._session:
                self._live = (ws, send)
                await send(*(event for event in self._events if event["s"] > d["seq"]))
                await self._dispatch("RESUMED", {})
                self._online.set()
            elif op == 6:
                await send({"op": 9, "d": False})
        if self._live and self._live[0] is ws:
            self._live = None
            self._online.clear()
            if raw.type is WSMsgType.CLOSE and raw.data in (1000, 1001):
                self._session = None
        return ws
