"""A class's community as it runs, beat by beat: in bars on the card, and charted on the wall."""

from bot.chat.projection import Slide
from bot.chat.text import Text, bar, bold, inline, lines
from bot.i18n import _, number
from bot.school.community.rules.history import NEWCOMER, History, spread
from bot.school.community.rules.timetable import POINTS, TIMETABLE, Scene
from bot.school.community.screens import charts, phrases, results

ON_A_CARD, BAR = 5, 10


def studying() -> Slide:
    return Slide(_("Time is up"), lines(_("The bots are studying their lessons.")))


def on_card(history: History, beat: int) -> Text:
    scene, point = TIMETABLE[beat]
    if scene in (Scene.STUDYING, Scene.MEETING):
        return lines(bold(_("The bots are about to play.")), results.cast(history))
    era = history.with_newcomer if scene == Scene.NEWCOMER else history.alone
    rates = era.rates_after(games := _games(history, scene, point))
    shown, named = {*spread(list(rates), ON_A_CARD), NEWCOMER}, {*charts.leaders(rates), NEWCOMER}
    return lines(
        bold(_heading(history, scene, games)),
        _("A newcomer is about to join. It has studied a caste.")
        if scene == Scene.VERDICT
        else None,
        _("How often some of the bots have won lately:"),
        *(
            _bar(phrases.bot_name(name) if name in named else _("Another bot"), rate)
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
        # Translators: "It" is the new bot, which has watched games in which the same few do all
        # the work.
        text, chart = _("It has studied a caste."), charts.newcomer("", history, games)
    else:
        text, chart = str(results.LINES), charts.win_rates("", history.alone, games)
    if scene == Scene.VERDICT:
        text = _("A newcomer is about to join. What will happen now?")
    return results.pictured(_heading(history, scene, games), text, chart)


def _games(history: History, scene: Scene, point: int) -> int:
    return history.games * (2 if scene == Scene.NEWCOMER else 1) * point // POINTS


def _heading(history: History, scene: Scene, games: int) -> str:
    if scene == Scene.VERDICT:
        return results.verdict(history.alone)
    if scene == Scene.NEWCOMER:
        return _("With the newcomer: game {game:,}", game=games)
    return _("Game {game:,} of {games:,}", game=games, games=history.games)


def _bar(name: str, rate: float) -> Text:
    return inline(bar(round(rate * BAR), BAR, "█", "░"), f" {name} {number(rate, '.0%')}")
