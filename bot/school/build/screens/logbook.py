"""A log, as its student and their teacher read it."""

from collections.abc import Callable

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen
from bot.chat.text import Part, Text, bold, fill, inline, lines, paragraphs, quoted, tile
from bot.i18n import _, ngettext
from bot.school.build.rules.cases import CASES
from bot.school.build.rules.diagnosis import diagnose
from bot.school.build.rules.log import Log, Request, Version
from bot.school.build.screens import phrases
from bot.school.build.screens.actions import NewVersion, ShowLog, ShowPrompt
from bot.school.build.screens.desk import Desk, step
from bot.school.classes.screens import student
from bot.school.classes.screens.phrases import MEDALS

VERSIONS_A_PAGE = 3


def own(desk: Desk, at: int = 0) -> Screen:
    log = desk.log
    is_done = log.version.is_logged and not log.version.next_request
    onward = (
        Button(_("Test another version"), NewVersion(*desk.place))
        if is_done
        else desk.onward(_("Carry on"))
    )
    title = bold(_("Your log is finished.") if log.version.is_logged else _("Your log so far"))
    turns = page_turns(log, at, lambda to: ShowLog(desk.challenge_id, to))
    return step(
        paragraphs(title, versions(log, at), mark(desk)),
        [[*turns, Button(_("My prompt"), ShowPrompt(desk.challenge_id))], [onward]],
    )


def mark(desk: Desk) -> Text:
    if (standing := desk.standing) is None:
        return expectations(desk.log)
    # The score is final once the first version is logged, though they may go on to others.
    medal = standing.medal(standing.known_score) if standing.has_finished else None
    award = f" {MEDALS[medal]}" if medal else None
    return lines(
        expectations(desk.log),
        inline(student.tally(standing), award),
        _("Your teacher can see this score and your log."),
    )


def expectations(log: Log) -> Text:
    right = sum(each.is_right for each in log.expectations)
    return lines(
        _("Right expectations: {right} of {total}.", right=right, total=len(log.expectations))
        if log.expectations
        else None,
        # Translators: Of the student's right expectations, only so many earn marks.
        ngettext(
            "Only {n} counts, since the others were seen before.",
            "Only {n} count, since the others were seen before.",
            log.right,
        )
        if log.right < right
        else None,
    )


def versions(log: Log, at: int) -> Text:
    shown = log.versions[::-1][at * VERSIONS_A_PAGE :][:VERSIONS_A_PAGE]
    return paragraphs(*(tile(entry(log, each)) for each in reversed(shown)))


def page_turns(log: Log, at: int, to_page: Callable[[int], Action]) -> list[Button]:
    has_older = len(log.versions) > (at + 1) * VERSIONS_A_PAGE
    turns = (
        (_("Older", context="versions"), at + 1, has_older),
        (_("Newer", context="versions"), at - 1, at > 0),
    )
    return [Button(label, to_page(to)) for label, to, is_there in turns if is_there]


def name(version: Version) -> str:
    return _("Version {number}", number=version.number)


def entry(log: Log, version: Version) -> Text:
    return lines(
        bold(name(version)),
        _asked(log, version.asked),
        _file(version),
        outcome(version),
    )


def outcome(version: Version) -> str:
    faults = ", ".join(map(phrases.fault_name, diagnose(version.results)))
    tried = ngettext(
        "Tried: {tried} of {n} test.",
        "Tried: {tried} of {n} tests.",
        len(CASES),
        tried=version.tried,
    )
    if not version.tried:
        return tried
    failed = (
        # Translators: A number of tests, and the names of the faults that they point to.
        _("Failed: {count} ({faults}).", count=len(version.failures), faults=faults)
        if faults
        else _("None failed.")
    )
    return f"{tried} {failed}"


def _asked(log: Log, asked: Request | None) -> str:
    if asked is None:
        # Translators: What the student asked the chatbot for.
        return _("Asked: nothing yet.") if log.missing else _("Asked: the full prompt.")
    fixes = [
        *map(phrases.fault_name, asked.faults),
        # Translators: These two are listed among a page's faults.
        *[_("No way to test")] * asked.way_to_test,
        *[_("Reaches outside")] * asked.nothing_outside,
    ]
    return _("Asked to fix: {faults}.", faults=", ".join(fixes)) if fixes else _("Asked: no fixes.")


def _file(version: Version) -> Part:
    if (file := version.file) is None:
        return None
    return fill(
        "File: {name}. Outside addresses and calls seen: {count}.",
        name=quoted(file.name),
        count=file.count,
    )
