"""The floor and the crowns of a deep wood, with fireflies. Its layers repeat upward."""

import math
from collections.abc import Iterator

import inlays
from backdrops import HEIGHT, WIDTH, blank, crown, glow, sky
from drawings import still
from palette import CLEAR, blend, mix
from picture import Picture, between
from scenery import hanging_lamp, shrub, toadstool
from terrain import Look
from theme import Layer, Piece, Theme
from world_map import Country, fir_tree, mound, round_tree

LOAM = mix("281c20 4c3430 6c4c38 94704c c0a070")
MOSS = mix("14301c 2c6428 58982c 94c83c d8f070")
BARK = mix("38221c 744830 98643c c08c54 e8c080")
LEAF = mix("1c4430 28603c 408448 70ac54")


def _light() -> Picture:
    picture, beam = sky(blend("2c6454 5c9468 a0bc74 68a06c 2c6454", 17)), mix("b4cc84")
    for x, width in ((110, 16), (140, 6), (330, 22), (366, 8)):
        for y in range(30, 200, 2):
            picture.box(x - y // 3, y, round(width * math.sin((y - 30) * math.pi / 170)), 1, beam)
    return picture


def _trunk(layer: Picture, x: int, half: int, ramp: str) -> None:
    """The ramp is its furrows, bark and lit side."""
    bend = half * layer.height / HEIGHT
    for y in range(layer.height):
        turn = y * math.tau / layer.height
        left = x - half + round((math.sin(turn + x) / 4 - math.cos(turn) / 5) * bend)
        width = 2 * half + round(math.cos(turn) * bend / 2.5)
        layer.box(left, y, width, 1, ramp[1]).box(left, y, 1 + half // 5, 1, ramp[2])
        for furrow in range(half // 2, width - 1, 6) if half > 8 else ():
            if between(0, 3, x, furrow, (y + furrow * 5) // 14):
                layer.put(left + furrow + round(math.sin(turn * 6 + furrow)), y, ramp[0])


def _vine(length: int, ramp: str) -> Picture:
    vine = Picture(9, length)
    for y in range(length):
        x = 4 + round(math.sin(y * math.tau / 32))
        vine.put(x, y, ramp[0])
        if y % 4 == 1:
            vine.box(x - 3 + y // 4 % 2 * 4, y, 3, 2, ramp[1])
    return vine


def _tier(trunks: tuple[tuple[int, int], ...], ramp: str, leaves: str, depth: int) -> Picture:
    """Trunks, and a band of leaves that is the crowns at the top and the undergrowth at the bottom."""
    layer = blank()
    for x, half in trunks:
        side, fork = between(0, 1, x) * 2 - 1, between(96, 140, x)
        for step in range(72):
            size = half * 0.42 * (1 - step / 80) + 1
            layer.oval(x + side * step, fork - step * 0.5 - step**2 / 55, size, size * 1.2, ramp[1])
        _trunk(layer, x, half, ramp)
        layer.paste(_vine(between(60, 120, x, 2), leaves), x - side * (half + 26), 0)
    for x in range(0, WIDTH, 30):
        y, radius = between(-depth, depth, x, depth), between(22, 32, x, depth, 1)
        for edge in (0, HEIGHT):
            crown(layer, x, y + edge, radius, leaves)
    return layer


def _backdrops() -> Iterator[Layer]:
    yield Layer(_light())
    far = tuple((x + between(-12, 12, x), between(3, 7, x, 1)) for x in range(10, WIDTH, 48))
    yield Layer(_tier(far, mix("548c68 548c68 6ca070"), mix("447c5c 548c64"), 40), 0.08)
    yield Layer(
        _tier(
            ((70, 11), (190, 9), (290, 13), (420, 10)), mix("285448 30604c 447858"), mix("245040 306448"), 26
        ),
        0.2,
    )
    yield Layer(_tier(((130, 24), (370, 19)), mix("122828 1a3430 284c3c"), mix("122c28 1c4030"), 10), 0.4)


def _weather() -> Iterator[Layer]:
    light, count = mix("d8ff6020 d8ff6050 f8ffb0"), 6
    swarm = [Picture(168, 200) for _ in range(count)]
    for fly in range(4):
        x, y = between(8, 160, fly, 7), 12 + fly * 50
        for frame, picture in enumerate(swarm):
            radius = (0, 1.5, 2.5, 3.5, 2.5, 1.5)[(frame + fly * 2) % count]
            if radius:
                glow(picture, (x + 0.5, y + 0.5), radius, light[:2]).put(x, y, light[2])
    yield Layer(swarm, 1.1, 0.1, -0.05, 14)


def _stump() -> Picture:
    stump = Picture(20, 13).polygon(
        BARK[1], (5, 0), (8, 4), (11, 1), (15, 5), (16, 10), (20, 13), (0, 13), (4, 10)
    )
    return stump.rim(-1, 0, BARK[2]).rim(0, -1, MOSS[2]).box(9, 6, 1, 6, BARK[0]).box(13, 7, 1, 5, BARK[0])


def _bracken(width: int, height: int) -> Picture:
    fern = Picture(width, height)
    for lean in (-1.0, 1.0, -0.55, 0.5, 0.05):
        for step in range(height):
            share = step / height
            x = round(width / 2 + lean * share * (width / 2 - 2))
            y = round(height - 1 - step * (1 - abs(lean) * share * 0.65))
            reach = round(math.sin(share * math.pi) * 2.4) if step % 2 else 0
            fern.box(x - reach, y, 2 * reach + 1, 1, LEAF[2 if abs(lean) > 0.6 else 3])
    return fern


def _scenery() -> list[Piece]:
    caps = Picture(16, 12).paste(toadstool(11, 12, "uvef", "ef")).paste(toadstool(7, 7, "uvef", "ef"), 9, 5)
    foxgloves = still("bluebells").recoloured("DC", "JI")
    return [
        _bracken(28, 20),
        caps,
        _stump(),
        shrub(32, 18, LEAF, "J"),
        foxgloves,
        _bracken(16, 12),
        still("glow_caps"),
    ]


def _props() -> dict[str, Piece]:
    trunk, leaves = Picture(56, 96), Picture(88, 56)
    _trunk(trunk, 28, 17, mix("241c1c 382c24 50402c"))
    crown(leaves, 44, 27, 28, LEAF[:2])
    return {
        "trunk": trunk,
        "leaves": leaves.rim(0, -1, LEAF[2]),
        "vine": _vine(64, LEAF[1:]),
        "toadstool": toadstool(44, 52, "muvf", "cd"),
        "bracken": _bracken(52, 36),
        "lamp": hanging_lamp(16, BARK[0], "yz"),
    }


def _knot(x: int, radius: int) -> Picture:
    knot = inlays.blank()
    for ring, level in enumerate((0, 2, 1, 3, 1, 0)):
        knot.oval(x, 16, radius * (1 - ring / 7), radius * 1.5 * (1 - ring / 7), BARK[level])
    return knot


def _shelf_fungus() -> Picture:
    picture = inlays.blank()
    for x, y, reach in ((18, 9, 8), (29, 17, 6), (20, 24, 5)):
        picture.paste(
            Picture(reach * 2, 4).oval(reach, 4, reach, 4, "e").rim(0, 1, "f").put(reach, 1, CLEAR),
            x - reach,
            y,
        )
    return inlays.shadowed(picture, BARK[0])


THEME = Theme(
    "forest",
    Look(
        "loam",
        LOAM,
        "thick_moss",
        MOSS,
        "k" + mix("50604c 748468 9cac88 c8d4ac"),
        "k2345",
        "k" + BARK[1:3] + MOSS[2:4],
        LOAM[1] * 3 + LOAM[2:4],
        BARK,
        mix("1c1414 2c2018 3c2c20"),
        "ledge.bough",
        "bark",
        moss=MOSS,
        wall_cap=True,
    ),
    Country(
        "hij" + "h" + LOAM[2] + LOAM[0],
        lambda variant: fir_tree("kgh") if variant else round_tree(variant, "k" + LEAF),
        lambda variant: mound(variant, MOSS[:4]),
        "Jrz",
    ),
    _backdrops,
    _scenery,
    _props,
    ground_inlays=lambda: [
        *inlays.earth(LOAM[:4])[:3],
        inlays.roots(LOAM[0] + LOAM[2:], 1),
        inlays.roots(LOAM[0] + LOAM[2:], 3),
        inlays.stones(LOAM[0] + mix("404c44 586858") + MOSS[1], 7),
    ],
    wall_inlays=lambda: [_knot(20, 9), inlays.ivy(MOSS), _knot(30, 6), _shelf_fungus()],
    weather=_weather,
    water=mix("d8f8d0 70c8a8 38948c 2c8080 185868"),
)
