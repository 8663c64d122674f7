"""Screens as HTML. The templates escape everything, so no text can become markup."""

from base64 import b64encode
from collections.abc import Mapping
from itertools import chain

from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.adapters.web.prose import BREAK, GAP, Prose
from bot.chat.board import Layout, Role
from bot.chat.router import Router
from bot.chat.screen import Button, Document, Screen
from bot.chat.text import Span, Style, Text
from bot.i18n import Lazy, current_language, reading_in


class Markup:
    def __init__(self, router: Router, words: Mapping[str, Lazy]) -> None:
        self._templates = Environment(
            loader=PackageLoader(__package__),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.globals.update(
            words=words, language=current_language, Layout=Layout, Role=Role, router=router
        )
        self._templates.filters.update(paragraphs=Prose(router).paragraphs, base64=_base64)

    def page(self, name: str, **facts: object) -> str:
        return self._templates.get_template(f"{name}.html").render(facts)

    def screen(self, screen: Screen) -> str:
        with reading_in(screen.language):
            return self._screen(screen)

    def _screen(self, screen: Screen) -> str:
        board, file = screen.board, screen.attachment
        before, after = _around_board(screen)
        machine = screen.machine() if screen.machine else None
        tiled = _tiled(screen)
        # A square or a tile that is itself a button needs no second one.
        shown = {cell.action for cell in board.cells} if board else set()
        shown |= {each.action for each in tiled.values()}
        shown |= {cup.action for cup in screen.cups.cups if cup.action} if screen.cups else set()
        folded = [each for each in _spare_moves(screen) if each.action not in shown]
        shown |= {each.action for each in folded}
        rows = [[each for each in row if each.action not in shown] for row in screen.buttons]
        return self.page(
            "screen",
            purpose=screen.purpose,
            copies=screen.copies,
            before=before,
            after=after,
            board=board,
            places={cell.name: cell for cell in board.cells} if board and board.links else {},
            machine=machine,
            cups=screen.cups,
            field=screen.asks_text,
            asks_file=screen.asks_file,
            told=machine.written if machine else (),
            tiled=tiled,
            rows=[row for row in rows if row],
            folded=folded,
            document=file if isinstance(file, Document) else None,
            # A board's picture is for front ends that cannot draw it.
            picture=None if isinstance(file, Document) or (board and screen.is_board) else file,
        )


def _tiled(screen: Screen) -> dict[str, Button]:
    """The buttons that a tile stands for, by their encoded actions."""
    actions = {span.tile.action for span in screen.text.spans if span.tile}
    buttons = {each.action.encode(): each for each in chain(*screen.buttons)} if actions else {}
    return {action: button for action, button in buttons.items() if action in actions}


def _spare_moves(screen: Screen) -> list[Button]:
    """The buttons of the moves that taps on the board make, or bring up."""
    if not screen.board:
        return []
    every, fewer = [*chain(*screen.buttons)], [*chain(*screen.fewer_buttons)]
    if fewer and all(each in every for each in fewer):
        return [each for each in every if each not in fewer]
    return [each for each in every if each.action in screen.board.covers]


def _around_board(screen: Screen) -> tuple[Text, Text]:
    """The text above the board, and the text below it."""
    board, spans = screen.board, screen.text.spans
    if board and screen.is_board:
        spans = _with_heading_first(spans, board.title)
    written = board.written.spans if board else ()
    if not (board and written and written[0] in spans):
        # With no place of its own in the text, it goes under the first paragraph.
        gaps = (at for at, span in enumerate(spans) if board and span == GAP)
        cut = next(gaps, len(spans))
        return Text(spans[:cut]), Text(spans[cut:])
    at = spans.index(written[0])
    # A pile's size is part of its written board, and nobody should have to count it.
    kept = written[:1] if board.layout == Layout.PILE else ()
    return Text((*spans[:at], *kept)), Text(spans[at + len(written) :])


def _with_heading_first(spans: tuple[Span, ...], title: str) -> tuple[Span, ...]:
    """The game's heading as the first paragraph, so that nothing else can push the board down."""
    heading = Span(title, Style.BOLD)
    start = spans.index(heading) if heading in spans else 0
    if start and spans[start - 1] != GAP:
        start = 0  # the title is only named in a sentence
    end = next((at for at in range(start, len(spans)) if spans[at] in (BREAK, GAP)), len(spans))
    return (*spans[start:end], GAP, *spans[:start], *spans[end + 1 :])


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
