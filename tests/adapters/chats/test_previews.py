"""No link that we send is fetched for a preview."""

import json
import re

import pytest

from bot.adapters.discord.markup import markdown
from bot.chat.text import bold, inline, quoted
from tests.conftest import World, running
from tests.support.bots import InProcess, until
from tests.support.people import DiscordPerson, TelegramPerson

SUPPRESS_EMBEDS = 1 << 2


async def send_links(world):
    """In new messages, in edits, and on a card that the noticeboard keeps."""
    group, teacher, url = world.group(), world.person("Ms T"), world.bot.url
    teacher.make_admin(group)
    await teacher.say("/class new Year 9", group)
    code = re.search(r"Code: (\w+)", teacher.showing(url, group).text)[1]
    await world.person().say(f"/join {code}")
    world.bot.skipped += 10
    await until(lambda: teacher.showing("1 student joined", group))
    remote = await teacher.say("/class screen")
    turned = await teacher.press(remote.buttons[1])
    assert (url in remote.text, url in turned.text, turned.edited) == (True, True, True)
    await teacher.say("/duel nim")


async def test_on_telegram(tmp_path, fake_telegram, http):
    async with running(InProcess(tmp_path / "matchbox.db", fake_telegram, http=http)) as bot:
        await send_links(World(bot, TelegramPerson))
    texts = [c for c in fake_telegram.calls if c.method in ("sendMessage", "editMessageText")]
    assert all(json.loads(call.params["link_preview_options"])["is_disabled"] for call in texts)


@pytest.mark.parametrize("patience", [1.0, 0])
async def test_on_discord(tmp_path, fake_discord, http, monkeypatch, patience):
    monkeypatch.setattr("bot.adapters.discord.client.PATIENCE_SECONDS", patience)
    bot = InProcess(tmp_path / "matchbox.db", discord=fake_discord, http=http)
    async with running(bot):
        await send_links(World(bot, DiscordPerson))
    calls = [call for call in fake_discord.calls if bot.url in str(call.body)]
    assert {call.method for call in calls} == {"POST", "PATCH"}
    for call in calls:
        message = call.body.get("data", call.body)
        assert not re.search(r"(?<!<)http://", message["content"])
        assert call.method == "PATCH" or message["flags"] & SUPPRESS_EMBEDS


def test_on_discord_an_address_stays_whole_and_a_typed_one_is_no_link():
    text = inline("See https://a.example/x_y-. ", bold("http://b.example"), quoted(" http://c_d"))
    assert markdown(text).startswith("See <https://a.example/x_y->. **<http://b.example>**")
    assert markdown(text).endswith(r"http\://c\_d")
