import re

import pytest

from engine.learners.samuel import player
from tests.support.audit import audit

ENDING = "B:W18,24,27,28,K10,K15:B12,16,20,K22,K25,K29"
PDN = b'[Event "caf\xe9"]\r\n1. 11-15 23-19 2. 8-11 1-0\r\n\r\n[Event "b"]\r\n1. 11-15 24-15 *'


@pytest.fixture(autouse=True)
def _quick_search(monkeypatch):

    monkeypatch.setattr(player, "FULL", player.Effort(2, 100))


def moves(seen):
    return [label for label in seen.buttons if re.fullmatch(r"\d+([-x]\d+)+", label)]


async def test_a_move_is_one_tap_and_one_edit_of_a_picture(ann):
    first = await ann.say("/play checkers")
    assert moves(first) == ["9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"]
    seen = await ann.press("11-15")
    assert seen.edited
    assert ann.drawing_of(seen) != ann.drawing_of(first)
    assert "You played 11-15." in seen.text
    assert "and expects:" in (await ann.say("/why")).text
    assert b"1. 11-15 " in (await ann.say("/export pdn")).file.data
    assert "Game 2, 1... 24-15" in (await ann.upload("old.pdn", PDN)).text


@pytest.mark.long
@pytest.mark.parametrize(
    ("rule", "learned"),
    [("rote", "It stored"), ("polynomial", "weights moved"), ("signature", "by the winner")],
)
async def test_each_rule_learns_from_a_game_and_shows_it(chat, rule, learned):
    ann = chat.person()
    await ann.say(f"/rule checkers {rule}")
    before = await ann.learner("checkers")
    await ann.say("/play checkers")
    while not ann.last.is_over:
        await ann.press(moves(ann.last)[0])
    assert learned in (await ann.press("Why?")).text + (await ann.press("Details")).text
    assert await ann.learner("checkers") != before
    assert audit(chat.path) == 1
    for line in ("/why", "/cups", "/stats"):
        assert "Checkers" in (await ann.say(line)).text
    assert (await ann.press("Game 1: it won")).file
    assert (
        "Imported."
        in (await chat.person("Bob").upload("a.json", (await ann.say("/export")).file.data)).text
    )


async def test_a_game_from_a_position_is_apart_from_the_usual_one(chat):
    ann = chat.person()
    await ann.say("/play checkers")
    assert len(moves(await ann.say(f"/play checkers {ENDING}"))) == 5
    assert "still open" in (await ann.say(f"/play {ENDING.lower()} checkers")).text
    assert len(moves(await ann.press("New game"))) == 5
    assert "given twice" in (await ann.say("/play checkers B:W5:B5")).notice
    for fen in ("W:W:B5", "B:W:B5"):
        assert "already over" in (await ann.say(f"/play checkers {fen}")).notice
    spaced = await ann.say("/play checkers B: W18, K10 : B12, K22, second random")
    assert "22x6" in spaced.text
    assert "can't start from a position" in (await ann.say(f"/play nim {ENDING}")).notice
    await ann.say("/play checkers")
    assert len(moves(await ann.press("New game"))) == 7


async def test_many_moves_take_two_taps_where_they_must(chat):
    ann = chat.person()
    seen = await ann.say("/play checkers B:W29:BK6,K7,K8,K14,K15,K16,K22,K23,K24 random")
    assert len(moves(seen)) > 20
    narrow = (await ann.press("From 15")).message.fewer_buttons
    assert [button.label for button in narrow[0]] == ["15-10", "15-11", "15-18", "15-19", "Back"]


async def test_a_book_is_studied_by_a_copy(chat):
    ann = chat.person()
    assert "It studied 2 moves from 1 game." in (await ann.upload("games.txt", PDN)).text
    await ann.press("Keep")
    file = await ann.learner("checkers")
    await ann.say("/reset")
    assert "the book games that it came with" in (await ann.press("Yes, reset it")).text
    assert (file["rule"], file["moves"]) == (
        "signature",
        (await ann.learner("checkers"))["moves"] + 2,
    )
    assert "no games" in (await ann.upload("a.pdn", b"Dear diary")).text
    assert "an archive" in (await ann.upload("a.pdn", b"PK\x03\x04\x14\x00\x00\x00")).notice
    assert "may be 10 MB" in (await ann.upload("a.pdn", b" " * 10_000_001)).notice
    assert "PDN is for checkers" in (await ann.say("/export nim pdn")).notice


async def test_a_discarded_book_leaves_the_rule_as_it_was(chat):
    ann = chat.person()
    await ann.say("/rule checkers rote")
    await ann.upload("games.pdn", PDN)
    await ann.press("Discard")
    assert (await ann.learner("checkers"))["rule"] == "rote"


async def test_a_long_replay_can_be_leapt_through(chat):
    ann = chat.person()
    await ann.say("/play checkers")
    for _ in range(7):
        await ann.press(moves(ann.last)[0])
    await ann.say("/resign")
    first = await ann.press((await ann.say("/stats")).buttons[0])
    assert first.buttons == ["Next", "+10", "End"]
    assert "move 11 of 15" in (await ann.press("+10")).text
    assert (await ann.press("End")).buttons == ["Back", "Start", "−10"]


async def test_training_stops_when_its_time_is_up(chat, monkeypatch):
    monkeypatch.setattr("bot.play.commands.jobs.LIMIT_SECONDS", 0)
    monkeypatch.setattr("engine.learners.samuel.player.SamuelsPlayer.test_games", 2)
    seen = await chat.person().say("/train checkers 100000")
    assert "stopped short of 100,000" in seen.text
    assert "v material" in seen.text


async def test_only_a_real_reply_counts_towards_what_a_reply_costs(chat, monkeypatch):
    workers, kinds = chat.conversation.services.workers, []

    async def noting(work, kind=None, run_move=workers.run_move):
        kinds.append(kind and kind[0])
        return await run_move(work, kind)

    monkeypatch.setattr(workers, "run_move", noting)
    ann = chat.person()
    await ann.say("/play checkers easy")
    assert "move" not in kinds
    await ann.press("11-15")
    assert "move" in kinds
