"""Pieces of scenery that several themes have, each in its own colours."""

import math

from palette import CLEAR
from picture import Picture, between


def foliage(width: int, height: int, ramp: str, seed: int) -> Picture:
    """A dome of leafy clumps, drawn from the back row to the front."""
    dome = Picture(width, height)
    for top in range(6, height + 3, 4):
        reach = (width / 2 - 6) * math.sqrt(1 - (1 - min(1.0, (top - 4) / (height - 6))) ** 2)
        count = max(1, round(reach / 3.2))
        for clump in range(count + 1):
            x = width / 2 - reach + 2 * reach * clump / count
            y = top + between(-1, 1, seed, top, clump)
            dome.ball(x, y, 5.4, 4.8, ramp[1:] if top < height * 0.62 else ramp[:3])
    return dome


def shrub(width: int, height: int, ramp: str, berry: str) -> Picture:
    picture = foliage(width, height, ramp, width)
    for number in range(width // 6):
        picture.tint(
            Picture(1, 1, berry), between(3, width - 4, number, width), between(4, height - 3, width, number)
        )
    return picture


def tree(ramp: str, bark: str) -> Picture:
    picture = Picture(44, 48).polygon(bark[0], (20, 18), (24, 18), (25, 42), (29, 48), (16, 48), (20, 42))
    picture.line((21, 28), (21, 44), bark[1]).line((23, 36), (33, 26), bark[0], 2).line(
        (21, 32), (12, 23), bark[0], 2
    )
    for x, y, radius in ((22, 9, 9), (32, 14, 8), (12, 13, 8), (22, 18, 8), (35, 23, 6), (8, 21, 6)):
        picture.ball(x, y, radius * 1.2, radius * 0.9, ramp[1:])
        for leaf in range(6):
            across, down = x + between(-radius, radius - 2, x, leaf), y + between(0, radius - 2, leaf, y)
            picture.box(across, down, 2, 1, ramp[2]).box(across, down + 1, 3, 1, ramp[1])
    return picture.box(8, 27, 1, 3, bark[0]).slab(7, 30, 3, 4, "oyz")


def crystals(width: int, height: int, ramp: str) -> Picture:
    cluster = Picture(width, height)
    for foot, lean, share in ((0.34, -0.32, 0.62), (0.68, 0.3, 0.5), (0.48, 0.08, 1.0)):
        base, tip = (width * foot, height), (width * (foot + lean), height * (1 - share))
        waist_x, waist_y, half = width * (foot + lean * 0.65), height * (1 - share * 0.65), width / 5.5
        cluster.polygon(ramp[0], base, tip, (waist_x + half, waist_y), (base[0] + half * 0.6, height))
        cluster.polygon(ramp[1], base, tip, (waist_x - half, waist_y), (base[0] - half * 0.6, height))
        cluster.polygon(ramp[2], (waist_x, waist_y + 1), tip, (waist_x - half, waist_y))
    return cluster


def column(height: int, ramp: str) -> Picture:
    """What is left of a fluted column."""
    picture = Picture(16, height)
    for x, level in enumerate((2, 2, 1, 2, 1, 1, 0, 1, 0, 0), 3):
        picture.box(x, between(0, 2, x // 2, height) + x // 3, 1, height, ramp[level])
    return picture.slab(1, height - 4, 14, 5, ramp)


def toadstool(width: int, height: int, cap: str, stalk: str) -> Picture:
    """The cap's ramp ends with its spots."""
    middle, depth = width / 2, width * 2 // 5
    picture = Picture(width, height).box(width * 2 // 5, depth, width // 5 + 1, height, stalk[1])
    picture.rim(1, 0, stalk[0]).oval(middle, depth, middle - 1, 1.5, stalk[0])
    top = Picture(width, depth).ball(middle, depth, middle, depth, cap[:3])
    for spot in range(width // 4):
        top.tint(Picture(2, 1, cap[3]), 2 + spot * 4, between(1, depth - 2, spot, width))
    return picture.paste(top)


def chain(length: int, ramp: str) -> Picture:
    picture = Picture(5, length)
    for y in range(0, length, 8):
        picture.box(0, y, 5, 6, ramp[0]).box(0, y, 1, 5, ramp[1]).box(2, y + 1, 1, 4, CLEAR)
        picture.box(2, y + 4, 1, 5, ramp[1])
    return picture


def fringe(width: int, height: int, ramp: str) -> Picture:
    """Icicles or stalactites."""
    picture = Picture(width, height)
    for x in range(3, width - 2, 5):
        length = height * between(3, 10, x, width) / 10
        picture.polygon(ramp[0], (x - 3, 0), (x + 3, 0), (x + 0.5, length))
        picture.polygon(ramp[1], (x - 3, 0), (x, 0), (x + 0.5, length))
    return picture


def hanging_lamp(drop: int, frame: str, light: str) -> Picture:
    picture = Picture(9, drop + 11).box(4, 0, 1, drop, frame)
    picture.polygon(frame, (0, drop + 3), (4.5, drop - 1), (9, drop + 3)).box(1, drop + 3, 7, 8, frame)
    return picture.box(2, drop + 4, 5, 5, light[0]).box(3, drop + 5, 3, 3, light[1])
