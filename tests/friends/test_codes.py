"""Beat my machine, and duels by code."""

import re
from dataclasses import replace

import pytest

from bot.chat.request import Pressed
from bot.friends.screens.offers import RefreshDuel, ShowOffer
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from storage import owed_messages
from storage.owed_messages import Topic
from tests.conftest import running
from tests.support.audit import audit
from tests.support.bots import InProcess, until
from tests.support.games import perfectly
from tests.support.people import DiscordPerson, TelegramPerson

OWED = "SELECT * FROM owed_messages"


def code_in(seen):
    return re.search(r"Code: (\w+)", seen.text)[1]


@pytest.fixture
async def bot(tmp_path, fake_telegram, fake_discord):
    async with running(InProcess(tmp_path / "matchbox.db", fake_telegram, fake_discord)) as bot:
        yield bot


@pytest.fixture
def pair(bot):
    return TelegramPerson(bot, "Annabelle"), DiscordPerson(bot, "Bobbington")


async def sent(person, words):
    """The newest message with these words, once nothing more is owed."""
    await until(lambda: not person.bot.query(OWED))
    person.last = person.showing(words)
    assert person.last, words
    return person.last


async def forget(person):
    await person.say("/forget")
    await person.press("Yes, delete everything")


async def test_a_machine_is_played_across_platforms_and_a_restart(bot, pair):
    ann, bob = pair
    original, offer = await ann.learner("nim"), await ann.say("/duel nim machine")
    assert offer.file.data.startswith(b"\x89PNG")
    link = re.search(r"https://t\.me/\w+\?start=(\S+)", offer.text)
    await bot.restart()
    assert (await TelegramPerson(bot, "Cy").say(f"/start {link[1]}")).moves
    await bob.say(f"/join {code_in(offer)}")
    end = await bob.finish(perfectly)
    assert "Each game you finish teaches" in (await bob.press("Teach my own machine")).text
    tally = await ann.press("Tally", on=offer)
    assert "Against 1 friend it has played 1 game: 0 won, 1 lost." in tally.text
    assert not re.search("Annabelle|Bobbington", offer.text + end.text + tally.text)
    assert await ann.learner("nim") == original
    assert (await bob.press("Play again", on=end)).moves
    await ann.press(code_in(offer), on=tally)
    assert "Against 1 friend" in (await ann.press("Withdraw")).text
    assert "Withdrawn" in (await ann.press("Yes, withdraw it")).text
    assert "No game has that code" in (await bob.say(f"/join {link[0]}")).said
    audit(bot.database)


async def test_a_duel_across_platforms_and_a_restart(bot, pair):
    ann, bob = pair
    waiting = await bob.say(f"/join {code_in(await ann.say('/duel nim 10'))}")
    assert (waiting.moves, waiting.buttons) == ([], ["Refresh", "Resign"])
    await sent(ann, "The duel is on")
    await ann.press("Take 3")
    assert "Your friend took 3" in (await sent(bob, "Pile: 7")).text
    await bot.restart()
    await bob.press("Take 1")
    await sent(ann, "Pile: 6")
    await bob.say("/resign")
    assert (await sent(ann, "You win! Your friend resigned.")).is_over
    await ann.press("Rematch")
    assert (await sent(bob, "Your friend wants a rematch.")).moves
    await bob.press("Take 2")
    assert "you v your friend · 1\N{EN DASH}0" in (await sent(ann, "Pile: 8")).text
    assert not ann.showing("Bobbington")
    assert not bob.showing("Annabelle")


async def test_what_is_owed_waits_for_its_platform_and_only_the_newest_is_sent(bot, pair):
    ann, bob = pair
    code = code_in(await bob.say("/duel nim 10 second"))
    await bot.stop()
    discord, settings = bot.discord, bot.settings.pop("discord")
    bot.discord = None
    await bot.start()
    await ann.say(f"/join {code}")
    await ann.press("Take 2")
    await bot.stop()
    bot.discord, bot.settings["discord"] = discord, settings
    await bot.start()
    assert (await sent(bob, "Pile: 8")).moves
    assert not bob.showing("Pile: 10")


async def test_refresh_stands_in_for_a_refused_direct_message(bot, pair):
    ann, bob = pair
    invitation = await bob.say("/duel checkers")
    assert "Nobody has used" in (await bob.press("Refresh")).notice
    bot.discord.fail_next(r"POST .*users/@me/channels", 403, 50007)
    await ann.say(f"/join {code_in(invitation)}")
    await until(lambda: not bot.query(OWED))
    assert not bob.showing("The duel is on")
    await bob.press("Refresh", on=invitation)
    await bob.say("11-15")
    assert (await sent(ann, "11-15")).file.data.startswith(b"\x89PNG")


async def test_telegram_being_down_only_delays_the_board(bot, pair, monkeypatch):
    monkeypatch.setattr("bot.adapters.telegram.outbox.TRIES", 1)
    monkeypatch.setattr("bot.chat.noticeboard.CARD_SECONDS", 0.01)
    ann, bob = pair
    code = code_in(await ann.say("/duel nim"))
    bot.telegram.fail("sendMessage", 502)
    await bob.say(f"/join {code}")
    assert (await sent(ann, "The duel is on")).moves


async def test_a_player_is_told_when_the_other_is_forgotten(bot, pair):
    ann, bob = pair
    board = await bob.say(f"/join {code_in(await ann.say('/duel nim'))}")
    await sent(ann, "The duel is on")
    await forget(ann)
    await sent(bob, "That duel is over")
    assert "That duel is over" in (await bob.press("Refresh", on=board)).text
    audit(bot.database)


async def test_sending_an_old_state_does_not_settle_a_newer_one(chat):
    def race(tx):
        owed_messages.owe(tx, 1, Topic.DUEL, 7)
        (sending,) = owed_messages.due(tx, "test")
        owed_messages.owe(tx, 1, Topic.DUEL, 7)
        owed_messages.mark_delivered(tx, [sending.id])
        return owed_messages.due(tx, "test")

    await chat.person().say("/nim")
    assert len(await chat.conversation.services.database.write(race)) == 1


async def test_forgetting_either_side_of_a_machine(chat):
    ann, bob, cy = map(chat.person, ("Ann", "Bob", "Cy"))
    code = code_in(await ann.say("/duel nim machine"))
    for person in (ann, bob, cy):
        await person.say(f"/join {code}")
        await person.say("/resign")
    assert "2 friends it has played 2 games: 2 won" in (await ann.say("/duel offers")).text
    await forget(bob)
    assert "1 friend it has played 1 game: 1 won" in (await ann.say("/duel offers")).text
    await forget(ann)
    assert "taken back" in (await cy.press("Play again")).notice
    assert not chat.query("SELECT * FROM learners")
    assert (await cy.say("/nim")).moves
    audit(chat.path)


async def test_codes_are_forgiving_and_guesses_share_one_allowance(chat):
    bob, code = chat.person("Bob"), code_in(await chat.person().say("/duel nim machine"))
    for typed in (f"{code[:4]} {code[4:]}".lower(), f"Code: {code}.", "-".join(code)):
        assert (await bob.say(f"/join {typed}")).moves
    for wrong in ("AAAAAA", "AAAAAAAA", "BBBBBB", "BBBBBBBB", "CCCCCCCC"):
        assert "has that code" in (await bob.say(f"/join {wrong}")).notice
    assert "Too many wrong codes" in (await bob.say(f"/join {code}")).notice


@pytest.mark.parametrize("line", ["/duel nim", "/duel nim machine"])
async def test_a_button_is_no_way_round_the_code(chat, line):
    ann, bob, cy = map(chat.person, ("Ann", "Bob", "Cy"))
    code = code_in(await ann.say(line))
    for data in ("duel:1", "noduel:1", ShowOffer(1).encode()):
        assert not (await cy._send(Pressed(data))).text
    assert "Pile" in (await bob.say(f"/join {code}")).text
    assert "someone else's" in (await cy._send(Pressed(RefreshDuel(1).encode()))).notice


async def test_offers_are_bounded_and_none_is_dropped_unasked(chat):
    ann = chat.person()
    made = [code_in(await ann.say(f"/duel nim {pile} machine")) for pile in range(10, 20)]
    assert code_in(await ann.say("/duel nim 10 machine")) == made[0]
    for n in range(17):
        code = code_in(await ann.say("/duel tictactoe"))
        if n < 6:
            await chat.person("Bob").say(f"/join {code}")
    await ann.say("/duel nim machine", in_group=True)
    full = await ann.say("/duel hexapawn machine")
    assert "Withdraw one first" in full.text
    assert len(full.buttons) == 25
    assert set(made) < set(full.buttons)
    assert "Refresh" in (await ann.press("Duel 1")).buttons


async def test_a_duel_by_code_keeps_marks_hidden_and_is_for_one_friend(chat):
    ann, bob = chat.person(), chat.person("Bob")
    bob.sender = replace(bob.sender, platform="terminal")
    code = code_in(await ann.say("/duel blind"))
    assert "takes two" in (await ann.say(f"/join {code}")).notice
    await bob.say(f"/join {code}")
    assert "used up" in (await chat.person("Cy").say(f"/join {code}")).notice
    await ann.say("b2")
    board = await bob.press("Refresh")
    assert ("hidden move" in board.text, len(board.moves)) == (True, 9)
    assert not chat.query(OWED)


async def test_it_is_offered_after_keeping_and_on_stats(chat):
    ann = chat.person()
    await ann.say("/train nim 20")
    await ann.press("Keep")
    offer = await ann.press("Beat my machine")
    assert "It has learned from 20 games." in offer.text
    await ann.say("/stats")
    assert code_in(await ann.press("Beat my machine")) == code_in(offer)


@pytest.mark.parametrize("game", [name for name in GAMES if is_head_to_head(GAMES[name])])
async def test_every_game_for_two_sides_can_be_played_by_code(chat, game):
    ann, bob = chat.person(), chat.person("Bob")
    waiting = await bob.say(f"/join {code_in(await ann.say(f'/duel {game}'))}")
    assert waiting.buttons == ["Refresh", "Resign"]
    board = await ann.press("Refresh")
    assert "Why?" not in (await ann.press(board.buttons[0])).buttons
    assert chat.query("SELECT plies FROM matches") == [(1,)]
