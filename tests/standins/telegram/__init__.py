from tests.standins.telegram.fake import FakeTelegram

__all__ = ["FakeTelegram"]
