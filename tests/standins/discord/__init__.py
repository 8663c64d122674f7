from tests.standins.discord.fake import FakeDiscord

__all__ = ["FakeDiscord"]
