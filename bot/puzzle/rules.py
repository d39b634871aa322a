"""What is allowed: the variants, their refusals, and the puzzles that can be set."""

from dataclasses import dataclass
from enum import Enum
from itertools import permutations

from bot.puzzle.position import A, B, C, D, Move, Peg, Position


@dataclass
class IllegalMove(Exception):
    move: Move


class SamePeg(IllegalMove):
    """The disc would go nowhere."""


class NoSuchRoute(IllegalMove):
    """The variant does not link these two pegs in this direction."""


class EmptyPeg(IllegalMove):
    """There is no disc to take."""


@dataclass
class LargerOnSmaller(IllegalMove):
    larger: int
    smaller: int


@dataclass
class WrongDisc(IllegalMove):
    """The move names a disc, and another one is on top."""

    named: int
    actual: int


class Variant(Enum):
    """A variant is data: the moves that it allows, and the largest game that it offers."""

    CLASSIC = tuple(permutations((A, B, C), 2)), 12
    FOUR = tuple(permutations((A, B, C, D), 2)), 8
    NEIGHBOURS = ((A, B), (B, A), (B, C), (C, B)), 8
    CYCLIC = ((A, B), (B, C), (C, A)), 8

    def __init__(self, routes: tuple[tuple[Peg, Peg], ...], playable: int) -> None:
        self.moves = tuple(Move(*route) for route in routes)
        self.pegs = tuple(sorted({move.source for move in self.moves}))
        self.playable = playable

    def play(self, position: Position, move: Move, named: int | None = None) -> Position:
        """The position after a move, or an `IllegalMove` that names the broken rule."""
        if move.source == move.target:
            raise SamePeg(move)
        if move not in self.moves:
            raise NoSuchRoute(move)
        disc, below = position.top(move.source), position.top(move.target)
        if disc is None:
            raise EmptyPeg(move)
        if named is not None and named != disc:
            raise WrongDisc(move, named, disc)
        if below is not None and below < disc:
            raise LargerOnSmaller(move, disc, below)
        return position.after(move)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """From here to there, under these rules. Only a puzzle that we can solve can be built."""

    variant: Variant
    start: Position
    goal: Position

    def __post_init__(self) -> None:
        if self.start.discs != self.goal.discs:
            raise ValueError("the start and the goal have different discs")
        if not {*self.start.pegs, *self.goal.pegs} <= set(self.variant.pegs):
            raise ValueError("a disc is on a peg that this variant lacks")
        if self.variant is not Variant.CLASSIC and not self.between_towers:
            to_last_peg = self.goal == Position.tower(self.discs, self.variant.pegs[-1])
            if not to_last_peg or self.discs > self.variant.playable:
                raise ValueError("a variant is solved from any position only within a game")

    @staticmethod
    def standard(
        discs: int, variant: Variant = Variant.CLASSIC, way: Move | None = None
    ) -> "Puzzle":
        """A whole tower to move, by default from the first peg to the last."""
        source, target = way or (A, variant.pegs[-1])
        return Puzzle(variant, Position.tower(discs, source), Position.tower(discs, target))

    @property
    def discs(self) -> int:
        return self.start.discs

    @property
    def between_towers(self) -> bool:
        return self.start.tower_peg is not None and self.goal.tower_peg is not None

    @property
    def is_standard(self) -> bool:
        return self.start.tower_peg == A and self.goal.tower_peg == self.variant.pegs[-1]
