"""What someone sees as they take a quiz, in a class or for practice."""

from dataclasses import replace

from bot.chat.actions import Run
from bot.chat.board import Diagram
from bot.chat.screen import Button, Purpose, Rows, Screen, Tone
from bot.chat.text import Mood, Text, bold, inline, lines, load_spans, paragraphs, tile
from bot.i18n import _, lazy
from bot.play.screens.diagram import diagram
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import student
from bot.school.classes.screens.actions import PlayChallenge
from bot.school.quiz.format import FORMAT, score
from bot.school.quiz.screens.actions import Pick, ShowScore
from bot.school.quiz.screens.names import TOPICS
from bot.school.quiz.screens.questions import worded
from bot.views.actions import LookAtCell
from bot.views.games import VIEWS
from bot.views.games.base import Scene
from bot.views.voice import say
from engine.game import Seat
from engine.games import GAMES
from storage.quizzes import Asked, Figure, Quiz

LETTERS = "ABCD"
# Translators: The choices are lettered A to D in every language.
_PRACTICE = lazy("Just for practice: nobody else sees your answers. Tap a letter to answer.")


def question(quiz: Quiz, in_browser: bool = False) -> Screen:
    """The question that is waiting."""
    assert quiz.waiting
    asked = worded(quiz, quiz.waiting)
    brief = FORMAT.brief if quiz.entry_id else _PRACTICE
    text = paragraphs(
        lines(_heading(quiz, asked), brief if len(quiz.asked) == 1 else None),
        as_asked(asked, quiz.id),
    )
    picks = [
        Button(LETTERS[at], Pick(quiz.id, asked.number, at), Tone.PRIMARY)
        for at in range(len(asked.question.choices))
    ]
    return _exercise(text, [picks], quiz, asked, in_browser)


def explained(
    quiz: Quiz,
    asked: Asked,
    standing: Standing | None,
    in_browser: bool = False,
    with_score: bool = False,
) -> Screen:
    """An answered question, with its explanation. `standing` is None in practice."""
    asked = worded(quiz, asked)
    assert asked.chosen is not None
    choices, right = asked.question.choices, asked.question.right
    if asked.is_right:
        verdict = inline(
            bold(_("Right!", context="a correct answer")), " ", choices[right].explanation
        )
    else:
        # Translators: The letter that was chosen is wrong.
        not_that = _("Not {letter}.", letter=LETTERS[asked.chosen])
        # Translators: The letter of the right answer.
        but_this = _("It is {letter}.", letter=LETTERS[right])
        verdict = paragraphs(
            inline(bold(not_that), " ", choices[asked.chosen].explanation),
            inline(bold(but_this), " ", choices[right].explanation),
        )
    ending = _ending(quiz, standing) if quiz.is_done and asked.number == quiz.length else None
    so_far = _so_far(quiz) if with_score else None
    text = paragraphs(_heading(quiz, asked), as_asked(asked), verdict, ending or so_far)
    rows = [[_way_on(quiz, standing)]]
    if not (quiz.is_done or in_browser):
        # In a chat the next question's letters take the last row's place, so a double tap there
        # would answer it unseen.
        rows.append([Button(_("Score so far"), ShowScore(quiz.id, asked.number))])
    return _exercise(text, rows, quiz, asked, in_browser)


def _exercise(text: Text, rows: Rows, quiz: Quiz, asked: Asked, in_browser: bool) -> Screen:
    # A chat may skip all but a subject's newest message, and no explanation is to be missed.
    subject = student.subject_of(quiz.entry_id) if quiz.entry_id and in_browser else None
    board = figure(asked.question.figure)
    return Screen(text, rows, subject=subject, secret=True, board=board, purpose=Purpose.EXERCISE)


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
        _("That is no question of yours, or is out of date. [/challenge] or [/quiz] carries on.")
    )


def _heading(quiz: Quiz, asked: Asked) -> Text:
    title = FORMAT.title if quiz.entry_id else _("Practice quiz")
    at, length = asked.number, quiz.length
    return bold(_("{title}, question {number} of {length}", title=title, number=at, length=length))


def _so_far(quiz: Quiz) -> Text:
    right, answered = quiz.right, len(quiz.answered)
    # Translators: Numbers of questions. Use a form that suits any number.
    return bold(_("So far you have {right} of {answered} right.", right=right, answered=answered))


def _ending(quiz: Quiz, standing: Standing | None) -> Text:
    missed = [f"• {TOPICS[each.question.topic]}" for each in quiz.asked if not each.is_right]
    total = bold(_("Score: {score}", score=score(quiz.right, quiz.length)))
    return paragraphs(
        lines(
            # Translators: Numbers of questions. Use a form that suits any number.
            _("You got {right} of {length} right.", right=quiz.right, length=quiz.length),
            student.tally(standing) if standing else total,
            FORMAT.meaning if standing else None,
        ),
        # Translators: Above the topics of the questions that were missed.
        lines(_("Worth another look:"), *missed) if missed else None,
    )


def _way_on(quiz: Quiz, standing: Standing | None) -> Button:
    if quiz.is_done:
        return Button(_("Practise more"), Run("/quiz"))
    go_on = PlayChallenge(standing.round.challenge.id) if standing else Run("/quiz")
    return Button(_("Next question"), go_on, Tone.PRIMARY)
