"""The learner in docs/design.md, installed word for word, gets every verb."""

import json
import re
import tomllib

import pytest

from bot.views.actions import MakeMove
from tests.plugins.site import example
from tests.support.audit import audit
from tests.support.shared import ROOT

DESIGN = (ROOT / "docs" / "design.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"```python\n# (\w+)\.py\n(.*?)```", DESIGN, re.DOTALL))


def install(site, learner=FILES["tally"], view=FILES["tally_view"]):
    project = tomllib.loads(example("design.md", "Adding a learner", "toml"))["project"]
    site.install("tally", learner, project["entry-points"])
    (site.packages / "tally_view.py").write_text(view, encoding="utf-8")


def a_move(seen):
    every = (button for row in seen.message.buttons for button in row)
    return next(b.label for b in every if isinstance(b.action, MakeMove))


async def every_verb(chat):
    ann = chat.person()
    menu = await ann.say("/rule nim")
    assert "tally: It keeps a score" in (await ann.press("Details")).text
    assert "now uses the tally rule" in (await ann.press("tally", on=menu)).text
    assert (await ann.say("/cups")).file
    await ann.say("/play nim")
    board = await ann.press("Take 1")
    assert "No move had more than its 0 points." in (await ann.say("/why")).text
    assert "A win adds a point" in (await ann.press("How it learns")).text
    ann.last = board
    while not ann.last.is_over:
        await ann.press(a_move(ann.last))
    assert re.search(r"It scored \d moves", (await ann.press("Why?")).text)
    assert "20 games against the random player" in (await ann.say("/train 20")).text
    assert "21 games" in (await ann.press("Keep")).text
    assert "Each move's points." in (await ann.say("/cups")).text
    assert "Points:" in (await ann.press("Figures as text")).text
    replay = next(label for label in (await ann.say("/stats")).buttons if ":" in label)
    assert "replay" in (await ann.press(replay)).text
    file = (await ann.say("/export csv")).file
    await ann.say("/reset")
    await ann.press("Yes, reset it")
    assert (await ann.learner("nim"))["points"] == {}
    spoiled = json.dumps(json.loads(file.data) | {"points": {"1": "many"}}).encode()
    assert "“points”, “1”" in (await ann.upload(file.name, spoiled)).said
    assert "21 games" in (await ann.upload(file.name, file.data)).text
    await ann.say("/duel nim machine", in_group=True)
    copy = await chat.person("Bob").press("Play it", on=ann.last)
    assert "your friend's machine" in copy.text
    assert copy.moves
    await ann.say("/play nim")
    audit(chat.path)


async def without_it(chat):
    ann = chat.person()
    for line in ("/cups nim", "/play nim", "/train nim", "/move 1"):
        assert "tally" in (said := (await ann.say(line)).said), line
        assert "unavailable" in said
    assert "Hexapawn ·" in (await ann.say("/hexapawn")).text
    assert "now uses the Classic cups rule" in (await ann.say("/rule nim cups")).text
    assert "Pile: 10" in (await ann.say("/nim")).text


async def with_it_again(chat):
    assert "21 games" in (await chat.person().say("/rule nim tally")).text


def test_every_verb_and_what_is_stored_outlives_the_package(site):
    install(site)
    site.converse(every_verb, real_workers=True)
    site.uninstall("tally")
    site.converse(without_it)
    install(site)
    site.converse(with_it_again)


def test_the_lab_and_python_know_it(site):
    install(site)
    lab = site.matchbox("lab", "nim", "--rule", "tally", "--games", "30", "--json")
    assert [run["rule"] for run in json.loads(lab.stdout)["runs"]] == ["tally"]
    code = (
        "import tally, engine; learner = engine.new_learner('hexapawn', 'tally');"
        "engine.train(learner, 9); learner.points['A'] = 5;"
        "again = engine.loads(engine.dumps(learner)); print(again.record.games, again.points['A'])"
    )
    assert site.python("-c", code).stdout.strip() == "9 5"


async def the_rest_go_on(chat):
    menu = await chat.person().say("/rule nim")
    assert "Prover" in menu.buttons
    assert "tally" not in menu.buttons


@pytest.mark.parametrize(
    ("broken", "reason"),
    [
        ({"learner": FILES["tally"].replace("def describe", "def other")}, "It lacks describe"),
        ({"view": "import no_such_module"}, "no_such_module"),
    ],
    ids=["class", "view"],
)
def test_a_broken_one_is_named_and_left_out(site, broken, reason):
    install(site, **broken)
    site.converse(the_rest_go_on)
    assert reason in site.matchbox("doctor", code=1).stdout
