"""The questions themselves: right, fair, varied, and true of the real learners."""

from collections import Counter
from functools import cache
from math import comb
from random import Random

import pytest

import engine
from bot.school.quiz.format import FORMAT, score
from bot.school.quiz.rules.ideas import SKILLS, Idea, Mistake, plan
from bot.school.quiz.screens import answering, kinds, limits
from bot.school.quiz.screens.questions import pose
from storage.quizzes import Asked, Quiz
from tests.support.quiz_student import LETTERS, choices_on, understanding
from tests.support.talk import check_fits

SAMPLE = 160


@cache
def sample(idea):
    return [pose(idea, Random(seed)) for seed in range(SAMPLE)]


def quiz_of(asked):
    return Quiz(1, None, 1, 0, 6, (asked,))


def shown(question):
    return str(answering.question(quiz_of(Asked(1, question))).text)


@pytest.mark.long
@pytest.mark.parametrize("idea", Idea)
def test_an_independent_student_finds_the_one_right_choice(idea):
    for question in sample(idea):
        assert len({each.text for each in question.choices}) == 4
        assert [each.mistake for each in question.choices].count(None) == 1
        assert understanding(shown(question)) == LETTERS[question.right], shown(question)


@pytest.mark.parametrize("idea", Idea)
def test_neither_place_nor_length_gives_the_answer_away(idea):
    places, lengths = Counter(), Counter()
    for question in sample(idea):
        places[question.right] += 1
        # Choices of one length stay in their shuffled order.
        by_length = sorted(question.choices, key=lambda each: len(each.text))
        lengths[by_length.index(question.choices[question.right])] += 1
    assert max(places.values()) < 0.36 * SAMPLE
    assert max(lengths.values()) < 0.4 * SAMPLE


def test_a_neighbours_answers_earn_no_medal():
    """Even for someone who looks for the same words among their own choices."""
    copied = []
    for idea in Idea:
        for theirs, mine in zip(sample(idea), sample(idea)[1:], strict=False):
            by_words = {text: letter for letter, text in choices_on(shown(mine)).items()}
            letter = by_words.get(theirs.choices[theirs.right].text, LETTERS[theirs.right])
            copied.append(letter == LETTERS[mine.right])
    assert sum(copied) / len(copied) < 0.4


@pytest.mark.parametrize("idea", Idea)
def test_every_answer_is_explained_on_a_screen_that_fits(idea):
    for question in sample(idea)[:20]:
        for chosen, choice in enumerate(question.choices):
            asked = Asked(1, question, chosen)
            check_fits(screen := answering.explained(quiz_of(asked), asked, None))
            assert choice.explanation in str(screen.text)
            assert question.choices[question.right].explanation in str(screen.text)
            assert choice.explanation not in shown(question)


def test_the_sample_meets_every_mistake_and_every_case():
    questions = [question for idea in Idea for question in sample(idea)]
    assert {c.mistake for q in questions for c in q.choices} == {None, *Mistake}
    everything = "\n".join(map(shown, questions))
    for kind in kinds.KINDS:
        assert all(str(case) in everything for case in (*kind.stories, *kind.examples))
    for case in (*limits.opponents(), *limits.reasons(), *limits.changes()):
        assert str(case.text) in everything


@pytest.mark.parametrize("length", FORMAT.budgets)
def test_every_length_covers_every_skill_and_luck_rarely_earns_a_medal(length):
    for seed in range(30):
        ideas = plan(length, Random(seed))
        assert len(set(ideas)) == length
        assert all(set(skill) & set(ideas) for skill in SKILLS)

    def luck(threshold):
        enough = (right for right in range(length + 1) if score(right, length) >= threshold)
        return sum(comb(length, right) * 3 ** (length - right) for right in enough) / 4**length

    gold, silver = FORMAT.medals
    assert luck(gold) < 0.005
    assert luck(silver) < 0.04
    assert score(length - 1, length) >= gold


def test_a_new_learner_does_beat_an_old_one_after_the_rule_changes():
    """The one case whose answer follows from no rule, but has to be measured."""
    leads = []
    for seed in range(20):
        trained, new = engine.new_learner("nim", "cups"), engine.new_learner("lastwins", "cups")
        engine.train(trained, 5000, against="random", seed=seed)
        old = engine.new_learner("lastwins", "cups")
        old.load(trained.dump())
        for learner in (old, new):
            engine.train(learner, 200, against="random", seed=seed)
        leads.append(engine.win_chance(new, "random") - engine.win_chance(old, "random"))
    assert sum(lead > 0 for lead in leads) >= 18, leads
