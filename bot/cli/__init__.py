"""The command line.

Workers import this package when they start, so everything heavy is imported where it is used.
"""

import io
import sys


def main() -> None:
    from bot.cli.root import app

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has ● and →
    app()
