"""`matchbox serve`, made cheap to start, so that it can be killed a thousand times."""

import contextlib
import gc
import multiprocessing
import os
import signal
import sqlite3
from unittest.mock import patch

from bot.cli import main
from tests.support.bots import Served, until
from tests.support.forks import warm_context


def _serve(environment, log):
    gc.freeze()  # or the collector would copy every shared page
    os.setpgid(0, 0)
    os.environ.update(environment)
    with log.open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    # A spawned worker would spend the whole of a short life on its imports.
    forking = multiprocessing.get_context("fork")
    with (
        patch("bot.workers.worker.CONTEXT", forking),
        patch("os.nice"),  # on a busy machine, no job would end between two kills
        patch("sys.argv", ["matchbox", "serve", "--config", os.devnull]),
    ):
        main()


class Forked(Served):
    """Each life is forked from a process that has done the imports, and nothing else."""

    kills = 0

    async def launch(self):
        log = self.database.with_name("serve.log")
        self.process = warm_context().Process(target=_serve, args=(self.environment, log))
        self.process.start()

    async def kill(self):
        """The server and its workers, all at once."""
        pid = self.process.pid
        os.kill(pid, signal.SIGKILL)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)
        await until(lambda: self.process.exitcode is not None)
        assert self.process.exitcode == -signal.SIGKILL
        await until(lambda: not self.discord.is_online)
        self.kills += 1

    def query(self, sql, *values):
        """Read-only, or closing would tidy up the log that the next life has to cope with."""
        address = f"{self.database.as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(address, timeout=60, uri=True)) as connection:
            return connection.execute(sql, values).fetchall()
