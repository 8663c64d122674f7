"""A package of rules alone gets every verb."""

import json
import re
import tomllib

import pytest

from bot.views.actions import MakeMove
from tests.plugins.site import example
from tests.support.audit import audit
from tests.support.learners import RULES

AWKWARD = """
from dataclasses import dataclass
from engine.game import Outcome, Seat, SmallGame

ENDLESS = "Déplacer « le très long cavalier » *tout* au bout: de l'échiquier, sans s'arrêter, "
MOVES = ["take 2", "a", "A", "-1", "1", ENDLESS + "1", ENDLESS + "2", *map("x{}".format, range(40))]


@dataclass(frozen=True)
class Awkward(SmallGame):
    name: str = "An_Awkward-Game_Of_24_ch"

    def start(self):
        return 0

    def turn(self, position):
        return Seat(position % 2)

    def moves(self, position):
        return [MOVES, MOVES[:7], MOVES[:7], []][position]

    def play(self, position, move):
        return position + 1

    def outcome(self, position):
        return Outcome(None) if position == 3 else None

    def write_position(self, position):
        return ["000", " X", "x\\n.", "003"][position]

    def read_position(self, text):
        return ["000", " X", "x\\n.", "003"].index(text)
"""


def install_example(site):
    project = tomllib.loads(example("plugins.md", "Adding a game", "toml"))["project"]
    source = example("plugins.md", "Adding a game", "python")
    site.install("two_heaps", source, project["entry-points"])


@pytest.fixture
def heaps(site):
    install_example(site)
    return site


def moves(seen):
    every = (button for row in seen.message.buttons for button in row)
    return [button.label for button in every if isinstance(button.action, MakeMove)]


async def finish(person):
    while not person.last.is_over:
        await person.press(moves(person.last)[-1])
    return person.last


async def playing(chat):
    ann = chat.person()
    assert "Two heaps: Take any number of stones from one heap." in (await ann.say("/play")).text
    assert moves(await chat.person("Bob").say("Two Heaps random"))
    board = await ann.press("Two heaps")
    assert "Whoever takes the last stone wins." in board.text
    assert "A 3, B 5, player 1" in board.text
    assert moves(board) == [*(f"{n} from A" for n in "123"), *(f"{n} from B" for n in "12345")]
    assert "not a move in this game. You can play 1 from A" in (await ann.say("/move 9")).notice
    board = await ann.say("/move 3FROM  a")
    assert "You played 3 from A." in board.text
    assert "not allowed here" in (await ann.say("1 from a")).notice
    assert "3 of the 15 beads" in (await ann.say("/why")).text
    ann.last = board
    await finish(ann)
    assert "What it learned\nThe cup for “" in (await ann.press("Why?")).text
    assert "has no pile" in (await ann.say("/play Two Heaps 12")).notice
    assert "last stone wins" in (await ann.say("/help two_heaps")).text

    cups = await ann.say("/cups")
    assert "Two heaps machine (Classic cups)" in cups.text
    assert cups.file.png.startswith(b"\x89PNG")
    for label in cups.buttons:
        assert (await ann.press(label, on=cups)).text
    assert "(A 3, B 5, player 1)" in (await ann.press("All cups", on=cups)).text

    assert "the first player wins" in (await ann.say("/solve")).text
    await ann.press("Step by step")
    while "Next" in ann.last.buttons:
        await ann.press("Next")
    assert "step 8 of 8" in ann.last.text
    assert "2 from B wins" in ann.last.text

    await ann.say("/train 200")
    assert "201 games" in (await ann.press("Keep")).text
    assert (await ann.say("/stats")).file.png.startswith(b"\x89PNG")


async def duelling(chat):
    ann, bob = chat.person(), chat.person("Bob")
    await ann.say("/duel two-heaps machine", in_group=True)
    assert "your friend's machine" in (await bob.press("Play it", on=ann.last)).text
    await finish(bob)
    await ann.say("/duel two-heaps", in_group=True)
    await bob.press("Accept", on=ann.last)
    await ann.press("3 from A", on=bob.last)
    assert "Score: you 1, your friend 0." in (await bob.press("5 from B", on=ann.last)).text
    await ann.say("/play two-heaps perfect second")
    assert "The perfect player wins" in (await finish(ann)).text


async def every_rule(chat):
    for rule in RULES:
        cat = chat.person(rule)
        await cat.say(f"/rule two-heaps {rule}")
        await cat.say("/play two-heaps")
        await finish(cat)
        assert re.search("What it learned|No beads changed", (await cat.press("Why?")).text), rule
        await cat.say("/train 30")
        await cat.press("Keep")
        trained = await cat.learner("two-heaps")
        assert (trained["rule"], sum(trained["record"].values())) == (rule, 31)
        for kind in ("json", "csv"):
            file = (await cat.say(f"/export {kind}")).file
            friend = chat.person(f"{rule} {kind}")
            seen = await friend.upload(file.name, file.data)
            assert not seen.notice, seen.notice
            assert (await friend.learner("two-heaps"))["cups"] == trained["cups"], (rule, kind)


def test_every_verb_in_the_conversation(heaps):
    heaps.converse(playing, duelling, real_workers=True)


def test_every_matchbox_rule(heaps):
    heaps.converse(every_rule, check_the_database)


async def check_the_database(chat):
    audit(chat.path)


def test_the_command_line(heaps):
    assert heaps.matchbox("perft", "two-heaps", 2).stdout == "43\n"
    solved = json.loads(heaps.matchbox("solve", "TwoHeaps", "--json").stdout)
    for each in solved["positions"]:
        a, b, _ = re.findall(r"\d", each["position"])
        assert (each["value"] == "loss") == (a == b)
    assert "Two heaps" in heaps.matchbox("lab", "two-heaps", "--games", 50, "--seed", 1).stdout


async def awkward_moves(chat):
    ann = chat.person()
    board = await ann.say("/play an-awkward-game-of-24-ch")
    assert "Take turns to pick a move." in board.text
    assert len(moves(board)) == 47
    assert max(map(len, board.buttons)) <= 80
    reached = []
    for group in (b.label for row in board.message.fewer_buttons[:-1] for b in row):
        narrow = (await ann.press(group, on=board)).message.fewer_buttons
        reached += [b.label for row in narrow for b in row if isinstance(b.action, MakeMove)]
    assert reached == moves(board)
    assert "s'arrêter, 2." in (await ann.press(moves(board)[6], on=board)).text
    assert "A draw" in (await ann.say("/move A")).text
    for typed, played in (("a", "a"), ("A", "A"), ("−1", "-1"), ("1", "1"), ("TAKE2!", "take 2")):
        await ann.say("/play an_awkward_game_of_24_ch random")
        assert f"You played {played}." in (await ann.say(f"/move {typed}")).text
        await ann.say("/resign")
    assert "it is a draw" in (await ann.say("/solve")).text
    await ann.say("/rule menace")
    await ann.say("/train 20")
    await ann.press("Keep")
    trained = await ann.learner("")
    for kind in ("json", "csv"):
        file, bob = (await ann.say(f"/export {kind}")).file, chat.person(kind)
        seen = await bob.upload(file.name, file.data)
        assert not seen.notice, seen.notice
        assert (await bob.learner(""))["cups"] == trained["cups"]
    assert "×" in (await bob.say("/cups")).text


def test_long_and_odd_names_and_moves(site):
    site.install("awkward", AWKWARD, {"matchbox.games": {"awkward": "awkward:Awkward"}})
    site.converse(awkward_moves)


VARIATIONS = """
from bot.views.games.plain import PlainMatchboxView
from engine.game import Game
from engine.games.vetting import NEEDED
from two_heaps import TwoHeaps


class Polished(TwoHeaps):
    name, shown_by = "polished", "variations:View"


class View(PlainMatchboxView):
    def prompt(self, position):
        return "Pick some stones."


class Smudged(TwoHeaps):
    name, shown_by = "smudged", "variations:Missing"


def read_move(game, text):
    return text


rules = {name: getattr(TwoHeaps, name) for name in NEEDED}
Big = type("Big", (Game,), rules | {"name": "big", "read_move": read_move})
Big.__module__ = __name__
"""


async def variations(chat):
    ann = chat.person()
    assert "Pick some stones." in (await ann.say("/play polished")).text
    assert "Your move." in (await ann.say("/play smudged")).text
    assert "No machine can learn to play Big" in (await ann.say("/play big")).notice
    assert "A 3, B 5" in (await ann.say("/play big random")).text
    assert "wins" in (await finish(ann)).text


def test_a_view_of_its_own_and_a_game_too_big_to_list(heaps):
    names = {name: f"variations:{name}" for name in ("Polished", "Smudged", "Big")}
    heaps.install("variations", VARIATIONS, {"matchbox.games": names})
    heaps.converse(variations)
    assert "variations:Missing" in heaps.matchbox("doctor", code=1).stdout
