"""Why a game ended. Each reason is a sentence with no capital, since it may follow a colon."""

from typing import NamedTuple, TypeAlias

from bot.chat.text import Style, Text, fill
from bot.i18n import Lazy, Noun, lazy
from bot.views.participants import Participant


class ByWinner(NamedTuple):
    """What the winner did: the reader, `{who}`, or a person whom the headline has just named."""

    you: Lazy
    other: Lazy
    they: Lazy


class ByLoser(NamedTuple):
    you: Lazy
    other: Lazy


Reason: TypeAlias = Lazy | ByWinner | ByLoser

# Translators: Why a game ended. Such a sentence follows a headline such as "Your machine wins:",
# and is given a capital wherever no colon comes before it.
RESIGNED = ByLoser(lazy("you resigned."), lazy("{who} resigned."))
NO_MOVE = ByLoser(lazy("you had no move left."), lazy("{who} had no move left."))
# Translators: Why a game ended. It follows "A draw:".
AGREED = lazy("both sides agreed.")
# Translators: Why a game ended. It follows "A draw:".
FULL_BOARD = lazy("the board is full.")
# Translators: Why a game ended. It follows "A draw:".
REPETITION = lazy("the same position came up three times.")
# Translators: Why a game ended, if no more is known. It follows a headline such as "A draw:".
OVER = lazy("the game is over.")


def worded(reason: Reason, winner: Participant, loser: Participant, is_named: bool = False) -> Text:
    """The reason, with no capital. `is_named` is whether the winner has just been named."""
    if isinstance(reason, Lazy):
        return fill(reason)
    if isinstance(reason, ByWinner) and is_named:
        return fill(reason.they)
    who = winner if isinstance(reason, ByWinner) else loser
    return fill(reason.you) if who.is_reader else fill(reason.other, who=who.label)


def capitalised(reason: Text) -> Text:
    """The reason as a sentence on its own. A person's name stays as they wrote it."""
    first, *rest = reason.spans
    if first.style is Style.QUOTED:
        return reason
    return Text((first._replace(content=Noun(first.content).capitalised), *rest))
