"""A student's three steps, always in private: try the game, teach a bot, and predict."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.chat.screen import Button, Purpose, Screen, Tone, rows_of
from bot.chat.text import Part, Text, bold, fill, inline, lines, paragraphs
from bot.experiments.screens.community_findings import ANSWERS
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import student
from bot.school.community.format import Step
from bot.school.community.rules.bots import Course, Place, lessons
from bot.school.community.screens import phrases
from bot.school.community.screens.actions import Predict, ShowStep, Teach, TryRound
from bot.views import words
from bot.views.games.social.choices import VolunteerView
from engine.experiments.community import LESSONS
from engine.game import Move, Result, Seat
from engine.games.social.choices import HELP, SHIRK
from engine.match import Match
from engine.social.census import Order

_GAME = VolunteerView()
_STEPS = {Step.TRY: "Try the game", Step.TEACH: "Teach a bot", Step.PREDICT: "Predict"}
_COURSES = {
    Course.TURNS: "Whoever owes the most favours helps.",
    Course.CASTE: "Whoever has helped the most has to help again.",
    Course.BOTH: "It sees both ways.",
    Course.NOTHING: "It has to work things out alone.",
}
_RESULTS = {
    Result.WIN: "You win! Someone else did the job.",
    Result.DRAW: "You draw. You did the job, so anyone who shirked wins.",
    Result.LOSS: "All three lose. Nobody did the job.",
}
_PLACES = {
    Place.OWES_MOST: "If it owes the most favours, {choice}.",
    Place.BETWEEN: "If it is in the middle, {choice}.",
    Place.OWED_MOST: "If it is owed the most, {choice}.",
}
_CHOICES = {HELP: "it helps", SHIRK: "it shirks", None: "it tosses a coin"}
# By what it does in each place.
_CHARACTERS: Mapping[tuple[Move | None, ...], str] = {
    (HELP, SHIRK, SHIRK): "It helps the bots that have helped it, so it takes its turn.",
    (SHIRK, SHIRK, HELP): "It helps the bots that already owe it, so work stays where it fell.",
    (SHIRK, SHIRK, SHIRK): "It helps nobody yet. In the games that it saw, shirking paid best.",
    (None, None, None): "It has no idea yet whom to help.",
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
        question = "You are at a table with two bots. Will you help, or shirk?"
        return _screen(standing, Step.TRY, [_GAME.rules, question], [moves])
    you, one, other = map(_GAME.did, played.moves)
    others = f"Both bots {one}." if one == other else "One bot helped, and the other shirked."
    told = lines(f"You {you}. {others}", bold(_RESULTS[played.result_for(Seat.FIRST)]))
    onward = Button("Teach my bot", ShowStep(id_, Step.TEACH), Tone.PRIMARY)
    puzzle = "Everyone would rather shirk, but someone has to help. Who should it be?"
    return _screen(standing, Step.TRY, [told, puzzle, "Play again, or go on."], [moves, [onward]])


def courses(standing: Standing) -> Screen:
    id_ = standing.round.challenge.id
    question = (
        f"Your team's bot can watch {LESSONS} games before it meets the others, and each of you "
        "has an equal say in which. What should it watch?"
        if standing.team
        else f"Your bot can watch {LESSONS} games before it meets the others. What should it watch?"
    )
    menu = lines(*(phrases.defined(phrases.COURSES[c], told) for c, told in _COURSES.items()))
    buttons = [Button(name, Teach(id_, each)) for each, name in phrases.COURSES.items()]
    parts: list[Part] = [phrases.FAVOURS, question, menu, "You can change your mind."]
    return _screen(standing, Step.TEACH, parts, rows_of(buttons, 2))


def taught(standing: Standing, bot: TaughtBot) -> Screen:
    id_ = standing.round.challenge.id
    buttons = [
        Button("Change its lessons", ShowStep(id_, Step.TEACH)),
        Button("Predict", ShowStep(id_, Step.PREDICT), Tone.PRIMARY),
    ]
    return _screen(standing, Step.TEACH, [_portrait(standing, bot)], [buttons])


def question(standing: Standing) -> Screen:
    asked = (
        "When the challenge closes, all the class's bots will play each other hundreds of times, "
        "and keep learning. What will happen?"
    )
    menu = lines(*(phrases.defined(ANSWERS[each], told) for each, told in phrases.ORDERS.items()))
    id_ = standing.round.challenge.id
    buttons = [Button(name, Predict(id_, each)) for each, name in ANSWERS.items()]
    parts: list[Part] = [asked, menu, "A wrong guess costs you nothing."]
    return _screen(standing, Step.PREDICT, parts, rows_of(buttons, 2))


def ready(standing: Standing, bot: TaughtBot, prediction: Order) -> Screen:
    round_ = standing.round
    text = paragraphs(
        lines(inline(bold(round_.format.title), " · ", student.time_left(standing))),
        _portrait(standing, bot),
        lines(
            phrases.defined("Your prediction", ANSWERS[prediction]),
            "You are done! You will see what happens when the challenge closes.",
        ),
    )
    buttons = [
        Button("Change its lessons", ShowStep(round_.challenge.id, Step.TEACH)),
        Button("Change my prediction", ShowStep(round_.challenge.id, Step.PREDICT)),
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
    named = fill(
        "Your team's bot is {name}. Only your team is told that."
        if standing.team
        else "Your bot is {name}. Only you are told that.",
        name=bold(bot.name),
    )
    says = words.count(len(bot.courses), "member")
    character = _CHARACTERS.get(tuple(bot.leanings.values()))
    return paragraphs(
        lines(named, _studied(bot), f"{says} had a say so far." if standing.team else None),
        lines(
            bold(character) if character else None,
            *(_PLACES[at].format(choice=_CHOICES[move]) for at, move in bot.leanings.items()),
        ),
    )


def _studied(bot: TaughtBot) -> str:
    games = lessons(bot.courses)
    turns, caste = (words.count(games[each], "game") for each in ("turns", "caste"))
    if all(games.values()):
        return f"It watched {turns} of taking turns, and {caste} of a caste."
    if games["turns"]:
        return f"It watched {turns} of taking turns."
    return f"It watched {caste} of a caste." if games["caste"] else "It watched no games."
