"""Evens out what keyboards do to typed moves and positions."""

from engine.keyboards import as_latin, normalised, unquoted


def tidy(text: str) -> str:
    """Small Latin letters, plain signs, single spaces, and no quotes or closing punctuation."""
    plain = " ".join(as_latin(normalised(text)).casefold().split())
    return unquoted(plain.rstrip(".! ")).strip().rstrip(".! ")
