"""Learner files, as JSON or CSV. Reading forgives how a file was saved, but never guesses."""

import io
import re
from collections import deque

from engine.fields import FileError
from engine.file_causes import FileCause
from engine.files.csv_file import read_csv, write_csv
from engine.files.json_file import read_json, write_json
from engine.games.checkers.pdn import FOREIGN_MOVE
from engine.jobs import finish
from engine.learner import Data, dump_learner
from engine.learners import load_learner
from engine.learners.samuel import book
from engine.textfile import NotText, decode, pieces

PDN = "pdn"
WRITERS = {"json": write_json, "csv": write_csv}
# By kind of file. The largest export of a learner is under half of its limit.
MAX_BYTES = {"json": 5_000_000, "csv": 1_000_000, PDN: book.MAX_BYTES}
_LIKE_PDN = re.compile(
    rf'^\[\w+ "|\b1\. ?\d+[-x]\d|^\d+-\d+ \d+-\d+|^1\. ?{FOREIGN_MOVE}', re.MULTILINE
)
# PDF, RTF, and the HTML or XML that some programs save as a spreadsheet.
_DOCUMENT = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?:%PDF-|\{\\rtf|<(?:\?xml|!doctype|html|table))", re.IGNORECASE
)


def check_size(name: str, size: int) -> None:
    """Refuse a huge file with FileError. Needs no content, so the file need not be fetched."""
    suffix = name.casefold().rpartition(".")[2]
    kind = suffix if suffix in MAX_BYTES else "csv"
    if size > MAX_BYTES[kind]:
        raise FileError(
            FileCause.TOO_BIG if suffix == kind else FileCause.TOO_BIG_FOR_ITS_NAME,
            kind=kind.upper(),
            megabytes=MAX_BYTES[kind] // 10**6,
        )


def _refuse_other_programs(content: bytes) -> None:
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise FileError(FileCause.WORKBOOK)
    if _DOCUMENT.match(content):
        raise FileError(FileCause.DOCUMENT)


def holds_games(name: str, content: bytes) -> bool:
    """Whether it is PDN, and not a learner. Raises FileError."""
    check_size(name, len(content))
    _refuse_other_programs(content)
    named = name.casefold().endswith(f".{PDN}")
    try:
        text = pieces(io.BytesIO(content), book.PIECE_BYTES)
        found = named or bool(_LIKE_PDN.search(next(text, "")[:2000]))
        if found:
            deque(text, maxlen=0)  # so that a damaged file is refused now, and not half-way
    except NotText:
        if named:
            raise FileError(FileCause.PDN_IS_NOT_TEXT) from None
        return False
    return found


def read_learner_file(name: str, content: bytes) -> Data:
    """Data that `load_learner` accepts. Raises FileError, naming the place and the cause."""
    data = parse_learner_file(name, content)
    relearn = load_learner(data).relearning()
    return dump_learner(finish(relearn)) if relearn else data


def parse_learner_file(name: str, content: bytes) -> Data:
    """The quick part of `read_learner_file`."""
    check_size(name, len(content))
    _refuse_other_programs(content)
    try:
        text = decode(content)
    except ValueError:
        raise FileError(FileCause.IT_IS_NOT_A_TEXT_FILE) from None
    if not text.strip():
        raise FileError(FileCause.IT_IS_EMPTY)
    # Names get changed in passing, so content counts too. But a title row can start with anything.
    first, suffix = text.lstrip()[0], name.casefold().rpartition(".")[2]
    has_keys = '":' in text
    if suffix == "json":
        is_json = first in "{[" or has_keys
    else:
        is_list = bool(re.match(r"\s*\[\s*[\[{]", text))
        is_json = is_list or (first == "{" and (suffix != "csv" or has_keys))
    if is_json:
        return read_json(text)
    check_size("csv", len(content))  # which a name ending in .json has let through
    return read_csv(text)
