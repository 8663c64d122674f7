"""Asking the room, as its teacher sees it. Their screen may be projected, so it is never ahead."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.actions import RunForClass
from bot.chat.questions import Question
from bot.chat.screen import Button, Refusal, Screen, TextField, Tone, rows_of
from bot.chat.text import Text, bold, fill, inline, lines, paragraphs, quoted
from bot.i18n import _, current_language, lazy, ngettext
from bot.school.quiz.rules.ideas import Idea
from bot.school.quiz.screens.names import TOPICS
from bot.school.room import rules
from bot.school.room.rules import LETTERS, Asking
from bot.school.room.screens import questions
from bot.school.room.screens.actions import AskIdea, AskOwn, FinishQuestion, ListIdeas, ShowQuestion
from bot.views.voice import say
from storage.classes import Class
from storage.room_questions import RoomQuestion, Stage

# The keys of a teacher's choice of the right answer, and of the lines that it is about.
RIGHT, TYPED = "right", "typed"
# Translators: The bars are a chart of how many chose each answer.
STAGES = {Stage.BARS: lazy("Show the bars"), Stage.ANSWER: lazy("Show the answer")}
IDEAS = {
    # Translators: This and the next ten are topics for a question, three across a phone.
    Idea.BEST_TAKE: lazy("Best move"),
    Idea.LOST_PILE: lazy("New rules"),
    Idea.CHANCE: lazy("Chances"),
    Idea.AFTER_A_WIN: lazy("After a win"),
    Idea.AFTER_A_LOSS: lazy("After a loss"),
    Idea.BEAD_OUT: lazy("Which bead?"),
    Idea.OPPONENTS: lazy("Opponents"),
    Idea.REASONS: lazy("What it knows"),
    Idea.CHANGES: lazy("Changed game"),
    # Translators: A kind of machine learning.
    Idea.NAME_THE_KIND: lazy("Name the kind"),
    Idea.SPOT_THE_KIND: lazy("Spot the kind"),
}
_YES_OR_NO = (lazy("Yes"), lazy("No"), lazy("Not sure"))
_BRIEF = lazy("One question goes to every student's device. It is unmarked and nameless.")
_GIVES_AWAY = lazy("“{title}” is open and marked, and this could give away its answers.")
PAGE = {
    "title": questions.TITLE,
    "brief": _BRIEF,
    "ideas": lazy("One of the quiz's ideas"),
    "own": lazy("Your own question"),
    "question": lazy("Question"),
    "answers": lazy("Answers"),
    "answers_hint": lazy("Leave them all blank for Yes, No and Not sure."),
    "answer": lazy("Answer {letter}"),
    "is_right": lazy("Right", context="the correct answer"),
    "right_label": lazy("{letter} is right"),
    "none_right": lazy("No right answer"),
    "why": lazy("Why (shown last, if you give it)"),
    "ask": lazy("Ask", context="button that sends a question"),
    "done": lazy("Done"),
    "gives_away": lazy(
        "“{title}” is open and marked. Asking one of these could give away its answers."
    ),
    "answer_gives_away": _GIVES_AWAY,
    "topics": {idea: TOPICS[idea] for idea in IDEAS},
    "stages": STAGES,
}


def menu(school_class: Class) -> Screen:
    text = paragraphs(
        lines(fill("Ask the room: {name}", name=quoted(school_class.name)), _BRIEF),
        _("Tap one of the quiz's ideas to ask it now, or write your own."),
    )
    ideas = [Button(str(label), AskIdea(school_class.id, idea)) for idea, label in IDEAS.items()]
    own = Button(_("My own question"), AskOwn(school_class.id), Tone.PRIMARY)
    return Screen(text, [*rows_of(ideas, 3), [own]], secret=True)


def write_one(class_id: int) -> Screen:
    text = paragraphs(
        _("Send your question, and then its answers, like this:"),
        # Translators: Keep the question mark and the commas, by which it is read.
        bold(_("Which pile loses? 5, 6, 7 or 8")),
        _(
            "With no answers, students choose Yes, No or Not sure. You will check it before it "
            "goes."
        ),
    )
    field = TextField(_("Your question"), f"/ask class_id:{class_id}", _("Check it"))
    return Screen(text, [[Button(_("Back"), ListIdeas(class_id))]], secret=True, asks_text=field)


def words_for_or() -> list[str]:
    # Translators: As in "5, 6, 7 or 8". If there are several, put spaces between them: "o u".
    return _("or", context="typed between a question's answers").split()


def idea_named(typed: str) -> Idea | None:
    """The idea whose button has that label, in English or in the reader's language."""
    for idea, label in IDEAS.items():
        if typed.casefold() in (label.message.casefold(), str(label).casefold()):
            return idea
    return None


def to_the_form(path: str) -> Screen:
    return Screen(lines(_("Opening the class's page.")), leads_to=path)


def own_question(
    text: str, answers: Sequence[str], right: int | None = None, why: str = ""
) -> RoomQuestion:
    """A teacher's words, tidied. Raises Refusal, naming what is wrong with them."""
    text, why, *tidied = (str(quoted(each, len(each))) for each in (text, why, *answers))

    def write() -> RoomQuestion:
        options = tidied or [*map(str, _YES_OR_NO)]
        return RoomQuestion.plain(text, options, right, why, is_own=True)

    if fault := _fault(text, write().options, right, why):
        raise Refusal(say(fault))
    return rules.for_every_reader(write)


def _fault(text: str, options: Sequence[str], right: int | None, why: str) -> str | None:
    if not text:
        return _("Write the question first.")
    if not (2 <= len(options) <= len(LETTERS) and all(options)):
        return ngettext(
            "Give 2 to {n} answer, or none for Yes, No and Not sure.",
            "Give 2 to {n} answers, or none for Yes, No and Not sure.",
            len(LETTERS),
        )
    if len(set(options)) < len(options):
        return _("Two of the answers are the same.")
    if len(text) > (most := rules.LONGEST_QUESTION):
        return ngettext(
            "A question can have {n} character.", "A question can have {n} characters.", most
        )
    if max(map(len, options)) > (most := rules.LONGEST_OPTION):
        return ngettext(
            "An answer can have {n} character.", "An answer can have {n} characters.", most
        )
    if len(why) > (most := rules.LONGEST_WHY):
        return ngettext(
            "The reason can have {n} character.", "The reason can have {n} characters.", most
        )
    if right not in (None, *range(len(options))):
        return _("The answer that you marked as right is blank.")
    return None


def which_is_right(question: RoomQuestion, typed: str) -> Question:
    pairs = list(zip(LETTERS, question.in_language(current_language().code).options, strict=False))
    text = paragraphs(
        questions.words(question),
        lines(
            *(inline(bold(f"{letter})"), " ", questions.literal(each)) for letter, each in pairs)
        ),
        _("Which is right? Your tap sends the question, and the answer stays hidden."),
    )
    labels = {str(at): _("{letter} is right", letter=LETTERS[at]) for at in range(len(pairs))}
    labels["none"] = _("No right answer")
    return Question(RIGHT, text, labels, about={TYPED: typed}, secret=True)


def go_on_anyway(title: str, action: AskIdea | ShowQuestion) -> Screen:
    # Every button that leads here is in another row, counting from the bottom.
    rows = [
        [Button(_("Back"), RunForClass(action.class_id, "/ask"))],
        [Button(_("Go on anyway"), replace(action, anyway=1), Tone.DANGER)],
    ]
    return Screen(fill(_GIVES_AWAY, title=title), rows, secret=True)


def running(asking: Asking) -> Screen:
    class_id, ballot_id = asking.ballot.class_id, asking.ballot.id
    shown = questions.poster(asking)
    text = paragraphs(
        questions.words(asking.question),
        questions.listed(asking),
        lines(shown.status, shown.verdict),
    )
    finish = FinishQuestion(class_id, ballot_id)
    # Each stage's button is a row higher than the last one's, out of the way of a double tap.
    if asking.ballot.is_open:
        rest = [
            [Button(_("Refresh"), ShowQuestion(class_id, ballot_id)), Button(_("Cancel"), finish)]
        ]
    else:
        rest = [[Button(_("Ask another"), ListIdeas(class_id))], [Button(_("Done"), finish)]]
    plain = Text(tuple(span._replace(tile=None) for span in text.spans))
    return Screen(plain, [row for row in (controls(asking), *rest) if row], secret=True)


def controls(asking: Asking) -> list[Button]:
    """The button that shows the room what comes next, if anything does."""
    if (stage := asking.next_stage) is None:
        return []
    action = ShowQuestion(asking.ballot.class_id, asking.ballot.id, int(stage))
    return [Button(str(STAGES[stage]), action, Tone.PRIMARY)]


def status(asking: Asking) -> Text:
    return lines(questions.answered(asking))


def finished(class_id: int) -> Screen:
    rows = [
        [
            Button(_("Ask another"), ListIdeas(class_id)),
            Button(_("My class"), RunForClass(class_id, "/class")),
        ]
    ]
    return Screen(lines(_("That question is over.")), rows, secret=True)


def nothing_asked() -> Screen:
    return say(_("Your teacher has no question open. [/challenge] shows your work."))
