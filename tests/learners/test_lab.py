"""Tic-tac-toe, the rules, training, explanations and files, through each real library."""

import json
import re

import pytest

from tests.conftest import running
from tests.support.bots import InProcess, until
from tests.support.games import perfectly
from tests.support.people import DiscordPerson


def games_of(learner):
    return sum(learner["record"].values())


async def test_menace_opens_and_the_buttons_are_the_grid(ann):
    board = await ann.say("/play tictactoe menace")
    assert re.search("opened box 1[:.]", board.text)
    assert (len(board.moves), board.buttons[:9].count("[❌]")) == (8, 1)
    assert "is taken" in (await ann.press("[❌]")).notice
    end = await ann.finish()
    assert "three in a line" in end.text or "the board is full" in end.text
    assert "Box 1, " in (await ann.say("/why")).text
    assert (await ann.say("/play tictactoe first")).buttons[:9] == [
        c + r for r in "321" for c in "abc"
    ]


async def test_all_of_menaces_boxes_are_paged_within_the_limits(ann):
    await ann.say("/play tictactoe menace")
    await ann.finish()
    assert "Its last game changed" in (await ann.say("/cups")).text
    assert "Move 5, page 1 of 14" in (await ann.press("Move 5")).text
    page = await ann.press("Next")
    assert (page.edited, "page 2 of 14" in page.text) == (True, True)
    for _ in range(3):
        await ann.press("Next")
    assert "Box 38 " in (await ann.press("Counts as text")).text


async def test_marking_the_best_moves(ann):
    assert "★" not in (await ann.say("/cups nim")).text
    assert "Hide best moves" in (await ann.press("Mark best moves")).buttons
    counts = (await ann.press("Counts as text")).text
    assert re.findall(r"Cup (\d+):.*★take (\d)", counts) == list(
        zip([*"245689", "10"], "1123123", strict=True)
    )


async def test_each_rule_keeps_its_own_learner(ann):
    await ann.say("/play nim cups")
    await ann.finish(perfectly)
    with_cups = await ann.learner("nim")
    menu = await ann.say("/rule")
    assert "uses the Classic cups rule" in menu.text
    assert menu.buttons[0] == "Hindsight (default)"
    await ann.press("Prover")
    await ann.press("Play")
    await ann.finish(perfectly)
    assert "What it learned" in (await ann.press("Why?")).text
    prover = await ann.learner("nim")
    assert (prover["rule"], games_of(prover), "7" in prover["seen"]) == ("prover", 1, True)
    await ann.say("/rule nim cups")
    assert await ann.learner("nim") == with_cups


async def test_training_changes_a_copy_until_it_is_kept(world, ann):
    await ann.say("/rule nim cups")
    result = await ann.say("/train nim 500")
    assert "Wins against the random player, moving second from pile 10: 52.5% → " in result.text
    assert "Best possible: 93.3%" in result.text
    assert [file.data[:4] for file in result.files] == [b"\x89PNG"] * 2
    assert games_of(await ann.learner("nim")) == 0
    await world.bot.restart()
    assert "Kept." in (await ann.press("Keep")).text
    assert "already kept" in (await ann.press("Keep", on=result)).notice
    assert games_of(await ann.learner("nim")) == 500

    result = await ann.say("/train perfect fresh 100")
    assert "Best possible: 0.0%" in result.text
    assert "in place of your machine, whose strength is" in result.text
    await ann.press("Discard")
    assert games_of(await ann.learner("nim")) == 500


async def test_games_played_meanwhile_are_taught_to_the_trained_copy(ann):
    result = await ann.say("/train nim 20 pile 12 first itself")
    assert "against itself, moving first from pile 12" in result.text
    await ann.say("/nim")
    await ann.finish()
    assert "the 1 game you played meanwhile" in (await ann.press("Keep", on=result)).text
    assert games_of(await ann.learner("nim")) == 21


async def test_keeping_asks_if_the_learner_was_replaced_meanwhile(ann):
    result = await ann.say("/train hexapawn 200 first punisher")
    assert "It has died" in result.text
    await ann.say("/reset")
    await ann.press("Yes, reset it")
    assert "changed in the meantime" in (await ann.press("Keep", on=result)).text
    assert games_of(await ann.learner("hexapawn")) == 0
    await ann.press("Yes, replace it")
    assert games_of(await ann.learner("hexapawn")) == 200


async def test_a_long_run_shows_progress_leaves_the_chat_free_and_can_be_cancelled(world, ann):
    await ann.say("/rule tictactoe prover")
    await ann.send("/train tictactoe 100000 punisher")
    progress = await until(lambda: ann.showing("of 100,000 games"))
    await ann.send("/nim")
    await until(lambda: ann.showing("Pile: 10"))
    await ann.press("Cancel", on=progress)
    assert ann.showing("Training cancelled")
    assert not ann.showing("Best possible")
    assert not world.bot.query("SELECT * FROM drafts")


async def test_solving_nim(ann):
    answer = await ann.say("/solve nim")
    assert "The losing piles are 1, 3, 7, 15." in answer.text
    assert re.search(r"10 1-5 +5-9 +win: take 3", answer.text)
    assert "are 2, 5, 11." in (await ann.press("If the last piece wins")).text
    assert "you must take the last piece, so you win" in (await ann.press("Step by step")).text
    assert "so 2 loses" in (await ann.press("Next")).text


@pytest.mark.parametrize(
    ("game", "verdict"), [("hexapawn", "second player wins"), ("tictactoe", "a draw")]
)
async def test_solving_a_board_game_step_by_step(ann, game, verdict):
    assert verdict in (await ann.say(f"/solve {game}")).text
    step = await ann.press("Step by step")
    while "Next" in step.buttons:
        step = await ann.press("Next")
    assert "At move 1:" in step.text


async def test_why_is_honest(ann):
    await ann.say("/play nim cups")
    assert "hasn't moved yet" in (await ann.say("/why")).text
    await ann.press("Take 2")
    why = await ann.press("Why?")
    assert "3 of the 12 beads: a 25% chance" in why.text
    assert "only its beads" in why.text
    how = (await ann.press("How it learns")).text
    assert all(idea in how for idea in ("Reinforcement learning", "Solving", "labelled examples"))
    await ann.say("/nim second perfect")
    assert "solved the game backward" in (await ann.say("/why")).text


async def test_stats_and_a_replay(ann):
    assert "no games yet" in (await ann.say("/stats nim")).text
    for _ in range(2):
        await ann.say("/play nim cups")
        end = await ann.finish(perfectly)
    stats = await ann.say("/stats")
    assert "2 games: 0 won, 2 lost" in stats.text
    assert stats.file.data.startswith(b"\x89PNG")
    step = await ann.press("Game 2: it lost")
    assert "You took 3." in step.text
    while "Next" in step.buttons:
        step = await ann.press("Next")
    assert re.search(r".+\nStrength .+", end.text)[0] in step.text


async def test_importing_asks_only_if_the_learner_has_played(ann):
    directions = (await ann.say("/import")).text
    assert ("Load a file" in directions) != ("Telegram" in directions)
    assert "cup, move and beads" in directions
    sheet = "Our cups\r\nCup;Move;Beads\r\n5;Take 2;9.0\r\n".encode("utf-16")
    assert "Imported." in (await ann.upload("cups.csv", sheet)).text
    assert (await ann.learner("nim"))["cups"] == {"5": {"2": 9}}

    await ann.say("/nim")
    await ann.finish()
    played = await ann.learner("nim")
    assert "Replace it" in (await ann.upload("cups.csv", sheet)).text
    await ann.press("Cancel")
    assert await ann.learner("nim") == played
    await ann.upload("cups.csv", sheet)
    assert "Imported." in (await ann.press("Yes, replace it")).text
    assert (await ann.learner("nim"))["cups"] == {"5": {"2": 9}}


async def test_a_bad_file_changes_nothing(world, ann):
    await ann.say("/nim")
    before = world.bot.dump()
    refused = await ann.upload("cups.csv", b"cup,move,beads\n5,1,2\n5,<b>@everyone,2\n")
    assert "Row 3: A Nim move is a whole number" in refused.text
    assert "may be 5 MB" in (await ann.upload("big.json", b" " * 5_000_001)).text
    assert world.bot.dump() == before


async def test_a_learner_moves_between_platforms(telegram, fake_discord, tmp_path):
    ann = telegram.person()
    await ann.say("/rule hexapawn prover")
    await ann.say("/hexapawn")
    await ann.finish()
    file = (await ann.say("/export")).file
    async with running(InProcess(tmp_path / "other.db", discord=fake_discord)) as bot:
        elsewhere = DiscordPerson(bot, "Ann")
        await elsewhere.upload(file.name, file.data)
        assert await elsewhere.learner("hexapawn") == json.loads(file.data)


async def test_commands_follow_an_import_and_a_fresh_run_warns_about_it(ann):
    await ann.say("/hexapawn")
    await ann.upload("cups.csv", b"cup,move,beads\n5,2,9")
    assert "Nim machine" in (await ann.say("/cups")).text
    assert "Keep puts it in place of your machine" in (await ann.say("/train 10 fresh")).text


async def test_keeping_leaves_the_rule_and_the_replays_alone(ann):
    await ann.say("/nim")
    await ann.finish(perfectly)
    result = await ann.say("/train 10")
    await ann.say("/rule prover")
    await ann.press("Keep", on=result)
    assert (await ann.learner("nim"))["rule"] == "prover"
    await ann.say("/rule hindsight")
    assert (await ann.say("/stats")).buttons[:2] == ["Earlier game 1: it lost", "Play"]
