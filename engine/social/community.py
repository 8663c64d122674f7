"""Learners and scripts who play on and on, at tables drawn at random."""

from collections.abc import Mapping
from copy import copy, deepcopy
from random import Random
from typing import Self, TypeAlias

from engine.game import Game, Position, Seat
from engine.learner import Learner
from engine.learners.social.bot import SocialBot, examples_in
from engine.match import RANDOM, Match, Moody, Player
from engine.players import PLAYERS
from engine.social.census import Census, Sitting
from engine.social.circle import Circle

# A learner, the name of a built-in player, or any other script.
Member: TypeAlias = Learner | str | Moody


class Community:
    """Members who play together and learn in place. Random makes up too small a table."""

    def __init__(
        self,
        game: Game[Position],
        members: Mapping[str, Member],
        seed: int | str,
        hides_types: bool = False,
    ) -> None:
        self.game, self.rng, self.circle = game, Random(seed), Circle(hides_types=hides_types)
        self.members: dict[str, Member] = {}
        self.log: list[Sitting] = []
        for name, member in members.items():
            self.admit(name, member)
        while len(self.members) < len(game.seats):
            self.admit(_unused(RANDOM, self.members), RANDOM)

    def copy(self) -> Self:
        """One that goes on alone from here, with the same luck."""
        twin = copy(self)
        twin.rng, twin.log = copy(self.rng), list(self.log)
        twin.members, twin.circle = deepcopy((self.members, self.circle))
        return twin

    def admit(self, name: str, member: Member) -> None:
        """Add a member, who takes the place of anyone of that name, but not their favours."""
        if name in self.members:
            self.circle.dismiss(name)
        self.members[name] = member
        self.circle.admit(name, _kind(member), self.rng)

    def dismiss(self, name: str) -> None:
        del self.members[name]
        self.circle.dismiss(name)

    def play(self, games: int) -> Self:
        for _ in range(games):
            table = self.draw_table()
            match = self.circle.begin(self.game, table, self.rng)
            self.finish(table, match.played_on(self.players(table, match), self.rng))
        return self

    def draw_table(self) -> tuple[str, ...]:
        return tuple(self.rng.sample(list(self.members), len(self.game.seats)))

    def players(self, table: tuple[str, ...], match: Match) -> dict[Seat, Player]:
        return {seat: _player(self.members[table[seat]], match, seat) for seat in self.game.seats}

    def finish(self, table: tuple[str, ...], match: Match) -> None:
        """Enter a finished game, and let those who played it learn."""
        results, examples = self.circle.note(table, match), None
        self.log.append(Sitting(table, match.moves, results))
        for seat, name in zip(self.game.seats, table, strict=True):
            if type(member := self.members[name]) is SocialBot:
                # What `learn` does, without a lesson that nobody would read.
                member.absorb(examples := examples or examples_in(match))
                member.record = member.record.after(results[seat])
            elif not isinstance(member, str | Moody):
                member.learn(match, seat)

    def census(self) -> Census:
        return Census(tuple(self.members), tuple(self.log))


def _kind(member: Member) -> str:
    if isinstance(member, str):
        return member
    return "script" if isinstance(member, Moody) else member.rule


def _player(member: Member, match: Match, seat: Seat) -> Player:
    if isinstance(member, str):
        return PLAYERS[member](match.game)
    return member if isinstance(member, Moody) else member.silent_player(match, seat)


def _unused(name: str, taken: Mapping[str, object]) -> str:
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in names if each not in taken)
