"""What Telegram refuses: bad HTML, long texts and oversized keyboards."""

from __future__ import annotations

import html
import itertools
import json
import re

from tests.standins.telegram.model import ApiError, Json

TAGS = "a|b|strong|i|em|s|strike|del|u|ins|span|pre|code|blockquote|tg-(?:spoiler|emoji|time)"


def strip_html(source: str) -> str:
    """Return the displayed text, or fail as Telegram's HTML parser does."""
    stack: list[str] = []
    for match in re.finditer(r"<(/?)([^\s>]*)[^>]*(>?)", source):
        name, at = match[2].lower(), f"at byte offset {len(source[: match.start()].encode())}"
        if not match[1] and not re.fullmatch(TAGS, name):
            problem = f'Unsupported start tag "{name}" {at}'
        elif not match[3]:
            problem = f"Unclosed {'end' if match[1] else 'start'} tag {at}"
        elif not match[1]:
            stack.append(name)
            continue
        elif not stack:
            problem = f"Unexpected end tag {at}"
        elif name not in ("", opened := stack.pop()):
            problem = f'Unmatched end tag {at}, expected "</{opened}>", found "</{name}>"'
        else:
            continue
        raise ApiError(f"can't parse entities: {problem}")
    if stack:
        problem = f'Can\'t find end tag corresponding to start tag "{stack[-1]}"'
        raise ApiError(f"can't parse entities: {problem}")
    bare = re.sub(r"<[^>]*>", "", source)
    return re.sub(r"&(lt|gt|amp|quot|#\d+|#x[\da-fA-F]+);", lambda m: html.unescape(m[0]), bare)


def checked_text(params: Json, key: str) -> Json:
    source, mode = params.get(key, ""), params.get("parse_mode", "").lower()
    if mode not in ("", "html"):
        raise NotImplementedError(f"parse_mode {mode}")
    text = (strip_html(source) if mode else source).strip()
    if key == "text" and not text:
        raise ApiError("text must be non-empty" if source else "message text is empty")
    if len(text) > (4096 if key == "text" else 1024):
        raise ApiError("message is too long" if key == "text" else "message caption is too long")
    return {"text": text, "source": source.strip()}


def checked_keyboard(params: Json) -> list[list[Json]]:
    """Stricter than Telegram, which may drop surplus or unlabelled buttons without an error."""
    rows: list[list[Json]] = json.loads(params.get("reply_markup", "{}")).get("inline_keyboard", [])
    if sum(map(len, rows)) > 100 or any(len(row) > 8 for row in rows):
        raise ApiError("reply markup is too long")
    for button in itertools.chain(*rows):
        if not button.get("text") or not button.keys() - {"text", "style"}:
            raise ApiError("text buttons are unallowed in the inline keyboard")
        if not 1 <= len(button.get("callback_data", "x").encode()) <= 64:
            raise ApiError("BUTTON_DATA_INVALID")
    return rows


def checked_article(result: Json) -> Json:
    """What the message shows that an inline result becomes."""
    if not 1 <= len(result["id"].encode()) <= 64:
        raise ApiError("RESULT_ID_INVALID")
    content = result["input_message_content"]
    keyboard = checked_keyboard({"reply_markup": json.dumps(result.get("reply_markup", {}))})
    return checked_text(content | {"text": content["message_text"]}, "text") | {
        "keyboard": keyboard
    }


def check_results(p: Json) -> None:
    if len(results := json.loads(p["results"])) > 50:
        raise ApiError("RESULTS_TOO_MUCH")
    if len({each["id"] for each in results}) < len(results):
        raise ApiError("RESULT_ID_DUPLICATE")
    for each in results:
        checked_article(each)


def checked_commands(p: Json) -> list[Json]:
    if len(commands := json.loads(p["commands"])) > 100:
        raise ApiError("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
            raise ApiError("BOT_COMMAND_INVALID")
        if not 1 <= len(command["description"]) <= 256:
            raise ApiError("command description length must not exceed 256")
    return list(commands)


def checked_profile(p: Json) -> Json:
    if len(p.get("description", "")) > 512 or len(p.get("short_description", "")) > 120:
        raise ApiError("BOT_DESC_INVALID")
    return p
