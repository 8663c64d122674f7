"""What Discord refuses: oversized messages and malformed commands."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from tests.standins.discord.model import (
    MAX_FILE,
    ApiError,
    File,
    Json,
)


def require(ok: object, what: str) -> None:
    if not ok:
        raise ApiError(400, 50035, f"Invalid Form Body: {what}")


def size(value: Any, what: str, high: int, low: int = 0) -> int:
    length = len(value or "")
    require(low <= length <= high, f"length of {what} is {length}, must be {low}..{high}")
    return length


def check_message(
    content: str, embeds: list[Json], rows: list[Json], files: Iterable[File]
) -> None:
    size(content, "content", 2000), size(embeds, "embeds", 10), size(rows, "rows", 5)
    total = 0
    for e in embeds:
        size(e.get("fields"), "fields", 25)
        total += size(e.get("title"), "title", 256) + size(
            e.get("description"), "description", 4096
        )
        total += size(e.get("footer", {}).get("text"), "footer", 2048)
        total += size(e.get("author", {}).get("name"), "author", 256)
        total += sum(
            size(f["name"], "name", 256) + size(f["value"], "value", 1024)
            for f in e.get("fields", [])
        )
    require(total <= 6000, "embeds hold more than 6000 characters")
    for row in rows:
        size(
            row["components"], "row", 5 if all(c["type"] == 2 for c in row["components"]) else 1, 1
        )
    items = [c for row in rows for c in row["components"]]
    ids = [c["custom_id"] for c in items if "custom_id" in c]
    require(len(ids) == len(set(ids)), "duplicate custom_id")
    for c in items:
        size(c.get("custom_id"), "custom_id", 100, 0 if c.get("url") else 1)
        if c["type"] == 2:
            size(c.get("label"), "label", 80, 0 if c.get("emoji") else 1)
        elif c["type"] == 3:
            size(c.get("options"), "options", 25, 1), size(c.get("placeholder"), "placeholder", 150)
            for o in c["options"]:
                size(o["label"], "label", 100, 1), size(o["value"], "value", 100, 1)
                size(o.get("description"), "description", 100)
    for n, file in enumerate(files):
        require(n < 10, "more than 10 attachments")
        size(file.description, "alt text", 1024)
        if len(file.data) > MAX_FILE:
            raise ApiError(413, 40005, "Request entity too large")


def check_command(node: Json) -> int:
    """Check a slash command or option; return its share of the 8000-character budget."""
    name, options, choices = node["name"], node.get("options", []), node.get("choices", [])
    require(re.fullmatch(r"[-'\w]{1,32}", name) and name == name.lower(), f"bad name {name!r}")
    size(options, "options", 25), size(choices, "choices", 25)
    require(not (choices and node.get("autocomplete")), "autocomplete excludes choices")
    required = [bool(o.get("required")) for o in options]
    require(required == sorted(required, reverse=True), "required options must come first")
    # Only the longest of a description's translations counts.
    descriptions = [node.get("description"), *node.get("description_localizations", {}).values()]
    total = (
        len(name)
        + max(size(each, "description", 100, 1) for each in descriptions)
        + sum(map(check_command, options))
    )
    return total + sum(
        size(c["name"], "choice", 100, 1) + size(str(c["value"]), "choice", 100) for c in choices
    )
