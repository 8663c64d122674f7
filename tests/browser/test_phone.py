"""On a phone a game is one screen, and Back and reload do what they do on any site."""

import re

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def is_one_screen(window):
    hidden = await window.game.evaluate("it => it.scrollHeight - it.clientHeight")
    return [*await window.overflow(), hidden] == [0, 0, 0]


async def travel(window, steps):
    await window.page.evaluate(
        "steps => new Promise(done => { onpopstate = () => done(); history.go(steps) })", steps
    )
    await window.settled()


@pytest.mark.parametrize(
    ("line", "at_the_end"),
    [
        ("/hexapawn", "Weak beads left"),
        ("/nim 20", "Piles cracked"),
        ("/play tictactoe", "Strength"),
    ],
)
async def test_a_game_fits_one_screen_and_its_board_stays_still(computers, line, at_the_end):
    window = await computers.open()
    await window.type(line)
    board = window.game.locator(".board")
    place = await board.bounding_box()
    while not await window.button("Play again").count():
        await window.sees("Hint")
        assert await window.move()
        assert await is_one_screen(window)
        assert await board.bounding_box() == place
    await window.sees("Play again", window.game.locator("p", has_text=at_the_end))
    await expect(window.game.locator(".machine")).to_be_in_viewport()


async def test_a_missions_goal_does_not_move_the_first_board(computers):
    window = await computers.open()
    await window.tap("Play")
    place = await window.game.locator(".board").bounding_box()
    await window.move()
    assert await window.game.locator(".board").bounding_box() == place


async def test_the_moves_and_the_command_box_are_folded_and_within_reach(computers):
    window = await computers.open()
    await window.type("/play checkers")
    assert await is_one_screen(window)
    await expect(window.button("11-15")).to_be_hidden()
    await window.tap(window.game.get_by_text("All moves"), "11-15")
    await window.shows("You played 11-15")
    await expect(window.page.locator("#line")).not_to_be_in_viewport(ratio=0.1)
    await window.tap("More", "Type a command")
    await expect(window.page.locator("#line")).to_be_focused()
    await window.sees("Send")


async def test_a_hint_is_marked_on_the_board(computers):
    window = await computers.open()
    await window.type("/hexapawn")
    await window.tap("Hint")
    marked = await window.game.locator(".suggested").evaluate_all(
        "cells => cells.map(cell => cell.dataset.name)"
    )
    assert sorted(marked) == (await window.read(r"Try (\S+)")).split("-")


async def test_keep_is_in_sight_after_training(computers):
    window = await computers.open()
    await window.type("/train nim 100")
    await window.sees("Keep")


async def test_back_and_forward_show_earlier_screens_and_repeat_nothing(computers):
    window = await computers.open()
    await window.type("/nim 20")
    await window.tap("Take 1")
    pile = await window.read(r"(Pile: \d+)")
    await window.type("/hexapawn")
    await window.tap("More", "Privacy")
    words = await window.card.inner_text()
    await window.reload()
    matches = computers.bot.query("SELECT * FROM matches")

    await travel(window, -1)
    await expect(window.game).to_contain_text("Hexapawn")
    await window.sees("Hint")
    await travel(window, -1)
    await window.shows(pile)
    await travel(window, -1)
    await window.sees("Play")
    await travel(window, 3)
    assert await window.card.inner_text() == words
    assert computers.bot.query("SELECT * FROM matches") == matches


async def test_back_shows_nothing_of_someone_who_has_signed_out(computers):
    window = await computers.open()
    await window.type("/nim 20")
    await window.tap("Take 1", "More", "Sign out", "Get my code")
    code = await window.read(r"personal code: (\S+)")
    await window.tap("Sign out now")
    await window.shows("You are signed out")
    for _ in range(3):
        await travel(window, -1)
        assert not re.search(f"{code}|Pile:", await window.page.content())


async def test_a_result_is_not_shown_again_once_the_machine_has_been_trained(computers):
    window = await computers.open()
    await window.type("/nim")
    await window.finish()
    other = await window.second_tab()
    await other.type("/train nim 100")
    await other.tap("Keep")
    await window.reload()
    await expect(window.game).to_be_hidden()


async def test_a_friends_move_is_offered_and_replaces_nothing(computers):
    host, friend = await computers.open(), await computers.open()
    await host.type("/duel nim")
    code = re.search(r"/join \w+", await host.card.inner_text())[0]
    await host.tap("More", "Privacy")
    words = await host.card.inner_text()
    await friend.type(code)
    await host.sees("Go to the game")
    assert await host.card.inner_text() == words
    await host.tap("Go to the game")
    await host.shows("Pile: 10")


async def test_a_bot_is_renamed_in_a_text_field(computers):
    window = await computers.open()
    await window.type("/bot new tictactoe")
    await window.type("/bot rename")
    await window.type("Sparky", into="New name")
    await expect(window.card).to_contain_text("Sparky")
