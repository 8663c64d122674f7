"""The link from a chat to a class's page, which signs a browser in once."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.account.screens import left_behind
from bot.chat.browsers import Browsers, WouldLeaveBehind
from bot.chat.request import Pressed, Request, Sender, Typed
from storage import page_links, restoring
from storage.owed_messages import PendingReply


@pytest.fixture
def browsers(chat):
    return Browsers(chat.conversation.services, left_behind)


@pytest.fixture
async def teacher(chat):
    chat.conversation.services.site.url = "http://localhost"
    teacher = chat.person("Ms Teacher")
    await teacher.say("/class new Year 9")
    return teacher


@pytest.fixture
async def secret(teacher):
    seen = await teacher.press("Open the page")
    assert seen.private
    return re.search(r"http://localhost/open/1#(\w+)", seen.text)[1]


async def signs_in(browsers, secret):
    newcomer, _ = await browsers.welcome()
    admitted = await browsers.sign_in(secret, newcomer, is_sure=False)
    return admitted and admitted[0]


async def test_it_works_once_and_signs_no_other_browser_out(teacher, browsers, secret):
    first = await signs_in(browsers, secret)
    assert first.account == "Ms Teacher"
    assert not await signs_in(browsers, secret)
    assert await signs_in(
        browsers, re.search(r"#(\w+)", (await teacher.press("Open the page")).text)[1]
    )
    assert await browsers.signed_in([first.id]) == {first.id}


async def test_it_lapses(chat, browsers, secret):
    chat.now += page_links.MINUTES * 60
    assert not await signs_in(browsers, secret)


async def test_signing_out_everywhere_ends_it(teacher, browsers, secret):
    await teacher.say("/signout")
    assert not await signs_in(browsers, secret)


async def test_a_restore_ends_it(chat, secret, tmp_path):
    with closing(sqlite3.connect(tmp_path / "new.db", uri=True)) as new:
        with closing(sqlite3.connect(chat.path)) as live:
            live.backup(new)
        assert new.execute("SELECT count(*) FROM page_links").fetchone() == (1,)
        restoring.prepare(new, tmp_path / "lost.db", tmp_path)
        assert new.execute("SELECT count(*) FROM page_links").fetchone() == (0,)


async def test_it_is_neither_stored_nor_logged(chat, teacher, caplog):
    caplog.set_level("DEBUG", "bot")
    request = Request(teacher.sender, Pressed("pagelink:1"), pending=PendingReply("here"))
    secret = re.search(r"#(\w+)", str((await chat.conversation.answer(request)).screen.text))[1]
    assert chat.query("SELECT count(*) FROM owed_messages") == [(1,)]
    with closing(sqlite3.connect(chat.path)) as live:
        assert secret not in "".join(live.iterdump()) + caplog.text


async def test_it_asks_before_replacing_someone_with_no_way_back(chat, browsers, secret):
    theirs, _ = await browsers.welcome()
    sender = Sender(theirs.platform, theirs.account, "")
    await chat.conversation.answer(Request(sender, Typed("/class new Year 7")))
    with pytest.raises(WouldLeaveBehind) as raised:
        await browsers.sign_in(secret, theirs, is_sure=False)
    assert "Year 7" in str(raised.value.warning)
    assert await browsers.sign_in(secret, theirs, is_sure=True)
