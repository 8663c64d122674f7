"""A lesson's step, for its teacher alone. A chat and the page show the same words."""

from bot.chat.actions import RunForClass
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, bold, fill, inline, lines, paragraphs, quoted
from bot.i18n import Words, _, lazy
from bot.school.classes.screens import demos
from bot.school.classes.screens.class_actions import ShowLessons, back_to
from bot.school.classes.screens.marks import ShowMarks
from bot.school.lessons.operations.activities import DealTeams, SetWork, ShowReveal
from bot.school.lessons.operations.plan import Beat, Lesson, Step
from bot.school.lessons.operations.teaching import Place, Tap
from bot.school.lessons.screens.actions import OpenLesson, OperateStep, TapLesson
from bot.school.lessons.screens.panels import Panel
from bot.school.projector.screens.controls import ShowControls

WORDS = {
    "sheets": lazy("Sheets to print"),
    "pages": lazy(
        "Print pages 1 and 2 for each team, and page 5 for each student. Page 6 has the answers, "
        "so keep it to yourself."
    ),
    "parents": lazy("Note for parents"),
    "say": lazy("Say", context="heading over a teacher's script"),
    "ask": lazy("Ask", context="heading over a teacher's script"),
    "answer": lazy("Answer:"),
    "done": lazy("Done", context="a lesson's step has been"),
    "lessons": lazy("All lessons"),
    "marks": lazy("Marks"),
    "projector": lazy("Open the projector"),
}
_BEATS = {
    # Translators: Next, Skip and Back are a lesson's buttons. Call them by their labels.
    Beat.CLOSE_QUESTION: lazy("Next closes the question, and shows the bars."),
    Beat.SHOW_ANSWER: lazy("Next shows the class the answer."),
    Beat.CLOSE_VOTE: lazy(
        "A vote closes when all have voted, or at Next. After the game, Next goes on."
    ),
    Beat.TURN_SLIDE: lazy("Next shows the next slide."),
    Beat.PLAY_GAMES: lazy("Next plays more games."),
}


def heading(lesson: Lesson) -> str:
    return _("Lesson {number}: {title}", number=lesson.number, title=lesson.title)


def position(place: Place) -> str:
    start, end = place.lesson.minutes_of(place.index)
    return _(
        "Step {step} of {steps} · minutes {start}–{end}",
        step=place.index + 1,
        steps=len(place.steps),
        start=start,
        end=end,
    )


def spoken(step: Step) -> Text:
    return inline(step.say)


def coming(place: Place, panel: Panel) -> str:
    """What Next will do, and then Skip."""
    after, further = place.ahead(1), place.ahead(2)
    if place.is_untried:
        told = _("This step has not been done."), _starting(place.step)
    elif place.beat:
        # Translators: Skip is the lesson's button.
        told = panel.beat or str(_BEATS[place.beat]), _("Skip leaves this step.")
    elif after is None:
        return _("This is the last step.")
    else:
        # Translators: Next is the lesson's button, and {title} is a step's.
        returns = _("Next returns to “{title}”.", title=after.title)
        told = returns if place.has_started(after) else _starting(after), _skipping(further)
    return " ".join(told)


def _starting(step: Step) -> str:
    match step.activity:
        case SetWork():
            # Translators: The Next button gives the class this work to do.
            return _("Next sets “{title}”.", title=step.title)
        case ShowReveal():
            return _("Next shows “{title}”, and ends that work if it is open.", title=step.title)
        case DealTeams():
            return _("Next shows the teams, and deals them if there are none.")
    return _("Next starts “{title}”.", title=step.title)


def _skipping(to: Step | None) -> str:
    # Translators: Skip is the lesson's button. It goes to a step, or finishes the lesson.
    return _("Skip goes to “{title}”.", title=to.title) if to else _("Skip finishes.")


def onward(place: Place) -> dict[Tap, str]:
    """Back, Skip and Next, with their labels."""
    taps = {Tap.BACK: _("Back")} if place.index else {}
    if place.is_untried or place.beat:
        return taps | {Tap.SKIP_REST: _("Skip"), Tap.NEXT: _("Next")}
    if place.ahead(1):
        return taps | {Tap.SKIP: _("Skip"), Tap.NEXT: _("Next")}
    return taps | {Tap.NEXT: _("Finish", context="button that ends a lesson")}


def asides(place: Place) -> dict[Tap, str]:
    if place.progress.is_finished:
        # Translators: "it" is a lesson.
        return {Tap.RESTART: _("Teach it again")}
    taps = {Tap.RETRY: _("Try again")} if place.was_refused else {}
    if place.may_switch_chatbot:
        has_chatbot = place.progress.has_chatbot
        taps[Tap.SWITCH_CHATBOT] = _("No chatbot") if has_chatbot else _("Use a chatbot")
    return taps


def finished(place: Place) -> str:
    # Translators: Marks is the name of a button and a tab.
    return _(
        "Lesson {number} is finished. Marks has what your students did.", number=place.lesson.number
    )


def step(place: Place, panel: Panel, has_page: bool) -> Screen:
    if place.progress.is_finished:
        return _ending(place)
    shown, school_class = place.step, place.school_class
    text = paragraphs(
        lines(
            fill(
                "Lesson {number} · {name}",
                number=place.lesson.number,
                name=quoted(school_class.name),
            ),
            bold(shown.title),
            position(place),
        ),
        lines(place.lesson.needs if not place.index else None, shown.note or None),
        _cue(_("Say:"), shown.say),
        lines(_cue(_("Ask:"), shown.question), _cue(WORDS["answer"], shown.answer))
        if shown.question
        else None,
        panel.status,
        coming(place, panel),
    )
    ids = school_class.id, place.lesson.number
    controls = [
        [Button(label, OperateStep(*ids, place.progress.turn, verb)) for verb, label in row.items()]
        for row in panel.controls
    ]
    others = [*_buttons(place, asides(place)), Button(_("Lessons"), ShowLessons(school_class.id))]
    if place.lesson.has_sheets and not place.index:
        others.append(Button(str(WORDS["sheets"]), RunForClass(school_class.id, "/class paper")))
    if has_page and not place.index:
        others.append(Button(_("Projector"), ShowControls(school_class.id)))
    if panel.status:
        others.append(Button(_("Refresh"), OpenLesson(*ids)))
    return Screen(text, [*controls, others, _buttons(place, onward(place))], secret=True)


def _cue(label: Words, words: Words) -> Text:
    return inline(bold(f"{label} "), words)


def _ending(place: Place) -> Screen:
    school_class = place.school_class
    ways = [
        Button(_("Marks"), ShowMarks(school_class.id)),
        Button(_("Lessons"), ShowLessons(school_class.id)),
        demos.menu() if school_class.is_demo else back_to(school_class.id),
    ]
    text = lines(bold(heading(place.lesson)), finished(place))
    # A double tap on Finish lands on the last row.
    return Screen(text, [_buttons(place, asides(place)), ways], secret=True)


def _buttons(place: Place, taps: dict[Tap, str]) -> list[Button]:
    ids = place.school_class.id, place.lesson.number, place.progress.turn
    return [
        Button(label, TapLesson(*ids, tap), Tone.PRIMARY if tap == Tap.NEXT else Tone.NORMAL)
        for tap, label in taps.items()
    ]


def why_nothing_happened(place: Place) -> str:
    """Empty unless the button that was just pressed did nothing."""
    if place.had_no_votes:
        # Translators: Next is the lesson's button.
        return _("Nobody has voted yet. In a few seconds, Next will pick a move at random.")
    return _("The lesson had already moved on. This is where it is.") if place.had_moved else ""


def offered(step: Step, class_id: int) -> Screen | None:
    """What a student is sent at that step, if anything: its script, and a button."""
    if step.offer is None:
        return None
    button = Button(str(step.offer.label), RunForClass(class_id, step.offer.line), Tone.PRIMARY)
    return Screen(lines(bold(step.title), spoken(step)), [[button]], secret=True)
