"""What a quiz showed: the ideas that a class missed, and one student's answers."""

from collections.abc import Sequence

from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Mood, Text, bold, inline, lines, paragraphs
from bot.i18n import _, lazy, ngettext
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
from bot.school.quiz.screens.questions import worded
from storage.quizzes import Asked, Quiz

# The reveal names the usual mistake for only this many ideas, which is enough to discuss.
MISTAKES_IN_A_REVEAL = 3


def ideas(standings: Standings, findings: Sequence[Finding]) -> Screen:
    """The ideas that a class has missed, which its teacher may see at any time."""
    round_ = standings.round
    text = paragraphs(
        lines(phrases.title(round_), phrases.state(round_), phrases.totals(standings)),
        _findings(findings, len(findings)) or _("Nobody has answered a question yet."),
    )
    buttons = [
        Button(_("Refresh"), ShowIdeas(round_.challenge.id), Tone.PRIMARY),
        Button(_("Students"), ShowRoster(round_.school_class.id, 0, 0, round_.challenge.id)),
    ]
    return Screen(text, [buttons], secret=True)


def reveal(standings: Standings, findings: Sequence[Finding]) -> Screen:
    # With fewer answers than these, the class could tell whose mistake was whose.
    shown = [each for each in findings if each.answers >= FEWEST_IN_A_SPREAD]
    if not shown:
        too_few = _("Too few answered to show the ideas that were missed.")
        return Screen(cards.reveal_text(standings, too_few))
    left_out = ngettext(
        "Not shown: {n} idea that fewer than {fewest} students answered.",
        "Not shown: {n} ideas that fewer than {fewest} students answered.",
        len(findings) - len(shown),
        fewest=FEWEST_IN_A_SPREAD,
    )
    news = lines(
        _findings(shown, MISTAKES_IN_A_REVEAL), left_out if len(shown) < len(findings) else None
    )
    return Screen(cards.reveal_text(standings, news))


def breakdown(findings: Sequence[Finding]) -> Breakdown:
    ranked = _ranked(findings)
    shares = [
        Share(
            str(TOPICS[each.topic]),
            each.answers - each.right,
            each.answers,
            _("Commonest mistake: {mistake}", mistake=_usual(each)),
        )
        for each in ranked
        if each.right < each.answers
    ]
    known = ", ".join(str(TOPICS[each.topic]) for each in ranked if each.right == each.answers)
    note = _("Nobody who answered missed these: {ideas}.", ideas=known) if known else ""
    note = note if findings else _("Nobody has answered a question yet.")
    # Translators: So many students got a question wrong, or did not find a program's fault. Use a
    # form that suits any number.
    return Breakdown(_("Ideas missed"), shares, note, lazy("{count} of {total} missed it"))


def portfolio(quiz: Quiz | None) -> Portfolio:
    answered = [worded(quiz, each) for each in quiz.answered] if quiz else []
    items = [
        Item(
            _in_a_line(each),
            _in_full(each),
            Mood.BAD if each.mistake else Mood.GOOD,
            figure(each.question.figure),
        )
        for each in answered
    ]
    return Portfolio(_("Answers"), items)


def class_looks(round_: Round) -> list[Button]:
    return [Button(_("Ideas missed"), ShowIdeas(round_.challenge.id))]


def looks(quiz: Quiz) -> list[Button]:
    return [Button(_("Answers"), ShowAnswers(quiz.id))]


def answers(standing: Standing, quiz: Quiz) -> Screen:
    text = paragraphs(
        lines(
            named(standing.member),
            # Translators: A student's answers. Use a form that suits any number.
            _(
                "{right} right and {wrong} wrong, of {length}.",
                right=quiz.right,
                wrong=len(quiz.answered) - quiz.right,
                length=quiz.length,
            ),
        ),
        lines(*map(_in_a_line, quiz.answered)),
        # Translators: "They" is one student.
        _("Tap a question to see it as they did.") if quiz.answered else None,
    )
    each = [
        # Translators: Short for "Question 3", on five buttons in a row.
        Button(_("Q{number}", number=a.number), ShowAnswers(quiz.id, a.number))
        for a in quiz.answered
    ]
    back = Button(_("Back"), ShowStudent(standing.member.id, standing.round.challenge.id))
    return Screen(text, [*rows_of(each, 5), [back]], secret=True)


def one_answer(standing: Standing, quiz: Quiz, asked: Asked) -> Screen:
    text = paragraphs(
        lines(
            named(standing.member),
            bold(_("Question {number} of {length}", number=asked.number, length=quiz.length)),
        ),
        _in_full(worded(quiz, asked)),
    )
    return Screen(
        text,
        [[Button(_("Back"), ShowAnswers(quiz.id))]],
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
    # Translators: Before the explanation that one student saw.
    return paragraphs(as_asked(asked), inline(bold(_("They were told:")), " ", explanation))


def _ranked(findings: Sequence[Finding]) -> list[Finding]:
    """The most missed first. Ties, here and among mistakes, go as in English for every reader."""
    return sorted(
        findings, key=lambda each: (each.right / each.answers, TOPICS[each.topic].message)
    )


def _usual(finding: Finding) -> str:
    if not finding.usual_mistakes:
        return ""
    usual = min((MISTAKES[each] for each in finding.usual_mistakes), key=lambda each: each.message)
    return ngettext(
        "{mistake} ({n} student)", "{mistake} ({n} students)", finding.made_by, mistake=usual
    )


def _findings(findings: Sequence[Finding], with_mistakes: int) -> Text:
    def told(place: int, each: Finding) -> Text:
        right = _("{count} of {total}", count=each.right, total=each.answers)
        return lines(
            inline(bold(right), f" · {TOPICS[each.topic]}"),
            f"  ↳ {_usual(each)}" if each.usual_mistakes and place < with_mistakes else None,
        )

    ranked = _ranked(findings)
    heading = _("How many got each idea right, the most missed first. ↳ is the commonest mistake.")
    return lines(heading if findings else None, *(told(*each) for each in enumerate(ranked)))
