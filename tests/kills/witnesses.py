"""People who know what each of their actions should bring, and wait until it does."""

import asyncio
import contextlib
import copy
import itertools
import json
import re
import time
from dataclasses import dataclass, field

import aiohttp

from tests.standins.telegram.model import BOT
from tests.support.bots import until
from tests.support.people import DiscordPerson, TelegramPerson, displayed
from tests.support.visitors import Page, WebPerson

LOOK_SECONDS, RETYPE_SECONDS = 0.05, 2
FORGOTTEN = "Done: your machines and games are deleted"
# After this, a request that Discord showed as failed is no longer being worked on.
GIVE_UP_SECONDS = 60


@dataclass(frozen=True)
class Shown:
    text: str
    # What each label sends.
    buttons: dict = field(repr=False)
    message: object = field(repr=False)

    def says(self, pattern):
        """Labels are matched too, each in square brackets after the text."""
        labels = "".join(f"[{label}]" for label in self.buttons)
        return re.search(pattern, f"{self.text}\n{labels}", re.DOTALL)


class Witness:
    def __init__(self, trial, name):
        self.trial, self.bot = trial, trial.bot
        self.person = self.kind(self.bot, name)
        # A browser has neither until it has connected.
        self.fake = getattr(self.person, "fake", None)
        self.account = str(getattr(self.person, "id", None))
        self.chats = [self.person.private_chat]
        # Patterns. Any message that fits none of them is a false one. After a kill, the bot can't
        # know whether its answer to a request that changed nothing went out, and may say so.
        self.foreseen = {"may not have answered an earlier message"}
        self.waiting_for = None
        # What must still be there at the end, and not have had an older board put on top of it.
        self.lasting = []

    def close(self):
        """Nothing more is to come."""

    def new_group(self):
        self.chats.append(group := self.kind.group(self.bot))
        self.person.make_admin(group)
        return group

    def everything(self):
        return [shown for chat in self.chats for shown in self._read(chat)]

    def find(self, wanted):
        """The latest message that fits a pattern, or passes a test."""
        fits = wanted if callable(wanted) else lambda shown: shown.says(wanted)
        return next(filter(fits, reversed(self.everything())), None)

    async def sees(self, wanted, doing="waiting"):
        self._await(wanted, doing)
        return self._got(await until(lambda: self.find(wanted), None, LOOK_SECONDS))

    async def say(self, line, wanted, where=None):
        return await self._do(line, lambda: self._say(line, where or self.chats[0]), wanted)

    async def press(self, shown, label, wanted):
        return await self._do(label, lambda: self._press(shown.message, label), wanted)

    async def _do(self, what, act, wanted):
        self._await(wanted, what)
        await asyncio.sleep(self.trial.rng.uniform(0, 0.3))
        shown = await self._get(act, wanted)
        self.trial.counts["actions"] += 1
        return self._got(shown)

    def _await(self, wanted, doing):
        self.waiting_for = f"{wanted!r} after {doing!r}"
        if not callable(wanted):
            self.foreseen.add(wanted)

    def _got(self, shown):
        self.waiting_for = None
        return shown

    def overwritten(self):
        now = [each.buttons for each in self.everything()]
        return [each for each in self.lasting if each.buttons not in now]

    def unforeseen(self):
        return [each for each in self.everything() if not any(map(each.says, self.foreseen))]


class OnTelegram(Witness):
    """Never repeats itself, so it waits for ever if an update or a reply is lost."""

    kind = TelegramPerson

    async def post_inline(self, text, title, chat):
        """Only a query is repeated: none is stored, and a client asks again as one types."""
        self.waiting_for, mark = f"the inline results for {text!r}", len(self.fake.calls)
        me = self.person.id
        sender = {"id": me, "is_bot": False, "first_name": self.fake.names[me]}
        query = {"id": f"{me} {chat}", "from": sender, "query": text, "offset": ""}

        def results():
            for call in self.fake.calls[mark:]:
                if call.params.get("inline_query_id") == query["id"] and not call.error:
                    return json.loads(call.params["results"])
            return None

        while not results():
            self.fake.push(inline_query=query)
            with contextlib.suppress(TimeoutError):
                await until(results, RETYPE_SECONDS, LOOK_SECONDS)
        self.fake.choose(me, chat, next(each for each in results() if title in each["title"]))

    async def _get(self, act, wanted):
        act()
        return await until(lambda: self.find(wanted), None, LOOK_SECONDS)

    def _say(self, line, where):
        self.fake.say(self.person.id, where, line)

    def _press(self, message, label):
        self.fake.press(self.person.id, message, label)

    def _read(self, chat):
        inline = [each for each in [*self.fake.inline.values()] if each.chat == chat]
        for message in self.fake.messages(chat) + inline:
            if message.sender == BOT["id"] or message.inline:
                keys = {b["text"]: b.get("callback_data") for row in message.keyboard for b in row}
                yield Shown(message.text, keys, message)


class OnDiscord(Witness):
    """Discord keeps no request for a bot that is down, so this one may have to ask again.

    It does so only once the bot owes it nothing. Had the request taken effect and its reply been
    lost, it would then be applied twice or refused, and its story would notice either.
    """

    kind = DiscordPerson

    async def _get(self, act, wanted):
        while True:
            await until(lambda: self.fake.is_online, None, LOOK_SECONDS)
            if shown := await self._try(act, wanted):
                return shown
            self.trial.counts["repeats"] += 1

    async def _try(self, act, wanted):
        life, began, acting = self.bot.kills, time.monotonic(), asyncio.create_task(act())

        def is_dropped():
            failed = acting.done() and acting.result().latency is None
            late = failed and time.monotonic() > began + GIVE_UP_SECONDS
            return (late or self.bot.kills > life) and not self.bot.query(
                "SELECT 1 FROM owed_messages WHERE instr(address, ?)", self.account
            )

        try:
            await until(lambda: self.find(wanted) or is_dropped(), None, LOOK_SECONDS)
        finally:
            acting.cancel()
        return self.find(wanted)

    def _say(self, line, where):
        return self.person.send(line, where)

    def _press(self, message, label):
        return self.fake.press(self.person.user, message, label)

    def _read(self, chat):
        for message in self.fake.messages(chat, self.person.user):
            if not message.loading:
                keys = {b["label"]: b.get("custom_id") for b in message.buttons}
                yield Shown(displayed(message.content), keys, copy.copy(message))


class OnPage(Witness):
    """Like the page, it connects again, and repeats only what the server has not acted on."""

    kind = WebPerson

    def __init__(self, trial, name):
        super().__init__(trial, name)
        self._messages, self._asked, self._refs, self._socket = [], {}, itertools.count(1), None
        self._staying = asyncio.create_task(self._stay_connected())

    def close(self):
        self._staying.cancel()

    async def _stay_connected(self):
        browser = None
        while True:
            with contextlib.suppress(aiohttp.ClientError, OSError):
                if (said := await self.person.post("/hello")).ok:
                    known, browser = browser, (await said.json())["browser"]
                    if known not in (None, browser):
                        # Forgotten, and the farewell may have been lost with its cookie.
                        self._messages.append(Shown(FORGOTTEN, {}, None))
                        return
                    select = "SELECT account FROM browsers WHERE id = ?"
                    [(self.account,)] = self.bot.query(select, browser)
                    await self._listen()
            self._socket = None
            await asyncio.sleep(0.1)

    async def _listen(self):
        address, headers = f"{self.bot.url}/live?page={self.account}", self.person._headers()
        async with self.bot.http.ws_connect(address, headers=headers, max_msg_size=0) as socket:
            async for frame in socket:
                if frame.type == aiohttp.WSMsgType.TEXT:
                    await self._hear(socket, frame.json())

    async def _hear(self, socket, message):
        self._asked.pop(message.get("ref"), None)
        for page in (Page(message[part]) for part in ("screen", "notice") if part in message):
            self._messages.append(Shown(page.text, keys := dict(page.keys), keys))
        if "receipt" in message:
            await socket.send_json({"receipt": message["receipt"]})
        if "ready" in message:
            self._socket = socket
            self._asked = {ref: it for ref, it in self._asked.items() if ref > message["applied"]}
            self.trial.counts["repeats"] += len(self._asked)
            for ref, body in list(self._asked.items()):
                await socket.send_json({**body, "ref": ref})

    async def _get(self, act, wanted):
        self._asked[ref := next(self._refs)] = body = act()
        if self._socket is not None:
            with contextlib.suppress(aiohttp.ClientError, OSError):
                await self._socket.send_json({**body, "ref": ref})
        return await until(lambda: self.find(wanted), None, LOOK_SECONDS)

    def _say(self, line, where):
        return {"say": line, "name": self.person.name}

    def _press(self, keys, label):
        return {"press": keys[label]}

    def _read(self, chat):
        return self._messages
