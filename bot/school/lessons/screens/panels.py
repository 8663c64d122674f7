"""How a step's activity stands, and its controls. A lesson names no student."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.text import Text, fill, join, lines
from bot.i18n import _, lazy, ngettext
from bot.school.beadlab.operations import BATCHES
from bot.school.beadlab.screens.controls import TITLE
from bot.school.classes.rules.standings import Standings
from bot.school.classes.screens import phrases
from bot.school.lessons.operations.activities import MORE_MINUTES, PREVIOUS_SLIDE, WorkVerb
from bot.school.lessons.operations.together import PLAY_AGAIN
from bot.school.projector.operations import RevealPlace
from bot.school.room.rules import Asking
from bot.school.room.screens.teacher import status
from bot.school.voting.rules import State
from bot.school.voting.screens import phrases as game_phrases
from storage.bead_labs import Batch
from storage.classes import Class
from storage.teams import Team

_VERBS = {batch: verb for verb, batch in BATCHES.items()}
LAB_PAGE = {
    "title": TITLE,
    "about": lazy(
        "Classic cups play Nim on the projector. Choose how many games, and against whom."
    ),
}


@dataclass(frozen=True, slots=True)
class Panel:
    status: Text | None = None
    # Rows, with a label for each verb.
    controls: Sequence[dict[str, str]] = ()
    # What Next will do, where that takes a figure to say.
    beat: str = ""


def not_started(why: Text | None) -> Panel:
    return Panel(lines(_("⚠ This step could not start. You can go on without it."), why))


def nothing_to_show() -> Text:
    return lines(_("It follows from an earlier step, which was skipped or has been replaced."))


def doorway(school_class: Class, students: int) -> Panel:
    facts = join(
        " · ", [phrases.join_code(school_class), ngettext("{n} student", "{n} students", students)]
    )
    warning = _("The class is locked, so nobody new can join.") if school_class.locked else None
    return Panel(lines(facts, warning))


def teams(dealt: Sequence[Team]) -> Panel:
    return Panel(join(", ", [each.name for each in dealt]))


def work(standings: Standings | None, is_homework: bool) -> Panel:
    if standings is None:
        return Panel(lines(_("This work has been deleted.")))
    round_ = standings.round
    text = lines(phrases.state(round_), phrases.totals(standings))
    if is_homework:
        return Panel(text)
    pause: dict[str, str] = (
        {WorkVerb.RESUME: _("Resume")} if round_.challenge.paused else {WorkVerb.PAUSE: _("Pause")}
    )
    more: dict[str, str] = {WorkVerb.EXTEND: _("+{minutes} min", minutes=MORE_MINUTES)}
    return Panel(text, [{**({} if round_.is_over else pause), **more}])


def reveal(place: RevealPlace | None) -> Panel:
    if place is None:
        return Panel()
    back = [{PREVIOUS_SLIDE: _("Previous slide")}] if place.slide else []
    text = fill("Slide {slide} of {slides} is up.", slide=place.slide + 1, slides=place.slides)
    return Panel(text, back)


def question(asking: Asking | None) -> Panel:
    return Panel(status(asking) if asking else None)


def game(state: State | None) -> Panel:
    text = (
        lines(game_phrases.headline(state), game_phrases.detail(state))
        if state
        else lines(_("This game is over."))
    )
    return Panel(text, [] if state and state.game.is_under_way else [{PLAY_AGAIN: _("Play again")}])


def lab(played: int, coming: int, against: str) -> Panel:
    text = fill("Games asked for: {games}.", games=played)
    if coming:
        # Translators: Next is the lesson's button.
        return Panel(text, beat=ngettext("Next plays {n} game.", "Next plays {n} games.", coming))
    return Panel(text, [{_VERBS[Batch(100, against)]: _("100 more games")}])
