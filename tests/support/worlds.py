import pytest


@pytest.fixture(params=["telegram", "discord", "web"])
def world(request):
    return request.getfixturevalue(request.param)
