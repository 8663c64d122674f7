"""Tells a person that their learner has become unbeatable, has died or is starved of wins."""

from collections.abc import Callable

from bot.chat.screen import Button
from bot.chat.text import Text, bold, fill
from bot.views.games import VIEWS
from engine.assessment import Condition, Report
from engine.game import Seat


def news(report: Report, seat: Seat) -> Text | None:
    """What to say of the learner in `seat`, or None if nothing about it is remarkable."""
    order = seat.name.lower()
    match report.condition:
        case Condition.UNBEATABLE:
            return fill(
                "{headline} I checked every game it could play from this start, moving {order}: "
                "it loses none.",
                headline=bold("It has become unbeatable."),
                order=order,
            )
        case Condition.DEAD:
            cause = (
                f"It is right to give up: moving {order}, that position is lost against perfect "
                "play."
                if report.doomed
                else "The position isn't lost, but a run of defeats took every bead."
            )
            template = "{headline} it has no beads for its first move, so it resigns. {cause}"
            return fill(template, headline=bold("It has died:"), cause=cause)
        case Condition.STARVED:
            cause = (
                f"And moving {order} here, it can't win unless you slip. Let it have the "
                "other seat, or try the prover, which learns from defeats too."
                if report.doomed
                else "It could win from here, but only by drawing every right bead in one game. "
                "Try the prover, which learns from defeats too."
            )
            return fill(
                "{headline} it has lost {streak} in a row, and a loss punishes its good moves "
                "along with its bad ones. Only wins set them apart. {cause}",
                headline=bold("Why it isn't improving:"),
                streak=report.losing_streak,
                cause=cause,
            )
    return None


def offers(
    report: Report, game: str, swap_seats: str, button: Callable[[str, str], Button]
) -> list[Button]:
    """What to do next. `button` makes a button from a label and a command line."""
    reset, swap = button("Reset it", f"/reset {game}"), button("Swap seats", swap_seats)
    match report.condition:
        case Condition.UNBEATABLE:
            ladder = list(VIEWS)
            following = ladder[(ladder.index(game) + 1) % len(ladder)]
            onward = button(f"Try {VIEWS[following].title}", f"/play {following}")
            return [button("Dare a friend", f"/duel {game} machine"), onward, reset]
        case Condition.DEAD:
            return [reset, swap]
        case Condition.STARVED:
            prover = button("Try the prover", f"/rule {game} prover")
            return [swap, prover] if report.doomed else [prover]
    return []
