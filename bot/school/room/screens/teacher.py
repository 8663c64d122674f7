"""Asking the room, as its teacher sees it. Their screen may be projected, so it is never ahead."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.actions import RunForClass
from bot.chat.questions import Question
from bot.chat.screen import Button, Refusal, Screen, TextField, Tone, rows_of
from bot.chat.text import Text, bold, fill, inline, lines, paragraphs, quoted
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
STAGES = {Stage.BARS: "Show the bars", Stage.ANSWER: "Show the answer"}
# Short enough for three buttons across a phone.
IDEAS = {
    Idea.BEST_TAKE: "Best move",
    Idea.LOST_PILE: "New rules",
    Idea.CHANCE: "Chances",
    Idea.AFTER_A_WIN: "After a win",
    Idea.AFTER_A_LOSS: "After a loss",
    Idea.BEAD_OUT: "Which bead?",
    Idea.OPPONENTS: "Opponents",
    Idea.REASONS: "What it knows",
    Idea.CHANGES: "Changed game",
    Idea.NAME_THE_KIND: "Name the kind",
    Idea.SPOT_THE_KIND: "Spot the kind",
}
_YES_OR_NO = ("Yes", "No", "Not sure")
_BRIEF = "One question goes to every student's device. It is unmarked and nameless."
_GIVES_AWAY = "“{title}” is open and marked, and this could give away its answers."
PAGE = {
    "title": questions.TITLE,
    "brief": _BRIEF,
    "ideas": "One of the quiz's ideas",
    "own": "Your own question",
    "question": "Question",
    "answers": "Answers",
    "answers_hint": "Leave them all blank for Yes, No and Not sure.",
    "answer": "Answer {letter}",
    "is_right": "Right",
    "right_label": "{letter} is right",
    "none_right": "No right answer",
    "why": "Why (shown last, if you give it)",
    "ask": "Ask",
    "done": "Done",
    "gives_away": "“{title}” is open and marked. Asking one of these could give away its answers.",
    "answer_gives_away": _GIVES_AWAY,
    "topics": {idea: TOPICS[idea] for idea in IDEAS},
    "stages": STAGES,
}


def menu(school_class: Class) -> Screen:
    text = paragraphs(
        lines(fill("Ask the room: {name}", name=quoted(school_class.name)), _BRIEF),
        "Tap one of the quiz's ideas to ask it now, or write your own.",
    )
    ideas = [Button(label, AskIdea(school_class.id, idea)) for idea, label in IDEAS.items()]
    own = Button("My own question", AskOwn(school_class.id), Tone.PRIMARY)
    return Screen(text, [*rows_of(ideas, 3), [own]], secret=True)


def write_one(class_id: int) -> Screen:
    text = paragraphs(
        "Send your question, and then its answers, like this:",
        bold("Which pile loses? 5, 6, 7 or 8"),
        "With no answers, students choose Yes, No or Not sure. You will check it before it goes.",
    )
    field = TextField("Your question", f"/ask class_id:{class_id}", "Check it")
    return Screen(text, [[Button("Back", ListIdeas(class_id))]], secret=True, asks_text=field)


def to_the_form(path: str) -> Screen:
    return Screen(lines("Opening the class's page."), leads_to=path)


def own_question(
    text: str, answers: Sequence[str], right: int | None = None, why: str = ""
) -> RoomQuestion:
    """A teacher's words, tidied. Raises Refusal, naming what is wrong with them."""
    text, why, *options = (str(quoted(each, len(each))) for each in (text, why, *answers))
    options = options or list(_YES_OR_NO)
    faults = {
        "Write the question first.": not text,
        f"Give 2 to {len(LETTERS)} answers, or none for Yes, No and Not sure.": not (
            2 <= len(options) <= len(LETTERS) and all(options)
        ),
        "Two of the answers are the same.": len(set(options)) < len(options),
        f"A question can have {rules.LONGEST_QUESTION} characters.": (
            len(text) > rules.LONGEST_QUESTION
        ),
        f"An answer can have {rules.LONGEST_OPTION} characters.": (
            max(map(len, options)) > rules.LONGEST_OPTION
        ),
        f"The reason can have {rules.LONGEST_WHY} characters.": len(why) > rules.LONGEST_WHY,
        "The answer that you marked as right is blank.": right not in (None, *range(len(options))),
    }
    for fault in (words for words, is_so in faults.items() if is_so):
        raise Refusal(say(fault))
    return RoomQuestion.plain(text, options, right, why, is_own=True)


def which_is_right(question: RoomQuestion, typed: str) -> Question:
    pairs = list(zip(LETTERS, question.options, strict=False))
    text = paragraphs(
        questions.words(question),
        lines(
            *(inline(bold(f"{letter})"), " ", questions.literal(each)) for letter, each in pairs)
        ),
        "Which is right? Your tap sends the question, and the answer stays hidden.",
    )
    labels = {str(at): f"{letter} is right" for at, (letter, _) in enumerate(pairs)}
    labels["none"] = "No right answer"
    return Question(RIGHT, text, labels, about={TYPED: typed}, secret=True)


def go_on_anyway(title: str, action: AskIdea | ShowQuestion) -> Screen:
    # Every button that leads here is in another row, counting from the bottom.
    rows = [
        [Button("Back", RunForClass(action.class_id, "/ask"))],
        [Button("Go on anyway", replace(action, anyway=1), Tone.DANGER)],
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
        rest = [[Button("Refresh", ShowQuestion(class_id, ballot_id)), Button("Cancel", finish)]]
    else:
        rest = [[Button("Ask another", ListIdeas(class_id))], [Button("Done", finish)]]
    plain = Text(tuple(span._replace(tile=None) for span in text.spans))
    return Screen(plain, [row for row in (controls(asking), *rest) if row], secret=True)


def controls(asking: Asking) -> list[Button]:
    """The button that shows the room what comes next, if anything does."""
    if (stage := asking.next_stage) is None:
        return []
    action = ShowQuestion(asking.ballot.class_id, asking.ballot.id, int(stage))
    return [Button(STAGES[stage], action, Tone.PRIMARY)]


def status(asking: Asking) -> Text:
    return lines(questions.answered(asking))


def finished(class_id: int) -> Screen:
    rows = [
        [
            Button("Ask another", ListIdeas(class_id)),
            Button("My class", RunForClass(class_id, "/class")),
        ]
    ]
    return Screen(lines("That question is over."), rows, secret=True)


def nothing_asked() -> Screen:
    return say("Your teacher has no question open. [/challenge] shows your work.")
