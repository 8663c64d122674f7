"""A con that a person plays on their own bot: setting it up, the prompts, and what came of it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial

from bot.bots.screens import collection
from bot.bots.screens.actions import Coach, ConMenu
from bot.bots.screens.coaching import Word, playing
from bot.bots.screens.named import Bot, explained, grid
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Part, bold, details, fill, inline, lines, paragraphs, quoted
from bot.play.screens import board as boards
from bot.play.screens.board import Board, BoardOptions
from bot.play.screens.personal import seated
from bot.views import words
from bot.views.jobs import Progress
from bot.views.participants import YOU
from bot.views.voice import say
from engine.game import Ending, Seat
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
    Stage.CUE: "Set the trap: {play}.",
    Stage.THROW: "It took the bait. Let it win this one, so that it comes back: {play}.",
    Stage.COLLECT: "It took the bait, and this time you don't let it win: {play}.",
    Stage.OFF_SCRIPT: "It has left the script, so just play well: {play}.",
    Stage.FOLLOW: "Choose its reply. To lead it to the trap, make it {play}.",
    Stage.BAIT: "Choose its reply. To take the bait, make it {play}.",
    Stage.PLAY_ON: "Choose its reply. To go for the win, make it {play}.",
}


def _button(setup: ConMenu, label: str, word: Choose, tone: Tone = Tone.NORMAL) -> Button:
    return Button(label, replace(setup, word=word), tone)


def menu(victim: Bot, setup: ConMenu, pupil: Listing | None) -> Screen:
    seat, button = Seat(setup.seat), partial(_button, setup)
    ways = {
        "First time": "You choose its replies too, so that it takes the bait and wins",
        "For real": "It replies by itself, and may come back for more",
        "Pupil": "Another bot watches you, to learn the con",
        "Pass it on": "A new bot studies all that the victim and the pupil have learned",
    }
    settings = victim.learner.settings
    text = paragraphs(
        victim.doing("play a con on it"),
        "Play badly on purpose, as bait, and sometimes let it win. I tell you each move.",
        lines(
            "You move first." if seat == Seat.FIRST else "You move second.",
            fill("{name} is your pupil.", name=quoted(pupil.name)) if pupil else None,
            f"Its Offense is {settings.offense:g}. A con works best above 0.7.",
            None if settings.learning else "Its learning is off, so it won't change.",
        ),
        explained(ways.items()),
    )
    starts = [button("First time", Choose.FORCE, Tone.PRIMARY), button("For real", Choose.PLAY)]
    options = [button("Pupil", Choose.PUPIL), button("Pass it on", Choose.HEIR)]
    last = [victim.run("Its Offense", "set offense"), victim.menu("Back", "teach")]
    if seat.other in house_seats(victim.listing.game):
        last.insert(0, _button(replace(setup, seat=seat.other), "Swap seats", Choose.MENU))
    return Screen(text, [starts, options, last])


def pupils(victim: Bot, setup: ConMenu, others: Sequence[Listing]) -> Screen:
    def pick(label: str, pupil_id: int) -> Button:
        return _button(replace(setup, pupil_id=pupil_id), label, Choose.MENU)

    text = paragraphs(
        victim.doing("who watches the con?"),
        "Your pupil studies each game that you finish.",
        details(
            "A game that you throw counts for it as a loss that pays off later.",
            "To lose on purpose itself, a pupil needs its Impulses on, and low Offense and "
            "Tactical. A new fork of the victim comes set up that way.",
        ),
    )
    picks = grid([pick(f"Bot {each.name}", each.id) for each in others])
    fork = _button(setup, "A new fork", Choose.FORK, Tone.PRIMARY)
    return Screen(text, [*picks, [fork, pick("Nobody", 0)]])


def board_options(
    stored: StoredMatch,
    seat: Seat,
    con: ConGame,
    victim: Listing | None,
    pupil: Listing | None,
    name: str | None,
) -> BoardOptions:
    called = seated(seat, YOU, "your bot")
    if victim is None:
        return BoardOptions("a con on a deleted bot", called)
    template = "{owner}'s con on {victim}" if name else "your con on {victim}"
    button = partial(_button, ConMenu(victim.id, seat, pupil.id if pupil else 0))
    match = stored.match
    is_whole = match.outcome and match.outcome.reason != Ending.RESIGNED
    return BoardOptions(
        fill(template, owner=quoted(name or ""), victim=quoted(victim.name)),
        called,
        footer=paragraphs(_how_it_went(match, seat, con), _watched(con, pupil))
        if is_whole
        else None,
        again=button("Play again", Choose.PLAY, Tone.PRIMARY),
        offers=[[button("Force its replies", Choose.FORCE), button("Con menu", Choose.REOPEN)]],
    )


def _how_it_went(match: Match, house: Seat, con: ConGame) -> Part:
    if not took_bait(match, house):
        went = "It didn't take the bait."
    elif was_thrown(match, house):
        went = "It took the bait, and you threw the game."
    else:
        went = "It took the bait."
    return lines(bold(went), "Play again, and it replies by itself." if con.forced else None)


def _watched(con: ConGame, pupil: Listing | None) -> Part:
    if pupil is None:
        return None
    if con.watched is None:
        return fill("{name} has a full log, so it learned nothing.", name=quoted(pupil.name))
    return fill(
        "{name} watched. Before, it would have picked {before} of your {moves}. Now it would "
        "pick {after}.",
        name=quoted(pupil.name),
        before=con.watched.before,
        moves=words.count(con.watched.moves, "move"),
        after=con.watched.after,
    )


def show(board: Board, con: ConGame, prompt: Prompt, group: str | None) -> Screen:
    match, press = con.shown(board.match), partial(Coach, board.stored.id, con.step)
    own = [ply for ply, turn in enumerate(match.turns) if turn.seat == board.seat]
    heading = inline(bold(board.view.title), " · ", board.options.heading)
    so_far = replace(board, stored=replace(board.stored, match=match))
    text = paragraphs(
        heading if own else lines(heading, board.view.rules),
        boards.turns(so_far, own[-1] if own else 0, match.ply),
        boards.position(match, match.to_move, match.ply),
        fill(_PROMPTS[prompt.stage], play=playing(board, prompt.move)),
    )
    below = [[Button("Follow the script", press(Word.GO))]]
    buttons, fewer = boards.keypads(board.stored.id, match, press, group, below)
    screen = Screen(
        text, buttons, subject=f"match {board.stored.id}", fewer_buttons=fewer, is_board=True
    )
    return boards.with_position(screen, board, match, match.ply, press, group, prompt.move)


def passing_on(victim: Bot) -> Progress:
    return Progress(victim.doing("a new bot is studying its history"), "lesson")


def heir(bot: Bot, victim: Bot, pupil: Listing | None) -> Screen:
    template = (
        "This new bot has studied the history of {victim} and {pupil}."
        if pupil
        else "This new bot has studied the history of {victim}."
    )
    news = lines(
        fill(template, victim=victim.name, pupil=quoted(pupil.name if pupil else "")),
        "It has the victim's settings, and has never played. Does it take the bait all the same?",
    )
    return collection.card(bot, news, [bot.run("Play a con", "con", Tone.PRIMARY)])


def no_history(victim: Bot) -> Screen:
    return say(fill("{name} has no lessons to pass on. Play the con first.", name=victim.name))


def no_pupil() -> Screen:
    return say("Your pupil has been deleted. Pick another, or play without one.")


def none_for(bot: Bot) -> Screen:
    return say(fill("I know no con for the game that {name} plays.", name=bot.name))
