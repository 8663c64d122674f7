"""The projector's own exhibits."""

import json

from bot.school.paper.screens import real_cups as count_views
from bot.school.projector.exhibits import Exhibit
from bot.school.projector.operations import DISCUSSION, SOLUTION
from bot.school.projector.screens import exhibits as views
from storage import real_cups
from storage.projectors import Subject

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
    Exhibit(
        Subject.COUNTS,
        count_views.CHART_TITLE,
        lambda tx, school_class, key, now: real_cups.of_class(tx, school_class.id),
        count_views.slide,
        count_views.in_group,
        is_heavy=True,
    ),
)
