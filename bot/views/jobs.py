"""A long job while it runs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen
from bot.chat.text import Part, bar, fill, inline, lines
from bot.views import words
from bot.views.voice import say
from engine.jobs import Step

BAR = 12


@dataclass(frozen=True)
class Progress:
    heading: Part
    # What it counts.
    unit: str = "game"
    findings: Callable[[Sequence[Any]], Part] = lambda found: None
    cancel: Action | None = None

    def running(self, step: Step) -> Screen:
        steps = bar(BAR * step.done // step.total, BAR)
        counted = f"{step.done:,} of {words.count(step.total, self.unit)}"
        text = lines(self.heading, inline(steps, " ", counted), self.findings(step.findings))
        return Screen(text, [[Button("Cancel", self.cancel)]] if self.cancel else [])

    def finished(self) -> Screen:
        return Screen(lines(self.heading, fill("{bar} done", bar=bar(BAR, BAR))))


def stopped() -> Screen:
    return say("Training cancelled. Your machine is as it was.")


def displaced() -> Screen:
    return say("That was cancelled, or a newer job of yours took its place. Nothing changed.")


def nothing_running() -> Screen:
    return say("That has already ended, so there is nothing to cancel.")
