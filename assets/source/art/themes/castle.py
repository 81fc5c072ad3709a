"""A vaulted hall, with a red night in its windows."""

import math
from collections.abc import Iterator

import inlays
from backdrops import HEIGHT, WIDTH, arch, blank, fir, gradient
from drawings import frames, still
from palette import CLEAR, blend
from picture import Picture, between
from scenery import chain, column, foliage
from terrain import Look
from theme import Layer, Piece, Theme
from world_map import Country, bare_tree, mountain


def _hall() -> Picture:
    layer = blank().box(0, 0, WIDTH, HEIGHT, "Y")
    for y in range(0, HEIGHT, 10):
        for x in range(y % 20, WIDTH, 20):
            if between(0, 2, x, y) == 0:
                layer.box(x, y, 19, 1, "Z").box(x, y + 9, 20, 1, "X").box(x + 19, y, 1, 10, "X")
    for x in range(60, WIDTH, 120):
        arch(layer, x, 58, 23, 184, "Z")
        arch(layer, x, 62, 20, 180, "X")
        arch(layer, x, 67, 17, 177, CLEAR)
        layer.box(x - 1, 67, 2, 110, "X").box(x - 17, 104, 34, 2, "X").box(x - 17, 142, 34, 2, "X")
        layer.box(x - 26, 182, 52, 3, "Z").box(x - 24, 185, 48, 2, "X")
    return layer


def _colonnade() -> Picture:
    layer = blank().box(0, 0, WIDTH, 100, "X")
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


def _backdrops() -> Iterator[Layer]:
    night = gradient((0, "G"), (118, "m"), (166, "u"))
    for x in range(0, WIDTH, 12):
        fir(night, x, 186, between(18, 38, x, 9), "Z")
    yield Layer(night.oval(296, 92, 10, 10, "T").oval(300, 89, 8, 8, "G"), 0.03)
    yield Layer(_hall(), 0.18)
    yield Layer(_colonnade(), 0.4)


def _brazier(flame: Picture) -> Picture:
    """Tall, so that the flame is well clear of the floor and is not taken for a hazard."""
    brazier = (
        Picture(14, 40)
        .paste(flame, 2, 0)
        .polygon("1", (1, 7), (13, 7), (9, 12), (5, 12))
        .box(1, 7, 12, 1, "u")
    )
    return (
        brazier.box(6, 12, 2, 26, "1").box(6, 12, 1, 26, "2").box(5, 22, 4, 2, "b").slab(3, 37, 8, 4, "K12")
    )


def _coal() -> Picture:
    heap = foliage(28, 11, "VXYZ", 5)
    return heap.dots("u", (8, 7), (15, 5), (20, 8))


def _scenery() -> list[Piece]:
    braziers = [_brazier(flame) for flame in frames("flame")]
    return [braziers, frames("candles"), column(24, "YZb"), _coal(), still("bones")]


def _banner() -> Picture:
    banner = Picture(22, 48).polygon("m", (2, 1), (20, 1), (20, 48), (11, 40), (2, 48)).rim(-2, 0, "n")
    banner.box(0, 0, 22, 2, "c").box(2, 6, 18, 1, "v").box(2, 33, 18, 1, "v")
    return banner.polygon("v", (11, 11), (16, 23), (11, 29), (6, 23)).oval(11, 23, 2, 3, "y")


def _heat() -> Picture:
    """The light that lava throws up, to be repeated along it."""
    ramp = blend("e8503f00 e8503f30 f58a3880", 16)
    return Picture.of(16, 64, lambda x, y: ramp[y // 4])


THEME = Theme(
    "castle",
    Look(
        "masonry",
        "K1234",
        "coping",
        "k2345",
        "kmnuv",
        "k2345",
        "kbuve",
        "K1123",
        "K2345",
        "W7K",
        "ledge.girder",
    ),
    Country(
        "ZbcaaY", lambda variant: bare_tree(variant, "k23"), lambda variant: mountain(variant, "k12o"), "nry"
    ),
    _backdrops,
    _scenery,
    lambda: {"banner": _banner(), "chain": chain(48, "12"), "heat": _heat()},
    ground_inlays=lambda: inlays.stonework("K123"),
    wall_inlays=lambda: [*inlays.stonework("K234"), inlays.slit("K234", "uo"), inlays.shield("K234", "Zm")],
)
