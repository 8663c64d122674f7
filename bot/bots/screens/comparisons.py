"""What came of comparing bots across games, and of racing curricula."""

from collections.abc import Callable, Mapping, Sequence

from bot.bots.screens.labels import STUDY
from bot.bots.screens.lineups import CURRICULA
from bot.bots.screens.named import Bot, names_of
from bot.bots.screens.settings import ABOUT, decimal
from bot.bots.screens.tournaments import in_picture, placings, rating_curves
from bot.chat.screen import Button, Screen
from bot.chat.text import bold, details, fill, isolated, join, lines, paragraphs, quoted
from bot.i18n import _, lazy, ngettext
from bot.views import players
from bot.views.games import VIEWS
from bot.views.jobs import Progress
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars, Grid
from engine.learners.teachable.settings import NOTCHES, PERSONALITY, Settings
from engine.teaching.comparison import Leg
from engine.teaching.race import GAMES, Raced
from engine.teaching.standings import League

LUCK = lazy("In so few games, luck can change the order.")


def comparing(bot: Bot) -> Progress:
    return Progress(fill("{bot}: comparing bots", bot=bot.heading))


def racing(bot: Bot) -> Progress:
    return Progress(fill("{bot}: racing curricula", bot=bot.heading))


def leg(played: Leg, name: Callable[[str], str], learning: bool) -> Screen:
    league, title = played.league, _("Compared at {game}", game=VIEWS[played.game.name].title)
    wins = {
        f"{place}. {isolated(name(each.player))}": each.record.wins / each.record.games
        for place, each in enumerate(league.standings, 1)
    }
    figure = Figure(
        title,
        ngettext("{n} game", "{n} games", league.games),
        [
            rating_curves(league, name),
            Bars(_("Games won"), wins, like_lines=True),
            _favouritism(league),
        ],
        _(
            "Each row of favouritism is one player, numbered as above, over its last ten games "
            "with each of the others."
        ),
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
            _("They learned as they played.") if learning else _("Nobody learned meanwhile."),
            stand_ins if played.visitors else None,
        ),
    )
    return Screen(text, sketch=figure.sketch("comparison"))


def _favouritism(league: League) -> Grid:
    keys = [each.player for each in league.standings]
    boosts = [
        [None if one == other else league.favours[one, other].win_boost for other in keys]
        for one in keys
    ]
    return Grid(
        _("Favouritism: more wins than the ratings expected"),
        boosts,
        # Translators: A player's place in the standings, on a chart.
        [_("No. {place}", place=place) for place in range(1, len(keys) + 1)],
        [_("v {opponent}", opponent=place) for place in range(1, len(keys) + 1)],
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
        notes = {who: decimal(value) for who, value in values.items()}
        return Bars(str(ABOUT[slider][0]), values, "g", notes=notes, reach=NOTCHES[slider][-1])

    differing = [
        setting for setting in ABOUT if len({getattr(s, setting) for s in settings.values()}) > 1
    ]
    panels = [bars(slider) for slider in NOTCHES if slider in (*PERSONALITY, *differing)]
    figure = Figure(_("Profiles"), _("Personality, and any other settings that differ"), panels)
    tops = (
        fill(
            "At {game}, {name} came top.",
            game=VIEWS[each.game.name].title,
            name=quoted(name(each.league.standings[0].player)),
        )
        for each in legs
    )
    text = paragraphs(
        bold(_("Profiles")),
        in_picture(map(name, settings)),
        lines(*tops, LUCK),
        fill(
            "Their settings differ in: {settings}.",
            settings=join(", ", (ABOUT[each][0] for each in differing)),
        )
        if differing
        else _("Their settings are all the same, so only their lessons and luck set them apart."),
        _("Your bots are unchanged."),
    )
    return Screen(
        # Translators: A button: the bot's menu.
        text,
        [[change, bot.run(_("Its menu"), "select")]],
        sketch=figure.sketch("profiles"),
    )


def race(bot: Bot, raced: Raced, change: Button) -> Screen:
    labels = {each.key: str(each.label) for each in CURRICULA.values()}
    built_in = names_of([])

    def name(key: str) -> str:
        return labels.get(key) or built_in(key)

    tests = [
        Bars(
            # Translators: {against} is such as "against the random player".
            _("Its share of the points {against}", against=players.against(against)),
            {name(key): records[against].score for key, records in raced.tests.items()},
        )
        for against in bot.learner.yardsticks
    ]
    subtitle = ngettext(
        "{game}, after {n} lesson each",
        "{game}, after {n} lessons each",
        raced.lessons,
        game=VIEWS[bot.listing.game].title,
    )
    # Translators: Each bar of the chart stands for {more} further games.
    footer = ngettext(
        "Each pair played {n} game, and each bar is {more} more. A draw is half a point.",
        "Each pair played {n} games, and each bar is {more} more. A draw is half a point.",
        GAMES,
        more=bot.learner.test_games,
    )
    figure = Figure(
        _("A race of curricula"), subtitle, [rating_curves(raced.league, name), *tests], footer
    )
    supplied = ", ".join(map(name, raced.supplied))
    text = paragraphs(
        # Translators: A "curriculum" is a set of games for a bot to study.
        fill("{bot}: a race of curricula", bot=bot.heading),
        placings(raced.league, name),
        LUCK,
        details(
            ngettext(
                "Each bot had {n} lesson, and then learned no more.",
                "Each bot had {n} lessons, and then learned no more.",
                raced.lessons,
            ),
            _("Built-in players supplied games for: {curricula}.", curricula=supplied)
            if supplied
            else None,
        ),
    )
    return Screen(text, [[change, bot.run(STUDY, "study")]], sketch=figure.sketch("race"))
