"""What faults, inputs and outputs are called."""

from typing import NamedTuple

from bot.chat.text import Mood, Text, bold, fill, inline, lines, tile
from bot.i18n import Lazy, _, lazy
from bot.school.tester.rules.faults import SLIPPERY_PILES, Fault
from bot.school.tester.rules.inputs import (
    BLANK,
    LETTER,
    PLAYER,
    Area,
    Input,
    Output,
    Response,
    is_lost,
)
from bot.school.tester.rules.programs import Program, Run


class Described(NamedTuple):
    name: Lazy
    # What a program with the fault does.
    symptom: Lazy


FAULTS = {
    Fault.ONE_PILE: Described(
        # Translators: Each fault has a short name, for a button or a chart, and then a symptom, in
        # which "it" is the program. No two names may be the same.
        lazy("One bad pile"),
        lazy(
            "It makes a wrong move from just one pile, {one} or {other}.",
            one=SLIPPERY_PILES[0],
            other=SLIPPERY_PILES[1],
        ),
    ),
    Fault.OTHER_VERSION: Described(
        lazy("Wrong targets"),
        lazy("From a pile that it could win, it plays as if the last piece wins."),
    ),
    Fault.STUCK_WHEN_LOST: Described(
        lazy("Stuck when lost"),
        lazy("From a pile of 3 or more that it can't win, it takes nothing."),
    ),
    Fault.TINY_PILES: Described(
        lazy("Tiny piles"), lazy("It breaks the rules from a pile of 1, or of 2.")
    ),
    Fault.ALLOWS_ZERO: Described(lazy("Allows zero"), lazy("It lets you take no pieces.")),
    Fault.ALLOWS_OVER_HALF: Described(
        lazy("Allows too many"), lazy("It lets you take just over half.")
    ),
    Fault.ALLOWS_LETTER: Described(
        lazy("Allows a letter"), lazy("It accepts a move that isn't a number.")
    ),
    Fault.ALLOWS_BLANK: Described(
        lazy("Allows a blank"), lazy("It accepts an empty message as a move.")
    ),
    Fault.STARTING_PILE: Described(
        lazy("Bad start"), lazy("It turns down the smallest starting pile, or the biggest.")
    ),
    Fault.WRONG_WINNER: Described(
        lazy("Wrong winner"), lazy("When it takes the last piece, it names the wrong winner.")
    ),
}
AREAS = {
    # Translators: Short buttons. "Its" is the program's.
    Area.MOVE: lazy("Its move", context="part of a program to test"),
    Area.TYPING: lazy("Your move", context="part of a program to test"),
    Area.START: lazy("The start", context="part of a program to test"),
    Area.END: lazy("The end", context="part of a program to test"),
}
_RESPONSES = {
    # Translators: Short buttons for what a program should do, or did. They also follow a colon.
    Response.ANY_LEGAL_MOVE: lazy("Any legal move"),
    Response.ACCEPTS: lazy("Accepts it"),
    Response.ASKS_AGAIN: lazy("Asks again"),
    Response.QUITS: lazy("Quits"),
    Response.PLAYER_WINS: lazy("You win", context="what a program announces"),
    Response.PROGRAM_WINS: lazy("It wins", context="what a program announces"),
    Response.DRAW: lazy("A draw", context="what a program announces"),
}


def verdict(fault: Fault | None) -> str:
    return str(FAULTS[fault].name) if fault else _("No fault")


def output(shown: Output) -> str:
    # Translators: The program leaves so many pieces. Four buttons share a row.
    return str(_RESPONSES[shown]) if isinstance(shown, Response) else _("Leaves {left}", left=shown)


def label(given: Input) -> str:
    match given.area:
        case Area.MOVE:
            # Translators: The pile that the program is to move from. Five buttons share a row.
            return _("From {pile}", pile=given.value)
        case Area.TYPING:
            # Translators: A short button: type a number or the letter x.
            return _("A blank") if given.value == BLANK else _("Type {typed}", typed=given.value)
        case Area.START:
            # Translators: A short button: ask to start with so many pieces.
            return _("Start {pile}", pile=given.value)
        case Area.END:
            # Translators: Who takes the last piece: you, or the program.
            return _("You take it") if given.value == PLAYER else _("It takes it")


def situation(given: Input, pile: int) -> str:
    match given.area:
        case Area.MOVE:
            # Translators: "It" is the program under test, here and below.
            return _("It moves from a pile of {pile}.", pile=given.value)
        case Area.TYPING if given.value == BLANK:
            return _("The pile is {pile}, and you type nothing.", pile=pile)
        case Area.TYPING:
            return _("The pile is {pile}, and you type {typed}.", pile=pile, typed=given.value)
        case Area.START:
            return _("You ask to start with a pile of {pile}.", pile=given.value)
        case Area.END if given.value == PLAYER:
            return _("You take the last piece.")
        case Area.END:
            return _("It takes the last piece.")


def reason(run: Run) -> str:
    """Why the rules say what they do."""
    value, is_allowed = run.given.value, run.should == Response.ACCEPTS
    match run.given.area:
        case Area.MOVE if isinstance(run.should, Response):
            return _("No move wins from {pile}, so any legal move will do.", pile=value)
        case Area.MOVE if is_lost(int(value)) or value == "2":
            return _("From {pile}, the only legal move is to take 1.", pile=value)
        case Area.MOVE:
            return _(
                "Whoever has to move from {pile} loses, so it should leave you that.",
                pile=run.should,
            )
        case Area.TYPING if value in (LETTER, BLANK):
            return _("That is not a number, so it should ask again and carry on.")
        case Area.TYPING if is_allowed:
            return _("That is at least 1 and at most half, so it is a legal move.")
        case Area.TYPING:
            return _("A move is at least 1 and at most half, so it should ask again and carry on.")
        case Area.START if is_allowed:
            return _("A game can start with any pile from 10 to 20, both included.")
        case Area.START:
            return _("A game starts with 10 to 20 pieces, so it should ask again and carry on.")
        case Area.END:
            return _("Whoever takes the last piece loses.")


def result(program: Program, run: Run) -> Text:
    """Expected beside actual, and which of them was wrong."""
    said = fill("You expected: {expected}", expected=bold(output(run.expected)))
    expected = inline(said, " ✓" if run.foreseen else " ✗")
    should = fill("The rules say: {should}", should=bold(output(run.should)))
    did = lines(fill("The program: {actual}", actual=bold(output(run.actual))), _outcome(run))
    return lines(
        situation(run.given, program.pile),
        tile(expected, Mood.GOOD)
        if run.foreseen
        else tile(lines(expected, should, reason(run)), Mood.BAD),
        tile(did),
    )


def _outcome(run: Run) -> str:
    if not run.passed:
        return _("🐞 It failed this test!")
    # A tick after a wrong expectation would be read as praise for it.
    return (
        _("✅ It passed this test.")
        if run.foreseen
        else _("It passed this test: it kept to the rules.")
    )


def in_brief(program: Program, run: Run) -> str:
    did = f"{situation(run.given, program.pile)} → {output(run.actual)}"
    if not run.passed:
        return f"🐞 {did}"
    if run.foreseen:
        return f"✅ {did}"
    # Translators: {test} is a sentence, an arrow, and what the program did.
    return _("✗ {test} (no fault, but a wrong expectation)", test=did)


def rules_say(should: Output) -> str:
    return _("The rules say: {should}", should=output(should))


def stars(earned: int, most: int) -> str:
    return "★" * earned + "☆" * (most - earned)
