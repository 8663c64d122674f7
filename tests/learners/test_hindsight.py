"""`hindsight` through the conversation."""

import json

from tests.support.games import perfectly


async def beat_it(ann):
    seen = await ann.say("/nim")
    while "Play again" not in seen.buttons:
        seen = await ann.press(perfectly(seen))
    return seen


async def test_the_first_result_says_what_it_worked_out(chat):
    ann = chat.person()
    result = await beat_it(ann)
    file = await ann.learner("nim")
    [pile] = [pile for pile in "456" if file["judged"].get(pile) == "won"]
    assert f"It worked out pile {pile} from your move, taking {int(pile) - 3}." in result.text


async def test_why_says_whose_move_taught_it(chat):
    ann = chat.person()
    file = await ann.learner("nim")
    file["judged"] = {"0": "won", "1": "lost", "2": "won", "3": "lost", "5": "won"}
    file |= {"cups": {"5": {"2": 5}}, "sources": {"5": "opponent"}}
    await ann.upload("nim.json", json.dumps(file).encode())
    await ann.say("/nim 10 first")
    await ann.press("Take 5")
    why = (await ann.say("/why")).text
    assert "It has worked out pile 5: taking 2 leaves 3, which is lost for you." in why
    assert "It learned that from an opponent's move in an earlier game." in why


async def test_a_false_verdict_in_a_file_is_refused_by_name(chat):
    ann = chat.person()
    file = await ann.learner("nim") | {"judged": {"7": "won"}}
    seen = await ann.upload("nim.json", json.dumps(file).encode())
    assert "Position “7”: “won” doesn't follow" in seen.text + seen.notice
    assert (await ann.learner("nim"))["judged"] == {}
