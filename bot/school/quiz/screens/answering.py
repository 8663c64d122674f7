"""What someone sees as they take a quiz, in a class or for practice."""

from dataclasses import replace

from bot.chat.actions import Run
from bot.chat.board import Diagram
from bot.chat.screen import Button, Purpose, Screen, Tone
from bot.chat.text import (
    Mood,
    Span,
    Style,
    Text,
    bold,
    inline,
    lines,
    paragraphs,
    tile,
)
from bot.school.formats.quiz import FORMAT, score
from bot.school.standings import Standing
from bot.views.actions import LookAtCell
from bot.views.classroom import student
from bot.views.classroom.actions import PlayChallenge
from bot.views.diagram import diagram
from bot.views.games import VIEWS
from bot.views.games.base import Scene
from bot.views.quiz.actions import Pick
from bot.views.voice import say
from engine.game import Seat
from engine.games import GAMES
from storage.quizzes import Asked, Quiz

LETTERS = "ABCD"
_PRACTICE = "Just for practice: nobody else sees your answers. Tap a letter to answer."


def question(quiz: Quiz) -> Screen:
    """The one that is waiting."""
    asked = quiz.waiting
    assert asked
    brief = FORMAT.brief if quiz.entry_id else _PRACTICE
    text = paragraphs(
        lines(_heading(quiz, asked), brief if len(quiz.asked) == 1 else None), as_asked(asked)
    )
    picks = [
        Button(LETTERS[at], Pick(quiz.id, asked.number, at), Tone.PRIMARY)
        for at in range(len(asked.question.choices))
    ]
    return Screen(text, [picks], secret=True, board=figure(asked), purpose=Purpose.EXERCISE)


def explained(quiz: Quiz, asked: Asked, standing: Standing | None) -> Screen:
    """`standing` is None in practice."""
    assert asked.chosen is not None
    choices, right = asked.question.choices, asked.question.right
    if asked.is_right:
        verdict = inline(bold("Right!"), " ", choices[right].explanation)
    else:
        verdict = paragraphs(
            inline(bold(f"Not {LETTERS[asked.chosen]}."), " ", choices[asked.chosen].explanation),
            inline(bold(f"It is {LETTERS[right]}."), " ", choices[right].explanation),
        )
    ending = _ending(quiz, standing) if quiz.is_done and asked.number == quiz.length else None
    text = paragraphs(_heading(quiz, asked), as_asked(asked), verdict, ending)
    rows = [[_way_on(quiz, standing)]]
    return Screen(text, rows, secret=True, board=figure(asked), purpose=Purpose.EXERCISE)


def as_asked(asked: Asked) -> Text:
    """The question and its choices, which are marked once it has been answered."""
    question = asked.question
    marks = {} if asked.chosen is None else {asked.chosen: " ✗", question.right: " ✓"}
    moods = {} if asked.chosen is None else {asked.chosen: Mood.BAD, question.right: Mood.GOOD}
    choices = (
        tile(
            inline(bold(f"{LETTERS[at]})"), f" {choice.text}", marks.get(at)),
            moods.get(at, Mood.NEUTRAL),
            button=LETTERS[at],
        )
        for at, choice in enumerate(question.choices)
    )
    spans = tuple(Span(content, Style[style]) for content, style in question.spans)
    return paragraphs(Text(spans), lines(*choices))


def figure(asked: Asked) -> Diagram | None:
    """The question's board, if it has one."""
    if (shown := asked.question.figure) is None:
        return None
    game, view = GAMES[shown.game], VIEWS[shown.game]
    before = game.read_position(shown.before)
    scene = Scene(game.play(before, shown.move), Seat.FIRST, [(before, shown.move)])
    drawn = diagram(view, game, scene, view.board(scene.position, shown.move), LookAtCell)
    return drawn and replace(drawn, is_figure=True)


def not_on_offer() -> Screen:
    return say("That is no question of yours, or a newer quiz has taken its place. Try /quiz.")


def _heading(quiz: Quiz, asked: Asked) -> Text:
    title = FORMAT.title if quiz.entry_id else "Practice quiz"
    return bold(f"{title}, question {asked.number} of {quiz.length}")


def _ending(quiz: Quiz, standing: Standing | None) -> Text:
    missed = [f"• {each.question.topic}" for each in quiz.asked if not each.is_right]
    total = bold(f"Score: {score(quiz.right, quiz.length)}")
    return paragraphs(
        lines(
            f"You got {quiz.right} of {quiz.length} right.",
            student.tally(standing) if standing else total,
            FORMAT.meaning if standing else None,
        ),
        lines("Worth another look:", *missed) if missed else None,
    )


def _way_on(quiz: Quiz, standing: Standing | None) -> Button:
    if quiz.is_done:
        return Button("Practise more", Run("/quiz"))
    go_on = PlayChallenge(standing.round.challenge.id) if standing else Run("/quiz")
    return Button("Next question", go_on, Tone.PRIMARY)
