"""What a cause's wording can be."""

from collections.abc import Callable
from typing import TypeAlias

from bot.i18n import Words

# A template for the error's facts, or a function of them where they choose the words.
Sentence: TypeAlias = Words | Callable[..., str]
