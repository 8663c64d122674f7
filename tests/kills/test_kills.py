import sys

import pytest

from tests.kills.stories import STORIES
from tests.kills.trial import survive


@pytest.mark.skipif(sys.platform != "linux", reason="forks a process that has threads")
async def test_kills_and_outages_lose_nothing_and_double_nothing(tmp_path):
    counts, faults = await survive(tmp_path / "matchbox.db", kills=10)
    assert not faults, "\n".join(faults)
    assert all(counts[story.__name__] >= 4 for story in STORIES)
    assert counts["rematches"] == counts["duel"] + counts["inline"]
    assert counts["forget"]
    assert counts["in a browser"] >= 8
