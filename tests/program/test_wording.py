"""What people read is written in screens and views, where it can be reviewed and translated."""

import ast
import re

import pytest

from bot.chat.text import Span, Style, bold, fill, quoted
from tests.support.shared import ROOT

# An f-string is judged with a 0 in the place of each field.
SENTENCE = re.compile(
    r"""
      ^[A-Z][a-z']+ [:,]? (\ [a-z]+ | \.$)  # it opens like one,
    | \ [a-z]+ [.!?]$                       # or ends like one,
    | [a-z]{2}\ [a-z]+\ [a-z]{2}            # or has three words in a row
    """,
    re.VERBOSE,
)
# Calls whose own arguments are for an operator's log, for Python, or for matching.
NOT_FOR_PEOPLE = re.compile(
    r"log\.\w+|warnings\.\w+|re\.\w+|.*\.startswith|.*Error|super\(\)\.__init__"
)
WORDING = re.compile(r"^bot/(views|cli/words)/|/screens\b|^bot/school/\w+/(format.py|formats/)")
# The words that these names hold are not wording.
EXCUSED = {
    "bot/adapters/discord/checkup.py": {"REJECTED"},  # an exception's own str
    "bot/adapters/telegram/checkup.py": {"REJECTED"},
    "bot/play/commands/options.py": {"_FEN"},  # a pattern with comments
    "bot/school/classes/rules/deadlines.py": {
        "_MONTHS",
        "_DAYS",
        "_length",
    },  # words that people type
    "bot/school/classes/rules/list_words.py": {"_HEADINGS", "_TITLES"},  # words that people paste
    "bot/school/classes/rules/zones.py": {"_SHORT"},
}


def sentences(node, excused=()):
    """The strings under `node` that read like a sentence, with their line numbers."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Constant(value=str()) | ast.JoinedStr():
            parts = getattr(node, "values", [node])
            text = "".join(each.value if isinstance(each, ast.Constant) else "0" for each in parts)
            if SENTENCE.search(text):
                yield node.lineno, text
            children = [each for each in parts if isinstance(each, ast.FormattedValue)]
        case ast.Expr(value=ast.Constant()) | ast.FunctionDef(name="__str__"):
            return
        case ast.ClassDef(bases=[ast.Name(id="Cause")]):  # each value is an exception's own str
            return
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.FunctionDef(name=name) if (
            name in excused
        ):
            return
        case ast.Subscript(slice=ast.Constant()):
            children = [node.value]
        case ast.Call() if NOT_FOR_PEOPLE.fullmatch(ast.unparse(node.func)):
            children = [each for each in children if isinstance(each, ast.Call)]
        case ast.Raise(exc=ast.Call(args=arguments)):
            children = [each for each in arguments if isinstance(each, ast.Call)]
    for child in children:
        yield from sentences(child, excused)


def test_no_sentence_is_written_outside_the_views():
    paths = {path.relative_to(ROOT).as_posix(): path for path in (ROOT / "bot").rglob("*.py")}
    found = [
        f"{name}:{line}: {text}"
        for name, path in sorted(paths.items())
        if not WORDING.search(name)
        for line, text in sentences(ast.parse(path.read_bytes()), EXCUSED.get(name, ()))
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("code", "is_caught"),
    [
        ('card(bot, "Done.")', True),
        ('Option("name", "Which bot")', True),
        ('raise Refusal(say("Not your turn"))', True),
        ('fail(f"{path} is missing.")', True),
        ('bot.doing("making a fork")', True),
        ('"""Returns a bot."""', False),
        ('log.info("Using the database %s", path)', False),
        ('raise ValueError("Two buttons have one code.")', False),
        ('router.handles("bot list", OPTION_HELP["bot set value"])', False),
    ],
)
def test_what_counts_as_a_sentence(code, is_caught):
    assert any(sentences(ast.parse(code))) == is_caught


def test_fill_keeps_styles_and_never_reads_a_field_as_a_template():
    text = fill("{who} won {n:,} as {{X}}: {end}", who=quoted("{n}"), n=1200, end=bold("yes"))
    assert text.spans == (
        Span("{n}", Style.QUOTED),
        Span(" won 1,200 as {X}: "),
        Span("yes", Style.BOLD),
    )
