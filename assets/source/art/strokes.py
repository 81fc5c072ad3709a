"""Draws outlines with a round pen and smooth edges, at any size: the editor's letters and icons.

An outline is strokes between "|", each a list of points "x,y" at the centres of pixels. A point that starts with "~"
is the control point of a curve, as in TrueType. A stroke that starts with "*" is filled, and "o x,y r" is a circle.
"""

import math
from functools import cache
from itertools import pairwise
from typing import Final

from palette import CLEAR, Palette
from picture import Picture, Point

_STEPS: Final = 6  # of a curve
_SHADES: Final = CLEAR + "".join(chr(0x2800 + level) for level in range(1, 16))

# White, from nearly clear to opaque. The editor tints it.
COLOURS: Final[Palette] = {
    shade: b"\xff\xff\xff" + bytes([17 * level]) for level, shade in enumerate(_SHADES) if level
}


def _point(word: str) -> Point:
    x, y = word.lstrip("~").split(",")
    return float(x), float(y)


def _mix(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _flatten(words: list[str]) -> list[Point]:
    if words[0] == "o":
        (x, y), radius = _point(words[1]), float(words[2])
        turns = [math.tau * step / (4 * _STEPS) for step in range(4 * _STEPS + 1)]
        return [
            (x + radius * round(math.cos(turn), 4), y + radius * round(math.sin(turn), 4)) for turn in turns
        ]
    points: list[Point] = []
    for word, following in pairwise([*words, ""]):
        if not word.startswith("~"):
            points.append(_point(word))
            continue
        start, control, end = points[-1], _point(word), _point(following)
        end = _mix(control, end, 0.5) if following.startswith("~") else end
        for step in range(1, _STEPS + 1):
            share = step / _STEPS
            points.append(_mix(_mix(start, control, share), _mix(control, end, share), share))
    return points


def width_of(outline: str) -> int:
    """The column of its rightmost point."""
    strokes = (_flatten(stroke.lstrip(" *").split()) for stroke in outline.split("|"))
    return math.ceil(max(x for points in strokes for x, _ in points) - 0.01)


def _distance(x: float, y: float, start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    length = across * across + down * down
    share = ((x - start[0]) * across + (y - start[1]) * down) / length if length else 0.0
    nearest = _mix(start, end, min(max(share, 0.0), 1.0))
    return math.sqrt((x - nearest[0]) ** 2 + (y - nearest[1]) ** 2)


@cache
def _coverage(outline: str, pen: float, density: int) -> dict[tuple[int, int], int]:
    levels: dict[tuple[int, int], int] = {}
    reach = pen * density / 2 + 0.5
    darkest = len(_SHADES) - 1
    for stroke in outline.split("|"):
        points = [
            ((x + 0.5) * density, (y + 0.5) * density) for x, y in _flatten(stroke.lstrip(" *").split())
        ]
        if stroke.strip().startswith("*"):
            side = math.ceil(max(max(x, y) for x, y in points)) + 1
            levels |= {(x, y): darkest for x, y, _ in Picture(side, side).polygon("w", *points).pixels()}
        for start, end in pairwise(points if len(points) > 1 else points * 2):
            left, right = sorted((start[0], end[0]))
            top, bottom = sorted((start[1], end[1]))
            for y in range(math.floor(top - reach), math.ceil(bottom + reach)):
                for x in range(math.floor(left - reach), math.ceil(right + reach)):
                    level = round(darkest * min(reach - _distance(x + 0.5, y + 0.5, start, end), 1))
                    if level > levels.get((x, y), 0):
                        levels[x, y] = level
    return levels


def draw(picture: Picture, outline: str, at: tuple[int, int], pen: float, density: int) -> None:
    """`at` is in the picture's pixels, of which `density` span one of the outline's."""
    for (x, y), level in _coverage(outline, pen, density).items():
        if level > _SHADES.index(picture.get(at[0] + x, at[1] + y)):
            picture.put(at[0] + x, at[1] + y, _SHADES[level])
