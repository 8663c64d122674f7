"""Keeps scikit-learn, which triples a worker's memory, out of all but the workers chosen for it.

No job has to declare it. Jobs are pure, so one that reaches for it elsewhere is stopped at the
import, and run again in a worker that may load it.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

HEAVY = frozenset({"numpy", "scipy", "sklearn"})


class LibrariesNeeded(BaseException):
    """A job's need of them. Not an Exception, so that the job's own handling can't swallow it."""


class _Barrier:
    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in HEAVY:
            raise LibrariesNeeded


@contextmanager
def barred() -> Iterator[None]:
    """Importing a heavy library that is not loaded yet raises LibrariesNeeded."""
    sys.meta_path.insert(0, barrier := _Barrier())
    try:
        yield
    finally:
        sys.meta_path.remove(barrier)


def loaded() -> frozenset[str]:
    return HEAVY.intersection(sys.modules)
