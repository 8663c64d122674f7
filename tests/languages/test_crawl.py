"""Hundreds of screens in each language: none has English, or is too much for a platform."""

import pytest

from tests.languages.crawler import Crawler
from tests.languages.english import COMPLETE, english_in, wording_on
from tests.support.pseudo import PSEUDO
from tests.support.talk import check_fits
from tests.views.proofs import TALLEST, proofs  # noqa: F401

pytestmark = pytest.mark.long
LABEL = 80


@pytest.mark.parametrize("code", [*COMPLETE, PSEUDO])
async def test_every_screen_is_translated_and_fits(chat, pseudo, proofs, code):  # noqa: F811
    faults, shown = [], []
    proofs.tallest = 1.4 * TALLEST

    def check(given, screen):
        shown.append(screen)
        labels = [each.label for row in screen.buttons for each in row]
        drawn, proofs.pictures = [words for each in proofs.pictures for words in each], []
        if english := english_in([*wording_on(screen), *drawn], code):
            faults.append(f"{given}: English: {english}")
        try:
            check_fits(screen)
            assert max(map(len, labels), default=0) <= LABEL
        except AssertionError as error:
            faults.append(f"{given}: too much ({len(screen.text)} characters): {error}")

    crawler = Crawler(chat.conversation, code, check)
    await crawler.as_a_player()
    await crawler.in_a_group()
    await crawler.as_a_class(lambda: chat.query("SELECT code FROM classes")[0][0])
    assert not faults, "\n".join(faults)
    assert len(shown) > 700
