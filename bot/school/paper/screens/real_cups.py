"""Entering the counts from real cups, and the class's chart of them. No real name appears."""

from collections.abc import Sequence
from functools import partial
from statistics import median
from typing import TypeAlias

from bot.chat.actions import Run
from bot.chat.projection import Slide
from bot.chat.questions import Question
from bot.chat.screen import Button, Picture, Screen, Sketch, Tone, rows_of
from bot.chat.text import Text, bold, details, fill, lines, paragraphs, quoted
from bot.i18n import _, lazy, ngettext
from bot.school.classes.rules.standings import leading
from bot.school.classes.screens.actions import ChartCounts, PickCount, SetCount, ShowCounts
from bot.school.classes.screens.cards import place_line
from bot.school.classes.screens.lookup import about_class
from bot.school.paper.rules.real_cups import (
    COLOURS,
    COUNTED,
    MOST_BEADS,
    Counts,
    Reading,
    chance_against,
    coach_score,
    filled,
    strength,
    takes,
)
from bot.views.errors import sentence
from bot.views.pictures.plot import Mark, Scorer, Spread
from bot.views.voice import say
from storage.classes import Class, Member, Role
from storage.real_cups import CupSet, Keeper
from storage.teams import Team

Sets: TypeAlias = Sequence[CupSet]
# The keys under which the answers to questions come back.
TEAM, SURE = "team", "sure"
KEYS, MOST_ERRORS = 20, 7
# With fewer on the chart, or fewer beside the leaders' names, someone could tell who is last.
FEWEST_CHARTED, FEWEST_FOR_NAMES = 3, 4
# A small class has only two teams, and neither's dot is one student's work.
FEWEST_TEAMS_CHARTED = 2
# Translators: "My cups" is a button. What is entered is the team's counts.
_HOW = lazy("To enter your team's, tap My cups or send `/counts`.")
CHART_TITLE = lazy("The class's real cups")
# Translators: "take 1" is the colour of bead that means taking one piece.
HOW_TO_TYPE = lazy(
    "Give each cup's number and then its counts, take 1 first:\n`/counts` 4: 7 1; 5: 2 9"
)


def counts(keeper: Keeper, saved: Counts, reading: Reading | None = None) -> Screen:
    title = _("Your real cups")
    if keeper.team_id:
        # Translators: {team} is a plural such as "Comets". You may write "team {team}".
        title = _("The real cups of the {team}", team=keeper.name)
    is_whole = saved.keys() >= set(COLOURS)
    text = paragraphs(
        _errors(reading, _("The other cups are saved.") if reading and reading.counts else None),
        lines(bold(title), *_cups(saved)) if saved else bold(title),
        _strength(saved) if saved else None,
        _("Tap a cup to change its counts.")
        if is_whole and not (reading and reading.errors)
        else lines(_("Tap a cup to enter its counts, or type them."), HOW_TO_TYPE),
    )
    cups = [
        Button(_("Cup {pile}", pile=pile), PickCount(*_ids(keeper), pile, 1)) for pile in COUNTED
    ]
    charting = Button(_("Class chart"), ChartCounts(keeper.class_id), Tone.PRIMARY)
    return Screen(text, [*rows_of(cups, 4), [charting]], secret=True)


def unsaved(reading: Reading) -> Screen:
    """The reply to counts from someone with no place on a class's chart."""
    if not reading.counts:
        invitation = _("Type the counts from a set of real Nim cups, and see how strong it is.")
        return Screen(paragraphs(_errors(reading) or invitation, HOW_TO_TYPE))
    return Screen(
        paragraphs(
            _errors(reading),
            lines(bold(_("These cups")), *_cups(reading.counts)),
            _strength(reading.counts),
            _("I keep counts only for a class's teams and students, so send all the cups at once."),
        )
    )


def keypad(keeper: Keeper, saved: Counts, colour: tuple[int, int], lowest: int = 0) -> Screen:
    """A tap saves one count, and goes on to the next colour."""
    (pile, take), ids, at = colour, _ids(keeper), COLOURS.index(colour)
    so_far = (
        _("take {take}: {beads}", take=each, beads=saved.get((pile, each), "?"))
        for each in takes(pile)
    )
    text = paragraphs(
        lines(bold(_("Cup {pile}", pile=pile)), " · ".join(so_far)),
        # Translators: {colour} is a kind of bead, such as "take 2", and "it" is a cup.
        fill("How many {colour} beads are in it?", colour=bold(_("take {take}", take=take))),
    )
    numbers = range(lowest, min(lowest + KEYS, MOST_BEADS + 1))
    keys = [Button(str(beads), SetCount(*ids, pile, take, beads)) for beads in numbers]
    more = PickCount(*ids, pile, take, numbers.stop)
    controls = (
        (_("Back"), PickCount(*ids, *COLOURS[at - 1]) if at and not lowest else None),
        (
            _("Fewer", context="beads"),
            PickCount(*ids, pile, take, max(lowest - KEYS, 0)) if lowest else None,
        ),
        (_("More", context="beads"), more if numbers[-1] < MOST_BEADS else None),
        (_("Skip"), PickCount(*ids, *COLOURS[at + 1]) if colour != COLOURS[-1] else None),
        (_("Done"), ShowCounts(*ids)),
    )
    last_row = [Button(label, action) for label, action in controls if action]
    return Screen(text, [*rows_of(keys, 5), last_row], secret=True)


def chart(viewer: Member, sets: Sets) -> Screen:
    """Runs in a worker, since it works out every set's strength."""
    buttons = [Button(_("Refresh"), ChartCounts(viewer.class_id), Tone.PRIMARY)]
    advice = None
    if viewer.role == Role.TEACHER:
        advice = (
            # Translators: Keep the word "clear", which is typed.
            _(
                "Students enter theirs with [/counts]. To do it for a team, type its counts "
                "yourself, as in `/counts` 4: 7 1; 5: 2 9\n`/counts` clear starts afresh."
            )
        )
    else:
        buttons.append(_my_cups())
    news, sketch = _compared(sets)
    text = paragraphs(lines(bold(CHART_TITLE), _counts_in(sets)), news, advice)
    return Screen(text, [buttons], sketch=sketch)


def slide(sets: Sets) -> Slide:
    """The chart, for the projector. Runs in a worker."""
    news, sketch = _compared(sets)
    picture = Picture(sketch.name, sketch.draw(), sketch.transcript) if sketch else None
    return Slide(str(CHART_TITLE), paragraphs(lines(_counts_in(sets), _HOW), news), picture=picture)


def in_group(sets: Sets) -> Screen:
    """The same, for the class's group. Runs in a worker."""
    news, sketch = _compared(sets)
    text = paragraphs(lines(bold(CHART_TITLE), _counts_in(sets), _HOW), news)
    return Screen(text, [[_my_cups()]], sketch=sketch)


def _my_cups() -> Button:
    return Button(_("My cups"), Run("/counts"))


def _counts_in(sets: Sets) -> str:
    if not sets:
        return _("No counts are in yet.")
    return ngettext(
        "Counts are in for {n} set of cups. They are not marks.",
        "Counts are in for {n} sets of cups. They are not marks.",
        len(sets),
    )


def _compared(sets: Sets) -> tuple[Text | str, Sketch | None]:
    """The leaders, and a nameless dot for each set."""
    if len(sets) < FEWEST_CHARTED and sum(each.is_shared for each in sets) < FEWEST_TEAMS_CHARTED:
        return _("The chart needs counts from two teams of two or more, or any three sets."), None
    scored = ((strength(each.counts), each.name) for each in sets)
    ranked = sorted(scored, key=lambda each: (-each[0], each[1]))
    scores, untaught = [score for score, _name in ranked], strength({})
    places = leading(ranked, lambda each: each[0]) if len(sets) >= FEWEST_FOR_NAMES else []
    top = lines(*(place_line(n, [name for _score, name in tied], tied[0][0]) for n, tied in places))
    spread = Spread(scores, {Mark.UNTAUGHT: untaught}, Scorer.CUPS, _("Strength"))
    in_words = fill(
        "The middle strength is {middle:g}. New cups have {untaught}.",
        middle=median(scores),
        untaught=untaught,
    )
    return top, Sketch("real-cups.png", partial(_draw, spread), in_words)


def whose(school_class: Class, dealt: Sequence[Team]) -> Question:
    labels = {str(each.id): each.name for each in dealt}
    return Question(
        TEAM, lines(_("Whose cups are these?")), labels, about=about_class(school_class)
    )


def sure_to_clear(school_class: Class) -> Question:
    text = fill(
        "Clear all the counts from real cups in {name}? That can't be undone.",
        name=quoted(school_class.name),
    )
    about = about_class(school_class)
    return Question(SURE, text, {"yes": _("Yes, clear them")}, tone=Tone.DANGER, about=about)


def cleared() -> Screen:
    return say(_("The counts are cleared, and the chart is empty."))


def team_changed() -> Screen:
    return say(_("The teams have changed since then, so nothing was saved. Send `/counts` again."))


def _ids(keeper: Keeper) -> tuple[int, int]:
    return keeper.class_id, keeper.team_id or 0


def _errors(reading: Reading | None, comfort: str | None = None) -> Text | None:
    if not (reading and reading.errors):
        return None
    more = len(reading.errors) - MOST_ERRORS
    return lines(
        *(f"⚠ {sentence(each)}" for each in reading.errors[:MOST_ERRORS]),
        ngettext("…and {n} more.", "…and {n} more.", more) if more > 0 else None,
        comfort or _("Nothing changed."),
    )


def _cups(saved: Counts) -> list[str]:
    """A star marks each count that was not entered."""
    rows = [
        _("Cup {pile}", pile=pile)
        + ": "
        + "  ".join(f"{n}{'' if (pile, take) in saved else '*'}" for take, n in enumerate(beads, 1))
        for pile, beads in filled(saved).items()
        if pile in COUNTED or (pile, 1) in saved
    ]
    return (
        rows if saved.keys() >= set(COLOURS) else [*rows, _("* Not entered yet, so taken as new.")]
    )


def _strength(saved: Counts) -> Text:
    now, new = (chance_against("random", each) for each in (saved, {}))
    return lines(
        bold(_("Strength {strength}", strength=strength(saved))),
        _("New cups have {strength}.", strength=strength({})),
        _(
            "Moving second from 10, these beat a random player {now:.1%} of the time. New cups "
            "do {new:.1%} of the time.",
            now=now,
            new=new,
        ),
        details(
            _("Strength counts piles of up to 20, so the kit's cups alone can't reach 100."),
            _(
                "In the Coach challenge these would score {score}, and new cups {new}.",
                score=coach_score(saved),
                new=coach_score({}),
            ),
        ),
    )


def _draw(spread: Spread) -> bytes:
    from bot.views.pictures.spread import draw_spread

    return draw_spread(spread)
