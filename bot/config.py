"""Settings: config.toml, overridden by MATCHBOX_* environment variables."""

import os
import re
import tomllib
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from bot.causes import SettingCause
from bot.school.classes.rules.zones import find_zone
from engine.errors import CausedError
from engine.textfile import decode
from storage.backup_folder import DAILY_KEPT

DEFAULT_FILE = Path("config.toml")


class ConfigError(CausedError):
    """A setting that can't be used. Its facts name the setting, and never hold a value."""


class _BadValue(ValueError):
    """Raised by a check, which does not know the key that `_explain` then adds."""

    def __init__(self, cause: SettingCause, **facts: object) -> None:
        super().__init__(cause.name)
        self.cause, self.facts = cause, facts


def _token(value: object) -> object:
    if not isinstance(value, str):
        return value
    if not (token := value.strip()):
        return None
    if not token.isascii() or not token.isprintable() or " " in token:
        raise _BadValue(SettingCause.ODD_TOKEN)
    return token


def _address(*schemes: str) -> AfterValidator:
    starts = tuple(f"{scheme}://" for scheme in schemes)

    def check(url: str) -> str:
        if not url.strip().startswith(starts):
            raise _BadValue(SettingCause.WRONG_SCHEME, secure=starts[0], plain=starts[1])
        return url.strip().rstrip("/")

    return AfterValidator(check)


def _site(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if (
            parts.hostname
            and parts.port != 0
            and not re.search(r"[/?#@\\\s]", url.split("//", 1)[1])
        ):
            return url
    raise _BadValue(SettingCause.NOT_A_SITE)


def _file(path: Path) -> Path:
    if "\0" in str(path):
        raise _BadValue(SettingCause.NOT_A_FILE_NAME)
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises for an unknown user)


def _time_zone(name: str) -> str:
    if (zone := find_zone(name)) is None:
        raise _BadValue(SettingCause.NOT_A_TIME_ZONE)
    return zone


Token = Annotated[SecretStr | None, BeforeValidator(_token)]
HttpAddress = Annotated[str, _address("https", "http")]
SocketAddress = Annotated[str, _address("wss", "ws")]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class TelegramSettings(Section):
    token: Token = None
    api_url: HttpAddress = "https://api.telegram.org"


class DiscordSettings(Section):
    token: Token = None
    api_url: HttpAddress | None = None
    gateway_url: SocketAddress | None = None

    @model_validator(mode="after")
    def _both_or_neither(self) -> Self:
        # Otherwise half the traffic, and the token, would go to the real Discord.
        if bool(self.api_url) != bool(self.gateway_url):
            raise _BadValue(SettingCause.HALF_AN_ADDRESS)
        return self


class WebSettings(Section):
    # Without it, `serve` opens no port. 0 takes any that is free.
    port: int | None = Field(default=None, ge=0, le=65_535)
    host: str = Field(default="127.0.0.1", min_length=1)
    public_url: Annotated[HttpAddress, AfterValidator(_site)] | None = None
    # Whether to believe X-Forwarded-For, which anyone can send unless a proxy sets it.
    behind_proxy: bool = False


class Limits(Section):
    actions_per_minute: int = Field(default=240, ge=1)
    # The most worker processes. Without it, as many as fit: see bot/workers/capacity.py.
    workers: int | None = Field(default=None, ge=1, le=64)


class Backups(Section):
    keep: int = Field(default=DAILY_KEPT, ge=1, le=365)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="MATCHBOX_",
        env_nested_delimiter="_",
        env_nested_max_split=1,
        env_ignore_empty=True,
        extra="forbid",
        frozen=True,
    )

    database: Annotated[Path, AfterValidator(_file)] = Field(
        default_factory=lambda: user_data_path("matchbox", appauthor=False) / "matchbox.db"
    )
    contact: str | None = Field(default=None, max_length=200)
    time_zone: Annotated[str, AfterValidator(_time_zone)] = "UTC"
    telegram: TelegramSettings = TelegramSettings()
    discord: DiscordSettings = DiscordSettings()
    web: WebSettings = WebSettings()
    limits: Limits = Limits()
    backups: Backups = Backups()

    @property
    def tokens(self) -> list[str]:
        secrets = (self.telegram.token, self.discord.token)
        return [token.get_secret_value() for token in secrets if token]

    @property
    def has_something_to_serve(self) -> bool:
        return bool(self.tokens) or self.web.port is not None

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings


def load_settings(file: Path | None = None) -> Settings:
    """The settings. Raises ConfigError. Only the default file may be absent."""
    values = _read(file or DEFAULT_FILE) if file or DEFAULT_FILE.exists() else {}
    _refuse_unknown(values, Settings)
    try:
        return Settings(**values)
    except ValidationError as error:
        raise ConfigError(SettingCause.SEVERAL, errors=[*map(_explain, error.errors())]) from None
    except ValueError:
        raise ConfigError(SettingCause.VARIABLE_NAMES_A_SECTION) from None


def _read(file: Path) -> dict[str, Any]:
    try:
        # Text copied from a web page brings no-break spaces.
        values = tomllib.loads(decode(file.read_bytes()).replace("\xa0", " "))
    except OSError as error:
        raise ConfigError(SettingCause.UNREADABLE_FILE, file=file, detail=error.strerror) from None
    except ValueError as error:
        raise ConfigError(SettingCause.NOT_TOML, file=file, detail=str(error)) from None
    if isinstance(database := values.get("database"), str) and not database.startswith("~"):
        # Beside the file, so that the same database is found from any folder.
        values["database"] = file.parent / database
    return values


def _refuse_unknown(values: dict[str, Any], model: type[BaseModel], prefix: str = "") -> None:
    for key, value in values.items():
        if (field := model.model_fields.get(key)) is None:
            raise _unknown(prefix + key)
        if isinstance(field.default, Section) and isinstance(value, dict):
            _refuse_unknown(value, type(field.default), f"{key}.")


def _unknown(key: str) -> ConfigError:
    known = []
    for name, field in Settings.model_fields.items():
        section = type(field.default).model_fields if isinstance(field.default, Section) else ()
        known += [name, *(f"{name}.{inner}" for inner in section)]
    # A key typed below a [section] heading lands in that section.
    misplaced = [name for name in known if name == key.rpartition(".")[2]]
    if misplaced:
        return ConfigError(SettingCause.MISPLACED, key=key, name=misplaced[0])
    if near := get_close_matches(key.casefold(), known, n=1, cutoff=0.5):
        return ConfigError(SettingCause.MISSPELT, key=key, near=near[0])
    return ConfigError(SettingCause.NO_SUCH_SETTING, key=key)


def _explain(error: ErrorDetails) -> ConfigError:
    key = ".".join(map(str, error["loc"]))
    if error["type"] == "extra_forbidden":
        return _unknown(key)
    if isinstance(bad := error.get("ctx", {}).get("error"), _BadValue):
        return ConfigError(bad.cause, key=key, **bad.facts)
    return ConfigError(
        SettingCause.INVALID, key=key, detail=error["msg"].removeprefix("Value error, ")
    )
