"""The same conversation in a terminal, where a button is pressed by typing its label."""

import asyncio
import contextlib
import itertools
import os
import re
import sys
import threading
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.text import Text as RichText

from bot.chat.conversation import Conversation
from bot.chat.options import File
from bot.chat.outbox import PendingReply
from bot.chat.request import Input, Pressed, Request, Sender, Typed, Upload, UploadFailed
from bot.chat.screen import Button, Document, Picture, Reply, Screen, Tone
from bot.chat.text import Style
from bot.i18n import reading_in

PLATFORM = "terminal"
GOODBYES = ("/quit", "/exit", "quit", "exit")
# Past every limit on imports, so that a huge file is refused without being read whole.
MOST_BYTES = 50_000_000
PICTURE_SECONDS = 24 * 3600
_SHORT_ANSWERS = {"y": "yes", "n": "cancel", "no": "cancel"}
_STYLES = {Style.BOLD: "bold", Style.BLOCK: "cyan"}
_TONES = {Tone.NORMAL: "bold", Tone.PRIMARY: "bold blue", Tone.DANGER: "bold red"}


class Terminal:
    def __init__(self, conversation: Conversation, user: str, picture_folder: Path) -> None:
        self._conversation, self._picture_folder = conversation, picture_folder
        self._sender = Sender(PLATFORM, user, user, language_tag=_locale())
        self._console = Console(markup=False, highlight=False, soft_wrap=not sys.stdout.isatty())
        # The newest screen's buttons, then those of the newest board.
        self._buttons: list[Button] = []
        self._board_buttons: list[Button] = []
        # From earlier screens, by whole label only: Keep must outlast a look at the cups.
        self._earlier: dict[tuple[str, ...], Button] = {}

    def run(self, runner: asyncio.Runner) -> None:
        """Chats until the input ends. Reading blocks between requests, so Ctrl-C is safe."""
        _clear_old_pictures(self._picture_folder)
        if sys.stdin.isatty():
            runner.run(self._send(Typed("/start")))
            with self._conversation.writing_to(self._sender):
                self._console.print(str(self._conversation.voice.TERMINAL_HINT), style="dim")
        for pending in runner.run(
            self._conversation.pending_replies.undelivered(PLATFORM, self._sender.account)
        ):
            runner.run(self._send(Typed(""), pending=pending))
        lines = self._lines()
        while True:
            with _running_meanwhile(runner.get_loop()):
                line = next(lines, None)
            if line is None or line.casefold() in GOODBYES:
                return
            if line:
                self._answer(runner, line)

    def _answer(self, runner: asyncio.Runner, line: str) -> None:
        try:
            runner.run(self._send(*self._with_upload(line) or (self._interpret(line), None)))
        except KeyboardInterrupt:
            # At a keyboard, Ctrl-C stops a long job and not the whole chat.
            if not sys.stdin.isatty():
                raise
            self._console.print()

    def _with_upload(self, line: str) -> tuple[Input, Upload] | None:
        """The command and its file, if it takes one: the rest of the line is the path."""
        name, _, rest = line.partition(" ")
        command = self._conversation.router.commands.get(name.casefold().removeprefix("/"))
        if not (rest and command and any(isinstance(each, File) for each in command.options)):
            return None
        return Typed(name), _upload(rest.strip().strip("'\""))

    def _lines(self) -> Iterator[str]:
        if not sys.stdin.isatty():
            for raw in sys.stdin.buffer:
                line = raw.decode("utf-8-sig", errors="replace").strip()
                if line:
                    self._console.print(RichText(f"> {_printable(line)}", style="dim"))
                yield line
            return
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (gives input() its history and editing keys)
        with contextlib.suppress(EOFError):
            while True:
                yield input("> ").strip()
        self._console.print()

    def _interpret(self, line: str) -> Input:
        """A button's whole label or, if that is unambiguous, its first words or what it picks."""
        typed = _words(_SHORT_ANSWERS.get(line.casefold(), line))
        labelled = [
            (_words(button.label), button) for button in (*self._buttons, *self._board_buttons)
        ]
        whole = [button for words, button in labelled if words == typed]
        begun = {
            button.label: button
            for words, button in reversed(labelled)
            if words[: len(typed)] == typed
        }
        if typed and (whole or len(begun) == 1):
            return Pressed([*whole, *begun.values()][0].action.encode())
        is_command = line.casefold() in self._conversation.router.menu
        named = [button for button in self._buttons if _picks(button, line)]
        if len(named) == 1 and not is_command:
            return Pressed(named[0].action.encode())
        earlier = self._earlier.get(tuple(typed))
        return Pressed(earlier.action.encode()) if earlier and not is_command else Typed(line)

    async def _send(
        self, given: Input, upload: Upload | None = None, pending: PendingReply | None = None
    ) -> None:
        pending = pending or PendingReply(self._sender.account)
        try:
            await self._converse(Request(self._sender, given, upload=upload, pending=pending))
        finally:
            # Also after Ctrl-C, which is meant to stop a job for good.
            await self._conversation.pending_replies.settle(pending)

    async def _converse(self, request: Request) -> None:
        reply = await self._conversation.answer(request)
        self._deliver(reply)
        if reply.then:
            async for later in reply.then:
                if later.in_place and later.screen:
                    self._console.print(str(later.screen.text), style="dim")
                else:
                    self._deliver(later)

    def _deliver(self, reply: Reply) -> None:
        if reply.notice:
            self._show(reply.notice, "yellow")
        if reply.screen:
            self._buttons = []
            self._show(reply.screen)

    def _show(self, screen: Screen, style: str = "") -> None:
        print_ = self._console.print
        spans = screen.in_words().text.spans
        print_()
        print_(
            RichText.assemble(*((s.content, _STYLES.get(s.style, "")) for s in spans), style=style)
        )
        if screen.attachment:
            with reading_in(screen.language):
                print_(RichText(self._save(screen.attachment), style="dim"))
        if buttons := [button for row in screen.buttons for button in row]:
            self._buttons = buttons
            if screen.is_board:
                self._board_buttons = buttons
            else:
                self._earlier |= {tuple(_words(each.label)): each for each in buttons}
            print_()
        for row in screen.buttons:
            print_(RichText("  ").join(RichText(f"[{b.label}]", _TONES[b.tone]) for b in row))
        print_()

    def _save(self, file: Picture | Document) -> str:
        voice = self._conversation.voice
        try:
            if isinstance(file, Document):
                return voice.file_saved(_write_new(Path(file.name), file.data))
            self._picture_folder.mkdir(parents=True, exist_ok=True)
            return voice.file_saved(_write_new(self._picture_folder / file.name, file.png))
        except OSError as error:
            return voice.file_not_saved(file.name, error)


@contextlib.contextmanager
def _running_meanwhile(loop: asyncio.AbstractEventLoop) -> Iterator[None]:
    """Lets rehearsals go on while someone thinks. Ctrl-C needs the main thread for the reading."""
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()


def _locale() -> str:
    """The locale for messages, which gettext looks for in this order."""
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, settings), "").partition(":")[0]


def _clear_old_pictures(folder: Path) -> None:
    """Newer ones may still be wanted, or belong to a chat in another window."""
    for picture in folder.glob("*.png"):
        with contextlib.suppress(OSError):
            if picture.stat().st_mtime < time.time() - PICTURE_SECONDS:
                picture.unlink()


def _picks(button: Button, line: str) -> bool:
    """Whether `line` is the id of the game, rule, experiment or curriculum that it picks."""
    options = getattr(button.action, "line", "").split()[1:]
    ids = [word for word in options if ":" not in word and not word.isdecimal()]
    return ids[-1:] == [line.casefold()]


def _words(label: str) -> list[str]:
    return re.sub(r"[][,?]", " ", label.casefold()).split()


def _upload(typed_path: str) -> Upload:
    path = Path(os.path.expanduser(typed_path))  # noqa: PTH111 (Path's raises for an unknown user)

    def read() -> bytes:
        try:
            with path.open("rb") as file:
                return file.read(MOST_BYTES)
        except (OSError, ValueError) as error:
            raise UploadFailed(getattr(error, "strerror", "")) from None

    return Upload(path.name or typed_path, 0, partial(asyncio.to_thread, read))


def _write_new(wanted: Path, data: bytes) -> Path:
    """Saves under a numbered name if need be: an earlier export may be someone's only copy."""
    numbered = (wanted.with_stem(f"{wanted.stem}-{n}") for n in itertools.count(2))
    path = next(each for each in itertools.chain([wanted], numbered) if not each.exists())
    with path.open("xb") as file:
        file.write(data)
    return path


def _printable(line: str) -> str:
    return "".join(char if char.isprintable() else " " for char in line)
