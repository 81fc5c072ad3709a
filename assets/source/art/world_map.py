"""The world map, seen from above: water, land, scenery, and the marks for levels and paths."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from palette import CLEAR
from picture import Picture, between, noise
from sheet import Sprite, themed

CELL = 16
CLIFF = 4


@dataclass(frozen=True)
class Country:
    """A theme's part of the map. Each function draws one of two variants."""

    ground: str  # its speck, face and light, then its rim, then the cliff's face and foot
    tree: Callable[[int], Picture]
    hill: Callable[[int], Picture]
    flowers: str  # two kinds of petal, and their heart


def _height(corners: int, x: int, y: int) -> float:
    """Above a half on land. The bits are the corners: top left, top right, bottom left and bottom right."""

    def eased(place: int) -> float:
        share = min(1.0, max(0.0, (place + 0.5) / CELL))
        return share * share * (3 - 2 * share)

    across, down = eased(x), eased(y)
    weights = ((1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down)
    ripple = math.sin((x + 0.5) * math.tau / CELL) + math.cos((y + 0.5) * math.tau / CELL)
    return sum(weight for bit, weight in enumerate(weights) if corners >> bit & 1) + 0.05 * ripple + 0.1


def _is_land(corners: int, x: int, y: int) -> bool:
    return _height(corners, x, y) > 0.5


def _land(corners: int, colours: str) -> Picture:
    speck, face, light, rim, cliff, foot = list(colours)

    def colour_at(x: int, y: int) -> str:
        if not _is_land(corners, x, y):
            drop = next((step for step in range(1, CLIFF + 1) if _is_land(corners, x, y - step)), 0)
            return CLEAR if not drop else foot if drop == CLIFF or noise(x, 7) < 0.25 else cliff
        if not all(_is_land(corners, x + across, y + down) for across, down in ((1, 0), (-1, 0), (0, 1))):
            return rim
        if not _is_land(corners, x, y - 1):
            return light
        return speck if (x, y) in ((3, 4), (4, 3), (5, 4), (11, 12), (12, 11)) else face

    return Picture.of(CELL, CELL, colour_at)


def _shore(corners: int) -> Picture:
    def colour_at(x: int, y: int) -> str:
        height = max(_height(corners, x, y), _height(corners, x, y - CLIFF + 1))
        return "F" if height > 0.36 else "D" if height > 0.22 else CLEAR

    return Picture.of(CELL, CELL, colour_at)


def _water(phase: int) -> Picture:
    water = Picture(64, 64, "C", wraps=True)
    for wave in range(7):
        x, y = between(0, 63, wave, 1), 4 + wave * 9
        swell = (0, 1, 2, 1)[(phase + wave) % 4]
        water.box(x - swell, y, 3 + 2 * swell, 1, "D")
        if swell == 2:
            water.box(x, y - 1, 3, 1, "E").box(x, y, 3, 1, "C")
    return water


def crystal_tree(variant: int, ramp: str) -> Picture:
    """Like all the trees' ramps, this starts with the outline."""
    tree = Picture(16, 20)
    for x, top in ((4, 9 - variant), (12, 11), (8, 3 + 2 * variant)):
        tree.polygon(ramp[1], (x - 3, top + 4), (x, top), (x + 3, top + 4), (x + 2, 19), (x - 2, 19))
        tree.polygon(ramp[3], (x - 3, top + 4), (x, top), (x, 19), (x - 2, 19))
        tree.box(x, top + 2, 1, 16 - top, ramp[2])
    return tree.outline(ramp[0])


def bare_tree(variant: int, ramp: str) -> Picture:
    edge, dark, light = list(ramp)
    tree = Picture(16, 20).box(7, 6, 2, 13, dark).box(6, 17, 4, 2, dark).box(7, 6, 1, 12, light)
    tree.line((7, 12), (3, 8), light).line((3, 8), (3, 5), light).line((8, 10), (12, 6 - variant), dark)
    return (tree.mirrored() if variant else tree).outline(edge)


def _trunk() -> Picture:
    return Picture(16, 20).box(7, 14, 2, 5, "c").box(8, 14, 1, 5, "b")


def fir_tree(ramp: str) -> Picture:
    tree = _trunk()
    for top, reach in ((8, 7), (4, 6), (1, 4)):
        tree.polygon(ramp[1], (8 - reach, top + 8), (8, top), (8 + reach, top + 8))
        tree.polygon(ramp[2], (8 - reach, top + 7), (8, top), (8, top + 6))
    return tree.outline(ramp[0])


def round_tree(variant: int, ramp: str) -> Picture:
    return _trunk().ball(8, 11, 7, 5, ramp[1:4]).ball(8, 7 + variant, 5.5, 5, ramp[1:]).outline(ramp[0])


def mound(variant: int, ramp: str) -> Picture:
    hill = Picture(22, 18).ball(6, 13, 5, 4, ramp[1:]).ball(16, 13, 5, 4, ramp[1:])
    return hill.ball(11, 11 - variant, 6, 6, ramp[1:]).outline(ramp[0])


def mountain(variant: int, ramp: str) -> Picture:
    edge, shadow, light, cap = list(ramp)
    hill, top = Picture(22, 18), 2 + 3 * variant
    hill.polygon(shadow, (1, 17), (9, top), (13, top), (21, 17))
    hill.polygon(light, (1, 17), (9, top), (11, top), (9, 10), (12, 13), (10, 17))
    hill.tint(Picture(22, top + 2, cap)).dots(cap, (9, top + 2), (12, top + 2), (12, top + 3))
    return hill.outline(edge)


def _flowers(variant: int, colours: str) -> Picture:
    flowers = Picture(16, 16)
    for x, y in ((4, 5), (11, 8), (6, 12)) if variant else ((5, 9), (11, 4)):
        flowers.dots(colours[variant], (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)).put(x, y, colours[2])
    return flowers


def _house() -> Picture:
    house = Picture(18, 18).box(3, 9, 12, 8, "f").box(13, 9, 2, 8, "e").box(12, 1, 2, 5, "3")
    house.polygon("n", (1, 10), (5, 3), (13, 3), (17, 10)).polygon("r", (1, 9), (5, 3), (12, 3), (14, 8))
    return house.box(5, 12, 3, 5, "b").box(10, 12, 2, 2, "D").outline()


def _pad(ramp: str) -> Picture:
    pad = Picture(20, 14).oval(10, 8, 9, 5, ramp[0]).oval(10, 6, 9, 5, ramp[2]).oval(10, 6.4, 7, 3.6, ramp[1])
    return pad.box(6, 4, 3, 1, ramp[3]).outline()


def _castle() -> Picture:
    castle = Picture(30, 30).slab(6, 15, 18, 14, "345").slab(11, 8, 8, 8, "345")
    for x in (1, 22):
        castle.slab(x, 12, 7, 17, "345").polygon("n", (x - 0.5, 13), (x + 3.5, 4), (x + 7.5, 13))
        castle.polygon("r", (x - 0.5, 12), (x + 3.5, 4), (x + 3.5, 12)).box(x + 3, 16, 1, 3, "y")
    castle.polygon("n", (10, 9), (15, 0.5), (20, 9)).polygon("r", (10, 8), (15, 0.5), (15, 8))
    return castle.box(14, 11, 2, 3, "y").oval(15, 23, 3, 3, "K").box(12, 23, 6, 6, "K").outline()


def _flag(cloth: str, wave: int = 0) -> Picture:
    flag = Picture(10, 11).box(1, 1, 1, 9, "5")
    flag.polygon(cloth[0], (2, 1), (9.5, 3 + wave), (2, 6.5)).polygon(cloth[1], (2, 1), (8, 3 + wave), (2, 4))
    return flag.outline()


def sprites(countries: dict[str, Country]) -> Iterator[Sprite]:
    yield Sprite("map.water", [_water(phase) for phase in range(4)], ticks=20)
    yield Sprite("map.shore", [_shore(corners) for corners in range(1, 16)])
    for theme, country in countries.items():
        yield Sprite(themed(theme, "map.land"), [_land(corners, country.ground) for corners in range(1, 16)])
        for name, draw in (("tree", country.tree), ("hill", country.hill)):
            yield Sprite(themed(theme, f"map.{name}"), [draw(variant) for variant in range(2)])
        yield Sprite(
            themed(theme, "map.flowers"), [_flowers(variant, country.flowers) for variant in range(2)]
        )
    yield Sprite("map.house", _house())
    yield Sprite("map.castle", _castle())
    yield Sprite("map.level", [_pad("mrow"), _pad("moyw")], ticks=24)
    yield Sprite("map.level.cleared", _pad("pstw"))
    yield Sprite("map.level.shut", _pad("1345"))
    yield Sprite("map.path", Picture(6, 6).oval(3, 3, 2, 2, "f").box(2, 4, 2, 1, "e").outline("b"))
    yield Sprite("map.exit", [_flag("oy", wave) for wave in range(2)], ticks=18)
    yield Sprite("map.exit.missing", _flag("23"))
    arrow = Picture(9, 9).polygon("w", (2, 1), (7.5, 4.5), (2, 8)).outline()
    right, down, left, up = arrow.turns()
    yield Sprite("map.arrow", [left, right, up, down])
