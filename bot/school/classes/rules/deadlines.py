"""Deadlines as people type them, in a class's time zone."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from bot.causes import DeadlineCause
from bot.i18n import current_language
from bot.school.classes.rules.vocabulary import DAYS, Vocabulary, vocabulary
from bot.school.classes.rules.zones import AFTER_A_TIME
from bot.views.deadline_words import NUMBERS
from engine.errors import CausedError
from engine.games.typed import tidy
from engine.keyboards import normalised

# When a challenge opens, and when it closes, if only the day is given.
MORNING, END_OF_DAY = time(8), time(23, 59)
FURTHEST = timedelta(days=400)

_NO_YEAR = "0000"
_SECONDS = {"m": 60, "h": 3600, "d": 86400, "w": 604800}
# In English, and then in Dutch, French, German, Italian, Portuguese and Spanish.
# Not translated: these are understood from every reader.
_MONTHS = (
    "january jan januari janvier januar jänner gennaio janeiro enero",
    "february feb februari février fevrier februar febbraio fevereiro febrero",
    "march mar maart mars märz marzo março",
    "april apr avril aprile abril",
    "may mei mai maggio maio mayo",
    "june jun juni juin giugno junho junio",
    "july jul juli juillet luglio julho julio",
    "august aug augustus août aout agosto",
    "september sep sept septembre settembre setembro septiembre",
    "october oct oktober okt octobre ottobre outubro octubre",
    "november nov novembre novembro noviembre",
    "december dec décembre decembre dezember dez dicembre dezembro diciembre",
)
_MONTH_NUMBERS = {name: at for at, names in enumerate(_MONTHS, 1) for name in names.split()}
_AMOUNTS = {"a": "1", "an": "1", "one": "1"} | {word.message: n for n, word in NUMBERS.items()}
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1, "overmorrow": 2}

_MONTH = "|".join(sorted(_MONTH_NUMBERS, key=len, reverse=True))
_WEEKDAY = "|".join([*DAYS, "tues", "weds", "thurs", "thur", *(day[:3] for day in DAYS)])
_SPAN = (
    rf"(\d{{1,6}}(?:[.,]\d+)?|(?:{'|'.join(_AMOUNTS)})(?= )) ?"
    r"(min(?:ute)?s?|m|h(?:ou)?rs?|h|days?|d|weeks?|w)(?![a-z])"
)
_ISO_DATE = r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)[t.]?"
_NUMERIC_DATE = r"(\d\d?)(?:/(\d\d?)(?:/(\d{4}|\d\d))?|[-.](\d\d?)[-.](\d{4}|\d\d)?)(?!\d)"
_NTH, _YEAR = r"(\d\d?)(?:st|nd|rd|th|er|o|\.)?", r"(?:(?:,? (?:de )?|[-/])(\d{4}))?"
_NAMED_DATE = (
    rf"(?:{_NTH}[-/ ]?(?:of |de )?({_MONTH})\.?|({_MONTH})\.?[-/ ]?{_NTH})(?![\w:]){_YEAR}"
)
_CLOCK = (
    r"(\d\d?)(?:[:.](\d\d)(?::\d\d)?)? ?([ap])\.? ?m\b\.?"
    r"|(\d\d?)[:.](\d\d)(?::\d\d)?"
    r"|at (\d\d?)(?![\d:.]| ?[ap]m)"
)
# Other countries' ways, each with the same thing in a way that is read below.
_RESPELLINGS = {
    r"(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일号]": r"\1-\2-\3 ",
    r"(\d\d?) ?[月월] ?(\d\d?) ?[日일号]": rf"{_NO_YEAR}-\1-\2 ",
    r"(\d\d?) ?[時时点點시] ?(\d\d) ?[分분]": r"\1:\2",
    r"(\d\d?[:.]\d\d) ?(?:uhr|uur|o'clock)": r"at \1",
    r"(\d\d?) ?(?:[時时点點시]|uhr|uur|o'clock)": r"\1:00",
    r"(\d{4})\. (\d\d?)\. (\d\d?)\.?": r"\1-\2-\3",
    r"(\d\d?)\. (\d\d?)\. ?(\d{4})": r"\1.\2.\3",
    r"(\d\d?)\. (\d\d?)\.(?!\d)": r"\1.\2.",
    r"(\d\d?)-(\d\d?)(?![-.\d])": r"\1/\2",
}
_DOTTED_PAIR = r"(?<![\w:./-])(?<!at )(\d\d?)\.(\d\d?)(?![\d:]|\.\d| ?[ap]\.?m)(\.?)"
_ZONED = rf"(?:{_CLOCK}|noon|midnight) ?{AFTER_A_TIME}"
_DAY_WORD = rf"(next )?({_WEEKDAY}|{'|'.join(_DAYS_AHEAD)})\b"
_FILLER = r"(?:in|for|by|on|at|until|till|due|this|and|the(?= \d)|deadline:?)\b"
_DAY_OF_MONTH = r"(\d\d?)(?:st|nd|rd|th)\b"
# After one of these words, a number is never a count of games.
_BARE_NUMBER = r"(?:(?<=until )|(?<=till )|(?<=due )|(?<=the ))(\d\d?)"

# Not translated: a pattern. `Vocabulary.pieces` adds the reader's words.
_PIECE = (
    r"\+?(?:"
    + "|".join([_ZONED, rf"(?:(?:{'|'.join(_RESPELLINGS)}) ??)+", _ISO_DATE + r"\S*"])
    + rf"|{_NUMERIC_DATE}|{_NAMED_DATE}|{_CLOCK}|(?:{_SPAN})+(?:\d\d)?|\d\d?\.\d"
    + rf"|{_DAY_OF_MONTH}|{_BARE_NUMBER}|{_DAY_WORD}"
    + rf"|noon|midnight|half an hour|next week|{_FILLER})"
)


class BadDeadline(CausedError, ValueError):
    """The text names no moment that could be a deadline."""


def pieces() -> re.Pattern[str]:
    """Finds the pieces of a deadline among a command's other options."""
    return _pieces(vocabulary())


@cache
def _pieces(own: Vocabulary | None) -> re.Pattern[str]:
    found = own.pieces(_PIECE) if own else rf"{_PIECE}[,.]?(?!\S)"
    return re.compile(rf"(?<!\S){found}", re.IGNORECASE)


def read_deadline(
    text: str, now: float, zone: ZoneInfo, extending: float | None = None, day_at: time = END_OF_DAY
) -> list[int]:
    """Every moment to come that `text` could mean, soonest first. Raises BadDeadline.

    A length of time counts from `extending` if that is still to come, and otherwise from now.
    A day alone means `day_at` on that day. It may be in the reader's language, or in English.
    """
    if own := vocabulary():
        try:
            return _read_english(own.in_english(text), now, zone, extending, day_at)
        except BadDeadline as error:
            # English may have been spoilt: the "am" of 9 am is a German word.
            if error.cause != DeadlineCause.UNREADABLE:
                raise
    return _read_english(text, now, zone, extending, day_at)


def _read_english(
    text: str, now: float, zone: ZoneInfo, extending: float | None, day_at: time
) -> list[int]:
    words, local_now = tidy(text), datetime.fromtimestamp(now, zone)
    if re.search(rf"(?:^|[\st])(?:{_ZONED})(?![^\s,])", words):
        raise BadDeadline(DeadlineCause.NAMES_A_ZONE)
    words = words.replace("+", " ")
    if (seconds := _length(words)) is not None:
        moments = {max(now, extending or now) + seconds}
        # In French and German, 17h00 is a time of day.
        if clock := re.fullmatch(r"([7-9]|1\d|2[0-3])h([0-5]\d)", words.strip()):
            moments |= _moments([], [time(int(clock[1]), int(clock[2]))], local_now)
    else:
        # The dot that ends 15.01. is what makes it a date.
        closed = words + "." * normalised(text).rstrip().endswith(".")
        moments = _any_reading(_readings(_respelt(closed)), local_now, day_at)
    coming = sorted(round(moment) for moment in moments if moment > now)
    if not coming:
        raise BadDeadline(DeadlineCause.TIME_ALREADY_PASSED)
    if coming[0] > now + FURTHEST.total_seconds():
        raise BadDeadline(DeadlineCause.TOO_FAR)
    return coming


def is_in_reach(moment: float, now: float) -> bool:
    """Whether it is no later than the furthest deadline of work that opens as late as it can."""
    return moment <= now + 2 * FURTHEST.total_seconds()


def _respelt(words: str) -> str:
    for pattern, respelling in _RESPELLINGS.items():
        words = re.sub(rf"(?<![\d:./-]){pattern}", respelling, words)
    words = re.sub(r"\bthe (\d\d?)[.o]?(?![^\s,])(?! ?\d\d?\.(?!\d))", r"\1th", words)
    words = re.sub(r"\bthe (?=\d)", "", words)
    # Not translated: the words are English by now.
    words = re.sub(rf"next week (?:on )?(?={_WEEKDAY})", "next ", words)
    words = re.sub(rf"\b({_WEEKDAY}) next week", r"next \1", words)
    # Beside a day, 17h can't be a length of time.
    return re.sub(r"\b(\d\d?)h(\d\d)?\b", lambda at: f"{at[1]:0>2}:{at[2] or '00'}", words)


def _readings(words: str) -> list[str]:
    """The words with 15.01 or "until 15" as a time and as a date, or as a date if a dot ends it."""
    if bare := re.search(rf"{_BARE_NUMBER}(\.?)(?!\S)", words):
        before, after = words[: bare.start()], words[bare.end() :]
        as_date, as_time = f"{before}{bare[1]}th{after}", f"{before}at {bare[1]}{after}"
        return [as_date] if bare[2] else [as_time, as_date]
    for pair in re.finditer(_DOTTED_PAIR, words):
        day, month, before, after = pair[1], pair[2], words[: pair.start()], words[pair.end() :]
        as_time = f"{before}{day}.{month} {after}"
        as_date = f"{before}{_NO_YEAR}-{month}-{day} {after}"
        has_a_day = rf"{_ISO_DATE}|\d/\d|\d[-.]\d+[-.]\d|{_MONTH}|{'|'.join(_DAYS_AHEAD)}"
        is_date = 1 <= int(day) <= 31 and 1 <= int(month) <= 12
        if is_date and not re.search(has_a_day, f"{before} {after}"):
            return [as_date] if pair[3] else [as_time, as_date]
        if pair[3]:
            return _readings(as_time)
    return [words]


def _any_reading(readings: Iterable[str], now: datetime, day_at: time) -> set[float]:
    moments: set[float] = set()
    errors = []
    for reading in readings:
        try:
            days, words = _take_days(reading, now.date())
            times, words = _take_times(words)
            if re.sub(rf"\b{_FILLER}|[\s,.]", "", words) or not (days or times):
                raise BadDeadline(DeadlineCause.UNREADABLE)
            moments |= _moments(days, times or [day_at], now)
        except BadDeadline as error:
            errors.append(error)
    if not moments:
        raise errors[-1]
    return moments


def is_filler(text: str) -> bool:
    """Whether it is only words such as "for", which belong to another option."""
    own = vocabulary()
    return not re.sub(rf"\b{_FILLER}|\s", "", tidy(own.in_english(text) if own else text))


def _length(words: str) -> float | None:
    # Not translated: the words are English by now.
    words = words.replace("half an hour", "30m").replace("next week", "1w")
    words = re.sub(r"^(\d+h) ?(\d\d)$", r"\1 \2m", words.strip())
    spans = re.findall(_SPAN, words)
    if not spans or re.sub(rf"{_SPAN}|\b{_FILLER}|[\s,]", "", words):
        return None
    return sum(
        float(_AMOUNTS.get(amount, amount).replace(",", ".")) * _SECONDS[unit[0]]
        for amount, unit in spans
    )


def _cut(words: str, found: re.Match[str]) -> str:
    return f"{words[: found.start()]} {words[found.end() :]}"


def _take_days(words: str, today: date) -> tuple[list[list[date]], str]:
    """Each reading of the day, as its dates in order of preference, and the other words."""
    named = re.search(rf"\b{_DAY_WORD}", words)
    dates, rest = _take_dates(_cut(words, named) if named else words, today)
    if not named:
        return [[each] for each in dates], rest
    if (ahead := _DAYS_AHEAD.get(named[2])) is not None:
        readings = [[today + timedelta(ahead)]]
    else:
        weekday = [day[:3] for day in DAYS].index(named[2][:3])
        ahead = (weekday - today.weekday()) % 7
        first, second = today + timedelta(ahead), today + timedelta(ahead + 7)
        # People disagree about "next friday", unless today is one.
        readings = [[first, second]] if not named[1] else [[first], [second]][not ahead :]
    if not dates:
        return readings, rest
    if agreeing := [[each] for each in dates if each.weekday() == readings[0][0].weekday()]:
        return agreeing, rest
    names = current_language().locale.days["stand-alone"]["wide"]
    raise BadDeadline(DeadlineCause.WRONG_WEEKDAY, weekday=names[dates[0].weekday()])


def _take_dates(words: str, today: date) -> tuple[list[date], str]:
    if found := re.search(_ISO_DATE, words):
        readings = [(found[1], found[2], found[3])]
    elif found := re.search(rf"(?<![\d:.]){_NUMERIC_DATE}", words):
        first, second, last = found[1], found[2] or found[4], found[3] or found[5] or _NO_YEAR
        readings = [(last, second, first), (last, first, second)]
        if len(first) == len(last) == 2:
            readings.append((first, second, last))
    elif found := re.search(rf"(?<![\w:.]){_NAMED_DATE}", words):
        number = _MONTH_NUMBERS[found[2] or found[3]]
        readings = [(found[5] or _NO_YEAR, str(number), found[1] or found[4])]
    elif found := re.search(rf"(?<![\w:.]){_DAY_OF_MONTH}", words):
        return [_next_day_numbered(int(found[1]), today)], _cut(words, found)
    else:
        return [], words
    dates = set()
    for written, month, day in ((y, int(m), int(d)) for y, m, d in readings):
        coming_year = today.year + ((month, day) < (today.month, today.day))
        year = coming_year if written == _NO_YEAR else int(written) + 2000 * (len(written) == 2)
        with suppress(ValueError):
            dates.add(date(year, month, day))
    if not dates:
        raise BadDeadline(DeadlineCause.NAMES_NO_SUCH_DATE)
    if not (recent := sorted(each for each in dates if each.year >= today.year)):
        raise BadDeadline(DeadlineCause.TIME_ALREADY_PASSED)
    return [each for each in recent if each - today <= FURTHEST] or recent, _cut(words, found)


def _next_day_numbered(number: int, today: date) -> date:
    for ahead in range(62):
        if (day := today + timedelta(ahead)).day == number:
            return day
    raise BadDeadline(DeadlineCause.NAMES_NO_SUCH_DATE)


def _take_times(words: str) -> tuple[list[time], str]:
    if found := re.search(r"\b(noon|midnight|24[:.]00)\b", words):
        return [time(12) if found[1] == "noon" else END_OF_DAY], _cut(words, found)
    if not (found := re.search(rf"(?<![\w:.])(?:{_CLOCK})", words)):
        return [], words
    written = found[1] or found[4] or found[6]
    hour, minute = int(written), int(found[2] or found[5] or 0)
    if hour > (12 if found[3] else 23) or minute > 59:
        raise BadDeadline(DeadlineCause.NAMES_NO_SUCH_TIME)
    if found[3]:
        hours = [hour % 12 + 12 * (found[3] == "p")]
    else:
        # 5:00 could be either, but 05:00 is written the 24-hour way.
        hours = [hour, hour + 12] if 1 <= hour <= 11 and not written.startswith("0") else [hour]
    return [time(each, minute) for each in hours], _cut(words, found)


def _moments(days: list[list[date]], times: Iterable[time], now: datetime) -> set[float]:
    moments: set[float] = set()
    for at in times:
        for dates in days or [[now.date(), now.date() + timedelta(1)]]:
            for day in dates:
                # When the clocks change, one time of day can be two moments.
                both = {
                    datetime.combine(day, at.replace(fold=f), now.tzinfo).timestamp()
                    for f in (0, 1)
                }
                moments |= both
                if max(both) > now.timestamp():
                    break
    return moments
