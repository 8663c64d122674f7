"""Splits a typed line into its command and options, and tells moves from small talk."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache, partial
from itertools import product

from bot.chat.context import Context
from bot.chat.options import Arguments, OptionError, read_words
from bot.chat.request import Input, Invoked, NoCommand, Typed
from bot.chat.router import Router
from bot.chat.typed import DESTROYING, game_named, saying
from bot.i18n import LANGUAGES, Lazy, current_language
from engine.game import GameError, UnreadableMove
from engine.games import GAMES
from engine.keyboards import normalised
from engine.match import Match
from storage import matches
from storage.database import Transaction
from storage.matches import Status


class LineReader:
    """Reads a line in its sender's language, or in English."""

    def __init__(self, router: Router, sayings: Mapping[str, Lazy]) -> None:
        self._router, self._sayings = router, sayings
        # Buttons such as Play again send the same few lines over and over.
        self._read_words = lru_cache(maxsize=64)(
            lambda name, words, language: read_words(router.commands[name].options, words)
        )

    def split(self, line: str) -> tuple[str, str]:
        """The command's name and the rest. A bare line is a move, unless it names something."""
        first, *rest = line.split(maxsplit=1) or [""]
        name = normalised(first).casefold()
        has_slash, name = name.startswith("/"), name.removeprefix("/")
        if (has_slash or not rest) and name in self._router.menu:
            return name, "".join(rest)
        if named := game_named(self._router, line.lstrip().removeprefix("/")):
            return "play", " ".join(named)
        command = saying(line, self._sayings)
        if has_slash:
            return (command, "") if command and command not in DESTROYING else (name, "".join(rest))
        for name, recognises in self._router.recognisers.items():
            if recognises(line) and not self._reads_as_move(line):
                return name, line
        return (command, "") if command else ("move", line)

    def arguments(self, command: str, words: str) -> Arguments:
        """Raises OptionError."""
        return self._read_words(command, words, current_language().code)

    def is_chatter(self, line: str) -> bool:
        """Whether it is no command, game's name or move in any game, and so changes nothing."""
        return is_bare(line) and self.split(line)[0] == "move" and not self._reads_as_move(line)

    def is_chatter_from_anyone(self, given: Input) -> bool:
        """The same, before its sender's language is known."""
        if not isinstance(given, Typed):
            return isinstance(given, NoCommand)
        return all(each.run(partial(self.is_chatter, given.line)) for each in LANGUAGES.values())

    async def legal_move(self, context: Context, line: str) -> Invoked | None:
        """The legal move that a line is: whole, or after its game's name, as in `nim 3`."""
        named = game_named(self._router, line)
        for game, words in [(None, line), *([named] if named and named[1] else [])]:
            match = await context.read(partial(open_match, context, game))
            if match and _is_legal(match, words):
                return Invoked("move", {"move": words, "game": match.game.name})
        return None

    def _reads_as_move(self, line: str) -> bool:
        readings = {line}
        with suppress(OptionError):  # a move may name its game, as in `3 nim`
            readings.add(self.arguments("move", line).values["move"])
        for game, words in product(GAMES.values(), readings):
            with suppress(UnreadableMove):
                game.read_move(words)
                return True
        return False


def is_bare(line: str) -> bool:
    return not line.lstrip().startswith("/")


def open_match(context: Context, game: str | None, tx: Transaction) -> Match | None:
    """The match that the sender's typed move would go to, if it is still open."""
    if (person := context.person(tx)) is None:
        return None
    last = matches.game_of(tx, person.last_match_id)
    if game and game != last:
        stored = matches.latest(tx, person.id, game)
    else:
        stored = matches.load(tx, person.last_match_id or 0) if last in GAMES else None
    return stored.match if stored and stored.status == Status.OPEN else None


def _is_legal(match: Match, words: str) -> bool:
    position = match.seen_by(match.to_move)
    try:
        return match.game.find_move(position, words) in match.game.moves(position)
    except GameError:
        return False
