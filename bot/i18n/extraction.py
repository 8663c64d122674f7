"""Finds the marked messages in the source, and makes the catalogues' template of them."""

import ast
import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog

SOURCE = Path(__file__).parent.parent
# Each mark, with how many of its first arguments are the message.
MARKS = {"_": 1, "lazy": 1, "translated": 1, "fill": 1, "ngettext": 2, "nfill": 2}
COMMENT = "# Translators:"


class Marked(NamedTuple):
    # One, or a singular and a plural.
    forms: tuple[str, ...]
    context: str | None
    line: int


def template() -> Catalog:
    """Every message. Babel's own extractor misses a mark inside another, or inside an f-string."""
    catalogue = Catalog(project="Matchbox", fuzzy=False)
    for path in sorted(SOURCE.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        lines, place = source.split("\n"), path.relative_to(SOURCE.parent).as_posix()
        for forms, context, line in sorted(marked(ast.parse(source)), key=lambda each: each.line):
            catalogue.add(
                forms if len(forms) > 1 else forms[0],
                locations=[(place, None)],  # type: ignore[list-item]  # a line would soon be stale
                auto_comments=_comment_above(lines, line),
                context=context,
            )
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "50% of" for one
    return catalogue


def marked(tree: ast.AST) -> Iterator[Marked]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and (count := MARKS.get(getattr(node.func, "id", ""))):
            forms = tuple(filter(None, map(_literal, node.args[:count])))
            contexts = (_literal(each.value) for each in node.keywords if each.arg == "context")
            if len(forms) == count and has_words(forms[-1]):
                yield Marked(forms, next(contexts, None), node.lineno)


def has_words(message: str) -> bool:
    """Whether it is more than a layout of fields, such as "{name}: {score}"."""
    return any(map(str.isalpha, re.sub(r"\{[^{}]*}", "", message)))


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _comment_above(lines: list[str], line: int) -> list[str]:
    above = (each.strip() for each in reversed(lines[: line - 1]))
    comments = " ".join(reversed(list(takewhile(lambda each: each.startswith("#"), above))))
    note = comments.partition(COMMENT)[2].replace(" # ", " ").strip()
    return [note] if note else []
