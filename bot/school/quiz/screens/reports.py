"""What a quiz showed: the ideas that a class missed, and one student's answers."""

from collections.abc import Sequence

from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Mood, Text, bold, inline, lines, paragraphs
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import cards, phrases
from bot.school.classes.screens.actions import ShowRoster, ShowStudent
from bot.school.classes.screens.cards import FEWEST_IN_A_SPREAD
from bot.school.classes.screens.exhibits import Breakdown, Item, Portfolio, Share
from bot.school.classes.screens.naming import named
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
        Button("Students", ShowRoster(round_.school_class.id, 0, 0, round_.challenge.id)),
    ]
    return Screen(text, [buttons], secret=True)


def reveal(standings: Standings, findings: Sequence[Finding]) -> Screen:
    # With fewer answers than these, the class could tell whose mistake was whose.
    shown = [each for each in findings if each.answers >= FEWEST_IN_A_SPREAD]
    if not shown:
        too_few = "Too few answered to show the ideas that were missed."
        return Screen(cards.reveal_text(standings, too_few))
    hidden = words.count(len(findings) - len(shown), "idea")
    left_out = f"Not shown: {hidden} that fewer than {FEWEST_IN_A_SPREAD} students answered."
    news = lines(
        _findings(shown, MISTAKES_IN_A_REVEAL), left_out if len(shown) < len(findings) else None
    )
    return Screen(cards.reveal_text(standings, news))


def breakdown(findings: Sequence[Finding]) -> Breakdown:
    ranked = _ranked(findings)
    shares = [
        Share(
            TOPICS[each.topic],
            each.answers - each.right,
            each.answers,
            f"Commonest mistake: {_usual(each)}",
        )
        for each in ranked
        if each.right < each.answers
    ]
    known = ", ".join(TOPICS[each.topic] for each in ranked if each.right == each.answers)
    note = f"Nobody who answered missed these: {known}." if known else ""
    note = note if findings else "Nobody has answered a question yet."
    return Breakdown("Ideas missed", shares, note, "{count} of {total} missed it")


def portfolio(answered: Sequence[Asked]) -> Portfolio:
    items = [
        Item(
            _in_a_line(each),
            _in_full(each),
            Mood.BAD if each.mistake else Mood.GOOD,
            figure(each.question.figure),
        )
        for each in answered
    ]
    return Portfolio("Answers", items)


def class_looks(round_: Round) -> list[Button]:
    return [Button("Ideas missed", ShowIdeas(round_.challenge.id))]


def looks(quiz: Quiz) -> list[Button]:
    return [Button("Answers", ShowAnswers(quiz.id))]


def answers(standing: Standing, quiz: Quiz) -> Screen:
    text = paragraphs(
        lines(
            named(standing.member),
            f"{quiz.right} right and {len(quiz.answered) - quiz.right} wrong, of {quiz.length}.",
        ),
        lines(*map(_in_a_line, quiz.answered)),
        "Tap a question to see it as they did." if quiz.answered else None,
    )
    each = [Button(f"Q{a.number}", ShowAnswers(quiz.id, a.number)) for a in quiz.answered]
    back = Button("Back", ShowStudent(standing.member.id, standing.round.challenge.id))
    return Screen(text, [*rows_of(each, 5), [back]], secret=True)


def one_answer(standing: Standing, quiz: Quiz, asked: Asked) -> Screen:
    text = paragraphs(
        lines(named(standing.member), bold(f"Question {asked.number} of {quiz.length}")),
        _in_full(asked),
    )
    return Screen(
        text,
        [[Button("Back", ShowAnswers(quiz.id))]],
        secret=True,
        board=figure(asked.question.figure),
    )


def _in_a_line(asked: Asked) -> str:
    topic = TOPICS[asked.question.topic]
    if asked.mistake:
        return f"{asked.number} ✗ {topic}: {MISTAKES[asked.mistake]}"
    return f"{asked.number} ✓ {topic}"


def _in_full(asked: Asked) -> Text:
    assert asked.chosen is not None
    explanation = asked.question.choices[asked.chosen].explanation
    return paragraphs(as_asked(asked), inline(bold("They were told:"), " ", explanation))


def _ranked(findings: Sequence[Finding]) -> list[Finding]:
    """The most missed first. Ties, here and among mistakes, go in alphabetical order."""
    return sorted(findings, key=lambda each: (each.right / each.answers, TOPICS[each.topic]))


def _usual(finding: Finding) -> str:
    usual = min((MISTAKES[mistake] for mistake in finding.usual_mistakes), default=None)
    return f"{usual} ({words.count(finding.made_by, 'student')})" if usual else ""


def _findings(findings: Sequence[Finding], with_mistakes: int) -> Text:
    def told(place: int, each: Finding) -> Text:
        return lines(
            inline(bold(f"{each.right} of {each.answers}"), f" · {TOPICS[each.topic]}"),
            f"  ↳ {_usual(each)}" if each.usual_mistakes and place < with_mistakes else None,
        )

    ranked = _ranked(findings)
    heading = "How many got each idea right, the most missed first. ↳ is the commonest mistake."
    return lines(heading if findings else None, *(told(*each) for each in enumerate(ranked)))
