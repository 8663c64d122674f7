"""One person at the page: every game, the machine beside it, the keyboard, and files."""

import json
import re
from dataclasses import replace

import pytest
from playwright.async_api import expect

from bot.views.games import VIEWS
from engine.experiments import EXPERIMENTS
from engine.games import GAMES
from tests.browser.window import CHROMEBOOK, PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")
# Enough to finish the short games. The long ones are then resigned.
MOST_TAPS = 6
SECRET = [name for name in GAMES if VIEWS[name].is_one_choice]


@pytest.mark.parametrize("name", [name for name in GAMES if name not in SECRET])
async def test_a_game_is_played_by_tapping_its_board(computers, name):
    window = await computers.open()
    await window.type(f"/play {name} {'easy' if GAMES[name].has_levels else ''}")
    boards = [await window.board()]
    while len(boards) <= MOST_TAPS and await window.move():
        boards.append(await window.board())
        assert await window.fits_across()
        await expect(window.game.locator(".board")).to_be_in_viewport(ratio=0.99)
    assert boards[-1] != boards[0]
    if not await window.button("Play again").count():
        await window.type("/resign")
    await window.tap("Play again")
    await expect(window.button("Play again")).to_have_count(0)
    assert await window.move()


@pytest.mark.parametrize("name", SECRET)
async def test_a_secret_game_is_one_tap_and_a_reveal(computers, name):
    window = await computers.open()
    await window.type(f"/play {name}")
    await expect(window.game.locator(".tile")).to_have_count(0)
    await window.tap(window.game.locator(".primary").first)
    results = window.game.locator("strong ~ .tile")
    await expect(results).to_have_count(len(GAMES[name].seats))
    await window.sees(results.last, "Play again")
    assert await window.fits_across()


async def test_a_wild_mark_is_chosen_after_its_square(computers):
    window = await computers.open()
    await window.type("/play wild3")
    await expect(window.button("yb2")).to_be_hidden()
    await window.tap(window.game.locator("[data-name=b2]"))
    await window.sees("xb2", "ob2", "yb2")
    assert await window.barriers() == []
    await window.tap("yb2")
    await expect(window.game.locator("[data-name=b2]")).to_have_text("Y")


@pytest.mark.parametrize("size", [PHONE, CHROMEBOOK])
async def test_the_tallest_board_and_its_three_results_are_in_sight(computers, size):
    window = await computers.open(size=size)
    await window.type("/play most3")
    await window.sees(window.game.locator(".board"))
    await window.finish()
    await window.sees(window.game.locator(".board"), "Play again")


async def test_back_to_your_game_is_offered_only_where_it_helps(computers):
    window = await computers.open()
    back = window.button("Back to your game")
    await window.type("/nim")
    await window.type("/quiz")
    await expect(back).to_be_hidden()
    await window.type("/help")
    await window.tap(back)
    await window.finish()
    await window.type("/help")
    await expect(back).to_be_hidden()


async def test_a_quiz_is_answered_by_tapping_a_choice(computers):
    window = await computers.open()
    await window.type("/quiz")
    await window.tap("B")
    await window.sees(window.card.locator(".tile.good"), "Next question")
    assert await window.barriers() == []


async def test_the_first_game_has_no_barriers(computers):
    window = await computers.open()
    assert await window.barriers() == []
    await window.tap("Play")
    await window.move()
    assert await window.barriers() == []
    await window.finish()
    await window.shows("Strength")
    assert await window.barriers() == []


async def test_the_menus_and_what_they_open_fit_a_phone(computers):
    window = await computers.open()
    for labels in ("Games", "Missions", "More Help", "More Quiz", "More Stats", "More Privacy"):
        for label in labels.split():
            await window.tap(label)
            assert await window.fits_across(), label
        await expect(window.card).to_be_in_viewport()


async def test_the_machine_opens_a_cup_draws_a_bead_and_learns(computers):
    window = await computers.open(size=CHROMEBOOK, reduced_motion="no-preference")
    await window.page.evaluate(
        "window.seen = []; addEventListener('animationstart', e => seen.push(e.animationName))"
    )
    await window.type("/nim 19")
    await window.move()
    drawn = await window.game.locator(".drawn .move").inner_text()
    await window.shows(re.compile(rf"It took {re.search(r'[0-9]+', drawn)[0]}\b"))
    await window.page.wait_for_function("() => seen.includes('open') && seen.includes('draw')")
    await window.finish()
    await window.page.wait_for_function("() => seen.includes('gain') || seen.includes('lose')")


async def test_nothing_moves_for_someone_who_asks_for_less_motion(computers):
    window = await computers.open(reduced_motion="reduce")
    await window.type("/nim 19")
    await window.move()
    await expect(window.game.locator(".drawn")).to_be_visible()
    assert await window.page.evaluate("document.getAnimations().length") == 0


async def test_a_game_is_played_by_keyboard(computers):
    window = await computers.open(size=CHROMEBOOK)
    keyboard, focused = window.page.keyboard, window.page.locator(":focus")

    async def reach_and_press(selector):
        for _ in range(20):
            await keyboard.press("Tab")
            if await window.page.locator(f"{selector}:focus").count():
                await keyboard.press("Enter")
                return await window.settled()
        pytest.fail(f"Tab never reaches {selector}")

    await reach_and_press(".welcome .primary")
    await keyboard.press("Tab")
    for key, square in (("ArrowUp", "a2"), ("ArrowRight", "b2"), ("ArrowDown", "b1")):
        await keyboard.press(key)
        await expect(focused).to_have_attribute("data-name", square)
    await keyboard.press("Space")
    await window.settled()
    await keyboard.press("ArrowUp")
    await keyboard.press("Space")
    await expect(window.page.locator("#spoken")).to_contain_text("b1-b2")
    await expect(focused).to_have_attribute("data-name", "b2")
    while await window.game.locator(".role-movable, .role-target").count():
        await reach_and_press("#game .buttons summary")
        await reach_and_press("#game .buttons .primary")
    await window.shows("Strength")


async def test_a_long_run_shows_its_progress_and_a_short_one_its_result(computers):
    window = await computers.open()
    await window.type("/train tictactoe 100000")
    bar = window.page.get_by_role("progressbar", name="Progress")
    await expect(bar).to_be_visible()
    await window.tap("Cancel")
    await expect(bar).to_have_count(0)
    await window.type("/train nim 100")
    await expect(window.card.get_by_role("img")).to_be_visible()
    assert await window.fits_across()
    await window.tap("Keep")


async def test_a_learner_is_saved_and_loaded_at_another_computer(computers, tmp_path):
    home, school = await computers.open(), await computers.open()
    await home.type("/nim")
    await home.finish()
    await home.tap("More", "Save a file")
    saved = await home.download()
    (path := tmp_path / "my nim.json").write_bytes(saved)
    await school.upload(path)
    await school.tap(school.card.locator(".buttons button").first)
    await school.type("/export nim")
    assert json.loads(await school.download()) == json.loads(saved)


async def test_a_bad_file_is_refused_in_words(computers, tmp_path):
    window = await computers.open()
    (path := tmp_path / "homework.json").write_text("<b>not a learner")
    await window.upload(path)
    await expect(window.page.locator("#notice")).to_contain_text("can't import homework.json")


async def test_of_several_results_the_first_stays_in_view(computers, monkeypatch):
    monkeypatch.setitem(EXPERIMENTS, "community", replace(EXPERIMENTS["community"], seeds=1))
    window = await computers.open(size=PHONE)
    await window.type("/experiment community")
    await window.tap("A caste")
    await expect(window.button("More experiments")).to_be_attached()
    await expect(window.page.locator("#cards").get_by_text("This time:")).to_be_in_viewport()


async def test_whoever_opened_a_table_sees_a_friend_take_a_seat(computers):
    host, friend = await computers.open(size=PHONE), await computers.open()
    await host.type("/duel wild3")
    await host.sees("Start with bots")
    await friend.type(re.search(r"/join \w+", await host.card.inner_text())[0])
    await expect(host.page.locator("#cards").get_by_text("has taken a seat")).to_be_in_viewport()
    await expect(host.page.locator("#cards")).not_to_contain_text("Two seats are free")
