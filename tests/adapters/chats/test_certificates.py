"""Both platforms over TLS on loopback, with a certificate that a test may choose to trust."""

import shutil
import ssl
import subprocess

import aiohttp
import pytest
import truststore

from bot.adapters import certificates, proxy
from tests.conftest import running
from tests.program.test_operating import matchbox
from tests.standins.discord import FakeDiscord
from tests.standins.telegram import FakeTelegram
from tests.support.bots import InProcess, Served, until
from tests.support.people import DiscordPerson, TelegramPerson

UNTRUSTED = "does not trust the certificate of 127.0.0.1: self"
MAKE = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=school"
    " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
)


@pytest.fixture
def tls(tmp_path, _warm_workers):
    if not (openssl := shutil.which("openssl")):
        pytest.skip("Making a certificate needs `openssl` on the PATH")
    subprocess.run([openssl, *MAKE.split()], cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    certificates.system_trust.cache_clear()
    yield context
    certificates.system_trust.cache_clear()


@pytest.fixture
def _trusted(tmp_path, tls, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "certificate.pem"))


@pytest.fixture
async def bot(tmp_path, tls):
    with FakeTelegram(tls=tls) as telegram:
        async with FakeDiscord(tls=tls) as discord:
            yield InProcess(tmp_path / "matchbox.db", telegram, discord)


async def doctor(bot):
    served = Served(bot.database)
    served.settings = bot.settings
    return await matchbox(served, "doctor")


@pytest.mark.usefixtures("_trusted")
async def test_with_the_certificate_in_the_store_everything_works(bot):
    async with running(bot):
        for ann in (TelegramPerson(bot, "Ann"), DiscordPerson(bot, "Ann")):
            await ann.say("/nim")
            assert "You took 1." in (await ann.press("Take 1")).text
        assert (await doctor(bot))[0] == 0


@pytest.mark.usefixtures("_trusted")
async def test_where_openssl_has_no_store_truststore_finds_the_systems(bot, monkeypatch):
    """As with python.org's build for the Mac. Only truststore is left to read the variable."""
    monkeypatch.setattr(certificates, "sys", type("Mac", (), {"platform": "darwin"}))
    monkeypatch.setattr(truststore.SSLContext, "load_default_certs", lambda self: None)
    assert certificates.system_trust()._ctx.cert_store_stats()["x509"] == 0
    async with running(bot):
        for ann in (TelegramPerson(bot, "Ann"), DiscordPerson(bot, "Ann")):
            assert (await ann.say("/nim")).moves


@pytest.mark.usefixtures("_trusted")
async def test_a_trusted_certificate_for_another_name_is_refused(bot, monkeypatch):
    monkeypatch.setenv("no_proxy", "localhost")
    async with aiohttp.ClientSession(connector=proxy.Connector()) as http:
        with pytest.raises(certificates.UntrustedError, match="not valid for 'localhost'"):
            await http.get(bot.discord.url.replace("127.0.0.1", "localhost"))


async def test_an_untrusted_one_is_named_in_the_log_and_by_doctor(bot, caplog):
    await bot.launch()
    for platform in ("Telegram", "Discord"):
        line = f"{platform} is out of reach (this computer {UNTRUSTED}"
        await until(lambda line=line: line in caplog.text)
    await bot.stop()
    code, output = await doctor(bot)
    assert (code, output.count(UNTRUSTED), output.count("inspects TLS")) == (1, 2, 2)
    assert bot.telegram.token not in output + caplog.text
    assert bot.telegram.calls == bot.discord.calls == []


async def test_so_is_one_on_the_gateway_alone(bot, fake_discord, caplog):
    del bot.settings["telegram"]
    bot.settings["discord"]["api_url"] = f"{fake_discord.url}/api/v10"
    await bot.launch()
    await until(lambda: f"Discord is out of reach (this computer {UNTRUSTED}" in caplog.text)
    await bot.stop()
    code, output = await doctor(bot)
    assert (code, output.count(UNTRUSTED)) == (1, 1)
