"""Typed options, and reading them from words in any order and letter case."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Option:
    """Free text, unless a subclass narrows it. It takes whatever words no other option claims."""

    name: str
    help: str
    required: bool = field(default=False, kw_only=True)

    def claims(self, word: str) -> bool:
        """Whether a word without a name in front is meant for this option."""
        return False

    def read(self, word: str) -> str | None:
        """The value in its one spelling, or None if the option does not allow it."""
        return word


@dataclass(frozen=True)
class Choice(Option):
    values: Sequence[str]
    aliases: Mapping[str, str] = field(default_factory=dict)

    def claims(self, word: str) -> bool:
        return self.read(word) is not None

    def read(self, word: str) -> str | None:
        plain = re.sub(r"[-_\s]", "", _fold(word))
        value = self.aliases.get(plain, plain)
        return value if value in self.values else None


@dataclass(frozen=True)
class Number(Option):
    low: int
    high: int

    def claims(self, word: str) -> bool:
        return re.fullmatch(r"[-+]?[0-9][0-9.,_]*k?", _fold(word)) is not None

    def read(self, word: str) -> str | None:
        found = re.fullmatch(r"\+?([0-9]{1,9}|[0-9]{1,3}(?:[,_][0-9]{3}){1,2})(k?)", _fold(word))
        if not found:
            return None
        number = int(re.sub("[,_]", "", found[1])) * (1000 if found[2] else 1)
        return str(number) if self.low <= number <= self.high else None


class OptionError(Exception):
    """`word` does not fit `option`. Either may be absent: an unknown word, or a missing one."""

    def __init__(self, word: str | None, option: Option | None, repeated: bool = False) -> None:
        super().__init__(word, option)
        self.word, self.option, self.repeated = word, option, repeated


@dataclass(frozen=True)
class Arguments:
    """The options that were given, checked and in their one spelling."""

    values: Mapping[str, str] = field(default_factory=dict)

    def get(self, option: Option) -> str | None:
        return self.values.get(option.name)

    def number(self, option: Number) -> int | None:
        value = self.get(option)
        return None if value is None else int(value)


def read_words(options: Sequence[Option], text: str) -> Arguments:
    """Read `12 second perfect`, `pile 12` or `pile:12 seat=second`. Raises OptionError."""
    by_name = {option.name: option for option in options if type(option) is not Option}
    free = next((option for option in options if type(option) is Option), None)
    given: dict[str, str] = {}
    unclaimed = []
    words = iter(text.split())
    for word in words:
        name, _, value = word.replace("=", ":").partition(":")
        option = next(
            (o for o in options if o.claims(word.rstrip(",")) and o.name not in given), None
        )
        if option is None and (option := by_name.get(_fold(name))):
            word = value or next(words, word)
        option = option or next((o for o in options if o.claims(word)), None)
        if option is None and free:
            unclaimed.append(word)
        elif option is None or option.name in given:
            raise OptionError(word, option, repeated=option is not None)
        else:
            given[option.name] = word.rstrip(",")
    if free and unclaimed:
        given[free.name] = " ".join(unclaimed)
    return read_named(options, given)


def read_named(options: Sequence[Option], given: Mapping[str, str]) -> Arguments:
    """Raises OptionError."""
    values = {}
    for option in options:
        if (word := given.get(option.name)) is None:
            if option.required:
                raise OptionError(None, option)
        elif (value := option.read(word)) is None:
            raise OptionError(word, option)
        else:
            values[option.name] = value
    return Arguments(values)


def _fold(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold().strip()
