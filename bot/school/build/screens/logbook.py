"""A log, as its student and their teacher read it."""

from collections.abc import Callable

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen
from bot.chat.text import Part, Text, bold, fill, inline, lines, paragraphs, quoted, tile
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
        Button("Test another version", NewVersion(*desk.place))
        if is_done
        else desk.onward("Carry on")
    )
    title = bold("Your log is finished." if log.version.is_logged else "Your log so far")
    turns = page_turns(log, at, lambda to: ShowLog(desk.challenge_id, to))
    return step(
        paragraphs(title, versions(log, at), mark(desk)),
        [[*turns, Button("My prompt", ShowPrompt(desk.challenge_id))], [onward]],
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
        "Your teacher can see this score and your log.",
    )


def expectations(log: Log) -> Text:
    right = sum(each.is_right for each in log.expectations)
    return lines(
        f"Right expectations: {right} of {len(log.expectations)}." if log.expectations else None,
        f"Only {log.right} count, since the others were seen before."
        if log.right < right
        else None,
    )


def versions(log: Log, at: int) -> Text:
    shown = log.versions[::-1][at * VERSIONS_A_PAGE :][:VERSIONS_A_PAGE]
    return paragraphs(*(tile(entry(log, each)) for each in reversed(shown)))


def page_turns(log: Log, at: int, to_page: Callable[[int], Action]) -> list[Button]:
    has_older = len(log.versions) > (at + 1) * VERSIONS_A_PAGE
    turns = ("Older", at + 1, has_older), ("Newer", at - 1, at > 0)
    return [Button(label, to_page(to)) for label, to, is_there in turns if is_there]


def entry(log: Log, version: Version) -> Text:
    return lines(
        bold(f"Version {version.number}"),
        _asked(log, version.asked),
        _file(version),
        outcome(version),
    )


def outcome(version: Version) -> str:
    faults = ", ".join(map(phrases.fault_name, diagnose(version.results)))
    tried = f"Tried: {version.tried} of {len(CASES)} tests."
    if faults:
        return f"{tried} Failed: {len(version.failures)} ({faults})."
    return f"{tried} None failed." if version.tried else tried


def _asked(log: Log, asked: Request | None) -> str:
    if asked is None:
        return "Asked: nothing yet." if log.missing else "Asked: the full prompt."
    fixes = [
        *map(phrases.fault_name, asked.faults),
        *["No way to test"] * asked.way_to_test,
        *["Reaches outside"] * asked.nothing_outside,
    ]
    return f"Asked to fix: {', '.join(fixes)}." if fixes else "Asked: no fixes."


def _file(version: Version) -> Part:
    if (file := version.file) is None:
        return None
    template = "File: {name}. Outside addresses and calls seen: {count}."
    return fill(template, name=quoted(file.name), count=file.count)
