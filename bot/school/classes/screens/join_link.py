"""The link to a class's page for joining, and its QR code."""

from functools import lru_cache
from io import BytesIO

import segno

from bot.chat.screen import Picture
from bot.chat.text import lines


def join_link(url: str, code: str) -> str:
    return f"{url}/join/{code}"


@lru_cache(maxsize=256)
def qr_code(link: str) -> Picture:
    segno.make_qr(link, error="m").save(png := BytesIO(), kind="png", scale=10)
    return Picture("join.png", png.getvalue(), lines(f"A QR code for {link}"))
