"""The worksheet and its key, which is the same page with the answers filled in."""

from collections.abc import Sequence
from functools import partial

from bot.i18n import _, ngettext
from bot.school.paper.rules.real_cups import chance_against, filled
from bot.school.paper.rules.worksheet import PILES, TEST_PILES, Example, example, winning_takes
from bot.school.paper.screens.sheets.kit import CUPS_RULE, HEXAPAWN, nim_rules
from bot.school.paper.screens.sheets.page import WIDTH, Page
from bot.views.games.nim import NimView
from engine.game import Result


def questions(page: Page) -> None:
    page.title(_("Worksheet"), _("Name"))
    _exercises(page, answered=False)


def key(page: Page) -> None:
    page.title(_("Answers, for the teacher"))
    _exercises(page, answered=True)
    [thrown] = example("hexapawn", "gardner", Result.LOSS).lesson.changes
    _ask(
        page,
        True,
        _("Under Hexapawn's boxes, on page 4: which bead is thrown away?"),
        _(
            "The last that it drew, from box {box}. It is labelled {move} there, as a box may "
            "show the mirror image.",
            box=HEXAPAWN.cup_id(thrown.cup),
            move=thrown.move,
        ),
    )


def _exercises(page: Page, answered: bool) -> None:
    ask = partial(_ask, page, answered)
    page.paragraph(f"{NimView().title}. {nim_rules()}")
    page.paragraph(
        _(
            "1. Work up from pile 1. With perfect play, does the player to move win (W) or lose "
            "(L)? If they win, what should they take?"
        )
    )
    takes = winning_takes(PILES)
    win, loss = _("W", context="one letter for a win"), _("L", context="one letter for a loss")
    verdicts = [win if take else loss for take in takes.values()]
    _grid(
        page,
        answered,
        PILES,
        {
            _("W or L"): verdicts,
            _("Take", context="heading: how many to take"): [t or "–" for t in takes.values()],
        },
    )

    won, lost = example("nim", "cups", Result.WIN), example("nim", "cups", Result.LOSS)
    new = ngettext(
        "2. New cups hold {n} bead of each colour.",
        "2. New cups hold {n} beads of each colour.",
        filled({})[2][0],
    )
    winning = _(
        "A new machine draws “take {take1}” from cup {cup1}, then “take {take2}” from cup {cup2}, "
        "then “take {take3}” from cup {cup3}, and wins. What is in those cups now?",
        **_draws(won),
    )
    ask(f"{new} {CUPS_RULE} {winning}", _cups_after(won))
    ask(
        _(
            "3. Another new machine draws “take {take1}” from cup {cup1}, then “take {take2}” "
            "from cup {cup2}, and loses. What is in those cups now?",
            **_draws(lost),
        ),
        _cups_after(lost),
    )
    drawn = won.lesson.changes[0]
    beads = sum(won.cups[drawn.cup].values())
    ask(
        _(
            "4. After the game in question 2, what is the chance that cup {cup} takes {take}?",
            cup=drawn.cup,
            take=drawn.move,
        ),
        _(
            "{beads} in {total}, or {chance:.0%}. Before the game it was 1 in {colours}.",
            beads=drawn.after,
            total=beads,
            chance=drawn.after / beads,
            colours=len(won.cups[drawn.cup]),
        ),
    )
    ask(
        _(
            "5. A machine moves second from 10, against a perfect player. Why does it never learn "
            "which moves are good?"
        ),
        _(
            "It wins {chance:.0%} of those games. It is always left a losing pile, so no bead is "
            "ever rewarded.",
            chance=chance_against("perfect", {}),
        ),
    )
    reversed_takes = winning_takes(PILES, last_piece_wins=True)
    losing = ", ".join(str(pile) for pile, take in reversed_takes.items() if not take)
    ask(
        _(
            "6. Now whoever takes the last piece wins. Which piles up to {pile} lose for the "
            "player to move? Would well-trained cups know?",
            pile=PILES[-1],
        ),
        _(
            "{piles}. No: the cups hold only beads, not the rules, so they must learn again.",
            piles=losing,
        ),
    )
    page.paragraph(
        _(
            "7. Someone says that their program plays perfect Nim, where the last piece loses. "
            "Before you test it, write what it should take from each pile."
        )
    )
    tests = [take or "–" for take in winning_takes(TEST_PILES).values()]
    _grid(page, answered, TEST_PILES, {_("Take", context="heading: how many to take"): tests})


def _ask(page: Page, answered: bool, question: str, answer: str) -> None:
    page.paragraph(question, after=1 if answered else 7)
    if answered:
        page.paragraph(answer, bold=True, after=3)
    else:
        page.rule(after=3)


def _grid(page: Page, answered: bool, piles: Sequence[int], rows: dict[str, list[str]]) -> None:
    body = [[name, *(cell if answered else "" for cell in row)] for name, row in rows.items()]
    widths = [18, *[(WIDTH - 18) / len(PILES)] * len(piles)]
    page.table([[_("Pile"), *map(str, piles)], *body], widths, 7.5)


def _draws(game: Example) -> dict[str, str]:
    """Fields for its draws. The examples are fixed, so their sentences know how many there are."""
    fields: dict[str, str] = {}
    for at, each in enumerate(game.lesson.changes, start=1):
        fields |= {f"take{at}": each.move, f"cup{at}": each.cup}
    return fields


def _cups_after(game: Example) -> str:
    cups = (
        _(
            "Cup {cup}: {beads}.",
            cup=each.cup,
            beads=", ".join(map(str, game.cups[each.cup].values())),
        )
        for each in game.lesson.changes
    )
    # Translators: The counts are listed from the beads for taking 1.
    return "  ".join([*cups, _("(Take 1 first.)")])
