"""Lets a command stop to ask something, and be run again with the answer."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text

# With Cancel, these fill Discord's five rows.
MOST_CHOICES = 20


@dataclass(frozen=True)
class Answer(Action):
    """Choices count from 1, and 0 cancels."""

    code = "ans"
    prompt_id: int
    choice: int


class Question(Exception):
    """Raised before anything has changed. The chosen value arrives in `context.answers[key]`."""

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
        """`about` joins the answers, so that a late answer can't land on something else."""
        super().__init__(key)
        self.key, self.text, self.tone, self.secret = key, text, tone, secret
        self.about = about or {}
        self.labels = dict(list(labels.items())[:MOST_CHOICES])

    def screen(self, prompt_id: int, cancel: str) -> Screen:
        choices = [
            Button(label, Answer(prompt_id, number), self.tone)
            for number, label in enumerate(self.labels.values(), start=1)
        ]
        rows = rows_of(choices, widest=-(-len(choices) // 4))
        return Screen(
            self.text, [*rows, [Button(cancel, Answer(prompt_id, 0))]], secret=self.secret
        )
