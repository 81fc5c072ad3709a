"""Pictures of three cells by two that are set into large masses of terrain.

They are in the terrain's own colours, with no ink, so that none is taken for a ledge or a way in. A ramp starts with
the shadow.
"""

import math

from backdrops import arch, branch
from picture import Picture, between
from scenery import crystals

WIDTH, HEIGHT = 48, 32


def blank() -> Picture:
    return Picture(WIDTH, HEIGHT)


def shadowed(picture: Picture, colour: str) -> Picture:
    return blank().dots(colour, *[(x + 1, y + 1) for x, y, _ in picture.pixels()]).paste(picture)


def _lump(x: float, y: float, radius: float, seed: int, colour: str) -> Picture:
    corners = []
    for corner in range(8):
        angle, reach = (corner + seed / 3) * math.tau / 8, radius * between(80, 110, seed, corner) / 100
        corners.append((x + math.cos(angle) * reach * 1.25, y + math.sin(angle) * reach * 0.85))
    return blank().polygon(colour, *corners)


def stone(x: float, y: float, radius: float, ramp: str, seed: int) -> Picture:
    lump = _lump(x, y, radius, seed, ramp[1])
    lump.tint(_lump(x - radius * 0.2, y - radius * 0.3, radius * 0.9, seed + 1, ramp[2]))
    return shadowed(lump.rim(0, -1, ramp[3]).rim(0, 1, ramp[0]), ramp[0])


def stones(ramp: str, seed: int) -> Picture:
    picture = blank()
    for number, (x, y, radius) in enumerate(((17, 14, 10), (34, 21, 6), (38, 8, 3), (7, 26, 3))):
        picture.paste(stone(x, y, radius * between(7, 11, seed, number) / 10, ramp, seed + number))
    return picture.mirrored() if seed % 2 else picture


def strata(ramp: str, seed: int) -> Picture:
    """Lenses of another rock, which thin out at both ends."""
    picture = blank()
    for left, right, y, thickness in ((0, 42, 9, 5), (12, 48, 20, 4), (4, 24, 27, 2)):
        for x in range(left, right):
            depth = round(math.sin(math.pi * (x - left + 0.5) / (right - left)) * thickness)
            top = y + round(2 * math.sin(x / 9 + seed)) - depth // 2
            picture.box(x, top, 1, depth, ramp[2]).put(x, top + depth, ramp[0])
            if depth > 2 and (x + seed) % 13 < 8:
                picture.put(x, top, ramp[3])
    return picture


def crack(ramp: str, seed: int) -> Picture:
    return shadowed(branch(blank(), (4, 22), 1.4, 17, 2, ramp[0]), ramp[2]).paste(stone(12, 8, 3, ramp, seed))


def earth(ramp: str) -> list[Picture]:
    """What any natural rock has."""
    return [
        stones(ramp, 2),
        strata(ramp, 1),
        stone(24, 15, 14, ramp, 4),
        strata(ramp, 4).mirrored(),
        stones(ramp, 5),
    ]


def _creeper(seed: int, colour: str) -> Picture:
    """Strands that wander down from one knot, and thin out."""
    picture = blank()
    for strand, lean in enumerate((-1.1, -0.4, 0.25, 1.0)):
        for y in range(between(17, 28, seed, strand)):
            x = 23 + lean * y * (1 - y / 90) + math.sin(y / 3 + strand * 2 + seed) * min(2.0, y / 4)
            picture.box(round(x), y + 2, 3 if y < 7 else 2 if y < 15 else 1, 1, colour)
    return picture


def roots(ramp: str, seed: int) -> Picture:
    return shadowed(_creeper(seed, ramp[1]).rim(-1, 0, ramp[2]), ramp[0])


def ammonite(ramp: str) -> Picture:
    shell = blank()
    for step in range(44):
        angle, reach = step * 0.33, 1.2 * 1.055**step * 0.8
        x, y, size = 23 + math.cos(angle) * reach * 1.1, 14 + math.sin(angle) * reach, 1 + reach * 0.42
        shell.oval(x, y, size + 1, size + 1, ramp[0] if step % 2 else ramp[1]).oval(
            x, y, size, size, ramp[2 + step % 2]
        )
    return shadowed(shell, ramp[0])


def fishbone(ramp: str) -> Picture:
    fish = blank().line((10, 17), (32, 15), ramp[1]).polygon(ramp[2], (31, 10), (41, 15), (31, 21))
    for x, reach in ((15, 3), (19, 4), (23, 5), (27, 5)):
        fish.line((x, 16), (x - 2, 16 - reach), ramp[1]).line((x, 16), (x - 2, 16 + reach), ramp[1])
    fish.polygon(ramp[1], (11, 17.5), (5, 12), (7, 17), (5, 23))
    return shadowed(fish.put(34, 14, ramp[0]), ramp[0])


def geode(ramp: str, crystal: str) -> Picture:
    hollow = _lump(24, 16, 10, 3, ramp[0]).tint(crystals(20, 17, crystal), 14, 8)
    return stone(24, 15, 14, ramp, 3).paste(hollow)


def ore(ramp: str, metal: str) -> Picture:
    vein = blank().line((3, 25), (20, 17), ramp[0], 2).line((20, 17), (44, 7), ramp[0], 2)
    for number, (x, y) in enumerate(((8, 23), (16, 17), (23, 18), (30, 11), (39, 9))):
        vein.paste(stone(x, y, 2.4 + number % 2, ramp[0] + metal[0] * 2 + metal[1], number))
    return vein


def blocks(ramp: str, *boxes: tuple[int, int, int, int]) -> Picture:
    """Larger stones, which keep to the courses of masonry."""
    picture = blank()
    for x, y, width, height in boxes:
        picture.box(x - 1, y - 1, width + 1, height + 1, ramp[0]).slab(x, y, width - 1, height - 1, ramp[1:])
        picture.box(x + 4, y + height // 2, 3, 1, ramp[1]).put(x + width - 6, y + 3, ramp[1])
    return picture


def _blind_arch(ramp: str) -> Picture:
    picture = blank()
    for top, half, colour in ((1, 13, ramp[0]), (2, 12, ramp[2]), (7, 8, ramp[0]), (9, 7, ramp[1])):
        arch(picture, 24, top, half, 29, colour)
    for y in (14, 19, 24):
        picture.box(12, y, 24, 1, ramp[0]).box(22 + y % 2 * 4, y, 1, 5, ramp[0])
    return picture.slab(9, 28, 30, 4, ramp[0] + ramp[2:])


def stonework(ramp: str) -> list[Picture]:
    """What any masonry has."""
    return [
        blocks(ramp, (0, 0, 16, 8), (7, 8, 16, 8), (32, 16, 16, 8)),
        blocks(ramp, (16, 8, 23, 16), (0, 16, 16, 8)),
        crack(ramp, 1),
        blocks(ramp, (16, 0, 16, 8), (23, 24, 16, 8), (32, 16, 16, 8)),
        _blind_arch(ramp),
    ]


def slit(ramp: str, light: str) -> Picture:
    picture = blocks(ramp, (16, 1, 17, 30))
    arch(picture, 24, 5, 4, 26, ramp[0])
    arch(picture, 24, 8, 2, 25, light[0])
    return picture.box(22, 19, 4, 6, light[1]).box(22, 16, 4, 1, ramp[0])


def shield(ramp: str, paint: str) -> Picture:
    picture = blank().polygon(paint[0], (15, 5), (33, 5), (33, 19), (24, 28), (15, 19))
    picture.tint(Picture(9, 11, paint[1]), 15, 5).tint(Picture(9, 12, paint[1]), 24, 16)
    return shadowed(picture.outline(ramp[2]), ramp[0])


def ivy(ramp: str) -> Picture:
    picture = _creeper(1, ramp[0]).flipped()
    for number, (x, y, _) in enumerate(list(picture.pixels())[::4]):
        x += between(-4, 2, number)
        picture.box(x, y, 3, 3, ramp[0]).box(x, y, 3, 2, ramp[1]).box(x, y, 1 + number % 2, 1, ramp[2])
    return picture


def carpentry(ramp: str) -> list[Picture]:
    """For a back wall. Nothing in it is level, as a ledge would be."""
    brace = blank().line((5, 28), (42, 3), ramp[1], 4).rim(0, -1, ramp[2])
    knot = blank().oval(20, 15, 4, 8, ramp[0]).oval(20, 15, 3, 6, ramp[2]).oval(20, 15, 1.5, 3, ramp[0])
    split = (
        blank().polygon(ramp[0], (25, 2), (28, 7), (32, 4), (32, 29), (29, 24), (25, 27)).rim(1, 0, ramp[2])
    )
    patch = (
        blank()
        .slab(14, 5, 7, 22, ramp)
        .slab(21, 8, 7, 22, ramp)
        .dots(ramp[2], (17, 8), (24, 11), (17, 23), (24, 26))
    )
    return [shadowed(brace, ramp[0]), knot, split, shadowed(patch, ramp[0]), knot.mirrored()]
