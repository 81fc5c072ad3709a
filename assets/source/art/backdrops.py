"""Parallax layers. They have no outlines and little contrast, so that they stay behind the action."""

import math
from collections.abc import Iterator

from palette import CLEAR
from picture import Picture, between
from sheet import Sprite

WIDTH, HEIGHT = 480, 270


def _layer(height: int = HEIGHT) -> Picture:
    return Picture(WIDTH, height, wraps=True)


def _gradient(*bands: tuple[int, str]) -> Picture:
    """Bands, each given by its top, that melt into each other through thinning lines."""
    sky = _layer()
    for top, colour in bands:
        sky.box(0, top, WIDTH, HEIGHT, colour)
        for rise, thickness in ((4, 3), (8, 2), (12, 1), (17, 1)):
            sky.box(0, top - rise, WIDTH, thickness, colour)
    return sky


def _wave(x: int, seed: int, *harmonics: tuple[int, float]) -> int:
    """A sum of waves, each given as its count across the layer and its height, so that it tiles."""
    return round(
        sum(size * math.sin(count * x * math.tau / WIDTH + seed * count) for count, size in harmonics)
    )


def _hills(layer: Picture, top: int, seed: int, colour: str) -> list[int]:
    tops = [top + _wave(x, seed, (2, 9), (3, 6), (7, 2)) for x in range(WIDTH)]
    for x, y in enumerate(tops):
        layer.box(x, y, 1, max(tops) - y, colour)
    layer.box(0, max(tops), WIDTH, layer.height, colour)
    return tops


def _cloud(width: int, seed: int, ramp: str) -> Picture:
    cloud = Picture(width + 24, width // 3 + 10)
    count = max(3, width // 14)
    for colour, lift in zip(ramp, (0, 2, 5)):
        for puff in range(count + 1):
            radius = 5 + math.sin(math.pi * puff / count) * width / 7 * between(6, 11, seed, puff) / 10
            x, y = 12 + puff * width / count, cloud.height - radius * 0.75
            cloud.oval(x - lift / 3, y - lift * 0.7, radius * 1.2 - lift / 3, radius - lift / 2, colour)
    return cloud


def _clouds(seed: int, ramp: str) -> Picture:
    layer = _layer(250)
    for number, (x, y, width) in enumerate(
        ((10, 26, 70), (135, 66, 36), (215, 4, 46), (305, 42, 88), (430, 8, 26))
    ):
        layer.paste(_cloud(width, seed + number, ramp), x, y)
    return layer


def _mountains() -> Picture:
    layer = _layer(170)
    for x, top in ((130, 46), (300, 50), (440, 38), (50, 14), (225, 28), (365, 4)):
        shift = 0.0
        for y in range(top, layer.height):
            depth = y - top
            shift += between(-10, 12, x, depth // 6) / 12
            left = round(depth * 0.95 + 2 * math.sin(depth / 7)) + 1
            right = round(depth * 1.05 + 2 * math.sin(depth / 5)) + 1
            layer.box(x - left, y, left + right, 1, "M").box(x - left, y, max(0, left + round(shift)), 1, "Q")
            for column in range(x - left, x + right) if top < 30 and depth < 26 else ():
                if depth < 16 + abs(column % 12 - 6) * 1.5:
                    layer.put(column, y, "w" if column < x + shift else "F")
    return layer


def _fir(layer: Picture, x: int, foot: int, height: int, colour: str) -> None:
    for tier in range(4):
        top, reach = foot - height + tier * height / 5, height * (0.11 + tier * 0.05)
        layer.polygon(colour, (x, top), (x + reach, top + height * 0.4), (x - reach, top + height * 0.4))


def _fir_ridge() -> Picture:
    layer = _layer(135)
    tops = _hills(layer, 48, 2, "N")
    for x in range(0, WIDTH, 8):
        if _wave(x, 5, (3, 5), (5, 4)) > -3:
            _fir(layer, x + between(-2, 2, x), tops[x] + 5, between(16, 32, x, 1), "N")
    return layer


def _crown(layer: Picture, x: int, y: int, radius: int, ramp: str) -> None:
    """A treetop of leafy clumps, lit from above."""
    for clump in range(11):
        angle, reach = clump * 2.4, radius * 0.75 * math.sqrt((11 - clump) / 11)
        middle_x, middle_y = x + math.cos(angle) * reach * 1.2, y + math.sin(angle) * reach * 0.75
        size = radius * 0.45
        layer.oval(middle_x, middle_y, size * 1.15, size * 0.9, ramp[1 if middle_y < y + radius * 0.2 else 0])
        layer.oval(middle_x + 1, middle_y + 3, size * 1.15, size * 0.85, ramp[0])


def _woods() -> Picture:
    layer = _layer(130)
    for x, y, radius in ((46, 34, 28), (104, 62, 17), (232, 48, 22), (352, 28, 26), (398, 58, 18)):
        layer.polygon("P", (x - 2, y), (x + 3, y), (x + 4, 105), (x + 9, 118), (x - 8, 118), (x - 3, 105))
        layer.line((x, y + radius + 10), (x + radius * 0.7, y + radius * 0.4), "P", 2)
        layer.line((x, y + radius + 4), (x - radius * 0.6, y + radius * 0.3), "P", 2)
        _crown(layer, x, y, radius, "ON")
        hook_x, hook_y = x - radius * 3 // 4, y + radius * 2 // 3
        layer.box(hook_x, hook_y, 1, 9, "P").box(hook_x - 2, hook_y + 9, 5, 6, "P").box(
            hook_x - 1, hook_y + 10, 3, 4, "f"
        )
    for colour, top, seed in (("O", 88, 3), ("P", 108, 4)):
        layer.box(0, top + 6, WIDTH, layer.height, colour)
        for x in range(0, WIDTH, 12):
            layer.oval(
                x,
                top + 6 + _wave(x, seed, (3, 3), (8, 2)),
                between(8, 13, x, seed),
                between(7, 12, x),
                colour,
            )
    return layer


def _outdoors() -> Iterator[tuple[Picture, float, float]]:
    yield _gradient((0, "D"), (52, "x"), (108, "E"), (170, "F")), 0, 0
    yield _clouds(1, "QFw"), 0.05, 0.04
    yield _mountains(), 0.1, 0
    yield _fir_ridge(), 0.22, 0
    yield _woods(), 0.4, 0


def _cavern(seed: int, reach: int, colour: str, light: str, columns: tuple[int, ...]) -> Picture:
    """A roof and a floor of dripstone, which meet in columns. Its top and bottom are solid, so it repeats upward."""
    layer = _layer().box(0, 0, WIDTH, 10, colour).box(0, HEIGHT - 10, WIDTH, 10, colour)
    for x in range(0, WIDTH, 16):
        for edge, toward in ((0, 1), (HEIGHT, -1)):
            depth = reach + _wave(x, seed + toward, (2, 12), (5, 8)) + between(-14, 30, x, seed, edge)
            depth = max(depth, 22)
            tip, half = edge + toward * depth, between(13, 22, x, edge)
            bend = tip - toward * min(between(22, 34, x, seed), depth // 2)
            layer.polygon(
                colour,
                (x - half, edge),
                (x - 7, bend),
                (x - 1, tip),
                (x + 1, tip),
                (x + 8, bend),
                (x + half, edge),
            )
    for x in columns:
        for y in range(HEIGHT):
            half = round(7 + ((y - 125 - x % 30) / 26) ** 2) + between(0, 1, x, y // 7)
            layer.box(x - half, y, half * 2, 1, colour)
    return layer.rim(-2, 0, light)


def _glow_caps() -> Picture:
    layer = _layer()
    for x, top, radius in ((70, 186, 20), (98, 208, 11), (262, 198, 15), (395, 178, 23), (368, 210, 10)):
        layer.polygon("p", (x - 2, top), (x + 3, top), (x + 5, HEIGHT), (x - 5, HEIGHT))
        cap = Picture(radius * 2, radius * 2 // 3).ball(radius, radius * 0.66, radius, radius * 0.66, "App")
        for spot in range(5):
            cap.tint(
                Picture(2, 1, "q"), between(3, radius * 2 - 5, x, spot), between(2, cap.height - 2, spot, x)
            )
        layer.paste(cap, x - radius, top - cap.height).oval(x, top, radius - 1, 2, "A")
    return layer


def _underground() -> Iterator[tuple[Picture, float, float]]:
    dark = _gradient((0, "W"), (62, "7"), (118, "A"), (200, "7"), (250, "W"))
    for mote in range(46):
        dark.put(between(0, WIDTH, mote, 1), between(60, 210, mote, 2), "pBq"[mote % 3])
    yield dark, 0.04, 0
    yield _cavern(1, 70, "W", "7", (120, 330)), 0.15, 0
    yield _glow_caps().paste(_cavern(4, 30, "V", "W", (190,))), 0.35, 0


def _cloud_bank(height: int, seed: int, ramp: str) -> Picture:
    layer = _layer(height).box(0, 44, WIDTH, height, ramp[0])
    for row in (0, 34):
        puffs = [
            (x, 34 + row + _wave(x, seed + row, (2, 8), (5, 5)), between(13, 23, x, seed))
            for x in range(0, WIDTH, 24)
        ]
        for colour, drop in ((ramp[1], 0), (ramp[0], 4)):
            for x, y, radius in puffs:
                layer.oval(x + drop / 2, y + drop + 6, radius * 1.3, radius, colour)
    return layer


def _islands() -> Picture:
    layer = _layer(220)
    for x, y, half in ((60, 70, 30), (170, 112, 14), (272, 48, 20), (410, 96, 26)):
        for tooth in range(-half + 6, half - 4, 5):
            depth = (half - abs(tooth)) * between(9, 14, x, tooth) / 10 + 4
            layer.polygon(
                "S" if tooth < half // 4 else "8",
                (x + tooth - 7, y),
                (x + tooth + 7, y),
                (x + tooth, y + depth),
            )
        for tree in (-half * 2 // 3, -half // 3, half * 2 // 3):
            _fir(layer, x + tree, y, between(10, 10 + half // 2, x, tree), "S")
        if half > 22:
            layer.polygon("S", (x + 2, y), (x + 4, y - 24), (x + 11, y - 24), (x + 13, y)).box(
                x + 6, y - 21, 3, 4, "U"
            )
            layer.polygon("R", (x + 1, y - 24), (x + 7.5, y - 33), (x + 14, y - 24))
        for bush in range(-half + 4, half - 2, 6):  # a flat top would look like somewhere to land
            layer.oval(x + bush, y - 1, 6, between(3, 6, x, bush), "S")
    return layer


def _sky() -> Iterator[tuple[Picture, float, float]]:
    dusk = _gradient((0, "R"), (34, "8"), (60, "S"), (86, "9"), (112, "T"), (150, "6"), (188, "U"))
    for star in range(30):
        dusk.put(between(0, WIDTH, star, 3), between(2, 56, star, 4), "TU"[star % 2])
    yield dusk.oval(330, 158, 33, 33, "U").oval(330, 158, 27, 27, "w"), 0, 0
    yield _cloud_bank(115, 2, "6U"), 0.06, 0.03
    yield _islands(), 0.14, 0
    yield _cloud_bank(70, 5, "T6"), 0.3, 0.1


def _arch(layer: Picture, x: int, top: int, half: int, bottom: int, colour: str) -> None:
    """A pointed arch."""
    for y in range(top, bottom):
        rise = max(0.0, half * 1.732 - (y - top))
        reach = round(math.sqrt(4 * half * half - rise * rise) - half)
        layer.box(x - reach, y, reach * 2, 1, colour)


def _hall() -> Picture:
    layer = _layer().box(0, 0, WIDTH, HEIGHT, "Y")
    for y in range(0, HEIGHT, 10):
        for x in range(y % 20, WIDTH, 20):
            if between(0, 2, x, y) == 0:
                layer.box(x, y, 19, 1, "Z").box(x, y + 9, 20, 1, "X").box(x + 19, y, 1, 10, "X")
    for x in range(60, WIDTH, 120):
        _arch(layer, x, 58, 23, 184, "Z")
        _arch(layer, x, 62, 20, 180, "X")
        _arch(layer, x, 67, 17, 177, CLEAR)
        layer.box(x - 1, 67, 2, 110, "X").box(x - 17, 104, 34, 2, "X").box(x - 17, 142, 34, 2, "X")
        layer.box(x - 26, 182, 52, 3, "Z").box(x - 24, 185, 48, 2, "X")
    return layer


def _colonnade() -> Picture:
    layer = _layer().box(0, 0, WIDTH, 100, "X")
    for x in range(80, WIDTH, 160):
        layer.oval(x, 100, 70, 82, "Z").oval(x, 100, 68, 80, "V").oval(x, 100, 65, 76, CLEAR)
        layer.box(x - 70, 100, 140, 90, CLEAR)
    layer.box(0, 0, WIDTH, 1, "Z").box(0, 6, WIDTH, 2, "V")  # a cornice, for the storey above to stand on
    for x in range(0, WIDTH, 160):
        layer.box(x - 12, 100, 24, HEIGHT, "X").box(x - 10, 100, 2, HEIGHT, "Z").box(
            x + 7, 100, 5, HEIGHT, "V"
        )
        layer.slab(x - 17, 96, 34, 8, "VXZ").slab(x - 16, 222, 32, 48, "VXZ")
        layer.polygon("m", (x - 8, 30), (x + 8, 30), (x + 8, 84), (x, 76), (x - 8, 84)).box(
            x - 10, 29, 20, 2, "b"
        )
        layer.polygon("u", (x, 42), (x + 4, 53), (x, 58), (x - 4, 53))
        for link in range(24, 60 + x // 8, 5):
            layer.box(x + 79, link, 3, 4, "V").box(x + 80, link + 4, 1, 1, "V")
        layer.oval(x + 80.5, 64 + x // 8, 5, 6, "V").box(x + 78, 63 + x // 8, 5, 3, "u").put(
            x + 80, 64 + x // 8, "o"
        )
    return layer


def _castle() -> Iterator[tuple[Picture, float, float]]:
    night = _gradient((0, "G"), (118, "m"), (166, "u"))
    for x in range(0, WIDTH, 12):
        _fir(night, x, 186, between(18, 38, x, 9), "Z")
    yield night.oval(296, 92, 10, 10, "T").oval(300, 89, 8, 8, "G"), 0.03, 0
    yield _hall(), 0.18, 0
    yield _colonnade(), 0.4, 0


def sprites(theme: str) -> Iterator[Sprite]:
    layers = {"outdoors": _outdoors, "underground": _underground, "sky": _sky, "castle": _castle}[theme]()
    for number, (picture, parallax, drift) in enumerate(layers):
        motion = {"parallax": parallax} | ({"drift": drift} if drift else {})
        yield Sprite(f"{theme}/backdrop.{number}", picture, **motion)
