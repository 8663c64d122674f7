"""Checks the entries that both kinds of file hold: games, rules, cups, moves and counts."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal

from engine.game import GameError, Move, Position
from engine.games import GAMES
from engine.games.typed import tidy
from engine.graph import Node, Place
from engine.learner import MAX_COUNT, Data, Learner
from engine.learners import dump_learner, new_learner, rules_for
from engine.learners.matchbox import Matchbox


class FileError(ValueError):
    """The message names the place and the cause, and is fit to show."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts `place` in front of whatever is refused inside."""
    try:
        yield
    except (FileError, GameError) as error:
        raise FileError(f"{place}: {error}") from None


def shown(value: object) -> str:
    text = " ".join(str(value).split())
    return f"“{text if len(text) <= 24 else text[:23] + '…'}”"


def plain_name(text: object) -> str:
    return re.sub(r"[\s_-]", "", tidy(str(text)))


def any_learner(game: object, rule: object | None) -> Learner:
    if plain_name(game) not in GAMES:
        raise FileError(f"There is no game {shown(game)}. The games are {', '.join(GAMES)}.")
    rules = rules_for(GAMES[plain_name(game)])
    if rule is not None and plain_name(rule) not in rules:
        raise FileError(f"There is no rule {shown(rule)}. The rules are {', '.join(rules)}.")
    return new_learner(GAMES[plain_name(game)], None if rule is None else plain_name(rule))


def fresh_learner(game: object, rule: object | None) -> Matchbox:
    if not isinstance(learner := any_learner(game, rule), Matchbox):
        raise FileError(f"A {learner.rule} learner has no beads, so it needs its JSON file.")
    return learner


def whole_number(value: object, comma_groups: bool = False, signed: bool = False) -> int:
    """`comma_groups` says that a comma separates thousands, and so is no decimal mark."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = tidy(str(value)).removeprefix("'").removeprefix("+")
    text = re.sub(r"(?<=\d)[ '’](?=\d{3}(?!\d))", "", text)
    if comma_groups and re.fullmatch(r"-?\d{1,3}(,\d{3})+(\.0+)?", text):
        text = text.replace(",", "")
    if re.fullmatch(r"-?[1-9]\d{0,2}[.,]\d{3}", text):
        raise FileError(f"{shown(value)} could be thousands or a decimal. Write just the digits.")
    if re.fullmatch(r"-?[0-9]([.,][0-9]{1,20})?e[-+]?[0-9]{1,2}", text):
        text = f"{Decimal(text.replace(',', '.')):f}"
    if not (found := re.fullmatch(r"(-?[0-9]{1,40})(?:[.,]0+)?", text)):
        raise FileError(
            f"{shown(value)} is not a whole number." if text else "The count is missing."
        )
    number = int(found[1])
    if number < 0 and not signed:
        raise FileError(f"A count can't be negative, as {shown(value)} is.")
    if abs(number) > MAX_COUNT:
        raise FileError(f"{shown(value)} is more than the limit of {MAX_COUNT:,}.")
    return number


def _without_spreadsheet_habits(text: str) -> str:
    """`8` for `Cup 8`, `'8` or `8.0`."""
    word, _, number = tidy(text).removeprefix("'").rpartition(" ")
    if word in ("", "cup", "take"):
        with suppress(FileError):
            return str(whole_number(number))
    return text


class CupReader:
    """Collects counts, in whichever orientation each board was written, into a learner's cups."""

    def __init__(self, learner: Matchbox) -> None:
        self.learner = learner
        # Each board as it was written: where it first appeared, and each colour's count and source.
        self._boards: dict[Position, tuple[str, dict[int, tuple[int, str]]]] = {}

    def position(self, text: str) -> tuple[Position, Place]:
        position = self.learner.game.read_position(_without_spreadsheet_habits(text))
        try:
            return position, self.learner.graph.locate(position)
        except KeyError:
            raise FileError(f"No game reaches the position {shown(text)}.") from None

    def add_cup(self, cup: str, source: str) -> tuple[Position, Place]:
        position, place = self.position(cup)
        if not place.node.has_cup:
            raise FileError(f"There is no cup for {shown(cup)}: it leaves nothing to choose.")
        self._boards.setdefault(position, (source, {}))
        return position, place

    def add(self, cup: str, move: str, count: int, source: str) -> None:
        position, place = self.add_cup(cup, source)
        game = self.learner.game
        chosen = game.find_move(position, _without_spreadsheet_habits(move))
        try:
            game.play(position, chosen)
        except GameError as error:
            raise FileError(f"{shown(move)} is not a legal move in {shown(cup)}. {error}") from None
        counts = self._boards[position][1]
        earlier, where = counts.setdefault(place.colours[chosen], (count, source))
        if earlier != count:
            raise FileError(
                f"It gives {count:,} beads, but {where} gives {earlier:,} to the same move or its "
                "mirror image."
            )

    def finish(self, extra: Data | None = None) -> Data:
        """The whole learner. `extra` holds its other keys, already checked."""
        cups: dict[Node, tuple[dict[Move, int], str]] = {}
        for position, (source, counts) in self._boards.items():
            node = self.learner.graph.locate(position).node
            beads = {node.moves[colour]: count for colour, (count, _) in counts.items() if count}
            earlier, where = cups.setdefault(node, (beads, source))
            if earlier != beads:
                raise FileError(
                    f"{source}: It contradicts {where}, which is the same cup mirrored."
                )
        listed = {node.key: beads for node, (beads, _) in cups.items()}
        self.learner.load({**(extra or {}), "cups": listed})
        for node, (beads, source) in cups.items():
            if list(self.learner.beads(node)) != [beads.get(move, 0) for move in node.moves]:
                raise FileError(f"{source}: These beads contradict what the prover has seen.")
            if not beads and self.learner.rule == "prover":
                raise FileError(f"{source}: The prover never has an empty cup.")
        return dump_learner(self.learner)
