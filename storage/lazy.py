"""Values that are made from stored rows when they are first used.

Everyone's moves pass through the database's two threads, so those only fetch. Decoding is left to
whoever needs the value, which may be a worker process.
"""

from collections.abc import Callable
from dataclasses import MISSING
from functools import partial
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Later(Generic[T]):
    """A call that is made at most once. It can be pickled if its function and arguments can."""

    def __init__(self, make: Callable[..., T], *arguments: object) -> None:
        self._make, self._made = partial(make, *arguments), list[T]()

    @property
    def value(self) -> T:
        # Not a cached_property: in Python 3.11, all of those share one lock between threads.
        if not self._made:
            self._made.append(self._make())
        return self._made[0]


class Lazy(Generic[T]):
    """A dataclass field that may be given a `Later`, and always reads as the value itself."""

    def __init__(self, default: Any = MISSING) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, instance: object, given: T | Later[T]) -> None:
        instance.__dict__[self._name] = given

    def __get__(self, instance: object, owner: type) -> T:
        # Asking the class is how a dataclass finds a field's default.
        held = self._default if instance is None else instance.__dict__[self._name]
        value: T = held.value if type(held) is Later else held
        return value
