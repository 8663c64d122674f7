"""What is kept about a person, and being forgotten."""

from collections.abc import Sequence

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen
from bot.chat.text import bold, fill, join, lines, paragraphs, quoted
from bot.learners.screens.reset import question
from bot.views.actions import ConfirmForget
from bot.views.voice import say
from bot.views.words import count
from storage.browsers import IDLE_DAYS
from storage.classes import Class
from storage.inbox import REMEMBER_SECONDS
from storage.retention import DEPARTURES, GROUPS, INVITATIONS, REPLIES
from storage.uptime import DAY


def privacy(contact: str | None, backups_kept: int) -> Screen:
    return Screen(
        paragraphs(
            lines(
                bold("What I keep about you"),
                "• Your chat account's id, or a random one in a browser",
                "• Your games, machines, bots, missions, quiz answers and `/duel` codes",
                "• What your latest buttons need, and whether `/notices` are on and reach you",
                "• In a class: your name, alias, marks and when you joined. Only its teachers see "
                "your name. They see your challenges and notices, but not your own games",
                "• Your vote in class, shown to nobody, until it closes",
                "• From `/build`: your test log, and a file's name, addresses and calls",
                "• If you play with others in a group or a friend's chat: your name, shown only "
                "there, and which moves were yours",
                "• If you teach: your classes, and which chats their cards are in",
                "• Your cookies, personal code and sign-in links, scrambled",
                "• Your sign-in card's code. Your teachers can print it, and it opens your games",
            ),
            lines(
                bold("For how long"),
                "• A class and its marks: until a teacher deletes it",
                fill(
                    "• A group's machine, names and points: up to {days} days after I leave it",
                    days=str(GROUPS.days),
                ),
                fill(
                    "• The rest: until [/forget]. If you use only a browser and are in no class, "
                    "until you have been away {days} days",
                    days=str(IDLE_DAYS),
                ),
                fill(
                    "• What you send me, and my reply: until it is delivered, or {days} days",
                    days=str(REPLIES.days),
                ),
                fill(
                    "• Scrambled notes of each press, {press} days, and of a duel invitation to "
                    "you, {invitation} days",
                    press=str(REMEMBER_SECONDS // DAY),
                    invitation=str(INVITATIONS.days),
                ),
                "I count only the time that I am switched on.",
            ),
            lines(
                fill(
                    "[/forget] deletes you, your name and your marks at once. You are gone from my "
                    "backups after {days}, counting those on which I run. I can't reach copies "
                    "that a teacher or my operator has made, or messages already in a chat.",
                    days=count(backups_kept, "day"),
                ),
                fill(
                    "Your class keeps a scrambled note of the games that you used, and of any "
                    "removal, for {days} days. Other people's machines keep what you taught "
                    "them, but not who you are.",
                    days=str(DEPARTURES.days),
                ),
            ),
            contact and fill("Questions and problems: {contact}", contact=contact),
        ),
        [[Button("Forget me", Run("/forget"))]],
    )


def ask_forget(person_id: int, closing: Sequence[Class]) -> Screen:
    names = join(", ", (quoted(each.name) for each in closing))
    text = paragraphs(
        "Delete everything I keep about you: every machine, game and class score, and your name "
        "in any group? That can't be undone. [/export] saves a machine first.",
        names
        and fill(
            "You are the only teacher of {names}, which will be deleted too. "
            "`/class teacher` hands a class on.",
            names=names,
        ),
    )
    return question(text, "Yes, delete everything", ConfirmForget(person_id), person_id)


def nothing_kept() -> Screen:
    return say("I keep nothing about you, so there is nothing to delete.")


def invitations_deleted() -> Screen:
    return say("Done: I have deleted the duel invitations to you. I keep nothing else about you.")


def forgotten() -> Screen:
    text = lines("Done: your machines and games are deleted.")
    return Screen(text, [[Button("Start afresh", Run("/start"))]])
