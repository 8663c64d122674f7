"""What the page makes of a screen: its links, boards and buttons, and what it must not hold."""

import json
import re
from random import Random

import pytest

from bot.adapters.web.markup import Markup
from bot.chat import pending as owed
from bot.chat.mentions import ONLY_TYPED
from bot.chat.screen import Keyboard, Reply, Screen
from bot.chat.text import lines
from bot.features import ROUTER
from bot.school.quiz.rules.ideas import Idea
from bot.school.quiz.screens import answering as sitting
from bot.school.quiz.screens.questions import pose
from bot.views.page import WORDS
from engine.games import GAMES
from storage.quizzes import Asked, Quiz
from tests.support.visitors import Page

MARKUP = Markup(ROUTER, WORDS)


@pytest.mark.parametrize(
    ("words", "links"),
    [
        ("Meanwhile, try [/nim perfect]", ["/nim perfect"]),
        ("[/class export] gives the marks.", ["/class export"]),
        ("To stop these messages, send [/notices off]", []),
        ("Play it, or [/train] it.", ["/train"]),
        ("[/class teams 6] deals them. [/class] lists it.", ["/class teams 6", "/class"]),
        ("To play: [/challenge coach 40 teams]", ["/challenge coach 40 teams"]),
        ("[/class export] – the marks", ["/class export"]),
        ("[/class zone] – set its clock", []),
        ("`/class new` NAME starts one.", []),
        ("Terminal: [/import PATH]", []),
        ("as in `/counts` 4: 7 1; 5: 2 9", []),
        ("Send me [/join] ", []),
        ("`/bot set` learning on.", []),
        ("[/class leave] takes you out.", []),
        ("and/or [/nothing]", []),
    ],
)
def test_a_link_is_a_whole_command_or_none(words, links):
    page = Page(MARKUP.screen(Screen(lines(words))))
    assert [each["data-say"] for each in page.soup.select("a.command")] == links


def test_the_commands_that_are_never_links_exist():
    assert ROUTER.commands.keys() >= ONLY_TYPED


def test_a_quiz_draws_its_board_on_the_page_and_writes_it_in_a_chat():
    for seed in range(20):
        asked = Asked(1, pose(Idea.BEAD_OUT, Random(seed)))
        screen = sitting.question(Quiz(1, None, 1, seed, 5, (asked,)))
        page, written = Page(MARKUP.screen(screen)), str(screen.board.written)
        assert written in str(screen.on(Keyboard(100, 8, 100)).text)
        assert "+---" not in page.html
        assert len(page.soup.select(".figure .piece")) == len(re.findall("[WB]", written))
        assert [label for label, _ in page.keys] == [each.label for each in screen.buttons[0]]
        [kept] = owed.load(owed.dump([Reply(screen)]))
        assert (kept.screen.text, kept.screen.purpose) == (screen.text, screen.purpose)


async def test_no_colon_points_at_a_cup_that_is_drawn_elsewhere(web):
    ann = web.person()
    await ann.say("/nim 20")
    assert re.search(r"opened cup 19\.", (await ann.press("Take 1")).text)


async def test_offering_a_draw_does_not_stand_out(web):
    ann = web.person()
    await ann.say("/play 4on7sq")
    page = (await ann.press("d4")).message
    assert page.soup.find("button", string="Offer a draw")["class"] == ["normal"]


@pytest.mark.parametrize("game", ["volunteer", "shopping9", "dilemma"])
async def test_nothing_that_is_sent_depends_on_a_secret_choice(web, game):
    """The others have chosen at random before each person is asked, and all are sent the same."""
    others = " random" * (len(GAMES[game].seats) - 1)
    last = "third" if len(GAMES[game].seats) == 3 else "second"
    sent, reveals = set(), set()
    for _ in range(8):
        ann = web.person()
        await ann.say(f"/play {game} {last}{others}")
        asked = await ann.say("/start resume")
        await ann.say("/why")
        frames = json.dumps([each for each in ann.heard if "ready" not in each])
        # A match's number, and a person's, are in its buttons.
        sent.add(re.sub(r'(\b[a-z]+:|match |"receipt": )\d+', r"\1", frames))
        revealed = await ann.press(asked.buttons[0], on=asked)
        reveals.add(tuple(re.findall(r"helped|shirked|bid \d+ and", revealed.text)))
    assert len(sent) == 1
    assert len(reveals) > 1
