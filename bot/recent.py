"""A bounded cache."""

from typing import TypeVar

Key = TypeVar("Key")
T = TypeVar("T")


class Recent(dict[Key, T]):
    """A mapping that keeps only what was noted most recently."""

    def note(self, key: Key, value: T, most: int = 5000) -> None:
        self.pop(key, None)
        self[key] = value
        if len(self) > most:
            del self[next(iter(self))]
