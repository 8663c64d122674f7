import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.game import SEATS, Result
from engine.games import GAMES
from engine.lab.opponents import OPPONENTS
from engine.lab.run import Plan, Progress, Run
from engine.learners import new_learner
from engine.learners.prover import UNSEEN
from engine.solver import solve
from tests.support.games import SMALL_GAMES

PLANS = st.builds(
    Plan,
    st.integers(0, 80),
    st.sampled_from(list(OPPONENTS)),
    st.sampled_from(SEATS),
    curve=st.just(False),
)


@pytest.mark.long
@pytest.mark.parametrize("game", SMALL_GAMES.values(), ids=SMALL_GAMES)
@settings(max_examples=25)
@given(plans=st.lists(PLANS, min_size=1, max_size=3), seed=st.integers(0, 999))
def test_every_proof_agrees_with_the_solver(game, plans, seed):
    prover, values = new_learner(game, "prover"), solve(game).values
    for plan in plans:
        Run(prover, plan, Progress.seeded(seed)).play()
    seen = prover.dump()["seen"]
    for node in prover.graph.nodes:
        belief = prover.belief(node)
        assert belief.at_least <= values[node.index] <= belief.at_most
        assert (belief is not UNSEEN) == (node.key in seen)
        if node.children:
            held = [child for child, n in zip(node.children, prover.beads(node), strict=True) if n]
            assert held
            assert all(-values[child.index] >= belief.at_least for child in held)


def test_a_run_of_defeats_improves_it():
    nim = GAMES["nim"]
    prover = new_learner(nim, "prover")
    assert Run(prover, Plan(10, "perfect"), Progress.seeded(0)).play().record.wins == 0
    assert prover.belief(prover.graph.by_key["3"]).at_most == Result.LOSS
    # It has only ever seen its opponent move from these piles.
    assert [prover.dump()["cups"][pile] for pile in "456"] == [{"1": 1}, {"2": 1}, {"3": 1}]
