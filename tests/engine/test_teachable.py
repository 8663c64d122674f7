import json
from collections import Counter, defaultdict
from functools import cache
from random import Random
from statistics import fmean

import pytest

from engine.evidence import Label, Pattern, Skipped
from engine.experiments import cons, mentoring
from engine.experiments.teaching import trained
from engine.fields import FileError
from engine.files import parse_learner_file, read_learner_file, write_json
from engine.game import SEATS, Result, Seat
from engine.games import GAMES
from engine.impulses import Impulse
from engine.jobs import TimeUp, finish
from engine.lab.drill import Course, drill, match
from engine.learner import dump_learner
from engine.learners import load_learner
from engine.learners.teachable.bot import TeachableBot, appeal, studying
from engine.learners.teachable.lessons import Entry, Source
from engine.learners.teachable.memory import Memory
from engine.learners.teachable.senses import features, notice
from engine.learners.teachable.settings import PERSONALITY, Algorithm, Senses, Settings
from engine.learners.teachable.strategy import Career
from engine.match import Backdrop, Match
from engine.ratings import Rating, favouritism
from engine.teaching import hunter, rehearsal
from engine.teaching.coaching import Coaching, Mode, advise, rehearse
from engine.teaching.curricula import Curriculum, select
from engine.teaching.rehearsal import Aim
from engine.teaching.tournament import Rules, Venue, tournament
from engine.teaching.tuning import tune
from tests.support.mentoring import debate_trial, suggestion_trial

LINE, BLIND = GAMES["3on15line"], GAMES["blind"]


@cache
def taught(games=30, game=LINE, **settings):
    return finish(trained(TeachableBot(game, Settings(**settings)), games, "teacher", "1"))


def after(moves, game=LINE, **backdrop):
    return Match.begin(game, game.start(), Backdrop(**backdrop)).with_moves(moves.split())


@pytest.mark.parametrize(
    ("cells", "pattern"),
    [
        ("xxx.oo.........", Pattern.WON),
        ("xx..oo...x.....", Pattern.THEY_WIN_NEXT),
        ("o.....xx.......", Pattern.DOUBLE_THREAT),
        ("xx..o..........", Pattern.THREAT),
        ("xx..o.o........", Pattern.THEY_WIN_NEXT),
        ("x......o......x", Pattern.THEY_CAN_FORK),
        ("o......x.......", Pattern.I_CAN_FORK),
        ("ox.............", Pattern.QUIET),
        ("..o.x.x........", Pattern.THREAT),
    ],
)
def test_patterns(cells, pattern):
    assert notice(LINE.geometry, cells, Seat.FIRST)[0] == pattern


def test_a_threat_whose_block_makes_a_fork_is_rash():
    assert notice(GAMES["tictactoe"].geometry, "o..xx...o", Seat.FIRST)[0] == Pattern.THREAT
    assert notice(GAMES["tictactoe"].geometry, "o...x.x.o", Seat.FIRST)[0] == Pattern.RASH_THREAT


def test_the_score_follows_the_chapters_formula():
    chances = (0.3, 0.2, 0.1, 0.05, 0.25, 0.1)
    now, later = 0.8 * 0.35 - 0.2 * 0.45, 0.55 - 0.35
    assert appeal(chances, Settings(offense=0.8, tactical=0.4)) == pytest.approx(
        0.4 * now + 0.6 * later
    )


def test_faith_fades_old_sightings_and_none_plays_at_random():
    bot = TeachableBot(LINE, Settings(faith=0.5))
    bot.learn(after("8 1 9 2 10", day=100), Seat.FIRST)
    fresh, old = (bot.prospects(LINE.start(), day=day)[0] for day in (100, 1100))
    assert (fresh.move, old.move) == ("8", "8")
    assert 0 < old.score < fresh.score / 2
    assert {each.score for each in bot.copy(Settings(faith=0)).prospects(LINE.start())} == {0}


@pytest.mark.filterwarnings("ignore:divide by zero")
@pytest.mark.parametrize("algorithm", [Algorithm.LOGISTIC, Algorithm.BAYES, Algorithm.HUBER])
def test_its_own_sums_are_scikit_learns_chances(algorithm):
    bot = taught(algorithm=algorithm)
    inputs = [features(LINE.geometry, each, bot.settings) for each, _ in bot.log[0].examples(LINE)]
    model = bot.habits.classifier(bot.settings)
    if algorithm == Algorithm.BAYES:
        # It works out its logarithms only when it learns, so it learns next to nothing.
        model.partial_fit(inputs[:1], [0], sample_weight=[1e-15])
    for each, expected in zip(inputs, model.predict_proba(inputs), strict=True):
        assert bot.habits.chances(each, bot.settings) == pytest.approx(expected, abs=1e-9)


@pytest.mark.long
@pytest.mark.parametrize(
    "settings",
    [{"algorithm": each} for each in Algorithm] + [{"senses": Senses.SQUARES, "impulses": True}],
    ids=str,
)
def test_it_is_restored_from_its_log_or_its_file_and_goes_on_alike(settings):
    bot = taught(**settings)
    file = json.loads(write_json(bot))
    from_file = load_learner(read_learner_file("a.json", json.dumps(file).encode()))
    from_log = load_learner(
        read_learner_file("a.json", json.dumps(file | {"habits": None}).encode())
    )
    lessons = [
        each.learn(after("8 1 9 2 10"), Seat.SECOND) for each in (bot.copy(), from_file, from_log)
    ]
    assert lessons[0] == lessons[1] == lessons[2]
    assert dump_learner(from_file) == dump_learner(from_log)


def test_an_edited_file_gives_the_bot_that_it_describes():
    def read(**edits):
        file = json.loads(write_json(taught(40))) | edits
        return load_learner(read_learner_file("a.json", json.dumps(file).encode()))

    assert (
        read(settings={"algorithm": "bayes"}).habits
        == finish(
            studying(
                TeachableBot(taught().game, Settings(algorithm=Algorithm.BAYES)), taught(40).log
            )
        ).habits
    )
    assert read(lessons=dump_learner(taught(20))["lessons"]).habits == taught(20).habits


def test_an_untouched_file_is_not_learned_again():
    assert not load_learner(parse_learner_file("a.json", write_json(taught()))).relearning()


@pytest.mark.parametrize("name", ["tictactoe", "3on15line", "4on7sq", "blind"])
def test_memory_tallies_each_board_as_its_mover_imagined_it(name):
    game, rng, expected = GAMES[name], Random(1), defaultdict(Counter)
    memory, boards = Memory(game, by_impulse=True), {}
    for day in range(60):
        match = Match.begin(game, game.start(), Backdrop(day, day))
        while not match.outcome:
            match = match.with_moves([rng.choice(game.moves(match.positions[-1]))])
        entry = Entry.of(match, Source.STUDIED, since=day % 3)
        memory.note(entry := entry.only(Seat.SECOND) if day % 5 == 0 else entry)
        for imagined, label in entry.examples(game):
            key = (max(game.geometry.twins(imagined.cells)), *imagined[1:])
            expected[key][label] += 1
            boards[key] = imagined, day
    assert len(memory) == len(expected)
    for key, (imagined, day) in boards.items():
        assert memory.recall(imagined) == ([expected[key][label] for label in Label], day)


def test_a_fork_from_an_earlier_point_is_the_bot_as_it_was():
    fork = finish(studying(taught(40).blank(), taught(40).log[:20]))
    assert dump_learner(fork) == dump_learner(taught(20))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"settings": {"offense": 7}}, "offense must be from 0 to 1"),
        ({"settings": {"offence": 1}}, "no setting “offence”"),
        ({"settings": {"algorithm": "magic"}}, "algorithm"),
        ({"settings": {"step": float("nan")}}, "step must be"),
        ({"habits": {"weights": [[1]], "biases": [0]}}, "6 rows of 10 weights"),
        (
            {"lessons": [{"source": "played", "moves": "8 8", "labels": ["win", "lose"]}]},
            "Lesson 1: 8 is taken",
        ),
        ({"lessons": [{"source": "played", "moves": "8"}]}, "item 1, “labels”"),
        ({"lessons": None}, '"lessons" is missing'),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(change, message):
    with pytest.raises(FileError, match=message):
        read_learner_file("a.json", json.dumps(dump_learner(taught()) | change).encode())


def test_with_learning_off_or_a_full_log_a_game_changes_nothing(monkeypatch):
    off = TeachableBot(LINE, Settings(learning=False))
    assert off.learn(after("8 1 9 2 10"), Seat.SECOND).skipped == Skipped.OFF
    monkeypatch.setattr("engine.learners.teachable.bot.MAX_LESSONS", 0)
    full = TeachableBot(LINE)
    assert full.learn(after("8 1 9 2 10"), Seat.SECOND).skipped == Skipped.FULL
    assert not off.log + full.log


@pytest.mark.parametrize(
    ("result", "slope", "verdict"),
    [
        (Result.LOSS, 0.1, Label.STRATEGIC_LOSE),
        (Result.LOSS, -0.1, Label.LOSE),
        (Result.WIN, -0.1, Label.UNSTRATEGIC_WIN),
        (Result.DRAW, -0.1, Label.UNSTRATEGIC_DRAW),
        (Result.WIN, 0.1, Label.WIN),
        (Result.WIN, -0.01, Label.WIN),
    ],
)
def test_a_game_is_judged_by_the_ratings_that_follow(result, slope, verdict):
    career = Career([result] * 25, [Rating(25 + slope * n, 2) for n in range(25)])
    assert (career.verdict(2), career.verdict(3)) == (verdict, None)


def test_the_game_22_back_is_learned_again_and_twice_if_it_was_special():
    bot = TeachableBot(LINE)
    bot.learn(after("8 1 9 2 10", players=("", "a")), Seat.FIRST)
    lessons = [bot.learn(after("1 8 2 9 15 10", players=("", "a")), Seat.FIRST) for _ in range(22)]
    assert [each.verdict for each in lessons] == [None] * 21 + [Label.UNSTRATEGIC_WIN]
    assert next(p for p in bot.prospects(LINE.start()) if p.move == "8").seen == 3


def test_with_impulses_on_each_mood_has_its_own_memory():
    bot, game = TeachableBot(LINE, Settings(impulses=True)), after("8 1 9 2 10")
    bot.learn(game, Seat.FIRST)
    seen = {each: max(p.seen for p in bot.prospects(LINE.start(), each)) for each in Impulse}
    assert seen == {each: each == game.backdrop.impulse(Seat.FIRST) for each in Impulse}


def test_a_teacher_makes_it_beat_random():
    assert match(taught(100), "random", range(100), 1).wins >= 90


@pytest.mark.long
def test_the_hunter_agrees_with_the_bots_own_choices_and_runs_out_of_wins():
    bot, rng = TeachableBot(LINE), Random(2)
    for _ in range(150):
        if not (lost := hunter.hunt(bot, Seat.SECOND, rng) or hunter.hunt(bot, Seat.FIRST, rng)):
            break
        seat = lost.outcome.winner.other
        for position, turn in lost.history(seat):
            scores = {each.move: each.score for each in bot.prospects(position)}
            assert turn.seat != seat or scores[turn.move] == max(scores.values())
        bot.learn(lost, seat)
    assert lost is None
    assert match(bot, "teacher", range(40), 1).losses == 0


@pytest.mark.long
def test_undo_debates_and_suggestions_do_their_work():
    cases = [str(n) for n in range(30)]
    assert fmean(mentoring.undo_trial(case)["learning on"] for case in cases) >= 0.85
    assert fmean(map(debate_trial, cases)) >= 0.8
    assert fmean(suggestion_trial(taught(10), case, True) for case in cases) >= 0.9
    assert fmean(suggestion_trial(taught(10), case, False) for case in cases) <= 0.15


def test_a_blind_debate_uses_nothing_that_the_explorer_could_not_see():
    """These games differ in every hidden move and in the opponent's impulse, and look the same."""
    same = [n for n in range(40) if Backdrop(luck=n).impulse(Seat.SECOND) == Impulse.BASIC_COMMON]
    luck = {Backdrop(luck=n).impulse(Seat.FIRST): n for n in same}.values()
    games = ["b2 b2 a1 c3 a3", "b2 b2 c1 c3 c3", "b2 b2 a2 c3 b3"]
    for seed in range(15):
        ends = []
        for moves, each in zip(games, luck, strict=False):
            bot, real = taught(10, BLIND).copy(), after(moves, BLIND, luck=each)
            start = rehearsal.set_up(bot, real, Seat.SECOND, Random(seed))
            assert list(start.history(Seat.SECOND)) == list(real.history(Seat.SECOND))
            assert start.seen_by(Seat.SECOND) == real.seen_by(Seat.SECOND)
            rehearse(bot, real, Coaching(Mode.SUGGEST, 0), None, True, Random(seed))
            ends.append(dump_learner(bot))
        assert len(ends) > 1
        assert all(each == ends[0] for each in ends)
        assert len(ends[0]["lessons"]) == 11


def test_a_decision_is_asked_for_again_but_followed_when_the_bot_rehearses_alone():
    bot, real, rng = TeachableBot(LINE), after("8 1 9 2"), Random(1)
    asked = rehearse(bot, real, Coaching(Mode.SUGGEST, 0), None, False, rng)
    first = rehearse(bot, real, asked, "10", False, rng)
    again = rehearse(bot, real, first, None, False, rng)
    alone = rehearse(bot, real, again, None, True, rng)
    assert again.moves == asked.moves == real.moves
    assert (alone.moves, alone.debrief.moves) == (None, ("10",))
    assert [each.source for each in bot.log] == [Source.REHEARSED] * 2


def test_a_strategic_loss_is_adopted_only_if_it_loses():
    bot, real, rng = taught().copy(), after("8 1 9 7 14 2"), Random(1)
    aiming = rehearse(
        bot, real, Coaching(Mode.SUGGEST, 0, aim=Aim.STRATEGIC_LOSS), None, False, rng
    )
    assert rehearse(bot.copy(), real, aiming, "10", False, rng).adopted is None
    lost = rehearse(bot, real, aiming, "15", False, rng)
    assert (lost.debrief.result, advise(bot, real, lost).move) == (Result.LOSS, "15")
    assert bot.log[-1].labels == (Label.STRATEGIC_LOSE, Label.WIN)


def test_curricula_pick_whose_moves_to_study():
    games = finish(tournament(dict.fromkeys(["con", "random"]), Rules(GAMES["tictactoe"], 60), 1))

    def whose(curriculum, subject=""):
        by_moves = {each.moves: each.players for each in games}
        entries = select(curriculum, games, subject)
        return {by_moves[e.moves][seat] for e in entries for seat in SEATS if e.labels[seat]}

    assert whose(Curriculum.MASTERS) == {"con"}
    assert whose(Curriculum.MEDIOCRITY) == {"random"}
    assert whose(Curriculum.BIOGRAPHY, "con") == whose(Curriculum.TOURNAMENT) == {"con", "random"}
    assert not whose(Curriculum.BIOGRAPHY, "you") | whose(Curriculum.BENCHMARKS)
    assert select(Curriculum.SOCIAL, [each._replace(venue=Venue.SOCIAL) for each in games])
    anomalies = {label for e in select(Curriculum.ANOMALIES, games) for label in e.labels if label}
    assert anomalies
    assert not any(label.is_plain for label in anomalies)


def test_favouritism_is_what_the_ratings_did_not_expect():
    meetings = [("a", "b", Result.LOSS)] * 20 + [("a", "b", Result.WIN)] * 5
    favours = favouritism(meetings)
    assert favours["a", "b"].win_boost == pytest.approx(favours["b", "a"].kick_back)
    assert favours["a", "b"].win_boost > 0.3
    assert sum(favours["a", "b"]) == pytest.approx(0)


@pytest.mark.long
def test_auto_tune_mends_a_bad_step_and_leaves_what_was_set():
    tuned = finish(tune(taught(60, step=0.003, pinned=(*PERSONALITY, "alpha", "l1")), 1))
    assert tuned.f1_after > tuned.f1_before + 0.1
    assert {each.slider for each in tuned.tries} == {"step"}
    assert dump_learner(tuned.bot) == dump_learner(
        finish(studying(tuned.bot.blank(), tuned.bot.log))
    )


@pytest.mark.long
def test_only_a_bold_bot_that_has_been_paid_is_hooked():
    arms = [(cons.BOLD, True), (Settings(), True), (cons.BOLD, False)]
    assert [cons.gamble(*arm, "1/0")[1]["bait"] >= cons.HOOKED for arm in arms] == [
        True,
        False,
        False,
    ]


def test_when_time_is_up_a_drill_tests_what_it_has():
    job = drill(TeachableBot(LINE), Course(1000, "teacher", tests=0), 1)
    step = next(job)
    while not step.done:
        step = job.send(step.work())
    step = job.throw(TimeUp())
    with pytest.raises(StopIteration) as stop:  # noqa: PT012
        while True:
            step = job.send(step.work())
    assert [sample.games for sample in stop.value.value.curve] == [0, TeachableBot.pace]


def test_a_blunder_takes_more_blame_than_the_two_good_moves_before_it():
    game = GAMES["3on15line"]
    bot, start = TeachableBot(game), Match.begin(game, game.start())
    lost = start.with_moves(["6", "5", "12", "4", "1", "3"])
    bot.learn(lost, Seat.FIRST)
    assert bot.choose(lost.positions[4], Random(1)).move == "3"
