"""A machine's strength in words, the same on every screen."""

from collections.abc import Mapping

from bot.chat.text import Text, bar, bold, details, fill, lines
from bot.i18n import _
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Lines
from engine.players.slipping import SLIPS
from engine.strength import Strength

BAR = 10


def line(now: Strength) -> Text:
    return _line(now, str(now.points))


def change(before: Strength, after: Strength) -> Text:
    """Whether a copy is stronger than the machine that it came from, and both figures."""
    if gain := after.gain_over(before):
        verdict = _("It got stronger.") if gain > 0 else _("It got weaker.")
    elif after.points == before.points:
        verdict = _("Its strength is the same.")
    else:
        verdict = _("Its strength moved no more than luck could move it.")
    figures = f"{before.points} → {after.points}"
    return lines(bold(verdict), _line(after, figures))


def meaning(now: Strength) -> Text:
    """What the figure is, behind Details."""
    if now.margin:
        return details(
            _(
                "Strength is its score in test games against a fixed opponent. The best possible "
                "is 100. A change of under {margin} may be luck.",
                margin=max(round(100 * now.margin), 1),
            )
        )
    return details(
        _(
            "Strength is its exact score against an expert who plays 1 move in {moves:g} at "
            "random, over every usual start. The best possible is 100.",
            moves=1 / SLIPS,
        )
    )


def chart(title: str, subtitle: str, curve: Mapping[int, Strength]) -> Figure:
    """`curve` is by the games played."""
    series = {
        _("its strength"): [(games, each.points) for games, each in curve.items()],
        _("best possible"): [(min(curve), 100), (max(curve), 100)],
    }
    return Figure(
        title, subtitle, [Lines(_("Strength"), _("Games played"), series, ".0f", limits=(0, 100))]
    )


def _line(now: Strength, points: str) -> Text:
    # Translators: How well a machine plays. {bar} is a gauge, and {points} is out of 100.
    return fill("Strength {bar} {points}", bar=_bar(now), points=bold(points))


def _bar(now: Strength) -> Text:
    """Full only at 100."""
    return bar(min(round(BAR * now.value), BAR - (now.points < 100)), BAR)
