"""For dialogues that run in a browser too, and not only in the two chats."""

import pytest


@pytest.fixture(params=["telegram", "discord", "web"])
def world(request):
    return request.getfixturevalue(request.param)
