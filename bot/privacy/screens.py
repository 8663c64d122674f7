"""What is kept about a person, and being forgotten."""

from collections.abc import Sequence

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen
from bot.chat.text import bold, fill, join, lines, paragraphs, quoted
from bot.views.actions import ConfirmForget
from bot.views.reset import question
from bot.views.voice import say
from storage.browsers import IDLE_DAYS
from storage.classes import Class
from storage.retention import DEPARTURE_DAYS, INVITATION_DAYS, REQUEST_DAYS


def privacy(contact: str | None) -> Screen:
    return Screen(
        paragraphs(
            bold("What I keep about you"),
            lines(
                "• Your account's id in a chat, or a random one in a browser",
                "• Your games: the moves, the beads drawn, when each began, and any favours owed",
                "• Your learners, which learn from your moves, and any training still under way",
                "• Which missions you have done, and your answers in quizzes",
                "• Your bots' names and tournaments. A class sees a bot that you share",
                "• The figures behind your latest Details buttons",
                "• Your last five commands that wait for you to answer a question",
                "• Your /duel codes and frozen copies. A copy's owner sees a tally of the games "
                "against it. Nobody's name is shown with a code",
                "• In a class: your name, alias, scores and /counts. Only its teachers see your "
                "name, and they see your work in challenges but not your own games",
                "• Whether your /notices are on, and whether they reached you. Teachers see both",
                "• If you teach: your classes, and which chats their cards are in",
            ),
            "I keep no other chat text. A command, your name and my reply are held only until "
            "the reply is delivered.",
            lines(
                bold("Hashes: scrambled numbers, with no name"),
                fill(
                    "• Of each command or press, so that a repeat counts once: {days} days",
                    days=str(REQUEST_DAYS),
                ),
                fill(
                    "• Of your id or @name, when a friend invites you to a duel: {days} days",
                    days=str(INVITATION_DAYS),
                ),
                fill(
                    "• Of your browser's cookie and your personal code. If you come only by "
                    "browser, all is deleted {days} days after your last visit",
                    days=str(IDLE_DAYS),
                ),
                fill(
                    "• Of your id, in a class after /forget, with the games you used in its "
                    "current challenges and any removal: {days} days",
                    days=str(DEPARTURE_DAYS),
                ),
            ),
            "/export gives you a learner as a file. /forget deletes everything but the first and "
            "last kinds of hash. A classmate's bot and a team's or class's learner keep what you "
            "taught them, but not who you are. A class that has another teacher keeps its name, "
            "and /forget can't reach backups made by whoever runs this bot.",
            contact and fill("Questions and problems: {contact}", contact=contact),
        )
    )


def ask_forget(person_id: int, closing: Sequence[Class]) -> Screen:
    names = join(", ", (quoted(each.name) for each in closing))
    text = paragraphs(
        "Delete everything I keep about you: every learner, game and class score? That can't be "
        "undone. /export saves a learner first.",
        names
        and fill(
            "You are the only teacher of {names}, which will be deleted too. "
            "/class teacher hands a class on.",
            names=names,
        ),
    )
    return question(text, "Yes, delete everything", ConfirmForget(person_id), person_id)


def nothing_kept() -> Screen:
    return say("I keep nothing about you, so there is nothing to delete.")


def invitations_deleted() -> Screen:
    return say("Done: I have deleted the duel invitations to you. I keep nothing else about you.")


def forgotten() -> Screen:
    text = lines("Done: your learners and games are deleted.")
    return Screen(text, [[Button("Start afresh", Run("/start"))]])
