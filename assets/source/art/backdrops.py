"""What parallax layers are drawn with. They have no outlines and little contrast, so that they stay behind the action."""

import math

from picture import Picture, Point, between

WIDTH, HEIGHT = 480, 270


def blank(height: int = HEIGHT) -> Picture:
    return Picture(WIDTH, height, wraps=True)


def gradient(*bands: tuple[int, str]) -> Picture:
    """Bands, each given by its top, that melt into each other through thinning lines."""
    sky = blank()
    for top, colour in bands:
        sky.box(0, top, WIDTH, HEIGHT, colour)
        for rise, thickness in ((4, 3), (8, 2), (12, 1), (17, 1)):
            sky.box(0, top - rise, WIDTH, thickness, colour)
    return sky


def wave(x: int, seed: int, *harmonics: tuple[int, float]) -> int:
    """A sum of waves, each given as its count across the layer and its height, so that it tiles."""
    return round(
        sum(size * math.sin(count * x * math.tau / WIDTH + seed * count) for count, size in harmonics)
    )


def hills(layer: Picture, top: int, seed: int, colour: str) -> list[int]:
    tops = [top + wave(x, seed, (2, 9), (3, 6), (7, 2)) for x in range(WIDTH)]
    for x, y in enumerate(tops):
        layer.box(x, y, 1, max(tops) - y, colour)
    layer.box(0, max(tops), WIDTH, layer.height, colour)
    return tops


def cloud(width: int, seed: int, ramp: str) -> Picture:
    picture = Picture(width + 24, width // 3 + 10)
    count = max(3, width // 14)
    for colour, lift in zip(ramp, (0, 2, 5)):
        for puff in range(count + 1):
            radius = 5 + math.sin(math.pi * puff / count) * width / 7 * between(6, 11, seed, puff) / 10
            x, y = 12 + puff * width / count, picture.height - radius * 0.75
            picture.oval(x - lift / 3, y - lift * 0.7, radius * 1.2 - lift / 3, radius - lift / 2, colour)
    return picture


def clouds(seed: int, ramp: str) -> Picture:
    layer = blank(250)
    for number, (x, y, width) in enumerate(
        ((10, 26, 70), (135, 66, 36), (215, 4, 46), (305, 42, 88), (430, 8, 26))
    ):
        layer.paste(cloud(width, seed + number, ramp), x, y)
    return layer


def fir(layer: Picture, x: int, foot: int, height: int, colour: str) -> None:
    for tier in range(4):
        top, reach = foot - height + tier * height / 5, height * (0.11 + tier * 0.05)
        layer.polygon(colour, (x, top), (x + reach, top + height * 0.4), (x - reach, top + height * 0.4))


def crown(layer: Picture, x: int, y: int, radius: int, ramp: str) -> None:
    """A treetop of leafy clumps, lit from above."""
    for clump in range(11):
        angle, reach = clump * 2.4, radius * 0.75 * math.sqrt((11 - clump) / 11)
        middle_x, middle_y = x + math.cos(angle) * reach * 1.2, y + math.sin(angle) * reach * 0.75
        size = radius * 0.45
        layer.oval(middle_x, middle_y, size * 1.15, size * 0.9, ramp[1 if middle_y < y + radius * 0.2 else 0])
        layer.oval(middle_x + 1, middle_y + 3, size * 1.15, size * 0.85, ramp[0])


def cloud_bank(height: int, seed: int, ramp: str) -> Picture:
    layer = blank(height).box(0, 44, WIDTH, height, ramp[0])
    for row in (0, 34):
        puffs = [
            (x, 34 + row + wave(x, seed + row, (2, 8), (5, 5)), between(13, 23, x, seed))
            for x in range(0, WIDTH, 24)
        ]
        for colour, drop in ((ramp[1], 0), (ramp[0], 4)):
            for x, y, radius in puffs:
                layer.oval(x + drop / 2, y + drop + 6, radius * 1.3, radius, colour)
    return layer


def arch(layer: Picture, x: int, top: int, half: int, bottom: int, colour: str) -> None:
    """A pointed arch."""
    for y in range(top, bottom):
        rise = max(0.0, half * 1.732 - (y - top))
        reach = round(math.sqrt(4 * half * half - rise * rise) - half)
        layer.box(x - reach, y, reach * 2, 1, colour)


def sky(ramp: str, bottom: int = HEIGHT) -> Picture:
    """The ramp from the top down to a row, each colour combed into the next."""
    layer = blank()
    for y in range(HEIGHT):
        layer.box(0, y, WIDTH, 1, ramp[min(len(ramp) - 1, (y + y % 2 * 4) * len(ramp) // bottom)])
    return layer


def glow(picture: Picture, middle: Point, radius: float, ramp: str) -> Picture:
    """Rings, from the outermost in."""
    for ring, colour in enumerate(ramp):
        reach = radius * (1 - ring / len(ramp))
        picture.oval(*middle, reach, reach, colour)
    return picture


def scatter(picture: Picture, count: int, seed: int, marks: list[Picture], bottom: int = 0) -> Picture:
    """Strews marks in turn over a picture, or its part above a row. They wrap round, so that it tiles."""
    for number in range(count):
        x = between(0, picture.width - 1, seed, number, 1)
        y = between(0, (bottom or picture.height) - 1, seed, number, 2)
        for across, down, colour in marks[number % len(marks)].pixels():
            picture.put((x + across) % picture.width, (y + down) % picture.height, colour)
    return picture


def specks(colours: str) -> list[Picture]:
    return [Picture(1, 1, colour) for colour in colours]


def peak(layer: Picture, x: int, top: int, spread: float, ramp: str, snow_line: int) -> None:
    """The ramp is the rock's shade and light, then the snow's."""
    ridge, left, right = 0.0, 1.0, 1.0
    for y in range(top, layer.height):
        depth = y - top
        ridge += between(-9, 12, x, depth // 7) / 11
        left += spread * between(3, 16, x, depth // 6, 1) / 10
        right += spread * between(3, 16, x, depth // 5, 2) / 10
        first, end, split = x - round(left), x + round(right), x + round(max(ridge, -left))
        layer.box(first, y, end - first, 1, ramp[0]).box(first, y, split - first, 1, ramp[1])
        for column in range(first, end) if depth < snow_line + 24 else ():
            gully = column - x + (depth // 2 if column < split else -depth // 2)
            if depth < snow_line + abs(gully % 14 - 7) * between(1, 3, x, gully // 14):
                layer.put(column, y, ramp[3 if column < split else 2])


def branch(picture: Picture, foot: Point, angle: float, length: float, forks: int, colour: str) -> Picture:
    """A bare tree or a coral, leaning by an angle from upright."""
    tip = (foot[0] + math.sin(angle) * length, foot[1] - math.cos(angle) * length)
    picture.line(foot, tip, colour, max(1, forks))
    for side in (-1, 1) if forks else ():
        turn = side * between(25, 70, round(tip[0]), round(tip[1]), side) / 100
        branch(picture, tip, angle * 0.8 + turn, length * 0.72, forks - 1, colour)
    return picture


def wisps(width: int, height: int, count: int, seed: int, ramp: str) -> Picture:
    """Billows of mist on a tile, each with a denser core."""
    tile = Picture(width, height, wraps=True)
    for core, colour in enumerate(ramp):
        for number in range(count):
            x, y = between(0, width, seed, number), 22 + number * height // count
            for puff in range(1, 12):
                size = math.sin(puff * math.pi / 12) * between(8, 15, seed, number, puff) - core * 5
                if size > 1:
                    tile.oval(x + puff * 13, y + between(-5, 5, number, puff), size * 1.7, size, colour)
    return tile
