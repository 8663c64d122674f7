import asyncio

import pytest
import simcord

from bot import app
from bot.adapters.discord import MatchboxClient
from bot.adapters.double_taps import AFTER_ANSWER_SECONDS
from bot.config import Settings
from tests.standins.discord.model import PRIVILEGED_INTENTS
from tests.support.bots import until


@pytest.fixture
def slow(discord, monkeypatch):
    """Every answer takes longer than the client is prepared to wait."""
    monkeypatch.setattr("bot.adapters.discord.client.PATIENCE_SECONDS", 0.01)
    answer = discord.bot.conversation.answer

    async def slowly(request):
        await asyncio.sleep(0.1)
        return await answer(request)

    monkeypatch.setattr(discord.bot.conversation, "answer", slowly)
    return discord


async def test_no_privileged_intents_and_nothing_but_interactions(discord):
    ann, calls = discord.person("Ann", discord.group()), discord.bot.discord.calls
    await ann.say("/nim")
    mark = len(calls)
    await ann.press("Take 1")
    assert [call.body["type"] for call in calls[mark:]] == [7]
    [identify] = [call for call in calls if call.path.startswith("op2")]
    assert not identify.body["intents"] & PRIVILEGED_INTENTS
    assert not [call for call in calls if call.path.startswith("channels/")]


async def test_slow_answers_are_acknowledged_first(slow):
    ann = slow.person("Ann", slow.group())
    assert not (await ann.say("/nim 20")).private
    assert (await ann.press("Take 1")).edited
    assert (await ann.press("Cups")).file
    assert (await ann.say("/export")).private
    callbacks = [c.body["type"] for c in slow.bot.discord.calls if c.path.endswith("callback")]
    assert callbacks == [5, 6, 6, 5]


async def test_a_slow_refusal_is_still_private(slow):
    seen = await slow.person("Ann", slow.group()).say("/move 3")
    assert ("no game open" in seen.text, seen.private) == (True, True)


async def test_the_picture_carries_its_counts_as_alt_text(discord):
    assert "Cup 10: take 1 ×3" in (await discord.person().say("/cups nim")).file.description
    boxes = (await discord.person().say("/cups hexapawn")).file.description
    assert boxes.startswith("Box 1 (White on a2 b1 c1, Black on a3 b3 c3): b3-b2 ×1")


async def test_without_permission_to_attach_the_cups_come_as_text(discord):
    discord.bot.discord.fail_next("PATCH webhooks", 403, 50013)
    assert "Cup 10: take 1 ×3" in (await discord.person().say("/cups nim")).text


async def test_a_move_whose_answer_was_refused_shows_on_the_next_press(discord):
    fake, ann = discord.bot.discord, discord.person("Ann", discord.group())
    board = await ann.say("/nim 20")
    fake.fail_next("callback", 403, 50013)
    fake.deadline = 0.3
    assert (await fake.press(ann.user, board.message, "Take 1")).latency is None
    fake.deadline = 3
    await asyncio.sleep(AFTER_ANSWER_SECONDS)
    assert (await discord.person("Bob", ann.where).say("/nim")).moves
    assert "You took 1." in (await ann.press("Take 1")).text


@pytest.fixture
def three_steps(monkeypatch):
    """For `/train 3on15line 3`, with its progress shown after each step."""
    monkeypatch.setattr("bot.play.commands.jobs.GROUP_SECONDS", 0)
    monkeypatch.setattr("engine.learners.teachable.bot.TeachableBot.test_games", 2)


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (403, 50013)])
async def test_a_job_goes_on_when_its_progress_cannot_be_shown(discord, three_steps, status, code):
    ann = discord.person("Ann", discord.group())
    discord.bot.discord.fail_next(r"PATCH webhooks", status, code)
    await ann.say("/train 3on15line 3")
    assert "3 games" in (await ann.press("Keep")).text


async def test_a_job_that_outlives_its_interaction_ends_in_the_private_chat(discord, three_steps):
    fake, ann = discord.bot.discord, discord.person("Ann", discord.group())
    fake.token_life = 0
    await ann.send("/train 3on15line 3")
    result = await until(lambda: ann.showing("Tap Keep to", ann.private_chat))
    assert [call.status for call in fake.calls if call.error] == [401]
    fake.token_life = 900
    assert "3 games" in (await ann.press("Keep", on=result)).text


async def test_a_restart_replaces_a_jobs_progress_with_a_word(discord):
    ann = discord.person("Ann", discord.group())
    await ann.say("/rule tictactoe prover")
    await ann.send("/train tictactoe 100000 punisher")
    await until(lambda: ann.showing("of 100,000 games"))
    await discord.bot.adapters[0].client.in_flight.finish(seconds=0)
    assert ann.showing("I had to restart")
    assert not ann.showing("of 100,000 games")


async def test_stopping_before_the_library_is_ready_leaves_no_failing_task(discord):
    client = discord.bot.adapters[0].client
    await until(lambda: client.is_online)
    getting_ready = asyncio.create_task(client._connection._delay_ready())
    await discord.bot.restart()
    assert await asyncio.gather(getting_ready, return_exceptions=True) == [None]


async def test_a_game_under_simcord(tmp_path):
    async with (
        app.open_conversation(Settings(), seed=1) as conversation,
        simcord.run(MatchboxClient(conversation), settle_timeout=60) as env,
    ):
        guild = env.create_guild()
        channel, ann = (
            guild.create_text_channel("class"),
            guild.add_member(env.create_user("ann")),
        )
        await ann.slash(channel, "nim", pile=12)
        assert "Pile: 12" in channel.last_message.content
        while "Strength" not in channel.last_message.content:
            await ann.click(channel.last_message, label="Take 1")
        await ann.slash(channel, "cups")
        assert channel.last_message.attachments[0].filename == "nim-cups.png"
