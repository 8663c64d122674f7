import logging
import os

import pytest

from bot.adapters.lifecycle import PlatformError
from bot.adapters.proxy import proxy_for
from bot.logs import MaskingFormatter
from tests.conftest import running
from tests.program.test_operating import matchbox
from tests.support.bots import InProcess, Served, until
from tests.support.people import DiscordPerson, TelegramPerson
from tests.support.proxy import PASSWORD, USER, Proxy


@pytest.fixture(autouse=True)
def _no_proxy_settings(_isolated, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
async def proxy(fake_telegram, fake_discord):
    async with Proxy(fake_telegram.url, fake_discord.url) as proxy:
        yield proxy


@pytest.fixture
def bot(tmp_path, fake_telegram, fake_discord):
    return InProcess(tmp_path / "matchbox.db", fake_telegram, fake_discord)


@pytest.mark.parametrize("setting", ["HTTP_PROXY", "all_proxy"])
async def test_all_traffic_goes_through_the_proxy(bot, proxy, monkeypatch, setting):
    monkeypatch.setenv(setting, proxy.url)
    async with running(bot):
        for ann in (TelegramPerson(bot, "Ann"), DiscordPerson(bot, "Ann")):
            await ann.say("/nim")
            await ann.finish()
            file = (await ann.say("/export nim")).file
            assert "Cancel" in (await ann.upload("nim.json", file.data)).buttons
        to_discord = [each for each in proxy.passed if f"{bot.discord.url}/api/" in each]
        assert len(to_discord) == len([c for c in bot.discord.calls if c.method != "WS"])
    for kind in ("/gateway", "/interactions/", "/webhooks/", "/attachments/", "/file/bot"):
        assert any(kind in each for each in proxy.passed), kind


async def test_no_proxy_exempts_one_host_and_not_another(bot, proxy, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", proxy.url)
    monkeypatch.setenv("NO_PROXY", f"example.org, {bot.discord.url.removeprefix('http://')}")
    async with running(bot):
        assert "Take 1" in (await DiscordPerson(bot, "Ann").say("/nim")).buttons
    assert proxy.passed
    assert all(bot.telegram.url in each for each in proxy.passed)


async def test_a_secure_address_is_tunnelled(bot, proxy, monkeypatch, caplog):
    """The stand-ins speak no TLS, so this goes as far as the open tunnel."""
    monkeypatch.setenv("HTTPS_PROXY", proxy.url)
    bot.settings["discord"]["gateway_url"] = bot.discord.url.replace("http", "wss") + "/gateway"
    await bot.launch()
    await until(lambda: "Discord is out of reach" in caplog.text)
    await bot.stop()
    assert set(proxy.passed) == {f"CONNECT {bot.discord.url.removeprefix('http://')}"}
    assert "s3cr" not in caplog.text


async def test_doctor_names_the_proxy_and_never_its_password(bot, proxy, monkeypatch):
    served = Served(bot.database, bot.telegram, bot.discord)
    monkeypatch.setenv("ALL_PROXY", f"{USER}:{PASSWORD}@{proxy.host}")
    code, output = await matchbox(served, "doctor")
    assert (code, output.count(f"the proxy http://{proxy.host}, from ALL_PROXY")) == (0, 2)
    assert "s3cr" not in output

    monkeypatch.setenv("ALL_PROXY", f"{USER}:s3cr-wrong@{proxy.host}")
    code, output = await matchbox(served, "doctor")
    assert (code, output.count("PROBLEM"), "s3cr" in output) == (1, 2, False)


@pytest.mark.parametrize("value", ["socks5://a:s3cr@host:1080", "http://a:s3cr", "a:s3cr@"])
async def test_an_unusable_setting_is_named_and_not_quoted(bot, monkeypatch, caplog, value):
    monkeypatch.setenv("HTTP_PROXY", value)
    with pytest.raises(PlatformError, match="HTTP_PROXY must name an HTTP proxy"):
        proxy_for(bot.discord.url)
    await bot.launch()
    await until(lambda: caplog.text.count("HTTP_PROXY must name") == 2)
    await bot.stop()
    assert "s3cr" not in caplog.text


def test_a_socks_proxy_for_everything_is_passed_over(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks5://127.0.0.1:1080")
    assert proxy_for("https://example.org") is None


def test_the_log_masks_a_login_in_any_address():
    record = logging.makeLogRecord({"msg": "407, url='http://school:s3cr%40t@proxy:3128'"})
    assert MaskingFormatter([]).format(record).endswith("url='http://[login]@proxy:3128'")
