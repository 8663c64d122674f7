"""A demo class: who is in it, and the tour of a challenge that its teacher is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import TypeAlias

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, inline, lines, paragraphs
from bot.school.format import Assignment
from bot.school.formats import FORMATS
from bot.school.scripts import Habit
from bot.school.standings import Round, Standing, Standings
from bot.views import words
from bot.views.classroom import phrases
from bot.views.classroom.actions import OpenDemo, Stop, TourDemo
from bot.views.voice import say

CLASS_NAME = "Demo class"
# Where a real student's name would be.
LABEL = "scripted"
# By team. An alias is stored, and is how its script is found.
Cast: TypeAlias = Sequence[Mapping[str, Habit]]
_GUESSERS = {
    "Random Tapper 1": Habit.TAPS,
    "Random Tapper 2": Habit.TAPS,
    "Stops Early": Habit.STOPS_EARLY,
}
PLAYERS: Cast = (
    {"Good Coach 1": Habit.COACHES, "Good Coach 2": Habit.COACHES, "Absent": Habit.ABSENT},
    _GUESSERS,
    {"Plays to Win": Habit.PLAYS_TO_WIN, "Throws Games": Habit.THROWS},
)
ANSWERERS: Cast = (
    {"Always Right 1": Habit.COACHES, "Always Right 2": Habit.COACHES, "Absent": Habit.ABSENT},
    _GUESSERS,
    {"Mostly Right": Habit.PLAYS_TO_WIN, "Always Wrong": Habit.THROWS},
)
BOT_TEACHERS: Cast = (
    {"Teaches Turns 1": Habit.COACHES, "Teaches Turns 2": Habit.COACHES, "Absent": Habit.ABSENT},
    _GUESSERS,
    {"Teaches Nothing": Habit.PLAYS_TO_WIN, "Teaches Caste": Habit.THROWS},
)
# By format. Any other has the PLAYERS.
CASTS = {"community": BOT_TEACHERS, "quiz": ANSWERERS, "tester": ANSWERERS}
HABITS = {
    alias: habit
    for cast in (PLAYERS, *CASTS.values())
    for team in cast
    for alias, habit in team.items()
}
_MENU = Button("Demo menu", TourDemo(Stop.MENU))
_DELETE = Button("Throw away", TourDemo(Stop.DELETE), Tone.DANGER)


class Stage(Enum):
    JOINING = "What {alias} sees on joining"
    OPENING = "The notice that {alias} would get when it opens"
    PLAYING = "What {alias} sees partway through"
    REMINDER = "The reminder that {alias} would get"
    FINISHING = "What {alias} sees at the finish"
    RESULT = "The result that {alias} would get"


@dataclass(frozen=True)
class Page:
    stage: Stage
    standing: Standing
    screen: Screen


def formats(playable: Sequence[Assignment], has_real_class: bool) -> Screen:
    others = [each.title for each in FORMATS.values() if each not in playable]
    text = paragraphs(
        lines(
            bold(CLASS_NAME),
            "Its students are scripts, named for how they play. They really play, "
            "and are scored as your class would be.",
        ),
        "Which challenge shall they do?",
        f"They can't do {words.either(others)}." if others else None,
        _small_print(has_real_class),
    )
    alone = [Button(each.title, OpenDemo(each.name)) for each in playable]
    in_teams = [
        Button(f"{each.title} in teams", OpenDemo(each.name, 1))
        for each in playable
        if each.suits_teams
    ]
    return Screen(text, [*rows_of(alone, 4), *rows_of(in_teams, 2), [_DELETE]], secret=True)


def playing(round_: Round) -> Screen:
    text = lines(phrases.title(round_), "The scripted students are playing. It takes a moment.")
    return Screen(text, secret=True)


def menu(standings: Standings, has_real_class: bool, has_page: bool) -> Screen:
    round_ = standings.round
    text = paragraphs(
        lines(phrases.title(round_), phrases.state(round_), phrases.totals(standings)),
        "This is the first day's play. The real challenge has more games each day."
        if round_.format.games_a_day
        else None,
        "The reveal and the results are ready to see."
        if round_.is_over
        else "Look around as you would in the lesson. Then end it, to see the reveal.",
        _small_print(has_real_class),
    )
    looks = [
        Button("Card", TourDemo(Stop.CARD)),
        Button("Roster", TourDemo(Stop.ROSTER)),
        Button("Teams", TourDemo(Stop.TEAMS)),
    ]
    if has_page:
        looks.insert(0, Button("Projector", TourDemo(Stop.PROJECTOR)))
    reveal = "Reveal" if round_.is_over else "End and reveal"
    rows = [
        looks,
        [Button("As a student", TourDemo(Stop.STUDENT)), Button("CSV", TourDemo(Stop.CSV))],
        [Button(reveal, TourDemo(Stop.REVEAL), Tone.PRIMARY)],
        [Button("Try another", TourDemo(Stop.FORMATS)), _DELETE],
    ]
    return Screen(text, rows, secret=True)


def card(real: Screen) -> Screen:
    return Screen(_exhibit(bold("The class's card, which shows how it is getting on"), real))


def student_page(pages: Sequence[Page], number: int) -> Screen:
    page = pages[number := min(number, len(pages) - 1)]
    caption = page.stage.value.format(alias=page.standing.member.alias)
    turns = [
        Button(label, TourDemo(Stop.STUDENT, to, 1))
        for label, to in (("Previous", number - 1), ("Next", number + 1))
        if 0 <= to < len(pages)
    ]
    heading = inline(bold(caption), f" · {number + 1}/{len(pages)}")
    return with_way_back(Screen(_exhibit(heading, page.screen), rows_of(turns, 2)))


def with_way_back(screen: Screen) -> Screen:
    return replace(screen, buttons=[*screen.buttons, [_MENU]], secret=True)


def thrown_away() -> Screen:
    text = lines("The demo class is deleted. /class new NAME starts a real one.")
    return Screen(text, [[Button("New demo", Run("/class demo"))]], secret=True)


def gone() -> Screen:
    return say("You have no demo class now. /class demo makes a new one.")


def nobody_joins() -> Screen:
    return say("That is a demo class, which nobody can join. /class new NAME starts a real one.")


def has_no_card() -> Screen:
    return say(
        "A demo's card stays out of chats, but /class demo shows it. "
        "/class new NAME starts a real class."
    )


def cannot_do(rules: Assignment) -> Screen:
    return say(
        f"The demo's scripted students can't do {rules.title}. /class demo lists what they can."
    )


def _small_print(has_real_class: bool) -> Text:
    return lines(
        bold("Use these buttons: anything that you type goes to your real class.")
        if has_real_class
        else "Until you have a real class, /class and /challenge work on this one too.",
        "Nobody else can see or join it, and it is deleted after two days.",
    )


def _exhibit(caption: Text, screen: Screen) -> Text:
    """Someone else's screen. Its buttons would not work for the teacher, so they are only named."""
    labels = [f"[{each.label}]" for row in screen.buttons for each in row if not each.fallback]
    named = fill("Its buttons: {labels}", labels=" ".join(labels)) if labels else None
    return paragraphs(caption, Text(screen.text.spans), named)
