"""Gears, pipes and furnaces in smoke. Its layers repeat upward, and are kept duller than any flame that hurts."""

import math
from collections.abc import Iterator

import inlays
from backdrops import HEIGHT, WIDTH, blank, scatter, sky, specks, wisps
from palette import CLEAR, blend, mix
from picture import Picture, between
from scenery import chain, foliage, hanging_lamp
from terrain import Look
from theme import Layer, Piece, Theme
from world_map import Country, mountain

STEEL = mix("1c242c 485c64 648084 94b0ac d0e4d8")
SLAG = mix("181418 383034 544848 7c6c60 b09c80")
BRASS = mix("2c1c14 3c3028 a87830 e0b040 fce890")
RUST = mix("38241c 5c3824 80502c")
IRON = mix("140e10 201618 342420")


def gear(radius: int, turn: float, ramp: str) -> Picture:
    """Turned by a share of the angle between two spokes, each of which has a whole number of teeth."""
    spokes, teeth = 6, 6 * max(1, radius // 12)

    def colour_at(x: int, y: int) -> str:
        across, down = x + 0.5 - radius, y + 0.5 - radius
        reach = math.hypot(across, down)
        angle = math.atan2(down, across) / math.tau - turn / spokes
        edge = radius - (0 if angle * teeth % 1 < 0.5 else 2 + radius / 11)
        on_spoke = abs(angle * spokes % 1 - 0.5) * reach < 0.6 + radius / 18
        solid = radius / 12 < reach < edge and (reach > radius * 0.64 or reach < radius * 0.26 or on_spoke)
        return ramp[1] if solid else CLEAR

    return Picture.of(radius * 2, radius * 2, colour_at).rim(0, 1, ramp[0]).rim(0, -1, ramp[2])


def _pipe(length: int, width: int, ramp: str) -> Picture:
    pipe = Picture(width + 4, length).box(2, 0, width, length, ramp[1]).box(3, 0, 2, length, ramp[2])
    pipe.box(width - 1, 0, 3, length, ramp[0])
    for y in range(12, length, 54):
        pipe.slab(0, y, width + 4, 5, ramp)
    return pipe


def _works() -> Picture:
    """Blast furnaces, with their flues running out of sight."""
    layer, dark, lit, fire = blank(), mix("48281c"), mix("60341c"), mix("8c481c b0601c")
    for x, top, half in ((60, 120, 34), (220, 88, 42), (380, 132, 30)):
        layer.box(x - 8, 0, 16, HEIGHT, dark).box(x + half + 18, 0, 6, HEIGHT, dark)
        layer.polygon(
            dark,
            (x - 10, top - 24),
            (x + 10, top - 24),
            (x + half, top + 20),
            (x + half, 236),
            (x, 262),
            (x - half, 236),
            (x - half, top + 20),
        )
        layer.line((x, top + 10), (x + half + 20, top - 26), dark, 7)
    layer.rim(-2, 0, lit)
    for x, top, half in ((60, 120, 34), (220, 88, 42), (380, 132, 30)):
        for y in range(top + 22, 236, 22):
            layer.box(x - half, y, half * 2, 1, lit)
        layer.oval(x, top + 60, 13, 13, fire[0]).oval(x, top + 64, 9, 8, fire[1])
        for bar in range(-8, 9, 5):
            layer.box(x + bar, top + 46, 2, 28, dark)
    return layer


def _machinery() -> Picture:
    layer, ramp = blank(), mix("241614 301e18 482c1c")
    for x, y, radius in ((84, 10, 48), (164, 64, 26), (318, 168, 44), (290, 146, 20), (400, 20, 24)):
        layer.box(x + radius - 2, 0, 4, HEIGHT if radius > 40 else y + radius, ramp[0]).paste(
            gear(radius, x / 7, ramp), x, y
        )
    for x, width in ((14, 12), (32, 7), (250, 10)):
        layer.paste(_pipe(HEIGHT, width, ramp), x, 0)
    return layer


def _girders() -> Picture:
    layer = blank()
    for x in (100, 340):
        layer.box(x, 0, 4, HEIGHT, IRON[0]).box(x + 26, 0, 4, HEIGHT, IRON[0])
        for y in range(0, HEIGHT, 30):
            layer.line((x + 2, y), (x + 28, y + 30), IRON[0], 3).line(
                (x + 28, y), (x + 2, y + 30), IRON[0], 3
            )
        layer.box(x, 0, 1, HEIGHT, IRON[2]).paste(chain(HEIGHT, IRON), x + 120 + x // 10, 0)
    return layer


def _backdrops() -> Iterator[Layer]:
    yield Layer(sky(blend("241818 40261c 603418 844c20 583018 241818", 16)))
    yield Layer(_works(), 0.1)
    yield Layer(_machinery(), 0.24)
    yield Layer(_girders(), 0.45)


def _weather() -> Iterator[Layer]:
    yield Layer(wisps(300, 260, 2, 5, mix("ffe8d00a ffe8d014")), 1.1, 0.12, -0.22)
    yield Layer(scatter(Picture(208, 220), 9, 4, specks(mix("ffc060c0 ff904090"))), 1.2, 0.15, -0.45)


def _steam(phase: int) -> Picture:
    vent, ramp = Picture(16, 40), mix("f0e8e090 f0e8e060 f0e8e030")
    for puff in range(2, -1, -1):
        age = puff + phase / 6
        vent.oval(8 + math.sin(age * 2) * 1.5, 31 - age * 8.5, 2 + age * 1.5, 2 + age * 1.3, ramp[puff])
    return vent.slab(5, 34, 6, 7, STEEL[:3]).slab(4, 32, 8, 3, STEEL[:3])


def _dial(picture: Picture, x: int, y: int, radius: int) -> Picture:
    picture.ball(x, y, radius, radius, STEEL[0] + STEEL[2]).oval(x, y, radius - 2, radius - 2, STEEL[3])
    return picture.line((x, y), (x + radius // 3, y - radius // 2), "m")


def _anvil() -> Picture:
    anvil = Picture(20, 11).polygon(
        SLAG[2], (0, 1), (19, 0), (19, 3), (13, 5), (13, 8), (17, 11), (5, 11), (9, 8), (9, 5)
    )
    return anvil.rim(0, -1, SLAG[3])


def _ingots() -> Picture:
    pile = Picture(16, 8)
    for x, y in ((0, 4), (8, 4), (4, 0)):
        pile.slab(x, y, 8, 4, RUST[1:] + BRASS[2])
    return pile


def _crucible() -> Picture:
    pot = (
        Picture(48, 72)
        .paste(chain(32, SLAG[1:]), 22, 0)
        .line((24, 30), (4, 46), SLAG[2], 2)
        .line((24, 30), (44, 46), SLAG[2], 2)
    )
    body = Picture(48, 30).ball(24, 4, 19, 26, SLAG[1:4]).slab(3, 0, 42, 4, SLAG[1:4])
    return pot.oval(24, 42, 17, 2, "v").paste(body, 0, 42)


def _furnace(phase: int) -> Picture:
    furnace = (
        Picture(48, 64)
        .paste(_pipe(24, 10, RUST), 17, 0)
        .oval(24, 34, 22, 16, RUST[1])
        .box(2, 34, 44, 30, RUST[1])
    )
    furnace.rim(-2, 0, RUST[2]).rim(3, 0, RUST[0]).oval(24, 46, 13, 12, IRON[0])
    for x in range(15, 33, 4):
        height = between(6, 14, x, phase)
        furnace.box(x, 54 - height, 3, height, "u").box(x, 54 - height // 2, 3, height // 2, "v")
    return _dial(furnace, 24, 27, 5)


def _scenery() -> list[Piece]:
    gauge = _dial(Picture(12, 22).box(5, 8, 2, 14, RUST[2]), 6, 6, 6)
    cog = gear(9, 0.2, RUST).cropped(0, 0, 18, 14)
    return [
        [_steam(phase) for phase in range(6)],
        _anvil(),
        _ingots(),
        gauge,
        cog,
        foliage(26, 10, IRON[0] + SLAG[:3], 4),
    ]


def _props() -> dict[str, Piece]:
    return {
        "gear": [gear(30, phase / 8, RUST) for phase in range(8)],
        "small_gear": [gear(14, -phase / 8, RUST) for phase in range(8)],
        "pipe": _pipe(54, 10, RUST),
        "chain": chain(48, SLAG[1:]),
        "crucible": _crucible(),
        "furnace": [_furnace(phase) for phase in range(3)],
        "lamp": hanging_lamp(20, SLAG[2], "yz"),
    }


def _wall_inlays() -> list[Picture]:
    def panel(x: int, width: int) -> Picture:
        plate = (
            inlays.blank().box(x, 0, width, 32, STEEL[0]).slab(x, 0, width - 1, 31, STEEL[1] * 2 + STEEL[2])
        )
        for across in range(x + 2, x + width - 2, 5):
            plate.dots(STEEL[3], (across, 2), (across, 27)).dots(STEEL[0], (across, 3), (across, 28))
        return plate

    louvres, stripes, pipes = panel(0, 32), panel(0, 48), panel(0, 48)
    for y in range(7, 24, 4):
        louvres.box(5, y, 21, 2, STEEL[0]).box(5, y + 2, 21, 1, STEEL[2])
    stripes.paste(Picture.of(39, 9, lambda x, y: BRASS[1 + (x + y) // 5 % 2]), 4, 11)
    for y in (6, 16):
        pipes.paste(_pipe(41, 5, RUST).transposed(), 3, y)
    works = panel(16, 32).oval(31.5, 15.5, 11, 11, STEEL[0]).paste(gear(10, 0, RUST[1:] + BRASS[2]), 22, 6)
    return [louvres, panel(0, 48), stripes, works, panel(16, 32), pipes, _dial(panel(0, 32), 15, 15, 8)]


def _map_chimney(variant: int) -> Picture:
    top = 7 + variant * 2
    stack = (
        Picture(16, 20)
        .slab(5, top, 5, 19 - top, "uve")
        .slab(4, top, 7, 2, "123")
        .slab(8, 14, 6, 5, "123")
        .outline()
    )
    return stack.oval(9, top - 3, 2.5, 2, "4").oval(12, top - 5, 3, 2, "5")


THEME = Theme(
    "foundry",
    Look(
        "slag",
        SLAG,
        "tread",
        BRASS,
        "k" + mix("783828 a85434 d07c48 f0b070"),
        "k" + STEEL[1:],
        "k" + RUST[1] + BRASS[2:],
        IRON[2] * 2 + RUST[0] + STEEL[1] * 2,
        STEEL,
        mix("181c24 222830 2c343c"),
        "ledge.girder",
        "plates",
        "corrugated",
        wall_cap=True,
    ),
    Country(
        SLAG[2:] + SLAG[2] + RUST[1] + SLAG[0],
        _map_chimney,
        lambda variant: mountain(variant, SLAG[:3] + "o"),
        "y4b",
    ),
    _backdrops,
    _scenery,
    _props,
    ground_inlays=lambda: [
        *inlays.earth(SLAG[:4]),
        inlays.ore(SLAG, "uv"),
        inlays.blank().paste(gear(13, 0.3, RUST), 10, 3),
    ],
    wall_inlays=_wall_inlays,
    weather=_weather,
    water=mix("d0e8d8 68a8a0 407c80 386c74 204450"),
)
