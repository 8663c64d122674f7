"""What faults and results are called, and the words that a student sends to a chatbot."""

from typing import NamedTuple

from bot.school.build.rules.cases import PILE, Result, Seen, Unlisted, should
from bot.school.build.rules.diagnosis import AnyFault, OtherFault, diagnose
from bot.school.build.rules.log import Detail, Log, Version
from bot.school.tester.rules.faults import Fault
from bot.school.tester.rules.inputs import PROGRAM, Area, Input, Response
from bot.school.tester.screens import phrases as tester

MOST_NAMED = 3
VAGUE_PROMPT = "Make me a Nim game."
_OPENING = "Make a Nim game as one HTML file. I play against the computer, which plays perfectly."


class Gap(NamedTuple):
    label: str
    guess: str
    sentence: str


GAPS = {
    Detail.RULES: Gap(
        "The rules",
        "How many can you take?",
        "There is one pile. On each turn, take at least 1 piece and at most half. "
        "If only 1 is left, take it.",
    ),
    Detail.WINNER: Gap(
        "Who wins",
        "Does the last piece win or lose?",
        "Whoever takes the last piece loses. Say who won.",
    ),
    Detail.STARTER: Gap(
        "Who starts",
        "You or it? With how many?",
        "Let me choose who starts, and type a starting pile from 10 to 20.",
    ),
    Detail.BAD_MOVES: Gap(
        "Bad moves",
        "What if you type nonsense?",
        "I type my moves. If a move or a starting pile is not allowed, ask me again.",
    ),
    Detail.TEST_BOX: Gap(
        "A test box",
        "How will you test it?",
        "Add a test box where I set any pile from 1 to 20, and whose turn it is.",
    ),
    Detail.NOTHING_OUTSIDE: Gap(
        "Stay offline",
        "May it use the internet?",
        "Use no outside libraries, fonts or pictures, and make no network requests.",
    ),
}


class Advice(NamedTuple):
    # What the page seems to do, and what to ask of the chatbot.
    symptom: str
    fix: str


_ASK_AGAIN = "Accept only a whole number from 1 up to half the pile. Otherwise ask me again."
_WORK_BACK = "Work out the losing piles backwards from 1, and always leave me one if you can."
ADVICE: dict[AnyFault, Advice] = {
    Fault.ONE_PILE: Advice("It goes wrong from just one pile.", _WORK_BACK),
    Fault.OTHER_VERSION: Advice(
        "It aims for the other version's piles, as if the last piece wins.",
        "Taking the last piece loses, so the computer should leave 1, 3, 7 or 15.",
    ),
    Fault.STUCK_WHEN_LOST: Advice(
        "It makes no legal move from a pile that it can't win.",
        "When the computer can't win, it must still make a legal move.",
    ),
    Fault.TINY_PILES: Advice(
        "It breaks the rules from a pile of 1 or 2.", "From 1 or 2, it must take exactly 1."
    ),
    Fault.STARTING_PILE: Advice(
        "It is wrong about which starting piles are allowed.",
        "Allow every starting pile from 10 to 20, both included, and no other.",
    ),
    Fault.WRONG_WINNER: Advice(
        "It does not name the right winner.", "Whoever takes the last piece loses."
    ),
    Fault.ALLOWS_ZERO: Advice(tester.FAULTS[Fault.ALLOWS_ZERO].symptom, _ASK_AGAIN),
    Fault.ALLOWS_OVER_HALF: Advice(tester.FAULTS[Fault.ALLOWS_OVER_HALF].symptom, _ASK_AGAIN),
    Fault.ALLOWS_LETTER: Advice(tester.FAULTS[Fault.ALLOWS_LETTER].symptom, _ASK_AGAIN),
    Fault.ALLOWS_BLANK: Advice("It accepts an empty box as a move.", _ASK_AGAIN),
    OtherFault.MANY_PILES: Advice("It misses the winning move from several piles.", _WORK_BACK),
    OtherFault.MISHANDLES_TYPING: Advice(
        "It turns down a legal move, or breaks on a bad one.", _ASK_AGAIN
    ),
}
_OTHER_NAMES = {OtherFault.MANY_PILES: "Weak play", OtherFault.MISHANDLES_TYPING: "Bad checking"}
_SEEN: dict[Seen, str] = {
    Response.ACCEPTS: "It accepted",
    Response.ASKS_AGAIN: "It asked again",
    Response.QUITS: "It quit",
    Response.PLAYER_WINS: "It said I won",
    Response.PROGRAM_WINS: "It said it won",
    Response.DRAW: "It said a draw",
    Unlisted.SOMETHING_ELSE: "Something else",
    Unlisted.NOT_TRIED: "I can't try it",
}
# As the student tells them to a chatbot.
_DID: dict[Seen, str] = {
    Response.ACCEPTS: "The page accepted that.",
    Response.ASKS_AGAIN: "The page asked again.",
    Response.QUITS: "The game stopped.",
    Response.PLAYER_WINS: "The page said that I won.",
    Response.PROGRAM_WINS: "The page said that the computer won.",
    Response.DRAW: "The page called it a draw.",
    Unlisted.SOMETHING_ELSE: "The page went wrong.",
}
_SHOULD: dict[Seen, str] = {
    Response.ANY_LEGAL_MOVE: "It should make a legal move.",
    Response.ACCEPTS: "It should accept it.",
    Response.ASKS_AGAIN: "It should ask again.",
    Response.PLAYER_WINS: "I should win.",
    Response.PROGRAM_WINS: "The computer should win.",
}


def fault_name(fault: AnyFault) -> str:
    return tester.FAULTS[fault].name if isinstance(fault, Fault) else _OTHER_NAMES[fault]


def situation(given: Input) -> str:
    """The tester's words, but that "it" could here mean the page, the computer or the chatbot."""
    if given.area == Area.MOVE:
        return f"The computer moves from a pile of {given.value}."
    if given == Input(Area.END, PROGRAM):
        return "The computer takes the last piece."
    return tester.situation(given, PILE)


def sighting(seen: Seen) -> str:
    return _SEEN.get(seen) or f"It left {seen}"


def in_brief(result: Result) -> str:
    return f"{situation(result.given)} → {sighting(result.seen)}"


def prompt(log: Log) -> list[str]:
    return [_OPENING, *(GAPS[each].sentence for each in Detail if each in log.details)]


def request(version: Version) -> list[str]:
    """What to ask next: for each fault, one test that failed and the rule that it broke."""
    asked, evidence = version.next_request, diagnose(version.results)
    fixes = [
        sentence
        for fault in asked.faults
        for sentence in (_example(evidence[fault][0]), ADVICE[fault].fix)
    ]
    if asked.way_to_test:
        fixes += [GAPS[each].sentence for each in (Detail.STARTER, Detail.TEST_BOX)]
    if version.file and asked.nothing_outside:
        names = [*dict.fromkeys(filter(None, (each.name for each in version.file.finds)))]
        fixes.append(f"Take out what reaches outside the page: {', '.join(names[:MOST_NAMED])}.")
        fixes.append(GAPS[Detail.NOTHING_OUTSIDE].sentence)
    return [
        "I tested your Nim page. Please fix it.",
        *dict.fromkeys(fixes),
        "Change nothing else, and give me the whole file again.",
    ]


def _example(result: Result) -> str:
    right = should(result.given)
    did = _DID.get(result.seen) or f"It left {result.seen}."
    return " ".join((_tried(result.given), did, _SHOULD.get(right) or f"It should leave {right}."))


def _tried(given: Input) -> str:
    match given.area:
        case Area.MOVE:
            return f"The computer had to move from {given.value}."
        case Area.START:
            return f"I asked to start with {given.value}."
        case Area.TYPING if given.value:
            return f"The pile was {PILE}, and I typed {given.value}."
        case Area.TYPING:
            return f"The pile was {PILE}, and I typed nothing."
    if given.value == PROGRAM:
        return "The computer took the last piece."
    return "I took the last piece."
