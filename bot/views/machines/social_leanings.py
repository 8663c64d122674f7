"""Whom a social bot helps, as one plain sentence."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from bot.chat.text import Text, bold, lines
from bot.views import words
from bot.views.machines.social_words import TYPES, table_of, worth
from engine.evidence import Effect, Option
from engine.games.social.boards import FirstLine, Notakto
from engine.games.social.choices import SecretGame, Shopping
from engine.learners.social.portrait import Portrait
from engine.learners.social.senses import Types
from engine.social.company import PlayerType


class Leaning(NamedTuple):
    """One fact, worded as it stands and as news."""

    plain: str
    news: str
    # The types of bot that it names.
    types: frozenset[PlayerType] = frozenset()

    def about(self, whom: str, types: Iterable[PlayerType]) -> "Leaning":
        return Leaning(self.plain.format(whom=whom), self.news.format(whom=whom), frozenset(types))


_ALL = Leaning(
    "Wherever it has made up its mind, it helps.", "It now helps wherever it has made up its mind."
)
_NOBODY = Leaning("It helps nobody.", "It now helps nobody.")
_IF_ANY = Leaning(
    "It helps only if a bot at its table is {whom}.",
    "It now helps only when a bot at its table is {whom}.",
)
_IF_BOTH = Leaning(
    "It helps only if both other bots are {whom}.",
    "It now helps only when both other bots are {whom}.",
)
_UNLESS = Leaning(
    "It helps unless a bot at its table is {whom}.",
    "It now helps unless a bot at its table is {whom}.",
)
_LISTED = Leaning(
    "It helps when the other bots are {whom}.", "It now helps when the other bots are {whom}."
)
# The move that decides whom it helps: what it means to like that better than a quiet one, or not.
_ON_A_BOARD = {
    Effect.ONLY_LINES: (
        Leaning(
            "It likes to force the next player into a line, which helps the player before it.",
            "It now likes to force the next player into a line, which helps the player before it.",
        ),
        Leaning(
            "It would rather not force the next player into a line, which spares that player.",
            "It would now rather not force the next player into a line, which spares that player.",
        ),
    ),
    Effect.GIFT: (
        Leaning(
            "It likes to leave a line for the next player, which helps that player.",
            "It now likes to leave a line for the next player, which helps that player.",
        ),
        Leaning(
            "It avoids leaving a line for the next player, so it seldom helps anyone.",
            "It now avoids leaving a line for the next player, so it seldom helps anyone.",
        ),
    ),
    Effect.BLOCK: (
        Leaning(
            "It would rather block a line than play a quiet move, so it seldom helps anyone.",
            "It would now rather block a line than play a quiet move, so it seldom helps anyone.",
        ),
        Leaning(
            "It would rather play a quiet move than block a line, which helps both other players.",
            "It would now rather play a quiet move than block a line, which helps both others.",
        ),
    ),
}
_MEANINGS = {
    PlayerType.RANDOM: "A Random bot picks by chance.",
    PlayerType.ANTISOCIAL: "An Anti-social bot owes it two favours or more.",
    PlayerType.RICHER: "A Richer bot is owed more favours than it is. Losing earns favours.",
    PlayerType.POORER: "A Poorer bot owes more favours than it does. Winning costs favours.",
}


def leaning(portrait: Portrait) -> Leaning | None:
    """Whom it helps, or None if it has no idea yet."""
    if isinstance(portrait.game, SecretGame):
        helps = {types: lean > 0 for types, lean in leans(portrait).items() if lean}
        return _shortest_rule(helps) if helps else None
    game, habits = portrait.game, portrait.habits
    telling = Effect.GIFT if isinstance(game, FirstLine) else Effect.BLOCK
    telling = Effect.ONLY_LINES if isinstance(game, Notakto) else telling
    if not (telling in habits and Effect.QUIET in habits):
        return None
    likes, dislikes = _ON_A_BOARD[telling]
    return likes if worth(habits[telling]) > worth(habits[Effect.QUIET]) else dislikes


def glossary(portrait: Portrait, rule: Leaning) -> list[str]:
    """What the words of that rule mean."""
    helping = ["To help is to bid 4 or less."] if isinstance(portrait.game, Shopping) else []
    return [*helping, *(told for each, told in _MEANINGS.items() if each in rule.types)]


def change(before: Portrait, after: Portrait) -> Text:
    old, new = leaning(before), leaning(after)
    if new is None:
        return lines(bold("It has no idea yet whom to help."))
    past = f"Before: {old.plain}" if old else "Before, it had no idea whom to help."
    return lines(
        bold(new.plain if new == old else new.news),
        *glossary(after, new),
        "That has not changed." if new == old else past,
    )


def give_and_take(options: Sequence[Option]) -> tuple[Option, Option]:
    """The best move that helps the others, and the best that doesn't."""
    give = next(each for each in options if each.helps)
    return give, next(each for each in options if not each.helps)


def leans(portrait: Portrait) -> dict[Types, float]:
    """How much it prefers to help, at each table of a secret game."""
    pairs = {types: give_and_take(options) for types, options in portrait.tables.items() if types}
    return {types: give.score - take.score for types, (give, take) in pairs.items()}


def _shortest_rule(helps: Mapping[Types, bool]) -> Leaning:
    """The shortest rule that fits every table where the bot has a favourite."""
    if all(helps.values()):
        return _ALL
    if not any(helps.values()):
        return _NOBODY
    for heeded in _sets_of_types():
        labels = words.either(TYPES[each] for each in heeded)
        met = {types: not set(types).isdisjoint(heeded) for types in helps}
        if met == helps:
            return _IF_ANY.about(labels, heeded)
        if all(helps[types] == set(types).issubset(heeded) for types in helps):
            return _IF_BOTH.about(labels, heeded)
        if all(met[types] != helps[types] for types in helps):
            return _UNLESS.about(labels, heeded)
    tables = [types for types in helps if helps[types]]
    return _LISTED.about(words.either(map(table_of, tables)), chain(*tables))


def _sets_of_types() -> Iterator[tuple[PlayerType, ...]]:
    for size in range(1, len(PlayerType)):
        yield from combinations(PlayerType, size)
