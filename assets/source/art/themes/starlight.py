"""A summit above the clouds, under the moon and the northern lights."""

import math
from collections.abc import Iterator

import inlays
from backdrops import WIDTH, blank, cloud, cloud_bank, glow, peak, scatter, sky, specks, wave
from drawings import still
from palette import CLEAR, blend, mix
from picture import Picture, between
from scenery import column, crystals, tree
from terrain import Look
from theme import Layer, Piece, Theme
from world_map import Country, crystal_tree, mountain

ROCK = mix("282050 504494 665ab0 9488d4 f0e8ff")
SILVER = mix("1c2050 5878b8 84b4dc bce8f0 f8ffff")
MARBLE = mix("484478 8c8cb8 b0b0d0 d8d8ec fffaf0")
GOLD = mix("6c4c38 b08c48 e8c870")


def _star(reach: int, ramp: str) -> Picture:
    size = 2 * reach + 1
    return (
        Picture(size, size)
        .box(reach, 0, 1, size, ramp[0])
        .box(0, reach, size, 1, ramp[0])
        .put(reach, reach, ramp[1])
    )


def _night() -> Picture:
    shades = blend("080820 141444 28246c 54388c", 16)
    night, dust = sky(shades, 230), mix("282868 38347c 5c54a0")
    for mote in range(2600):
        x, spread = between(0, WIDTH - 1, mote, 1), between(-20, 20, mote, 2) + between(-20, 20, mote, 3)
        night.put(x, 150 - x * 3 // 10 + spread, dust[0 if abs(spread) > 14 else 1 + (mote % 5 == 0)])
    scatter(night, 170, 2, specks(mix("6c70b0 9ca4d8 6c70b0 e0e4ff")), 200)
    scatter(night, 12, 3, [_star(1, mix("7880c0 ffffff")), _star(2, mix("6068b0 fff0c0"))], 150)
    glow(night, (96, 66), 40, mix("1c1c54 282868")).ball(96, 66, 21, 21, mix("a8b0d8 dce0f0"))
    for x, y, radius in ((89, 58, 4), (102, 70, 5), (90, 74, 2.5), (101, 54, 2)):
        night.oval(x, y, radius, radius * 0.85, mix("c0c8e4"))
    # The top row is carried on up a tall room, where a star in it would be a streak.
    return night.box(0, 0, WIDTH, 1, shades[0])


def _aurora() -> Picture:
    layer, ramp = blank(262), blend("60ffc060 40e0c038 6080f020 a060f008", 8)
    for x in range(WIDTH):
        foot, strength = 104 + wave(x, 2, (2, 20), (5, 8), (11, 2)), 44 + wave(x, 1, (1, 26), (7, 8))
        height = strength + between(0, 12, x // 2)
        for step, colour in enumerate(ramp):
            if step >= 4 - strength // 9:
                layer.box(x, foot - height * (step + 1) // 8, 1, height // 8 + 1, colour)
    return layer


def _summits() -> Picture:
    layer = blank(140)
    for x, top in ((50, 40), (170, 56), (410, 34), (300, 6)):
        peak(layer, x, top, 0.7, mix("241c58 30286c 484488 6868ac"), 14)
    return layer


def _backdrops() -> Iterator[Layer]:
    yield Layer(_night())
    yield Layer(_aurora(), 0.03, 0.05)
    yield Layer(_summits(), 0.1)
    yield Layer(cloud_bank(88, 3, mix("2c2868 444088")), 0.18, 0.04)
    yield Layer(cloud_bank(56, 6, mix("1c1848 2c2868")), 0.34, 0.1)


def _weather() -> Iterator[Layer]:
    yield Layer(scatter(Picture(232, 210), 9, 6, specks(mix("c0f0ffa0 fff0c080"))), 1.15, 0.08, -0.12)


def _obelisk(height: int) -> Picture:
    width = height // 5 + 4
    middle = width / 2
    stone = Picture(width, height).polygon(
        ROCK[2], (middle, 0), (width - 2, 6), (width, height), (0, height), (2, 6)
    )
    stone.polygon(ROCK[3], (middle, 0), (middle - 2, height), (0, height), (2, 6))
    for y in range(9, height - 6, 8):
        stone.paste(_star(1, "st"), width // 2, y)
    return stone


def _telescope() -> Picture:
    scope = Picture(48, 48)
    for foot in (10, 23, 34):
        scope.line((22, 24), (foot, 47), GOLD[0], 2)
    tube = (
        Picture(48, 48)
        .line((6, 30), (20, 20), GOLD[1], 3)
        .line((18, 21), (34, 10), GOLD[1], 5)
        .line((34, 10), (40, 6), GOLD[1], 8)
    )
    return scope.paste(tube.rim(0, -1, GOLD[2]).rim(0, 1, GOLD[0]))


def _orrery(phase: int) -> Picture:
    model = (
        Picture(48, 56)
        .oval(24, 22, 21, 21, GOLD[0])
        .oval(24, 22, 20, 20, CLEAR)
        .oval(24, 22, 12, 12, GOLD[0])
    )
    model.oval(24, 22, 11, 11, CLEAR).box(23, 22, 2, 32, GOLD[0]).slab(16, 52, 16, 5, GOLD).ball(
        24, 22, 5, 5, GOLD
    )
    for reach, turn, ramp in ((20.5, phase / 10, "BCD"), (11.5, -phase / 10, "HIJ")):
        model.ball(24 + math.cos(turn * math.tau) * reach, 22 + math.sin(turn * math.tau) * reach, 3, 3, ramp)
    return model


def _gateway() -> Picture:
    gate = Picture(72, 88).oval(36, 36, 34, 34, ROCK[2]).box(2, 36, 68, 52, ROCK[2])
    gate.oval(36, 36, 24, 24, CLEAR).box(12, 36, 48, 52, CLEAR).polygon(
        CLEAR, (42, 0), (66, 6), (52, 24), (42, 18)
    )
    for y in range(36, 88, 10):
        gate.tint(Picture(72, 1, ROCK[1]), 0, y)
    return gate.rim(-2, 0, ROCK[3]).rim(0, -1, ROCK[3])


def _scenery() -> list[Piece]:
    grass, flowers = (
        still(name).recoloured("hijlL", SILVER[1] * 2 + SILVER[2:4] + "t") for name in ("tuft", "daisies")
    )
    return [
        grass,
        flowers,
        crystals(18, 20, "CDF"),
        _obelisk(30),
        tree(SILVER[0] + ROCK[3] + SILVER[2:4], ROCK[2:4]),
        column(22, MARBLE),
    ]


def _props() -> dict[str, Piece]:
    return {
        "telescope": _telescope(),
        "orrery": [_orrery(phase) for phase in range(10)],
        "obelisk": _obelisk(64),
        "gateway": _gateway(),
        "crystal": crystals(40, 52, "BCE"),
        "cloud": cloud(72, 4, mix("484490 6464ac 8488c4")),
    }


def _constellation(line: str, star: str, seed: int) -> Picture:
    picture = inlays.blank()
    points = [(4 + step * 10, between(4, 27, seed, step)) for step in range(5)]
    for start, end in zip(points, points[1:]):
        picture.line(start, end, line)
    for x, y in points:
        picture.paste(_star(1, star), x - 1, y - 1)
    return picture


def _crescent() -> Picture:
    return (
        inlays.blank()
        .ball(24, 16, 13, 13, MARBLE[0] + MARBLE[2])
        .oval(23, 15, 8, 8, GOLD[2])
        .oval(26, 13, 7, 7, MARBLE[2])
    )


THEME = Theme(
    "starlight",
    Look(
        "facets",
        ROCK,
        "turf",
        SILVER,
        "k" + mix("80589c a87cbc d0a8d8 f4d8f0"),
        "k" + MARBLE[1:],
        "k" + GOLD[1:] + MARBLE[3:],
        ROCK[1] * 3 + ROCK[2:4],
        MARBLE,
        mix("141438 1c1c4c 282860"),
        "ledge.carved",
        "ashlar",
    ),
    Country(
        ROCK[2:4] + SILVER[3] + ROCK[2] + ROCK[1] + ROCK[0],
        lambda variant: crystal_tree(variant, SILVER[:4]),
        lambda variant: mountain(variant, ROCK[:2] + SILVER[1] + "w"),
        "zFw",
    ),
    _backdrops,
    _scenery,
    _props,
    ground_inlays=lambda: [
        *inlays.earth(ROCK[:4])[:3],
        inlays.geode(ROCK[:4], "BCE"),
        _constellation(ROCK[3], SILVER[2::2], 1),
        inlays.ore(ROCK, SILVER[1:3]),
    ],
    wall_inlays=lambda: [
        _crescent(),
        _constellation(GOLD[1], GOLD[2] + "w", 2),
        *inlays.stonework(MARBLE[:4])[2::2],
        inlays.blocks(MARBLE[:4], (16, 0, 32, 32)),
    ],
    weather=_weather,
    water=mix("f0f8ff a0b8f8 6878d8 5060c0 303890"),
)
