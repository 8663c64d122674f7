"""A lesson's step, for its teacher alone. A chat and the page show the same words."""

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, bold, fill, inline, lines, paragraphs, quoted
from bot.school.classes.screens import demos
from bot.school.classes.screens.class_actions import ShowLessons, back_to
from bot.school.classes.screens.marks import ShowMarks
from bot.school.lessons.operations.activities import DealTeams, SetWork, ShowReveal
from bot.school.lessons.operations.plan import Beat, Lesson, Step
from bot.school.lessons.operations.teaching import Place, Tap
from bot.school.lessons.screens.actions import OpenLesson, OperateStep, TapLesson
from bot.school.lessons.screens.panels import Panel
from bot.school.projector.screens.controls import ShowControls
from bot.views.voice import say

WORDS = {
    "sheets": "Sheets to print",
    "say": "Say",
    "ask": "Ask",
    "answer": "Answer",
    "done": "Done",
}
WORDS |= {"lessons": "All lessons", "marks": "Marks", "projector": "Open the projector"}
MOVED_ON = "The lesson had already moved on. This is where it is."
_BEATS = {
    Beat.CLOSE_QUESTION: "Next closes the question, and shows the bars.",
    Beat.SHOW_ANSWER: "Next shows the class the answer.",
    Beat.CLOSE_VOTE: "A vote closes when all have voted, or at Next. After the game, Next goes on.",
    Beat.TURN_SLIDE: "Next shows the next slide.",
    Beat.PLAY_GAMES: "Next plays more games.",
}


def heading(lesson: Lesson) -> str:
    return f"Lesson {lesson.number}: {lesson.title}"


def position(place: Place) -> str:
    start, end = place.lesson.minutes_of(place.index)
    return f"Step {place.index + 1} of {len(place.steps)} · minutes {start}–{end}"


def spoken(step: Step) -> Text:
    return inline(step.say)


def coming(place: Place, panel: Panel) -> str:
    """What Next will do, and then Skip."""
    after, further = place.ahead(1), place.ahead(2)
    if place.is_untried:
        return f"This step has not been done. {_starting(place.step)}"
    if place.beat:
        return f"{panel.beat or _BEATS[place.beat]} Skip leaves this step."
    if after is None:
        return "This is the last step."
    does = f"Next returns to “{after.title}”." if place.has_started(after) else _starting(after)
    return f"{does} Skip goes to “{further.title}”." if further else f"{does} Skip finishes."


def _starting(step: Step) -> str:
    match step.activity:
        case SetWork():
            return f"Next sets “{step.title}”."
        case ShowReveal():
            return f"Next shows “{step.title}”, and ends that work if it is open."
        case DealTeams():
            return "Next shows the teams, and deals them if there are none."
    return f"Next starts “{step.title}”."


def onward(place: Place) -> dict[str, Tap]:
    """Back, Skip and Next, by their labels."""
    taps = {"Back": Tap.BACK} if place.index else {}
    if place.is_untried or place.beat:
        return taps | {"Skip": Tap.SKIP_REST, "Next": Tap.NEXT}
    return taps | ({"Skip": Tap.SKIP, "Next": Tap.NEXT} if place.ahead(1) else {"Finish": Tap.NEXT})


def asides(place: Place) -> dict[str, Tap]:
    if place.progress.is_finished:
        return {"Teach it again": Tap.RESTART}
    taps = {"Try again": Tap.RETRY} if place.was_refused else {}
    if place.may_switch_chatbot:
        taps["No chatbot" if place.progress.has_chatbot else "Use a chatbot"] = Tap.SWITCH_CHATBOT
    return taps


def finished(place: Place) -> str:
    return f"Lesson {place.lesson.number} is finished. Marks has what your students did."


def step(place: Place, panel: Panel, has_page: bool) -> Screen:
    if place.progress.is_finished:
        return _ending(place)
    shown, school_class = place.step, place.school_class
    text = paragraphs(
        lines(
            fill("Lesson {n} · {name}", n=place.lesson.number, name=quoted(school_class.name)),
            bold(shown.title),
            position(place),
        ),
        lines(place.lesson.needs if not place.index else None, shown.note or None),
        inline(bold("Say: "), shown.say),
        lines(inline(bold("Ask: "), shown.question), inline(bold("Answer: "), shown.answer))
        if shown.question
        else None,
        panel.status,
        coming(place, panel),
    )
    ids = school_class.id, place.lesson.number
    controls = [
        [Button(label, OperateStep(*ids, place.progress.turn, verb)) for label, verb in row.items()]
        for row in panel.controls
    ]
    others = [*_buttons(place, asides(place)), Button("Lessons", ShowLessons(school_class.id))]
    if place.lesson.has_sheets and not place.index:
        others.append(Button(WORDS["sheets"], Run("/class paper")))
    if has_page and not place.index:
        others.append(Button("Projector", ShowControls(school_class.id)))
    if panel.status:
        others.append(Button("Refresh", OpenLesson(*ids)))
    return Screen(text, [*controls, others, _buttons(place, onward(place))], secret=True)


def _ending(place: Place) -> Screen:
    school_class = place.school_class
    ways = [
        Button("Marks", ShowMarks(school_class.id)),
        Button("Lessons", ShowLessons(school_class.id)),
        demos.MENU if school_class.is_demo else back_to(school_class.id),
    ]
    text = lines(bold(heading(place.lesson)), finished(place))
    # A double tap on Finish lands on the last row.
    return Screen(text, [_buttons(place, asides(place)), ways], secret=True)


def _buttons(place: Place, taps: dict[str, Tap]) -> list[Button]:
    ids = place.school_class.id, place.lesson.number, place.progress.turn
    return [
        Button(label, TapLesson(*ids, tap), Tone.PRIMARY if tap == Tap.NEXT else Tone.NORMAL)
        for label, tap in taps.items()
    ]


def moved_on() -> Screen:
    return say(MOVED_ON)
