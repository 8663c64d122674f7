from bot.experiments.screens.stories import STORIES
from bot.views.games.solutions import next_losing_pile
from engine.experiments.newrules import BLANK, NEW_RULES, TRAINED
from engine.game import Result
from engine.games import GAMES
from engine.games.nim import Nim, Pile
from engine.jobs import finish
from engine.solver import solve


def test_the_losing_piles():
    game = GAMES["lastwins"]
    assert [n for n in range(1, 21) if solve(game).value(Pile(n)) == Result.LOSS] == [2, 5, 11]
    assert (next_losing_pile(game), next_losing_pile(Nim())) == (23, 31)
    assert Nim(True).name == "nim"


def test_beads_for_nim_are_worse_than_none_under_the_new_goal():
    results = finish(NEW_RULES.run(1, 3))
    at_first = results.means("wins after 0")
    assert at_first[TRAINED] < at_first[BLANK] < results.means("wins at Nim")[TRAINED]
    assert STORIES["newrules"].find(results).answer in STORIES["newrules"].guesses
