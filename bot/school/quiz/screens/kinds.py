"""The questions on telling three kinds of learning apart, and from reasoning."""

from dataclasses import dataclass
from random import Random

from bot.chat.text import bold, lines, paragraphs
from bot.i18n import Lazy, _, lazy
from bot.school.quiz.rules.ideas import Mistake
from bot.school.quiz.screens.draft import Draft
from storage.quizzes import Choice


@dataclass(frozen=True)
class Kind:
    # As in the ids of its mistakes.
    id: str
    # As a choice, as a question, and as what a wrongly chosen example really is.
    answer: Lazy
    question: Lazy
    naming: Lazy
    # What it is, and why a story of another kind is not this.
    meaning: Lazy
    lacking: Lazy
    # The two lists share no case, since one quiz may draw on both.
    stories: tuple[Lazy, ...]
    examples: tuple[Lazy, ...]


KINDS = (
    Kind(
        "text",
        # Translators: "It" is the program, app or robot of any of the stories below.
        lazy("It learned from text"),
        lazy("Which of these learns from text?"),
        # Translators: "That one" is the example that was wrongly chosen, and "learning from text"
        # names its kind.
        lazy("That one is learning from text."),
        lazy(
            "In learning from text, a program reads ordinary writing, which nobody has marked, "
            "and picks up which words tend to follow which."
        ),
        lazy(
            "Learning from text needs a heap of ordinary writing with no answers attached, and "
            "that is not what this one had."
        ),
        (
            lazy(
                "A phone suggests your next word. Its program went through millions of sentences, "
                "guessing each word from the ones before it."
            ),
            lazy(
                "A chatbot can explain Nim, though it has never played. It was built by reading a "
                "huge number of web pages."
            ),
            lazy(
                "A program writes new fairy tales. All that it was ever given was a library of "
                "old ones to read."
            ),
            lazy(
                "A program finishes your line of computer code. It was made by reading a great "
                "deal of code, with no notes on what was good."
            ),
            lazy(
                "A program describes football matches in a reporter's style, after reading twenty "
                "years of sports pages."
            ),
            lazy(
                "A program fills in the words missing from a torn Latin letter. It has read all "
                "the Latin that survives."
            ),
        ),
        (
            # Translators: These are programs, and not people. Each is a choice in a question.
            lazy("A poem writer that has read thousands of poems"),
            lazy("A recipe writer that has read shelves of cookbooks"),
            lazy("An email helper that guesses words, after reading a mountain of letters"),
            lazy("A joke teller built by reading the web"),
            lazy("A chess chatbot that has only read books about chess"),
        ),
    ),
    Kind(
        "examples",
        lazy("It learned from labelled examples"),
        lazy("Which of these learns from labelled examples?"),
        lazy("That one is learning from labelled examples."),
        lazy(
            "In learning from labelled examples, someone gives the right answer for each example, "
            "and the program learns to match those answers."
        ),
        lazy(
            "Labelled examples need someone to give the right answer for each case, and nobody "
            "did that here."
        ),
        (
            lazy(
                "An app names a bird from its song. It was given 50,000 recordings, each tagged "
                "with the right bird."
            ),
            lazy(
                "A filter spots junk mail. It was shown thousands of emails that people had "
                "marked “junk” or “fine”."
            ),
            lazy(
                "A program plays Nim. It was shown hundreds of piles, each with the best move "
                "written beside it by an expert."
            ),
            lazy(
                "A machine sorts post by its handwritten postcodes. It was trained on pictures of "
                "digits, each paired with the right digit."
            ),
            lazy(
                "A program finds broken bones. It studied X-rays that doctors had marked “broken” "
                "or “whole”."
            ),
            lazy(
                "A program tells if a film review is kind or cruel. It studied reviews that "
                "people had already tagged as one or the other."
            ),
        ),
        (
            lazy("A fruit sorter shown photos tagged “ripe” or “unripe”"),
            lazy("A price guesser shown houses, each with its right price"),
            lazy("A checkers player shown boards, each marked with an expert's move"),
            lazy("A plant app given leaves tagged by name"),
            lazy("A voice typist given clips paired with the right words"),
        ),
    ),
    Kind(
        "rewards",
        lazy("It learned from rewards"),
        lazy("Which of these learns from rewards?"),
        lazy("That one is learning from rewards."),
        lazy(
            "In learning from rewards, a program tries things, is told only how well they went, "
            "and does more of what went well. Your matchbox machine does that."
        ),
        lazy(
            "Learning from rewards needs tries that are scored, so that it can do more of what "
            "went well. Nothing like that happened here."
        ),
        (
            lazy(
                "A robot walks. It began by flailing at random, and got points for each metre "
                "that it covered without falling."
            ),
            lazy(
                "A program is good at a video game. Nobody showed it how: it pressed buttons, and "
                "kept doing what raised its score."
            ),
            lazy(
                "A set of matchboxes plays noughts and crosses. It gained beads after each win, "
                "and gave some up after each loss."
            ),
            lazy(
                "A program picks headlines for a news site. It tries different ones, and gets a "
                "point whenever somebody clicks."
            ),
            lazy(
                "A drone lands in a gale. It made a million tries in a simulator, and was told "
                "only a score for each landing."
            ),
            lazy(
                "A program plays Go. It played itself again and again, and made the moves from "
                "its wins more likely."
            ),
        ),
        (
            lazy("A robot arm that gets a point for each cup that it lifts"),
            lazy("A racing game's driver that repeats what gave it faster laps"),
            lazy("A card player that favours the moves from its wins"),
            lazy("A lift that tries out routes, and scores more when people wait less"),
            lazy("A maze robot that earns points by escaping"),
        ),
    ),
    Kind(
        "reasoning",
        lazy("It reasons, and learned nothing"),
        lazy("Which of these reasons, and learns nothing?"),
        lazy("That one is reasoning."),
        lazy(
            "In reasoning, a program works the answer out from the rules. It needs no experience, "
            "and is as good on its first go as on its last."
        ),
        lazy(
            "Reasoning needs only the rules. This one started out bad, and got better from what "
            "it was given."
        ),
        (
            lazy(
                "A program never loses a Nim game that can be won. It works backward from the "
                "last piece, using only the rules."
            ),
            lazy(
                "A satnav finds the shortest way through a town that is new to it, by working out "
                "the length of each route on the map."
            ),
            lazy(
                "A program fills in any sudoku, by using the rules to cross out each number that "
                "can't fit."
            ),
            lazy(
                "A program was unbeatable at Hexapawn in its very first game. It checks every "
                "move and every reply, right to the end."
            ),
            lazy(
                "A program makes a school's timetable. It is given the rules, and searches until "
                "it finds a plan that breaks none."
            ),
            lazy(
                "A program finds mate in three on any chessboard, by checking every line of play "
                "that the rules allow."
            ),
        ),
        (
            lazy("A calculator that solves equations by the rules of algebra"),
            lazy("A maze solver that checks every path on the map"),
            lazy("A noughts and crosses player that checks every possible ending"),
            lazy("A train planner that works out the quickest trip from the timetable"),
            lazy("A cube solver that searches every twist"),
        ),
    ),
)


def name_the_kind(rng: Random) -> Draft:
    right = rng.choice(KINDS)
    choices = [
        Choice(str(each.answer), str(right.meaning))
        if each is right
        else Choice(str(each.answer), str(each.lacking), _mix_up(right, each))
        for each in KINDS
    ]
    return Draft(
        paragraphs(rng.choice(right.stories), bold(_("How did it get its skill?"))), choices
    )


def spot_the_kind(rng: Random) -> Draft:
    right = rng.choice(KINDS)
    choices = [
        Choice(str(rng.choice(each.examples)), str(right.meaning))
        if each is right
        else Choice(
            str(rng.choice(each.examples)), f"{each.naming} {each.meaning}", _mix_up(each, right)
        )
        for each in KINDS
    ]
    return Draft(lines(bold(right.question)), choices)


def _mix_up(real: Kind, supposed: Kind) -> Mistake:
    return Mistake(f"{real.id}_for_{supposed.id}")
