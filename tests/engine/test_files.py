import json
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.fields import FileError
from engine.files import MAX_BYTES, WRITERS, read_learner_file
from engine.files.json_file import read_json
from engine.games import GAMES
from engine.lab.run import Plan, Progress, Run
from engine.learner import dump_learner
from engine.learners import load_learner, new_learner
from tests.support.games import SMALL_GAMES
from tests.support.learners import RULES

CLEAN = "game,rule,cup,move,beads\nnim,cups,5,1,3\nnim,cups,5,2,5\nnim,cups,2,1,1200\n"
CUPS = {"5": {"1": 3, "2": 5}, "2": {"1": 1200}}
FILE = {"format": "matchbox-learner", "version": 1, "game": "nim", "rule": "cups", "cups": CUPS}


def read(text, name="cups.csv", encoding="utf-8"):
    return read_learner_file(name, text.encode(encoding))


def json_with(**changes):
    return json.dumps(FILE | changes)


@pytest.mark.long
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("game", SMALL_GAMES)
def test_every_export_imports_again(game, rule):
    learner = new_learner(GAMES[game], rule)
    Run(learner, Plan(300, "itself", curve=False), Progress.seeded(0)).play()
    files = {kind: write(learner) for kind, write in WRITERS.items()}
    assert read_learner_file("a.json", files["json"]) == dump_learner(learner)
    assert load_learner(read_learner_file("a.csv", files["csv"])).cups == learner.cups
    assert all(len(files[kind]) < MAX_BYTES[kind] / 5 for kind in files)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [CLEAN, json.dumps(FILE, indent=1)], ids=["csv", "json"])
def test_encodings_and_line_ends(text, encoding):
    assert read(text.replace("\n", "\r\n"), "any name", encoding)["cups"] == CUPS


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.upper(),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("\n", "\n\n,,,,\n"),
        f"Class 9B’s cups, Friday\n\n{CLEAN}",
        f"sep=;\n{CLEAN.replace(',', ';')}",
        CLEAN + CLEAN,
        "{draft}\nCup #,Move,Bead\n5,1,3,counted twice\n5,Take 2.0,5\n2,1,1200",
        CLEAN.replace("1200", "1.2E+03").replace(",5,", ",5E+00,"),
        'cup,move,beads\n5,Take 1,3.0\nCup 5,take 2,5\n2.0,1.0,"1,200"',
        '"Beads";"Take";"Pile";"Note"\n3,0;1;5;a\n5;2;;"two\nlines"\n1 200;1;2;',
    ],
)
def test_spreadsheets_as_people_save_them(text):
    assert read(text) == read(CLEAN)
    assert read(text)["cups"] == CUPS


def test_json_as_people_edit_it():
    cups = {" 5": {"Take 1": "3", "2": 5.0}, "2": {"1": 1.2e3}}
    assert read(json_with(game="Nim", rule=" CUPS", cups=cups, version=1.0)) == read(CLEAN)


def test_any_one_of_a_set_of_symmetric_positions_is_its_key():
    left, right = {"bbb/w../.ww b": {"b3xa2": 2}}, {"BBB/..W/WW. b": {"b3 x c2": 2}}
    for cups in (left, right, left | right):
        assert read(json_with(game="hexapawn", cups=cups))["cups"] == left


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "It is empty"),
        ("a,b\n1,2", "No row is a header"),
        ("cup,move,beads\n", "no rows"),
        ("title\ncup,move,beads\n\n5,3,1", "Row 4: “3” is not a legal move in “5”. 3 is more than"),
        ("cup,move,beads\n5,1,-1", "Row 2: A count can't be negative"),
        ("cup,move,beads\n5,1,2.5", "Row 2: “2.5” is not a whole number"),
        ("cup;move;beads\n5;1;1.200", "Row 2: “1.200” could be thousands or a decimal"),
        ("cup,move,beads\n5,1,1,200", "Row 2: It has more cells"),
        ('cup,move,beads,note\n5,1,3,"big\n5,2,4,\n', "Row 2: It opens a quotation mark"),
        (json_with(recrod={}), 'a misspelling of "record"'),
        ("cup,move,beads\n5,1,", "Row 2: The count is missing"),
        ("cup,move,beads\n5,,1", "Row 2: The move is missing"),
        (f"cup,move,beads\n5,1,{'9' * 20}", "more than the limit"),
        ("cup,move,beads\n21,1,1", "Row 2: No game reaches"),
        ("cup,move,beads\n1,1,1", "Row 2: There is no cup for “1”"),
        ("cup,move,beads\n5,1,2\n5,Take 1,3", "Row 3: It gives 3 beads, but Row 2 gives 2"),
        ("cup,move,beads,count\n5,1,2,3", "Two columns are headed beads"),
        (CLEAN + "hexapawn,cups,4,1,1", "Row 5: Its game is “hexapawn”"),
        (CLEAN.replace("cups", "magic"), "Row 2: There is no rule “magic”"),
        ("PK\x03\x04", "Save the sheet as CSV"),
        ("\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        ("x" * 1_000_001, "a CSV file may be 1 MB"),
        ('{"format":\n oops}', "Line 2 is not valid JSON"),
        ('{"a": 1}', "not a learner file"),
        ('{"a":' * 30_000, "nests more than 20 deep"),
        ('{"a":' + "9" * 5000 + "}", "far too long"),
        (json_with(version=2), "version: 2 is newer"),
        (json_with(version=True), "version: “True” is not a whole number"),
        (json_with(cups=None), '"cups" is missing'),
        (json_with(cups={"5": [1]}), "Cup “5”: It must be an object"),
        (json_with(cups={"5": {"1": float("nan")}}), "Cup “5”, move “1”: “nan” is not a whole"),
        (json_with(record={"wins": -1}), "record: A count can't be negative"),
        (json_with().replace('"1": 3', '"1": 3, "1": 4'), "appears twice"),
        (
            json_with(game="hexapawn", cups={"bbb/w../.ww b": {"b3xa2": 2}, "bbb/..w/ww. b": {}}),
            "the same cup mirrored",
        ),
        (
            json_with(rule="prover", seen={"3": {"games": 1, "score": 1}}),
            "contradict what the prover",
        ),
        (json_with(rule="prover", seen={"3": {"games": 1, "score": 5}}), "can't come from 1 games"),
        (json_with(rule="prover", cups={"5": {}}), "never has an empty cup"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(text, message):
    with pytest.raises(FileError, match=re.escape(message)):
        read(text)


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["5", "2", "nim", "x"]),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["5", "1", "games", "score"]), inner)
    ),
    max_leaves=6,
)
FILES = st.one_of(
    st.binary(),
    st.text('0125,;"\n .-e').map(lambda rows: f"cup,move,beads\n{rows}".encode()),
    st.dictionaries(st.sampled_from([*FILE, "record", "seen"]), VALUES, max_size=2).map(
        lambda changes: json_with(**changes).encode()
    ),
)


@given(FILES)
def test_any_file_gives_a_whole_learner_or_a_refusal(content):
    with suppress(FileError):
        data = read_learner_file("file", content)
        assert dump_learner(load_learner(data)) == data


@pytest.mark.parametrize("before", ["```json\n", "// my learner\n"])
def test_json_with_something_before_it_is_not_taken_for_csv(before):
    with pytest.raises(FileError, match="Line 1 is not valid JSON"):
        read_learner_file("a.json", (before + '{"format": "matchbox-learner"}').encode())


def test_the_keys_of_a_tally_come_in_any_case():
    prover = FILE | {"rule": "prover", "cups": {}}
    clean = read_json(json.dumps(prover | {"seen": {"0": {"games": 1, "score": 1}}}))
    assert read_json(json.dumps(prover | {"Seen": {" 0": {"Games": 1, "SCORE ": 1}}})) == clean
