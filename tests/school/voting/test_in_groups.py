"""The room against the machine in a class's group, through both chat libraries."""

from bot.school.voting import rules
from tests.support.bots import until


async def test_a_class_votes_on_one_message_and_a_restart_loses_nothing(school, monkeypatch):
    monkeypatch.setattr(rules, "SECONDS", dict.fromkeys(rules.SECONDS, 0))
    bot = school.world.bot
    ann, ben, cat = [await school.student(name) for name in ("Ann", "Ben", "Cat")]

    async def shown(words):
        """To a student, since on Discord the teacher's own controls say the same."""
        bot.skipped += 10
        return await until(lambda: cat.showing(words, school.group))

    await school.teacher.say("/together nim", school.group)
    board = await shown("0 of 3 voted")
    assert board.moves == [f"Take {n}" for n in range(1, 6)]
    assert "Take 3" in (await ann.press("Take 3", on=board)).said
    await bot.restart()
    await ben.press("Take 3", on=board)
    await ben.press("Close the vote", on=board)
    await shown("2 of 3 voted")
    await school.teacher.press("Close the vote", on=board)
    await until(lambda: bot.query("SELECT 1 FROM room_games WHERE stage = 'voting' AND ply = 2"))
    after = await shown("opened cup 7")
    assert "The class took 3." in after.text
    assert not any(name in after.text for name in ("Ann", "Ben", ann.alias))
    assert school.teacher.showing("Pile: 10", school.group) is None
