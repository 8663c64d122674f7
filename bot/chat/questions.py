"""Lets a command stop to ask something, and be run again with the answer."""

from collections.abc import Mapping

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text

# With Cancel, these fill Discord's five rows.
MOST_CHOICES = 20


class Answer(Action, code="ans"):
    """A tap on a question's choice. Choices count from 1, and 0 cancels."""

    # The stored question's id, under the name that the button was released with.
    prompt_id: int
    choice: int


class Question(Exception):
    """A question, raised before any change. The choice arrives in `context.answers[key]`."""

    def __init__(
        self,
        key: str,
        text: Text,
        labels: Mapping[str, str],
        *,
        tone: Tone = Tone.PRIMARY,
        about: Mapping[str, str] | None = None,
        secret: bool = False,
    ) -> None:
        super().__init__(key)
        self.key, self.text, self.tone, self.secret = key, text, tone, secret
        # It joins the answers, so that a late answer can't land on something else.
        self.about = about or {}
        self.labels = dict(list(labels.items())[:MOST_CHOICES])

    def screen(self, question_id: int, cancel: str) -> Screen:
        choices = [
            Button(label, Answer(question_id, number), self.tone)
            for number, label in enumerate(self.labels.values(), start=1)
        ]
        rows = rows_of(choices, widest=-(-len(choices) // 4))
        return Screen(
            self.text, [*rows, [Button(cancel, Answer(question_id, 0))]], secret=self.secret
        )
