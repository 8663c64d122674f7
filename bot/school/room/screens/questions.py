"""A question as the room sees it: on a device, on the wall, and in the class's group."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bot.chat.board import Diagram
from bot.chat.projection import Panel
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Mood, Span, Text, bar, bold, inline, lines, load_spans, paragraphs, tile
from bot.i18n import _, lazy
from bot.school.quiz.rules.ideas import Idea
from bot.school.quiz.screens.answering import figure
from bot.school.quiz.screens.questions import pose
from bot.school.room.rules import KIND, LETTERS, Asking, Option, for_every_reader
from bot.school.room.screens.actions import Vote
from storage.room_questions import RoomQuestion, Stage

# Translators: "The room" is the whole class.
TITLE = lazy("Ask the room")
_NAMELESS = lazy("No marks, and nobody sees who chose what.")
_BAR_STEPS = 10


@dataclass(frozen=True, slots=True)
class Poster:
    """What the wall and the teacher's page draw."""

    question: Text
    board: Diagram | None
    options: Sequence[Option]
    voted: int
    voters: int
    is_open: bool
    status: str
    # Empty until the answer is shown.
    verdict: Text

    @property
    def length(self) -> int:
        return len(self.question) + len(self.verdict) + sum(len(o.text) for o in self.options)


def of_idea(idea: Idea, seed: int) -> RoomQuestion:
    def write() -> RoomQuestion:
        posed = pose(idea, Random(seed))
        options = tuple(each.text for each in posed.choices)
        why = posed.choices[posed.right].explanation
        return RoomQuestion(posed.spans, options, posed.right, why, posed.figure)

    return for_every_reader(write)


def on_device(asking: Asking, choice: int | None) -> Screen:
    if asking.is_done:
        return Screen(lines(_("That question is over. Your teacher will say what comes next.")))
    if not asking.ballot.is_open:
        ending = lines(_verdict(asking) or answered(asking))
    elif choice is None:
        ending = lines(_NAMELESS)
    else:
        ending = inline(
            bold(_("You chose {letter}.", letter=LETTERS[choice])),
            " ",
            _("You can still change it."),
        )
    text = paragraphs(words(asking.question), listed(asking, choice), ending)
    return Screen(text, _votes(asking, choice), board=figure(asking.question.figure))


def in_group(asking: Asking) -> Screen:
    ending = lines(answered(asking), _NAMELESS if asking.ballot.is_open else _verdict(asking))
    text = paragraphs(bold(TITLE), words(asking.question), listed(asking), ending)
    return Screen(text, _votes(asking))


def on_wall(asking: Asking) -> Panel:
    return Panel(KIND, poster(asking))


def poster(asking: Asking) -> Poster:
    board = figure(asking.question.figure)
    return Poster(
        Screen(words(asking.question), board=board).beside_board(),
        board,
        asking.options,
        asking.tally.voted,
        asking.tally.voters,
        asking.ballot.is_open,
        answered(asking),
        _verdict(asking),
    )


def words(question: RoomQuestion) -> Text:
    return Text(load_spans(question.spans))


def answered(asking: Asking) -> str:
    voted, voters = asking.tally.voted, asking.tally.voters
    if asking.ballot.is_open:
        return _("Answers so far: {voted} of {voters}", voted=voted, voters=voters)
    if asking.stage == Stage.OPEN:
        return _("This question has closed.")
    return _("Answers: {voted} of {voters}", voted=voted, voters=voters)


def listed(asking: Asking, choice: int | None = None) -> Text:
    """The options, with their bars and the right one's tick once those may be shown."""

    def row(at: int, option: Option) -> Text:
        mark = " ✓" if option.is_right else " ◀" if at == choice else None
        name = inline(bold(f"{option.letter})"), " ", literal(option.text), mark)
        if option.votes is not None:
            steps = -(-_BAR_STEPS * option.votes // max(asking.tally.voted, 1))
            name = lines(name, inline(bar(steps, _BAR_STEPS), f" {option.votes}"))
        vote = Vote(asking.ballot.id, at) if asking.ballot.is_open else None
        return tile(name, Mood.GOOD if option.is_right else Mood.NEUTRAL, vote)

    return lines(*(row(at, option) for at, option in enumerate(asking.options)))


def literal(typed: str) -> Text:
    """Words in which nothing is taken for a command."""
    return Text((Span(typed),) if typed else ())


def _verdict(asking: Asking) -> Text:
    right = next((each for each in asking.options if each.is_right), None)
    heading = bold(_("The answer is {letter}.", letter=right.letter)) if right else None
    return lines(heading, literal(asking.why))


def _votes(asking: Asking, choice: int | None = None) -> list[list[Button]]:
    row = [
        Button(
            option.letter,
            Vote(asking.ballot.id, at),
            Tone.PRIMARY if choice in (None, at) else Tone.NORMAL,
        )
        for at, option in enumerate(asking.options)
    ]
    return [row] if asking.ballot.is_open else []
