"""A newcomer's first games, through the conversation: how fast the default machines improve.

    .venv/bin/python -m benchmarks.first_games [nim] [hexapawn] [tictactoe] [checkers]
    .venv/bin/python -m benchmarks.first_games rules [GAME[:RULE] ...]

Each newcomer types the game's command, presses the moves' buttons and then Play again, and changes
no setting. One move in four is random. The rest are perfect or, at checkers, the club player's.
The machines are read from the database. ± is a 95% interval. `rules` compares every rule instead,
in the engine alone.
"""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory

from benchmarks.squares import series, with_margin
from benchmarks.support import every_rule
from benchmarks.support.club_player import club_player
from benchmarks.support.running import Size, command_line, counted, progress
from bot.chat.context import Services
from bot.chat.conversation import Conversation
from bot.chat.noticeboard import Noticeboard
from bot.features import NOTICES, ROUTER
from bot.play.commands import rehearsals
from bot.school.classes.commands import posting
from bot.views import voice
from bot.views.games import VIEWS
from engine.game import SEATS, SmallGame
from engine.games import GAMES
from engine.games.nim import Nim
from engine.learner import Learner
from engine.learners.hindsight import WON, Hindsight
from engine.learners.matchbox import Matchbox
from engine.match import Match
from engine.players import PLAYERS
from engine.players.slipping import slipping
from engine.solver import solve
from engine.strength import exact_strength, strength
from storage import learners, matches, people
from storage.database import Transaction, open_database
from tests.support.talk import InPlace, Talker

NEWCOMERS = {"nim": 200, "hexapawn": 40, "tictactoe": 60, "checkers": 20}
EARLY, FIRST, MOST_GAMES = 5, 10, 100
# Each checkers machine plays this many test games when new, and the same openings again later.
TEST_GAMES = 12
# A smaller change in an exact figure is rounding.
NOTHING = 1e-9


class Newcomer:
    def __init__(self, conversation: Conversation, game: str, number: int) -> None:
        self.game, self._services = GAMES[game], conversation.services
        self._talker = Talker(conversation, f"{game} {number}")
        self._rng = Random(self._talker.sender.account)
        is_small = isinstance(self.game, SmallGame)
        sound = PLAYERS["perfect"](self.game) if is_small else club_player()
        self._player = slipping(self.game, sound)
        # Their machine when new and after each game, and the length of each result.
        self.machines: list[Learner] = []
        self.words: list[int] = []

    async def play(self, games: int = 1) -> None:
        for _ in range(games):
            if self.machines:
                seen = await self._talker.press("Play again")
            else:
                seen = await self._talker.say(f"/{self.game.name}")
                self.machines.append(await self._services.database.read(self._machine))
            while not (match := await self._services.database.read(self._match)).outcome:
                move = self._player(match.positions[-1], self._rng).move
                seen = await self._talker.press(VIEWS[self.game.name].label(move))
            self.words.append(words_in(str(seen.message.text)))
            await rehearsals.catch_up(self._services)
            self.machines.append(await self._services.database.read(self._machine))

    def _person(self, tx: Transaction) -> int:
        return people.find(tx, self._talker.sender.platform, self._talker.sender.account).id

    def _match(self, tx: Transaction) -> Match:
        return matches.latest(tx, self._person(tx), self.game.name).match

    def _machine(self, tx: Transaction) -> Learner:
        return learners.chosen(tx, self._person(tx), self.game.name).learner


def words_in(text: str) -> int:
    """Numbers and a written board's letters count, and bars and other signs don't."""
    return sum(bool(re.search(r"\w", each)) for each in text.split())


def exact_score(machine: Matchbox) -> float:
    """Its share of the points against a newcomer, from every start, in the seats that it gets."""
    seats = SEATS if isinstance(machine.game, Nim) else (machine.usual_seat,)
    starts = [machine.graph.locate(start).node for start in machine.game.starts()]
    return fmean(
        exact_strength(machine.game, machine.beads, start, seat == SEATS[0])
        for start in starts
        for seat in seats
    )


def has_cracked_every_pile(machine: Hindsight) -> bool:
    values = solve(machine.game).values
    piles = (node for node in machine.graph.cups if len(node.moves) > 1 and values[node.index] > 0)
    return all(machine.bounds(pile) == WON for pile in piles)


def print_gain(what: str, figures: Sequence[tuple[float, float]]) -> None:
    new, later = (100 * fmean(column) for column in zip(*figures, strict=True))
    gain = with_margin([after - before for before, after in figures])
    print(f"  {what}, new → {EARLY} games: {new:.1f} → {later:.1f}, a gain of {gain}")


async def small_game(crowd: Sequence[Newcomer], size: Size) -> None:
    for each in counted("newcomer", crowd):
        await each.play(FIRST)
    ends = [(each.machines[0], each.machines[EARLY]) for each in crowd]
    print_gain("Exact score", [(exact_score(a), exact_score(b)) for a, b in ends])
    print_gain("Strength", [(strength(a).value, strength(b).value) for a, b in ends])
    steps = [b - a for each in crowd for a, b in pairwise(map(exact_score, each.machines))]
    up, down = (fmean(sign * step > NOTHING for step in steps) for sign in (1, -1))
    print(f"  Of the first {FIRST} games, {up:.1%} raise that score and {down:.1%} lower it")
    words = [count for each in crowd for count in each.words]
    print(f"  Words in those results: median {median(words):g}, most {max(words)}")


async def nim(crowd: Sequence[Newcomer], size: Size) -> None:
    await small_game(crowd, size)
    took = []
    for each in counted("hunt", crowd):
        while not has_cracked_every_pile(each.machines[-1]) and len(each.words) < MOST_GAMES:
            await each.play()
        took.append(sum(not has_cracked_every_pile(machine) for machine in each.machines))
    print(f"  Games to crack every pile: median {median(took):g}, {min(took)} to {max(took)}")
    if unfinished := sum(games > MOST_GAMES for games in took):
        print(f"  {unfinished} had not finished after {MOST_GAMES} games")


async def checkers(crowd: Sequence[Newcomer], size: Size) -> None:
    """Tests are against the club player with no slips, since nearly anything beats it with them."""
    games, scores = 2 if size.is_smallest else TEST_GAMES, []
    lessons = 1 if size.is_smallest else EARLY

    def tested(machine: Learner, seed: int) -> float:
        results = series(machine.choose, club_player(), games, seed, size)
        return fmean((result + 1) / 2 for result in results)

    for number, each in enumerate(counted("newcomer", crowd)):
        await each.play(lessons)
        progress("testing their machine")
        scores.append((tested(each.machines[0], number), tested(each.machines[-1], number)))
    print_gain(f"Score in {games} test games each", scores)
    ends = [(strength(each.machines[0]), strength(each.machines[-1])) for each in crowd]
    print_gain("Strength", [(a.value, b.value) for a, b in ends])


MEASURES = {"nim": nim, "hexapawn": small_game, "tictactoe": small_game, "checkers": checkers}


@contextlib.asynccontextmanager
async def new_conversation(seed: str) -> AsyncIterator[Conversation]:
    with TemporaryDirectory() as folder, contextlib.closing(InPlace()) as workers:
        async with open_database(Path(folder) / "matchbox.db") as database:
            services = Services(database, workers, Random(seed))
            yield Conversation(ROUTER, voice, services, Noticeboard(services, posting.due, NOTICES))


async def measure(game: str, size: Size) -> None:
    async with new_conversation(game) as conversation:
        crowd = [Newcomer(conversation, game, n) for n in range(size.of(NEWCOMERS[game], least=2))]
        print(f"{VIEWS[game].title}, {len(crowd)} newcomers")
        await MEASURES[game](crowd, size)


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("wanted", nargs="*", metavar="GAME")
    asked = parser.parse_args()
    if asked.wanted[:1] == ["rules"]:
        every_rule.compare(asked.wanted[1:], asked.size)
    elif unknown := set(asked.wanted) - set(MEASURES):
        parser.error(f"it measures {', '.join(MEASURES)}, and not {', '.join(unknown)}")
    else:
        for game in asked.wanted or MEASURES:
            asyncio.run(measure(game, asked.size))


if __name__ == "__main__":
    main()
