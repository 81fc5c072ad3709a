"""A grid of palette characters, and the few drawing tools that the art needs."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence

from palette import CLEAR, INK

Point = tuple[float, float]
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def noise(*seeds: int) -> float:
    """A repeatable number in [0, 1), the same in every version of Python."""
    value = 0x9E3779B9
    for seed in seeds:
        value = (value ^ seed) * 0x85EBCA6B & 0xFFFFFFFF
        value = (value ^ value >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        value ^= value >> 13
    return value / 2**32


def between(low: int, high: int, *seeds: int) -> int:
    """A repeatable whole number from low to high, both included."""
    return low + int(noise(*seeds) * (high - low + 1))


def shade(ramp: str, level: float) -> str:
    """The ramp's colour at a level, held to its ends."""
    return ramp[max(0, min(len(ramp) - 1, math.floor(level)))]


class Picture:
    """Drawing methods change the picture and return it; those named as adjectives make a new one."""

    def __init__(self, width: int, height: int, colour: str = CLEAR, *, wraps: bool = False) -> None:
        self.width = width
        self.height = height
        self.wraps = wraps  # what leaves on the right comes back on the left
        self.rows = [[colour] * width for _ in range(height)]

    @staticmethod
    def of(width: int, height: int, colour_at: Callable[[int, int], str]) -> Picture:
        picture = Picture(width, height)
        picture.rows = [[colour_at(x, y) for x in range(width)] for y in range(height)]
        return picture

    def get(self, x: int, y: int) -> str:
        if self.wraps:
            x %= self.width
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def has(self, x: int, y: int) -> bool:
        return self.get(x, y) != CLEAR

    def pixels(self) -> Iterator[tuple[int, int, str]]:
        for y, row in enumerate(self.rows):
            for x, colour in enumerate(row):
                if colour != CLEAR:
                    yield x, y, colour

    def put(self, x: int, y: int, colour: str) -> Picture:
        if self.wraps:
            x %= self.width
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = colour
        return self

    def dots(self, colour: str, *points: tuple[int, int]) -> Picture:
        for x, y in points:
            self.put(x, y, colour)
        return self

    def box(self, x: int, y: int, width: int, height: int, colour: str) -> Picture:
        for row in range(max(y, 0), min(y + height, self.height)):
            if x >= 0 and 0 <= width <= self.width - x:
                self.rows[row][x : x + width] = [colour] * width
            else:
                for column in range(x, x + width):
                    self.put(column, row, colour)
        return self

    def slab(self, x: int, y: int, width: int, height: int, ramp: str) -> Picture:
        """A box lit from the upper left; the ramp is shadow, face, light."""
        self.box(x, y, width, height, ramp[0]).box(x, y, width - 1, height - 1, ramp[2])
        self.box(x + 1, y + 1, width - 2, height - 2, ramp[1])
        return self.put(x + width - 1, y, ramp[1]).put(x, y + height - 1, ramp[1])

    def line(self, start: Point, end: Point, colour: str, thickness: int = 1) -> Picture:
        steps = max(1, round(max(abs(end[0] - start[0]), abs(end[1] - start[1]))))
        for step in range(steps + 1):
            x = math.floor(start[0] + (end[0] - start[0]) * step / steps + 0.5)
            y = math.floor(start[1] + (end[1] - start[1]) * step / steps + 0.5)
            self.box(x - thickness // 2, y - thickness // 2, thickness, thickness, colour)
        return self

    def oval(self, x: float, y: float, radius_x: float, radius_y: float, colour: str) -> Picture:
        for row in range(math.floor(y - radius_y), math.ceil(y + radius_y)):
            reach = radius_x * math.sqrt(max(0.0, 1 - ((row + 0.5 - y) / radius_y) ** 2))
            left, right = math.floor(x - reach + 0.5), math.ceil(x + reach - 0.5)
            self.box(left, row, right - left, 1, colour)
        return self

    def ball(self, x: float, y: float, radius_x: float, radius_y: float, ramp: str) -> Picture:
        """An oval lit from the upper left; the ramp is shadow, face, light and perhaps a glint."""
        layers = ((0.0, 1.0), (0.13, 0.86), (0.3, 0.48), (0.42, 0.2))
        for colour, (shift, size) in zip(ramp, layers):
            centre = (x - radius_x * shift * 0.7, y - radius_y * shift * 1.1)
            self.oval(*centre, radius_x * size, radius_y * size, colour)
        return self

    def polygon(self, colour: str, *points: Point) -> Picture:
        edges = list(zip(points, points[1:] + points[:1]))
        for row in range(math.floor(min(y for _, y in points)), math.ceil(max(y for _, y in points))):
            y = row + 0.5
            crossings = sorted(
                math.floor(a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) + 0.5)
                for a, b in edges
                if (a[1] <= y) != (b[1] <= y)
            )
            for left, right in zip(crossings[::2], crossings[1::2]):
                self.box(left, row, right - left, 1, colour)
        return self

    def paste(self, other: Picture, x: int = 0, y: int = 0) -> Picture:
        for column, row, colour in other.pixels():
            self.put(x + column, y + row, colour)
        return self

    def tint(self, other: Picture, x: int = 0, y: int = 0) -> Picture:
        """Pastes only onto what is already drawn."""
        for column, row, colour in other.pixels():
            if self.has(x + column, y + row):
                self.put(x + column, y + row, colour)
        return self

    def overlay(self, other: Picture) -> Picture:
        """Pastes a part of the same size, outlined only where it lies over what is already drawn."""
        return self.tint(other.outlined(), -1, -1).paste(other)

    def rim(self, step_x: int, step_y: int, colour: str) -> Picture:
        """Colours each pixel that has nothing at that step from it."""
        return self.dots(
            colour, *[(x, y) for x, y, _ in self.pixels() if not self.has(x + step_x, y + step_y)]
        )

    def outline(self, colour: str = INK) -> Picture:
        around = [(x + across, y + down) for x, y, _ in self.pixels() for across, down in SIDES]
        return self.dots(colour, *[point for point in around if not self.has(*point)])

    def outlined(self, colour: str = INK) -> Picture:
        """One pixel larger on each side, to make room for the outline."""
        return self.cropped(-1, -1, self.width + 2, self.height + 2).outline(colour)

    def cropped(self, x: int, y: int, width: int, height: int) -> Picture:
        return Picture(width, height).paste(self, -x, -y)

    def standing(self, width: int, height: int) -> Picture:
        """On a new canvas, with the same bottom centre."""
        return Picture(width, height).paste(self, (width - self.width) // 2, height - self.height)

    def recoloured(self, old: str, new: str) -> Picture:
        swaps = dict(zip(old, new, strict=True))
        picture = Picture(self.width, self.height)
        picture.rows = [[swaps.get(colour, colour) for colour in row] for row in self.rows]
        return picture

    def mirrored(self) -> Picture:
        return Picture.of(self.width, self.height, lambda x, y: self.rows[y][-1 - x])

    def flipped(self) -> Picture:
        return Picture.of(self.width, self.height, lambda x, y: self.rows[-1 - y][x])

    def transposed(self) -> Picture:
        return Picture.of(self.height, self.width, lambda x, y: self.rows[x][y])

    def turns(self) -> list[Picture]:
        """The four quarter turns, clockwise."""
        across = self.transposed()
        return [self, across.mirrored(), self.mirrored().flipped(), across.flipped()]

    def doubled(self) -> Picture:
        """Twice the size, with diagonals smoothed (the Scale2x rule)."""

        def colour_at(x: int, y: int) -> str:
            column, row = x // 2, y // 2
            across, down = x % 2 * 2 - 1, y % 2 * 2 - 1
            beside, over = self.get(column + across, row), self.get(column, row + down)
            corner = beside == over and beside not in (
                self.get(column - across, row),
                self.get(column, row - down),
            )
            return beside if corner else self.get(column, row)

        return Picture.of(self.width * 2, self.height * 2, colour_at)


def side_by_side(pictures: Sequence[Picture]) -> Picture:
    strip = Picture(sum(picture.width for picture in pictures), pictures[0].height)
    strip.rows = [[colour for picture in pictures for colour in picture.rows[y]] for y in range(strip.height)]
    return strip
