"""What went wrong for users of other bots. The platform-only cases are in tests/platforms."""

import asyncio
import io
import re
from random import Random

import pytest
from PIL import Image, ImageChops

from bot.chat.request import Pressed, Request, Sender
from tests.support.games import perfectly


async def to_the_last_move(person):
    """Leaves a Nim game one forced pair of moves from its end."""
    board = await person.say("/nim cups")
    while not re.search(r"Pile: 2\b", board.text):
        board = await person.press(perfectly(board))
    return board


async def test_an_old_board_works_after_a_restart(world, ann):
    await to_the_last_move(ann)
    await world.bot.restart()
    assert (await ann.press("Take 1")).is_over
    await world.bot.restart()
    assert (await ann.learner("nim"))["cups"]["3"] == {"1": 2}


async def test_the_last_move_arriving_twice_at_once_teaches_once(ann, monkeypatch):
    monkeypatch.setattr("bot.adapters.double_taps.LONGEST_SECONDS", 0)  # so every tap is heard
    board = await to_the_last_move(ann)
    await asyncio.gather(ann.press("Take 1", on=board), ann.press("Take 1", on=board))
    learner = await ann.learner("nim")
    assert (learner["record"]["losses"], learner["cups"]["3"]) == (1, {"1": 2})


async def test_pressing_someone_elses_board(world):
    group = world.group()
    ann, bob = world.person("Ann", group), world.person("Bob", group)
    await ann.say("/nim")
    finished = await ann.finish()
    await ann.say("/hexapawn")
    board = await ann.say("/hexapawn")
    await bob.say("/hexapawn")
    before = world.bot.dump()
    for label, on in [
        ("a1-a2", board),
        ("Cups", board),
        ("New game", board),
        ("Play again", finished),
    ]:
        seen = await bob.press(label, on=on)
        assert "someone else's" in seen.notice
        assert seen.private
    assert world.bot.dump() == before


async def test_pressing_a_finished_or_stale_board(world):
    ann = world.person("Ann", world.group())
    first = await ann.say("/nim 20 cups")
    await ann.press("Take 1")
    before = world.bot.dump()
    stale = await ann.press("Take 2", on=first)
    assert ("earlier move" in stale.notice, stale.private) == (True, True)
    assert world.bot.dump() == before

    await ann.finish()
    before = world.bot.dump()
    late = await ann.press("Take 2", on=first)
    assert ("is over" in late.notice, late.private) == (True, True)
    assert world.bot.dump() == before


async def test_thirty_people_interleave_games_in_one_channel(discord):
    channel, rng = discord.group(), Random(0)
    people = [discord.person(f"Pupil {n}.", channel) for n in range(30)]
    piles = {person: 10 + n % 11 for n, person in enumerate(people)}
    for person in people:
        await person.say(f"/nim {piles[person]}")
    while playing := [person for person in people if not person.last.is_over]:
        person = rng.choice(playing)
        board = await person.press(rng.choice(person.last.moves))
        piles[person] -= sum(map(int, re.findall(r"took (\d+)\.", board.text)))
        assert f"Pile: {piles[person]}\n" in board.text
        assert person.user.name in board.text
    for person in people:
        assert sum((await person.learner("nim"))["record"].values()) == 1


@pytest.mark.parametrize("name", ["`x` @everyone <b>&amp;", "**a** [b](http://c.d) <@1> /nim \\"])
async def test_a_name_is_shown_as_text(world, name):
    board = await world.person(name, world.group()).say("/nim")
    assert f"Nim · {name} v their machine" in board.text
    if fake := world.bot.discord:
        assert fake.calls[-1].body["data"]["allowed_mentions"] == {"parse": []}
        assert not re.search(r"@everyone|(?<!\\)[`\[<]", board.message.content)
    else:
        assert "<code>" in board.message.source


async def test_a_very_long_name_cannot_overflow_a_message(world):
    cups = await world.person("*" * 3000, world.group()).say("/cups nim")
    assert "*" * 39 + "…" in cups.text


async def test_what_changed_shows_in_the_picture_without_colour(telegram):
    ann = telegram.person()
    await ann.say("/hexapawn")
    await ann.finish()
    await ann.say("/hexapawn")
    after = await ann.say("/cups hexapawn")
    await ann.say("/reset hexapawn")
    await ann.press("Yes, reset it")
    fresh = await ann.say("/cups hexapawn")
    greys = [Image.open(io.BytesIO(cups.file.data)).convert("L") for cups in (fresh, after)]
    boxes = ImageChops.difference(*greys).crop((0, 170, greys[0].width, greys[0].height))
    assert sum(boxes.histogram()[100:]) > 1000


@pytest.mark.parametrize(
    "data", ["", "m", "m:1:0", "m:-1:0:1", f"m:{'9' * 30}:0:1", "new:1:7:10", "x:1"]
)
async def test_a_button_that_we_never_made(telegram, data):
    ann = telegram.person()
    await ann.say("/nim")
    before = telegram.bot.dump()
    request = Request(Sender("telegram", str(ann.id), "Ann"), Pressed(data))
    reply = await telegram.bot.conversation.answer(request)
    assert "no longer does anything" in str(reply.notice.text)
    assert telegram.bot.dump() == before
