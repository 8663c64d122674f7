"""Answers to a teacher's commands for a challenge."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.causes import DeadlineCause
from bot.chat.questions import Question
from bot.chat.screen import Screen
from bot.chat.text import bold, details, fill, join, lines, paragraphs, quoted
from bot.school.classes.rules.deadlines import BadDeadline
from bot.school.classes.rules.format import FORMATS, Assignment
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import medals, phrases
from bot.school.classes.screens.cards import results_button
from bot.school.classes.screens.lookup import CHALLENGE, about_class
from bot.views import words
from bot.views.errors import sentence
from bot.views.voice import say
from storage.challenges import Challenge
from storage.classes import Class

DEADLINE, OPENS = "deadline", "opens"


def overview(school_class: Class, current: Sequence[Standings]) -> Screen:
    """What a bare /challenge shows a teacher."""
    menu = lines(*(f"[/challenge {each.name}] – {each.summary}" for each in FORMATS.values()))
    if not current:
        heading = bold("Open a challenge")
        text = paragraphs(
            fill("{heading} for {name}", heading=heading, name=quoted(school_class.name)),
            menu,
            "Add a number of games or a deadline if you like: 15m, friday 17:00, 2027-01-15. "
            "Add “teams” to play in teams, or “from monday 9am” to open it later.",
        )
        return Screen(text)
    text = paragraphs(
        *(
            lines(
                phrases.title(each.round),
                phrases.state(each.round),
                phrases.terms(each.round),
                None if each.round.is_waiting else phrases.totals(each),
            )
            for each in current
        ),
        "`/challenge pause`, resume, extend, medals and end run it. [/class] shows each student.",
        details("Another can be open beside it:", menu),
    )
    return Screen(text)


def challenge_state(round_: Round, before: Challenge | None = None) -> Screen:
    zone, short = round_.school_class.time_zone, None
    if deadline := round_.challenge.deadline:
        in_time = replace(round_, now=deadline - 1).released
        if in_time < round_.games:
            short = f"Only {in_time} of those games come before the deadline."
    hint = (
        f"The class keeps {zone} time. To change that: `/class zone`, then `/challenge extend`."
        if round_.challenge.deadline
        else None
    )
    if round_.is_waiting:
        hint = f"The class keeps {zone} time. `/challenge end` {round_.format.name} calls it off."
    state = lines(phrases.title(round_), phrases.state(round_), phrases.terms(round_), short, hint)
    changed = medals.after_more_games(before, round_.challenge) if before else None
    return Screen(paragraphs(state, changed, medals.caution(round_)))


def ended(round_: Round, in_group: bool) -> Screen:
    text = lines(phrases.title(round_), "Ended. The reveal is on its way to the class's card.")
    return Screen(text, [[results_button(round_.school_class.code, in_group, round_.challenge.id)]])


def now_live(round_: Round, has_card: bool) -> Screen:
    news = (
        "Ended. The bots now play for about a minute, on the class's card and on any projector."
        if has_card
        else "Ended. The bots now play for about a minute, on the projector."
    )
    after = "The reveal follows. To skip to it, send [/challenge results]."
    return Screen(lines(phrases.title(round_), news, after))


def extended(standing: Standing) -> Screen:
    deadline, round_ = standing.deadline, standing.round
    news = fill(
        "{student} has {games}, until {deadline}." if deadline else "{student} has {games}.",
        student=phrases.who(standing.member),
        games=words.count(standing.budget, round_.format.unit),
        deadline=deadline and phrases.due(deadline, round_.zone),
    )
    late = deadline != round_.challenge.deadline
    warning = "The reveal waits for them, unless you use `/challenge end`." if late else None
    return Screen(join(" ", [news, warning, medals.after_own_games(standing)]), secret=True)


def which_deadline(
    typed: str, moments: Iterable[int], school_class: Class, earlier: bool
) -> Question:
    zone = ZoneInfo(school_class.time_zone)
    labels = {str(moment): phrases.when(moment, zone) for moment in moments}
    text = lines(
        fill("Which do you mean by “{typed}”?", typed=quoted(typed)) if len(labels) > 1 else None,
        "That would bring the deadline forward. Tap the time if you mean it." if earlier else None,
    )
    return Question(
        DEADLINE, text or lines("Is this right?"), labels, about=about_class(school_class)
    )


def name_or_time(typed: str) -> Screen:
    template = "“{typed}” is both a time and a student. Give their alias, or spell out the time."
    return Screen(fill(template, typed=quoted(typed)), secret=True)


def bad_deadline(typed: str, error: BadDeadline, opens_later: bool = False) -> Screen:
    template = "“{typed}” won't do as a deadline. {reason} Nothing changed."
    if opens_later and error.cause == DeadlineCause.TIME_ALREADY_PASSED:
        template = "“{typed}” comes before the challenge opens. Nothing changed."
    return say(fill(template, typed=quoted(typed), reason=sentence(error)))


def bad_opening(typed: str, error: BadDeadline) -> Screen:
    template = "“{typed}” won't do as a time to open. {reason} Nothing changed."
    example = "For example: `/challenge coach` from monday 9am until friday"
    return say(lines(fill(template, typed=quoted(typed), reason=sentence(error)), example))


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
    return Question(CHALLENGE, lines("Which challenge shall I repeat?"), labels, secret=True)


def nothing_to_repeat() -> Screen:
    return say("Your classes have had no challenge to repeat. [/challenge] lists them.")


def called_off(round_: Round) -> Screen:
    return Screen(lines(phrases.title(round_), "It is called off, and will not open."))


def bad_budget(rules: Assignment) -> Screen:
    most = words.count(rules.budgets[-1], rules.unit)
    if len(rules.budgets) == 1:
        return say(f"{rules.title} always has {most}, so leave out the number.")
    return say(f"{rules.title} can have from {rules.budgets[0]} to {most}. Nothing changed.")


def already_open(round_: Round) -> Screen:
    if round_.is_waiting:
        return say(f"{phrases.heading(round_)} is already set for that time.")
    return say(f"{phrases.heading(round_)} is still open. `/challenge end` ends it first.")


def none_open() -> Screen:
    return say("No challenge is open. [/challenge] lists them.")


def has_closed(round_: Round) -> Screen:
    template = "{title} has already closed. [/challenge results {name}] shows its reveal."
    return say(fill(template, title=phrases.heading(round_), name=round_.format.name))


def never_set(rules: Assignment) -> Screen:
    return say(f"This class has no {rules.title} challenge. [/challenge] shows what is open.")


def extend_how(takes_more: bool) -> Screen:
    if not takes_more:
        return say(
            "Say how much more time: `/challenge extend` 10m, or `/challenge extend` 10m ALIAS"
        )
    return say(
        "Give more time or more games: `/challenge extend` 10m, or `/challenge extend` 5 ALIAS"
    )
