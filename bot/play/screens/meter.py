"""The meter after a game, why it has stalled, and what would cure that."""

from collections.abc import Callable

from bot.chat.screen import Button
from bot.chat.text import Text, bar, bold, fill, lines
from engine.game import SEATS, Seat
from engine.games import GAMES
from engine.meter import Brake, Meter
from engine.players.slipping import SLIPS

BAR = 5
_WHY = {
    Brake.LOST_SEAT: "It starts from a losing position, so it seldom gets a win to learn from.",
    Brake.OWN_MOVES_ONLY: "It learns only from its own moves, so your good ones teach it nothing.",
    Brake.FEW_GAMES: "One game teaches it only a little. It needs many more.",
}
_EXACT = f"That is its exact score against an expert who plays 1 move in {1 / SLIPS:g} at random."
_LET_IT_GO = {Seat.FIRST: "Let it go second", Seat.SECOND: "Let it go first"}


def show(meter: Meter | None) -> Text | None:
    if meter is None:
        return None
    then, now = _percent(meter.before), _percent(meter.after)
    change = f"{now - then:+}".replace("-", "−") if now != then else "±0"
    if meter.best is None:
        how = f"That is its score in {meter.test_games} test games, so luck can move it."
    elif (best := _percent(meter.best)) < 100:
        how = f"{_EXACT} The best possible is {best}%."
    else:
        how = _EXACT
    steps = bar(round(BAR * meter.after), BAR)
    return lines(fill("Strength {bar} {now}% ({change})", bar=steps, now=now, change=change), how)


def stall(meter: Meter | None) -> Text | None:
    if not (meter and meter.brakes):
        return None
    if meter.brakes[0] == Brake.AT_ITS_BEST:
        return lines("It has stopped improving because there is next to nothing left to gain.")
    return fill("{headline} {why}", headline=bold("It has stalled."), why=_WHY[meter.brakes[0]])


def cures(
    meter: Meter, game: str, seat: Seat, swap_seats: str, button: Callable[[str, str], Button]
) -> list[Button]:
    """A button for each brake, made from a label and a command line. `seat` is the learner's."""
    seats = GAMES[game].seats
    swap = (_LET_IT_GO[seat] if seats == SEATS else "Change seats", swap_seats)
    every = {
        Brake.AT_ITS_BEST: swap,
        Brake.LOST_SEAT: swap,
        Brake.OWN_MOVES_ONLY: ("Learn from my moves too", f"/rule {game} {meter.instead}"),
        Brake.FEW_GAMES: ("Fast-forward", f"/train {game}"),
    }
    return [button(*every[brake]) for brake in meter.brakes]


def _percent(strength: float) -> int:
    """A whole percentage, never rounded to 0 or 100, which are promises."""
    rounded = round(100 * strength)
    return min(max(rounded, 1), 99) if 1e-12 < strength < 1 - 1e-12 else rounded
