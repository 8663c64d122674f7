"""Replies that are owed: after a crash between commit and reply, and through an outage."""

import ast
import asyncio
import itertools
from unittest import mock

import pytest

from bot.adapters.discord.courier import Courier
from bot.chat.context import Context
from bot.chat.conversation import Conversation
from bot.chat.outbox import PendingReplies, PendingReply
from bot.chat.request import Request, Sender, Typed
from bot.chat.screen import Reply
from storage.inbox import Receipt
from tests.school.conftest import open_school
from tests.standins.discord.model import Place
from tests.standins.telegram.model import BOT
from tests.support.bots import until
from tests.support.shared import ROOT


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr("bot.adapters.lifecycle.Tasks.finish.__defaults__", (0,))
    monkeypatch.setattr("bot.adapters.lifecycle.back_off.__defaults__", (0.002, 0.002))
    monkeypatch.setattr("bot.adapters.discord.client.PATIENCE_SECONDS", 0.05)


async def tap(person, label):
    """Without waiting for the answer."""
    if person.bot.telegram:
        person.fake.press(person.id, person.last.message, label)
    else:
        await person.fake.press(person.user, person.last.message, label)


async def crash_before_the_reply(bot, acting, down_for=0):
    answer, committed = bot.conversation.answer, asyncio.Event()

    async def never_returning(request):
        await answer(request)
        committed.set()
        await asyncio.Future()

    bot.conversation.answer = never_returning
    await acting
    await committed.wait()
    await bot.stop()
    bot.skipped += down_for
    await bot.start()
    await paid(bot)


async def paid(bot):
    await until(lambda: not bot.query("SELECT 1 FROM owed_messages"), every=0.02)


async def test_an_extension_is_made_once_and_answered_truly(world):
    teacher = (await open_school(world)).teacher
    await teacher.say("/challenge coach 10")
    await crash_before_the_reply(world.bot, teacher.send("/challenge extend 5"))
    assert teacher.showing("15 games")
    assert not teacher.showing("20 games")


async def test_keep_is_answered_truly(world, ann):
    await ann.say("/train nim 30")
    await crash_before_the_reply(world.bot, tap(ann, "Keep"))
    assert "30 games" in ann.showing("Kept.").text


async def test_forgetting_is_confirmed_and_then_nothing_names_the_person(world):
    ann = world.person("Zuleika")
    await ann.say("/nim")
    question = await ann.say("/forget")
    await crash_before_the_reply(world.bot, tap(ann, question.buttons[0]))
    assert ann.showing("Done: your machines and games are deleted.")
    await world.bot.settle()
    stored = b"".join(path.read_bytes() for path in world.bot.database.parent.glob("*.db*"))
    assert b"Zuleika" not in stored
    assert str(ann.id).encode() not in stored


async def test_a_move_redraws_its_own_board(world, ann):
    board = await ann.say("/nim 20")
    await crash_before_the_reply(world.bot, tap(ann, "Take 1"))
    assert ann.showing("You took 1.").message.id == board.message.id
    assert world.bot.query("SELECT plies FROM matches") == [(2,)]


@pytest.fixture
def _no_tidying(monkeypatch):
    monkeypatch.setattr("bot.chat.outbox.TIDY_SECONDS", 600)


@pytest.mark.usefixtures("_no_tidying")
async def test_owing_a_board_costs_a_move_no_write_of_its_own(world, ann):
    await ann.say("/nim 20")
    database = world.bot.conversation.services.database
    with mock.patch.object(database, "write", wraps=database.write) as write:
        await ann.press("Take 1")
    # Telegram's update is also stored before the move, and let go after it.
    assert write.call_count == (3 if world.bot.telegram else 1)


async def test_a_job_goes_on_after_a_restart_under_the_same_draft(world, ann):
    await crash_before_the_reply(world.bot, ann.send("/train nim 30"))
    assert world.bot.query("SELECT id FROM drafts") == [(1,)]
    assert "30 games" in (await ann.press("Keep", on=ann.showing("Tap Keep to"))).text


async def test_a_contest_begun_by_a_button_goes_on_after_a_restart(telegram):
    ann = telegram.person()
    await ann.say("/bot compete")
    for label in ("Compare", "Games: 10", "Games: 20", "Games: 50"):
        await ann.press(label)
    await crash_before_the_reply(telegram.bot, tap(ann, "Start"))
    assert ann.showing("Compared at Three on a line").file
    assert "Change and rerun" in ann.showing("Profiles").buttons


async def test_telegram_is_tried_for_as_long_as_it_is_down(telegram):
    fake, ann = telegram.bot.telegram, telegram.person()
    for status in itertools.islice(itertools.cycle([502, 500, 404, 401]), 40):
        fake.fail("sendMessage", status)
    await ann.send("/rule nim prover")
    await ann.send("/help")
    await until(lambda: len(fake.messages(ann.id)) == 4)
    await paid(telegram.bot)


@pytest.mark.parametrize(
    ("status", "reason"),
    [(403, "Forbidden: bot was blocked by the user"), (413, "Request Entity Too Large")],
)
async def test_what_telegram_refuses_is_struck_off_and_holds_up_nothing(telegram, status, reason):
    fake, ann = telegram.bot.telegram, telegram.person()
    fake.fail("sendMessage", status, reason)
    assert not (await ann.say("/nim")).text
    await paid(telegram.bot)
    assert [call.method for call in fake.calls].count("sendMessage") == 1


async def test_only_the_newest_board_outlasts_an_outage_and_a_restart(telegram):
    bot, fake, ann = telegram.bot, telegram.bot.telegram, telegram.person()
    await ann.say("/nim 20")
    fake.fail("sendMessage", 429, retry_after=600)
    for plies in (2, 4, 6):
        await ann.send("1")
        await until(lambda plies=plies: bot.query("SELECT plies FROM matches") == [(plies,)])
    assert bot.query("SELECT count(*) FROM owed_messages") == [(1,)]
    await bot.restart()
    await paid(bot)
    assert sum(message.sender == BOT["id"] for message in fake.messages(ann.id)) == 2
    assert (await ann.press("Take 1", on=ann.showing("You took 1."))).edited
    assert bot.query("SELECT plies FROM matches") == [(8,)]


async def test_a_full_queue_crowds_out_nothing_that_is_owed(telegram, monkeypatch):
    monkeypatch.setattr("bot.adapters.telegram.outbox.LONGEST_QUEUE", 2)
    fake, ann = telegram.bot.telegram, telegram.person()
    fake.fail("sendMessage", 429, retry_after=1)
    for line in ("/help", "/nim", *["/help"] * 5):
        await ann.send(line)
    await until(lambda: ann.showing("Pile: 10"), seconds=20)


async def test_an_outage_does_not_make_an_admin_a_member(telegram):
    ann = telegram.person("Ann", group := telegram.group())
    ann.make_admin(group)
    telegram.bot.telegram.fail("getChatAdministrators", 502)
    assert "Code: " in (await ann.say("/class new Year 9")).text


async def test_discord_being_down_only_delays_a_reply(discord):
    fake, ann = discord.bot.discord, discord.person("Ann", discord.group())
    await ann.say("/nim 20")
    fake.outage, fake.deadline = 502, 0.2
    await tap(ann, "Take 1")
    await until(lambda: any(call.status == 502 for call in fake.calls))
    fake.outage = None
    await paid(discord.bot)
    assert ann.showing("You took 1.")


@pytest.mark.parametrize("channel_is_gone", [False, True])
async def test_without_its_token_a_reply_goes_to_the_channel_or_a_dm(discord, channel_is_gone):
    ann = discord.person("Ann", discord.group())
    if channel_is_gone:
        ann.fake.places[ann.where] = Place.HIDDEN
    await crash_before_the_reply(discord.bot, ann.send("/nim 20"), down_for=3600)
    assert bool(ann.showing("Pile: 20", ann.private_chat)) == channel_is_gone
    assert bool(ann.showing("Pile: 20")) != channel_is_gone


async def test_without_its_token_a_personal_reply_never_goes_to_the_channel(discord):
    school = await open_school(discord)
    teacher = school.teacher
    asking = teacher.send("/class teacher", school.group)
    await crash_before_the_reply(discord.bot, asking, down_for=3600)
    [(code,)] = discord.bot.query("SELECT teacher_code FROM classes")
    assert teacher.showing(code, teacher.private_chat)
    assert not teacher.showing(code, school.group)


async def test_a_commit_that_names_no_reply_still_owes_a_true_one(chat):
    conversation = chat.conversation
    request = Request(Sender("web", "7", "Ann"), Typed("/new"), pending=PendingReply("tab 1"))
    await Context(request, conversation.services).commit(lambda tx: None)
    assert not await conversation.pending_replies.undelivered("web", "tab 2")
    [pending] = await conversation.pending_replies.undelivered("web", "tab 1")
    reply = await conversation.answer(Request(request.sender, Typed(""), pending=pending))
    assert "is done" in str(reply.screen.text)
    await conversation.pending_replies.settle(pending)
    assert not await conversation.pending_replies.undelivered("web")


def test_every_command_says_what_its_commit_owes():
    silent = [
        f"{path.name}:{node.lineno}: use context.answer or context.tell, or pass `owes`"
        for path in (ROOT / "bot").rglob("*.py")
        # A form is answered by its redirect, and leaves nothing in the outbox.
        if "from bot.chat.pages import" not in (source := path.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) == "context.commit"
        and len(node.args) + len(node.keywords) < 2
    ]
    assert not silent


async def test_an_overtaken_request_is_not_run_again_nor_said_to_be_unanswered(chat):
    sender, receipt = chat.person().sender, Receipt(1, overtaken=True)
    reply = await chat.conversation.answer(Request(sender, Typed("/nim"), receipt=receipt))
    assert "may not have answered" in str(reply.screen.text)
    assert not chat.query("SELECT 1 FROM matches")


async def test_a_shared_board_is_not_owed_once_the_other_player_has_moved(chat):
    ann, bob, conversation = chat.person(), chat.person("Bob"), chat.conversation
    await bob.press("Accept", on=await ann.say("/duel nim", in_group=True))
    pending_replies = PendingReply("Ann's"), PendingReply("Bob's")
    for person, pending in zip((ann, bob), pending_replies, strict=True):
        await conversation.answer(Request(person.sender, Typed("/move 1"), True, pending=pending))
    assert [await conversation.pending_replies.stands(each) for each in pending_replies] == [
        False,
        True,
    ]


@pytest.mark.parametrize("typed", [False, True])
async def test_an_owed_board_never_lands_on_top_of_a_newer_one(discord, monkeypatch, typed):
    bot, ann = discord.bot, discord.person("Ann", discord.group())
    await ann.say("/nim 20 perfect")
    on_its_way, write, pending_replies = asyncio.Event(), Courier._by_token, PendingReplies.settle

    async def slowly(*arguments):
        on_its_way.set()
        await until(lambda: bot.query("SELECT plies FROM matches") == [(4,)])
        await asyncio.sleep(0.1)
        return await write(*arguments)

    # The first move's board is delivered, and the bot dies before it can note that.
    monkeypatch.setattr(PendingReplies, "settle", lambda *_, **__: asyncio.sleep(0))
    await (ann.say("/move 1") if typed else ann.press("Take 1"))
    monkeypatch.setattr(PendingReplies, "settle", pending_replies)
    monkeypatch.setattr(Courier, "_by_token", slowly)
    await bot.restart()
    await on_its_way.wait()
    await ann.press("Take 2")
    await paid(bot)
    assert ann.showing("You took 2.")


async def test_a_private_board_that_was_delivered_is_not_deleted_to_be_sent_again(
    discord, monkeypatch
):
    school = await open_school(discord)
    ann = await school.student()
    await school.teacher.say("/challenge coach")
    await ann.say("/challenge play")
    with monkeypatch.context() as dying:
        dying.setattr(PendingReplies, "settle", lambda *_, **__: asyncio.sleep(0))
        board = await ann.say("/move 1")
    earlier = len(ann.fake.calls)
    await discord.bot.restart()
    await paid(discord.bot)
    assert not [call for call in ann.fake.calls[earlier:] if call.method == "DELETE"]
    assert "You took 2." in (await ann.press("Take 2", on=board)).text


async def test_an_owed_board_never_lands_on_the_other_players_move(telegram, monkeypatch):
    bot, group = telegram.bot, telegram.group()
    ann, bob = telegram.person("Ann", group), telegram.person("Bob", group)
    await bob.press("Accept", on=await ann.say("/duel nim"))
    was_read, answer, settle = asyncio.Event(), Conversation.answer, PendingReplies.settle

    async def slowly(conversation, request):
        is_late, reply = request.pending.id, await answer(conversation, request)
        if is_late:
            was_read.set()
            await until(lambda: bot.query("SELECT plies FROM matches") == [(2,)])
            await asyncio.sleep(0.1)
        return reply

    monkeypatch.setattr(PendingReplies, "settle", lambda *_, **__: asyncio.sleep(0))
    board = await ann.press("Take 1", on=bob.last)
    monkeypatch.setattr(PendingReplies, "settle", settle)
    monkeypatch.setattr(Conversation, "answer", slowly)
    await bot.restart()
    await was_read.wait()
    await bob.press("Take 2", on=board)
    await asyncio.sleep(0.2)
    await paid(bot)
    assert bob.showing("Pile: 7")


async def test_nothing_is_owed_of_a_game_that_has_been_deleted(chat):
    ann, bob, conversation = chat.person(), chat.person("Bob"), chat.conversation
    await bob.press("Accept", on=await ann.say("/duel nim", in_group=True))
    request = Request(ann.sender, Typed("/move 1"), True, pending=PendingReply("Ann's"))
    await conversation.answer(request)
    await bob.press((await bob.say("/forget")).buttons[0])
    assert await conversation.answer(request) == Reply()
