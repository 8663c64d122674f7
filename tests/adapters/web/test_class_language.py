"""A teacher's pages are in their own language, and the projector is in the class's."""

import re

from bs4 import BeautifulSoup

from tests.adapters.web.conftest import soup_of
from tests.adapters.web.test_every_route import OF_A_CLASS, furnish
from tests.support.pseudo import pseudo as accented


async def test_the_page_sets_the_language_of_the_projector_and_the_cards(web, pseudo):
    target = await furnish(web.bot, "Quokkas", "Zephyrine")
    sent = await target.send(target.teacher, "POST", f"{OF_A_CLASS}/language", {"language": pseudo})
    assert sent.status == 303
    wall = await soup_of(web.bot, target.secrets[-1])
    assert wall.html["lang"] == pseudo
    assert not re.search(r"\b(joined|left|games)\b", wall.main.get_text(" "))
    now = await target.send(target.teacher, "GET", OF_A_CLASS)
    page = BeautifulSoup(now.text, "html.parser")
    assert (page.html["lang"], page.select_one("#language [selected]")["value"]) == ("en", pseudo)
    cards = (await target.send(target.teacher, "GET", f"{OF_A_CLASS}/cards")).text
    assert ("Sign-in cards" in cards, "Keep this card" in cards) == (True, False)
    assert accented("Sign-in cards") not in cards


async def test_an_unknown_language_is_refused(web):
    target = await furnish(web.bot, "Quokkas", "Zephyrine")
    await target.send(target.teacher, "POST", f"{OF_A_CLASS}/language", {"language": "xx"})
    assert web.bot.query("SELECT language FROM classes") == [("en",)]
