"""Which of the commands that a text mentions may be sent by a tap."""

from bot.chat.options import OptionError, read_words
from bot.chat.router import Router

# These act at once, on a class or for good, and a thumb that is scrolling could send them.
ONLY_TYPED = frozenset(
    {"resign", "class leave", "class lock", "class unlock", "class teacher", "class notices"}
    | {"challenge end", "challenge pause", "challenge resume", "challenge repeat"}
    | {"challenge extend", "challenge medals", "challenge release", "bot share", "notices"}
)


def is_safe_to_tap(router: Router, line: str) -> bool:
    """Whether `line` is a whole command, and one that does no harm if it is sent by accident."""
    name, _, rest = line.removeprefix("/").partition(" ")
    command, options = router.find(name, rest)
    if command is None or command.name in ONLY_TYPED:
        return False
    try:
        read_words(command.options, options)
    except OptionError:
        return False
    return True
