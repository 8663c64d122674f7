"""What came of a class's community. Nothing public here says whose bot is whose."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.chat.projection import Bar, Slide
from bot.chat.screen import Button, Picture, Screen
from bot.chat.text import Part, Text, bold, fill, lines, paragraphs
from bot.experiments.screens.community_findings import ANSWERS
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
from bot.views import community, words
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Panel
from bot.views.voice import say
from engine.social.census import Order
from storage.communities import Chosen

# The points of the curves at which the projector stops. Most happens early.
STOPS = (POINTS // 8, POINTS // 4, POINTS // 2, POINTS)
# Those, and the seven others that `slides` makes.
SLIDES = len(STOPS) + 7
LINES = "Each line is one bot's share of wins in its recent games."
_ALL_HELPED = "In most of those last games all three helped, so nobody won."
_JOINED = "Then one newcomer joined, which had studied a caste."
# By what there was before the newcomer, if it lasted, and by what took its place if not.
_LASTED = {
    Order.TURN_TAKING: "They kept taking turns.",
    Order.CASTE: "The caste stayed.",
    Order.NEITHER: "There were still neither turns nor a caste.",
}
_CAME = {
    Order.TURN_TAKING: "After that, they took turns.",
    Order.CASTE: "After that, a caste formed.",
    Order.NEITHER: "After that, there were neither turns nor a caste.",
}
_WHY = {
    Order.TURN_TAKING: "Nobody made the bots share the work, so why did they?",
    Order.CASTE: "The bots were built alike, so why did their lives differ?",
    Order.NEITHER: "One helper in each game is enough, so why didn't the bots take turns?",
}


def chart(history: History) -> Figure:
    panels: list[Panel] = [
        charts.win_rates("Who won", history.alone),
        charts.ledger("Who owes whom", history.alone),
        charts.newcomer(f"A newcomer joined after {history.games:,} games", history),
    ]
    return Figure(verdict(history.alone), LINES, panels)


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
    return Screen(text, [[Button("My bot", ShowMyBot(round_.challenge.id))]], picture)


def slides(round_: Round, history: History) -> list[Slide]:
    """The slides for a class that has watched the run. They are drawn, so use a worker."""
    era = history.alone
    stops = (history.games * point // POINTS for point in STOPS)
    return [
        meeting(history),
        _predictions(history),
        *(_stop(era, games) for games in stops),
        pictured(
            "What happened",
            lines(
                bold(f"{verdict(era)}."),
                phrases.ORDERS[era.order],
                _figures(era),
                _who_was_right(history) if history.predictions else None,
            ),
            charts.win_rates("", era, history.games),
        ),
        pictured(
            "Who owes whom?",
            paragraphs(phrases.FAVOURS, charts.largest_debt(era)),
            charts.ledger("", era),
        ),
        pictured(
            "One more bot",
            paragraphs(lines(_JOINED, _aftermath(history)), "Why do you think that happened?"),
            charts.newcomer("", history),
        ),
        Slide("Talk about it", _questions(era)),
        # Last, since it answers the first question.
        Slide("Only a model", lines(round_.format.moral)),
    ]


def meeting(history: History) -> Slide:
    chosen = {name: history.courses.get(each, 0) for each, name in phrases.COURSES.items()}
    text = lines(cast(history), "These are the lessons that the class chose.")
    return Slide("Meet the bots", text, bars=_bars(chosen))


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
            fill(
                "Your team's bot is {name}." if standing.team else "Your bot is {name}.",
                name=bold(name),
            ),
            fared,
            "That depends on luck and on the other bots, so it is no part of your score.",
        ),
        lines(
            phrases.defined("Your prediction", ANSWERS[prediction]),
            "You were right!" if prediction == before.order else f"In fact, {_arose(before)}.",
        )
        if prediction
        else None,
    )
    subtitle = f"{LINES} The newcomer joined after {history.games:,} games."
    figure = Figure(f"How {name} did", subtitle, [charts.win_rates("", after, only=[name])])
    return Screen(text, secret=True, sketch=figure.sketch("my-bot"))


def no_bot() -> Screen:
    return say("You have no bot in that community. Each student is told only which is their own.")


def choices_button(round_: Round, member_id: int = 0) -> Button:
    label = "Choices" if member_id else "Choices so far"
    return Button(label, ShowChoices(round_.challenge.id, member_id))


def class_choices(round_: Round, chosen: Sequence[Chosen]) -> Screen:
    courses = Counter(Course(each.course) for each in chosen)
    predictions = Counter(Order(each.prediction) for each in chosen if each.prediction)
    text = paragraphs(
        class_phrases.title(round_),
        lines(bold("What students gave their bots to study"), phrases.courses_chosen(courses)),
        lines(bold("What they predict"), phrases.predictions_made(predictions)),
    )
    buttons = [
        Button("Refresh", ShowChoices(round_.challenge.id)),
        Button("Students", ShowRoster(round_.school_class.id, challenge_id=round_.challenge.id)),
    ]
    return Screen(text, [buttons], secret=True)


def own_choices(standing: Standing, chosen: Chosen | None) -> Screen:
    text = lines(named(standing.member), _choices(chosen))
    back = Button("Back", ShowStudent(standing.member.id, standing.round.challenge.id))
    return Screen(text, [[back]], secret=True)


def breakdowns(chosen: Sequence[Chosen]) -> list[Breakdown]:
    courses = Counter(Course(each.course) for each in chosen)
    predictions = Counter(Order(each.prediction) for each in chosen if each.prediction)
    studied = [
        Share(name, courses[each], courses.total()) for each, name in phrases.COURSES.items()
    ]
    foreseen = [
        Share(name, predictions[each], predictions.total()) for each, name in ANSWERS.items()
    ]
    return [
        Breakdown("What students gave their bots to study", studied),
        Breakdown("What they predict", foreseen),
    ]


def portfolio(chosen: Chosen | None) -> Portfolio:
    return Portfolio("Choices", [Item("Their lessons and prediction", _choices(chosen))])


def _choices(chosen: Chosen | None) -> Text:
    """A student's choices. A teacher's screen may be overlooked, so the bot is not named."""
    prediction = ANSWERS[Order(chosen.prediction)] if chosen and chosen.prediction else "None yet"
    return lines(
        phrases.defined(
            "Lessons", phrases.COURSES[Course(chosen.course)] if chosen else "None yet"
        ),
        phrases.defined("Prediction", prediction),
    )


def cast(history: History) -> str:
    bots, extras = len(history.alone.win_rates), words.count(history.extras, "untaught bot")
    played = f"{bots} bots, {history.games:,} games."
    return f"{played} I added {extras} to make up the numbers." if history.extras else played


def _arose(era: Era) -> str:
    return community.ORDERS[era.order]


def verdict(era: Era) -> str:
    return words.sentence(_arose(era))


def _gap(template: str, rates: Mapping[str, float]) -> str:
    return template.format(top=max(rates.values()), bottom=min(rates.values()))


def _figures(era: Era) -> Text:
    gap = (
        "By the end, the top bot was winning {top:.0%} of its games, and the bottom one "
        "{bottom:.0%}."
    )
    undone = f"In {era.lost_by_all:.0%} of those last games, nobody helped."
    return lines(
        _gap(gap, era.win_rates),
        undone if era.lost_by_all >= 0.01 else None,
        _ALL_HELPED if era.is_mostly_drawn else None,
    )


def _who_was_right(history: History) -> str:
    right, everyone = history.predictions.get(history.alone.order, 0), history.predictions.values()
    return f"{right} of {words.count(sum(everyone), 'prediction')} came true."


def _aftermath(history: History) -> str:
    era = history.with_newcomer
    news = (_LASTED if era.order == history.alone.order else _CAME)[era.order]
    return (
        f"{news} By the end, the newcomer was winning {era.win_rates[NEWCOMER]:.0%} of its games."
    )


def _questions(era: Era) -> Text:
    return paragraphs(
        _WHY[era.order],
        "Could one bot change it alone?",
        "What can people do that these bots can't?",
    )


def _predictions(history: History) -> Slide:
    counts = {name: history.predictions.get(each, 0) for each, name in ANSWERS.items()}
    return Slide("What did you predict?", Text(), bars=_bars(counts))


def _bars(counts: Mapping[str, int]) -> list[Bar]:
    return [Bar(name, count, sum(counts.values()), str(count)) for name, count in counts.items()]


def _stop(era: Era, games: int) -> Slide:
    gap = "By now, the top bot was winning {top:.0%} of its games, and the bottom one {bottom:.0%}."
    text = _gap(gap, era.rates_after(games))
    return pictured(f"After {games:,} games", text, charts.win_rates("", era, games), LINES)


def pictured(heading: str, text: Part, panel: Panel, key: str = "") -> Slide:
    figure = Figure("", key, [panel])
    return Slide(
        heading, lines(text), picture=Picture("chart.png", figure.draw(), figure.in_words())
    )
