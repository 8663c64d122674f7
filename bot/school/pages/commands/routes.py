"""Declares a class's pages and forms. Every one is for that class's teachers alone."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Concatenate, Literal, ParamSpec, TypeAlias, TypeVar

from bot.chat.context import Context
from bot.chat.pages import Form, NoSuchPage, Page, Response, Route
from bot.chat.screen import Refusal
from bot.school.classes.commands import lookup
from bot.school.classes.operations import queries
from bot.school.classes.rules.standings import Round
from bot.school.pages.screens import layout
from bot.school.pages.screens.layout import Tab
from bot.views.voice import say
from engine.keyboards import normalised
from storage import belongings, classes
from storage.classes import Class, Member
from storage.database import Transaction

P = ParamSpec("P")
T = TypeVar("T")
Operation: TypeAlias = Callable[Concatenate[Transaction, int, P], T]


@dataclass(frozen=True, slots=True)
class ClassVisit:
    """A teacher's request to one of their class's pages."""

    context: Context
    form: Form
    teacher_id: int
    school_class: Class
    # Whether they have yet to say that their personal code is safe.
    is_at_risk: bool

    @property
    def now(self) -> float:
        return self.context.now

    def path(self, rest: str = "") -> str:
        return layout.path_of(self.school_class) + rest

    def number(self, field: str) -> int:
        """The whole number in a field, or 0 if it is blank. Raises Refusal."""
        if not (digits := normalised(self.form.text(field)) or "0").isdecimal() or len(digits) > 12:
            raise Refusal(say(layout.NOT_A_NUMBER))
        return int(digits)

    def page(self, template: str, tab: Tab, **facts: object) -> Page:
        frame = layout.Frame(self.school_class, tab, self.is_at_risk)
        return Page(f"classes/{template}", {"frame": frame, **facts})

    async def read(self, operation: Operation[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls an operation that changes nothing, as the teacher."""
        context = self.context
        return await context.read(
            lambda tx: lookup.as_sender(context, tx, operation, *args, **kwargs)
        )

    async def do(self, operation: Operation[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls an operation as the teacher, and commits. Raises Refusal."""
        context = self.context
        return await context.commit(
            lambda tx: lookup.as_sender(context, tx, operation, *args, **kwargs)
        )

    async def member(self, field: str = "member") -> Member:
        """The member of this class whom the path or a field names. Raises NoSuchPage."""
        found = await self.context.read(lambda tx: classes.member(tx, self.form.id(field)))
        if found is None or found.class_id != self.school_class.id:
            raise NoSuchPage
        return found

    async def round(self, field: str = "challenge") -> Round:
        """The challenge of this class that the path or a field names. Raises NoSuchPage."""
        challenge_id = self.form.id(field)
        found = await self.context.read(lambda tx: queries.load_round(tx, challenge_id, self.now))
        if found is None or found.school_class.id != self.school_class.id:
            raise NoSuchPage
        return found


Handler: TypeAlias = Callable[[ClassVisit], Awaitable[Response]]


class ClassPages(list[Route]):
    """Routes under `/classes/ID`."""

    def shows(self, path: str) -> Callable[[Handler], Handler]:
        return self._declare("GET", path)

    def takes(self, path: str) -> Callable[[Handler], Handler]:
        return self._declare("POST", path)

    def _declare(self, method: Literal["GET", "POST"], path: str) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            async def for_teachers(context: Context, form: Form) -> Response:
                return await handler(await context.read(lambda tx: _admit(context, form, tx)))

            self.append(Route(method, f"{layout.HOME}/{{class_id}}{path}", for_teachers))
            return handler

        return declare


def _admit(context: Context, form: Form, tx: Transaction) -> ClassVisit:
    person_id, class_id = context.person_id(tx), form.id("class_id")
    if not queries.is_teacher(tx, person_id, class_id):
        raise NoSuchPage
    return ClassVisit(context, form, person_id, classes.load(tx, class_id), is_at_risk(context, tx))


def is_at_risk(context: Context, tx: Transaction) -> bool:
    return belongings.is_at_risk(
        tx, context.request.sender.platform, context.request.sender.account
    )
