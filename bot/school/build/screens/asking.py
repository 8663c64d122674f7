"""Putting a prompt together, and what is found in the file that comes back."""

from dataclasses import replace

from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Mood, Text, bold, fill, lines, paragraphs, quoted, tile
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
from bot.views import words

FILE_HELP = "The Nim page that a chatbot gave you"
FINDS_A_PAGE = 6
_FINDS = {
    Reach.ADDRESS: "Line {line}, an address: {text}",
    Reach.CALL: "Line {line}, a network call: {text}",
    Reach.FILE: "Line {line}, another file: {text}",
}
_UNREADABLE = {
    Unreadable.TOO_BIG: "{name} is over {size} KB, which is far more than a Nim page needs. "
    "Send just the chatbot's code, saved as Nim1.html.",
    Unreadable.NOT_PLAIN: "{name} is not plain text. Paste the chatbot's code into a plain text "
    "editor, such as Notepad, and save it as Nim1.html.",
    Unreadable.NO_MARKUP: "I see no web page in {name}. Copy all of the chatbot's code, and save "
    "it as Nim1.html.",
}


def gaps(desk: Desk) -> Screen:
    """What the prompt still leaves a chatbot to guess."""
    log = desk.log
    if log.details:
        news = tile(f"Added: {GAPS[log.details[-1]].sentence}", Mood.GOOD)
        lead = "It still has to guess:"
    else:
        news = lines("You will ask a chatbot for a Nim page, and then test it.")
        lead = f"“{phrases.VAGUE_PROMPT}” leaves it to guess:"
    text = paragraphs(
        lines(heading(1, "Your prompt"), news),
        lines(lead, *(_gap(desk, each) for each in log.missing)),
        None if log.details else "Tap each one to add it to your prompt.",
    )
    buttons = [Button(GAPS[each].label, AddDetail(*desk.place, each)) for each in log.missing]
    return step(text, rows_of(buttons, 3))


def _gap(desk: Desk, detail: Detail) -> Text:
    label, guess, _ = GAPS[detail]
    told = fill("{label}: {guess}", label=bold(label), guess=guess)
    return tile(told, action=AddDetail(*desk.place, detail))


def full_prompt(desk: Desk) -> Screen:
    start = Button("Test my page", StartTesting(*desk.place), Tone.PRIMARY)
    return desk.to_copy(
        lines(
            heading(1, "Your prompt"),
            "Copy this to a chatbot. Save its code as Nim1.html, and open that file.",
        ),
        phrases.prompt(desk.log),
        None,
        [[desk.onward("Carry on")] if desk.log.has_page else [file_button(desk), start]],
    )


def file_button(desk: Desk) -> Button:
    return Button("Check my file", AskForFile(desk.challenge_id))


def how_to_send(desk: Desk) -> Screen:
    in_a_chat = lines(
        "• Telegram: send it to me in private",
        "• Discord: attach it to `/build`",
        "• Terminal: `/build` PATH",
    )
    text = paragraphs(
        "Send me your page, and I'll list where it reaches out to the internet.",
        None if desk.in_browser else in_a_chat,
        "I never run it. I keep only its name and that list.",
    )
    back = Button("Back", CarryOn(desk.challenge_id))
    return replace(step(text, [[back]]), asks_file="Choose my file")


def finds(desk: Desk, file: Scan, at: int = 0) -> Screen:
    start = at * FINDS_A_PAGE
    has_more = len(file.finds) > start + FINDS_A_PAGE
    template = (
        "{name} may reach outside itself, in {places}:"
        if file.count
        else "I saw no outside address or network call in {name}."
    )
    text = paragraphs(
        fill(template, name=quoted(file.name), places=words.count(file.count, "place")),
        lines(*map(found, file.finds[start : start + FINDS_A_PAGE])),
        f"I list only the first {len(file.finds)}."
        if file.count > len(file.finds) and not has_more
        else None,
        "These could run a stranger's code, or send away what you type. Finding none proves "
        "nothing: code can hide them."
        if file.count
        else "Finding none proves nothing: code can hide them.",
    )
    turns = [
        Button(label, ShowFinds(desk.challenge_id, to))
        for label, to, is_there in (("Earlier", at - 1, at > 0), ("More", at + 1, has_more))
        if is_there
    ]
    if desk.log.has_page or desk.log.missing:
        onward = desk.onward("Test my page" if desk.log.has_page else "Check my prompt")
    else:
        onward = Button("Test my page", StartTesting(*desk.place), Tone.PRIMARY)
    return step(text, [[*turns, onward]])


def found(find: Find) -> Text:
    return fill(_FINDS[find.reach], line=find.line, text=quoted(find.text, LONGEST_FIND))


def unreadable(name: str, why: Unreadable) -> Screen:
    return Screen(fill(_UNREADABLE[why], name=quoted(name), size=MOST_BYTES // 1000), secret=True)
