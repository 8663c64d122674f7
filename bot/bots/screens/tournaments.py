"""Tournaments, ratings, favouritism and a bot's profile."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from math import comb
from statistics import fmean

from bot.bots.screens.lineups import Contest, opener
from bot.bots.screens.named import Bot, explained, key_of
from bot.bots.screens.settings import ABOUT
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import (
    Text,
    bold,
    details,
    fill,
    isolated,
    join,
    lines,
    paragraphs,
    quoted,
)
from bot.views import words
from bot.views.games import VIEWS
from bot.views.jobs import Progress
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars, Grid, Lines
from engine.learners.teachable.settings import PERSONALITY, Settings
from engine.teaching.standings import League
from engine.teaching.tournament import Rules, Venue

VENUES = {
    Venue.TOURNAMENT: "tournament",
    Venue.BENCHMARK: "benchmark",
    Venue.SOCIAL: "social round",
}
_STUDIED_AS = {
    Venue.TOURNAMENT: "tournament",
    Venue.BENCHMARK: "benchmarks",
    Venue.SOCIAL: "social",
}
# By subcommand: its button's label, and what it does.
_WAYS = {
    "tournament": (
        "Tournament",
        "your bots, classmates' bots, the teacher and Random all play each other",
    ),
    "benchmark": (
        "Benchmark",
        "100 games each with the leader, Random and their favourite partners",
    ),
    "social": ("Social", "games with those it favours, the con artist and Random"),
    "favouritism": ("Favouritism", "where results differ from what the ratings expect"),
    "profile": ("Profile", "its personality beside the other bots'"),
}
_PICKED = {
    Contest.TOURNAMENT: (
        "Pick players",
        "a tournament with the players and length that you choose",
    ),
    Contest.COMPARISON: ("Compare", "your bots side by side, even those for different games"),
    Contest.RACE: ("Race", "which way of teaching works best, with the same number of lessons"),
}
_WHO_LEARNED = {
    None: "Copies played, and those with learning on learned as they went. "
    "Your bots are unchanged.",
    True: "Copies played, and learned as they went. Your bots are unchanged.",
    False: "Copies played, and learned nothing. Your bots are unchanged.",
}
MOST_PARTNERS = 8


def menu(bot: Bot) -> Screen:
    ways = [*_WAYS.values(), *_PICKED.values()]
    buttons = [
        bot.run(label, line, Tone.PRIMARY if line == Venue.TOURNAMENT else Tone.NORMAL)
        for line, (label, _) in _WAYS.items()
    ]
    buttons += [opener(bot, label, contest) for contest, (label, _) in _PICKED.items()]
    text = paragraphs(
        bot.doing("how good is it?"),
        "Start with Tournament: everyone plays everyone.",
        explained(ways),
    )
    return Screen(text, rows_of([*buttons, bot.menu("Back", "select")], 3))


def placings(league: League, name: Callable[[str], str]) -> Text:
    """Each player's place and rating, with their games in Details."""

    def rows(template: str) -> Iterable[Text]:
        for place, each in enumerate(league.standings, start=1):
            who, rating = quoted(name(each.player)), bold(f"{each.curve[-1]:.1f}")
            yield fill(template, place=place, name=who, rating=rating, **asdict(each.record))

    return lines(
        *rows("{place}. {name}, rated {rating}"),
        details(*rows("{name} won {wins}, lost {losses}, drew {draws}")),
    )


def in_picture(names: Iterable[str]) -> Text:
    """The names for a caption, since a picture leaves out a word that it has no font for."""
    return fill("In the picture, from the top: {names}.", names=join(", ", map(quoted, names)))


def rating_curves(league: League, name: Callable[[str], str]) -> Lines:
    curves = {
        isolated(name(each.player)): list(enumerate(each.curve, 1)) for each in league.standings
    }
    return Lines("Ratings", "Games that each has played", curves, ".1f")


def results(
    bot: Bot,
    rules: Rules,
    league: League,
    name: Callable[[str], str],
    offers: Sequence[Button],
) -> Screen:
    title = f"{VIEWS[bot.listing.game].title} {VENUES[rules.venue]}"
    figure = Figure(
        title,
        words.count(league.games, "game"),
        [rating_curves(league, name)],
        "A rating starts at 0, and rises as a player proves how good it is.",
    )
    is_whole = league.games == rules.games * comb(len(league.standings), 2)
    text = paragraphs(
        bold(title),
        fill("{name} came top.", name=quoted(name(league.standings[0].player))),
        placings(league, name),
        None if is_whole else "Two minutes were up before all the games had been played.",
        details(
            _WHO_LEARNED[rules.learning],
            "A rating is the estimate of skill, μ, less three times the doubt about it, σ.",
        ),
    )
    buttons = [
        bot.run("Study it", f"study {_STUDIED_AS[rules.venue]}", Tone.PRIMARY),
        bot.run("Favouritism", "favouritism"),
    ]
    return Screen(text, [buttons, *rows_of(offers, 2)], sketch=figure.sketch("tournament"))


def favouritism(bot: Bot, league: League, name: Callable[[str], str]) -> Screen:
    partners = dict(list(league.partners(key_of(bot.id)).items())[:MOST_PARTNERS])
    grid = Grid(
        "How much more often than the ratings expected",
        [list(each) for each in partners.values()],
        [f"v {isolated(name(key))}" for key in partners],
        ["it won", "a draw", "it lost"],
        "+.0%",
        0.5,
    )
    footer = "Over each pair's last ten games."
    figure = Figure(bot.titled("favouritism"), VIEWS[bot.listing.game].title, [grid], footer)
    text = paragraphs(
        bot.doing("favouritism"),
        fill("Its preferred partner is {name}.", name=quoted(name(next(iter(partners))))),
        in_picture(map(name, partners)),
        "Over only ten games, this may be luck.",
        details(
            "A player who keeps winning more than the ratings expect may be getting favours.",
            "The three columns are called Win Boost, Draw Boost and Kick Back.",
        ),
    )
    return Screen(text, [[bot.run("Social round", "social")]], sketch=figure.sketch("favouritism"))


def no_games_yet(bot: Bot) -> Screen:
    text = fill("{name} hasn't finished a game with you or in a tournament yet.", name=bot.name)
    return Screen(text, [[bot.run("Tournament", "tournament", Tone.PRIMARY)]])


def profile(bot: Bot, others: Sequence[Settings]) -> Screen:
    own, crowd = bot.learner.settings, others or [Settings()]
    values = {ABOUT[name][0]: getattr(own, name) for name in PERSONALITY}
    gaps = {
        ABOUT[name][0]: round(getattr(own, name) - fmean(getattr(each, name) for each in crowd), 6)
        for name in PERSONALITY
    }
    compared = (
        f"Compared with the average of {words.count(len(others), 'other bot')}"
        if others
        else "Compared with a new bot"
    )
    panels = [
        Bars("Its settings, from 0 to 1", values, ".1f", reach=1),
        Bars(compared, gaps, "+.2f", reach=1),
    ]
    figure = Figure(bot.titled("profile"), words.its_record(bot.learner.record), panels)
    text = paragraphs(bot.doing("profile"), "[/stats] has its learning curves.")
    return Screen(text, [[bot.run("Settings", "set")]], sketch=figure.sketch("profile"))


def playing(bot: Bot, venue: Venue) -> Progress:
    return Progress(bot.doing(f"playing a {VENUES[venue]}"))
