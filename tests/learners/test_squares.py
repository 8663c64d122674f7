import pytest

from tests.play.test_checkers import moves
from tests.support.audit import audit


@pytest.mark.long
async def test_it_plays_explains_learns_and_shows_its_squares(chat, monkeypatch):
    monkeypatch.setattr("engine.learners.squares.learner.BRANCHES", 2)
    ann = chat.person()
    await ann.say("/rule checkers squares")
    assert "Every square is worth 0" in (await ann.say("/cups checkers")).text
    board = await ann.say("/play checkers")
    await ann.press(moves(board)[0])
    assert "It thinks the game is about even." in (await ann.say("/why")).text
    assert "for the squares that they stand on" in (await ann.press("Details")).text
    assert "plenty left to play for" in (await ann.say("/move draw")).text
    assert "plenty left to play for" in (await ann.say("/why")).text
    await ann.say("/play checkers")
    await ann.press("New game")
    while not ann.last.is_over:
        await ann.press(moves(ann.last)[0])
    assert "These changed most" in (await ann.press("Why?")).text
    assert audit(chat.path) >= 1
    assert (await ann.say("/cups")).file
    assert "What its last game changed" in (await ann.press("Last game")).text
    assert "A man on 28" in (await ann.press("Figures as text")).text
    assert "Checkers" in (await ann.say("/stats")).text
    file = (await ann.say("/export")).file.data
    assert "Imported." in (await chat.person("Bob").upload("a.json", file)).text


@pytest.mark.long
async def test_it_can_be_trained(chat, monkeypatch):
    monkeypatch.setattr("engine.learners.squares.learner.Squares.test_games", 2)
    ann = chat.person()
    await ann.say("/rule checkers squares")
    result = await ann.say("/train checkers 3")
    assert "Against the material player" in (await ann.press("Details")).text
    await ann.press("Keep", on=result)
    assert any((await ann.learner("checkers"))["weights"].values())
