"""Reads a page for anything that reaches outside it. Nothing in it is run or fetched."""

import re
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from html.parser import HTMLParser
from pathlib import PurePath

from engine.graphemes import cut
from engine.textfile import NotText, decode

MOST_BYTES = 500_000
MOST_FINDS = 200
LONGEST_FIND, LONGEST_NAME = 90, 40
_PAGE_SUFFIXES = (".html", ".htm", ".xhtml")
# A spreadsheet can save HTML under these names, and then it was meant for /import.
_DATA_SUFFIXES = (".csv", ".tsv", ".json", ".pdn", ".xls", ".xlsx")
_TAG = r"(?:!doctype\s+html|html|head|body|script|style|div|button)\b"
_MARKUP, _ESCAPED_MARKUP = (re.compile(start + _TAG, re.IGNORECASE) for start in ("<", "&lt;"))
# In a script's string a slash may be escaped, and `//` counts only where a string or url( opens.
_ADDRESS = re.compile(
    r"""(?:\b(?:https?|wss?|ftp):[\\/]{1,4}|\b(?:mailto|stun|turn):(?=\w+[@.])"""
    r"""|(?<=["'`(=])//(?=[\w-]+\.\w))[^\s"'`<>)]*""",
    re.IGNORECASE,
)
# These name a kind of markup, and are never fetched.
_NAMESPACE = re.compile(r"http://www\.w3\.org/(2000/svg|1999/(xhtml|xlink)|1998/Math/MathML)")
_CALL = re.compile(
    r"\b(?:XMLHttpRequest|WebSocket|WebTransport|EventSource|RTCPeerConnection|sendBeacon"
    r"|importScripts|serviceWorker|(?:Shared)?Worker(?=\s*\()|(?:fetch|import)(?=\s*\()"
    r"|window\.(?:fetch|open)|location\.(?:assign|replace)|location(?:\.href)?(?=\s*=[^=])"
    r"|axios|jQuery\.(?:ajax|get|post))\b|\$\.(?:ajax|get|getJSON|getScript|post)\b"
)
_STYLE_FILE = re.compile(r"""(?:\burl\(\s*["']?|@import\s*["'])([^\s"'()]+)""", re.IGNORECASE)
_SCRIPT_FILE = re.compile(r"""\b(?:from|import)\s*["']([^\s"']+)["']""")
_ATTRIBUTE = re.compile(r"""([^\s/>=]+)(?:\s*=+\s*("[^"]*"|'[^']*'|[^\s>]*))?""")
_LOADING = frozenset(
    {"src", "href", "xlink:href", "srcset", "action", "formaction", "poster", "data", "ping"}
    | {"background", "manifest"}
)
_INSIDE = ("#", "data:", "javascript:", "blob:", "about:")


class Reach(StrEnum):
    ADDRESS = "address"
    CALL = "call"
    # Named with no host, so it is looked for beside the page.
    FILE = "file"


@dataclass(frozen=True, slots=True)
class Find:
    line: int
    reach: Reach
    text: str

    @property
    def name(self) -> str:
        """Its host, call or file, in characters that are safe in any text."""
        found = re.search(r"[\w-]+(?:\.[\w-]+)+", self.text) or re.search(r"\w+", self.text)
        return found[0] if found else ""


@dataclass(frozen=True, slots=True)
class Scan:
    """All that is kept of a file."""

    name: str
    finds: tuple[Find, ...]
    # How many there were, which may be more than are kept.
    count: int


class Unreadable(Enum):
    TOO_BIG = auto()
    # Saved by a word processor.
    NOT_PLAIN = auto()
    NO_MARKUP = auto()


def is_named_as_page(name: str) -> bool:
    return any(each in _PAGE_SUFFIXES for each in PurePath(name.lower()).suffixes)


def is_named_as_data(name: str) -> bool:
    return name.lower().endswith(_DATA_SUFFIXES)


def scan(name: str, content: bytes) -> Scan | Unreadable:
    """What the file reaches for, or why it can't be read as a page. Runs in a worker."""
    if len(content) > MOST_BYTES:
        return Unreadable.TOO_BIG
    try:
        text = decode(content)
    except NotText:
        return Unreadable.NOT_PLAIN
    if text.startswith("{\\rtf") or (
        _ESCAPED_MARKUP.search(text) and "<script" not in text.lower()
    ):
        return Unreadable.NOT_PLAIN
    if not _MARKUP.search(text):
        return Unreadable.NO_MARKUP
    finds = _Reader().read(text)
    return Scan(cut(name, LONGEST_NAME), tuple(finds[:MOST_FINDS]), len(finds))


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._finds: dict[Find, None] = {}
        self._inside = ""

    def read(self, text: str) -> list[Find]:
        # A browser takes `<![` for a comment, where the parser may raise.
        self.feed(text.replace("<![", "<!-["))
        # What is left was cut off. `close` would drop a script, and is slow on a run of open tags.
        self._script(self.rawdata, self.getpos()[0])
        return sorted(self._finds, key=lambda find: find.line)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._inside = tag
        is_refresh = ("http-equiv", "refresh") in ((n, (v or "").lower()) for n, v in attrs)
        for (name, value), line in zip(attrs, self._lines_of(tag, len(attrs)), strict=True):
            if is_refresh and name == "content":
                self._link(re.sub(r"(?i)^[\d.\s;,]*(url\s*=)?", "", value or ""), line)
            elif value:
                self._attribute(name, value, line)

    def handle_endtag(self, tag: str) -> None:
        self._inside = ""

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # To a browser, `<script/>` still opens a script.
        self.handle_starttag(tag, attrs)

    def handle_data(self, data: str) -> None:
        read = {"script": self._script, "style": self._style}.get(self._inside, self._addresses)
        read(data, self.getpos()[0])

    def handle_comment(self, data: str) -> None:
        self._addresses(data, self.getpos()[0])

    def _lines_of(self, tag: str, count: int) -> list[int]:
        """The line on which each attribute's value starts. The parser gives only the tag's."""
        source, line, at, lines = self.get_starttag_text() or "", self.getpos()[0], 0, []
        for found in _ATTRIBUTE.finditer(source, len(tag) + 1):
            start = max(found.start(), found.start(2))
            line, at = line + source.count("\n", at, start), start
            lines.append(line)
        return (lines + [line] * count)[:count]

    def _attribute(self, name: str, value: str, line: int) -> None:
        if name == "style":
            self._style(value, line)
        elif name.startswith("on") or name == "srcdoc" or "javascript:" in value.lower():
            self._script(value, line)
        elif name in _LOADING:
            self._link(value, line)
        elif not name.startswith("xmlns"):
            self._addresses(value, line)

    def _link(self, value: str, line: int) -> None:
        target = value.strip().strip("'\"")
        if _ADDRESS.search(opened := f'"{value}'):
            self._addresses(opened, line)
        elif target and not target.lower().startswith(_INSIDE):
            self._note(line, Reach.ADDRESS if target.startswith("//") else Reach.FILE, target)

    def _script(self, code: str, line: int) -> None:
        self._sources(code, line, _SCRIPT_FILE)
        for at, row in enumerate(code.split("\n"), line):
            for call in _CALL.findall(row):
                self._note(at, Reach.CALL, call)

    def _style(self, css: str, line: int) -> None:
        self._sources(css, line, _STYLE_FILE)

    def _sources(self, code: str, line: int, naming: re.Pattern[str]) -> None:
        self._addresses(code, line)
        for at, row in enumerate(code.split("\n"), line):
            for target in naming.findall(row):
                if "." in target:
                    self._link(target, at)

    def _addresses(self, text: str, line: int) -> None:
        for at, row in enumerate(text.split("\n"), line):
            for address in _ADDRESS.findall(row):
                if not _NAMESPACE.fullmatch(address):
                    self._note(at, Reach.ADDRESS, address)

    def _note(self, line: int, reach: Reach, text: str) -> None:
        self._finds[Find(line, reach, cut(text[: 4 * LONGEST_FIND], LONGEST_FIND))] = None
