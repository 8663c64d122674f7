"""The `community` experiment, in a chat and on the command line."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.cli import experiments as cli
from bot.cli.root import app
from bot.experiments.screens.experiments import reports
from bot.workers.capacity import Capacity
from engine.experiments import EXPERIMENTS, community
from engine.experiments.community import EVENTS, TAUGHT
from engine.experiments.design import Results
from engine.jobs import finish
from engine.social.census import Order


@pytest.mark.long
async def test_it_asks_for_a_guess_and_answers_with_a_picture_for_each_question(chat, monkeypatch):
    monkeypatch.setitem(EXPERIMENTS, "community", replace(EXPERIMENTS["community"], seeds=1))
    ann = chat.person()
    await ann.say("/experiment community")
    last = await ann.press("A caste")
    assert "Does a strategy spread?" in last.text
    assert last.file
    assert last.buttons == ["More experiments"]


def test_it_says_that_a_strategy_spread_only_where_luck_would_not_explain_it():
    def trial(run):
        arises = dict.fromkeys(TAUGHT, 0)
        games = {
            "shopping9": (1, 4 + run % 2),
            "dilemma": (0.04, 0.08),  # steady, but too small to matter
            "tictactoe": (0.5, 1.0 if run % 3 else 0.1),  # large, but unsteady
            "most3": (0.9, 0.5 + run / 100),
        }
        return {
            **dict.fromkeys(("turn-taking", "caste", "lost by all"), arises),
            **dict.fromkeys(("turn-taking survives", "caste survives"), dict.fromkeys(EVENTS, 1)),
            **{game: dict(zip(TAUGHT, pair, strict=False)) for game, pair in games.items()},
        }

    def told(runs):
        return str(reports("community", Results([*map(trial, range(runs))]), 1, 0)[-1].text)

    assert told(6).splitlines()[-3:] == [
        "It spread in: Shopping.",
        "There was no clear difference in: Dilemma, Tic-tac-toe.",
        "The seven followed it less than with no teachers in: Longest line.",
    ]
    assert "It spread in" not in told(2)


@pytest.mark.long
def test_its_json_has_a_0_or_1_for_each_seed(tmp_path):
    line = "experiment community --seed 1000 --seeds 1 --json --plot all.png"
    found = json.loads(CliRunner().invoke(app, line).stdout)
    turns = found["results"]["turn-taking"]
    assert (found["answer"], turns["untaught"], turns["six taught"]) == ("A caste", [0], [1])
    assert (tmp_path / "all.png").read_bytes().startswith(b"\x89PNG")


def test_sharing_the_seeds_among_cores_changes_no_result(monkeypatch):
    monkeypatch.setattr(cli, "capacity", lambda: Capacity(cores=2))
    found = json.loads(
        CliRunner().invoke(app, "experiment newrules --seed 1 --seeds 2 --json").stdout
    )
    alone = finish(EXPERIMENTS["newrules"].run(1, 2))
    assert found["results"] == {measure: alone.of(measure) for measure in alone.measures}


def test_the_close_up_is_of_a_run_that_ended_as_most_did(monkeypatch):
    looked_at = []

    def founded(game, strategy, taught, seed, hides_types):
        looked_at.append(seed)
        return real(game, strategy, taught, seed, hides_types)

    def trial(untaught, taught):
        ends = {"untaught": untaught, "six taught": taught}
        return {order: {arm: end == order for arm, end in ends.items()} for order in Order}

    real = community.founded
    monkeypatch.setattr(community, "founded", founded)
    monkeypatch.setattr(community, "GAMES_PLAYED", 60)
    ends = [("neither", "turn-taking"), ("caste", "caste"), ("caste", "turn-taking")]
    community.close_up({f"1/{run}": trial(*each) for run, each in enumerate(ends)})
    assert looked_at == ["1/1", "1/0"]
