"""A loopback relay between a browser and the bot, which can behave like a school's network."""

import asyncio
import contextlib


class Relay:
    refuses_sockets = False

    def __init__(self, bot):
        self._port, self._connections, self._dead = bot.settings["web"]["port"], set(), set()

    def die(self, upward=True):
        """What is open carries nothing more, and never closes. New connections work."""
        self._dead |= {each for pair in self._connections for each in pair[: 1 + upward]}

    async def serve(self, reader, writer):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            answers, server = await asyncio.open_connection("127.0.0.1", self._port)
            with contextlib.closing(server):
                await asyncio.gather(self._up(reader, server, writer), self._down(answers, writer))

    async def _up(self, reader, server, writer):
        while data := await reader.read(65536):
            if b"Upgrade: websocket" in data:
                if self.refuses_sockets:
                    writer.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
                    continue
                self._connections.add((writer, server))
            if server not in self._dead:
                server.write(data)
        if server not in self._dead:
            server.close()

    async def _down(self, answers, writer):
        while data := await answers.read(65536):
            if writer not in self._dead:
                writer.write(data)
        if writer not in self._dead:
            writer.close()


@contextlib.asynccontextmanager
async def relayed(bot):
    """Meanwhile the bot's address is the relay's."""
    relay, direct = Relay(bot), bot.url
    server = await asyncio.start_server(relay.serve, "127.0.0.1", 0)
    bot.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield relay
    finally:
        server.close()
        bot.url = direct
