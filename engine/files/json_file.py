"""The JSON learner file, which holds all of a learner."""

import json
from dataclasses import fields
from difflib import get_close_matches
from typing import Any

from engine.files.entries import CupReader, FileError, any_learner, at, shown, whole_number
from engine.files.students import fingerprint, read_student
from engine.learner import Data, Learner, Record
from engine.learners import FORMAT, VERSION, dump_learner
from engine.learners.matchbox import Matchbox
from engine.learners.student import Student
from engine.learners.teachable.bot import TeachableBot

# A learner file nests four deep.
MAX_DEPTH = 20
KEYS = (
    "format",
    "version",
    "game",
    "rule",
    "record",
    "cups",
    "seen",
    "settings",
    "habits",
    "lessons",
)


def write_json(learner: Learner) -> bytes:
    if isinstance(learner, Matchbox):
        return (json.dumps(dump_learner(learner), indent=2) + "\n").encode()
    data = dict(dump_learner(learner))
    if isinstance(learner, TeachableBot):
        data["habits"] = {"learned_from": fingerprint(learner), **data["habits"]}
    # The others hold long lists, which are easiest to read, and far smaller, at an item a line.
    keys = (f"  {json.dumps(key)}: {_by_line(value)}" for key, value in data.items())
    return ("{\n" + ",\n".join(keys) + "\n}\n").encode()


def _by_line(value: object) -> str:
    if not (value and isinstance(value, list)):
        return json.dumps(value)
    return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"


def read_json(text: str) -> Data:
    file = _parse(text)
    if not isinstance(file, dict) or str(file.get("format")).strip().casefold() != FORMAT:
        raise FileError(f'It is not a learner file: it has no "format": "{FORMAT}".')
    for key in (key for key in file if key not in KEYS):
        if near := get_close_matches(key, KEYS, n=1, cutoff=0.75):
            raise FileError(f'{shown(key)} looks like a misspelling of "{near[0]}".')
    with at("version"):
        if (version := whole_number(_required(file, "version"))) > VERSION:
            raise FileError(
                f"{version} is newer than I can read ({VERSION}). Matchbox needs upgrading."
            )
        if not version:
            raise FileError("There is no version 0.")
    learner = any_learner(_required(file, "game"), _required(file, "rule"))
    with at("record"):
        learner.record = _record(_object(file.get("record", {})))
    if isinstance(learner, Student):
        read_student(learner, file)
        return dump_learner(learner)
    assert isinstance(learner, Matchbox)
    reader = CupReader(learner)
    for cup, beads in _object(_required(file, "cups"), "cups").items():
        with at(source := f"Cup {shown(cup)}"):
            reader.add_cup(cup, source)
            moves = _object(beads).items()
        for move, count in moves:
            with at(source := f"Cup {shown(cup)}, move {shown(move)}"):
                reader.add(cup, move, whole_number(count), source)
    return reader.finish({"seen": _seen(reader, _object(file.get("seen", {}), "seen"))})


def _parse(text: str) -> object:
    try:
        file = json.loads(text, object_pairs_hook=_without_contradictions)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        raise FileError(f"Line {error.lineno} is not valid JSON: {cause}.") from None
    except FileError:
        raise
    except ValueError:
        raise FileError("It holds a number that is far too long.") from None
    except RecursionError:
        raise FileError(f"It nests more than {MAX_DEPTH} deep.") from None
    level = [file]
    for _ in range(MAX_DEPTH):
        groups = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        level = [inner for group in groups for inner in group]
    if level:
        raise FileError(f"It nests more than {MAX_DEPTH} deep.")
    return file


def _without_contradictions(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for key, value in pairs:
        earlier = merged.setdefault(key.strip().casefold(), value)
        if earlier is not value and earlier != value:
            raise FileError(f"{shown(key)} appears twice, with different values.")
    return merged


def _required(file: Data, key: str) -> object:
    if file.get(key) is None:
        raise FileError(f'"{key}" is missing.')
    return file[key]


def _object(value: object, name: str = "It") -> Data:
    if not isinstance(value, dict):
        raise FileError(f"{name} must be an object in braces, not {shown(value)}.")
    return value


def _record(tally: Data) -> Record:
    names = [field.name for field in fields(Record)]
    if unknown := [key for key in tally if key not in names]:
        raise FileError(f"{shown(unknown[0])} is not one of {', '.join(names)}.")
    return Record(*(whole_number(tally.get(name, 0)) for name in names))


def _seen(reader: CupReader, seen: Data) -> Data:
    checked: dict[str, Data] = {}
    for text, entry in seen.items():
        with at(f"Seen position {shown(text)}"):
            key = reader.position(text)[1].node.key
            games = whole_number(_required(_object(entry), "games"))
            score = whole_number(_required(entry, "score"), signed=True)
            if not games or abs(score) > games:
                raise FileError(f"A score of {score:,} can't come from {games:,} games.")
            tally = {"games": games, "score": score}
            if checked.setdefault(key, tally) != tally:
                raise FileError("It contradicts its mirror image.")
    return checked
