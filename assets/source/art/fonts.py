"""The two fonts, white and in a fixed cell: ASCII alone, and the Latin that any font falls back on."""

from collections.abc import Iterator

from drawings import frames
from picture import Picture
from sheet import Sprite

CELL = (6, 9)  # capitals are 5 by 7, and descenders take two more rows
LATIN_CELL = (6, 10)  # a cedilla takes one more
BASELINE = 7

MORE = (
    "¡¢£¤¥¦§¨©ª«¬®¯°±",
    "²³´µ¶·¸¹º»¼½¾¿ÆÐ",
    "×ØÞßæð÷øþďđģĦħıĲ",
    "ĳĸĽľĿŀŁłŉŊŋŒœťŦŧ",
    "ſƠơƯưȷẞỵ–—‘’‚“”„",
    "†•…‹›€←↑→↓★♥",
)
MARKS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u0309"
MARKS += "\u030a\u030b\u030c\u031b\u0323\u0326\u0327\u0328"


def _large(glyph: Picture) -> Picture:
    smooth = glyph.doubled()
    return smooth.cropped(0, 0, smooth.width, smooth.height).paste(smooth, 1, 0)


def sprites() -> Iterator[Sprite]:
    glyphs = [glyph.cropped(0, 0, *CELL) for first in range(32, 128, 16) for glyph in frames(f"font.{first}")]
    yield Sprite("font", glyphs)
    yield Sprite("font.large", [_large(glyph) for glyph in glyphs])
    glyphs += [glyph for row in range(len(MORE)) for glyph in frames(f"font.more.{row}")] + frames(
        "font.marks"
    )
    glyphs = [glyph.cropped(0, 0, *LATIN_CELL) for glyph in glyphs]
    characters = "".join(map(chr, range(32, 128))) + "".join(MORE) + MARKS
    yield Sprite("font.latin", glyphs, characters=characters, baseline=BASELINE)
    large = [_large(glyph) for glyph in glyphs]
    yield Sprite("font.large.latin", large, characters=characters, baseline=2 * BASELINE)
