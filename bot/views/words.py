"""Words that several screens share."""

from bot.i18n import _, lazy, ngettext, number
from engine.learner import Record


def record(tally: Record) -> str:
    if not tally.games:
        return _("no games yet")
    return ngettext(
        "{n} game: {results}", "{n} games: {results}", tally.games, results=_results(tally)
    )


def its_record(tally: Record) -> str:
    if not tally.games:
        return _("It has played no games yet.")
    # Translators: "It" is a machine, and {results} is such as "3 won, 2 lost".
    return ngettext(
        "It has played {n} game: {results}.",
        "It has played {n} games: {results}.",
        tally.games,
        results=_results(tally),
    )


def _results(tally: Record) -> str:
    won, lost, drawn = tally.wins, tally.losses, tally.draws
    if drawn:
        # Translators: Numbers of games. Use a form that suits any number, such as "wins: {won:,}".
        return _("{won:,} won, {lost:,} lost, {drawn:,} drawn", won=won, lost=lost, drawn=drawn)
    return _("{won:,} won, {lost:,} lost", won=won, lost=lost)


def percent(chance: float) -> str:
    """A percentage, never rounded to 0% or 100%, which are promises."""
    if 1e-12 < chance < 0.0005:
        return f"<{number(0.001, '.1%')}"
    if 0.9995 <= chance < 1 - 1e-12:
        return f">{number(0.999, '.1%')}"
    return number(chance, ".1%")


def standing(score: float, clear_lead: float) -> str:
    """What a machine's score for a position means."""
    if abs(score) < clear_lead:
        return _("It thinks the game is about even.")
    return _("It thinks it is ahead.") if score > 0 else _("It thinks it is behind.")


_RULES = {
    "cups": lazy("Classic cups", context="learning rule"),
    "gardner": lazy("Learn by losing", context="learning rule"),
    "prune": lazy("Pruner", context="learning rule"),
    "reward": lazy("Rewarder", context="learning rule"),
    "menace": lazy("MENACE", context="learning rule"),
    "watch": lazy("Watcher", context="learning rule"),
    "hindsight": lazy("Hindsight", context="learning rule"),
    "prover": lazy("Prover", context="learning rule"),
    "goal": lazy("Goal guesser", context="learning rule"),
    "teachable": lazy("Teachable bot", context="learning rule"),
    "backward": lazy("Endgame first", context="learning rule"),
    "polynomial": lazy("Weigher", context="learning rule"),
    "rote": lazy("Memoriser", context="learning rule"),
    "signature": lazy("Book learner", context="learning rule"),
    "squares": lazy("Square scorer", context="learning rule"),
    "social": lazy("Social bot", context="learning rule"),
}


def rule(name: str) -> str:
    """What a learning rule is called on screen. A plug-in's goes by its own name."""
    return str(_RULES.get(name, name))
