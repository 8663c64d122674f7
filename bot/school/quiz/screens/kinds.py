"""The questions on telling three kinds of learning apart, and from reasoning."""

from dataclasses import dataclass
from random import Random

from bot.chat.text import bold, lines, paragraphs
from bot.school.quiz.rules.ideas import Mistake
from bot.school.quiz.screens.draft import Draft
from storage.quizzes import Choice


@dataclass(frozen=True)
class Kind:
    # As in the ids of its mistakes.
    id: str
    name: str
    # As a choice, and as a question.
    answer: str
    question: str
    # What it is, and why a story of another kind is not this.
    meaning: str
    lacking: str
    # The two lists share no case, since one quiz may draw on both.
    stories: tuple[str, ...]
    examples: tuple[str, ...]


KINDS = (
    Kind(
        "text",
        "learning from text",
        "It learned from text",
        "Which of these learns from text?",
        "In learning from text, a program reads ordinary writing, which nobody has marked, and "
        "picks up which words tend to follow which.",
        "Learning from text needs a heap of ordinary writing with no answers attached, and that "
        "is not what this one had.",
        (
            "A phone suggests your next word. Its program went through millions of sentences, "
            "guessing each word from the ones before it.",
            "A chatbot can explain Nim, though it has never played. It was built by reading a "
            "huge number of web pages.",
            "A program writes new fairy tales. All that it was ever given was a library of old "
            "ones to read.",
            "A program finishes your line of computer code. It was made by reading a great deal "
            "of code, with no notes on what was good.",
            "A program describes football matches in a reporter's style, after reading twenty "
            "years of sports pages.",
            "A program fills in the words missing from a torn Latin letter. It has read all the "
            "Latin that survives.",
        ),
        (
            "A poem writer that has read thousands of poems",
            "A recipe writer that has read shelves of cookbooks",
            "An email helper that guesses words, after reading a mountain of letters",
            "A joke teller built by reading the web",
            "A chess chatbot that has only read books about chess",
        ),
    ),
    Kind(
        "examples",
        "learning from labelled examples",
        "It learned from labelled examples",
        "Which of these learns from labelled examples?",
        "In learning from labelled examples, someone gives the right answer for each example, and "
        "the program learns to match those answers.",
        "Labelled examples need someone to give the right answer for each case, and nobody did "
        "that here.",
        (
            "An app names a bird from its song. It was given 50,000 recordings, each tagged with "
            "the right bird.",
            "A filter spots junk mail. It was shown thousands of emails that people had marked "
            "“junk” or “fine”.",
            "A program plays Nim. It was shown hundreds of piles, each with the best move written "
            "beside it by an expert.",
            "A machine sorts post by its handwritten postcodes. It was trained on pictures of "
            "digits, each paired with the right digit.",
            "A program finds broken bones. It studied X-rays that doctors had marked “broken” or "
            "“whole”.",
            "A program tells if a film review is kind or cruel. It studied reviews that people "
            "had already tagged as one or the other.",
        ),
        (
            "A fruit sorter shown photos tagged “ripe” or “unripe”",
            "A price guesser shown houses, each with its right price",
            "A checkers player shown boards, each marked with an expert's move",
            "A plant app given leaves tagged by name",
            "A voice typist given clips paired with the right words",
        ),
    ),
    Kind(
        "rewards",
        "learning from rewards",
        "It learned from rewards",
        "Which of these learns from rewards?",
        "In learning from rewards, a program tries things, is told only how well they went, and "
        "does more of what went well. Your matchbox machine does that.",
        "Learning from rewards needs tries that are scored, so that it can do more of what went "
        "well. Nothing like that happened here.",
        (
            "A robot walks. It began by flailing at random, and got points for each metre that it "
            "covered without falling.",
            "A program is good at a video game. Nobody showed it how: it pressed buttons, and "
            "kept doing what raised its score.",
            "A set of matchboxes plays noughts and crosses. It gained beads after each win, and "
            "gave some up after each loss.",
            "A program picks headlines for a news site. It tries different ones, and gets a point "
            "whenever somebody clicks.",
            "A drone lands in a gale. It made a million tries in a simulator, and was told only a "
            "score for each landing.",
            "A program plays Go. It played itself again and again, and made the moves from its "
            "wins more likely.",
        ),
        (
            "A robot arm that gets a point for each cup that it lifts",
            "A racing game's driver that repeats what gave it faster laps",
            "A card player that favours the moves from its wins",
            "A lift that tries out routes, and scores more when people wait less",
            "A maze robot that earns points by escaping",
        ),
    ),
    Kind(
        "reasoning",
        "reasoning",
        "It reasons, and learned nothing",
        "Which of these reasons, and learns nothing?",
        "In reasoning, a program works the answer out from the rules. It needs no experience, and "
        "is as good on its first go as on its last.",
        "Reasoning needs only the rules. This one started out bad, and got better from what it "
        "was given.",
        (
            "A program never loses a Nim game that can be won. It works backward from the last "
            "piece, using only the rules.",
            "A satnav finds the shortest way through a town that is new to it, by working out "
            "the length of each route on the map.",
            "A program fills in any sudoku, by using the rules to cross out each number that "
            "can't fit.",
            "A program was unbeatable at Hexapawn in its very first game. It checks every move "
            "and every reply, right to the end.",
            "A program makes a school's timetable. It is given the rules, and searches until it "
            "finds a plan that breaks none.",
            "A program finds mate in three on any chessboard, by checking every line of play "
            "that the rules allow.",
        ),
        (
            "A calculator that solves equations by the rules of algebra",
            "A maze solver that checks every path on the map",
            "A noughts and crosses player that checks every possible ending",
            "A train planner that works out the quickest trip from the timetable",
            "A cube solver that searches every twist",
        ),
    ),
)


def name_the_kind(rng: Random) -> Draft:
    right = rng.choice(KINDS)
    choices = [
        Choice(each.answer, right.meaning)
        if each is right
        else Choice(each.answer, each.lacking, _mix_up(right, each))
        for each in KINDS
    ]
    return Draft(paragraphs(rng.choice(right.stories), bold("How did it get its skill?")), choices)


def spot_the_kind(rng: Random) -> Draft:
    right = rng.choice(KINDS)
    choices = [
        Choice(rng.choice(each.examples), right.meaning)
        if each is right
        else Choice(
            rng.choice(each.examples),
            f"That one is {each.name}. {each.meaning}",
            _mix_up(each, right),
        )
        for each in KINDS
    ]
    return Draft(lines(bold(right.question)), choices)


def _mix_up(real: Kind, supposed: Kind) -> Mistake:
    return Mistake(f"{real.id}_for_{supposed.id}")
