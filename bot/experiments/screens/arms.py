"""What the arms of the experiments are called. The engine and the JSON know them by their ids."""

from bot.i18n import lazy
from engine.experiments.backward import BACKWARD, FORWARD
from engine.experiments.newrules import BLANK, TRAINED

# Not translated: the keys, which are ids.
_NAMES = {
    # Translators: This and its neighbours label bars and lines on a chart, so keep them short.
    "with memory": lazy("with memory", context="experiment's group"),
    "without memory": lazy("without memory", context="experiment's group"),
    "learning on": lazy("learning on", context="experiment's group"),
    "learning off": lazy("learning off", context="experiment's group"),
    "beaten": lazy("beaten", context="experiment's group"),
    "reviewed": lazy("reviewed", context="experiment's group"),
    "untaught": lazy("untaught", context="experiment's group"),
    "original": lazy("original", context="experiment's group"),
    "random": lazy("random", context="experiment's group"),
    "tuned for 3on15line": lazy("tuned for Three on a line", context="experiment's group"),
    "tuned for 4on7sq": lazy("tuned for Four on a grid", context="experiment's group"),
    "Offense 1": lazy("Bold", context="experiment's group"),
    "Offense 0.5": lazy("Less bold", context="experiment's group"),
    # Translators: Offense is a bot's setting, and 1 is bold. "Never paid": the cheat never let it
    # win.
    "Offense 1, never paid": lazy("Offense 1, never paid", context="experiment's group"),
    # Translators: It studied the games of a hooked gambler.
    "Offense 1, poisoned": lazy("Offense 1, poisoned", context="experiment's group"),
    "Offense 0.5, poisoned": lazy("Offense 0.5, poisoned", context="experiment's group"),
    # Translators: It studied a bot that was never hooked.
    "Offense 1, clean": lazy("Offense 1, clean", context="experiment's group"),
    # Translators: When the cheat would have thrown the game.
    "on its cue": lazy("on its cue", context="experiment's group"),
    "at other times": lazy("at other times", context="experiment's group"),
    "taught": lazy("taught", context="experiment's group"),
    "self-taught": lazy("self-taught", context="experiment's group"),
    "benchmarks": lazy("Test matches", context="experiment's group"),
    "masters": lazy("Best players", context="experiment's group"),
    "mediocrity": lazy("Ordinary players", context="experiment's group"),
    BACKWARD: lazy("from endgames", context="experiment's group"),
    FORWARD: lazy("from the start", context="experiment's group"),
    TRAINED: lazy("trained at Nim", context="experiment's group"),
    BLANK: lazy("blank", context="experiment's group"),
}


def called(arm: str) -> str:
    return str(_NAMES.get(arm, arm))
