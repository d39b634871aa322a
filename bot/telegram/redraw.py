"""Sending the boards that the database says are due."""

import logging
from functools import partial
from typing import NamedTuple

from telegram import Bot

from bot.commands import display
from bot.messages import Message
from bot.store import Connection, boards, budgets
from bot.store.boards import Due
from bot.store.database import OUTAGES, lock
from bot.telegram.clock import Clock
from bot.telegram.delivery import Delivery, Outcome
from bot.telegram.ledger import Ledger
from bot.telegram.letters import Lane, Letter
from bot.telegram.tasks import Tasks
from bot.telegram.transport import TIMEOUT

LEASE = TIMEOUT + 2  # Longer than a call can last.
HELD_ELSEWHERE = 0.25  # How soon to look again at a board that another replica is sending.
log = logging.getLogger(__name__)


class Attempt(NamedTuple):
    wait: float = 0
    letter: Letter | None = None
    outcome: Outcome | None = None


class _Claim(NamedTuple):
    more: bool  # Whether a board remains due, besides this one.
    wait: float = 0
    held: bool = False
    board: Due | None = None
    message: Message | None = None


class Redrawer:
    def __init__(
        self, bot: Bot, delivery: Delivery, ledger: Ledger, clock: Clock, tasks: Tasks
    ) -> None:
        self._bot, self._delivery = bot, delivery
        self._ledger, self._clock, self._tasks = ledger, clock, tasks

    async def redraw(self, lane: Lane) -> Attempt:
        """Send one of a chat's due boards, if its budget allows that now."""
        lane.board_due = False  # Before looking, so that a change made meanwhile is not missed.
        claim = await self._ledger.insist(partial(self._claim, lane.chat))
        lane.board_due |= claim.more
        lane.board_went_last |= claim.held or claim.board is not None
        if claim.board is None or claim.message is None:
            return Attempt(claim.wait)

        board = claim.board
        letter = Letter(
            board.place,
            claim.message,
            board.edits,
            as_text=board.as_text,
            failures=lane.board_failures,
        )
        outcome = await self._delivery.attempt(letter)
        board = board._replace(as_text=letter.as_text)
        if outcome is Outcome.AGAIN:
            lane.board_due, lane.board_failures = True, letter.failures
            await self._ledger.insist(
                lambda db: boards.release(db, board, self._clock.now(), repost=not letter.edits)
            )
        else:
            lane.board_failures = 0
            if not await self._settle(board, letter):
                lane.board_due = True
        return Attempt(0, letter, outcome)

    def _claim(self, chat: int, db: Connection) -> _Claim:
        """Take budget and a lease, and compose the message, all in one transaction."""
        lock(db, chat)
        now, due = self._clock.now(), boards.due(db, chat)
        if not due:
            return _Claim(more=False)
        if due[0].held_until > now:
            return _Claim(more=True, wait=HELD_ELSEWHERE, held=True)
        if wait := budgets.claim(db, chat, now):
            return _Claim(more=True, wait=wait)
        message = _compose(db, due[0])
        if message is None:
            boards.settle(db, due[0], now)
            return _Claim(more=len(due) > 1)
        return _Claim(len(due) > 1, board=boards.hold(db, due[0], now + LEASE), message=message)

    async def _settle(self, board: Due, letter: Letter) -> bool:
        """Record what was sent, and remove the message that it supersedes. False if still due."""
        drawn = board._replace(message=letter.sent_as or board.message)
        kept = await self._ledger.insist(lambda db: boards.settle(db, drawn, self._clock.now()))
        surplus = board.message if kept else drawn.message
        if drawn.message != board.message and surplus:
            self._tasks.spawn(
                self._delivery.insist(partial(self._bot.delete_message, board.chat, surplus))
            )
        return kept


def _compose(db: Connection, board: Due) -> Message | None:
    try:
        return display.compose(db, board)
    except OUTAGES:
        raise
    except (
        Exception
    ):  # Or the sweep would bring it back for ever, ahead of the chat's other boards.
        log.exception("Board %d could not be composed", board.id)
        return None
