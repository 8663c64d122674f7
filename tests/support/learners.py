"""The built-in learners, by kind."""

from engine.learners import KINDS
from engine.learners.matchbox import Matchbox

RULES = tuple(rule for rule in KINDS.built_in if issubclass(KINDS[rule], Matchbox))
STUDENTS = {rule: KINDS[rule] for rule in KINDS.built_in if rule not in RULES}
