"""A question as it stands, how much of it may be shown, and reading one that a teacher typed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from storage.ballots import Ballot, Tally
from storage.room_questions import RoomQuestion, Stage, StoredQuestion

# The name of a question's ballot, and of its exhibit.
KIND = "question"
LETTERS = "ABCDE"
# In characters. Together they fit one message, and one wall.
LONGEST_QUESTION, LONGEST_OPTION, LONGEST_WHY = 240, 90, 300
_QUESTION_END = re.compile(r"(?<=[?？؟])")
# The first that is found divides the answers. A comma between digits belongs to its number.
_DIVIDERS = tuple(
    map(re.compile, (r"\|", r"[;；]", r"\s/\s", r",(?!\d{3}\b)(?: or )?|[，、]| or "))
)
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
        return self.stored.question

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


def split(typed: Sequence[str]) -> tuple[str, list[str]]:
    """The question and its answers, from a line for each or from `Which loses? 5, 6 or 7`."""
    text, *answers = [line for line in typed if line.strip()] or [""]
    *asked, rest = _QUESTION_END.split(text)
    if not answers and asked and any(each.isalnum() for each in rest):
        divider = next((each for each in _DIVIDERS if each.search(rest)), _DIVIDERS[0])
        text, answers = "".join(asked), divider.split(rest)
    elif not answers:
        text, *answers = text.split("|")
    tidied = (_BULLET.sub("", each.strip()) for each in answers)
    return text.strip(), [each for each in tidied if each]
