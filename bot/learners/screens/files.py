"""Learner files going out and coming in."""

from bot.chat.screen import Document, Screen
from bot.chat.text import Text, details, inline, lines, paragraphs, quoted
from bot.views import page
from bot.views.errors import sentence
from bot.views.machines import BY_RULE
from bot.views.owners import with_record
from bot.views.voice import say
from engine.fields import FileError
from engine.files import MAX_BYTES
from storage.learners import StoredLearner


def export(stored: StoredLearner, kind: str, data: bytes, name: str | None, asked: str) -> Screen:
    learner = stored.learner
    text = lines(
        with_record(stored, name),
        BY_RULE[learner.rule].csv_note if "csv" in (kind, asked) else None,
        "[/import] takes it back, here or on another platform.",
    )
    return Screen(
        text, attachment=Document(f"matchbox-{learner.game.name}-{learner.rule}.{kind}", data)
    )


def how_to_import(in_browser: bool) -> Screen:
    most = {kind: f"{kind.upper()} up to {size // 10**6} MB" for kind, size in MAX_BYTES.items()}
    in_a_chat = lines(
        "• Telegram: send it to me in private",
        "• Discord: attach it to [/import]",
        "• Terminal: `/import` PATH",
    )
    return Screen(
        paragraphs(
            "Give me a machine's file from [/export], or a CSV of real cups with the columns cup, "
            "move and beads.",
            f"Tap “{page.WORDS['upload']}” on this page, and choose it."
            if in_browser
            else in_a_chat,
            details(
                f"I take a machine ({most['json']} or {most['csv']}), or checkers games for it to "
                f"study ({most['pdn']}).",
                "[/export nim cups csv] gives you a sheet to fill in.",
            ),
        )
    )


def refused(file_name: str, error: FileError) -> Screen:
    return say(
        "I can't import ",
        quoted(file_name),
        ". ",
        quoted(sentence(error), 400),
        " Nothing changed.",
    )


def not_fetched(file_name: str, reason: str) -> Screen:
    return say(
        "I couldn't get ", quoted(file_name), f": {reason}." if reason else ". Please try again."
    )


def relearning(file_name: str) -> Text:
    return inline("The bot in ", quoted(file_name), " is learning its habits from its lessons")
