"""A group against its own machine, as dialogues."""

import asyncio
from collections import Counter
from itertools import cycle

import pytest

from bot.chat.request import Pressed, Typed
from bot.friends.rules.together import RACE_SECONDS, leaders
from bot.views.actions import Resign, StartOver, Undo
from storage import groups
from storage.groups import Score
from storage.owed_messages import PendingReply
from tests.support.audit import audit
from tests.support.group_chat import Group, buttons

FRIENDS = ("Ann", "Bob", "Cy", "Di", "Ed")


@pytest.fixture
async def group(chat):
    group = Group(chat)
    await group.say("Ann", "/together")
    return group


def said(reply):
    return str((reply.notice or reply.screen).text)


async def write(chat, work):
    return await chat.conversation.services.database.write(work)


async def test_five_friends_make_it_unbeatable_and_the_points_add_up(chat, group):
    names, points, games = cycle(FRIENDS), Counter(), 0
    while True:
        [before] = chat.query("SELECT json_extract(state, '$.cups') FROM learners")
        posts, movers = len(group.posts), await group.finish(names)
        games += 1
        if [before] != chat.query("SELECT json_extract(state, '$.cups') FROM learners"):
            points.update(movers)
        result = str(group.board.text)
        assert all(name in result for name in movers)
        assert "Weak beads left: " in result
        if "Weak beads left: 0" in result:
            break
        assert len(group.posts) == posts + len(movers)
        assert (await group.press("Bob", "Play again")).in_place

    [event] = [each for each in group.posts if "unbeatable" in str(each.text)]
    assert event.attachment
    assert f"It took {games} games." in str(event.text)
    scores = await write(chat, lambda tx: groups.scores(tx, 1))
    assert {each.name: each.points for each in scores} == points
    table = said(await group.say("Zoe", "/leaderboard"))
    assert f"Everyone together: {points.total()} points" in table
    cups = said(await group.say("Zoe", "/cups"))
    assert cups.startswith("This group's Hexapawn machine\n")
    assert "boxes that it never reaches" in cups
    assert audit(chat.path) == games
    assert not chat.query("SELECT 1 FROM learners WHERE person_id")
    assert not chat.query("SELECT 1 FROM people WHERE last_match_id OR last_game")
    assert not chat.query("SELECT 1 FROM missions")

    await group.press("Cy", "Play again")
    await group.finish(names)
    assert sum("unbeatable" in str(each.text) for each in group.posts) == 1
    assert "Pile: " in said(await group.say("Di", "/together"))


async def test_replies_left_by_a_crash_celebrate_once_between_them(chat, group):
    while True:
        names, pending = iter(FRIENDS), {}
        while group.moves:
            label, name = await group.hint("Ann"), next(names)
            [move] = [each for each in buttons(group.board) if each.label == label]
            pending[name] = PendingReply("group")
            await group.send(name, Pressed(move.action.encode()), pending[name])
        if "Weak beads left: 0" in str(group.board.text):
            break
        await group.press("Ann", "Play again")
    group.posts.clear()
    for name, reply in pending.items():
        await group.send(name, Pressed(""), reply)
    assert len(pending) > 1
    assert [each.is_board for each in group.posts] == [True] * len(pending) + [False]


async def test_the_first_press_counts_and_the_second_costs_no_edit(chat, group):
    board, posts = group.board, len(group.posts)
    replies = await asyncio.gather(
        group.press("Ann", "a1-a2", board), group.press("Bob", "c1-c2", board)
    )
    [(first,)] = chat.query("SELECT name FROM group_players")
    [late] = [each for each in replies if each.notice]
    assert said(late).startswith(f"{first} got there first")
    assert len(group.posts) == posts + 1

    chat.now += RACE_SECONDS
    old_copy = await group.press("Cy", "b1-b2", board)
    assert old_copy.in_place
    assert old_copy.screen.text == group.posts[posts].text


async def test_a_second_opening_is_the_same_game(chat, group):
    await group.press("Ann", "a1-a2")
    board = group.board
    assert (await group.say("Bob", "/together")).screen.buttons == board.buttons
    assert (await group.send("Cy", Pressed("run:/together"))).screen is None
    await group.finish(cycle(FRIENDS))
    result = group.board
    await group.press("Ann", "Play again", result)
    assert (await group.press("Bob", "Play again", result)).screen is None
    assert chat.query("SELECT count(*) FROM matches") == [(2,)]


async def test_hint_and_why_post_nothing_and_store_no_name(chat, group):
    await group.press("Ann", "a1-a2")
    posts = len(group.posts)
    assert await group.hint("Bob") in group.moves
    assert said(await group.press("Cy", "Why?")).startswith("It picked a bead from box ")
    assert len(group.posts) == posts
    assert "its buttons" in said(await group.say("Ann", "/hint"))
    assert chat.query("SELECT account FROM people") == [("Ann",)]


async def test_nobody_else_can_wreck_it(chat, group):
    await group.finish(cycle(["Bob"]))
    await group.press("Bob", "Play again")
    await group.press("Bob", "a1-a2")
    rows = "SELECT version, state, status, plies FROM learners JOIN matches USING (group_id)"
    before = chat.query(rows)
    for action in (Resign(2, 1), Undo(2, 2), StartOver(2, 0, "")):
        await group.send("Bob", Pressed(action.encode()))
    for data in ("reset:1:1", "afresh:1:1", "run:/together afresh"):
        assert (await group.send("Bob", Pressed(data))).screen is None
    for line in ("/resign", "/reset", "/train 10", "/rule hexapawn cups"):
        await group.say("Bob", line)
    elsewhere = Group(chat, "another group")
    await elsewhere.say("Ann", "/together")
    assert "own group" in said(await elsewhere.press("Ann", group.moves[0], group.board))
    for data in ("afresh:1:1", "cups:1"):
        assert (await elsewhere.send("Ann", Pressed(data))).screen is None
    assert "Bob" not in said(await elsewhere.say("Ann", "/leaderboard"))
    assert chat.query(f"{rows} WHERE group_id = 1") == before


async def test_an_admin_starts_it_afresh_after_a_question(chat, group):
    stale = (await group.say("Ann", "/together afresh")).screen
    await group.finish(cycle(FRIENDS))
    again = (await group.press("Ann", "Yes, start afresh", stale)).screen
    assert "left it alone" in str(again.text)
    assert "Only an admin" in said(await group.press("Bob", "Yes, start afresh", again))
    done = (await group.press("Ann", "Yes, start afresh", again)).screen
    for table in ("learners", "matches", "group_players"):
        assert not chat.query(f"SELECT 1 FROM {table}")
    await group.press("Bob", "Play Hexapawn together", done)
    assert "no games yet" in said(await group.say("Zoe", "/cups"))


async def test_forgetting_takes_the_name_and_leaves_the_game(chat, group):
    await group.finish(cycle(["Bob", "Cy"]))
    await group.press("Bob", "Play again")
    await group.press("Bob", "a1-a2")
    machine, moves = chat.query("SELECT state FROM learners"), group.moves
    question = (await group.say("Bob", "/forget")).screen
    await group.press("Bob", buttons(question)[0].label, question)
    assert chat.query("SELECT name FROM group_players") == [("Cy",)]
    assert chat.query("SELECT state FROM learners") == machine
    assert "Bob" not in said(await group.say("Cy", "/leaderboard"))
    assert "Bob" not in said(await group.say("Cy", "/together"))
    assert group.moves == moves
    await group.finish(cycle(["Cy"]))
    assert audit(chat.path) == 2


async def test_a_name_stays_text(group):
    await group.finish(cycle(["[/forget]"]))
    for screen in (group.board, (await group.say("Ann", "/leaderboard")).screen):
        assert {span.style.name for span in screen.text.spans if "/forget" in span.content} == {
            "QUOTED"
        }


async def test_it_follows_its_group_to_a_new_id(chat, group):
    await group.press("Ann", "a1-a2")
    await write(chat, lambda tx: groups.follow(tx, "test", "group", "supergroup"))
    moved = Group(chat, "supergroup")
    assert (await moved.say("Bob", "/together")).screen.buttons == group.board.buttons


async def test_a_class_keeps_its_group(chat, group):
    await group.say("Ann", "/class new Year 9")
    assert "a class's" in said(await group.say("Bob", "/together"))
    assert "a class's" in said(await group.press("Bob", "a1-a2"))
    assert "taught" not in said(await group.say("Bob", "/leaderboard"))


async def test_with_no_group_or_machine_it_says_what_to_do(chat):
    assert (await chat.person().say("/together")).buttons == ["Challenge someone"]
    assert "added to it" in said(await Group(chat, can_post=False).say("Ann", "/together"))
    table = (await Group(chat).say("Ann", "/leaderboard")).screen
    assert [each.label for each in buttons(table)] == ["Play together"]
    offer = (await Group(chat).say("Ann", "/challenge")).screen
    assert [each.label for each in buttons(offer)] == ["Play together", "Challenge someone"]
    assert not chat.query("SELECT 1 FROM groups")


async def test_a_crowd_is_offered_the_shared_board_once(chat):
    group, unlimited = Group(chat, is_rationed=True), Group(chat, "channel")
    for line in ("/nim", "/hexapawn"):
        assert (await group.say("Ann", line)).notice is None
    second = await group.say("Bob", "/nim")
    assert second.screen.is_board
    assert [each.label for each in buttons(second.notice)] == [
        "Play together",
        "Carry on in private",
    ]
    assert (await group.say("Bob", "/nim")).notice is None
    assert (await group.say("Cy", "/nim")).notice is None
    assert "/together" in said(await group.send("Di", Pressed("run:/nim")))
    chat.now += 3600
    assert (await group.say("Ed", "/nim")).notice is None
    for name in FRIENDS:
        assert (await unlimited.send(name, Typed("/nim"))).notice is None


@pytest.mark.parametrize(
    ("points", "shown"),
    [([9, 7, 5, 3, 1], 3), ([9, 7, 5, 3], 2), ([4, 1], 1), ([5, 2, 2], 1), ([2, 2], 2), ([0], 0)],
)
def test_the_table_never_names_who_is_last(points, shown):
    scores = [Score(number, "", each) for number, each in enumerate(points)]
    assert leaders(scores) == scores[:shown]
