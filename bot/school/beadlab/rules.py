"""The lab's games, played from its seed, and how many of them the room has seen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from engine.exact import win_chance
from engine.games import GAMES
from engine.lab.opponents import OPPONENTS
from engine.lab.run import Plan, Progress, Run
from engine.learner import Record
from engine.learners import new_matchbox
from engine.learners.matchbox import Matchbox
from storage.bead_labs import Batch, Lab

GAME, RULE, PILE = "nim", "cups", 10
RANDOM, PERFECT = PLAYERS = ("random", "perfect")
# By the size of a batch: how long each of its games is on show.
SECONDS_A_GAME = {1: 1.0, 10: 1.0, 100: 0.2}
# For one set of cups. All are played again for each new batch, so this bounds that work.
MOST_GAMES = 1000


@dataclass(frozen=True, slots=True)
class Frame:
    """The machine after one game. The first frame is the new machine, and has no game."""

    # By node index, as a `Matchbox` keeps them.
    cups: Sequence[Sequence[int]]
    # Its exact chance of beating the random player.
    chance: float
    # So far, by opponent.
    records: Mapping[str, Record]
    against: str = ""
    won: bool = False


@dataclass(frozen=True, slots=True)
class Playback:
    """A lab, and how many of its games have been shown."""

    lab: Lab
    shown: int

    @classmethod
    def at(cls, lab: Lab, now: float) -> "Playback":
        if not lab.batches:
            return cls(lab, 0)
        last = lab.batches[-1].games
        seen = int(max(now - lab.started_at, 0) / SECONDS_A_GAME[last])
        return cls(lab, lab.games - last + min(seen, last))

    @property
    def is_playing(self) -> bool:
        return self.shown < self.lab.games

    @property
    def frames(self) -> Sequence[Frame]:
        return replay(self.lab.seed, self.lab.batches)[: self.shown + 1]


def machine(frame: Frame | None = None) -> Matchbox:
    """The machine as it is in that frame, or else a new one."""
    made = new_matchbox(GAMES[GAME], RULE)
    if frame:
        made.cups = [list(cup) for cup in frame.cups]
    return made


@cache
def best_possible(against: str) -> float:
    new = machine()
    return Run(new, Plan(0, against, size=PILE), Progress.seeded(0)).progress.curve[0].ceiling


@lru_cache(maxsize=16)
def replay(seed: int, batches: tuple[Batch, ...]) -> Sequence[Frame]:
    """A frame for the new machine, and one for each game. It moves second."""
    learner, records = machine(), dict.fromkeys(PLAYERS, Record())
    start, random = learner.graph.locate(learner.game.start(PILE)).node, OPPONENTS[RANDOM](learner)
    runs = {
        name: Run(
            learner,
            Plan(MOST_GAMES, name, size=PILE, curve=False),
            Progress.seeded(f"{seed} {name}"),
        )
        for name in PLAYERS
    }

    def frame(against: str = "", won: bool = False) -> Frame:
        chance = win_chance(learner.beads, random.beads, start, moves_first=False)
        return Frame(tuple(map(tuple, learner.cups)), chance, dict(records), against, won)

    frames = [frame()]
    for games, against in batches:
        for _ in range(games):
            wins = records[against].wins
            records[against] = runs[against].play(1).record
            frames.append(frame(against, records[against].wins > wins))
    return frames
