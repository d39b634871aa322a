"""Background tasks that are neither lost nor silent when they fail."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from telegram.error import InvalidToken

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self.running: set[asyncio.Task[object]] = set()
        self.token_rejected = asyncio.Event()

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self.running.add(task)
        task.add_done_callback(self._done)
        return task

    async def finish(self, patience: float) -> None:
        """Let what is under way end, along with what it starts, and cancel what takes too long."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + patience
        while self.running and loop.time() < deadline:
            await asyncio.wait(self.running, timeout=deadline - loop.time())
        for task in self.running:
            task.cancel()
        await asyncio.gather(*self.running, return_exceptions=True)

    def _done(self, task: asyncio.Task[object]) -> None:
        self.running.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, InvalidToken):
            self.token_rejected.set()
        elif error:
            log.error("A background task failed", exc_info=error)
