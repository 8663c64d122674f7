"""The meter after a game, why it has stalled, and what would cure that."""

from collections.abc import Callable

from bot.chat.screen import Button
from bot.chat.text import Text, fill, lines
from bot.i18n import _, lazy, ngettext
from bot.views import strength
from engine.game import SEATS, Seat
from engine.games import GAMES
from engine.meter import Brake, Meter

_WHY = {
    # Translators: In all of these, "it" is the reader's machine or bot, whose strength has
    # stalled. Do without a pronoun if the two differ in gender.
    Brake.AT_ITS_BEST: lazy("It has next to nothing left to gain."),
    Brake.LOST_SEAT: lazy("From this start, it can win only if you slip."),
    Brake.OWN_MOVES_ONLY: lazy("It learns only from its own moves, and never copies yours."),
    # Translators: _("Fast-forward") is a button.
    Brake.FEW_GAMES: lazy("Fast-forward gives it many games at once."),
}
# Translators: A button: the machine or bot is to move second, or first.
_LET_IT_GO = {Seat.FIRST: lazy("Let it go second"), Seat.SECOND: lazy("Let it go first")}


def show(meter: Meter | None) -> Text | None:
    if not (meter and meter.is_current):
        return None
    if meter.gain:
        change = f"{meter.gain:+}".replace("-", "−")
    else:
        change = _("no clear change") if meter.margin else "±0"
    return fill("{strength} ({change})", strength=strength.line(meter.strength), change=change)


def meaning(meter: Meter | None) -> Text | None:
    """The meter, and what it measures."""
    if not (meter and meter.is_current):
        return None
    return lines(show(meter), Text(strength.meaning(meter.strength).details))


def news(meter: Meter | None) -> Text | None:
    """Said once, in the game in which it stalls. Test games are too few to prove a stall."""
    if not (meter and brakes(meter)) or meter.margin or meter.was_stalled:
        return None
    return lines(_no_gain(meter), _WHY[meter.brakes[0]])


def stall(meter: Meter | None) -> Text | None:
    """All that is known of a stall, for as long as it lasts."""
    if not (meter and brakes(meter)):
        return None
    return lines(_no_gain(meter), *(_WHY[brake] for brake in meter.brakes))


def brakes(meter: Meter | None) -> tuple[Brake, ...]:
    return meter.brakes if meter and meter.is_current else ()


def _no_gain(meter: Meter) -> str | None:
    if Brake.AT_ITS_BEST in meter.brakes:
        return None
    if meter.margin:
        return ngettext(
            "Its tests show no clear gain in {n} game.",
            "Its tests show no clear gain in {n} games.",
            meter.slow_games,
        )
    return ngettext(
        "It has gained less than a point in {n} game.",
        "It has gained less than a point in {n} games.",
        meter.slow_games,
    )


def cures(
    meter: Meter | None,
    game: str,
    seat: Seat,
    swap_seats: str,
    button: Callable[[str, str], Button],
) -> list[Button]:
    """A button for each brake, made from a label and a command line. `seat` is the learner's."""
    if meter is None:
        return []
    swap = str(_LET_IT_GO[seat]) if GAMES[game].seats == SEATS else _("Change seats")
    every = {
        Brake.LOST_SEAT: (swap, swap_seats),
        Brake.OWN_MOVES_ONLY: (_("Learn from my moves too"), f"/rule {game} {meter.instead}"),
        Brake.FEW_GAMES: (_("Fast-forward"), f"/train {game}"),
    }
    return [button(*every[brake]) for brake in brakes(meter) if brake in every]
