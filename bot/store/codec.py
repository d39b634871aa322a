"""How puzzles and logs of moves are written in a column. Part of the stored format."""

from functools import lru_cache

from bot.puzzle import Move, Position, Puzzle, Variant

_MOVES = {f"{move.source.name}{move.target.name}": move for move in Variant.FOUR.moves}
_CODES = {move: code for code, move in _MOVES.items()}


def write_puzzle(puzzle: Puzzle) -> str:
    """
    >>> write_puzzle(Puzzle.standard(3))
    'CLASSIC AAA CCC'
    """
    return f"{puzzle.variant.name} {puzzle.start} {puzzle.goal}"


@lru_cache(maxsize=256)
def read_puzzle(text: str) -> Puzzle:
    variant, start, goal = text.split()
    return Puzzle(Variant[variant], Position.parse(start), Position.parse(goal))


def write_moves(moves: tuple[Move, ...]) -> str:
    return " ".join(map(_CODES.__getitem__, moves))


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(_MOVES.__getitem__, text.split()))
