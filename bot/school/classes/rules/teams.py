"""Teams' names, and sharing a team's games among its members."""

from collections.abc import Container, Sequence
from dataclasses import replace
from random import Random

from bot.i18n import lazy
from storage.challenges import Entry

# Translators: Teams' names. Don't translate one for one: list about 30 plural nouns, with commas
# between. Each is one word, so that a teacher can type it. None is an animal, or can tease.
_NAMES = lazy(
    "Acorns, Anchors, Beacons, Comets, Compasses, Crystals, Dynamos, Embers, Galaxies, Geysers, "
    "Glaciers, Kites, Lanterns, Magnets, Meteors, Monsoons, Orbits, Pixels, Prisms, Pulsars, "
    "Quasars, Rapids, Rockets, Sparks, Summits, Tempests, Tornadoes, Volcanoes, Voyagers, Zephyrs"
)
FEWEST, MOST = 2, 16


def team_names() -> list[str]:
    """Every name in the current language, with the English ones too if those are too few."""
    names = _listed(str(_NAMES))
    return names if len(names) >= MOST else _listed(f"{_NAMES}, {_NAMES.message}")


def _listed(names: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, names.split(",")))))


def new_names(count: int, in_use: Container[str], rng: Random) -> list[str]:
    """Names for new teams. Those `in_use` come last, so that none is mistaken for an old team."""
    names = team_names()
    rng.shuffle(names)
    return sorted(names, key=lambda name: name in in_use)[:count]


def shared_out(games: int, team_started: int, members: Sequence[Entry]) -> list[Entry]:
    """The members' entries, with a team's `games` shared among them as evenly as is still possible.

    Nobody loses a game that they have started. A member's own extra games are not the team's.
    """
    used = [each.started - each.started_elsewhere for each in members]
    shares = [max(own - each.extra_games, 0) for own, each in zip(used, members, strict=True)]
    used_by_leavers = team_started - sum(used)
    takers = [number for number, each in enumerate(members) if not each.released]
    for _ in range(games - used_by_leavers - sum(shares) if takers else 0):
        shares[min(takers, key=shares.__getitem__)] += 1
    return [
        _with_share(each, each.started_elsewhere + share)
        for each, share in zip(members, shares, strict=True)
    ]


def _with_share(entry: Entry, share: int) -> Entry:
    """The entry with that share. More games never take a bronze away, and a release earns none."""
    quota = entry.quota or share
    return replace(entry, share=share, quota=max(quota if entry.released else min(quota, share), 1))
