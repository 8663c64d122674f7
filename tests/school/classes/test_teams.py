import asyncio
import re
from collections import Counter
from random import Random

import pytest

from bot.school.classes.rules.teams import shared_out
from storage.challenges import Entry
from tests.school.rooms import open_room, play_all, play_out
from tests.support.games import perfectly


def coaching(seen):
    """One slip on the first move, and then perfect play."""
    return "Take 1" if "Pile: 10" in seen.text else perfectly(seen)


async def teams_of(students):
    teams = {}
    for each in students:
        last = each.last
        name = re.search(r"(?:is the|^The) (\w+)", (await each.say("/team")).text)[1]
        teams.setdefault(name, []).append(each)
        each.last = last
    return teams


async def shares(person):
    return [int(n) for n in re.findall(r": \d+ of (\d+)", (await person.say("/team")).text)]


@pytest.fixture
async def room(chat):
    return await open_room(chat)


@pytest.fixture
async def two_teams(room):
    """Of three, with twelve games each."""
    students = await room.students(6)
    await room.teacher.say("/class teams 2")
    await room.teacher.say("/challenge coach 12 teams")
    return await teams_of(students)


async def test_teams_are_even_and_a_latecomer_joins_the_smallest(room):
    students = await room.students(11)
    dealt = await room.teacher.say("/class teams 3")
    assert dealt.private
    assert all(each.alias in dealt.text for each in students)
    before = await teams_of(students)
    assert sorted(map(len, before.values())) == [3, 4, 4]
    students.append(await room.student("Late"))
    assert sorted(map(len, (await teams_of(students)).values())) == [4, 4, 4]
    await room.teacher.press("Shuffle", on=dealt)
    after = await teams_of(students)
    assert sorted(map(len, after.values())) == [4, 4, 4]
    assert not any(team in before.values() for team in after.values())


async def test_students_choose_only_when_allowed_and_while_there_is_room(room):
    students = await room.students(4)
    await room.teacher.say("/class teams 2")
    (_, [ann, bo]), (other, _) = (await teams_of(students)).items()
    assert not (await ann.say("/team")).buttons
    await room.teacher.say("/class teams choose")
    await ann.say("/team"), await bo.say("/team")
    assert f"Your team is the {other}" in (await ann.press(f"{other} (2)")).text
    assert "is full" in (await bo.press(f"{other} (2)")).notice
    await room.teacher.say("/challenge coach teams")
    assert "fixed just now" in (await ann.press(ann.last.buttons[0])).notice


@pytest.mark.long
async def test_with_40_games_perfect_play_scores_26_and_coaching_over_45(room):
    students = await room.students(10)
    await room.teacher.say("/class teams 2")
    await room.teacher.say("/challenge coach 40 teams")
    perfect, coaches = (await teams_of(students)).values()
    for each in students:
        await each.say("/challenge")
    await asyncio.gather(
        *(play_all(each) for each in perfect), *(play_all(each, coaching) for each in coaches)
    )
    rows = {row["alias"]: row for row in await room.rows()}
    assert {row["games"] for row in rows.values()} == {"8"}
    assert {rows[each.alias]["score"] for each in perfect} == {"26"}
    [score] = {rows[each.alias]["score"] for each in coaches}
    assert int(score) > 45
    assert room.chat.query("SELECT version FROM learners") == [(40,), (40,)]


async def test_a_quick_tapper_gets_only_a_share_until_an_absentee_is_released(room, two_teams):
    ann, bo, absent = next(iter(two_teams.values()))
    await ann.say("/challenge")
    assert "your share of the team's games" in (await play_all(ann)).text
    assert await shares(ann) == [4, 4, 4]
    await room.teacher.say("/challenge release")
    released = await room.teacher.press(f"{absent.name} ({absent.alias})")
    assert sorted(await shares(bo)) == [0, 6, 6]
    assert "gone to your team-mates" in (await absent.say("/challenge")).text
    # More games take away no bronze.
    assert [row["medal"] for row in await room.rows(alias=ann.alias)] == ["bronze"]
    await ann.say("/challenge")
    await play_out(ann)
    await room.teacher.press("Give them back", on=released)
    assert sorted(await shares(bo)) == [3, 4, 5]


async def test_members_see_their_own_teams_cups_and_what_changed(room, two_teams):
    (ann, bo, _), (rival, *_) = two_teams.values()
    await ann.say("/challenge")
    await play_out(ann)
    team = await bo.say("/team")
    assert "11 games left" in team.text
    assert f"It lost to {ann.alias}." in team.text
    assert re.search(r"\d → \d|No beads changed", team.text)
    cups = await bo.press("Cups")
    assert "Mark best moves" not in cups.buttons
    assert "someone else's" in (await rival.press("Cups", on=team)).notice


async def test_a_student_who_is_moved_leaves_their_games_with_the_old_team(room, two_teams):
    (_, (ann, bo, _)), (new, (cy, *_)) = two_teams.items()
    await ann.say("/challenge")
    await play_out(ann)
    unfinished = await ann.press("Play again")
    assert new in (await room.teacher.say(f"/class move {ann.name} to the {new}")).text
    assert (await ann.press("Take 1", on=unfinished)).notice
    assert sum(await shares(bo)) == 11
    assert sum(await shares(cy)) == 12 + 1
    await ann.say("/challenge")
    await play_all(ann)
    assert sorted(room.chat.query("SELECT started, finished FROM team_entries")) == [(1, 1), (3, 3)]


async def test_forgetting_and_coming_back_takes_nothing_from_team_mates(room, two_teams):
    ann, bo, _ = next(iter(two_teams.values()))
    await ann.say("/challenge")
    await play_all(ann)
    await ann.say("/forget")
    await ann.press(ann.last.buttons[0])
    assert await shares(bo) == [4, 4]
    await ann.say(f"/join {room.code}")
    assert "gone to your team-mates" in (await ann.say("/challenge")).text


async def test_a_shuffle_leaves_a_challenge_that_has_begun_alone(room, two_teams):
    students = [each for team in two_teams.values() for each in team]
    await students[0].say("/challenge")
    assert "keeps the teams" in (await room.teacher.say("/class teams 3")).text
    assert await teams_of(students) == two_teams
    await room.teacher.say("/challenge end")
    assert len(await teams_of(students)) == 3


async def test_the_card_and_the_reveal_name_only_the_leading_teams(room):
    students = await room.students(4)
    await room.teacher.say("/class teams 4")
    await room.teacher.say("/challenge coach 10 teams")
    teams = await teams_of(students)
    for (each,), choose in zip(
        teams.values(), (coaching, coaching, perfectly, perfectly), strict=True
    ):
        await each.say("/challenge")
        await play_all(each, choose)
    board = await students[0].say("/leaderboard")
    shown = [str((await room.card()).text), board.text]
    await room.teacher.say("/challenge end")
    shown.append((await students[0].say("/challenge results")).text)
    for text in shown:
        assert [name in text for name in teams] == [True, True, False, False]
        assert not any(each.alias in text or each.name in text for each in students)


async def test_only_some_formats_suit_teams_and_the_class_needs_some(room):
    assert "no teams yet" in (await room.teacher.say("/challenge coach teams")).notice
    await room.teacher.say("/class teams 2")
    assert "whole class is one team" in (await room.teacher.say("/challenge together teams")).notice
    for line in ("/challenge bughunt in teams", "/challenge ladder teams 5d"):
        assert "Each team has one machine" in (await room.teacher.say(line)).text


async def test_in_together_everyone_who_played_shares_the_result(room):
    students = await room.students(4)
    await room.teacher.say("/challenge together")
    rng = Random(1)
    for each in students[:3]:
        await each.say("/challenge")
        await play_out(each, lambda seen: rng.choice(seen.moves))
    while "Play again" in students[0].last.buttons:
        await students[0].press("Play again")
        await play_out(students[0], lambda seen: rng.choice(seen.moves))
    [(shared,)] = room.chat.query("SELECT class_score FROM challenges")
    beads = dict(
        room.chat.query("SELECT alias, score FROM entries JOIN members m ON m.id = member_id")
    )
    assert shared > 50
    scores = {row["alias"]: int(row["score"]) for row in await room.rows() if row["games"] != "0"}
    assert scores == {alias: shared + count for alias, count in beads.items()}


@pytest.mark.parametrize("seed", range(20))
def test_shares_spend_the_budget_exactly_and_differ_by_at_most_one(seed):
    rng = Random(seed)
    started = [rng.randrange(4) for _ in range(rng.randrange(1, 9))]
    members = [Entry(n, 1, n, started=games) for n, games in enumerate(started)]
    shared = shared_out(40, sum(started) + 3, members)
    counts = Counter(each.share for each in shared)
    assert (sum(counts.elements()), max(counts) - min(counts) <= 1) == (37, True)
