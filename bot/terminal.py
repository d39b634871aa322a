"""The same commands in a terminal: boards as text, buttons as choices, pictures as files."""

import io
import re
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from bot import media
from bot.commands import display, router
from bot.commands.check import LARGEST_FILE
from bot.commands.table import BY_NAME
from bot.french import welcome
from bot.french.markup import plain
from bot.french.reading import read_command
from bot.game import Player
from bot.messages import Attachment, Button, Does, Media, Message, Place, Reply, Request
from bot.store import Connection, Database, boards

PLACE = Place(0)  # No Telegram chat has this id.
PLAYER = Player(0, welcome.TERMINAL_PLAYER)
_ATTACHING = re.compile(r"(/\S+\s+[^<\n]*?)\s*<\s*([^->\s][^>\n]*)")


def chat(database: Database, messages: Sequence[str]) -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    choices: list[Button] = []
    for line in messages or _with_pasted_lists(_typed_lines()):
        try:
            request, attached = _request(line.strip(), choices)
        except OSError as error:
            print(plain(welcome.no_such_file(error.filename)), end="\n\n")
            continue
        reply, redrawn = database.run(lambda db: _answer(db, request))  # noqa: B023
        message = reply.later(attached) if reply.later else reply.message
        if reply.toast and not redrawn:
            print(reply.toast, end="\n\n")
        for board in redrawn:
            choices = _show(board)
        if message and not (reply.in_place and redrawn and not message.keyboard):
            choices = _show(message, save=True) or choices
        sys.stdout.flush()


def _typed_lines() -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from (line.rstrip("\r\n") for line in sys.stdin)
        return
    with suppress(ImportError):
        import readline  # noqa: F401 (it gives `input` a history and line editing)
    print(welcome.TERMINAL_WELCOME, end="\n\n")
    yield "/start"
    while True:
        try:
            line = input("> ")
        except EOFError:
            print()
            return
        if _awaits_list(line):
            print(welcome.TERMINAL_PASTE)
            line += "\n" + sys.stdin.read()
        yield line


def _with_pasted_lists(lines: Iterator[str]) -> Iterator[str]:
    """The lines after a lone `/check 3`, up to the next command, belong to that message."""
    pasted: list[str] = []
    for line in lines:
        if pasted and read_command(line):
            yield "\n".join(pasted)
            pasted = []
        if pasted or _awaits_list(line):
            pasted.append(line)
        elif line.strip():
            yield line
    if pasted:
        yield "\n".join(pasted)


def _awaits_list(line: str) -> bool:
    typed = read_command(line)
    return bool(
        typed
        and BY_NAME.get(typed.name) is BY_NAME["check"]
        and re.fullmatch(r" +\d+ *", typed.arguments)
    )


def _request(line: str, choices: list[Button]) -> tuple[Request, bytes]:
    """A number picks a choice, and `< file` attaches a file."""
    now = time.time()
    if button := {str(number): choice for number, choice in enumerate(choices, 1)}.get(line):
        if button.does is Does.OPEN_PRIVATELY:
            return Request(PLACE, PLAYER, f"/start {button.data}", now), b""
        return Request(PLACE, PLAYER, button.data, now, tapped=True), b""
    if match := _ATTACHING.fullmatch(line):
        path = Path(match[2].strip("\"'")).expanduser()
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        return Request(
            PLACE, PLAYER, match[1], now, attachment=Attachment(str(path), len(data))
        ), data
    command, _, pasted = line.partition("\n")
    if _awaits_list(command) and pasted:  # As a file, since a terminal never cuts a paste.
        data = pasted.encode(errors="replace")
        return Request(PLACE, PLAYER, command, now, attachment=Attachment("", len(data))), data
    return Request(PLACE, PLAYER, line, now), b""


def _answer(db: Connection, request: Request) -> tuple[Reply, list[Message]]:
    """Boards are settled in the same transaction, so no server on this database sees them due."""
    reply, redrawn = router.answer(db, request), []
    for due in boards.due(db, PLACE.chat):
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
