"""Reads the source for wording that would stay English, or would stay in one reader's language.

`python -m tests.support.wording PATH...` lists what it finds.
"""

import ast
import re
import sys
from pathlib import Path

from bot.i18n.extraction import MARKS, has_words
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
# Where wording is written, a capitalised word is enough, or a word beside a space.
WORD = re.compile(r"\b[A-Z][a-z]+\b|[a-z]{2}[:,]? |[ (][a-z]{2}")
# A line for the bot to run, which is English for everyone.
COMMAND_LINE = re.compile(r"[`\[]?/[a-z0][^.!?,`\]]*[`\]]?")
# Calls whose own arguments are for an operator's log, for Python, or for matching.
NOT_FOR_PEOPLE = re.compile(
    r"log\.\w+|warnings\.\w+|re\.\w+|.*\.startswith|.*Error|super\(\)\.__init__|TypeVar|cast"
)
WORDING = re.compile(r"^bot/(views|cli/words)/|/screens\b|^bot/school/\w+/(format.py|formats/)")
# The command line and the log are English.
FOR_OPERATORS = re.compile(
    r"^bot/(cli/words/|i18n/|views/(operating|errors/(database|settings)))|/checkup.py"
)
# Stands above a statement whose strings stay as they are, and is followed by the reason.
EXCUSE = "# Not translated:"
LAZY = {"lazy", "translated"}
# These give words in the language that is current when they are called.
EAGER = (MARKS.keys() - LAZY) | {"either", "all_of", "number", "percent", "day_and_time"}


def called(node):
    return getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""


def strings(node, marked=True):
    """The strings under `node` that people might read, with their nodes."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Constant(value=str()) | ast.JoinedStr():
            parts = getattr(node, "values", [node])
            yield node, "".join(p.value if isinstance(p, ast.Constant) else "0" for p in parts)
            children = [each.value for each in parts if isinstance(each, ast.FormattedValue)]
        case ast.Expr(value=ast.Constant()) | ast.FunctionDef(name="__str__"):
            return
        case ast.ClassDef(bases=[ast.Name(id="Cause")]):  # each value is an exception's own str
            return
        case ast.Dict(values=values) if all(called(each) in LAZY for each in values):
            children = values  # their keys are names to look them up by
        case ast.Subscript(slice=ast.Constant()):
            children = [node.value]
        case ast.AnnAssign() | ast.arg() | ast.FunctionDef() | ast.AsyncFunctionDef():
            types = getattr(node, "annotation", None), getattr(node, "returns", None)
            children = [each for each in children if each not in types]
        case ast.Call() if not marked and (count := MARKS.get(called(node))):
            forms = [each for each in node.args[:count] if isinstance(each, ast.Constant)]
            others = [each for each in node.args if each not in forms]
            children = [*others, *(each for each in node.keywords if each.arg != "context")]
        case ast.Call() if NOT_FOR_PEOPLE.fullmatch(ast.unparse(node.func)):
            children = [each for each in children if isinstance(each, ast.Call)]
        case ast.Raise(exc=ast.Call(args=arguments)):
            children = [each for each in arguments if isinstance(each, ast.Call)]
    for child in children:
        yield from strings(child, marked)


def misplaced(tree):
    """Sentences, marked or not."""
    return [(node, text) for node, text in strings(tree) if SENTENCE.search(text)]


def unmarked(tree):
    return [
        (node, text)
        for node, text in strings(tree, marked=False)
        if WORD.search(text) and has_words(text) and not COMMAND_LINE.fullmatch(text)
    ]


def mistimed(node, is_kept=True):
    """Translations that are made once and kept: at import, as a default, or under a cache."""
    if is_kept and called(node) in EAGER:
        yield node, f"{called(node)}() would keep one language"
    for child in ast.iter_child_nodes(node):
        if isinstance(node, ast.Lambda):
            yield from mistimed(child, is_kept and child is not node.body)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and child in node.body:
            yield from mistimed(child, any("cache" in ast.unparse(d) for d in node.decorator_list))
        else:
            yield from mistimed(child, is_kept)


def misused(tree):
    """Marks that extraction would miss, or that would not work."""
    attributes = {
        statement.value
        for each in ast.walk(tree)
        if isinstance(each, ast.ClassDef) and not each.decorator_list
        for statement in each.body
        if isinstance(statement, ast.Assign | ast.AnnAssign)
    }
    uses_underscore = any(called(node) == "_" for node in ast.walk(tree))
    for node in ast.walk(tree):
        if count := MARKS.get(mark := called(node)):
            # `fill` also takes a lazy message, by its name.
            allowed = ast.Constant
            if mark == "fill":
                allowed = ast.Constant | ast.Name | ast.Attribute | ast.Subscript | ast.Call
            if not all(isinstance(each, allowed) for each in node.args[:count]):
                yield node, f"{mark}() needs its message written out"
            if mark == "translated" and node not in attributes:
                yield node, "translated() is only for an attribute of a plain class"
        is_bound = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        name = node.id if is_bound else node.arg if isinstance(node, ast.arg) else None
        if name == "_" and uses_underscore:
            yield node, "this name hides _()"


def findings(name, source):
    """A line for each fault in one file's source."""
    if FOR_OPERATORS.search(name):
        return []
    tree, lines = ast.parse(source), source.split("\n")
    worded = (
        [(node, f"unmarked: {text!r}") for node, text in unmarked(tree)]
        if WORDING.search(name)
        else [(node, f"belongs in a view: {text!r}") for node, text in misplaced(tree)]
    )
    excused = {
        line
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt) and _is_excused(node, lines)
        for line in range(node.lineno, node.end_lineno + 1)
    }
    worded = [(node, what) for node, what in worded if node.lineno not in excused]
    found = [*worded, *mistimed(tree), *misused(tree)]
    return [f"{name}:{node.lineno}: {what}" for node, what in found]


def _is_excused(statement, lines):
    return statement.lineno > 1 and lines[statement.lineno - 2].lstrip().startswith(EXCUSE)


def findings_under(*places):
    paths = (
        path for place in places for path in ([place] if place.is_file() else place.rglob("*.py"))
    )
    return [
        line
        for path in sorted(paths)
        for line in findings(path.resolve().relative_to(ROOT).as_posix(), path.read_text())
    ]


if __name__ == "__main__":
    print(*findings_under(*map(Path, sys.argv[1:])), sep="\n")
