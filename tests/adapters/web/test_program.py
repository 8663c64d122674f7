"""The real program: `web`, `serve`, `doctor`, `health`, and what is shipped."""

import asyncio
import socket
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from bot.config import ConfigError, load_settings
from bot.health import problems
from tests.conftest import running
from tests.program.test_operating import matchbox
from tests.support.bots import MATCHBOX, InProcess, Served, until
from tests.support.people import TelegramPerson
from tests.support.shared import ROOT
from tests.support.visitors import WebPerson


async def test_web_serves_the_page_alone_and_says_where(tmp_path, http, fake_telegram):
    bot = Served(tmp_path / "matchbox.db", http=http)
    bot.command = MATCHBOX, "web"
    bot.settings["telegram"] = {"token": fake_telegram.token, "api_url": fake_telegram.url}
    async with running(bot):
        await (ann := WebPerson(bot, "Ann")).say("/nim")
        await ann.finish()
        await until(lambda: not problems(bot.database))
        health, doctor = await asyncio.gather(matchbox(bot, "health"), matchbox(bot, "doctor"))
        assert health == (0, "Healthy.\n")
        assert (doctor[0], "work only on this computer" in doctor[1]) == (0, True)
        assert await bot.stop() == 0
    assert f"Matchbox is at {bot.url}\n" in bot.log
    assert ("Traceback" in bot.log, fake_telegram.polls) == (False, 0)
    assert problems(bot.database)


async def test_serve_adds_the_page_when_it_has_a_port(tmp_path, http, fake_telegram):
    async with running(Served(tmp_path / "matchbox.db", fake_telegram, http=http)) as bot:
        for kind in (WebPerson, TelegramPerson):
            assert (await kind(bot, "Ann").say("/nim")).moves


async def test_with_no_port_there_is_no_page(tmp_path, fake_telegram):
    async with running(InProcess(tmp_path / "matchbox.db", fake_telegram)) as bot:
        assert [adapter.name for adapter in bot.adapters] == ["Telegram"]
        assert "has no page" in (await TelegramPerson(bot, "Ann").say("/code")).text


async def test_a_port_that_is_taken_is_named(tmp_path):
    bot = Served(tmp_path / "matchbox.db")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        bot.settings["web"] = {"port": (port := taken.getsockname()[1])}
        for subcommand in ("web", "doctor"):
            code, output = await matchbox(bot, subcommand)
            assert (code, f"port {port}: Address already in use" in output) == (1, True)


@pytest.mark.parametrize(
    "url", ["a.example", "https://a.example/x", "https://u@a.example", "https://a.example:port"]
)
def test_a_public_url_is_only_a_site(url, monkeypatch):
    monkeypatch.setenv("MATCHBOX_WEB_PUBLIC_URL", url)
    with pytest.raises(ConfigError):
        load_settings(None)


def test_the_empty_variables_of_compose_open_no_port(monkeypatch):
    for name in ("PORT", "PUBLIC_URL", "BEHIND_PROXY"):
        monkeypatch.setenv(f"MATCHBOX_WEB_{name}", "")
    assert not load_settings(None).has_something_to_serve


def test_the_wheel_has_the_pages_files_and_the_catalogues(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        shipped = set(archive.namelist())
    files = [each for each in (ROOT / "bot/adapters/web").glob("[!_]*/**/*") if each.is_file()]
    files += (ROOT / "bot/locales").iterdir()
    assert {each.suffix for each in files} >= {".html", ".css", ".js", ".po"}
    assert {each.relative_to(ROOT).as_posix() for each in files} <= shipped
