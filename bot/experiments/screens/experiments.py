"""Each experiment's question, and its results in words and as a chart."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Part, bold, details, fill, inline, lines, paragraphs
from bot.experiments.screens import community_findings, findings
from bot.experiments.screens.findings import Finding, Page, plainly
from bot.views import words
from bot.views.actions import RunExperiment
from bot.views.jobs import Progress
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars
from bot.views.voice import say
from engine.experiments.community import GAMES_PLAYED
from engine.experiments.design import Place, Results
from engine.experiments.newrules import NIM_GAMES
from engine.experiments.teaching import RACE_GAMES


@dataclass(frozen=True, slots=True)
class Story:
    question: str
    method: str
    guesses: Sequence[str]
    find: Callable[[Results], Finding]
    title: str
    # What each of the guesses means if it is borne out, in their order.
    morals: Sequence[str] = ()


_HOOKED_OR_NOT = ("Yes, mostly", "Sometimes", "No, seldom")
STORIES: Mapping[str, Story] = {
    "mentee": Story(
        "How many defeats until a new bot never loses at Three on a line?",
        "A hunter checks every game that the bot could play, and plays the quickest that beats it. "
        "To compare, another bot has no memory. We also undo a first defeat, to see if it does "
        "better.",
        ("Under 20", "20 to 100", "Over 100"),
        findings.mentee,
        "Never lose again",
        (
            "A few well-aimed defeats were enough to fix a typical bot's weak spots.",
            "A typical bot needed dozens of defeats to fix its weak spots.",
            "Even after 100 defeats, a typical bot still had weak spots.",
        ),
    ),
    "review": Story(
        "Does a bot learn faster from being reviewed, or from being beaten?",
        "At Three on a line, a perfect player corrects one bot's mistakes, and punishes another's. "
        "To compare, a third bot gets no lessons.",
        ("Being reviewed", "Being beaten", "No difference"),
        findings.review,
        "Told or beaten",
        (
            "The bots that were shown better moves lost less often than those that were beaten.",
            "The beaten bots lost less often. A correction changes only a bot's habits, but a "
            "defeat goes into its memory too.",
            "The two ways of teaching did about as well as each other.",
        ),
    ),
    "transfer": Story(
        "Does tuning a bot for one game make it worse at another?",
        "One copy of a bot is tuned for Four on a grid, and another for Three on a line. At each "
        "game they study the same 30 lessons, then play the untuned bot and a random player.",
        ("Yes, it costs", "No clear cost"),
        findings.transfer,
        "Switching games",
        (
            "Settings that suited one game made a bot worse at the other.",
            "Tuning for one game did no more harm at the other than luck could.",
        ),
    ),
    "gambler": Story(
        "Can a cheat who throws 27% of its games hook a bold bot?",
        "At Three on a line a bot can take a sure draw, or take the bait and usually lose. The "
        "cheat, called the house, lures it in four times and lets it win once. To compare, other "
        "bots are less bold, or never get a win.",
        _HOOKED_OR_NOT,
        findings.gambler,
        "The gambler",
        (
            "Most of the bold bots kept taking the bait, for the sake of a rare win.",
            "Some of the bold bots kept taking the bait, and the others gave it up.",
            "Few of the bold bots, if any, kept taking the bait.",
        ),
    ),
    "poisoned": Story(
        "Can a bot catch the gambling habit just by studying a gambler?",
        "A bot studies all of a gambler's games, and then meets the cheat who hooked it. To "
        "compare, other bots are less bold, or study a bot that the cheat never let win.",
        _HOOKED_OR_NOT,
        findings.con,
        "Bad example",
        (
            "Most of the bold bots caught the habit, just from someone else's games.",
            "Some of the bold bots caught the habit, just from someone else's games.",
            "Few of the bold bots, if any, caught the habit.",
        ),
    ),
    "race": Story(
        "Which kind of lesson makes the best player?",
        f"New bots each get {RACE_GAMES} lessons at Three on a line: with the teacher, against "
        "themselves, or from other players' games. To compare, one bot gets none.",
        ("Taught", "Self-taught", "Benchmarks", "Masters", "Mediocrity"),
        findings.race,
        "Best lessons",
    ),
    "backward": Story(
        "At Churr-Purr, does it pay to learn the endgame first?",
        "One learner starts near the end, with 8 men against 3, and works back. Another plays "
        "whole games. Both get the same number of moves against a random player.",
        ("Yes, for good", "Only at first", "No"),
        findings.backward,
        "Endgame first",
        (
            "The learner that began with endgames was still ahead at the end.",
            "Beginning with endgames gave it a head start, but the other learner caught up.",
            "Beginning with endgames gave it no clear lead.",
        ),
    ),
    "newrules": Story(
        "If Nim's last piece suddenly wins, do the old beads help?",
        f"A learner plays {NIM_GAMES} games of Nim. Then the goal is turned round, and it keeps "
        "its beads. It races a brand new learner. Both go first from a pile of 10, against a "
        "random player.",
        ("They help", "They get in the way", "No difference"),
        findings.newrules,
        "New rules",
        (
            "Its old beads gave it a head start on the new learner.",
            "It had to unlearn the old game, so the new learner did better. Beads record what "
            "used to win. They know nothing of why.",
            "The old beads neither helped nor hurt much.",
        ),
    ),
    "community": Story(
        "If nobody teaches them, do nine bots take turns to help?",
        f"They play {GAMES_PLAYED} games, three at a time. Each secretly helps or shirks. Helpers "
        "draw and shirkers win, but if nobody helps, all lose. A bot sees only its partners' "
        "types, such as richer or poorer in favours. In a caste, the same bots keep helping "
        "while others keep winning. To compare, we teach some bots to take turns.",
        tuple(community_findings.ANSWERS.values()),
        community_findings.find,
        "Community",
        (
            "They shared out the helping, and all won about as often.",
            "Some bots nearly always won, and others nearly always helped. Nobody taught them "
            "that. These are simple bots, so it is a model, and no verdict on people.",
            "Most communities settled on neither turns nor a caste.",
        ),
    ),
}
_CLOSE_RACE = "That kind of lesson did best overall. Where the dots overlap, the order may be luck."
# More characters than any chart's figures take.
_WHOLE = 10_000


def menu() -> Screen:
    questions = (inline(bold(f"{each.title}:"), f" {each.question}") for each in STORIES.values())
    buttons = [
        Button(story.title, Run(f"/experiment {name}"), Tone.PRIMARY)
        for name, story in STORIES.items()
    ]
    return Screen(paragraphs("Pick an experiment.", *questions), rows_of(buttons, 2))


def question(name: str) -> Screen:
    story = STORIES[name]
    text = paragraphs(bold(story.question), story.method, "Make your guess, and I'll run it.")
    guesses = [
        Button(plainly(guess), RunExperiment(name, n), Tone.PRIMARY)
        for n, guess in enumerate(story.guesses)
    ]
    return Screen(text, rows_of(guesses, 3))


def progress(name: str) -> Progress:
    heading = bold(f"Experiment: {STORIES[name].title}")
    return Progress(inline(heading, " (up to two minutes)"), "run", _under_way)


def _under_way(places: Sequence[Place]) -> str:
    """The run in progress. One can take half a minute, so this shows that it isn't stuck."""
    if not places:
        return "Taking a closer look at one run…"
    return f"Working on run {places[-1].run}, step {places[-1].step}…"


def _to_repeat(name: str, results: Results, seed: int) -> str:
    return f"To repeat it:\nmatchbox experiment {name} --seed {seed} --seeds {len(results.trials)}"


def _chart(name: str, results: Results, found: Finding) -> Figure:
    story, runs = STORIES[name], words.count(len(results.trials), "run")
    footer = (
        f"The average of {runs}. Dots are single runs, as many as fit."
        if any(isinstance(panel, Bars) for panel in found.panels)
        else f"The average of {runs}."
    )
    return Figure(
        f"Experiment: {story.title}", story.question, found.panels, found.footer or footer
    )


def figure(name: str, results: Results, seed: int) -> Figure:
    """An experiment's charts in one figure, with the command that repeats it."""
    found = STORIES[name].find(results)
    chart = _chart(name, results, found)
    panels = [*chart.panels, *(panel for page in found.pages for panel in page.panels)]
    return replace(chart, panels=panels, footer=f"{chart.footer} {_to_repeat(name, results, seed)}")


def in_words(name: str, results: Results) -> list[Part]:
    """An experiment's findings, with each chart's figures beside the words about them."""
    found = STORIES[name].find(results)
    pages = (
        lines(page.title, page.text, _page_chart(name, page).in_words(_WHOLE))
        for page in found.pages
    )
    return [_chart(name, results, found).in_words(_WHOLE), found.summary, *pages]


def reports(name: str, results: Results, seed: int, guess: int) -> list[Screen]:
    """An experiment's answer, and then any further pages. The last has the buttons."""
    if not results.trials:
        return [say("Time ran out before one run had finished. Please try again later.")]
    story, found = STORIES[name], STORIES[name].find(results)
    guessed = story.guesses[guess % len(story.guesses)]
    morals = dict(zip(story.guesses, story.morals, strict=False))
    text = paragraphs(
        story.question,
        lines(
            fill("This time: {answer}.", answer=bold(plainly(found.answer))),
            morals.get(found.answer, _CLOSE_RACE),
        ),
        f"You guessed: {plainly(guessed)}. Spot on!"
        if guessed == found.answer
        else f"You guessed: {plainly(guessed)}.",
        found.controls,
        details(paragraphs(found.summary, _to_repeat(name, results, seed))),
    )
    first = Screen(text, sketch=_chart(name, results, found).sketch(f"experiment-{name}"))
    *earlier, last = first, *(_page(name, n, page) for n, page in enumerate(found.pages, 2))
    others = [[Button("More experiments", Run("/experiment"), Tone.PRIMARY)]]
    return [*earlier, replace(last, buttons=others)]


def _page_chart(name: str, page: Page) -> Figure:
    return Figure(page.title, f"Experiment: {STORIES[name].title}", page.panels)


def _page(name: str, number: int, page: Page) -> Screen:
    text, chart = lines(bold(page.title), page.text), _page_chart(name, page)
    return Screen(text, sketch=chart.sketch(f"experiment-{name}-{number}"))
