"""The words of the class list's pages, and the sign-in cards."""

from collections.abc import Sequence
from dataclasses import dataclass

import segno

from bot.account.screens import written
from bot.chat.screen import Screen
from bot.school.classes.rules.names import MOST_MEMBERS
from bot.views.voice import say
from storage.classes import Member

WORDS = {
    "add_students": "Add students",
    "paste": "Paste their names",
    "paste_how": "Copy them from a spreadsheet, or type one on each line. Only the names are kept.",
    "check": "Check the names",
    "demo": "The demo class has its own students. Make a class to paste a list.",
    "students": "Students: {count}",
    "cards_are": "A card signs its student in on any computer, even if the class is locked.",
    "print_cards": "Print sign-in cards",
    "name": "Name",
    "signed_in": "Signed in",
    "card": "Card",
    "not_yet": "Not yet",
    "yes": "Yes",
    "in_a_chat": "Uses a chat",
    "no_card": "None yet",
    "see_card": "See card",
    # Before anything is made.
    "are_these_right": "Are these the right names?",
    "which_is_right": "This list can be read in more than one way. Which is right?",
    "headings_help": "If none is, add a line of headings, such as First name and Last name.",
    "new": "New students: {count}",
    "nobody_new": "Nobody on this list is new.",
    "twice": "A name that is here twice makes two students.",
    "present": "Already in the class: {count}",
    "removed": "Removed earlier, and not added again: {count}",
    "left_out": "Lines left out: {count}",
    "no_room": "That is too many. The class has room for {room} more.",
    "add": "Add these students",
    "change": "Change the list",
    "cancel": "Cancel",
    # The sheet.
    "cards": "Sign-in cards",
    "print": "Print",
    "back": "Back to the list",
    "same_again": "Printing again gives the same codes. Hand each card only to its student.",
    "no_cards": "There is no card to print. Students who use a chat need none.",
    "hidden": "The cards are not shown while names are hidden. They still print.",
    "qr": "QR code",
    "how_to_use": "Scan it, or open {url} and tap Sign in.",
    "keep_it": "Keep this card to yourself.",
    "replace_one": "Replace this card",
    "replace_all": "Replace all the cards",
    "replace_one_means": "The old card stops working. If it has been used, the student is signed "
    "out everywhere, and needs the new one. No work is lost.",
    "replace_all_means": "Every old card stops working. Students who have used theirs are signed "
    "out everywhere, and need the new ones. No work is lost.",
    "replace": "Yes, replace",
    "replaced_one": "This is the new card. The old one has stopped working.",
    "replaced_all": "These are the new cards. The old ones have stopped working.",
}


@dataclass(frozen=True, slots=True)
class Card:
    student: Member
    code: str
    # The QR code, as an SVG element that holds nobody's text.
    svg: str


def cards(held: Sequence[tuple[Member, str]], url: str) -> list[Card]:
    def card(student: Member, code: str) -> Card:
        link = f"{url}/start/join-{code}"
        svg = segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff")
        return Card(student, written(code), svg)

    return [card(*each) for each in held]


def added(students: int) -> str:
    if students == 1:
        return "1 student was added. Print their card next."
    return (
        f"{students} students were added. Print their cards next." if students else "Nobody is new."
    )


def no_names() -> Screen:
    return say("I found no names in that. Paste a column of names, or type one on each line.")


def too_long() -> Screen:
    return say("That is too much text. Copy only the columns with this class's names.")


def too_many(names: int) -> Screen:
    return say(f"That list has {names} names. A class holds {MOST_MEMBERS}, with its teachers.")
