"""/cups: the whole machine, one cup, and then and now."""

import io
import re
from itertools import pairwise

import pytest
from PIL import Image, ImageChops

import engine
from bot.chat.machine import Colour, Verdict, stack_height
from bot.views.actions import TurnCups
from bot.views.cupboard import open_cupboard
from bot.views.cups import ShowCup, ThenAndNow
from bot.views.pictures.canvas import BEADS
from tests.school.rooms import open_room


async def play(person, line):
    await person.say(line)
    while not person.last.is_over:
        await person.press(person.last.moves[-1])


def titles(seen):
    return [cup.title for cup in seen.message.cups.cups]


def beads_shown(seen):
    return {cup.title: [each.beads for each in cup.colours] for cup in seen.message.cups.cups}


def action_of(seen, label):
    return next(each.action for row in seen.message.buttons for each in row if each.label == label)


@pytest.mark.parametrize("pile", [10, 14, 20])
async def test_nim_opens_on_every_cup_up_to_the_largest_pile_met(chat, pile):
    ann = chat.person("Ann")
    await play(ann, f"/nim {pile}")
    await play(ann, "/nim 6")
    seen = await ann.say("/cups")
    assert titles(seen) == [f"Cup {n}" for n in range(2, pile + 1)]
    assert set(titles(seen)) <= set(seen.buttons)
    assert "Next" not in seen.buttons


async def test_hexapawn_opens_on_all_its_boxes_and_each_is_a_tap_away_on_discord_too(chat):
    ann = chat.person("Ann")
    await play(ann, "/hexapawn")
    seen = await ann.say("/cups")
    assert titles(seen) == [f"Box {n}" for n in range(1, 20)]
    assert {each.label for row in seen.message.fewer_buttons for each in row} == set(seen.buttons)


async def test_it_marks_what_the_last_game_changed_and_what_the_machine_has_judged(chat):
    ann = chat.person("Ann")
    await play(ann, "/nim 10")
    before = beads_shown(await ann.say("/cups"))
    await play(ann, "/nim 10")
    counted = int(re.search(r"Piles cracked: (\d+)", ann.last.text)[1])
    seen, judged = await ann.say("/cups"), (await ann.learner("nim"))["judged"]
    cups, verdicts = seen.message.cups.cups, {"won": Verdict.CRACKED, "lost": Verdict.LOST}
    assert {cup.title: [each.before for each in cup.colours] for cup in cups} == before
    assert f"changed {sum(cup.has_changed for cup in cups)} cups" in seen.text
    assert (judged["2"], cups[0].verdict) == ("won", Verdict.NONE)
    assert sum(cup.verdict == Verdict.CRACKED for cup in cups) == counted
    for pile, cup in enumerate(cups[1:], start=3):
        assert cup.verdict == verdicts.get(judged.get(str(pile)), Verdict.NONE)


async def test_a_results_panel_leads_with_the_pile_that_it_names(chat):
    ann, checked = chat.person("Ann"), 0
    for pile in range(10, 20):
        await play(ann, f"/nim {pile}")
        cups = ann.last.message.machine().cups
        assert len(cups) <= 2
        assert sum(bool(cup.note) for cup in cups) <= 1
        if named := re.search(r"worked out pile (\d+)", ann.last.text):
            assert cups[0].title == f"Cup {named[1]}"
            checked += 1
    assert checked


async def test_a_tap_shows_one_cup_and_then_and_now_sets_it_beside_a_new_one(chat):
    ann = chat.person("Ann")
    for _ in range(2):
        await play(ann, "/nim 10")
    whole = beads_shown(await ann.say("/cups"))
    one = await ann.press("Cup 10")
    assert one.message.cups.is_large
    assert beads_shown(one) == {"Cup 10": whole["Cup 10"]}
    both = await ann.press("Then and now")
    assert beads_shown(both) == {"Cup 10 then": [3] * 5, "Cup 10 now": whole["Cup 10"]}
    assert whole["Cup 10"] != [3] * 5
    assert titles(await ann.press("Previous")) == ["Cup 9 then", "Cup 9 now"]
    assert beads_shown(await ann.press("All cups")) == whole
    for title, beads in beads_shown(await ann.press("Then and now")).items():
        name, when = title.rsplit(" ", 1)
        assert beads == (whole[name] if when == "now" else [3] * len(beads))


async def test_classic_cups_are_one_tap_away(chat):
    ann = chat.person("Ann")
    await ann.say("/cups nim")
    await ann.press("Play the classic cups")
    assert (await ann.learner("nim"))["rule"] == "cups"
    assert "Play the classic cups" not in (await ann.say("/cups nim")).buttons


async def test_every_box_of_a_move_is_reached_by_next(chat):
    ann = chat.person("Ann")
    await ann.say("/rule tictactoe menace")
    await ann.say("/cups tictactoe")
    seen = titles(await ann.press("Move 5"))
    while "Next" in ann.last.buttons:
        seen += titles(await ann.press("Next"))
    assert len(set(seen)) == len(seen) == 108


@pytest.mark.parametrize("fields", ["0:0", "2:0:0", "0:1:4"])
async def test_buttons_already_sent_open_the_whole_machine(chat, fields):
    ann = chat.person("Ann")
    await play(ann, "/hexapawn")
    learner_id = action_of(await ann.say("/cups"), "Box 1").learner_id
    assert len(titles(await ann.forge(f"shelf:{learner_id}:{fields}"))) == 19


async def test_a_challenges_cups_hide_the_best_moves_and_are_nobody_elses(chat):
    room = await open_room(chat)
    ann, ben = await room.student("Ann"), await room.student("Ben")
    await room.teacher.say("/challenge coach")
    await play(ann, "/challenge")
    seen = await ann.press("Cups")
    assert not {"Mark best moves", "Play the classic cups"} & set(seen.buttons)
    own = action_of(seen, "Cup 4")
    marked = [
        TurnCups(own.learner_id, 0, marked=1),
        ShowCup(own.learner_id, 0, 1, 1, own.number),
        ThenAndNow(own.learner_id, 0, 1, 1),
    ]
    for action in marked:
        assert "★" not in (await ann.forge(action.encode())).text
        assert (await ben.forge(action.encode())).message is None


def test_a_stack_grows_with_its_count_on_one_scale():
    assert [*map(stack_height, range(9))] == [*range(9)]
    assert all(stack_height(a) < stack_height(b) for a, b in pairwise((8, 15, 31, 99, 310, 999)))
    assert [stack_height(n, most=310) for n in (0, 1, 31, 155, 310)] == [0, 1, 2, 12, 24]
    assert [Colour(0, "", now, 310).growth for now in (309, 310, 312)] == [-1, 0, 1]


@pytest.mark.parametrize("game", ["nim", "hexapawn", "tictactoe"])
def test_31_beads_and_310_do_not_look_alike(game):
    def coloured_pixels(count):
        learner = engine.new_learner(game)
        learner.cups = [[count] * len(cup) for cup in learner.cups]
        cupboard = open_cupboard(learner)
        picture = Image.open(io.BytesIO(cupboard.view.draw(cupboard.sheet()))).convert("RGB")
        apart = ImageChops.difference(picture, Image.new("RGB", picture.size, BEADS[0]))
        return sum(apart.convert("L").histogram()[:22])

    assert coloured_pixels(310) > 1.25 * coloured_pixels(31)
