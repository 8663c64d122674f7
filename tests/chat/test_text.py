"""Spans: what they carry, and how they are stored."""

import json

from bot.chat.actions import Run
from bot.chat.text import (
    Bar,
    Mood,
    Span,
    Style,
    Tile,
    bar,
    bold,
    dump_spans,
    fill,
    lines,
    linked,
    load_spans,
    quoted,
    tile,
    timed,
)


def test_a_bar_carries_its_figures():
    assert bar(2, 5).spans == (Span("▰▰▱▱▱", bar=Bar(2, 5)),)


def test_every_kind_of_span_is_stored_whole():
    boxed = tile(lines(bold("A"), bar(0, 3)), Mood.GOOD, Run("/nim"))
    spans = lines(boxed, bar(1, 2), timed("noon", 7), linked("http://a/b"), quoted("Ann")).spans
    assert load_spans(json.loads(json.dumps(dump_spans(spans)))) == spans


def test_spans_are_read_as_schema_23_stored_them():
    rows = [["a", "BOLD"], ["b", "PLAIN", 7], ["c", "QUOTED", None, "good", ""]]
    assert load_spans(rows) == (
        Span("a", Style.BOLD),
        Span("b", moment=7),
        Span("c", Style.QUOTED, tile=Tile(Mood.GOOD)),
    )


def test_a_marked_command_is_a_span_but_not_in_what_people_typed():
    text = fill("[/play {game}] or `/join` {name}", game="nim", name=quoted("[/forget]"))
    assert text.spans == (
        Span("/play nim", Style.SHORTCUT),
        Span(" or "),
        Span("/join", Style.COMMAND),
        Span(" "),
        Span("[/forget]", Style.QUOTED),
    )
