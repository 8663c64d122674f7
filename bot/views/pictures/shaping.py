"""A line of text in any script, as glyphs from left to right."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from bot.chat.text import ISOLATE, ISOLATE_END
from bot.views.pictures.typefaces import EM, font_for
from engine.graphemes import graphemes

# A wrapped line may hold only the start of an isolated name.
_ISOLATED = re.compile(f"{ISOLATE}([^{ISOLATE_END}]*){ISOLATE_END}?")
_WORD = re.compile(rf"[^\s:,(){ISOLATE}{ISOLATE_END}]+")
# Unicode's bidirectional classes, a letter each: left, right, number, and the rest.
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N", "CS": ".", "ES": ".", "ET": "%"}


class Glyph(NamedTuple):
    font: hb.Font
    number: int
    # From the start of the baseline, rightward and upward, in sizes of the type.
    x: float
    y: float


class Line(NamedTuple):
    glyphs: Sequence[Glyph]
    width: float


class Run(NamedTuple):
    """Text in one font and one direction."""

    text: str
    font: hb.Font
    # Odd if it runs from right to left. A higher level lies within a lower one.
    level: int


@lru_cache(maxsize=256)
def shaped(text: str, bold: bool) -> Line:
    glyphs, pen = [], 0
    for run in runs(text, bold):
        buffer = hb.Buffer()
        buffer.add_str(run.text)
        buffer.direction = "rtl" if run.level % 2 else "ltr"
        buffer.guess_segment_properties()
        hb.shape(run.font, buffer)
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            x, y = (pen + place.x_offset) / EM, place.y_offset / EM
            glyphs.append(Glyph(run.font, glyph.codepoint, x, y))
            pen += place.x_advance
    return Line(glyphs, pen / EM)


def runs(text: str, bold: bool) -> Iterator[Run]:
    """The text's runs, from left to right. A word that no font can draw whole is "…"."""

    def drawable(word: re.Match[str]) -> str:
        return word[0] if all(font_for(each, bold) for each in graphemes(word[0])) else "…"

    text = _WORD.sub(drawable, unicodedata.normalize("NFC", re.sub(r"\s", " ", text)))
    for number, part in enumerate(_ISOLATED.split(text)):
        letters = graphemes(part)
        levels = _levels(letters, is_name=number % 2 == 1)
        placed = zip(letters, (font_for(each, bold) for each in letters), levels, strict=True)
        found = [
            Run("".join(letter for letter, _, _ in same), font, level)
            for (font, level), same in groupby(placed, key=lambda each: each[1:])
            if font
        ]
        yield from _reversed_from(1, _reversed_from(2, found))


def _levels(letters: Sequence[str], is_name: bool) -> list[int]:
    """Each letter's level, by rules W4 to I2 of UAX 9 (bidirectional text), less brackets.

    A name runs as its first letter does, and all else from left to right. Pillow has the whole
    algorithm only within one font, and only where the system has FriBiDi.
    """
    kinds = "".join(_KINDS.get(unicodedata.bidirectional(each[0]), " ") for each in letters)
    if "R" not in kinds:
        return [0] * len(letters)
    base = "R" if is_name and re.match("[^L]*R", kinds) else "L"
    kinds = re.sub(r"%*N+(\.N+)*%*", lambda number: "N" * len(number[0]), base + kinds + base)
    kinds = re.sub("L[^R]*", lambda latin: latin[0].replace("N", "L"), kinds)
    kinds = re.sub("(?<=L)[ .%]+(?=L)", lambda gap: "L" * len(gap[0]), kinds)
    kinds = re.sub("(?<=[RN])[ .%]+(?=[RN])", lambda gap: "R" * len(gap[0]), kinds)
    levels = {"L": 2 if base == "R" else 0, "R": 1, "N": 2}
    return [levels.get(kind, levels[base]) for kind in kinds[1:-1]]


def _reversed_from(level: int, found: Sequence[Run]) -> list[Run]:
    stretches = groupby(found, key=lambda run: run.level >= level)
    return [run for is_within, same in stretches for run in list(same)[:: -1 if is_within else 1]]
