"""The call tree, lying on its side: calls on the left, and level with each the move it makes."""

from PIL import Image

from renderer import palette
from renderer.palette import INK, MUTED, PEG
from renderer.scenes import Tree
from renderer.sprites import blank, label, pill

MARGIN, HEADER, INDENT = 30, 76, 140
CALL_WIDTH, MOVE_WIDTH, TEXT_SIZE = 210, 370, 27


def draw_tree(tree: Tree) -> Image.Image:
    calls = tree.calls
    row = min(64, 1180 // len(calls))
    deepest = max(call.depth for call in calls)
    moves_left = MARGIN + deepest * INDENT + CALL_WIDTH + 70
    canvas = blank(moves_left + MOVE_WIDTH, HEADER + row * len(calls) + MARGIN // 2)
    label(tree.calls_heading, 34, MUTED).start(canvas, MARGIN, HEADER // 2)
    label(tree.moves_heading, 34, MUTED).start(canvas, moves_left, HEADER // 2)

    for number, call in enumerate(calls):
        left, y = MARGIN + call.depth * INDENT, HEADER + number * row + row // 2
        if call.depth < deepest:
            reach = row << (deepest - call.depth - 1)
            _fork(canvas, left + INDENT // 2, left + INDENT, y - reach, y + reach)
        for x in range(moves_left - 20, left + CALL_WIDTH + 6, -12):
            canvas.paste(palette.index(PEG), (x, y - 1, x + 4, y + 2))
        pill(CALL_WIDTH, min(46, row - 3), call.disc, call.label, TEXT_SIZE).start(canvas, left, y)
        label(call.move, TEXT_SIZE, INK).start(canvas, moves_left, y)
    return canvas


def _fork(canvas: Image.Image, left: int, right: int, top: int, bottom: int) -> None:
    """The bracket that joins a call to the two that it makes."""
    colour = palette.index(MUTED)
    canvas.paste(colour, (left, top, left + 3, bottom))
    for y in (top, bottom):
        canvas.paste(colour, (left, y - 1, right, y + 2))
