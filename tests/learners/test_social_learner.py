"""What the social learner says of whom it helps, and that it never labels a person."""

import re

import pytest

import engine
from bot.views.games.social import SOCIAL_VIEWS
from bot.views.machines import BY_RULE
from bot.views.machines.social_words import TYPES
from tests.play.test_seats import latest

LABEL = "|".join(map(str, TYPES.values()))


async def a_round(person, move, table="volunteer"):
    await person.say(f"/play {table}")
    return await person.press(move)


def prose(seen):
    """Without the words that stand in for its picture."""
    return str(seen.message.text)


@pytest.mark.parametrize(("move", "seen_as"), [("Shirk", "antisocial"), ("Help", "richer")])
async def test_why_gives_a_bot_its_label_and_a_person_only_what_they_owe(chat, move, seen_as):
    ann, types = chat.person(), set()
    for _ in range(6):
        ended = await a_round(ann, move)
        company = (await latest(chat)).match.backdrop.company
        why = await ann.say("/why")
        assert re.findall(LABEL, why.text) == [str(TYPES[company.types[1][2]])]
        assert f"It sees the turns player as {TYPES[company.types[1][2]]}" in why.text
        assert not re.search(LABEL, ended.text + (await ann.press("Details")).text)
        owed = company.favours[0][1]
        fact = f"you owed it {owed} favour" if owed > 0 else f"it owed you {-owed} favour"
        assert (fact if owed else "it was even with you") in why.text
        types.add(company.types[1][0])
    assert seen_as in types


async def test_what_it_was_owed_is_what_the_game_before_left(chat):
    ann = chat.person()
    for _ in range(20):
        if "You owe your machine 2 favours" in (await a_round(ann, "Shirk")).text:
            break
    await a_round(ann, "Help")
    assert "Before this game, you owed it 2 favours." in (await ann.say("/why")).text


@pytest.mark.parametrize(("game", "move"), [("dilemma", "Shirk"), ("shopping9", "Bid 5")])
async def test_alone_with_a_person_it_uses_no_label_at_all(chat, game, move):
    ann = chat.person()
    for _ in range(5):
        told = [await a_round(ann, move, game), await ann.say("/why"), await ann.press("Details")]
        assert not any(re.search(LABEL, each.text) for each in told)


async def test_why_says_whom_it_helped_and_folds_the_numbers_away(chat):
    ann = chat.person()
    for _ in range(6):
        ended = await a_round(ann, "Shirk", "volunteer random")
        helped = "Your machine helped" in ended.text
        assert "→" not in ended.text
        why = await ann.say("/why")
        assert ("Its choice helped both other players." in why.text) == helped
        assert f"That {'helps' if helped else 'is bad for'} you and the random player." in why.text
        assert "It sees the random player as Random" in why.text
        assert why.file
        assert "%" not in prose(why)
        folded = (await ann.press("Details")).text
        assert "Shirk (player 1)" in folded
        assert re.search(r"Help: win \d+%", folded)


async def test_why_names_the_player_who_gets_a_gift(chat):
    ann = chat.person()
    for _ in range(20):
        await ann.say("/play misere3 first")
        await ann.press("b2")
        why = await ann.say("/why")
        if (await latest(chat)).match.turns[1].why.options[0].effect == "gift":
            break
    assert "That helps the cooperator, and is bad for you." in why.text


@pytest.mark.parametrize("game", SOCIAL_VIEWS)
async def test_every_game_has_a_lesson_a_reason_and_cups(chat, game):
    ann = chat.person()
    assert "It has no idea yet whom to help." in (await ann.say(f"/cups {game}")).text
    await ann.say(f"/play {game}")
    while not ann.last.is_over:
        match = (await latest(chat)).match
        await ann.say(f"/move {match.game.moves(match.positions[-1])[-1]}")
    assert re.search("It saw .+ end in a (win|loss|draw)", ann.last.text)
    assert re.search("That (helps|is bad for|is a (low|high) bid)", (await ann.say("/why")).text)
    assert (await ann.say(f"/cups {game}")).file
    page = "Why" if SOCIAL_VIEWS[game].is_one_choice else "First move"
    assert "How well it expects" in (await ann.press(page)).text
    assert "Wins minus losses" in (await ann.press("Figures as text")).text


@pytest.mark.parametrize(
    ("game", "against", "says"),
    [
        ("volunteer", "turns", "It helps only if both other bots are Richer."),
        ("misere3", "random", "It avoids leaving a line for the next player"),
        ("notakto3", "random", "which helps the player before it."),
    ],
)
def test_cups_puts_what_it_has_learned_into_a_rule(game, against, says):
    learner = engine.new_learner(game)
    engine.train(learner, 150, against=against, seed=1)
    pages = BY_RULE["social"].exhibits(game, learner.describe())
    assert says in str(pages[0].caption)
    assert all(page.figure.draw().startswith(b"\x89PNG") for page in pages)


async def test_a_low_bid_is_not_said_to_help_someone_who_lost_by_bidding_high(chat):
    ann, said = chat.person(), ""
    for _ in range(6):
        said += (await a_round(ann, "Bid 9", "shopping9")).text + (await ann.say("/why")).text
    assert "That is a low bid, which leaves more coins for you." in said
    assert not re.search("That helps|choice helped", said)
