"""Learner files going out and coming in."""

from bot.chat.screen import Document, Screen
from bot.chat.text import Text, details, fill, lines, paragraphs, quoted
from bot.i18n import _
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
        _("[/import] takes it back, here or on another platform."),
    )
    return Screen(
        text, attachment=Document(f"matchbox-{learner.game.name}-{learner.rule}.{kind}", data)
    )


def how_to_import(in_browser: bool) -> Screen:
    megabytes = {kind: size // 10**6 for kind, size in MAX_BYTES.items()}
    in_a_chat = lines(
        _("• Telegram: send it to me in private"),
        _("• Discord: attach it to [/import]"),
        _("• Terminal: `/import` PATH"),
    )
    return Screen(
        paragraphs(
            # Translators: Keep the columns' names in English: cup, move, beads.
            _(
                "Give me a machine's file from [/export], or a CSV of real cups with the columns "
                "cup, move and beads."
            ),
            _("Tap “{button}” on this page, and choose it.", button=page.WORDS["upload"])
            if in_browser
            else in_a_chat,
            details(
                _(
                    "I take a machine (JSON up to {json} MB or CSV up to {csv} MB), or checkers "
                    "games for it to study (PDN up to {pdn} MB).",
                    json=megabytes["json"],
                    csv=megabytes["csv"],
                    pdn=megabytes["pdn"],
                ),
                _("[/export nim cups csv] gives you a sheet to fill in."),
            ),
        )
    )


def refused(file_name: str, error: FileError) -> Screen:
    file, why = quoted(file_name), quoted(sentence(error), 400)
    # Translators: {why} is one or more whole sentences.
    return say(fill("I can't import {file}. {why} Nothing changed.", file=file, why=why))


def not_fetched(file_name: str, reason: str) -> Screen:
    file = quoted(file_name)
    if reason:
        return say(fill("I couldn't get {file}: {reason}.", file=file, reason=reason))
    return say(fill("I couldn't get {file}. Please try again.", file=file))


def relearning(file_name: str) -> Text:
    return fill("The bot in {file} is learning its habits from its lessons", file=quoted(file_name))
