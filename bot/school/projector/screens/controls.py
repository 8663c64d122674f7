"""The projector's link, with the buttons that choose what it shows. For a teacher alone."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import bold, fill, lines, linked, paragraphs, quoted
from bot.i18n import _, day_and_time, lazy
from bot.school.classes.rules.standings import Round
from bot.school.classes.screens import demos, phrases
from bot.school.classes.screens.projected import OpenLab
from bot.school.projector.exhibits import EXHIBITS
from bot.school.projector.operations import RevealPlace
from bot.views.voice import say
from storage.classes import Class
from storage.projectors import Projected, Subject

CHALLENGES_A_PAGE = 4
_ALWAYS = {
    Subject.DOORWAY: lazy("Who has joined"),
    Subject.TEAMS: lazy("Teams"),
    Subject.COUNTS: lazy("Real cups"),
}


class RevokeScreen(Action, code="unscreen"):
    class_id: int


class ShowControls(Action, code="remote"):
    class_id: int
    page: int = 0


class Project(Action, code="project"):
    class_id: int
    # A `Subject`.
    subject: str
    challenge_id: int = 0
    page: int = 0


class ShowSlide(Action, code="slide"):
    challenge_id: int
    slide: int


def choices(rounds: Sequence[Round]) -> dict[tuple[str, int], str]:
    """A label for each subject and challenge id, with the newest challenge first."""
    named, seen = dict[tuple[str, int], str](), Counter[str]()
    for each in rounds:
        seen[label := _label(each)] += 1
        numbered = f"{label} ({seen[label]})" if seen[label] > 1 else label
        named[Subject.CHALLENGE, each.challenge.id] = numbered
    always: dict[tuple[str, int], str] = {(key, 0): str(label) for key, label in _ALWAYS.items()}
    return always | dict(reversed(named.items()))


def controls(
    school_class: Class,
    address: str,
    rounds: Sequence[Round],
    shown: Projected,
    place: RevealPlace | None,
    page: int,
) -> Screen:
    labels, on = choices(rounds), (shown.subject, shown.challenge_id or 0)
    on_it = EXHIBITS[shown.kind].title if shown.kind else labels[on]
    text = paragraphs(
        lines(
            fill("The projector's link for {name}:", name=quoted(school_class.name)),
            linked(address),
        ),
        _("It has no real names, and can change nothing. Anyone who has the link can watch."),
        lines(
            # Translators: "it" is the projector.
            fill("On it now: {subject}", subject=bold(on_it)),
            _("Slide {slide} of {slides}.", slide=place.slide + 1, slides=place.slides)
            if place
            else None,
            _("Tap to show something else. It moves on by itself when a challenge opens or ends."),
        ),
    )
    buttons = [
        Button(
            label, Project(school_class.id, *key, page), Tone.PRIMARY if key == on else Tone.NORMAL
        )
        for key, label in labels.items()
    ]
    always, held = buttons[: len(_ALWAYS)], buttons[len(_ALWAYS) :]
    turns = [
        Button(label, ShowControls(school_class.id, to))
        for label, to in (
            (_("Later", context="newer challenges"), page - 1),
            (_("Earlier", context="older challenges"), page + 1),
        )
        if 0 <= to * CHALLENGES_A_PAGE < len(held)
    ]
    revoke = Button(_("Revoke the link"), RevokeScreen(school_class.id), Tone.DANGER)
    on_page = held[page * CHALLENGES_A_PAGE :][:CHALLENGES_A_PAGE]
    steps, lab = _steps(place), Button(_("Bead Lab"), OpenLab(school_class.id))
    # A demo's way back takes the fifth row.
    widest = CHALLENGES_A_PAGE if steps and school_class.is_demo else 2
    rows = [steps, always, *rows_of(on_page, widest), [*turns, lab, revoke]]
    screen = Screen(text, [row for row in rows if row], secret=True)
    return demos.with_way_back(screen) if school_class.is_demo else screen


def revoked() -> Screen:
    return say(_("That link no longer works. [/class screen] makes a new one."))


def _steps(place: RevealPlace | None) -> list[Button]:
    if place is None:
        return []
    steps = (
        (_("Previous slide"), place.slide - 1, Tone.NORMAL),
        (_("Next slide"), place.slide + 1, Tone.PRIMARY),
    )
    return [
        Button(label, ShowSlide(place.challenge_id, to), tone)
        for label, to, tone in steps
        if 0 <= to < place.slides
    ]


def _label(round_: Round) -> str:
    name = phrases.heading(round_)
    if not round_.is_over:
        # Translators: A button that shows a challenge on the projector while it is open.
        return _("{title}, live", title=name)
    closed = datetime.fromtimestamp(round_.challenge.deadline or 0, round_.zone)
    # Translators: A button that shows the results of a challenge, which closed on that day.
    return _("{title} reveal, {day}", title=name, day=day_and_time(closed, "MMMd"))
