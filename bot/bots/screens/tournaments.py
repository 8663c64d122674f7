"""Tournaments, ratings, favouritism and a bot's profile."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from math import comb
from statistics import fmean

from bot.bots.screens.labels import TOURNAMENT
from bot.bots.screens.lineups import Contest, opener
from bot.bots.screens.named import YOU, Bot, explained, key_of
from bot.bots.screens.settings import ABOUT
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, details, fill, isolated, join, lines, paragraphs, quoted
from bot.i18n import Lazy, _, lazy, ngettext, number
from bot.views import words
from bot.views.games import VIEWS
from bot.views.jobs import Progress
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars, Grid, Lines
from engine.learners.teachable.settings import PERSONALITY, Settings
from engine.teaching.standings import League
from engine.teaching.tournament import Rules, Venue

_TITLES = {
    Venue.TOURNAMENT: lazy("{game} tournament"),
    # Translators: A benchmark is a set of test matches.
    Venue.BENCHMARK: lazy("{game} benchmark"),
    # Translators: A round of games between players who favour each other.
    Venue.SOCIAL: lazy("{game} social round"),
}
_PLAYING = {
    # Translators: A heading while it works. {bot} is its name and game, such as "Pip · Tic-tac-
    # toe".
    Venue.TOURNAMENT: lazy("{bot}: playing a tournament"),
    Venue.BENCHMARK: lazy("{bot}: playing a benchmark"),
    Venue.SOCIAL: lazy("{bot}: playing a social round"),
}
# Not translated: commands' lines.
_STUDY_LINES = {
    Venue.TOURNAMENT: "study tournament",
    Venue.BENCHMARK: "study benchmarks",
    Venue.SOCIAL: "study social",
}
# By subcommand: its button's label, and what it does.
_WAYS = {
    "tournament": (
        TOURNAMENT,
        lazy("your bots, classmates' bots, the teacher and Random all play each other"),
    ),
    "benchmark": (
        lazy("Benchmark", context="contest"),
        lazy("100 games each with the leader, Random and their favourite partners"),
    ),
    "social": (
        # Translators: A button: hold a social round.
        lazy("Social", context="contest"),
        lazy("games with those it favours, the con artist and Random"),
    ),
    "favouritism": (lazy("Favouritism"), lazy("where results differ from what the ratings expect")),
    "profile": (lazy("Profile"), lazy("its personality beside the other bots'")),
}
_PICKED = {
    Contest.TOURNAMENT: (
        lazy("Pick players"),
        lazy("a tournament with the players and length that you choose"),
    ),
    Contest.COMPARISON: (
        lazy("Compare"),
        lazy("your bots side by side, even those for different games"),
    ),
    Contest.RACE: (
        lazy("Race", context="contest"),
        lazy("which way of teaching works best, with the same number of lessons"),
    ),
}
_WHO_LEARNED = {
    None: lazy(
        "Copies played, and those with learning on learned as they went. Your bots are unchanged."
    ),
    True: lazy("Copies played, and learned as they went. Your bots are unchanged."),
    False: lazy("Copies played, and learned nothing. Your bots are unchanged."),
}
MOST_PARTNERS = 8


def menu(bot: Bot) -> Screen:
    ways = [*_WAYS.values(), *_PICKED.values()]
    buttons = [
        bot.run(label, line, Tone.PRIMARY if line == Venue.TOURNAMENT else Tone.NORMAL)
        for line, (label, _what) in _WAYS.items()
    ]
    buttons += [opener(bot, label, contest) for contest, (label, _what) in _PICKED.items()]
    text = paragraphs(
        fill("{bot}: how good is it?", bot=bot.heading),
        _("Start with Tournament: everyone plays everyone."),
        explained(ways),
    )
    return Screen(text, rows_of([*buttons, bot.back("select")], 3))


def placings(league: League, name: Callable[[str], str]) -> Text:
    """Each player's place and rating, with their games in Details."""

    def rows(template: Lazy) -> Iterable[Text]:
        for place, each in enumerate(league.standings, start=1):
            who, rating = quoted(name(each.player)), bold(number(each.curve[-1], ".1f"))
            yield fill(template, place=place, name=who, rating=rating, **asdict(each.record))

    # Translators: A player's place in the standings, and their rating.
    rated = lazy("{place}. {name}, rated {rating}")
    # Translators: Numbers of games. Use a form that suits any number, such as "wins: {wins}".
    records = lazy("{name} won {wins}, lost {losses}, drew {draws}")
    return lines(*rows(rated), details(*rows(records)))


def in_picture(names: Iterable[str]) -> Text:
    """The names for a caption, since a picture leaves out a word that it has no font for."""
    return fill("In the picture, from the top: {names}.", names=join(", ", map(quoted, names)))


def rating_curves(league: League, name: Callable[[str], str]) -> Lines:
    curves = {
        isolated(name(each.player)): list(enumerate(each.curve, 1)) for each in league.standings
    }
    return Lines(_("Ratings"), _("Games that each has played"), curves, ".1f")


def results(
    bot: Bot,
    rules: Rules,
    league: League,
    name: Callable[[str], str],
    offers: Sequence[Button],
) -> Screen:
    title = _TITLES[rules.venue].format(game=VIEWS[bot.listing.game].title)
    figure = Figure(
        title,
        ngettext("{n} game", "{n} games", league.games),
        [rating_curves(league, name)],
        _("A rating starts at 0, and rises as a player proves how good it is."),
    )
    is_whole = league.games == rules.games * comb(len(league.standings), 2)
    text = paragraphs(
        bold(title),
        fill("{name} came top.", name=quoted(name(league.standings[0].player))),
        placings(league, name),
        None if is_whole else _("Two minutes were up before all the games had been played."),
        details(
            _WHO_LEARNED[rules.learning],
            _("A rating is the estimate of skill, μ, less three times the doubt about it, σ."),
        ),
    )
    buttons = [
        # Translators: A button: have the bot study the games that were just played.
        bot.run(_("Study it"), _STUDY_LINES[rules.venue], Tone.PRIMARY),
        bot.run(_("Favouritism"), "favouritism"),
    ]
    return Screen(text, [buttons, *rows_of(offers, 2)], sketch=figure.sketch("tournament"))


def favouritism(bot: Bot, league: League, name: Callable[[str], str]) -> Screen:
    def versus(key: str) -> str:
        # Translators: "v" is "versus". These head the rows and columns of a chart: keep them short.
        return _("v you") if key == YOU else _("v {opponent}", opponent=isolated(name(key)))

    partners = dict(list(league.partners(key_of(bot.id)).items())[:MOST_PARTNERS])
    preferred = next(iter(partners))
    grid = Grid(
        _("How much more often than the ratings expected"),
        [list(each) for each in partners.values()],
        [*map(versus, partners)],
        # Translators: Narrow columns of a chart. "It" is the bot.
        [_("it won"), _("a draw"), _("it lost")],
        "+.0%",
        0.5,
    )
    footer = _("Over each pair's last ten games.")
    title = _("{name}: favouritism", name=isolated(bot.listing.name))
    figure = Figure(title, VIEWS[bot.listing.game].title, [grid], footer)
    text = paragraphs(
        fill("{bot}: favouritism", bot=bot.heading),
        _("Its preferred partner is you.")
        if preferred == YOU
        else fill("Its preferred partner is {name}.", name=quoted(name(preferred))),
        in_picture(map(name, partners)),
        _("Over only ten games, this may be luck."),
        details(
            _("A player who keeps winning more than the ratings expect may be getting favours."),
            # Translators: The three names are an English book's terms: keep them.
            _("The three columns are called Win Boost, Draw Boost and Kick Back."),
        ),
    )
    return Screen(
        text, [[bot.run(_("Social round"), "social")]], sketch=figure.sketch("favouritism")
    )


def no_games_yet(bot: Bot) -> Screen:
    text = fill("{name} hasn't finished a game with you or in a tournament yet.", name=bot.name)
    return Screen(text, [[bot.run(TOURNAMENT, "tournament", Tone.PRIMARY)]])


def profile(bot: Bot, others: Sequence[Settings]) -> Screen:
    own, crowd = bot.learner.settings, others or [Settings()]
    values, gaps = {}, {}
    for name in PERSONALITY:
        title, usual = str(ABOUT[name][0]), fmean(getattr(each, name) for each in crowd)
        values[title], gaps[title] = getattr(own, name), round(getattr(own, name) - usual, 6)
    compared = (
        ngettext(
            "Compared with the average of {n} other bot",
            "Compared with the average of {n} other bots",
            len(others),
        )
        if others
        else _("Compared with a new bot")
    )
    panels = [
        Bars(_("Its settings, from 0 to 1"), values, ".1f", reach=1),
        Bars(compared, gaps, "+.2f", reach=1),
    ]
    title = _("{name}: profile", name=isolated(bot.listing.name))
    figure = Figure(title, words.its_record(bot.learner.record), panels)
    text = paragraphs(
        fill("{bot}: profile", bot=bot.heading), _("[/stats] has its learning curves.")
    )
    return Screen(text, [[bot.run(_("Settings"), "set")]], sketch=figure.sketch("profile"))


def playing(bot: Bot, venue: Venue) -> Progress:
    return Progress(fill(_PLAYING[venue], bot=bot.heading))
