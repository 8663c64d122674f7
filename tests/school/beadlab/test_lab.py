import pytest

from bot.school.beadlab import rules
from engine.lab.run import Plan, Progress, Run
from storage.bead_labs import Batch
from tests.school.projector.watching import give_a_group, look, posted
from tests.support.talk import check_fits


@pytest.fixture
async def controls(room):
    await room.teacher.say("/class screen")
    return await room.teacher.press("Bead Lab")


async def panel(room):
    return (await look(room)).exhibit.data


def test_the_games_are_the_engines_however_they_are_batched():
    learner = rules.machine()
    progress = Run(learner, Plan(110, size=10), Progress.seeded("7 random")).play()
    last = rules.replay(7, (Batch(10, "random"), Batch(100, "random")))[-1]
    assert list(map(list, last.cups)) == learner.cups
    assert (last.records["random"], last.chance) == (progress.record, progress.curve[-1].win_chance)
    assert rules.best_possible("random") == pytest.approx(14 / 15)


async def test_games_are_shown_one_by_one_and_a_restart_shows_the_same(room, chat, controls):
    new = await panel(room)
    assert new.best_label == "Best possible: 93.3%"
    await room.teacher.press("10 vs random", controls)
    chat.now += 4
    before = await panel(room)
    assert before.news.startswith("Game 4:")
    rules.replay.cache_clear()
    assert await panel(room) == before
    await room.teacher.press("100 vs perfect", controls)
    chat.now += 20
    assert (await panel(room)).records[1][1] == "Training with perfect, it has won 0 of 100."
    await room.teacher.press("New cups", controls)
    assert await panel(room) == new


async def test_the_group_follows_the_games_to_their_end(room, chat, controls):
    await give_a_group(room)
    await room.teacher.press("100 vs random", controls)
    seen = []
    for _ in range(60):
        seen += await posted(room)
        chat.now += 1
    assert [bool(each.message) for each in seen] == [False, True, True, True, True]
    assert "Game 100:" in str(seen[-1].screen.text)
    assert seen[-1].screen.attachment
    check_fits(seen[-1].screen)


async def test_only_a_teacher_runs_it_and_only_so_far(room, chat, controls):
    await (await room.student("Ann")).press("1 vs random", controls)
    await room.teacher.forge("beadlab:1:random-7")
    assert chat.query("SELECT batches FROM bead_labs") == [("[]",)]
    for _ in range(10):
        await room.teacher.press("100 vs random", controls)
    assert "at most 1,000" in (await room.teacher.press("1 vs random", controls)).notice
