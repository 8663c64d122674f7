"""Newcomers get the quick machines. Everyone else keeps theirs, and hears of the new one once."""

import contextlib
import json
import sqlite3

import pytest

from tests.play.nim import beat_it, play_out


def run_sql(chat, statement, *values):
    with contextlib.closing(sqlite3.connect(chat.path)) as database, database:
        return database.execute(statement, values).fetchall()


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        ("nim", "hindsight"),
        ("lastwins", "hindsight"),
        ("hexapawn", "prune"),
        ("tictactoe", "goal"),
        ("checkers", "squares"),
    ],
)
async def test_a_newcomers_machine(chat, game, rule):
    assert (await chat.person().learner(game))["rule"] == rule


@pytest.mark.parametrize("rule", ["cups", "watch"])
async def test_a_machine_that_was_never_chosen_is_kept(chat, rule):
    ann = chat.person()
    await beat_it(ann, f"/nim {rule}")
    run_sql(chat, "DELETE FROM chosen_learners")
    await beat_it(ann)
    kept = await ann.learner("nim")
    assert (kept["rule"], sum(kept["record"].values())) == (rule, 2)


async def test_the_new_machine_is_offered_once(chat):
    ann = chat.person()
    await ann.say("/rule nim cups")
    offered = await beat_it(ann)
    assert "Try Hindsight" in offered.text
    later = [await beat_it(ann), await beat_it(ann, "/nim watch")]
    await ann.say("/reset nim")
    await ann.press(ann.last.buttons[0])
    later.append(await beat_it(ann))
    assert not any("Hindsight" in " ".join([seen.text, *seen.buttons]) for seen in later)

    assert "Piles cracked" in (await play_out(ann, await ann.press("Try Hindsight", offered))).text
    await ann.say("/rule nim cups")
    assert sum((await ann.learner("nim"))["record"].values()) == 2


async def test_a_meter_from_an_earlier_release_is_neither_shown_nor_compared(chat):
    ann = chat.person()
    await beat_it(ann, "/nim cups")
    old = json.dumps({"before": 0.9, "after": 0.9, "best": 1, "slow_games": 2, "brakes": []})
    run_sql(chat, "UPDATE seats SET report = json_set(report, '$.meter', json(?))", old)
    run_sql(
        chat, "UPDATE learners SET last_report = json_set(last_report, '$.meter', json(?))", old
    )
    assert "Strength" not in (await ann.say("/why")).text
    seen = await beat_it(ann)
    assert any(change in seen.text for change in ("(±0)", "(+1)", "(−1)"))
    assert "less than a point" not in seen.text


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/play nim perfect hindsight", "would not be in that game"),
        ("/play nim squares", "Nim has no Square scorer rule"),
    ],
)
async def test_a_rule_that_cannot_play_is_refused(chat, line, answer):
    reply = await chat.person().answer(line)
    assert answer in str((reply.notice or reply.screen).text)
