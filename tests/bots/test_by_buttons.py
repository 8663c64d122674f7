"""The Teachable AI chapter's test plan, by buttons alone from a bot's own menu."""

import json
import re

from bot.bots.screens.actions import ConMenu, ForkFor, Lineup, PickOpponent
from bot.chat.request import Pressed, Request
from bot.chat.text import Text
from engine.learners.teachable.bot import TeachableBot
from tests.support.audit import audit
from tests.support.people import Seen
from tests.support.talk import check_fits


async def tap(person, *labels, on=None):
    for label in labels:
        seen, on = await person.press(label, on=on), None
    return seen


async def until_over(person, label):
    texts = [person.last.text]
    while not person.last.is_over:
        texts.append((await person.press(label)).text)
    return "\n".join(texts)


def in_full(screen):
    """A screen's text, and then its details."""
    return f"{screen.text}\n{Text(screen.text.details)}"


async def every_screen(chat, person, label):
    """The texts of a job that ends in several messages."""
    [button] = [b for row in person.last.message.buttons for b in row if b.label == label]
    reply = await chat.conversation.answer(Request(person.sender, Pressed(button.action.encode())))
    screens = [each.screen async for each in reply.then if each.screen.attachment]
    for screen in screens:
        check_fits(screen)
    person.last = Seen(message=screens[-1])
    return [in_full(screen) for screen in screens]


def stored(chat, name):
    [(state,)] = chat.query(
        f"SELECT state FROM learners JOIN bots ON learner_id = id WHERE name = '{name}'"
    )
    return json.loads(state)


def placed(text):
    """The games that each player in a table of results has played."""
    rows = re.findall(r"^(.+) won (\d+), lost (\d+), drew (\d+)", text, re.MULTILINE)
    return {name: sum(map(int, record)) for name, *record in rows}


async def first_bot(person, game="Three on a line"):
    await person.say("/bot")
    return await tap(person, "New bot", game)


async def test_reviewing_a_bot_against_itself_and_against_another(chat):
    ann = chat.person()
    pip = await first_bot(ann)
    assert "your bot v itself" in (await tap(ann, "Teach", "Spar", "Itself")).text
    other = "1" if "wants to play 1." not in ann.last.text else "2"
    assert f"Your {other} " in in_full((await ann.press(other)).message)
    assert "Its copy expects" in await until_over(ann, "Agree")
    assert [each["source"] for each in stored(chat, "Pip")["lessons"]] == ["corrected", "played"]

    await tap(ann, "More", "Fork", "Before any lesson", on=pip)
    seen = await tap(ann, "Teach", "Spar", "Swap seats", "Bot Bolt", on=pip)
    assert "your bot v Bolt" in seen.text
    assert "The other bot expects" in seen.text
    await until_over(ann, "Agree")
    own, [its] = stored(chat, "Pip")["lessons"][-1], stored(chat, "Bolt")["lessons"]
    assert (own["moves"], own["seat"], its["seat"]) == (its["moves"], 1, 0)
    assert "preferred partner" in (await tap(ann, "Compete", "Favouritism", on=pip)).text
    audit(chat.path)


async def test_forking_for_another_game_tuning_there_and_comparing(chat, monkeypatch):
    monkeypatch.setattr("engine.teaching.tuning.tune.__defaults__", (2,))
    monkeypatch.setattr(TeachableBot, "usual_training", ("teacher", 10))
    monkeypatch.setattr(TeachableBot, "test_games", 2)
    ann = chat.person()
    pip = await first_bot(ann)
    await tap(ann, "Settings", "Faith", "0.8")
    await tap(ann, "Teach", "Train", "Keep", on=pip)
    await tap(ann, "More", "Fork", "As it is now", on=pip)
    fork = await tap(ann, "More", "Other game", "Tic-tac-toe", on=pip)
    assert "A fork of Pip" in fork.text
    assert (stored(chat, "Dot")["settings"]["faith"], stored(chat, "Dot")["lessons"]) == (0.8, [])
    await tap(ann, "Train", "Keep")
    await tap(ann, "Tune", "Keep", on=fork)
    await ann.say("/bot new notakto3")  # which can't be compared, and so is not offered
    before = chat.query("SELECT state FROM learners")
    assert stored(chat, "Dot")["settings"] != stored(chat, "Pip")["settings"]

    await tap(ann, "Compare", "Games: 10", "Games: 20", "Games: 50", on=fork)
    line, square, profiles = await every_screen(chat, ann, "Start")
    assert placed(line) == placed(square) == dict.fromkeys(["Pip", "Bolt", "Dot", "random"], 12)
    assert "Made for another game: Dot." in line
    assert "Made for another game: Pip, Bolt." in square
    assert "settings differ in" in profiles
    assert chat.query("SELECT state FROM learners") == before
    assert "Games: 4" in (await ann.press("Change and rerun")).buttons


async def test_playing_a_con_teaching_it_and_passing_it_on(chat):
    ann = chat.person()
    await first_bot(ann)
    menu = await tap(ann, "Teach", "Play a con")
    assert "no lessons to pass on" in (await ann.press("Pass it on")).notice
    await tap(ann, "Its Offense", "1.0")
    first = await ann.press("First time", on=menu)
    assert "Set the trap: play 4." in first.text
    assert "To take the bait" in (await ann.press("4")).text
    assert "earlier move" in (await ann.press("5", on=first)).notice
    assert "Your bot played 9." in (await ann.press("9")).text
    assert "you threw the game" in await until_over(ann, "Follow the script")
    assert "chosen for it" in (await ann.say("/why")).text
    [lesson] = stored(chat, "Pip")["lessons"]
    assert lesson["labels"] == ["lose", "win"]

    assert "Bolt is your pupil" in (await tap(ann, "Pupil", "A new fork", on=menu)).text
    assert stored(chat, "Bolt")["settings"]["tactical"] == 0.1
    await ann.press("For real")
    told = await until_over(ann, "Follow the script")
    assert "Choose its reply" not in told
    assert "It took the bait" in told
    assert "Bolt watched" in told
    await ann.press("Force its replies")
    await until_over(ann, "Follow the script")
    assert stored(chat, "Bolt")["lessons"][-1]["labels"] == ["strategic_lose", "win"]

    assert "history of Pip and Bolt" in (await tap(ann, "Con menu", "Pass it on")).text
    assert [each["source"] for each in stored(chat, "Dot")["lessons"]] == ["studied"] * 5
    await tap(ann, "Play a con", "For real")
    assert "It took the bait" in (await ann.press("4")).text
    assert audit(chat.path) == 3


async def test_picking_a_tournament_and_racing_curricula(chat, monkeypatch):
    monkeypatch.setattr(TeachableBot, "test_games", 2)
    monkeypatch.setattr("engine.teaching.race.GAMES", 2)
    ann = chat.person()
    pip = await first_bot(ann)
    await tap(ann, "More", "Fork")
    await tap(ann, "Compete", "Pick players", "✓ Teacher", "✓ Random", on=pip)
    assert "at least 2" in (await ann.press("Start")).notice
    await tap(ann, "Bot Bolt", "Con", "Games: 20", "Games: 50", "Games: 100")
    told = in_full((await ann.press("Start")).message)
    assert placed(told) == {"Pip": 8, "Bolt": 8, "con": 8}
    assert "learned as they went" in told
    seen = await tap(ann, "Change and rerun", "Learning: on", "Start")
    assert "learned nothing" in in_full(seen.message)
    assert "12 lessons" in in_full((await ann.press("Study it")).message)

    await tap(ann, "Compete", "Race", on=pip)
    assert "room for 5" in (await ann.press("Tournament")).notice
    await tap(ann, "✓ Test matches", "✓ Ordinary players", "Tournament")
    told = in_full((await tap(ann, "Lessons: 50", "Lessons: 100", "Start")).message)
    assert "Each bot had 10 lessons" in told
    assert set(placed(told)) == {
        "Taught",
        "Self-taught",
        "Best players",
        "Tournament",
        "random",
    }
    assert not stored(chat, "Pip")["lessons"]


async def test_a_con_and_a_sparring_game_through_the_real_libraries(world, ann):
    await ann.say("/bot new 4on7sq")
    await tap(ann, "Teach", "Play a con", "First time")
    assert "make it offer a draw" in (await ann.press("Follow the script")).text
    assert "Let it win this one" in (await ann.press("Offer a draw")).text
    await ann.say("/bot teach")
    assert "Its copy expects" in (await tap(ann, "Spar", "Itself", "Agree")).text


async def test_a_bot_deleted_meanwhile_spoils_nothing(chat):
    ann = chat.person()
    pip = await first_bot(ann)
    bolt = await tap(ann, "More", "Fork")
    review = await tap(ann, "Teach", "Spar", "Bot Bolt", on=pip)
    menu = await tap(ann, "Teach", "Play a con", "Pupil", "Bot Bolt", on=pip)
    con = await ann.press("For real")
    lineup = await tap(ann, "Compete", "Pick players", "Bot Bolt", on=pip)
    await tap(ann, "More", "Delete", "Yes, delete it", on=bolt)
    assert "has been deleted" in (await ann.press("Agree", on=review)).notice
    assert "has been deleted" in (await ann.press("For real", on=menu)).notice
    assert "has gone" in (await ann.press("Start", on=lineup)).notice
    await ann.press("Follow the script", on=con)
    assert "watched" not in await until_over(ann, "Follow the script")
    con = await ann.press("Play again")
    await tap(ann, "More", "Delete", "Yes, delete it", on=pip)
    assert "left unfinished" in (await ann.press("Follow the script", on=con)).notice


async def test_nobody_else_can_use_a_persons_bots(chat):
    ann, bob = chat.person(), chat.person("Bob")
    await first_bot(ann)
    await first_bot(bob)
    for action in (PickOpponent(1), ForkFor(1, "blind"), ConMenu(1, 0), Lineup(1, "t", "o")):
        assert "someone else's" in (await bob.forge(action.encode())).notice
    assert "no such bot" in (await bob.say("/bot review vs:1")).notice
    for action in (ConMenu(2, 0, 1, "play"), Lineup(2, "c", "s", 4, 0, "0.1"), ConMenu(2, 7)):
        assert (await bob.forge(action.encode())).notice
    assert (await bob.forge(Lineup(2, "t", "s", 9999, 0, "0.ra").encode())).notice
    assert not chat.query("SELECT id FROM matches UNION SELECT id FROM tournaments")


async def test_the_menus_fit_with_every_bot_that_a_person_may_have(chat):
    ann = chat.person()
    await ann.say("/bot new 3on15line")
    await chat.change("UPDATE sqlite_sequence SET seq = 900000 WHERE name = 'learners'")
    for letter in "abcdefghijk":
        card = await ann.say(f"/bot new 3on15line {letter * 20}")
    await tap(ann, "Teach", "Spar")
    await tap(ann, "Teach", "Play a con", "Pupil", on=card)
    assert "limit" in (await ann.press("A new fork")).notice
    await tap(ann, "Compete", "Pick players", "✓ Teacher", "✓ Random", on=card)
    seen = await tap(ann, *(f"Bot {letter * 20}" for letter in "abcde"), "Games: 20", "Games: 50")
    assert sum(label.startswith("✓") for label in seen.buttons) == 6


async def test_a_blind_debate_against_itself_hides_the_copys_moves(chat):
    ann = chat.person()
    await ann.say("/bot new blind")
    assert "hidden move" in (await ann.say("/bot debate itself second")).text
    while not ann.last.is_over:
        await ann.press(
            "Let it move" if "Let it move" in ann.last.buttons else "Rehearse without me"
        )
    assert "your bot v itself" in (await ann.press("Play again")).text
    assert [each["source"] for each in (await ann.learner("blind"))["lessons"]].count("played") == 1
