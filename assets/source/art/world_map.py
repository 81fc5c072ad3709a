"""The world map, seen from above: water, land, scenery, and the marks for levels and paths."""

import math
from collections.abc import Iterator

from palette import CLEAR, THEMES
from picture import Picture, between, noise
from sheet import Sprite, themed

CELL = 16
CLIFF = 4

# The ground's speck, face and light, then its rim, then the cliff's face and foot.
GROUNDS = {"outdoors": "ijlidc", "underground": "34522K", "sky": "5ww5EC", "castle": "ZbcaaY"}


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


def _tree(theme: str, variant: int) -> Picture:
    tree = Picture(16, 20)
    if theme == "underground":
        for x, top in ((4, 9 - variant), (12, 11), (8, 3 + 2 * variant)):
            tree.polygon("H", (x - 3, top + 4), (x, top), (x + 3, top + 4), (x + 2, 19), (x - 2, 19))
            tree.polygon("J", (x - 3, top + 4), (x, top), (x, 19), (x - 2, 19)).box(
                x, top + 2, 1, 16 - top, "I"
            )
        return tree.outline("G")
    if theme == "castle":
        tree.box(7, 6, 2, 13, "2").box(6, 17, 4, 2, "2").box(7, 6, 1, 12, "3")
        tree.line((7, 12), (3, 8), "3").line((3, 8), (3, 5), "3").line((8, 10), (12, 6 - variant), "2")
        return (tree.mirrored() if variant else tree).outline()
    leaves = "T6Lw" if theme == "sky" else "hijl"
    tree.box(7, 14, 2, 5, "c").box(8, 14, 1, 5, "b")
    if variant and theme == "outdoors":
        for top, reach in ((8, 7), (4, 6), (1, 4)):
            tree.polygon("h", (8 - reach, top + 8), (8, top), (8 + reach, top + 8))
            tree.polygon("i", (8 - reach, top + 7), (8, top), (8, top + 6))
    else:
        tree.ball(8, 11, 7, 5, leaves[:3]).ball(8, 7 + variant, 5.5, 5, leaves)
    return tree.outline("R" if theme == "sky" else "g")


def _hill(theme: str, variant: int) -> Picture:
    colours = {"outdoors": "cdfb", "underground": "245K", "sky": "DEwC", "castle": "12ok"}[theme]
    shadow, light, cap, edge = list(colours)
    hill = Picture(22, 18)
    if theme == "sky":
        hill.ball(6, 13, 5, 4, "EFw").ball(16, 13, 5, 4, "EFw").ball(11, 11 - variant, 6, 6, "EFw")
        return hill.outline("D")
    top = 2 + 3 * variant
    hill.polygon(shadow, (1, 17), (9, top), (13, top), (21, 17))
    hill.polygon(light, (1, 17), (9, top), (11, top), (9, 10), (12, 13), (10, 17))
    hill.tint(Picture(22, top + 2, cap)).dots(cap, (9, top + 2), (12, top + 2), (12, top + 3))
    return hill.outline(edge)


def _flowers(theme: str, variant: int) -> Picture:
    petals, heart = {
        "outdoors": ("wL", "y"),
        "underground": ("st", "w"),
        "sky": ("yL", "o"),
        "castle": ("nr", "y"),
    }[theme]
    flowers = Picture(16, 16)
    for x, y in ((4, 5), (11, 8), (6, 12)) if variant else ((5, 9), (11, 4)):
        flowers.dots(petals[variant], (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)).put(x, y, heart)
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


def sprites() -> Iterator[Sprite]:
    yield Sprite("map.water", [_water(phase) for phase in range(4)], ticks=20)
    yield Sprite("map.shore", [_shore(corners) for corners in range(1, 16)])
    for theme in THEMES:
        yield Sprite(themed(theme, "map.land"), [_land(corners, GROUNDS[theme]) for corners in range(1, 16)])
        for name, draw in (("tree", _tree), ("hill", _hill), ("flowers", _flowers)):
            yield Sprite(themed(theme, f"map.{name}"), [draw(theme, variant) for variant in range(2)])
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
