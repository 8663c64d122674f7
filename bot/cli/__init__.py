"""The command line.

Workers import this package when they start, so everything heavy is imported where it is used.
"""


def main() -> None:
    from bot.cli.root import app

    app()
