"""What the built-in players are called. Each form is whole, since other languages inflect them."""

from typing import NamedTuple

from bot.i18n import Lazy, Noun, _, lazy


class _Forms(NamedTuple):
    subject: Lazy
    # The second of two at one table.
    other: Lazy
    against: Lazy
    versus: Lazy


_PLAYERS = {
    # Translators: The computer's built-in players. Those with "the" alone are a sentence's subject.
    # "v" is "versus", in a heading.
    "perfect": _Forms(
        lazy("the perfect player"),
        lazy("the other perfect player"),
        lazy("against the perfect player"),
        lazy("v the perfect player"),
    ),
    "random": _Forms(
        lazy("the random player"),
        lazy("the other random player"),
        lazy("against the random player"),
        lazy("v the random player"),
    ),
    # Translators: A built-in player that teaches the machine, and not a person.
    "teacher": _Forms(
        lazy("the teacher"),
        lazy("the other teacher"),
        lazy("against the teacher"),
        lazy("v the teacher"),
    ),
    "con": _Forms(
        lazy("the con artist"),
        lazy("the other con artist"),
        lazy("against the con artist"),
        lazy("v the con artist"),
    ),
    "punisher": _Forms(
        lazy("the punisher"),
        lazy("the other punisher"),
        lazy("against the punisher"),
        lazy("v the punisher"),
    ),
    "blocker": _Forms(
        lazy("the blocker"),
        lazy("the other blocker"),
        lazy("against the blocker"),
        lazy("v the blocker"),
    ),
    "cooperator": _Forms(
        lazy("the cooperator"),
        lazy("the other cooperator"),
        lazy("against the cooperator"),
        lazy("v the cooperator"),
    ),
}
STRATEGIES = {
    # Translators: These name strategies, on buttons and in "the {strategy} player".
    "cooperator": lazy("cooperator", context="strategy"),
    "ranked": lazy("ranked", context="strategy"),
    # Translators: Taking turns to win.
    "turns": lazy("turns", context="strategy"),
    "caste": lazy("caste", context="strategy"),
    "hunter": lazy("hunter", context="strategy"),
    "giver": lazy("giver", context="strategy"),
    "fair": lazy("fair", context="strategy"),
}


def name(player: str) -> Noun:
    """As a sentence's subject, or alone: "the random player"."""
    if forms := _PLAYERS.get(player):
        return Noun(forms.subject)
    # Translators: {player} is a strategy's name, or else the English word that is typed for it.
    return Noun(_("the {player} player", player=STRATEGIES.get(player, player)))


def other(player: str) -> Noun:
    forms = _PLAYERS.get(player)
    return Noun(
        forms.other
        if forms
        else _("the other {player} player", player=STRATEGIES.get(player, player))
    )


def against(player: str) -> Noun:
    """With its preposition: "against the random player", or "against itself"."""
    if player == "itself":
        # Translators: A machine or a bot plays both sides.
        return Noun(_("against itself"))
    forms = _PLAYERS.get(player)
    return Noun(
        forms.against
        if forms
        else _("against the {player} player", player=STRATEGIES.get(player, player))
    )


def versus(player: str) -> str:
    """The end of a heading: "v the random player"."""
    forms = _PLAYERS.get(player)
    return (
        str(forms.versus)
        if forms
        else _("v the {player} player", player=STRATEGIES.get(player, player))
    )
