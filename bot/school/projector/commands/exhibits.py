"""The projector's own exhibits, each of which is all in its key."""

import json

from bot.school.projector.exhibits import Exhibit
from bot.school.projector.operations import DISCUSSION, SOLUTION
from bot.school.projector.screens import exhibits as views

EXHIBITS = (
    Exhibit(
        DISCUSSION,
        views.DISCUSSION,
        lambda tx, school_class, key, now: json.loads(key),
        views.discussion_on_wall,
        views.discussion_in_group,
    ),
    Exhibit(
        SOLUTION,
        views.SOLUTION,
        lambda tx, school_class, key, now: key,
        views.solution_on_wall,
        views.solution_in_group,
    ),
)
