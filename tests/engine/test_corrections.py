"""A review's corrections, what counts as strategic, and the bots from before both."""

import json
from random import Random
from statistics import fmean

import pytest

from engine.evidence import Label, Pattern, Skipped
from engine.experiments import mentoring
from engine.experiments.teaching import losses_after_lessons
from engine.fields import FileError
from engine.files import parse_learner_file, read_learner_file, write_json
from engine.game import SEATS, Result
from engine.games import GAMES
from engine.games.lines import OFFER
from engine.jobs import finish
from engine.learner import dump_learner
from engine.learners import load_learner
from engine.learners.teachable.bot import TeachableBot, studying
from engine.learners.teachable.settings import Algorithm, Senses, Settings
from engine.match import Match
from engine.ratings import Rating
from engine.teaching.correction import correct
from engine.teaching.curricula import as_studied
from tests.support.mentoring import ChapterCareer
from tests.support.shared import ROOT

LINE, BLIND = GAMES["3on15line"], GAMES["blind"]


def after(moves, game=LINE):
    return Match.begin(game, game.start()).with_moves(moves.split())


def opened(file):
    return load_learner(read_learner_file("a.json", json.dumps(file).encode()))


def test_a_correction_changes_habits_that_carry_to_other_positions_and_leaves_memory_alone():
    bot = TeachableBot(LINE)
    taught = correct(bot, after("8 1 9 2"), "15", "10")
    assert (taught.proposed.pattern, taught.chosen.pattern) == (Pattern.THEY_WIN_NEXT, Pattern.WON)
    assert taught.proposed.score.after < 0 == taught.chosen.score.before < taught.chosen.score.after
    assert bot.choose(after("5 15 6 14").positions[-1], Random(1)).move in ("4", "7")
    assert (len(bot.log), len(bot.memory), bot.record.games) == (1, 0, 0)


def test_what_is_no_lesson(monkeypatch):
    bot, off = TeachableBot(GAMES["4on7sq"]), TeachableBot(LINE, Settings(learning=False))
    start = after("", bot.game)
    for proposed, chosen in [("d4", "d4"), ("d4", OFFER), (OFFER, "d4")]:
        assert correct(bot, start, proposed, chosen) is None
    assert correct(off, after(""), "1", "8") == Skipped.OFF
    monkeypatch.setattr("engine.learners.teachable.bot.MAX_LESSONS", 0)
    assert correct(bot, start, "a1", "d4") == Skipped.FULL
    assert not bot.log + off.log


def test_mirror_images_look_alike():
    assert correct(TeachableBot(LINE), after("8"), "7", "9").look_alike
    assert not correct(TeachableBot(LINE), after("8"), "1", "9").look_alike


def test_a_blind_correction_holds_no_hidden_mark():
    bots = [TeachableBot(BLIND), TeachableBot(BLIND)]
    for bot, moves in zip(bots, ["a1 b2 a3", "c3 b2 c2"], strict=True):
        correct(bot, after(moves, BLIND), "b1", "a1")
    assert len(bots[0].log) == 1
    assert dump_learner(bots[0]) == dump_learner(bots[1])


@pytest.mark.long
@pytest.mark.parametrize(
    "settings", [{}, {"algorithm": Algorithm.BAYES}, {"senses": Senses.SQUARES}], ids=str
)
def test_a_reviewed_bot_is_rebuilt_from_its_log(settings):
    bot, rng = TeachableBot(LINE, Settings(**settings)), Random(1)
    for seat in SEATS:
        bot.learn(mentoring.reviewed_game(bot, seat, rng), seat)
    assert any(entry.instead_of for entry in bot.log)
    file = json.loads(write_json(bot))
    fork = finish(studying(bot.blank(), bot.log))
    for twin in (fork, opened(file), opened(file | {"habits": None})):
        assert dump_learner(twin) == dump_learner(bot)
        assert twin.describe() == bot.describe()
    assert finish(studying(bot.blank(), as_studied(bot.log))).habits == bot.habits


def test_a_file_whose_corrected_move_could_not_be_played_is_refused():
    lesson = {"source": "corrected", "moves": "8 7", "labels": [None, "win"], "instead_of": "8"}
    with pytest.raises(FileError, match="Lesson 1: 8 is taken"):
        opened(dump_learner(TeachableBot(LINE)) | {"lessons": [lesson]})


@pytest.mark.long
def test_ten_reviews_stop_most_defeats():
    assert fmean(losses_after_lessons("reviewed", str(seed))[-1] for seed in range(3)) <= 0.25


@pytest.mark.parametrize(
    ("afterwards", "verdict"), [(28, Label.LOSE), (31, Label.LOSE), (32, Label.STRATEGIC_LOSE)]
)
def test_a_leaders_loss_is_strategic_only_if_it_ends_a_sigma_better_than_before(
    afterwards, verdict
):
    means = [30] * 5 + [24] * 5 + [afterwards] * 18
    career = ChapterCareer([Result.LOSS] * 28, [Rating(mu, 2) for mu in means], [True] * 28)
    assert career.verdict(5) == verdict
    assert career.is_strategic_loss(5)


def test_a_released_bots_log_rebuilds_it_with_the_verdicts_that_it_had():
    """The release wrote this file. Never edit it."""
    text = (ROOT / "tests" / "fixtures" / "bot-5a3ae67.json").read_bytes()
    file = json.loads(text)
    as_stored = load_learner(parse_learner_file("a.json", text))
    assert not as_stored.relearning()
    rebuilt = opened(file | {"habits": None})
    assert dump_learner(rebuilt)["lessons"] == file["lessons"]
    for row, expected in zip(rebuilt.habits.weights, file["habits"]["weights"], strict=True):
        assert row == pytest.approx(expected, abs=1e-12)
    for bot in (as_stored, rebuilt):
        best = bot.prospects(LINE.start())[0]
        assert (best.move, best.seen, len(bot.memory)) == ("7", 7, 477)
        assert best.score == pytest.approx(0.379200087653)
        assert sum(entry.verdict == Label.STRATEGIC_LOSE for entry in bot.log) == 4
