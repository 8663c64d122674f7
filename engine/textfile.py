"""Text from a file's bytes, however an editor or a spreadsheet saved it."""

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO

# For the bytes that were not UTF-8.
_AS_WINDOWS_1252 = {0xDC00 + n: bytes([n]).decode("cp1252", "replace") for n in range(128, 256)} | {
    0xFEFF: ""
}


class NotText(ValueError):
    def __str__(self) -> str:
        return "it is not a text file"


def pieces(source: BinaryIO, size: int) -> Iterator[str]:
    """A large file's text, a piece at a time. Raises NotText."""
    data = source.read(size)
    encoding = _encoding(data)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    while data:
        if "\0" in (text := decoder.decode(data)):
            raise NotText
        yield text.translate(_AS_WINDOWS_1252)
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
