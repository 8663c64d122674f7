"""Which share a request, a card or a projector draws on."""

import asyncio

import pytest

from bot.chat.request import Request, Typed
from bot.school.classes.commands import cards
from bot.school.classes.operations import projecting
from bot.school.projector.commands.projection import ClassProjector
from bot.shares import STRANGERS
from bot.workers import MAX_LONG_JOBS, Workers
from storage import classes, projectors
from tests.school.rooms import play_out
from tests.workers.conftest import class_at_work


@pytest.fixture
def shares(monkeypatch):
    """Of the jobs that have gone to a worker."""
    seen, queue = set(), Workers._queue

    def noting(workers, job, ticket):
        seen.add(ticket.share)
        return queue(workers, job, ticket)

    monkeypatch.setattr(Workers, "_queue", noting)
    return seen


@pytest.mark.long
@pytest.mark.parametrize("line", ["/cups nim", "/train nim 10", "/move 11-15"])
async def test_a_member_draws_on_their_class_while_it_has_work_open(chat, shares, line):
    async def share_of(person):
        await person.say("/play checkers")
        shares.clear()
        await person.say(line)
        [share] = shares
        return share

    ann, bob = await class_at_work(chat, "Ann", "Bob")
    assert [await share_of(each) for each in (ann, chat.person("Sam"))] == [1, STRANGERS]
    await chat.person("Teacher of Ann").say("/challenge end")
    await chat.change("UPDATE challenges SET wake_at = NULL")
    assert await share_of(bob) is STRANGERS


async def test_a_game_of_nim_never_looks_a_share_up(chat, monkeypatch):
    [ann], looked_up = await class_at_work(chat, "Ann"), []
    monkeypatch.setattr("bot.chat.turns.class_at_work", lambda *_: looked_up.append(1))
    await ann.say("/nim")
    assert (await play_out(ann)).is_over
    assert not looked_up
    await ann.say("/cups")
    assert looked_up


@pytest.mark.parametrize("is_demo", [False, True])
async def test_a_reveal_draws_on_its_class_after_the_close(chat, shares, is_demo):
    services, [ann] = chat.conversation.services, await class_at_work(chat, "Ann")
    await ann.say("/challenge play")
    await play_out(ann)
    await chat.person("Teacher of Ann").say("/challenge end")
    await chat.change("UPDATE challenges SET wake_at = NULL")
    if is_demo:
        await chat.change(f"UPDATE classes SET demo_until = {chat.now + 1000}")
    await services.database.write(lambda tx: projectors.token_of(tx, 1, "abc"))
    # The projector draws a reveal itself, but the real cups' chart needs a worker.
    await services.database.write(
        lambda tx: projecting.choose(tx, classes.load(tx, 1), chat.now, projectors.Subject.COUNTS)
    )
    for show in (ClassProjector(services, "abc").look, lambda: cards.reveal(services, 1)):
        shares.clear()
        assert await show()
        assert shares == {STRANGERS if is_demo else 1}


@pytest.mark.long
async def test_a_member_trains_after_strangers_have_filled_the_queue(chat, monkeypatch):
    conversation, [ann] = chat.conversation, await class_at_work(chat, "Ann")
    workers, running = conversation.services.workers, []
    run_slice, visitor = workers.run_slice, chat.person("Visitor")

    async def endless_for_the_visitor(work):
        if asyncio.current_task() in running:
            await asyncio.Future()
        return await run_slice(work)

    monkeypatch.setattr(workers, "run_slice", endless_for_the_visitor)
    for number in range(MAX_LONG_JOBS):
        sender = chat.person(f"Visitor {number}").sender
        reply = await conversation.answer(Request(sender, Typed("/train nim 100000")))
        running.append(asyncio.ensure_future(anext(reply.then)))
    await chat.change("SELECT 1")  # by when the last of them has joined the queue
    assert "too much to do" in (await visitor.say("/train nim 10")).notice
    assert "Keep" in (await ann.say("/train nim 10")).buttons
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)
    assert "Keep" in (await visitor.say("/train nim 10")).buttons
