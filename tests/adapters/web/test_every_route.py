"""Every route that the server has, tried by everyone who must get nothing from it.

The routes come from the application's own table. Each is sent fields that work for the teacher, so
a refusal is about who sent it.
"""

import re
from dataclasses import dataclass

import pytest

from bot.school.beadlab.operations import NEW_CUPS
from tests.adapters.web.conftest import open_room
from tests.adapters.web.test_seats import ask_for_seat, play
from tests.support.visitors import WebPerson

NAME, CLASS_NAME = "Zephyrine", "Quokkas"
OF_A_CLASS = "/classes/{class_id}"
# Any other route must be listed here, once someone has checked that it needs no class's teacher.
FOR_ANYONE = {
    *("/", "/join/{code}", "/start/{word}", "/open/{class_id}", "/static"),
    *("/hello", "/signin", "/live", "/upload"),
    *("/lines/{secret}", "/lines/{secret}/poll", "/lines/{secret}/close"),
    *("/screen/{token}", "/screen/{token}/live"),
    *("/classes", "/classes/code", "/classes/code/safe"),
}
FIELDS = {
    "format": "coach",
    "games": 30,
    "closes": "never",
    "minutes": 10,
    "paused": 1,
    "locked": 1,
    "zone": "Asia/Tokyo",
    "language": "en",
    "count": 2,
    "subject": "challenge",
    "name": "Renamed",
    "list": "Al Bee",
    "names": "Al Bee",
    "number": 1,
    "tap": "next",
    "verb": NEW_CUPS,
    "idea": "chance",
    "question": "Ready?",
    "anyway": 1,
    "game": "nim",
}
# Each undoes what others need.
LAST = ("/teams", "/give", "/refuse", "/remove", "/readmit", "/merge", "/end", "/slide", "/delete")


@dataclass
class Answer:
    status: int
    headers: dict
    text: str


@dataclass
class Target:
    """A class that has one of everything that a route can name."""

    bot: object
    teacher: object
    student: object
    ids: dict
    secrets: list

    @property
    def routes(self):
        [adapter] = self.bot.adapters
        table = adapter._application().router.routes()
        # A HEAD runs its GET's handler.
        return [(each.method, each.resource.canonical) for each in table if each.method != "HEAD"]

    @property
    def class_routes(self):
        return [(method, path) for method, path in self.routes if path.startswith(OF_A_CLASS)]

    async def send(self, person, method, path, ids=None, **headers):
        ids = self.ids | (ids or {})
        fields = {name: str(value) for name, value in (FIELDS | ids).items()}
        url = self.bot.url + re.sub(r"{(\w+)}", lambda name: fields.get(name[1], "0"), path)
        given = {"data" if method == "POST" else "params": fields}
        headers = {name: each for name, each in (person._headers() | headers).items() if each}
        sending = self.bot.http.request(
            method, url, headers=headers, allow_redirects=False, **given
        )
        async with sending as response:
            return Answer(response.status, response.headers, await response.text(errors="replace"))

    def leaks(self, answer):
        return [each for each in self.secrets if each in f"{answer.headers}{answer.text}"]

    def stored(self):
        """Without what the noticeboard changes by itself."""
        passing = ('INSERT INTO "cards"', 'INSERT INTO "sqlite_sequence"')
        return [line for line in self.bot.dump() if not line.startswith(passing)]


async def furnish(bot, class_name, name):
    room = await open_room(bot, class_name)
    student, *_ = [await room.pupil(each) for each in (name, name, "Bo", "Cy")]
    for line in ("/class teams 2", "/challenge coach 2d"):
        assert not (await room.teacher.say(line)).notice
    await play(student)
    await ask_for_seat(room, name)
    [(class_id,)] = bot.query("SELECT id FROM classes WHERE code = ?", room.code)

    def ids_in(table, where="TRUE"):
        query = f"SELECT id FROM {table} WHERE class_id = ? AND {where} ORDER BY id"
        return [id_ for (id_,) in bot.query(query, class_id)]

    member, other, *_ = ids_in("members", "role = 'student'")
    ids = {
        "class_id": class_id,
        "member": member,
        "other": other,
        "team": ids_in("teams")[0],
    }
    ids |= {"challenge": ids_in("challenges")[0], "request": ids_in("seat_requests")[0]}
    secrets = [name, class_name, room.code, student.alias, await room.projector()]
    target = Target(bot, room.teacher, student, ids, secrets)
    for path in ("/cards", "/lessons/1/open"):
        assert (await target.send(room.teacher, "POST", OF_A_CLASS + path)).status == 303
    return target


@pytest.fixture
async def target(web, monkeypatch):
    monkeypatch.setattr("bot.adapters.web.pages.LOOKS_A_MINUTE", 10_000)
    return await furnish(web.bot, CLASS_NAME, NAME)


async def test_each_route_works_for_the_teacher_and_is_never_cached(target):
    assert {path for _, path in target.routes if not path.startswith(OF_A_CLASS)} == FOR_ANYONE

    def order(route):
        method, path = route
        return method == "POST", [path.endswith(each) for each in reversed(LAST)]

    for method, path in sorted(target.class_routes, key=order):
        [(ballot,)] = target.bot.query("SELECT max(id) FROM ballots")
        answer = await target.send(target.teacher, method, path, {"ballot": ballot, "stage": 1})
        assert answer.status in ((200, 303) if method == "POST" else (200,)), (path, answer.text)
        assert answer.headers["Cache-Control"] == "no-store", path


async def test_nobody_else_sees_or_changes_anything(target):
    bot = target.bot
    colleague = (await open_room(bot, "Year 10")).teacher
    stranger, without_a_cookie = WebPerson(bot, "Sam"), WebPerson(bot, "")
    await stranger.say("/nim")
    before = target.stored()
    for person in (target.student, colleague, stranger, without_a_cookie):
        for method, path in target.class_routes:
            answer = await target.send(person, method, path)
            assert (answer.status, target.leaks(answer)) == (404, []), (person.name, method, path)
            assert answer.headers["Cache-Control"] == "no-store"
        for path in FOR_ANYONE - {"/live"}:
            assert not target.leaks(await target.send(person, "GET", path)), (person.name, path)
    assert target.stored() == before


async def test_another_teacher_reaches_nothing_through_their_own_class(target):
    theirs = await furnish(target.bot, "Year 10", "Di")
    class_id = target.ids.pop("class_id")

    def ours():
        tables = ("members", "teams", "challenges", "seat_requests")
        queries = [f"SELECT * FROM {each} WHERE class_id = ?" for each in tables] + [
            "SELECT * FROM classes WHERE id = ?",
            *(
                f"SELECT each.* FROM {table} AS each JOIN members ON members.id = member_id"
                " WHERE members.class_id = ?"
                for table in ("entries", "sign_in_cards")
            ),
        ]
        return [target.bot.query(each, class_id) for each in queries]

    before, routes = ours(), target.class_routes
    # All of our ids at once, and then each among ids of their own.
    for borrowed in (target.ids, *({name: id_} for name, id_ in target.ids.items())):
        for method, path in routes:
            if path.endswith(LAST) and not any(f"{{{name}}}" in path for name in borrowed):
                continue
            answer = await theirs.send(theirs.teacher, method, path, borrowed)
            assert (target.leaks(answer), ours()) == ([], before), (method, path, borrowed)
            assert answer.status < 500
            if named := set(re.findall(r"{(\w+)}", path)) & set(borrowed):
                # A request for a seat may have been answered, so that is what is said of it.
                assert answer.status == (303 if named == {"request"} else 404), (method, path)
    # Whatever those forms left to be said, and whatever they put on the projector.
    for path in (OF_A_CLASS, theirs.secrets[-1]):
        assert not target.leaks(await theirs.send(theirs.teacher, "GET", path))
    # These two name a student in a field.
    in_fields = {"/requests/{request}/give": "member", "/students/{member}/merge": "other"}
    for path, name in in_fields.items():
        borrowed = {name: target.ids[name]}
        answer = await theirs.send(theirs.teacher, "POST", OF_A_CLASS + path, borrowed)
        assert answer.status in (404, 409), path
        assert (target.leaks(answer), ours()) == ([], before)


async def test_another_origin_gets_nothing_with_the_teachers_own_cookie(target):
    before, routes = target.stored(), target.routes
    for origin in ("https://elsewhere.example", "http://127.0.0.1:1", "null", None):
        for method, path in routes:
            # A browser names no origin when it follows a link.
            if origin or method == "POST":
                answer = await target.send(target.teacher, method, path, Origin=origin)
                assert (answer.status, target.leaks(answer)) == (403, []), (origin, method, path)
                assert "Access-Control-Allow-Origin" not in answer.headers
    assert target.stored() == before


async def test_following_a_link_changes_nothing(target):
    before = target.stored()
    for method, path in target.class_routes:
        answer = await target.send(target.teacher, "GET", path, Origin=None)
        assert answer.status == 200 or (method, answer.status) == ("POST", 405), path
    assert target.stored() == before
