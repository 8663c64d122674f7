"""Resetting a learner, and what is stored about a person."""

from collections.abc import Sequence

from bot.chat.actions import Action, Run, RunFor
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, bold, inline, join, lines, paragraphs, quoted
from bot.views import words
from bot.views.actions import Cancel, ConfirmForget, ConfirmReset
from bot.views.machines import BY_RULE
from bot.views.owners import owned
from bot.views.voice import say
from storage.classes import Class
from storage.learners import StoredLearner


def question(text: Text, yes: str, action: Action, person_id: int) -> Screen:
    return Screen(text, [[Button(yes, action, Tone.DANGER), Button("Cancel", Cancel(person_id))]])


def ask_reset(stored: StoredLearner, name: str | None, changed: bool = False) -> Screen:
    learner = stored.learner
    text = paragraphs(
        "It has changed since I asked, so I left it alone." if changed else None,
        inline(owned(stored, name), f" ({learner.rule}). {words.its_record(learner.record)}"),
        "Reset it? It will forget all it has learned, and any open game against it will end. That "
        f"can't be undone. /export {learner.game.name} saves a copy first.",
    )
    action = ConfirmReset(stored.id, stored.version)
    return question(text, "Yes, reset it", action, stored.person_id or 0)


def was_reset(stored: StoredLearner, name: str | None) -> Screen:
    play = RunFor(stored.person_id or 0, f"/play {stored.learner.game.name}")
    known = BY_RULE[stored.learner.rule].born_knowing
    text = inline(owned(stored, name), f" is as good as new: it knows {known}.")
    return Screen(text, [[Button("Play", play, Tone.PRIMARY)]])


def privacy(contact: str | None) -> Screen:
    return Screen(
        paragraphs(
            bold("What I keep about you"),
            lines(
                "• Your account's id on this platform",
                "• Your games: the moves, the beads drawn and when each began",
                "• Your learners, which learn from your moves",
                "• Your bots' names and tournaments. A class sees a bot that you share",
                "• In a class: your name, alias and scores. Only its teachers see your name, "
                "and they see your challenge games but not your own",
            ),
            "I keep no chat text. A command and your name are held only until I have answered.",
            "/export gives you a learner as a file. /forget deletes everything. A class keeps only "
            "a nameless note of the games you used in its latest challenge, and of a removal. A "
            "classmate's bot keeps the moves that you taught it, with nothing of whose they were.",
            contact and inline("Questions and problems: ", contact),
        )
    )


def ask_forget(person_id: int, closing: Sequence[Class]) -> Screen:
    names = join(", ", (quoted(each.name) for each in closing))
    text = paragraphs(
        "Delete everything I keep about you: every learner, game and class score? That can't be "
        "undone. /export saves a learner first.",
        names
        and inline(
            "You are the only teacher of ",
            names,
            ", which will be deleted too. /class teacher hands a class on.",
        ),
    )
    return question(text, "Yes, delete everything", ConfirmForget(person_id), person_id)


def nothing_kept() -> Screen:
    return say("I keep nothing about you, so there is nothing to delete.")


def forgotten() -> Screen:
    text = lines("Done: your learners and games are deleted.")
    return Screen(text, [[Button("Start afresh", Run("/start"))]])
