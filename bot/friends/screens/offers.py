"""Invitations that travel as codes, and each player's own board in a duel by code.

An invitation is written to the friend, since it is forwarded whole. None of this names anyone.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.actions import Action, Run
from bot.chat.screen import ROOM, Button, Purpose, Screen, Sketch, Tone, rows_of
from bot.chat.text import Text, bold, fill, lines, linked, paragraphs
from bot.friends.screens.duels import ask_to_play, dare_to, experience, share, told, withdraw
from bot.i18n import _, ngettext
from bot.play.screens import board as boards
from bot.play.screens.seated import Board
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
            bold(dare_to(game)),
            learned,
            told(tally) if tally.people else None,
        ),
        way_in(code, link),
        _("Pass this on to anyone. They play a frozen copy, and no names are shown."),
    )
    directions, address = _directions(link, in_browser)
    # Translators: A poster's heading, in two lines of about equal length.
    first_line, second_line = _("Can you beat\nmy machine?").partition("\n")[::2]
    wording = first_line, second_line, game, learned, code, directions, address
    in_words = fill("A poster of three matchboxes, with the code {code}.", code=code)
    buttons = [tally_button(), withdraw(offer.id)]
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
        bold(ask_to_play(_title(offer.game))),
        way_in(offer.code or "", link),
        _(
            "Pass this on to one friend. The first to use it plays, and you each get your own "
            "board."
        ),
    )
    buttons = [
        Button(_("Refresh"), ShowOffer(offer.id, waiting=1)),
        withdraw(offer.id),
        _my_offers(),
    ]
    return Screen(
        text,
        [buttons],
        secret=True,
        purpose=Purpose.WAITING,
        copies=to_pass_on(offer.code or "", link),
        shares=share(offer.game, offer.code),
    )


def tally_button() -> Button:
    # Translators: A noun: the results of friends' games against one's machine.
    return Button(_("Tally"), _LIST)


def _my_offers() -> Button:
    # Translators: One's invitations to play, and the machines that one has offered to friends.
    return Button(_("My offers"), _LIST)


def way_in(code: str, link: str | None) -> Text:
    return lines(
        fill("Code: {code}", code=bold(code)),
        link and fill("Tap to play: {link}", link=linked(to_pass_on(code, link))),
        _("Or send Matchbox `/join` {code}", code=code)
        if link
        else _("To play, send Matchbox `/join` {code}", code=code),
    )


def to_pass_on(code: str, link: str | None) -> str:
    return f"{link}{JOIN_LINK}-{code}" if link else f"/join {code}"


def _directions(link: str | None, in_browser: bool) -> tuple[str, str]:
    """What a poster says to do with its code, and where."""
    address = (link or "").rpartition("://")[2].partition("?")[0]
    if in_browser:
        return _("Open the address below, and type:"), address.removesuffix("/start/")
    return _("Send this to the Matchbox bot:"), address


def _title(game: str) -> str:
    """The game's title, or its name: an offer outlives the plug-in that its game came from."""
    return VIEWS[game].title if game in GAMES else game


def listing(
    offers: Sequence[tuple[Invitation, Tally]], duels: Sequence[OpenDuel], game: str
) -> Screen:
    """A person's codes and duels. `game` is the one to suggest if they have none."""
    if not (offers or duels):
        start = [
            Button(_("Beat my machine"), Run(f"/duel {game} machine"), Tone.PRIMARY),
            Button(_("Play a friend"), Run(f"/duel {game}")),
        ]
        return Screen(lines(_("You have nothing on offer.")), [start], secret=True)
    entries = [_entry(offer, tally) for offer, tally in offers]
    buttons = [Button(offer.code or "", ShowOffer(offer.id)) for offer, _tally in offers]
    for number, duel in enumerate(duels[:LISTED_DUELS], 1):
        entries.append(
            fill("Duel {number}: {game}, still being played", number=number, game=_title(duel.game))
        )
        buttons.append(Button(_("Duel {number}", number=number), RefreshDuel(duel.match_id)))
    tip = _("Tap a code to pass it on or withdraw it.") if offers else None
    rows = rows_of(buttons, 3 if len(buttons) <= 3 * ROOM else ROOM)
    return Screen(paragraphs(bold(_("Your offers")), *entries, tip), rows, secret=True)


def _entry(offer: Invitation, tally: Tally) -> Text:
    code, game = offer.code, _title(offer.game)
    if offer.frozen:
        return lines(_("{code}: your {game} machine", code=code, game=game), told(tally))
    return fill("{code}: {game} with you, not yet accepted", code=code, game=game)


def copies_in_groups(offers: Sequence[tuple[Invitation, Tally]]) -> Screen:
    """A way to withdraw each, since its own message may be long gone."""
    entries, buttons = [], []
    for number, (offer, tally) in enumerate(offers, 1):
        what = _("Offer {number}: your {game} machine", number=number, game=_title(offer.game))
        entries.append(lines(what, told(tally)))
        # Translators: A button that takes back the offer with that number.
        buttons.append(Button(_("Withdraw {number}", number=number), DeclineDuel(offer.id)))
    return Screen(paragraphs(bold(_("Your offers in groups")), *entries), rows_of(buttons, 3))


def too_many(offers: Screen, most: int) -> Screen:
    note = ngettext(
        "You have {n} machine on offer, which is the limit. Withdraw one first.",
        "You have {n} machines on offer, which is the limit. Withdraw one first.",
        most,
    )
    return replace(offers, text=paragraphs(note, offers.text))


def unplayable(offer: Invitation) -> Screen:
    text = fill(
        "Nobody can use this code, since {game} isn't installed here any more.", game=offer.game
    )
    return Screen(text, [[withdraw(offer.id)]], secret=True)


def invited(offer: Invitation) -> Screen:
    text = lines(bold(_("A friend invites you to play {game}.", game=_title(offer.game))))
    return Screen(text, [[Button(_("Accept"), Run(f"/join {offer.code}"), Tone.PRIMARY)]])


def ask_withdraw(offer: Invitation, tally: Tally) -> Screen:
    text = lines(
        _("Withdraw your {game} machine?", game=_title(offer.game)),
        told(tally),
        _(
            "The frozen copy, its tally and your friends' games against it will be deleted. Your "
            "own machine stays."
        ),
    )
    yes = Button(_("Yes, withdraw it"), DeclineDuel(offer.id, sure=1), Tone.DANGER)
    return Screen(
        text,
        [[yes], [Button(_("Keep it", context="leave a machine on offer"), KeepOffer(offer.id))]],
        secret=bool(offer.code),
    )


def withdrawn(offer: Invitation) -> Screen:
    text = fill("Withdrawn. The code {code} won't work any more.", code=offer.code)
    return Screen(text, [[_my_offers()]], secret=True)


def not_accepted_yet() -> Screen:
    return say(_("Nobody has used the code yet."))


def wrong_code() -> Screen:
    return say(
        _(
            "No game has that code. It may be mistyped, used up or withdrawn, so ask your friend. "
            "A class's code is shorter: six letters and digits."
        )
    )


def duel_deleted() -> Screen:
    return over(_("That duel is over: one of its players has left, and the game is deleted."))


def over(sentence: str) -> Screen:
    return Screen(lines(sentence), [[Button(_("Play something else"), Run("/play"))]], secret=True)


def own_board(board: Board, group: str | None = None) -> Screen:
    """A player's board, with moves only on their turn, and Refresh until the game is over."""
    playing = board.is_under_way
    if playing and board.match.to_move != board.seat:
        waiting = _("It is your friend's turn. I'll send the board when they move, or tap Refresh.")
        board = replace(board, options=replace(board.options, waiting=waiting))
    if playing:
        tools = [Button(_("Refresh"), RefreshDuel(board.stored.id)), *(board.options.tools or ())]
        board = replace(board, options=replace(board.options, tools=tools))
    return boards.show(board, group)


def draw_poster(*wording: str) -> bytes:
    """The poster as a PNG. Runs in a worker, and only there is Pillow loaded."""
    from bot.views.pictures.poster import Poster

    return Poster(*wording).draw()
