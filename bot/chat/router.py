"""The router: every command and button, with its handler. Menus and /help derive from it."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeAlias, TypeVar

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.options import Arguments, Option
from bot.chat.screen import Article, Reply
from bot.i18n import Lazy
from engine.keyboards import normalised
from storage.database import Transaction

A = TypeVar("A", bound=Action)
CommandHandler: TypeAlias = Callable[[Context, Arguments], Awaitable[Reply]]
ButtonHandler: TypeAlias = Callable[[Context, A], Awaitable[Reply]]
# Returns the values that the sender could give an option, each with its label.
Suggester: TypeAlias = Callable[[Context, Transaction], Mapping[str, str]]
# Returns what the sender could post in another chat, given what they have typed there.
ArticleFinder: TypeAlias = Callable[[Context, Transaction, str], Iterable[Article]]
InlineGuard: TypeAlias = Callable[[Context, Action], Awaitable[Reply | None]]


@dataclass(frozen=True)
class Command:
    name: str
    handler: CommandHandler
    options: Sequence[Option] = ()
    # Shown to the sender alone, where the platform allows that.
    personal: bool = False
    # Uses nothing of the sender's, so it works for someone posting anonymously.
    impersonal: bool = False
    # Listed on the first page of /help.
    basic: bool = False


@dataclass
class Router:
    commands: dict[str, Command] = field(default_factory=dict)
    # A command named "class new" is a subcommand. For each family, the one that its name means.
    families: dict[str, str] = field(default_factory=dict)
    buttons: dict[type[Action], ButtonHandler[Any]] = field(default_factory=dict)
    # One line on each command and family, for menus and /help.
    summaries: dict[str, Lazy] = field(default_factory=dict)
    # By the command's name and the option's.
    suggesters: dict[tuple[str, str], Suggester] = field(default_factory=dict)
    # By the command's name: whether a line is its option, sent without the command.
    recognisers: dict[str, Callable[[str], bool]] = field(default_factory=dict)
    articles: list[ArticleFinder] = field(default_factory=list)
    # The only buttons that an inline message keeps, or answers to.
    inline_buttons: list[type[Action]] = field(default_factory=list)
    # Each is asked before such a button's handler, and may answer in its place.
    inline_guards: list[InlineGuard] = field(default_factory=list)

    @classmethod
    def of(cls, *routers: "Router") -> "Router":
        codes = [kind.code for router in routers for kind in router.buttons]
        if shared := {code for code in codes if codes.count(code) > 1}:
            raise ValueError(f"Two kinds of button have one code: {shared}")
        return cls(
            {name: command for router in routers for name, command in router.commands.items()},
            {name: bare for router in routers for name, bare in router.families.items()},
            {kind: handler for router in routers for kind, handler in router.buttons.items()},
            {name: line for router in routers for name, line in router.summaries.items()},
            {key: each for router in routers for key, each in router.suggesters.items()},
            {key: each for router in routers for key, each in router.recognisers.items()},
            [finder for router in routers for finder in router.articles],
            [kind for router in routers for kind in router.inline_buttons],
            [guard for router in routers for guard in router.inline_guards],
        )

    @property
    def menu(self) -> dict[str, Lazy]:
        """The names that can follow a slash, each with its summary."""
        return {name: self.summaries[name] for name in _first_words(tuple(self.commands))}

    def find(self, name: str, rest: str) -> tuple[Command | None, str]:
        """The command that a typed name and the words after it mean, and the words left over."""
        if name not in self.families:
            return self.commands.get(name), rest
        first, *others = rest.split(maxsplit=1) or [""]
        if command := self.commands.get(f"{name} {normalised(first).casefold()}"):
            return command, "".join(others)
        return None if rest else self.commands[f"{name} {self.families[name]}"], rest

    def subcommands(self, family: str) -> list[Command]:
        return [each for each in self.commands.values() if each.name.startswith(f"{family} ")]

    def handles(
        self, name: str, *options: Option, **traits: bool
    ) -> Callable[[CommandHandler], CommandHandler]:
        """Declares a command. `traits` are the flags of `Command`, such as `personal`."""

        def declare(handler: CommandHandler) -> CommandHandler:
            self.commands[name] = Command(name, handler, options, **traits)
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


@cache
def _first_words(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name.split()[0] for name in names))
