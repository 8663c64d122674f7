"""A class's community as it runs, beat by beat: in bars on the card, and charted on the wall."""

from bot.chat.projection import Slide
from bot.chat.text import Text, bar, bold, inline, lines
from bot.school.community.rules.history import NEWCOMER, History, spread
from bot.school.community.rules.timetable import POINTS, TIMETABLE, Scene
from bot.school.community.screens import charts, results

ON_A_CARD, BAR = 5, 10


def studying() -> Slide:
    return Slide("Time is up", lines("The bots are studying their lessons."))


def on_card(history: History, beat: int) -> Text:
    scene, point = TIMETABLE[beat]
    if scene in (Scene.STUDYING, Scene.MEETING):
        return lines(bold("The bots are about to play."), results.cast(history))
    era = history.with_newcomer if scene == Scene.NEWCOMER else history.alone
    rates = era.rates_after(games := _games(history, scene, point))
    shown, named = {*spread(list(rates), ON_A_CARD), NEWCOMER}, {*charts.leaders(rates), NEWCOMER}
    return lines(
        bold(_heading(history, scene, games)),
        "A newcomer is about to join. It has studied a caste." if scene == Scene.VERDICT else None,
        "How often some of the bots have won lately:",
        *(
            inline(_bar(rate), f" {name if name in named else 'Another bot'} {rate:.0%}")
            for name, rate in rates.items()
            if name in shown
        ),
    )


def slide(history: History, beat: int) -> Slide:
    """The projector's slide at that beat. It draws a picture, so it runs in a worker."""
    scene, point = TIMETABLE[beat]
    if scene == Scene.MEETING:
        return results.meeting(history)
    games = _games(history, scene, point)
    if scene == Scene.NEWCOMER:
        text, chart = "It has studied a caste.", charts.newcomer("", history, games)
    else:
        text, chart = results.LINES, charts.win_rates("", history.alone, games)
    if scene == Scene.VERDICT:
        text = "A newcomer is about to join. What will happen now?"
    return results.pictured(_heading(history, scene, games), text, chart)


def _games(history: History, scene: Scene, point: int) -> int:
    return history.games * (2 if scene == Scene.NEWCOMER else 1) * point // POINTS


def _heading(history: History, scene: Scene, games: int) -> str:
    if scene == Scene.VERDICT:
        return results.verdict(history.alone)
    if scene == Scene.NEWCOMER:
        return f"With the newcomer: game {games:,}"
    return f"Game {games:,} of {history.games:,}"


def _bar(rate: float) -> Text:
    return bar(round(rate * BAR), BAR, "█", "░")
