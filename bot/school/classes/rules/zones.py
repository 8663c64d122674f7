"""Time zones as people name them: by city, by country or by abbreviation."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from zoneinfo import available_timezones

from babel import Locale

from bot.i18n import current_language
from engine.keyboards import name_key, normalised

# As a zone's own name, EST has no summer time. People who write it mean New York's clock.
# Not translated: abbreviations that people type.
_SHORT = {
    "et est edt eastern": "America/New_York",
    "ct cdt central": "America/Chicago",
    "cst": "America/Chicago America/Mexico_City Asia/Shanghai",
    "mt mdt mountain": "America/Denver",
    "mst": "America/Denver America/Phoenix",
    "pt pdt pacific": "America/Los_Angeles",
    "pst": "America/Los_Angeles Asia/Manila",
    "ast": "America/Halifax America/Puerto_Rico Asia/Riyadh",
    "gmt": "Europe/London GMT",
    "bst": "Europe/London Asia/Dhaka",
    "uk england scotland wales": "Europe/London",
    "cest mez mesz": "Europe/Berlin",
    "eest": "Europe/Athens",
    "msk": "Europe/Moscow",
    "ist": "Asia/Kolkata Europe/Dublin Asia/Jerusalem",
    "jst": "Asia/Tokyo",
    "kst": "Asia/Seoul",
    "sgt": "Asia/Singapore",
    "sast": "Africa/Johannesburg",
    "brt brasilia": "America/Sao_Paulo",
    "aest": "Australia/Sydney Australia/Brisbane",
    "aedt": "Australia/Sydney",
    "nzst nzdt": "Pacific/Auckland",
    "us usa": "America/New_York America/Chicago America/Denver America/Los_Angeles",
}
_ABBREVIATIONS = {word: zones.split() for words, zones in _SHORT.items() for word in words.split()}
_OFFSET = r"(?:(?:utc|gmt) ?)?[-+] ?\d\d?(?::?\d\d)?"
# A zone as it is written after a time of day, where a bare +5 means more games.
AFTER_A_TIME = rf"(?:(?=[ug]|[-+]\d\d:?\d\d){_OFFSET}|z|utc|cet|eet|{'|'.join(_ABBREVIATIONS)})"


def find_zone(text: str) -> str | None:
    """The zone with that name or that city."""
    return "UTC" if text == "UTC" else _zones().get(_key(text))


def zones_meant(text: str) -> Sequence[str]:
    """Every zone that someone who types this may keep their clocks by."""
    key = _key(text)
    short = re.sub(r"^(hora|horario) de |( standard| daylight)? time$", "", key)
    if short in _ABBREVIATIONS:
        return _ABBREVIATIONS[short]
    if zone := find_zone(text):
        return [zone]
    return _one_for_each_clock(
        _countries().get(short) or _places(current_language().locale).get(key, ())
    )


def city_of(zone: str) -> str:
    """What the reader calls the zone's city."""
    language = current_language()
    own = language.locale.time_zones.get(zone, {}).get("city") if language.catalogue else None
    return str(own or zone.rpartition("/")[2].replace("_", " "))


def is_zone(name: str) -> bool:
    return name in _zones().values()


@cache
def listed_zones(own: str) -> Sequence[str]:
    """The zones to choose among: each country's, UTC, and the one that a class has."""
    return sorted({own, "UTC", *(zone for zones in _countries().values() for zone in zones)})


def is_offset(text: str) -> bool:
    return bool(re.fullmatch(_OFFSET, normalised(text).strip(), re.IGNORECASE))


def _one_for_each_clock(zones: Sequence[str]) -> list[str]:
    """Zones such as Berlin's and Büsingen's differ only in the past. The better known is kept."""
    well_known = {zone for each in _ABBREVIATIONS.values() for zone in each}
    by_rule: dict[bytes, str] = {}
    for zone in sorted(zones, key=lambda zone: zone not in well_known):
        # A zone's file ends with the rule that it now keeps (RFC 8536, section 3.3).
        rule = files("tzdata.zoneinfo").joinpath(zone).read_bytes().splitlines()[-1]
        by_rule.setdefault(rule, zone)
    return list(by_rule.values())


def _key(name: str) -> str:
    # The sign in Etc/GMT-1 is no hyphen.
    return name_key(re.sub(r"-(?= ?\d)", "~", normalised(name)).replace("_", " "))


@cache
def _zones() -> Mapping[str, str]:
    """Every zone, by full name and by city."""
    names = sorted(available_timezones(), key=lambda name: (-len(name), name))
    # Etc/GMT+1 is an hour behind, which nobody who types GMT+1 means.
    cities = {name.rpartition("/")[2]: name for name in names if not name.startswith("Etc/")}
    return {_key(key): name for key, name in (cities | {n: n for n in names}).items()}


@cache
def _countries() -> Mapping[str, Sequence[str]]:
    zones = _table("zone.tab")
    return {
        _key(country): [row[2] for row in zones if row[0] == code]
        for code, country in _table("iso3166.tab")
    }


@cache
def _places(locale: Locale) -> Mapping[str, Sequence[str]]:
    """Zones by what their cities and countries are called in that language."""
    cities = {
        _key(names["city"]): [zone]
        for zone, names in locale.time_zones.items()
        if "city" in names and is_zone(zone)
    }
    countries: dict[str, list[str]] = {}
    for code, _position, zone, *_remarks in _table("zone.tab"):
        countries.setdefault(_key(locale.territories.get(code, code)), []).append(zone)
    return cities | countries


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
