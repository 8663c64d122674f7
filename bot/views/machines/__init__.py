"""Each learner's view: by its rule, and by the kind of reason that it gives for a move.

A view is imported when it is first wanted, since it builds on screens that look here themselves.
"""

from collections.abc import Mapping
from functools import cache
from pkgutil import resolve_name
from typing import Any

from bot.views.machines.base import LearnerView
from engine.evidence import Facts, Why
from engine.learners import KINDS, admit
from engine.plugins import Derived, Registry


@cache
def _view(shown_by: str, rule: str) -> LearnerView:
    if not isinstance(view := resolve_name(shown_by)(rule), LearnerView):
        raise TypeError(f"{shown_by} is not a LearnerView.")
    return view


def _admit(kind: Any) -> tuple[str, LearnerView]:
    rule, _ = admit(kind)
    return rule, _view(kind.shown_by, rule)


_BUILT_IN = Derived(KINDS.built_in, lambda rule: _view(KINDS[rule].shown_by, rule))
BY_RULE: Registry[LearnerView] = Registry(KINDS.kind, KINDS.group, _BUILT_IN, _admit)
_EXPLAINED_AS = {
    "beads": "cups",
    "goal": "goal",
    "hindsight": "hindsight",
    "forecast": "teachable",
    "outlook": "polynomial",
    "backward": "backward",
    "social": "social",
}
BY_REASON: Mapping[str, LearnerView] = Derived(
    _EXPLAINED_AS, lambda kind: BY_RULE[_EXPLAINED_AS[kind]]
)


def explainer(why: Why) -> LearnerView:
    return BY_RULE[why.rule] if isinstance(why, Facts) else BY_REASON[why.kind]
