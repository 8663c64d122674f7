"""Text as a reader counts it: a letter with its marks, a syllable or an emoji is one thing."""


def graphemes(text: str) -> list[str]:
    if text.isascii():
        return list(text)
    # Most text is ASCII, so most processes never load the tables.
    import regex

    return regex.findall(r"\X", text)


def cut(text: str, limit: int) -> str:
    """The text in at most `limit` characters, with "…" for the graphemes that don't fit."""
    if len(text) <= limit:
        return text
    return "".join(graphemes(text[:limit])[:-1]) + "…"
