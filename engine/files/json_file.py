"""The JSON learner file, which holds all of a learner."""

import json
import re
from dataclasses import fields
from difflib import get_close_matches
from typing import Any

from engine.fields import FileError, as_object, at, required, shown, whole_number
from engine.file_causes import FileCause
from engine.files.entries import any_learner
from engine.games import GAMES
from engine.learner import FORMAT, VERSION, Data, Learner, Record, dump_learner
from engine.learners import KINDS

# A learner file nests four deep.
MAX_DEPTH = 20
# Two bytes of a file can take a hundred in memory, so its size alone is no limit. The fullest
# learners have about 100,000 values, in 20,000 lists and objects.
MAX_VALUES, MAX_GROUPS = 200_000, 40_000
KEYS = (
    "format",
    "version",
    "game",
    "rule",
    "record",
    "cups",
    "seen",
    "judged",
    "sources",
    "settings",
    "habits",
    "lessons",
)
# How many levels of keys under these are positions and moves, which only their game can read.
_GAMES_OWN = {"cups": 2, "seen": 1, "judged": 1, "sources": 1}
# As `write_json` writes them.
_GAME_AND_RULE = re.compile(r'"game": "([^"]+)",\s*"rule": "([^"]+)"')


def write_json(learner: Learner) -> bytes:
    data = dump_learner(learner, learner.write())
    if not any(isinstance(value, list) for value in data.values()):
        return (json.dumps(data, indent=2) + "\n").encode()
    # Long lists are easiest to read, and far smaller, at an item a line.
    keys = (f"  {json.dumps(key)}: {_by_line(value)}" for key, value in data.items())
    return ("{\n" + ",\n".join(keys) + "\n}\n").encode()


def _by_line(value: object) -> str:
    if not (value and isinstance(value, list)):
        return json.dumps(value)
    return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"


def read_json(text: str) -> Data:
    _refuse_too_many_values(text)
    file = _with_plain_keys(as_written := _parse(text))
    if not isinstance(file, dict) or str(file.get("format")).strip().casefold() != FORMAT:
        raise FileError(FileCause.IT_IS_NOT_A_LEARNER_FILE, format=FORMAT)
    _refuse_misspellings(file)
    with at("version"):
        if (version := whole_number(required(file, "version"))) > VERSION:
            raise FileError(FileCause.TOO_NEW, version=version, most=VERSION)
        if not version:
            raise FileError(FileCause.NO_VERSION_0)
    learner = any_learner(required(file, "game"), required(file, "rule"))
    with at("record"):
        learner.record = _record(as_object(file.get("record", {})))
    if learner.rule not in KINDS.built_in:
        # In a plug-in's own keys, capitals may matter.
        file |= {key: as_written[key] for key in learner.dump() if key in as_written}
    learner.read(file)
    return dump_learner(learner)


def _refuse_too_many_values(text: str) -> None:
    """Counts them by their punctuation, before any is built."""
    is_too_full = text.count(",") > MAX_VALUES or text.count("[") + text.count("{") > MAX_GROUPS
    if is_too_full and not _is_a_plugins(text):
        raise FileError(FileCause.TOO_MANY_VALUES)


def _is_a_plugins(text: str) -> bool:
    """Whether it names a plug-in's game or rule, which alone knows how much it can hold."""
    if not (named := _GAME_AND_RULE.search(text, endpos=500)):
        return False
    game, rule = named.groups()
    return (
        game in GAMES and rule in KINDS and not (game in GAMES.built_in and rule in KINDS.built_in)
    )


def _refuse_misspellings(file: Data) -> None:
    for key in (key for key in file if key not in KEYS):
        near = get_close_matches(key, KEYS, n=1, cutoff=0.75)
        if near and key not in _own_keys(file):
            raise FileError(FileCause.MISSPELT_KEY, key=shown(key), near=near[0])


def _own_keys(file: Data) -> Data:
    """What the learner that the file names would write. A plug-in's may well look like ours."""
    try:
        return any_learner(file.get("game"), file.get("rule")).dump()
    except FileError:
        return {}


def _parse(text: str) -> Any:
    try:
        file = json.loads(text, object_pairs_hook=_without_contradictions)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            raise FileError(FileCause.SEVERAL_JSON_VALUES, line=error.lineno) from None
        detail = error.msg.removesuffix(" at").lower()
        raise FileError(FileCause.NOT_JSON, line=error.lineno, detail=detail) from None
    except FileError:
        raise
    except ValueError:
        raise FileError(FileCause.NUMBER_FAR_TOO_LONG) from None
    except RecursionError:
        raise FileError(FileCause.TOO_DEEP, most=MAX_DEPTH) from None
    level = [file]
    for _ in range(MAX_DEPTH):
        groups = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        level = [inner for group in groups for inner in group]
    if level:
        raise FileError(FileCause.TOO_DEEP, most=MAX_DEPTH)
    return file


def _with_plain_keys(value: Any, spared: int = 0) -> Any:
    """The value with its keys trimmed and in lower case, but for the first `spared` levels."""
    if isinstance(value, list):
        return list(map(_with_plain_keys, value))
    if not isinstance(value, dict):
        return value
    if spared:
        return {key: _with_plain_keys(each, spared - 1) for key, each in value.items()}
    pairs = ((key.strip().casefold(), each) for key, each in value.items())
    return _without_contradictions(
        [(key, _with_plain_keys(each, _GAMES_OWN.get(key, 0))) for key, each in pairs]
    )


def _without_contradictions(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for key, value in pairs:
        earlier = merged.setdefault(key, value)
        if earlier is not value and earlier != value:
            raise FileError(FileCause.KEY_APPEARS_TWICE, key=shown(key))
    return merged


def _record(tally: Data) -> Record:
    names = [field.name for field in fields(Record)]
    if unknown := [key for key in tally if key not in names]:
        raise FileError(FileCause.UNKNOWN_KEY, key=shown(unknown[0]), keys=tuple(names))
    return Record(*(whole_number(tally.get(name, 0)) for name in names))
