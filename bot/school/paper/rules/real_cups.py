"""The Nim machine that a team builds from real cups: its counts as typed, and its strength."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from bot.causes import CountCause
from bot.i18n import Language, current_language, listed_in
from bot.school.teaching.formats.coach import FORMAT as COACH
from bot.views.count_words import MEANINGS
from engine.errors import CausedError
from engine.exact import win_chance
from engine.games.nim import Pile
from engine.keyboards import name_key, normalised, unaccented
from engine.lab.opponents import OPPONENTS
from engine.learners.matchbox import Matchbox
from engine.strength import strength_of_cups

# Beads, by pile and take. A colour that is left out is as new.
Counts: TypeAlias = Mapping[tuple[int, int], int]

PILES = range(2, 11)
# The machine moves second, so the kit needs no cup for the whole pile.
KIT = PILES[:-1]
# Cups 2 and 3 have one colour each, so their counts change nothing.
COUNTED = KIT[2:]
COLOURS = [(pile, take) for pile in COUNTED for take in range(1, Pile(pile).most + 1)]
MOST_BEADS = 999

_CUP = r"(?:cups?|piles?)"
_TAKE = r"(?:takes?|t)"
# The ways to begin a cup in the middle of a line. A message is split by the first that it uses.
_HEADINGS = (rf"(?<![a-z])(?={_CUP}\W*\d)", r"(?<![\w.])(?=\d+ ?[:)])", r"(?<![\w.])(?=\d+ ?=)")
_CUP_NUMBER = re.compile(rf"\W*(?:{_CUP}\W*)?(\d+)")
_NAMED = re.compile(rf"{_TAKE}\W*(\d+)\D+(\d+)|(\d+) ?[=:] ?(\d+)")
_FILLER = re.compile(rf"(?<![a-z])(?:{_TAKE}|beads?|has|have|is|and|x)(?![a-z])")
_NOT_WHOLE = re.compile(r"(?<![\d])-\d+|(?<![\d.])\d+\.\d+(?![\d.])")


class BadCount(CausedError):
    pass


@dataclass(frozen=True)
class Reading:
    counts: Counts
    # One for each cup that could not be read, and of which nothing is in `counts`.
    errors: Sequence[BadCount]


def takes(pile: int) -> range:
    return range(1, Pile(pile).most + 1)


def learner_with(counts: Counts) -> Matchbox:
    learner = COACH.new_learner()
    for (pile, take), beads in counts.items():
        node = learner.graph.locate(Pile(pile)).node
        learner.cups[node.index][node.moves.index(str(take))] = beads
    return learner


def filled(counts: Counts) -> dict[int, Sequence[int]]:
    """Every cup's counts, take 1 first."""
    learner = learner_with(counts)
    return {pile: learner.beads(learner.graph.locate(Pile(pile)).node) for pile in PILES}


def strength(counts: Counts) -> int:
    """The strength of a Nim machine that has these cups, and is otherwise new."""
    learner = learner_with(counts)
    return strength_of_cups(learner.game, learner.beads).points


def coach_score(counts: Counts) -> int:
    """What these cups would score in the Coach challenge."""
    return COACH.score(learner_with(counts), 0, None)


def chance_against(opponent: str, counts: Counts) -> float:
    """The exact chance of winning from the usual pile, moving second."""
    learner = learner_with(counts)
    start = learner.graph.locate(learner.game.start()).node
    return win_chance(learner.beads, OPPONENTS[opponent](learner).beads, start, False)


def looks_like_counts(line: str) -> bool:
    return bool(re.match(r"\s*(cup ?\d+\D+\d|\d+ ?: ?\d+[ ,/]+\d)", _in_english(line)))


def read_counts(typed: str) -> Reading:
    """Reads `5: 3 7`, `cup 5 has 3 and 7` or `5: take 2 = 7`, for any number of cups."""
    counts: dict[tuple[int, int], int] = {}
    errors: list[BadCount] = []
    disputed: set[int] = set()
    for part in _parts(_in_english(typed)):
        try:
            pile, cup = _read_cup(part)
            if any(counts.get(colour, beads) != beads for colour, beads in cup.items()):
                disputed.add(pile)
                raise BadCount(CountCause.GIVEN_TWICE, pile=pile)
            counts |= cup
        except BadCount as error:
            errors.append(error)
    return Reading({at: beads for at, beads in counts.items() if at[0] not in disputed}, errors)


def _in_english(typed: str) -> str:
    """The text in small letters, with English for the reader's own words."""
    meanings = _meanings(current_language())
    plain = normalised(typed).casefold()
    return re.sub(r"[^\W\d_]+", lambda word: meanings.get(unaccented(word[0]), word[0]), plain)


@cache
def _meanings(language: Language) -> Mapping[str, str]:
    return {
        name_key(word): meaning
        for meaning, words in MEANINGS.items()
        for word in listed_in(language, words)
    }


def _parts(text: str) -> Iterator[str]:
    """The text for each cup."""
    text = re.sub(r"[ \t]+", " ", text)
    # A learner's CSV file has a row for each colour.
    text, is_csv = re.subn(r"cup, ?move, ?beads", "", text)
    if is_csv:
        text = re.sub(r"(\d+), ?(?:take ?)?(\d+),", r";\1 take\2 ", text)
    # The 5 of "5th cup 2 9" is the cup, but that of "5. cup 8: 1 2 3 4" only numbers a list.
    text = re.sub(
        rf"(?m)(?:^|(?<=[;|])) *(\d+)(?:\.|-?[^\W\d]{{1,3}}) {_CUP}\b(?! ?\d+ ?[:=])",
        r"cup \1 ",
        text,
    )
    # A cup's name on a line of its own heads the lines below it.
    text = re.sub(
        rf"(?s){_CUP}\W*\d+\W*\n(?:(?!{_CUP}).)*", lambda cup: cup[0].replace("\n", " "), text
    )
    # What follows "take" is never a cup, and a line that starts with it goes on with the last.
    text = re.sub(rf"(?<![a-z]){_TAKE} ?(?=\d)", "take", text)
    text = re.sub(r"[\n;|]\W*(?=take)", " ", text)
    heading = next((each for each in _HEADINGS if re.search(each, text)), "$")
    for part in re.split(rf"[\n;|]|{heading}", text):
        if re.search(r"\w", part):
            yield from _unrun(part.strip())


def _unrun(part: str) -> list[str]:
    """Splits `4 3 3 5 1 7`, which is what several lines become in a box that holds one."""
    if re.search(r"[^\d ,]|\d{4}", part):
        return [part]
    numbers, cups = re.findall(r"\d+", part), list[list[str]]()
    while numbers:
        pile = int(numbers[0])
        length = 1 + len(takes(pile))
        follows = not cups or pile == int(cups[-1][0]) + 1
        if pile not in PILES or len(numbers) < length or not follows:
            return [part]
        cups.append(numbers[:length])
        numbers = numbers[length:]
    return [" ".join(cup) for cup in cups]


def _read_cup(part: str) -> tuple[int, Counts]:
    if not (found := _CUP_NUMBER.match(part)):
        raise BadCount(CountCause.NO_CUP, typed=_short(part))
    if len(found[1]) > 2 or (pile := int(found[1])) not in PILES:
        raise BadCount(CountCause.NO_SUCH_CUP, pile=_short(found[1]), low=PILES[0], high=PILES[-1])
    # A dash between two numbers only separates them.
    rest = re.sub(r"^-|(?<=\d)-(?=\d)", " ", part[found.end(1) :])
    if odd := re.search(r"[^\W\d_]+", _FILLER.sub(" ", rest)) or _NOT_WHOLE.search(rest):
        raise BadCount(CountCause.NOT_A_COUNT, pile=pile, typed=_short(odd[0]))
    numbers = re.findall(r"\d+", rest)
    if any(len(each) > 9 or int(each) > MOST_BEADS for each in numbers):
        raise BadCount(CountCause.TOO_MANY_BEADS, pile=pile, most=MOST_BEADS)
    return pile, _by_colour(pile, list(map(int, numbers)), len(_NAMED.findall(rest)))


def _by_colour(pile: int, numbers: Sequence[int], named: int) -> Counts:
    """`named` says how many of the counts have their take in front of them."""
    most = len(takes(pile))
    if named and len(numbers) != 2 * named:
        raise BadCount(CountCause.UNPAIRED, pile=pile)
    if not named and most == 1 and len(numbers) != 1:
        raise BadCount(CountCause.ONE_COLOUR, pile=pile, given=len(numbers))
    if not named and len(numbers) != most:
        raise BadCount(CountCause.WRONG_NUMBER, pile=pile, colours=most, given=len(numbers))
    given, beads = (numbers[::2], numbers[1::2]) if named else (takes(pile), numbers)
    if wrong := [take for take in given if take not in takes(pile)]:
        raise BadCount(CountCause.NO_SUCH_TAKE, pile=pile, take=wrong[0], most=most)
    if len(set(given)) < len(given):
        raise BadCount(CountCause.GIVEN_TWICE, pile=pile)
    return {(pile, take): count for take, count in zip(given, beads, strict=True)}


def _short(typed: str) -> str:
    return typed if len(typed) <= 20 else f"{typed[:19]}…"
