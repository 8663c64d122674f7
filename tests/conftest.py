import contextlib
import logging
import os
import sys
from dataclasses import dataclass
from random import Random

import aiohttp
import pytest
from hypothesis import Phase, settings

from bot.chat.context import Services
from bot.chat.conversation import Conversation
from bot.chat.noticeboard import Noticeboard
from bot.features import NOTICES, ROUTER
from bot.i18n import LANGUAGES
from bot.school.classes.commands import posting
from bot.views import voice
from storage.database import open_database
from tests.standins.discord import FakeDiscord
from tests.standins.telegram import FakeTelegram
from tests.support.bots import Bot, InProcess, Served
from tests.support.forks import warm_context
from tests.support.people import DiscordPerson, TelegramPerson
from tests.support.pseudo import PSEUDO, write_pseudo
from tests.support.talk import InPlace, Talker
from tests.support.visitors import WebPerson

# Shrinking a failed conversation takes many minutes, and would look like a hang.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],
)
settings.load_profile("seeded")
# Or each of the hundreds of processes that the tests start would compile the whole program.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


# These start servers or other processes, or run for long.
SLOW_FIXTURES = {"_warm_workers", "world", "chromium", "site"}
SLOW_FOLDERS = {"adapters", "benchmarks", "kills", "plugins", "program", "properties"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out the slow tests")


def pytest_collection_modifyitems(config, items):
    def is_slow(item):
        folder = item.path.relative_to(config.rootpath).parts[1]
        is_long = item.get_closest_marker("long")
        return is_long or folder in SLOW_FOLDERS or SLOW_FIXTURES & set(item.fixturenames)

    if config.getoption("quick"):
        config.hook.pytest_deselected(items=list(filter(is_slow, items)))
        items[:] = [item for item in items if not is_slow(item)]


def pytest_configure(config):
    config.addinivalue_line("markers", "long: it takes seconds, so `make quick` leaves it out")


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    """No test can pick up a developer's own tokens, settings, database or locale."""
    for name in [name for name in os.environ if name.upper().startswith("MATCHBOX_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MATCHBOX_DATABASE", str(tmp_path / "matchbox.db"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _no_tracebacks(request, caplog):
    yield
    logged = [r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.WARNING]
    assert not logged or request.node.get_closest_marker("logs_traceback")


@pytest.fixture(scope="session")
def _pseudo_language(tmp_path_factory):
    return write_pseudo(tmp_path_factory.mktemp("locales"))


@pytest.fixture
def pseudo(_pseudo_language, monkeypatch):
    """The pseudo-language's code, with its catalogue installed."""
    monkeypatch.setitem(LANGUAGES, PSEUDO, _pseudo_language)
    return PSEUDO


@dataclass
class World:
    bot: Bot
    kind: type

    def person(self, name="Ann", where=None):
        return self.kind(self.bot, name, where)

    def group(self):
        return self.kind.group(self.bot)


@contextlib.asynccontextmanager
async def running(bot):
    await bot.start()
    try:
        yield bot
    finally:
        await bot.stop()


@pytest.fixture
def _warm_workers(monkeypatch):
    """`served`, and the tests of the workers themselves, start them as the program does."""
    monkeypatch.setattr("bot.workers.worker.CONTEXT", warm_context())


@pytest.fixture
def fake_telegram(_warm_workers):
    with FakeTelegram() as fake:
        yield fake


@pytest.fixture
async def fake_discord(_warm_workers):
    async with FakeDiscord() as fake:
        yield fake


@pytest.fixture
async def telegram(tmp_path, fake_telegram):
    async with running(InProcess(tmp_path / "matchbox.db", telegram=fake_telegram)) as bot:
        yield World(bot, TelegramPerson)


@pytest.fixture
async def discord(tmp_path, fake_discord):
    async with running(InProcess(tmp_path / "matchbox.db", discord=fake_discord)) as bot:
        yield World(bot, DiscordPerson)


@pytest.fixture
async def http():
    """Keeps no cookies, since each person has their own."""
    unlimited, no_jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(connector=unlimited, cookie_jar=no_jar) as session:
        yield session


@pytest.fixture
async def web(tmp_path, http, _warm_workers):
    async with running(InProcess(tmp_path / "matchbox.db", http=http)) as bot:
        yield World(bot, WebPerson)


@pytest.fixture
async def served(tmp_path, fake_telegram, fake_discord):
    """The real program, serving both platforms."""
    async with running(Served(tmp_path / "matchbox.db", fake_telegram, fake_discord)) as bot:
        yield bot
    assert "Traceback" not in bot.log


@pytest.fixture(params=["telegram", "discord"])
def world(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def ann(world):
    return world.person()


@dataclass
class Chat:
    """The conversation alone, with a clock that a test can move."""

    path: object
    now: float = 1_800_000_000
    conversation: Conversation = None

    def person(self, name="Ann", language=""):
        return Talker(self.conversation, name, language)

    def query(self, sql):
        return Bot(self.path).query(sql)

    async def change(self, sql):
        await self.conversation.services.database.write(lambda tx: tx.execute(sql).fetchall())


@pytest.fixture
async def chat(tmp_path):
    chat = Chat(tmp_path / "matchbox.db")
    async with open_database(chat.path) as database:
        with contextlib.closing(InPlace()) as workers:
            services = Services(database, workers, Random(1), clock=lambda: chat.now)
            chat.conversation = Conversation(
                ROUTER, voice, services, Noticeboard(services, posting.due, NOTICES)
            )
            yield chat
