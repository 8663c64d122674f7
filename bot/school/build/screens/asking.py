"""Putting a prompt together, and what is found in the file that comes back."""

from dataclasses import replace

from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Mood, Text, bold, fill, inline, lines, nfill, paragraphs, quoted, tile
from bot.i18n import _, lazy, ngettext
from bot.school.build.rules.log import Detail
from bot.school.build.rules.scan import LONGEST_FIND, MOST_BYTES, Find, Reach, Scan, Unreadable
from bot.school.build.screens import phrases
from bot.school.build.screens.actions import (
    AddDetail,
    AskForFile,
    CarryOn,
    ShowFinds,
    StartTesting,
)
from bot.school.build.screens.desk import Desk, heading, step
from bot.school.build.screens.phrases import GAPS

FILE_HELP = lazy("The Nim page that a chatbot gave you")
FINDS_A_PAGE = 6
_FINDS = {
    # Translators: A line of the page's code, and the web address found on it.
    Reach.ADDRESS: lazy("Line {line}, an address: {text}"),
    Reach.CALL: lazy("Line {line}, a network call: {text}"),
    Reach.FILE: lazy("Line {line}, another file: {text}"),
}
_UNREADABLE = {
    # Translators: {name} is a file's. Nim1.html stays as it is.
    Unreadable.TOO_BIG: lazy(
        "{name} is over {size} KB, which is far more than a Nim page needs. Send just the "
        "chatbot's code, saved as Nim1.html."
    ),
    Unreadable.NOT_PLAIN: lazy(
        "{name} is not plain text. Paste the chatbot's code into a plain text editor, such as "
        "Notepad, and save it as Nim1.html."
    ),
    Unreadable.NO_MARKUP: lazy(
        "I see no web page in {name}. Copy all of the chatbot's code, and save it as Nim1.html."
    ),
}


def gaps(desk: Desk) -> Screen:
    """What the prompt still leaves a chatbot to guess."""
    log = desk.log
    if log.details:
        news = tile(_("Added: {sentence}", sentence=GAPS[log.details[-1]].sentence), Mood.GOOD)
        # Translators: "It" is the chatbot.
        lead = _("It still has to guess:")
    else:
        news = lines(_("You will ask a chatbot for a Nim page, and then test it."))
        lead = _("“{prompt}” leaves it to guess:", prompt=phrases.VAGUE_PROMPT)
    text = paragraphs(
        lines(heading(1, _("Your prompt")), news),
        lines(lead, *(_gap(desk, each) for each in log.missing)),
        None if log.details else _("Tap each one to add it to your prompt."),
    )
    buttons = [Button(str(GAPS[each].label), AddDetail(*desk.place, each)) for each in log.missing]
    return step(text, rows_of(buttons, 3))


def _gap(desk: Desk, detail: Detail) -> Text:
    gap = GAPS[detail]
    told = inline(bold(gap.label), ": ", gap.guess)
    return tile(told, action=AddDetail(*desk.place, detail))


def full_prompt(desk: Desk) -> Screen:
    start = Button(_("Test my page"), StartTesting(*desk.place), Tone.PRIMARY)
    return desk.to_copy(
        lines(
            heading(1, _("Your prompt")),
            _("Copy this to a chatbot. Save its code as Nim1.html, and open that file."),
        ),
        phrases.prompt(desk.log),
        None,
        [[desk.onward(_("Carry on"))] if desk.log.has_page else [file_button(desk), start]],
    )


def file_button(desk: Desk) -> Button:
    return Button(_("Check my file"), AskForFile(desk.challenge_id))


def how_to_send(desk: Desk) -> Screen:
    in_a_chat = lines(
        _("• Telegram: send it to me in private"),
        _("• Discord: attach it to `/build`"),
        _("• Terminal: `/build` PATH"),
    )
    text = paragraphs(
        _("Send me your page, and I'll list where it reaches out to the internet."),
        None if desk.in_browser else in_a_chat,
        _("I never run it. I keep only its name and that list."),
    )
    back = Button(_("Back"), CarryOn(desk.challenge_id))
    return replace(step(text, [[back]]), asks_file=_("Choose my file"))


def finds(desk: Desk, file: Scan, at: int = 0) -> Screen:
    start = at * FINDS_A_PAGE
    has_more = len(file.finds) > start + FINDS_A_PAGE
    name = quoted(file.name)
    text = paragraphs(
        nfill(
            "{name} may reach outside itself, in {n} place:",
            "{name} may reach outside itself, in {n} places:",
            file.count,
            name=name,
        )
        if file.count
        else fill("I saw no outside address or network call in {name}.", name=name),
        lines(*map(found, file.finds[start : start + FINDS_A_PAGE])),
        # Translators: Of the places in a file that reach outside it.
        ngettext("I list only the first.", "I list only the first {n}.", len(file.finds))
        if file.count > len(file.finds) and not has_more
        else None,
        _(
            "These could run a stranger's code, or send away what you type. Finding none proves "
            "nothing: code can hide them."
        )
        if file.count
        else _("Finding none proves nothing: code can hide them."),
    )
    turns = [
        Button(label, ShowFinds(desk.challenge_id, to))
        for label, to, is_there in (
            (_("Earlier", context="lines of a list"), at - 1, at > 0),
            (_("More", context="lines of a list"), at + 1, has_more),
        )
        if is_there
    ]
    if desk.log.has_page or desk.log.missing:
        onward = desk.onward(_("Test my page") if desk.log.has_page else _("Check my prompt"))
    else:
        onward = Button(_("Test my page"), StartTesting(*desk.place), Tone.PRIMARY)
    return step(text, [[*turns, onward]])


def found(find: Find) -> Text:
    return fill(_FINDS[find.reach], line=find.line, text=quoted(find.text, LONGEST_FIND))


def unreadable(name: str, why: Unreadable) -> Screen:
    return Screen(fill(_UNREADABLE[why], name=quoted(name), size=MOST_BYTES // 1000), secret=True)
