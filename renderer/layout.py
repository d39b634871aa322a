"""Where things go on a board."""

from dataclasses import dataclass

from renderer.scenes import Board


@dataclass(frozen=True, slots=True)
class Layout:
    """All in pixels. Top to bottom: sky (arrow, flying disc or title), pegs, base, names."""

    width: int
    height: int
    sky: int
    base: int
    footer: int
    pegs: int
    discs: int

    @staticmethod
    def full(board: Board, width: int = 960) -> "Layout":
        """16:9 up to 12 discs; taller beyond, so that each disc keeps room for its number."""
        at_960 = 540 + max(0, board.discs - 12) * 11, 96, 44, 56
        height, sky, base, footer = (2 * round(size * width / 960 / 2) for size in at_960)
        return Layout(width, height, sky, base, footer, len(board.stacks), board.discs)

    @staticmethod
    def panel(board: Board, width: int) -> "Layout":
        """Compact: a title in the sky, and no names."""
        return Layout(
            width, width // 2, width // 9, width // 17, width // 40, len(board.stacks), board.discs
        )

    @property
    def margin(self) -> int:
        return self.width // 40

    @property
    def spacing(self) -> int:
        return (self.width - 2 * self.margin) // self.pegs

    @property
    def floor(self) -> int:
        return self.height - self.footer - self.base

    @property
    def flag(self) -> int:
        return self.base * 5 // 8

    @property
    def pitch(self) -> int:
        """From one disc of a stack to the next."""
        room = self.floor - self.sky - self.flag
        return min(self.width // 17, room // max(self.discs, 1))

    @property
    def disc_height(self) -> int:
        return self.pitch - max(1, self.pitch // 16)

    def disc_width(self, disc: int) -> int:
        widest = self.spacing * 0.94
        narrowest = widest * max(0.24 if self.discs <= 12 else 0.13, 1 / (self.discs + 0.4))
        share = (disc - 1) / (self.discs - 1) if self.discs > 1 else 0
        return 2 * round((narrowest + (widest - narrowest) * share) / 2)

    def x(self, peg: int) -> int:
        return self.width // 2 + (2 * peg + 1 - self.pegs) * self.spacing // 2

    def y(self, level: int) -> int:
        """The middle of the disc at this level of a stack, 0 being the lowest."""
        return self.floor - (level + 1) * self.pitch + self.disc_height // 2
