"""What other packages add through entry points, listed after what is built in."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import EntryPoint, entry_points
from threading import RLock
from typing import Any, TypeVar

T = TypeVar("T")


class NotInstalled(KeyError):
    """An unknown game or rule. If something is stored under its name, its package has gone."""

    def __init__(self, kind: str, name: str) -> None:
        super().__init__(kind, name)
        # "game" or "rule".
        self.kind = kind
        self.name = name

    def __str__(self) -> str:
        return f"No {self.kind} called {self.name} is installed."


@dataclass(frozen=True, slots=True)
class Failure:
    """A plug-in that was left out."""

    group: str
    # The two sides of its entry point: `name = "module:Class"`.
    name: str
    target: str
    reason: str


class Registry(Mapping[str, T]):
    """Things of one `kind` by name. A missing name raises NotInstalled.

    `admit` is given whatever an entry point in `group` names. It returns the name and the value to
    list, or raises an error that says what is wrong. Plug-ins import the engine themselves, so they
    are loaded only when the built-in names are not enough.
    """

    def __init__(
        self,
        kind: str,
        group: str,
        built_in: Mapping[str, T],
        admit: Callable[[Any], tuple[str, T]],
    ) -> None:
        self.kind = kind
        self.group = group
        self.built_in = built_in
        self._admit = admit
        self._lock = RLock()
        self._listed: dict[str, T] | None = None
        self._failures: list[Failure] = []

    def __getitem__(self, name: str) -> T:
        listed = self.built_in if name in self.built_in else self._everything()
        if name not in listed:
            raise NotInstalled(self.kind, name)
        return listed[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._everything())

    def __len__(self) -> int:
        return len(self._everything())

    @property
    def failures(self) -> tuple[Failure, ...]:
        self._everything()
        return tuple(self._failures)

    def _everything(self) -> Mapping[str, T]:
        with self._lock:
            if self._listed is None:
                # Set first, since a plug-in may look here while it is being imported.
                self._listed = dict(self.built_in)
                for point in sorted(entry_points(group=self.group), key=lambda each: each.name):
                    self._add(point, self._listed)
            return self._listed

    def _add(self, point: EntryPoint, listed: dict[str, T]) -> None:
        try:
            name, value = self._admit(point.load())
            if name in listed:
                raise ValueError(f"There is already a {self.kind} called {name}.")
            listed[name] = value
        # Another package's code can raise anything, and a script may even exit on import.
        except (Exception, SystemExit) as error:
            reason = f"{type(error).__name__}: {error}"
            self._failures.append(Failure(self.group, point.name, point.value, reason))


class Derived(Mapping[str, T]):
    """A value for each of `names`, worked out only when it is asked for."""

    def __init__(self, names: Collection[str], value_of: Callable[[str], T]) -> None:
        self._names = names
        self._value_of = value_of

    def __getitem__(self, name: str) -> T:
        if name not in self._names:
            raise KeyError(name)
        return self._value_of(name)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
