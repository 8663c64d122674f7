"""The page in the oldest browsers that it is for, in older ones, and in a contrast theme."""

import io
import re
from importlib.resources import files
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from playwright.async_api import expect

from bot.views.games import VIEWS
from bot.views.page import WORDS
from engine.games import GAMES
from tests.browser.window import CHROMEBOOK, PROJECTOR
from tests.support.visitors import WebPerson

in_browser = pytest.mark.asyncio(loop_scope="session")
STATIC = files("bot.adapters.web") / "static"
SCHEMES = ("dark", "light")

# What Safari 15.4, Chrome 108 or Firefox 121 lacks, by MDN's compatibility data: each pattern, with
# an example of what it finds.
NEW_CSS = {
    r"[{}]\s*[^@{}\s][^{}]*\{[^{}]*\{": "a { top: 0; } b { top: 0; i { top: 0; } }",
    r"&": "b { &:hover { top: 0; } }",
    r"@media[^{]*[<>=]": "@media (width < 48rem) {}",
    r"@(container|scope|property|starting-style)\b": "@container (min-width: 9em) {}",
    r"\d(cq(w|h|i|b|min|max)|r?lh)\b": "width: 72cqw",
    r"\b(color|color-mix|light-dark|(ok)?(lab|lch))\(|\(from ": "color: color-mix(in srgb, a, b)",
    r"\b(round|mod|rem|abs|sign|pow|sqrt|sin|cos|tan)\(": "width: round(50%, 1px)",
    r":(dir|modal|open|popover-open|user-(in)?valid|details-content)\b": "p:dir(rtl) {}",
    r":nth-[\w-]+\([^)]* of ": "p:nth-child(2 of .tile) {}",
    r"\bsubgrid\b|overflow(-[xy])?: clip": "overflow: clip",
    r"[{;]\s*(container|anchor-name|view-transition|animation-timeline)": "{ container: size }",
    r"text-wrap|field-sizing|overscroll-behavior|scrollbar-gutter": "text-wrap: balance",
    r"content-visibility|transition-behavior|interpolate-size": "content-visibility: auto",
}
NEW_JAVASCRIPT = {
    r"\(\?<[=!]": "/(?<=a)b/",
    r"\bstatic\s*\{": "class A { static {} }",
    r"(?m)^(\w.* = )?await ": "const reply = await fetch(path);",
    r"\.(toSorted|toReversed|toSpliced|with|fromAsync|groupBy)\(": "cards.toReversed()",
    r"\.(union|intersection|difference|isSubsetOf|isWellFormed)\(": "seen.union(more)",
    r"\.(keys|values|entries)\(\)\.(map|filter|some|every|find|toArray)\(": "a.keys().some(f)",
    r"Promise\.(withResolvers|try)|RegExp\.escape|URL\.(canParse|parse)": "Promise.try(f)",
    r"AbortSignal\.(timeout|any)|requestIdleCallback|CompressionStream": "AbortSignal.timeout(9)",
    r"\.(requestSubmit|requestClose|checkVisibility|setHTMLUnsafe)\(": "form.requestSubmit()",
    r"\.(\w+Popover|startViewTransition|requestFullscreen|wakeLock|inert)\b": "menu.showPopover()",
    r"\.(role(?!-)|aria[A-Z]\w+)\b": "cell.ariaLabel",
}
TOO_NEW = {".css": NEW_CSS, ".js": NEW_JAVASCRIPT}


def code_of(path):
    return re.sub(r"(?s:/\*.*?\*/)|(?<!\S)//.*", "", path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("suffix", TOO_NEW)
def test_nothing_is_too_new_for_the_oldest_browsers(suffix):
    sources = {path.name: "}\n" + code_of(path) for path in STATIC.glob(f"**/*{suffix}")}
    assert sources
    for pattern, example in TOO_NEW[suffix].items():
        assert re.search(pattern, example)
        assert not {name: it[0] for name in sources if (it := re.search(pattern, sources[name]))}


def test_the_script_that_tells_an_old_browser_so_is_es5():
    newer = r"=>|`|\?[.?]|\.\.\.|\b(let|const|class|of|async|import|export)\s|,\s*\)"
    assert not re.search(newer, code_of(STATIC / "supported.js"))


async def projector_link(teacher):
    return re.search(r"http\S+", (await teacher.say("/class screen")).text)[0]


@in_browser
@pytest.mark.parametrize(
    "ageing",
    [
        "delete HTMLScriptElement.prototype.noModule",
        "delete window.CSS",
        "CSS.supports = (...asked) => !/:has/.test(asked)",
        "CSS.supports = (...asked) => !/dvh/.test(asked)",
    ],
)
async def test_a_browser_that_is_too_old_is_told_so_and_starts_nothing(computers, ageing):
    teacher = WebPerson(computers.bot, "Ms Teacher")
    await teacher.say("/class new Year 9")
    window = await computers.open()
    await window.page.add_init_script(ageing)
    for path in ("/", await projector_link(teacher)):
        await window.visit(path)
        await expect(window.page.get_by_role("alert")).to_be_in_viewport()
        assert await window.page.inner_text("body") == str(WORDS["too_old"])
        await expect(window.page.locator("script[type=module]")).to_have_count(0)


@pytest.fixture(params=SCHEMES)
def theme(request):
    return {"forced_colors": "active", "color_scheme": request.param}


async def look(element, change="", *, around=0):
    """The luminance of its pixels while `change`, a script about `it`, is in force."""
    it = await element.element_handle()
    await it.scroll_into_view_if_needed()
    box = await it.bounding_box()
    clip = {key: at + (-around if key in "xy" else 2 * around) for key, at in box.items()}
    original = await it.evaluate_handle(
        f"it => {{ const was = it.cloneNode(true); {change}; return was }}"
    )
    png = await element.page.screenshot(clip=clip)
    await it.evaluate("(it, was) => it.replaceWith(was)", original)
    colours = np.asarray(Image.open(io.BytesIO(png)).convert("RGB")) / 255
    return colours**2.2 @ (0.2126, 0.7152, 0.0722)


def differing(one, other):
    """The share of pixels that differ by 3:1, which is what WCAG asks of graphics."""
    return np.mean((np.maximum(one, other) + 0.05) / (np.minimum(one, other) + 0.05) >= 3)


async def stands_out(within, name, *, around=0):
    """Whether the first thing of that class looks clearly different without it."""
    found = within.locator(f".{name}").first
    plain = await look(found, f"it.classList.remove('{name}')", around=around)
    return differing(await look(found, around=around), plain) > 0.02


async def is_drawn(element, *, around=0):
    unseen = await look(element, "it.style.visibility = 'hidden'", around=around)
    return differing(await look(element, around=around), unseen) > 0.05


async def pieces_in(window, name):
    """The HTML of each kind of piece in that game, by its mark."""
    await window.type(f"/play {name} {'easy' if GAMES[name].has_levels else ''}")
    await window.move()
    await window.move()
    found = await window.game.locator(".piece").evaluate_all(
        "all => Object.fromEntries(all.map(it => [it.dataset.mark, it.outerHTML]))"
    )
    if name == "checkers":
        found |= {king: found[man].replace(man, king) for man, king in ("⚫♚", "⚪♔")}
    return found


@in_browser
async def test_every_games_pieces_differ_in_a_contrast_theme(computers):
    window, kinds = await computers.open(forced_colors="active"), set()
    square = window.game.locator(".cell:has(.piece)").first
    for name in [name for name in GAMES if not VIEWS[name].is_one_choice]:
        pieces = await pieces_in(window, name)
        if not pieces or (kind := (VIEWS[name].layout, *sorted(pieces))) in kinds:
            continue
        kinds.add(kind)
        for scheme in SCHEMES:
            await window.page.emulate_media(color_scheme=scheme)
            looks = {
                mark: await look(square, f"it.innerHTML = {html!r}")
                for mark, html in (pieces | {"empty": ""}).items()
            }
            for one, other in combinations(sorted(looks), 2):
                assert differing(looks[one], looks[other]) > 0.02, (name, scheme, one, other)
    assert {mark for kind in kinds for mark in kind} >= set("♙⚫⚪❌⭕Y●")


@in_browser
async def test_a_move_can_be_followed_in_a_contrast_theme(computers, theme):
    window = await computers.open(**theme)
    await window.type("/play checkers easy")
    assert await stands_out(window.game, "role-movable")
    await window.tap(window.game.locator("[data-name='11']"))
    await window.tap(window.game.get_by_text("All moves"))
    for name in ("role-selected", "role-target", "primary"):
        assert await stands_out(window.game, name), name
    await window.move()
    for name in ("trace-left", "trace-arrived"):
        assert await stands_out(window.game, name), name


@in_browser
async def test_nims_pile_and_beads_show_in_a_contrast_theme(computers, theme):
    window = await computers.open(size=CHROMEBOOK, **theme)
    await window.type("/nim 12")
    await window.move()
    for piece in await window.game.locator(".piece").all():
        assert await is_drawn(piece)
    for name in ("role-target", "trace-taken", "drawn"):
        assert await stands_out(window.game, name), name
    assert await is_drawn(window.game.locator(".beads i").first, around=1)
    await window.finish()
    bead = window.game.locator(".gained, .lost").first
    looks = [
        await look(bead, f"it.className = '{name}'", around=5) for name in ("", "gained", "lost")
    ]
    assert all(differing(*pair) > 0.05 for pair in combinations(looks, 2))


@in_browser
async def test_a_quizs_tiles_differ_in_a_contrast_theme(computers, theme):
    window = await computers.open(**theme)
    await window.type("/quiz")
    await window.tap("B")
    tile = window.card.locator(".tile").first
    looks = [await look(tile, f"it.className = 'tile {mood}'") for mood in ("", "good", "bad")]
    assert all(differing(*pair) > 0.02 for pair in combinations(looks, 2))


@in_browser
async def test_the_projector_can_be_read_in_a_contrast_theme(computers, theme):
    teacher, pupil = (WebPerson(computers.bot, name) for name in ("Ms Teacher", "Ann"))
    code = re.search(r"Code: (\w+)", (await teacher.say("/class new Year 9")).text)[1]
    await pupil.say(f"/join {code}")
    await WebPerson(computers.bot, "Ben").say(f"/join {code}")
    await teacher.say("/class teams 2")
    await teacher.say("/challenge coach teams")
    await pupil.say("/challenge")
    await pupil.finish()
    page = (await computers.open(await projector_link(teacher), size=PROJECTOR, **theme)).page
    # A camera needs a light margin, and dark squares within it.
    qr = await look(page.locator(".way-in img"))
    assert qr[10, 20:-20].min() > 0.9
    assert np.mean(qr < 0.1) > 0.2
    empty, full = [
        await look(page.locator("progress").first, f"it.value = {to}") for to in (0, "it.max")
    ]
    assert differing(empty, full) > 0.2
    for number in range(5):
        assert await is_drawn(page.locator(f".colour-{number} svg").first), number
