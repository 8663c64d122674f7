"""What a student sees while testing a program, and once they have judged it."""

from collections.abc import Sequence

from bot.chat.screen import Button, Purpose, Rows, Screen, Tone, rows_of
from bot.chat.text import Mood, Text, bold, fill, inline, lines, paragraphs, tile
from bot.i18n import _, lazy, ngettext
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import student
from bot.school.classes.screens.actions import PlayChallenge
from bot.school.tester.rules.inputs import Area, Input, choices
from bot.school.tester.rules.programs import VERDICT_STARS, Coverage, Program, Suspect
from bot.school.tester.screens import phrases
from bot.school.tester.screens.actions import (
    AskVerdict,
    Expect,
    GiveVerdict,
    PickArea,
    PickInput,
    ShowBench,
)
from bot.school.tester.screens.phrases import FAULTS

RULES = lazy(
    "A game starts with 10 to 20 pieces. Take at least 1 and at most half, or the last one. "
    "Whoever takes the last piece loses."
)
_COVERAGE = {
    Coverage.NONE: lazy("○ {name}: {symptom}"),
    # Translators: A suspect: a fault that the program may have. {name} can be of any gender.
    Coverage.PART: lazy("◐ {name} (half tested): {symptom}"),
    Coverage.FULL: lazy("● {name} (tested): {symptom}"),
}
_WHICH_INPUT = {
    Area.MOVE: lazy("Which pile should the program move from?"),
    Area.TYPING: lazy("The pile is {pile}, and it asks how many you take. What do you type?"),
    Area.START: lazy("It asks how big the starting pile should be. What do you ask for?"),
    Area.END: lazy("One piece is left. Who takes it?"),
}
_TIPS = {
    Area.MOVE: lazy("Work back from 1: which piles lose for whoever has to move?"),
    Area.TYPING: lazy("Good testers try what a careless player would type."),
    Area.START: lazy("Faults hide at the edges of what is allowed."),
    Area.END: lazy("A program can get one ending right and the other wrong."),
}
_WHAT_SHOULD = {
    Area.MOVE: lazy("How many pieces should a perfect program leave?"),
    Area.TYPING: lazy("What should a correct program do?"),
    Area.START: lazy("What should a correct program do?"),
    Area.END: lazy("What should a correct program announce?"),
}


def current(standing: Standing, program: Program) -> Screen:
    return (debrief if program.is_judged else bench)(standing, program)


def bench(standing: Standing, program: Program) -> Screen:
    place, runs = _place(standing, program), program.runs
    areas = [
        Button(str(name), PickArea(*place, area))
        for area, name in phrases.AREAS.items()
        if program.untried(area)
    ]
    is_ready = not (areas and _untested(program))
    if not areas:
        prompt = _("That was your last run. Now give your verdict.")
    elif runs and not (runs[-1].passed or is_ready):
        prompt = _("You are on to something! Test the other suspects too, for their stars.")
    elif is_ready:
        prompt = _("You have tested every suspect. Give your verdict when you are sure.")
    else:
        prompt = _("Which part of the game will you test?")
    text = paragraphs(
        _heading(standing, program),
        _introduction() if program.number == 1 and not runs else None,
        phrases.result(program, runs[-1]) if runs else None,
        _("That input could not have shown any of the suspects.")
        if runs and not program.tested_by(runs[-1])
        else None,
        _suspects(program),
        lines(_("Earlier runs:"), *(phrases.in_brief(program, run) for run in runs[:-1]))
        if len(runs) > 1
        else None,
        prompt,
    )
    judge = Button(_("Give verdict"), AskVerdict(*place), Tone.PRIMARY if is_ready else Tone.NORMAL)
    return _step(text, [*rows_of(areas, 2), [judge]])


def which_input(standing: Standing, program: Program, area: Area) -> Screen:
    place = _place(standing, program)
    here = [_suspect(program, each) for each in program.suspects if each.area == area]
    text = paragraphs(
        _heading(standing, program),
        lines(_("What to look for here:"), *here)
        if here
        else _("⚠ No suspect is in this part of the game, so a run here would be wasted."),
        lines(bold(_WHICH_INPUT[area].format(pile=program.pile)), _TIPS[area] if here else None),
    )
    return _step(text, [*_inputs(place, program, area), [Button(_("Back"), ShowBench(*place))]])


def _inputs(place: tuple[int, int, int], program: Program, area: Area) -> Rows:
    buttons = [
        Button(phrases.label(each), PickInput(*place, area, each.value))
        for each in program.untried(area)
    ]
    return rows_of(buttons, 5 if area == Area.MOVE else 4)


def what_should_happen(
    standing: Standing, program: Program, given: Input, in_browser: bool
) -> Screen:
    place = _place(standing, program)
    buttons = {
        each: Button(phrases.output(each), Expect(*place, given.area, given.value, str(each)))
        for each in choices(given)
    }
    numbers = [button for each, button in buttons.items() if isinstance(each, int)]
    others = [button for button in buttons.values() if button not in numbers]
    # It doesn't say which suspect the input tests, since that can tell what should happen.
    text = paragraphs(
        _heading(standing, program),
        RULES,
        lines(
            bold(phrases.situation(given, program.pile)),
            _WHAT_SHOULD[given.area],
            _("If it can't win, any legal move will do.") if numbers and others else None,
        ),
        _("Say what you expect, and the test will run."),
    )
    rows = [*rows_of(numbers, 4), *rows_of(others, 3)]
    # In a chat, Back takes the row that this input's button had. An expectation there would be run
    # by a double tap, and could cost a star.
    height = 0 if in_browser else _height_of(given, place, program)
    rows.insert(max(len(rows) - height, 0), [Button(_("Back"), PickArea(*place, given.area))])
    return _step(text, rows)


def _height_of(given: Input, place: tuple[int, int, int], program: Program) -> int:
    """How many rows are under this input's button."""
    picked = PickInput(*place, given.area, given.value)
    upwards = enumerate(reversed(_inputs(place, program, given.area)), start=1)
    return next(at for at, row in upwards if picked in [each.action for each in row])


def which_verdict(standing: Standing, program: Program) -> Screen:
    place = _place(standing, program)
    faults = [each.fault for each in program.suspects]
    buttons = [
        Button(phrases.verdict(each), GiveVerdict(*place, each or "")) for each in (*faults, None)
    ]
    untested = ", ".join(phrases.verdict(each.fault) for each in _untested(program))
    text = paragraphs(
        _heading(standing, program),
        _suspects(program),
        lines(*(phrases.in_brief(program, run) for run in program.runs)),
        _("⚠ You can still test: {suspects}. An untested suspect earns no star.", suspects=untested)
        if untested and program.runs_left
        else None,
        # Translators: To pass the program is to declare it free of faults.
        bold(_("Name its fault, or pass it. You get one verdict.")),
    )
    return _step(text, [*rows_of(buttons, 2), [Button(_("Back"), ShowBench(*place))]])


def debrief(standing: Standing, program: Program) -> Screen:
    """The truth about a program that has been judged."""
    if program.is_judged_rightly:
        cheer = _("🎉 You caught it!") if program.fault else _("🎉 You were right to pass it!")
        news = tile(bold(cheer), Mood.GOOD)
    else:
        said = _("You said: {verdict}", verdict=phrases.verdict(program.verdict))
        news = tile(lines(bold(_("That was not the right verdict.")), said), Mood.BAD)
    text = paragraphs(
        _title(standing, program),
        lines(news, truth(program)),
        marks(program),
    )
    if standing.entry.started >= standing.budget:
        closing = paragraphs(text, student.tally(standing), standing.round.format.meaning)
        return _step(closing)
    onward = Button(_("Next program"), PlayChallenge(standing.round.challenge.id), Tone.PRIMARY)
    so_far = _("Score so far: {score}. It builds towards 100.", score=standing.known_score)
    return _step(paragraphs(text, so_far), [[onward]])


def truth(program: Program) -> Text:
    if not (program.fault and program.proof):
        return lines(_("This program has no fault, so every input would pass."))
    proof = next((run for run in program.runs if not run.passed), program.proof)
    name, symptom = FAULTS[program.fault]
    return paragraphs(
        fill("Its fault: {name}. {symptom}", name=bold(name), symptom=symptom),
        lines(
            _("This test showed it:")
            if proof in program.runs
            else _("This test would have shown it:"),
            phrases.situation(proof.given, program.pile),
            phrases.rules_say(proof.should),
            _("The program: {actual}", actual=phrases.output(proof.actual)),
        ),
    )


def marks(program: Program) -> Text:
    """A program's marks. Only the total is drawn as stars, since some won may have been lost."""
    earned, most = program.stars, program.most_stars
    total = ngettext("{earned} of {n} star", "{earned} of {n} stars", most, earned=earned)
    verdict, forfeited = _("The verdict"), _("Other wrong expectations")
    sum_ = lines(
        bold(f"{phrases.stars(earned, most)} {total}"),
        *(_mark(program, each) for each in program.suspects),
        f"+{VERDICT_STARS * program.is_judged_rightly} {verdict}",
        f"\N{MINUS SIGN}{program.forfeits} {forfeited}" if program.forfeits else None,
    )
    return tile(sum_)


def _mark(program: Program, suspect: Suspect) -> str:
    name = FAULTS[suspect.fault].name
    if program.has_star(suspect):
        return f"+1 {name}"
    if not all(run.foreseen for run in program.runs_on(suspect)):
        # Translators: A line of the marks. {name} is a fault's, of any gender.
        return _("+0 {name}: a wrong expectation", name=name)
    if program.runs_on(suspect):
        return _("+0 {name}: only half tested", name=name)
    return _("+0 {name}: not tested", name=name)


def _step(text: Text, buttons: Rows = ()) -> Screen:
    return Screen(text, buttons, secret=True, purpose=Purpose.EXERCISE)


def _introduction() -> Text:
    return lines(
        _("This program claims to play perfect Nim. Don't trust it: test it!"),
        _("Pick an input, say what should happen, and then see what it does."),
        _("★ for each suspect that you test. A wrong expectation costs a star."),
        # Translators: {stars} is ★★.
        _("{stars} for the right verdict.", stars=phrases.stars(VERDICT_STARS, VERDICT_STARS)),
    )


def _title(standing: Standing, program: Program) -> Text:
    return bold(
        _(
            "{title}, program {number} of {total}",
            title=standing.round.format.title,
            number=program.number,
            total=standing.budget,
        )
    )


def _heading(standing: Standing, program: Program) -> Text:
    # Translators: A run is one test of the program.
    left = ngettext("{n} run left", "{n} runs left", program.runs_left)
    return inline(_title(standing, program), " · ", left)


def _suspects(program: Program) -> Text:
    listed = (_suspect(program, each) for each in program.suspects)
    return lines(_("The suspects. It has one of these faults, or none:"), *listed)


def _suspect(program: Program, suspect: Suspect) -> Text:
    name, symptom = FAULTS[suspect.fault]
    return tile(fill(_COVERAGE[program.coverage(suspect)], name=bold(name), symptom=symptom))


def _untested(program: Program) -> Sequence[Suspect]:
    return [each for each in program.suspects if program.coverage(each) != Coverage.FULL]


def _place(standing: Standing, program: Program) -> tuple[int, int, int]:
    return standing.round.challenge.id, program.number, len(program.runs)
