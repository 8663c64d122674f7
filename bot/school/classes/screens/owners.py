"""What a challenge's learner is called, for each who may look inside it."""

from bot.chat.text import bold
from bot.school.classes.rules.standings import Round
from bot.views.owners import Showing


def own_entry(round_: Round) -> Showing:
    return _entered(round_, f"Your {round_.format.title} machine")


def students_entry(round_: Round, alias: str) -> Showing:
    return _entered(round_, f"{alias}'s {round_.format.title} machine")


def team_entry(round_: Round, team: str) -> Showing:
    return _entered(round_, f"The {round_.format.title} machine of the {team}")


def class_entry(round_: Round) -> Showing:
    return _entered(round_, f"The class's {round_.format.title} machine")


def _entered(round_: Round, label: str) -> Showing:
    return Showing(bold(label), markable=round_.shows_best_moves, secret=True)
