"""Reading the list of moves that a pupil's program printed."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bot.french.moves import Written, read_line

# A row of a board, in digits, in dashes, or as Python lists.
_BOARD_ROW = re.compile(r"[\d\s⫠]+|[-|#=_*+\s]+|\s*(?:(?:[ABC]\s*[:=]\s*)?\[[\d\s,\[]*\][\s,\]]*)+")


class Line(NamedTuple):
    number: int
    text: str
    moves: list[Written] | None  # None if the line cannot be read.


class Listing:
    """The lines that matter, and how this list numbers its pegs."""

    def __init__(self, text: str) -> None:
        self._texts = text.splitlines()
        self.last_number = len(self._texts)
        self._read = cache(lambda line: read_line(line, numbered=True))
        self._sentences = bool(re.search(r"anneau|dis[qkc]|placer", text, re.I))
        readable = []
        for line in self:
            if line.moves is None:
                break
            readable += line.moves
        self.first_number = 0 if any("0" in move[:2] for move in readable) else 1

    def __iter__(self) -> Iterator[Line]:
        for number, text in enumerate(self._texts, 1):
            if text.strip() and not (self._sentences and _BOARD_ROW.fullmatch(text)):
                yield Line(number, text, self._read(text))
