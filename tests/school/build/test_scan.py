"""Reading the file that a chatbot wrote."""

import asyncio

import pytest

from bot.adapters.discord.markup import markdown
from bot.adapters.telegram.markup import html
from bot.chat.request import Invoked, Request, Upload
from bot.school.build.rules.scan import MOST_BYTES, MOST_FINDS, Scan, scan

PAGE = """<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml"><meta http-equiv="Refresh" content="5; url=//a.example">
<link rel=stylesheet
      href="https://b.example/é.css?x=1&amp;y=2">
<style>@import "theme.css";
body { background: url(//c.example/bg.png), url(data:image/png;base64,AA) }</style>
<a href="#top">Top</a><button onclick="navigator.sendBeacon('/log')">Take</button>
<script>
// fetch the pile, then halve it: pile //2
document.createElementNS("http://www.w3.org/2000/svg", "g");
fetch("https:\\/\\/d.example"); new WebSocket(where);
</script></html>
"""
FINDS = [
    (2, "//a.example"),
    (4, "https://b.example/é.css?x=1&y=2"),
    (5, "theme.css"),
    (6, "//c.example/bg.png"),
    (7, "sendBeacon"),
    (11, "https:\\/\\/d.example"),
    (11, "fetch"),
    (11, "WebSocket"),
]


def finds(content):
    return [(each.line, each.text) for each in scan("Nim1.html", content).finds]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_each_address_and_call_is_found_on_its_line(encoding, end):
    assert finds(PAGE.replace("\n", end).encode(encoding)) == FINDS


def test_a_fence_and_a_chatbots_remarks_only_move_the_lines():
    content = f"Here you are!\n```html\n{PAGE}```\nEnjoy.".encode()
    assert finds(content) == [(line + 2, text) for line, text in FINDS]


def test_a_script_that_was_cut_off_is_still_read():
    assert finds(PAGE.partition("</script>")[0].encode()) == FINDS


@pytest.mark.parametrize("junk", ["<a ", "<![x", "<!--", "</", "&#", "<a b='", "url(", " "])
def test_broken_markup_is_read(junk):
    assert isinstance(scan("a.html", f"<html>{junk * 20_000}".encode()), Scan)


@pytest.mark.parametrize("name", ["Nim1.html", "NIM1.HTM", "Nim1.html.txt", "Nim1.txt", "nim.md"])
async def test_a_bare_page_leads_to_build(chat, name):
    seen = await chat.person("Ann").upload(name, PAGE.encode())
    assert "in 8 places" in seen.text
    assert "Finding none proves nothing" in seen.text


async def test_a_page_sent_with_build_is_read_whatever_its_name(chat):
    upload = Upload("nim.csv", 0, lambda: asyncio.sleep(0, PAGE.encode()))
    request = Request(chat.person("Ann").sender, Invoked("build"), upload=upload)
    assert "in 8 places" in str((await chat.conversation.answer(request)).screen.text)


async def test_no_address_becomes_a_link(chat):
    text = (await chat.person("Ann").upload("Nim1.html", PAGE.encode())).message.text
    assert "<code>https://b.example/é.css?x=1&amp;y=2</code>" in html(text)
    assert "https://" not in markdown(text)


async def test_a_long_list_is_paged(chat):
    ann, links = chat.person("Ann"), (f"<img src=//{'e' * 200}{n}.example>\n" for n in range(300))
    said = (await ann.upload("Nim1.html", f"<body>{''.join(links)}".encode())).text
    while "More" in ann.last.buttons:
        said += (await ann.press("More")).text
    assert said.count("an address") == MOST_FINDS
    assert "in 300 places" in said
    assert "only the first 200" in said


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "I see no web page"),
        (b"print('Nim')", "I see no web page"),
        (b"PK\3\4\0\0\0\x08", "not plain text"),
        (b"{\\rtf1 <html>}", "not plain text"),
        (b"<html><p>&lt;script&gt;</p>", "not plain text"),
        pytest.param(b"<html>".ljust(MOST_BYTES + 1), "over 500 KB", id="big"),
    ],
)
async def test_a_file_that_is_no_page_is_told_why(chat, content, cause):
    assert cause in (await chat.person("Ann").upload("Nim1.html", content)).notice
