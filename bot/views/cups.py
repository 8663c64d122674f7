"""A look inside a machine that has beads: all its cups, one cup, and then and now."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from bot.chat.actions import Action, Run
from bot.chat.machine import Verdict
from bot.chat.screen import ROOM, Button, Rows, Screen, rows_of
from bot.chat.text import Part, bold, lines, paragraphs
from bot.i18n import _, lazy, ngettext
from bot.views import words
from bot.views.actions import ListCups, TurnCups
from bot.views.cup_grid import grid
from bot.views.cupboard import Cupboard, compare, open_cupboard
from bot.views.games.base import Twin
from bot.views.games.grid import GridView
from bot.views.machines.base import Opened
from bot.views.pictures.sheet import DrawnCup, Sheet
from engine.evidence import BeadLesson
from engine.games.nim import Nim
from storage.learners import Owner

CLASSIC = "cups"
_PAIR = (
    # Translators: A short title in a picture. {cup} is such as "Cup 7". "Then": when new.
    lazy("{cup} then"),
    lazy("{cup} now"),
)
_VERDICTS = {
    # Translators: "It" is the machine, and "this one" a position.
    Verdict.CRACKED: lazy("It has cracked this one: it knows how to win from here."),
    Verdict.LOST: lazy("It has worked out that good play beats it here."),
}


class ShowCup(Action, code="cup"):
    """One cup, large. `shelf` and `part` are the picture that Back returns to."""

    learner_id: int
    shelf: int
    part: int
    marked: int
    # Its place among the game's cups.
    number: int
    # 1 to set it beside a new machine's.
    beside_new: int = 0


class ThenAndNow(Action, code="then"):
    """The cups that have changed most, each beside a new machine's."""

    learner_id: int
    shelf: int
    part: int
    marked: int


def show(opened: Opened) -> Screen:
    """The whole machine, or a page of a large one."""
    stored, cupboard = opened.stored, _after_last_game(opened)
    told = lines(
        words.its_record(stored.learner.record),
        _changed_last(cupboard) if stored.last_report else None,
        _out_of_reach(opened),
        f"{cupboard.heading}." if len(cupboard.leaves) > 1 else None,
        _("★ marks the best moves. The machine can't see them.") if cupboard.marked else None,
        _flipped(cupboard),
        _("Tap a box to look inside.")
        if cupboard.view.has_boxes
        else _("Tap a cup to look inside."),
    )
    taps = _taps(opened, cupboard, cupboard.pictured)
    cups = rows_of([Button(cup.name, taps[cup.key]) for cup in cupboard.pictured], ROOM)
    tools, onward = _tools(opened, cupboard), _onward(opened, cupboard)
    buttons = [*rows_of(tools, 3), *cups, *rows_of(onward, ROOM)]
    screen = _screen(opened, cupboard, cupboard.sheet(), told, buttons, taps)
    if len(buttons) <= ROOM:
        return screen
    narrow = [*rows_of([*tools, *onward], ROOM), *cups]
    if len(narrow) > ROOM:  # as a plug-in's many shelves can make it
        narrow = rows_of([*tools, *onward, *chain(*cups)][: ROOM * ROOM], ROOM)
    return replace(screen, fewer_buttons=narrow)


def one(opened: Opened, number: int, beside_new: bool) -> Screen:
    """One cup, large: with the last game's changes, or beside a new machine's."""
    cupboard = _after_last_game(opened)
    here, nodes = _place(opened, cupboard), cupboard.learner.graph.cups
    cup = cupboard.cup(nodes[number := number % len(nodes)].key)
    order = [each.key for each in cupboard.shelf.cups]
    if beside_new:
        cupboard = _since_new(cupboard)
    drawn = cupboard.drawn(cup)
    sheet = _then_and_now(cupboard, [drawn.key]) if beside_new else cupboard.sheet()
    sheet = replace(
        sheet,
        title=f"{cupboard.view.title}: {cupboard.view.cup_name(cup.key)}",
        cups=sheet.cups if beside_new else [drawn],
        is_large=True,
    )
    told = lines(
        bold(drawn.name),
        _odds(cupboard, drawn),
        _VERDICTS.get(drawn.verdict),
        _flipped(cupboard),
        # Translators: "It" is a cup or a box.
        None if cup.touched else _("It holds the beads that it started with."),
    )
    at, numbers = order.index(cup.key) if cup.key in order else len(order), _numbers(cupboard)
    neighbours = [
        Button(label, ShowCup(*here, numbers[order[to]], int(beside_new)))
        for label, to in ((_("Previous"), at - 1), (_("Next"), at + 1))
        if 0 <= to < len(order)
    ]
    other = ShowCup(*here, number, int(not beside_new))
    tools = [
        Button(_("Only now") if beside_new else _("Then and now"), other),
        _back(opened, cupboard),
    ]
    return _screen(opened, cupboard, sheet, told, [*rows_of(neighbours, 2), tools])


def then_and_now(opened: Opened) -> Screen:
    cupboard = _since_new(_after_last_game(opened))
    sheet = _then_and_now(cupboard, [cup.key for cup in cupboard.most_changed()])
    these = (
        _("These changed most.", context="boxes")
        if cupboard.view.has_boxes
        else _("These changed most.", context="cups")
    )
    is_a_selection = cupboard.cups_changed > len(sheet.cups) // 2
    told = lines(_changed_ever(cupboard), these if is_a_selection else None)
    return _screen(opened, cupboard, sheet, told, [[_back(opened, cupboard)]])


def in_words(opened: Opened, page: int) -> Screen:
    """A page of bead counts. `page` counts from 1."""
    cupboard, showing = _after_last_game(opened), opened.showing
    pages, shelf = cupboard.pages(), cupboard.shelf
    page = min(max(page, 1), len(pages))
    turns = [
        Button(label, ListCups(opened.stored.id, cupboard.open_shelf, to, int(cupboard.marked)))
        for label, to in ((_("Previous"), page - 1), (_("Next"), page + 1))
        if 1 <= to <= len(pages)
    ]
    heading = lines(
        opened.heading,
        f"{shelf.heading}: {cupboard.totals_of(shelf.cups)}.",
    )
    place = _("Page {page} of {pages}", page=page, pages=len(pages)) if turns else None
    text = paragraphs(heading, pages[page - 1], place)
    return Screen(text, rows_of(turns, 2), secret=showing.secret)


def _after_last_game(opened: Opened) -> Cupboard:
    lesson = opened.stored.last_report and opened.stored.last_report.lesson
    used = (*lesson.unchanged, *lesson.changes) if isinstance(lesson, BeadLesson) else ()
    return open_cupboard(opened.stored.learner, used, opened.shelf, opened.marked, opened.part)


def _since_new(cupboard: Cupboard) -> Cupboard:
    return replace(cupboard, changes=compare(cupboard.learner.blank(), cupboard.learner).changes)


def _then_and_now(cupboard: Cupboard, keys: Sequence[str]) -> Sheet:
    sheet = cupboard.in_pairs(map(cupboard.cup, keys), _PAIR)
    title = _("{game}: then and now", game=cupboard.view.title)
    # Translators: In a picture's key: what the highlight on a cup's beads means.
    return replace(sheet, title=title, change_key=_("changed since it was new"))


def _screen(
    opened: Opened,
    cupboard: Cupboard,
    sheet: Sheet,
    told: Part,
    buttons: Rows,
    taps: Mapping[str, Action] | None = None,
) -> Screen:
    # Not translated: an id.
    subject = f"cups {opened.stored.id}"
    return Screen(
        lines(opened.heading, told),
        buttons,
        subject=subject,
        secret=opened.showing.secret,
        sketch=cupboard.sketch(f"{cupboard.learner.game.name}-cups.png", sheet),
        cups=grid(cupboard, sheet, taps or {}),
    )


def _changed_last(cupboard: Cupboard) -> str:
    if not (count := cupboard.cups_changed):
        return _("Its last game changed no beads.")
    if cupboard.view.has_boxes:
        return ngettext("Its last game changed {n} box.", "Its last game changed {n} boxes.", count)
    return ngettext("Its last game changed {n} cup.", "Its last game changed {n} cups.", count)


def _changed_ever(cupboard: Cupboard) -> str:
    if not (count := cupboard.cups_changed):
        return _("It still has the beads that it started with. Play it, and look again.")
    if cupboard.view.has_boxes:
        return ngettext(
            "Since it was new, it has changed {n} box.",
            "Since it was new, it has changed {n} boxes.",
            count,
        )
    return ngettext(
        "Since it was new, it has changed {n} cup.",
        "Since it was new, it has changed {n} cups.",
        count,
    )


def _out_of_reach(opened: Opened) -> str | None:
    """A group's machine keeps to one seat, so its last count of weak beads holds for every game."""
    stored = opened.stored
    if stored.owner == Owner.GROUP and stored.last_report and stored.last_report.weak_beads == 0:
        return _(
            "No weak beads are left. Any losing beads here are in boxes that it never reaches."
        )
    return None


def _flipped(cupboard: Cupboard) -> str | None:
    if not isinstance(view := cupboard.view, GridView):
        return None
    if view.twin is Twin.TURNED:
        return _(
            "A box also serves for the same shapes turned or mirrored, so your game may have "
            "looked flipped."
        )
    return _("A box also serves for mirror images, so your game may have looked flipped.")


def _odds(cupboard: Cupboard, cup: DrawnCup) -> str:
    total, most = sum(cup.beads.values()), max(cup.beads.values())
    if not total:
        # Translators: The first "It" is a cup or a box.
        return _("It is empty, so the machine resigns here.")
    held = [move for move, count in cup.beads.items() if count]
    likeliest = [cupboard.view.bead_name(move) for move in held if cup.beads[move] == most]
    if len(held) == 1:
        return _("It has only one move here: {move}.", move=likeliest[0])
    if len(likeliest) == len(held):
        return ngettext(
            "It picks among {n} move, and each is as likely as the next.",
            "It picks among {n} moves, and each is as likely as the next.",
            len(held),
        )
    if len(likeliest) > 1:
        share = ngettext(
            "{most:,} of the {n} bead",
            "{most:,} of the {n} beads",
            total,
            most=most,
            context="what each move has",
        )
        # Translators: {share} is such as "3 of the 8 beads".
        return ngettext(
            "Its {n} likeliest move has {share}.",
            "Its {n} likeliest moves each have {share}.",
            len(likeliest),
            share=share,
        )
    return ngettext(
        "Its likeliest move is {move}, with {most:,} of the {n} bead.",
        "Its likeliest move is {move}, with {most:,} of the {n} beads.",
        total,
        move=likeliest[0],
        most=most,
    )


def _place(opened: Opened, cupboard: Cupboard) -> tuple[int, int, int, int]:
    """The fields that a button needs to come back to this picture."""
    return opened.stored.id, cupboard.open_shelf, cupboard.part, int(cupboard.marked)


def _numbers(cupboard: Cupboard) -> dict[str, int]:
    return {node.key: number for number, node in enumerate(cupboard.learner.graph.cups)}


def _taps(opened: Opened, cupboard: Cupboard, cups: Sequence[DrawnCup]) -> dict[str, Action]:
    here, numbers = _place(opened, cupboard), _numbers(cupboard)
    return {cup.key: ShowCup(*here, numbers[cup.key]) for cup in cups}


def _back(opened: Opened, cupboard: Cupboard) -> Button:
    learner_id, shelf, part, marked = _place(opened, cupboard)
    label = _("All boxes") if cupboard.view.has_boxes else _("All cups")
    return Button(label, TurnCups(learner_id, shelf, marked, part))


def _tools(opened: Opened, cupboard: Cupboard) -> list[Button]:
    learner_id, shelf, part, marked = here = _place(opened, cupboard)
    tools = [
        Button(_("Then and now"), ThenAndNow(*here)),
        Button(_("Counts as text"), ListCups(learner_id, shelf, 0, marked)),
    ]
    if opened.showing.markable:
        label = _("Hide best moves") if marked else _("Mark best moves")
        tools.append(Button(label, TurnCups(learner_id, shelf, 1 - marked, part)))
    return tools


def _onward(opened: Opened, cupboard: Cupboard) -> list[Button]:
    """The ways to its other cups, and to the lesson's."""
    stored, shown = opened.stored, {cup.key for cup in cupboard.shelf.cups}

    def turn(label: str, shelf: int, part: int) -> Button:
        return Button(label, TurnCups(stored.id, shelf, int(cupboard.marked), part))

    buttons = [
        turn(label, *cupboard.leaves[page - 1])
        for label, page in ((_("Previous"), cupboard.page - 1), (_("Next"), cupboard.page + 1))
        if 1 <= page <= len(cupboard.leaves)
    ]
    buttons += [
        turn(each.title, number, 1)
        for number, each in enumerate(cupboard.shelves)
        if each.page == 1
        and each.name != cupboard.shelf.name
        and {cup.key for cup in each.cups} != shown
    ]
    game, rule = stored.learner.game, stored.learner.rule
    if isinstance(game, Nim) and rule != CLASSIC and stored.owner == Owner.PERSON:
        buttons.append(Button(_("Play the classic cups"), Run(f"/play {game.name} {CLASSIC}")))
    return buttons
