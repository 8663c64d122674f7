"""Who owes whom, in a line or two."""

from collections.abc import Sequence

from bot.chat.text import Text, lines, nfill, tile
from bot.i18n import _, ngettext
from bot.views.participants import Participant, Relation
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
        return tile(lines(_("A resigned game earns no favours."), *debts))
    if not debts:
        return tile(_("Nobody owes anybody a favour."))
    is_new = max(ledger.favours.values()) == 1
    rule = _("Do better than someone, and you owe them a favour.") if is_new else None
    return tile(lines(rule, *debts))


def with_a_learner(person: Participant, owed: int) -> str:
    """What a person owed it when the game began. Negative if it was the other way round."""
    if person.is_reader:
        return _with_the_reader(owed)
    if owed > 0:
        # Translators: "it" is a bot, and {who} is another player.
        return ngettext(
            "Before this game, {who} owed it {n} favour.",
            "Before this game, {who} owed it {n} favours.",
            owed,
            who=person.name,
        )
    if owed < 0:
        # Translators: "it" is a bot. {who} comes as a subject: "{who} was owed 2 favours".
        return ngettext(
            "Before this game, it owed {who} {n} favour.",
            "Before this game, it owed {who} {n} favours.",
            -owed,
            who=person.name,
        )
    # Translators: "it" is a bot. {who} comes as a subject: "it and {who} were even".
    return _("Before this game, it was even with {who}.", who=person.name)


def _with_the_reader(owed: int) -> str:
    if owed > 0:
        # Translators: "it" is a bot.
        return ngettext(
            "Before this game, you owed it {n} favour.",
            "Before this game, you owed it {n} favours.",
            owed,
        )
    if owed < 0:
        return ngettext(
            "Before this game, it owed you {n} favour.",
            "Before this game, it owed you {n} favours.",
            -owed,
        )
    return _("Before this game, it was even with you.")


def _debt(debtor: Participant, creditor: Participant, owed: int) -> Text:
    who, to = debtor.subject, creditor.subject
    match debtor.relation, creditor.relation:
        case Relation.READER, Relation.OWN_LEARNER:
            # Translators: Where favours are counted, "your machine" is a bot. Call it one.
            return nfill(
                "You owe your machine {n} favour.", "You owe your machine {n} favours.", owed
            )
        case Relation.READER, _:
            # Translators: {to} is a name, or such as "the cooperator", in the form of a subject.
            # If an object would need another form, turn it round: "{to} is owed 2 favours by you."
            return nfill("You owe {to} {n} favour.", "You owe {to} {n} favours.", owed, to=to)
        case _, Relation.READER:
            return nfill("{who} owes you {n} favour.", "{who} owes you {n} favours.", owed, who=who)
        case _, Relation.OWN_LEARNER:
            return nfill(
                "{who} owes your machine {n} favour.",
                "{who} owes your machine {n} favours.",
                owed,
                who=who,
            )
    # Translators: Both are names, or such as "the cooperator", in the form of a subject. If an
    # object would need another form, use a label: "{who} → {to}: owes 2 favours."
    return nfill(
        "{who} owes {to} {n} favour.", "{who} owes {to} {n} favours.", owed, who=who, to=to
    )
