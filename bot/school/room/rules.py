"""A question as it stands, how much of it may be shown, and reading one that a teacher typed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.i18n import ENGLISH, current_language, in_every_language
from storage.ballots import Ballot, Tally
from storage.room_questions import RoomQuestion, Stage, StoredQuestion, Translation

# The name of a question's ballot, and of its exhibit.
KIND = "question"
LETTERS = "ABCDE"
# In characters. Together they fit one message, and one wall.
LONGEST_QUESTION, LONGEST_OPTION, LONGEST_WHY = 240, 90, 300
_QUESTION_END = re.compile(r"(?<=[?？؟])")
# The first that is found divides the answers. Failing these, commas and "or" do.
_DIVIDERS = tuple(map(re.compile, (r"\|", r"[;；]", r"\s/\s")))
_BULLET = re.compile(r"^(?:[-•*]|[A-Ea-e][.)]|[1-5]\))\s+")


@dataclass(frozen=True, slots=True)
class Option:
    """One answer, with only what the room may know of it so far."""

    letter: str
    text: str
    votes: int | None
    is_right: bool


@dataclass(frozen=True, slots=True)
class Asking:
    """A question that has been put to a class. Screens get its secrets by `options` and `why`."""

    stored: StoredQuestion
    ballot: Ballot
    tally: Tally

    @property
    def id(self) -> int:
        return self.ballot.id

    @property
    def question(self) -> RoomQuestion:
        """In the reader's language."""
        return self.stored.question.in_language(current_language().code)

    @property
    def stage(self) -> Stage:
        return self.stored.stage

    @property
    def is_done(self) -> bool:
        return self.stored.is_done

    @property
    def next_stage(self) -> Stage | None:
        has_more = not self.is_done and self.stage < self.question.last_stage
        return Stage(self.stage + 1) if has_more else None

    @property
    def options(self) -> list[Option]:
        has_bars, has_answer = self.stage >= Stage.BARS, self.stage == Stage.ANSWER
        return [
            Option(
                LETTERS[at],
                text,
                self.tally.counts[at] if has_bars else None,
                has_answer and at == self.question.right,
            )
            for at, text in enumerate(self.question.options)
        ]

    @property
    def why(self) -> str:
        return self.question.why if self.stage == Stage.ANSWER else ""


def for_every_reader(write: Callable[[], RoomQuestion]) -> RoomQuestion:
    """The question with its translations. `write` must give the same one in each language."""
    written = in_every_language(write)
    english = written[ENGLISH]
    translations = {
        code: Translation(each.spans, each.options, each.why)
        for code, each in written.items()
        if each != english
    }
    return replace(english, translations=translations)


def split(typed: Sequence[str], words_for_or: Sequence[str] = ()) -> tuple[str, list[str]]:
    """The question and its answers, from a line for each or from `Which loses? 5, 6 or 7`."""
    text, *answers = [line for line in typed if line.strip()] or [""]
    *asked, rest = _QUESTION_END.split(text)
    if not answers and asked and any(each.isalnum() for each in rest):
        # A comma between digits belongs to its number.
        or_ = "|".join(f" {re.escape(word)} " for word in ("or", *words_for_or))
        dividers = [*_DIVIDERS, re.compile(rf",(?!\d{{3}}\b)(?:{or_})?|[，、]|{or_}")]
        divider = next((each for each in dividers if each.search(rest)), dividers[0])
        text, answers = "".join(asked), divider.split(rest)
    elif not answers:
        text, *answers = text.split("|")
    tidied = (_BULLET.sub("", each.strip()) for each in answers)
    return text.strip(), [each for each in tidied if each]
