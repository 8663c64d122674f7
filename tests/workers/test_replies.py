"""Replies that nobody collects are read by address, and are bounded."""

from dataclasses import replace

import pytest

from bot.chat import trimming
from bot.chat.context import Context
from bot.chat.outbox import PendingReply
from bot.chat.request import Request, Typed
from bot.chat.screen import Document, Picture, Screen
from bot.chat.text import lines
from storage import owed_messages
from tests.support.bots import until
from tests.workers.conftest import class_at_work

CHART = Picture("chart.png", bytes(300_000), lines("It rises."))


async def owe(chat, person, words, attachment=None):
    request = Request(person.sender, Typed(""), pending=PendingReply(person.sender.account))
    context = Context(request, chat.conversation.services)
    await context.answer(
        context.ensure_person, lambda _: Screen(lines(words), attachment=attachment)
    )


async def collect(chat, person):
    conversation = chat.conversation
    pending_replies = await conversation.pending_replies.undelivered("test", person.sender.account)
    requests = (Request(person.sender, Typed(""), pending=pending) for pending in pending_replies)
    return [(await conversation.answer(request)).screen for request in requests]


async def words_for(chat, *people):
    return [str(screen.text) for each in people for screen in await collect(chat, each)]


async def trim(chat):
    for _ in range(2):
        await chat.conversation.pending_replies.trim()


def limit(monkeypatch, name, **to):
    monkeypatch.setattr(trimming, name, replace(getattr(trimming, name), **to))


@pytest.mark.parametrize(
    ("read", "plan"),
    [
        (
            lambda tx: owed_messages.undelivered(tx, "web", "web 7"),
            "replies_by_address (asked_on=? AND address=?)",
        ),
        (owed_messages.reply_sizes, "COVERING INDEX replies_by_address"),
    ],
)
async def test_nobody_elses_reply_is_read(chat, read, plan):
    def explained(tx):
        tx.set_trace_callback((statements := []).append)
        read(tx)
        tx.set_trace_callback(None)
        return str(tx.execute(f"EXPLAIN QUERY PLAN {statements[0]}").fetchall())

    assert plan in await chat.conversation.services.database.read(explained)


async def test_a_person_keeps_their_newest_replies(chat):
    ann, bob = chat.person(), chat.person("Bob")
    await owe(chat, bob, "Bob's")
    for number in range(60):
        await owe(chat, ann, str(number))
    await trim(chat)
    assert await words_for(chat, ann, bob) == [*map(str, range(10, 60)), "Bob's"]


async def test_older_pictures_become_words_and_older_files_go(chat):
    ann = chat.person()
    for attachment in (Document("marks.csv", bytes(300_000)), CHART, CHART, CHART):
        await owe(chat, ann, "Trained.", attachment)
    await trim(chat)
    oldest, *newest = await collect(chat, ann)
    assert (str(oldest.text), oldest.attachment) == ("Trained.\n\nIt rises.", None)
    assert [screen.attachment for screen in newest] == [CHART, CHART]


async def test_a_reply_on_its_way_is_left_alone(chat, monkeypatch):
    limit(monkeypatch, "REPLIES", in_all=0)
    await owe(chat, ann := chat.person(), "Done.")
    await chat.conversation.pending_replies.trim()
    assert await words_for(chat, ann) == ["Done."]
    await chat.conversation.pending_replies.trim()
    assert not await words_for(chat, ann)


@pytest.mark.parametrize(
    ("room", "kept"),
    [
        (1, "Ann"),
        (3, "Ann Bob Zed"),
        (5, "Ann Bob Xan Yve Zed"),
        (6, "Ann Bob Xan Yve Zed Tom"),
    ],
)
async def test_classes_take_turns_to_keep_theirs_and_strangers_have_the_rest(
    chat, monkeypatch, room, kept
):
    limit(monkeypatch, "REPLIES", in_all=room)
    bob, ann = await class_at_work(chat, "Bob", "Ann")
    others = [*await class_at_work(chat, "Xan", "Yve", "Zed"), *map(chat.person, ["Sam", "Tom"])]
    for person in (bob, ann, *others):
        await owe(chat, person, person.sender.name)
    await trim(chat)
    assert await words_for(chat, ann, bob, *others) == kept.split()


async def test_a_members_picture_outlasts_newer_ones_of_strangers(chat, monkeypatch):
    limit(monkeypatch, "LARGE_BYTES", in_all=1_000_000)
    everyone = [*await class_at_work(chat, "Ann"), *map(chat.person, ["Sam", "Tom", "Una"])]
    for person in everyone:
        await owe(chat, person, "Trained.", CHART)
    await trim(chat)
    pictures = [screen.attachment for each in everyone for screen in await collect(chat, each)]
    assert pictures == [CHART, None, None, CHART]


async def test_training_can_be_kept_after_its_reply_was_trimmed(web, monkeypatch):
    monkeypatch.setattr("bot.chat.outbox.TIDYINGS_TO_A_TRIM", 1)
    limit(monkeypatch, "LARGE_BYTES", in_all=0)
    ann = web.person()
    ann.sends_receipts = False
    assert (await ann.say("/train nim cups 500")).files
    await ann.disconnect()
    sizes = "SELECT max(size) FROM owed_messages"
    assert web.bot.query(sizes)[0][0] > trimming.LARGE
    await until(lambda: web.bot.query(sizes)[0][0] <= trimming.LARGE, every=0.1)
    ann.heard.clear()
    await ann.connect()
    result = await until(lambda: ann.showing("Tap Keep"))
    assert not result.files
    assert "500 games" in (await ann.press("Keep", on=result)).text
