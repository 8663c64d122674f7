"""A window of a real browser, used as a person would use it."""

import contextlib
import re
import shutil

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect

CHROMIUM = shutil.which("chromium")
# Even headless, every window would load these as pages of their own.
UNSEEN_PARTS = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"
PHONE, CHROMEBOOK, PROJECTOR = (360, 640), (1366, 768), (1920, 1080)
# Long, since only a failing test waits for it, and the machine may be busy.
PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)
_IS_ON_TOP = """it => {
    const box = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 4));
}"""


@contextlib.asynccontextmanager
async def launched():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=[UNSEEN_PARTS])
        async with browser:
            yield browser


class Computers:
    """Each has cookies of its own. What no page should ever do is noted in `faults`."""

    # Whether a test can run its pages' clocks forward.
    has_own_clock = False

    def __init__(self, browser, bot):
        self.browser, self.bot = browser, bot
        self.faults, self._contexts = [], []

    async def open(self, path="/", size=PHONE, **options):
        # A button is not tapped until it has stopped moving, so animations only cost time.
        options.setdefault("reduced_motion", "reduce")
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = await self.browser.new_context(
            base_url=self.bot.url, viewport=viewport, **options
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE)
        if self.has_own_clock:
            await context.clock.install()
        context.on("page", lambda page: page.on("websocket", self._check_address))
        context.on("request", self._check_address)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        # What the content security policy blocks is reported here too.
        context.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        return await Window(await context.new_page()).visit(path)

    def excuse(self, words):
        """For an error that the test itself has caused."""
        self.faults[:] = [each for each in self.faults if not re.search(words, each)]

    async def close(self):
        while self._contexts:
            await self._contexts.pop().close()

    def _check_address(self, request):
        if not re.sub("^ws", "http", request.url).startswith((f"{self.bot.url}/", "data:")):
            self.faults.append(f"A request to {request.url}")


class Window:
    def __init__(self, page):
        self.page, self.game = page, page.locator("#game")
        self.card = page.locator("#cards > .card").last

    async def visit(self, path):
        await self.page.goto(path)
        return await self.settled()

    async def reload(self):
        await self.page.reload()
        return await self.settled()

    async def second_tab(self):
        return await Window(await self.page.context.new_page()).visit("/")

    async def settled(self):
        await self.page.wait_for_function(
            "() => document.body && !('busy' in document.body.dataset)"
        )
        return self

    def button(self, label):
        """The one in the open menu, if there is one, since the rest are out of reach then."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role("button", name=label, exact=True).first

    async def tap(self, *targets):
        """Each is a button's label, or anything that has been located."""
        for target in targets:
            await (self.button(target) if isinstance(target, str) else target).click()
            await self.settled()

    async def type(self, words, into="Type a /command"):
        field = self.page.get_by_role("main").or_(self.page.locator("footer, dialog[open]"))
        field = field.get_by_label(into, exact=True)
        await field.fill(words)
        await field.press("Enter")
        await self.settled()

    async def shows(self, words):
        await expect(self.page.locator("body")).to_contain_text(words, use_inner_text=True)

    async def sees(self, *targets):
        """Without scrolling, and with nothing on top of it."""
        for target in targets:
            found = self.button(target) if isinstance(target, str) else target
            await expect(found).to_be_in_viewport(ratio=0.99)
            assert await found.evaluate(_IS_ON_TOP), target

    async def read(self, pattern):
        await self.shows(re.compile(pattern))
        return re.search(pattern, await self.page.inner_text("body"))[1]

    async def board(self):
        """What a screen reader says of each square."""
        await expect(self.game.locator(".board")).to_be_visible()
        return await self.game.locator("button.cell").evaluate_all(
            "cells => cells.map(cell => cell.ariaLabel + cell.textContent)"
        )

    async def move(self):
        """Taps whatever completes a move, or failing that a piece. False if there is none."""
        for kind in (".buttons > div > [data-places]", ".role-target", ".role-movable"):
            if await (cells := self.game.locator(kind)).count():
                await self.tap(cells.first)
                return True
        return False

    async def finish(self):
        while await self.move():
            pass

    async def download(self):
        async with self.page.expect_download() as coming:
            await self.card.get_by_role("link", name="Download").click()
        return (await (await coming.value).path()).read_bytes()

    async def upload(self, path):
        await self.tap("More")
        async with self.page.expect_file_chooser() as choosing:
            await self.tap("Load a file")
        await (await choosing.value).set_files(path)
        await self.settled()

    async def overflow(self):
        """The pixels by which the page can be scrolled, across and down."""
        return await self.page.locator("html").evaluate(
            "it => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]"
        )

    async def fits_across(self):
        return (await self.overflow())[0] == 0

    async def barriers(self):
        """The serious and critical findings of axe-core, in light and in dark."""
        found = []
        for scheme in ("dark", "light"):
            await self.page.emulate_media(color_scheme=scheme)
            found += [
                (scheme, rule["id"], node["html"], node["failureSummary"])
                for rule in (await Axe().run(self.page)).response["violations"]
                if rule["impact"] in ("serious", "critical")
                for node in rule["nodes"]
            ]
        return found
