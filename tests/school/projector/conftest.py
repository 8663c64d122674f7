import pytest

from tests.school.rooms import open_room


@pytest.fixture
async def room(chat):
    chat.conversation.services.site.url = "http://127.0.0.1"
    return await open_room(chat)
