"""Options that several commands take."""

import re
from dataclasses import replace

from bot.chat.options import Arguments, Choice, Flag, Number, Word
from bot.chat.screen import Refusal
from bot.play.screens import levels, refusals
from bot.views import words
from bot.views.errors import sentence
from bot.views.games import VIEWS
from bot.views.machines import BY_RULE
from bot.views.summaries import OPTION_HELP
from bot.views.voice import say
from engine.game import BadPosition, Game, Position, Seat
from engine.games import GAMES
from engine.learners import rules_for
from engine.match import Level
from engine.players import PLAYERS, players_for

_PILES = GAMES["nim"].sizes
_TIC_TAC_TOE = ("tictactoe", "ttt", "noughts&crosses", "naughtsandcrosses")


def _names_of(game: str) -> list[str]:
    view = VIEWS[game]
    return [view.title, *filter(str.strip, view.other_names.split(","))]


GAME = Choice(
    "game",
    OPTION_HELP["game"],
    list(GAMES),
    {
        "hex": "hexapawn",
        "hexpawn": "hexapawn",
        **dict.fromkeys(_TIC_TAC_TOE, "tictactoe"),
        **{f"blind{word}": "blind" for word in _TIC_TAC_TOE},
    },
    names=_names_of,
)
PILE = Number("pile", OPTION_HELP["pile"], _PILES[0], _PILES[-1])
SEAT = Choice(
    "seat",
    OPTION_HELP["seat"],
    ["first", "second"],
    {"1st": "first", "2nd": "second", "white": "first", "black": "second"},
)
ANY_SEAT = replace(
    SEAT,
    help=OPTION_HELP["play seat"],
    values=[*SEAT.values, "third"],
    aliases={**SEAT.aliases, "3rd": "third"},
)
# Not translated: a pattern
_FEN = r"""
    (?<!\S) "? [bw] \ ?:
    (?: \S
      | \ (?=[:,])                                         # a space before a colon or a comma,
      | (?<=[:,bw]) \ (?=[bwk]{0,2}\d+\b | [bw]\ ?[:k\d])  # or before a side or a square
    )*"""
POSITION = Word(
    "position",
    OPTION_HELP["position"],
    re.compile(rf"{_FEN} | \d\S{{11,}}", re.IGNORECASE | re.VERBOSE),
)
OPPONENT = Choice(
    "opponent", OPTION_HELP["opponent"], ["learner", *PLAYERS], {"machine": "learner"}
)
OTHER = replace(OPPONENT, name="other", help=OPTION_HELP["play other"])
LEVEL = Choice(
    "level", OPTION_HELP["level"], [level.value for level in Level], {"medium": "normal"}
)
RULE = Choice(
    "rule",
    OPTION_HELP["rule rule"],
    list(BY_RULE),
    {"classic": "cups"},
    words.rule,
)
# Play again sends it, to have the pile drawn afresh.
VARIED = Flag("varied", OPTION_HELP["pile"], hidden=True)


def rule_at(game: str) -> Choice:
    """The same option, with only that game's rules."""
    return replace(RULE, values=rules_for(game))


def opponent_at(game: str) -> Choice:
    """The same option, with only those who play that game."""
    return replace(OPPONENT, values=["learner", *players_for(GAMES[game])])


def seat_in(arguments: Arguments, option: Choice = SEAT) -> Seat | None:
    name = arguments.get(option)
    return Seat[name.upper()] if name else None


def seat_at(game: Game[Position], arguments: Arguments) -> Seat | None:
    """The seat asked for, which must be one that the game has."""
    if (seat := seat_in(arguments)) not in (None, *game.seats):
        raise Refusal(refusals.only_two_seats(game.name))
    return seat


def level_in(game: Game[Position], arguments: Arguments) -> Level | None:
    if not (name := arguments.get(LEVEL)):
        return None
    if not game.has_levels:
        raise Refusal(levels.game_has_none(game.name))
    if (opponent := arguments.get(OPPONENT) or "") in players_for(game):
        raise Refusal(levels.player_has_none(game.name, opponent))
    return Level(name)


def start_of(game: Game[Position], arguments: Arguments) -> Position:
    try:
        start = game.start(arguments.number(PILE))
        if typed := arguments.get(POSITION):
            if not VIEWS[game.name].takes_position:
                raise Refusal(refusals.takes_no_position(game.name))
            if game.outcome(start := game.read_position(typed)):
                raise Refusal(refusals.nothing_to_play())
        return start
    except BadPosition as error:
        raise Refusal(say(sentence(error))) from error
