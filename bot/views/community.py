"""A community of bots in charts: who wins, who owes whom, and who favours whom."""

from collections.abc import Callable

from bot.i18n import _, lazy
from bot.views.pictures.panel_data import Grid, Lines
from engine.social.census import Order, Survey

ORDERS = {
    # Translators: What became of a community of bots. It follows a colon.
    Order.TURN_TAKING: lazy("they took turns"),
    # Translators: What became of a community of bots. It follows a colon.
    Order.CASTE: lazy("a caste formed"),
    # Translators: What became of a community of bots. It follows a colon.
    Order.NEITHER: lazy("neither turns nor a caste"),
}


def win_rates(title: str, survey: Survey) -> Lines:
    return Lines(title, _("Games played"), survey.curves)


def ledger(title: str, survey: Survey, reach: float | None = None) -> Grid:
    """A grid of favours, from each debtor's side. `reach` lets two ledgers share one scale."""

    def owed(one: str, other: str) -> float | None:
        return max(survey.ledger.owes(one, other), 0) or None

    note = _("Each row owes each column this many favours. The top row wins most.")
    return _by_pair(title, survey, owed, ".0f", reach or largest_debt(survey) or 1, note)


def favouritism(title: str, survey: Survey) -> Grid:
    def boost(one: str, other: str) -> float | None:
        favour = survey.favouritism.get((one, other))
        return (round(10 * favour.win_boost) or None) if favour else None

    note = _("In 10 games, how many more times each row beat each column than ratings expected.")
    return _by_pair(title, survey, boost, "+.0f", 8, note)


def largest_debt(survey: Survey) -> int:
    return max(survey.ledger.favours.values(), default=0)


def _by_pair(
    title: str,
    survey: Survey,
    figure: Callable[[str, str], float | None],
    written: str,
    reach: float,
    note: str,
) -> Grid:
    names = list(survey.win_rates)
    values = [[figure(one, other) for other in names] for one in names]
    return Grid(title, values, names, names, written, reach, note)
