"""When a student is reminded of a deadline."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

MORNING, EVENING, NIGHT = time(8), time(19), time(21)
# A reminder comes when this much of the time is left, or a day if that is less.
SHARE_LEFT, LONGEST_WARNING = 1 / 4, 24 * 3600
# One that is brought forward to the evening must not come on the heels of the opening.
AFTER_OPENING = 3600


def is_night(moment: float, zone: ZoneInfo) -> bool:
    return not MORNING <= datetime.fromtimestamp(moment, zone).time() < NIGHT


def reminder_time(opened: float, deadline: float, zone: ZoneInfo, earliest: float) -> float | None:
    """The moment for it, from `earliest` on. None if only night is left before the deadline."""
    moment = deadline - min((deadline - opened) * SHARE_LEFT, LONGEST_WARNING)
    if is_night(moment, zone):
        evening = _on_eve_of(moment, zone, EVENING)
        moment = evening if evening >= opened + AFTER_OPENING else moment
    moment = max(moment, earliest)
    if is_night(moment, zone):
        moment = _on_eve_of(moment, zone, MORNING, days_later=1)
    return moment if moment < deadline else None


def _on_eve_of(night: float, zone: ZoneInfo, at: time, days_later: int = 0) -> float:
    """A time on the day when that night began."""
    local = datetime.fromtimestamp(night, zone)
    day = local.date() + timedelta(days=days_later - (local.time() < MORNING))
    return datetime.combine(day, at, zone).timestamp()
