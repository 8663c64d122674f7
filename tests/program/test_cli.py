import json
import os
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.root import app
from tests.support.bots import MATCHBOX


def chat(*lines, options=()):
    done = subprocess.run(
        [MATCHBOX, *options], input="\n".join(lines), capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_without_a_token_it_chats_and_buttons_are_typed():
    shown = chat("/start", "play", "B1-B2", "cups", "/quit", "/nim")
    assert "You played b1-b2." in shown
    assert "Box 19 (White on a2, Black on b2 b3): b2-b1 ×1, b3xa2 ×1" in shown
    assert Path(re.search(r"Saved as (.*)", shown)[1]).read_bytes().startswith(b"\x89PNG")
    assert "Pile" not in shown


def test_a_button_with_a_plain_name_is_pressed_by_its_id_too():
    shown = chat("/rule nim", "gardner", "/experiment", "newrules", "/rule nim goal guesser")
    assert "now uses the Learn by losing rule" in shown
    assert "Make your guess" in shown
    assert "now uses the Goal guesser rule" in shown


def test_a_seed_repeats_and_each_user_has_a_learner_that_lasts():
    game = ["/nim 20", *["1"] * 10]
    ann, bob = (chat(*game, options=["chat", "--user", user, "--seed", "3"]) for user in "AB")
    assert ann == bob
    chat("/export nim", "/reset", "yes", "/export", options=["chat", "--user", "A"])
    files = ["matchbox-nim-hindsight.json", "matchbox-nim-hindsight-2.json"]
    assert [sum(json.loads(Path(f).read_text())["record"].values()) for f in files] == [1, 0]


def test_piped_bytes_that_are_not_text():
    done = subprocess.run(
        [MATCHBOX, "chat"],
        input=b"\xef\xbb\xbf/nim\r\n\xff\xfe\x00\r\n/[bold]\r\n2\r\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"no command /[bold]" in done.stdout
    assert b"You took 2." in done.stdout


@pytest.mark.parametrize(
    ("arguments", "count"),
    [
        (["hexapawn", "5"], 70),
        (["Nim", "2"], 16),
        (["nim", "1", "--position", "20"], 10),
        (["hexapawn", "1", "--position", "bbb/.w./w.w b"], 4),
        (["nim", "999999999"], 0),
    ],
)
def test_perft(arguments, count):
    assert CliRunner().invoke(app, ["perft", *arguments]).output == f"{count}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["perft", "chess", "1"], "no game 'chess'"),
        (["perft", "nim", "deep"], "depth"),
        (["perft", "hexapawn", "1", "--position", "bbb"], "three rows"),
        (["serve"], "No token is set"),
        (["--config", "absent.toml", "chat"], "absent.toml"),
        (["chat", "--config", "absent.toml"], "absent.toml"),
    ],
)
def test_a_mistake_names_its_cause(arguments, cause):
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 2
    assert cause in result.output


def test_the_server_process_loads_no_drawing_library():
    check = "import sys, bot.cli.root; print({'PIL', 'reportlab', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"


def test_at_a_keyboard_it_greets_and_says_how_to_press_a_button():
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    os.write(ours, b"/quit\n")
    done = subprocess.run([MATCHBOX], stdin=theirs, capture_output=True, text=True, timeout=60)
    for end in (ours, theirs):
        os.close(end)
    assert "[Play]" in done.stdout
    assert "Type a [button]'s label" in done.stdout


def test_the_version():
    done = subprocess.run([MATCHBOX, "--version"], capture_output=True, text=True, check=True)
    assert done.stdout == f"matchbox {metadata.version('matchbox-bot')}\n"
