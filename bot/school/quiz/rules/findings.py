"""How a class did on each idea."""

from collections.abc import Sequence
from dataclasses import dataclass

from storage.quizzes import Count


@dataclass(frozen=True)
class Finding:
    topic: str
    right: int
    answers: int
    # The commonest, with any that tie with it, and how many students made each.
    usual_mistakes: list[str]
    made_by: int


def findings(counts: Sequence[Count]) -> list[Finding]:
    topics = {each.topic for each in counts}
    return [_finding([each for each in counts if each.topic == topic]) for topic in topics]


def _finding(counts: Sequence[Count]) -> Finding:
    wrong = {each.mistake: each.students for each in counts if each.mistake}
    answers, most = sum(each.students for each in counts), max(wrong.values(), default=0)
    usual = [mistake for mistake, students in wrong.items() if students == most]
    return Finding(counts[0].topic, answers - sum(wrong.values()), answers, usual, most)
