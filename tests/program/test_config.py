import logging
import re
import sys
from pathlib import Path

import pytest

from bot.config import ConfigError, Section, Settings, load_settings
from bot.logs import MaskingFormatter
from tests.support.shared import ROOT

SAMPLE = '[telegram]\ntoken = "1:from-file"\n\n[limits]\nactions_per_minute = 7\n'


def load(text, encoding="utf-8"):
    Path("config.toml").write_bytes(text.encode(encoding))
    return load_settings()


def test_the_environment_overrides_the_file(monkeypatch):
    monkeypatch.setenv("MATCHBOX_LIMITS_ACTIONS_PER_MINUTE", "9")
    monkeypatch.setenv("MATCHBOX_LIMITS_WORKERS", "2")
    monkeypatch.setenv("MATCHBOX_TELEGRAM_API_URL", "http://127.0.0.1:1/")
    monkeypatch.setenv("MATCHBOX_DISCORD_TOKEN", "")
    settings = load(SAMPLE)
    assert settings.limits.actions_per_minute == 9
    assert settings.limits.workers == 2
    assert (settings.telegram.api_url, settings.tokens) == ("http://127.0.0.1:1", ["1:from-file"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_editors_save_them(encoding, line_end):
    settings = load(f'contact = "Zoë"\n{SAMPLE}'.replace("\n", line_end), encoding)
    assert (settings.contact, settings.limits.actions_per_minute) == ("Zoë", 7)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[telegram]\ntokn = "SECRET"', "no setting telegram.tokn. Did you mean telegram.token?"),
        ('[telgram]\ntoken = "SECRET"', "Did you mean telegram?"),
        ('[limits]\ndatabase = "x.db"', "above the first [section]"),
        ("[telegram]\ntoken = SECRET", "line 2"),
        ('[telegram]\ntoken = "SECRET SECRET"', "telegram.token: holds a space"),
        ('[discord]\napi_url = "http://127.0.0.1:1/api/v10"', "both api_url and gateway_url"),
        ('[telegram]\napi_url = "localhost"', "must start with https://"),
        ("[limits]\nactions_per_minute = 0", "limits.actions_per_minute"),
        ("[limits]\nworkers = 0", "limits.workers"),
        ('telegram = "SECRET"', "telegram"),
    ],
)
def test_a_mistake_names_the_setting_and_never_its_value(text, cause):
    with pytest.raises(ConfigError, match=re.escape(cause)) as raised:
        load(text)
    assert "SECRET" not in str(raised.value)


def test_a_relative_database_lies_beside_its_settings_file(tmp_path, monkeypatch):
    monkeypatch.delenv("MATCHBOX_DATABASE")
    (file := tmp_path / "etc" / "bot.toml").parent.mkdir()
    file.write_text('database = "data.db"')
    assert load_settings(file).database == file.with_name("data.db")


def test_the_example_is_usable_and_explains_every_setting():
    example = ROOT / "config.example.toml"
    assert load_settings(example) == Settings()
    for name, field in Settings.model_fields.items():
        inner = type(field.default).model_fields if isinstance(field.default, Section) else [""]
        for key in inner:
            assert f"MATCHBOX_{name}_{key}".rstrip("_").upper() in example.read_text()


def test_tokens_are_masked_even_in_tracebacks():
    try:
        raise OSError("/bot1:abc/getMe, /bot1%3Aabc/getMe and /webhooks/5/xyz.123/messages")
    except OSError:
        record = logging.LogRecord("", logging.ERROR, "", 0, "%s", ("1:abc",), sys.exc_info())
    line = MaskingFormatter(["1:abc"]).format(record)
    assert "Traceback" in line
    assert not re.search("abc|xyz", line)


def test_no_break_spaces_from_a_web_page():
    assert load(SAMPLE.replace(" ", "\xa0")).tokens == ["1:from-file"]


def test_a_traceback_does_not_quote_what_was_typed():
    words = "my private words"
    try:
        int(words)
    except ValueError:
        record = logging.LogRecord("", logging.ERROR, "", 0, "failed", (), sys.exc_info())
    line = MaskingFormatter([]).format(record)
    assert ("ValueError" in line, words in line) == (True, False)
