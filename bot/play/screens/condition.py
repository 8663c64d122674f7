"""Tells a person that their machine is unbeatable, has died or is starved of wins."""

from collections.abc import Callable

from bot.chat.screen import Button
from bot.chat.text import Text, bold, inline, lines
from bot.i18n import _, lazy, ngettext
from bot.views.games import VIEWS
from engine.assessment import Condition, Report
from engine.game import Position, Seat
from engine.match import Match

_UNBEATABLE = {
    # Translators: "It" is the reader's machine.
    Seat.FIRST: lazy("It is unbeatable, moving first."),
    Seat.SECOND: lazy("It is unbeatable, moving second."),
}
_UNBEATABLE_FROM = {
    # Translators: {pile} is the number of pieces at the start.
    Seat.FIRST: lazy("It is unbeatable from {pile}, moving first."),
    Seat.SECOND: lazy("It is unbeatable from {pile}, moving second."),
}


def news(report: Report, match: Match, seat: Seat) -> Text | None:
    """What a result says of the machine in `seat`, if anything about it is remarkable."""
    match report.condition:
        case Condition.UNBEATABLE:
            pile = VIEWS[match.game.name].size_of(match.start)
            return bold(_UNBEATABLE_FROM[seat].format(pile=pile) if pile else _UNBEATABLE[seat])
        case Condition.DEAD:
            # Translators: "It" is a machine. "with no beads for this opening, it resigns." follows.
            headline = bold(_("It has died:"))
            # Translators: It follows "It has died:".
            return inline(headline, " ", _("with no beads for this opening, it resigns."))
    return None


def explained(report: Report, match: Match, seat: Seat) -> Text | None:
    """The news, and the reason for it."""
    match report.condition:
        case Condition.UNBEATABLE:
            why = _("I checked every game that it could play from this start, and it loses none.")
        case Condition.DEAD if report.doomed:
            why = _("It is right to give up: that position is lost against perfect play.")
        case Condition.DEAD:
            why = _("The position isn't lost, but defeats took every bead.")
        case Condition.STARVED:
            # Translators: "It" is a machine, which has lost that many games.
            lost = ngettext(
                "It has lost {n} in a row.", "It has lost {n} in a row.", report.losing_streak
            )
            lesson = _(
                "A loss punishes its good moves along with its bad ones, so it needs wins to tell "
                "them apart."
            )
            why = f"{lost} {lesson}"
        case _:
            return None
    return lines(news(report, match, seat), why)


def dare(game: str, start: Position, seat: Seat, button: Callable[[str, str], Button]) -> Button:
    """Invites a friend to play the machine, which keeps this start and this seat."""
    words = ("/duel", game, "machine", VIEWS[game].size_of(start), seat.name.lower())
    return button(_("Dare a friend"), " ".join(str(word) for word in words if word))


def next_game(game: str, button: Callable[[str, str], Button]) -> Button:
    ladder = list(VIEWS)
    following = ladder[(ladder.index(game) + 1) % len(ladder)]
    # Translators: A button. {game} is the name of another game.
    return button(_("Try {game}", game=VIEWS[following].title), f"/play {following}")


def offers(
    report: Report, match: Match, seat: Seat, swap_seats: str, button: Callable[[str, str], Button]
) -> list[Button]:
    """What to do about the news. `button` makes a button from a label and a command line."""
    game = match.game.name
    match report.condition:
        case Condition.UNBEATABLE:
            return [dare(game, match.start, seat, button), next_game(game, button)]
        case Condition.DEAD:
            return [button(_("Reset it"), f"/reset {game}"), button(_("Swap seats"), swap_seats)]
    return []
