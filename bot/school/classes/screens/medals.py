"""What a teacher is told when the number of games bears on the medals."""

from bot.school.classes.rules.medals import Doubt, fair_budgets, thresholds
from bot.school.classes.rules.standings import Round, Standing
from bot.views import words
from storage.challenges import Challenge

_DOUBTS = {
    Doubt.TOO_FEW: "⚠ With {games}, a score can't tell luck from skill, so good work will often "
    "miss a medal. {title} tells them apart with {fewest} to {most} games.",
    Doubt.TOO_MANY: "⚠ With {games}, a score can't tell luck from skill: random tapping can reach "
    "the top score. {title} tells them apart with {fewest} to {most} games.",
}


def caution(round_: Round) -> str | None:
    if not (doubt := thresholds(round_.format, round_.games).doubt):
        return None
    fair = fair_budgets(round_.format)
    return _DOUBTS[doubt].format(
        games=words.count(round_.games, "game"),
        title=round_.format.title,
        fewest=fair[0],
        most=fair[-1],
    )


def after_more_games(old: Challenge, new: Challenge) -> str | None:
    if new.extra_games == old.extra_games or new.gold is None:
        return None
    if not new.medals_follow:
        return "The medals stay as they were set."
    if old.gold is None or (old.gold, old.silver) == (new.gold, new.silver):
        return None
    return (
        "More games give luck more chances, so the medals have risen, also for those who had "
        f"finished. `/challenge medals` {old.gold} {old.silver} puts them back."
    )


def after_own_games(standing: Standing) -> str | None:
    if standing.round.challenge.gold is None or not standing.entry.extra_games:
        return None
    return "The medals are the same for everyone, so extra games make them easier to reach."
