"""Routes each request to its command, one at a time per person, and always has an answer."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import partial

from bot.chat.actions import Run, RunFor, RunForClass, decode
from bot.chat.awaited import AwaitedLines
from bot.chat.context import Context, Services
from bot.chat.details import ShowDetails, fold, unfold
from bot.chat.drawing import drawn
from bot.chat.inline import as_edit, works_inline
from bot.chat.lines import LineReader, is_bare, open_match
from bot.chat.noticeboard import Noticeboard
from bot.chat.options import Arguments, Choice, Option, OptionError, plain_word, read_named
from bot.chat.outbox import PendingReplies
from bot.chat.pending import Call, load
from bot.chat.questions import Answer, Question
from bot.chat.request import Invoked, NoCommand, Pressed, Request, Sender, Typed
from bot.chat.router import Command, Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.chat.turns import Turns
from bot.chat.typed import correction
from bot.chat.voice import Voice
from bot.i18n import ENGLISH, current_language, reading_in
from bot.workers import Overloaded
from engine.games import GAMES
from engine.learners import KINDS
from engine.plugins import NotInstalled
from storage import people, questions
from storage.database import Transaction
from storage.errors import Conflict, Unavailable
from storage.questions import StoredQuestion

log = logging.getLogger(__name__)

# The word in a link to the private chat that shows the board last touched.
RESUME_LINK = "resume"
# The key of the question that `RunForClass` answers.
WHICH_CLASS = "class"
# What a file means when it is sent without a command.
IMPORT = "/import"
# Each conflict means that someone else's commit went through, so a class cannot use these up.
ATTEMPTS = 50
# Suggestions that take longer are of no use to someone typing, and Discord would refuse them.
SUGGESTING_SECONDS = 1.5
# Between tries at a pending reply, while the workers or the database are busy.
RETRY_SECONDS = 2.0


class Conversation:
    def __init__(
        self,
        router: Router,
        voice: Voice,
        services: Services,
        noticeboard: Noticeboard,
        actions_per_minute: int | None = None,
    ) -> None:
        self.router, self.voice = router, voice
        self.services, self.noticeboard = services, noticeboard
        self.turns = Turns(services, voice, actions_per_minute)
        self._awaited = AwaitedLines(router, voice)
        self.pending_replies = PendingReplies(services)
        self.lines = LineReader(router, voice.SAYINGS)

    async def answer(self, request: Request) -> Reply:
        """The reply to a request. It never raises, and whatever it shows is already on disk."""
        context = Context(request, self.services)
        try:
            async with self.turns.take(request.sender, not _has_pending_reply(request)):
                language = current_language().code
                reply = await self._awaited.around(context, self._attempt)
                reply = await self._with_language_offer(request, reply)
        except Exception as error:
            with self.writing_to(request.sender):
                return Reply(notice=self._explain(error))
        if reply.then:
            return replace(reply, then=self._guarded(context, language, reply.then))
        return reply

    def writing_to(self, sender: Sender) -> AbstractContextManager[None]:
        """A block in their language, for what an adapter says around its answer to them."""
        return reading_in(self.services.readers.last_known(sender))

    async def _with_language_offer(self, request: Request, reply: Reply) -> Reply:
        readers, sender = self.services.readers, request.sender
        has_room = not (request.inline_message or (request.in_group and reply.notice))
        if has_room and readers.is_due_an_offer(sender):
            with suppress(Unavailable), reading_in(sender.device_language or ENGLISH):
                await readers.note_offer(request)
                if request.in_group:
                    return replace(reply, notice=self.voice.language_offer())
        return reply

    async def suggest(
        self, request: Request, command: str, option: Option, begun: str
    ) -> dict[str, str]:
        """The option's values that fit what has been typed, with their labels. Never raises."""
        found = {each: each for each in option.values} if isinstance(option, Choice) else {}
        if suggester := self.router.suggesters.get((command, option.name)):
            context = Context(request, self.services)
            try:
                async with asyncio.timeout(SUGGESTING_SECONDS):
                    with reading_in(await self.services.readers.language_of(request.sender)):
                        found |= await context.read(partial(suggester, context))
            except (Refusal, NotInstalled, Unavailable, TimeoutError):
                return {}
            except Exception:
                log.exception("A suggestion failed")
        wanted = plain_word(begun)
        return {
            value: label
            for value, label in found.items()
            if wanted in plain_word(value) or wanted in plain_word(label)
        }

    async def _guarded(
        self, context: Context, language: str, replies: AsyncIterator[Reply]
    ) -> AsyncIterator[Reply]:
        try:
            while True:
                # A step at a time, since any task may be the one to ask for the next.
                with self.turns.working_for(context.request.sender), reading_in(language):
                    if (reply := await anext(replies, None)) is None:
                        return
                    reply = await self._finished(context, reply)
                yield reply
        except Exception as error:
            with reading_in(language):
                notice = self._explain(error)
            yield Reply(notice=notice)

    async def _finished(self, context: Context, reply: Reply) -> Reply:
        if context.request.inline_message and (keyboard := context.request.keyboard):
            return as_edit(self.router, keyboard, reply)
        if reply.screen and reply.screen.text.details:
            reply = replace(reply, screen=await fold(context, reply.screen, self.voice.DETAILS))
        if reply.screen and reply.screen.spare_sketch and (keyboard := context.request.keyboard):
            reply = replace(reply, screen=reply.screen.pictured_for(keyboard))
        if (screen := reply.screen) and context.request.visit and screen.is_drawn_by_page:
            reply = replace(reply, screen=replace(screen, sketch=None))
        if reply.screen and reply.screen.sketch:
            reply = replace(reply, screen=await drawn(reply.screen, self.services.workers))
        return reply

    def _explain(self, error: Exception) -> Screen:
        match error:
            case Refusal():
                return error.notice
            case NotInstalled():
                return self.voice.not_installed(error.kind, error.name)
            case Overloaded() | Conflict():
                return self.voice.overloaded()
            case Unavailable():
                log.error("The database is unavailable: %s", error)
                return self.voice.not_saved()
        log.error("A request failed", exc_info=error)
        return self.voice.failed()

    async def _attempt(self, context: Context) -> Reply:
        # Handlers read, compute and then commit once, so running one again is always safe.
        attempts = ATTEMPTS
        while not _has_pending_reply(context.request):
            try:
                return await self._finished(context, await self._route(context))
            except (Conflict, Overloaded, Unavailable) as error:
                attempts -= 1
                can_retry = attempts and isinstance(error, Conflict)
                # Once something has changed, "nothing changed" would be untrue.
                if not (can_retry or _has_pending_reply(context.request)):
                    raise
        while True:
            with suppress(Conflict, Overloaded, Unavailable):
                return await self._finished(context, await self._deliver_pending(context))
            await asyncio.sleep(RETRY_SECONDS)

    async def _deliver_pending(self, context: Context) -> Reply:
        """The reply that the request's commit left in the outbox."""
        assert context.request.pending
        content = load(context.request.pending.content or "")
        if not content:
            return Reply(self.voice.went_through(), personal=True)
        if not isinstance(content, Call):
            return replace(content[0], then=_each(content[1:]) if content[1:] else None)
        request = replace(context.request, input=content.input, receipt=None)
        reply = await self._route(Context(request, self.services, content.answers, resumed=content))
        return replace(
            reply, in_place=content.in_place, personal=reply.personal or content.personal
        )

    async def _route(self, context: Context) -> Reply:
        given = context.request.input
        if isinstance(given, NoCommand):
            raise Refusal(self.voice.no_command(given))
        if isinstance(given, Pressed):
            return await self._press(context, given.data)
        if isinstance(given, Typed) and is_bare(given.line):
            return await self._hear(context, given)
        return await self._run(context, given)

    async def _hear(self, context: Context, given: Typed) -> Reply:
        """Answer a line without a slash. A legal move comes before anything else it could mean."""
        line = given.line
        if self.lines.split(line)[0] != "move":
            return await self._run(context, await self.lines.legal_move(context, line) or given)
        try:
            return await self._run(context, given)
        except Refusal as refusal:
            if not self.lines.is_chatter(line):
                raise
            is_playing = await context.read(partial(open_match, context, None)) is not None
            if is_playing and any(map(str.isdigit, line)):
                raise  # a try at a move, whose board is just above
            notice = self.voice.chatter(refusal.notice if is_playing else None)
            raise Refusal(self._with_correction(notice, given) or notice) from refusal

    def _with_correction(self, notice: Screen, given: Typed | Invoked) -> Screen | None:
        near = correction(self.router, given.line) if isinstance(given, Typed) else None
        return self.voice.did_you_mean(notice, near) if near else None

    async def _press(self, context: Context, data: str) -> Reply:
        if context.request.inline_message and not works_inline(self.router, data):
            raise Refusal(self.voice.unknown_button())
        kinds = Run, RunFor, RunForClass, Answer, ShowDetails, *self.router.buttons
        match action := decode(data, kinds):
            case None:
                raise Refusal(self.voice.unknown_button())
            case Run(line):
                return await self._run(context, Typed(line))
            case RunFor(person_id, line):
                person = await context.read(context.person)
                if person is None or person.id != person_id:
                    raise Refusal(self.voice.not_yours())
                return await self._run(context, Typed(line))
            case RunForClass(class_id, line):
                answers = {WHICH_CLASS: str(class_id)}
                return await self._run(replace(context, answers=answers), Typed(line))
            case ShowDetails():
                if (screen := await unfold(context, action)) is None:
                    raise Refusal(self.voice.no_details())
                return Reply(screen)
            case Answer():
                return await self._go_on(context, action)
            case _:
                context = replace(context, running=Pressed(data))
                for guard in self.router.inline_guards if context.request.inline_message else ():
                    if reply := await guard(context, action):
                        return reply
                return await self.router.buttons[type(action)](context, action)

    async def _go_on(self, context: Context, answer: Answer) -> Reply:
        """Run the command that asked, now with the answer."""
        id_ = answer.prompt_id
        asked = await context.read(lambda tx: questions.load(tx, id_, context.person_id(tx)))
        if asked is None or answer.choice > len(asked.choices):
            raise Refusal(self.voice.lapsed())
        if not answer.choice:
            withdraw = partial(questions.delete, question_id=id_)
            return await context.answer(withdraw, lambda _: self.voice.cancelled(), in_place=True)
        answers = {**asked.answers, asked.asking: asked.choices[answer.choice - 1]}
        context = replace(context, answers=answers, question_id=id_)
        reply = await self._run(context, Invoked(asked.command, asked.options))
        # The answer takes the question's place, unless everyone is meant to see it.
        return replace(reply, in_place=reply.personal and not reply.card)

    async def _run(self, context: Context, given: Typed | Invoked) -> Reply:
        receipt = context.request.receipt
        if receipt and receipt.overtaken:
            return Reply(self.voice.overtaken())
        if receipt and receipt.applied:
            # It was committed with no reply in the outbox, as an older release did.
            given = Typed(f"/start {RESUME_LINK}")
        command, arguments = await self._read(context, given)
        if context.request.sender.anonymous and not command.impersonal:
            raise Refusal(self.voice.anonymous(given.line if isinstance(given, Typed) else ""))
        running = Invoked(command.name, arguments.values)
        context = replace(context, running=running, personal=command.personal)
        try:
            reply = await command.handler(context, arguments)
        except Question as question:
            reply = Reply(await self._ask(context, question, command, arguments), personal=True)
        return replace(reply, personal=True) if command.personal else reply

    async def _read(self, context: Context, given: Typed | Invoked) -> tuple[Command, Arguments]:
        name, rest = (
            self.lines.split(given.line) if isinstance(given, Typed) else (given.command, "")
        )
        command, rest = self.router.find(name, rest)
        if command is None and name in self.router.families:
            notice = self.voice.unknown_subcommand(name, rest, self.router.subcommands(name))
            raise Refusal(self._with_correction(notice, given) or notice)
        if command is None:
            offer = self._with_correction(self.voice.unknown_command(name, ()), given)
            raise Refusal(offer or self.voice.unknown_command(name, self.router.menu))
        try:
            if isinstance(given, Typed):
                return command, self.lines.arguments(command.name, rest)
            return command, read_named(command.options, given.options)
        except OptionError as error:
            await context.read(partial(_require_installed, context, error.word or ""))
            notice = self.voice.bad_option(command, error)
            raise Refusal(self._with_correction(notice, given) or notice) from error

    async def _ask(
        self, context: Context, question: Question, command: Command, arguments: Arguments
    ) -> Screen:
        choices, answers = list(question.labels), {**context.answers, **question.about}
        asked = StoredQuestion(command.name, arguments.values, answers, question.key, choices)

        def store(tx: Transaction) -> int:
            if context.question_id:
                questions.delete(tx, context.question_id)
            return questions.create(tx, context.ensure_person(tx).id, asked)

        return question.screen(await context.write(store), str(self.voice.CANCEL))


def _has_pending_reply(request: Request) -> bool:
    return bool(request.pending and request.pending.id)


async def _each(replies: Sequence[Reply]) -> AsyncIterator[Reply]:
    for reply in replies:
        yield reply


def _require_installed(context: Context, word: str, tx: Transaction) -> None:
    """Raises NotInstalled if `word` is a game or rule that the sender has used, and it has gone."""
    for kind, name in people.games_and_rules(tx, context.person_id(tx)):
        installed = name in (GAMES if kind == "game" else KINDS)
        if not installed and plain_word(name) == plain_word(word):
            raise NotInstalled(kind, name)
