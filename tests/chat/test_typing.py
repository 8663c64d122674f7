"""Games' names, near misses and chatter, as people type them."""

import pytest

from bot.chat.request import Typed
from bot.views.games import VIEWS
from engine.games import GAMES

NEWEST = "SELECT game FROM matches ORDER BY id DESC LIMIT 1"


@pytest.mark.long
@pytest.mark.parametrize(
    ("line", "game"),
    [
        ("checkers", "checkers"),
        ("Draughts easy", "checkers"),
        ("Tic Tac Toe", "tictactoe"),
        ("noughts and crosses", "tictactoe"),
        ("Noughts & Crosses first random", "tictactoe"),
        ("/tictactoe", "tictactoe"),
        ("play hexapawn", "hexapawn"),
        ("Let’s play Nim!", "nim"),
        ("nim 12 second", "nim"),
        ("blind tic tac toe", "blind"),
        *((f"{view.title} random", name) for name, view in VIEWS.items()),
    ],
)
async def test_a_games_name_opens_it(chat, line, game):
    assert not chat.conversation.lines.is_chatter_from_anyone(Typed(line))
    assert (await chat.person().say(line)).message.is_board
    assert chat.query(NEWEST) == [(game,)]


@pytest.mark.parametrize(
    ("language", "typed", "command"),
    [
        ("en", "give me a hint", "/hint"),
        ("es", "¿Por qué?", "/why"),
        ("pt_BR", "dica", "/hint"),
        ("de", "Innenleben", "/cups"),
        ("ru", "почему", "/why"),
    ],
)
async def test_a_buttons_word_can_be_typed(chat, language, typed, command):
    ann = chat.person("Ann", language)
    await ann.say("/nim 20")
    await ann.say("1")
    assert (await ann.say(typed)).said == (await ann.say(command)).said


@pytest.mark.parametrize("line", ["nim 10", "10 nim"])
async def test_a_legal_move_beside_its_games_name_is_that_move(chat, line):
    ann = chat.person()
    await ann.say("/nim 20")
    await ann.say("/hexapawn")
    assert not chat.conversation.lines.is_chatter_from_anyone(Typed(line))
    assert "You took 10" in (await ann.say(line)).text


async def test_a_move_that_is_spelt_like_a_game_is_played_only_while_it_is_legal(chat, monkeypatch):
    read = GAMES["nim"].read_move
    monkeypatch.setattr(
        type(GAMES["nim"]), "read_move", lambda _, text: read("6" if text == "hex" else text)
    )
    ann = chat.person()
    await ann.say("/nim 12")
    assert "You took 6" in (await ann.say("hex")).text
    await ann.say("hex")
    assert chat.query(NEWEST) == [("hexapawn",)]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("/cusp", "/cups"),
        ("/tarin nim 50 perfct", "/train nim 50 perfect"),
        ("/chekers", "/play checkers"),
        ("chekers", "/play checkers"),
        ("play tic tac tow", "/play tictactoe"),
        ("/nim 12 seat:secnod", "/nim 12 second"),
        ("nim secnod", "/nim second"),
        ("/class nwe Year 9", "/class new Year 9"),
        ("/clas lokc", "/class lock"),
        ("cups nim", "/cups nim"),
        ("can I try checkers?", "/play checkers"),
    ],
)
async def test_a_near_miss_offers_the_nearest_and_runs_nothing(chat, line, meant):
    reply = await chat.person().answer(line)
    assert f"Did you mean {meant}?" in str(reply.notice.text)
    assert reply.notice.buttons[0][0].action.line == meant
    assert chat.query("SELECT * FROM people") == []


@pytest.mark.parametrize("line", ["/cups chess", "/nim first second", f"/clas new {'é' * 30}"])
async def test_nothing_is_offered_that_is_far_off_or_too_long_for_a_button(chat, line):
    assert not (await chat.person().answer(line)).notice.buttons


async def test_a_near_miss_of_a_command_that_deletes_is_not_offered(telegram):
    ann = telegram.person()
    await ann.say("Tic Tac Toe")
    assert telegram.bot.query("SELECT count(*) FROM inbox") == [(1,)]
    assert (await ann.say("/froget")).buttons == ["Help"]
    assert telegram.bot.query(NEWEST) == [("tictactoe",)]


async def test_chatter_gets_something_to_tap(telegram):
    ann = telegram.person()
    await ann.say("hello there")
    await ann.press("Pick a game")
    await ann.press("Nim")
    await ann.say("thanks")
    assert "Pile: 10" in (await ann.press("Back to my game")).text
