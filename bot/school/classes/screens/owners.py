"""What a challenge's learner is called, for each who may look inside it."""

from bot.chat.text import bold
from bot.i18n import _
from bot.school.classes.rules.standings import Round
from bot.views.owners import Showing


def own_entry(round_: Round) -> Showing:
    # Translators: {title} is a challenge's, such as Coach.
    return _entered(round_, _("Your {title} machine", title=round_.format.title))


def students_entry(round_: Round, alias: str) -> Showing:
    return _entered(round_, _("{alias}'s {title} machine", alias=alias, title=round_.format.title))


def team_entry(round_: Round, team: str) -> Showing:
    return _entered(
        # Translators: {team} is a plural name, such as Comets, whose gender is unknown: write "team
        # {team}".
        round_,
        _("The {title} machine of the {team}", title=round_.format.title, team=team),
    )


def class_entry(round_: Round) -> Showing:
    return _entered(round_, _("The class's {title} machine", title=round_.format.title))


def _entered(round_: Round, label: str) -> Showing:
    return Showing(bold(label), markable=round_.shows_best_moves, secret=True)
