"""`import engine` is all that a teacher's notebook needs."""

import re
import subprocess
import sys

import pytest

import engine
from tests.support.shared import ROOT

EVERY_RULE = {
    rule: game for game in reversed(list(engine.GAMES)) for rule in engine.rules_for(game)
}


def python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_the_readme_prints_what_it_says_and_needs_no_chat_library():
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    loaded = "import sys; print(*{'telegram', 'discord', 'bot', 'storage'} & set(sys.modules))"
    assert python(example + loaded) == re.findall(r"print\(.*# (\S+)", example)


@pytest.mark.parametrize(("rule", "game"), EVERY_RULE.items())
def test_every_learner_trains_in_place_and_survives_its_file(rule, game):
    learner, twin = engine.new_learner(game, rule), engine.new_learner(engine.GAMES[game], rule)
    played = engine.train(learner, 1, against="random", seed=1)
    engine.train(twin, 1, against="random", seed=1)
    assert played.games == learner.record.games == 1
    assert engine.dumps(learner) == engine.dumps(twin)
    assert engine.dumps(engine.loads(engine.dumps(learner))) == engine.dumps(learner)


def test_a_match_agrees_with_the_exact_chances_and_teaches_nothing():
    learner = engine.new_learner("hexapawn")
    engine.train(learner, 20, seed=2)
    exact = sum(engine.win_chance(learner, seat=seat) for seat in learner.game.seats) / 2
    assert engine.play_match(learner, 2000, seed=3).score == pytest.approx(exact, abs=0.04)
    assert learner.record.games == 20


def test_solving():
    solution = engine.solve("nim")
    assert solution.value(engine.GAMES["nim"].start(10)) == engine.Result.WIN
    assert solution.best_moves(engine.GAMES["nim"].start(10)) == ["3"]


def test_a_csv_loads_too():
    learner = engine.loads("cup,move,beads\n4,1,9\n4,2,0\n")
    assert learner.dump()["cups"] == {"4": {"1": 9}}


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: engine.new_learner("chess"), "chess"),
        (lambda: engine.new_learner("nim", "rote"), "no rote rule"),
        (lambda: engine.train(engine.new_learner("nim"), 5, against="me"), "no me opponent"),
        (lambda: engine.train(engine.new_learner("nim"), -5), "negative"),
        (lambda: engine.win_chance(engine.new_learner("checkers")), "play_match"),
        (lambda: engine.solve("checkers"), "too many positions"),
        (lambda: engine.loads("{}"), "not a learner file"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    with pytest.raises((engine.GameError, engine.FileError, engine.NotInstalled), match=cause):
        mistake()


def test_it_is_typed():
    assert (ROOT / "engine" / "py.typed").exists()
    assert all(hasattr(engine, name) for name in engine.__all__)
