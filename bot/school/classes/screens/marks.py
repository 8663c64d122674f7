"""The mark book in a chat, a challenge at a time."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, details, fill, inline, lines, paragraphs
from bot.i18n import _
from bot.school.classes.rules.reports import MarkBook, MarkRow
from bot.school.classes.rules.standings import Progress, Round
from bot.school.classes.screens import gradebook, paging, phrases
from bot.school.classes.screens.actions import ExportClass
from bot.school.classes.screens.class_actions import back_to
from bot.school.classes.screens.naming import name_of, named, with_cost

# Escaping can double a name's length, and Discord's messages end at 2,000 characters.
PAGE_LENGTH = 1400
# `ExportClass.by_student` for the workbook.
WORKBOOK = 2


class ShowMarks(Action, code="marks"):
    class_id: int
    # 0 for the newest.
    challenge_id: int = 0
    page: int = 0


def marks(book: MarkBook, page: int, looks: Sequence[Button]) -> Screen:
    """A page of the marks in the book's one challenge."""
    class_id = book.school_class.id
    home = back_to(class_id)
    if not book.challenges:
        text = lines(_("There are no marks yet. They appear here once you set some work."))
        return Screen(text, [[Button("CSV", ExportClass(class_id)), home]], secret=True)
    standings = book.challenges[0]
    round_ = standings.round
    namesakes = book.namesakes
    listed = (_line(row, row.member.id in namesakes) for row in book.rows)
    pages = paging.filled(map(with_cost, listed), PAGE_LENGTH)
    page = min(page, len(pages) - 1)
    text = paragraphs(
        lines(
            phrases.title(round_),
            _scale(round_),
            phrases.state(round_),
        ),
        lines(*pages[page]) or _("Nobody has joined yet."),
        paging.position(page, len(pages)),
        details(round_.format.meaning),
    )
    pager = [
        Button(label, ShowMarks(class_id, round_.challenge.id, to))
        for label, to in paging.turns(page, len(pages))
    ]
    others = [
        Button(label, ShowMarks(class_id, other.challenge.id))
        for label, other in ((_("Earlier work"), book.earlier), (_("Later work"), book.later))
        if other
    ]
    files = [
        # Translators: An Excel file.
        Button(_("Workbook"), ExportClass(class_id, WORKBOOK), Tone.PRIMARY),
        Button("CSV", ExportClass(class_id)),
    ]
    rows = [*rows_of(pager, 2), *rows_of(others, 2), *rows_of(looks, 2), [*files, home]]
    return Screen(text, rows, secret=True)


def reveal_waits(round_: Round, for_teacher: bool) -> Screen:
    """For a challenge that has closed for all but those with an extension."""
    text = fill(
        "{title} has closed, but someone has more time. Its results come on {moment}.",
        title=bold(phrases.heading(round_)),
        moment=phrases.due(round_.challenge.latest_extension or 0, round_.zone),
    )
    so_far = Button(_("Marks so far"), ShowMarks(round_.school_class.id, round_.challenge.id))
    return Screen(text, [[so_far]] if for_teacher else [])


def _scale(round_: Round) -> str:
    day, most = gradebook.day(round_), round_.format.out_of
    if round_.format.shared:
        return _("Set on {day}. Scores are out of {most}, plus extra credit.", day=day, most=most)
    # Translators: The day when the work was given to the class.
    return _("Set on {day}. Scores are out of {most}.", day=day, most=most)


def _line(row: MarkRow, with_alias: bool) -> Text:
    name, standing = (named if with_alias else name_of)(row.member), row.results[0]
    score, status = gradebook.marked(standing)
    medal = standing.medal(standing.score) if standing else None
    if standing is None or score is None:
        template = "{name}: {status}"
    elif standing.progress == Progress.FINISHED:
        template = "{name}: {score}"
    else:
        template = "{name}: {score} ({status})"
    return inline(
        fill(template, name=name, score=score, status=status),
        f" {phrases.MEDALS[medal]}" if medal else None,
    )
