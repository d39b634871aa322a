"""An animation as a GIF, whose frames hold only what changed."""

from PIL import GifImagePlugin

from renderer.animator import TICKS_PER_SECOND, frames
from renderer.scenes import Animation
from renderer.sprites import coloured

KEEP_PREVIOUS_FRAME = 1


def gif(animation: Animation) -> bytes:
    chunks: list[bytes] = []
    for canvas, changed, ticks in frames(animation):
        if not chunks:
            chunks, _ = GifImagePlugin.getheader(coloured(canvas.copy()), info={"loop": 0})
        lefts, tops, rights, bottoms = zip(*changed or [(0, 0, 1, 1)], strict=True)
        corner = min(lefts), min(tops)
        patch = coloured(canvas.crop((*corner, max(rights), max(bottoms))))
        duration = ticks * 1000 // TICKS_PER_SECOND
        chunks += GifImagePlugin.getdata(
            patch, corner, duration=duration, disposal=KEEP_PREVIOUS_FRAME
        )
    return b"".join([*chunks, b";"])
