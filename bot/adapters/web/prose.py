"""A screen's text as the paragraphs, tiles and pieces that the templates show."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.chat.mentions import is_safe_to_tap
from bot.chat.router import Router
from bot.chat.text import Span, Style, Text, Tile

BREAK, GAP = Span("\n"), Span("\n\n")
_KINDS = {Style.BOLD: "bold", Style.BLOCK: "block", Style.QUOTED: "quoted", Style.LINK: "link"}


class Piece(NamedTuple):
    """A span, and the name that the templates have for the way it is shown."""

    kind: str
    span: Span


class Run(NamedTuple):
    tile: Tile | None
    pieces: list[Piece]


class Prose:
    def __init__(self, router: Router) -> None:
        self._router = router

    def paragraphs(self, text: Text, told: Sequence[Span] = ()) -> list[list[Run]]:
        """Each paragraph's runs. Spans in `told` are drawn elsewhere, so left to screen readers."""
        found = groupby(text.spans, key=GAP.__eq__)
        return [self._runs(list(spans), told) for is_gap, spans in found if not is_gap]

    def _runs(self, spans: list[Span], told: Sequence[Span]) -> list[Run]:
        runs: list[Run] = []
        for at, span in enumerate(spans):
            last = spans[at - 1] if at else None
            # A tile, or what is told, takes the line break after it along.
            if not last or (span != BREAK and (span.tile != last.tile or last == BREAK)):
                runs.append(Run(span.tile, []))
            if any(each in told for each in spans[at + 1 : at + 3]):
                # Its colon would point at nothing.
                span = span._replace(content=re.sub(":$", ".", span.content))
            runs[-1].pieces.append(self._piece(span, span in told or last in told))
        return runs

    def _piece(self, span: Span, is_told: bool) -> Piece:
        if is_told:
            return Piece("told", span)
        if span.style is Style.SHORTCUT and is_safe_to_tap(self._router, span.content):
            return Piece("shortcut", span)
        return Piece(_KINDS.get(span.style, "plain"), span)
