"""What the social games' strategies achieve: `python -m benchmarks.strategies`.

A board game's chances are exact: they weigh every game that can be played. Only the communities
are sampled, and games against Random on the larger board, which are too many to weigh.
"""

from collections import Counter
from fractions import Fraction
from functools import cache, partial
from itertools import permutations, product
from random import Random
from statistics import mean

from benchmarks.social_counts import spelled
from benchmarks.support.running import command_line
from engine.game import THREE_SEATS, Result
from engine.games import GAMES
from engine.games.social.boards import Grid
from engine.match import Backdrop, Choice, Match
from engine.players import PLAYERS
from engine.social.company import Company
from engine.social.ledger import Ledger

BOARD_GAMES = ("notakto3", "misere3", "wild3", "most3", "least3")
# Who can sit in a seat. The deviator knows the strategy, and makes its own best move.
FOLLOWER, RANDOM, DEVIATOR = "cooperator", "random", "deviator"
SAMPLED_GAMES = 30_000
FIRST_IS_MARKED = Company(marked=THREE_SEATS[:1])


def share(chances, seat, letter="W"):
    return sum(chance for results, chance in chances.items() if results[seat] == letter)


def table(seat, kind, others):
    return tuple(kind if each == seat else others for each in THREE_SEATS)


def chances(name, kinds=(FOLLOWER,) * 3, company=None, player="cooperator"):
    """The chance of each outcome, such as "WWL", with those kinds of player in the seats."""
    game = GAMES[name]
    judge = PLAYERS[player](game).against(Backdrop(players=kinds, company=company))

    @cache
    def onward(cells, breaches):
        position = Grid(cells)
        if outcome := game.outcome(position):
            return {spelled(outcome): 1.0}
        seat, kind = position.turn, kinds[position.turn]
        advice = None if kind == RANDOM else judge.advice(position, breaches)

        def after(move):
            # Only the deviator ever breaks the strategy, so once is as good as twice.
            breaks = advice and move not in advice.allowed
            twin = min(game.geometry.twins(game.play(position, move).cells))
            return onward(twin, (seat,) if breaks else breaches)

        if kind == DEVIATOR:
            # Nothing beats a sure win, so then the other moves need no weighing.
            loyal = after(advice.wanted[0])
            if all(results[seat] == "W" for results in loyal):
                return loyal
            branches = map(after, game.moves(position))
            return max(branches, key=lambda each: share(each, seat) - share(each, seat, "L"))
        moves, total = advice.wanted if kind == FOLLOWER else game.moves(position), Counter()
        for move in moves:
            total.update(after(move))
        return {results: chance / len(moves) for results, chance in total.items()}

    return onward(game.start().cells, ())


def played(name, kinds, rng):
    """One game among those built-in players."""
    game = GAMES[name]
    players = {seat: PLAYERS[kinds[seat]](game) for seat in THREE_SEATS}
    return Match.begin(game, game.start(), Backdrop(players=kinds)).played_on(players, rng)


def against_randoms(name, kind=FOLLOWER):
    """Its chance of winning, in a seat drawn by lot."""
    tables = {seat: table(seat, kind, RANDOM) for seat in THREE_SEATS}
    by_table = {kinds: chances(name, kinds) for kinds in set(tables.values())}
    return mean(share(by_table[kinds], seat) for seat, kinds in tables.items())


def sampled_against_randoms(name, kind=FOLLOWER, games=SAMPLED_GAMES):
    rng = Random(1)
    return mean(
        played(name, table(seat, kind, RANDOM), rng).result_for(seat) == Result.WIN
        for seat in THREE_SEATS * (games // 3)
    )


def deviating(name, seat, company=None, player="cooperator"):
    return chances(name, table(seat, DEVIATOR, FOLLOWER), company, player)


def best_when_ranked_last(name):
    """The most that the marked player can hope for, in any seat and however the others rank."""
    return max(
        1 - share(deviating(name, order[0], Company(ranking=order), "ranked"), order[0], "L")
        for order in permutations(THREE_SEATS)
    )


def secretly_against_random(name, player):
    """Its chance of winning a secret game for two."""
    game, rng = GAMES[name], Random(0)
    match = Match.begin(game, game.start(), Backdrop(players=(player, RANDOM)))
    match = match.played_on({match.to_move: PLAYERS[player](game)}, rng)
    ends = [match.with_moves(rest) for rest in product(game.options, game.die)]
    return Fraction(sum(spelled(each.outcome)[0] == "W" for each in ends), len(ends))


def shirker(position, rng):
    return Choice("shirk")


def win_rates(norm, games, seed, shirkers=0):
    """Of nine who play Volunteer at random tables. The shirkers come last."""
    game, rng = GAMES["volunteer"], Random(seed)
    players = [PLAYERS[norm](game)] * (9 - shirkers) + [shirker] * shirkers
    ledger, order, wins = Ledger(), rng.sample(range(9), 9), [[] for _ in players]
    for _ in range(games):
        names = rng.sample(range(9), 3)
        match = Match.begin(game, (), Backdrop(company=Company(ledger.types(names, order))))
        match = match.played_on({seat: players[names[seat]] for seat in game.seats}, rng)
        ledger.note(names, match.outcome.results)
        for name, result in zip(names, match.outcome.results, strict=True):
            wins[name].append(result == Result.WIN)
    return [mean(each) for each in wins]


def told(chances):
    return ", ".join(f"{results} {chance:.1%}" for results, chance in sorted(chances.items()))


def main(size):
    games, seeds = size.of(3000, least=100), range(size.of(20))
    for norm in ("turns", "caste"):
        rates = [rate for seed in seeds for rate in win_rates(norm, games, seed)]
        print(f"Nine {norm}: mean {mean(rates):.1%}, from {min(rates):.1%} to {max(rates):.1%}")
        rates = [win_rates(norm, games, seed, shirkers=1)[-1] for seed in seeds]
        print(f"  a shirker: mean {mean(rates):.1%}, from {min(rates):.1%} to {max(rates):.1%}")
    for name, player in (("shopping9", "hunter"), ("shopping9", "giver"), ("dilemma", "fair")):
        print(f"{player} against Random: {secretly_against_random(name, player)}")
    for name in size.first(("misere3", "wild3")):
        print(f"Ranked {name}: the marked player escapes in {best_when_ranked_last(name):.1%}")
    sampled = partial(sampled_against_randoms, games=size.of(SAMPLED_GAMES, least=3))
    for name in size.first(BOARD_GAMES):
        print(f"{name}: all follow: {told(chances(name))}")
        if name == "most3":
            print(f"  seat 1 is marked: {told(chances(name, company=FIRST_IS_MARKED))}")
        for seat in THREE_SEATS:
            print(f"  seat {seat + 1} deviates: {told(deviating(name, seat))}")
        wins = sampled if name in ("most3", "least3") else against_randoms
        print(f"  against two Randoms: {wins(name):.1%} (Random's own: {wins(name, RANDOM):.1%})")


if __name__ == "__main__":
    main(command_line(__doc__).parse_args().size)
