"""What faults and results are called, and the words that a student sends to a chatbot."""

from typing import NamedTuple

from bot.i18n import Lazy, _, lazy
from bot.school.build.rules.cases import PILE, Result, Seen, Unlisted, should
from bot.school.build.rules.diagnosis import AnyFault, OtherFault, diagnose
from bot.school.build.rules.log import Detail, Log, Version
from bot.school.tester.rules.faults import Fault
from bot.school.tester.rules.inputs import PROGRAM, Area, Input, Response
from bot.school.tester.screens import phrases as tester

MOST_NAMED = 3
# Translators: What a student might say to a chatbot. It is vague on purpose.
VAGUE_PROMPT = lazy("Make me a Nim game.")
# Translators: The student copies this to a chatbot, which writes a page from it. Keep every rule
# and number exact, here and in the sentences that are added to it.
_OPENING = lazy(
    "Make a Nim game as one HTML file. I play against the computer, which plays perfectly."
)


class Gap(NamedTuple):
    label: Lazy
    guess: Lazy
    sentence: Lazy


GAPS = {
    Detail.RULES: Gap(
        # Translators: Each gap in a prompt has a short button, what the chatbot would have to
        # guess, and the sentence that the student then says to the chatbot.
        lazy("The rules"),
        lazy("How many can you take?"),
        lazy(
            "There is one pile. On each turn, take at least 1 piece and at most half. If only 1 "
            "is left, take it."
        ),
    ),
    Detail.WINNER: Gap(
        lazy("Who wins"),
        lazy("Does the last piece win or lose?"),
        lazy("Whoever takes the last piece loses. Say who won."),
    ),
    Detail.STARTER: Gap(
        lazy("Who starts"),
        # Translators: Who moves first, you or the computer, and with how many pieces?
        lazy("You or it? With how many?"),
        lazy("Let me choose who starts, and type a starting pile from 10 to 20."),
    ),
    Detail.BAD_MOVES: Gap(
        lazy("Bad moves", context="not allowed"),
        lazy("What if you type nonsense?"),
        lazy("I type my moves. If a move or a starting pile is not allowed, ask me again."),
    ),
    Detail.TEST_BOX: Gap(
        # Translators: A field on the web page, and not a machine's box.
        lazy("A test box"),
        lazy("How will you test it?"),
        lazy("Add a test box where I set any pile from 1 to 20, and whose turn it is."),
    ),
    Detail.NOTHING_OUTSIDE: Gap(
        lazy("Stay offline"),
        lazy("May it use the internet?"),
        lazy("Use no outside libraries, fonts or pictures, and make no network requests."),
    ),
}


class Advice(NamedTuple):
    # What the page seems to do, and what to ask of the chatbot.
    symptom: Lazy
    fix: Lazy


# Translators: The student says these to a chatbot.
_ASK_AGAIN = lazy("Accept only a whole number from 1 up to half the pile. Otherwise ask me again.")
_WORK_BACK = lazy("Work out the losing piles backwards from 1, and always leave me one if you can.")
ADVICE: dict[AnyFault, Advice] = {
    # Translators: Each fault has a symptom, in which "it" is the student's page, and then what the
    # student asks the chatbot to do about it.
    Fault.ONE_PILE: Advice(lazy("It goes wrong from just one pile."), _WORK_BACK),
    Fault.OTHER_VERSION: Advice(
        lazy("It aims for the other version's piles, as if the last piece wins."),
        lazy("Taking the last piece loses, so the computer should leave 1, 3, 7 or 15."),
    ),
    Fault.STUCK_WHEN_LOST: Advice(
        lazy("It makes no legal move from a pile that it can't win."),
        lazy("When the computer can't win, it must still make a legal move."),
    ),
    Fault.TINY_PILES: Advice(
        lazy("It breaks the rules from a pile of 1 or 2."),
        lazy("From 1 or 2, it must take exactly 1."),
    ),
    Fault.STARTING_PILE: Advice(
        lazy("It is wrong about which starting piles are allowed."),
        lazy("Allow every starting pile from 10 to 20, both included, and no other."),
    ),
    Fault.WRONG_WINNER: Advice(
        lazy("It does not name the right winner."), lazy("Whoever takes the last piece loses.")
    ),
    Fault.ALLOWS_ZERO: Advice(tester.FAULTS[Fault.ALLOWS_ZERO].symptom, _ASK_AGAIN),
    Fault.ALLOWS_OVER_HALF: Advice(tester.FAULTS[Fault.ALLOWS_OVER_HALF].symptom, _ASK_AGAIN),
    Fault.ALLOWS_LETTER: Advice(tester.FAULTS[Fault.ALLOWS_LETTER].symptom, _ASK_AGAIN),
    # Translators: The box is a text field.
    Fault.ALLOWS_BLANK: Advice(lazy("It accepts an empty box as a move."), _ASK_AGAIN),
    OtherFault.MANY_PILES: Advice(
        lazy("It misses the winning move from several piles."), _WORK_BACK
    ),
    OtherFault.MISHANDLES_TYPING: Advice(
        lazy("It turns down a legal move, or breaks on a bad one."), _ASK_AGAIN
    ),
}
_OTHER_NAMES = {
    # Translators: Faults' short names. "Checking" is of what was typed.
    OtherFault.MANY_PILES: lazy("Weak play"),
    OtherFault.MISHANDLES_TYPING: lazy("Bad checking"),
}
_SEEN: dict[Seen, Lazy] = {
    # Translators: Short buttons, with which the student says what their page did.
    Response.ACCEPTS: lazy("It accepted"),
    Response.ASKS_AGAIN: lazy("It asked again"),
    Response.QUITS: lazy("It quit"),
    Response.PLAYER_WINS: lazy("It said I won"),
    Response.PROGRAM_WINS: lazy("It said it won"),
    Response.DRAW: lazy("It said a draw"),
    Unlisted.SOMETHING_ELSE: lazy("Something else"),
    Unlisted.NOT_TRIED: lazy("I can't try it"),
}
# As the student tells them to a chatbot.
_DID: dict[Seen, Lazy] = {
    # Translators: The student tells a chatbot what the page did, and then what it should do.
    Response.ACCEPTS: lazy("The page accepted that."),
    Response.ASKS_AGAIN: lazy("The page asked again."),
    Response.QUITS: lazy("The game stopped."),
    Response.PLAYER_WINS: lazy("The page said that I won."),
    Response.PROGRAM_WINS: lazy("The page said that the computer won."),
    Response.DRAW: lazy("The page called it a draw."),
    Unlisted.SOMETHING_ELSE: lazy("The page went wrong."),
}
_SHOULD: dict[Seen, Lazy] = {
    Response.ANY_LEGAL_MOVE: lazy("It should make a legal move."),
    Response.ACCEPTS: lazy("It should accept it."),
    Response.ASKS_AGAIN: lazy("It should ask again."),
    Response.PLAYER_WINS: lazy("I should win."),
    Response.PROGRAM_WINS: lazy("The computer should win."),
}


def fault_name(fault: AnyFault) -> str:
    return str(tester.FAULTS[fault].name if isinstance(fault, Fault) else _OTHER_NAMES[fault])


def situation(given: Input) -> str:
    """The tester's words, but that "it" could here mean the page, the computer or the chatbot."""
    if given.area == Area.MOVE:
        return _("The computer moves from a pile of {pile}.", pile=given.value)
    if given == Input(Area.END, PROGRAM):
        return _("The computer takes the last piece.")
    return tester.situation(given, PILE)


def sighting(seen: Seen) -> str:
    # Translators: A short button: the computer left so many pieces.
    return str(_SEEN.get(seen) or _("It left {left}", left=seen))


def in_brief(result: Result) -> str:
    return f"{situation(result.given)} → {sighting(result.seen)}"


def prompt(log: Log) -> list[str]:
    return [str(_OPENING), *(str(GAPS[each].sentence) for each in Detail if each in log.details)]


def request(version: Version) -> list[str]:
    """What to ask next: for each fault, one test that failed and the rule that it broke."""
    asked, evidence = version.next_request, diagnose(version.results)
    fixes = [
        sentence
        for fault in asked.faults
        for sentence in (_example(evidence[fault][0]), str(ADVICE[fault].fix))
    ]
    if asked.way_to_test:
        fixes += [str(GAPS[each].sentence) for each in (Detail.STARTER, Detail.TEST_BOX)]
    if version.file and asked.nothing_outside:
        names = [*dict.fromkeys(filter(None, (each.name for each in version.file.finds)))]
        listed = ", ".join(names[:MOST_NAMED])
        # Translators: Said to a chatbot. {names} lists web addresses and calls in code.
        fixes.append(_("Take out what reaches outside the page: {names}.", names=listed))
        fixes.append(str(GAPS[Detail.NOTHING_OUTSIDE].sentence))
    return [
        _("I tested your Nim page. Please fix it."),
        *dict.fromkeys(fixes),
        _("Change nothing else, and give me the whole file again."),
    ]


def _example(result: Result) -> str:
    right = should(result.given)
    # Translators: The student tells a chatbot how many pieces the computer left.
    did = _DID.get(result.seen) or _("It left {left}.", left=result.seen)
    ought = _SHOULD.get(right) or _("It should leave {left}.", left=right)
    return f"{_tried(result.given)} {did} {ought}"


def _tried(given: Input) -> str:
    match given.area:
        case Area.MOVE:
            # Translators: The student tells a chatbot which test they tried.
            return _("The computer had to move from {pile}.", pile=given.value)
        case Area.START:
            return _("I asked to start with {pile}.", pile=given.value)
        case Area.TYPING if given.value:
            return _("The pile was {pile}, and I typed {typed}.", pile=PILE, typed=given.value)
        case Area.TYPING:
            return _("The pile was {pile}, and I typed nothing.", pile=PILE)
    if given.value == PROGRAM:
        return _("The computer took the last piece.")
    return _("I took the last piece.")
