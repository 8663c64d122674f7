"""Checks calls against each platform's published API specification, or skips the test."""

import json
import re

import jsonschema

from tests.standins.telegram.model import File
from tests.support.shared import shared_json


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


def check_telegram(calls):
    """Returns the methods that were checked."""
    spec = shared_json("platforms/specs/telegram-bot-api.json")

    def decode(value, kinds):
        return value if isinstance(value, File) or kinds == ["String"] else json.loads(value)

    for call in calls:
        params = {k: v for k, v in call.params.items() if not k.startswith("attached")}
        assert has_fields(spec, params, spec["methods"][call.method], decode), call
    assert not has_fields(spec, {"chat_id": "1"}, spec["methods"]["sendMessage"], decode)
    return {call.method for call in calls}


def check_discord(calls):
    """Returns the verb and path of each route that was checked."""
    spec = shared_json("platforms/specs/discord-openapi.json")
    # Literal paths first, so that ".../messages/@original" is not taken for a message id.
    templates = sorted(spec["paths"], key=lambda template: template.count("{"))
    checked = set()
    for call in calls:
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
    return checked
