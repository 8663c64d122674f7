"""Invitations that travel as codes, and each player's own board in a duel by code.

An invitation is written to the friend, since it is forwarded whole. None of this names anyone.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.actions import Action, Run
from bot.chat.screen import ROOM, Button, Purpose, Screen, Sketch, Tone, rows_of
from bot.chat.text import Text, bold, fill, lines, linked, paragraphs
from bot.friends.screens.duels import experience, share, told
from bot.play.screens import board as boards
from bot.play.screens.board import Board
from bot.views.actions import DeclineDuel
from bot.views.games import VIEWS
from bot.views.links import JOIN_LINK
from bot.views.voice import say
from engine.games import GAMES
from engine.learner import Learner
from storage.duels import Invitation, OpenDuel, Tally

# With ten codes of each kind, these fill a screen's buttons.
LISTED_DUELS = 5
_LIST = Run("/duel offers")


class ShowOffer(Action, code="offer"):
    invitation_id: int
    # 1 under the invitation itself, which need not be shown again.
    waiting: int = 0


class RefreshDuel(Action, code="duelnow"):
    match_id: int


class KeepOffer(Action, code="keepoffer"):
    invitation_id: int


def machine(
    offer: Invitation, learner: Learner, tally: Tally, link: str | None, in_browser: bool
) -> Screen:
    """A frozen copy's offer. `link` starts the bot, and lacks only the word that it carries."""
    game, code, learned = _title(offer.game), offer.code or "", experience(learner)
    text = paragraphs(
        lines(
            bold(f"Can you beat my {game} machine?"),
            learned,
            told(tally) if tally.people else None,
        ),
        way_in(code, link),
        "Pass this on to anyone. They play a frozen copy, and no names are shown.",
    )
    directions, address = _directions(link, in_browser)
    wording = "Can you beat", "my machine?", game, learned, code, directions, address
    in_words = lines(f"A poster of three matchboxes, with the code {code}.")
    buttons = [Button("Tally", _LIST), Button("Withdraw", DeclineDuel(offer.id))]
    sketch = Sketch("beat-my-machine.png", partial(draw_poster, *wording), in_words)
    return Screen(
        text,
        [buttons],
        secret=True,
        sketch=sketch,
        copies=to_pass_on(code, link),
        shares=share(offer.game, code, is_dare=True),
    )


def invitation(offer: Invitation, link: str | None) -> Screen:
    text = paragraphs(
        bold(f"Will you play me at {_title(offer.game)}?"),
        way_in(offer.code or "", link),
        "Pass this on to one friend. The first to use it plays, and you each get your own board.",
    )
    buttons = [
        Button("Refresh", ShowOffer(offer.id, waiting=1)),
        Button("Withdraw", DeclineDuel(offer.id)),
        Button("My offers", _LIST),
    ]
    return Screen(
        text,
        [buttons],
        secret=True,
        purpose=Purpose.WAITING,
        copies=to_pass_on(offer.code or "", link),
        shares=share(offer.game, offer.code),
    )


def way_in(code: str, link: str | None) -> Text:
    return lines(
        fill("Code: {code}", code=bold(code)),
        link and fill("Tap to play: {link}", link=linked(to_pass_on(code, link))),
        f"Or send Matchbox `/join` {code}" if link else f"To play, send Matchbox `/join` {code}",
    )


def to_pass_on(code: str, link: str | None) -> str:
    return f"{link}{JOIN_LINK}-{code}" if link else f"/join {code}"


def _directions(link: str | None, in_browser: bool) -> tuple[str, str]:
    """What a poster says to do with its code, and where."""
    address = (link or "").rpartition("://")[2].partition("?")[0]
    if in_browser:
        return "Open the address below, and type:", address.removesuffix("/start/")
    return "Send this to the Matchbox bot:", address


def _title(game: str) -> str:
    """The game's title, or its name: an offer outlives the plug-in that its game came from."""
    return VIEWS[game].title if game in GAMES else game


def listing(
    offers: Sequence[tuple[Invitation, Tally]], duels: Sequence[OpenDuel], game: str
) -> Screen:
    """A person's codes and duels. `game` is the one to suggest if they have none."""
    if not (offers or duels):
        start = [
            Button("Beat my machine", Run(f"/duel {game} machine"), Tone.PRIMARY),
            Button("Play a friend", Run(f"/duel {game}")),
        ]
        return Screen(lines("You have nothing on offer."), [start], secret=True)
    entries = [
        lines(f"{each.code}: your {_title(each.game)} machine", told(tally))
        if each.frozen
        else lines(f"{each.code}: {_title(each.game)} with you, not yet accepted")
        for each, tally in offers
    ]
    buttons = [Button(each.code or "", ShowOffer(each.id)) for each, _ in offers]
    for number, duel in enumerate(duels[:LISTED_DUELS], 1):
        entries.append(lines(f"Duel {number}: {_title(duel.game)}, still being played"))
        buttons.append(Button(f"Duel {number}", RefreshDuel(duel.match_id)))
    tip = "Tap a code to pass it on or withdraw it." if offers else None
    rows = rows_of(buttons, 3 if len(buttons) <= 3 * ROOM else ROOM)
    return Screen(paragraphs(bold("Your offers"), *entries, tip), rows, secret=True)


def copies_in_groups(offers: Sequence[tuple[Invitation, Tally]]) -> Screen:
    """A way to withdraw each, since its own message may be long gone."""
    entries, buttons = [], []
    for number, (offer, tally) in enumerate(offers, 1):
        entries.append(lines(f"Offer {number}: your {_title(offer.game)} machine", told(tally)))
        buttons.append(Button(f"Withdraw {number}", DeclineDuel(offer.id)))
    return Screen(paragraphs(bold("Your offers in groups"), *entries), rows_of(buttons, 3))


def too_many(offers: Screen, most: int) -> Screen:
    note = f"You have {most} machines on offer, which is the limit. Withdraw one first."
    return replace(offers, text=paragraphs(note, offers.text))


def unplayable(offer: Invitation) -> Screen:
    text = lines(f"Nobody can use this code, since {offer.game} isn't installed here any more.")
    return Screen(text, [[Button("Withdraw", DeclineDuel(offer.id))]], secret=True)


def invited(offer: Invitation) -> Screen:
    text = lines(bold(f"A friend invites you to play {_title(offer.game)}."))
    return Screen(text, [[Button("Accept", Run(f"/join {offer.code}"), Tone.PRIMARY)]])


def ask_withdraw(offer: Invitation, tally: Tally) -> Screen:
    text = lines(
        f"Withdraw your {_title(offer.game)} machine?",
        told(tally),
        "The frozen copy, its tally and your friends' games against it will be deleted. Your own "
        "machine stays.",
    )
    yes = Button("Yes, withdraw it", DeclineDuel(offer.id, sure=1), Tone.DANGER)
    return Screen(text, [[yes], [Button("Keep it", KeepOffer(offer.id))]], secret=bool(offer.code))


def withdrawn(offer: Invitation) -> Screen:
    text = lines(f"Withdrawn. The code {offer.code} won't work any more.")
    return Screen(text, [[Button("My offers", _LIST)]], secret=True)


def not_accepted_yet() -> Screen:
    return say("Nobody has used the code yet.")


def wrong_code() -> Screen:
    return say(
        "No game has that code. It may be mistyped, used up or withdrawn, so ask your friend. "
        "A class's code is shorter: six letters and digits."
    )


def duel_deleted() -> Screen:
    return over("That duel is over: one of its players has left, and the game is deleted.")


def over(sentence: str) -> Screen:
    return Screen(lines(sentence), [[Button("Play something else", Run("/play"))]], secret=True)


def own_board(board: Board, group: str | None = None) -> Screen:
    """A player's board, with moves only on their turn, and Refresh until the game is over."""
    playing = board.is_under_way
    if playing and board.match.to_move != board.seat:
        waiting = "It is your friend's turn. I'll send the board when they move, or tap Refresh."
        board = replace(board, options=replace(board.options, waiting=waiting))
    if playing:
        tools = [Button("Refresh", RefreshDuel(board.stored.id)), *(board.options.tools or ())]
        board = replace(board, options=replace(board.options, tools=tools))
    return boards.show(board, group)


def draw_poster(*wording: str) -> bytes:
    """The poster as a PNG. Runs in a worker, and only there is Pillow loaded."""
    from bot.views.pictures.poster import Poster

    return Poster(*wording).draw()
