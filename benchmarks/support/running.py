"""A benchmark's command line, its progress, and the report of a ratio."""

import argparse
import os
import statistics
import sys
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import nan
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Size:
    """The share of the full run that was asked for."""

    share: float

    def of(self, full: int, least: int = 1) -> int:
        return max(round(full * self.share), least)

    def first(self, cases: Sequence[T], least: int = 1) -> Sequence[T]:
        return cases[: self.of(len(cases), least)]

    @property
    def is_smallest(self) -> bool:
        """Whether the run is only to show that it works, so that its figures need not be fair."""
        return not self.share

    @property
    def is_full(self) -> bool:
        """Whether the run is long enough to be judged against a target, or to be shipped."""
        return self.share >= 1


def share(word: str) -> Size:
    return Size(float(word))


def command_line(doc: str) -> argparse.ArgumentParser:
    """A parser that has `--size`. It also readies the process for a benchmark."""
    # They would override a benchmark's own settings with a real database or token.
    for name in [name for name in os.environ if name.upper().startswith("MATCHBOX_")]:
        del os.environ[name]
    # So that each line shows at once, even through a pipe.
    sys.stdout.reconfigure(line_buffering=True)
    parser = argparse.ArgumentParser(
        description=doc, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--size", type=share, default="1", help="the share of the full run; 0 is the smallest"
    )
    return parser


def progress(words: str) -> None:
    print(f"  ... {words}", file=sys.stderr)


def counted(what: str, steps: Collection[T]) -> Iterator[T]:
    """The steps, each announced as it starts."""
    for number, step in enumerate(steps, 1):
        progress(f"{what} {number} of {len(steps)}")
        yield step


def report(what: str, pairs: Sequence[Sequence[float]], places: int = 2) -> None:
    """Prints the medians of ours and the baseline's, and of their ratio, with its range."""
    mine, theirs = (statistics.median(column) for column in zip(*pairs, strict=True))
    # A small run can take less than one tick of the CPU clock.
    ratios = sorted(a / b if b else nan for a, b in pairs)
    least, middle, most = (
        f"{each:.{places}f}" for each in (ratios[0], statistics.median(ratios), ratios[-1])
    )
    print(f"{what}: {mine:.2f} against {theirs:.2f}, ratio {middle} ({least} to {most})")
