"""Every cause has a sentence, and is raised with the facts that its sentence names."""

import ast
import inspect
import pickle

import pytest

from bot.config import ConfigError, load_settings
from bot.i18n import Lazy
from bot.views.errors import SENTENCES, sentence
from engine.causes import NimCause
from engine.errors import Cause, fields
from engine.fields import FileError
from engine.files import read_learner_file
from engine.game import IllegalMove
from engine.games import GAMES
from tests.support.shared import ROOT

# A class's causes are worded by its own screens, which tests/school/classes checks.
KINDS = {
    kind.__name__: kind
    for kind in Cause.__subclasses__()
    if not kind.__module__.startswith(("test", "bot.school.classes"))
}


def raised():
    """Each cause that the source passes to a call, with the names of the facts beside it."""
    for package in ("bot", "engine", "storage"):
        for path in (ROOT / package).rglob("*.py"):
            text = path.read_text(encoding="utf-8")
            for call in ast.walk(ast.parse(text)) if any(kind in text for kind in KINDS) else ():
                if not (isinstance(call, ast.Call) and call.args):
                    continue
                facts = {each.arg for each in call.keywords}
                if ast.unparse(call.func) == "_BadValue":
                    facts.add("key")
                first = call.args[0]
                for node in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
                    kind, _, name = ast.unparse(node).partition(".")
                    if kind in KINDS:
                        yield KINDS[kind][name], facts


def needed_by(wording):
    if callable(wording):
        return set(inspect.signature(wording).parameters)
    if isinstance(wording, Lazy):
        return fields(wording.message) - wording.fields.keys()
    return fields(wording)


def test_every_cause_has_a_sentence_that_fits_its_facts():
    calls = list(raised())
    causes = {cause for kind in KINDS.values() for cause in kind}
    assert {cause for cause, _ in calls} == causes == set(SENTENCES)
    for cause, facts in calls:
        assert fields(cause.value) <= facts == needed_by(SENTENCES[cause]), cause


def test_no_cause_is_an_alias_of_another():
    assert all(len(kind) == len(kind.__members__) for kind in KINDS.values())


def test_an_error_holds_its_facts():
    nim = GAMES["nim"]
    with pytest.raises(IllegalMove) as refused:
        nim.play(nim.start(10), "6")
    assert refused.value.cause is NimCause.MORE_THAN_HALF
    assert refused.value.facts == {"take": "6", "pile": 10}


def test_an_error_inside_another_is_the_same_after_crossing_processes():
    with pytest.raises(FileError) as refused:
        read_learner_file("a.csv", b"cup,move,beads\n5,0,1")
    error = pickle.loads(pickle.dumps(refused.value))
    assert sentence(error) == "Row 2: “0” is not a legal move in “5”. You must take at least 1."
    assert str(error) == "Row 2: “0” is not a legal move in “5”. Must take at least 1."


def test_each_wrong_setting_gets_a_line(tmp_path):
    (file := tmp_path / "a.toml").write_text('time_zone = "Mars"\n[telegram]\napi_url = "x"')
    with pytest.raises(ConfigError) as refused:
        load_settings(file)
    assert sentence(refused.value).splitlines() == [
        "Setting time_zone: is not a time zone such as Europe/London.",
        "Setting telegram.api_url: must start with https:// or http://.",
    ]


def test_an_error_given_a_text_shows_that_text():
    error = pickle.loads(pickle.dumps(IllegalMove("No {braces} here")))
    assert (sentence(error), str(error), error.cause) == ("No {braces} here",) * 2 + (None,)
