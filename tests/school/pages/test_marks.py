"""Marks and a student's pages, as their HTML reads."""

import io
import re

import pytest
from bs4 import BeautifulSoup
from openpyxl import load_workbook

from tests.school.rooms import open_room, play_all, play_out
from tests.support.community_student import take_part
from tests.support.quiz_student import mistaken, take_quiz
from tests.support.tester_student import solve_program


class Reader:
    """A teacher who follows links and sends forms."""

    def __init__(self, room):
        self.room, self.bot = room, room.teacher.bot
        [(class_id,)] = self.bot.query("SELECT id FROM classes")
        self.home = f"/classes/{class_id}"
        self._headers = {"Cookie": f"matchbox={room.teacher.cookie}", "Origin": self.bot.url}

    async def fetch(self, path, method="GET", **sent):
        url = self.bot.url + path
        async with self.bot.http.request(method, url, headers=self._headers, **sent) as response:
            assert response.status == 200
            self.path = response.url.path
            return await response.read()

    async def open(self, path, **sent):
        self.soup = BeautifulSoup(await self.fetch(path, **sent), "html.parser")
        return " ".join(self.soup.main.get_text(" ").split())

    def link(self, words):
        href = next(a for a in self.soup.main("a") if words in a.get_text())["href"]
        return self.path + href if href.startswith("?") else href

    async def follow(self, words):
        return await self.open(self.link(words))

    async def student(self, name):
        await self.open(f"{self.home}/marks")
        return await self.follow(name)

    async def send(self, label, **typed):
        """A choice is given by its words."""
        form = self.soup.find("button", string=label).find_parent("form")
        fields = {each["name"]: each.get("value", "") for each in form("input")} | typed
        for select in form("select"):
            wanted = re.compile(typed.get(select["name"], ""))
            fields[select["name"]] = select.find("option", string=wanted)["value"]
        if form.get("method") == "post":
            return await self.open(form["action"], method="POST", data=fields)
        return await self.open(form["action"], params=fields)

    def rows(self):
        rows = self.soup.select("tbody tr")
        return [[" ".join(each.get_text().split()) for each in row(["th", "td"])] for row in rows]


@pytest.fixture
async def room(web):
    return await open_room(web)


async def test_marks_sort_either_way_with_blanks_last_and_download(room):
    zoe, _, ada = [await room.student(name) for name in ("Zoe", "Bo", "Ada")]
    await room.teacher.say("/challenge quiz")
    await zoe.say("/challenge")
    await take_quiz(zoe)
    await ada.say("/challenge")
    await take_quiz(ada, mistaken, most=1)

    reader = Reader(room)
    text = await reader.open(f"{reader.home}/marks")
    assert reader.rows() == [
        ["Ada", "0 so far in progress: 1 of 8 questions"],
        ["Bo", "not started"],
        ["Zoe", "100 gold"],
    ]
    assert "Average of those who finished 100" in text
    assert len(reader.soup.select(".shares li")) == 1
    assert "Nobody who answered missed these:" in text
    assert re.search(r"Ideas missed .* 1 of 2 missed it Commonest mistake", text)
    for heading, order in ("Quiz", "ZAB"), ("Quiz", "AZB"), ("Student", "ABZ"), ("Student", "ZBA"):
        await reader.follow(heading)
        assert "".join(row[0][0] for row in reader.rows()) == order

    sheet = load_workbook(io.BytesIO(await reader.fetch(reader.link("Excel"))))["Marks"]
    assert [each.value for each in sheet["C"][1:]] == [0, None, 100]
    for label, command in ("CSV", "/class export students"), ("in full", "/class export"):
        assert await reader.fetch(reader.link(label)) == (await room.teacher.say(command)).file.data


async def test_earlier_work_is_a_page_away_with_its_ideas(room, monkeypatch):
    monkeypatch.setattr("bot.school.pages.commands.marks.COLUMNS", 2)
    await room.student("Ada")
    for name in ("quiz", "coach", "bughunt"):
        await room.teacher.say(f"/challenge {name}")
        await room.teacher.say("/challenge end")
    reader = Reader(room)
    assert "Quiz" not in await reader.open(f"{reader.home}/marks")
    assert "Ideas missed" in await reader.follow("Earlier work")
    assert "Quiz" not in await reader.follow("Later work")
    assert reader.rows() == [["Ada", "not started", "not started"]]


async def test_only_students_who_share_a_name_are_shown_with_their_aliases(room):
    bens = sorted([(await room.student("Ben Smith")).alias for _ in range(2)])
    await room.student("Cy")
    reader = Reader(room)
    await reader.open(f"{reader.home}/marks")
    assert reader.rows() == [*([f"Ben Smith {alias}"] for alias in bens), ["Cy"]]


async def test_a_large_class_comes_a_page_at_a_time_in_the_order_chosen(room, monkeypatch):
    monkeypatch.setattr("bot.school.pages.screens.marks.ROWS", 2)
    for name in ("Ada", "Bo", "Cy"):
        await room.student(name)
    reader = Reader(room)
    assert "Students 1 to 2 of 3" in await reader.open(f"{reader.home}/marks")
    await reader.follow("Student")
    assert reader.rows() == [["Cy"], ["Bo"]]
    await reader.follow("Next")
    assert reader.rows() == [["Ada"]]


async def test_a_students_work_shows_in_every_format_and_their_own_games_never(room):
    ada, reader = await room.student("Ada"), Reader(room)
    await ada.say("/play nim")
    await play_out(ada)

    async def work(command, do):
        await room.teacher.say(command)
        await ada.say("/challenge")
        await do(ada)
        await room.teacher.say("/challenge end")
        await reader.student("Ada")
        return await reader.open(reader.soup.select_one("tbody a")["href"])

    games = await work("/challenge coach 2", play_all)
    assert re.findall(r"Game \d: the \w+ won", games) == [
        f"Game {n}: the student won" for n in "12"
    ]
    assert "The student took 3. Pile: 7." in games
    assert reader.soup.select(".one-cup")
    answers = await work("/challenge quiz", lambda ada: take_quiz(ada, mistaken, most=1))
    assert re.search("1 ✗ .* They were told:", answers)
    assert "They expected:" in await work("/challenge tester", solve_program)
    assert "Faults missed" in await reader.open(f"{reader.home}/marks")
    assert "Lessons: Taking turns" in await work("/challenge community", take_part)
    assert "They take turns 1 of 1" in await reader.open(f"{reader.home}/marks")


async def test_a_student_is_renamed_moved_extended_and_given_a_seat_code(room):
    await room.student("Ada"), await room.student("Bo")
    await room.teacher.say("/class teams 2")
    await room.teacher.say("/challenge coach 2 10m")
    reader = Reader(room)
    assert "Set 13 Jan, due Wed 13 Jan" in await reader.student("Ada")

    assert "Type a name first." in await reader.send("Rename", name=" ")
    assert "<b>Ada</b> L" in await reader.send("Rename", name="<b>Ada</b> L")
    other = reader.soup.select_one("[name=team] option:not([selected])").get_text()
    assert f"is now in the {other}" in await reader.send("Move", team=other)

    assert "whole number" in await reader.send("Extend", games="-3")
    assert "Choose more time" in await reader.send("Extend", minutes="None", games="0")
    assert "0 of 5 games" in await reader.send("Extend", minutes="30 minutes", games="3")
    longer = "SELECT entries.deadline - challenges.deadline FROM entries JOIN challenges"
    assert reader.bot.query(longer) == [(30 * 60,)]

    code = re.search(r"\w{5}-\w{5}", await reader.send("Give the seat back"))[0]
    assert code not in await reader.open(reader.path)
    assert (await room.chat.person("Wiped").sign_in(code)).ok


async def test_removing_and_merging_ask_first_and_say_what_goes(room):
    first, again = [await room.student(name) for name in ("Ada", "Ada L")]
    await room.teacher.say("/challenge coach 2")
    reader = Reader(room)
    await first.say("/challenge")
    await play_out(first)

    await reader.student("Ada L")
    assert "Their marks leave the mark book" in await reader.follow("Remove")
    assert len(await room.rows()) == 2
    await reader.send("Yes, remove")
    assert len(await room.rows()) == 1
    await reader.send("Readmit")

    assert "No work is deleted." in await reader.send("Merge…", other="Ada")
    await again.say("/challenge")
    await play_out(again)
    text = await reader.send("Yes, merge them")
    assert "nothing was merged" in text
    assert f"as {again.alias}, with a score of" in text
    assert "Merged." in await reader.send("Yes, merge them")
    assert [row["alias"] for row in await room.rows()] == [first.alias]


async def test_the_marks_say_once_what_each_kind_of_score_means(room):
    await room.student("Zoe")
    for line in ("coach", "end", "coach", "end", "quiz"):
        await room.teacher.say(f"/challenge {line}")
    reader = Reader(room)
    text = await reader.open(f"{reader.home}/marks")
    assert text.count("Untaught, it scores 26.") == text.count("guessing scores about 25") == 1
