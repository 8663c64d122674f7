"""A long job while it runs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen
from bot.chat.text import Part, bar, fill, inline, lines
from bot.i18n import _, ngettext
from bot.views.voice import say
from engine.jobs import Step

BAR = 12


class Unit(Enum):
    """What a job counts."""

    GAME = auto()
    LESSON = auto()
    SETTING = auto()
    RUN = auto()
    KILOBYTE = auto()

    def counted(self, done: int, total: int) -> str:
        match self:
            case Unit.GAME:
                return ngettext("{done:,} of {n} game", "{done:,} of {n} games", total, done=done)
            case Unit.LESSON:
                return ngettext(
                    "{done:,} of {n} lesson", "{done:,} of {n} lessons", total, done=done
                )
            case Unit.SETTING:
                return ngettext(
                    "{done:,} of {n} setting", "{done:,} of {n} settings", total, done=done
                )
            case Unit.RUN:
                # Translators: A run is one repeat of an experiment.
                return ngettext("{done:,} of {n} run", "{done:,} of {n} runs", total, done=done)
            case Unit.KILOBYTE:
                return ngettext(
                    "{done:,} of {n} kilobyte", "{done:,} of {n} kilobytes", total, done=done
                )


@dataclass(frozen=True)
class Progress:
    heading: Part
    unit: Unit = Unit.GAME
    findings: Callable[[Sequence[Any]], Part] = lambda found: None
    cancel: Action | None = None

    def running(self, step: Step) -> Screen:
        steps = bar(BAR * step.done // step.total, BAR)
        counted = self.unit.counted(step.done, step.total)
        text = lines(self.heading, inline(steps, " ", counted), self.findings(step.findings))
        return Screen(text, [[Button(_("Cancel"), self.cancel)]] if self.cancel else [])

    def finished(self) -> Screen:
        # Translators: {bar} is a full progress bar.
        return Screen(lines(self.heading, fill("{bar} done", bar=bar(BAR, BAR))))


def stopped() -> Screen:
    return say(_("Training cancelled. Your machine is as it was."))


def displaced() -> Screen:
    return say(_("That was cancelled, or a newer job of yours took its place. Nothing changed."))


def nothing_running() -> Screen:
    return say(_("That has already ended, so there is nothing to cancel."))
