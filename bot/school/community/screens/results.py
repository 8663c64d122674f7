"""What came of a class's community. Nothing public here says whose bot is whose."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

from bot.chat.projection import Bar, Slide
from bot.chat.screen import Button, Picture, Screen
from bot.chat.text import Part, Text, bold, fill, lines, paragraphs
from bot.experiments.screens.community_findings import ANSWERS
from bot.i18n import Words, _, lazy, ngettext
from bot.school.classes.rules.standings import Round, Standing
from bot.school.classes.screens import phrases as class_phrases
from bot.school.classes.screens.actions import ShowRoster, ShowStudent
from bot.school.classes.screens.exhibits import Breakdown, Item, Portfolio, Share
from bot.school.classes.screens.naming import named
from bot.school.community.rules.bots import Course
from bot.school.community.rules.history import NEWCOMER, Era, History
from bot.school.community.rules.timetable import POINTS
from bot.school.community.screens import charts, phrases
from bot.school.community.screens.actions import ShowChoices, ShowMyBot
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Panel
from bot.views.voice import say
from engine.social.census import Order
from storage.communities import Chosen

T = TypeVar("T")
# The points of the curves at which the projector stops. Most happens early.
STOPS = (POINTS // 8, POINTS // 4, POINTS // 2, POINTS)
# Those, and the seven others that `slides` makes.
SLIDES = len(STOPS) + 7
LINES = lazy("Each line is one bot's share of wins in its recent games.")
_ALL_HELPED = lazy("In most of those last games all three helped, so nobody won.")
_JOINED = lazy("Then one newcomer joined, which had studied a caste.")
_VERDICTS = {
    # Translators: What came of a community of bots. Headings, with no full stop.
    Order.TURN_TAKING: lazy("They took turns"),
    Order.CASTE: lazy("A caste formed"),
    Order.NEITHER: lazy("Neither turns nor a caste"),
}
_IN_FACT = {
    Order.TURN_TAKING: lazy("In fact, they took turns."),
    Order.CASTE: lazy("In fact, a caste formed."),
    Order.NEITHER: lazy("In fact, neither turns nor a caste."),
}
# By what there was before the newcomer, if it lasted, and by what took its place if not.
_LASTED = {
    Order.TURN_TAKING: lazy("They kept taking turns."),
    Order.CASTE: lazy("The caste stayed."),
    Order.NEITHER: lazy("There were still neither turns nor a caste."),
}
_CAME = {
    Order.TURN_TAKING: lazy("After that, they took turns."),
    Order.CASTE: lazy("After that, a caste formed."),
    Order.NEITHER: lazy("After that, there were neither turns nor a caste."),
}
_WHY = {
    Order.TURN_TAKING: lazy("Nobody made the bots share the work, so why did they?"),
    Order.CASTE: lazy("The bots were built alike, so why did their lives differ?"),
    Order.NEITHER: lazy("One helper in each game is enough, so why didn't the bots take turns?"),
}


def chart(history: History) -> Figure:
    joined = ngettext(
        "A newcomer joined after {n} game", "A newcomer joined after {n} games", history.games
    )
    panels: list[Panel] = [
        charts.win_rates(_("Who won"), history.alone),
        charts.ledger(_("Who owes whom"), history.alone),
        charts.newcomer(joined, history),
    ]
    return Figure(verdict(history.alone), str(LINES), panels)


def reveal(round_: Round, history: History, figure: Figure, png: bytes) -> Screen:
    text = paragraphs(
        lines(fill("{title}: the reveal", title=class_phrases.title(round_)), cast(history)),
        lines(bold(f"{verdict(history.alone)}."), _figures(history.alone)),
        lines(_who_was_right(history), phrases.predictions_made(history.predictions))
        if history.predictions
        else None,
        lines(_JOINED, _aftermath(history)),
        round_.format.moral,
    )
    picture = Picture("community-reveal.png", png, figure.in_words(900))
    return Screen(text, [[Button(_("My bot"), ShowMyBot(round_.challenge.id))]], picture)


def slides(round_: Round, history: History) -> list[Slide]:
    """The slides for a class that has watched the run. They are drawn, so use a worker."""
    era = history.alone
    stops = (history.games * point // POINTS for point in STOPS)
    return [
        meeting(history),
        _predictions(history),
        *(_stop(era, games) for games in stops),
        pictured(
            _("What happened"),
            lines(
                bold(f"{verdict(era)}."),
                phrases.ORDERS[era.order],
                _figures(era),
                _who_was_right(history) if history.predictions else None,
            ),
            charts.win_rates("", era, history.games),
        ),
        pictured(
            _("Who owes whom?"),
            paragraphs(phrases.FAVOURS, charts.largest_debt(era)),
            charts.ledger("", era),
        ),
        pictured(
            _("One more bot"),
            paragraphs(lines(_JOINED, _aftermath(history)), _("Why do you think that happened?")),
            charts.newcomer("", history),
        ),
        Slide(_("Talk about it"), _questions(era)),
        # Last, since it answers the first question.
        Slide(_("Only a model"), lines(round_.format.moral)),
    ]


def meeting(history: History) -> Slide:
    text = lines(cast(history), _("These are the lessons that the class chose."))
    return Slide(_("Meet the bots"), text, bars=_bars(phrases.COURSES, history.courses))


def my_bot(standing: Standing, history: History, name: str, prediction: Order | None) -> Screen:
    before, after = history.alone, history.with_newcomer
    fared = fill(
        "By the end it was winning {before:.0%} of its games, and {after:.0%} once the newcomer "
        "had settled in.",
        before=before.win_rates[name],
        after=after.win_rates[name],
    )
    text = paragraphs(
        lines(
            fill("Your team's bot is {name}.", name=bold(name))
            if standing.team
            else fill("Your bot is {name}.", name=bold(name)),
            fared,
            _("That depends on luck and on the other bots, so it is no part of your score."),
        ),
        lines(
            phrases.defined(_("Your prediction"), ANSWERS[prediction]),
            _("You were right!") if prediction == before.order else _IN_FACT[before.order],
        )
        if prediction
        else None,
    )
    joined = ngettext(
        "The newcomer joined after {n} game.", "The newcomer joined after {n} games.", history.games
    )
    subtitle = f"{LINES} {joined}"
    figure = Figure(
        # Translators: A chart's title. {name} is a bot's.
        _("How {name} did", name=name),
        subtitle,
        [charts.win_rates("", after, only=[name])],
    )
    return Screen(text, secret=True, sketch=figure.sketch("my-bot"))


def no_bot() -> Screen:
    return say(
        _("You have no bot in that community. Each student is told only which is their own.")
    )


def choices_button(round_: Round, member_id: int = 0) -> Button:
    label = _("Choices", context="what a student chose") if member_id else _("Choices so far")
    return Button(label, ShowChoices(round_.challenge.id, member_id))


def class_choices(round_: Round, chosen: Sequence[Chosen]) -> Screen:
    courses = Counter(Course(each.course) for each in chosen)
    predictions = Counter(Order(each.prediction) for each in chosen if each.prediction)
    text = paragraphs(
        class_phrases.title(round_),
        lines(bold(_("What students gave their bots to study")), phrases.courses_chosen(courses)),
        lines(bold(_("What they predict")), phrases.predictions_made(predictions)),
    )
    buttons = [
        Button(_("Refresh"), ShowChoices(round_.challenge.id)),
        Button(_("Students"), ShowRoster(round_.school_class.id, challenge_id=round_.challenge.id)),
    ]
    return Screen(text, [buttons], secret=True)


def own_choices(standing: Standing, chosen: Chosen | None) -> Screen:
    text = lines(named(standing.member), _choices(chosen))
    back = Button(_("Back"), ShowStudent(standing.member.id, standing.round.challenge.id))
    return Screen(text, [[back]], secret=True)


def breakdowns(chosen: Sequence[Chosen]) -> list[Breakdown]:
    courses = Counter(Course(each.course) for each in chosen)
    predictions = Counter(Order(each.prediction) for each in chosen if each.prediction)
    studied = [
        Share(str(name), courses[each], courses.total()) for each, name in phrases.COURSES.items()
    ]
    foreseen = [
        Share(str(name), predictions[each], predictions.total()) for each, name in ANSWERS.items()
    ]
    return [
        Breakdown(_("What students gave their bots to study"), studied),
        Breakdown(_("What they predict"), foreseen),
    ]


def portfolio(chosen: Chosen | None) -> Portfolio:
    return Portfolio(
        _("Choices", context="what a student chose"),
        # Translators: One student's: what they gave their bot to study, and what they predict.
        [Item(_("Their lessons and prediction"), _choices(chosen))],
    )


def _choices(chosen: Chosen | None) -> Text:
    """A student's choices. A teacher's screen may be overlooked, so the bot is not named."""
    prediction = (
        ANSWERS[Order(chosen.prediction)]
        if chosen and chosen.prediction
        else _("None yet", context="lessons or prediction")
    )
    return lines(
        phrases.defined(
            _("Lessons", context="what a bot studies"),
            phrases.COURSES[Course(chosen.course)]
            if chosen
            else _("None yet", context="lessons or prediction"),
        ),
        phrases.defined(_("Prediction"), prediction),
    )


def cast(history: History) -> str:
    bots = ngettext("{n} bot", "{n} bots", len(history.alone.win_rates))
    games = ngettext("{n} game", "{n} games", history.games)
    added = ngettext(
        "I added {n} untaught bot to make up the numbers.",
        "I added {n} untaught bots to make up the numbers.",
        history.extras,
    )
    return f"{bots}, {games}. {added}" if history.extras else f"{bots}, {games}."


def verdict(era: Era) -> str:
    return str(_VERDICTS[era.order])


def _figures(era: Era) -> Text:
    rates = era.win_rates.values()
    return lines(
        _(
            "By the end, the top bot was winning {top:.0%} of its games, and the bottom one "
            "{bottom:.0%}.",
            top=max(rates),
            bottom=min(rates),
        ),
        _("In {share:.0%} of those last games, nobody helped.", share=era.lost_by_all)
        if era.lost_by_all >= 0.01
        else None,
        _ALL_HELPED if era.is_mostly_drawn else None,
    )


def _who_was_right(history: History) -> str:
    return ngettext(
        "{right} of {n} prediction came true.",
        "{right} of {n} predictions came true.",
        sum(history.predictions.values()),
        right=history.predictions.get(history.alone.order, 0),
    )


def _aftermath(history: History) -> str:
    era = history.with_newcomer
    news = (_LASTED if era.order == history.alone.order else _CAME)[era.order]
    fared = _(
        "By the end, the newcomer was winning {share:.0%} of its games.",
        share=era.win_rates[NEWCOMER],
    )
    return f"{news} {fared}"


def _questions(era: Era) -> Text:
    return paragraphs(
        _WHY[era.order],
        _("Could one bot change it alone?"),
        _("What can people do that these bots can't?"),
    )


def _predictions(history: History) -> Slide:
    return Slide(_("What did you predict?"), Text(), bars=_bars(ANSWERS, history.predictions))


def _bars(names: Mapping[T, Words], counts: Mapping[T, int]) -> list[Bar]:
    shown = ((str(name), counts.get(each, 0)) for each, name in names.items())
    return [Bar(name, count, sum(counts.values()), str(count)) for name, count in shown]


def _stop(era: Era, games: int) -> Slide:
    rates = era.rates_after(games).values()
    heading = ngettext("After {n} game", "After {n} games", games)
    text = _(
        "By now, the top bot was winning {top:.0%} of its games, and the bottom one {bottom:.0%}.",
        top=max(rates),
        bottom=min(rates),
    )
    return pictured(heading, text, charts.win_rates("", era, games), str(LINES))


def pictured(heading: str, text: Part, panel: Panel, key: str = "") -> Slide:
    figure = Figure("", key, [panel])
    return Slide(
        heading, lines(text), picture=Picture("chart.png", figure.draw(), figure.in_words())
    )
