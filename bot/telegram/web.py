"""What the bot serves over HTTP: the webhook, its health, and its metrics."""

import hmac
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.settings import Settings, SettingsError
from bot.store.database import OUTAGES
from bot.telegram.intake import Intake
from bot.telegram.metrics import Metrics

LARGEST_UPDATE = 1 << 20
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
log = logging.getLogger(__name__)


def webhook_secret(settings: Settings) -> str:
    """Unless one is set: the same in every replica, and no clue to the token."""
    return (
        settings.webhook_secret
        or hmac.new(settings.token.encode(), b"webhook", "sha256").hexdigest()
    )


def webhook(secret: str, intake: Intake, is_ready: Callable[[], bool]) -> web.RouteDef:
    async def receive(request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, secret.encode()):
            raise web.HTTPForbidden
        if (request.content_length or 0) > LARGEST_UPDATE:
            raise web.HTTPRequestEntityTooLarge(LARGEST_UPDATE, request.content_length or 0)
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest from None
        number = update.get("update_id") if isinstance(update, dict) else None
        if type(number) is not int or not 0 <= number < 1 << 63:
            raise web.HTTPBadRequest
        if not is_ready():
            raise web.HTTPServiceUnavailable
        try:
            await intake.take([update])
        except OUTAGES as error:
            log.error(
                "The database is unavailable, so Telegram will retry: %s",
                getattr(error, "orig", error),
            )
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    # On any path, as a proxy in front may rewrite it. The secret is what guards it.
    return web.post("/{path:.*}", receive)


def health(trouble: Callable[[], Awaitable[str | None]]) -> web.RouteDef:
    async def report(_: web.Request) -> web.Response:
        cause = await trouble()
        return web.Response(status=503 if cause else 200, text=f"{cause or 'ok'}\n")

    return web.get("/healthz", report)


def exposition(metrics: Metrics) -> web.RouteDef:
    async def report(_: web.Request) -> web.Response:
        return web.Response(
            body=generate_latest(metrics.registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    return web.get("/metrics", report)


@asynccontextmanager
async def listening(
    routes: list[web.RouteDef], host: str, port: int, setting: str
) -> AsyncIterator[None]:
    application = web.Application(client_max_size=LARGEST_UPDATE)
    application.add_routes(routes)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise SettingsError(
                f"HOST and {setting}: cannot listen on {host}:{port}: {error.strerror}."
            ) from error
        yield
    finally:
        await runner.cleanup()
