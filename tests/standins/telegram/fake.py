"""A black-box stand-in for the Telegram Bot API, on loopback, standard library only.

    with FakeTelegram() as tg:  # start the bot with tg.token, tg.base_url, tg.base_file_url
        tg.say(7, 7, "/play")  # chat ids: a user's own id is private, negative is a supergroup
        tg.wait_call("sendMessage")
        tg.press(7, tg.messages(7)[-1], "a1")

Not modelled: privacy mode, webhooks, Markdown, outgoing entities, update expiry, the 1/s
private-chat limit, image decoding, ephemeral messages. Unknown methods answer 404.
"""

from __future__ import annotations

import itertools
import json
import re
import ssl
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Self, TypeVar

from tests.standins.telegram.checks import (
    check_results,
    checked_article,
    checked_commands,
    checked_keyboard,
    checked_profile,
    checked_text,
)
from tests.standins.telegram.model import (
    ANONYMOUS_ADMIN,
    BOT,
    MB,
    ApiError,
    Call,
    File,
    Json,
    Message,
    Place,
)
from tests.standins.telegram.server import Handler, Server

T = TypeVar("T")
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly "
    "the same as a current content and reply markup of the message"
)
MEMBERS_RIGHTS = """send_messages send_audios send_documents send_photos send_videos send_polls
    send_video_notes send_voice_notes send_other_messages add_web_page_previews react_to_messages
    edit_tag change_info invite_users pin_messages manage_topics"""


class FakeTelegram:
    token = "4242:FAKE-TOKEN"

    def __init__(
        self, latency: float = 0, group_limit: int | None = None, tls: ssl.SSLContext | None = None
    ) -> None:
        self.latency = latency  # seconds added to every reply
        self.group_limit = group_limit  # sends + edits per group per minute; Telegram's is 20
        self.group_seconds = 60.0  # shorten the minute to test pacing quickly
        self.group_clock = time.monotonic  # or measure it on a clock that a test moves
        self.query_ttl = 15.0  # seconds to answer a press; the real figure is undocumented
        self.admins: dict[int, list[int]] = defaultdict(list)  # chat -> users, owner first
        # Admins that getChatAdministrators leaves out, and whether getChatMember owns up to each.
        self.unlisted: dict[tuple[int, int], bool] = {}  # by chat and user
        self.names: dict[int, str] = {}  # user -> first name
        self.usernames: dict[int, str] = {}
        self.languages: dict[int, str] = {}  # user -> their app's tag, which is optional
        self.outage: int | None = None  # the status that every call gets meanwhile
        self.places: dict[tuple[int, int | None], Place] = {}  # by chat and topic
        self.calls: list[Call] = []
        self.pending: list[Json] = []  # updates the bot has not confirmed
        self.menus: dict[str, list[Json]] = {}  # by the type of their scope
        self.profile: dict[str, str] = {}
        # Those two for people with a language: by its code, and then by scope or field.
        self.localised: dict[str, Json] = defaultdict(dict)
        self.has_inline_mode = True  # as BotFather's /setinline sets it
        self.inline: dict[str, Message] = {}  # by inline_message_id
        self._chats: dict[int, dict[int, Message]] = {}
        self._files: dict[str, File] = {}
        self._queries: dict[str, float] = {}
        self._writes: dict[int, list[float]] = defaultdict(list)
        self._faults: list[tuple[str, ApiError, bool]] = []
        self._ids, self._update_ids = itertools.count(1), itertools.count(1)
        self._poller = self._mark = 0
        self._wanted: list[str] = []  # allowed_updates, which is remembered between calls
        self._active = time.monotonic()
        self._changed = threading.Condition()
        self._server = Server(("127.0.0.1", 0), Handler)
        self._server.telegram = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self._server.server_port}"
        self.base_url, self.base_file_url = f"{self.url}/bot", f"{self.url}/file/bot"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    # What a test does

    @property
    def polls(self) -> int:
        """How many getUpdates calls have begun."""
        return self._poller

    def say(self, user: int, chat: int, text: str, thread: int | None = None) -> Message:
        return self._post(Message(chat, next(self._ids), user, text, thread=thread))

    def say_as_group(self, chat: int, text: str) -> Message:
        """As one of its anonymous admins does."""
        return self._post(Message(chat, next(self._ids), ANONYMOUS_ADMIN, text))

    def set_bot_status(self, user: int, chat: int, old: str, new: str) -> None:
        """Someone removes the bot from a group ("left", "kicked"), adds it, or mutes it."""

        def member(status: str) -> Json:
            muted = {f"can_{right}": False for right in MEMBERS_RIGHTS.split()}
            rights = muted | {"is_member": True} if status == "restricted" else {}
            return {"status": status, "user": BOT, "until_date": 0} | rights

        self.places.pop((chat, None), None)
        if new != "member":
            self.places[chat, None] = Place.MUTED if new == "restricted" else Place.KICKED
        change = {"chat": {"id": chat, "type": "supergroup"}, "from": self._user(user), "date": 1}
        change |= {"old_chat_member": member(old), "new_chat_member": member(new)}
        if not self._wanted or "my_chat_member" in self._wanted:
            self.push(my_chat_member=change)

    def add_bot(self, user: int, chat: int) -> None:
        """Someone adds the bot to a group, or adds it again. Telegram tells of it twice."""
        with self._changed:
            self._chats.setdefault(chat, {})
            self.set_bot_status(user, chat, "left", "member")
            notice = self._wire(Message(chat, next(self._ids), user))
            self.push(message=notice | {"new_chat_members": [BOT]})

    def ask_inline(self, user: int, text: str = "", timeout: float = 10) -> list[Json]:
        """Type the bot's @name and some text in any chat. Blocks, and returns the results."""
        query = {"id": str(next(self._ids)), "from": self._user(user), "query": text, "offset": ""}
        if not self._wanted or "inline_query" in self._wanted:
            self.push(inline_query=query)
        return json.loads(self.wait_call("answerInlineQuery", timeout).params["results"])

    def choose(self, user: int, chat: int, result: Json) -> Message:
        """Post an article from `ask_inline`. As by default, the bot is not told."""
        handle = f"AgAAA-{(number := next(self._ids))}"
        self.inline[handle] = Message(chat, number, user, inline=handle, **checked_article(result))
        return self.inline[handle]

    def upload(self, user: int, chat: int, name: str, data: bytes, caption: str = "") -> Message:
        file = File(name, data)
        return self._post(Message(chat, next(self._ids), user, caption, kind="document", file=file))

    def press(self, user: int, message: Message, button: str | tuple[int, int]) -> str:
        """Press a button by its unique label or by (row, column); return the query id."""
        chosen = message.key(button)
        with self._changed:
            query = str(next(self._ids))
            self._queries[query] = time.monotonic()
            body = {"id": query, "from": self._user(user), "chat_instance": str(message.chat)}
            if message.inline:
                body["inline_message_id"] = message.inline
            else:
                body["message"] = self._wire(self._chats[message.chat].get(message.id, message))
            self.push(callback_query=body | {"data": chosen["callback_data"]})
        return query

    def push(self, **update: Json) -> None:
        """Queue a raw update, such as edited_message or my_chat_member."""
        with self._changed:
            self.pending.append({"update_id": next(self._update_ids), **update})
            self._mark, self._active = len(self.calls), time.monotonic()
            self._changed.notify_all()

    def messages(self, chat: int) -> list[Message]:
        with self._changed:
            return list(self._chats.get(chat, {}).values())

    def answer_to(self, query: str) -> Json | None:
        """What a press was answered with, once it has been."""
        answers = (call.params for call in reversed(self.calls))
        return next((each for each in answers if each.get("callback_query_id") == query), None)

    def forget(self, message: Message) -> None:
        """As when someone deletes it."""
        with self._changed:
            del self._chats[message.chat][message.id]

    def begin_a_new_minute(self) -> None:
        """For `group_limit`."""
        with self._changed:
            self._writes.clear()

    def fail(
        self, method: str, code: int, text: str = "", *, applied: bool = False, **parameters: int
    ) -> None:
        """Fail the next call of a method, e.g. fail("sendMessage", 429, retry_after=1).

        With applied=True the call takes effect first, as when only the reply is lost.
        """
        wait = f"Too Many Requests: retry after {parameters.get('retry_after')}"
        text = text or (wait if code == 429 else "Internal Server Error")
        self._faults.append((method, ApiError(text, code, **parameters), applied))

    def wait_for(self, probe: Callable[[], T | None], timeout: float = 10) -> T:
        with self._changed:
            if found := self._changed.wait_for(probe, timeout):
                return found
        raise TimeoutError(f"last calls: {self.calls[-5:]}")

    def wait_call(self, method: str, timeout: float = 10) -> Call:
        """The first successful call of a method since the latest say, upload or press."""

        def probe() -> Call | None:
            fresh = self.calls[self._mark :]
            return next((c for c in fresh if c.method == method and not c.error), None)

        return self.wait_for(probe, timeout)

    def wait_quiet(self, quiet: float = 0.2, timeout: float = 10) -> None:
        """Wait until all updates are confirmed and the bot falls silent (a heuristic)."""
        deadline = time.monotonic() + timeout
        while self.pending or time.monotonic() - self._active < quiet:
            if time.monotonic() > deadline:
                raise TimeoutError(f"{len(self.pending)} unconfirmed; {self.calls[-5:]}")
            time.sleep(0.01)

    # What the bot sees

    def serve(self, path: str, params: Json) -> tuple[int, bytes]:
        if (file := self._files.get(path.removeprefix(f"/file/bot{self.token}/"))) is not None:
            return 200, file.data
        prefix, _, method = path.rpartition("/")
        with self._changed:
            fault = next((f for f in self._faults if f[0] == method), None)
            try:
                if prefix != f"/bot{self.token}":
                    raise ApiError("Unauthorized", 401)
                if self.outage:
                    raise ApiError("Bad Gateway", self.outage)
                if fault:
                    self._faults.remove(fault)
                    if fault[2]:
                        self._dispatch(method, params)
                    raise fault[1]
                body: Json = {"ok": True, "result": self._dispatch(method, params)}
            except ApiError as error:
                body = error.body
            except Exception as error:  # shown to the test rather than a reset socket
                body = ApiError(f"FakeTelegram cannot handle this: {error!r}", 501).body
            self.calls.append(Call(time.monotonic(), method, params, body.get("description")))
            if method != "getUpdates" or body.get("result"):
                self._active = time.monotonic()
            self._changed.notify_all()
        return body.get("error_code", 200), json.dumps(body).encode()

    @property
    def commands(self) -> list[Json]:
        return self.menus.get("default", [])

    def _for_language(self, p: Json, for_everyone: Json) -> Json:
        if not (code := p.get("language_code")):
            return for_everyone
        if not (len(code) == 2 and code.islower()):
            raise ApiError("invalid language code specified")
        return self.localised[code]

    def _dispatch(self, method: str, p: Json) -> object:
        match method:
            case "getMe":
                return BOT | {"supports_inline_queries": self.has_inline_mode}
            case "answerInlineQuery":
                check_results(p)
            case "getUpdates":
                return self._poll(p)
            case "deleteWebhook":
                if p.get("drop_pending_updates") == "true":
                    self.pending.clear()
            case "setMyCommands":
                scope = json.loads(p["scope"])["type"] if "scope" in p else "default"
                self._for_language(p, self.menus)[scope] = checked_commands(p)
            case "setMyDescription" | "setMyShortDescription":
                self._for_language(p, self.profile).update(checked_profile(p))
            case "getMyCommands":
                return self.commands
            case "getWebhookInfo":
                waiting = len(self.pending)
                return {"url": "", "has_custom_certificate": False, "pending_update_count": waiting}
            case "sendMessage" | "sendPhoto" | "sendDocument":
                kind = method[4:].lower()
                content = (
                    checked_text(p, "text") if kind == "message" else self._media(p, kind, p[kind])
                )
                thread = int(p.get("message_thread_id", 0)) or None
                new = Message(self._chat(p), next(self._ids), BOT["id"], thread=thread)
                return self._write(replace(new, keyboard=checked_keyboard(p), **content))
            case _ if re.fullmatch("editMessage(Text|Caption|Media|ReplyMarkup)", method):
                return self._edit(method.removeprefix("editMessage"), p)
            case "deleteMessage":
                if not self._chats[self._chat(p)].pop(int(p["message_id"]), None):
                    raise ApiError("message to delete not found")
            case "answerCallbackQuery":
                if len(p.get("text", "")) > 200:
                    raise ApiError("MESSAGE_TOO_LONG")
                pressed = self._queries.pop(p["callback_query_id"], None)
                if pressed is None or time.monotonic() - pressed > self.query_ttl:
                    raise ApiError(
                        "query is too old and response timeout expired or query ID is invalid"
                    )
            case "sendChatAction" | "pinChatMessage" | "unpinChatMessage":
                self._chat(p)
            case "getChatMember":
                return self._member(int(p["chat_id"]), int(p["user_id"]))
            case "getChatAdministrators":
                return [self._member(int(p["chat_id"]), u) for u in self.admins[int(p["chat_id"])]]
            case "getFile":
                if p["file_id"] not in self._files:
                    raise ApiError("invalid file_id")
                if len((file := self._files[p["file_id"]]).data) > 20 * MB:
                    raise ApiError("file is too big")
                return self._file(file) | {"file_path": p["file_id"]}
            case _ if not method.startswith(("set", "deleteMy")):
                raise ApiError("Not Found: method not found", 404)
        return True

    def _poll(self, p: Json) -> list[Json]:
        offset = int(p.get("offset", 0))
        self._wanted = json.loads(p.get("allowed_updates", "null")) or self._wanted
        self.pending[:] = [u for u in self.pending if u["update_id"] >= offset]
        self._poller = me = self._poller + 1
        self._changed.notify_all()
        timeout = min(float(p.get("timeout", 0)), 50)
        self._changed.wait_for(lambda: self.pending or self._poller != me, timeout)
        if self._poller != me:
            raise ApiError(
                "Conflict: terminated by other getUpdates request; "
                "make sure that only one bot instance is running",
                409,
            )
        return self.pending[: min(int(p.get("limit", 100)), 100)]

    def _edit(self, what: str, p: Json) -> Json | bool:
        uploads = any(isinstance(value, File) for value in p.values())
        if "inline_message_id" not in p:
            old = self._chats[self._chat(p)].get(int(p["message_id"]))
        elif uploads:
            raise ApiError("invalid message content specified")
        else:
            old = self.inline.get(p["inline_message_id"])
        if old is None or self.places.get((old.chat, old.thread)) is Place.TOPIC_DELETED:
            raise ApiError("message to edit not found")
        if self.places.get((old.chat, None)) is Place.KICKED and not old.inline:
            raise ApiError(*Place.KICKED.value)
        if old.sender != BOT["id"] and not old.inline:
            raise ApiError("message can't be edited")
        content: Json = {}
        if what in ("Text", "Caption"):
            if (what == "Text") != (old.kind == "text"):
                raise ApiError(f"there is no {what.lower()} in the message to edit")
            content = checked_text(p, what.lower())
        elif what == "Media":
            media = json.loads(p["media"])
            source = p.get(media["media"].removeprefix("attach://"), media["media"])
            content = self._media(media, media["type"], source)
        new = replace(old, keyboard=checked_keyboard(p), **content)
        if new == old and not uploads:
            raise ApiError(NOT_MODIFIED)
        if new.inline:
            self._count(new)
            self.inline[new.inline] = new
            return True
        return self._write(new)

    def _media(self, p: Json, kind: str, source: File | str) -> Json:
        file = source if isinstance(source, File) else self._files.get(source)
        if file is None:
            raise ApiError("wrong file identifier/HTTP URL specified")
        if not file.data:
            raise ApiError("file must be non-empty")
        if len(file.data) > 50 * MB:
            raise ApiError("Request Entity Too Large", 413)
        if kind == "photo" and len(file.data) > 10 * MB:
            raise ApiError(f"file of size {len(file.data)} bytes is too big for a photo")
        return checked_text(p, "caption") | {"kind": kind, "file": file}

    def _chat(self, p: Json) -> int:
        if (chat := int(p["chat_id"])) in self._chats:
            return chat
        if chat > 0:
            raise ApiError("Forbidden: bot can't initiate conversation with a user", 403)
        raise ApiError("chat not found")

    def _write(self, message: Message) -> Json:
        for key in ((message.chat, None), (message.chat, message.thread)):
            if place := self.places.get(key):
                raise ApiError(*place.value)
        self._count(message)
        self._chats[message.chat][message.id] = message
        return self._wire(message)

    def _count(self, message: Message) -> None:
        if message.chat < 0 and self.group_limit:
            now, recent = self.group_clock(), self._writes[message.chat]
            recent[:] = [t for t in recent if t > now - self.group_seconds]
            if len(recent) >= self.group_limit:
                wait = int(recent[0] + self.group_seconds + 1 - now)
                raise ApiError(f"Too Many Requests: retry after {wait}", 429, retry_after=wait)
            recent.append(now)

    def _post(self, message: Message) -> Message:
        with self._changed:
            self._chats.setdefault(message.chat, {})[message.id] = message
            self.push(message=self._wire(message))
        return message

    def _user(self, user: int) -> Json:
        name = self.names.get(user, f"User{user}")
        handle = {"username": self.usernames[user]} if user in self.usernames else {}
        person = {"id": user, "is_bot": False, "first_name": name, **handle}
        person |= {"language_code": self.languages[user]} if user in self.languages else {}
        return BOT if user == BOT["id"] else person

    def _member(self, chat: int, user: int) -> Json:
        if self.unlisted.get((chat, user)):
            return {"status": "creator", "user": self._user(user), "is_anonymous": True}
        if user not in self.admins[chat]:
            return {"status": "member", "user": self._user(user)}
        rights = """be_edited manage_chat delete_messages manage_video_chats restrict_members
            promote_members change_info invite_users post_stories edit_stories delete_stories"""
        member: Json = {"status": "creator", "user": self._user(user), "is_anonymous": False}
        if user != self.admins[chat][0]:
            member |= {"status": "administrator"} | {f"can_{r}": True for r in rights.split()}
        return member

    def _file(self, file: File) -> Json:
        self._files[key := f"file{id(file)}"] = file
        return {"file_id": key, "file_unique_id": key, "file_size": len(file.data)}

    def _wire(self, m: Message) -> Json:
        chat = {"type": "private"} if m.chat > 0 else {"type": "supergroup", "title": "Class"}
        out: Json = {"message_id": m.id, "date": m.date, "from": self._user(m.sender)}
        out["chat"] = {"id": m.chat, **chat}
        if m.sender == ANONYMOUS_ADMIN:
            out["sender_chat"] = out["chat"]
        if m.text:
            out["caption" if m.file else "text"] = m.text
        if command := re.match(r"/\w{1,64}(@\w+)?", m.text, re.ASCII):
            entity = {"type": "bot_command", "offset": 0, "length": command.end()}
            out["caption_entities" if m.file else "entities"] = [entity]
        if m.file and m.kind == "photo":
            out["photo"] = [self._file(m.file) | {"width": 1, "height": 1}]
        elif m.file:
            out["document"] = self._file(m.file) | {"file_name": m.file.name}
        if m.keyboard:
            out["reply_markup"] = {"inline_keyboard": m.keyboard}
        if m.thread:
            out |= {"message_thread_id": m.thread, "is_topic_message": True}
        return out
