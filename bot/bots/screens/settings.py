"""A bot's settings, one to a screen."""

from collections.abc import Sequence

from bot.bots.screens.named import AnyBot
from bot.chat.screen import Screen, Tone, rows_of
from bot.chat.text import bold, details, fill, inline, lines, paragraphs, quoted
from bot.views.jobs import Progress
from bot.views.voice import say
from bot.views.words import either
from engine.games.social.base import is_head_to_head
from engine.learners.teachable.settings import CHOICES, NOTCHES, PERSONALITY, Algorithm, Settings

# Each one's title, and what it does.
ABOUT = {
    "offense": (
        "Offense",
        "At 1 it cares only about winning, and will take any risk for it. At 0 it cares only about "
        "not losing. Above 0.7, a con artist can hook it.",
    ),
    "tactical": (
        "Tactical",
        "At 1 it plays to win this game. At 0 it plays for its rating in the long run, and may "
        "lose on purpose if that has paid off before.",
    ),
    "faith": (
        "Faith",
        "At 1 it trusts old lessons as much as new ones. Lower, and old ones fade. At 0 it trusts "
        "nothing, and plays at random.",
    ),
    "learning": (
        "Learning",
        "On, it learns from games and rehearsals. Off, only Train and Study teach it.",
    ),
    "memory": (
        "Memory",
        "On, it remembers how each exact position turned out. Off, it has only its habits.",
    ),
    "impulses": (
        "Impulses",
        "In each game it gets a private mood, from two coin flips. On, it learns what works in "
        "each mood separately. That takes longer, but a con needs it.",
    ),
    "senses": (
        "Senses",
        "With threats, it is told about patterns such as “this makes two threats”. With squares, "
        "it sees only which squares are marked, and learns far more slowly.",
    ),
    "algorithm": ("Algorithm", "How its habits learn. These all come from scikit-learn."),
    "step": (
        "Step size",
        "How far each lesson moves its habits. Too small never gets there; too big overshoots.",
    ),
    "alpha": ("Alpha", "How hard its habits are pulled back towards having no opinion."),
    "l1": ("L1 share", "How much of that pull tries to drop weak habits altogether."),
    "smoothing": ("Smoothing", "How much it allows for things that it has never seen happen."),
    "c": ("Aggression", "The most that one mistake may change its habits."),
}
# What they do for a bot that meets no cons, keeps no log and passes no late verdicts.
_AT_A_TABLE = {
    "offense": "At 1 it cares only about winning, and will take any risk for it. At 0 it cares "
    "only about not losing. It matters only in a game that has draws.",
    "tactical": "At 1 its Offense decides how it weighs a win against a loss. At 0 it weighs them "
    "equally.",
    "step": "How far each lesson from here on moves its habits. Its memory is not affected.",
}
# What the menu's Details say beside a setting.
_IN_SHORT = {
    "offense": "how bold it is",
    "tactical": "how much it wants to win right now",
    "faith": "how much it trusts old lessons",
    "learning": "whether games teach it",
    "memory": "whether it remembers positions",
    "impulses": "whether it has moods",
    "senses": "what it notices",
}
ALGORITHMS = {
    Algorithm.LOGISTIC: ("logistic regression", "nudges its chances after every move"),
    Algorithm.BAYES: ("Naive Bayes", "counts what goes with each result"),
    Algorithm.PERCEPTRON: ("perceptron", "changes only when it was wrong"),
    Algorithm.SVM: ("linear SVM", "wants to be right by a clear margin"),
    Algorithm.HUBER: ("modified Huber", "like the SVM, but calmer about flukes"),
    Algorithm.PA1: ("Passive Aggressive I", "fixes each mistake at once, up to a limit"),
    Algorithm.PA2: ("Passive Aggressive II", "the same, with a softer limit"),
}


def value_of(settings: Settings, name: str) -> str:
    value = getattr(settings, name)
    if name in CHOICES:
        return next(word for word, each in CHOICES[name].items() if each == value)
    return number(value)


def number(value: float) -> str:
    return f"{value:.6f}".rstrip("0").rstrip(".")


def restudying(bot: AnyBot) -> Progress:
    return Progress(bot.doing("studying its lessons again, the new way"), "lesson")


def _titled(word: str) -> str:
    return (
        word.upper() if word in (Algorithm.SVM, Algorithm.PA1, Algorithm.PA2) else word.capitalize()
    )


def menu(bot: AnyBot) -> Screen:
    settings = bot.learner.settings
    usable = (*PERSONALITY, *CHOICES, *settings.parameters)
    names = [name for name in usable if name in bot.learner.adjustable]
    rows = {name: f"{ABOUT[name][0]}: {value_of(settings, name)}" for name in names}
    main = [row for name, row in rows.items() if name in (*PERSONALITY, "learning")]
    every = (
        f"{row} ({_IN_SHORT[name]})" if name in _IN_SHORT else row for name, row in rows.items()
    )
    buttons = [bot.menu(ABOUT[name][0], f"set {name}") for name in names]
    text = paragraphs(bot.doing("settings"), lines(*main), details(*every), "Tap one to change it.")
    return Screen(text, rows_of([*buttons, bot.menu("Back", "select")], 3))


def one(bot: AnyBot, name: str) -> Screen:
    settings, (title, meaning) = bot.learner.settings, ABOUT[name]
    if not is_head_to_head(bot.learner.game):
        meaning = _AT_A_TABLE[name]
    now, more = value_of(settings, name), None
    if name in CHOICES:
        offered = {word: _titled(word) for word in CHOICES[name]}
    else:
        # Always with a point, since a bare 1 is a move.
        offered = {number(n): number(n) + ".0" * n.is_integer() for n in NOTCHES[name]}
        if name not in (*PERSONALITY, *settings.parameters):
            more = lines("Its present algorithm doesn't use this.")
    if name == "algorithm":
        told = ALGORITHMS.items()
        more = details(
            *(inline(bold(_titled(each)), f": {long}, {how}.") for each, (long, how) in told)
        )
    buttons = [
        bot.menu(label, f"set {name} {word}", Tone.PRIMARY if word == now else Tone.NORMAL)
        for word, label in offered.items()
    ]
    text = paragraphs(bot.heading, lines(bold(f"{title}: {now}"), meaning), more)
    return Screen(text, [*rows_of(buttons, 4), [bot.menu("Back", "set")]])


def bad_value(name: str, typed: str) -> Screen:
    if name in CHOICES:
        template = "“{typed}” won't do: {name} takes {choices}."
        return say(fill(template, typed=quoted(typed), name=name, choices=either(CHOICES[name])))
    template = "“{typed}” won't do: {name} takes a number from {low} to {high}."
    low, high = number(NOTCHES[name][0]), number(NOTCHES[name][-1])
    return say(fill(template, typed=quoted(typed), name=name, low=low, high=high))


def unknown(typed: str, names: Sequence[str]) -> Screen:
    template = "There is no setting “{typed}”. A bot has {settings}."
    return say(fill(template, typed=quoted(typed), settings=either(_in_order(names))))


def not_its_setting(bot: AnyBot, name: str) -> Screen:
    template = "{bot} is a simpler kind of bot, and has no {name} setting. Try {settings}."
    settings = either(_in_order(bot.learner.adjustable))
    return say(fill(template, bot=bot.name, name=name, settings=settings))


def _in_order(names: Sequence[str]) -> list[str]:
    return [name for name in ABOUT if name in names]


def changed_meanwhile() -> Screen:
    return say("Your bot changed while I was working, so I left it alone. Please try again.")
