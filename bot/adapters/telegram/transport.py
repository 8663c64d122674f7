"""python-telegram-bot's HTTP, over aiohttp: much cheaper than its default under many requests."""

from typing import Any

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.adapters import proxy
from bot.adapters.certificates import reason

SECONDS = 15.0
UPLOAD_SECONDS = 60.0


class AiohttpRequest(BaseRequest):
    def __init__(self, api_url: str) -> None:
        self._session: aiohttp.ClientSession | None = None
        self._api_url = api_url

    @property
    def read_timeout(self) -> float:
        return SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            proxy.check_settings([self._api_url])
            self._session = aiohttp.ClientSession(connector=proxy.Connector(limit=256))

    async def shutdown(self) -> None:
        if session := self._session:
            self._session = None
            await session.close()

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        # A list of updates is left whole, since the inbox knows each by its content.
        answer = BaseRequest.parse_json_payload(payload)
        return answer | {"result": without_keyboard(answer.get("result"))}

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NetworkError("The connection is closed")
        uploads = request_data is not None and request_data.contains_files
        seconds = read_timeout if isinstance(read_timeout, int | float) else SECONDS
        try:
            async with self._session.request(
                method,
                url,
                data=_form(request_data) if request_data and uploads else None,
                json=request_data.parameters if request_data and not uploads else None,
                timeout=aiohttp.ClientTimeout(UPLOAD_SECONDS if uploads else seconds),
            ) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            # Not chained: aiohttp's messages can quote the URL, which holds the token.
            raise NetworkError(reason(error)) from None


def without_keyboard(data: Any) -> Any:
    """An update or a message less our own keyboard, which is slow to parse and is never read."""
    if not isinstance(data, dict):
        return data
    return {key: without_keyboard(value) for key, value in data.items() if key != "reply_markup"}


def _form(request_data: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request_data.json_parameters)
    for field, (name, content, kind) in request_data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form
