"""Pictures in a language that is 40% longer: all of it is translated, and all of it fits."""

import re

import pytest

import engine
from bot.i18n import ENGLISH, reading_in
from bot.school.classes.screens.cards import draw_reveal
from bot.views.cupboard import open_cupboard
from bot.views.pictures import checkers, hexapawn, plain
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars, Lines
from bot.views.pictures.plot import Mark, Scorer, Spread
from bot.views.pictures.poster import Poster
from bot.views.pictures.sheet import DrawnCup, Sheet
from tests.support.pseudo import pseudo as lengthened
from tests.views.proofs import TALLEST, finish

# Squares such as a1 and codes such as KCENT are the same in every language.
ENGLISH_WORD = re.compile(r"\b[A-Za-z][a-z]{2,}\b")
CUT_SHORT = re.compile(r"\w…\w")


@pytest.fixture
def proofs(proofs):
    proofs.tallest = 1.4 * TALLEST
    checkers._caption.cache_clear()
    return proofs


@pytest.fixture
def in_pseudo(pseudo):
    with reading_in(pseudo):
        yield


def words_of(proofs):
    """All that was written, once it is known to be translated and whole."""
    words = " ".join(line for picture in proofs.pictures for line in picture)
    assert words
    assert not ENGLISH_WORD.findall(words)
    assert not CUT_SHORT.findall(words)
    return words


@pytest.mark.parametrize(
    "script",
    [
        "/nim 20|*|/cups|@Mark best moves",
        "/hexapawn|*|/cups",
        "/train hexapawn 20",
        "/rule tictactoe goal|/tictactoe|*|/cups",
        "/rule checkers squares|/cups checkers",
        "/rule checkers polynomial|/cups checkers",
        "/rule checkers rote|/cups checkers",
        "/rule checkers signature|/cups checkers",
        "/cups 4on7sq|@Memory",
        "/cups churrpurr",
        "/play checkers",
        "/play churrpurr",
    ],
)
async def test_pictures_in_conversation(chat, proofs, pseudo, script):
    ann = chat.person("Ann", pseudo)
    for step in script.split("|"):
        if step == "*":
            await finish(ann)
        else:
            await (ann.press(lengthened(step[1:])) if step[0] == "@" else ann.say(step))
    words_of(proofs)


@pytest.mark.parametrize(
    ("game", "scorer"),
    [("nim", Scorer.STUDENT), ("hexapawn", Scorer.TEAM), ("tictactoe", Scorer.CUPS)],
)
def test_cups_above_a_spread(proofs, in_pseudo, game, scorer):
    cupboard = open_cupboard(engine.new_learner(game), marked=True)
    spread = Spread([30, 44, 45, 52], dict(zip(Mark, (44, 45, 50), strict=True)), scorer)
    proofs.read(draw_reveal(cupboard.view, cupboard.sheet(), spread))
    assert lengthened("The spread of scores") in words_of(proofs)


@pytest.mark.parametrize(("name", "count"), [("Коробочка 24", 8), ("Коробочка 24, " * 3, 2)])
def test_a_long_name_wraps_on_its_box(proofs, in_pseudo, name, count):
    cup = open_cupboard(engine.new_learner("hexapawn")).pictured[0]
    empty = DrawnCup(cup.key, name, 1, dict.fromkeys(cup.beads, 0), {})
    proofs.read(hexapawn.draw_boxes(Sheet("", "", [empty] * count)))
    assert words_of(proofs).count("Коробочка") == name.count("Коробочка") * count


def test_a_plug_in_games_cups(proofs, in_pseudo):
    name, beads = "Стаканчик для бусин номер 7, до игры", dict.fromkeys("1234567", 0)
    proofs.read(plain.draw_cups(Sheet("", "", [DrawnCup("7", name, 0, beads, {})] * 2)))
    assert f"{name} {lengthened('empty: it resigns')}" in words_of(proofs)


def test_a_poster_keeps_the_whole_name_of_its_game(proofs):
    game = lengthened("Three in a row on a line of fifteen")
    others = map(lengthened, ("Can you beat", "my machine?", "It has learned from 2,000 games"))
    first, second, caption = others
    proofs.read(Poster(first, second, game, caption, "ABCD", caption, "").draw())
    assert game in " ".join(proofs.pictures[0])


def test_a_figures_numbers_are_in_the_language_of_each_drawing(proofs, pseudo):
    x_label = lengthened("Games that it has played, in the chat and in training, since it was new")
    panels = [Lines("", x_label, {"": [(0, 0.5), (4000, 1)]}), Bars("", {"": -0.25}, "+.2f")]
    for language in (ENGLISH, pseudo, ENGLISH):
        with reading_in(language):
            proofs.read(Figure("", "", panels).draw())
    first, other, again = proofs.pictures
    assert {"−0.25", "4,000"} <= set(first)
    assert {"−0,25", "4 000"} <= {" ".join(each.split()) for each in other}
    assert again == first
