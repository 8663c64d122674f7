"""Each kind of learner's view: by its rule, and by the kind of reason that it gives for a move."""

from collections.abc import Mapping

from bot.views.machines.backward import BackwardView
from bot.views.machines.base import MachineView, StudentView
from bot.views.machines.matchbox import MatchboxView
from bot.views.machines.samuel import PolynomialView, RoteView, SignatureView
from bot.views.machines.teachable import TeachableView
from engine.learners import RULES

_MATCHBOX = MatchboxView()
STUDENT_VIEWS: Mapping[str, StudentView] = {
    "teachable": TeachableView(),
    "backward": BackwardView(),
    "rote": RoteView(),
    "polynomial": PolynomialView(),
    "signature": SignatureView(),
}
BY_RULE: Mapping[str, MachineView] = {**dict.fromkeys(RULES, _MATCHBOX), **STUDENT_VIEWS}
BY_REASON: Mapping[str, MachineView] = {
    "beads": _MATCHBOX,
    "forecast": BY_RULE["teachable"],
    "outlook": BY_RULE["polynomial"],
    "backward": BY_RULE["backward"],
}
