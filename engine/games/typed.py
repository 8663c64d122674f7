"""Evens out what keyboards do to typed moves and positions."""

import re
import unicodedata

_DASHES = re.compile("[‐‑‒–—−]")


def tidy(text: str) -> str:
    """Lower case, plain digits and dashes, single spaces, and no closing punctuation."""
    plain = _DASHES.sub("-", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(plain.replace("×", "x").split()).rstrip(".! ")
