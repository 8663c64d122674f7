"""Students by their real names, which only their teachers may be shown."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from bot.chat.actions import Action
from bot.chat.screen import Button, Rows, rows_of
from bot.chat.text import Text, fill, inline, isolated, quoted
from bot.school.classes.rules.names import NAME_LENGTH
from bot.school.classes.screens import paging
from engine.graphemes import cut
from engine.keyboards import name_order
from storage.classes import Member, Role

# Four rows, each of as many names as a phone can show side by side.
NAMES_IN_A_ROW, NAMES_ON_A_PAGE = 3, 12
LABEL_LENGTH = 40


def name_of(member: Member) -> Text:
    return quoted(member.name or member.alias, NAME_LENGTH)


def named(member: Member) -> Text:
    """Their whole name, and the alias that their class sees."""
    if member.role == Role.TEACHER or member.name in ("", member.alias):
        return inline(name_of(member))
    return fill("{name} ({alias})", name=name_of(member), alias=member.alias)


def name_key(member: Member) -> tuple[str, str]:
    return name_order(member.name or member.alias), member.alias


def by_name(members: Iterable[Member]) -> list[Member]:
    return sorted(members, key=name_key)


def with_cost(row: Text) -> tuple[Text, int]:
    """A line, and the most room that it can take once it is escaped."""
    return row, 1 + sum(1 if char.isalnum() or char in " ·" else 2 for char in str(row))


def buttons(
    members: Sequence[Member], pick: Callable[[int], Action], page: int = 0
) -> tuple[Rows, list[tuple[str, int]]]:
    """A page of buttons in order of name, and its `turns`. Namesakes have their aliases too."""
    uses = Counter(each.name for each in members)

    def label(member: Member) -> str:
        name = isolated(cut(member.name or member.alias, LABEL_LENGTH))
        return f"{name} ({member.alias})" if uses[member.name] > 1 else name

    shown, turns = paging.page_of(by_name(members), page, NAMES_ON_A_PAGE)
    return rows_of([Button(label(m), pick(m.id)) for m in shown], NAMES_IN_A_ROW), turns
