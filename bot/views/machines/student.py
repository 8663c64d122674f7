"""The screens of a learner that has no cups: pages of figures, and results of test matches."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from bot.chat.screen import Screen
from bot.views import drills, exhibits
from bot.views.machines.base import Draft, Exhibit, Games, LearnerView, Opened
from engine.jobs import Job, one_step
from engine.lab.methods import TestedRun
from storage.learners import StoredLearner


class StudentView(LearnerView):
    """A subclass gives `in_brief`, `how_it_learns`, `reason`, `lesson` and `exhibits`."""

    @abstractmethod
    def exhibits(self, title: str, portrait: Any) -> Sequence[Exhibit]: ...

    def cups(self, opened: Opened) -> Job[Screen]:
        portrait = yield from one_step(opened.stored.learner.describe)
        return exhibits.show(opened.stored, portrait, opened.shelf or 0, opened.showing)

    def cups_in_words(self, opened: Opened, page: int) -> Job[Screen]:
        learner = opened.stored.learner
        portrait = yield from one_step(learner.describe)
        return exhibits.in_words(learner, portrait, opened.shelf or 0, opened.showing)

    def charted(self, stored: StoredLearner) -> tuple[int, int]:
        return 0, drills.CHARTED_GAMES

    def stats(
        self, stored: StoredLearner, games: Games, recent: Games, name: str | None
    ) -> Job[Screen]:
        portrait = yield from one_step(stored.learner.describe)
        return drills.stats(stored, portrait, games, name)

    def trained(self, draft: Draft, run: TestedRun) -> Job[Sequence[Screen]]:
        portrait = yield from one_step(run.learner.describe)
        return drills.result(draft, run, portrait)
