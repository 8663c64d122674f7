"""What each experiment's results show: the answer, the figures in words, and the charts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from statistics import fmean

from bot.experiments.screens.arms import called
from bot.i18n import Lazy, _, lazy, ngettext
from bot.views import players
from bot.views.games import VIEWS
from bot.views.pictures.panel_data import Bars, Grid, Lines, Panel
from engine.experiments.backward import BACKWARD, BUDGETS, FORWARD
from engine.experiments.cons import HOOKED, JUDGED
from engine.experiments.design import Results
from engine.experiments.newrules import BLANK, CHECKPOINTS, TRAINED
from engine.experiments.teaching import HUNT_LIMIT, REVIEW_POINTS

# A gap between two arms that an experiment of this size can show by chance.
LUCK = 0.1

# The guesses on offer. A finding's answer is one of them.
FEW, DOZENS, HUNDREDS = lazy("Under 20"), lazy("20 to 100"), lazy("Over 100")
REVIEWED, BEATEN = lazy("Being reviewed"), lazy("Being beaten")
NO_DIFFERENCE = lazy("No difference")
COSTS, FREE = lazy("Yes, it costs"), lazy("No clear cost")
MOSTLY, SOMETIMES, SELDOM = lazy("Yes, mostly"), lazy("Sometimes"), lazy("No, seldom")
FOR_GOOD, AT_FIRST, NEVER = lazy("Yes, for good"), lazy("Only at first"), lazy("No")
# Translators: "They" are a machine's old beads.
HELP, HINDER = lazy("They help"), lazy("They get in the way")
# By arm.
LESSONS = {
    "taught": lazy("Taught", context="kind of lesson"),
    "self-taught": lazy("Self-taught", context="kind of lesson"),
    "benchmarks": lazy("Test matches", context="kind of lesson"),
    "masters": lazy("Best players", context="kind of lesson"),
    "mediocrity": lazy("Ordinary players", context="kind of lesson"),
}
_UNTAUGHT = lazy("Untaught", context="kind of lesson")


@dataclass(frozen=True, slots=True)
class Page:
    """A further question, with a message and a picture of its own."""

    title: str
    text: str
    panels: Sequence[Panel]


@dataclass(frozen=True, slots=True)
class Finding:
    # The guess that the results bear out.
    answer: Lazy
    summary: str
    panels: Sequence[Panel]
    pages: Sequence[Page] = ()
    # For a chart that is not simply the average of the runs.
    footer: str | None = None
    # What the other arms showed, where that is too interesting to fold away with the summary.
    controls: str | None = None


def _bars(title: str, results: Results, measure: str, written: str = ".0%") -> Bars:
    means = {called(arm): mean for arm, mean in results.means(measure).items()}
    dots = {called(arm): each for arm, each in results.of(measure).items()}
    return Bars(title, means, written, dots)


def _best(figures: Mapping[str, float]) -> str:
    return max(figures, key=figures.__getitem__)


def _lines(title: str, x_label: str, means: Mapping[int, Mapping[str, float]]) -> Lines:
    """A line for each arm, from its mean at each point."""
    arms = means[max(means)]
    series = {called(arm): [(at, each[arm]) for at, each in means.items()] for arm in arms}
    return Lines(title, x_label, series)


def mentee(results: Results) -> Finding:
    games, repaired = results.of("games"), results.means("repaired")
    done = {arm: sum(n < HUNT_LIMIT for n in each) for arm, each in games.items()}
    middle = results.medians("games")["with memory"]
    median = ngettext(
        "{games:g} game", "{games:g} games", ceil(middle), games=middle, context="a median"
    )
    summary = ngettext(
        "With memory, {done} of {n} bot became unbeatable (median: {median}). Without memory, "
        "{without} did.",
        "With memory, {done} of {n} bots became unbeatable (median: {median}). Without memory, "
        "{without} did.",
        len(results.trials),
        done=done["with memory"],
        median=median,
        without=done["without memory"],
    )
    undone = _(
        "After an undo, a bot avoided its blunder {on:.0%} of the time; with learning off, "
        "{off:.0%}.",
        on=repaired["learning on"],
        off=repaired["learning off"],
    )
    title = _("Games until it is unbeatable (we stop at {limit})", limit=HUNT_LIMIT)
    return Finding(
        FEW if middle < 20 else DOZENS if middle <= 100 else HUNDREDS,
        f"{summary} {undone}",
        [
            _bars(title, results, "games", ".0f"),
            _bars(_("Blunders avoided after an undo"), results, "repaired"),
        ],
    )


def review(results: Results) -> Finding:
    # Not translated: the id of a measure.
    lost = {games: results.means(f"lost after {games}") for games in REVIEW_POINTS}
    last = lost[REVIEW_POINTS[-1]]
    gap = last["reviewed"] - last["beaten"]
    summary = ngettext(
        "After {n} lesson, the beaten bots lost {beaten:.0%} of their games, the reviewed ones "
        "{reviewed:.0%}, and untaught ones {untaught:.0%}.",
        "After {n} lessons, the beaten bots lost {beaten:.0%} of their games, the reviewed ones "
        "{reviewed:.0%}, and untaught ones {untaught:.0%}.",
        REVIEW_POINTS[-1],
        beaten=last["beaten"],
        reviewed=last["reviewed"],
        untaught=last["untaught"],
    )
    why = _("A correction changes only its habits. A defeat also goes into its memory.")
    return Finding(
        NO_DIFFERENCE if abs(gap) < LUCK else BEATEN if gap > 0 else REVIEWED,
        f"{summary} {why}",
        [_lines(_("Games lost to a perfect player"), _("Lessons", context="a chart's axis"), lost)],
    )


def transfer(results: Results) -> Finding:
    def cost(tuned: str, other: str) -> float:
        # Not translated: the id of an arm.
        return results.means(other)[f"tuned for {tuned}"] - results.means(other)["original"]

    first, second = games = results.measures
    costs = cost(first, second), cost(second, first)
    titles = {game: VIEWS[game].title for game in games}
    return Finding(
        COSTS if min(costs) < -LUCK else FREE,
        # Translators: {first} and {second} are games' names.
        _(
            "At the other game, compared with the original, the bot tuned for {first} got "
            "{first_gap:+.0%}, and the bot tuned for {second} got {second_gap:+.0%} of the "
            "points. Gaps under about {luck:.0%} are luck: see how the dots spread.",
            first=titles[first],
            first_gap=costs[0],
            second=titles[second],
            second_gap=costs[1],
            luck=LUCK,
        ),
        [
            _bars(_("Share of the points at {game}", game=titles[game]), results, game)
            for game in games
        ],
    )


def con(results: Results) -> Finding:
    hooked = {arm: sum(n >= HOOKED for n in each) for arm, each in results.of("bait").items()}
    seeds = len(results.trials)
    counts = "; ".join(f"{called(arm)}: {count}" for arm, count in hooked.items())
    share = next(iter(hooked.values())) / seeds
    title = ngettext(
        "How often it took the bait, in {n} game",
        "How often it took the bait, in {n} games",
        JUDGED,
    )
    return Finding(
        MOSTLY if share > 0.5 else SOMETIMES if share > 0.2 else SELDOM,
        # Translators: {counts} is such as "Bold: 7; Less bold: 2".
        _(
            "Bots hooked, out of {total}. {counts}. Hooked means taking the bait {share:.0%} of "
            "the time.",
            total=seeds,
            counts=counts,
            share=HOOKED,
        ),
        [_bars(title, results, "bait")],
    )


def gambler(results: Results) -> Finding:
    # Not translated: the ids of measures and arms.
    boosts, won, threw = (
        [results.means(name) for name in ("win boost", "draw boost", "kick back")],
        results.means("house wins")["Offense 1"],
        results.means("casino throws")["on its cue"],
    )
    favours = Grid(
        _("Favouritism: how much more often than ratings expected"),
        [[each[arm] for each in boosts] for arm in boosts[0]],
        [called(arm) for arm in boosts[0]],
        # Translators: A chart's narrow columns. The house is the cheat, as in a casino.
        [_("house won"), _("a draw"), _("house lost")],
        "+.0%",
        0.4,
    )
    # Translators: To throw a game is to lose it on purpose.
    also = _(
        "The house won {won:.0%} of its games with the bold bots. A Casino bot that watched the "
        "house threw {threw:.0%} of the games that the house would have.",
        won=won,
        threw=threw,
    )
    # Not translated: the id of a measure.
    thrown = _bars(_("Baited games that a Casino bot threw"), results, "casino throws")
    found = con(results)
    return replace(
        found, summary=f"{found.summary} {also}", panels=[*found.panels, favours, thrown]
    )


def race(results: Results) -> Finding:
    random, perfect = results.means("random"), results.means("perfect")

    def bars(player: str) -> Bars:
        # Translators: {against} is such as "against the random player".
        title = _("Share of the points {against}", against=players.against(player))
        return _bars(title, results, player)

    return Finding(
        LESSONS.get(_best({arm: random[arm] + perfect[arm] for arm in random}), _UNTAUGHT),
        # Translators: {first} and {second} are labels from the chart, such as "self-taught".
        _(
            "The best against Random was {first} ({first_share:.0%} of the points), and against "
            "perfect play {second} ({second_share:.0%}, where 50% is the most possible). Where "
            "the dots overlap, the order may be luck.",
            first=called(_best(random)),
            first_share=max(random.values()),
            second=called(_best(perfect)),
            second_share=max(perfect.values()),
        ),
        [*map(bars, results.measures)],
    )


def backward(results: Results) -> Finding:
    # Not translated: the id of a measure.
    scores = {moves: results.means(f"score after {moves}") for moves in BUDGETS}
    early, last = scores[BUDGETS[1]], scores[BUDGETS[-1]]
    title = ngettext("After {n} move", "After {n} moves", BUDGETS[1])
    # Not translated: the id of a measure.
    each_seed = _bars(title, results, f"score after {BUDGETS[1]}")
    head_start, lead = (each[BACKWARD] - each[FORWARD] for each in (early, last))
    at_first = ngettext(
        "Against the blocker, after {n} move, learning from endgames scored {backward:.0%} and "
        "from the start {forward:.0%}.",
        "Against the blocker, after {n} moves, learning from endgames scored {backward:.0%} and "
        "from the start {forward:.0%}.",
        BUDGETS[1],
        backward=early[BACKWARD],
        forward=early[FORWARD],
    )
    # Translators: {n} is a number of moves of training.
    at_last = ngettext(
        "After {n} they scored {backward:.0%} and {forward:.0%}. Gaps under about "
        "{luck:.0%} are luck.",
        "After {n} they scored {backward:.0%} and {forward:.0%}. Gaps under about "
        "{luck:.0%} are luck.",
        BUDGETS[-1],
        backward=last[BACKWARD],
        forward=last[FORWARD],
        luck=LUCK,
    )
    return Finding(
        FOR_GOOD if lead > LUCK else AT_FIRST if head_start > LUCK else NEVER,
        f"{at_first} {at_last}",
        [
            _lines(_("Share of the points against the blocker"), _("Training moves"), scores),
            replace(each_seed, like_lines=True),
        ],
    )


def newrules(results: Results) -> Finding:
    # Not translated: the id of a measure.
    chances = {games: results.means(f"wins after {games}") for games in CHECKPOINTS}
    first, last = chances[0], chances[CHECKPOINTS[-1]]
    lead = fmean(each[TRAINED] - each[BLANK] for each in chances.values())
    # Not translated: the id of a measure.
    each_seed = _bars(_("Just after the change"), results, "wins after 0")
    # Not translated: the id of a measure.
    before = results.means("wins at Nim")[TRAINED]
    at_first = _(
        "The trained cups won {before:.0%} of the time at Nim. When the goal changed they won "
        "{trained:.0%}, and blank cups {blank:.0%}.",
        before=before,
        trained=first[TRAINED],
        blank=first[BLANK],
    )
    at_last = ngettext(
        "After {n} game of the new rules they won {trained:.0%}, and the blank ones {blank:.0%}.",
        "After {n} games of the new rules they won {trained:.0%}, and the blank ones {blank:.0%}.",
        CHECKPOINTS[-1],
        trained=last[TRAINED],
        blank=last[BLANK],
    )
    why = _("Beads record what used to win. They know nothing of why.")
    return Finding(
        NO_DIFFERENCE if abs(lead) < LUCK else HELP if lead > 0 else HINDER,
        f"{at_first} {at_last} {why}",
        [
            _lines(_("Chance of beating Random"), _("Games since the rules changed"), chances),
            replace(each_seed, like_lines=True),
        ],
    )
