"""Text from a file's bytes, however an editor or a spreadsheet saved it."""

import re
from collections.abc import Iterator
from math import inf
from typing import BinaryIO

from charset_normalizer import from_bytes

# Left to choose among all code pages, the library takes a lone ë or ½ for some other letter.
# In a file from another one, only the notes and names come out wrong, and nothing reads those.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


class NotText(ValueError):
    def __str__(self) -> str:
        return "it is not a text file"


def pieces(source: BinaryIO, size: int) -> Iterator[str]:
    """A file's text, `size` characters at a time. Raises NotText."""
    text = _text(source.read())
    for start in range(0, len(text), size):
        yield text[start : start + size]


def decode(data: bytes) -> str:
    """The text, with plain line ends and no byte-order mark. Raises NotText."""
    text = _text(data)
    return re.sub(r"\r+\n?", lambda ends: "\n" * (1 if "\n" in ends[0] else len(ends[0])), text)


def _text(data: bytes) -> str:
    # Rows of digits and signs look like noise beside prose, so no reading is too messy.
    readings = from_bytes(data, threshold=inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    if "\0" in (text := str(readings.best())):
        raise NotText
    return text.replace("\ufeff", "")
