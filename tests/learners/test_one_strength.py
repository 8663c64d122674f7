"""One machine has one strength, whichever screen shows it."""

import re
from random import Random

import pytest

from bot.views import drills
from bot.views.machine_actions import ShowDraft, ShowStats, TrainMachine
from engine import GAMES, Choice, SmallGame, Student, new_learner, train
from engine.graph import graph_of
from engine.learner import Record
from engine.learners import load_learner
from engine.strength import Strength, exact_strength, share_of_points, strength


def shown(seen):
    """The strength on a screen, or the later one of a before and after."""
    return int(re.search(r"Strength [▰▱ ]*(?:\d+ → )?(\d+)", seen.text)[1])


async def finish_nim(person):
    seen = await person.say("/nim")
    while "Play again" not in seen.buttons:
        seen = await person.press("Take 1")
    return seen


class Scripted(Student):
    """A machine without cups, which makes the best move or else any."""

    rule, plays = "scripted", SmallGame
    learn = describe = dump = load = None

    def __init__(self, game, is_faultless):
        super().__init__(game)
        self.is_faultless = is_faultless

    def choose(self, position, rng):
        def worth(move):
            after = graph_of(self.game).locate(self.game.play(position, move)).node
            return exact_strength(self.game, None, after, False)

        moves = self.game.moves(position)
        return Choice(max(moves, key=worth) if self.is_faultless else rng.choice(moves))


@pytest.mark.parametrize("game", ["nim", "hexapawn", "tictactoe"])
def test_faultless_play_is_100_even_when_it_is_sampled(game):
    assert strength(Scripted(GAMES[game], True)).points == 100


def test_a_sample_agrees_with_the_exact_figure_of_the_same_play():
    player = Scripted(GAMES["nim"], False)
    player.sparring_games = 1100
    sampled, exact = strength(player), strength(new_learner("nim"))
    assert (exact.points, exact.margin) == (21, 0)
    assert abs(sampled.value - exact.value) < sampled.margin < 0.07


def test_luck_is_seldom_taken_for_a_change():
    rng = Random(1)

    def tested():
        wins = sum(rng.random() < 0.4 for _ in range(30))
        return share_of_points(Record(wins, 30 - wins))

    assert sum(bool(tested().gain_over(tested())) for _ in range(400)) < 20
    assert Strength(0.5).gain_over(Strength(0.49)) == 1


def test_three_more_wins_in_twenty_is_not_called_better():
    few = drills.progress({"random": Record(10, 10)}, {"random": Record(13, 7)})
    many = drills.progress({"random": Record(100, 100)}, {"random": Record(130, 70)})
    assert "about as well" in str(few)
    assert "better than before" in str(many)


def test_the_checkers_test_shows_what_squares_has_learned():
    learner = new_learner("checkers", "squares")
    new = strength(learner)
    train(learner, 30, "itself", 1)
    assert new.points == 50
    assert strength(learner).gain_over(new) > 0


async def test_a_result_and_every_screen_after_it_agree(chat):
    ann = chat.person()
    result = await finish_nim(ann)
    points = strength(load_learner(await ann.learner("nim"))).points
    assert shown(result) == points > 21
    assert shown(stats := await ann.say("/stats")) == points
    assert f"It is up {points - 21} over its last game." in stats.text
    assert shown(await ann.say("/rule")) == points
    assert re.search(rf"Strength [▰▱ ]*{points}\b", (await ann.say("/machines")).text)
    assert f" {points} → " in (await ann.say("/train 1")).text


async def test_real_cups_have_the_strength_of_a_machine_with_the_same_beads(chat):
    ann = chat.person()
    counted = await ann.say("/counts 4: 30 1; 5: 1 30")
    sheet = b"cup,move,beads\n4,1,30\n4,2,1\n5,1,1\n5,2,30\n"
    assert shown(counted) == shown(await ann.upload("nim.csv", sheet)) > 21
    assert shown(await ann.say("/stats")) == shown(counted)
    assert "New cups have 21." in counted.text


async def test_the_default_nim_machine_trains_on_every_pile(chat):
    ann = chat.person()
    trained = await ann.say("/train nim")
    assert "It got stronger." in trained.text
    assert "from every pile and in both seats" in trained.text
    assert shown(trained) == shown(await ann.press("Keep")) > 95


async def test_training_another_rule_leaves_the_machine_that_is_played(chat):
    ann = chat.person()
    await finish_nim(ann)
    trained = await ann.say("/train nim cups 100 fresh")
    assert "Best possible: 93.3%" in trained.text
    kept = await ann.press("Keep")
    assert "You play a different machine" in kept.text
    assert shown(kept) == shown(trained) == shown(await ann.say("/stats nim cups"))
    assert (await ann.learner("nim"))["rule"] == "hindsight"
    await ann.press("Play", on=kept)
    assert (await ann.learner("nim"))["rule"] == "cups"


async def test_a_copy_is_offered_again_to_its_owner_alone(chat):
    ann, bob = chat.person(), chat.person("Bob")
    trained = await ann.say("/train nim 5")
    [(draft_id, learner_id)] = chat.query("SELECT id, learner_id FROM drafts")
    await bob.say("/stats nim")
    for action in (ShowDraft(draft_id), ShowStats(learner_id), TrainMachine(learner_id)):
        assert (await bob.forge(action.encode())).notice
    again = await ann.forge(ShowDraft(draft_id).encode())
    assert "whose strength is 21" in again.text
    assert shown(again) == shown(trained) == shown(await ann.press("Keep"))
