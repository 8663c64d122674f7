"""The engine's values as the JSON that columns hold."""

import json
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from engine.assessment import Report
from engine.evidence import Why
from engine.learner import Learner, dump_learner
from engine.learners import load_learner
from engine.match import Backdrop
from engine.meter import Meter

T = TypeVar("T")


class Column(Generic[T]):
    """A nullable JSON column."""

    def __init__(self, adapter: TypeAdapter[T]) -> None:
        self._adapter = adapter

    def encode(self, value: T | None) -> str | None:
        return None if value is None else self._adapter.dump_json(value).decode()

    def decode(self, text: str | None) -> T | None:
        return None if text is None else self._adapter.validate_json(text)


WHY: Column[Why] = Column(TypeAdapter(Why))
BACKDROP = Column(TypeAdapter(Backdrop))
METER = Column(TypeAdapter(Meter))
REPORT = Column(TypeAdapter(Report))


def encode_learner(learner: Learner) -> str:
    return json.dumps(dump_learner(learner), separators=(",", ":"))


def decode_learner(text: str) -> Learner:
    return load_learner(json.loads(text))


@dataclass(frozen=True, slots=True)
class Packed:
    """A learner with its state already encoded, so that saving it takes only SQL."""

    learner: Learner
    state: str


def pack(learner: Learner | Packed) -> Packed:
    return learner if isinstance(learner, Packed) else Packed(learner, encode_learner(learner))
