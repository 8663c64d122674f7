"""What the `community` experiment's results show."""

from collections.abc import Mapping
from math import sqrt
from statistics import fmean, stdev

from bot.experiments.screens.findings import LUCK, Finding, Page
from bot.i18n import Lazy, _, lazy, ngettext
from bot.views import community
from bot.views.games import VIEWS
from bot.views.pictures.panel_data import Bars, Grid
from engine.experiments.community import (
    GOALS,
    HIDDEN,
    OTHERS,
    SIX_TAUGHT,
    TWO_TAUGHT,
    UNTAUGHT,
)
from engine.experiments.design import Results
from engine.social.census import CASTE_GAP, EVEN_GAP, JUDGED, LEAST_WON, MOST_LOST, Order, Survey

ANSWERS = {
    Order.TURN_TAKING: lazy("They take turns"),
    Order.CASTE: lazy("A caste"),
    Order.NEITHER: lazy("Neither", context="turns nor a caste"),
}
# Not translated: the keys, which are ids.
_ARMS = {
    UNTAUGHT: lazy("None taught"),
    TWO_TAUGHT: lazy("Two taught"),
    SIX_TAUGHT: lazy("Six taught"),
    HIDDEN: lazy("Types hidden"),
    "left alone": lazy("Left alone"),
    "all replaced": lazy("Every bot replaced"),
    "one contrary newcomer": lazy("One bot taught the other way"),
    "visiting shirkers": lazy("Three shirkers visit"),
}
# Not translated: the keys, which are ids.
_SURVIVED = {
    # Translators: {turns} is such as "in 7", and {castes} is a bare number of runs.
    "one contrary newcomer": lazy(
        "When one was swapped for a bot taught the other way, turn-taking survived {turns}, "
        "and a caste in {castes}."
    ),
    # Translators: {turns} is such as "in 7", and {castes} is a bare number of runs.
    "visiting shirkers": lazy(
        "When three bots that always shirk came and went, turn-taking survived {turns}, and a "
        "caste in {castes}."
    ),
}
# By the sign of a clear difference that the two taught bots made.
_SPREAD = {
    # Translators: "It" is a strategy, and {games} is a list of games' names.
    1: lazy("It spread in: {games}."),
    0: lazy("There was no clear difference in: {games}."),
    -1: lazy("The seven followed it less than with no teachers in: {games}."),
}
# A difference is clear if there were this many runs, and it is this many standard errors.
_FEWEST_RUNS, _ERRORS = 5, 2.5


def find(results: Results) -> Finding:
    runs = len(results.trials)
    turns, castes = _counts(results, Order.TURN_TAKING), _counts(results, Order.CASTE)
    counts = {
        Order.TURN_TAKING: turns,
        Order.CASTE: castes,
        Order.NEITHER: {arm: runs - turns[arm] - castes[arm] for arm in turns},
    }
    arose = Grid(
        ngettext("What came of it, in {n} run", "What came of it, in {n} runs", runs),
        [[each[arm] for each in counts.values()] for arm in turns],
        [_called(arm) for arm in turns],
        [_("Turns", context="taking turns"), _("Caste"), str(ANSWERS[Order.NEITHER])],
        ".0f",
        runs,
        _(
            "The taught bots studied taking turns. With types hidden, none was taught, and no bot "
            "could tell who was richer in favours."
        ),
    )
    # Not translated: the id of a measure.
    unhelped = results.means("lost by all")[HIDDEN]
    shown: Mapping[str, Survey] = results.close_up or {}
    curves = [
        community.win_rates(f"{_one_run(arm)}: {community.ORDERS[each.order]}", each)
        for arm, each in shown.items()
    ]
    pages = [*([_ledgers(shown), _favouritism(shown)] if shown else []), _survival(results)]
    return Finding(
        ANSWERS[max(counts, key=lambda order: counts[order][UNTAUGHT])],
        f"{_tally(runs, turns, castes, unhelped)} {_criteria()}",
        [arose, *curves],
        [*pages, _spread(results)],
        _(
            "Each line is one bot's share of wins in its recent games, in the first run that "
            "ended in the commonest way. The six taught are A to F."
        )
        if shown
        else "",
        _controls(runs, turns, castes, unhelped),
    )


def _in_runs(count: int) -> str:
    # Translators: As in "it survived in 7". English leaves out "runs", which you may add.
    return ngettext("in {n}", "in {n}", count, context="runs")


def _tally(runs: int, turns: Mapping[str, int], castes: Mapping[str, int], lost: float) -> str:
    # Translators: {none}, {two} and {six} are numbers of runs, by how many bots were taught.
    took_turns = _(
        "Runs that ended in turn-taking, out of {runs}: {none} with none taught, {two} with two "
        "and {six} with six.",
        runs=runs,
        none=turns[UNTAUGHT],
        two=turns[TWO_TAUGHT],
        six=turns[SIX_TAUGHT],
    )
    # Translators: Every field but {lost} is a number of runs.
    in_castes = _(
        "In a caste: {none}, {two} and {six}. With types hidden, {hidden} ended in a caste, and "
        "{lost:.0%} of games were lost by all.",
        none=castes[UNTAUGHT],
        two=castes[TWO_TAUGHT],
        six=castes[SIX_TAUGHT],
        hidden=castes[HIDDEN],
        lost=lost,
    )
    return f"{took_turns} {in_castes}"


def _criteria() -> str:
    judged = ngettext("We judge the last game.", "We judge the last {n} games.", JUDGED)
    # Translators: {n} and {apart} are percentage points.
    gaps = ngettext(
        "Turn-taking means that the best and worst win rates are within {n} point and at least "
        "{least:.0%}, and a caste that they are {apart:.0f} or more apart.",
        "Turn-taking means that the best and worst win rates are within {n} points and at least "
        "{least:.0%}, and a caste that they are {apart:.0f} or more apart.",
        round(EVEN_GAP * 100),
        least=LEAST_WON,
        apart=CASTE_GAP * 100,
    )
    neither = _("It is neither if over {most:.0%} of the games are lost by all.", most=MOST_LOST)
    return f"{judged} {gaps} {neither}"


def _controls(runs: int, turns: Mapping[str, int], castes: Mapping[str, int], lost: float) -> str:
    # Translators: {none}, {two} and {six} are numbers of runs, by how many bots were taught.
    taught = ngettext(
        "Does teaching help? They took turns in {none} of {n} run with none taught, {two} with "
        "two taught, and {six} with six.",
        "Does teaching help? They took turns in {none} of {n} runs with none taught, {two} with "
        "two taught, and {six} with six.",
        runs,
        none=turns[UNTAUGHT],
        two=turns[TWO_TAUGHT],
        six=turns[SIX_TAUGHT],
    )
    # Translators: {castes} is such as "in 7", of runs.
    hidden = _(
        "When they couldn't see who was richer in favours, a caste formed {castes}, and nobody "
        "helped in {lost:.0%} of the games.",
        castes=_in_runs(castes[HIDDEN]),
        lost=lost,
    )
    return f"{taught} {hidden}"


def _called(arm: str) -> str:
    return str(_ARMS[arm])


def _one_run(arm: str) -> str:
    # Translators: A chart's title. {group} is a label such as "Six taught".
    return _("{group}, one run", group=_ARMS[arm])


def _counts(results: Results, measure: str) -> dict[str, int]:
    return {arm: round(sum(each)) for arm, each in results.of(measure).items()}


def _ledgers(shown: Mapping[str, Survey]) -> Page:
    debts = {arm: community.largest_debt(each) for arm, each in shown.items()}
    reach = max(*debts.values(), 1)
    return Page(
        _("Who owes whom?"),
        _(
            "A bot that does better than another owes it one more favour. In those two runs, the "
            "largest debt was {none} with none taught, and {six} with six taught. When bots take "
            "turns, debts get paid back.",
            none=debts[UNTAUGHT],
            six=debts[SIX_TAUGHT],
        ),
        [community.ledger(_one_run(arm), each, reach) for arm, each in shown.items()],
    )


def _favouritism(shown: Mapping[str, Survey]) -> Page:
    notable = {
        arm: fmean(favour.is_notable for favour in each.favouritism.values())
        for arm, each in shown.items()
    }
    return Page(
        _("Who favours whom?"),
        _(
            "If two bots' results are far from what their strengths suggest, it looks as if one "
            "is doing the other a favour. {none:.0%} of pairs looked like that with none taught, "
            "and {six:.0%} with six taught. This counts only a pair's last 10 games, so luck can "
            "do it too, and the debts tell you more.",
            none=notable[UNTAUGHT],
            six=notable[SIX_TAUGHT],
        ),
        [community.favouritism(_one_run(arm), each) for arm, each in shown.items()],
    )


def _survival(results: Results) -> Page:
    runs = len(results.trials)
    # Not translated: the ids of measures.
    turns, castes = (
        _counts(results, f"{each} survives") for each in (Order.TURN_TAKING, Order.CASTE)
    )

    def bars(title: str, counts: Mapping[str, int]) -> Bars:
        shares = {_called(arm): count / runs for arm, count in counts.items()}
        notes = {
            _called(arm): _("{count} of {total}", count=count, total=runs)
            for arm, count in counts.items()
        }
        return Bars(title, shares, notes=notes)

    replaced = ngettext(
        "When blank bots replaced them one by one, turn-taking survived in {turns} of {n} run, "
        "and a caste in {castes}.",
        "When blank bots replaced them one by one, turn-taking survived in {turns} of {n} runs, "
        "and a caste in {castes}.",
        runs,
        turns=turns["all replaced"],
        castes=castes["all replaced"],
    )
    return Page(
        _("Can it be unlearned?"),
        "\n".join(
            (
                _("All nine bots were taught one way, and then something changed."),
                replaced,
                *(
                    told.format(turns=_in_runs(turns[arm]), castes=castes[arm])
                    for arm, told in _SURVIVED.items()
                ),
            )
        ),
        [
            bars(_("Runs in which turn-taking survived"), turns),
            bars(_("Runs in which a caste survived"), castes),
        ],
    )


def _difference(results: Results, game: str, most: float) -> int:
    """1 if two taught bots clearly raised that game's figure, -1 if they lowered it, or else 0."""
    arms = results.of(game)
    pairs = zip(arms[UNTAUGHT], arms[TWO_TAUGHT], strict=True)
    gains = [(two - none) / most for none, two in pairs]
    if len(gains) < _FEWEST_RUNS:
        return 0
    gain, by_luck = fmean(gains), max(LUCK, _ERRORS * stdev(gains) / sqrt(len(gains)))
    return (gain > by_luck) - (gain < -by_luck)


def _spread(results: Results) -> Page:
    def bars(title: Lazy, game: str, written: str, reach: float = 1) -> Bars:
        means = {_called(arm): mean for arm, mean in results.means(game).items()}
        return Bars(title.format(game=VIEWS[game].title), means, written, reach=reach)

    played = {game: results.means(game) for game in GOALS if game in results.measures}
    boards = Grid(
        _("Board games: how often the seven ended a game as the strategy would"),
        [[each[UNTAUGHT], each[TWO_TAUGHT]] for each in played.values()],
        [VIEWS[game].title for game in played],
        [_called(UNTAUGHT), _called(TWO_TAUGHT)],
        ".0%",
        x_label=_("Each is played in only one run of three, so even a wide gap can be luck."),
    )
    scales = {"shopping9": len(OTHERS), "dilemma": 1, **dict.fromkeys(played, 1)}
    signs = {VIEWS[game].title: _difference(results, game, most) for game, most in scales.items()}
    verdicts = (
        told.format(games=", ".join(titles))
        for sign, told in _SPREAD.items()
        if (titles := [title for title in signs if signs[title] == sign])
    )
    method = _(
        "In other games, two bots were taught a strategy, and we watched the other seven. Bots can "
        "also find a strategy by themselves, so we compare with none taught."
    )
    return Page(
        _("Does a strategy spread?"),
        "\n".join((method, *verdicts)),
        [
            bars(lazy("{game}: how many of the seven took turns"), "shopping9", ".1f", len(OTHERS)),
            bars(lazy("{game}: how often the seven helped"), "dilemma", ".0%"),
            boards,
        ],
    )
