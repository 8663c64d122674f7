"""Discord's live markup: commands that can be clicked, and times that count down."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from bot.adapters.discord.markup import markdown
from bot.chat.router import Router
from bot.chat.screen import Reply, Screen
from bot.chat.text import Span, Style, Text

MESSAGE_LENGTH = 2000
_COMMANDS = (Style.COMMAND, Style.SHORTCUT)


@dataclass(frozen=True, slots=True)
class Mentions:
    # Discord's markup for each command, by the words that follow its slash.
    by_name: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, router: Router, ids: Mapping[str, int]) -> Self:
        """The mentions for the `ids` that Discord gave to the names in the router's menu."""
        own = {n: f"</{n}:{id_}>" for n in router.commands if (id_ := ids.get(n.split()[0]))}
        # Discord cannot send a family's name alone.
        bare = {n: own[f"{n} {meant}"] for n, meant in router.families.items() if n in ids}
        return cls(own | bare)

    def in_reply(self, reply: Reply) -> Reply:
        screen = reply.screen and self.in_screen(reply.screen)
        notice = reply.notice and self.in_screen(reply.notice)
        if screen is reply.screen and notice is reply.notice and not reply.then:
            return reply
        then = reply.then and self._in_each(reply.then)
        return replace(reply, screen=screen, notice=notice, then=then)

    def in_screen(self, screen: Screen) -> Screen:
        """The screen with as many live spans, from the top, as the message has room for."""
        if not any(span.style in _COMMANDS or span.moment for span in screen.text.spans):
            return screen
        # The picture may be refused, and then its words must fit too.
        room = MESSAGE_LENGTH - len(markdown(screen.in_words().text))
        spans = []
        for span in screen.text.spans:
            live = self._live(span)
            room -= len(live) - len(span.content)
            spans.append(Span(live, span.style) if room >= 0 else span)
        return replace(screen, text=Text(tuple(spans)))

    async def _in_each(self, replies: AsyncIterator[Reply]) -> AsyncIterator[Reply]:
        async for reply in replies:
            yield self.in_reply(reply)

    def _live(self, span: Span) -> str:
        if span.moment:
            return f"{span.content} (<t:{span.moment}:R>)"
        if span.style in _COMMANDS:
            words = span.content.removeprefix("/").split(" ")
            for length in (2, 1):
                if mention := self.by_name.get(" ".join(words[:length])):
                    return " ".join((mention, *words[length:]))
        return span.content
