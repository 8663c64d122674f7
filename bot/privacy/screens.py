"""What is kept about a person, and being forgotten."""

from collections.abc import Sequence

from bot.chat.actions import Action, Run
from bot.chat.screen import Button, Purpose, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, join, lines, nfill, paragraphs, quoted
from bot.i18n import LANGUAGES, _, lazy, ngettext
from bot.learners.screens.reset import question
from bot.views.actions import ConfirmForget
from bot.views.voice import say
from storage.browsers import IDLE_DAYS
from storage.classes import Class
from storage.inbox import REMEMBER_SECONDS
from storage.retention import DEPARTURES, GROUPS, INVITATIONS, REPLIES
from storage.uptime import DAY

# The characters that one message holds on every platform.
_MESSAGE = 2000
NOTE_TITLE = lazy("Note for parents")


class ShowRetention(Action, code="howlong"):
    """The second half of the notice, in a language in which it is too long for one message."""


def privacy(contact: str | None, backups_kept: int, teaches: bool) -> Screen:
    whole = paragraphs(_what_is_kept(), _for_how_long(contact, backups_kept))
    to_note = [[Button(str(NOTE_TITLE), Run("/privacy parents"))]] if teaches else []
    if len(whole) <= _MESSAGE:
        return Screen(whole, [*to_note, [_forget_me()]])
    onward = Button(_("For how long"), ShowRetention(), Tone.PRIMARY)
    return Screen(_what_is_kept(), [*to_note, [onward, _forget_me()]])


def retention(contact: str | None, backups_kept: int) -> Screen:
    return Screen(_for_how_long(contact, backups_kept), [[_forget_me()]])


def _forget_me() -> Button:
    return Button(_("Forget me"), Run("/forget"))


def _listed(heading: str, *items: str) -> Text:
    return lines(bold(heading), *(f"• {each}" for each in items))


def _what_is_kept() -> Text:
    return _listed(
        _("What I keep about you"),
        _("Your chat account's id, or a random one in a browser, and your language"),
        _("Your games, machines, bots, missions, quiz answers and `/duel` codes"),
        _("What your latest buttons need, and whether `/notices` are on and reach you"),
        _(
            "In a class: your name, alias, marks and when you joined. Only its teachers see "
            "your name. They see your challenges and notices, but not your own games"
        ),
        _("Your vote in class, shown to nobody, until it closes"),
        _("From `/build`: your test log, and a file's name, addresses and calls"),
        _(
            "If you play with others in a group or a friend's chat: your name, shown only "
            "there, and which moves were yours"
        ),
        _("If you teach: your classes, and which chats their cards are in"),
        # Translators: "Scrambled" is hashed, in a word that a child knows.
        _("Your cookies, personal code and sign-in links, scrambled"),
        _("Your sign-in card's code. Your teachers can print it, and it opens your games"),
    )


def _for_how_long(contact: str | None, backups_kept: int) -> Text:
    periods = _listed(
        _("For how long"),
        _("A class and its marks: until a teacher deletes it"),
        ngettext(
            "A group's machine, names and points: up to {n} day after I leave it",
            "A group's machine, names and points: up to {n} days after I leave it",
            GROUPS.days,
        ),
        ngettext(
            "The rest: until [/forget]. If you use only a browser and are in no class, "
            "until you have been away {n} day",
            "The rest: until [/forget]. If you use only a browser and are in no class, "
            "until you have been away {n} days",
            IDLE_DAYS,
        ),
        ngettext(
            "What you send me, and my reply: until it is delivered, or {n} day",
            "What you send me, and my reply: until it is delivered, or {n} days",
            REPLIES.days,
        ),
        # Translators: {press} and {invitation} are how long each is kept, such as "7 days".
        _(
            "Scrambled notes of each press, {press}, and of a duel invitation to you, {invitation}",
            press=_days(int(REMEMBER_SECONDS // DAY)),
            invitation=_days(INVITATIONS.days),
        ),
    )
    return paragraphs(
        lines(periods, _("I count only the time that I am switched on.")),
        lines(
            _forgetting(backups_kept),
            ngettext(
                "Your class keeps a scrambled note of the games that you used, and of any "
                "removal, for {n} day. Other people's machines keep what you taught "
                "them, but not who you are.",
                "Your class keeps a scrambled note of the games that you used, and of any "
                "removal, for {n} days. Other people's machines keep what you taught "
                "them, but not who you are.",
                DEPARTURES.days,
            ),
        ),
        contact and fill("Questions and problems: {contact}", contact=contact),
    )


def _days(days: int) -> str:
    return ngettext("{n} day", "{n} days", days, context="how long something is kept")


def _forgetting(backups_kept: int) -> Text:
    sentences = (
        _("[/forget] deletes you, your name and your marks at once."),
        ngettext(
            "You are gone from my backups after {n} day, counting those on which I run.",
            "You are gone from my backups after {n} days, counting those on which I run.",
            backups_kept,
        ),
        _(
            "I can't reach copies that a teacher or my operator has made, or messages already in a "
            "chat."
        ),
    )
    return join(" ", sentences)


def for_parents(note: Text, language: str) -> Screen:
    """The note with no other words, so that a teacher can pass it on whole."""
    others = [
        Button(each.name, Run(f"/privacy parents {code}"))
        for code, each in LANGUAGES.items()
        if code != language
    ]
    return Screen(note, rows_of(others, 3), copies=str(note), purpose=Purpose.HANDOUT)


def note_for_parents(contact: str | None, url: str | None, in_chat: bool) -> Text:
    return paragraphs(
        lines(
            # Translators: This and the following are a teacher's note to parents, who are adults.
            _(
                "In class we are using Matchbox, in which students play simple board games "
                "against a small learning program and watch it improve."
            ),
            contact and fill("Questions and problems: {contact}", contact=contact),
        ),
        url
        and fill(
            "It is a web page at {url}, with no account, email address or advertising. It sets "
            "one cookie, to know your child again, and loads nothing from any other site.",
            url=url,
        ),
        _(
            "In a chat app, that app's age limits and privacy terms apply, and Matchbox stores "
            "your child's account id."
        )
        if in_chat
        else None,
        # Translators: "I" is the teacher, writing to parents.
        _(
            "It stores your child's games, answers and language. It also stores the name that "
            "they joined with, or that I listed, until they leave the class or it is deleted. It "
            "keeps no chat messages. Classmates see only a made-up alias, and nobody is ever "
            "shown as coming last. I see names, scores and the work done for class challenges, "
            "but not games played for fun. Your child can delete all of this at any time by "
            "sending `/forget`."
        ),
        _(
            "The bot sends your child messages about class work, such as when it is set, their "
            "team and their result, and one reminder, which never comes at night. Sending "
            "`/notices off` stops those."
        ),
    )


def ask_forget(person_id: int, closing: Sequence[Class]) -> Screen:
    names = join(", ", (quoted(each.name) for each in closing))
    text = paragraphs(
        _(
            "Delete everything I keep about you: every machine, game and class score, and your "
            "name in any group? That can't be undone. [/export] saves a machine first."
        ),
        names
        # Translators: {names} lists one or more classes.
        and nfill(
            "You are the only teacher of {names}, which will be deleted too. "
            "`/class teacher` hands a class on.",
            "You are the only teacher of {names}, which will be deleted too. "
            "`/class teacher` hands a class on.",
            len(closing),
            context="classes",
            names=names,
        ),
    )
    return question(text, _("Yes, delete everything"), ConfirmForget(person_id), person_id)


def nothing_kept() -> Screen:
    return say(_("I keep nothing about you, so there is nothing to delete."))


def invitations_deleted() -> Screen:
    return say(
        _("Done: I have deleted the duel invitations to you. I keep nothing else about you.")
    )


def forgotten() -> Screen:
    text = lines(_("Done: your machines and games are deleted."))
    return Screen(text, [[Button(_("Start afresh", context="as a new player"), Run("/start"))]])
