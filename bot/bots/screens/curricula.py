"""What people are told of each curriculum that a bot can study."""

from typing import NamedTuple

from bot.i18n import Lazy, lazy
from engine.teaching.curricula import Curriculum


class Told(NamedTuple):
    # Its button, and what the menu's Details say of that.
    label: Lazy
    about: Lazy
    studying: Lazy
    studied: Lazy
    not_found: Lazy


TOLD = {
    Curriculum.BIOGRAPHY: Told(
        lazy("One player", context="curriculum"),
        lazy("every game that they played. It could be you"),
        # Translators: A heading while it works. {bot} is its name and game, such as "Pip · Tic-tac-
        # toe".
        lazy("{bot}: studying one player's games"),
        lazy("{bot}: a copy studied one player's games"),
        lazy("I found no games for one player's games, so {name} is as it was."),
    ),
    Curriculum.TOURNAMENT: Told(
        lazy("Tournament", context="curriculum"),
        # Translators: Your latest tournament.
        lazy("your latest one"),
        lazy("{bot}: studying a tournament"),
        lazy("{bot}: a copy studied a tournament"),
        lazy("I found no games for a tournament, so {name} is as it was."),
    ),
    Curriculum.MASTERS: Told(
        lazy("Best players", context="curriculum"),
        lazy("the moves of the top-rated players"),
        lazy("{bot}: studying the best players"),
        lazy("{bot}: a copy studied the best players"),
        lazy("I found no games for the best players, so {name} is as it was."),
    ),
    Curriculum.MEDIOCRITY: Told(
        lazy("Ordinary players", context="curriculum"),
        lazy("the moves of everyone else"),
        lazy("{bot}: studying ordinary players"),
        lazy("{bot}: a copy studied ordinary players"),
        lazy("I found no games for ordinary players, so {name} is as it was."),
    ),
    Curriculum.BENCHMARKS: Told(
        lazy("Test matches", context="curriculum"),
        lazy("games against the leader and Random"),
        lazy("{bot}: studying test matches"),
        lazy("{bot}: a copy studied test matches"),
        lazy("I found no games for test matches, so {name} is as it was."),
    ),
    Curriculum.ANOMALIES: Told(
        lazy("Surprises", context="curriculum"),
        lazy("losses that paid off, and wins that didn't"),
        lazy("{bot}: studying surprises"),
        lazy("{bot}: a copy studied surprises"),
        lazy("I found no games for surprises, so {name} is as it was."),
    ),
    Curriculum.SOCIAL: Told(
        lazy("Friendly games", context="curriculum"),
        lazy("games between players who favour each other"),
        lazy("{bot}: studying friendly games"),
        lazy("{bot}: a copy studied friendly games"),
        lazy("I found no games for friendly games, so {name} is as it was."),
    ),
}
