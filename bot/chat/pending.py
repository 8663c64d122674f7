"""The content of a pending reply, and how it is stored. A new field needs a default."""

import json
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field, fields
from typing import Any, TypeAlias

from bot.chat.actions import Action
from bot.chat.request import Input, Invoked, NoCommand, Pressed, Typed
from bot.chat.screen import Button, Document, Picture, Purpose, Reply, Rows, Screen, Share, Tone
from bot.chat.text import Text, dump_spans, load_spans
from bot.i18n import ENGLISH

_INPUTS: dict[str, type[Input]] = {kind.__name__: kind for kind in (Typed, Invoked, Pressed)}


@dataclass(frozen=True, slots=True)
class Call:
    """An input whose answer is pending. It is run again after a restart, which must be harmless."""

    input: Input
    # What the sender had answered to its questions.
    answers: Mapping[str, str] = field(default_factory=dict)
    in_place: bool = False
    personal: bool = False
    # For a board: only the newest one of this match is sent.
    match_id: int | None = None
    # For a long job: the learner that it meant, and the draft or job that its Cancel button names.
    learner_id: int | None = None
    job_id: int | None = None


ReplyContent: TypeAlias = Call | Sequence[Reply]


class _Packed(Action):
    """Any button's action, as it is sent."""

    data: str

    def encode(self) -> str:
        return self.data


def dump(content: ReplyContent) -> str:
    if not isinstance(content, Call):
        return json.dumps([_dump_reply(reply) for reply in content])
    assert not isinstance(content.input, NoCommand)  # which is never run
    given = {each.name: getattr(content.input, each.name) for each in fields(content.input)}
    facts = {name: value for name in Call.__slots__ if (value := getattr(content, name))}
    return json.dumps(facts | {"input": [type(content.input).__name__, given]}, default=dict)


def load(stored: str) -> ReplyContent:
    if isinstance(data := json.loads(stored), list):
        return [_load_reply(*each) for each in data]
    kind, given = data.pop("input")
    if "errand_id" in data:  # as schema 23 stored it
        data["job_id"] = data.pop("errand_id")
    return Call(_INPUTS[kind](**given), **data)


def _dump_reply(reply: Reply) -> list[Any]:
    return [_dump_screen(reply.screen), reply.in_place, _dump_screen(reply.notice), reply.personal]


def _load_reply(screen: Any, in_place: bool, notice: Any, personal: bool) -> Reply:
    return Reply(_load_screen(screen), in_place, _load_screen(notice), personal)


def _dump_screen(screen: Screen | None) -> dict[str, Any] | None:
    """The screen as JSON, with its words in place of a picture that has yet to be drawn."""
    if screen is None:
        return None
    text = screen.text_in_words
    data: dict[str, Any] = {
        "text": dump_spans(text.spans),
        "details": dump_spans(text.details),
        "buttons": _dump_rows(screen.buttons),
        "fewer_buttons": _dump_rows(screen.fewer_buttons),
        "secret": screen.secret,
        "purpose": screen.purpose,
        "language": screen.language,
    }
    if screen.shares:
        data |= {"shares": astuple(screen.shares), "copies": screen.copies}
    match screen.attachment:
        case Picture(name, png, transcript):
            data["picture"] = [name, b64encode(png).decode(), dump_spans(transcript.spans)]
        case Document(name, content):
            data["document"] = [name, b64encode(content).decode()]
    return data


def _load_screen(data: dict[str, Any] | None) -> Screen | None:
    if data is None:
        return None
    attachment: Picture | Document | None = None
    if file := data.get("picture"):
        attachment = Picture(file[0], b64decode(file[1]), Text(load_spans(file[2])))
    elif file := data.get("document"):
        attachment = Document(file[0], b64decode(file[1]))
    return Screen(
        Text(load_spans(data["text"]), load_spans(data["details"])),
        _load_rows(data["buttons"]),
        attachment,
        secret=data["secret"],
        fewer_buttons=_load_rows(data["fewer_buttons"]),
        purpose=Purpose(data.get("purpose", Purpose.TELLING)),
        copies=data.get("copies", ""),
        shares=Share(*data["shares"]) if "shares" in data else None,
        language=data.get("language", ENGLISH),
    )


def _dump_rows(rows: Rows) -> list[Any]:
    return [
        [[b.label, b.action.encode(), b.tone.name, b.link, b.fallback] for b in row] for row in rows
    ]


def _load_rows(data: list[Any]) -> Rows:
    return [
        [Button(label, _Packed(action), Tone[tone], *rest) for label, action, tone, *rest in row]
        for row in data
    ]
