"""What came of comparing bots across games, and of racing curricula."""

from collections.abc import Callable, Mapping, Sequence

from bot.bots.screens.lineups import CURRICULA
from bot.bots.screens.named import Bot
from bot.bots.screens.settings import ABOUT, number, value_of
from bot.bots.screens.tournaments import in_picture, placings, rating_curves
from bot.chat.screen import Button, Screen
from bot.chat.text import bold, details, fill, isolated, lines, paragraphs, quoted
from bot.views import words
from bot.views.games import VIEWS
from bot.views.jobs import Progress
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars, Grid
from engine.learners.teachable.settings import NOTCHES, PERSONALITY, Settings
from engine.teaching.comparison import Leg
from engine.teaching.race import GAMES, Raced
from engine.teaching.standings import League

LUCK = "In so few games, luck can change the order."


def comparing(bot: Bot) -> Progress:
    return Progress(bot.doing("comparing bots"))


def racing(bot: Bot) -> Progress:
    return Progress(bot.doing("racing curricula"))


def leg(played: Leg, name: Callable[[str], str], learning: bool) -> Screen:
    league, title = played.league, f"Compared at {VIEWS[played.game.name].title}"
    wins = {
        f"{place}. {isolated(name(each.player))}": each.record.wins / each.record.games
        for place, each in enumerate(league.standings, 1)
    }
    figure = Figure(
        title,
        words.count(league.games, "game"),
        [
            rating_curves(league, name),
            Bars("Games won", wins, like_lines=True),
            _favouritism(league),
        ],
        "Each row of favouritism is one player, numbered as above, over its last ten games with "
        "each of the others.",
    )
    stand_ins = fill(
        "Made for another game: {visitors}. Each played here with its own settings, and the "
        "lessons of {lender}.",
        visitors=quoted(", ".join(map(name, played.visitors)), 150),
        lender=quoted(name(played.lender)),
    )
    text = paragraphs(
        bold(title),
        placings(league, name),
        details(
            "They learned as they played." if learning else "Nobody learned meanwhile.",
            stand_ins if played.visitors else None,
        ),
    )
    return Screen(text, sketch=figure.sketch("comparison"))


def _favouritism(league: League) -> Grid:
    players = [each.player for each in league.standings]
    boosts = [
        [None if one == other else league.favours[one, other].win_boost for other in players]
        for one in players
    ]
    return Grid(
        "Favouritism: more wins than the ratings expected",
        boosts,
        [f"No. {place}" for place in range(1, len(players) + 1)],
        [f"v {place}" for place in range(1, len(players) + 1)],
        "+.0%",
        0.5,
    )


def profiles(
    bot: Bot,
    legs: Sequence[Leg],
    settings: Mapping[str, Settings],
    name: Callable[[str], str],
    change: Button,
) -> Screen:
    def bars(slider: str) -> Bars:
        values = {isolated(name(key)): getattr(each, slider) for key, each in settings.items()}
        notes = {who: number(value) for who, value in values.items()}
        return Bars(ABOUT[slider][0], values, "g", notes=notes, reach=NOTCHES[slider][-1])

    differing = [
        setting for setting in ABOUT if len({value_of(s, setting) for s in settings.values()}) > 1
    ]
    panels = [bars(slider) for slider in NOTCHES if slider in (*PERSONALITY, *differing)]
    figure = Figure("Profiles", "Personality, and any other settings that differ", panels)
    tops = (
        fill(
            "At {game}, {name} came top.",
            game=VIEWS[each.game.name].title,
            name=quoted(name(each.league.standings[0].player)),
        )
        for each in legs
    )
    text = paragraphs(
        bold("Profiles"),
        in_picture(map(name, settings)),
        lines(*tops, LUCK),
        f"Their settings differ in: {', '.join(ABOUT[each][0] for each in differing)}."
        if differing
        else "Their settings are all the same, so only their lessons and luck set them apart.",
        "Your bots are unchanged.",
    )
    return Screen(text, [[change, bot.run("Its menu", "select")]], sketch=figure.sketch("profiles"))


def race(bot: Bot, raced: Raced, change: Button) -> Screen:
    labels = {each.key: each.label for each in CURRICULA.values()}

    def name(key: str) -> str:
        return labels.get(key, key)

    title, lessons = "A race of curricula", words.count(raced.lessons, "lesson")
    tests = [
        Bars(
            f"Its share of the points against {words.opponent(against)}",
            {name(key): records[against].score for key, records in raced.tests.items()},
        )
        for against in bot.learner.yardsticks
    ]
    figure = Figure(
        title,
        f"{VIEWS[bot.listing.game].title}, after {lessons} each",
        [rating_curves(raced.league, name), *tests],
        f"Each pair played {GAMES} games, and each bar is {bot.learner.test_games} more. A draw is "
        "half a point.",
    )
    supplied = ", ".join(map(name, raced.supplied))
    text = paragraphs(
        bot.doing("a race of curricula"),
        placings(raced.league, name),
        LUCK,
        details(
            f"Each bot had {lessons}, and then learned no more.",
            f"Built-in players supplied games for: {supplied}." if supplied else None,
        ),
    )
    return Screen(text, [[change, bot.run("Study", "study")]], sketch=figure.sketch("race"))
