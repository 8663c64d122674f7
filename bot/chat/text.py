"""Styled text. A platform's markup exists only in its adapter, so no string is mistaken for it.

Our own sentences mark their commands, and `fill` and the joiners make each a span:

    "[/class export] gives the marks."     a whole line, which a tap may send
    "`/class new` NAME starts a class."    a command's name, to be typed with more

People's words are `quoted`, and are never searched for marks.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache
from itertools import cycle
from typing import Any, NamedTuple, TypeAlias

from bot.chat.actions import Action
from bot.i18n.messages import COUNT, Lazy, Words, look_up, look_up_plural, pieces
from engine.graphemes import cut

ISOLATE, ISOLATE_END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_ONWARD = "\N{LEFT-TO-RIGHT MARK}"
# The flags of England, Scotland and Wales are spelt with characters that are otherwise controls.
_FLAG_OR_CHARACTER = re.compile("🏴[\U000e0061-\U000e007a]{5}\U000e007f|.")
_MARKED = re.compile(r"`(/\w[^`]*)`|\[(/\w[^]]*)]")


class Style(Enum):
    PLAIN = auto()
    BOLD = auto()
    # Fixed-width lines of our own, such as a board.
    BLOCK = auto()
    # Someone else's words, which must not turn into a link, a command or a mention.
    QUOTED = auto()
    # An address that leads to this bot.
    LINK = auto()
    # A command's name, and a whole command line that a tap may send.
    COMMAND = auto()
    SHORTCUT = auto()


class Mood(StrEnum):
    NEUTRAL = auto()
    GOOD = auto()
    BAD = auto()


class Tile(NamedTuple):
    """Words that belong together, for a front end that can set them in a box of their own."""

    mood: Mood
    # The encoded action of the button that they explain, which the box can then stand for.
    action: str = ""


class Bar(NamedTuple):
    done: int
    total: int


class Span(NamedTuple):
    content: str
    style: Style = Style.PLAIN
    # The time that the content names, in seconds since 1970, for a front end that can count down.
    moment: int | None = None
    tile: Tile | None = None
    # What the content depicts, for a front end that can draw it.
    bar: Bar | None = None


@dataclass(frozen=True, slots=True)
class Text:
    spans: tuple[Span, ...] = ()
    # What waits behind the Details button of the screen that shows this text.
    details: tuple[Span, ...] = ()

    def __str__(self) -> str:
        return "".join(span.content for span in self.spans)

    def __bool__(self) -> bool:
        return bool(self.spans)

    def __len__(self) -> int:
        return sum(len(span.content) for span in self.spans)


# Empty parts are left out, along with their separators.
Part: TypeAlias = Text | Words | None


def join(separator: str, parts: Iterable[Part]) -> Text:
    spans: list[Span] = []
    folded: tuple[Span, ...] = ()
    between = _separator(separator)
    for part in parts:
        if isinstance(part, Text) and part.details:
            folded += (Span("\n\n"), *part.details) if folded else part.details
        if not part:
            continue
        if spans:
            spans += between
        if not isinstance(part, Text):
            words = str(part)
            spans += _with_commands(words) if "/" in words else (Span(words),)
        elif len(part.spans) == 1 and (only := part.spans[0]).style is Style.QUOTED:
            spans.append(only._replace(content=isolated(only.content)))
        else:
            spans += part.spans
    return Text(tuple(spans), folded)


def _with_commands(words: str) -> list[Span]:
    styles = cycle((Style.PLAIN, Style.COMMAND, Style.SHORTCUT))
    styled = zip(_MARKED.split(words), styles, strict=False)
    return [Span(content, style) for content, style in styled if content]


@cache
def _separator(content: str) -> tuple[Span, ...]:
    return (Span(content),) if content else ()


def inline(*parts: Part) -> Text:
    return join("", parts)


def fill(template: Words, /, *, context: str | None = None, **fields: object) -> Text:
    """Like `_`, but a field that is a Text keeps its styles.

    The template must be our own words. What people typed goes in a field.
    """
    if isinstance(template, Lazy):
        return _filled(look_up(template.message, template.context), {**template.fields, **fields})
    return _filled(look_up(template, context), fields)


def nfill(one: str, many: str, n: int, /, *, context: str | None = None, **fields: object) -> Text:
    """Like `ngettext`, but a field that is a Text keeps its styles."""
    return _filled(look_up_plural(one, many, n, context), {COUNT: n, **fields})


def _filled(template: str, fields: Mapping[str, object]) -> Text:
    parts: list[Part] = []
    plain = ""
    for piece in pieces(template, fields, keep=Text):
        if type(piece) is Text:
            parts += plain, piece
            plain = ""
        else:
            plain += piece
    if parts or not plain or "/" in plain:
        return inline(*parts, plain)
    return Text((Span(plain),))


def lines(*parts: Part) -> Text:
    return join("\n", parts)


def paragraphs(*parts: Part) -> Text:
    return join("\n\n", parts)


def details(*parts: Part) -> Text:
    """Lines that take no room where they are put, and are shown when Details is pressed."""
    return Text((), lines(*parts).spans)


def tile(words: Text | Words, mood: Mood = Mood.NEUTRAL, action: Action | None = None) -> Text:
    """Words in a box, which must have its lines to itself."""
    box = Tile(mood, action.encode() if action else "")
    return Text(tuple(span._replace(tile=box) for span in inline(words).spans))


def bold(content: Words) -> Text:
    return Text((Span(str(content), Style.BOLD),))


def linked(address: str) -> Text:
    return Text((Span(address, Style.LINK),))


def bar(done: int, total: int, full: str = "▰", empty: str = "▱") -> Text:
    """A bar of `total` steps, written with a character for each."""
    return Text((Span((full * done).ljust(total, empty), bar=Bar(done, total)),))


def timed(content: str, moment: float) -> Text:
    return Text((Span(content, moment=int(moment)),))


def block(rows: Iterable[str]) -> Text:
    return Text((Span("\n".join(row.rstrip() for row in rows), Style.BLOCK),))


def quoted(words: str, limit: int = 40) -> Text:
    """A person's words on one line, without control characters, and cut to `limit`.

    Its `str` is fit to store. It is `isolated` when it is put among other words.
    """
    found = _FLAG_OR_CHARACTER.findall(" ".join(words.split()))
    shown = "".join(each for each in found if not _is_control(each[0]))
    return Text((Span(cut(shown, limit), Style.QUOTED),))


def isolated(name: str) -> str:
    """A right-to-left name between invisible marks, so that it reorders nothing around it.

    The outer two are for the terminals and apps that know nothing of isolates.
    """
    if name.isascii() or ISOLATE in name:
        return name
    is_leftward = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name)
    return f"{_ONWARD}{ISOLATE}{name}{ISOLATE_END}{_ONWARD}" if is_leftward else name


def dump_spans(spans: Iterable[Span]) -> tuple[tuple[Any, ...], ...]:
    """Spans as rows for JSON. This is a file format: a new column goes last, with a default."""
    return tuple(
        (content, style.name, moment, *(box or ("", "")), *(steps or ()))
        if moment or box or steps
        else (content, style.name)
        for content, style, moment, box, steps in spans
    )


def load_spans(rows: Iterable[Sequence[Any]]) -> tuple[Span, ...]:
    return tuple(_load_span(*row) for row in rows)


def _load_span(
    content: str, style: str, moment: int | None = None, mood: str = "", action: str = "", *bar: int
) -> Span:
    box = Tile(Mood(mood), action) if mood else None
    return Span(content, Style[style], moment, box, Bar(*bar) if bar else None)


def _is_control(char: str) -> bool:
    # The two joiners stay: Persian names and many emoji need them.
    return unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in "\u200c\u200d"
