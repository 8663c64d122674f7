"""A demo class: who is in it, and the tour of a challenge that its teacher is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, inline, lines, paragraphs
from bot.i18n import _, lazy
from bot.school.classes.rules.format import FORMATS
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import paging, phrases
from bot.school.classes.screens.actions import OpenDemo, Stop, TourDemo
from bot.school.classes.screens.demos import with_way_back
from bot.views.voice import say

CLASS_NAME = lazy("Demo class")


class Stage(Enum):
    # Translators: In these, {alias} is a scripted student's name, such as "Good Coach 1".
    JOINING = lazy("What {alias} sees on joining")
    OPENING = lazy("The notice that {alias} would get when it opens")
    PLAYING = lazy("What {alias} sees partway through")
    REMINDER = lazy("The reminder that {alias} would get")
    FINISHING = lazy("What {alias} sees at the finish")
    RESULT = lazy("The result that {alias} would get")


@dataclass(frozen=True)
class Page:
    stage: Stage
    standing: Standing
    screen: Screen


def formats(has_real_class: bool) -> Screen:
    playable = FORMATS.values()
    text = paragraphs(
        lines(
            bold(CLASS_NAME),
            _(
                "Its students are scripts, named for how they play. They really play, "
                "and are scored as your class would be."
            ),
        ),
        _("Which challenge shall they do?"),
        _small_print(has_real_class),
    )
    alone = [Button(str(each.title), OpenDemo(each.name)) for each in playable]
    in_teams = [
        Button(phrases.in_teams(each), OpenDemo(each.name, 1))
        for each in playable
        if each.suits_teams
    ]
    return Screen(
        text, [*rows_of(alone, 4), *rows_of(in_teams, 2), [_rehearse(), _delete()]], secret=True
    )


def playing(round_: Round) -> Screen:
    text = lines(phrases.title(round_), _("The scripted students are playing. It takes a moment."))
    return Screen(text, secret=True)


def menu(standings: Standings, has_real_class: bool, has_page: bool) -> Screen:
    round_ = standings.round
    text = paragraphs(
        lines(phrases.title(round_), phrases.state(round_), phrases.totals(standings)),
        _("This is the first day's play. The real challenge has more games each day.")
        if round_.format.games_a_day
        else None,
        _("The reveal and the results are ready to see.")
        if round_.is_over
        else _("Look around as you would in the lesson. Then end it, to see the reveal."),
        _small_print(has_real_class),
    )
    looks = [
        # Translators: A button: the class's card, a message that shows its progress.
        Button(_("Card"), TourDemo(Stop.CARD)),
        Button(_("Roster"), TourDemo(Stop.ROSTER)),
        Button(_("Teams"), TourDemo(Stop.TEAMS)),
    ]
    if has_page:
        looks.insert(0, Button(_("Projector"), TourDemo(Stop.PROJECTOR)))
    # Translators: A button: the summing-up that is shown when a challenge ends.
    reveal = _("Reveal") if round_.is_over else _("End and reveal")
    rows = [
        looks,
        [Button(_("As a student"), TourDemo(Stop.STUDENT)), Button("CSV", TourDemo(Stop.CSV))],
        [Button(reveal, TourDemo(Stop.REVEAL), Tone.PRIMARY)],
        # Translators: A button: another challenge.
        [Button(_("Try another"), TourDemo(Stop.FORMATS)), _rehearse()],
        [_delete()],
    ]
    return Screen(text, rows, secret=True)


def card(real: Screen) -> Screen:
    return Screen(_exhibit(bold(_("The class's card, which shows how it is getting on")), real))


def student_page(pages: Sequence[Page], number: int) -> Screen:
    page = pages[number := min(number, len(pages) - 1)]
    caption = page.stage.value.format(alias=page.standing.member.alias)
    turns = [
        Button(label, TourDemo(Stop.STUDENT, to, 1))
        for label, to in paging.turns(number, len(pages))
    ]
    heading = inline(bold(caption), f" · {number + 1}/{len(pages)}")
    return with_way_back(Screen(_exhibit(heading, page.screen), rows_of(turns, 2)))


def thrown_away() -> Screen:
    text = lines(_("The demo class is deleted. `/class new` NAME starts a real one."))
    return Screen(text, [[Button(_("New demo"), Run("/class demo"))]], secret=True)


def gone() -> Screen:
    return say(_("You have no demo class now. [/class demo] makes a new one."))


def _rehearse() -> Button:
    return Button(_("Rehearse a lesson"), TourDemo(Stop.LESSONS))


def _delete() -> Button:
    # Translators: A button: delete the demo class.
    return Button(_("Throw away"), TourDemo(Stop.DELETE), Tone.DANGER)


def _small_print(has_real_class: bool) -> Text:
    return lines(
        bold(_("Use these buttons: anything that you type goes to your real class."))
        if has_real_class
        else _("Until you have a real class, [/class] and [/challenge] work on this one too."),
        _("Nobody else can see or join it, and it is deleted after two days."),
    )


def _exhibit(caption: Text, screen: Screen) -> Text:
    """Someone else's screen. Its buttons would not work for the teacher, so they are only named."""
    labels = [f"[{each.label}]" for row in screen.buttons for each in row if not each.fallback]
    named = fill("Its buttons: {labels}", labels=" ".join(labels)) if labels else None
    return paragraphs(caption, Text(screen.text.spans), named)
