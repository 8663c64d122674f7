"""Teachable bots, from the chat."""

import asyncio
import json
import re
import sys
from pathlib import Path

import pytest

from bot.chat.request import Request, Typed
from bot.experiments.screens.stories import STORIES
from engine.experiments import EXPERIMENTS
from engine.experiments.design import Experiment
from tests.support.audit import audit
from tests.support.bots import until
from tests.support.people import Seen, TelegramPerson


def free(seen):
    return [label for label in seen.buttons if re.fullmatch(r"\d+|[a-g][1-7]", label)]


async def finish(person):
    while not person.last.is_over:
        await person.press(free(person.last)[0])
    return person.last


async def test_a_first_game_through_the_real_libraries(world, ann):
    seen = await ann.say("/play 3on15line")
    assert free(seen) == [str(n) for n in range(1, 16)]
    over = await finish(ann)
    assert "What it learned" in (await ann.press("Details", on=await ann.press("Why?"))).text
    assert (await ann.press("Cups", on=over)).file.data.startswith(b"\x89PNG")
    assert "Memory" in ann.last.buttons
    assert (await ann.say("/bot")).text.startswith("Your bots")

    seen = await ann.say("/play 4on7sq random")
    if "Column d" in seen.buttons:
        assert "Back" in (await ann.press("Column a")).buttons
        await ann.press("Back")
        assert free(await ann.press("Column d")) == [f"d{n}" for n in range(1, 8)]
    assert (world.bot.discord is not None) == ("Column d" in seen.buttons)
    assert "You played d4." in (await ann.press("d4")).text
    assert "declined the draw" in (await ann.press("Offer a draw")).text
    assert audit(world.bot.database) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
async def test_the_server_never_imports_scikit_learn(served):
    ann = TelegramPerson(served, "Ann")
    await ann.say("/play 3on15line")
    board = ann.last
    await ann.send("/train 5")
    trained = await until(lambda: ann.showing("yours is unchanged"), 60)
    ann.last = board
    await finish(ann)
    assert "1 game you played meanwhile" in (await ann.press("Keep", on=trained)).text
    assert not re.search(
        "sklearn|numpy", await asyncio.to_thread(Path(f"/proc/{served.process.pid}/maps").read_text)
    )


async def test_undo_rewinds_the_board_and_not_the_lesson(chat):
    ann = chat.person()
    await ann.say("/play 3on15line")
    over = await finish(ann)
    assert free(await ann.press("Undo"))
    assert len((await ann.learner("3on15line"))["lessons"]) == 1
    assert "still open" in (await ann.press("Undo", on=over)).text
    while "Undo" in ann.last.buttons:
        before = ann.last
        await ann.press("Undo")
    assert len(free(ann.last)) == 15
    assert "earlier move" in (await ann.press("Undo", on=before)).notice


async def test_a_blind_board_gives_nothing_away(chat):
    ann = chat.person()
    await ann.say("/play blind second")
    assert len(free(ann.last)) == 9
    assert "hidden move" in ann.last.text
    assert " X " not in ann.last.text.partition("+")[2].partition("Your move")[0]
    assert "give its move away" in (await ann.say("/why")).text
    over = await ann.say("/resign")
    assert ("[X]" in over.text, "Undo" in over.buttons) == (True, False)
    assert "can't hide marks" in (await ann.say("/duel blind", in_group=True)).notice


async def test_making_naming_forking_and_deleting(chat):
    ann = chat.person()
    await ann.say("/bot new <b>Sparky</b>")
    assert "<b>Sparky</b> · Three on a line" in (await ann.press("Three on a line")).text
    await ann.press("Play")
    await finish(ann)
    await ann.say("/train 9")
    await ann.press("Keep")
    assert "only 10 lessons" in (await ann.say("/bot fork 11")).notice
    assert "as it was after 4 lessons" in (await ann.say("/bot fork 4 Junior")).text
    assert len((await ann.learner("3on15line"))["lessons"]) == 4
    assert "10 lessons" in (await ann.say("/bot select <B>sparky</b>")).text
    assert "1 to 20" in (await ann.say(f"/bot rename {'x' * 21}")).notice
    assert "Senior" in (await ann.say("/bot rename Senior")).text
    board, asked = await ann.say("/play 3on15line"), await ann.say("/bot delete")
    await ann.say("/bot select junior")
    assert "Senior is deleted" in (await ann.press("Yes, delete it", on=asked)).text
    assert "left unfinished" in (await ann.press("8", on=board)).notice
    assert (await ann.say("/bot")).buttons == ["Junior (Three on a line)", "New bot"]
    for _ in range(11):
        await ann.say("/bot new 4on7sq")
    assert "limit" in (await ann.say("/bot new blind")).notice
    await ann.say("/play blind")
    assert len(set((await ann.say("/bot")).buttons)) == 14


async def test_buttons_and_questions_keep_to_their_own_bot(chat):
    ann = chat.person()
    alpha = await ann.say("/bot new 3on15line Alpha")
    await ann.press("Play")
    over = await finish(ann)
    await ann.say("/bot new 3on15line Beta")
    assert "Beta" in (await ann.say("/reset")).text
    assert "Alpha" in (await ann.press("Play again", on=over)).text
    await ann.say("/bot select Beta")
    await ann.press("More", on=alpha)
    await ann.press("Rename")
    await ann.say("/bot rename Gamma")
    assert (await ann.say("/bot")).buttons[:2] == [
        "Gamma (Three on a line)",
        "Beta (Three on a line)",
    ]
    assert "Delete Beta" in (await ann.say("/bot delete beta")).text


@pytest.mark.long
async def test_every_setting_has_a_screen_and_a_new_algorithm_studies_again(chat):
    ann = chat.person()
    await ann.say("/train 3on15line 10")
    await ann.press("Keep")
    menu = await ann.say("/bot set")
    for label in menu.buttons[:-2]:
        assert f"{label}: " in (await ann.press(label, on=menu)).text
    assert "Offense: 0.8" in (await ann.say("/bot set offence 0,8")).text
    assert "a number from 0 to 1" in (await ann.say("/bot set faith nan")).notice
    assert "on or off" in (await ann.say("/bot set learning maybe")).notice
    await ann.say("/bot set algorithm BAYES")
    file = await ann.learner("3on15line")
    assert (file["settings"]["algorithm"], file["settings"]["pinned"]) == ("bayes", ["offense"])
    assert sum(file["habits"]["biases"]) > 10
    await ann.say("/bot set learning off")
    await ann.say("/play 3on15line")
    assert "learning is off" in (await finish(ann)).text
    await ann.say("/reset")
    await ann.press("Yes, reset it")
    after = await ann.learner("3on15line")
    assert (after["lessons"], after["settings"]["offense"]) == ([], 0.8)


async def test_commands_mean_the_bot_last_selected_or_played_whatever_came_between(chat):
    ann = chat.person()
    for line in ("new 3on15line Alpha", "new 3on15line Beta", "new 4on7sq Gamma", "select alpha"):
        await ann.say(f"/bot {line}")
    await ann.say("/nim")
    assert "Alpha" in (await ann.say("/bot set faith 0.3")).text
    await ann.say("/play 4on7sq")
    await ann.say("/nim")
    assert "Gamma" in (await ann.say("/bot set")).text
    assert "Gamma" in (await ann.say("/export 4on7sq")).text
    assert "Alpha" in (await ann.say("/train 3on15line 1")).text


async def test_two_of_a_persons_bots_cannot_share_a_name(chat):
    ann = chat.person()
    await ann.say("/bot new 3on15line pip")
    assert "already have a bot called PIP" in (await ann.say("/bot new 4on7sq PIP")).notice
    assert "Bolt" in (await ann.say("/bot new 4on7sq")).text
    assert "already have" in (await ann.say("/bot rename Pip")).notice
    assert "Renamed" in (await ann.say("/bot rename BOLT")).text
    assert chat.query("SELECT count(*) FROM learners") == [(2,)]
    await ann.say("/bot rename Mole")
    assert "your machine Mole 3" in (await ann.say("/play blind")).text


async def test_why_names_an_impulse_only_when_it_counts(chat):
    ann = chat.person()
    await ann.say("/play 3on15line second")
    assert "impulse" not in (await ann.press("Details", on=await ann.say("/why"))).text
    await ann.say("/bot set impulses on")
    await ann.say("/play 3on15line")
    await ann.press(free(ann.last)[0])
    assert "Its private impulse" in (await ann.press("Details", on=await ann.say("/why"))).text


async def test_a_blind_replay_shows_each_mark_as_it_is_made(chat):
    ann = chat.person()
    await ann.say("/play blind second")
    await finish(ann)
    await ann.press((await ann.say("/stats")).buttons[0])
    assert "[X]" in ann.last.text


async def test_a_file_carries_a_bot_to_someone_else(chat):
    ann, bob = chat.person(), chat.person("Bob")
    await ann.say("/rule tictactoe teachable")
    await ann.say("/train 10")
    await ann.press("Keep")
    seen = await ann.say("/export csv")
    assert "so this is JSON" in seen.text
    assert "Imported." in (await bob.upload("bot.json", seen.file.data)).text
    assert await bob.learner("tictactoe") == json.loads(seen.file.data)
    assert len(free(await bob.say("/play tictactoe"))) == 9


async def test_a_file_without_habits_is_learned_again_as_a_job(chat):
    ann, bob = chat.person(), chat.person("Bob")
    await ann.say("/train 3on15line 10")
    await ann.press("Keep")
    file = await ann.learner("3on15line")
    bare = json.dumps(file | {"habits": None}).encode()
    assert "Imported." in (await bob.upload("bot.json", bare)).text
    assert await bob.learner("3on15line") == file


@pytest.mark.long
@pytest.mark.parametrize(
    "curriculum",
    ["masters", "mediocrity", "benchmarks", "anomalies", "social", "tournament", "biography con"],
)
async def test_built_in_players_supply_a_curriculum(chat, curriculum):
    ann = chat.person()
    await ann.say("/bot new tictactoe")
    offer = await ann.say(f"/bot study {curriculum}")
    assert "built-in players supplied" in (await ann.press("Details")).text
    assert not (await ann.learner("tictactoe"))["lessons"]
    await ann.press("Keep", on=offer)
    assert {each["source"] for each in (await ann.learner("tictactoe"))["lessons"]} == {"studied"}


async def test_classmates_play_a_shared_bot_on_its_owners_terms(chat):
    teacher, ann, bob, eve = map(chat.person, ("Teacher", "Ann", "Bob", "Eve"))
    code = re.search(r"Code: (\w+)", (await teacher.say("/class new 9B")).text)[1]
    for student in (ann, bob):
        await student.say(f"/join {code}")
    await ann.say("/bot new 3on15line Ace")
    await ann.press("Play")
    await finish(ann)
    await ann.say("/bot share")
    await ann.press("They can play it")
    await bob.say("/bot")
    shared = await bob.press("Classmates' bots")
    assert "Ann" not in shared.text
    assert "isn't shared" in (await eve.press("Ace (Three on a line)", on=shared)).notice
    await bob.press("Ace (Three on a line)")
    over = await finish(bob)
    assert "hasn't let" in over.text
    assert (await bob.say("/cups", in_group=True)).private
    assert "someone else's" in (await eve.press("Cups", on=over)).notice
    assert len((await ann.learner("3on15line"))["lessons"]) == 1

    # Bob may study his own game with Ace, but not the one that Ann played.
    await bob.say("/bot new 3on15line")
    await bob.say("/bot study biography Ace")
    assert "1 lesson." in (await bob.press("Details")).text
    assert "no player called" in (await eve.say("/bot study biography Ace")).notice

    await ann.say("/bot share")
    await ann.press("They can teach it too")
    await bob.press("Play again", on=over)
    await finish(bob)
    assert len((await ann.learner("3on15line"))["lessons"]) == 2
    assert sum(label.startswith("Game") for label in (await ann.say("/stats")).buttons) == 1
    await bob.press("Play again")
    await ann.say("/forget")
    await ann.press("Yes, delete everything")
    assert "no longer shared" in (await bob.press("8")).notice


async def test_reviewing_and_its_time_limit(chat):
    ann = chat.person()
    wanted = re.search(r"wants to play (\d+)", (await ann.say("/bot review random 60")).text)[1]
    first = ann.last
    assert f"Your bot played {wanted}." in (await ann.press("Agree")).text
    assert "earlier move" in (await ann.press("Agree", on=first)).notice
    wanted = re.search(r"wants to play (\d+)", ann.last.text)[1]
    chat.now += 61
    late = await ann.press(next(move for move in free(ann.last) if move != wanted))
    assert "Time ran out" in late.text
    assert f"Your bot played {wanted}." in late.text
    await finish(ann)
    assert "What it learned" in (await ann.press("Details", on=await ann.press("Why?"))).text
    assert audit(chat.path) == 1


@pytest.mark.long
@pytest.mark.parametrize(
    ("mode", "game"), [("debate", "3on15line"), ("suggest", "4on7sq"), ("debate", "blind")]
)
async def test_a_rehearsal_teaches_and_leaves_the_real_game_alone(chat, mode, game):
    ann = chat.person()
    await ann.say(f"/bot new {game}")
    await ann.say(f"/bot {mode} second")
    assert "picks the real moves" in (await ann.say("/move 1")).notice
    assert "not the real game" in (await ann.press(mode.capitalize())).text
    assert "a square" in (await ann.say("/move elephant")).notice
    await ann.say(f"/move {free(ann.last)[0]}")
    chat.now += 301
    assert "finished without you" in (await ann.press("Agree")).text
    assert chat.query("SELECT plies FROM matches") == [(1,)]
    assert [each["source"] for each in (await ann.learner(game))["lessons"]] == ["rehearsed"]
    assert "Forget my moves" not in (await ann.press("Forget my moves")).buttons
    while not ann.last.is_over:
        await ann.press(
            "Let it move" if "Let it move" in ann.last.buttons else "Rehearse without me"
        )
    assert (await ann.learner(game))["lessons"][-1]["source"] == "played"


async def test_tournaments_rate_copies(chat):
    ann = chat.person()
    assert "hasn't finished a game" in (await ann.say("/bot favouritism")).notice
    await ann.say("/bot new 3on15line random")
    seen = await ann.say("/bot tournament 4")
    assert len(re.findall(r"^\d\. ", seen.text, re.MULTILINE)) == 4
    assert "random #2" in seen.text
    assert not (await ann.learner("3on15line"))["lessons"]
    await ann.press("Study it")
    assert "24 lessons" in (await ann.press("Details")).text
    for line, words in [
        ("benchmark 2", "benchmark"),
        ("social 2", "con"),
        ("favouritism", "preferred partner"),
        ("profile", "1 other bot"),
    ]:
        assert words in (await ann.say(f"/bot {line}")).text


async def test_auto_tune_shows_each_step(chat):
    ann = chat.person()
    assert "at least 10" in (await ann.say("/bot tune")).notice
    for line in ("offense 0.5", "tactical 1", "faith 1", "step 0.01"):
        await ann.say(f"/bot set {line}")
    await ann.say("/train 30")
    await ann.press("Keep")
    seen = await ann.say("/bot tune")
    tries = (await ann.press("Details", on=seen)).text
    assert "F1" not in seen.text
    assert re.search(r"Alpha 0.0002: F1 0\.\d+, no better", tries)
    assert "Step size 0.03" not in tries
    assert "Tune those too" in seen.buttons


@pytest.mark.long
@pytest.mark.parametrize("name", ["race", "poisoned", "newrules"])
async def test_an_experiment_asks_for_a_guess(chat, name, monkeypatch):
    monkeypatch.setitem(EXPERIMENTS, name, Experiment(EXPERIMENTS[name].trial, 1))
    ann = chat.person()
    await ann.say("/experiment")
    guess = (await ann.press(str(STORIES[name].title))).buttons[1]
    seen = await ann.press(guess)
    assert f"You guessed: {guess}." in seen.text
    assert "seed" not in seen.text
    assert f"matchbox experiment {name} --seed " in (await ann.press("Details")).text
    assert seen.file


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/play 4on7sq perfect", "no perfect opponent"),
        ("/play nim teacher", "no teacher opponent"),
        ("/train 3on15line punisher", "no punisher opponent"),
        ("/train hexapawn con", "no con opponent"),
        ("/rule 4on7sq prover", "no Prover rule"),
        ("/rule nim teachable", "no Teachable bot rule"),
        ("/bot set colour red", "no setting"),
    ],
)
async def test_what_a_game_lacks_is_refused_by_name(chat, line, cause):
    assert cause in (await chat.person().say(line)).notice


async def test_a_fork_with_a_taken_name_is_refused_before_it_studies(chat):
    ann = chat.person()
    await ann.say("/bot new 3on15line Pip")
    await ann.say("/train 3on15line 3")
    await ann.press("Keep")
    seen = await ann.say("/bot fork 2 pip")
    assert ("already have a bot called pip" in seen.notice, seen.text) == (True, "")


async def test_cancel_stops_only_the_job_that_it_was_shown_for(chat):
    ann, bob = chat.person(), chat.person("Bob")
    await ann.say("/bot new 3on15line")
    await bob.say("/bot new 3on15line")

    async def begin():
        reply = await chat.conversation.answer(Request(ann.sender, Typed("/bot tournament")))
        return Seen(message=(await anext(reply.then)).screen), reply.then

    (old, displaced), (new, running) = await begin(), await begin()
    assert "already ended" in (await ann.press("Cancel", on=old)).notice
    assert (await bob.press("Cancel", on=new)).notice
    assert chat.query("SELECT count(*) FROM jobs") == [(1,)]
    assert "Nothing changed" in (await ann.press("Cancel", on=new)).text
    for job in (displaced, running):
        assert "was cancelled" in str([reply async for reply in job][-1].screen.text)
    assert not chat.query("SELECT * FROM tournaments")
