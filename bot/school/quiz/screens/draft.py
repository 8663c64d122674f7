"""A question in words, before its choices are shuffled."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.text import Text
from bot.i18n import Words
from bot.school.quiz.rules.ideas import Mistake
from storage.quizzes import Choice, Figure


@dataclass(frozen=True)
class Draft:
    text: Text
    choices: Sequence[Choice]
    figure: Figure | None = None


def wrong(text: str, mistake: Mistake, explanation: Words) -> Choice:
    return Choice(text, str(explanation), mistake)
