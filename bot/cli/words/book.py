"""What `matchbox book` says."""

from pathlib import Path

from bot.learners.screens.books import WHAT_PDN_IS

BLANK_OR_LEARNER = "Give --blank or --learner, not both."


def not_text(file: Path) -> str:
    return f"{file} is not a text file."


def no_games(file: Path) -> str:
    return f"{file} holds no games. {WHAT_PDN_IS}"


def not_signature(file: Path) -> str:
    return f"{file} is not a signature learner."


def what_next(saved: Path | None) -> str:
    if saved:
        return f"Send {saved} to the bot with /import."
    return "Nothing was kept: --save FILE writes the learner."
