"""What each experiment's results show: the answer, the figures in words, and the charts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from bot.views.games import VIEWS
from bot.views.pictures.panel_data import Bars, Grid, Lines, Panel
from engine.experiments.backward import BACKWARD, BUDGETS, FORWARD
from engine.experiments.cons import HOOKED, JUDGED
from engine.experiments.design import Results
from engine.experiments.newrules import BLANK, CHECKPOINTS, TRAINED
from engine.experiments.teaching import HUNT_LIMIT, REVIEW_POINTS

# A gap between two arms that an experiment of this size can show by chance.
LUCK = 0.1


@dataclass(frozen=True, slots=True)
class Page:
    """A further question, with a message and a picture of its own."""

    title: str
    text: str
    panels: Sequence[Panel]


@dataclass(frozen=True, slots=True)
class Finding:
    # The guess that the results bear out.
    answer: str
    summary: str
    panels: Sequence[Panel]
    pages: Sequence[Page] = ()
    # For a chart that is not simply the average of the runs.
    footer: str | None = None
    # What the other arms showed, where that is too interesting to fold away with the summary.
    controls: str | None = None


# Guesses and arms whose own names, which the JSON keeps, would puzzle a newcomer.
_PLAIN_NAMES = {
    "benchmarks": "Test matches",
    "masters": "Best players",
    "mediocrity": "Ordinary players",
    "offense 1": "Bold",
    "offense 0.5": "Less bold",
    "tuned for 3on15line": "tuned for Three on a line",
    "tuned for 4on7sq": "tuned for Four on a grid",
}


def plainly(name: str) -> str:
    return _PLAIN_NAMES.get(name.casefold(), name)


def _bars(title: str, results: Results, measure: str, written: str = ".0%") -> Bars:
    means = {plainly(arm): mean for arm, mean in results.means(measure).items()}
    dots = {plainly(arm): each for arm, each in results.of(measure).items()}
    return Bars(title, means, written, dots)


def _best(figures: Mapping[str, float]) -> str:
    return max(figures, key=figures.__getitem__)


def mentee(results: Results) -> Finding:
    games, repaired = results.of("games"), results.means("repaired")
    done = {arm: sum(n < HUNT_LIMIT for n in each) for arm, each in games.items()}
    middle, seeds = results.medians("games")["with memory"], len(results.trials)
    return Finding(
        "Under 20" if middle < 20 else "20 to 100" if middle <= 100 else "Over 100",
        f"With memory, {done['with memory']} of {seeds} bots became unbeatable (median: {middle:g} "
        f"games). Without memory, {done['without memory']} did. After an undo, a bot avoided its "
        f"blunder {repaired['learning on']:.0%} of the time; with learning off, "
        f"{repaired['learning off']:.0%}.",
        [
            _bars(
                f"Games until it is unbeatable (we stop at {HUNT_LIMIT})", results, "games", ".0f"
            ),
            _bars("Blunders avoided after an undo", results, "repaired"),
        ],
    )


def review(results: Results) -> Finding:
    lost = {games: results.means(f"lost after {games}") for games in REVIEW_POINTS}
    last = lost[REVIEW_POINTS[-1]]
    gap = last["reviewed"] - last["beaten"]
    series = {arm: [(games, each[arm]) for games, each in lost.items()] for arm in last}
    return Finding(
        "No difference" if abs(gap) < LUCK else "Being beaten" if gap > 0 else "Being reviewed",
        f"After {REVIEW_POINTS[-1]} lessons, the beaten bots lost {last['beaten']:.0%} of their "
        f"games, the reviewed ones {last['reviewed']:.0%}, and untaught ones "
        f"{last['untaught']:.0%}. "
        "A correction changes only its habits. A defeat also goes into its memory.",
        [Lines("Games lost to a perfect player", "Lessons", series)],
    )


def transfer(results: Results) -> Finding:
    games = results.measures
    costs = {
        f"tuned for {tuned}": results.means(other)[f"tuned for {tuned}"]
        - results.means(other)["original"]
        for tuned, other in (games, games[::-1])
    }
    told = ", and ".join(f"the bot {arm} got {gap:+.0%}" for arm, gap in costs.items())
    return Finding(
        "Yes, it costs" if min(costs.values()) < -LUCK else "No clear cost",
        f"At the other game, compared with the original, {told} of the points. Gaps under about "
        f"{LUCK:.0%} are luck: see how the dots spread.",
        [_bars(f"Share of the points at {VIEWS[game].title}", results, game) for game in games],
    )


def con(results: Results, *more: Panel, also: str = "") -> Finding:
    hooked = {arm: sum(n >= HOOKED for n in each) for arm, each in results.of("bait").items()}
    seeds = len(results.trials)
    told = "; ".join(f"{arm}: {count}" for arm, count in hooked.items())
    share = next(iter(hooked.values())) / seeds
    return Finding(
        "Yes, mostly" if share > 0.5 else "Sometimes" if share > 0.2 else "No, seldom",
        f"Bots hooked, out of {seeds}. {told}. Hooked means taking the bait "
        f"{HOOKED:.0%} of the time.{also}",
        [_bars(f"How often it took the bait, in {JUDGED} games", results, "bait"), *more],
    )


def gambler(results: Results) -> Finding:
    boosts = [results.means(name) for name in ("win boost", "draw boost", "kick back")]
    favours = Grid(
        "Favouritism: how much more often than ratings expected",
        [[each[arm] for each in boosts] for arm in boosts[0]],
        [plainly(arm) for arm in boosts[0]],
        ["house won", "a draw", "house lost"],
        "+.0%",
        0.4,
    )
    also = (
        f" The house won {results.means('house wins')['Offense 1']:.0%} of its games with the bold "
        "bots. A Casino bot that watched the house threw "
        f"{results.means('casino throws')['on its cue']:.0%} of the games that the house would "
        "have."
    )
    return con(
        results,
        favours,
        _bars("Baited games that a Casino bot threw", results, "casino throws"),
        also=also,
    )


def race(results: Results) -> Finding:
    random, perfect = results.means("random"), results.means("perfect")
    return Finding(
        _best({arm: random[arm] + perfect[arm] for arm in random}).capitalize(),
        f"The best against Random was {_best(random)} ({max(random.values()):.0%} of the points), "
        f"and against perfect play {_best(perfect)} ({max(perfect.values()):.0%}, where 50% is the "
        "most possible). Where the dots overlap, the order may be luck.",
        [
            _bars(f"Share of the points against the {n} player", results, n)
            for n in results.measures
        ],
    )


def backward(results: Results) -> Finding:
    scores = {moves: results.means(f"score after {moves}") for moves in BUDGETS}
    early, last = scores[BUDGETS[1]], scores[BUDGETS[-1]]
    each_seed = _bars(f"After {BUDGETS[1]} moves", results, f"score after {BUDGETS[1]}")
    head_start, lead = (each[BACKWARD] - each[FORWARD] for each in (early, last))
    series = {arm: [(moves, each[arm]) for moves, each in scores.items()] for arm in last}
    return Finding(
        "Yes, for good" if lead > LUCK else "Only at first" if head_start > LUCK else "No",
        f"Against the blocker, after {BUDGETS[1]} moves, learning from endgames scored "
        f"{early[BACKWARD]:.0%} and from the start {early[FORWARD]:.0%}. After {BUDGETS[-1]:,} "
        f"they scored {last[BACKWARD]:.0%} and {last[FORWARD]:.0%}. "
        f"Gaps under about {LUCK:.0%} are luck.",
        [
            Lines("Share of the points against the blocker", "Training moves", series),
            replace(each_seed, like_lines=True),
        ],
    )


def newrules(results: Results) -> Finding:
    chances = {games: results.means(f"wins after {games}") for games in CHECKPOINTS}
    first, last = chances[0], chances[CHECKPOINTS[-1]]
    series = {arm: [(games, each[arm]) for games, each in chances.items()] for arm in last}
    lead = fmean(each[TRAINED] - each[BLANK] for each in chances.values())
    each_seed = _bars("Just after the change", results, "wins after 0")
    return Finding(
        "No difference" if abs(lead) < LUCK else "They help" if lead > 0 else "They get in the way",
        f"The trained cups won {results.means('wins at Nim')[TRAINED]:.0%} of the time at Nim. "
        f"When the goal changed they won {first[TRAINED]:.0%}, and blank cups {first[BLANK]:.0%}. "
        f"After {CHECKPOINTS[-1]:,} games of the new rules they won {last[TRAINED]:.0%}, and the "
        f"blank ones {last[BLANK]:.0%}. Beads record what used to win. They know nothing of why.",
        [
            Lines("Chance of beating Random", "Games since the rules changed", series),
            replace(each_seed, like_lines=True),
        ],
    )
