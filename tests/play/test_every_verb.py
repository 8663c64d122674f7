"""Every verb, for every game and rule."""

import re

import pytest

from bot.views.actions import MakeMove
from bot.views.games import VIEWS
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.learners import default_rule, rules_for
from engine.learners.samuel import player
from tests.support.audit import audit
from tests.support.learners import STUDENTS

RUNGS = [
    (name, rule)
    for name, game in GAMES.items()
    for rule in rules_for(game)
    if rule in STUDENTS or rule == default_rule(game)
]


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(player, "FULL", player.Effort(2, 100))
    for kind in STUDENTS.values():
        monkeypatch.setattr(kind, "test_games", 1)


def a_move(seen):
    every = (button for row in seen.message.buttons for button in row)
    return next(b.label for b in every if isinstance(b.action, MakeMove) and b.label not in "XOY")


@pytest.mark.long
@pytest.mark.parametrize(("game", "rule"), RUNGS)
async def test_every_verb(chat, game, rule):
    ann = chat.person()
    await ann.say(f"/rule {game} {rule}")
    for line in ("/cups", "/stats", "/rule", "/export csv", *["/solve"] * (game != "3on15line")):
        seen = await ann.say(line)
        assert (bool(seen.text), seen.notice) == (True, ""), line
    await ann.say(f"/play {game}")
    assert "You " in (await ann.say(f"/move {a_move(ann.last)}")).text
    board = ann.last
    assert (await ann.say("/why")).text
    ann.last = board
    while not ann.last.is_over:
        await ann.press(a_move(ann.last))
    told = (await ann.press("Why?")).text
    told += (await ann.press("Details")).text if "Details" in ann.last.buttons else ""
    assert re.search("What it learned|No beads changed|It learned from", told)
    assert "Keep" in (await ann.say("/train 1")).buttons
    assert "2 games" in (await ann.press("Keep")).text
    cups = await ann.say("/cups")
    for label in cups.buttons:
        assert (await ann.press(label, on=cups)).text
    replay = next(label for label in (await ann.say("/stats")).buttons if ":" in label)
    assert "replay" in (await ann.press(replay)).text
    file = (await ann.say("/export")).file
    await ann.say("/reset")
    await ann.press("Yes, reset it")
    assert "2 games" in (await ann.upload(file.name, file.data)).text
    await ann.say(f"/play {game} random second")
    assert "resigned" in (await ann.say("/resign")).text
    offer = await ann.say(f"/duel {game} machine", in_group=True)
    if is_head_to_head(GAMES[game]):
        board = await chat.person("Bob").press("Play it", on=offer)
        assert "your friend's machine" in board.text
    else:
        assert f"/duel {game} opens a table" in offer.notice
    audit(chat.path)


async def test_the_menus_fit_a_phone_and_reach_every_game(chat):
    ann = chat.person()
    pages = [await ann.say("/play"), await ann.press("More games"), await ann.press("Social games")]
    labels = [label for page in pages for label in page.buttons]
    assert all(labels.count(VIEWS[game].title) == 1 for game in GAMES)
    basics = await ann.say("/help")
    pages += [basics, *[await ann.press(label, on=basics) for label in basics.buttons]]
    assert max(len(page.text.splitlines()) for page in pages[:4]) <= 14


async def test_churr_purr_through_the_real_libraries(ann):
    seen = await ann.say("/play churrpurr")
    assert ann.drawing_of(seen)
    if "Column d" in seen.buttons:
        await ann.press("Column d")
    assert "You placed a man on d2." in (await ann.press("d2")).text
    assert "A18899mNN" not in (await ann.say("/why")).text
    behind = (await ann.press("Details")).text
    assert re.search(r"[012]{24}A18899mNN", behind)
    assert "men in hand" in behind
    refused = await ann.say("/play churrpurr 000020222011100000002000B10036sNN")
    assert "“live men”" in refused.said
    sliding = await ann.say("/play churrpurr 000020200000000001010012B10033sNN")
    assert (await ann.press(next(label for label in sliding.buttons if "-" in label))).edited


async def test_why_explains_a_turn_from_its_first_move_and_knows_a_loss_avoided(chat):
    ann = chat.person()
    await ann.say("/play churrpurr 020000111210021002000001B10064sNN second")
    assert "Why that move?\n\nYour machine slid" in (await ann.say("/why")).text
    await ann.say("/play churrpurr 000200122000002000201001B10035sNN second")
    assert "would lose" in (await ann.say("/why")).text


@pytest.mark.long
@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/play tic tac toe", "Tic-tac-toe ·"),
        ("/play game:tic tac toe seat=first", "Tic-tac-toe ·"),
        ("/play opponent:random game=blind tic tac toe", "Blind tic-tac-toe · you v the random"),
        ("/play second Blind tic-tac-toe", "Blind tic-tac-toe ·"),
        ("/play blind tic tac toe", "Blind tic-tac-toe ·"),
        ("/play churr purr random", "Churr-Purr · you v the random player"),
        ("/play 3 on 15 line", "Three on a line ·"),
        ("/play Three on a line", "Three on a line ·"),
        ("/play four on a grid", "Four on a grid ·"),
        ("/bot new tic tac toe Sir Robin", "Sir Robin · Tic-tac-toe"),
        ("/play checkers rote", "Checkers ·"),
        ("/export 4on7sq", "machine Quad"),
        ("/bot new 3on15line Tic Tac Toe Pro", "Tic Tac Toe Pro · Three on a line"),
        ("/bot new ttt Rex - Blind", "Rex - Blind · Tic-tac-toe"),
        ("/bot set faith - 0.5", "won't do"),
        ("/play checkers B:W 21, 22: B 1,2, 2nd random", "You are White"),
        ("/help tic tac toe", "Tic-tac-toe\n"),
        ("/help /class new", "/class lock"),
        ("/help export", "/export –"),
        ("/help me", "/cups –"),
        ("/help checkers", "If you can jump, you must."),
        ("/rules", "/help nim gives a game's rules"),
    ],
)
async def test_games_and_rules_as_people_name_them(chat, line, answer):
    assert answer in (await chat.person().say(line)).said
