"""A look inside a matchbox learner: its cups as a picture, and as text."""

from bot.chat.screen import Button, Rows, Screen, rows_of
from bot.chat.text import lines, paragraphs
from bot.views import words
from bot.views.actions import ListCups, TurnCups
from bot.views.cupboard import Cupboard, open_cupboard
from bot.views.machines.base import Opened
from bot.views.owners import Showing, with_rule
from engine.evidence import BeadLesson
from storage.learners import StoredLearner


def show(opened: Opened) -> Screen:
    cupboard = after_last_game(opened.stored, opened.shelf, opened.marked, opened.part)
    return picture(opened.stored, cupboard, cupboard.view.draw(cupboard.sheet()), opened.showing)


def in_words(opened: Opened, page: int) -> Screen:
    cupboard = after_last_game(opened.stored, opened.shelf, opened.marked)
    return counts(opened.stored.id, cupboard, page, opened.showing)


def after_last_game(
    stored: StoredLearner, shelf: int | None = None, marked: bool = False, part: int = 0
) -> Cupboard:
    lesson = stored.last_report and stored.last_report.lesson
    used = (*lesson.unchanged, *lesson.changes) if isinstance(lesson, BeadLesson) else ()
    return open_cupboard(stored.learner, used, shelf, marked, part)


def picture(stored: StoredLearner, cupboard: Cupboard, png: bytes, showing: Showing) -> Screen:
    changed = words.count(len({each.cup for each in cupboard.changes}), *cupboard.view.cup_words)
    text = lines(
        with_rule(showing.label, cupboard.learner),
        *_what_is_pictured(cupboard),
        words.its_record(stored.learner.record),
        f"Its last game changed {changed}." if stored.last_report else None,
        "★ marks the best moves, found by solving the game. The learner can't see them. "
        "A position with no star is lost whatever it plays."
        if cupboard.marked
        else None,
    )
    buttons = _buttons(stored.id, cupboard, showing.markable)
    return Screen(text, buttons, cupboard.picture(png), f"cups {stored.id}", showing.secret)


def counts(learner_id: int, cupboard: Cupboard, page: int, showing: Showing) -> Screen:
    """A page of bead counts. `page` counts from 1."""
    pages = cupboard.pages()
    page = min(max(page, 1), len(pages))
    turns = [
        Button(label, ListCups(learner_id, cupboard.open_shelf, to, int(cupboard.marked)))
        for label, to in (("Previous", page - 1), ("Next", page + 1))
        if 1 <= to <= len(pages)
    ]
    heading = lines(
        with_rule(showing.label, cupboard.learner), f"{cupboard.shelf.heading}: {cupboard.totals}."
    )
    place = f"Page {page} of {len(pages)}" if turns else None
    return Screen(
        paragraphs(heading, pages[page - 1], place),
        rows_of(turns, 2),
        secret=showing.secret,
    )


def _what_is_pictured(cupboard: Cupboard) -> list[str]:
    """A count of more than the picture has comes with the picture's own."""
    shelf, leaves = cupboard.shelf, len(cupboard.leaves)
    if cupboard.part and shelf.pages > 1:
        return [f"{cupboard.heading}."]
    whole = f"{shelf.title}: {cupboard.totals}."
    shown = words.count(len(cupboard.pictured), *cupboard.view.cup_words)
    if not cupboard.part:
        return [f"The picture shows {shown} from its last game.", whole]
    page = f"This is page {cupboard.page} of {leaves}. The picture shows {shown}."
    return [whole, page] if leaves > 1 else [whole]


def _buttons(learner_id: int, cupboard: Cupboard, markable: bool) -> Rows:
    here, part, marked = cupboard.open_shelf, cupboard.part, int(cupboard.marked)

    def turn(label: str, shelf: int, part: int, marked: int = marked) -> Button:
        return Button(label, TurnCups(learner_id, shelf, marked, part))

    tools = [Button("Counts as text", ListCups(learner_id, here, 0, marked))]
    if markable:
        tools.append(
            turn("Hide best moves" if marked else "Mark best moves", here, part, 1 - marked)
        )
    paging = [
        turn(label, *cupboard.leaves[page - 1])
        for label, page in (("Previous", cupboard.page - 1), ("Next", cupboard.page + 1))
        if part and 1 <= page <= len(cupboard.leaves)
    ]
    if part and cupboard.used:
        paging.append(turn("Last game", len(cupboard.shelves), 0))
    shelves = [
        turn(each.title, number, 1)
        for number, each in enumerate(cupboard.shelves)
        if each.page == 1
        and not (part and each.title == cupboard.shelf.title)
        and {cup.key for cup in each.cups} != set(cupboard.used)
    ]
    return [tools, *rows_of(paging, 3), *rows_of(shelves, 4)]
