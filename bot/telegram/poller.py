"""Long polling. The library's poller confirms updates before they are handled; ours, after."""

import asyncio
import logging
from typing import Any

from telegram import Bot
from telegram.error import Conflict, InvalidToken, TelegramError

from bot.store.database import OUTAGES
from bot.telegram import errors
from bot.telegram.clock import Clock
from bot.telegram.events import SUBSCRIBED
from bot.telegram.intake import Intake
from bot.telegram.outbox import Outbox
from bot.telegram.tasks import Tasks
from bot.telegram.transport import call

# Seconds. A poll that hangs holds up every tap until it times out, so polls are short when busy.
QUIET_POLL, BUSY_POLL, SLACK = 20, 1, 5
STALLED = 60  # Seconds without a successful poll, after which health is bad.
LONGEST_BACKLOG = 1_000
CONFLICT = (
    "Another program is taking this bot's updates: %s. Run one poller for each token. "
    "For several replicas, set WEBHOOK_URL and a PostgreSQL DATABASE_URL."
)
log = logging.getLogger(__name__)


class Poller:
    def __init__(
        self, bot: Bot, intake: Intake, outbox: Outbox, clock: Clock, tasks: Tasks
    ) -> None:
        self._bot, self._intake, self._outbox = bot, intake, outbox
        self._clock, self._tasks = clock, tasks
        self._polled_at: float | None = None

    def is_healthy(self) -> bool:
        return self._polled_at is not None and self._clock.now() - self._polled_at < STALLED

    async def run(self) -> None:
        offset, failures = None, 0
        while True:
            try:
                batch = await self._poll(offset)
            except InvalidToken:
                raise
            except TelegramError as error:
                failures += 1
                if isinstance(error, Conflict):
                    log.error(CONFLICT, error.message)
                else:
                    log.warning("Polling failed, and will be tried again: %s", error.message)
                await self._clock.sleep(errors.delay(error, failures))
                continue
            failures, self._polled_at = 0, self._clock.now()
            if batch:
                # Shielded, so that a stop lets a batch that is being committed send its replies.
                await asyncio.shield(self._tasks.spawn(self._take(batch)))
                offset = batch[-1]["update_id"] + 1  # The next poll confirms the batch.
                await self._let_outbox_catch_up()
            else:
                offset = None  # All is confirmed, and after a quiet week ids may start lower.

    async def _poll(self, offset: int | None) -> list[dict[str, Any]]:
        wait = BUSY_POLL if offset else QUIET_POLL
        if self._polled_at is None:
            wait = 0  # The first returns at once, for health's sake.
        arguments = {"offset": offset, "timeout": wait, "allowed_updates": SUBSCRIBED}
        # As plain JSON: `get_updates` fails on a whole batch if it cannot read one update of it.
        return list(await call(self._bot, "getUpdates", arguments, wait + SLACK))

    async def _take(self, batch: list[dict[str, Any]]) -> None:
        while True:
            try:
                await self._intake.take(batch)
                return
            except OUTAGES as error:
                log.error(
                    "The database is unavailable, so updates wait: %s",
                    getattr(error, "orig", error),
                )
                await self._clock.sleep(2)

    async def _let_outbox_catch_up(self) -> None:
        """Leave a backlog with Telegram rather than in memory, without holding toasts for long."""
        for _ in range(50):
            if self._outbox.backlog < LONGEST_BACKLOG:
                return
            await asyncio.sleep(0.02)
