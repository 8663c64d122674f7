"""A con that a person plays on their own bot: setting it up, the prompts, and what came of it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial

from bot.bots.screens import collection
from bot.bots.screens.actions import Coach, ConMenu
from bot.bots.screens.coaching import Word
from bot.bots.screens.named import Bot, bot_label, explained, grid
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Part, bold, details, fill, inline, lines, nfill, paragraphs, quoted
from bot.i18n import _, lazy
from bot.play.screens import board as boards
from bot.play.screens import narration
from bot.play.screens.keypads import keypads
from bot.play.screens.personal import seated
from bot.play.screens.seated import Board, BoardOptions
from bot.views.jobs import Progress, Unit
from bot.views.participants import YOU, Kind
from bot.views.voice import say
from engine.game import Ending, Seat
from engine.games.lines import ACCEPT, DECLINE, OFFER
from engine.match import Match
from engine.teaching.conning import ConGame, Prompt, Stage, house_seats, took_bait, was_thrown
from storage.bots import Listing
from storage.matches import StoredMatch


class Choose(StrEnum):
    """What a button on the con's menu does."""

    MENU = ""
    # The menu as a new message, which leaves a finished board where it is.
    REOPEN = "menu"
    PUPIL = "pupil"
    FORK = "fork"
    FORCE = "force"
    PLAY = "play"
    HEIR = "heir"


_PROMPTS = {
    # Translators: In these, {move} is a square, such as b2, and "it" is the bot being tricked.
    Stage.CUE: lazy("Set the trap: play {move}."),
    Stage.THROW: lazy("It took the bait. Let it win this one, so that it comes back: play {move}."),
    Stage.COLLECT: lazy("It took the bait, and this time you don't let it win: play {move}."),
    Stage.OFF_SCRIPT: lazy("It has left the script, so just play well: play {move}."),
    Stage.FOLLOW: lazy("Choose its reply. To lead it to the trap, make it play {move}."),
    Stage.BAIT: lazy("Choose its reply. To take the bait, make it play {move}."),
    Stage.PLAY_ON: lazy("Choose its reply. To go for the win, make it play {move}."),
}
# For offering a draw, or answering an offer.
_DRAW_PROMPTS = {
    # Translators: In these, {move} is a button's label, such as "Offer a draw" or "Play on".
    Stage.CUE: lazy("Set the trap: tap {move}."),
    Stage.THROW: lazy("It took the bait. Let it win this one, so that it comes back: tap {move}."),
    Stage.COLLECT: lazy("It took the bait, and this time you don't let it win: tap {move}."),
    Stage.OFF_SCRIPT: lazy("It has left the script, so just play well: tap {move}."),
    Stage.FOLLOW: lazy("Choose its reply. To lead it to the trap, tap {move}."),
    Stage.BAIT: lazy("Choose its reply. To take the bait, make it offer a draw."),
    Stage.PLAY_ON: lazy("Choose its reply. To go for the win, tap {move}."),
}
# Not translated: a command's line.
_SET_OFFENSE = "set offense"


def _button(setup: ConMenu, label: str, word: Choose, tone: Tone = Tone.NORMAL) -> Button:
    return Button(label, replace(setup, word=word), tone)


def menu(victim: Bot, setup: ConMenu, pupil: Listing | None) -> Screen:
    seat, button = Seat(setup.seat), partial(_button, setup)
    # Translators: A button: the first game of the con.
    first = button(_("First time"), Choose.FORCE, Tone.PRIMARY)
    # Translators: A button: play the con with the bot choosing its own moves.
    real = button(_("For real"), Choose.PLAY)
    # Translators: A bot that watches the con, to learn it.
    watched = button(_("Pupil", context="in a con"), Choose.PUPIL)
    # Translators: A button: pass what was learned on to a new bot.
    passed_on = button(_("Pass it on"), Choose.HEIR)
    ways = [
        (first.label, _("You choose its replies too, so that it takes the bait and wins")),
        (real.label, _("It replies by itself, and may come back for more")),
        (watched.label, _("Another bot watches you, to learn the con")),
        (passed_on.label, _("A new bot studies all that the victim and the pupil have learned")),
    ]
    settings = victim.learner.settings
    text = paragraphs(
        # Translators: A "con" is a confidence trick: losing on purpose, to win more later.
        fill("{bot}: play a con on it", bot=victim.heading),
        _("Play badly on purpose, as bait, and sometimes let it win. I tell you each move."),
        lines(
            _("You move first.") if seat == Seat.FIRST else _("You move second."),
            fill("{name} is your pupil.", name=quoted(pupil.name)) if pupil else None,
            _("Its Offense is {offense:g}. A con works best above 0.7.", offense=settings.offense),
            None if settings.learning else _("Its learning is off, so it won't change."),
        ),
        explained(ways),
    )
    last = [victim.run(_("Its Offense"), _SET_OFFENSE), victim.back("teach")]
    if seat.other in house_seats(victim.listing.game):
        last.insert(0, _button(replace(setup, seat=seat.other), _("Swap seats"), Choose.MENU))
    return Screen(text, [[first, real], [watched, passed_on], last])


def pupils(victim: Bot, setup: ConMenu, others: Sequence[Listing]) -> Screen:
    def pick(label: str, pupil_id: int) -> Button:
        return _button(replace(setup, pupil_id=pupil_id), label, Choose.MENU)

    text = paragraphs(
        fill("{bot}: who watches the con?", bot=victim.heading),
        _("Your pupil studies each game that you finish."),
        details(
            _("A game that you throw counts for it as a loss that pays off later."),
            _(
                "To lose on purpose itself, a pupil needs its Impulses on, and low Offense and "
                "Tactical. A new fork of the victim comes set up that way."
            ),
        ),
    )
    picks = grid([pick(bot_label(each.name), each.id) for each in others])
    fork = _button(setup, _("A new fork"), Choose.FORK, Tone.PRIMARY)
    # Translators: A button: no bot is to watch.
    return Screen(text, [*picks, [fork, pick(_("Nobody"), 0)]])


def board_options(
    stored: StoredMatch,
    seat: Seat,
    con: ConGame,
    victim: Listing | None,
    pupil: Listing | None,
    name: str | None,
) -> BoardOptions:
    called = seated(seat, YOU, _("your bot"), Kind.BOT)
    if victim is None:
        return BoardOptions(_("a con on a deleted bot"), called)
    # Translators: A board's heading. {victim} is the name of the bot being tricked.
    heading = lazy("{owner}'s con on {victim}") if name else lazy("your con on {victim}")
    button = partial(_button, ConMenu(victim.id, seat, pupil.id if pupil else 0))
    match = stored.match
    is_whole = match.outcome and match.outcome.reason != Ending.RESIGNED
    return BoardOptions(
        fill(heading, owner=quoted(name or ""), victim=quoted(victim.name)),
        called,
        footer=paragraphs(_how_it_went(match, seat, con), _watched(con, pupil))
        if is_whole
        else None,
        again=button(_("Play again"), Choose.PLAY, Tone.PRIMARY),
        offers=[
            [button(_("Force its replies"), Choose.FORCE), button(_("Con menu"), Choose.REOPEN)]
        ],
    )


def _how_it_went(match: Match, house: Seat, con: ConGame) -> Part:
    if not took_bait(match, house):
        went = _("It didn't take the bait.")
    elif was_thrown(match, house):
        went = _("It took the bait, and you threw the game.")
    else:
        went = _("It took the bait.")
    return lines(bold(went), _("Play again, and it replies by itself.") if con.forced else None)


def _watched(con: ConGame, pupil: Listing | None) -> Part:
    if pupil is None:
        return None
    if con.watched is None:
        return fill("{name} has a full log, so it learned nothing.", name=quoted(pupil.name))
    return nfill(
        "{name} watched. Before, it would have picked {before} of your {n} move. Now it would "
        "pick {after}.",
        "{name} watched. Before, it would have picked {before} of your {n} moves. Now it would "
        "pick {after}.",
        con.watched.moves,
        name=quoted(pupil.name),
        before=con.watched.before,
        after=con.watched.after,
    )


def show(board: Board, con: ConGame, prompt: Prompt, group: str | None) -> Screen:
    match, press = con.shown(board.match), partial(Coach, board.stored.id, con.step)
    own = [ply for ply, turn in enumerate(match.turns) if turn.seat == board.seat]
    heading = inline(bold(board.view.title), " · ", board.options.heading)
    so_far = replace(board, stored=replace(board.stored, match=match))
    prompts = _DRAW_PROMPTS if prompt.move in (OFFER, ACCEPT, DECLINE) else _PROMPTS
    text = paragraphs(
        heading if own else lines(heading, board.view.rules),
        narration.turns(so_far, own[-1] if own else 0, match.ply),
        boards.position(match, match.to_move, match.ply),
        fill(prompts[prompt.stage], move=bold(board.view.label(prompt.move))),
    )
    below = [[Button(_("Follow the script"), press(Word.GO))]]
    buttons, fewer = keypads(board.stored.id, match, press, group, below)
    # Not translated: it identifies the message.
    subject = f"match {board.stored.id}"
    screen = Screen(text, buttons, subject=subject, fewer_buttons=fewer, is_board=True)
    return boards.with_position(screen, board, match, match.ply, press, group, prompt.move)


def passing_on(victim: Bot) -> Progress:
    return Progress(
        fill("{bot}: a new bot is studying its history", bot=victim.heading), Unit.LESSON
    )


def heir(bot: Bot, victim: Bot, pupil: Listing | None) -> Screen:
    news = lines(
        fill(
            "This new bot has studied the history of {victim} and {pupil}.",
            victim=victim.name,
            pupil=quoted(pupil.name),
        )
        if pupil
        else fill("This new bot has studied the history of {victim}.", victim=victim.name),
        _(
            "It has the victim's settings, and has never played. Does it take the bait all the "
            "same?"
        ),
    )
    return collection.card(bot, news, [bot.run(_("Play a con"), "con", Tone.PRIMARY)])


def no_history(victim: Bot) -> Screen:
    return say(fill("{name} has no lessons to pass on. Play the con first.", name=victim.name))


def no_pupil() -> Screen:
    return say(_("Your pupil has been deleted. Pick another, or play without one."))


def none_for(bot: Bot) -> Screen:
    return say(fill("I know no con for the game that {name} plays.", name=bot.name))
