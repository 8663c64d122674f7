"""The board as data, and playing by tapping on it."""

import re
from random import Random

import pytest

from bot.adapters.discord.markup import KEYBOARD as DISCORD
from bot.adapters.telegram.markup import KEYBOARD as TELEGRAM
from bot.chat.board import Role, Trace
from bot.chat.request import Pressed
from bot.views.games import VIEWS
from bot.views.games.social import SOCIAL_VIEWS
from engine.games import GAMES
from tests.support.people import TelegramPerson
from tests.support.visitors import WebPerson

BLACK, WHITE = "♟\ufe0e", "♙"
MOVE = re.compile(r"Take \d+|(Remove )?[a-g][1-7]([-x][a-g][1-7])?|\d+([-x]\d+)*")


def cells(seen):
    return {cell.name: cell for cell in seen.message.board.cells if cell.name}


def having(seen, **wanted):
    [(field, value)] = wanted.items()
    return {name for name, cell in cells(seen).items() if getattr(cell, field) == value}


async def tap(person, name, on=None):
    return await person._send(Pressed(cells(on or person.last)[name].action.encode()))


async def tap_key(person, row, column):
    """Through a platform, where several keys may have one label."""
    message = person.last.message
    if isinstance(person, TelegramPerson):
        return await person.press((row, column))
    if isinstance(person, WebPerson):
        return person._remember(await person.forge(message.ranks[row][column]))
    return await person.press(message.components[row]["components"][column]["custom_id"])


async def test_hexapawn_is_played_on_the_keyboard(ann):
    await ann.say("/hexapawn random")
    assert "First tap one of your pieces" in (await tap_key(ann, 1, 1)).notice
    assert "You played" not in (await tap_key(ann, 2, 1)).text
    seen = await tap_key(ann, 1, 1)
    assert (seen.edited, "You played b1-b2." in seen.text) == (True, True)
    assert (seen.buttons[:9].count(f"[{BLACK}]"), seen.buttons[:9].count("◌")) == (1, 1)
    end = await ann.finish()
    assert "|" not in end.text
    assert re.search(r"\[[♙♟]", "".join(end.buttons[:9]))
    assert end.buttons[9] == "Play again"
    assert "is over" in (await tap_key(ann, 0, 0)).notice


async def test_a_piece_with_two_moves_is_picked_up_and_put_down(chat):
    ann = chat.person()
    first = await ann.say("/play checkers random")
    assert having(first, role=Role.MOVABLE) == {"9", "10", "11", "12"}
    held = await tap(ann, "11")
    assert having(held, role=Role.SELECTED) == {"11"}
    assert having(held, role=Role.TARGET) == {"15", "16"}
    assert cells(held)["11"].spoken == "11: black man, selected"
    assert "can't go there" in (await tap(ann, "14")).notice
    assert cells(await tap(ann, "11")) == cells(first)
    assert having(await tap(ann, "9", on=held), role=Role.TARGET) == {"13", "14"}
    assert "You played 11-16." in (await tap(ann, "16", on=held)).text
    assert "earlier move" in (await tap(ann, "15", on=held)).notice
    assert "You played" not in (await tap(chat.person("Bob"), "15", on=held)).said


async def test_a_jump_marks_what_it_took_and_two_routes_are_never_guessed_between(chat):
    ann = chat.person()
    await ann.say("/play checkers B:W18:B14 random")
    await tap(ann, "14")
    end = await tap(ann, "23")
    traces = {name: cell.trace for name, cell in cells(end).items() if cell.trace != Trace.NONE}
    assert traces == {"14": Trace.LEFT, "18": Trace.TAKEN, "23": Trace.ARRIVED}
    await ann.say("/play checkers B:W6,7,14,15:B2 random")
    await tap(ann, "2")
    assert "More than one jump" in (await tap(ann, "18")).notice


async def test_a_tap_on_a_pile_takes_from_that_piece_on(chat):
    ann = chat.person()
    assert having(await ann.say("/nim perfect"), role=Role.TARGET) == {"6", "7", "8", "9", "10"}
    assert "You can take 1 to 5" in (await tap(ann, "2")).notice
    seen = await tap(ann, "9")
    assert "You took 2." in seen.text
    assert (len(having(seen, mark="●")), having(seen, trace=Trace.TAKEN)) == (7, {"8"})


async def test_hidden_marks_leave_no_sign_in_the_cells(chat):
    ann = chat.person()
    empty = await ann.say("/play blind first random")
    await ann.say("/resign")
    hiding = await ann.say("/play blind second random")
    assert [cell._replace(action=None) for cell in cells(hiding).values()] == [
        cell._replace(action=None) for cell in cells(empty).values()
    ]
    assert len(having(await ann.say("/resign"), mark="❌")) == 1


async def test_a_replay_shows_its_board_and_a_tap_leaves_it_alone(chat):
    ann = chat.person()
    await ann.say("/hexapawn")
    while not ann.last.is_over:
        await ann.press(ann.last.moves[0])
    await ann.say("/stats")
    replay = await ann.press(next(each for each in ann.last.buttons if each.startswith("Game 1")))
    assert having(replay, trace=Trace.ARRIVED) == {"a2"}
    looked = await tap(ann, "a2")
    assert ("just to look at" in looked.notice, looked.message) == (True, None)


@pytest.mark.long
@pytest.mark.parametrize("game", list(GAMES))
async def test_every_game_is_played_from_its_cells_and_fits_each_keyboard(chat, game):
    ann, rng = chat.person(), Random(1)
    seen = await ann.say(f"/play {game} random")
    for _ in range(24):
        labelled = sorted(filter(MOVE.fullmatch, seen.buttons))
        for keyboard in (TELEGRAM, DISCORD):
            shown = seen.message.on(keyboard)
            buttons = [button for row in shown.buttons for button in row]
            assert sorted(b.label for b in buttons if MOVE.fullmatch(b.label)) == labelled
            if seen.message.board and not shown.board:
                assert len(shown.buttons) <= keyboard.rows
                assert max(map(len, shown.buttons)) <= keyboard.columns
            assert len({button.action.encode() for button in buttons}) == len(buttons)
            # On Discord, four rows of squares leave too few buttons for what follows a game.
            is_crowded = keyboard is DISCORD and seen.is_over and game in ("most3", "least3")
            if game in ("hexapawn", "tictactoe", "blind", *SOCIAL_VIEWS) and not is_crowded:
                assert (shown.board, "|" in str(shown.text)) == (None, False)
        if seen.is_over:
            break
        if VIEWS[game].is_one_choice or "Which mark" in seen.text:
            seen = await ann.press(seen.buttons[0])
        else:
            choices = having(seen, role=Role.TARGET) or having(seen, role=Role.MOVABLE)
            seen = await tap(ann, rng.choice(sorted(choices)))
        assert not seen.notice
    assert chat.query("SELECT plies FROM matches")[0][0] > 1


@pytest.mark.parametrize(("game", "side"), [("checkers", 8), ("churrpurr", 7), ("4on7sq", 7)])
async def test_a_big_board_is_a_grid_where_there_is_room_and_else_a_picture(ann, game, side):
    seen = await ann.say(f"/play {game} random")
    if isinstance(ann, TelegramPerson):
        assert [len(row) for row in seen.message.buttons[:side]] == [side] * side
    elif isinstance(ann, WebPerson):
        assert [*map(len, seen.message.ranks)] == [side] * side
    else:
        assert seen.file.data.startswith(b"\x89PNG")
    assert "·" * 2 not in seen.text.replace(" ", "")
