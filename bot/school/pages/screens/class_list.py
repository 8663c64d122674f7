"""The words of the class list's pages, and the sign-in cards."""

from collections.abc import Sequence
from dataclasses import dataclass

import segno

from bot.account.screens import written
from bot.chat.screen import Screen
from bot.i18n import _, lazy, ngettext
from bot.school.classes.rules.names import MOST_MEMBERS
from bot.views.voice import say
from storage.classes import Member

WORDS = {
    "add_students": lazy("Add students"),
    "paste": lazy("Paste their names"),
    "paste_how": lazy(
        "Copy them from a spreadsheet, or type one on each line. Only the names are kept."
    ),
    "check": lazy("Check the names"),
    "demo": lazy("The demo class has its own students. Make a class to paste a list."),
    "students": lazy("Students: {count}"),
    "cards_are": lazy("A card signs its student in on any computer, even if the class is locked."),
    "print_cards": lazy("Print sign-in cards"),
    "name": lazy("Name"),
    "signed_in": lazy("Signed in", context="column: has this student ever?"),
    "card": lazy("Card", context="sign-in card"),
    "not_yet": lazy("Not yet"),
    "yes": lazy("Yes"),
    "in_a_chat": lazy("Uses a chat"),
    "no_card": lazy("None yet", context="no sign-in card"),
    "see_card": lazy("See card"),
    # Before anything is made.
    "are_these_right": lazy("Are these the right names?"),
    "which_is_right": lazy("This list can be read in more than one way. Which is right?"),
    "headings_help": lazy("If none is, add a line of headings, such as First name and Last name."),
    "new": lazy("New students: {count}"),
    "nobody_new": lazy("Nobody on this list is new."),
    "twice": lazy("A name that is here twice makes two students."),
    "present": lazy("Already in the class: {count}"),
    "removed": lazy("Removed earlier, and not added again: {count}"),
    "left_out": lazy("Lines left out: {count}"),
    "no_room": lambda room: ngettext(
        "That is too many. The class has room for {n} more.",
        "That is too many. The class has room for {n} more.",
        room,
    ),
    "add": lazy("Add these students"),
    "change": lazy("Change the list"),
    "cancel": lazy("Cancel"),
    # The sheet.
    "cards": lazy("Sign-in cards"),
    "print": lazy("Print"),
    "back": lazy("Back to the list"),
    "same_again": lazy("Printing again gives the same codes. Hand each card only to its student."),
    "no_cards": lazy("There is no card to print. Students who use a chat need none."),
    "hidden": lazy("The cards are not shown while names are hidden. They still print."),
    "qr": lazy("QR code"),
    "replace_one": lazy("Replace this card"),
    "replace_all": lazy("Replace all the cards"),
    "replace_one_means": lazy(
        "The old card stops working. If it has been used, the student is signed "
        "out everywhere, and needs the new one. No work is lost."
    ),
    "replace_all_means": lazy(
        "Every old card stops working. Students who have used theirs are signed "
        "out everywhere, and need the new ones. No work is lost."
    ),
    "replace": lazy("Yes, replace"),
    "replaced_one": lazy("This is the new card. The old one has stopped working."),
    "replaced_all": lazy("These are the new cards. The old ones have stopped working."),
}


@dataclass(frozen=True, slots=True)
class Card:
    student: Member
    code: str
    # The QR code, as an SVG element that holds nobody's text.
    svg: str
    how_to_use: str


def cards(held: Sequence[tuple[Member, str]], url: str) -> list[Card]:
    # Translators: Printed on a small card, beside its QR code.
    how = _("Scan it, or open {url} and tap Sign in. Keep this card to yourself.", url=url)

    def card(student: Member, code: str) -> Card:
        link = f"{url}/start/join-{code}"
        svg = segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff")
        return Card(student, written(code), svg, how)

    return [card(*each) for each in held]


def added(students: int) -> str:
    if not students:
        return _("Nobody is new.")
    return ngettext(
        "{n} student was added. Print their card next.",
        "{n} students were added. Print their cards next.",
        students,
    )


def no_names() -> Screen:
    return say(_("I found no names in that. Paste a column of names, or type one on each line."))


def too_long() -> Screen:
    return say(_("That is too much text. Copy only the columns with this class's names."))


def too_many(names: int) -> Screen:
    return say(
        ngettext(
            "That list has {n} name. A class holds {most}, with its teachers.",
            "That list has {n} names. A class holds {most}, with its teachers.",
            names,
            most=MOST_MEMBERS,
        )
    )
