"""The worksheet and its key, which is the same page with the answers filled in."""

from collections.abc import Sequence
from functools import partial

from bot.school.paper.rules.real_cups import chance_against, filled
from bot.school.paper.rules.worksheet import PILES, TEST_PILES, Example, example, winning_takes
from bot.school.paper.screens.sheets.kit import CUPS_RULE, HEXAPAWN, NIM_RULES
from bot.school.paper.screens.sheets.page import WIDTH, Page
from engine.game import Result

_LINE = "_" * 104


def questions(page: Page) -> None:
    page.title("Worksheet", "Name")
    _exercises(page, answered=False)


def key(page: Page) -> None:
    page.title("Answers, for the teacher")
    _exercises(page, answered=True)
    [thrown] = example("hexapawn", "gardner", Result.LOSS).lesson.changes
    _ask(
        page,
        True,
        "Under Hexapawn's boxes, on page 4: which bead is thrown away?",
        f"The last that it drew, from {HEXAPAWN.cup_name(thrown.cup)}. It is labelled "
        f"{thrown.move} there, as a box may show the mirror image.",
    )


def _exercises(page: Page, answered: bool) -> None:
    ask = partial(_ask, page, answered)
    page.paragraph(f"Nim. {NIM_RULES}")
    page.paragraph(
        "1. Work up from pile 1. With perfect play, does the player to move win (W) or lose (L)? "
        "If they win, what should they take?"
    )
    takes = winning_takes(PILES)
    verdicts = ["W" if take else "L" for take in takes.values()]
    _grid(page, answered, PILES, {"W or L": verdicts, "Take": [t or "–" for t in takes.values()]})

    won, lost = example("nim", "cups", Result.WIN), example("nim", "cups", Result.LOSS)
    ask(
        f"2. New cups hold {filled({})[2][0]} beads of each colour. {CUPS_RULE} A new machine "
        f"draws {_draws(won)}, and wins. What is in those cups now?",
        _cups_after(won),
    )
    ask(
        f"3. Another new machine draws {_draws(lost)}, and loses. What is in those cups now?",
        _cups_after(lost),
    )
    drawn = won.lesson.changes[0]
    beads = sum(won.cups[drawn.cup].values())
    ask(
        f"4. After the game in question 2, what is the chance that cup {drawn.cup} takes "
        f"{drawn.move}?",
        f"{drawn.after} in {beads}, or {drawn.after / beads:.0%}. Before the game it was "
        f"1 in {len(won.cups[drawn.cup])}.",
    )
    ask(
        "5. A machine moves second from 10, against a perfect player. Why does it never learn "
        "which moves are good?",
        f"It wins {chance_against('perfect', {}):.0%} of those games. It is always left a losing "
        "pile, so no bead is ever rewarded.",
    )
    reversed_takes = winning_takes(PILES, last_piece_wins=True)
    losing = ", ".join(str(pile) for pile, take in reversed_takes.items() if not take)
    ask(
        f"6. Now whoever takes the last piece wins. Which piles up to {PILES[-1]} lose for the "
        "player to move? Would well-trained cups know?",
        f"{losing}. No: the cups hold only beads, not the rules, so they must learn again.",
    )
    page.paragraph(
        "7. Someone says that their program plays perfect Nim, where the last piece loses. Before "
        "you test it, write what it should take from each pile."
    )
    tests = [take or "–" for take in winning_takes(TEST_PILES).values()]
    _grid(page, answered, TEST_PILES, {"Take": tests})


def _ask(page: Page, answered: bool, question: str, answer: str) -> None:
    page.paragraph(question, after=1 if answered else 7)
    page.paragraph(answer if answered else _LINE, bold=answered, after=3)


def _grid(page: Page, answered: bool, piles: Sequence[int], rows: dict[str, list[str]]) -> None:
    body = [[name, *(cell if answered else "" for cell in row)] for name, row in rows.items()]
    widths = [18, *[(WIDTH - 18) / len(PILES)] * len(piles)]
    page.table([["Pile", *map(str, piles)], *body], widths, 7.5)


def _draws(game: Example) -> str:
    return ", then ".join(f"“take {each.move}” from cup {each.cup}" for each in game.lesson.changes)


def _cups_after(game: Example) -> str:
    cups = (
        f"Cup {each.cup}: {', '.join(map(str, game.cups[each.cup].values()))}."
        for each in game.lesson.changes
    )
    return f"{'  '.join(cups)}  (Take 1 first.)"
