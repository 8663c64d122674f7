"""Every experiment's story and findings, in the reader's language."""

import pytest

from bot.experiments.screens.experiments import in_words, menu, question, reports
from bot.experiments.screens.stories import STORIES
from bot.i18n import reading_in
from engine.experiments import backward, community, newrules, teaching
from engine.experiments.design import Results
from tests.support.pseudo import plain_words


def figures(measures, *arms):
    return dict.fromkeys(measures, dict.fromkeys(arms, 1))


BAITED = ("bait", "house wins", "win boost", "draw boost", "kick back")
TUNED = ("3on15line", "4on7sq")
LESSONS = ("taught", "self-taught", "benchmarks", "masters", "mediocrity", "untaught")
TRIALS = {
    "mentee": figures(["games"], "with memory", "without memory")
    | figures(["repaired"], "learning on", "learning off"),
    "review": figures(
        [f"lost after {n}" for n in teaching.REVIEW_POINTS], "beaten", "reviewed", "untaught"
    ),
    "transfer": figures(TUNED, "original", "random", *(f"tuned for {game}" for game in TUNED)),
    "gambler": figures(BAITED, "Offense 1", "Offense 0.5", "Offense 1, never paid")
    | figures(["casino throws"], "on its cue", "at other times"),
    "poisoned": figures(
        ["bait"], "Offense 1, poisoned", "Offense 0.5, poisoned", "Offense 1, clean"
    ),
    "race": figures(["random", "perfect"], *LESSONS),
    "backward": figures(
        [f"score after {n}" for n in backward.BUDGETS], backward.BACKWARD, backward.FORWARD
    ),
    "newrules": figures(
        ["wins at Nim", *(f"wins after {n}" for n in newrules.CHECKPOINTS)],
        newrules.TRAINED,
        newrules.BLANK,
    ),
    "community": figures(["turn-taking", "caste", "lost by all"], *community.TAUGHT)
    | figures(["turn-taking survives", "caste survives"], *community.EVENTS)
    | figures(["shopping9", "dilemma", "most3"], community.UNTAUGHT, community.TWO_TAUGHT),
}


@pytest.mark.parametrize("name", STORIES)
def test_an_experiment_shows_no_english(pseudo, name):
    results = Results([TRIALS[name]] * 2)
    with reading_in(pseudo):
        screens = [menu(), question(name), *reports(name, results, 1, 0)]
        labels = [button.label for each in screens for row in each.buttons for button in row]
        for words in (*(each.text for each in screens), *labels, *in_words(name, results)):
            assert not plain_words(words)


@pytest.mark.parametrize("name", STORIES)
def test_a_right_guess_is_right_in_any_language(pseudo, name):
    story, results = STORIES[name], Results([TRIALS[name]] * 2)
    with reading_in(pseudo):
        guess = story.guesses.index(story.find(results).answer)
    assert "Spot on!" in str(reports(name, results, 1, guess)[0].text)


@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("race", teaching.RACE_GAMES),
        ("newrules", newrules.NIM_GAMES),
        ("community", community.GAMES_PLAYED),
    ],
)
def test_a_method_gives_the_number_of_games_that_are_played(name, games):
    assert f" {games} " in str(STORIES[name].method)
