"""One test at a time, then the likely fault, and what to ask next."""

from collections.abc import Sequence

from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Mood, Part, Text, bold, fill, lines, paragraphs, tile
from bot.i18n import _, lazy, ngettext
from bot.school.build.rules.cases import CASES, PILE, Result, Unlisted, should, sightings
from bot.school.build.rules.diagnosis import AnyFault, diagnose
from bot.school.build.rules.log import FIXES_AT_ONCE, STEPS, Log, Version, step_of
from bot.school.build.screens import asking, logbook, phrases
from bot.school.build.screens.actions import Expect, LogVersion, NewVersion, Recheck, Report, Undo
from bot.school.build.screens.desk import Desk, heading, step
from bot.school.tester.rules.inputs import PLAYER, PROGRAM, Area, Input, Response, choices
from bot.school.tester.rules.programs import Run
from bot.school.tester.screens import phrases as tester
from bot.school.tester.screens.bench import RULES

_HOW_TO_TRY = {
    Area.START: lazy("Try it in a new game on your page. What did it do?"),
    Area.TYPING: lazy("Set your page's pile to {pile}, and try it. What did it do?", pile=PILE),
    Area.MOVE: lazy(
        "In your test box, set that pile and the computer's turn. How many did it leave?"
    ),
}
_HOW_TO_END = {
    PLAYER: lazy("In your test box, set a pile of 1 and your turn. Take it. Who won?"),
    PROGRAM: lazy("In your test box, set a pile of 1 and the computer's turn. Who won?"),
}


def current(desk: Desk) -> Screen:
    """Where the student has got to."""
    log = desk.log
    if not log.has_page:
        return asking.gaps(desk) if log.missing else asking.full_prompt(desk)
    if log.version.is_logged:
        return _next_request(desk) if log.version.next_request else logbook.own(desk)
    if (given := log.case) is None:
        return _verdict(desk)
    if log.expecting is None and not log.expectation_of(given):
        return _what_should_happen(desk, given)
    return _what_happened(desk, given)


def _what_should_happen(desk: Desk, given: Input) -> Screen:
    log, offered = desk.log, choices(given)
    buttons = [Button(tester.output(each), Expect(*desk.place, str(each))) for each in offered]
    is_move = given.area == Area.MOVE
    text = paragraphs(
        _last_result(log) if log.expectations else RULES,
        lines(
            _heading(log, given),
            bold(phrases.situation(given)),
            _("How many should it leave?") if is_move else _("What should happen?"),
            _(
                "Work back from 1: can it leave a losing pile? If not, tap {button}.",
                button=tester.output(Response.ANY_LEGAL_MOVE),
            )
            if Response.ANY_LEGAL_MOVE in offered
            else None,
        ),
        None if log.expectations else _first_words(desk),
    )
    return step(text, [*rows_of(buttons, 4), *filter(None, [_undo(desk)])])


def _first_words(desk: Desk) -> Text:
    return lines(
        _("You score for knowing this, however good or bad your page is.")
        if desk.standing
        else None,
        _("Every tap is saved. Stop when you like, and come back with `/build`"),
    )


def _what_happened(desk: Desk, given: Input) -> Screen:
    log = desk.log
    buttons = {
        each: Button(phrases.sighting(each), Report(*desk.place, str(each)))
        for each in sightings(given)
    }
    unlisted = [buttons.pop(each) for each in Unlisted]
    if log.expecting is None:
        news = _last_result(log, with_expectation=False)
        aim = tester.rules_say(should(given))
        ways = _undo(desk)
    else:
        news, aim = None, _("You expect: {expected}", expected=tester.output(log.expecting))
        ways = [Button(_("Change what I expect"), Expect(*desk.place, ""))]
    if log.can_be_logged:
        ways.append(Button(_("Stop testing"), LogVersion(*desk.place)))
    elif log.is_finished and not log.version.results:
        ways.append(asking.file_button(desk))
    text = paragraphs(
        news,
        lines(_heading(log, given), bold(phrases.situation(given)), aim),
        _HOW_TO_TRY.get(given.area) or _HOW_TO_END[given.value],
    )
    return step(text, [*rows_of([*buttons.values()], 4), unlisted, *filter(None, [ways])])


def _heading(log: Log, given: Input) -> Text:
    counted = _("Test {number} of {total}", number=len(log.version.results) + 1, total=len(CASES))
    if not log.is_finished:
        return heading(step_of(given), counted)
    return fill("{test} · version {number}", test=bold(counted), number=log.version.number)


def _undo(desk: Desk) -> list[Button]:
    # Translators: A button: correct what I said that the page did.
    return [Button(_("Fix last result"), Undo(*desk.place))] if desk.log.version.results else []


def _last_result(log: Log, with_expectation: bool = True) -> Part:
    if not log.version.results:
        return None
    result = log.version.results[-1]
    page = _outcome(result)
    if not (with_expectation and (said := log.expectation_of(result.given))):
        return tile(page)
    if said.is_right:
        return tile(lines(_("✓ You knew what should happen."), page), Mood.GOOD)
    if (right := should(result.given)) == Response.ANY_LEGAL_MOVE:
        reason = _(
            "No move wins from {pile}, so a test can't demand just one.", pile=result.given.value
        )
    else:
        reason = tester.reason(Run(result.given, said.expected, right, right, True))
    expected = _("You expected: {expected}", expected=tester.output(said.expected))
    return tile(lines(f"✗ {expected}", tester.rules_say(right), reason, page), Mood.BAD)


def _outcome(result: Result) -> str:
    if not result.was_tried:
        return _("Not tried.")
    if result.failed:
        return _("🐞 Your page failed: {test}", test=phrases.in_brief(result))
    return _("✅ Your page passed: {test}", test=phrases.in_brief(result))


def _verdict(desk: Desk) -> Screen:
    log, version = desk.log, desk.log.version
    # Translators: A button: put my next request to the chatbot into words.
    label = _("Word my next request") if version.next_request else _("Finish my log")
    ways = _undo(desk)
    if version.failures:
        ways.append(Button(_("Retry failed tests"), Recheck(*desk.place)))
    said = log.expectation_of(version.results[-1].given)
    is_mistaken = said and not said.is_right and not log.is_finished
    text = paragraphs(
        _last_result(log) if is_mistaken else None,
        None if log.is_finished else heading(STEPS, _("Your log")),
        _diagnosis(version),
    )
    # Logging is final, so it is not in a row that the last test's results were in.
    rows = [[Button(label, LogVersion(*desk.place), Tone.PRIMARY)], ways, [desk.log_button]]
    return step(text, [*rows, [asking.file_button(desk)]])


def _diagnosis(version: Version) -> Text:
    faults, untried = diagnose(version.results), len(CASES) - version.tried
    if faults:
        news = ngettext(
            "Your page failed {failed} of {n} test.",
            "Your page failed {failed} of {n} tests.",
            version.tried,
            failed=len(version.failures),
        )
    elif version.tried:
        news = ngettext(
            "No fault found in {n} test.", "No fault found in {n} tests.", version.tried
        )
    else:
        news = _("You could not try any test.")
    shown, others = [*faults][:FIXES_AT_ONCE], [*faults][FIXES_AT_ONCE:]
    return paragraphs(
        lines(
            bold(news),
            _("Not tried: {count}.", count=untried) if untried and version.tried else None,
        ),
        lines(*(_fault(each, faults[each]) for each in shown)),
        _("For later: {faults}.", faults=", ".join(map(phrases.fault_name, others)))
        if others
        else None,
        _("A passed test speaks only for what you tried.")
        if version.tried and not faults
        else None,
    )


def _fault(fault: AnyFault, evidence: Sequence[Result]) -> Text:
    name, symptom = bold(phrases.fault_name(fault)), phrases.ADVICE[fault].symptom
    told = fill("Likely fault: {name}. {symptom}", name=name, symptom=symptom)
    return tile(lines(told, phrases.in_brief(evidence[0])), Mood.BAD)


def _next_request(desk: Desk) -> Screen:
    version = desk.log.version
    new = Button(_("Test new page"), NewVersion(*desk.place), Tone.PRIMARY)
    return desk.to_copy(
        lines(
            bold(_("Version {number} is in your log.", number=version.number)),
            _(
                "Copy this to the same chatbot. Save its answer as Nim{number}.html.",
                number=version.number + 1,
            ),
        ),
        phrases.request(version),
        logbook.mark(desk) if version.number == 1 else None,
        [[desk.log_button, new]],
    )
