"""/machines: today's strengths, and a way back to whatever is waiting."""

import json
import re

import pytest

import engine
from bot.guide.commands import strengths
from bot.guide.screens.machines import ResumeGame, ShowMachines
from bot.views.machine_actions import ShareMachine
from engine.strength import strength

ACTIONS = ["Play", "Cups", "Train", "Stats", "Share"]


def points(seen):
    return int(re.search(r"Strength [▰▱]* ?(\d+)", seen.text)[1])


async def measured(person, game):
    return strength(engine.loads(json.dumps(await person.learner(game)))).points


async def finish_nim(person, line="/nim"):
    seen = await person.say(line)
    while not seen.is_over:
        seen = await person.press("Take 1")
    return seen


@pytest.fixture
def measurements(monkeypatch):
    """The game of each learner that /machines measures."""
    games = []
    monkeypatch.setattr(
        strengths, "strength", lambda it: games.append(it.game.name) or strength(it)
    )
    return games


async def test_a_newcomer_is_welcomed_and_then_comes_home(chat):
    ann = chat.person()
    for line in ("/machines", "/start"):
        onward = ["I'm a teacher", "🌐 Language"] if line == "/start" else []
        assert (await ann.say(line)).buttons == ["Play", *onward]
    assert not chat.query("SELECT 1 FROM people")
    await ann.press("Play")
    home = await ann.say("/start")
    assert "Your machine: Hexapawn" in home.text
    assert "You have a game open" in home.text
    assert home.buttons == [*ACTIONS, "Pick a game", "I'm a teacher", "🌐 Language"]
    assert (await ann.press("Play")).moves
    assert chat.query("SELECT status FROM matches") == [("open",)]


async def test_the_strength_is_the_results_and_follows_every_change(chat):
    ann = chat.person()
    new = strength(engine.new_learner("nim", "hindsight")).points
    result = await finish_nim(ann)
    assert points(await ann.say("/machines")) == points(result) == await measured(ann, "nim")
    await ann.say("/train nim 200")
    assert points(await ann.say("/machines")) == points(result)
    await ann.press("Review training")
    await ann.press("Keep")
    trained = await ann.say("/machines")
    assert points(trained) == await measured(ann, "nim") > points(result)
    assert "copy" not in trained.text
    assert "Play again" not in (await ann.say("/start resume")).buttons
    file = json.dumps(await ann.learner("nim")).encode()
    await ann.say("/reset nim")
    await ann.press("Yes, reset it")
    assert points(await ann.say("/machines")) == new
    await ann.upload("nim.json", file)
    assert points(await ann.say("/machines")) == points(trained)


async def test_a_machine_is_measured_once_and_not_after_a_result(chat, measurements):
    ann = chat.person()
    await finish_nim(ann)
    await ann.say("/hexapawn")
    for _ in range(2):
        await ann.say("/machines")
    assert measurements == ["hexapawn"]


async def test_a_meter_from_an_earlier_release_is_not_shown(chat):
    ann = chat.person()
    result = await finish_nim(ann)
    old = """json('{"before": 0.9, "after": 0.9, "best": 0.95}')"""
    await chat.change(f"UPDATE learners SET last_report = json_set(last_report, '$.meter', {old})")
    assert points(await ann.say("/machines")) == points(result)


async def test_looking_after_another_machine_switches_nothing(chat):
    ann = chat.person()
    await ann.say("/rule nim cups")
    await finish_nim(ann)
    await ann.say("/rule nim hindsight")
    await ann.say("/machines")
    card = await ann.press("Show Nim: Classic cups")
    assert "Your machine: Nim (rule: Classic cups)" in card.text
    for label in ("Cups", "Train", "Stats"):
        assert (await ann.press(label, on=card)).text
    assert not chat.query("SELECT 1 FROM invitations")
    await ann.press("Share", on=card)
    assert chat.query("SELECT rule FROM learners WHERE invitation_id") == [("cups",)]
    assert chat.query("SELECT rule FROM drafts JOIN learners ON learners.id = learner_id") == [
        ("cups",)
    ]
    assert (await ann.learner("nim"))["rule"] == "hindsight"
    await ann.say("/machines")
    assert "Nobody has finished a game" in (await ann.press("Tally")).text


async def test_an_open_game_is_a_tap_away_and_takes_typed_moves(chat):
    ann = chat.person()
    await ann.say("/nim 20 perfect")
    await ann.say("/hexapawn")
    home = await ann.say("/machines")
    assert "Nim: a game against the perfect player" in home.text
    assert "Pile: 20" in (await ann.press("Back to Nim")).text
    assert "Pile: 20" not in (await ann.say("2")).text
    await ann.say("/resign")
    stale = await ann.press("Back to Nim", on=home)
    assert "ended" in stale.notice
    assert "Back to Nim" not in stale.buttons


async def test_a_table_is_a_tap_away_while_it_fills_and_once_it_plays(chat):
    ann, bob, cy = map(chat.person, ("Ann", "Bob", "Cy"))
    code = re.search(r"Code: (\w+)", (await ann.say("/duel notakto3")).text)[1]
    await bob.say(f"/join {code}")
    [waiting] = [each for each in (await bob.say("/machines")).buttons if "invitation" in each]
    assert not (await bob.press(waiting)).notice
    await cy.say(f"/join {code}")
    await ann.say("/nim")
    [back] = [b for b in (await ann.say("/machines")).buttons if re.match("Back to (?!Nim)", b)]
    assert (await ann.press(back)).message.is_board


async def test_every_one_of_many_machines_and_games_fits_on_some_page(chat, monkeypatch):
    monkeypatch.setattr(strengths, "strength", lambda _: strengths.Strength(0.5))
    ann = chat.person()
    for rule in (rules := engine.rules_for("nim")):
        await ann.say(f"/rule nim {rule}")
        await ann.say("/nim")
    for game in (games := ["hexapawn", "lastwins"]):
        await ann.say(f"/play {game}")
    pages = [await ann.say("/machines")]
    while "More" in pages[-1].buttons:
        pages.append(await ann.press("More"))
    text = "\n".join(each.text for each in pages)
    assert text.count(", game open") == len(rules) + len(games) - 1
    assert text.count(": Strength") == len(rules) + len(games) - 1
    assert all(len(set(each.buttons)) == len(each.buttons) for each in pages)


async def test_a_group_is_shown_nothing_and_nobody_else_can_press(chat):
    ann, bob = chat.person(), chat.person("Bob")
    await ann.say("/nim")
    assert (await ann.say("/start", in_group=True)).buttons[0] == "Play together"
    assert (await ann.say("/machines", in_group=True)).private
    await bob.say("/hexapawn")
    for action in (ShowMachines(1, 1), ResumeGame(1), ShareMachine(1)):
        assert "someone else's" in (await bob.forge(action.encode())).notice


@pytest.mark.parametrize("column", ["game", "rule"])
async def test_a_plug_in_that_has_gone_breaks_nothing(chat, column):
    ann = chat.person()
    await ann.say("/hexapawn")
    await ann.say("/nim")
    await chat.change(f"UPDATE learners SET {column} = 'gone' WHERE game = 'nim'")
    if column == "game":
        await chat.change("UPDATE matches SET game = 'gone' WHERE game = 'nim'")
    home = await ann.say("/start")
    assert "Your machine: Hexapawn" in home.text
    assert "One machine needs a plug-in" in home.text
    assert "Nim" not in home.text


async def test_a_reopened_page_offers_the_copy_and_never_an_old_result(web):
    ann = web.person()
    await finish_nim(ann)
    await ann.say("/train nim 20")
    home = await ann.say("/start home")
    assert "Play again" not in home.buttons
    await ann.say("/nim")
    playing = await ann.say("/start home")
    assert "Pile: 10" in playing.text
    assert "waiting for you to keep it" in playing.notice
    await ann.say("/machines")
    assert "Keep" in (await ann.press("Review training")).buttons


async def test_forget_is_a_tap_from_privacy_and_asks_first(chat):
    ann = chat.person()
    await ann.say("/nim")
    await ann.say("/privacy")
    await ann.press("Forget me")
    assert chat.query("SELECT 1 FROM people")
    await ann.press("Yes, delete everything")
    assert not chat.query("SELECT 1 FROM people")
