"""High mountains in falling snow. The distance is kept blue, so that only what can be stood on is white."""

from collections.abc import Iterator

import inlays
from backdrops import WIDTH, blank, branch, fir, glow, hills, peak, scatter, sky, specks, wave
from drawings import still
from palette import blend, mix
from picture import Picture, between
from scenery import chain, crystals, foliage, fringe
from terrain import Look
from theme import Layer, Piece, Theme
from world_map import Country, fir_tree, mountain

ROCK = mix("20243c 3c4464 545e80 7884a4 c0d8f0")
SNOW = mix("2c3c6c 88a4d8 b8d0f0 e0eefc ffffff")
STONE = mix("383850 74748c 9494a8 bcbccc e8e8f0")
NEEDLES = mix("1c4450 2c6460")


def _sky() -> Picture:
    picture = sky(blend("34508c 6084bc 9cb0d4 e4c8d0", 15), 190)
    return glow(picture, (372, 72), 26, mix("7c9cc8 9cb8d8 f0f0ec f0f0ec"))


def _range(height: int, ramp: str, snow_line: int, *summits: tuple[int, int]) -> Picture:
    layer = blank(height)
    for x, top in summits:
        peak(layer, x, top, 0.9, ramp, snow_line)
    return layer


def _snowy_fir(height: int, needles: str, snow: str) -> Picture:
    tree = Picture(height * 3 // 5, height)
    middle, tiers = tree.width / 2, max(3, height // 12)
    tree.box(round(middle) - 1, height // 2, 3, height, needles[0])
    for tier in range(tiers, 0, -1):
        foot, reach = height * 0.9 * (tier + 0.4) / (tiers + 0.4), middle * (tier + 0.6) / (tiers + 0.6)
        top = max(0.0, foot - height * 1.7 / tiers)
        bough = Picture(tree.width, height).polygon(
            needles[1], (middle, top), (middle + reach, foot), (middle - reach, foot)
        )
        for x in range(tree.width):
            depth = foot - 3 - between(0, 2, x // 2, tier) - (x > middle) * 2
            bough.tint(Picture(1, max(1, round(depth)), snow[x < middle]), x, 0)
        tree.paste(bough.rim(0, 1, needles[0]))
    return tree


def _far_woods() -> Picture:
    layer, colour = blank(112), mix("5c78ac")
    tops = hills(layer, 44, 6, colour)
    for x in range(0, WIDTH, 7):
        if wave(x, 2, (3, 5), (5, 4)) > -4:
            fir(layer, x, tops[x] + 5, between(14, 28, x, 1), colour)
    return layer


def _near_woods() -> Picture:
    layer, needles, snow = blank(128), mix("344c80 3c588c"), mix("6080b4 7898c8")
    tops = hills(layer, 96, 3, snow[0])
    layer.rim(0, -3, snow[1])
    for x in (18, 44, 66, 170, 196, 290, 322, 346, 430):
        tree = _snowy_fir(between(44, 84, x), needles, snow)
        layer.paste(tree, x - tree.width // 2, tops[x] + 8 - tree.height)
    return layer


def _backdrops() -> Iterator[Layer]:
    yield Layer(_sky())
    yield Layer(_range(225, mix("8094c4 94a4cc a8b8dc dcd8e8"), 46, (270, 50), (440, 62), (130, 4)), 0.05)
    yield Layer(_range(150, mix("6c84b8 7c94c0 94acd4 b8c8e4"), 16, (30, 26), (210, 36), (360, 8)), 0.12)
    yield Layer(_far_woods(), 0.22)
    yield Layer(_near_woods(), 0.4)


def _weather() -> Iterator[Layer]:
    yield Layer(scatter(Picture(240, 200), 46, 1, specks(mix("ffffffc0 ffffff80"))), 0.8, -0.15, 0.3)
    flake = Picture(3, 3).box(1, 0, 1, 3, mix("ffffffa0")).box(0, 1, 3, 1, mix("ffffffa0")).put(1, 1, SNOW[4])
    yield Layer(scatter(Picture(272, 200), 14, 2, [flake, Picture(2, 2, mix("ffffffd0"))]), 1.25, -0.3, 0.6)


def _snowman() -> Picture:
    man = Picture(28, 32).line((8, 18), (1, 12), "b").line((20, 18), (26, 13), "b")
    man.ball(14, 24, 9, 8, SNOW[2:]).ball(14, 11, 6, 6, SNOW[2:]).box(9, 15, 10, 2, "n").box(
        16, 17, 2, 5, "n"
    )
    return (
        man.box(9, 5, 10, 1, "1")
        .box(11, 0, 6, 5, "1")
        .dots("1", (13, 9), (16, 9), (14, 22), (14, 26))
        .box(15, 11, 4, 1, "o")
    )


def _cabin() -> Picture:
    cabin = Picture(64, 48).box(44, 2, 7, 16, STONE[1]).box(43, 0, 9, 3, SNOW[3])
    logs = Picture(64, 48).polygon("b", (7, 26), (32, 9), (57, 26), (57, 48), (7, 48))
    for y in range(12, 48, 4):
        logs.tint(Picture(64, 1, "a"), 0, y).tint(Picture(64, 1, "c"), 0, y + 1)
    cabin.paste(logs).box(25, 27, 14, 12, "a").box(26, 28, 12, 10, "y").box(31, 28, 2, 10, "a").box(
        26, 32, 12, 1, "a"
    )
    for end in ((3, 27), (61, 27)):
        cabin.line((32, 8), end, SNOW[2], 5).line((32, 6), (end[0], 25), SNOW[3], 3)
    return cabin


def _derrick() -> Picture:
    crane = (
        Picture(72, 96)
        .line((14, 95), (14, 4), "b", 4)
        .line((14, 60), (64, 14), "b", 3)
        .line((2, 95), (14, 70), "b", 3)
    )
    crane.line((28, 95), (14, 70), "b", 3).rim(0, -1, SNOW[3]).line((14, 4), (64, 13), "2")
    return crane.paste(chain(32, "12"), 62, 15).oval(64, 50, 4, 4, "2").oval(63, 49, 2, 2, ".")


def _scenery() -> list[Piece]:
    twigs = branch(Picture(16, 16), (8, 16), 0, 5, 2, "b").rim(0, -1, SNOW[3]).dots("r", (5, 8), (11, 7))
    reeds = still("tuft").recoloured("hijl", "cdef")
    firs = [_snowy_fir(height, NEEDLES, SNOW[2:]) for height in (46, 26)]
    return [*firs, foliage(24, 11, SNOW[1:], 3), twigs, reeds, crystals(14, 13, "DEF")]


def _props() -> dict[str, Piece]:
    return {
        "fir": _snowy_fir(88, NEEDLES, SNOW[2:]),
        "icicles": fringe(32, 16, SNOW[1:3]),
        "snowman": _snowman(),
        "cabin": _cabin(),
        "derrick": _derrick(),
        "crystal": crystals(36, 44, "CDE"),
    }


THEME = Theme(
    "frost",
    Look(
        "granite",
        ROCK,
        "snow",
        SNOW,
        "k" + mix("785860 a07c78 c4a494 e8d0b8"),
        "K2345",
        "kbc" + SNOW[3:],
        "aabbc",
        STONE,
        mix("242c4c 2c385c 38486c"),
        "ledge.snowy",
        moss=SNOW[1:] + SNOW[4],
        wall_cap=True,
    ),
    Country(
        SNOW[2:] + SNOW[1] + ROCK[2] + ROCK[0],
        lambda variant: fir_tree(SNOW[0] + NEEDLES[1] + (SNOW[4], "N")[variant]),
        lambda variant: mountain(variant, ROCK[0] + ROCK[2:4] + "w"),
        "DEw",
    ),
    _backdrops,
    _scenery,
    _props,
    ground_inlays=lambda: [
        *inlays.earth(ROCK[:4]),
        inlays.geode(ROCK[:4], "BCE"),
        inlays.ore(ROCK, "Cx"),
        inlays.ammonite(ROCK[:4]),
    ],
    wall_inlays=lambda: [*inlays.stonework(STONE[:4]), inlays.slit(STONE[:4], "oy")],
    weather=_weather,
    water=mix("ffffff b0e0f8 5898d0 4078b8 244888"),
)
