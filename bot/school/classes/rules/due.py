"""Which of a student's challenges are still to do, and which comes first."""

from math import inf

from bot.school.classes.rules.standings import Obstacle, Standing


def can_go_on(standing: Standing) -> bool:
    """Whether they have anything left to play, now or when a pause ends."""
    if standing.obstacle_to_playing != Obstacle.PAUSED:
        return standing.obstacle_to_playing is None
    entry = standing.entry
    has_more = entry.playing or entry.started < standing.budget
    return bool(has_more or standing.round.format.is_revisable)


def is_due(standing: Standing) -> bool:
    # Choices that can be changed until the close are not work, once they have been made.
    is_done = standing.round.format.is_revisable and standing.has_finished
    return can_go_on(standing) and not is_done


def urgency(standing: Standing) -> tuple[bool, float]:
    """Sorts what is due first, and then the soonest deadline."""
    return not is_due(standing), standing.deadline or inf
