"""Whom a social bot helps, as one plain sentence."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from bot.chat.text import Text, bold, lines
from bot.i18n import Lazy, _, either, lazy
from bot.views.machines.social_words import table_of, worth
from engine.evidence import Effect, Option
from engine.games.social.boards import FirstLine, Notakto
from engine.games.social.choices import SecretGame, Shopping
from engine.learners.social.portrait import Portrait
from engine.learners.social.senses import Types
from engine.social.company import PlayerType


class Leaning(NamedTuple):
    """One fact, worded as it stands and as news."""

    as_it_stands: Lazy
    as_news: Lazy
    # The bots that it names: single types, or whole tables.
    whom: tuple[Types, ...] = ()

    @property
    def plain(self) -> str:
        return self.as_it_stands.format(whom=either(map(table_of, self.whom)))

    @property
    def news(self) -> str:
        return self.as_news.format(whom=either(map(table_of, self.whom)))

    def about(self, whom: Iterable[Types]) -> "Leaning":
        return self._replace(whom=tuple(whom))


_ALL = Leaning(
    lazy("Wherever it has made up its mind, it helps."),
    lazy("It now helps wherever it has made up its mind."),
)
_NOBODY = Leaning(lazy("It helps nobody."), lazy("It now helps nobody."))
_IF_ANY = Leaning(
    # Translators: In these, "it" is a bot, and its table is those that it plays with. {whom} lists
    # labels, such as "Richer or Poorer". It never changes its form, so put it after a colon or in
    # quotation marks if need be.
    lazy("It helps only if a bot at its table is {whom}."),
    lazy("It now helps only when a bot at its table is {whom}."),
)
_IF_BOTH = Leaning(
    lazy("It helps only if both other bots are {whom}."),
    lazy("It now helps only when both other bots are {whom}."),
)
_UNLESS = Leaning(
    lazy("It helps unless a bot at its table is {whom}."),
    lazy("It now helps unless a bot at its table is {whom}."),
)
_LISTED = Leaning(
    # Translators: {whom} is such as "Richer + Poorer or Random + Random".
    lazy("It helps when the other bots are {whom}."),
    lazy("It now helps when the other bots are {whom}."),
)
# The move that decides whom it helps: what it means to like that better than a quiet one, or not.
_ON_A_BOARD = {
    Effect.ONLY_LINES: (
        Leaning(
            # Translators: In this game whoever makes a line of three loses.
            lazy(
                "It likes to force the next player into a line, which helps the player before it."
            ),
            lazy(
                "It now likes to force the next player into a line, which helps the player before "
                "it."
            ),
        ),
        Leaning(
            lazy(
                "It would rather not force the next player into a line, which spares that player."
            ),
            lazy(
                "It would now rather not force the next player into a line, which spares that "
                "player."
            ),
        ),
    ),
    Effect.GIFT: (
        Leaning(
            # Translators: To leave a line is to let the next player complete three in a row, and
            # win.
            lazy("It likes to leave a line for the next player, which helps that player."),
            lazy("It now likes to leave a line for the next player, which helps that player."),
        ),
        Leaning(
            lazy("It avoids leaving a line for the next player, so it seldom helps anyone."),
            lazy("It now avoids leaving a line for the next player, so it seldom helps anyone."),
        ),
    ),
    Effect.BLOCK: (
        Leaning(
            # Translators: A quiet move neither makes nor blocks a line.
            lazy("It would rather block a line than play a quiet move, so it seldom helps anyone."),
            lazy(
                "It would now rather block a line than play a quiet move, so it seldom helps "
                "anyone."
            ),
        ),
        Leaning(
            lazy(
                "It would rather play a quiet move than block a line, which helps both other "
                "players."
            ),
            lazy(
                "It would now rather play a quiet move than block a line, which helps both others."
            ),
        ),
    ),
}
_MEANINGS = {
    # Translators: Random, Anti-social, Richer and Poorer are the labels of the types of bot. "It"
    # is the bot that puts those labels on others.
    PlayerType.RANDOM: lazy("A Random bot picks by chance."),
    PlayerType.ANTISOCIAL: lazy("An Anti-social bot owes it two favours or more."),
    PlayerType.RICHER: lazy("A Richer bot is owed more favours than it is. Losing earns favours."),
    PlayerType.POORER: lazy("A Poorer bot owes more favours than it does. Winning costs favours."),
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
    helping = [_("To help is to bid 4 or less.")] if isinstance(portrait.game, Shopping) else []
    named = set(chain(*rule.whom))
    return [*helping, *(str(told) for each, told in _MEANINGS.items() if each in named)]


def change(before: Portrait, after: Portrait) -> Text:
    old, new = leaning(before), leaning(after)
    if new is None:
        return lines(bold(_("It has no idea yet whom to help.")))
    past = (
        # Translators: {sentence} is a whole one, such as "It helps nobody."
        _("Before: {sentence}", sentence=old.plain)
        if old
        else _("Before, it had no idea whom to help.")
    )
    return lines(
        bold(new.plain if new == old else new.news),
        *glossary(after, new),
        _("That has not changed.") if new == old else past,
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
        singly = [(each,) for each in heeded]
        met = {types: not set(types).isdisjoint(heeded) for types in helps}
        if met == helps:
            return _IF_ANY.about(singly)
        if all(helps[types] == set(types).issubset(heeded) for types in helps):
            return _IF_BOTH.about(singly)
        if all(met[types] != helps[types] for types in helps):
            return _UNLESS.about(singly)
    return _LISTED.about(types for types in helps if helps[types])


def _sets_of_types() -> Iterator[tuple[PlayerType, ...]]:
    for size in range(1, len(PlayerType)):
        yield from combinations(PlayerType, size)
