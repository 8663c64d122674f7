"""Our SQL runs on SQLite 3.26, which long-lived Linux releases still ship."""

import ast
import contextlib
import re
import sqlite3

import pytest

from tests.support.shared import ROOT

# Any other function that today's SQLite knows is taken to be newer.
OLD_FUNCTIONS = """
    abs avg changes char coalesce count date datetime glob group_concat hex ifnull instr json
    json_array json_array_length json_extract json_group_array json_group_object json_insert
    json_object json_patch json_quote json_remove json_replace json_set json_type json_valid
    julianday lag last_insert_rowid lead length like likely lower ltrim max min nullif printf quote
    random randomblob rank replace round row_number rtrim strftime substr sum time total trim
    typeof unicode unlikely upper zeroblob
"""
NEWER_SYNTAX = re.compile(
    r"""
      \bRETURNING\b | \bNULLS\ (FIRST|LAST) | \bFILTER\ ?\( | \bMATERIALIZED\b | \bSTRICT\b
    | \bDROP\ COLUMN | \bGENERATED\ ALWAYS | \bVACUUM\ (\w+\ )?INTO | \b(RIGHT|FULL)\ (OUTER\ )?JOIN
    | \bDISTINCT\ FROM | \bON\ CONFLICT\ DO\ UPDATE | \bsqlite_schema\b | \btable_list\b | ->
    | \bSET\b (?:(?!\bWHERE\b|;).)* \bFROM\b
    """,
    re.VERBOSE,
)


def newer_in(sql):
    with contextlib.closing(sqlite3.connect(":memory:")) as connection:
        known = {name for name, *_ in connection.execute("PRAGMA function_list")} | {"iif"}
    sql = " ".join(re.sub(r"--.*", "", sql).split())
    found = set(re.findall(r"(\w+)\(", sql.lower())) & known - set(OLD_FUNCTIONS.split())
    # From the inside out, so that a subquery's FROM is not taken for its UPDATE's.
    while True:
        innermost = re.findall(r"\(([^()]*)\)", sql)
        found |= {match[0] for part in innermost or [sql] if (match := NEWER_SYNTAX.search(part))}
        if not innermost:
            return found
        sql = re.sub(r"(FILTER ?)?\([^()]*\)", lambda m: " FILTER (" if m[1] else " ", sql)


def texts_in(path):
    if path.suffix == ".sql":
        yield path.read_text()
        return
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    pieces = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in set(nodes) - docstrings - pieces:
        if isinstance(node, ast.JoinedStr):
            yield "".join(p.value if isinstance(p, ast.Constant) else "x" for p in node.values)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


@pytest.mark.parametrize(
    ("sql", "is_newer"),
    [
        ("SELECT IIF(a, 1, 2)", True),
        ("DELETE FROM a RETURNING id", True),
        ("SELECT (SELECT count(*) FILTER (WHERE b) FROM a)", True),
        ("UPDATE a SET b = max(c, 1) FROM d WHERE e", True),
        ("SELECT content ->> 'a' FROM b", True),
        ("UPDATE a SET b = (SELECT max(c) FROM d) WHERE e IN (SELECT f FROM g)", False),
    ],
)
def test_what_counts_as_newer(sql, is_newer):
    assert bool(newer_in(sql)) == is_newer


def test_no_statement_needs_a_newer_sqlite():
    paths = [*(ROOT / "storage").rglob("*.py"), *(ROOT / "storage").rglob("*.sql")]
    found = [(path.name, new) for path in paths for sql in texts_in(path) for new in newer_in(sql)]
    assert not found
