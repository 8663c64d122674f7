"""The real `matchbox serve` process."""

import inspect
import shutil
import signal

import pytest

from storage.lock import sole_server
from tests.conftest import World
from tests.learners import test_learner
from tests.play import test_playing
from tests.standins.telegram.model import BOT
from tests.support.bots import MATCHBOX, Served, until
from tests.support.people import DiscordPerson, TelegramPerson
from tests.support.shared import ROOT

# Each answer in these is one message. From outside, nothing shows that a second is on its way.
DIALOGUES = [
    test_playing.test_the_first_minute,
    test_playing.test_play_alone_is_a_menu,
    test_playing.test_the_beads_shown_are_the_beads_stored,
    test_playing.test_the_biggest_pile_and_beating_the_perfect_player,
    test_playing.test_typed_moves,
    test_playing.test_games_against_different_opponents_stay_open,
    test_playing.test_resigning_teaches_nothing,
    test_playing.test_it_says_when_it_has_died,
    test_playing.test_a_hunter_makes_it_unbeatable_within_16_wins_across_a_restart,
    test_playing.test_bad_moves_name_the_cause_and_change_nothing,
    test_playing.test_help_fits_a_phone_and_leads_to_every_command,
    test_learner.test_cups_is_a_picture_with_its_counts_a_button_away,
    test_learner.test_a_board_leads_to_its_cups_and_looking_changes_nothing,
    test_learner.test_reset_asks_first,
    test_learner.test_an_untouched_learner_exports,
]


@pytest.mark.parametrize("kind", [TelegramPerson, DiscordPerson])
async def test_the_dialogues(served, kind):
    world = World(served, kind)
    for dialogue in DIALOGUES:
        fixtures = {"world": world, "ann": world.person()}
        await dialogue(*(fixtures[name] for name in inspect.signature(dialogue).parameters))
    assert await served.stop() == 0


async def test_a_kill_loses_no_move_and_repeats_none(served):
    fake = served.telegram
    people = [TelegramPerson(served, f"P{n}") for n in range(40)]
    for person in people:
        fake.say(person.id, person.id, "/nim 20")

    def shown(words):
        return sum(any(words in m.text for m in fake.messages(person.id)) for person in people)

    await until(lambda: shown("Pile: 20") == 40)
    fake.latency = 0.05
    for number, person in enumerate(people):
        if number % 2:
            fake.say(person.id, person.id, "1")
        else:
            [board] = [m for m in fake.messages(person.id) if m.sender == BOT["id"]]
            fake.press(person.id, board, "Take 1")
    await until(lambda: shown("You took 1."))
    await served.stop(signal.SIGKILL)
    await served.start()
    await until(lambda: shown("You took 1.") == 40)
    await served.settle()
    assert served.query("SELECT plies, count(*) FROM matches GROUP BY 1") == [(2, 40)]


async def test_a_wrong_token_gets_one_line_and_the_other_platform_serves(
    tmp_path, fake_telegram, fake_discord
):
    bot = Served(tmp_path / "matchbox.db", fake_telegram, fake_discord)
    bot.settings["telegram"]["token"] = "123:WRONG-SECRET"
    await bot.launch()
    await fake_discord.ready()
    assert (await DiscordPerson(bot, "Ann").say("/nim")).moves
    assert await bot.stop() == 0

    bot.settings["discord"]["token"] = "another-WRONG-SECRET"
    await bot.launch()
    assert await bot.process.wait() == 1
    assert bot.log.count("Telegram rejected the token") == 2
    assert bot.log.count("Discord rejected the token") == 1
    assert "SECRET" not in bot.log
    assert "Traceback" not in bot.log


async def test_a_second_server_on_one_database_gets_one_line(served):
    second = Served(served.database, served.telegram)
    await second.launch()
    assert await second.process.wait() == 2
    assert "Another Matchbox is already serving" in second.log
    assert (await TelegramPerson(served, "Ann").say("/nim")).moves


@pytest.mark.parametrize("command", ["serve", "chat"])
async def test_a_database_is_never_upgraded_under_its_server(tmp_path, fake_telegram, command):
    bot = Served(tmp_path / "matchbox.db", fake_telegram)
    bot.command = (MATCHBOX, command)
    shutil.copyfile(ROOT / "tests" / "fixtures" / "schema-3.db", bot.database)
    with sole_server(bot.database):
        await bot.launch()
        assert await bot.process.wait() == 2
    assert "Another Matchbox is already serving" in bot.log
    assert bot.query("PRAGMA user_version") == [(3,)]
