"""Learner files, as JSON or CSV. Reading forgives how a file was saved, but never guesses."""

from engine.files.csv_file import read_csv, write_csv
from engine.files.entries import FileError
from engine.files.json_file import read_json, write_json
from engine.learner import Data
from engine.textfile import decode

__all__ = ["MAX_BYTES", "WRITERS", "FileError", "check_size", "read_learner_file"]

WRITERS = {"json": write_json, "csv": write_csv}
# By kind of file. The largest export of either kind is under half of its limit.
MAX_BYTES = {"json": 5_000_000, "csv": 1_000_000}


def check_size(name: str, size: int) -> None:
    """Raises FileError. Needs no content, so a huge file need not be fetched."""
    kind = "json" if name.casefold().endswith(".json") else "csv"
    if size > MAX_BYTES[kind]:
        raise FileError(
            f"It is too big: a {kind.upper()} file may be {MAX_BYTES[kind] // 10**6} MB."
        )


def read_learner_file(name: str, content: bytes) -> Data:
    """Data that `load_learner` accepts. Raises FileError, naming the place and the cause."""
    check_size(name, len(content))
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise FileError("It is a workbook or an archive. Save the sheet as CSV, and send that.")
    try:
        text = decode(content)
    except ValueError:
        raise FileError("It is not a text file. I read JSON and CSV.") from None
    if not text.strip():
        raise FileError("It is empty.")
    # Names get changed in passing, so content counts too. But a title row can start with anything.
    first, suffix = text.lstrip()[0], name.casefold().rpartition(".")[2]
    is_json = (
        first in "{[" if suffix == "json" else first == "{" and (suffix != "csv" or '":' in text)
    )
    return read_json(text) if is_json else read_csv(text)
