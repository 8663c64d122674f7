"""Who owes whom, in a line or two."""

from collections.abc import Sequence

from bot.chat.text import Text, lines, tile
from bot.views import words
from bot.views.participants import Participant, naming
from engine.game import Ending, Seat
from engine.match import Match
from engine.social.ledger import Ledger


def show(match: Match, ledger: Ledger[Seat], called: Sequence[Participant]) -> Text:
    """The favours that are owed after `match`."""
    debts = [
        _debt(called[debtor], called[creditor], owed)
        for (debtor, creditor), owed in ledger.favours.items()
        if owed > 0
    ]
    if match.outcome and match.outcome.reason == Ending.RESIGNED:
        return tile(lines("A resigned game earns no favours.", *debts))
    if not debts:
        return tile("Nobody owes anybody a favour.")
    is_new = max(ledger.favours.values()) == 1
    rule = "Do better than someone, and you owe them a favour." if is_new else None
    return tile(lines(rule, *debts))


def with_a_learner(person: str, owed: int) -> str:
    """What a person owed it when the game began. Negative if it was the other way round."""
    favours = words.count(abs(owed), "favour")
    if owed > 0:
        return f"Before this game, {person} owed it {favours}."
    if owed < 0:
        return f"Before this game, it owed {person} {favours}."
    return f"Before this game, it was even with {person}."


def _debt(debtor: Participant, creditor: Participant, owed: int) -> Text:
    template = "You owe {to} {favours}." if debtor.is_reader else "{who} owes {to} {favours}."
    favours = words.count(owed, "favour")
    return naming(
        [debtor, creditor],
        lambda who, to: template.format(who=words.sentence(who), to=to, favours=favours),
    )
