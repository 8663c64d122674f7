"""A program written against a release keeps working. Never edit a release's record."""

import json

import pytest

from tests.plugins.site import Site
from tests.release import offering
from tests.support.shared import ROOT

RECORDS = sorted((ROOT / "tests" / "fixtures").glob("release-*.json"))
# The record lists every game's other names, though only those of games with bots were accepted.
NEVER_TAKEN = {
    "bot new": {"nim", "lastwins", "churrpurr"}
    | {"hexapawn", "hexpawn", "hex", "checkers", "chequers", "draughts"}
}


@pytest.fixture(params=RECORDS, ids=lambda path: path.stem)
def released(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


def still_takes(old, new):
    """Whether every call that fitted the `old` arguments means the same with the `new`."""

    def split(arguments):
        star = next((n for n, each in enumerate(arguments) if each[0] == "*"), len(arguments))
        return arguments[:star], arguments[star:]

    def same(was, now):
        return now == was or ("=" not in was and now.partition("=")[0] == was)

    (old_placed, old_named), (new_placed, _) = split(old), split(new)
    added = [now for now in new if not any(same(was, now) for was in old)]
    return (
        len(new_placed) >= len(old_placed)
        and all(map(same, old_placed, new_placed))
        and all(was == "*" or any(same(was, now) for now in new) for was in old_named)
        and all("=" in each or each[0] == "*" for each in added)
    )


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("a b=1 * c", True),
        ("a=0 b=1 d=2 * c e=3", True),
        ("a b=2 * c", False),
        ("a b * c", False),
        ("x b=1 * c", False),
        ("a d=2 b=1 * c", False),
        ("a b=1 * c e", False),
        ("a * b=1 c", False),
        ("a b=1", False),
    ],
)
def test_what_counts_as_a_break(new, fits):
    assert still_takes(["a", "b=1", "*", "c"], new.split()) == fits


def test_every_documented_name_takes_the_arguments_that_it_did(released):
    now = offering.names(released["names"])
    for name, old in released["names"].items():
        assert old is None or still_takes(old, now[name]), name


def test_the_readmes_example_prints_what_it_did(released, capsys):
    exec(released["examples"]["readme"], {})
    assert capsys.readouterr().out.split() == ["52%", "88%"]


@pytest.mark.long
def test_the_docs_plugins_still_play(released, tmp_path):
    site = Site(tmp_path)
    for module, points in released["plugins"].items():
        site.install(module, released["examples"][module], points)
    games = [
        name for each in released["plugins"].values() for name in each.get("matchbox.games", ())
    ]
    lines = ["/rule nim tally", "/train nim 20", "/cups", *(f"/play {name}" for name in games)]
    said = site.python("-m", "bot", "chat", typed="\n".join(lines))
    assert not said.stderr
    assert "Each move's points." in said.stdout
    assert "has no option" not in said.stdout


async def test_every_route_is_still_served(released, web):
    served = {
        f"{route.method} {route.resource.canonical}"
        for route in web.bot.adapters[0]._application().router.routes()
    }
    assert served >= set(released["routes"])


def test_every_flag_keeps_its_default(released):
    now = offering.flags()
    for name, old in released["flags"].items():
        assert {flag: now[name].get(flag) for flag in old} == old
        assert "required" not in [given for flag, given in now[name].items() if flag not in old]


def test_every_chat_command_accepts_all_that_it_did(released):
    now = offering.commands()
    for name, options in released["commands"].items():
        for option, new in now[name].items():
            assert new["required"] <= options.get(option, {}).get("required", False), name
        for option, old in options.items():
            new = now[name][option]
            assert new["kind"] == old["kind"], name
            assert set(new["words"]) >= set(old["words"]) - NEVER_TAKEN.get(name, set()), name
            if old["numbers"]:
                assert new["numbers"][0] <= old["numbers"][0] <= old["numbers"][1], name
                assert new["numbers"][1] >= old["numbers"][1], name
    assert offering.bare_commands().items() >= released["bare_commands"].items()


def test_every_button_keeps_its_code_and_fields(released):
    now = offering.buttons()
    assert len(released["buttons"]) == 92
    for code, old in released["buttons"].items():
        assert still_takes(old, now[code]), code


def test_every_setting_keeps_its_default(released):
    assert offering.settings().items() >= released["settings"].items()
