"""Packs sprites into sheets, and describes them for sprites.json."""

import struct
import zlib
from collections.abc import Iterable, Sequence

from palette import CLEAR, MIXED, Palette
from picture import Picture, side_by_side

SHEET_WIDTH = 512
JOINING_PICTURES = 5

Value = str | int | float | list[int] | list[str] | dict[str, int]
Entry = dict[str, Value]


class Sprite:
    """A name, its pictures from left to right, and its other fields in sprites.json."""

    def __init__(self, name: str, pictures: Picture | Sequence[Picture], **fields: Value) -> None:
        self.name = name
        self.pictures = [pictures] if isinstance(pictures, Picture) else list(pictures)
        self.fields = fields
        self.width, self.height = self.pictures[0].width, self.pictures[0].height
        for picture in self.pictures:
            if (picture.width, picture.height) != (self.width, self.height):
                raise ValueError(f"{name}: its frames differ in size")

    def check_colours(self, colours: Palette) -> None:
        for picture in self.pictures:
            if unknown := set().union(*picture.rows) - colours.keys() - MIXED.keys() - {CLEAR}:
                raise ValueError(f"{self.name}: the palette has no colour {min(unknown)!r}")

    def entry(self, sheet: str, x: int, y: int) -> Entry:
        entry: Entry = {"sheet": sheet, "at": [x, y], "size": [self.width, self.height]}
        frames = len(self.pictures) // (JOINING_PICTURES if "joins" in self.fields else 1)
        if frames > 1 and "variants" not in self.fields:
            entry["frames"] = frames
        return entry | self.fields


def themed(theme: str, name: str) -> str:
    """A block's outdoors look is the one with no prefix."""
    return name if theme == "outdoors" else f"{theme}/{name}"


def pack(file_name: str, sprites: Iterable[Sprite]) -> tuple[Picture, dict[str, Entry]]:
    """Lays the strips out in rows, in the order given, so that related sprites stay together."""
    strips = [(sprite, side_by_side(sprite.pictures)) for sprite in sprites]
    width = max(SHEET_WIDTH, *(strip.width for _, strip in strips))
    sheet = Picture(width, 0)
    entries: dict[str, Entry] = {}
    x = y = 0
    for sprite, strip in strips:
        if x + strip.width > width:
            x, y = 0, sheet.height
        sheet.height = max(sheet.height, y + strip.height)
        sheet.rows += [[CLEAR] * width for _ in range(sheet.height - len(sheet.rows))]
        for line, row in enumerate(strip.rows):
            sheet.rows[y + line][x : x + strip.width] = row
        entries[sprite.name] = sprite.entry(file_name, x, y)
        x += strip.width
    return sheet, entries


def encode_png(picture: Picture, colours: Palette, indexed: bool = False) -> bytes:
    """An 8-bit PNG with unfiltered rows. An indexed one is a third smaller, and RGBA is easier to paint over."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    known = colours | MIXED | {CLEAR: bytes(4)}
    rgba = {character: colour.ljust(4, b"\xff") for character, colour in known.items()}
    pixels, palette = rgba, b""
    if indexed:
        used = list(dict.fromkeys(character for row in picture.rows for character in row))
        pixels = {character: bytes([index]) for index, character in enumerate(used)}
        palette = chunk(b"PLTE", b"".join(rgba[character][:3] for character in used))
        palette += chunk(b"tRNS", b"".join(rgba[character][3:] for character in used))
    rows = b"".join(b"\0" + b"".join(map(pixels.__getitem__, row)) for row in picture.rows)
    header = struct.pack(">IIBBBBB", picture.width, picture.height, 8, 3 if indexed else 6, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", header)
        + palette
        + chunk(b"IDAT", zlib.compress(rows, 9 if indexed else -1))
        + chunk(b"IEND", b"")
    )
