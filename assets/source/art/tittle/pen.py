"""Curves, rings, hatching and a broad nib's letters."""

import math
from collections.abc import Sequence

from picture import Picture, Point

# Each letter's width and strokes. The baseline is 0, small letters reach 10, and the i has no dot.
LETTERS: dict[str, tuple[float, list[list[Point]]]] = {
    "i": (6, [[(0, 8.5), (2.5, 10.5), (2.5, 8), (2.5, 2), (2.5, -0.7), (5, 1.5)]]),
    "t": (7.5, [[(2.5, 14), (2.5, 2), (3, -0.8), (6.5, 1.8)], [(0, 10), (6, 10)]]),
    "l": (6, [[(0, 15), (2.5, 17), (2.5, 14), (2.5, 2), (2.5, -0.7), (5, 1.5)]]),
    "e": (9, [[(1, 4.5), (7.5, 6.5), (6, 10.5), (1.5, 9.5), (0.3, 4), (3, -1), (7.5, 2)]]),
    "n": (
        11,
        [[(0, 8.5), (2, 10.5), (2, 8), (2, 0)], [(2, 7), (6, 11), (8, 8.5), (8, 2), (8, -0.7), (10.5, 1.5)]],
    ),
    "F": (
        12,
        [
            [(4, 16), (4, 3), (3, -0.5), (0, 0.5)],
            [(0, 13.5), (1.5, 17), (8, 15.5), (12, 17)],
            [(2, 8.5), (9, 8.5)],
        ],
    ),
}


def curve(picture: Picture, colour: str, points: Sequence[Point], nib: float = 0) -> Picture:
    """A line with its corners cut until it is smooth, drawn with a slanted nib of that half width."""
    for _ in range(3):
        cut = [
            (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
            for a, b in zip(points, points[1:])
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cut, points[-1]]
    for a, b in zip(points, points[1:]):
        for step in range(-round(nib * 2), round(nib * 2) + 1):
            x, y = step / 2, -step / 3.5
            picture.line((a[0] + x, a[1] + y), (b[0] + x, b[1] + y), colour, 2 if nib > 1 else 1)
    return picture


def write(picture: Picture, word: str, at: Point, scale: float, colour: str) -> Picture:
    left = at[0]
    for letter in word:
        width, strokes = LETTERS[letter]
        for stroke in strokes:
            curve(picture, colour, [(left + x * scale, at[1] - y * scale) for x, y in stroke], scale * 0.85)
        left += (width + 1) * scale
    return picture


def polar(centre: Point, radius: float, turns: float) -> Point:
    return centre[0] + radius * math.cos(turns * math.tau), centre[1] + radius * math.sin(turns * math.tau)


def ring(picture: Picture, centre: Point, radius: float, colour: str, dash: int = 0) -> Picture:
    steps = round(radius * 8)
    for step in range(steps):
        if not dash or step // dash % 2:
            x, y = polar(centre, radius, step / steps)
            picture.put(round(x), round(y), colour)
    return picture


def gear(picture: Picture, centre: Point, radius: float, teeth: int, fill: str, line: str) -> Picture:
    depth = min(6, radius / 3)
    rim = [polar(centre, radius - depth * (step % 4 // 2), step / teeth / 4) for step in range(teeth * 4)]
    picture.polygon(fill, *rim)
    for start, end in zip(rim, rim[1:] + rim[:1]):
        picture.line(start, end, line)
    if radius > 20:
        ring(picture, centre, radius * 0.68, line)
        for spoke in range(6):
            picture.line(
                polar(centre, radius * 0.2, spoke / 6), polar(centre, radius * 0.68, spoke / 6), line
            )
    return ring(picture, centre, radius * 0.2, line)


def hatched(picture: Picture, fill: str, colour: str, gap: int = 4) -> Picture:
    return picture.dots(colour, *[(x, y) for x, y, c in picture.pixels() if c == fill and (x + y) % gap == 0])


def star(size: int, radius: float, arms: int, turns: float, colour: str, thickness: int = 1) -> Picture:
    picture, centre = Picture(size, size), (size // 2, size // 2)
    for arm in range(arms):
        picture.line(centre, polar(centre, radius, turns + arm / arms), colour, thickness)
    return picture
