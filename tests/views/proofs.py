"""Really draws each picture, and checks that its text is legible, in its box and in the clear."""

import io
from itertools import combinations
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.views.actions import MakeMove
from bot.views.pictures import lettering
from bot.views.pictures.canvas import Canvas
from tests.support.talk import InPlace

PHONE, LEAST, TALLEST = 360, 11, 900


async def finish(person):
    """Plays the first move on offer until there is none, in any language."""
    while moves := [
        each.label
        for row in person.last.message.buttons
        for each in row
        if isinstance(each.action, MakeMove) and each.label[-1].isdigit()
    ]:
        await person.press(moves[0])


class Proofreader:
    def __init__(self):
        self.written, self.boxes, self.pictures = [], [], []
        self.tallest = TALLEST

    def read(self, png):
        """Checks all that has been written since the last picture, and keeps its words."""
        (width, height), written = Image.open(io.BytesIO(png)).size, self.written
        boxes, self.written, self.boxes = self.boxes, [], []
        self.pictures.append([text for text, *_ in written])
        assert height * PHONE / width <= self.tallest
        for text, size, (left, top, right, bottom), paper in written:
            assert size * PHONE / width >= LEAST - 1e-9, text
            assert min(left, top, paper.width - right, paper.height - bottom) >= 0, text
            x, y = (left + right) / 2, (top + bottom) / 2
            under = [b for b, on in boxes if on is paper and b[0] < x < b[2] and b[1] < y < b[3]]
            for west, north, east, south in under[-1:]:
                assert min(left - west, top - north, east - right, south - bottom) >= -1, text
        for (one, _, a, paper), (other, _, b, same) in combinations(written, 2):
            apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
            assert apart or paper is not same, (one, other)


@pytest.fixture
def proofs(monkeypatch):
    reader, execute, draw_box = Proofreader(), InPlace._execute, Canvas.box

    def box(canvas, edges, radius, *style):
        draw_box(canvas, edges, radius, *style)
        # Cards, cells and pills are rounded. Bars and backgrounds are not.
        if radius:
            reader.boxes.append((edges, canvas.image()))

    def spy(paper, at, text, size, *style):
        def paste(ink, corner, mask):
            paper.paste(ink, corner, mask)
            if ink_box := mask.getbbox():
                placed = [edge + start for edge, start in zip(ink_box, corner * 2, strict=True)]
                reader.written.append((text, size, placed, paper))

        lettering.write(SimpleNamespace(paste=paste), at, text, size, *style)

    async def really_draw(workers, job):
        if (result := await execute(workers, job)) == b"png":
            result = job()
        if isinstance(result, bytes) and result.startswith(b"\x89PNG"):
            reader.read(result)
        return result

    monkeypatch.setattr("bot.views.pictures.canvas.write", spy)
    monkeypatch.setattr(Canvas, "box", box)
    monkeypatch.setattr(InPlace, "_execute", really_draw)
    return reader
