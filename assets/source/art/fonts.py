"""The two fonts: ASCII 32 to 127, white, in a fixed cell."""

from collections.abc import Iterator

from drawings import frames
from picture import Picture
from sheet import Sprite

CELL = (6, 9)  # capitals are 5 by 7, and descenders take two more rows


def _large(glyph: Picture) -> Picture:
    smooth = glyph.doubled()
    return smooth.cropped(0, 0, smooth.width, smooth.height).paste(smooth, 1, 0)


def sprites() -> Iterator[Sprite]:
    glyphs = [glyph.cropped(0, 0, *CELL) for first in range(32, 128, 16) for glyph in frames(f"font.{first}")]
    yield Sprite("font", glyphs)
    yield Sprite("font.large", [_large(glyph) for glyph in glyphs])
