"""Text from a file's bytes, however an editor or a spreadsheet saved it."""

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO


class NotText(ValueError):
    def __str__(self) -> str:
        return "it is not a text file"


def pieces(source: BinaryIO, size: int) -> Iterator[str]:
    """A large file, for a format that is all ASCII outside its comments. Raises NotText."""
    data = source.read(size)
    decoder = codecs.getincrementaldecoder(_encoding(data))(errors="replace")
    while data:
        if "\0" in (text := decoder.decode(data)):
            raise NotText
        yield text.replace("\ufffd", " ").replace("\ufeff", " ")
        data = source.read(size)


def decode(data: bytes) -> str:
    """With plain line ends and no byte-order mark. Raises ValueError if it is not text."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise NotText
    return re.sub(
        r"\r+\n?", lambda ends: "\n" * (1 if "\n" in ends[0] else len(ends[0])), text
    ).lstrip("\ufeff")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows as a zero beside each ASCII letter.
    if data[1:4:2] == b"\0\0":
        return "utf-16-le"
    return "utf-16-be" if data[0:4:2] == b"\0\0" else "utf-8"
