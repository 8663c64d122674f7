"""What the class is told at the end, which names nobody, and what its teachers can see."""

from collections.abc import Sequence

from bot.chat.screen import Button, Picture, Screen, rows_of
from bot.chat.text import Mood, Text, bold, fill, inline, lines, paragraphs
from bot.i18n import _, lazy, ngettext
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import cards
from bot.school.classes.screens import phrases as class_phrases
from bot.school.classes.screens.actions import ShowRoster, ShowStudent
from bot.school.classes.screens.exhibits import Breakdown, Item, Portfolio, Share
from bot.school.classes.screens.naming import named
from bot.school.tester.rules.findings import Finding, Findings
from bot.school.tester.rules.programs import Program, Run
from bot.school.tester.screens import bench, phrases
from bot.school.tester.screens.actions import ShowFindings, ShowPrograms
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars


def chart(standings: Standings, found: Findings) -> Figure | None:
    """The class's chart, or None if so few took part that all could tell who missed what."""
    if len(standings.ranked) < cards.FEWEST_IN_A_SPREAD or not found.faults:
        return None
    by_name = {phrases.verdict(each.fault): each for each in found.faults}
    bars = Bars(
        # Translators: A chart's title. Each bar is a fault, and shows how often it went unnoticed.
        _("Missed, of the programs that had it"),
        {name: each.missed / each.dealt for name, each in by_name.items()},
        notes={
            name: _("{count} of {total}", count=each.missed, total=each.dealt)
            for name, each in by_name.items()
        },
        reach=1,
    )
    return Figure(
        _("Which faults got past us?"), _expectations(found), [bars], _alarms(found.sound)
    )


def reveal(standings: Standings, found: Findings, drawn: tuple[Figure, bytes] | None) -> Screen:
    if drawn is None:
        return Screen(cards.reveal_text(standings))
    figure, png = drawn
    news = lines(_("The class caught every fault!"))
    if (worst := found.faults[0]).fault and worst.missed:
        name, symptom = phrases.FAULTS[worst.fault]
        news = fill("Missed most: {name}. {symptom}", name=bold(name), symptom=symptom)
    transcript = lines(figure.in_words(), figure.subtitle, figure.footer)
    picture = Picture("tester-reveal.png", png, transcript)
    return Screen(cards.reveal_text(standings, news), attachment=picture)


def for_teacher(standings: Standings, found: Findings) -> Screen:
    round_ = standings.round
    if found.faults or found.sound.dealt:
        body = paragraphs(
            lines(bold(_("Faults missed")), *map(_missed, found.faults)) if found.faults else None,
            lines(_alarms(found.sound), _expectations(found)),
        )
    else:
        body = lines(_("Nobody has given a verdict yet."))
    text = paragraphs(lines(class_phrases.title(round_), class_phrases.totals(standings)), body)
    roster = ShowRoster(round_.school_class.id, challenge_id=round_.challenge.id)
    buttons = [
        Button(_("Refresh"), ShowFindings(round_.challenge.id)),
        Button(_("Students"), roster),
    ]
    return Screen(text, [buttons], secret=True)


def breakdown(found: Findings) -> Breakdown:
    shares = [
        Share(phrases.verdict(each.fault), each.missed, each.dealt, _unseen(each))
        for each in found.faults
        if each.missed
    ]
    note = _("Nobody has given a verdict yet.")
    if found.faults or found.sound.dealt:
        caught = ", ".join(phrases.verdict(each.fault) for each in found.faults if not each.missed)
        # Translators: {faults} is a list of faults' names.
        never_missed = _("Always caught: {faults}.", faults=caught) if caught else None
        note = str(lines(never_missed, _alarms(found.sound), _expectations(found)))
    return Breakdown(
        _("Faults missed"), shares, note, lazy("{count} of {total} missed it"), is_dealt_blind=True
    )


def portfolio(programs: Sequence[Program]) -> Portfolio:
    items = [Item(_in_a_line(each), _in_full(each), _mood(each)) for each in programs]
    return Portfolio(_("Programs"), items)


def programs_button(standing: Standing) -> Button:
    return Button(_("Programs"), ShowPrograms(standing.member.id, standing.round.challenge.id))


def findings_button(round_: Round) -> Button:
    return Button(_("Faults missed"), ShowFindings(round_.challenge.id))


def work(standing: Standing, programs: Sequence[Program], number: int) -> Screen:
    """One of a student's programs or, if none has that number, a line on each."""
    member_id, challenge_id = standing.member.id, standing.round.challenge.id
    shown = next((each for each in programs if each.number == number), None)
    body = _in_full(shown) if shown else lines(*map(_in_a_line, programs))
    buttons = [
        Button(
            _("Program {number}", number=each.number),
            ShowPrograms(member_id, challenge_id, each.number),
        )
        for each in programs
        if each is not shown
    ]
    back = Button(_("Back"), (ShowPrograms if shown else ShowStudent)(member_id, challenge_id))
    text = paragraphs(named(standing.member), body or _("No program has been started."))
    return Screen(text, [*rows_of(buttons, 3), [back]], secret=True)


def _in_a_line(program: Program) -> str:
    if not program.is_judged:
        return f"{program.number}. " + _("No verdict yet.")
    stars = phrases.stars(program.stars, program.most_stars)
    mark = "✓" if program.is_judged_rightly else f"✗ {_said(program)}"
    return f"{program.number}. {stars} {phrases.verdict(program.fault)} {mark}"


def _said(program: Program) -> str:
    # Translators: "They" is one student, here and below.
    return _("They said: {verdict}", verdict=phrases.verdict(program.verdict))


def _in_full(program: Program) -> Text:
    """A program's runs. The truth waits for the verdict, since the student may be looking on."""
    suspects = ", ".join(phrases.verdict(each.fault) for each in program.suspects)
    text = paragraphs(
        inline(
            bold(_("Program {number}", number=program.number)),
            " · ",
            _("Suspects: {suspects}", suspects=suspects),
        ),
        lines(*(_run(program, run) for run in program.runs)) or _("They made no runs."),
    )
    if not program.is_judged:
        return paragraphs(text, _("No verdict yet."))
    return paragraphs(text, lines(_said(program), bench.truth(program)), bench.marks(program))


def _run(program: Program, run: Run) -> Text:
    expected = _("They expected: {expected}", expected=phrases.output(run.expected))
    mark = "✓" if run.foreseen else f"✗ {phrases.rules_say(run.should)}"
    return lines(phrases.in_brief(program, run), f"{expected} {mark}")


def _missed(finding: Finding) -> str:
    share = _("{count} of {total}", count=finding.missed, total=finding.dealt)
    missed = f"{phrases.verdict(finding.fault)}: {share}"
    return f"{missed} ({_unseen(finding)})" if finding.unseen else missed


def _unseen(finding: Finding) -> str:
    if not finding.unseen:
        return ""
    # Translators: Of the students who missed a fault, so many ran no test that showed it.
    return ngettext(
        "{n} with no test that showed it", "{n} with no test that showed it", finding.unseen
    )


def _mood(program: Program) -> Mood:
    if not program.is_judged:
        return Mood.NEUTRAL
    return Mood.GOOD if program.is_judged_rightly else Mood.BAD


def _alarms(sound: Finding) -> str:
    return _(
        "Good programs wrongly blamed: {missed} of {dealt}.", missed=sound.missed, dealt=sound.dealt
    )


def _expectations(found: Findings) -> str:
    return _("Right expectations: {right} of {total}.", right=found.foreseen, total=found.runs)
