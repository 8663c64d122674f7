"""Games in Telegram chats that the bot can't see, Share, and what a group's edits are spent on."""

import json
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest

from bot import tokens
from bot.config import Settings
from bot.friends.screens.inline import OfferedDare, OfferedDuel
from tests.support.audit import audit
from tests.support.bots import until

HIDDEN = -77


@pytest.fixture
def fake(telegram):
    return telegram.bot.telegram


@pytest.fixture
def friends(telegram):
    return [telegram.person(name) for name in ("Ann", "Bob", "Cy")]


def edits(fake):
    return [call for call in fake.calls if call.method == "editMessageText"]


def with_button(seen, data):
    """The same message, as a client that makes up its own buttons has it."""
    keyboard = [[{"text": "forged", "callback_data": data}]]
    return replace(seen, message=replace(seen.message, keyboard=keyboard))


async def play_out(board, *players):
    """They take turns, and each takes all that they may."""
    while not board.is_over:
        board = await players[0].press(board.moves[-1], on=board)
        players = (*players[1:], players[0])
    return board


def pace(telegram, limit, seconds):
    allowance = telegram.bot.adapters[0]._outbox._allowance
    allowance.limit, allowance.seconds = limit, seconds


async def test_two_strangers_finish_a_game_and_a_rematch_across_restarts(telegram, fake, friends):
    ann, bob, cy = friends
    offer = await ann.post_inline("Nim", "friend", HIDDEN)
    assert offer.text == "Ann challenges you to Nim."
    assert "takes two" in (await ann.press("Accept", on=offer)).notice
    assert not telegram.bot.query("SELECT * FROM people")

    await telegram.bot.restart()
    board = await bob.press("Accept", on=offer)
    assert "Ann v Bob" in board.text
    board = await ann.press("Take 1", on=board)
    await telegram.bot.restart()
    tapped = await cy.press("Take 1", on=board)
    assert tapped.notice
    assert not tapped.edited
    result = await play_out(board, bob, ann)
    assert result.buttons == ["Rematch"]

    board = await ann.press("Rematch", on=result)
    assert "Bob v Ann" in board.text
    assert "Score: " in (await play_out(board, bob, ann)).text
    assert telegram.bot.query("SELECT kind, status FROM matches") == [("duel", "finished")] * 2
    assert not [call for call in fake.calls if call.method.startswith("send")]
    assert not [call for call in edits(fake) if call.error]


async def test_a_query_stores_nothing_and_is_answered_for_its_sender_alone(telegram, fake, friends):
    ann, before = friends[0], telegram.bot.dump()
    titles = list(await ann.inline_results())
    assert titles[0] == "Play Hexapawn with a friend"
    assert titles[-1] == "Beat my machine at Hexapawn"
    assert not [title for title in titles if "Blind" in title or "Dilemma" in title]
    assert list(await ann.inline_results(" Tic tac")) == [
        "Play Tic-tac-toe with a friend",
        "Beat my machine at Tic-tac-toe",
    ]
    assert list(await ann.inline_results("nim machine")) == ["Beat my machine at Nim"]
    assert list(await ann.inline_results("zzz")) == titles
    assert telegram.bot.dump() == before
    assert not telegram.bot.query("SELECT * FROM inbox")
    answer = fake.wait_call("answerInlineQuery").params
    assert (answer["is_personal"], answer["cache_time"]) == ("true", "0")


async def test_every_game_on_offer_opens_with_no_picture(telegram, fake):
    ann, bob = telegram.person("Анна-Мария <b>Длинная</b> " * 3), telegram.person("Bob")
    for title, result in (await ann.inline_results()).items():
        posted = fake.choose(ann.id, HIDDEN, result)
        board = await bob._press(posted.buttons[0][0], posted)
        assert (board.edited, "Анна" in board.text) == (True, True), title
        assert len(board.buttons) > 2
        assert not board.file
        if "Checkers" in title:
            assert [len(row) for row in board.message.buttons[:8]] == [8] * 8


async def test_two_who_accept_at_once_make_one_game(telegram, fake, friends):
    ann, bob, cy = friends
    offer = await ann.post_inline("nim", "friend", HIDDEN)
    presses = [fake.press(each.id, offer.message, "Accept") for each in (bob, cy)]
    await until(lambda: all(map(fake.answer_to, presses)))
    await telegram.bot.settle()
    notices = sorted(fake.answer_to(each).get("text", "")[:27] for each in presses)
    assert notices == ["", "Someone else accepted first"]
    assert len(telegram.bot.query("SELECT * FROM matches")) == len(edits(fake)) == 1
    assert not telegram.bot.query("SELECT * FROM invitations")


async def test_a_dare_is_a_frozen_copy_with_a_tally_until_withdrawn(telegram, friends):
    ann, bob, cy = friends
    await ann.say("/nim 10")
    await ann.finish()
    machine = await ann.learner("nim")
    offer = await ann.post_inline("", "Beat my machine", HIDDEN)
    await telegram.bot.restart()
    bobs = await bob.press("Take 1", on=await bob.press("Play it", on=offer))
    assert "Bob v Ann's machine" in bobs.text

    await telegram.bot.restart()
    result = await play_out(await cy.press("Play it myself", on=bobs), cy)
    assert "Cy v Ann's machine" in result.text
    assert "Against 1 friend " in result.text
    assert result.buttons == ["Play again", "Teach my own machine"]
    resumed = await bob.press("Play again", on=result)
    assert resumed.text == bobs.text
    assert "Against 2 friends" in (await play_out(resumed, bob)).text
    assert await ann.learner("nim") == machine
    assert audit(telegram.bot.database) == 1

    await ann.press((await ann.say("/duel offers")).buttons[0])
    await ann.press("Withdraw")
    await ann.press("Yes, withdraw it")
    for label, on in (("Play it", offer), ("Play again", result)):
        assert "no longer open" in (await cy.press(label, on=on)).notice
    assert not telegram.bot.query("SELECT * FROM invitations")


async def test_a_made_up_button_names_nobody_and_runs_nothing(telegram, friends):
    ann, bob, cy = friends
    await ann.say("/nim")
    offer = await bob.post_inline("nim", "friend", HIDDEN)
    real = OfferedDuel.decode(offer.message.key("Accept")["callback_data"])
    before = telegram.bot.dump()
    for data in (
        replace(real, account=str(ann.id)).encode(),
        replace(real, name="Ann").encode(),
        replace(real, subject="hexapawn").encode(),
        replace(real, signature="é").encode(),
        OfferedDare(**vars(real)).encode(),
        "ip:AAAAAAAA",
        "run:/nim",
        "cups:1",
        "board:1",
    ):
        seen = await cy.press("forged", on=with_button(offer, data))
        assert (bool(seen.notice), seen.edited) == (True, False), data
    assert telegram.bot.dump() == before


async def test_an_offer_lapses_when_its_maker_is_forgotten(telegram, friends):
    ann, bob, _ = friends
    await ann.say("/nim")
    offer = await ann.post_inline("nim", "friend", HIDDEN)
    question = await ann.say("/forget")
    await ann.press(next(label for label in question.buttons if label.startswith("Yes")))
    assert "no longer open" in (await bob.press("Accept", on=offer)).notice
    assert not telegram.bot.query("SELECT * FROM people")


async def test_forget_cancels_the_offer_of_someone_who_was_never_stored(telegram, friends):
    ann, bob, _ = friends
    offer = await ann.post_inline("nim", "friend", HIDDEN)
    await ann.say("/forget")
    assert "no longer open" in (await bob.press("Accept", on=offer)).notice
    assert not telegram.bot.query("SELECT * FROM people")
    assert (await bob.press("Accept", on=await ann.post_inline("nim", "friend", HIDDEN))).moves


async def test_no_refusal_suggests_a_command_where_none_works(friends):
    ann, bob, cy = friends
    board = await bob.press("Accept", on=await ann.post_inline("nim", "friend", HIDDEN))
    assert "type @fake_bot" in (await cy.press("Take 1", on=board)).notice
    result = await play_out(board, ann, bob)
    late = await bob.press("Take 1", on=board)
    assert (late.notice, late.text) == ("That game is over, so nothing changed.", result.text)
    question = await ann.say("/forget")
    await ann.press(next(label for label in question.buttons if label.startswith("Yes")))
    notice = (await bob.press("Rematch", on=result)).notice
    assert ("deleted" in notice, "@fake_bot" in notice, "/" in notice) == (True, True, False)


async def test_resigning_stays_on_the_one_message(friends):
    ann, bob, _ = friends
    board = await bob.press("Accept", on=await ann.post_inline("nim", "friend", HIDDEN))
    question = await ann.press("Resign", on=board)
    assert (await bob.press("Keep playing", on=question)).text == board.text
    assert "Ann resigned" in (await ann.press("Yes, resign", on=question)).text


async def test_a_move_made_in_an_outage_is_shown_after_a_restart(telegram, fake, friends):
    ann, bob, _ = friends
    board = await bob.press("Accept", on=await ann.post_inline("nim", "friend", HIDDEN))
    pace(telegram, 1, 600)
    press = fake.press(ann.id, board.message, "Take 2")
    await until(lambda: fake.answer_to(press))
    await telegram.bot.adapters[0].in_flight.finish(seconds=0)
    await telegram.bot.restart()
    await until(lambda: "Ann took 2" in fake.inline[board.message.inline].text)


async def test_a_hidden_chats_messages_share_its_limit(telegram, fake, friends, monkeypatch):
    monkeypatch.setattr("bot.adapters.telegram.delivery.NOTICEABLE_SECONDS", 0.01)
    ann, bob, _ = friends
    offers = [await ann.post_inline("nim", "friend", chat) for chat in (HIDDEN, 5, HIDDEN)]
    fake.group_limit, fake.group_seconds = 1, 1.4
    pace(telegram, 1, 1.5)
    first, elsewhere, second = [await bob.press("Accept", on=offer) for offer in offers]
    assert not first.notice
    assert not elsewhere.notice
    assert "Telegram limits" in second.notice
    assert "private" not in second.notice
    assert second.moves
    assert not [call for call in fake.calls if call.error]


async def test_in_a_group_only_a_change_costs_an_edit(telegram, fake):
    group = telegram.group()
    ann, bob = telegram.person("Ann", group), telegram.person("Bob", group)
    board = await bob.press("Accept", on=await ann.say("/duel nim"))
    await ann.press("Take 1", on=board)
    assert "earlier move" in (await bob.press("Take 1", on=board)).notice
    assert len(edits(fake)) == 2
    assert telegram.bot.adapters[0]._outbox._allowance.used(group) == 3


async def test_share_posts_the_same_dare_or_invitation(telegram, friends):
    ann, bob, _ = friends

    def query_of(seen):
        return seen.message.key("Share")["switch_inline_query_chosen_chat"]["query"]

    code = query_of(await ann.say("/duel nim machine 12"))
    board = await bob.press("Play it", on=await ann.post_inline(code, "Beat my", HIDDEN))
    assert "Bob v Ann's machine" in board.text
    assert telegram.bot.query("SELECT start FROM matches") == [("12",)]
    assert code not in json.dumps(await bob.inline_results(code))

    code = query_of(await ann.say("/duel hexapawn"))
    posted = await ann.post_inline(code, "friend", HIDDEN)
    assert "The duel is on" in (await bob.press("Play", on=posted)).text


async def test_without_inline_mode_share_sends_the_link(telegram, fake, friends):
    fake.has_inline_mode = False
    await telegram.bot.restart()
    url = urlsplit((await friends[0].say("/duel nim")).message.key("Share")["url"])
    [(code,)] = telegram.bot.query("SELECT code FROM invitations")
    assert (url.netloc, url.path) == ("t.me", "/share/url")
    assert parse_qs(url.query) == {
        "url": [f"https://t.me/fake_bot?start=join-{code}"],
        "text": ["Will you play me at Nim?"],
    }


async def test_a_mention_in_a_group_means_start(telegram, fake):
    ann = telegram.person("Ann", telegram.group())
    for line in ("ann@fake_bot.org", "hi @fake_bots", "/start@other_bot @fake_bot"):
        await ann.send(line)
    mentioned = await ann.say("hello @Fake_Bot, how are you?")
    assert [call.method for call in fake.calls].count("sendMessage") == 1
    assert mentioned.text == (await ann.say("/start")).text


@pytest.mark.parametrize(("is_on", "words"), [(True, "mode is on"), (False, "/setinline")])
async def test_doctor_says_whether_inline_mode_is_on(fake_telegram, is_on, words):
    fake_telegram.has_inline_mode = is_on
    settings = Settings(telegram={"token": fake_telegram.token, "api_url": fake_telegram.url})
    [check] = tokens.checks(settings)
    assert words in (await check)[-1]
