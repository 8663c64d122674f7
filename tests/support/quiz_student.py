"""Scripted students for the quiz. They read only the screen, and import nothing of the bot's.

    await pupil.say("/challenge")
    attempt = await take_quiz(pupil)              # or take_quiz(pupil, guessing(Random(1)))

`pupil` is a `Talker`, or a person on either platform.
"""

import re
from dataclasses import dataclass
from functools import cache

LETTERS = ["A", "B", "C", "D"]
# What gives each kind away. The first that fits is the one.
SIGNS = {
    "labelled examples": r"tagged|(had|each) marked|paired with|right price|by an expert",
    "rewards": r"\bpoints?\b|score|\bwins?\b|faster laps",
    "text": r"\bread|sentences",
    "reason": r"rules|checks every|work(s|ing) (out|backward)|searches",
}
# A matchbox has only beads, luck and results, so a choice that claims more than that is wrong.
FANCIES = re.compile(
    r"cop(y|ies)|shows it|habits|knows|underst|\bwhy\b|\bplan|\btrap|ahead|backward|extends"
    r"|spots|\bsees\b|\bsaw\b|\btold\b|\btells\b|only its good|which of its|opponent went"
    r"|practice|unbeatable|win every|broken|fault|can't learn|strategy|good at|any game|best move",
    re.IGNORECASE,
)


@dataclass
class Attempt:
    # For each question: its screen, the letter tapped, and the screen that explained it.
    steps: list

    @property
    def right(self):
        return sum("Right!" in explained.text for _, _, explained in self.steps)

    @property
    def score(self):
        """As the last screen gave it."""
        return int(re.search(r"Score: (\d+)", self.steps[-1][2].text)[1])


def choices_on(text):
    return dict(re.findall(r"^([A-D])\) (.*)$", text, re.MULTILINE))


def understanding(text):
    """The letter that someone who followed the lessons would tap."""
    choices = choices_on(text)
    question = text[: text.index("\nA) ")].split("\n\n", 1)[1]
    is_right = next(work(question) for cue, work in _METHODS if cue in question)
    [letter] = [letter for letter, choice in choices.items() if is_right(choice)]
    return letter


def guessing(rng):
    return lambda text: rng.choice(LETTERS)


def mistaken(text):
    """Always wrong."""
    return next(letter for letter in LETTERS if letter != understanding(text))


async def take_quiz(person, choose=understanding, most=None):
    """From the question or explanation that is showing, to the end or for `most` questions."""
    steps = []
    while len(steps) != most:
        if "Next question" in person.last.buttons:
            await person.press("Next question")
        if (asked := person.last).buttons != LETTERS:
            break
        letter = choose(asked.text)
        steps.append((asked, letter, await person.press(letter)))
    return Attempt(steps)


def _number(text):
    return int(re.search(r"\d+", text)[0])


@cache
def _loses(pile, limit=None, last_wins=False):
    if not pile:
        return last_wins
    takes = range(1, (min(limit, pile) if limit else max(pile // 2, 1)) + 1)
    return not any(_loses(pile - take, limit, last_wins) for take in takes)


def _best_take(question):
    pile = int(re.search(r"Pile: (\d+)", question)[1])
    return lambda choice: _number(choice) <= pile // 2 and _loses(pile - _number(choice))


def _lost_pile(question):
    limit = int(re.search(r"at most (\d+)", question)[1])
    return lambda choice: _loses(_number(choice), limit, "last piece wins" in question)


def _cup(question, name):
    """Each row's take, beads, and whether it was drawn."""
    rows = re.search(rf"cup {name}:\s+((?:take .*\n)+)", question)[1]
    found = re.findall(r"take (\d+) +\S+ +(\d+)( ← picked)?", rows)
    return [(int(take), int(beads), bool(drawn)) for take, beads, drawn in found]


def _update(question):
    cup = _cup(question, re.search(r"What does cup (\d+)", question)[1])
    change = 2 if "machine won" in question else -1
    after = [max(beads + change, 1) if drawn else beads for _, beads, drawn in cup]
    return lambda choice: list(map(int, choice.split(","))) == after


def _chance(question):
    beads = {take: count for take, count, _ in _cup(question, r"\d+")}
    share = beads[int(re.search(r"it takes (\d+)", question)[1])] / sum(beads.values())
    return lambda choice: abs(_number(choice) - 100 * share) < 1


def _bead_out(question):
    if "machine won" in question:
        return lambda choice: choice.startswith("None")
    its = re.findall(r"^\w\d[-x]\w\d +(\w\d[-x]\w\d)", question, re.MULTILINE)
    return lambda choice: choice.endswith(its[-1])


def _kind_of(story):
    return next(kind for kind, signs in SIGNS.items() if re.search(signs, story))


def _name_the_kind(question):
    return lambda choice: _kind_of(question) in choice


def _spot_the_kind(question):
    return lambda choice: _kind_of(choice) in question


def _limits(question):
    never_gains = "Learn by losing" in question
    return lambda choice: not FANCIES.search(choice) and not (never_gains and "added" in choice)


_METHODS = (
    ("How many do you take", _best_take),
    ("sure to lose", _lost_pile),
    ("hold now", _update),
    ("the chance that", _chance),
    ("throw out?", _bead_out),
    ("get its skill", _name_the_kind),
    ("Which of these", _spot_the_kind),
    ("machine", _limits),
)
