"""The games of one secret choice: a tap, and then the reveal."""

from collections.abc import Sequence

from bot.chat.screen import Rows, rows_of
from bot.chat.text import Text
from bot.i18n import _, lazy, translated
from bot.views.games.base import Keypad
from bot.views.games.social.base import SocialGameView
from bot.views.participants import Participant, Saying
from engine.game import Move, Result, Seat
from engine.games.social.choices import (
    HELP,
    SHIRK,
    Chosen,
    Dilemma,
    SecretGame,
    Shopping,
    Volunteer,
)
from engine.match import UNSEEN, Match

_LABELS = {
    # Translators: A button: help with the job. It is not the bot's help.
    HELP: lazy("Help", context="do the job"),
    # Translators: A button: leave the job to the others.
    SHIRK: lazy("Shirk"),
}
_DEEDS = {
    HELP: Saying(lazy("You helped."), lazy("{who} helped.")),
    SHIRK: Saying(lazy("You shirked."), lazy("{who} shirked.")),
}
# Translators: {coins} is a number.
_BID = Saying(lazy("You bid {coins}."), lazy("{who} bid {coins}."))
_CHOSE = Saying(lazy("You chose in secret."), lazy("{who} chose in secret."))
_VOLUNTEERED = {
    # Translators: "drew": the game was a draw for this player.
    (HELP, Result.DRAW): Saying(lazy("You helped and drew."), lazy("{who} helped and drew.")),
    (SHIRK, Result.WIN): Saying(lazy("You shirked and won."), lazy("{who} shirked and won.")),
    (SHIRK, Result.LOSS): Saying(lazy("You shirked and lost."), lazy("{who} shirked and lost.")),
}
_SHOPPED = {
    Result.WIN: Saying(lazy("You bid {coins} and won."), lazy("{who} bid {coins} and won.")),
    Result.LOSS: Saying(lazy("You bid {coins} and lost."), lazy("{who} bid {coins} and lost.")),
}
_NEEDED = {
    (HELP, Result.WIN): Saying(
        # Translators: What the die had to roll.
        lazy("You helped, needed {most} or less, and won."),
        lazy("{who} helped, needed {most} or less, and won."),
    ),
    (HELP, Result.LOSS): Saying(
        lazy("You helped, needed {most} or less, and lost."),
        lazy("{who} helped, needed {most} or less, and lost."),
    ),
    (SHIRK, Result.WIN): Saying(
        lazy("You shirked, needed {most} or less, and won."),
        lazy("{who} shirked, needed {most} or less, and won."),
    ),
    (SHIRK, Result.LOSS): Saying(
        lazy("You shirked, needed {most} or less, and lost."),
        lazy("{who} shirked, needed {most} or less, and lost."),
    ),
}
# Only a lone helper needs so low a roll.
_NEEDED_A_ONE = {
    Result.WIN: Saying(
        # Translators: What the die had to roll.
        lazy("You helped, needed a 1, and won."),
        lazy("{who} helped, needed a 1, and won."),
    ),
    Result.LOSS: Saying(
        lazy("You helped, needed a 1, and lost."), lazy("{who} helped, needed a 1, and lost.")
    ),
}


class SecretView(SocialGameView):
    game: SecretGame
    is_one_choice = True

    def board(self, position: Chosen, last_move: Move | None) -> Text:
        return Text()

    def prompt(self, position: Chosen) -> str:
        return _("Will you help, or shirk? Nobody sees your choice until the end.")

    def label(self, move: Move) -> str:
        # Translators: A short button. "Bid" is a verb, and {coins} is a number.
        return str(_LABELS[move]) if move in _LABELS else _("Bid {coins}", coins=move)

    def played(self, move: Move, who: Participant) -> Text:
        return _DEEDS.get(move, _BID).about(who, coins=move)

    def told(self, move: Move, after: Chosen, who: Participant) -> Text:
        return _CHOSE.about(who) if move == UNSEEN else super().told(move, after, who)

    def keypad(self, position: Chosen, button: Keypad) -> Rows:
        return rows_of([button(move, self.label(move)) for move in self.game.options], 3)


class VolunteerView(SecretView):
    game = Volunteer()
    title = translated("Volunteer", context="game")
    usual_player = "turns"
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("a job needs one of three to help. Will it be you?")
    rules = translated(
        "A job needs doing. Help, and you draw. Shirk, and you win, as long as someone else helps. "
        "If nobody helps, all three lose."
    )

    def summing_up(self, match: Match, called: Sequence[Participant]) -> str:
        if HELP in match.positions[-1]:
            return _("The job got done.")
        return _("Nobody helped, so the job never got done.")

    def went(self, match: Match, seat: Seat, who: Participant) -> Text:
        return _VOLUNTEERED[match.positions[-1][seat], match.result_for(seat)].about(who)


class ShoppingView(SecretView):
    game = Shopping()
    title = translated("Shopping", context="game")
    usual_player = "turns"
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("two shoppers share nine coins, and bid in secret.")
    rules = translated(
        "Two of you share 9 coins. If your bids add up to more, you both lose. "
        "If not, a die sets the price, from 1 to 9, and every bid that covers it wins."
    )

    def prompt(self, position: Chosen) -> str:
        return _("How many coins do you bid? Nobody sees your bid until the end.")

    def allowed(self, moves: Sequence[Move]) -> str:
        return _("You can bid 1 to 9.")

    def summing_up(self, match: Match, called: Sequence[Participant]) -> str:
        *bids, price = map(int, match.positions[-1])
        if (total := sum(bids)) > self.game.budget:
            return _(
                "The die rolled {price}, but your bids add up to {total}, which is over 9.",
                price=price,
                total=total,
            )
        return _("The die rolled {price}, so a bid of {price} or more wins.", price=price)

    def went(self, match: Match, seat: Seat, who: Participant) -> Text:
        return _SHOPPED[match.result_for(seat)].about(who, coins=match.positions[-1][seat])


class DilemmaView(SecretView):
    game = Dilemma()
    title = translated("Dilemma", context="game")
    usual_player = "fair"
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("help the other player, or look after yourself?")
    rules = translated(
        "Two of you each help or shirk, and then one die is rolled. A low roll is good.\n"
        "Both help: you win on 1 to 4.\n"
        "Both shirk: you win on 1 or 2.\n"
        "Only you shirk: you win on 1 to 5.\n"
        "Only you help: you win on a 1."
    )

    def summing_up(self, match: Match, called: Sequence[Participant]) -> str:
        return self.rolled(match.positions[-1][-1])

    def went(self, match: Match, seat: Seat, who: Participant) -> Text:
        chosen, result = match.positions[-1], match.result_for(seat)
        most = self.game.wins_up_to[chosen[seat], chosen[seat.other]]
        saying = _NEEDED_A_ONE[result] if most == 1 else _NEEDED[chosen[seat], result]
        return saying.about(who, most=most)
