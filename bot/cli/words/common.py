"""Complaints that several subcommands make."""

from collections.abc import Iterable
from pathlib import Path

PLOT_IS_PNG = "--plot writes a PNG, so give it a name that ends in .png."


def error(message: object) -> str:
    return f"Error: {message}"


def no_such(what: str, given: str, allowed: Iterable[str]) -> str:
    return f"There is no {what} {given!r}. Choose from {', '.join(allowed)}."


def no_place_to_write(path: Path) -> str:
    return f"Cannot write {path}: it is a folder, or its folder does not exist."


def cannot_write(path: Path, error: OSError) -> str:
    return f"Cannot write {path}: {error.strerror}."


def cannot_read(error: OSError) -> str:
    return f"Cannot read {error.filename}: {error.strerror}."


def runs_of(runs: int, games: int) -> str:
    each = "1 game" if games == 1 else f"{games:,} games"
    return f"1 run of {each}" if runs == 1 else f"{runs:,} runs of {each}"
