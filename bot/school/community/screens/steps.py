"""A student's three steps, always in private: try the game, teach a bot, and predict."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.chat.screen import Button, Purpose, Screen, Tone, rows_of
from bot.chat.text import Part, Text, bold, fill, inline, lines, paragraphs
from bot.experiments.screens.community_findings import ANSWERS
from bot.i18n import Lazy, _, lazy, ngettext
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import student
from bot.school.community.format import Step
from bot.school.community.rules.bots import Course, Place, lessons
from bot.school.community.screens import phrases
from bot.school.community.screens.actions import Predict, ShowStep, Teach, TryRound
from bot.views.games.social.choices import VolunteerView
from engine.experiments.community import LESSONS
from engine.game import Move, Result, Seat
from engine.games.social.choices import HELP, SHIRK
from engine.match import Match
from engine.social.census import Order

_GAME = VolunteerView()
_STEPS = {
    Step.TRY: lazy("Try the game"),
    Step.TEACH: lazy("Teach a bot"),
    Step.PREDICT: lazy("Predict", context="verb"),
}
_COURSES = {
    Course.TURNS: lazy("Whoever owes the most favours helps."),
    Course.CASTE: lazy("Whoever has helped the most has to help again."),
    # Translators: The bot watches both ways of playing.
    Course.BOTH: lazy("It sees both ways."),
    Course.NOTHING: lazy("It has to work things out alone."),
}
_YOU_DID = {HELP: lazy("You helped."), SHIRK: lazy("You shirked.")}
_BOTH_DID = {HELP: lazy("Both bots helped."), SHIRK: lazy("Both bots shirked.")}
_RESULTS = {
    Result.WIN: lazy("You win! Someone else did the job."),
    # Translators: You neither win nor lose.
    Result.DRAW: lazy("You draw. You did the job, so anyone who shirked wins."),
    Result.LOSS: lazy("All three lose. Nobody did the job."),
}
# By its move there, which is None if it can't choose.
_LEANINGS: Mapping[Place, Mapping[Move | None, Lazy]] = {
    Place.OWES_MOST: {
        # Translators: "It" is the student's bot, at a table of three. To shirk is to leave the job
        # to others.
        HELP: lazy("If it owes the most favours, it helps."),
        SHIRK: lazy("If it owes the most favours, it shirks."),
        None: lazy("If it owes the most favours, it tosses a coin."),
    },
    Place.BETWEEN: {
        HELP: lazy("If it is in the middle, it helps."),
        SHIRK: lazy("If it is in the middle, it shirks."),
        None: lazy("If it is in the middle, it tosses a coin."),
    },
    Place.OWED_MOST: {
        HELP: lazy("If it is owed the most, it helps."),
        SHIRK: lazy("If it is owed the most, it shirks."),
        None: lazy("If it is owed the most, it tosses a coin."),
    },
}
# By what it does in each place.
_CHARACTERS: Mapping[tuple[Move | None, ...], Lazy] = {
    (HELP, SHIRK, SHIRK): lazy("It helps the bots that have helped it, so it takes its turn."),
    (SHIRK, SHIRK, HELP): lazy(
        "It helps the bots that already owe it, so work stays where it fell."
    ),
    (SHIRK, SHIRK, SHIRK): lazy(
        "It helps nobody yet. In the games that it saw, shirking paid best."
    ),
    (None, None, None): lazy("It has no idea yet whom to help."),
}


@dataclass(frozen=True)
class TaughtBot:
    """A bot, as its lessons have left it."""

    name: str
    # One for each of its teachers.
    courses: Sequence[Course]
    leanings: Mapping[Place, Move | None]


def trial(standing: Standing, played: Match | None = None) -> Screen:
    """The step of trying the game. The student has the first seat of a round `played`."""
    id_ = standing.round.challenge.id
    moves = [Button(_GAME.label(move), TryRound(id_, move)) for move in (HELP, SHIRK)]
    if played is None:
        question = _("You are at a table with two bots. Will you help, or shirk?")
        return _screen(standing, Step.TRY, [_GAME.rules, question], [moves])
    you, one, other = played.moves
    others = _BOTH_DID[one] if one == other else _("One bot helped, and the other shirked.")
    told = lines(f"{_YOU_DID[you]} {others}", bold(_RESULTS[played.result_for(Seat.FIRST)]))
    onward = Button(_("Teach my bot"), ShowStep(id_, Step.TEACH), Tone.PRIMARY)
    puzzle = _("Everyone would rather shirk, but someone has to help. Who should it be?")
    return _screen(
        standing, Step.TRY, [told, puzzle, _("Play again, or go on.")], [moves, [onward]]
    )


def courses(standing: Standing) -> Screen:
    id_ = standing.round.challenge.id
    question = (
        ngettext(
            "Your team's bot can watch {n} game before it meets the others, and each of you has "
            "an equal say in which. What should it watch?",
            "Your team's bot can watch {n} games before it meets the others, and each of you has "
            "an equal say in which. What should it watch?",
            LESSONS,
        )
        if standing.team
        else ngettext(
            "Your bot can watch {n} game before it meets the others. What should it watch?",
            "Your bot can watch {n} games before it meets the others. What should it watch?",
            LESSONS,
        )
    )
    menu = lines(*(phrases.defined(phrases.COURSES[c], told) for c, told in _COURSES.items()))
    buttons = [Button(str(name), Teach(id_, each)) for each, name in phrases.COURSES.items()]
    parts: list[Part] = [phrases.FAVOURS, question, menu, _("You can change your mind.")]
    return _screen(standing, Step.TEACH, parts, rows_of(buttons, 2))


def taught(standing: Standing, bot: TaughtBot) -> Screen:
    id_ = standing.round.challenge.id
    buttons = [
        Button(_("Change its lessons"), ShowStep(id_, Step.TEACH)),
        Button(_("Predict", context="verb"), ShowStep(id_, Step.PREDICT), Tone.PRIMARY),
    ]
    return _screen(standing, Step.TEACH, [_portrait(standing, bot)], [buttons])


def question(standing: Standing) -> Screen:
    asked = _(
        "When the challenge closes, all the class's bots will play each other hundreds of times, "
        "and keep learning. What will happen?"
    )
    menu = lines(*(phrases.defined(ANSWERS[each], told) for each, told in phrases.ORDERS.items()))
    id_ = standing.round.challenge.id
    buttons = [Button(str(name), Predict(id_, each)) for each, name in ANSWERS.items()]
    parts: list[Part] = [asked, menu, _("A wrong guess costs you nothing.")]
    return _screen(standing, Step.PREDICT, parts, rows_of(buttons, 2))


def ready(standing: Standing, bot: TaughtBot, prediction: Order) -> Screen:
    round_ = standing.round
    text = paragraphs(
        lines(inline(bold(round_.format.title), " · ", student.time_left(standing))),
        _portrait(standing, bot),
        lines(
            phrases.defined(_("Your prediction"), ANSWERS[prediction]),
            _("You are done! You will see what happens when the challenge closes."),
        ),
    )
    buttons = [
        Button(_("Change its lessons"), ShowStep(round_.challenge.id, Step.TEACH)),
        Button(_("Change my prediction"), ShowStep(round_.challenge.id, Step.PREDICT)),
    ]
    return Screen(text, [[each] for each in buttons], secret=True, purpose=Purpose.WAITING)


def _screen(
    standing: Standing, step: Step, parts: Sequence[Part], buttons: Sequence[Sequence[Button]]
) -> Screen:
    heading = fill(
        "{name} · {title}, step {number} of {steps}",
        name=bold(_STEPS[step]),
        title=standing.round.format.title,
        number=step.value,
        steps=len(Step),
    )
    return Screen(paragraphs(heading, *parts), buttons, secret=True, purpose=Purpose.WAITING)


def _portrait(standing: Standing, bot: TaughtBot) -> Text:
    named = (
        fill("Your team's bot is {name}. Only your team is told that.", name=bold(bot.name))
        if standing.team
        else fill("Your bot is {name}. Only you are told that.", name=bold(bot.name))
    )
    # Translators: Members of a team, in choosing their bot's lessons.
    says = ngettext(
        "{n} member had a say so far.", "{n} members had a say so far.", len(bot.courses)
    )
    character = _CHARACTERS.get(tuple(bot.leanings.values()))
    return paragraphs(
        lines(named, _studied(bot), says if standing.team else None),
        lines(
            bold(character) if character else None,
            *(_LEANINGS[at][move] for at, move in bot.leanings.items()),
        ),
    )


def _studied(bot: TaughtBot) -> str:
    games = lessons(bot.courses)
    turns, caste = games["turns"], games["caste"]
    if turns and caste:
        # Translators: {games} is such as "20 games".
        return ngettext(
            "It watched {n} game of taking turns, and {games} of a caste.",
            "It watched {n} games of taking turns, and {games} of a caste.",
            turns,
            games=ngettext("{n} game", "{n} games", caste, context="what it watched"),
        )
    if turns:
        return ngettext(
            "It watched {n} game of taking turns.", "It watched {n} games of taking turns.", turns
        )
    if caste:
        return ngettext(
            "It watched {n} game of a caste.", "It watched {n} games of a caste.", caste
        )
    return _("It watched no games.")
