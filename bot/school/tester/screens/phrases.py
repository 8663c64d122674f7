"""What faults, inputs and outputs are called."""

from typing import NamedTuple

from bot.chat.text import Mood, Text, bold, fill, lines, tile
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
from bot.views import words


class Described(NamedTuple):
    name: str
    # What a program with the fault does.
    symptom: str


FAULTS = {
    Fault.ONE_PILE: Described(
        "One bad pile",
        f"It makes a wrong move from just one pile, {words.either(map(str, SLIPPERY_PILES))}.",
    ),
    Fault.OTHER_VERSION: Described(
        "Wrong targets", "From a pile that it could win, it plays as if the last piece wins."
    ),
    Fault.STUCK_WHEN_LOST: Described(
        "Stuck when lost", "From a pile of 3 or more that it can't win, it takes nothing."
    ),
    Fault.TINY_PILES: Described("Tiny piles", "It breaks the rules from a pile of 1, or of 2."),
    Fault.ALLOWS_ZERO: Described("Allows zero", "It lets you take no pieces."),
    Fault.ALLOWS_OVER_HALF: Described("Allows too many", "It lets you take just over half."),
    Fault.ALLOWS_LETTER: Described("Allows a letter", "It accepts a move that isn't a number."),
    Fault.ALLOWS_BLANK: Described("Allows a blank", "It accepts an empty message as a move."),
    Fault.STARTING_PILE: Described(
        "Bad start", "It turns down the smallest starting pile, or the biggest."
    ),
    Fault.WRONG_WINNER: Described(
        "Wrong winner", "When it takes the last piece, it names the wrong winner."
    ),
}
AREAS = {
    Area.MOVE: "Its move",
    Area.TYPING: "Your move",
    Area.START: "The start",
    Area.END: "The end",
}
_RESPONSES = {
    Response.ANY_LEGAL_MOVE: "Any legal move",
    Response.ACCEPTS: "Accepts it",
    Response.ASKS_AGAIN: "Asks again",
    Response.QUITS: "Quits",
    Response.PLAYER_WINS: "You win",
    Response.PROGRAM_WINS: "It wins",
    Response.DRAW: "A draw",
}


def verdict(fault: Fault | None) -> str:
    return FAULTS[fault].name if fault else "No fault"


def output(shown: Output) -> str:
    return _RESPONSES[shown] if isinstance(shown, Response) else f"Leaves {shown}"


def label(given: Input) -> str:
    match given.area:
        case Area.MOVE:
            return f"From {given.value}"
        case Area.TYPING:
            return "A blank" if given.value == BLANK else f"Type {given.value}"
        case Area.START:
            return f"Start {given.value}"
        case Area.END:
            return "You take it" if given.value == PLAYER else "It takes it"


def situation(given: Input, pile: int) -> str:
    match given.area:
        case Area.MOVE:
            return f"It moves from a pile of {given.value}."
        case Area.TYPING if given.value == BLANK:
            return f"The pile is {pile}, and you type nothing."
        case Area.TYPING:
            return f"The pile is {pile}, and you type {given.value}."
        case Area.START:
            return f"You ask to start with a pile of {given.value}."
        case Area.END if given.value == PLAYER:
            return "You take the last piece."
        case Area.END:
            return "It takes the last piece."


def reason(run: Run) -> str:
    """Why the rules say what they do."""
    value, is_allowed = run.given.value, run.should == Response.ACCEPTS
    match run.given.area:
        case Area.MOVE if isinstance(run.should, Response):
            return f"No move wins from {value}, so any legal move will do."
        case Area.MOVE if is_lost(int(value)) or value == "2":
            return f"From {value}, the only legal move is to take 1."
        case Area.MOVE:
            return f"Whoever has to move from {run.should} loses, so it should leave you that."
        case Area.TYPING if value in (LETTER, BLANK):
            return "That is not a number, so it should ask again and carry on."
        case Area.TYPING if is_allowed:
            return "That is at least 1 and at most half, so it is a legal move."
        case Area.TYPING:
            return "A move is at least 1 and at most half, so it should ask again and carry on."
        case Area.START if is_allowed:
            return "A game can start with any pile from 10 to 20, both included."
        case Area.START:
            return "A game starts with 10 to 20 pieces, so it should ask again and carry on."
        case Area.END:
            return "Whoever takes the last piece loses."


def result(program: Program, run: Run) -> Text:
    """Expected beside actual, and which of them was wrong."""
    expected = fill(
        "You expected: {expected} ✓" if run.foreseen else "You expected: {expected} ✗",
        expected=bold(output(run.expected)),
    )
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
        return "🐞 It failed this test!"
    # A tick after a wrong expectation would be read as praise for it.
    return (
        "✅ It passed this test." if run.foreseen else "It passed this test: it kept to the rules."
    )


def in_brief(program: Program, run: Run) -> str:
    did = f"{situation(run.given, program.pile)} → {output(run.actual)}"
    if not run.passed:
        return f"🐞 {did}"
    return f"✅ {did}" if run.foreseen else f"✗ {did} (no fault, but a wrong expectation)"


def stars(earned: int, most: int) -> str:
    return "★" * earned + "☆" * (most - earned)
