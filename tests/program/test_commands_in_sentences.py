"""A command in a sentence is marked, or no front end could address it or make it a link."""

import ast
import re

import pytest

from bot.chat.text import Style, inline
from bot.features import ROUTER
from tests.support.shared import ROOT

# An f-string's fields, and a template's, are judged as a 0.
BARE = re.compile(rf"(?<![^\s(])/({'|'.join(ROUTER.menu)}|0)\b")
# What a button sends, or a path, and not a sentence.
COMMAND_LINE = re.compile(r"/[\w :/]+")
# Their words are printed, drawn or sent to a platform, and never become a message's text.
NOT_MESSAGES = re.compile(r"^bot/(cli|adapters)/|sheets/kit|^bot/views/(operating|pictures)")


def strings(node):
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assign(targets=[ast.Name(id="TERMINAL_HINT")]):
            return
        case ast.Constant(value=str(text)):
            yield re.sub(r"{\w*}", "0", text)
        case ast.JoinedStr(values=parts):
            yield "".join(each.value if isinstance(each, ast.Constant) else "0" for each in parts)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from strings(child)


def is_unmarked(text):
    return bool(BARE.search(text)) and not COMMAND_LINE.fullmatch(text)


@pytest.fixture(scope="module")
def written():
    paths = {path.relative_to(ROOT).as_posix(): path for path in (ROOT / "bot").rglob("*.py")}
    return [
        (name, text)
        for name, path in sorted(paths.items())
        if not NOT_MESSAGES.search(name)
        for text in strings(ast.parse(path.read_bytes()))
        if "/" in text
    ]


def test_every_command_in_a_sentence_is_marked(written):
    assert [(name, text) for name, text in written if is_unmarked(text)] == []


def test_every_marked_command_exists(written):
    marked = {
        span.content.split()[0].removeprefix("/")
        for _, text in written
        for span in inline(text).spans
        if span.style in (Style.COMMAND, Style.SHORTCUT)
    }
    assert {"play", "class"} <= marked <= {*ROUTER.menu, "0"}


@pytest.mark.parametrize(
    ("text", "is_caught"),
    [
        ("Send /play", True),
        ("/class lists them.", True),
        ("Did you mean /0?", True),
        ("[/class] lists them, and `/join` CODE joins one.", False),
        ("/bot teach id:0", False),
        ("0/0, and/or", False),
    ],
)
def test_what_counts_as_unmarked(text, is_caught):
    assert is_unmarked(text) == is_caught
