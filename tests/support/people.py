"""A person on either platform, so that one dialogue can be played on both."""

import asyncio
import copy
import itertools
import json
import re
from dataclasses import dataclass, field, replace

from bot.adapters import double_taps
from bot.chat.options import read_words
from bot.features import ROUTER
from tests.standins.discord.model import File
from tests.standins.telegram.model import BOT
from tests.support.bots import until

MOVE_LABEL = re.compile(r"Take \d+|[a-c][1-3]([-x][a-c][1-3])?")


@dataclass
class Seen:
    """What came of one action. A live card or a reveal comes in its own time, and is left out."""

    text: str = ""
    buttons: list = field(default_factory=list)
    file: object = None
    # The files of every message that came, the last one's included.
    files: list = field(default_factory=list)
    # A pop-up, or an extra ephemeral message.
    notice: str = ""
    # Whether nobody else could see the answer.
    private: bool = False
    edited: bool = False
    message: object = None

    @property
    def moves(self):
        return [label for label in self.buttons if MOVE_LABEL.fullmatch(label)]

    @property
    def said(self):
        return f"{self.notice}\n{self.text}"

    @property
    def is_over(self):
        return "Play again" in self.buttons or "Rematch" in self.buttons


class Person:
    last = _pressed = None

    async def press(self, label, on=None):
        return self._remember(await self._press(label, (on or self.last).message))

    async def say(self, line, where=None):
        self._pressed = None
        return self._remember(await self._say(line, where or self.where))

    async def upload(self, name, data):
        return self._remember(await self._upload(name, data))

    async def learner(self, game):
        """The learner file, fetched without disturbing the dialogue."""
        return json.loads((await self._say(f"/export {game}", self.private_chat)).file.data)

    async def finish(self, choose=lambda seen: seen.moves[0]):
        while not self.last.is_over:
            await self.press(choose(self.last))
        return self.last

    def drawing_of(self, board):
        assert board.file.data.startswith(b"\x89PNG")
        return board.file.data

    async def _deliberately(self, *press):
        """Leaves too long a gap for a double tap, if this is the press that came last."""
        if press == self._pressed:
            await asyncio.sleep(min(double_taps.AFTER_ANSWER_SECONDS, double_taps.LONGEST_SECONDS))
        self._pressed = press

    def _remember(self, seen):
        if seen.buttons:
            self.last = seen
        return seen


class TelegramPerson(Person):
    _ids = itertools.count(7_000_000_001)

    def __init__(self, bot, name, where=None):
        self.bot, self.fake, self.id = bot, bot.telegram, next(self._ids)
        self.fake.names[self.id] = name
        self.private_chat = self.id
        self.where = where or self.id

    @classmethod
    def group(cls, bot):
        return -next(cls._ids)

    async def _say(self, line, where):
        return await self.watch(where, lambda: self.fake.say(self.id, where, line))

    def with_device_in(self, tag):
        self.fake.languages[self.id] = tag.lower()
        return self

    def make_admin(self, group):
        self.fake.admins[group].append(self.id)

    async def forge(self, data):
        """Press a button that the bot never sent."""
        key = [[{"text": "forged", "callback_data": data}]]
        return await self._press("forged", replace(self.fake.messages(self.id)[-1], keyboard=key))

    async def send(self, line):
        """Without waiting for the answer."""
        self.fake.say(self.id, self.where, line)

    async def _upload(self, name, data):
        return await self.watch(self.id, lambda: self.fake.upload(self.id, self.id, name, data))

    async def _press(self, label, message):
        key = message.key(label)
        if url := key.get("url"):
            return await self._say(f"/start {url.partition('?start=')[2]}", self.id)
        await self._deliberately(message.id, key["callback_data"])
        if message.inline:
            return await self._press_inline(label, message)
        return await self.watch(message.chat, lambda: self.fake.press(self.id, message, label))

    async def inline_results(self, query=""):
        """By title: what is on offer after typing the bot's name in any chat."""
        results = await asyncio.to_thread(self.fake.ask_inline, self.id, query)
        return {each["title"]: each for each in results}

    async def post_inline(self, query, title, chat):
        """Posts the first result with `title` in its own, in a chat that the bot can't see."""
        results = await self.inline_results(query)
        chosen = next(each for name, each in results.items() if title in name)
        return self._remember(self._read(self.fake.choose(self.id, chat, chosen), Seen()))

    async def _press_inline(self, label, message):
        before, query = self.fake.inline[message.inline], self.fake.press(self.id, message, label)
        answer = await until(lambda: self.fake.answer_to(query))
        await self.bot.settle()
        now = self.fake.inline[message.inline]
        return self._read(now, Seen(notice=answer.get("text", ""), edited=now != before))

    def showing(self, words, where=None):
        found = [m for m in self.fake.messages(where or self.where) if words in m.text]
        return self._read(found[-1], Seen()) if found else None

    def _read(self, message, seen):
        seen.text, seen.file, seen.message = message.text, message.file, message
        seen.buttons = [label for row in message.buttons for label in row]
        seen.files += [message.file] if message.file else []
        return seen

    async def watch(self, chat, act):
        before, mark = {m.id: m for m in self.fake.messages(chat)}, len(self.fake.calls)
        posted = len(self.bot.unprompted)
        act()
        mine, queued = (str(chat), str(self.id)), list(self.fake.pending)

        def answered():
            calls = self.fake.calls[mark:]
            return any(
                c.params.get("chat_id") in mine or "callback_query_id" in c.params for c in calls
            )

        await until(answered)
        # That may have been someone else's answer. A confirmed update has at least been begun.
        await until(lambda: not any(update in self.fake.pending for update in queued))
        await self.bot.settle()
        unprompted = self.bot.unprompted[posted:]
        answers = [c for c in self.fake.calls[mark:] if c.method == "answerCallbackQuery"]
        seen = Seen(notice=answers[0].params.get("text", "") if answers else "", private=True)
        for message in self.fake.messages(chat):
            changed = message.sender == BOT["id"] and before.get(message.id) != message
            if changed and (str(chat), str(message.id)) not in unprompted:
                self._read(message, seen)
                seen.edited, seen.private = message.id in before, chat > 0
        return seen


class DiscordPerson(Person):
    def __init__(self, bot, name, where=None):
        self.bot, self.fake = bot, bot.discord
        self.user = self.fake.user(name)
        self.id, self.private_chat = self.user.id, self.fake.dm(self.user)
        self.where = where or self.private_chat

    @classmethod
    def group(cls, bot):
        return bot.discord.channel()

    async def _say(self, line, where):
        return await self.watch(where, self.send(line, where))

    def with_device_in(self, tag):
        self.fake.locales[self.id] = {"en": "en-GB", "es": "es-419"}.get(tag, tag)
        return self

    def make_admin(self, group):
        self.fake.managers.add(self.user)

    async def forge(self, data):
        key = [{"type": 1, "components": [{"type": 2, "label": "forged", "custom_id": data}]}]
        return await self._press("forged", replace(self.last.message, components=key))

    async def send(self, line, where=None):
        """Fills in the named options, as a person would in Discord's form."""
        name, _, rest = line[1:].partition(" ") if line.startswith("/") else ("move", "", line)
        command, rest = ROUTER.find(name.lower(), rest)
        name, given = command.name, read_words(command.options, rest).values
        root, *sub = name.split()
        declared = self.fake.commands[root]
        declared = next(o for o in declared["options"] if o["name"] in sub) if sub else declared
        kinds = {
            o["name"]: {4: int, 5: bool}.get(o["type"], str) for o in declared.get("options", [])
        }
        options = {key: kinds[key](value) for key, value in given.items()}
        return await self.fake.slash(self.user, where or self.where, name, **options)

    async def _upload(self, name, data):
        acting = self.fake.slash(self.user, self.where, "import", file=File(name, data))
        return await self.watch(self.where, acting)

    def showing(self, words, where=None):
        visible = self.fake.messages(where or self.where, self.user)
        found = [m for m in visible if words in displayed(m.content)]
        return self._read(found[-1], Seen()) if found else None

    def _read(self, message, seen):
        seen.text, seen.message = displayed(message.content), copy.copy(message)
        seen.buttons = [button["label"] for button in message.buttons]
        seen.file = next(iter(message.files.values()), None)
        seen.files += message.files.values()
        return seen

    async def _press(self, label, message):
        await self._deliberately(message.id, label, str(message.components))
        return await self.watch(message.channel, self.fake.press(self.user, message, label))

    async def watch(self, channel, acting):
        before = {m.id: copy.copy(m) for m in self.fake.messages(channel)}
        mark, posted = len(self.fake.calls), len(self.bot.unprompted)
        interaction = await acting
        assert interaction.latency is not None, "not acknowledged within Discord's three seconds"
        own = f"/{interaction.id}"

        def answered():
            calls = [call for call in self.fake.calls[mark:] if own in call.path]
            return any("webhooks" in c.path or c.body["type"] in (4, 7) for c in calls)

        await until(answered)
        await self.bot.settle()
        unprompted = {message for _, message in self.bot.unprompted[posted:]}
        changed = [
            m
            for m in self.fake.messages(channel, self.user)
            if before.get(m.id) != m and m.id not in unprompted
        ]
        seen = Seen(private=all(m.ephemeral or channel.recipient for m in changed))
        if changed and changed[-1].ephemeral and not changed[-1].buttons:
            extra = len(changed) > 1 or (interaction.source and changed[-1].id not in before)
            if extra and not changed[-1].files:
                seen.notice = displayed(changed.pop().content)
        for message in changed:
            self._read(message, seen).edited = message.id in before
        return seen


def displayed(markdown):
    """Roughly what Discord shows."""
    plain = re.sub(r"(?<!\\)(\*\*|```\n?)", "", markdown)
    plain = re.sub(r"(?<!\\)<(/[a-z ]+):\d+>", r"\1", plain)
    plain = re.sub(r"(?<!\\)<(https?://\S+)>", r"\1", plain)
    plain = re.sub(r" \(<t:\d+:R>\)", "", plain)  # which differs from one minute to the next
    return re.sub(r"\\(\W|_)", r"\1", plain).replace("\u200b", "")
