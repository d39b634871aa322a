"""Answers each message, and prints the answer."""

import io
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from platformdirs import user_cache_path

from bot import media
from bot.commands import display, router
from bot.french import welcome
from bot.french.markup import plain
from bot.messages import Button, Does, Media, Message, Reply, Request
from bot.store import Connection, Database, boards
from bot.terminal import typed


def chat(database: Database, messages: Sequence[str]) -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    choices: list[Button] = []
    for line in messages or typed.messages():
        try:
            request, attached = typed.read_request(line.strip(), choices)
        except OSError as error:
            print(plain(welcome.no_such_file(error.filename)), end="\n\n")
            continue
        reply, redrawn = database.run(partial(_answer, request=request))
        message = reply.later(attached) if reply.later else reply.message
        if reply.toast and not redrawn:
            print(reply.toast, end="\n\n")
        for board in redrawn:
            choices = _show(board)
        if message and not (reply.in_place and redrawn and not message.keyboard):
            choices = _show(message, save=True) or choices
        sys.stdout.flush()


def _answer(db: Connection, request: Request) -> tuple[Reply, list[Message]]:
    """Boards are settled in the same transaction, so no server on this database sees them due."""
    reply, redrawn = router.answer(db, request), []
    for due in boards.due(db, request.place.chat):
        board = display.compose(db, due)
        boards.settle(db, due, request.now)
        if board:
            redrawn.append(board)
    return reply, redrawn


def _show(message: Message, *, save: bool = False) -> list[Button]:
    print(plain(message.text))
    if message.text_board:
        print(f"\n{message.text_board}")
    if message.media and save:
        print(f"\n{_save(message.media)}")
    rows = [[button for button in row if button.does is not Does.SHARE] for row in message.keyboard]
    choices = [button for row in rows for button in row]
    numbered = (f"[{number}] {button.label}" for number, button in enumerate(choices, 1))
    if choices:
        print("", *("   ".join(next(numbered) for _ in row) for row in rows), sep="\n")
    print()
    return choices


def _save(described: Media) -> Path:
    name, data = media.make(described)
    folder = user_cache_path("hanoi-bot", False, ensure_exists=True)
    path = folder / name.replace(".", f"-{media.key(described)[:8]}.")
    path.write_bytes(data)
    return path
