"""python-telegram-bot's requests over aiohttp, which costs far less CPU than its default."""

import warnings
from typing import Any

import aiohttp
from telegram import Bot
from telegram.error import EndPointNotFound, InvalidToken, NetworkError
from telegram.request import BaseRequest, RequestData
from yarl import URL

TIMEOUT = 10.0
CONNECTIONS = 400


class Transport(BaseRequest):
    def __init__(self) -> None:
        warnings.filterwarnings("ignore", "Please use 'Bot")  # In place of `call`, below.
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        """The session is open from the start."""

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        """One deadline covers the whole call: `read_timeout` if it is given."""
        deadline = read_timeout if isinstance(read_timeout, int | float) else TIMEOUT
        body, timeout = request_data and _form(request_data), aiohttp.ClientTimeout(total=deadline)
        try:
            async with self._session.request(method, url, data=body, timeout=timeout) as response:
                return response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            # By its kind alone, as aiohttp's own text may hold the address, and so the token.
            raise NetworkError(type(error).__name__) from None


def _form(data: RequestData) -> aiohttp.FormData | aiohttp.BytesPayload:
    if not data.contains_files:  # yarl quotes in C, where FormData would in Python.
        query = URL.build(query=data.json_parameters).raw_query_string
        return aiohttp.BytesPayload(
            query.encode(), content_type="application/x-www-form-urlencoded"
        )
    form = aiohttp.FormData(data.json_parameters)
    for field, (name, content, kind) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form


async def call(bot: Bot, method: str, parameters: dict[str, Any], deadline: float = TIMEOUT) -> Any:
    """Plain JSON in and out, for the calls on the path of every move.

    The library's typed methods build an object for each button, on the way out and again on the
    way back, which costs more than the move itself.
    """
    try:
        return await bot.do_api_request(method, parameters, read_timeout=deadline)
    except EndPointNotFound as error:  # Its name for a rejected token, in this kind of call.
        raise InvalidToken from error
