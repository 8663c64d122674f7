"""The plain pages' forms, and a teacher's Now and Set work, over HTTP."""

import asyncio
import re
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup

from bot.features import FORMATS
from bot.views.plain_pages import WORDS
from tests.adapters.web.conftest import works
from tests.support.visitors import WebPerson

NOW = "/classes/1"


async def ask(person, method, path, data=None, **headers):
    url, headers = person.bot.url + path, person._headers() | headers
    asking = person.bot.http.request(method, url, data=data, headers=headers, allow_redirects=False)
    async with asking as response:
        response.soup = BeautifulSoup(await response.text(), "html.parser")
    return response


async def page(person, path=NOW):
    response = await ask(person, "GET", path)
    assert response.status == 200
    return response.soup


def form_with(soup, label, **typed):
    """The action of the form with that button, and what a browser would send to it."""
    form = soup.find("button", string=label).find_parent("form")
    fields = {
        each["name"]: each.get("value", "")
        for each in form.select("input:not([type=radio]), input[checked]")
    }
    for each in form.select("select"):
        fields[each["name"]] = (each.select_one("[selected]") or each.option)["value"]
    return form["action"], fields | typed


async def submit(person, label, on=NOW, **typed):
    """The page that the form leads to."""
    response = await ask(person, "POST", *form_with(await page(person, on), label, **typed))
    assert response.status == 303
    return await page(person, response.headers["Location"])


async def test_every_format_starts_with_its_defaults(room):
    links = (await page(room.teacher, f"{NOW}/work")).select(".cards a")
    for link in links:
        now = await submit(room.teacher, "Start", link["href"])
        assert f"{link.text} is set." in now.select_one("#notice").text
        assert now.select_one(".state").text.strip().startswith("Open until")
        await submit(room.teacher, "End")
    usual = [(name, each.games) for name, each in sorted(FORMATS.items())]
    assert room.bot.query("SELECT format, games FROM challenges ORDER BY format") == usual


async def test_a_double_submit_is_one_and_a_second_form_is_two(room):
    await room.teacher.say("/challenge coach 30 10m")
    sent = form_with(await page(room.teacher), "Give everyone more", games="5")
    await asyncio.gather(*(ask(room.teacher, "POST", *sent) for _ in range(3)))
    assert room.bot.query("SELECT extra_games FROM challenges") == [(5,)]
    await submit(room.teacher, "Give everyone more", games="5")
    assert room.bot.query("SELECT extra_games FROM challenges") == [(10,)]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"games": "many"}, "whole number"),
        ({"games": "99"}, "6 to 10"),
        ({"closes": "other", "due_at": "2001-01-01T10:00"}, "for the deadline"),
        ({"opens": "other", "opens_at": ""}, "for it to open"),
    ],
)
async def test_a_refusal_is_shown_by_its_form_and_loses_nothing(room, typed, cause):
    on = f"{NOW}/work/new?format=quiz"
    back = await submit(room.teacher, "Start", on, **typed)
    assert cause in back.select_one("form#start .refusal").text
    assert typed.items() <= form_with(back, "Start")[1].items()
    assert not room.bot.query("SELECT 1 FROM challenges")
    assert not (await page(room.teacher, on)).select(".refusal")


async def test_a_refusal_is_shown_even_if_its_form_has_gone(room):
    await room.teacher.say("/challenge coach")
    sent = form_with(await page(room.teacher), "Pause")
    await room.teacher.say("/challenge end")
    await ask(room.teacher, "POST", *sent)
    assert "closed" in (await page(room.teacher)).select_one(".refusal").text


async def test_times_that_are_picked_are_the_classs(room):
    await submit(room.teacher, "Save", zone="Asia/Tokyo")
    day = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=30)
    times = {"opens": "other", "opens_at": f"{day:%F}T09:00", "closes": "days-1"}
    now = await submit(room.teacher, "Start", f"{NOW}/work/new?format=quiz", **times)
    assert "Opens later" in now.text
    due = day + timedelta(days=1, hours=14, minutes=59)
    stored = room.bot.query("SELECT opened_at, deadline FROM challenges")
    assert stored == [(day.timestamp(), due.timestamp())]


async def test_teams_are_not_dealt_for_work_that_is_refused(room):
    await submit(room.teacher, "Start", f"{NOW}/work/new?format=coach", by="teams", games="0")
    assert not room.bot.query("SELECT 1 FROM teams")


async def test_deleting_asks_first_and_says_what_goes(room):
    ann = await room.pupil()
    await room.teacher.say("/challenge coach")
    await ann.say("/challenge")
    await ann.finish()
    asking = (await page(room.teacher)).find("a", string="Delete…")["href"]
    assert "marks of 1 student go with it" in (await page(room.teacher, asking)).text
    assert "No work yet" in (await submit(room.teacher, "Delete", asking)).text
    assert not room.bot.query("SELECT 1 FROM challenges")


async def test_a_seat_is_given_back_and_namesakes_are_told_apart(room):
    await room.pupil("<b>Ben</b>"), await room.pupil("<b>Ben</b>"), await room.pupil("Ann")
    wiped = WebPerson(room.bot, "ann")
    word = (await wiped.forge(f"washere:{room.code}")).text.split()[5]
    now = await submit(room.teacher, "They are two people")
    assert "one name" not in now.text
    assert [each.text for each in now.select("tbody bdi")].count("<b>Ben</b>") == 2
    checking = now.find("a", string="Check")["href"]
    assert word in (await page(room.teacher, checking)).text
    now = await submit(room.teacher, "Give the seat back", checking)
    assert re.search(r"Ann\W* has their seat back", now.text)
    assert not now.select("#waiting")


async def test_the_projector_is_opened_steered_and_revoked(room):
    assert room.code in (await submit(room.teacher, "Open the projector")).text
    link = (await page(room.teacher)).find("a", string="Open the projector")["href"]
    assert (await submit(room.teacher, "Teams")).select_one("[aria-pressed=true]").text == "Teams"
    await submit(room.teacher, "Revoke the link")
    assert (await ask(room.teacher, "GET", link)).status == 404


async def test_a_live_page_is_sent_only_what_is_new_and_leaves_a_notice_waiting(room):
    live = {"Matchbox-Live": "token"}
    first = await ask(room.teacher, "GET", NOW, **live)
    live["Matchbox-Version"] = first.headers["Matchbox-Version"]
    assert (await ask(room.teacher, "GET", NOW, **live)).status == 204
    await ask(room.teacher, "POST", *form_with(first.soup, "Deal teams"))
    assert not (await ask(room.teacher, "GET", NOW, **live)).soup.select("#notice")
    assert (await page(room.teacher)).select("#notice")


@pytest.mark.parametrize("back", ["//example.org", "https://example.org", "/\\example.org", "/\n/"])
async def test_a_form_never_leads_to_another_site(room, back):
    response = await ask(room.teacher, "POST", f"{NOW}/lock", {"back": back})
    assert response.headers["Location"] == "/"


async def test_only_pages_with_forms_may_post_them(room):
    for path, referrer, action in ((NOW, "same-origin", "self"), ("/", "no-referrer", "none")):
        headers = (await ask(room.teacher, "GET", path)).headers
        assert (headers["Referrer-Policy"], headers["Cache-Control"]) == (referrer, "no-store")
        assert f"form-action '{action}'" in headers["Content-Security-Policy"]
    for origin in ("null", "https://example.org"):
        sent = await ask(room.teacher, "POST", f"{NOW}/lock", {"locked": 1}, Origin=origin)
        assert sent.status == 403
    assert room.bot.query("SELECT locked FROM classes") == [(0,)]


async def test_a_class_is_made_and_locked_and_a_lost_code_is_replaced(web):
    teacher = WebPerson(web.bot, "")
    await teacher.connect()
    assert "1 to 40" in (await submit(teacher, "Create", "/classes", name=" ")).text
    first = (await submit(teacher, "Create", "/classes", name="Year 9")).select_one(".code").text
    assert (await page(teacher, "/classes")).find("a", string="Year 9")["href"] == NOW
    second = (await submit(teacher, "Get a new code")).select_one(".code").text
    assert not await works(web.bot, first)
    assert not (await submit(teacher, "My code is safe")).select("#reminder")
    assert await works(web.bot, second)
    assert (await submit(teacher, "Lock")).select("#locked")
    assert not (await submit(teacher, "Unlock")).select("#locked")


@pytest.mark.parametrize(("length", "more"), [("20m", 300), ("4d", 86_400)])
async def test_the_usual_extension_suits_a_lesson_or_homework(room, length, more):
    await room.teacher.say(f"/challenge coach {length}")
    [(before,)] = room.bot.query("SELECT deadline FROM challenges")
    await submit(room.teacher, "Give everyone more")
    assert room.bot.query("SELECT deadline FROM challenges") == [(before + more,)]


async def test_a_seat_request_is_refused(room):
    await WebPerson(room.bot, "Eve").forge(f"washere:{room.code}")
    checking = (await page(room.teacher)).find("a", string="Check")["href"]
    assert "Choose whose" in (await submit(room.teacher, "Give the seat back", checking)).text
    assert not (await submit(room.teacher, "Refuse", checking)).select("#waiting")


@pytest.mark.logs_traceback
async def test_a_failure_is_told_by_its_form_in_a_teachers_words(room, monkeypatch):
    monkeypatch.setattr("bot.school.classes.operations.teams.deal", lambda *_: 1 / 0)
    back = await submit(room.teacher, "Deal teams", count="7")
    assert back.select_one("#deal .refusal").text.strip() == str(WORDS["form_failed"])
    assert form_with(back, "Deal teams")[1]["count"] == "7"


async def test_an_address_cannot_put_a_code_on_the_page(room):
    query = urlencode({"personal_code": "AAAAA-22222"})
    assert "AAAAA" not in (await page(room.teacher, f"{NOW}?{query}")).text
