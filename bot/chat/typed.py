"""What a typed line means: a command, a game's name, or a near miss of one of them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher

from bot.chat.actions import MAX_BYTES, Run
from bot.chat.options import LONGEST_CHOICE, Choice, Flag, OptionError, plain_word, read_words
from bot.chat.router import Command, Router
from bot.i18n import Lazy
from engine.keyboards import normalised

# How alike two spellings must be, from 0 to 1. A slash shows that some command was meant.
NEAR_COMMAND, NEAR_WORD = 0.6, 0.75
# These take something away, so they are never offered as a guess at what was meant.
DESTROYING = frozenset(
    {"forget", "reset", "resign", "bot delete", "challenge end", "challenge release"}
    | {"class delete", "class leave", "class merge", "class remove"}
)
_INVITATION = re.compile(r"^\s*(?:let'?s\s+)?play\s+", re.IGNORECASE)
_PUNCTUATION = ".,!?¡¿"
_SAYINGS = {
    "help": re.compile(r"(i need )?help( me)?|how (do (i|you|we)|to) play( this)?|what do i do"),
    "resign": re.compile(r"(i )?(give up|resign|surrender)"),
}


@dataclass(frozen=True, slots=True)
class Correction:
    command: str
    # These may hold the person's own words.
    options: str = ""

    @property
    def line(self) -> str:
        return f"/{self.command} {self.options}".strip()


def game_named(router: Router, line: str) -> tuple[str, str] | None:
    """The game that a line such as `play Tic Tac Toe first` opens with, and the words after it."""
    games, words = _games(router), _INVITATION.sub("", normalised(line)).split()
    for length in range(min(len(words), LONGEST_CHOICE), 0, -1):
        if game := games.get(plain_word("".join(words[:length]).strip(_PUNCTUATION))):
            return game, " ".join(words[length:]).rstrip(_PUNCTUATION)
    return None


def saying(line: str, local: Mapping[str, Lazy]) -> str | None:
    """The command that a whole line such as `I give up!` asks for, or one of `local`."""
    words = re.findall(r"\w+", normalised(line).casefold())
    plain = " ".join(word for word in words if word not in ("please", "pls", "ok"))
    for name, said in local.items():
        if plain and plain_word(plain) in map(plain_word, str(said).split(",")):
            return name
    return next((name for name, said in _SAYINGS.items() if said.fullmatch(plain)), None)


def correction(router: Router, line: str) -> Correction | None:
    """The nearest command to a line that went wrong, if one is near and fits on a button."""
    is_command = line.lstrip().startswith("/")
    words = line.strip().removeprefix("/").split()
    if len(line) > 2 * MAX_BYTES or not words:
        return None
    found = _as_command(router, words, is_command) or (
        None if is_command else _as_game(router, words)
    )
    if found is None or plain_word(found.line) == plain_word(line):
        return None
    fits = found.line.isprintable() and len(Run(found.line).encode().encode()) <= MAX_BYTES
    return found if fits else None


def _as_command(router: Router, words: list[str], is_command: bool) -> Correction | None:
    meanings = {word: f"play {game}" for word, game in _games(router).items()}
    meanings |= {name: name for name in router.menu}
    if (near := _mended(words, meanings, NEAR_COMMAND if is_command else NEAR_WORD)) is None:
        return None
    name, *rest = near
    if name in router.families and rest:
        known = {each.name.split()[1]: each.name.split()[1] for each in router.subcommands(name)}
        rest = _mended(rest, known, NEAR_COMMAND) or rest
    command, options = router.find(name, " ".join(rest))
    if command is None or command.name in DESTROYING:
        return None
    if (mended := _mended_options(command, options.split())) is not None:
        return Correction(command.name, " ".join(mended))
    # With the name put right, the command itself can say what is wrong with the rest.
    return Correction(command.name, options) if is_command else None


def _as_game(router: Router, words: list[str]) -> Correction | None:
    """The /play line for a sentence that mentions a game, such as `can I try checkers?`."""
    named = (game_named(router, " ".join(words[at:])) for at in range(len(words)))
    return next((Correction("play", found[0]) for found in named if found), None)


def _mended_options(command: Command, words: list[str]) -> list[str] | None:
    """The words with each near miss put right, or None if the command would still refuse them."""
    known: dict[str, str] = {}
    for option in command.options:
        if isinstance(option, Choice):
            known |= option.spellings
        elif isinstance(option, Flag):
            known[option.name] = option.name
    for _ in range(len(words) + 1):
        try:
            read_words(command.options, " ".join(words))
        except OptionError as error:
            bare = [re.sub(r"^\w+[:=]|,$", "", word) for word in words]
            if error.repeated or error.word not in bare:
                return None
            at = bare.index(error.word)
            if (rest := _mended([error.word, *words[at + 1 :]], known, NEAR_WORD)) is None:
                return None
            words = [*words[:at], *rest]
        else:
            return words
    return None


def _mended(words: list[str], meanings: Mapping[str, str], least: float) -> list[str] | None:
    """The words, with the first few replaced by the meaning of the spelling most like them."""

    def candidates() -> Iterator[tuple[float, int, str]]:
        for length in range(1, min(len(words), LONGEST_CHOICE) + 1):
            matcher = SequenceMatcher(b=plain_word("".join(words[:length]).strip(_PUNCTUATION)))
            for spelling, meaning in meanings.items():
                matcher.set_seq1(spelling)
                if matcher.quick_ratio() >= least and (likeness := matcher.ratio()) >= least:
                    yield likeness, length, meaning

    best = max(candidates(), key=lambda candidate: candidate[:2], default=None)
    return [*best[2].split(), *words[best[1] :]] if best else None


def _games(router: Router) -> Mapping[str, str]:
    """Each game's name, by every spelling that /play takes."""
    options = router.commands["play"].options if "play" in router.commands else ()
    return next((o.spellings for o in options if isinstance(o, Choice) and o.name == "game"), {})
