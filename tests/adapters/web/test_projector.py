"""What the whole room may see, in the page and in every update to it."""

import asyncio
import contextlib
import re

import pytest

from bot.adapters.web.lines import REVOKED
from tests.adapters.web.conftest import get, open_room, soup_of
from tests.school.classes.test_teams import coaching
from tests.support.bots import until
from tests.support.games import perfectly


@contextlib.asynccontextmanager
async def watching(bot, path):
    """Its socket, and every region that it has been sent."""
    sent = []

    async def listen():
        async for frame in socket:
            sent.extend(frame.json()["regions"].values())

    async with bot.http.ws_connect(f"{bot.url}{path}/live", origin=bot.url) as socket:
        listening = asyncio.create_task(listen())
        await until(lambda: sent)
        yield socket, sent
    await listening


async def shows(sent, words):
    await until(lambda: any(words in each for each in sent), seconds=20)


async def play(pupil, choose):
    for game in range(5):
        await (pupil.press("Play again") if game else pupil.say("/challenge"))
        while pupil.last.moves:
            await pupil.press(choose(pupil.last))


@pytest.mark.parametrize("teams", ["", "teams"])
async def test_no_name_no_last_place_and_no_best_move_before_the_reveal(room, teams):
    path = await room.projector()
    async with watching(room.bot, path) as (_, sent):
        pupils = [await room.pupil(f"Surname{n}") for n in range(4)]
        await shows(sent, pupils[-1].alias)
        await room.teacher.say("/class teams 4")
        await room.teacher.say(f"/challenge coach 10 {teams} 15m")
        for pupil, choose in zip(pupils, (coaching, perfectly) * 2, strict=True):
            await play(pupil, choose)
        await shows(sent, "20 of their 40 games" if teams else "20 games played")
        page = await soup_of(room.bot, path)
        assert page.select(".cup .column")
        assert page.select("[role=timer]")
        bars = [each.get_text() for each in page.select(".bars strong")]
        assert (bars, len(bars)) == (sorted(bars), 4 if teams else 0)
        assert not [each for each in (*sent, str(page)) if "★" in each or "best" in each]

        await room.teacher.say("/challenge end")
        await shows(sent, "★")
    page, rows = await soup_of(room.bot, path), await room.rows()
    assert not [each for each in (*sent, str(page)) if "Surname" in each or "Ms Teacher" in each]
    lowest, reveal = min(int(row["score"]) for row in rows), page.select_one("#reveal").get_text()
    named = [row for row in rows if row["team" if teams else "alias"] in reveal]
    assert named
    assert all(int(row["score"]) > lowest for row in named)


@pytest.mark.parametrize("challenge", ["bughunt", "ladder", "together", "quiz", "tester"])
async def test_every_format_is_shown_and_revealed(room, challenge):
    await room.pupil("Surname")
    await room.teacher.say(f"/challenge {challenge}")
    page = await soup_of(room.bot, path := await room.projector())
    assert page.select_one("#contest").get_text(strip=True)
    assert not page.select(".best, .slide")
    await room.teacher.say("/challenge end")
    page = await soup_of(room.bot, path)
    assert page.select(".slide")
    assert "Surname" not in str(page)


async def test_revoking_ends_a_show_and_the_next_link_differs(room):
    path = await room.projector()
    assert await room.projector() == path
    async with watching(room.bot, path) as (socket, _):
        await room.teacher.press("Revoke the link")
        assert await until(lambda: socket.close_code) == REVOKED
    fresh = await room.projector()
    assert [(await get(room.bot, each)).status for each in (path, fresh)] == [404, 200]
    await room.teacher.say("/class screen revoke")
    assert (await get(room.bot, fresh)).status == 404


async def test_only_its_teachers_get_or_revoke_the_link(room):
    ann, path, rival = await room.pupil(), await room.projector(), await open_room(room.bot)
    assert "/screen/" not in (await ann.say("/class screen")).said
    for other in (ann, rival.teacher):
        await other.press("Revoke the link", on=room.teacher.last)
    assert (await get(room.bot, path)).status == 200


async def test_it_is_read_only_and_outlives_a_restart(room):
    path = await room.projector()
    await room.bot.restart()
    async with watching(room.bot, path) as (socket, _):
        await socket.send_json({"say": "/class delete"})
        await until(lambda: socket.closed)
    assert room.code in (await soup_of(room.bot, path)).get_text()


async def on_the_wall(room, path, part="main"):
    return (await soup_of(room.bot, path)).select_one(part).get_text(" ")


def button(seen, begins):
    return next(label for label in seen.buttons if label.startswith(begins))


async def test_an_earlier_reveal_goes_up_beside_an_open_challenge_and_outlives_a_restart(room):
    ann, path, say = await room.pupil(), await room.projector(), room.teacher.say
    for line in ("bughunt", "end", "quiz", "end", "coach"):
        await say(f"/challenge {line}")
    assert "projector" not in (await ann.say("/challenge results")).text
    assert "Coach" in await on_the_wall(room, path, "#contest")
    assert "on the projector" in (await say("/challenge results bughunt")).text
    await room.bot.restart()
    assert "Bug hunt" in await on_the_wall(room, path, "#reveal")
    assert "Coach" in await on_the_wall(room, path, "#others")

    remote = await say("/class screen")
    await ann.press(button(remote, "Quiz"), on=remote)
    assert "Bug hunt" in await on_the_wall(room, path, "#reveal")
    await room.teacher.press(button(remote, "Quiz"))
    assert "Quiz" in await on_the_wall(room, path, "#reveal")
    await room.teacher.press("Coach, live")
    assert "Coach" in await on_the_wall(room, path, "#contest")
    await say("/challenge results")
    await say("/challenge end")
    assert "Coach" in await on_the_wall(room, path, "#reveal")


async def test_every_reveal_can_be_chosen_but_no_other_class_s(room):
    rival = await open_room(room.bot)
    for teacher in (rival.teacher, *[room.teacher] * 5):
        await teacher.say("/challenge quiz")
        await teacher.say("/challenge end")
    await room.projector()
    first = button(await room.teacher.press("Earlier"), "Quiz")
    assert f"On it now: {first}\n" in (await room.teacher.press(first)).text
    for forged in ("project:1:challenge:1", "project:1:challenge:0", "project:1:names:0"):
        assert (await room.teacher.forge(forged)).notice


async def test_an_old_reveal_stars_nothing_while_its_game_is_being_played_again(room):
    path = await room.projector()
    for line in ("bughunt", "end", "together", "results"):
        await room.teacher.say(f"/challenge {line}")
    reveal = await on_the_wall(room, path, "#reveal")
    assert ("★" in reveal, "until Together has ended" in reveal) == (False, True)
    for line in ("end", "results bughunt"):
        await room.teacher.say(f"/challenge {line}")
    assert "★" in await on_the_wall(room, path, "#reveal")


async def test_teams_and_real_cups_go_up_without_names_until_a_challenge_opens(room):
    pupils, path = [await room.pupil(f"Surname{n}") for n in range(4)], await room.projector()
    await room.teacher.say("/class teams 4")
    page = await soup_of(room.bot, path)
    team_of = {each.li.get_text(): each.h3.get_text() for each in page.select(".team")}
    for pupil in pupils:
        assert team_of[pupil.alias] in (await pupil.say("/team")).text

    await room.teacher.say("/counts")
    async with watching(room.bot, path) as (_, sent):
        for number, pupil in enumerate(pupils):
            await pupil.say(f"/counts 4: {1 + 4 * number} 1; 5: 1 {1 + 4 * number}")
        await shows(sent, f"#1 {team_of[pupils[-1].alias]}")
    chart = (await soup_of(room.bot, path)).select_one("#exhibit")
    assert chart.img
    assert team_of[pupils[0].alias] not in chart.get_text()
    assert not [each for each in (*sent, str(page)) if "Surname" in each]
    await room.teacher.say("/challenge ladder")
    assert not (await on_the_wall(room, path, "#exhibit")).strip()


async def test_a_pause_takes_the_place_of_the_clock(room):
    path = await room.projector()
    for line, is_paused in (("coach 12m", False), ("pause", True), ("resume", False)):
        await room.teacher.say(f"/challenge {line}")
        page = await soup_of(room.bot, path)
        assert (bool(page.select(".pause")), not page.select("[role=timer]")) == (is_paused,) * 2


async def test_a_demo_has_a_projector_and_nothing_to_join_by(web):
    teacher = web.person("Ms Teacher")
    await teacher.say("/class demo")
    await teacher.press("Quiz")
    card = await teacher.press("Card")
    assert not re.search("Join|/join|group", card.text)
    await teacher.press("Demo menu")
    path = re.search(r"/screen/\w+", (await teacher.press("Projector")).text)[0]
    for label in ("Demo menu", "Try another", "Tester"):
        await teacher.press(label)
    page = await soup_of(web.bot, path)
    assert "Tester" in page.select_one("#contest").get_text()
    assert not page.select(".way-in")


async def test_a_card_in_a_browser_names_no_button_that_it_lacks(room):
    assert "Tap Join" not in room.teacher.last.text
