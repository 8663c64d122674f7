"""Friends at a social game's table, in a group and by code."""

import asyncio
import re
from itertools import product

import pytest

from bot.chat.request import Pressed, Request, Room
from bot.friends.commands.tables import PATIENCE_SECONDS
from bot.friends.screens.seating import ShowTable, StartTable
from bot.friends.screens.tables import ComeBack, LeaveSeat, NextRound, StopWaiting
from bot.housekeeping import Housekeeper
from bot.play.commands import flow
from bot.views.games.social import SOCIAL_VIEWS
from engine.games import GAMES
from tests.conftest import running
from tests.friends.test_codes import code_in, sent
from tests.privacy.test_forgetting import forget, found_in
from tests.school.postbag import Postbag
from tests.support.audit import audit
from tests.support.bots import InProcess, until
from tests.support.people import DiscordPerson, TelegramPerson
from tests.support.talk import Talker
from tests.support.visitors import WebPerson
from tests.support.worlds import world as world

NAMES = ("Annabelle", "Bobbington", "Cyprian")
TOOLS = {"Refresh", "Leave", "Stop waiting", "I'm back", "X", "O", "Y"}


@pytest.fixture(autouse=True)
def _quick_noticeboard(monkeypatch):
    monkeypatch.setattr("bot.chat.noticeboard.TICK_SECONDS", 0.02)


class Friends:
    """People on the quick conversation, at a table by code that the first of them opens."""

    def __init__(self, chat, names=NAMES):
        self.chat, self.people = chat, [chat.person(name) for name in names]

    def __iter__(self):
        return iter(self.people)

    async def sit(self, game):
        host, *guests = self.people
        code = code_in(await host.say(f"/duel {game}"))
        for guest in guests:
            await guest.say(f"/join {code}")
        if len(self.people) < len(GAMES[game].seats):
            await host.press("Start with bots")
        await self.news()
        return self

    async def news(self):
        """Delivers what is owed. Returns each recipient's last message, by name."""
        got = {name: every[-1] for name, every in (await Postbag(self.chat).deliver()).items()}
        for person in self.people:
            person.last = got.get(person.sender.name, person.last)
        return got

    async def choose(self, *labels):
        for person, label in zip(self.people, labels, strict=True):
            await person.press(label)
        await self.news()

    async def finish(self):
        while movers := [each for each in self.people if moves(each.last)]:
            await movers[0].press(moves(movers[0].last)[0])
            await self.news()


def moves(seen):
    return [] if seen.is_over else [label for label in seen.buttons if label not in TOOLS]


async def test_three_front_ends_finish_games_across_a_restart(
    tmp_path, fake_telegram, fake_discord, http
):
    path = tmp_path / "matchbox.db"
    async with running(InProcess(path, fake_telegram, fake_discord, http)) as bot:
        kinds = TelegramPerson, DiscordPerson, WebPerson
        ann, bob, cy = (kind(bot, name) for kind, name in zip(kinds, NAMES, strict=True))
        invitation = await ann.say("/duel notakto3")
        assert f"?start=join-{code_in(invitation)}" in invitation.text
        assert "You have a seat" in (await bob.say(f"/join {code_in(invitation)}")).text
        assert "One seat is free." in (await sent(ann, "A friend has taken a seat.")).text
        assert "It is Fox's turn" in (await cy.say(f"/join {code_in(invitation)}")).text
        await sent(ann, "you, then Owl, then Bear")
        await ann.press("a1")
        await sent(bob, "Fox played a1")
        await cy.disconnect()
        await bob.press("b1")
        await bot.restart()
        await cy.connect()
        await sent(cy, "Owl played b1")
        assert "You lose. You made three in a line" in (await cy.press("c1")).text
        for winner in (ann, bob):
            end = await sent(winner, "You win! Bear made three in a line: a1, b1, c1.")
            assert "You owe Bear 1 favour." in end.text

        # A secret choice outlives a restart too.
        code = code_in(await cy.say("/duel volunteer"))
        await ann.say(f"/start join-{code}")
        await bob.say(f"/join {code}")
        assert "You chose Shirk" in (await bob.press("Shirk")).text
        await bot.restart()
        await cy.connect()
        for person in (ann, cy):
            await sent(person, "Will you help, or shirk?")
        await ann.press("Help")
        await cy.press("Shirk")
        for person in (ann, bob, cy):
            assert (await sent(person, "The job got done.")).is_over
            assert not any(map(person.showing, NAMES))
        assert "🏆 Fox shirked and won.\n🤝 You helped and drew.\n🏆 Bear shirked" in ann.last.text
        await cy.disconnect()


async def test_a_group_shares_one_board_and_a_bot_fills_the_empty_seat(world):
    group = world.group()
    ann, bob, cy = (world.person(name, group) for name in NAMES)
    table = await ann.say("/duel notakto3")
    assert "seat at this table already" in (await ann.press("Take a seat")).notice
    table = await bob.press("Take a seat", on=table)
    assert table.edited
    assert "Bobbington (Owl)\nOne seat is free." in table.text
    assert "Only whoever opened" in (await bob.press("Start with bots")).notice
    board = await ann.press("Start with bots", on=table)
    assert "Annabelle (Fox), then Bobbington (Owl), then the cooperator" in board.text
    assert "It is Annabelle's turn" in (await bob.press("a1", on=board)).notice
    assert "someone else's" in (await cy.press("a1", on=board)).notice
    while not board.is_over:
        board = await (ann if "(Fox):" in board.text else bob).press(board.moves[0], on=board)
        assert (board.edited, board.private) == (True, False)
    again = await bob.press("Play again", on=board)
    assert not again.edited
    assert "the cooperator, then Annabelle (Fox), then Bobbington (Owl)" in again.text
    assert "begun already" in (await ann.press("Play again", on=board)).notice


async def test_a_group_taps_in_secret_in_any_order_across_a_restart(world):
    group = world.group()
    ann, bob, cy = (world.person(name, group) for name in NAMES)
    table = await bob.press("Take a seat", on=await ann.say("/duel volunteer"))
    first = await cy.press("Take a seat", on=table)
    assert "doesn't count" in (await cy.say("/move help")).said
    board = await cy.press("Shirk")
    assert "Still to tap a button: Annabelle (Fox) and Bobbington (Owl)\n" in board.text
    assert "chosen already" in (await cy.press("Help")).notice
    await world.bot.restart()
    await ann.press("Help", on=first)
    end = await bob.press("Shirk", on=first)
    assert "🤝 Annabelle helped and drew.\n🏆 Bobbington shirked and won.\n" in end.text
    assert "🏆 Cyprian shirked and won." in end.text
    assert "Bobbington owes Annabelle 1 favour.\nCyprian owes Annabelle 1 favour." in end.text


async def test_a_group_is_told_of_someone_who_is_forgotten(telegram):
    group = telegram.group()
    ann, bob = (telegram.person(name, group) for name in NAMES[:2])
    await bob.say("/start", bob.private_chat)
    await bob.press("Take a seat", on=await ann.say("/duel most3"))
    board = await ann.press("Start with bots", on=bob.last)
    await forget(ann, ann.private_chat)
    await until(lambda: bob.showing("Tap Refresh under the board there", bob.private_chat))
    board = await bob.press("Refresh", on=board)
    assert "Fox left, so a bot took that seat" in board.text
    assert "Bobbington (Owl):" in board.text
    assert "Annabelle" not in board.text


@pytest.mark.long
@pytest.mark.parametrize("game", SOCIAL_VIEWS)
@pytest.mark.parametrize("people", [1, 2, 3])
async def test_every_game_is_played_twice_by_any_number(chat, game, people):
    friends = await Friends(chat, NAMES[: min(people, len(GAMES[game].seats))]).sit(game)
    for _ in range(2):
        await friends.finish()
        for person in friends:
            assert person.last.is_over
            assert "favour" in person.last.text
            assert not re.search("Random|Anti-social|Richer|Poorer", person.last.text)
        await friends.people[-1].press("Play again")
        await friends.news()
    assert not chat.query("SELECT 1 FROM favours"), "A table's ledger is nobody's own."
    audit(chat.path)


async def test_the_ledger_stays_with_the_table_and_follows_players_round_it(chat):
    ann, bob, cy = friends = await Friends(chat).sit("notakto3")
    for order, ledger in [
        ((ann, bob, cy), "You owe Bear 1 favour.\nOwl owes Bear 1 favour."),
        ((cy, ann, bob), "You owe Bear 1 favour.\nYou owe Owl 1 favour."),
    ]:
        for person, square in zip(order, ("a1", "b1", "c1"), strict=True):
            await person.say(square)
        await friends.news()
        assert ann.last.text.endswith(f"\n{ledger}")
        end = bob.last
        await ann.press("Play again")
    assert "you, then Bear, then Fox" in (await bob.press("Play again", on=end)).text
    assert "Last game:\n🏆 Bear won.\n🏆 Fox won.\n💥 You lost." in bob.last.text
    assert len(chat.query("SELECT 1 FROM matches")) == 3


async def test_a_bot_goes_by_the_tables_ledger(chat):
    ann, _ = friends = await Friends(chat, NAMES[:2]).sit("volunteer")
    its_choices = []
    for choice in ("Help", "Shirk"):
        await friends.choose(choice, choice)
        its_choices.append(re.search(r"The turns player (\w+) and", ann.last.text)[1])
        await ann.press("Play again")
        await friends.news()
    # It pays back the favours that it has had.
    assert its_choices == ["shirked", "helped"]


@pytest.mark.parametrize("in_group", [False, True])
@pytest.mark.parametrize("game", ["volunteer", "shopping9", "dilemma"])
async def test_nothing_that_others_see_depends_on_a_choice(chat, game, in_group):
    async def seen_by_others(chooser, choice):
        people = [Talker(chat.conversation, name) for name in NAMES[: len(GAMES[game].seats)]]
        table = await people[0].say(f"/duel {game}", in_group)
        for guest in people[1:]:
            joining = guest.press("Take a seat", table) if in_group else None
            board = await (joining or guest.say(f"/join {code_in(table)}"))
        await Postbag(chat).deliver()
        keys = {b.label: b.action.encode() for row in board.message.buttons for b in row}

        async def press(person, label):
            request = Request(person.sender, Pressed(keys[label]), in_group, room=Room("here"))
            return await chat.conversation.answer(request)

        own = await press(people[chooser], SOCIAL_VIEWS[game].label(choice))
        replies = [own] if in_group else []
        for other in people[:chooser] + people[chooser + 1 :]:
            replies.append(await press(other, "Refresh"))
            for line in ("/why", "/hint", "/start resume", "/duel offers", "/cups", "/stats"):
                replies.append(await other.answer(line))
        assert not await Postbag(chat).deliver()
        screens = [each for reply in replies for each in (reply.screen, reply.notice) if each]
        shown = [(str(s.text), s.text.details, s.buttons, s.board, s.subject) for s in screens]
        # Then all is as it was, so that even the ids are the same next time.
        for table_name in ("matches", "people", "sqlite_sequence"):
            await chat.change(f"DELETE FROM {table_name}")
        return shown

    options = GAMES[game].options
    for chooser in GAMES[game].seats:
        assert await seen_by_others(chooser, options[0]) == await seen_by_others(
            chooser, options[-1]
        )


async def test_choices_that_come_at_once_all_count(chat):
    friends = await Friends(chat).sit("volunteer")
    await asyncio.gather(*(person.press("Shirk") for person in friends))
    await friends.news()
    assert all("Nobody helped" in person.last.text for person in friends)


async def test_a_bad_choice_is_not_sealed(chat):
    _, bob = await Friends(chat, NAMES[:2]).sit("dilemma")
    assert "help" in (await bob.say("/move 3")).notice
    assert "You chose Help" in (await bob.say("help")).text


async def test_a_bot_plays_for_someone_who_resigns_until_they_are_back(chat):
    ann, bob, cy = friends = await Friends(chat).sit("most3")
    assert "You left, so a bot took your seat" in (await ann.say("/resign")).text
    for news in (await friends.news()).values():
        assert "Fox left, so a bot took that seat" in news.text
    assert "A bot is playing in your seat" in (await ann.say("/move a1")).notice
    await bob.press(moves(bob.last)[0])
    assert list(await friends.news()) == ["Cyprian"]
    await ann.press("I'm back")
    await friends.news()
    assert "bot" not in cy.last.text
    await cy.press(moves(cy.last)[0])
    assert moves((await friends.news())["Annabelle"])


async def test_a_move_made_as_the_next_player_leaves_is_answered_by_the_bot(chat, monkeypatch):
    ann, bob, cy = friends = await Friends(chat).sit("most3")
    play_on = flow.play_on

    async def meanwhile(*arguments):
        monkeypatch.setattr(flow, "play_on", play_on)
        await bob.press("Leave")
        return await play_on(*arguments)

    monkeypatch.setattr(flow, "play_on", meanwhile)
    await ann.press("a1")
    await friends.news()
    assert moves(cy.last)


async def test_when_everyone_has_left_the_bots_finish_and_anyone_can_begin_again(chat):
    ann, bob = friends = await Friends(chat, NAMES[:2]).sit("misere3")
    await ann.press("Leave")
    assert (await bob.press("Leave")).is_over
    await friends.news()
    assert "Fox left" in (await bob.press("Play again")).text
    assert not await friends.news()
    await ann.press("Refresh")
    assert "a bot took" not in (await ann.press("Play again")).text


async def test_the_others_can_stop_waiting_after_two_minutes(chat):
    ann, bob, cy = friends = await Friends(chat).sit("volunteer")
    await ann.press("Help")
    chat.now += 60
    await bob.press("Shirk")
    chat.now += PATIENCE_SECONDS - 30
    assert "Give them 30 more seconds" in (await ann.press("Stop waiting")).notice
    chat.now += 30
    assert "waiting for you" in (await cy.forge(StopWaiting(1, 0).encode())).notice
    end = await ann.press("Stop waiting")
    assert "Bear went quiet, so a bot took that seat" in end.text
    assert "You helped and drew.\n🏆 Owl shirked and won." in end.text
    await friends.news()
    assert "The others stopped waiting, so a bot took your seat" in cy.last.text
    await ann.press("Play again")
    assert list(await friends.news()) == ["Bobbington"]
    assert moves(await cy.press("Play again")) == ["Help", "Shirk"]


async def test_a_choice_stands_though_its_maker_leaves(chat):
    for choice in ("Help", "Shirk"):
        ann, bob = await Friends(chat, NAMES[:2]).sit("dilemma")
        await ann.press(choice)
        await ann.press("Leave")
        assert f"Fox {choice.lower()}ed" in (await bob.press("Help")).text


@pytest.mark.parametrize("leaver", range(3))
async def test_the_table_goes_on_when_someone_is_forgotten(chat, leaver):
    friends = await Friends(chat).sit("notakto3")
    await friends.finish()
    await friends.people[0].press("Play again")
    await forget(friends.people.pop(leaver))
    await Housekeeper(chat.conversation.services).tidy()
    assert not found_in(chat.path.parent, NAMES[leaver])
    news = await friends.news()
    assert ["left, so a bot took that seat" in each.text for each in news.values()] == [True] * 2
    await friends.finish()
    assert all(person.last.is_over for person in friends)
    audit(chat.path)
    for person in friends:
        await forget(person)
    for table in ("matches", "sittings", "chairs"):
        assert not chat.query(f"SELECT 1 FROM {table}")


async def test_those_who_wait_hear_of_each_change(chat):
    ann, bob, _ = friends = Friends(chat)
    for guest_goes, host_goes in [
        (lambda: bob.press("Leave"), lambda: ann.press("Withdraw")),
        (lambda: forget(bob), lambda: forget(ann)),
    ]:
        code = code_in(await ann.say("/duel wild3"))
        await bob.say(f"/join {code}")
        assert "You have a seat" in (await bob.say(f"/join {code}")).text
        await guest_goes()
        assert "Two seats are free" in (await friends.news())["Annabelle"].text
        await bob.say(f"/join {code}")
        await host_goes()
        assert "called off" in (await friends.news())["Bobbington"].text
        assert "No game has that code" in (await bob.say(f"/join {code}")).notice


async def test_the_waiting_screens_lead_to_the_board(chat):
    ann, bob, cy = Friends(chat)
    code = code_in(await ann.say("/duel least3"))
    await ann.say("/duel offers")
    await ann.press(code)
    await bob.say(f"/join {code}")
    await cy.say(f"/join {code}")
    assert moves(await ann.press("Start with bots"))
    assert "It is Fox's turn" in (await bob.press("Refresh")).text
    await cy.say("/duel offers")
    assert "It is Fox's turn" in (await cy.press("Duel 1")).text


async def test_a_strangers_presses_change_nothing(chat):
    await Friends(chat).sit("volunteer")
    await chat.person("Host").say("/duel most3")
    stranger = chat.person("Dee")
    await stranger.say("/nim")
    before = chat.query("SELECT * FROM chairs, sittings, invitations")
    for kind, number in product([LeaveSeat, ComeBack, NextRound, ShowTable, StartTable], (1, 2, 9)):
        seen = await stranger.forge(kind(number).encode())
        assert (bool(seen.notice), seen.text) == (True, "")
    assert chat.query("SELECT * FROM chairs, sittings, invitations") == before


async def test_a_newcomer_finds_the_way_to_a_table(chat):
    ann = chat.person()
    await ann.say("/help rules")
    await ann.press("Social games")
    await ann.press("Play with friends")
    assert "Will you play Volunteer with me?" in (await ann.press("Volunteer")).text
    await ann.say("/help most3")
    assert code_in(await ann.press("Play with friends"))
    await ann.say("/play dilemma fair")
    await ann.press("Help")
    assert "One seat is free" in (await ann.press("Play with friends")).text
