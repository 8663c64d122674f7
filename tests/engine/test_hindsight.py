"""The `hindsight` rule, against a plain restatement of it and against the solver."""

import json
from random import Random

import pytest

import engine
from engine.fields import FileError
from engine.files import WRITERS, read_learner_file
from engine.game import SEATS, Result
from engine.games import GAMES
from engine.lab.run import Plan, Progress, Run
from engine.learner import dump_learner
from engine.learners import load_learner, personal_rule
from engine.learners.verdicts import LOST, UNKNOWN, WON
from engine.match import Match
from engine.players import PLAYERS
from engine.players.slipping import slipping
from engine.solver import solve
from tests.support.games import SMALL_GAMES

NIM = GAMES["nim"]


def games_of(learner, count, seed):
    """Matches from any start and seat, against someone who often slips. None is learned from."""
    game, rng = learner.game, Random(seed)
    person = slipping(game, PLAYERS["perfect"](game), 0.5)
    for _ in range(count):
        seat, match = rng.choice(SEATS), Match.begin(game, rng.choice(list(game.starts())))
        yield match.played_on({seat: learner.choose, seat.other: person}, rng), seat


def taught(game, count, seed=0):
    learner = engine.new_learner(game, "hindsight")
    for match, seat in games_of(learner, count, seed):
        learner.learn(match, seat)
    return learner


def after(*takes):
    learner = engine.new_learner("nim", "hindsight")
    learner.learn(Match.begin(NIM, NIM.start()).with_moves(map(str, takes)), SEATS[1])
    return learner


def from_json(**keys):
    file = dump_learner(after(3, 1, 3, 1, 1, 1)) | keys
    return load_learner(read_learner_file("nim.json", json.dumps(file).encode()))


class ByHand:
    """The rule for Nim, as someone with real cups would follow it."""

    def __init__(self):
        self.cups = {pile: dict.fromkeys(range(1, pile // 2 + 1), 3) for pile in range(2, 21)}
        self.cracked, self.lost = set(), {1}

    def go_back_over(self, piles):
        for moves_left, at in enumerate(reversed(range(len(piles) - 2)), start=1):
            pile, cup = piles[at], self.cups[piles[at]]
            if cup[take := pile - piles[at + 1]]:
                cup[take] = cup[take] + 2 if moves_left % 2 else max(cup[take] - 1, 1)
            if any(pile - take in self.lost for take in cup):
                self.cracked.add(pile)
                cup |= {take: 0 for take in cup if pile - take not in self.lost}
            elif all(pile - take in self.cracked for take in cup):
                self.lost.add(pile)
                cup |= {take: max(beads, 1) for take, beads in cup.items()}
            else:
                cup |= {take: 0 for take in cup if pile - take in self.cracked}


@pytest.mark.parametrize("seed", range(20))
def test_at_nim_it_is_the_rule_as_followed_by_hand(seed):
    learner, by_hand = engine.new_learner("nim", "hindsight"), ByHand()
    nodes = {pile: learner.graph.by_key[str(pile)] for pile in range(1, 21)}
    for match, seat in games_of(learner, 40, seed):
        learner.learn(match, seat)
        by_hand.go_back_over([position.pieces for position in match.positions])
        learner_cups = {pile: learner.beads(nodes[pile]) for pile in by_hand.cups}
        assert learner_cups == {pile: [*cup.values()] for pile, cup in by_hand.cups.items()}
        assert {pile for pile in nodes if learner.bounds(nodes[pile]) == WON} == by_hand.cracked
        assert {pile for pile in nodes if learner.bounds(nodes[pile]) == LOST} == by_hand.lost


@pytest.mark.parametrize("game", SMALL_GAMES.values(), ids=SMALL_GAMES)
def test_it_judges_only_what_it_has_met_and_is_never_wrong(game):
    learner, values, met = engine.new_learner(game, "hindsight"), solve(game).values, set()
    for match, seat in games_of(learner, 150, 1):
        learner.learn(match, seat)
        met |= {learner.graph.locate(position).node for position in match.positions}
    for node in learner.graph.nodes:
        known = learner.bounds(node)
        assert known.at_least <= values[node.index] <= known.at_most
        assert node in met or known == UNKNOWN
        held = [to for n, to in zip(learner.beads(node), node.children, strict=True) if n]
        assert held or not node.children
        if known.is_exact:
            assert all(-values[to.index] == known.at_least for to in held)


@pytest.mark.parametrize("game", ["nim", "lastwins", "hexapawn"])
def test_it_masters_the_little_games_against_a_random_player(game):
    learner = engine.new_learner(game, "hindsight")
    assert Run(learner, Plan(1000, curve=False), Progress.seeded(1)).play().mastered_after


@pytest.mark.parametrize("against", ["perfect", "punisher", "itself"])
def test_it_cracks_its_starting_pile_whoever_it_trains_against(against):
    learner = engine.new_learner("nim", "hindsight")
    Run(learner, Plan(300, against, curve=False), Progress.seeded(1)).play()
    assert [*learner.dump()["cups"]["10"]] == ["3"]


@pytest.mark.parametrize("game", SMALL_GAMES)
def test_its_file_gives_back_the_same_learner(game):
    learner = taught(game, 30)
    assert read_learner_file("it.json", WRITERS["json"](learner)) == dump_learner(learner)


def test_a_csv_keeps_its_beads_and_it_works_the_piles_out_again():
    learner = taught("nim", 10)
    copy = load_learner(read_learner_file("it.csv", WRITERS["csv"](learner)))
    assert (copy.rule, copy.cups, copy.dump()["judged"]) == ("hindsight", learner.cups, {})
    Run(copy, Plan(100, curve=False), Progress.seeded(1)).play()
    assert copy.dump()["judged"]["6"] == "won"


def test_a_winning_move_that_a_file_left_out_comes_back():
    learner = load_learner(read_learner_file("it.csv", b"rule,cup,move,beads\nhindsight,5,1,9"))
    learner.learn(Match.begin(NIM, NIM.start()).with_moves("511111"), SEATS[1])
    assert learner.dump()["cups"]["5"] == {"2": 1}


def test_verdicts_are_read_as_people_type_them():
    judged = {"Cup 0": "Won", " 1": "LOST ", "2 second": "won"}
    assert from_json(judged=judged).dump()["judged"] == {"2": "won", "1": "lost", "0": "won"}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"judged": ["5"]}, "judged must be an object"),
        ({"judged": {"21": "won"}}, "judged: Position “21”"),
        ({"judged": {"5": "good"}}, "judged: Position “5”"),
        ({"judged": {"5": ["won"]}}, "judged: Position “5”"),
        ({"judged": {"0": "won", "0 second": "lost"}}, "judged: Position “0 second”"),
        ({"judged": {"0": "lost"}}, "“0”: “lost” does not follow"),
        ({"judged": {"0": "won", "1": "won"}}, "“1”: “won” does not follow"),
        ({"judged": {"7": "lost"}}, "“7”: “lost” does not follow"),
        ({"sources": {"6": "me"}}, "sources: Position “6”"),
        ({"cups": {"6": {"1": 1, "3": 5}}}, "Cup “6”: These beads contradict its verdict, won"),
        ({"cups": {}}, "Cup “6”: These beads contradict"),
        ({"cups": {"9": {}}}, "Cup “9”: This rule never has an empty cup"),
        ({"judgd": {}}, 'misspelling of "judged"'),
    ],
)
def test_a_file_cannot_make_it_believe_what_it_has_not_shown(keys, cause):
    with pytest.raises(FileError, match=cause):
        from_json(**keys)


def test_a_lesson_says_what_it_worked_out_and_from_whose_move():
    learner = engine.new_learner("nim", "hindsight")
    match = Match.begin(NIM, NIM.start()).with_moves("4111111")
    found = learner.learn(match, SEATS[1]).findings
    assert [(each.cup, each.result, each.move, each.source) for each in found] == [
        ("6", Result.WIN, "3", None),
        ("5", Result.WIN, "2", None),
        ("4", Result.WIN, "1", "own"),
    ]
    assert learner.learn(match, SEATS[1]).findings == ()


@pytest.mark.parametrize(
    ("game", "classic", "personal"),
    [
        ("nim", "cups", "hindsight"),
        ("lastwins", "cups", "hindsight"),
        ("hexapawn", "prune", "prune"),
        ("tictactoe", "menace", "goal"),
        ("checkers", "polynomial", "squares"),
    ],
)
def test_only_a_persons_first_learner_has_the_quick_rule(game, classic, personal):
    assert (engine.new_learner(game).rule, personal_rule(GAMES[game])) == (classic, personal)


def test_a_csv_that_names_no_rule_is_the_classic_cups():
    assert read_learner_file("it.csv", b"cup,move,beads\n5,1,3")["rule"] == "cups"
