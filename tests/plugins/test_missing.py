"""A plug-in that is broken or has gone costs nothing but itself."""

import json
import pickle
from dataclasses import replace

import pytest

from engine.game import Outcome, Seat, SmallGame
from engine.games.vetting import vetted
from tests.plugins.site import example
from tests.plugins.test_game import finish, install_example, moves


def test_a_broken_plug_in_is_named_and_the_rest_go_on(site):
    install_example(site)
    site.install("cracked", "1 / 0", {"matchbox.games": {"cracked": "cracked:Game"}})
    doctor = site.matchbox("doctor", code=1).stdout
    assert "cracked:Game" in doctor
    assert "ZeroDivisionError" in doctor
    chat = site.matchbox("chat", typed="/play two-heaps\n/nim")
    assert "cracked:Game" in chat.stderr
    assert "A 3, B 5" in chat.stdout
    assert "Pile: 10" in chat.stdout


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"name": "Tic-Tac-Toe"}, "already a game called tictactoe"),
        ({"name": "two heaps"}, "Its name must be"),
        ({"name": "x" * 25}, "Its name must be"),
        ({"moves": SmallGame.moves}, "lacks moves"),
        ({"moves": lambda game, position: [1]}, "a move is a string"),
        ({"turn": lambda game, position: Seat.FIRST}, "turn passes with every move"),
        ({"outcome": lambda game, position: Outcome(None)}, "either moves or an outcome"),
        ({"read_position": lambda game, text: text}, "does not restore"),
        ({"outcome": lambda game, at: None if game.moves(at) else at[2]}, "return Outcome"),
        ({"play": lambda game, at, move: (*at[:2], at[2].other)}, "must end within"),
    ],
)
def test_a_mistake_in_the_rules_is_named(changes, fault):
    names = {}
    exec(example("plugins.md", "Adding a game", "python"), names)
    with pytest.raises(ValueError, match=fault):
        vetted(type("Changed", (names["TwoHeaps"],), changes), ["tictactoe"])


async def before(chat):
    ann, bob = chat.person(), chat.person("Bob")
    await ann.say("/nim")
    for person in (ann, bob):
        await person.say("/play two-heaps")
        await finish(person)
        await person.say("/play two-heaps")
    board = await ann.press("1 from A")
    # Its cups are drawn on demand, by way of the game that will be gone.
    board.message = replace(board.message, machine=None)
    kept = board, await ann.say("/duel two-heaps machine", in_group=True), await ann.say("/export")
    chat.path.with_name("kept").write_bytes(pickle.dumps(kept))


async def while_it_is_gone(chat):
    ann, bob = chat.person(), chat.person("Bob")
    board, duel, export = pickle.loads(chat.path.with_name("kept").read_bytes())
    lines = ("/play two-heaps", "/cups Two-Heaps", "/cups", "/move 1 from B", "/why", "/solve")
    answers = [await ann.say(line) for line in (*lines, "/train", "/export", "/stats", "/reset")]
    answers += [await ann.press(label, on=board) for label in (moves(board)[0], "Cups", "Why?")]
    answers.append(await bob.press("Play it", on=duel))
    answers.append(await ann.upload(export.file.name, export.file.data))
    for seen in answers:
        assert "two-heaps" in seen.notice, seen
        assert "unavailable" in seen.notice, seen
    assert "Two heaps" not in (await ann.say("/play")).buttons
    assert "Nim machine" in (await ann.say("/cups nim")).text
    assert "Rex" in (await chat.person("Bob").say("/bot new tictactoe Rex")).text
    assert "You took 1" in (await ann.say("/move 1 nim")).text
    await bob.say("/forget")
    await bob.press(bob.last.buttons[0])
    assert chat.query("SELECT account FROM people") == [("Ann",)]


async def once_it_is_back(chat):
    ann = chat.person()
    board, _, export = pickle.loads(chat.path.with_name("kept").read_bytes())
    assert await ann.learner("two-heaps") == json.loads(export.file.data)
    assert "You played" in (await ann.press(moves(board)[0], on=board)).text


def test_what_was_stored_outlasts_an_uninstall(site, tmp_path):
    install_example(site)
    site.converse(before)
    site.uninstall("two_heaps")
    site.converse(while_it_is_gone)
    assert "is sound" in site.matchbox("doctor").stdout
    assert "(people: 1," in site.matchbox("backup", tmp_path / "copy.db").stdout
    install_example(site)
    site.converse(once_it_is_back)
