"""Why a move or a start was refused, and what would work."""

from collections.abc import Sequence

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import fill, join, lines
from bot.i18n import _, either
from bot.play.screens.menu import social_games
from bot.play.screens.seated import Board
from bot.views import words
from bot.views.errors import sentence
from bot.views.games import VIEWS
from bot.views.voice import say
from engine.game import GameError
from engine.match import Match
from storage.matches import Kind, Status


def no_game(game: str | None = None) -> Screen:
    if game is None:
        text = fill("You have no game open. `/play` starts one, and `/help` explains.")
        return Screen(text, [[_play("/play")]])
    # Translators: {game} is the game's name, and {word} is what to type for it.
    text = fill(
        "You have no {game} game open. `/play` {word} starts one, and `/help` explains.",
        game=VIEWS[game].title,
        word=game,
    )
    return Screen(text, [[_play(f"/play {game}")]])


def _play(line: str) -> Button:
    return Button(_("Play"), Run(line), Tone.PRIMARY)


def closed(board: Board) -> Screen | None:
    """Why no move may be made, or None if one may."""
    if board.stored.status == Status.OPEN:
        return say(board.options.barred) if board.options.barred else None
    if board.stored.status == Status.ABANDONED:
        fate = _("That {game} game was left unfinished.", game=board.view.title)
    else:
        fate = _("That {game} game is over.", game=board.view.title)
    if board.stored.origin.entry_id:
        return say(fate, " ", _("[/challenge] gets you a board."))
    # Translators: {word} is what to type for the game, such as "nim".
    return say(fate, " ", _("`/play` {word} gets you a board.", word=board.match.game.name))


def not_your_turn(board: Board) -> Screen:
    if len(board.other_seats) > 1:
        who = board.options.called[board.match.to_move].subject
        # Translators: {who} is a name, or a player in the form of a subject: "{who} is to move."
        return say(fill("It is {who}'s turn.", who=who))
    return say(_("It is the other player's turn."))


def spectator(kind: Kind) -> Screen:
    """For someone who taps a board in a shared chat, and has no seat at it."""
    if kind == Kind.FROZEN:
        # Translators: "Play it" is a button.
        way = _("To try that machine yourself, tap Play it on its offer.")
    else:
        way = _(
            "To play too, send `/together` for the group's game, or `/duel` to challenge a friend."
        )
    return say(lines(_("This is someone else's game, and you're welcome to watch."), way))


def stale() -> Screen:
    return say(
        _("That button was from an earlier move, so nothing changed. The board is up to date now.")
    )


def bad_move(match: Match, error: GameError) -> Screen:
    moves = match.game.moves(match.seen_by(match.to_move))
    return say(f"{sentence(error)} {VIEWS[match.game.name].allowed(moves)}")


def no_such_opponent(game: str, name: str, allowed: Sequence[str]) -> Screen:
    said = [
        # Translators: {word} is what was typed for a built-in player, in English: "perfect".
        _("{game} has no {word} opponent.", game=VIEWS[game].title, word=name),
        # Translators: "it" is the game.
        _("I can't solve it.") if name == "perfect" else None,
        # Translators: {words} is a list of what may be typed, in English.
        _("You can have {words}.", words=either(allowed)),
    ]
    return say(join(" ", said))


def only_two_seats(game: str) -> Screen:
    text = fill("{game} has only two seats: yours, and one other.", game=VIEWS[game].title)
    return Screen(text, [[social_games()]])


def one_learner(game: str) -> Screen:
    # Translators: {word} is what to type for the game.
    return say(_("Your machine can take only one seat. `/play` {word} gives it one.", word=game))


def rule_without_machine(game: str, rule: str) -> Screen:
    text = _(
        "{name} is a rule for your machine, which would not be in that game. "
        "[/play {game} {rule}] plays it.",
        name=words.rule(rule),
        game=game,
        rule=rule,
    )
    return say(text)


def no_learner(game: str) -> Screen:
    line = f"/play {game} random"
    # Translators: {command} is a line to type.
    text = fill(
        "No machine can learn to play {game}. {command} gets you a game.",
        game=VIEWS[game].title,
        command=line,
    )
    return Screen(text, [[_play(line)]])


def no_such_rule(game: str, rule: str, allowed: Sequence[str]) -> Screen:
    # Translators: {rule} is the name of a learning rule, and {rules} is a list of such names.
    text = fill(
        "{game} has no {rule} rule. You can have {rules}.",
        game=VIEWS[game].title,
        rule=words.rule(rule),
        rules=either([words.rule(each) for each in allowed]),
    )
    return Screen(lines(text), [[Button(_("Choose a rule"), Run(f"/rule {game}"), Tone.PRIMARY)]])


def position_of_what() -> Screen:
    return say(_("Name the game before the position: `/play` checkers or [/play churrpurr]."))


def takes_no_position(game: str) -> Screen:
    return say(_("{game} can't start from a position.", game=VIEWS[game].title))


def nothing_to_play() -> Screen:
    """For a typed position in which the game has ended."""
    return say(_("That game is already over, so there is nothing to play."))
