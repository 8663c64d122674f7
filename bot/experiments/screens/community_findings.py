"""What the `community` experiment's results show."""

from collections.abc import Mapping
from math import sqrt
from statistics import fmean, stdev

from bot.experiments.screens.findings import LUCK, Finding, Page
from bot.views import community, words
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

ANSWERS = {Order.TURN_TAKING: "They take turns", Order.CASTE: "A caste", Order.NEITHER: "Neither"}
_ARMS = {
    UNTAUGHT: "None taught",
    TWO_TAUGHT: "Two taught",
    SIX_TAUGHT: "Six taught",
    HIDDEN: "Types hidden",
    "left alone": "Left alone",
    "all replaced": "Every bot replaced",
    "one contrary newcomer": "One bot taught the other way",
    "visiting shirkers": "Three shirkers visit",
}
_SURVIVED = {
    "all replaced": "When blank bots replaced them one by one, turn-taking survived in {turns} of "
    "{runs}, and a caste in {castes}.",
    "one contrary newcomer": "When one was swapped for a bot taught the other way, turn-taking "
    "survived in {turns}, and a caste in {castes}.",
    "visiting shirkers": "When three bots that always shirk came and went, turn-taking survived in "
    "{turns}, and a caste in {castes}.",
}
# By the sign of a clear difference that the two taught bots made.
_SPREAD = {
    1: "It spread in: {games}.",
    0: "There was no clear difference in: {games}.",
    -1: "The seven followed it less than with no teachers in: {games}.",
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
        f"What came of it, in {words.count(runs, 'run')}",
        [[each[arm] for each in counts.values()] for arm in turns],
        [_ARMS[arm] for arm in turns],
        ["Turns", "Caste", "Neither"],
        ".0f",
        runs,
        "The taught bots studied taking turns. With types hidden, none was taught, and no bot "
        "could tell who was richer in favours.",
    )
    tried, unhelped = words.count(runs, "run"), results.means("lost by all")[HIDDEN]
    shown: Mapping[str, Survey] = results.close_up or {}
    curves = [
        community.win_rates(f"{_ARMS[arm]}, one run: {community.ORDERS[each.order]}", each)
        for arm, each in shown.items()
    ]
    pages = [*([_ledgers(shown), _favouritism(shown)] if shown else []), _survival(results)]
    return Finding(
        ANSWERS[max(counts, key=lambda order: counts[order][UNTAUGHT])],
        f"Runs that ended in turn-taking, out of {runs}: {turns[UNTAUGHT]} with none taught, "
        f"{turns[TWO_TAUGHT]} with two and {turns[SIX_TAUGHT]} with six. In a caste: "
        f"{castes[UNTAUGHT]}, {castes[TWO_TAUGHT]} and {castes[SIX_TAUGHT]}. With types hidden, "
        f"{castes[HIDDEN]} ended in a caste, and {unhelped:.0%} of "
        f"games were lost by all. We judge the last {JUDGED} games. Turn-taking means that the "
        f"best and worst win rates are within {EVEN_GAP * 100:.0f} points and at least "
        f"{LEAST_WON:.0%}, and a caste that they are {CASTE_GAP * 100:.0f} or more apart. It is "
        f"neither if over {MOST_LOST:.0%} of the games are lost by all.",
        [arose, *curves],
        [*pages, _spread(results)],
        "Each line is one bot's share of wins in its recent games, in the first run that ended in "
        "the commonest way. The six taught are A to F."
        if shown
        else "",
        f"Does teaching help? They took turns in {turns[UNTAUGHT]} of {tried} with none taught, "
        f"{turns[TWO_TAUGHT]} with two taught, and {turns[SIX_TAUGHT]} with six. When they "
        f"couldn't see who was richer in favours, a caste formed in {castes[HIDDEN]}, and nobody "
        f"helped in {unhelped:.0%} of the games.",
    )


def _counts(results: Results, measure: str) -> dict[str, int]:
    return {arm: round(sum(each)) for arm, each in results.of(measure).items()}


def _ledgers(shown: Mapping[str, Survey]) -> Page:
    debts = {arm: community.largest_debt(each) for arm, each in shown.items()}
    reach = max(*debts.values(), 1)
    return Page(
        "Who owes whom?",
        "A bot that does better than another owes it one more favour. In those two runs, the "
        f"largest debt was {debts[UNTAUGHT]} with none taught, and {debts[SIX_TAUGHT]} with six "
        "taught. When bots take turns, debts get paid back.",
        [community.ledger(f"{_ARMS[arm]}, one run", each, reach) for arm, each in shown.items()],
    )


def _favouritism(shown: Mapping[str, Survey]) -> Page:
    notable = {
        arm: fmean(favour.is_notable for favour in each.favouritism.values())
        for arm, each in shown.items()
    }
    return Page(
        "Who favours whom?",
        "If two bots' results are far from what their strengths suggest, it looks as if one is "
        f"doing the other a favour. {notable[UNTAUGHT]:.0%} of pairs looked like that with none "
        f"taught, and {notable[SIX_TAUGHT]:.0%} with six taught. This counts only a pair's last 10 "
        "games, so luck can do it too, and the debts tell you more.",
        [community.favouritism(f"{_ARMS[arm]}, one run", each) for arm, each in shown.items()],
    )


def _survival(results: Results) -> Page:
    runs = len(results.trials)
    turns, castes = (
        _counts(results, f"{each} survives") for each in (Order.TURN_TAKING, Order.CASTE)
    )

    def bars(title: str, counts: Mapping[str, int]) -> Bars:
        shares = {_ARMS[arm]: count / runs for arm, count in counts.items()}
        notes = {_ARMS[arm]: f"{count} of {runs}" for arm, count in counts.items()}
        return Bars(title, shares, notes=notes)

    return Page(
        "Can it be unlearned?",
        "\n".join(
            (
                "All nine bots were taught one way, and then something changed.",
                *(
                    told.format(turns=turns[arm], castes=castes[arm], runs=words.count(runs, "run"))
                    for arm, told in _SURVIVED.items()
                ),
            )
        ),
        [
            bars("Runs in which turn-taking survived", turns),
            bars("Runs in which a caste survived", castes),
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
    def bars(title: str, game: str, written: str, reach: float = 1) -> Bars:
        means = {_ARMS[arm]: mean for arm, mean in results.means(game).items()}
        return Bars(title.format(game=VIEWS[game].title), means, written, reach=reach)

    played = {game: results.means(game) for game in GOALS if game in results.measures}
    boards = Grid(
        "Board games: how often the seven ended a game as the strategy would",
        [[each[UNTAUGHT], each[TWO_TAUGHT]] for each in played.values()],
        [VIEWS[game].title for game in played],
        [_ARMS[UNTAUGHT], _ARMS[TWO_TAUGHT]],
        ".0%",
        x_label="Each is played in only one run of three, so even a wide gap can be luck.",
    )
    scales = {"shopping9": len(OTHERS), "dilemma": 1, **dict.fromkeys(played, 1)}
    signs = {VIEWS[game].title: _difference(results, game, most) for game, most in scales.items()}
    verdicts = (
        told.format(games=", ".join(titles))
        for sign, told in _SPREAD.items()
        if (titles := [title for title in signs if signs[title] == sign])
    )
    method = (
        "In other games, two bots were taught a strategy, and we watched the other seven. Bots can "
        "also find a strategy by themselves, so we compare with none taught."
    )
    return Page(
        "Does a strategy spread?",
        "\n".join((method, *verdicts)),
        [
            bars("{game}: how many of the seven took turns", "shopping9", ".1f", len(OTHERS)),
            bars("{game}: how often the seven helped", "dilemma", ".0%"),
            boards,
        ],
    )
