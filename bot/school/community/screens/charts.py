"""The experiment's charts, for a community of any size. In public, only the leaders are named."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase

from bot.school.community.rules.history import IN_A_LEDGER, NEWCOMER, Era, History
from bot.views import community, words
from bot.views.pictures.panel_data import Grid, Lines

MOST_NAMED = 3
# No smaller debt gets the darkest shade, or one favour would look as heavy as a caste's fifty.
HEAVY_DEBT = 20


def leaders(rates: Mapping[str, float]) -> list[str]:
    """The bots that may be named, given the best first. The last may be a pupil's own."""
    lowest = min(rates.values(), default=0)
    return [name for name, rate in rates.items() if rate > lowest][:MOST_NAMED]


def win_rates(title: str, era: Era, games: int | None = None, only: Sequence[str] = ()) -> Lines:
    """The chart of win rates, as far as `games`. Bots that are not named are grey."""
    last = max(points[-1][0] for points in era.curves.values())
    curves = {
        name: [point for point in points if point[0] <= (games or last)]
        for name, points in era.curves.items()
    }
    named = {name: curves.pop(name) for name in only or leaders(era.rates_after(games or last))}
    chart = community.win_rates(title, replace(era.survey(IN_A_LEDGER), curves=named))
    return replace(chart, crowd=[each for each in curves.values() if each], reach=last)


def ledger(title: str, era: Era) -> Grid:
    survey = era.survey(IN_A_LEDGER)
    grid = community.ledger(title, survey, max(community.largest_debt(survey), HEAVY_DEBT))
    labels, note = list(_labels(era).values()), f"{grid.x_label} Each letter is a bot."
    if (bots := len(era.win_rates)) > IN_A_LEDGER:
        note = f"{note} These are {IN_A_LEDGER} of the {bots} bots."
    return replace(grid, row_names=labels, column_names=labels, x_label=note)


def largest_debt(era: Era) -> str:
    """One cell of the ledger, read out."""
    debtor, creditor, favours = max(era.debts, key=lambda debt: debt[2])
    if favours <= 0:
        return "Nobody owes anybody a favour."
    labels, owed = _labels(era), words.count(favours, "favour")
    return f"For example, {labels[debtor]} owes {owed} to {labels[creditor]}."


def _labels(era: Era) -> dict[str, str]:
    named, letters = leaders(era.win_rates), iter(ascii_uppercase)
    shown = era.survey(IN_A_LEDGER).win_rates
    return {name: name if name in named else next(letters) for name in shown}


def newcomer(title: str, history: History, games: int | None = None) -> Lines:
    return win_rates(title, history.with_newcomer, games, only=[NEWCOMER])
