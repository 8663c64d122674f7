"""A person in a browser, as far as the server can tell, who reads the page's HTML."""

import asyncio
import itertools
import json
from base64 import b64decode
from dataclasses import dataclass, replace

import aiohttp
import pytest
from bs4 import BeautifulSoup

from tests.support.bots import until
from tests.support.people import Person, Seen


@dataclass
class Download:
    name: str
    data: bytes
    description: str = ""


class Page:
    """One screen's HTML."""

    def __init__(self, html):
        self.html, self.soup = html, BeautifulSoup(html, "html.parser")

    @property
    def text(self):
        return "\n\n".join(p.get_text() for p in self.soup.select(".words > p")).strip()

    @property
    def keys(self):
        """Each button's label and what it sends. A pile's pieces have no labels."""
        found = self.soup.select(
            ".board:not(.pile) [data-press], :is(.words, .buttons) [data-press]"
        )
        return [(each.get("data-label") or each.get_text(), each["data-press"]) for each in found]

    @property
    def file(self):
        if link := self.soup.select_one("a[download]"):
            return Download(link["download"], b64decode(link["href"].partition(",")[2]))
        if image := self.soup.select_one(".picture img"):
            return Download("picture.png", b64decode(image["src"].partition(",")[2]), image["alt"])
        return None

    @property
    def ranks(self):
        """What each cell of the board sends, by row and column."""
        return [
            [c.get("data-press") for c in row.select(".cell")] for row in self.soup.select(".rank")
        ]


class WebPerson(Person):
    """Comes back by itself after a restart, as the page does."""

    private_chat = where = None

    def __init__(self, bot, name, where=None, cookie=None, headers=None):
        self.bot, self.name, self.cookie, self.headers = bot, name, cookie, headers or {}
        self.socket, self.heard, self.sends_receipts = None, [], True
        self._refs = itertools.count(1)

    @classmethod
    def group(cls, bot):
        pytest.skip("A browser has no groups.")

    def with_device_in(self, tag):
        self.headers = {**self.headers, "Accept-Language": f"nl, {tag};q=0.9, en;q=0.8"}
        return self

    def _headers(self):
        cookie = {"Cookie": f"matchbox={self.cookie}"} if self.cookie else {}
        return {"Origin": self.bot.url, **cookie, **self.headers}

    async def post(self, path, data=b""):
        url = self.bot.url + path
        async with self.bot.http.post(url, data=data, headers=self._headers()) as response:
            await response.read()
        for given in response.cookies.values():
            self.cookie = given.value
        return response

    async def connect(self):
        if self.socket is not None and not self.socket.closed:
            return
        self.browser = (await (await self.post("/hello")).json())["browser"]
        [(self.id,)] = self.bot.query("SELECT account FROM browsers WHERE id = ?", self.browser)
        self.tab, url = None, f"{self.bot.url}/live"
        self.socket = await self.bot.http.ws_connect(url, headers=self._headers(), max_msg_size=0)
        self._listening = asyncio.create_task(self._listen(self.socket))
        await until(lambda: self.tab)

    async def disconnect(self):
        await self.socket.close()
        await self._listening

    async def sign_in(self, code, sure=False):
        await self.connect()
        response = await self.post("/signin?sure" if sure else "/signin", code.encode())
        if response.ok:
            await self.disconnect()
        return response

    async def sit_at(self, page):
        """Makes a real browser theirs."""
        await page.goto("about:blank")
        await page.context.clear_cookies()
        cookie = {"name": "matchbox", "value": self.cookie, "url": self.bot.url}
        await page.context.add_cookies([cookie])

    async def _listen(self, socket):
        async for frame in socket:
            if frame.type != aiohttp.WSMsgType.TEXT:
                break
            self.heard.append(message := json.loads(frame.data))
            self.tab = message.get("ready", self.tab)
            if "receipt" in message and self.sends_receipts and not socket.closed:
                await socket.send_json({"receipt": message["receipt"]})

    async def send(self, line):
        """Without waiting for the answer."""
        await self.connect()
        await self.socket.send_json({"say": line, "ref": next(self._refs)})

    async def forge(self, data):
        return await self.ask(press=data)

    async def _say(self, line, where):
        return _as_a_chat_shows(await self.ask(say=line))

    async def _press(self, label, message):
        return await self.ask(press=next(data for each, data in message.keys if each == label))

    async def _upload(self, name, data):
        async def act(ref):
            query = aiohttp.client.URL.build(query={"name": name, "ref": ref, "tab": self.tab})
            response = await self.post(f"/upload{query}", data)
            if not response.ok:
                self.heard.append({"ref": ref, "refusal": await response.text()})

        return _as_a_chat_shows(await self._watch(act))

    async def ask(self, **given):
        seen = await self._watch(lambda ref: self.socket.send_json({**given, "ref": ref}))
        last = next(each for each in reversed(self.heard) if "ref" in each)
        if self.name and last.get("asksName") and "name" not in given:
            return await self.ask(**given, name=self.name)
        return seen

    async def _watch(self, act):
        await self.connect()
        ref, mark = next(self._refs), len(self.heard)
        await act(ref)

        def since(**wanted):
            return [each for each in self.heard[mark:] if wanted.items() <= each.items()]

        [first] = await until(lambda: since(ref=ref))
        if sequel := first.get("sequel"):
            await until(lambda: since(sequel=sequel, ended=True))
        if first.get("farewell"):
            await self._listening
        seen = Seen(private=True, notice=first.get("refusal", ""))
        for message in since(sequel=sequel) if sequel else [first]:
            self._read(message, seen)
        return seen

    def drawing_of(self, board):
        return [cell["aria-label"] for cell in board.message.soup.select("button.cell")]

    def showing(self, words, where=None):
        screens = (each for each in reversed(self.heard) if "screen" in each)
        found = next((each for each in screens if words in Page(each["screen"]).text), None)
        return found and self._read(found, Seen())

    def _read(self, message, seen):
        if "notice" in message:
            seen.notice = (page := Page(message["notice"])).text
            if page.keys and not seen.buttons:
                seen.buttons, seen.message = [label for label, _ in page.keys], page
        if "screen" in message:
            seen.message = page = Page(message["screen"])
            seen.text, seen.file, seen.edited = page.text, page.file, message["inPlace"]
            seen.buttons = [label for label, _ in page.keys]
            seen.files += filter(None, [page.file])
        return seen


def _as_a_chat_shows(seen):
    """There, the refusal of something typed is a message like any other."""
    return replace(seen, text=seen.text or seen.notice)
