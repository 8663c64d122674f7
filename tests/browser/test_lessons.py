"""The unit in browsers, with the projector. Set WALL_PICTURES to a folder to see each step."""

import os

import pytest

from tests.browser.classroom import InBrowsers
from tests.school.unit import teach_the_unit

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_unit(computers, monkeypatch):
    monkeypatch.setattr("bot.chat.noticeboard.TICK_SECONDS", 0.15)
    monkeypatch.setattr("bot.adapters.web.projectors.LOOK_SECONDS", 0.15)
    setting = InBrowsers(computers, os.environ.get("WALL_PICTURES"))
    await setting.set_up()
    await teach_the_unit(setting)
