#!/usr/bin/env python3
"""blank_icon.py FILE writes an icon that is only room: game/export/windows_icon.c paints a game's own into it."""

import struct
import sys
from pathlib import Path

SIDES = (16, 32, 48, 64, 256)


def bitmap(side: int) -> bytes:
    """Its height counts the mask too."""
    mask_row = (side + 31) // 32 * 4
    return struct.pack("<IiiHH24x", 40, side, 2 * side, 1, 32) + bytes(side * (side * 4 + mask_row))


directory = struct.pack("<HHH", 0, 1, len(SIDES))
offset = len(directory) + 16 * len(SIDES)
for side in SIDES:
    directory += struct.pack("<BBxxHHII", side % 256, side % 256, 1, 32, len(bitmap(side)), offset)
    offset += len(bitmap(side))
Path(sys.argv[1]).write_bytes(directory + b"".join(map(bitmap, SIDES)))
