"""A chat has no text fields, so there a person's next line fills in a screen's `asks_text`."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat.context import Context
from bot.chat.request import Input, Invoked, Request, Typed
from bot.chat.router import Command, Router
from bot.chat.screen import Reply
from bot.chat.voice import Voice
from storage import awaited_lines
from storage.errors import Unavailable

# Later than this, a stray word is more likely than an answer.
SECONDS = 600


class AwaitedLines:
    def __init__(self, router: Router, voice: Voice) -> None:
        self._router, self._voice = router, voice
        # Who has one stored, so that nobody else's request costs a read.
        self._accounts: set[tuple[str, str]] | None = None

    async def around(
        self, context: Context, answer: Callable[[Context], Awaitable[Reply]]
    ) -> Reply:
        """Answers a request, which may complete a line. Any answer but a refusal ends the wait."""
        request = context.request
        if request.visit or request.inline_message:
            return await answer(context)
        if self._accounts is None:
            stored = await context.read(partial(awaited_lines.accounts, now=context.now))
            self._accounts = stored | (self._accounts or set())
        account = request.sender.platform, request.sender.account
        if account in self._accounts and (
            line := await context.read(lambda tx: awaited_lines.of(tx, account, context.now))
        ):
            completed = replace(request, input=self._completed(line, request.input))
            context = replace(context, request=completed)
        reply = await answer(context)
        database, screen = context.services.database, reply.screen
        # The answer has been committed, and stands whatever becomes of this.
        with suppress(Unavailable):
            if screen and screen.asks_text and _can_be_answered(request, reply):
                asked, until = screen.asks_text.line, context.now + SECONDS
                await database.write(
                    lambda tx: awaited_lines.put(tx, context.ensure_person(tx).id, asked, until)
                )
                self._accounts.add(account)
                if not request.hears_lines and (command := self._command_of(asked)):
                    return replace(reply, screen=self._voice.type_it_in(screen, command.name))
            elif account in self._accounts:
                await database.write(partial(awaited_lines.drop, account=account))
                self._accounts.discard(account)
        return reply

    def _completed(self, line: str, given: Input) -> Input:
        if isinstance(given, Typed) and not given.line.lstrip().startswith("/"):
            return Typed(f"{line} {given.line}")
        command = self._command_of(line)
        if not (isinstance(given, Invoked) and command and command.name == given.command):
            return given
        # A slash command's form lacks the hidden options, which say what the screen was about.
        named = dict(word.split(":", 1) for word in line.split() if ":" in word)
        hidden = {o.name: named[o.name] for o in command.options if o.hidden and o.name in named}
        return replace(given, options={**hidden, **given.options})

    def _command_of(self, line: str) -> Command | None:
        name, _, rest = line.removeprefix("/").partition(" ")
        return self._router.find(name, rest)[0]


def _can_be_answered(request: Request, reply: Reply) -> bool:
    """Bare lines are heard only in private, which is where a secret screen goes."""
    is_private = not request.in_group or bool(reply.screen and reply.screen.secret)
    return not request.sender.anonymous and (is_private or not request.hears_lines)
