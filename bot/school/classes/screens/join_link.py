"""The link to a class's page for joining, and its QR code."""

from functools import lru_cache
from io import BytesIO

import segno

from bot.chat.screen import Picture
from bot.chat.text import lines
from bot.i18n import _


def join_link(url: str, code: str) -> str:
    return f"{url}/join/{code}"


def qr_code(link: str) -> Picture:
    return Picture("join.png", _png(link), lines(_("A QR code for {link}", link=link)))


@lru_cache(maxsize=256)
def _png(link: str) -> bytes:
    segno.make_qr(link, error="m").save(png := BytesIO(), kind="png", scale=10)
    return png.getvalue()
