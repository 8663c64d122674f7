"""Evens out what keyboards and pasting put into text, by Unicode's own tables."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache

# Signs by their Unicode names, which cover every script's. The first that fits counts.
_SIGNS = (
    (r"VARIATION SELECTOR|ENCLOSING KEYCAP|GRAPHEME JOINER|HANGUL.* FILLER|TATWEEL$", ""),
    (r"BRAILLE PATTERN BLANK", " "),
    (r"^(HEAVY )?MINUS SIGN$|^KATAKANA-HIRAGANA PROLONGED", "-"),
    (r"^MULTIPLICATION SIGN$|MULTIPLICATION X$", "x"),
    (r"SINGLE.*QUOTATION MARK$|^MODIFIER LETTER.* (APOSTROPHE|COMMA)$|^PRIME$|GERESH$", "'"),
    (r"DOUBLE.*QUOTATION MARK$|^(LEFT|RIGHT) CORNER BRACKET$", '"'),
    (r"^\w+ COMMA$|THOUSANDS SEPARATOR$", ","),
    (r"^\w+ FULL STOP$|^ARABIC DECIMAL SEPARATOR$", "."),
    (r"^RATIO$", ":"),
)
# The combining classes of marks that no writer leaves out: kana's voicing marks, viramas, and the
# vowels and tones of Telugu, Thai, Lao and Tibetan.
_PART_OF_A_SPELLING = {8, 9, *range(84, 133)}
_AS_HIRAGANA = {ord("ァ") + n: ord("ぁ") + n for n in range(86)}


def normalised(text: str) -> str:
    """The text with plain digits, dashes, quotes and spaces, nothing invisible, and its letters."""
    if text.isascii():
        return text
    # Normalising would split this stand-in for an apostrophe into a space and an accent.
    text = unicodedata.normalize("NFKC", text.replace("\N{ACUTE ACCENT}", "'"))
    return "".join(each if each.isascii() else _plain(each) for each in text)


@lru_cache(maxsize=4096)
def _plain(char: str) -> str:
    category, name = unicodedata.category(char), unicodedata.name(char, "")
    if category == "Nd":
        return str(unicodedata.decimal(char))
    if (sign := {"Cf": "", "Pd": "-", "Zs": " ", "Zl": " ", "Zp": " "}.get(category)) is not None:
        return sign
    return next((sign for named, sign in _SIGNS if re.search(named, name)), char)


def unquoted(text: str) -> str:
    """Normalised text without a pair of quotation marks around the whole of it."""
    return found[2] if (found := re.fullmatch(r"""(["'`])(.+)\1""", text)) else text


def as_latin(text: str, digits: bool = False) -> str:
    """The text with look-alikes of Latin letters, or of `digits`, made so. Never for a name."""
    if text.isascii():
        return text

    def twin(char: str) -> str:
        # A small в looks like no small letter, but is what a phone makes of В.
        twins = (_twins().get(each, "") for each in (char, char.upper()))
        return next((each for each in twins if each.isalpha() or (digits and each)), char)

    return "".join(twin(char) if char.isalpha() else char for char in text)


@cache
def _twins() -> Mapping[str, str]:
    """The ASCII letter or digit that each other letter is confused with, by Unicode's UTS 39."""
    # The whole table takes 17 MB, so it is read when first needed, and only this part is kept.
    from confusable_homoglyphs.utils import load

    return {
        char: twin["c"]
        for char, twins in load("confusables.json").items()
        for twin in twins
        if len(char) == 1 and char.isalpha() and not char.isascii()
        if re.fullmatch("[A-Za-z0-9]", twin["c"])
    }


def name_key(name: str) -> str:
    """What the spellings of a name have in common: `jose ohara` for `José O’Hara`.

    Case, accents and punctuation go. Every letter stays in its own script.
    """
    # Among kana, the long vowel is a letter and not a dash.
    parts = re.split("(?<=[ぁ-ヺｦ-ﾟ])[ーｰ]", name)
    plain = "ー".join(map(normalised, parts)).casefold()
    words = re.sub("['\"`]", "", re.sub("[-.,]", " ", unaccented(plain))).split()
    return " ".join(words or plain.split())


def name_order(name: str) -> str:
    """A key that sorts names by script, and then by that script's letters."""
    # Thai and Lao write some vowels before the consonant that they are filed under.
    filed = re.sub("([เ-ไເ-ໄ])(.)", r"\2\1", name_key(name))
    return filed.translate(_AS_HIRAGANA)


def unaccented(text: str) -> str:
    """Text in small letters, without the marks that a hurried typist leaves out."""
    if text.isascii():
        return text
    letters = map(_unaccented, unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", "".join(letters))


def _unaccented(char: str) -> str:
    if char.isascii() or unicodedata.combining(char) in _PART_OF_A_SPELLING:
        return char
    if unicodedata.combining(char):
        return ""
    # Such letters as ø, ł and æ don't decompose, but their names say what they are made from.
    made_from = r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]|AE|OE)(?: WITH .*)?"
    found = re.fullmatch(made_from, unicodedata.name(char, ""))
    return found[1].lower() if found else char
