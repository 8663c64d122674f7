"""Dead connections, blocked WebSockets and double taps."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.relay import relayed
from tests.support.bots import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def with_projector(computers):
    teacher = await computers.open()
    await teacher.type("/class new Year 9")
    await teacher.type("/challenge coach 10")
    await teacher.type("/class screen")
    return teacher, await computers.open(await teacher.read(r"(/screen/\w+)"))


async def notices_within(window, seconds):
    """On the page's own clock, which is run forward."""
    await window.page.evaluate(
        """() => new MutationObserver(() => (window.said ||= trouble.textContent))
            .observe(trouble, { childList: true })"""
    )
    await window.page.clock.run_for(seconds * 1000)
    assert "Reconnecting" in await window.page.evaluate("said")
    await expect(window.page.locator("#trouble")).to_be_hidden()


@pytest.mark.parametrize("was_heard", [False, True])
async def test_a_dead_connection_is_noticed_and_what_was_sent_counts_once(computers, was_heard):
    bot = computers.bot
    computers.has_own_clock = True
    async with relayed(bot) as relay:
        teacher, wall = await with_projector(computers)
        await wall.shows("0 students")
        relay.die(upward=not was_heard)
        await teacher.page.fill("#line", "/challenge extend 5")
        await teacher.page.press("#line", "Enter")
        if was_heard:
            await until(lambda: bot.query("SELECT 1 FROM challenges WHERE extra_games"))
        for window in (teacher, wall):
            await notices_within(window, 15)
        await teacher.shows("15 games each")
        await teacher.settled()
        assert bot.query("SELECT extra_games FROM challenges") == [(5,)]
        await teacher.type("/challenge pause")
        await wall.shows("Paused")
        await computers.close()
    computers.excuse("WebSocket|ERR_CONNECTION")


async def test_where_sockets_are_refused_everything_works_over_plain_requests(computers, tmp_path):
    async with relayed(computers.bot) as relay:
        relay.refuses_sockets = True
        teacher, wall = await with_projector(computers)
        [(code,)] = computers.bot.query("SELECT code FROM classes")
        pupil = await computers.open(f"/join/{code}")
        await pupil.type("Ann", into="Your name")
        await wall.shows("1 student")
        await pupil.tap("Play", "Take 1")
        await computers.bot.restart()
        await pupil.finish()
        await teacher.type("/challenge end")
        await pupil.shows("Your result")
        await pupil.type("/export nim")
        (file := tmp_path / "nim.json").write_bytes(await pupil.download())
        await pupil.upload(file)
        await expect(pupil.card).to_contain_text(re.compile("import|replace", re.I))
        await computers.close()
    computers.excuse("WebSocket|ERR_|410")


@pytest.mark.parametrize("has_touch", [False, True])
async def test_a_double_tap_is_one_tap(computers, has_touch):
    window = await computers.open(has_touch=has_touch)
    await window.type("/nim 20")
    box = await window.button("Take 1").bounding_box()
    session = await window.page.context.new_cdp_session(window.page)
    place = {"x": box["x"] + 10, "y": box["y"] + 10}
    began = await window.page.evaluate("Date.now() / 1000")

    async def tap(after, count):
        """It says itself when it happened, so that a slow machine makes no difference."""
        if has_touch:
            for kind, points in (("touchStart", [place]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": began + after}
                await session.send("Input.dispatchTouchEvent", event)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "button": "left", "clickCount": count, **place}
                await session.send("Input.dispatchMouseEvent", event | {"timestamp": began + after})
        await window.page.evaluate("new Promise(requestAnimationFrame)")
        await window.settled()
        return await window.page.evaluate("taps")

    await window.page.evaluate("window.taps = 0; document.addEventListener('click', () => taps++)")
    assert [await tap(*each) for each in ((0, 1), (0.15, 2), (0.45, 3))] == [1, 1, 2]
