"""Sea stacks and sand, on a bright morning."""

import math
from collections.abc import Iterator

import inlays
from backdrops import WIDTH, blank, cloud, glow, sky, wave
from drawings import still
from palette import CLEAR, blend, mix
from picture import Picture, between
from terrain import Look
from theme import Layer, Piece, Theme
from world_map import Country, mound

ROCK = mix("48303c 74504c 946c58 b48c68 e0c49c")
SAND = mix("6a4a3c c49858 e6c078 f8e0a0 fff6d0")
DRIFTWOOD = mix("3c3244 7a6460 a89080 d0bca4 f4e8d0")
MARRAM = mix("4c7c58 7ca458 b4c870 e0e49c")
HAZE = mix("74a4bc 8cb8c8 a8ccd0 88bca8")
FOAM = mix("a4e4e0 e8fcf4")
HORIZON = 150


def _sky() -> Picture:
    picture = sky(blend("3c94e0 78c8f0 c0ecf0 fff0cc", 14), HORIZON + 10)
    return glow(picture, (104, 112), 30, mix("dcf2e4 f4f6dc fffce8 fffce8 fffce8"))


def _clouds() -> Picture:
    layer, ramp = blank(250), mix("c4dcec f0f4f0 fffcf0")
    for number, (x, y, width) in enumerate(((170, 86, 120), (262, 108, 60), (400, 106, 64), (-10, 118, 40))):
        layer.paste(cloud(width, number + 11, ramp), x, y)
    for x, y, reach in ((60, 30, 44), (84, 36, 30), (300, 14, 36), (390, 52, 48), (366, 57, 26)):
        layer.oval(x, y, reach, 2, mix("ffffff70"))
    return layer


def _sea() -> Picture:
    """With a far headland, and the lighthouse on it."""
    layer, far = blank(160), mix("a4c8d8 bcd8e0")
    layer.polygon(far[0], (300, 41), (318, 30), (350, 27), (372, 18), (392, 19), (400, 33), (410, 41))
    layer.rim(-2, 0, far[1]).box(381, 5, 4, 14, "w").box(381, 11, 4, 2, "T").box(380, 2, 6, 3, HAZE[0])
    layer.oval(30, 41, 26, 6, far[0])
    ramp = blend("8cd4dc 58bccc 3ca0bc 3088b0", 10)
    for y in range(40, layer.height):
        layer.box(0, y, WIDTH, 1, ramp[min(9, int(math.sqrt(y - 40 + y % 2 * 2) * 0.92))])
    for glint in range(150):
        depth = between(1, 100, glint, 1) ** 2 // 110
        layer.box(
            between(0, WIDTH, glint),
            41 + depth,
            3 + depth // 7,
            1,
            FOAM[glint % 5 == 0] if depth < 30 else ramp[2],
        )
    return layer


def _stack(width: int, height: int, seed: int) -> Picture:
    """Its top is a crest, since a flat one would look like somewhere to land."""
    stack = Picture(width + 24, height)
    for y in range(height):
        half = width / 2 * min(1.0, math.sqrt((y + 1) / 16)) * (0.72 + 0.4 * y / height)
        left = round(stack.width / 2 - half) + between(-2, 1, seed, y // 6)
        right = round(stack.width / 2 + half) + between(-1, 2, seed, y // 8, 1)
        lit = (right - left) * between(3, 5, seed, y // 5) // 10
        stack.box(left, y, right - left, 1, HAZE[0]).box(left, y, lit, 1, HAZE[2])
        stack.box(left + lit, y, (right - left) // 4, 1, HAZE[1])
        if y % 11 == 5:
            stack.box(left + between(0, 8, seed, y), y, (right - left) // 2, 1, HAZE[0])
    for x in range(stack.width):
        stack.tint(Picture(1, 7 + between(0, 6, x // 2, seed), HAZE[3]), x, 0)
    return stack


def _stacks() -> Picture:
    layer = blank(190)
    gate = _stack(92, 84, 7).oval(60, 84, 20, 52, CLEAR)
    for x, foot, stack in (
        (20, 112, _stack(34, 104, 1)),
        (66, 108, _stack(16, 44, 2)),
        (206, 116, gate),
        (400, 106, _stack(22, 62, 3)),
    ):
        layer.paste(stack, x, foot - stack.height)
        for column in range(0, stack.width, 4):
            if stack.has(column, stack.height - 1):
                layer.oval(
                    x + column, foot, between(4, 8, x, column), between(1, 3, column), FOAM[column // 4 % 2]
                )
    return layer


def _rollers() -> Picture:
    layer, ramp = blank(66), mix("3898b8 2c84ac 2474a0")
    for row, colour in enumerate(ramp):
        for x in range(WIDTH):
            top = 8 + row * 19 + wave(x, row + 2, (5, 3), (12, 1.6))
            layer.box(x, top, 1, 28, colour)
            layer.box(x, top, 1, max(0, wave(x, row, (6, 2), (17, 1))), FOAM[0])
    return layer


def _backdrops() -> Iterator[Layer]:
    yield Layer(_sky())
    yield Layer(_clouds(), 0.03, 0.03)
    yield Layer(_sea(), 0.06)
    yield Layer(_stacks(), 0.16)
    yield Layer(_rollers(), 0.3, -0.18)


def _marram(width: int, height: int) -> Picture:
    grass = Picture(width, height)
    for blade in range(width * 2 // 3):
        foot = width / 2 + between(-width // 4, width // 4, blade, width)
        tip = (foot + (foot - width / 2) * 0.8 + 2, between(0, height // 2, blade, height))
        grass.line((foot, height), tip, MARRAM[blade % 4])
    return grass


def _scallop() -> Picture:
    shell = Picture(9, 6).oval(4.5, 4, 4.5, 4, "L")
    for x in (1, 4, 7):
        shell.line((4, 6), (x, 1), "6")
    return shell


def _palm(height: int) -> Picture:
    palm, top = Picture(height * 3 // 4 + 8, height), height // 5
    middle, reach = palm.width // 2 + 2, height * 0.36
    for y in range(top, height):
        x = middle - round(((y - top) / height) ** 2 * height / 6)
        palm.box(x - 2, y, 4 + height // 64, 1, "c" if y % 4 else "b").put(x - 2, y, "d")
    for angle in (-1.75, 1.75, -1.2, 1.2, -0.55, 0.5):
        for step in range(round(reach)):
            share = step / reach
            leaf = (
                round(middle + math.sin(angle) * step),
                round(top - math.cos(angle) * step * 0.9 + share**2 * reach * 0.45),
            )
            palm.box(
                *leaf, 1, 2 + round(math.sin(share * math.pi) * (2 + step % 2 * 2)), "hi"[abs(angle) < 1.5]
            ).put(*leaf, "j")
    return palm.oval(middle - 2, top + 4, 2, 2, "b").oval(middle + 2, top + 5, 2, 2, "a")


def _mooring() -> Picture:
    posts = Picture(14, 18).slab(1, 0, 5, 19, DRIFTWOOD[1:4]).slab(7, 6, 5, 13, DRIFTWOOD[1:4])
    return posts.box(0, 9, 13, 1, "e").box(0, 11, 13, 1, "d")


def _boat() -> Picture:
    boat = Picture(56, 52).line((28, 40), (28, 0), "c", 2).polygon("w", (30, 3), (50, 35), (30, 35))
    boat.polygon("5", (26, 8), (26, 35), (10, 35)).polygon("C", (0, 38), (56, 36), (46, 52), (8, 52))
    return boat.tint(Picture(56, 2, "w"), 0, 41).tint(Picture(56, 4, "B"), 0, 48)


def _hut() -> Picture:
    hut = Picture(40, 48).polygon("w", (3, 16), (20, 3), (37, 16), (37, 48), (3, 48))
    for x in range(3, 37, 8):
        hut.tint(Picture(4, 48, "D"), x, 0)
    hut.line((1, 17), (20, 2), "r", 3).line((20, 2), (38, 17), "r", 3)
    return hut.oval(20, 24, 7, 7, "w").oval(20, 24, 6, 6, "r").oval(20, 24, 3, 3, "C").box(19, 18, 2, 3, "w")


def _net() -> Picture:
    net = Picture.of(
        48,
        34,
        lambda x, y: "e"
        if 3 + math.sin(x / 15) * 5 < y < 20 + math.sin(x / 15) * 10 and 0 in ((x + y) % 5, (x - y) % 5)
        else CLEAR,
    )
    net.slab(0, 0, 3, 35, DRIFTWOOD[1:4]).slab(45, 0, 3, 35, DRIFTWOOD[1:4])
    return net.ball(14, 27, 2.5, 2.5, "qst").ball(33, 28, 2.5, 2.5, "uvf")


def _scenery() -> list[Piece]:
    thrift = still("daisies").recoloured("why", "L" + MARRAM[0] + "J")
    pebbles = still("pebbles").recoloured("234", DRIFTWOOD[1:4])
    return [_marram(15, 13), _scallop(), _palm(48), _marram(26, 17), thrift, _mooring(), pebbles]


def _props() -> dict[str, Piece]:
    return {"palm": _palm(88), "boat": _boat(), "hut": _hut(), "net": _net(), "stack": _stack(40, 128, 5)}


def _map_palm(variant: int) -> Picture:
    tree = Picture(16, 20).line((7, 18), (8, 7), "c", 2)
    for tip in ((2, 9), (3, 4), (9, 2), (14, 5), (14, 10)):
        tree.line((8, 6), tip, "ij"[tip[1] < 6], 2)
    return (tree.mirrored() if variant else tree).outline("g")


HARBOUR = mix("6c7484 a4acb0 ccd0c8 ece8d8 fffaf0")

THEME = Theme(
    "shore",
    Look(
        "shale",
        ROCK,
        "sand",
        SAND,
        "a" + mix("a85448 cc7458 e89c74 f8c89c"),
        "K2345",
        DRIFTWOOD,
        DRIFTWOOD[1] * 3 + DRIFTWOOD[2:4],
        HARBOUR,
        mix("3c3848 4c4858 5c5868"),
        wall_texture="cobbles",
    ),
    Country(
        SAND[2:] + SAND[1] + ROCK[3] + ROCK[1],
        _map_palm,
        lambda variant: mound(variant, ROCK[0] + ROCK[2:]),
        "Lwo",
    ),
    _backdrops,
    _scenery,
    _props,
    ground_inlays=lambda: [
        *inlays.earth(ROCK[1:]),
        inlays.ammonite(ROCK[1:]),
        inlays.fishbone(ROCK[1] + ROCK[3:]),
        inlays.strata(ROCK[:2] + SAND[1:3], 2),
    ],
    wall_inlays=lambda: [
        inlays.stones(HARBOUR[:4], 2),
        inlays.stones(HARBOUR[:4], 5),
        inlays.ivy(MARRAM),
        inlays.slit(HARBOUR[:4], "BC"),
    ],
    water=mix("ffffff 9cf0e8 2cb4c8 1c90b8 0c5c9c"),
)
