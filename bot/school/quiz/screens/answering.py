"""What someone sees as they take a quiz, in a class or for practice."""

from dataclasses import replace

from bot.chat.actions import Run
from bot.chat.board import Diagram
from bot.chat.screen import Button, Purpose, Screen, Tone
from bot.chat.text import Mood, Text, bold, inline, lines, load_spans, paragraphs, tile
from bot.play.screens.diagram import diagram
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import student
from bot.school.classes.screens.actions import PlayChallenge
from bot.school.quiz.format import FORMAT, score
from bot.school.quiz.screens.actions import Pick, ShowScore
from bot.school.quiz.screens.names import TOPICS
from bot.views.actions import LookAtCell
from bot.views.games import VIEWS
from bot.views.games.base import Scene
from bot.views.voice import say
from engine.game import Seat
from engine.games import GAMES
from storage.quizzes import Asked, Figure, Quiz

LETTERS = "ABCD"
_PRACTICE = "Just for practice: nobody else sees your answers. Tap a letter to answer."


def question(quiz: Quiz) -> Screen:
    """The question that is waiting."""
    asked = quiz.waiting
    assert asked
    brief = FORMAT.brief if quiz.entry_id else _PRACTICE
    text = paragraphs(
        lines(_heading(quiz, asked), brief if len(quiz.asked) == 1 else None),
        as_asked(asked, quiz.id),
    )
    picks = [
        Button(LETTERS[at], Pick(quiz.id, asked.number, at), Tone.PRIMARY)
        for at in range(len(asked.question.choices))
    ]
    return Screen(
        text, [picks], secret=True, board=figure(asked.question.figure), purpose=Purpose.EXERCISE
    )


def explained(
    quiz: Quiz,
    asked: Asked,
    standing: Standing | None,
    in_browser: bool = False,
    with_score: bool = False,
) -> Screen:
    """An answered question, with its explanation. `standing` is None in practice."""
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
    so_far = _so_far(quiz) if with_score else None
    text = paragraphs(_heading(quiz, asked), as_asked(asked), verdict, ending or so_far)
    rows = [[_way_on(quiz, standing)]]
    if not (quiz.is_done or in_browser):
        # In a chat the next question's letters take the last row's place, so a double tap there
        # would answer it unseen.
        rows.append([Button("Score so far", ShowScore(quiz.id, asked.number))])
    return Screen(
        text, rows, secret=True, board=figure(asked.question.figure), purpose=Purpose.EXERCISE
    )


def as_asked(asked: Asked, quiz_id: int | None = None) -> Text:
    """The question and its choices, marked once answered. With `quiz_id` they can be tapped."""
    question = asked.question
    marks = {} if asked.chosen is None else {asked.chosen: " ✗", question.right: " ✓"}
    moods = {} if asked.chosen is None else {asked.chosen: Mood.BAD, question.right: Mood.GOOD}
    choices = (
        tile(
            inline(bold(f"{LETTERS[at]})"), f" {choice.text}", marks.get(at)),
            moods.get(at, Mood.NEUTRAL),
            None if quiz_id is None else Pick(quiz_id, asked.number, at),
        )
        for at, choice in enumerate(question.choices)
    )
    return paragraphs(Text(load_spans(question.spans)), lines(*choices))


def figure(shown: Figure | None) -> Diagram | None:
    """A question's board, if it has one."""
    if shown is None:
        return None
    game, view = GAMES[shown.game], VIEWS[shown.game]
    before = game.read_position(shown.before)
    scene = Scene(game.play(before, shown.move), Seat.FIRST, [(before, shown.move)])
    drawn = diagram(view, game, scene, view.board(scene.position, shown.move), LookAtCell)
    return drawn and replace(drawn, is_figure=True)


def not_on_offer() -> Screen:
    return say(
        "That is no question of yours, or is out of date. [/challenge] or [/quiz] carries on."
    )


def _heading(quiz: Quiz, asked: Asked) -> Text:
    title = FORMAT.title if quiz.entry_id else "Practice quiz"
    return bold(f"{title}, question {asked.number} of {quiz.length}")


def _so_far(quiz: Quiz) -> Text:
    return bold(f"So far you have {quiz.right} of {len(quiz.answered)} right.")


def _ending(quiz: Quiz, standing: Standing | None) -> Text:
    missed = [f"• {TOPICS[each.question.topic]}" for each in quiz.asked if not each.is_right]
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
