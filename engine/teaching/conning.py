"""A person plays a con on a bot, with each move prompted, while another bot may watch."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from random import Random

from engine.evidence import Label
from engine.game import SEATS, Move, Result, Seat
from engine.games.lines import OFFER, LineGame
from engine.learners.teachable.bot import TeachableBot
from engine.learners.teachable.lessons import Entry, Source
from engine.learners.teachable.settings import Settings
from engine.match import Backdrop, Match
from engine.players.cons import CONS, Con, House
from engine.players.teachers import Sight, teacher
from engine.teaching import rehearsal


class Stage(StrEnum):
    """What a prompted move is for."""

    # The house's.
    CUE = "cue"
    THROW = "throw"
    COLLECT = "collect"
    OFF_SCRIPT = "off script"
    # The victim's.
    FOLLOW = "follow"
    BAIT = "bait"
    PLAY_ON = "play on"


@dataclass(frozen=True, slots=True)
class Prompt:
    move: Move
    stage: Stage


@dataclass(frozen=True, slots=True)
class Watched:
    """The house's moves, and how many a pupil would have made too, before and after the lesson."""

    moves: int
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class ConGame:
    """Stored with its match, so the fields are a file format."""

    # Whether the person chooses the victim's replies too.
    forced: bool
    # The bot that watches, or 0 for none.
    pupil_id: int = 0
    # Goes up with each change, so that an old button can be told from a new one.
    step: int = 0
    # The house's move, while the victim's reply to it is being chosen.
    pending: Move | None = None
    watched: Watched | None = None

    def shown(self, real: Match) -> Match:
        return real.with_moves([self.pending]) if self.pending else real

    def next_step(self, pending: Move | None = None) -> "ConGame":
        return replace(self, step=self.step + 1, pending=pending)


def house_seats(game: str) -> list[Seat]:
    """The seats from which that game has a con."""
    return [seat for seat in SEATS if (game, seat) in CONS]


def as_casino(settings: Settings) -> Settings:
    """The chapter's Casino: it plays for the long run, and can tell when it feels like throwing."""
    return settings.but(offense=0.1, tactical=0.1, impulses=True)


def set_table(game: LineGame, house: Seat, forced: bool, backdrop: Backdrop, rng: Random) -> Match:
    """A forced game keeps to the script from its first move, and is one that the house throws.

    A victim that has never been paid has no reason to take the bait again.
    """
    if not forced:
        return Match.begin(game, game.start(), backdrop)
    con = CONS[game.name, house]
    lucks = (replace(backdrop, luck=rng.getrandbits(32)) for _ in count())
    paying = next(each for each in lucks if each.impulse(house) in con.throws_on)
    match = Match.begin(game, game.start(), paying)
    return match if house == Seat.FIRST else match.with_moves(rng.choice(con.scripts)[:1])


def prompt(match: Match, house: Seat) -> Prompt:
    """The con's next move, for either side. Asking again gives the same."""
    game, position = match.game, match.positions[-1]
    assert isinstance(game, LineGame)
    con, rng = CONS[game.name, house], Random(f"{match.backdrop.luck}/{match.ply}")
    if match.to_move == house:
        move = House(game).seated(match, house)(position, rng).move
        return Prompt(move, _house_stage(match, house, con))
    if scripted := con.cue(match.moves):
        return Prompt(scripted, Stage.FOLLOW)
    if match.moves not in con.scripts:
        return Prompt(teacher(game)(position, rng).move, Stage.PLAY_ON)
    sight, cells = Sight(game.geometry, position), game.geometry.cells
    baits = [move for move in game.moves(position) if con.is_bait(match.moves, move)]
    if baits == [OFFER]:
        return Prompt(OFFER, Stage.BAIT)
    # A greedy victim goes for lines of its own.
    greedy = max(baits, key=lambda move: sight.mine(1 << cells[move]).open_lines[::-1])
    return Prompt(greedy, Stage.BAIT)


def took_bait(match: Match, house: Seat) -> bool:
    return CONS[match.game.name, house].has_hooked(match.moves)


def was_thrown(match: Match, house: Seat) -> bool:
    """Whether the house lost a finished game that the con told it to lose."""
    stage = _house_stage(match, house, CONS[match.game.name, house])
    return stage == Stage.THROW and match.result_for(house) == Result.LOSS


def watch(pupil: TeachableBot, match: Match, house: Seat) -> Watched | None:
    """Have `pupil` study a finished con, in which a thrown game is a strategic loss.

    None if its log is full.
    """
    if not pupil.room:
        return None
    own = [ply for ply, turn in enumerate(match.turns) if turn.seat == house]

    def agreed() -> int:
        picks = (rehearsal.propose(pupil, match.rewound(ply), Random(ply)).move for ply in own)
        return sum(pick == match.moves[ply] for pick, ply in zip(picks, own, strict=True))

    entry, before = Entry.of(match, Source.STUDIED), agreed()
    if was_thrown(match, house):
        entry = entry.labelled(house, Label.STRATEGIC_LOSE)
    pupil.study([entry])
    return Watched(len(own), before, agreed())


def _house_stage(match: Match, house: Seat, con: Con) -> Stage:
    if con.has_hooked(match.moves):
        return Stage.THROW if match.backdrop.impulse(house) in con.throws_on else Stage.COLLECT
    return Stage.CUE if con.cue(match.moves) else Stage.OFF_SCRIPT
