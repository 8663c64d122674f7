"""Telegram's anonymous admins, whom it may or may not list."""

import re

import pytest


@pytest.fixture
def group(telegram):
    return telegram.group()


async def as_group(onlooker, group, line):
    return await onlooker.watch(group, lambda: onlooker.fake.say_as_group(group, line))


async def proof_shown_to(person, offer):
    refusal = await person.press("Go on as myself", on=offer)
    assert not refusal.text
    return re.fullmatch(r"(?s)Only this group's admins.*(/start@fake_bot \d{5})", refusal.notice)[1]


@pytest.mark.parametrize("listed", [True, False])
async def test_one_that_telegram_vouches_for_owns_the_class(telegram, group, listed):
    teacher = telegram.person("Ms T")
    if listed:
        teacher.make_admin(group)
    else:
        teacher.fake.unlisted[group, teacher.id] = True
    offer = await as_group(teacher, group, "/class new Year 9")
    assert "Code: " in (await teacher.press("Go on as myself", on=offer)).text
    await teacher.say("/class")
    assert "Ms T: teacher" in (await teacher.press("Students")).text


async def test_a_hidden_one_proves_it_and_a_pupil_who_tapped_first_gains_nothing(telegram, group):
    teacher, pupil = telegram.person("Ms T"), telegram.person("Ann", group)
    offer = await as_group(teacher, group, "/class new Year 9")
    pupils, teachers = await proof_shown_to(pupil, offer), await proof_shown_to(teacher, offer)
    await pupil.say(pupils)
    await pupil.say(teachers)
    await as_group(pupil, telegram.group(), pupils)
    assert telegram.bot.query("SELECT * FROM classes") == []

    assert "Code: " in (await as_group(teacher, group, teachers)).text
    await as_group(teacher, group, teachers)
    assert telegram.bot.query("SELECT chat FROM cards") == [(str(group),)]
    await teacher.say("/class")
    assert "Ms T: teacher" in (await teacher.press("Students")).text
    assert await proof_shown_to(pupil, offer) == pupils

    offer = await as_group(teacher, group, "/class card")
    assert "Code: " in (await teacher.press("Go on as myself", on=offer)).text


async def test_a_proof_lapses(telegram, group, monkeypatch):
    monkeypatch.setattr("bot.adapters.telegram.admins.CLAIM_SECONDS", 0)
    teacher = telegram.person("Ms T")
    proof = await proof_shown_to(teacher, await as_group(teacher, group, "/class new Year 9"))
    await as_group(teacher, group, proof)
    assert telegram.bot.query("SELECT * FROM classes") == []
