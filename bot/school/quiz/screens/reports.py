"""What a quiz showed: the ideas that a class missed, and one student's answers."""

from collections.abc import Sequence

from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, inline, lines, paragraphs
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import cards, phrases
from bot.school.classes.screens.actions import ShowRoster, ShowStudent
from bot.school.classes.screens.cards import FEWEST_IN_A_SPREAD
from bot.school.quiz.rules.findings import Finding
from bot.school.quiz.screens.actions import ShowAnswers, ShowIdeas
from bot.school.quiz.screens.answering import as_asked, figure
from bot.school.quiz.screens.names import MISTAKES, TOPICS
from bot.views import words
from storage.quizzes import Asked, Quiz

# The reveal names the usual mistake for only this many ideas, which is enough to discuss.
MISTAKES_IN_A_REVEAL = 3


def ideas(standings: Standings, findings: Sequence[Finding]) -> Screen:
    """The ideas that a class has missed, which its teacher may see at any time."""
    round_ = standings.round
    text = paragraphs(
        lines(phrases.title(round_), phrases.state(round_), phrases.totals(standings)),
        _findings(findings, len(findings)) or "Nobody has answered a question yet.",
    )
    buttons = [
        Button("Refresh", ShowIdeas(round_.challenge.id), Tone.PRIMARY),
        Button("Roster", ShowRoster(round_.school_class.id, 0, 0, round_.challenge.id)),
    ]
    return Screen(text, [buttons], secret=True)


def reveal(standings: Standings, findings: Sequence[Finding]) -> Screen:
    # With fewer answers than these, the class could tell whose mistake was whose.
    shown = [each for each in findings if each.answers >= FEWEST_IN_A_SPREAD]
    too_few = "Too few answered to show the ideas that were missed."
    return Screen(cards.reveal_text(standings, _findings(shown, MISTAKES_IN_A_REVEAL) or too_few))


def class_looks(round_: Round) -> list[Button]:
    return [Button("Ideas missed", ShowIdeas(round_.challenge.id))]


def looks(quiz: Quiz) -> list[Button]:
    return [Button("Answers", ShowAnswers(quiz.id))]


def answers(standing: Standing, quiz: Quiz) -> Screen:
    rows = (
        f"{each.number} ✗ {TOPICS[each.question.topic]}: {MISTAKES[each.mistake]}"
        if each.mistake
        else f"{each.number} ✓ {TOPICS[each.question.topic]}"
        for each in quiz.answered
    )
    text = paragraphs(
        lines(
            phrases.who(standing.member),
            f"{quiz.right} right and {len(quiz.answered) - quiz.right} wrong, of {quiz.length}.",
        ),
        lines(*rows),
        "Tap a question to see it as they did." if quiz.answered else None,
    )
    each = [Button(f"Q{a.number}", ShowAnswers(quiz.id, a.number)) for a in quiz.answered]
    back = Button("Back", ShowStudent(standing.member.id, standing.round.challenge.id))
    return Screen(text, [*rows_of(each, 5), [back]], secret=True)


def one_answer(standing: Standing, quiz: Quiz, asked: Asked) -> Screen:
    assert asked.chosen is not None
    text = paragraphs(
        lines(phrases.who(standing.member), bold(f"Question {asked.number} of {quiz.length}")),
        as_asked(asked),
        inline(bold("They were told:"), " ", asked.question.choices[asked.chosen].explanation),
    )
    return Screen(text, [[Button("Back", ShowAnswers(quiz.id))]], secret=True, board=figure(asked))


def _findings(findings: Sequence[Finding], with_mistakes: int) -> Text:
    def told(place: int, each: Finding) -> Text:
        usual = min((MISTAKES[mistake] for mistake in each.usual_mistakes), default=None)
        return lines(
            inline(bold(f"{each.right} of {each.answers}"), f" · {TOPICS[each.topic]}"),
            f"  ↳ {usual} ({words.count(each.made_by, 'student')})"
            if usual and place < with_mistakes
            else None,
        )

    # Ties, here and among mistakes, go in alphabetical order.
    ranked = sorted(findings, key=lambda each: (each.right / each.answers, TOPICS[each.topic]))
    heading = "How many got each idea right, the most missed first. ↳ is the commonest mistake."
    return lines(heading if findings else None, *(told(*each) for each in enumerate(ranked)))
