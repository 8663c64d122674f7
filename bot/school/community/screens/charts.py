"""The experiment's charts, for a community of any size. In public, only the leaders are named."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase

from bot.i18n import _, ngettext
from bot.school.community.rules.history import IN_A_LEDGER, NEWCOMER, Era, History
from bot.school.community.screens.phrases import bot_name
from bot.views import community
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
    shown = only or leaders(era.rates_after(games or last))
    named = {bot_name(name): curves.pop(name) for name in shown}
    chart = community.win_rates(title, replace(era.survey(IN_A_LEDGER), curves=named))
    return replace(chart, crowd=[each for each in curves.values() if each], reach=last)


def ledger(title: str, era: Era) -> Grid:
    survey = era.survey(IN_A_LEDGER)
    grid = community.ledger(title, survey, max(community.largest_debt(survey), HEAVY_DEBT))
    labels, notes = list(_labels(era).values()), [grid.x_label, _("Each letter is a bot.")]
    if (bots := len(era.win_rates)) > IN_A_LEDGER:
        notes.append(
            ngettext(
                "These are {shown} of the {n} bot.",
                "These are {shown} of the {n} bots.",
                bots,
                shown=IN_A_LEDGER,
            )
        )
    return replace(grid, row_names=labels, column_names=labels, x_label=" ".join(notes))


def largest_debt(era: Era) -> str:
    """One cell of the ledger, read out."""
    debtor, creditor, favours = max(era.debts, key=lambda debt: debt[2])
    if favours <= 0:
        return _("Nobody owes anybody a favour.")
    labels = _labels(era)
    # Translators: Both are bots: a name, such as Bolt, or a letter.
    return ngettext(
        "For example, {debtor} owes {n} favour to {creditor}.",
        "For example, {debtor} owes {n} favours to {creditor}.",
        favours,
        debtor=labels[debtor],
        creditor=labels[creditor],
    )


def _labels(era: Era) -> dict[str, str]:
    named, letters = leaders(era.win_rates), iter(ascii_uppercase)
    shown = era.survey(IN_A_LEDGER).win_rates
    return {name: name if name in named else next(letters) for name in shown}


def newcomer(title: str, history: History, games: int | None = None) -> Lines:
    return win_rates(title, history.with_newcomer, games, only=[NEWCOMER])
