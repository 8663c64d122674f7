"""The bundled fonts, and which of them draws a grapheme."""

from functools import cache, lru_cache
from pathlib import Path

import regex
import uharfbuzz as hb

FOLDER = Path(__file__).with_name("fonts")
# Not translated: the names of files.
USUAL, USUAL_BOLD = "DejaVuSans.ttf", "DejaVuSans-Bold.ttf"
# Not translated: the names of files.
ARABIC, CJK, EMOJI = "NotoSansArabic-Regular.ttf", "wqy-microhei.ttc", "TwemojiMozilla.ttf"
# Every font is measured in this many parts of its size.
EM = 2048
# The usual font has some of these too, but a word joins up only within one font.
# Not translated: patterns.
_FIRST_CHOICES = (
    (regex.compile(r"\p{Emoji_Presentation}|.+[\ufe0f\u20e3\p{Emoji_Modifier}]"), EMOJI),
    (regex.compile(r"\p{Script_Extensions=Arabic}"), ARABIC),
)
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


@lru_cache(maxsize=4096)
def font_for(grapheme: str, bold: bool) -> hb.Font | None:
    """The first font that has all of the grapheme, if any does."""
    first = (name for pattern, name in _FIRST_CHOICES if pattern.match(grapheme))
    names = (*first, USUAL_BOLD if bold else USUAL, USUAL, CJK, *_other_scripts(), EMOJI)
    needed = [ord(char) for char in _INVISIBLE.sub("", grapheme)]
    fonts = (_font(name, bold) for name in names)
    return next((font for font in fonts if all(map(font.get_nominal_glyph, needed))), None)


@cache
def _other_scripts() -> list[str]:
    return sorted(path.name for path in FOLDER.glob("NotoSans*.ttf"))


@cache
def _font(name: str, bold: bool) -> hb.Font:
    """The file is mapped, not read, so a worker holds only the pages that it has used."""
    font = hb.Font(hb.Face(hb.Blob.from_file_path(FOLDER / name)))
    font.scale = EM, EM
    if bold and name not in (USUAL_BOLD, EMOJI):
        font.synthetic_bold = 0.02, 0.02, False
    return font
