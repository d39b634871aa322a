"""/time: really time the lesson's function, once, in another process."""

import subprocess
import sys
from decimal import MAX_EMAX, Decimal, localcontext
from functools import cache

from bot.commands import buttons, count
from bot.french import Refusal, lesson, reading, solutions
from bot.messages import Message, Reply, Request
from bot.puzzle import magnitude
from bot.store import Connection

SIZES = 15, 20
_STOPWATCH = """
from timeit import timeit
def once(n):
    return timeit(lambda: hanoi(n, "A", "C", "B"), number=1)
# In turns, so that both sizes meet the same load. The best of each is kept.
print(*map(min, zip(*([once(n) for n in {sizes}] for _ in range(4)))))
"""


def time(db: Connection, request: Request, arguments: str) -> Reply:
    discs = reading.read_size_or(count.LEGENDARY, arguments, "/time 64")
    if discs > count.LARGEST:
        raise Refusal(solutions.TOO_MANY)
    return Reply(later=lambda _: _report(discs))


def _report(discs: int) -> Message:
    small, large = zip(SIZES, _measure(), strict=True)
    with localcontext(Emax=MAX_EMAX):
        seconds = Decimal(large[1]) * magnitude(discs) / magnitude(large[0])
        text = lesson.timing(small, large, discs, seconds)
    return Message(text, buttons.keyboard([buttons.WHY, buttons.LEGEND]))


@cache
def _measure() -> list[float]:
    definition = lesson.FUNCTION.split("\n\n")[0].splitlines()
    silent = "\n".join(line for line in definition if "print(" not in line)
    program = silent + _STOPWATCH.format(sizes=SIZES)
    run = subprocess.run(
        [sys.executable, "-I", "-S", "-c", program], capture_output=True, check=True, timeout=60
    )
    return [float(line) for line in run.stdout.split()]
