"""What a teacher is told when the number of games bears on the medals."""

from bot.i18n import _, ngettext
from bot.school.classes.rules.medals import Doubt, fair_budgets, thresholds
from bot.school.classes.rules.standings import Round, Standing
from storage.challenges import Challenge


def caution(round_: Round) -> str | None:
    if not (doubt := thresholds(round_.format, round_.games).doubt):
        return None
    fair = fair_budgets(round_.format)
    if doubt == Doubt.TOO_FEW:
        warning = ngettext(
            "⚠ With {n} game, a score can't tell luck from skill, so good work will often miss a "
            "medal.",
            "⚠ With {n} games, a score can't tell luck from skill, so good work will often miss a "
            "medal.",
            round_.games,
        )
    else:
        warning = ngettext(
            "⚠ With {n} game, a score can't tell luck from skill: random tapping can reach the "
            "top score.",
            "⚠ With {n} games, a score can't tell luck from skill: random tapping can reach the "
            "top score.",
            round_.games,
        )
    # Translators: {title} is a challenge, and "them" is luck and skill.
    advice = ngettext(
        "{title} tells them apart with {fewest} to {n} game.",
        "{title} tells them apart with {fewest} to {n} games.",
        fair[-1],
        title=round_.format.title,
        fewest=fair[0],
    )
    return f"{warning} {advice}"


def after_more_games(old: Challenge, new: Challenge) -> str | None:
    if new.extra_games == old.extra_games or new.gold is None:
        return None
    if not new.medals_follow:
        return _("The medals stay as they were set.")
    if old.gold is None or (old.gold, old.silver) == (new.gold, new.silver):
        return None
    return _(
        "More games give luck more chances, so the medals have risen, also for those who had "
        "finished. `/challenge medals` {gold} {silver} puts them back.",
        gold=old.gold,
        silver=old.silver,
    )


def after_own_games(standing: Standing) -> str | None:
    if standing.round.challenge.gold is None or not standing.entry.extra_games:
        return None
    return _("The medals are the same for everyone, so extra games make them easier to reach.")
