import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.school.classes.operations.errors import NotAllowed
from bot.school.classes.rules.reveals import MOST_BANDS, RevealPart, bands
from bot.school.projector import operations as wall
from tests.school.projector.watching import as_teacher, look
from tests.school.rooms import play_out


@pytest.fixture
async def ann(room):
    ann = await room.student("Ann")
    await room.teacher.say("/challenge coach")
    await ann.say("/challenge")
    await play_out(ann)
    await room.teacher.say("/challenge end")
    return ann


async def sees_stars(student):
    own = "Mark best moves" in (await student.say("/cups")).buttons
    assert own == ("★" in (await student.say("/challenge results")).text)
    return own


async def test_only_a_teachers_tap_stars_the_best_moves(room, ann):
    reveal = await ann.say("/challenge results")
    assert "Your teacher will" in (await ann.press("Show best moves")).notice
    assert not await sees_stars(ann)
    assert "★take 1" in (await room.teacher.press("Show best moves", reveal)).text
    assert await sees_stars(ann)
    assert "★take 1" in (await ann.press("Show best moves", reveal)).text
    assert (await look(room)).reveal.slide == 1


async def test_the_stars_come_in_a_week_without_a_tap(room, ann, chat):
    chat.now += 7 * 24 * 3600 - 1
    assert "★" not in (await ann.say("/challenge results")).text
    chat.now += 1
    assert "★take 1" in (await ann.say("/challenge results")).text


async def test_reopening_hides_the_stars_again(room, ann, chat):
    await as_teacher(room, wall.show_reveal, 1, RevealPart.BEST)
    await room.teacher.say("/challenge extend 5m")
    with pytest.raises(NotAllowed):
        await as_teacher(room, wall.show_reveal, 1, RevealPart.BEST)
    chat.now += 300
    assert not await sees_stars(ann)


async def test_a_teacher_steps_the_slides_from_their_own_device(room, ann):
    remote = await room.teacher.say("/class screen")
    assert (await ann.press("Next slide", remote)).notice
    assert not await sees_stars(ann)
    assert "Slide 2 of 3" in (await room.teacher.press("Next slide")).text
    assert await sees_stars(ann)
    assert [await as_teacher(room, wall.step_reveal, 1, 1) for _ in range(2)] == [True, False]
    reveal = (await look(room)).reveal
    assert reveal.slide == 2
    assert not any(each.is_plain for each in reveal.slides)


@pytest.mark.parametrize("name", ["bughunt", "together", "quiz", "tester", "community"])
async def test_the_teacher_and_the_wall_count_the_same_slides(room, name):
    await room.student("Ann")
    for line in (name, "end", "results"):
        await room.teacher.say(f"/challenge {line}")
    slides = (await look(room)).reveal.slides
    assert "[/" not in slides[-1].footer
    assert f"Slide 1 of {len(slides)}." in (await room.teacher.say("/class screen")).text


@given(st.lists(st.integers(0, 130), min_size=4, max_size=40))
def test_a_spread_has_everyone_and_nobody_alone_at_the_bottom(scores):
    shown = bands(scores)
    assert len(shown) <= MOST_BANDS
    assert (shown[0].low, shown[0].scorers >= 3) == (None, True)
    assert sum(each.scorers for each in shown) == len(scores)
    for band in shown:
        assert band.scorers == sum((band.low or 0) <= score <= band.high for score in scores)
