"""Islands above the clouds, at dusk."""

import math
from collections.abc import Iterator

import inlays
from backdrops import WIDTH, blank, cloud, cloud_bank, fir, gradient
from drawings import still
from picture import Picture, between
from scenery import column, shrub, tree
from terrain import Look
from theme import Layer, Piece, Theme
from world_map import Country, mound, round_tree


def _islands() -> Picture:
    layer = blank(220)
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
            fir(layer, x + tree, y, between(10, 10 + half // 2, x, tree), "S")
        if half > 22:
            layer.polygon("S", (x + 2, y), (x + 4, y - 24), (x + 11, y - 24), (x + 13, y)).box(
                x + 6, y - 21, 3, 4, "U"
            )
            layer.polygon("R", (x + 1, y - 24), (x + 7.5, y - 33), (x + 14, y - 24))
        for bush in range(-half + 4, half - 2, 6):  # a flat top would look like somewhere to land
            layer.oval(x + bush, y - 1, 6, between(3, 6, x, bush), "S")
    return layer


def _backdrops() -> Iterator[Layer]:
    dusk = gradient((0, "R"), (34, "8"), (60, "S"), (86, "9"), (112, "T"), (150, "6"), (188, "U"))
    for star in range(30):
        dusk.put(between(0, WIDTH, star, 3), between(2, 56, star, 4), "TU"[star % 2])
    yield Layer(dusk.oval(330, 158, 33, 33, "U").oval(330, 158, 27, 27, "w"))
    yield Layer(cloud_bank(115, 2, "6U"), 0.06, 0.03)
    yield Layer(_islands(), 0.14)
    yield Layer(cloud_bank(70, 5, "T6"), 0.3, 0.1)


def _windmill(phase: int) -> Picture:
    mill = Picture(19, 32).box(9, 9, 1, 23, "c").box(8, 29, 3, 3, "c")
    for sail in range(4):
        angle = (sail + phase / 3) * math.tau / 4
        points = [
            (9.5 + math.cos(angle + turn) * reach, 9.5 + math.sin(angle + turn) * reach)
            for turn, reach in ((0, 0), (0, 9), (0.7, 7))
        ]
        mill.polygon("w", *points)
    return mill.box(8, 8, 3, 3, "q")


def _scenery() -> list[Piece]:
    grasses = [still(name).recoloured("hijl", "qqst") for name in ("tuft", "daisies")]
    windmill = [_windmill(phase) for phase in range(3)]
    return [*grasses, tree("IJLw", "bc"), column(30, "9TU"), windmill, shrub(26, 13, "qqst", "w")]


def _balloon() -> Picture:
    balloon = (
        Picture(28, 42).line((9, 26), (11, 37), "8").line((18, 26), (16, 37), "8").box(11, 37, 6, 4, "8")
    )
    for colour, half in (("J", 14), ("U", 10), ("J", 6), ("U", 2)):
        balloon.oval(14, 14, half, 14, colour).polygon(
            colour, (14 - half * 0.8, 22), (14 + half * 0.8, 22), (14, 34)
        )
    return balloon


THEME = Theme(
    "sky",
    Look(
        "strata", "cdefw", "turf", "pqstw", "1345w", "K2345", "245ww", "22234", "2345w", "*+R", "ledge.cloud"
    ),
    Country(
        "5ww5EC", lambda variant: round_tree(variant, "RT6Lw"), lambda variant: mound(variant, "DEFw"), "yLo"
    ),
    _backdrops,
    _scenery,
    lambda: {"cloud": cloud(72, 3, "6Uw"), "balloon": _balloon()},
    ground_inlays=lambda: [*inlays.earth("cdef"), inlays.ammonite("cdef"), inlays.roots("dcd", 2)],
    wall_inlays=lambda: [*inlays.stonework("2345"), inlays.ivy("pqs")],
)
