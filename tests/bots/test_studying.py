"""A social bot studies a strategy, and every other verb works for it or says why not."""

import re

import pytest

from bot.bots.screens.actions import ConMenu, ForkFor, PickOpponent
from bot.features import ROUTER
from bot.views.games.social import SOCIAL_VIEWS
from engine.games import GAMES
from engine.teaching import strategies
from tests.learners.test_social_learner import LABEL, a_round
from tests.play.test_seats import finish
from tests.support.audit import audit

TAKES_TURNS = "It helps only if both other bots are Richer."
STUDIES = [(name, each) for name in SOCIAL_VIEWS for each in strategies.strategies_for(GAMES[name])]


@pytest.fixture
def _short_lessons(monkeypatch):
    for name in ("LESSONS", "LESSONS_WITH_LUCK", "SECRET_TESTS", "BOARD_TESTS"):
        monkeypatch.setattr(strategies, name, 10)


async def test_buttons_lead_from_a_game_to_a_strategy_on_every_front_end(ann):
    await a_round(ann, "Shirk")
    for label in ("Teach it", "Study"):
        await ann.press(label)
    assert ann.last.buttons == ["Caste", "Turns", "Back", "Details"]


async def test_what_it_studied_shows_in_cups_and_why_once_it_is_kept(chat):
    ann = chat.person()
    assert "no idea yet" in (await ann.say("/cups volunteer")).text
    await ann.say("/bot study")
    offer = await ann.press("Turns")
    assert "It now helps only when both other bots are Richer." in offer.text
    assert "100% of the time. Before, that was 50%." in offer.text
    assert "Richer + Richer: Unsure → Help" in (await ann.press("Details")).text
    assert "no idea yet" in (await ann.say("/cups")).text

    await ann.press("Keep", on=offer)
    cups = (await ann.say("/cups")).text
    assert f"It has studied 200 games that others played.\n{TAKES_TURNS}\nA Richer bot" in cups
    await a_round(ann, "Shirk")
    why = (await ann.say("/why")).text
    assert re.search(r"It had seen that move \d\d+ times", why)
    assert len(re.findall(LABEL, why)) == 1  # the third player's, and never Ann's
    audit(chat.path)


async def test_two_named_bots_study_different_strategies(chat):
    ann = chat.person()
    for name, strategy in (("Tess", "take turns"), ("Cass", "caste")):
        await ann.say(f"/bot new volunteer {name}")
        await ann.say(f"/bot study {strategy}")
        await ann.press("Keep")
    assert TAKES_TURNS not in (await ann.say("/cups")).text
    await ann.say("/bot select Tess")
    assert TAKES_TURNS in (await ann.press("Cups")).text


async def test_play_again_keeps_the_bot_and_the_table(chat):
    ann = chat.person()
    await ann.say("/bot new notakto3 Ace")
    await ann.say("/bot play ranked learner")
    ended = await finish(ann)
    await ann.say("/bot new notakto3 Bea")
    again = await ann.press("Play again", on=ended)
    assert "your machine Ace, then you, then the ranked player" in again.text


@pytest.mark.long
@pytest.mark.usefixtures("_short_lessons")
@pytest.mark.parametrize(("game", "strategy"), STUDIES)
async def test_every_strategy_can_be_studied(chat, game, strategy):
    ann = chat.person()
    await ann.say(f"/bot new {game}")
    for label in ("Teach", "Study", strategy.capitalize(), "Keep"):
        await ann.press(label)
    assert (await ann.learner(game))["studied"] == 10


async def test_among_hunters_it_learns_to_leave_room(chat, monkeypatch):
    monkeypatch.setattr(strategies, "LESSONS_WITH_LUCK", 1000)
    ann = chat.person()
    await ann.say("/bot new shopping9")
    assert "pay better than bidding 6" in (await ann.say("/bot study hunter")).text
    await ann.press("Keep")
    assert "Wherever it has made up its mind, it helps." in (await ann.say("/cups")).text


async def test_it_says_so_when_breaking_a_strategy_paid_better(chat):
    ann = chat.person()
    await ann.say("/bot new dilemma")
    assert "seen shirking pay better than helping" in (await ann.say("/bot study fair")).text
    await ann.press("Keep")
    await ann.say("/bot fork")
    assert "as it was after 10,000 lessons" in (await ann.press("As it is now")).text


@pytest.mark.parametrize(
    ("game", "typed", "why"),
    [
        ("volunteer", "hunter", "can study caste or turns"),
        ("volunteer", "masters", "come from the line games"),
        ("tictactoe", "turns", "is a strategy for Volunteer or Shopping"),
    ],
)
async def test_what_it_cannot_study_says_why(chat, game, typed, why):
    ann = chat.person()
    await ann.say(f"/bot new {game}")
    assert why in (await ann.say(f"/bot study {typed}")).notice


# What each says, in part. `{game}` is filled in.
VERBS = {
    "cups": "whom to help",
    "why": "Why that move?",
    "hint": "has no hints",
    "stats": "It has played no games yet",
    "train 2": "Tap Keep to make",
    "solve": "Here several can win",
    "export": "/import takes it back",
    "export {game} csv": "A CSV holds beads",
    "export {game} pdn": "PDN is for checkers",
    "rule": "This game has no other rule",
    "rule {game} cups": "You can have Social bot",
    "reset": "Every favour",
    "help {game}": "you can play with",
    "duel {game} machine": "several can win",
    "bot list": "(selected)",
    "bot select": "played no games yet",
    "bot more": "makes a copy",
    "bot teach": "follow a strategy",
    "bot study": "which strategy",
    "bot set offense 0.7": "Offense: 0.7",
    "bot set faith 1": "has no faith setting",
    "bot rename Sam": "Renamed",
    "bot share": "your own ledger",
    "bot tune": "keeps none",
    "bot con": "scripts for the line games",
    "bot profile": "has no profile",
    **{f"bot {each}": "can't coach" for each in ("review", "debate", "suggest")},
    **{
        f"bot {each}": "no tournaments or ratings"
        for each in ("compete", "tournament", "benchmark", "social", "favouritism")
    },
    "bot train 2": "Tap Keep to make",
    "bot fork": "A fork of Sam",
    "bot play": "your machine Pip",
    "bot delete": "can't be undone",
    "bot new {game}": "Here is your new bot",
}


def test_no_bot_command_is_left_out():
    tried = {" ".join(line.split()[:2]) for line in VERBS}
    assert {each.name for each in ROUTER.subcommands("bot")} <= tried


@pytest.mark.long
@pytest.mark.parametrize("game", SOCIAL_VIEWS)
async def test_every_verb_works_or_says_why_not(chat, game, monkeypatch):
    monkeypatch.setattr("engine.learners.social.bot.SocialBot.test_games", 2)
    ann = chat.person()
    await ann.say(f"/play {game} {GAMES[game].seats[-1].name}")
    is_secret = SOCIAL_VIEWS[game].is_one_choice
    for line, says in (VERBS | ({"why": "give its move away"} if is_secret else {})).items():
        assert says in (await ann.say(f"/{line.format(game=game)}")).said, line
    file = (await ann.say("/export")).file
    assert "Imported" in (await ann.upload(file.name, file.data)).said


async def test_a_line_games_buttons_say_why_not_too(chat):
    ann = chat.person()
    await ann.say("/bot new volunteer")
    for action in (ForkFor(1), PickOpponent(1), ConMenu(1, 0)):
        assert "since" in (await ann.forge(action.encode())).notice


async def test_trying_every_social_game_leaves_room_for_twelve_more_bots(chat):
    ann = chat.person()
    for game in SOCIAL_VIEWS:
        await ann.say(f"/cups {game}")
    for _ in range(12):
        assert "Here is your new bot" in (await ann.say("/bot new dilemma")).text
    assert "20 bots, which is the limit" in (await ann.say("/bot new dilemma")).notice
    assert (await ann.say("/bot")).text.count(" · ") == 16
    assert (await ann.press("Next")).text.count(" · ") == 4
