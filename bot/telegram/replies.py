"""Sends each part of a Reply on its way. Nothing here waits."""

from functools import partial

from telegram import Bot

from bot import media
from bot.messages import Message, Reply
from bot.telegram import inline
from bot.telegram.delivery import Delivery
from bot.telegram.events import Event, Moved, Said, Searched, Tapped
from bot.telegram.gallery import Gallery
from bot.telegram.letters import Letter
from bot.telegram.outbox import Outbox
from bot.telegram.tasks import Tasks
from bot.telegram.workshop import Workshop

LONGEST_TOAST = 200


class Replier:
    def __init__(
        self,
        bot: Bot,
        outbox: Outbox,
        workshop: Workshop,
        gallery: Gallery,
        delivery: Delivery,
        tasks: Tasks,
    ) -> None:
        self._bot, self._outbox, self._workshop = bot, outbox, workshop
        self._gallery, self._delivery, self._tasks = gallery, delivery, tasks

    def reply(self, event: Event, reply: Reply) -> None:
        if isinstance(event, Tapped):  # At once: a toast draws on no budget.
            toast = partial(
                self._bot.answer_callback_query, event.query, reply.toast[:LONGEST_TOAST] or None
            )
            self._tasks.spawn(self._delivery.insist(toast))
        if isinstance(event, Searched):
            self._tasks.spawn(
                self._delivery.insist(
                    partial(inline.answer, self._bot, self._gallery, event), tries=1
                )
            )
        for chat in reply.redraw:
            self._outbox.redraw(chat)
        if isinstance(event, Searched | Moved):
            return

        place, message = event.request.place, reply.message
        quotes = event.message if isinstance(event, Said) and not place.private else None
        if reply.later or (message and media.is_slow(message.media)):
            self._workshop.order(reply, place, quotes, event.request.attachment)
        elif message:
            edits = _editable(event, message) if reply.in_place else None
            self._outbox.post(Letter(place, message, edits, quotes, reply.refusal))


def _editable(event: Event, message: Message) -> int | None:
    """Text replaces text and a picture a picture. Anything else is a new message."""
    if isinstance(event, Tapped) and (event.on_photo if message.media else event.on_text):
        return event.message
    return None
