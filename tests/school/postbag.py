"""The noticeboard's private messages on the quick conversation, sent when a test says so."""

from collections import defaultdict
from contextlib import suppress
from unittest.mock import patch

from bot.chat.noticeboard import NotYet
from bot.chat.outbox import CannotPost, TryLater
from bot.school.classes.commands.notices import owe_reminders
from tests.support.people import Seen
from tests.support.talk import check_fits


class Postbag:
    def __init__(self, chat):
        self.chat, self.blocked, self.is_down = chat, set(), False

    async def deliver(self):
        """Sends all that is due. Returns what each account got, in order."""
        conversation, got = self.chat.conversation, defaultdict(list)

        async def post(posting):
            if self.is_down:
                raise TryLater
            if posting.room.chat in self.blocked:
                raise CannotPost
            if posting.private:
                check_fits(screen := posting.screen)
                labels = [button.label for row in screen.buttons for button in row]
                got[posting.room.chat].append(Seen(str(screen.text), labels, message=screen))
            return "1"

        await owe_reminders(conversation.services)
        with (
            patch.multiple("bot.chat.broadcast", CAREFUL_SECONDS=0, DROPPING_SECONDS=0),
            patch("bot.chat.noticeboard.CARD_SECONDS", 0),
        ):
            # One round announces, the next sends results, and a summary waits for those.
            for _ in range(3):
                for write in (await conversation.noticeboard._due("test", post)).values():
                    with suppress(NotYet, TryLater):
                        await write()
        return dict(got)
