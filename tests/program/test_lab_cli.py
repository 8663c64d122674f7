import json
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.root import app
from tests.program.test_cli import chat


def matchbox(line):
    result = CliRunner().invoke(app, line.split())
    assert result.exit_code == 0, result.output
    return result.stdout


def test_lab_json_repeats_with_its_seed_whether_or_not_it_plots():
    line = "lab hexapawn --rule gardner --against punisher --games 100 --runs 3 --json --seed"
    report = json.loads(matchbox(f"{line} 1"))
    assert (
        report
        == json.loads(matchbox(f"{line} 1 --plot curve.png"))
        != json.loads(matchbox(f"{line} 2"))
    )
    assert report["ceiling"] == 1
    for run in report["runs"]:
        assert (run["wins"] + run["losses"], run["draws"], run["win_chance"]) == (100, 0, 1)
        assert run["mastered_after"]["losses"] == run["losses"]
    assert Image.open("curve.png").format == "PNG"


def test_rules_are_compared_in_one_table():
    table = matchbox("lab nim --rule cups,prover --rule gardner --games 50 --seed 1 --plot all.png")
    assert all(word in table for word in ("cups", "prover", "gardner", "93.3%"))


def test_adjusted_beads_and_rewards_are_saved_and_can_be_imported():
    matchbox("lab nim --against perfect --games 1 --beads 10 --loss 4 --save learner.json")
    cups = json.loads(Path("learner.json").read_text())["cups"]
    assert (cups["3"], cups["2"]) == ({"1": 6}, {"1": 10})
    shown = chat("/import missing.csv", "/import 'learner.json'", "/cups")
    assert "No such file" in shown
    assert "Cup 3: take 1 ×6" in shown


def test_solve():
    assert "The losing piles are 2, 5, 11." in matchbox("solve nim --last-piece-wins --steps")
    solved = json.loads(matchbox("solve nim --json"))
    piles = {each["position"]: each for each in solved["positions"]}
    assert (solved["value"], piles["10"]["best"], piles["7"]["value"]) == ("win", ["3"], "loss")
    assert len(json.loads(matchbox("solve tictactoe --json"))["positions"]) == 765


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("lab nim --rule magic", "no rule 'magic'"),
        ("lab nim --against nobody", "no opponent 'nobody'"),
        ("lab nim --seat third", "no seat 'third'"),
        ("lab nim --pile 9", "10 to 20"),
        ("lab hexapawn --pile 10", "no pile"),
        ("lab nim --runs 0", "--runs"),
        ("lab nim --beads 3,x", "--beads takes"),
        ("lab nim --rule prover --win 2", "prover rule has no"),
        ("lab nim --save nowhere/a.json", "Cannot write"),
        ("solve hexapawn --last-piece-wins", "is for Nim"),
    ],
)
def test_a_mistake_names_its_cause(line, cause):
    result = CliRunner().invoke(app, line.split())
    assert (result.exit_code, cause in result.output) == (2, True)


def test_in_a_terminal_keep_outlasts_other_screens():
    assert "Kept." in chat("/train nim 10", "/nim", "1", "/help", "keep")


def test_book_reads_pdn_and_saves_a_learner(tmp_path):
    (tmp_path / "a.pdn").write_text("1. 11-15 23-19 1-0\n1. 11-15 24-15 *\n", encoding="utf-16")
    result = CliRunner().invoke(app, ["book", "a.pdn", "--json", "--blank", "--save", "a.json"])
    assert json.loads(result.output) == {
        "games": 1,
        "moves": 1,
        "skipped_count": 1,
        "skipped": [{"game": 2, "move": "1... 24-15", "reason": "That move is not legal."}],
    }
    CliRunner().invoke(app, ["book", "a.pdn", "--learner", "a.json", "--save", "b.json"])
    assert json.loads((tmp_path / "b.json").read_text())["moves"] == 2
    assert "No such file" in CliRunner().invoke(app, ["book", "missing.pdn"]).output


def test_a_big_games_lab_reports_a_match(monkeypatch):
    monkeypatch.setattr("engine.learners.samuel.player.SamuelsPlayer.test_games", 2)
    result = CliRunner().invoke(app, "lab checkers --games 1 --seed 1 --json --method correlation")
    [run] = (printed := json.loads(result.output))["runs"]
    assert (printed["ceiling"], run["rule"], run["mastered_after"]) == (None, "polynomial", None)
    assert sum(run["matches"]["material"][each] for each in ("wins", "losses", "draws")) == 2
