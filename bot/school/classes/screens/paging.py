"""Long lists, a page at a time."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from bot.i18n import _

T = TypeVar("T")

BUTTONS_PER_PAGE = 16


def page_of(
    items: Sequence[T], page: int, size: int = BUTTONS_PER_PAGE
) -> tuple[Sequence[T], list[tuple[str, int]]]:
    """The items on that page, and its `turns`."""
    pages = max(-(-len(items) // size), 1)
    page = min(page, pages - 1)
    return items[page * size : (page + 1) * size], turns(page, pages)


def filled(rows: Iterable[tuple[T, int]], room: int) -> list[list[T]]:
    """Rows, each given with its cost, on pages that take as many as they have `room` for."""
    pages, used = [list[T]()], 0
    for row, cost in rows:
        if (used := used + cost) > room:
            pages.append([])
            used = cost
        pages[-1].append(row)
    return pages


def turns(page: int, pages: int) -> list[tuple[str, int]]:
    """The label and number of each page that is next to this one."""
    both = (_("Previous"), page - 1), (_("Next"), page + 1)
    return [(label, to) for label, to in both if 0 <= to < pages]


def position(page: int, pages: int) -> str | None:
    return _("Page {page} of {pages}", page=page + 1, pages=pages) if pages > 1 else None
