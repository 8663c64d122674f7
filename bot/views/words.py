"""Small pieces of English that several screens need."""

from collections.abc import Iterable

from engine.learner import Record


def count(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def last(number: int, one: str) -> str:
    return f"last {one if number == 1 else count(number, one)}"


def either(items: Iterable[str]) -> str:
    *rest, last = items
    return f"{', '.join(rest)} or {last}" if rest else last


def sentence(words: str) -> str:
    """The words with a capital first letter. Unlike str.capitalize, this leaves the rest alone."""
    return words[:1].upper() + words[1:]


def record(tally: Record) -> str:
    if not tally.games:
        return "no games yet"
    drawn = f", {tally.draws:,} drawn" if tally.draws else ""
    return f"{count(tally.games, 'game')}: {tally.wins:,} won, {tally.losses:,} lost{drawn}"


def its_record(tally: Record) -> str:
    return f"It has played {record(tally)}."


def percent(chance: float) -> str:
    """A percentage, never rounded to 0% or 100%, which are promises."""
    if 1e-12 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 - 1e-12 else f"{chance:.1%}"


def standing(score: float, clear_lead: float) -> str:
    """What a machine's score for a position means."""
    if abs(score) < clear_lead:
        return "It thinks the game is about even."
    return "It thinks it is ahead." if score > 0 else "It thinks it is behind."


_RULES = {
    "cups": "Classic cups",
    "gardner": "Learn by losing",
    "prune": "Pruner",
    "reward": "Rewarder",
    "menace": "MENACE",
    "watch": "Watcher",
    "hindsight": "Hindsight",
    "prover": "Prover",
    "goal": "Goal guesser",
    "teachable": "Teachable bot",
    "backward": "Endgame first",
    "polynomial": "Weigher",
    "rote": "Memoriser",
    "signature": "Book learner",
    "squares": "Square scorer",
    "social": "Social bot",
}


def rule(name: str) -> str:
    """What a learning rule is called on screen. A plug-in's goes by its own name."""
    return _RULES.get(name, name)


_OPPONENTS = {
    "con": "con artist",
    **{name: name for name in ("punisher", "teacher", "blocker", "cooperator")},
}


def opponent(player: str) -> str:
    return "itself" if player == "itself" else f"the {_kind_of(player)}"


def other_opponent(player: str) -> str:
    """The second of two at one table."""
    return f"the other {_kind_of(player)}"


def _kind_of(player: str) -> str:
    return _OPPONENTS.get(player, f"{player} player")
