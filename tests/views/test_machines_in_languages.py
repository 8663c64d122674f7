"""What each kind of machine says of itself is in its reader's language."""

import pytest

from bot.i18n import reading_in
from bot.views.machines import BY_RULE
from bot.views.machines.matchbox import MatchboxView
from engine.learners import KINDS
from tests.support.pseudo import plain_words
from tests.views.proofs import finish


@pytest.mark.parametrize("rule", KINDS.built_in)
def test_one_view_serves_every_language(pseudo, rule):
    view = BY_RULE[rule]
    before = view.in_brief
    with reading_in(pseudo):
        told = view.in_brief, view.untaught, view.csv_note, view.how_it_learns(), view.as_new("")
    assert not plain_words(" ".join(map(str, told)))
    assert view.in_brief == before != told[0]


def test_a_plug_in_gives_plain_strings(pseudo):
    class Declared(MatchboxView):
        in_brief = "It hoards beads."

    assigned = MatchboxView("hoarder")
    assigned.in_brief = Declared.in_brief
    with reading_in(pseudo):
        assert Declared("hoarder").in_brief == assigned.in_brief == "It hoards beads."


@pytest.mark.parametrize(
    ("game", "rule"),
    [("nim", "cups"), ("nim", "hindsight"), ("hexapawn", "prune"), ("tictactoe", "goal")],
)
async def test_a_lesson_and_a_reason(chat, pseudo, game, rule):
    ann = chat.person("Ann", pseudo)
    await ann.say(f"/rule {game} {rule}")
    await ann.say(f"/play {game}")
    await finish(ann)
    assert not plain_words((await ann.say("/why")).text)
