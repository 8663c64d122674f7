import pytest

from bot.adapters.telegram import TelegramAdapter
from bot.adapters.telegram.outbox import Outbox
from tests.conftest import World, running
from tests.standins.telegram.model import ANONYMOUS_ADMIN, BOT
from tests.support.bots import UNANSWERED, InProcess, until
from tests.support.people import TelegramPerson


def from_bot(fake, chat):
    return [message for message in fake.messages(chat) if message.sender == BOT["id"]]


def raw_message(user, chat, text, **extra):
    sender = {"id": user, "is_bot": False, "first_name": "Raw"}
    where = {"id": chat, "type": "private" if chat > 0 else "supergroup"}
    return {"message_id": 900, "date": 1, "from": sender, "chat": where, "text": text, **extra}


@pytest.fixture
async def paced(tmp_path, fake_telegram):
    """Telegram's 20 a minute, with the minute shrunk to four seconds."""

    class Paced(InProcess):
        def make_adapters(self, settings):
            fake = self.telegram
            return [TelegramAdapter(self.conversation, fake.token, fake.url, Outbox(20, 4.1))]

    fake_telegram.group_limit, fake_telegram.group_seconds = 20, 4
    async with running(Paced(tmp_path / "matchbox.db", fake_telegram)) as bot:
        yield World(bot, TelegramPerson)


async def test_a_busy_group_waits_alone_and_ends_on_the_right_board(paced, monkeypatch):
    monkeypatch.setattr("bot.adapters.telegram.delivery.NOTICEABLE_SECONDS", 0.01)
    fake, group = paced.bot.telegram, paced.group()
    # The twentieth message is the offer of a shared board, which the second of them gets.
    people = [paced.person(f"P{n}", group) for n in range(19)]
    boards = [await person.say("/nim 20") for person in people]
    assert "Carry on in private" not in boards[0].buttons
    assert boards[-1].message.keyboard[-1][0]["url"] == "https://t.me/fake_bot?start=resume"

    def answers():
        return [call.params for call in fake.calls if call.method == "answerCallbackQuery"]

    ann = people[0]
    for count in (1, 2):
        fake.press(ann.id, boards[0].message, "Take 1")
        await until(lambda count=count: len(answers()) == count)
    assert "This group is busy" in answers()[0]["text"]
    assert answers()[1]["url"].endswith("start=resume")
    for _ in range(3):
        fake.say(people[1].id, group, "/move 1")

    fake.say(ann.id, ann.id, "/start resume")
    [private] = await until(lambda: from_bot(fake, ann.id))
    assert "You took 1." in private.text
    assert len(from_bot(fake, group)) == 20

    await paced.bot.settle()
    assert "You took 1." in from_bot(fake, group)[0].text
    assert [call.method for call in fake.calls].count("editMessageText") == 1
    assert len(from_bot(fake, group)) == 21
    assert not [call for call in fake.calls if call.error]


async def test_a_429_pauses_one_chat_and_then_sends_its_newest_state(telegram):
    fake, ann, bob = telegram.bot.telegram, telegram.person(), telegram.person("Bob")
    board = await ann.say("/nim 20")
    fake.fail("editMessageText", 429, retry_after=2)
    fake.press(ann.id, board.message, "Take 1")
    await until(lambda: any(call.error for call in fake.calls))
    fake.say(bob.id, bob.id, "/start")
    await until(lambda: from_bot(fake, bob.id))
    assert "You took" not in from_bot(fake, ann.id)[0].text
    await telegram.bot.settle()
    assert "You took 1." in from_bot(fake, ann.id)[0].text


async def test_private_chats_are_never_paced(paced):
    ann = paced.person()
    for _ in range(25):
        assert "Play" in (await ann.say("/start")).buttons
    assert paced.bot.adapters[0]._outbox.delay(ann.id) == 0


async def test_cups_in_a_forum_topic_is_answered_there(telegram):
    fake, ann, group = telegram.bot.telegram, telegram.person(), telegram.group()
    cups = await ann.watch(group, lambda: fake.say(ann.id, group, "/cups@Fake_Bot", thread=77))
    assert (cups.message.kind, cups.message.thread) == ("photo", 77)
    assert (await ann.press("Counts as text", on=cups)).message.thread == 77


async def test_a_group_hears_nothing_back_from_chatter_or_other_bots_commands(telegram):
    fake, group = telegram.bot.telegram, telegram.group()
    ann = telegram.person("Ann", group)
    for line in ("3", "hello", "/nim@other_bot", "/weather"):
        fake.say(ann.id, group, line)
    fake.push(edited_message=raw_message(ann.id, group, "/nim"))
    await ann.say("/help")
    [answer] = from_bot(fake, group)
    assert "/together@fake_bot" in answer.text


async def test_an_anonymous_admin_gets_no_shared_learner_and_is_not_locked_out(telegram):
    fake, group, ann = telegram.bot.telegram, telegram.group(), telegram.person()
    fake.say(ann.id, group, "hello")
    posted = raw_message(
        ANONYMOUS_ADMIN, group, "/nim 12", sender_chat={"id": group, "type": "supergroup"}
    )
    offer = await ann.watch(group, lambda: fake.push(message=posted))
    assert "anonymously" in offer.text
    assert "Pile: 12" in (await ann.press("Go on as myself", on=offer)).text
    assert telegram.bot.query("SELECT account FROM people") == [(str(ann.id),)]


async def test_losing_permission_mid_game(telegram):
    fake, group = telegram.bot.telegram, telegram.group()
    ann, bob = telegram.person("Ann", group), telegram.person("Bob")
    await ann.say("/nim 20")
    fake.fail("editMessageText", 403, "Forbidden: bot was kicked from the supergroup chat")
    assert not (await ann.press("Take 1")).text
    assert (await bob.say("/nim")).moves
    assert "You took 1." in (await ann.say("/nim", ann.private_chat)).text


async def test_where_photos_are_forbidden_the_cups_come_as_text(telegram):
    telegram.bot.telegram.fail("sendPhoto", 400, "not enough rights to send photos to the chat")
    assert "Cup 10: take 1 ×3" in (await telegram.person().say("/cups nim")).text


async def test_a_deleted_board_is_sent_anew(telegram):
    ann = telegram.person()
    await ann.say("/nim 20")
    telegram.bot.telegram.fail("editMessageText", 400, "message to edit not found")
    board = await ann.press("Take 1")
    assert ("You took 1." in board.text, board.edited) == (True, False)


async def test_a_press_that_is_too_old_to_answer_still_moves(telegram):
    ann = telegram.person()
    await ann.say("/nim 20")
    telegram.bot.telegram.query_ttl = 0
    assert "You took 1." in (await ann.press("Take 1")).text


async def test_a_repeated_update_is_applied_once(telegram):
    fake, ann = telegram.bot.telegram, telegram.person()
    await ann.say("/nim 20")
    for _ in range(2):
        await ann.watch(
            ann.id,
            lambda: (
                fake.push(message=raw_message(ann.id, ann.id, "1"))
                or fake.say(ann.id, ann.id, "/help")
            ),
        )
        await telegram.bot.restart()
    assert telegram.bot.query("SELECT plies FROM matches") == [(2,)]


async def test_an_unparsable_update_blocks_nothing(telegram):
    telegram.bot.telegram.push(message={"message_id": "?", "chat": 5})
    assert (await telegram.person().say("/nim")).moves


async def test_chatter_is_answered_but_never_stored(telegram):
    ann = telegram.person()
    await ann.say("/nim")
    assert "whole number" in (await ann.say("my secret sentence")).text
    files = telegram.bot.database.parent.glob("*.db*")
    assert b"my secret" not in b"".join(path.read_bytes() for path in files)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/nim 9", "“9” won't do: /nim takes pile 10 to 20."),
        ("/nim 21", "pile 10 to 20"),
        ("/nim 12.5", "pile 10 to 20"),
        ("/nim first second", "“second” is a second seat"),
        (
            "/hexapawn <b>",
            "no option “<b>”. It takes first or second; learner, perfect or random; ",
        ),
        ("/cups chess", "no option “chess”. It takes hexapawn"),
        ("/move", "/move needs your move"),
        ("/cusp@fake_bot", "Did you mean /cups?"),
    ],
)
async def test_bad_commands_name_the_cause_and_store_nothing(telegram, line, answer):
    assert answer in (await telegram.person().say(line)).text
    assert not telegram.bot.query("SELECT * FROM people")


async def test_too_many_actions_are_refused_for_that_person_only(telegram):
    telegram.bot.settings["limits"] = {"actions_per_minute": 2}
    await telegram.bot.restart()
    ann, bob = telegram.person(), telegram.person("Bob")
    answers = [(await person.say("/start")).text for person in (ann, ann, ann, bob)]
    assert ["too many actions" in answer for answer in answers] == [False, False, True, False]


async def test_a_refused_command_is_not_carried_out_after_a_restart(telegram, monkeypatch):
    monkeypatch.setattr("bot.adapters.lifecycle.Tasks.finish.__defaults__", (0,))
    fake, group, ann = telegram.bot.telegram, telegram.group(), telegram.person()
    fake.fail("sendMessage", 429, retry_after=60)
    fake.say(ann.id, group, "/resign")
    await until(lambda: any(call.error for call in fake.calls))
    await ann.send("/nim")
    await until(lambda: ann.showing("Pile: 10"))
    await telegram.bot.restart()
    await telegram.bot.settle()
    assert telegram.bot.query("SELECT status FROM matches") == [("open",)]


@pytest.mark.parametrize("meanwhile", ["/help", "/nim"])
async def test_a_job_goes_on_after_a_restart_whatever_came_since(telegram, monkeypatch, meanwhile):
    monkeypatch.setattr("bot.adapters.lifecycle.Tasks.finish.__defaults__", (0,))
    fake, ann = telegram.bot.telegram, telegram.person()
    await ann.say("/rule tictactoe prover")
    await ann.send("/train tictactoe 100000 punisher")
    await until(lambda: ann.showing("of 100,000 games"))
    await ann.send(meanwhile)
    await until(lambda: len(from_bot(fake, ann.id)) == 3)
    await until(lambda: len(telegram.bot.query(UNANSWERED)) == 1)
    await telegram.bot.restart()
    assert "of 100,000 games" in (await until(lambda: from_bot(fake, ann.id)[3:]))[0].text


async def test_one_person_cannot_queue_up_a_groups_allowance(paced):
    fake, group = paced.bot.telegram, paced.group()
    ann, bob = paced.person("Ann", group), paced.person("Bob", group)
    for _ in range(80):
        await ann.send("/help")
    await bob.send("/nim")
    await until(lambda: bob.showing("Pile: 10"))
    assert len(from_bot(fake, group)) <= 23


async def test_a_stray_404_does_not_stop_polling(telegram):
    telegram.bot.telegram.fail("getUpdates", 404, "Not Found")
    ann = telegram.person()
    for _ in range(2):
        assert (await ann.say("/nim")).moves
