"""Logging that never shows a token."""

import logging
import re
from collections.abc import Iterable
from urllib.parse import quote

# Interaction tokens, in the addresses that the library quotes when a call fails.
_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


class MaskingFormatter(logging.Formatter):
    """Masks the finished line, so that tracebacks and other libraries' messages are covered."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = [form for secret in secrets for form in (secret, quote(secret))]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[token]")
        return _INTERACTION_TOKEN.sub(r"\1[token]", line)


def set_up(secrets: Iterable[str], level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(MaskingFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    # The libraries stay at WARNING: below it they log whole messages and names.
    logging.getLogger("bot").setLevel(level)
