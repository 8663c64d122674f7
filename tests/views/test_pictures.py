"""Every kind of picture can be read 360 px wide: the ink of each line is measured."""

import re

import pytest

import engine
from bot.school.classes.screens import cards
from bot.school.classes.screens.cards import draw_reveal
from bot.views.actions import TurnCups
from bot.views.cupboard import open_cupboard
from bot.views.pictures import plain
from bot.views.pictures.canvas import Canvas
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars, Grid, Lines
from bot.views.pictures.plot import Mark, Spread
from bot.views.pictures.sheet import DrawnCup, Sheet
from tests.school.rooms import open_room, play_all
from tests.views.proofs import finish

LONG = "A name that goes on for much longer than anyone expected"


@pytest.mark.long
@pytest.mark.parametrize(
    "script",
    [
        "/hexapawn|*|/cups|@Mark best moves|@Box 8|@Then and now|/stats",
        "/train nim 2000|@Keep|/cups",
        "/rule nim cups|/train nim 2000 first 20|@Keep|/cups|@Then and now|@All cups|@Cup 20"
        "|@Then and now",
        "/nim 20|*|/cups|@Mark best moves|@Cup 20|@Then and now",
        "/rule hexapawn cups|/train hexapawn 2000|@Keep|/cups",
        "/rule tictactoe menace|/train tictactoe 3000|@Keep|/cups",
        "/train hexapawn 50",
        "/train tictactoe 300",
        "/rule tictactoe goal|/tictactoe|*|/cups",
        "/rule checkers squares|/cups checkers",
        "/cups checkers|/stats checkers",
        "/cups 4on7sq|@Memory",
        "/bot new 3on15line Pip|/bot profile|/bot tournament 4",
        "/bot new 3on15line 王小明|/bot new 3on15line محمد علي|/bot new 3on15line น้ำผึ้ง किरण"
        "|/bot profile|/bot tournament 4|@Favouritism",
        "/play checkers",
        "/play churrpurr",
    ],
)
async def test_pictures_in_conversation(chat, proofs, script):
    ann = chat.person("Ann")
    for step in script.split("|"):
        if step == "*":
            await finish(ann)
        else:
            await (ann.press(step[1:]) if step[0] == "@" else ann.say(step))
    assert proofs.pictures


def test_panels_with_long_names_wrap(proofs):
    names = [f"{LONG} {n}" for n in range(3)]
    panels = [
        Lines(LONG * 2, "Games", {name: [(0, 0.5), (50_000, 0.5)] for name in names}),
        Bars("Bars", dict.fromkeys(names, -0.4), dots={names[0]: [0.1, 0.9]}),
        Grid("Grid", [[-0.25] * 7], names[:1], ["unusually long"] * 7),
    ]
    proofs.read(Figure(LONG, LONG * 2, panels, LONG * 3).draw())
    assert " ".join(proofs.pictures[0]).startswith(f"{LONG} {LONG * 2}")


def test_a_plug_in_games_cups(proofs):
    beads = {LONG: 9999, **{f"{n} from B": n * 400 for n in range(7)}}
    cups = [DrawnCup(f"A 3, B {n}\nplayer 1", f"Cup {n}", 0, beads, {LONG: 3}) for n in range(4)]
    proofs.read(plain.draw_cups(Sheet(LONG, LONG, cups)))


@pytest.mark.parametrize("game", ["nim", "hexapawn"])
def test_the_reveal(proofs, game):
    cupboard = open_cupboard(engine.new_learner(game), marked=True)
    marks = {Mark.UNTAUGHT: 44, Mark.SILVER: 45, Mark.GOLD: 50}
    spread = Spread([30, 44, *[45] * 20, 52], marks)
    proofs.read(draw_reveal(cupboard.view, cupboard.sheet(), spread))


def test_a_canvas_will_not_write_small(proofs):
    canvas = Canvas(720, 300)
    canvas.text((360, 30), "tiny", 5)
    canvas.text((360, 150), LONG, 40, fit=300)
    canvas.bead((60, 260), 12, "#000000", "467")
    canvas.pill((360, 260), "+467", 5)
    proofs.read(canvas.png())
    assert " ".join(proofs.pictures[0]) == f"tiny {LONG} 467 +467"


def test_a_released_button_opens_the_first_picture_of_its_shelf():
    assert TurnCups.decode("shelf:7:1:0") == TurnCups(7, 1, 0, part=1)


@pytest.mark.parametrize("format_", ["coach", "bughunt"])
async def test_a_reveal_counts_the_cups_and_beads_that_it_draws(chat, monkeypatch, format_):
    sheets, pictures = [], cards.reveal_pictures

    def spy(*given):
        sheets.append((drawn := pictures(*given))[0])
        return drawn

    monkeypatch.setattr(cards, "reveal_pictures", spy)
    room = await open_room(chat)
    ann, ben = await room.student("Ann"), await room.student("Ben")
    await room.teacher.say(f"/challenge {format_} 5")
    for student in (ann, ben):
        await student.say("/challenge")
        await play_all(student, lambda seen: seen.moves[0])
    await room.teacher.say("/challenge end")
    await room.teacher.say("/challenge results")
    [sheet] = sheets
    cups, beads = re.search(r"Shown: (\d+) \w+, (\d+) beads?", sheet.subtitle).groups()
    assert int(cups) == len(sheet.cups) == {"coach": 9, "bughunt": 19}[format_]
    assert int(beads) == sum(sum(cup.beads.values()) for cup in sheet.cups)
