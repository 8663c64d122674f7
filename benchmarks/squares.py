"""The `squares` learner: `python -m benchmarks.squares [normal|hard|easy|cpu|gain] [SEED]`.

A level plays 200 games against the trained polynomial, which takes about an hour. Both are the
engine's own learners, searching as they do in a chat. `cpu` times a reply by each of them, and
`gain` tests blank learners before and after five games.
"""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import fmean, stdev
from time import process_time

from benchmarks.support.club_player import club_player
from benchmarks.support.running import Size, command_line, counted, progress
from bot.views.games import VIEWS
from bot.views.games.base import Scene
from engine.game import SEATS, Result, Seat
from engine.games import GAMES
from engine.lab.drill import Course, practise
from engine.learner import Record
from engine.learners.samuel.player import MOST_PLIES, RANDOM_PLIES
from engine.learners.samuel.polynomial import Polynomial
from engine.learners.squares.learner import POSITIONS, Squares
from engine.learners.student import ITSELF, Student
from engine.match import Level, Match, Player

GAME = GAMES["checkers"]
TRAINING = {Polynomial: 100, Squares: 600}
MATCH_GAMES, DECISIVE_LEAD = 200, 4
LEARNERS, LESSONS, TEST_GAMES, SLIPS = 20, 5, 16, 0.05


def trained(kind: type[Student], seed: int, size: Size) -> Student:
    games = size.of(TRAINING[kind])
    progress(f"training {kind.__name__} for {games} games")
    return practise(kind(GAME), Course(games, ITSELF), range(games), seed)[0]


def adjudicated(
    player: Player, opponent: Player, seat: Seat, rng: Random, size: Size
) -> tuple[Match, Result]:
    """A game from a random opening. At a repetition, a big lead or the end, more pieces win."""
    last_ply = RANDOM_PLIES + 4 if size.is_smallest else MOST_PLIES
    match = Match.begin(GAME, GAME.start()).with_random_moves(RANDOM_PLIES, rng)
    while True:
        position = match.positions[-1]
        lead = position.board[0].bit_count() - position.board[1].bit_count()
        if match.outcome and match.outcome.winner is not None:
            return match, match.result_for(seat)
        if match.outcome or abs(lead) >= DECISIVE_LEAD or match.ply >= last_ply:
            lead *= 1 if match.to_move == seat else -1
            return match, Result((lead > 0) - (lead < 0))
        mover = player if match.to_move == seat else opponent
        match = match.with_moves([mover(position, rng).move])


def series(
    player: Player, opponent: Player, games: int, seed: object, size: Size
) -> Iterator[Result]:
    """The player's results, with each opening played from both seats."""
    for number in range(games):
        rng = Random(f"{seed}/{number // 2}")
        yield adjudicated(player, opponent, SEATS[number % 2], rng, size)[1]


def with_margin(shares: list[float]) -> str:
    """The mean in percentage points, with its 95% interval."""
    return f"{100 * fmean(shares):.1f} ±{196 * stdev(shares) / len(shares) ** 0.5:.1f}"


def strength(level: Level, seed: int, size: Size) -> None:
    squares, polynomial = trained(Squares, seed, size), trained(Polynomial, seed, size)
    record, points, games = Record(), [], size.of(MATCH_GAMES, least=2)
    for result in series(squares.searching(POSITIONS[level]), polynomial.choose, games, seed, size):
        record = record.after(result)
        points.append((result + 1) / 2)
        progress(f"game {record.games} of {games}")
        if record.games % 20 == 0 or record.games == games:
            print(f"{level}, {record.games} games: {with_margin(points)} {record}")


def cpu(seed: int, size: Size) -> None:
    """Both reply to every position of the same games, forced moves included."""
    squares, polynomial, rng = (
        trained(Squares, seed, size),
        trained(Polynomial, seed, size),
        Random(seed),
    )
    spent = dict.fromkeys(("polynomial", "squares", "picture"), 0.0)
    replies = 0

    def timed(name: str, work: Callable[[], object]) -> None:
        start = process_time()
        work()
        spent[name] += process_time() - start

    for seat in size.first(SEATS):
        match, _ = adjudicated(squares.choose, club_player(), seat, rng, size)
        steps = list(zip(match.positions, match.moves, strict=False))
        for ply, (position, _) in enumerate(steps[RANDOM_PLIES:], start=RANDOM_PLIES):
            scene = Scene(position, seat, steps[ply - 2 : ply])
            timed("polynomial", partial(polynomial.choose, position, rng))
            timed("squares", partial(squares.choose, position, rng))
            timed("picture", partial(VIEWS[GAME.name].draw_board, scene))
            replies += 1
    spent["squares and picture"] = spent["squares"] + spent["picture"]
    for name, seconds in spent.items():
        share = f"1/{spent['polynomial'] / seconds:.1f}"
        print(f"{name}: {1000 * seconds / replies:.1f} ms in {replies} replies, {share}")


def gain(seed: int, size: Size) -> None:
    """The lessons are whole games from the start, against an opponent who sometimes slips."""
    scores: dict[str, list[float]] = {"blank": [], "taught": []}
    for number in counted("learner", range(size.of(LEARNERS, least=2))):
        learner, rng = Squares(GAME), Random(f"{seed}/lessons/{number}")
        for stage, lessons in (("blank", 0), ("taught", size.of(LESSONS))):
            for lesson in range(lessons):
                seat = SEATS[lesson % 2]
                players = {seat: learner.choose, seat.other: club_player(SLIPS)}
                match = Match.begin(GAME, GAME.start()).played_on(players, rng)
                learner.learn(match, seat)
                learner.rehearse(match, seat)
            results = series(
                learner.choose, club_player(), size.of(TEST_GAMES), f"{seed}/{number}", size
            )
            scores[stage].append(fmean((result + 1) / 2 for result in results))
    scores["gain"] = [after - before for before, after in zip(*scores.values(), strict=True)]
    print(", ".join(f"{name} {with_margin(shares)}" for name, shares in scores.items()))


def main() -> None:
    parser = command_line(__doc__)
    measures = {"cpu": cpu, "gain": gain, **{each.value: partial(strength, each) for each in Level}}
    parser.add_argument("measure", nargs="?", choices=measures, default=Level.NORMAL.value)
    parser.add_argument("seed", nargs="?", type=int, default=21)
    asked = parser.parse_args()
    measures[asked.measure](asked.seed, asked.size)


if __name__ == "__main__":
    main()
