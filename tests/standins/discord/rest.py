"""The REST half of the stand-in."""

from __future__ import annotations

import itertools
import json
import re
import time
from typing import Any

from aiohttp import web

from tests.standins.discord.checks import check_command, check_message, require, size
from tests.standins.discord.model import (
    APP_ID,
    BOT,
    COMPONENTS_V2,
    EPHEMERAL,
    LOADING,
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


class Rest:
    def __init__(self, deadline: float, token_life: float) -> None:
        self.deadline, self.token_life, self.url = deadline, token_life, ""
        self.managers: set[User] = set()  # hold "Manage Server" everywhere
        self.outage: int | None = None  # the status that every call gets meanwhile
        self.places: dict[Channel, Place] = {}  # what has become of a channel or thread
        self.portal: Json = {}  # further fields of the application, as set in the portal
        self.calls: list[Call] = []
        self.commands: dict[str, Json] = {}
        self.interactions: dict[str, Interaction] = {}
        self._ids = itertools.count((int(time.time() * 1000) - 1420070400000) << 22)
        self._channels: dict[str, Channel] = {}
        self._dms: dict[str, Channel] = {}
        self._messages: dict[str, Message] = {}
        self._files: dict[str, File] = {}
        self._faults: list[tuple[str, ApiError]] = []
        self._ws_url = ""

    def _id(self) -> str:
        return str(next(self._ids))

    def _attachment(self, key: str) -> Json:
        file, url = self._files[key], f"{self.url}/attachments/{key}"
        return {
            "id": key,
            "filename": file.filename,
            "size": len(file.data),
            "url": url,
            "proxy_url": url,
        }

    def _wire(self, m: Message) -> Json:
        return {
            "id": m.id,
            "channel_id": m.channel.id,
            "author": BOT.wire(),
            "type": 0,
            "content": m.content,
            "embeds": m.embeds,
            "components": m.components,
            "attachments": [self._attachment(k) for k in m.files],
            "flags": EPHEMERAL * m.ephemeral | LOADING * m.loading,
            "timestamp": STAMP,
            "edited_timestamp": None,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
        }

    async def _download(self, request: web.Request) -> web.Response:
        file = self._files.get(request.match_info["id"])
        return web.Response(body=file.data) if file else web.Response(status=404)

    async def _rest(self, request: web.Request) -> web.Response:
        call = Call(time.monotonic(), request.method, request.match_info["path"])
        try:
            if request.content_type == "multipart/form-data":
                for name, part in (await request.post()).items():
                    if isinstance(part, web.FileField):
                        call.uploads[name] = File(part.filename, part.file.read())
                    elif name == "payload_json":
                        call.body = json.loads(part)
            elif request.can_read_body:
                call.body = await request.json()
            by_token = call.path.startswith(("interactions/", "webhooks/"))
            if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise ApiError(401, 0, "401: Unauthorized")
            if self.outage:
                raise ApiError(self.outage, 0, "outage")
            for fault in self._faults:
                if re.search(fault[0], f"{call.method} {call.path}"):
                    self._faults.remove(fault)
                    raise fault[1]
            result = self._route(call, request.query.get("with_response") in ("1", "true"))
            call.status = 204 if result is None else 200
        except web.HTTPRequestEntityTooLarge:
            call.status, call.error = (
                413,
                (result := {"code": 40005, "message": "Request entity too large"}),
            )
        except ApiError as error:
            call.status, call.error = error.status, (result := error.body)
        self.calls.append(call)
        # No charset: discord.py parses JSON only when the header is exactly application/json.
        body = None if result is None else json.dumps(result).encode()
        return web.Response(
            status=call.status, body=body, content_type="application/json" if body else None
        )

    def _route(self, call: Call, with_response: bool) -> Any:
        match [call.method, *call.path.replace("%40", "@").split("/")]:
            case ["GET", "users", "@me"]:
                return BOT.wire()
            case ["GET", "oauth2", "applications", "@me"]:
                app = {
                    "id": APP_ID,
                    "name": "bot",
                    "description": "",
                    "icon": None,
                    "verify_key": "",
                    "flags": 0,
                }
                return (
                    app
                    | self.portal
                    | {
                        "bot_public": True,
                        "bot_require_code_grant": False,
                        "owner": User("1", "owner").wire(),
                    }
                )
            case ["GET", "gateway", "bot"]:
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {"url": self._ws_url, "shards": 1, "session_start_limit": limit}
            case ["GET", "applications", _, "commands"]:
                return list(self.commands.values())
            case ["PUT", "applications", _, "commands"]:
                size(call.body, "commands", 100)
                require(
                    all(check_command(c) <= 8000 for c in call.body), "command over 8000 characters"
                )
                self.commands = {
                    c["name"]: c | {"id": self._id(), "application_id": APP_ID} for c in call.body
                }
                return list(self.commands.values())
            case ["POST", "users", "@me", "channels"]:
                return self._find(self._dms, str(call.body["recipient_id"]), 10013).wire()
            case ["POST", "interactions", key, token, "callback"]:
                result = self._callback(
                    self._find(self.interactions, key if key == token else "", 10062), call
                )
                return result if with_response else None
            case [_, "webhooks", _, token, *rest]:
                return self._webhook(self._find(self.interactions, token, 10015), rest, call)
            case ["POST", "channels", key, "messages"]:
                message = Message(self._id(), self._find(self._channels, key, 10003))
                if not message.channel.has_bot:
                    raise ApiError(403, 50001, "Missing Access")
                self._enter(message.channel, sending=True)
                return self._wire(self._write(message, call.body, call.uploads))
            case [_, "channels", channel, "messages", key]:
                self._enter(self._find(self._channels, channel, 10003), sending=False)
                found = self._messages.get(key)
                visible = found and found.channel.id == channel and not found.ephemeral
                return self._existing(key if visible else "", call)
        raise ApiError(404, 0, f"not modelled: {call.method} {call.path}")

    def _enter(self, channel: Channel, sending: bool) -> None:
        match self.places.get(channel):
            case Place.ARCHIVED if sending:
                del self.places[channel]
            case Place.LOCKED if sending:
                raise ApiError(403, 160005, "Thread is locked")
            case Place.ARCHIVED | Place.LOCKED:
                raise ApiError(400, 50083, "Thread is archived")
            case Place.DELETED:
                raise ApiError(404, 10003, "Unknown Channel")
            case Place.HIDDEN:
                raise ApiError(403, 50001, "Missing Access")
            case Place.READ_ONLY if sending:
                raise ApiError(403, 50013, "Missing Permissions")

    def _find(self, table: dict[str, Any], key: str, code: int) -> Any:
        if key not in table:
            raise ApiError(404, code, "Unknown object")
        return table[key]

    def _callback(self, it: Interaction, call: Call) -> Json:
        if it.acked.is_set():
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if (latency := time.monotonic() - it.created) > self.deadline:
            raise ApiError(404, 10062, "Unknown interaction")
        kind, data = call.body["type"], call.body.get("data") or {}
        if kind == 8:
            size(data["choices"], "choices", 25)
            for choice in data["choices"]:
                size(choice["name"], "choice", 100, 1), size(choice["value"], "choice", 100)
            it.choices, it.latency = data["choices"], latency
            it.acked.set()
            return {"interaction": {"id": it.id, "type": 4}}
        require(
            kind in (4, 5) or (kind in (6, 7) and it.source),
            f"callback type {kind} is not usable here",
        )
        if kind in (4, 5):
            m = Message(
                self._id(),
                it.channel,
                it.user if data.get("flags", 0) & EPHEMERAL else None,
                kind == 5,
            )
        else:
            m = self._find(self._messages, it.source.id if it.source else "", 10008)
        self._messages[m.id] = self._write(m, data, call.uploads) if kind in (4, 7) else m
        it.message, it.latency = m, latency
        it.acked.set()
        info = {"id": it.id, "type": 3 if it.source else 2, "response_message_id": m.id}
        info |= {"response_message_loading": m.loading, "response_message_ephemeral": m.ephemeral}
        resource = {"type": kind} | ({"message": self._wire(m)} if kind in (4, 7) else {})
        return {"interaction": info, "resource": resource}

    def _webhook(self, it: Interaction, rest: list[str], call: Call) -> Json | None:
        if it.message is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        if time.monotonic() - it.created > self.token_life:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        if rest:
            return self._existing(it.message.id if rest[-1] == "@original" else rest[-1], call)
        new = Message(
            self._id(), it.channel, it.user if call.body.get("flags", 0) & EPHEMERAL else None
        )
        # The first follow-up after "thinking" fills that message, which keeps its visibility.
        return self._wire(
            self._write(it.message if it.message.loading else new, call.body, call.uploads)
        )

    def _existing(self, key: str, call: Call) -> Json | None:
        m = self._find(self._messages, key, 10008)
        if call.method == "DELETE":
            del self._messages[key]
            return None
        return self._wire(self._write(m, call.body, call.uploads) if call.method == "PATCH" else m)

    def _write(self, m: Message, data: Json, uploads: dict[str, File]) -> Message:
        """Create or edit, all or nothing: absent fields stay, `attachments` lists what to keep."""
        require(not data.get("flags", 0) & COMPONENTS_V2, "components v2 are not modelled")
        content, embeds = data.get("content", m.content) or "", data.get("embeds", m.embeds) or []
        rows = data.get("components", m.components) or []
        listed = {str(a["id"]): a for a in data.get("attachments") or []}
        files = {k: f for k, f in m.files.items() if "attachments" not in data or k in listed}
        for name, file in uploads.items():  # named "files[0]", "files[1]", ...
            files[self._id()] = File(
                file.filename, file.data, listed.get(name[6:-1], {}).get("description")
            )
        check_message(content, embeds, rows, files.values())
        if not (content.strip() or embeds or rows or files):
            raise ApiError(400, 50006, "Cannot send an empty message")
        m.content, m.embeds, m.components, m.files, m.loading = content, embeds, rows, files, False
        self._files |= files
        self._messages[m.id] = m
        return m
