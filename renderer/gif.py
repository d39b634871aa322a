"""An animation as a GIF."""

from io import BytesIO

from renderer.animator import TICKS_PER_SECOND, frames
from renderer.scenes import Animation
from renderer.sprites import coloured


def gif(animation: Animation) -> bytes:
    film = [(coloured(frame.canvas.copy()), frame.ticks) for frame in frames(animation)]
    first, *others = (image for image, _ in film)
    durations = [ticks * 1000 // TICKS_PER_SECOND for _, ticks in film]
    file = BytesIO()
    first.save(file, "GIF", append_images=others, duration=durations, loop=0, optimize=False)
    return file.getvalue()
