"""The recursion."""

from collections.abc import Iterator

from bot.puzzle.position import A, C, Peg, Step, third


def solve(discs: int, source: Peg = A, target: Peg = C) -> Iterator[Step]:
    """The shortest way to move a tower.

    >>> [str(step.move) for step in solve(2)]
    ['A → B', 'A → C', 'B → C']
    """
    if discs == 0:
        return
    spare = third(source, target)
    yield from solve(discs - 1, source, spare)
    yield Step(discs, source, target)
    yield from solve(discs - 1, spare, target)
