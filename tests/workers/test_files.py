"""A file that is refused takes little memory first, and the fullest export still comes in."""

import gc
import json
import tracemalloc
from contextlib import contextmanager

import pytest

from bot.views.errors import sentence
from engine.evidence import Label
from engine.fields import FileError
from engine.files import json_file, parse_learner_file, write_json
from engine.game import Seat
from engine.games import GAMES
from engine.learners import KINDS, load_learner, new_learner
from engine.learners.samuel.rote import MOST_POSITIONS
from engine.learners.teachable.lessons import MAX_LESSONS, Entry, Source


@contextmanager
def within(megabytes):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < megabytes * 10**6
    finally:
        tracemalloc.stop()


def refusal(name, content, megabytes):
    with within(megabytes), pytest.raises(FileError) as refused:
        parse_learner_file(name, content)
    return sentence(refused.value)


@pytest.mark.parametrize("item", ["[[[[[[[[]]]]]]]],", "[],", '{"a":{}},', "1.5,", '"ab",', "["])
@pytest.mark.parametrize("start", ["[", '{"game": "nim", "rule": "cups", "cups": ['])
def test_json_of_many_small_values_is_refused_unread(start, item):
    content = (start + item * (4_900_000 // len(item))).encode()
    assert "far more values than any machine" in refusal("a.json", content, megabytes=30)


def test_a_table_has_the_same_limit_under_any_name():
    content = b"cup,move,beads," + b"ab," * 1_600_000
    assert "a CSV file may be 1 MB" in refusal("a.json", content, megabytes=30)


def test_of_many_faults_only_the_first_is_built():
    file = json.loads(write_json(new_learner(GAMES["tictactoe"], "teachable")))
    content = json.dumps(file | {"lessons": [{}] * 39_000}).encode()
    assert "item 1" in refusal("a.json", content, megabytes=40)


def fullest_rote():
    learner = new_learner(GAMES["checkers"], "rote")
    learner.memory = {2**100 + n: (-99.123456, 9, 0) for n in range(MOST_POSITIONS)}
    return learner


def fullest_bot():
    learner = new_learner(GAMES["tictactoe"], "teachable")
    labels = Label.WIN, Label.LOSE
    lesson = Entry(Source.PLAYED, "b2", labels, 20_000, since=1, seat=Seat.FIRST, opponent="random")
    learner.log = [
        lesson._replace(verdict=Label.WIN, foreseen=(1, 2), instead_of="a1")
    ] * MAX_LESSONS
    return learner


@pytest.mark.long
@pytest.mark.parametrize("fullest", [fullest_rote, fullest_bot])
def test_the_fullest_learners_import_with_room_to_spare(monkeypatch, fullest):
    for limit in ("MAX_VALUES", "MAX_GROUPS"):
        monkeypatch.setattr(json_file, limit, getattr(json_file, limit) * 0.6)
    file = write_json(fullest())
    again = write_json(load_learner(parse_learner_file("a.json", file)))
    assert json.loads(again) == json.loads(file)


def test_a_plugins_learner_may_be_as_full_as_its_file_allows(monkeypatch):
    monkeypatch.setattr(json_file, "MAX_VALUES", 0)
    file = write_json(new_learner(GAMES["nim"], "cups"))
    assert "far more values" in refusal("a.json", file, megabytes=30)
    assert "cups" in list(KINDS)  # which also lists them for good
    monkeypatch.setattr(KINDS, "built_in", {})
    assert parse_learner_file("a.json", file)["rule"] == "cups"


async def test_refused_files_do_not_wait_in_memory_for_the_collector(web):
    ann, content = web.person(), b"[" * 900_000
    await ann.upload("a.json", content)
    gc.disable()
    tracemalloc.start()
    try:
        for _ in range(6):
            assert "far more values" in (await ann.upload("a.json", content)).text
        assert tracemalloc.get_traced_memory()[0] < 3 * len(content)
    finally:
        tracemalloc.stop()
        gc.enable()
