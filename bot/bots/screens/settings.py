"""A bot's settings, one to a screen."""

from collections.abc import Sequence

from bot.bots.screens.named import AnyBot
from bot.chat.screen import Screen, Tone, rows_of
from bot.chat.text import bold, details, fill, inline, lines, paragraphs, quoted
from bot.i18n import Noun, _, either, lazy, number
from bot.views.jobs import Progress, Unit
from bot.views.voice import say
from engine.games.social.base import is_head_to_head
from engine.learners.teachable.settings import CHOICES, NOTCHES, PERSONALITY, Algorithm, Settings

# Each one's title, and what it does.
ABOUT = {
    "offense": (
        # Translators: A slider for how boldly a bot attacks. It has nothing to do with being
        # offended.
        lazy("Offense", context="setting"),
        lazy(
            "At 1 it cares only about winning, and will take any risk for it. At 0 it cares "
            "only about not losing. Above 0.7, a con artist can hook it."
        ),
    ),
    "tactical": (
        # Translators: A slider for how much a bot plays for this game, and not for the long run.
        lazy("Tactical", context="setting"),
        lazy(
            "At 1 it plays to win this game. At 0 it plays for its rating in the long run, and may "
            "lose on purpose if that has paid off before."
        ),
    ),
    "faith": (
        # Translators: A slider for how much a bot trusts its old lessons.
        lazy("Faith", context="setting"),
        lazy(
            "At 1 it trusts old lessons as much as new ones. Lower, and old ones fade. At 0 it "
            "trusts nothing, and plays at random."
        ),
    ),
    "learning": (
        lazy("Learning", context="setting"),
        lazy("On, it learns from games and rehearsals. Off, only Train and Study teach it."),
    ),
    "memory": (
        lazy("Memory", context="setting"),
        lazy("On, it remembers how each exact position turned out. Off, it has only its habits."),
    ),
    "impulses": (
        lazy("Impulses", context="setting"),
        lazy(
            "In each game it gets a private mood, from two coin flips. On, it learns what works in "
            "each mood separately. That takes longer, but a con needs it."
        ),
    ),
    "senses": (
        lazy("Senses", context="setting"),
        lazy(
            "With threats, it is told about patterns such as “this makes two threats”. With "
            "squares, it sees only which squares are marked, and learns far more slowly."
        ),
    ),
    "algorithm": (
        lazy("Algorithm", context="setting"),
        lazy("How its habits learn. These all come from scikit-learn."),
    ),
    "step": (
        lazy("Step size"),
        lazy(
            "How far each lesson moves its habits. Too small never gets there; too big overshoots."
        ),
    ),
    "alpha": (
        lazy("Alpha", context="setting"),
        lazy("How hard its habits are pulled back towards having no opinion."),
    ),
    # Translators: The share of L1 regularisation.
    "l1": (lazy("L1 share"), lazy("How much of that pull tries to drop weak habits altogether.")),
    "smoothing": (
        lazy("Smoothing", context="setting"),
        lazy("How much it allows for things that it has never seen happen."),
    ),
    "c": (
        lazy("Aggression", context="setting"),
        lazy("The most that one mistake may change its habits."),
    ),
}
# What they do for a bot that meets no cons, keeps no log and passes no late verdicts.
_AT_A_TABLE = {
    "offense": lazy(
        "At 1 it cares only about winning, and will take any risk for it. At 0 it cares "
        "only about not losing. It matters only in a game that has draws."
    ),
    "tactical": lazy(
        "At 1 its Offense decides how it weighs a win against a loss. At 0 it weighs them equally."
    ),
    "step": lazy("How far each lesson from here on moves its habits. Its memory is not affected."),
}
# What the menu's Details say beside a setting.
_IN_SHORT = {
    # Translators: These stand in brackets after a setting. "It" is the bot.
    "offense": lazy("how bold it is"),
    "tactical": lazy("how much it wants to win right now"),
    "faith": lazy("how much it trusts old lessons"),
    "learning": lazy("whether games teach it"),
    "memory": lazy("whether it remembers positions"),
    "impulses": lazy("whether it has moods"),
    "senses": lazy("what it notices"),
}
# What the values of the settings in CHOICES are called. An abbreviation is left as it is.
_VALUES = {
    "on": lazy("on", context="setting"),
    "off": lazy("off", context="setting"),
    # Translators: What a bot notices: threats, or only which squares are marked.
    "threats": lazy("threats", context="setting"),
    "squares": lazy("squares", context="setting"),
    # Translators: These four are short for the names of algorithms.
    "logistic": lazy("logistic", context="setting"),
    "bayes": lazy("bayes", context="setting"),
    "perceptron": lazy("perceptron", context="setting"),
    "huber": lazy("huber", context="setting"),
}
ALGORITHMS = {
    # Translators: These follow an algorithm's name: "logistic regression, nudges its …".
    Algorithm.LOGISTIC: (lazy("logistic regression"), lazy("nudges its chances after every move")),
    Algorithm.BAYES: (lazy("Naive Bayes"), lazy("counts what goes with each result")),
    Algorithm.PERCEPTRON: (lazy("perceptron"), lazy("changes only when it was wrong")),
    Algorithm.SVM: (lazy("linear SVM"), lazy("wants to be right by a clear margin")),
    Algorithm.HUBER: (lazy("modified Huber"), lazy("like the SVM, but calmer about flukes")),
    Algorithm.PA1: (
        lazy("Passive Aggressive I"),
        lazy("fixes each mistake at once, up to a limit"),
    ),
    Algorithm.PA2: (lazy("Passive Aggressive II"), lazy("the same, with a softer limit")),
}


def decimal(value: float) -> str:
    """A slider's value, to as many places as it needs."""
    return number(value, f".{len(_typed(value).partition('.')[2])}f")


def _typed(value: float) -> str:
    return f"{value:.6f}".rstrip("0").rstrip(".")


def _word(settings: Settings, name: str) -> str:
    """What is typed to give a setting its present value."""
    value = getattr(settings, name)
    if name in CHOICES:
        return next(word for word, each in CHOICES[name].items() if each == value)
    return _typed(value)


def _with_value(settings: Settings, name: str) -> str:
    word = _word(settings, name)
    value = _VALUES.get(word, word) if name in CHOICES else decimal(float(word))
    return f"{ABOUT[name][0]}: {value}"


def restudying(bot: AnyBot) -> Progress:
    return Progress(
        fill("{bot}: studying its lessons again, the new way", bot=bot.heading), Unit.LESSON
    )


def _titled(word: str) -> str:
    return Noun(_VALUES[word]).capitalised if word in _VALUES else word.upper()


def menu(bot: AnyBot) -> Screen:
    settings = bot.learner.settings
    usable = (*PERSONALITY, *CHOICES, *settings.parameters)
    names = [name for name in usable if name in bot.learner.adjustable]
    rows = {name: _with_value(settings, name) for name in names}
    main = [row for name, row in rows.items() if name in (*PERSONALITY, "learning")]
    every = (
        f"{row} ({_IN_SHORT[name]})" if name in _IN_SHORT else row for name, row in rows.items()
    )
    # Not translated: a command's line.
    buttons = [bot.menu(ABOUT[name][0], f"set {name}") for name in names]
    text = paragraphs(
        # Translators: A heading. {bot} is its name and game, such as "Pip · Tic-tac-toe".
        fill("{bot}: settings", bot=bot.heading),
        lines(*main),
        details(*every),
        _("Tap one to change it."),
    )
    return Screen(text, rows_of([*buttons, bot.back("select")], 3))


def one(bot: AnyBot, name: str) -> Screen:
    settings, meaning = bot.learner.settings, ABOUT[name][1]
    if not is_head_to_head(bot.learner.game):
        meaning = _AT_A_TABLE[name]
    now, more = _word(settings, name), None
    if name in CHOICES:
        offered = {word: _titled(word) for word in CHOICES[name]}
    else:
        # Always with a point, since a bare 1 is a move.
        offered = {
            _typed(n): number(n, ".1f") if n.is_integer() else decimal(n) for n in NOTCHES[name]
        }
        if name not in (*PERSONALITY, *settings.parameters):
            more = lines(_("Its present algorithm doesn't use this."))
    if name == "algorithm":
        told = ALGORITHMS.items()
        more = details(
            *(inline(bold(_titled(each)), f": {long}, {how}.") for each, (long, how) in told)
        )
    # Not translated: a command's line.
    buttons = [
        bot.menu(label, f"set {name} {word}", Tone.PRIMARY if word == now else Tone.NORMAL)
        for word, label in offered.items()
    ]
    text = paragraphs(bot.heading, lines(bold(_with_value(settings, name)), meaning), more)
    return Screen(text, [*rows_of(buttons, 4), [bot.back("set")]])


def bad_value(name: str, typed: str) -> Screen:
    if name in CHOICES:
        return say(
            # Translators: {name} is a setting and {choices} its values, all as English words to
            # type.
            fill(
                "“{typed}” won't do: {name} takes {choices}.",
                typed=quoted(typed),
                name=name,
                choices=either(CHOICES[name]),
            )
        )
    text = fill(
        "“{typed}” won't do: {name} takes a number from {low} to {high}.",
        typed=quoted(typed),
        name=name,
        low=decimal(NOTCHES[name][0]),
        high=decimal(NOTCHES[name][-1]),
    )
    return say(text)


def unknown(typed: str, names: Sequence[str]) -> Screen:
    return say(
        # Translators: {settings} is a list of English words to type.
        fill(
            "There is no setting “{typed}”. A bot has {settings}.",
            typed=quoted(typed),
            settings=either(_in_order(names)),
        )
    )


def not_its_setting(bot: AnyBot, name: str) -> Screen:
    # Translators: {name} and {settings} are English words to type.
    text = fill(
        "{bot} is a simpler kind of bot, and has no {name} setting. Try {settings}.",
        bot=bot.name,
        name=name,
        settings=either(_in_order(bot.learner.adjustable)),
    )
    return say(text)


def _in_order(names: Sequence[str]) -> list[str]:
    return [name for name in ABOUT if name in names]


def changed_meanwhile() -> Screen:
    return say(_("Your bot changed while I was working, so I left it alone. Please try again."))
