"""The command table. Menus, slash commands and /help all derive from it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.options import Arguments, Option
from bot.chat.screen import Reply

A = TypeVar("A", bound=Action)
CommandHandler: TypeAlias = Callable[[Context, Arguments], Awaitable[Reply]]
ButtonHandler: TypeAlias = Callable[[Context, A], Awaitable[Reply]]


@dataclass(frozen=True)
class Command:
    name: str
    help: str
    handler: CommandHandler
    options: Sequence[Option] = ()
    # Shown to the sender alone, where the platform allows that.
    personal: bool = False
    # Uses nothing of the sender's, so it works for someone posting anonymously.
    impersonal: bool = False
    # Listed on the first page of /help.
    basic: bool = False


@dataclass
class Table:
    commands: dict[str, Command] = field(default_factory=dict)
    buttons: dict[type[Action], ButtonHandler[Any]] = field(default_factory=dict)

    @classmethod
    def of(cls, *tables: "Table") -> "Table":
        return cls(
            {name: command for table in tables for name, command in table.commands.items()},
            {kind: handler for table in tables for kind, handler in table.buttons.items()},
        )

    def command(
        self,
        name: str,
        summary: str,
        *options: Option,
        personal: bool = False,
        impersonal: bool = False,
        basic: bool = False,
    ) -> Callable[[CommandHandler], CommandHandler]:
        def declare(handler: CommandHandler) -> CommandHandler:
            self.commands[name] = Command(
                name, summary, handler, options, personal, impersonal, basic
            )
            return handler

        return declare

    def button(self, kind: type[A]) -> Callable[[ButtonHandler[A]], ButtonHandler[A]]:
        def declare(handler: ButtonHandler[A]) -> ButtonHandler[A]:
            self.buttons[kind] = handler
            return handler

        return declare
