"""What the class is told at the end, which names nobody, and what its teachers can see."""

from collections.abc import Sequence

from bot.chat.screen import Button, Picture, Screen
from bot.chat.text import Mood, Text, bold, fill, lines, paragraphs
from bot.i18n import _, lazy
from bot.school.build.rules.cases import should
from bot.school.build.rules.findings import Findings
from bot.school.build.rules.log import Log, Version
from bot.school.build.screens import asking, logbook, phrases
from bot.school.build.screens.actions import ShowFindings, ShowStudentLog
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import cards
from bot.school.classes.screens import phrases as class_phrases
from bot.school.classes.screens.actions import ShowRoster, ShowStudent
from bot.school.classes.screens.exhibits import Breakdown, Item, Portfolio, Share
from bot.school.classes.screens.naming import named
from bot.school.tester.screens import phrases as tester
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars

# Translators: That is, nobody has checked what the student reported.
OWN_WORD = lazy("What each page did is the student's own word, and is no part of their mark.")
MOST_MISTAKES = 5


def chart(found: Findings) -> Figure | None:
    """The class's chart, or None if so few took part that all could tell whose page was whose."""
    if found.pages < cards.FEWEST_IN_A_SPREAD or not found.faults:
        return None
    shares = _faults(found).shares
    bars = Bars(
        # Translators: A chart's title. Each bar is a fault, in the first version of each student's
        # page.
        _("First pages that had it"),
        {each.label: each.count / each.total for each in shares},
        notes={each.label: _fraction(each) for each in shares},
        reach=1,
    )
    return Figure(_("What did the chatbots get wrong?"), _("As our own tests showed"), [bars])


def reveal(standings: Standings, found: Findings, drawn: tuple[Figure, bytes] | None) -> Screen:
    if drawn is None:
        is_clean = found.pages and not found.faults
        clean = _("No page failed a test. That speaks only for what we tried.")
        return Screen(cards.reveal_text(standings, clean if is_clean else None))
    (figure, png), [(fault, _pages)] = drawn, found.faults.most_common(1)
    name, symptom = bold(phrases.fault_name(fault)), phrases.ADVICE[fault].symptom
    news = fill("Found most: {name}. {symptom}", name=name, symptom=symptom)
    picture = Picture("build-reveal.png", png, figure.in_words())
    return Screen(cards.reveal_text(standings, news), attachment=picture)


def breakdowns(found: Findings) -> list[Breakdown]:
    mistakes = [
        Share(phrases.situation(given), count, found.expected[given])
        for given, count in found.mistaken.most_common(MOST_MISTAKES)
    ]
    right, total = (found.expected - found.mistaken).total(), found.expected.total()
    note = (
        _("Right expectations: {right} of {total}.", right=right, total=total)
        if total
        else _("Nobody has run a test yet.")
    )
    return [_faults(found), Breakdown(_("Wrong expectations"), mistakes, note)]


def _faults(found: Findings) -> Breakdown:
    shares = [
        Share(phrases.fault_name(fault), count, found.pages)
        for fault, count in found.faults.most_common()
    ]
    return Breakdown(_("Faults in first pages"), shares, str(OWN_WORD))


def for_teacher(standings: Standings, found: Findings) -> Screen:
    round_ = standings.round
    text = paragraphs(
        lines(class_phrases.title(round_), class_phrases.totals(standings)),
        *map(_written, breakdowns(found)),
    )
    roster = ShowRoster(round_.school_class.id, challenge_id=round_.challenge.id)
    buttons = [
        Button(_("Refresh"), ShowFindings(round_.challenge.id)),
        Button(_("Students"), roster),
    ]
    return Screen(text, [buttons], secret=True)


def _written(breakdown: Breakdown) -> Text:
    shares = (f"{_fraction(each)} · {each.label}" for each in breakdown.shares)
    return lines(bold(breakdown.title), *shares, breakdown.note)


def _fraction(share: Share) -> str:
    return _("{count} of {total}", count=share.count, total=share.total)


def log_button(standing: Standing) -> Button:
    return Button(
        _("Log", context="a record of tests"),
        ShowStudentLog(standing.member.id, standing.round.challenge.id),
    )


def findings_button(round_: Round) -> Button:
    return Button(_("Faults found"), ShowFindings(round_.challenge.id))


def student_log(standing: Standing, log: Log | None, at: int) -> Screen:
    ids = standing.member.id, standing.round.challenge.id
    back = Button(_("Back"), ShowStudent(*ids))
    if log is None:
        # Translators: "They" is one student.
        text = paragraphs(named(standing.member), _("They have not started."))
        return Screen(text, [[back]], secret=True)
    text = paragraphs(
        named(standing.member),
        logbook.versions(log, at),
        lines(logbook.expectations(log), *_mistakes(log)[:MOST_MISTAKES]),
        OWN_WORD,
    )
    turns = logbook.page_turns(log, at, lambda to: ShowStudentLog(*ids, to))
    return Screen(text, [[*turns, back]], secret=True)


def portfolio(log: Log | None) -> Portfolio:
    items = [_item(log, each) for each in log.versions] if log else []
    if log and log.expectations:
        wrong = _mistakes(log)
        # Translators: Every one of a student's expectations.
        body = lines(*wrong) or lines(_("Every one was right."))
        mood = Mood.NEUTRAL if wrong else Mood.GOOD
        items.insert(0, Item(str(logbook.expectations(log)), body, mood))
    return Portfolio(_("Log", context="a record of tests"), items)


def _item(log: Log, version: Version) -> Item:
    body = paragraphs(
        logbook.entry(log, version),
        lines(*(f"🐞 {phrases.in_brief(each)}" for each in version.failures)),
        lines(*map(asking.found, version.file.finds)) if version.file else None,
        OWN_WORD,
    )
    return Item(f"{logbook.name(version)}. {logbook.outcome(version)}", body)


def _mistakes(log: Log) -> Sequence[str]:
    return [
        # Translators: {test} is a whole sentence, and "they" is one student.
        _(
            "✗ {test} They expected: {expected}. The rules say: {should}.",
            test=phrases.situation(each.given),
            expected=tester.output(each.expected),
            should=tester.output(should(each.given)),
        )
        for each in log.expectations
        if not each.is_right
    ]
