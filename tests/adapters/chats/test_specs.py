"""What we send, against each platform's published API specification."""

import json
import re

import jsonschema

from tests.standins.telegram.model import File
from tests.support.shared import shared_json


async def tour(world):
    """Every kind of call that the adapters make."""
    ann = world.person("Ann <&>", world.group())
    await ann.say("/start")
    first = await ann.press("Play")
    await ann.finish()
    await ann.press("a1-a2", on=first)
    await ann.say("/move nonsense")
    await ann.say("/cups")
    await ann.press("Boxes for moving first")
    await ann.say("/export")
    await ann.say("/reset")
    await ann.press("Yes, reset it")


def fits(spec, value, kind):
    if kind.startswith("Array of "):
        return isinstance(value, list) and all(fits(spec, v, kind[9:]) for v in value)
    plain = {"String": str, "Integer": int, "Boolean": bool, "Float": float, "InputFile": File}
    if kind in plain:
        return type(value) is plain[kind]
    if subtypes := spec["types"][kind].get("subtypes"):
        return any(fits(spec, value, subtype) for subtype in subtypes)
    return isinstance(value, dict) and has_fields(spec, value, spec["types"][kind])


def has_fields(spec, value, shape, decode=lambda value, kinds: value):
    fields = {field["name"]: field for field in shape.get("fields", [])}
    required = {name for name, field in fields.items() if field["required"]}
    return required <= value.keys() <= fields.keys() and all(
        any(fits(spec, decode(v, fields[name]["types"]), kind) for kind in fields[name]["types"])
        for name, v in value.items()
    )


async def test_telegram_calls(telegram):
    spec = shared_json("platforms/specs/telegram-bot-api.json")
    await tour(telegram)
    ann, bob = telegram.person(), telegram.person("Bob <&>")
    await ann.say("/duel nim machine")
    for title, button in (("friend", "Accept"), ("Beat my machine", "Play it")):
        await bob.press(button, on=await ann.post_inline("", title, telegram.group()))

    def decode(value, kinds):
        return value if isinstance(value, File) or kinds == ["String"] else json.loads(value)

    calls = telegram.bot.telegram.calls
    for call in calls:
        params = {k: v for k, v in call.params.items() if not k.startswith("attached")}
        assert has_fields(spec, params, spec["methods"][call.method], decode), call
    assert {"sendPhoto", "editMessageMedia", "sendDocument"} <= {call.method for call in calls}
    for field in ("inline_query_id", "inline_message_id", "switch_inline_query_chosen_chat"):
        assert any(field in str(call.params) for call in calls)
    assert {"setMyDescription", "setMyShortDescription"} <= {call.method for call in calls}
    assert not has_fields(spec, {"chat_id": "1"}, spec["methods"]["sendMessage"], decode)


async def test_discord_calls(discord):
    spec = shared_json("platforms/specs/discord-openapi.json")
    await tour(discord)
    ann = discord.person()
    assert await ann.fake.complete(ann.user, ann.where, "class zone", "zone")
    # Literal paths first, so that ".../messages/@original" is not taken for a message id.
    templates = sorted(spec["paths"], key=lambda template: template.count("{"))
    checked = set()
    for call in discord.bot.discord.calls:
        if call.method == "WS" or call.body is None:
            continue
        path = "/" + call.path.replace("%40", "@")
        template = next(t for t in templates if re.fullmatch(re.sub(r"{\w+}", "[^/]+", t), path))
        content = spec["paths"][template][call.method.lower()]["requestBody"]["content"]
        schema = content["application/json"]["schema"] | {"components": spec["components"]}
        for attachment in call.body.get("attachments", []) if isinstance(call.body, dict) else []:
            attachment["id"] = str(attachment["id"])  # discord.py numbers its uploads
        jsonschema.Draft202012Validator(schema).validate(call.body)
        checked.add((call.method, template))
    assert len(checked) >= 4
