"""What we send, against each platform's published API specification."""

from tests.support import specs


async def tour(world):
    """Every kind of call that the adapters make."""
    ann = world.person("Ann <&>", world.group())
    await ann.say("/start")
    first = await ann.say("/hexapawn")
    await ann.finish()
    await ann.press("a1-a2", on=first)
    await ann.say("/move nonsense")
    await ann.say("/cups")
    await ann.press("Boxes for moving first")
    await ann.say("/export")
    await ann.say("/reset")
    await ann.press("Yes, reset it")


async def test_telegram_calls(telegram):
    await tour(telegram)
    ann, bob = telegram.person(), telegram.person("Bob <&>")
    await ann.say("/duel nim machine")
    for title, button in (("friend", "Accept"), ("Beat my machine", "Play it")):
        await bob.press(button, on=await ann.post_inline("", title, telegram.group()))

    methods = specs.check_telegram(calls := telegram.bot.telegram.calls)
    assert {"sendPhoto", "editMessageMedia", "sendDocument", "answerInlineQuery"} <= methods
    assert {"setMyDescription", "setMyShortDescription"} <= methods
    for field in ("inline_message_id", "switch_inline_query_chosen_chat"):
        assert any(field in str(call.params) for call in calls)


async def test_discord_calls(discord):
    await tour(discord)
    ann = discord.person()
    assert await ann.fake.complete(ann.user, ann.where, "class zone", "zone")
    assert len(specs.check_discord(discord.bot.discord.calls)) >= 4
