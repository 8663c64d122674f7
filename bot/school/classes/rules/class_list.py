"""The students' names in a pasted list, whatever shape a spreadsheet or a person gave it."""

import csv
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from io import StringIO
from typing import TypeAlias

import regex

from bot.school.classes.rules.list_words import Heading, has_title_word, heading_of
from bot.school.classes.rules.names import same_name_key

Row: TypeAlias = Sequence[str]

# No more than the csv module takes in one cell.
LONGEST_LIST = 100_000
# In order of preference: a comma may be part of a name, as in "Lee, Ann".
_SEPARATORS = "\t;|,"
_NO_SEPARATOR = "\x1f"
_PLAIN = str.maketrans("，、،；؛“”„", ',,,;;"""', "\0\ufeff\u200b\u200e\u200f\u2060\xad")
_EMAIL = regex.compile(r"(?<![^\s<(,])[<(]?[^\s<(,@]++@\S+")
_NUMBERING = regex.compile(r"^(?:[-–•*·]\s*|[#(]?\d+(?:\s?[-–.):]\s*|\s+)|\p{L}{1,3}\d{3,}\s+)")
_TRAILING_ID = regex.compile(r"\s[-–\s]*[(#]?\p{L}{0,3}\d{3,}\)?$")
_WORD = regex.compile(r"(?<!\S)[\p{L}\p{M}\p{P}\p{Cf}]*\p{L}[\p{L}\p{M}\p{P}\p{Cf}]*(?!\S)")
_FAMILY_FIRST = regex.compile(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}ー]+")
_SUFFIX = regex.compile(r"(?i)(jr|sr|ii|iii|iv)\.?")
_NO_NAMES = {"m", "f", "x", "y", "n", "male", "female", "yes", "no", "true", "false"}


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to understand a list."""

    names: Sequence[str]
    # The lines that gave no name, such as a title.
    left_out: Sequence[str] = ()


def read(text: str) -> list[Reading]:
    """The list's readings, likeliest first: one if it is clear, and none if it has no names."""
    text = unicodedata.normalize("NFC", text[:LONGEST_LIST]).translate(_PLAIN)
    lines = [each for each in text.splitlines() if not regex.fullmatch(r'"?sep=."?', each)]
    if titles := _titles_over_one_line(lines):
        last = next(each for each in reversed(lines) if each.strip())
        return [Reading(each.names, titles) for each in read(last)]
    separator = _separator(lines)
    rows = _rows(lines, separator)
    filled = [row for row in rows if any(row)]
    is_prose = separator == "," and any(regex.search(r'^[^"]*\w, ', each) for each in lines)
    header = _header(filled)
    if len(filled) < 2:
        readings = _one_row(filled[0], separator) if filled else []
    elif header and (_width(header) > 1 or all(len(row) == 1 for row in filled)):
        readings = [_by_header(filled, header)]
    elif header and is_prose and len(header) == 1:
        readings = [_by_header([row for row in _rows(lines, _NO_SEPARATOR) if any(row)], header)]
    else:
        readings = _by_content(rows, is_prose)
    return list({tuple(each.names): each for each in readings if each.names}.values())


def unmatched(names: Sequence[str], present: Iterable[str]) -> list[bool]:
    """Whether each name is new. A name that is listed twice and present once is new once."""
    spare, answers = Counter(map(_key, present)), []
    for key in map(_key, names):
        answers.append(spare[key] <= 0)
        spare[key] -= 1
    return answers


def _key(name: str) -> str:
    unspaced = name.replace(" ", "")
    return same_name_key(unspaced if _FAMILY_FIRST.fullmatch(unspaced) else name)


def _titles_over_one_line(lines: Sequence[str]) -> list[str]:
    """The lines above the last, if they are titles and it has the names side by side."""
    *above, last = [each.strip() for each in lines if each.strip()] or [""]
    are_titles = all(
        (heading_of(each) or has_title_word(each)) and not set(each) & set(_SEPARATORS)
        for each in above
    )
    return above if are_titles and max(map(last.count, _SEPARATORS)) > 2 else []


def _separator(lines: Sequence[str]) -> str:
    """The first that at least half of the lines have, or else a tab."""
    bare = [regex.sub(r'"[^"]*"', "x", each) for each in lines if each.strip()]
    common = (s for s in _SEPARATORS if 2 * sum(s in each for each in bare) >= len(bare))
    return next(common, "\t")


def _rows(lines: Sequence[str], separator: str) -> list[Row]:
    # A quote that is never closed must not swallow the lines after it.
    if sum(each.count('"') for each in lines) % 2:
        lines = [each.replace('"', "") if each.count('"') % 2 else each for each in lines]
    reader = csv.reader(StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True)
    return [[" ".join(cell.split()) for cell in row] for row in reader]


def _one_row(row: Row, separator: str) -> list[Reading]:
    """Names side by side, or else one student's row."""
    if set(map(heading_of, row)) - {None, Heading.NAME}:
        return []
    cells = [each for each in map(_bare, row) if _is_name(each) and not heading_of(each)]
    if cells and ":" in cells[0]:
        cells[0] = _bare(cells[0].rpartition(":")[2].strip())
    apart = Reading([_whole(each) for each in cells if each])
    if len(cells) != 2 or all(" " in each for each in cells):
        return [apart]
    first, last = cells[::-1] if separator == "," else cells
    return [Reading([_joined(first, last)]), apart]


def _header(rows: Sequence[Row]) -> Row | None:
    """The row near the top that names the most columns. A title such as "Students" may be above."""

    def is_role(at: int, row: Row) -> bool:
        """Whether other rows say the same there, as when each says "Student"."""
        return any(other != row and other[at : at + 1] == row[at : at + 1] for other in wide)

    wide = [row for row in rows[:40] if _width(row) > 1]
    headers = [
        row
        for row in rows[:12]
        if any(heading_of(cell) and not is_role(at, row) for at, cell in enumerate(row))
    ]
    return max(headers[::-1], key=_width, default=None)


def _by_header(rows: Sequence[Row], header: Row) -> Reading:
    start = next((at for at, row in enumerate(rows) if row == header), 0) + 1
    body = [row for row in rows[start:] if row != header]
    columns: dict[Heading | None, int] = {}
    for at, cell in enumerate(header):
        # "Student" may head a column of ids.
        if any(_is_name(_cell(row, at)) for row in body):
            columns.setdefault(heading_of(cell), at)
    first, last = columns.get(Heading.FIRST), columns.get(Heading.LAST)
    whole = columns.get(Heading.WHOLE, columns.get(Heading.NAME))
    if (first is None) != (last is None) and Heading.WHOLE not in columns:
        first, last = (whole if each is None else each for each in (first, last))

    def name(row: Row) -> str:
        if first is None or last is None:
            return _whole(_cell(row, next((c for c in (whole, first, last) if c is not None), 0)))
        given, family = _cell(row, first), _cell(row, last)
        # A "Name" beside one part may hold both already.
        if whole in (first, last):
            short, long = sorted((given, family), key=len)
            if short in _whole(long).split()[:: max(len(long.split()) - 1, 1)] and short != long:
                return _whole(long)
        return _joined(given, family)

    return _reading(rows[:start], body, name)


def _by_content(rows: Sequence[Row], is_prose: bool) -> list[Reading]:
    """For a list with no heading that we know. `is_prose` if its commas have spaces after them."""
    filled = [row for row in rows if any(row)]
    start = next((at for at, row in enumerate(filled) if not _is_title(row, filled)), 0)
    above, body = filled[:start], filled[start:]
    columns = _name_columns(body)

    def by(name: Callable[[Row], str]) -> Reading:
        return _reading(above, body, name)

    def alone(at: int) -> Reading:
        return by(lambda row: _whole(_cell(row, at)))

    def pair(first: int, last: int) -> Reading:
        return by(lambda row: _joined(_cell(row, first), _cell(row, last)))

    if not columns:
        return []
    one, *others = columns
    if not others:
        if len(body) > 2 and not above and _first_stands_apart(rows):
            return [_reading(body[:1], body[1:], lambda row: _whole(_cell(row, one))), alone(one)]
        return [alone(one)]
    two = others[0]
    whole = [at for at in columns if _mostly(" " in _cell(row, at) for row in body)]
    cells = (_bare(cell) for row in body for cell in row)
    every = Reading([_whole(each) for each in cells if _is_name(each)], _lines(above))
    if one in whole and two in whole:
        return [every, alone(one), pair(two, one), pair(one, two)]
    if is_prose and len(columns) == 2:
        return [pair(two, one)]
    pairs = [pair(one, two), pair(two, one)]
    readings = [alone(whole[0]), *pairs] if whole else pairs
    return [*readings, pair(one, columns[2]), every] if len(columns) > 2 else readings


def _is_title(row: Row, rows: Sequence[Row]) -> bool:
    """Whether a row at the top is unlike most: a title, or headings in another language."""
    sample = rows[:40]

    def is_rare(test: Callable[[Row], object]) -> bool:
        return bool(test(row)) and not _mostly(test(each) for each in sample)

    def is_wordy(each: Row) -> bool:
        return _width(each) > 1 and all(_is_name(cell) for cell in each if cell)

    def first(each: Row) -> str:
        return next(filter(_is_name, map(_bare, each)), "")

    def has_figures(each: Row) -> bool:
        return bool(regex.search(r"[\d:]", first(each)))

    return (
        not first(row)
        or is_rare(has_figures)
        or is_rare(lambda each: has_title_word(first(each)))
        or is_rare(lambda each: heading_of(first(each)))
        or (is_wordy(row) and sum(map(is_wordy, sample)) == 1 and len(sample) > 2)
    )


def _first_stands_apart(rows: Sequence[Row]) -> bool:
    """Whether the first line may be a title: only it has one cell, or has a gap after it."""
    first, *others = (width for row in rows if (width := _width(row)))
    blocks = "".join("x" if any(row) else " " for row in rows).split()
    return (first == 1 and min(others) > 1) or (len(blocks) == 2 and blocks[0] == "x")


def _name_columns(rows: Sequence[Row]) -> list[int]:
    """Those of words, but for any that repeat a few values, as a tutor's or a house's does."""
    wordy, varied = [], []
    for at in range(min(max(map(len, rows)), 30)):
        cells = [_cell(row, at) for row in rows]
        names = [each for each in cells if _is_name(each) and each.casefold() not in _NO_NAMES]
        if 2 * len(names) >= len(cells):
            wordy.append(at)
            is_label = all(heading_of(each) or has_title_word(each) for each in names)
            if not is_label and (len(names) < 4 or 3 * len(set(names)) > len(names)):
                varied.append(at)
    # Many may share a family name, and it is needed if the other column has one word.
    if len(varied) == 1 and not _mostly(" " in _cell(row, varied[0]) for row in rows):
        beside = [at for at in wordy if abs(at - varied[0]) == 1]
        varied += [at for at in beside if not _mostly(" " in _cell(row, at) for row in rows)][:1]
    return sorted(varied) or wordy[:1]


def _reading(above: Sequence[Row], body: Sequence[Row], name: Callable[[Row], str]) -> Reading:
    names, left_out = [], list(above)
    for row in body:
        found = name(row)
        is_note = has_title_word(found) and (" " not in found or regex.search(r"\d", "".join(row)))
        if _is_name(found) and ":" not in found and not (is_note and row is body[-1]):
            names.append(found)
        else:
            left_out.append(row)
    return Reading(names, _lines(left_out))


def _lines(rows: Sequence[Row]) -> list[str]:
    return [", ".join(filter(None, row)) for row in rows]


def _width(row: Row) -> int:
    return sum(map(bool, row))


def _cell(row: Row, at: int) -> str:
    return _bare(row[at]) if at < len(row) else ""


def _bare(cell: str) -> str:
    """The cell without an address, a number or quotes around the name."""
    cell = _NUMBERING.sub("", _EMAIL.sub("", cell[:200]).strip(" ,;"))
    cell = _TRAILING_ID.sub("", cell).strip(" ,;-–")
    quoted = regex.fullmatch(r"""=?["'‘](.*)["'’]""", cell)
    return " ".join((quoted[1] if quoted else cell).split())


def _is_name(cell: str) -> bool:
    return "@" not in cell and bool(_WORD.search(cell))


def _whole(cell: str) -> str:
    """`Ann Lee` for `Lee, Ann`."""
    parts = [each.strip() for each in cell.split(",")]
    suffixes = [each for each in parts[1:] if _SUFFIX.fullmatch(each)]
    family, *given = (each for each in parts if each not in suffixes or each is parts[0])
    return " ".join([_joined(" ".join(given), family), *suffixes])


def _joined(first: str, last: str) -> str:
    if _FAMILY_FIRST.fullmatch(last + first):
        return last + first
    return f"{first} {last}".strip()


def _mostly(answers: Iterable[object]) -> bool:
    counts = Counter(map(bool, answers))
    return counts[True] > counts[False]
