"""Typed options, and reading them from words in any order and letter case."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from bot.i18n import ENGLISH, LANGUAGES, Language, Words, current_language
from engine.keyboards import as_latin, normalised, unaccented, unquoted

# In words.
LONGEST_CHOICE = 5
# Each word of a line is tried against every option, several times over.
_remembered = lru_cache(maxsize=256)


@dataclass(frozen=True)
class Option:
    """Free text, unless a subclass narrows it. It takes whatever words no other option claims."""

    name: str
    help: Words
    required: bool = field(default=False, kw_only=True)
    # Filled in by links, and not offered in forms.
    hidden: bool = field(default=False, kw_only=True)

    def claims(self, word: str) -> bool:
        """Whether a word without a name in front is meant for this option."""
        return False

    def read(self, word: str) -> str | None:
        """The value in its one spelling, or None if the option does not allow it."""
        return word


@dataclass(frozen=True)
class Choice(Option):
    values: Collection[str]
    aliases: Mapping[str, str] = field(default_factory=dict)
    # What a value is called in a list of those allowed.
    title: Callable[[str], str] = str
    # Its other names. Like its title, they can be typed in English or in one's own language.
    names: Callable[[str], Iterable[str]] = lambda value: ()

    def claims(self, word: str) -> bool:
        return self.read(word) is not None

    def read(self, word: str) -> str | None:
        return self.spellings.get(plain_word(word)) or self.spellings.get(_if_mixed(word))

    @property
    def spellings(self) -> Mapping[str, str]:
        """Each value, by every plain word that means it to this reader."""
        if (language := current_language()) not in self._spellings:
            aliases = {word: value for word, value in self.aliases.items() if value in self.values}
            own = {plain_word(value): value for value in self.values}
            self._spellings[language] = (
                self._named() | LANGUAGES[ENGLISH].run(self._named) | aliases | own
            )
        return self._spellings[language]

    @cached_property
    def _spellings(self) -> dict[Language, Mapping[str, str]]:
        return {}

    def _named(self) -> dict[str, str]:
        # Backwards, so that a name which two values share means the first.
        return {
            plain_word(name): value
            for value in reversed(list(self.values))
            for name in (self.title(value), *self.names(value))
        }


@dataclass(frozen=True)
class Number(Option):
    low: int
    high: int
    # Whether a number is meant for it only when its name is beside it.
    named: bool = False

    def claims(self, word: str) -> bool:
        return re.fullmatch(r"[-+]?[0-9][0-9.,_]*k?", _fold(word)) is not None

    def read(self, word: str) -> str | None:
        # As the reader is shown it: 1.000 is a thousand in German.
        word = word.replace(current_language().locale.number_symbols["latn"]["group"], ",")
        found = re.fullmatch(r"\+?([0-9]{1,9}|[0-9]{1,3}(?:[,_][0-9]{3}){1,2})(k?)", _fold(word))
        if not found:
            return None
        number = int(re.sub("[,_]", "", found[1])) * (1000 if found[2] else 1)
        return str(number) if self.low <= number <= self.high else None


@dataclass(frozen=True)
class Flag(Option):
    """An option that is on when its name is given."""

    def claims(self, word: str) -> bool:
        return _fold(word) == self.name

    def read(self, word: str) -> str | None:
        return self.name if _fold(word) in (self.name, "true", "yes") else None


@dataclass(frozen=True)
class File(Option):
    """The request's upload, which each front end gets in its own way."""


@dataclass(frozen=True)
class Phrase(Option):
    """Free text that can hold numbers, such as `15 min`. It takes what its pattern finds first."""

    # A function, if it depends on the reader's language.
    pattern: re.Pattern[str] | Callable[[], re.Pattern[str]]


@dataclass(frozen=True)
class Word(Option):
    """One word of free text, which is known by its look. Spaces that fit the look are dropped."""

    pattern: re.Pattern[str]

    def claims(self, word: str) -> bool:
        return self.pattern.fullmatch(word) is not None


@dataclass(frozen=True)
class Mention(Option):
    """A person, named in words, or through the request's `mentioned`."""

    def claims(self, word: str) -> bool:
        return word.startswith("@")


class OptionError(Exception):
    """A `word` that does not fit `option`. With no option it is unknown; with no word, missing."""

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
    found: dict[str, list[str]] = {}
    whole = text = _ready_for_patterns(options, text)
    for phrase in (option for option in options if isinstance(option, Phrase)):
        finder = phrase.pattern() if callable(phrase.pattern) else phrase.pattern
        found[phrase.name] = [match[0] for match in finder.finditer(text)]
        text = finder.sub(" ", text)
    for pattern in (option.pattern for option in options if isinstance(option, Word)):
        text = pattern.sub(lambda match: "".join(match[0].split()), text)
    typed = _join_choices(options, [word for word in text.split() if normalised(word).strip()])
    given, words = _take_named(options, [word.rstrip(",") or word for word in typed])
    free = [option for option in options if type(option) in (Option, Phrase)]
    positional = [o for o in options if not (isinstance(o, Number) and o.named)]
    unclaimed = []
    # The words that fit fewest options choose first: in `15 1000`, only 15 can be a pile.
    for word in sorted(words, key=lambda word: _fitting(positional, word)):
        claimants = [option for option in positional if option.claims(word)]
        vacant = [option for option in claimants if option.name not in given]
        if vacant:
            given[next((o for o in vacant if o.read(word)), vacant[0]).name] = word
        elif free:
            unclaimed.append(word)
        else:
            raise OptionError(word, next(iter(claimants), None), repeated=bool(claimants))
    if unclaimed:
        parts = found.setdefault(free[-1].name, [])
        parts.extend(word for word in typed if (word.rstrip(",") or word) in unclaimed)
        if isinstance(free[-1], Phrase):
            # As it was typed, or "twenty four hours" would be read as "four hours twenty".
            parts.sort(key=lambda part: f" {whole} ".find(f" {part} "))
    given |= {name: " ".join(parts) for name, parts in found.items() if parts}
    return read_named(options, given)


def _ready_for_patterns(options: Sequence[Option], text: str) -> str:
    """The text, normalised only if a pattern must search it. A name to be stored is left alone."""
    kinds = {type(option) for option in options}
    if Word in kinds and not kinds & {Option, Phrase}:
        return re.sub(r"\S+", lambda word: _if_all_latin(word[0]), normalised(text))
    return normalised(text) if kinds & {Word, Phrase} else text


def _if_all_latin(word: str) -> str:
    """The word with its look-alikes made Latin, unless it is really in another alphabet."""
    return latin if (latin := as_latin(word)).isascii() or re.search("[0-9:]", word) else word


def _join_choices(options: Sequence[Option], words: list[str]) -> list[str]:
    """Makes one word of several that spell a choice, such as `tic tac toe`."""
    choices, joined = [option for option in options if isinstance(option, Choice)], []

    def is_choice(run: list[str]) -> bool:
        spelled = re.sub(r"^\w+[:=]", "", "".join(run)).rstrip(",")  # after any `game:`
        return all(word.strip("-_") for word in run) and any(c.claims(spelled) for c in choices)

    while words:
        runs = (words[:length] for length in range(min(LONGEST_CHOICE, len(words)), 1, -1))
        run = next(filter(is_choice, runs), words[:1])
        joined.append(" ".join(run))
        words = words[len(run) :]
    return joined


def _fitting(options: Sequence[Option], word: str) -> int:
    return sum(option.claims(word) and option.read(word) is not None for option in options) or 1


def _take_named(options: Sequence[Option], words: list[str]) -> tuple[dict[str, str], list[str]]:
    """The values that have their option's name beside them, and the other words."""
    by_name = {option.name: option for option in options if isinstance(option, Choice | Number)}
    given: dict[str, str] = {}
    rest: list[str] = []
    while words:
        word = words.pop(0)
        name, _, value = normalised(word).replace("=", ":").partition(":")
        if (option := by_name.get(_fold(name))) is None:
            rest.append(word)
        elif option.name in given:
            raise OptionError(word, option, repeated=True)
        elif value:
            given[option.name] = value
        elif words and option.claims(words[0]):
            given[option.name] = words.pop(0)
        elif rest and option.claims(rest[-1]):
            given[option.name] = rest.pop()  # as in `100 games`
        else:
            rest.append(word)
    return given, rest


def read_named(options: Sequence[Option], given: Mapping[str, str]) -> Arguments:
    """Read values that are given by their options' names. Raises OptionError."""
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


@_remembered
def plain_word(word: str) -> str:
    """What every spelling of a choice has in common: `tictactoe` for `Tic-Tac Toé`."""
    return re.sub(r"[-_\s]", "", unaccented(_fold(word)))


@_remembered
def _if_mixed(word: str) -> str:
    """The plain word, with look-alikes made Latin if it has Latin letters beside them."""
    return plain_word(as_latin(word) if re.search("[A-Za-z]", word) else word)


@_remembered
def _fold(word: str) -> str:
    return unquoted(normalised(word).casefold().strip().rstrip(","))
