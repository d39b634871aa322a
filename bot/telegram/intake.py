"""Commit, then confirm: each update takes effect exactly once."""

import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from telegram import Bot, Update

from bot.commands import router, welcome
from bot.french.welcome import APOLOGY
from bot.messages import Reply
from bot.store import Connection, updates, upkeep
from bot.store.database import OUTAGES
from bot.telegram import events
from bot.telegram.clock import Clock
from bot.telegram.events import Added, Event, Moved, Said, Tapped
from bot.telegram.ledger import Ledger
from bot.telegram.metrics import Metrics
from bot.telegram.replies import Replier

log = logging.getLogger(__name__)


class _Arrival(NamedTuple):
    id: int
    event: Event


class Intake:
    def __init__(
        self, bot: Bot, ledger: Ledger, replier: Replier, clock: Clock, metrics: Metrics
    ) -> None:
        self._bot, self._ledger, self._replier = bot, ledger, replier
        self._clock, self._metrics = clock, metrics

    async def take(self, batch: Sequence[dict[str, Any]]) -> None:
        """Apply updates in order. Once this returns, they may be confirmed.

        During an outage it raises one of `OUTAGES`, and the same updates must be offered again.
        """
        started = time.perf_counter()
        arrivals = [arrival for arrival in map(self._read, batch) if arrival]
        if arrivals:
            await self._commit(arrivals)
        for _ in arrivals:
            self._metrics.latency.observe(time.perf_counter() - started)

    def _read(self, data: dict[str, Any]) -> _Arrival | None:
        try:
            event = events.read(
                Update.de_json(data, self._bot), self._clock.now(), self._bot.username
            )
        except Exception as error:  # By its kind alone: its text may quote the update.
            log.error(
                "Update %s cannot be read (%s), and is skipped",
                data["update_id"],
                type(error).__name__,
            )
            event = None
        if event is None:
            self._metrics.updates.labels("ignored").inc()
            return None
        return _Arrival(data["update_id"], event)

    async def _commit(self, arrivals: list[_Arrival]) -> None:
        now = self._clock.now()
        try:
            applied = await self._ledger.run(
                lambda db: [_apply(db, arrival, now) for arrival in arrivals]
            )
        except OUTAGES:
            raise
        except Exception:
            if len(arrivals) == 1:
                await self._apologise(arrivals[0])
                return
            for arrival in arrivals:  # Nothing was committed. One by one, to spare the innocent.
                await self._commit([arrival])
            return
        for event, reply in applied:
            self._metrics.updates.labels("applied" if reply else "repeated").inc()
            self._replier.reply(event, reply or Reply())

    async def _apologise(self, arrival: _Arrival) -> None:
        log.exception("Update %d made its handler fail", arrival.id)
        self._metrics.updates.labels("failed").inc()
        first = await self._ledger.run(
            partial(updates.first_time, update_id=arrival.id, now=self._clock.now())
        )
        if first and isinstance(arrival.event, Said | Tapped):
            self._replier.reply(arrival.event, router.refuse(arrival.event.request, APOLOGY))


def _apply(db: Connection, arrival: _Arrival, now: float) -> tuple[Event, Reply | None]:
    """The id is recorded with the effect, so a redelivery finds it and does nothing."""
    event = arrival.event
    if not updates.first_time(db, arrival.id, now):
        return event, None
    match event:
        case Said() | Tapped():
            place = upkeep.whereabouts(db, event.request.place)
            if place != event.request.place:
                # Its messages stayed behind, so none is quoted or edited.
                event = event._replace(request=replace(event.request, place=place), message=None)
            return event, router.answer(db, event.request)
        case Added(request):
            return event, welcome.greet(db, request)
        case Moved(old, new):
            upkeep.move_chat(db, old, new, now)
            return event, Reply(redraw=(new,))
    return event, Reply()
