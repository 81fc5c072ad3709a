"""A drowned temple among kelp and coral."""

import math
from collections.abc import Iterator

import inlays
from backdrops import WIDTH, blank, branch, hills, scatter, sky, specks
from drawings import still
from palette import CLEAR, blend, mix
from picture import Picture, between
from scenery import column
from terrain import Look
from theme import Layer, Piece, Theme
from world_map import Country, bare_tree, mound

ROCK = mix("2c2450 544880 70609c 9884bc e0c0e0")
POLYPS = mix("4c1c48 a83c70 e86888 ff9ca0 ffd8c4")
SAND = mix("2c2450 8c8c88 b8bc9c dce0b4 f8fcd8")
MARBLE = mix("2c5460 5c9490 80b4a4 b0d8bc e4f8dc")
WEED = mix("14605c 208468 44ac74")


def _ruins() -> Picture:
    layer, (stone, light) = blank(215), list(mix("125478 18648a"))
    for x, top, half in ((30, 40, 16), (58, 96, 12), (400, 10, 20), (436, 70, 15), (368, 110, 10)):
        for y in range(top, layer.height):
            reach = round(half * min(1.0, math.sqrt((y - top + 1) / 30)) + (y - top) / 9) + between(
                0, 2, x, y // 7
            )
            layer.box(x - reach, y, reach * 2, 1, stone)
    for number, top in enumerate((74, 74, 74, 74, 108, 128)):
        x = 140 + number * 32
        layer.box(x, top, 12, 140, stone).box(x - 3, top, 18, 4 if number < 4 else 0, stone).box(
            x + 4, top + 6, 1, 120, light
        )
    layer.polygon(stone, (132, 74), (132, 62), (200, 34), (232, 47), (226, 56), (252, 63), (256, 74))
    layer.oval(196, 54, 6, 6, light).box(134, 65, 110, 1, light)
    hills(layer, 168, 4, stone)
    return layer.rim(-2, 0, light)


def kelp(height: int, phase: float, ramp: str) -> Picture:
    plant = Picture(22, height)
    for y in range(height - 1, 2, -1):
        x = 11 + math.sin(y / 11 + phase) * 3 * min(1.0, (height - y) / 24)
        plant.box(round(x) - 1, y, 2, 1, ramp[0])
        if y % 6 == 0 and y > 6:
            side = y // 6 % 2 * 2 - 1
            plant.polygon(
                ramp[1], (x, y + 2), (x + side * 6, y - 1), (x + side * 8, y - 8), (x + side * 2, y - 4)
            )
    return plant


def _swaying(height: int) -> list[Picture]:
    return [kelp(height, phase * math.tau / 8, WEED[1:]) for phase in range(8)]


def _kelp_bed() -> Picture:
    layer, ramp = blank(190), mix("0c4464 0e5068")
    for number, x in enumerate((6, 24, 44, 112, 130, 226, 246, 262, 284, 350, 420, 440)):
        height = between(80, 180, number, 3)
        layer.paste(kelp(height, number, ramp), x, layer.height - height)
    hills(layer, 150, 7, ramp[0])
    return layer


def _fan(size: int, ramp: str) -> Picture:
    fan = Picture(size * 5 // 4, size)
    for angle in (-0.6, 0.6, 0.0):
        branch(fan, (fan.width / 2, size), angle, size * 0.33, 3 if size > 24 else 2, ramp[0])
    return fan.rim(0, -1, ramp[1])


def _tubes(height: int, ramp: str) -> Picture:
    sponge, width = Picture(height, height), height // 4 + 1
    for place, share in ((0.05, 0.6), (0.62, 0.75), (0.33, 1.0)):
        x, top = round(place * height), round(height * (1 - share))
        sponge.slab(x, top + 1, width, height, ramp).oval(
            x + width / 2, top + 1.5, width / 2 + 0.5, 1.5, ramp[2]
        )
        sponge.box(x + 1, top + 1, width - 2, 1, ramp[0])
    return sponge


def _brain(width: int, ramp: str) -> Picture:
    coral = Picture(width, width // 2).ball(width / 2, width / 2, width / 2, width / 2, ramp)
    return coral.tint(
        Picture.of(
            width,
            width,
            lambda x, y: ramp[0] if round(y + 1.4 * math.sin(x * 0.9 + y // 4)) % 4 == 0 else CLEAR,
        )
    )


def _coral_bank() -> Picture:
    layer, dark = blank(112), mix("0a2c50")
    ramps = (mix("303870 444484 54508c"), mix("0c4c64 146074 1c7080"), mix("483c6c 604878 74547c"))
    tops = hills(layer, 72, 3, dark)
    for number, x in enumerate(range(0, WIDTH, 30)):
        size, ramp = between(24, 50, number), ramps[between(0, 2, number, 5)]
        piece = (_fan(size + 8, ramp), _brain(size, ramp), _tubes(size * 2 // 3, ramp))[number % 3]
        layer.paste(piece, x - piece.width // 2, tops[x] + 8 - piece.height)
    hills(layer, 76, 3, dark)
    return layer


def _backdrops() -> Iterator[Layer]:
    yield Layer(sky(blend("28a0b0 1a7898 125484 0c3468", 16)))
    yield Layer(_ruins(), 0.08)
    yield Layer(_kelp_bed(), 0.2)
    yield Layer(_coral_bank(), 0.38)


def _weather() -> Iterator[Layer]:
    """Slanting rays, which cross their tile exactly once, and bubbles."""
    rays, light = Picture(200, 400, wraps=True), mix("d0fff00c d0fff018")
    for y in range(rays.height):
        for start, width in ((0, 30), (48, 10), (118, 20)):
            rays.box(start - y // 2, y, width, 1, light[0]).box(
                start + width // 4 - y // 2, y, width // 2, 1, light[1]
            )
    yield Layer(rays, 0.6, 0.06)
    bubble = Picture(4, 4).oval(2, 2, 2, 2, mix("d0fff070")).box(1, 1, 2, 2, CLEAR)
    yield Layer(
        scatter(Picture(256, 200), 15, 3, [bubble, *specks(mix("d0fff080 d0fff050"))]), 1.1, 0.03, -0.25
    )


def _scenery() -> list[Piece]:
    gold, violet = mix("a07038 d0a050 f0d080"), "HIJ"
    grass = still("fern").recoloured("hij", WEED)
    return [
        _fan(16, POLYPS[1:]),
        _swaying(30),
        _tubes(13, violet),
        _brain(20, gold),
        grass,
        _fan(26, "qs"),
        _scallop(),
    ]


def _scallop() -> Picture:
    return (
        Picture(13, 9)
        .oval(6.5, 4, 5, 4, ROCK[3])
        .oval(6.5, 5, 4, 3, ROCK[1])
        .oval(6.5, 8, 6, 2, ROCK[4])
        .ball(6.5, 5.5, 2, 2, "5w")
    )


def _anchor() -> Picture:
    anchor = Picture(40, 48).oval(20, 32, 18, 16, "2").oval(20, 28, 15, 15, CLEAR).box(0, 0, 40, 30, CLEAR)
    anchor.box(18, 8, 4, 38, "2").box(9, 13, 22, 3, "2").oval(20, 5, 5, 5, "2").oval(20, 5, 2, 2, CLEAR)
    anchor.polygon("2", (0, 35), (3, 25), (10, 34)).polygon("2", (40, 35), (37, 25), (30, 34))
    return anchor.rim(-1, 0, "3").rim(0, -1, WEED[1])


def _ribs() -> Picture:
    """What is left of a ship."""
    wreck, wood = Picture(112, 64), mix("2c3c58 44506c")
    for rib in range(7):
        x, top = 12 + rib * 14, 6 + rib * 5 + between(0, 8, rib)
        for y in range(top, 64):
            wreck.box(x + round(((y - 20) / 15) ** 2), y, 4, 1, wood[0])
    for y, length in ((40, 50), (48, 84), (56, 100)):
        wreck.line((10 + y // 8, y - 4), (10 + length, y + 3), wood[0], 5)
    return wreck.rim(0, -1, wood[1]).rim(-1, 0, wood[1])


def _shoal() -> Picture:
    colour = mix("70c8d890")
    fish = Picture(8, 3).oval(5, 1.5, 3, 1.5, colour).box(0, 0, 1, 3, colour).put(1, 1, colour)
    shoal = Picture(64, 32)
    for x, y in ((2, 12), (12, 4), (14, 19), (24, 11), (27, 26), (33, 2), (37, 17), (46, 8), (54, 15)):
        shoal.paste(fish, x, y)
    return shoal


def _props() -> dict[str, Piece]:
    return {
        "kelp": _swaying(64),
        "fan": _fan(44, POLYPS[1:]),
        "sponge": _tubes(32, "GHI"),
        "column": column(56, MARBLE),
        "anchor": _anchor(),
        "wreck": _ribs(),
        "shoal": _shoal(),
    }


THEME = Theme(
    "reef",
    Look(
        "coral",
        ROCK,
        "sand",
        SAND,
        "k" + mix("946848 c09460 e0bc80 f8e4b0"),
        "k" + MARBLE[1:],
        "k" + MARBLE[1:],
        WEED[0] * 3 + WEED[1:],
        MARBLE,
        mix("0c2440 14304c 1c3c58"),
        "ledge.carved",
        "ashlar",
        moss=WEED[0] * 2 + WEED,
    ),
    Country(
        "stwq" + ROCK[2] + ROCK[0],
        lambda variant: bare_tree(variant, POLYPS[0] + POLYPS[2:4]),
        lambda variant: mound(variant, ROCK[0] + ROCK[2:]),
        "rJz",
    ),
    _backdrops,
    _scenery,
    _props,
    ground_inlays=lambda: [
        *inlays.earth(ROCK[:4])[::2],
        inlays.ammonite(ROCK[:4]),
        inlays.fishbone(ROCK[0] + ROCK[3] * 2),
        inlays.ivy(ROCK[0] + POLYPS[1] + ROCK[3]),
        inlays.blocks(ROCK[0] + MARBLE[:3], (6, 6, 22, 14), (24, 18, 16, 10)),
    ],
    wall_inlays=lambda: [*inlays.stonework(MARBLE[:4])[2::2], inlays.ivy(WEED), inlays.ammonite(MARBLE[:4])],
    weather=_weather,
    water=mix("e0fff8 78e8e0 40c0d8c0 38a8d8a0 1878d060"),
)
