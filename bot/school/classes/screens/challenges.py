"""Answers to a teacher's commands for a challenge."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.causes import DeadlineCause
from bot.chat.questions import Question
from bot.chat.screen import Screen
from bot.chat.text import fill, lines, paragraphs, quoted
from bot.i18n import _
from bot.school.classes.rules.deadlines import BadDeadline
from bot.school.classes.rules.format import Assignment
from bot.school.classes.rules.standings import Round
from bot.school.classes.screens import controls, phrases, units
from bot.school.classes.screens.cards import results_button
from bot.school.classes.screens.lookup import CHALLENGE, about_class
from bot.views.deadline_words import EXAMPLE_WITH_OPENING
from bot.views.errors import sentence
from bot.views.voice import say
from storage.challenges import Challenge
from storage.classes import Class

DEADLINE, OPENS = "deadline", "opens"


def challenge_state(round_: Round, before: Challenge | None = None) -> Screen:
    """The controls, with the zone in which any typed time was read."""
    screen, zone = controls.changed(round_, before), round_.school_class.time_zone
    if not (round_.challenge.deadline or round_.is_waiting):
        return screen
    hint = _(
        "The class keeps {zone} time. To change that: `/class zone`, then `/challenge extend`.",
        zone=zone,
    )
    return replace(screen, text=paragraphs(screen.text, hint))


def ended(round_: Round, in_group: bool) -> Screen:
    text = lines(phrases.title(round_), _("Ended. The reveal is on its way to the class's card."))
    return Screen(text, [[results_button(round_.school_class.code, in_group, round_.challenge.id)]])


def now_live(round_: Round, has_card: bool) -> Screen:
    news = (
        _("Ended. The bots now play for about a minute, on the class's card and on any projector.")
        if has_card
        else _("Ended. The bots now play for about a minute, on the projector.")
    )
    after = _("The reveal follows. To skip to it, send [/challenge results].")
    return Screen(lines(phrases.title(round_), news, after))


def which_deadline(
    typed: str, moments: Iterable[int], school_class: Class, earlier: bool
) -> Question:
    zone = ZoneInfo(school_class.time_zone)
    labels = {str(moment): phrases.when(moment, zone) for moment in moments}
    text = lines(
        fill("Which do you mean by “{typed}”?", typed=quoted(typed)) if len(labels) > 1 else None,
        _("That would bring the deadline forward. Tap the time if you mean it.")
        if earlier
        else None,
    )
    return Question(
        DEADLINE, text or lines(_("Is this right?")), labels, about=about_class(school_class)
    )


def name_or_time(typed: str) -> Screen:
    return Screen(
        fill(
            "“{typed}” is both a time and a student. Give their alias, or spell out the time.",
            typed=quoted(typed),
        ),
        secret=True,
    )


def bad_deadline(typed: str, error: BadDeadline, opens_later: bool = False) -> Screen:
    if opens_later and error.cause == DeadlineCause.TIME_ALREADY_PASSED:
        return say(
            fill(
                "“{typed}” comes before the challenge opens. Nothing changed.", typed=quoted(typed)
            )
        )
    return say(
        # Translators: {reason} is a whole sentence.
        fill(
            "“{typed}” won't do as a deadline. {reason} Nothing changed.",
            typed=quoted(typed),
            reason=sentence(error),
        )
    )


def bad_opening(typed: str, error: BadDeadline) -> Screen:
    example = _("For example: `/challenge coach` {times}", times=EXAMPLE_WITH_OPENING)
    return say(
        lines(
            fill(
                "“{typed}” won't do as a time to open. {reason} Nothing changed.",
                typed=quoted(typed),
                reason=sentence(error),
            ),
            example,
        )
    )


def which_opening(typed: str, moments: Iterable[int], school_class: Class) -> Question:
    zone = ZoneInfo(school_class.time_zone)
    labels = {str(moment): phrases.when(moment, zone) for moment in moments}
    text = fill("When should it open? “{typed}” could be either.", typed=quoted(typed))
    return Question(OPENS, text, labels, about=about_class(school_class))


def which_to_repeat(rounds: Sequence[Round]) -> Question:
    newest_first = sorted(rounds, key=lambda each: -each.challenge.id)
    labels = {
        str(each.challenge.id): f"{name} · {each.school_class.name}"
        for name, each in phrases.told_apart(newest_first).items()
    }
    return Question(CHALLENGE, lines(_("Which challenge shall I repeat?")), labels, secret=True)


def nothing_to_repeat() -> Screen:
    return say(_("Your classes have had no challenge to repeat. [/challenge] lists them."))


def bad_budget(rules: Assignment) -> Screen:
    least, most = rules.budgets[0], rules.budgets[-1]
    if least == most:
        # Translators: {title} is a challenge, and {games} is such as "3 steps".
        return say(
            _(
                "{title} always has {games}, so leave out the number.",
                title=rules.title,
                games=units.given(rules.unit, most),
            )
        )
    span = units.between(rules.unit, least, most)
    # Translators: {title} is a challenge, and {span} is such as "from 6 to 10 questions".
    return say(_("{title} can have {span}. Nothing changed.", title=rules.title, span=span))


def already_open(round_: Round) -> Screen:
    if round_.is_waiting:
        return say(_("{title} is already set for that time.", title=phrases.heading(round_)))
    return say(_("{title} is still open. End it first.", title=phrases.heading(round_)))


def none_open() -> Screen:
    return say(_("No challenge is open. [/challenge] lists them."))


def has_closed(round_: Round) -> Screen:
    # Translators: {command} is a command.
    text = fill(
        "{title} has already closed. {command} shows its reveal.",
        title=phrases.heading(round_),
        command=f"[/challenge results {round_.format.name}]",
    )
    return say(text)


def never_set(rules: Assignment) -> Screen:
    return say(
        _(
            "This class has no {title} challenge. [/challenge] shows what is open.",
            title=rules.title,
        )
    )


def extend_how(takes_more: bool) -> Screen:
    if not takes_more:
        return say(
            # Translators: Keep 10m as it is: it is typed.
            _("Say how much more time: `/challenge extend` 10m, or `/challenge extend` 10m ALIAS")
        )
    return say(
        # Translators: Keep 10m as it is: it is typed.
        _("Give more time or more games: `/challenge extend` 10m, or `/challenge extend` 5 ALIAS")
    )
