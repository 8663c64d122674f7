"""The command table. Menus, slash commands and /help all derive from it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.options import Arguments, Option
from bot.chat.screen import Reply
from engine.keyboards import evened
from storage.database import Transaction

A = TypeVar("A", bound=Action)
CommandHandler: TypeAlias = Callable[[Context, Arguments], Awaitable[Reply]]
ButtonHandler: TypeAlias = Callable[[Context, A], Awaitable[Reply]]
# Returns the values that the sender could give an option, each with its label.
Suggester: TypeAlias = Callable[[Context, Transaction], Mapping[str, str]]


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


@dataclass(frozen=True)
class Family:
    help: str
    # The subcommand that its name alone means.
    bare: str


@dataclass
class Table:
    commands: dict[str, Command] = field(default_factory=dict)
    # A command named "class new" is a subcommand. Each family has a summary and a bare form.
    families: dict[str, Family] = field(default_factory=dict)
    buttons: dict[type[Action], ButtonHandler[Any]] = field(default_factory=dict)
    # Where `handles` finds each command's summary.
    summaries: Mapping[str, str] = field(default_factory=dict)
    # By the command's name and the option's.
    suggesters: dict[tuple[str, str], Suggester] = field(default_factory=dict)
    # By the command's name: whether a line is its option, sent without the command.
    recognisers: dict[str, Callable[[str], bool]] = field(default_factory=dict)

    @classmethod
    def of(cls, *tables: "Table") -> "Table":
        codes = [kind.code for table in tables for kind in table.buttons]
        if shared := {code for code in codes if codes.count(code) > 1}:
            raise ValueError(f"Two kinds of button have one code: {shared}")
        return cls(
            {name: command for table in tables for name, command in table.commands.items()},
            {name: family for table in tables for name, family in table.families.items()},
            {kind: handler for table in tables for kind, handler in table.buttons.items()},
            suggesters={key: each for table in tables for key, each in table.suggesters.items()},
            recognisers={key: each for table in tables for key, each in table.recognisers.items()},
        )

    @property
    def menu(self) -> dict[str, str]:
        """Each name that can follow a slash, with its summary."""
        families = {name: family.help for name, family in self.families.items()}
        firsts = {command.name.split()[0]: command.help for command in self.commands.values()}
        return firsts | families

    def find(self, name: str, rest: str) -> tuple[Command | None, str]:
        """The command that a typed name and the words after it mean, and the words left over."""
        if name not in self.families:
            return self.commands.get(name), rest
        first, *others = rest.split(maxsplit=1) or [""]
        if command := self.commands.get(f"{name} {evened(first).casefold()}"):
            return command, "".join(others)
        return None if rest else self.commands[f"{name} {self.families[name].bare}"], rest

    def subcommands(self, family: str) -> list[Command]:
        return [each for each in self.commands.values() if each.name.startswith(f"{family} ")]

    def handles(
        self, name: str, *options: Option, **traits: bool
    ) -> Callable[[CommandHandler], CommandHandler]:
        """Declares a command as `command` does, with its summary taken from `summaries`."""
        return self.command(name, self.summaries[name], *options, **traits)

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

    def suggests(self, option: str, *commands: str) -> Callable[[Suggester], Suggester]:
        def declare(suggester: Suggester) -> Suggester:
            self.suggesters |= {(command, option): suggester for command in commands}
            return suggester

        return declare

    def button(self, kind: type[A]) -> Callable[[ButtonHandler[A]], ButtonHandler[A]]:
        def declare(handler: ButtonHandler[A]) -> ButtonHandler[A]:
            self.buttons[kind] = handler
            return handler

        return declare
