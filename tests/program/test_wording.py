"""What people read is written in screens and views, and is marked for translation."""

import pytest

from bot.chat.text import Span, Style, bold, fill, quoted
from tests.support.shared import ROOT
from tests.support.wording import findings, findings_under


def test_all_wording_is_in_a_view_and_marked():
    found = findings_under(ROOT / "bot")
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("code", "is_caught"),
    [
        ('card(bot, "Done.")', True),
        ('Option("name", "Which bot")', True),
        ('raise Refusal(say("Not your turn"))', True),
        ('def f(): raise Refusal(say(_("Not your turn")))', True),
        ('fail(f"{path} is missing.")', True),
        ('bot.doing("making a fork")', True),
        ('"""Returns a bot."""', False),
        ('log.info("Using the database %s", path)', False),
        ('raise ValueError("Two buttons have one code.")', False),
        ('router.handles("bot list", OPTION_HELP["bot set value"])', False),
    ],
)
def test_a_sentence_is_caught_outside_the_views(code, is_caught):
    assert bool(findings("bot/play/commands/new.py", code)) == is_caught


@pytest.mark.parametrize(
    ("code", "is_caught"),
    [
        ('def f(): return say("You win!")', True),
        ('def f(): return Button("Back", Run("/class show"))', True),
        ('def f(): return f"{n} beads"', True),
        ('def f(): return _("It has {what}.", what="no beads")', True),
        ('def f(): return _(f"It has {n}.")', True),
        ('BACK = _("Back")', True),
        ('def f(label=_("Back")): ...', True),
        ('@cache\ndef f(): return _("Back")', True),
        ('BACK = translated("Back")', True),
        ('def f(): return [_("Back") for _ in rows]', True),
        ('def f(): return Button(_("Back", context="to a slide"), Run("/class show"))', False),
        ('def f(): return ngettext("{n} bead", "{n} beads", n)', False),
        ('BACK = lazy("Back")', False),
        ('class View:\n    title = translated("Nim")', False),
        ('# Not translated: a column of the CSV.\nHEAD = "Full name"', False),
    ],
)
def test_what_would_not_be_translated_is_caught_in_the_views(code, is_caught):
    assert bool(findings("bot/views/new.py", code)) == is_caught


def test_fill_keeps_styles_and_never_reads_a_field_as_a_template():
    text = fill("{who} won {n:,} as {{X}}: {end}", who=quoted("{n}"), n=1200, end=bold("yes"))
    assert text.spans == (
        Span("{n}", Style.QUOTED),
        Span(" won 1,200 as {X}: "),
        Span("yes", Style.BOLD),
    )
