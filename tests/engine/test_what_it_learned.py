"""The one sentence about what a game taught: it is always there, short, and true."""

import re

import pytest

import engine
from bot.views.machines import BY_RULE, explainer
from engine.game import Result
from engine.games import GAMES
from engine.learners.verdicts import LOST, WON
from engine.solver import solve
from tests.engine.test_hindsight import games_of
from tests.support.games import SMALL_GAMES
from tests.support.learners import RULES

MOST_WORDS = 14


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("game", SMALL_GAMES)
def test_every_game_gets_one_short_sentence(game, rule):
    learner = engine.new_learner(game, rule)
    for match, seat in games_of(learner, 4 if rule == "goal" else 40, 1):
        lesson = learner.learn(match, seat)
        said = BY_RULE[rule].in_a_sentence(match, seat, lesson)
        assert re.fullmatch(r"[A-Z][^.]+\.", said)
        assert len(said.split()) <= MOST_WORDS
        assert not (lesson.changes and said.startswith("No beads changed"))
        assert str(BY_RULE[rule].lesson(match, seat, rule, lesson))


@pytest.mark.parametrize("name", ["nim", "lastwins"])
def test_what_hindsight_says_of_piles_is_true(name):
    kinds = set()
    for seed in range(25):
        learner = engine.new_learner(name, "hindsight")
        for match, seat in games_of(learner, 25, seed):
            before = learner.dump()
            said = BY_RULE["hindsight"].in_a_sentence(match, seat, learner.learn(match, seat))
            check_of_piles(said, before, learner, match, seat)
            kinds.add(re.sub(r"\d+", "N", said))
    assert len(kinds) >= 7


def check_of_piles(said, before, learner, match, seat):
    values, by_key = solve(match.game).values, learner.graph.by_key
    played = {str(at.pieces): turn for at, turn in zip(match.positions, match.turns, strict=False)}
    cups = learner.dump()["cups"]

    def leaves(pile, take):
        return values[by_key[str(int(pile) - int(take))].index]

    if found := re.search(r"worked out pile (\d+)(.*)(?:, taking|: it will take) (\d+)", said):
        pile, source, take = found.groups()
        assert pile not in before["judged"]
        assert (leaves(pile, take), [*cups[pile]]) == (Result.LOSS, [take])
        whose = " from its own move" if played[pile].seat == seat else " from your move"
        assert source == (whose if played[pile].move == take else "")
    elif found := re.search(r"that pile (\d+) loses", said):
        assert found[1] not in before["judged"]
        assert values[by_key[found[1]].index] == Result.LOSS
    elif found := re.search(r"threw out the “take (\d+)” beads from cup (\d+)", said):
        take, pile = found.groups()
        assert leaves(pile, take) == Result.WIN
        assert take not in cups[pile]
    elif found := re.fullmatch(r"It added beads for moves that (you|it) won with\.", said):
        assert (found[1] == "it") == (match.outcome.winner == seat)
        winners = [(at, t.move) for at, t in played.items() if t.seat == match.outcome.winner]
        assert any(
            cups.get(at, {}).get(take, 0) > before["cups"].get(at, {}).get(take, 3)
            for at, take in winners
        )
    elif said == "No beads changed in this game.":
        assert cups == before["cups"]
    else:
        assert said == "It took a bead away from moves that didn't win."
        assert cups != before["cups"]


@pytest.mark.parametrize("name", ["hexapawn", "tictactoe"])
def test_a_move_that_hindsight_says_wins_does_so_on_the_board_as_it_was_played(name):
    game, learner, claims = GAMES[name], engine.new_learner(name, "hindsight"), 0
    values = solve(game).values
    for match, seat in games_of(learner, 150, 2):
        said = BY_RULE["hindsight"].in_a_sentence(match, seat, learner.learn(match, seat))
        claim = r"that (your move |its own move |)(\S+) (was a winning one|would have won)"
        if found := re.search(claim, said):
            whose, move, _ = found.groups()
            claims += 1
            assert any(
                values[learner.graph.locate(game.play(at, move)).node.index] == Result.LOSS
                for at, turn in zip(match.positions, match.turns, strict=False)
                if move in game.moves(at)
                and (not whose or (turn.move, turn.seat == seat) == (move, "own" in whose))
            )
    assert claims > 10


@pytest.mark.parametrize("name", SMALL_GAMES)
def test_why_claims_only_what_hindsight_has_worked_out(name):
    game, learner = GAMES[name], engine.new_learner(name, "hindsight")
    for match, seat in games_of(learner, 30, 3):
        for position, turn in match.history(seat):
            if turn.seat == seat and turn.why:
                said = str(explainer(turn.why).reason(game, position, turn))
                known = learner.bounds(learner.graph.locate(position).node)
                assert ("It has worked out" in said) == known.is_exact
                assert ("every move" in said) == (known == LOST)
                assert known == WON or "It learned that from" not in said
        learner.learn(match, seat)
