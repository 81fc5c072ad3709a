"""A meadow under mountains, by day."""

import math
from collections.abc import Iterator

import inlays
from backdrops import WIDTH, blank, clouds, crown, fir, gradient, hills, wave
from drawings import still
from picture import Picture, between
from scenery import shrub, tree
from terrain import Look
from theme import Layer, Piece, Theme
from world_map import Country, fir_tree, mountain, round_tree


def _mountains() -> Picture:
    layer = blank(170)
    for x, top in ((130, 46), (300, 50), (440, 38), (50, 14), (225, 28), (365, 4)):
        shift = 0.0
        for y in range(top, layer.height):
            depth = y - top
            shift += between(-10, 12, x, depth // 6) / 12
            left = round(depth * 0.95 + 2 * math.sin(depth / 7)) + 1
            right = round(depth * 1.05 + 2 * math.sin(depth / 5)) + 1
            layer.box(x - left, y, left + right, 1, "M").box(x - left, y, max(0, left + round(shift)), 1, "Q")
            for column in range(x - left, x + right) if top < 30 and depth < 26 else ():
                if depth < 16 + abs(column % 12 - 6) * 1.5:
                    layer.put(column, y, "w" if column < x + shift else "F")
    return layer


def _fir_ridge() -> Picture:
    layer = blank(135)
    tops = hills(layer, 48, 2, "N")
    for x in range(0, WIDTH, 8):
        if wave(x, 5, (3, 5), (5, 4)) > -3:
            fir(layer, x + between(-2, 2, x), tops[x] + 5, between(16, 32, x, 1), "N")
    return layer


def _woods() -> Picture:
    layer = blank(130)
    for x, y, radius in ((46, 34, 28), (104, 62, 17), (232, 48, 22), (352, 28, 26), (398, 58, 18)):
        layer.polygon("P", (x - 2, y), (x + 3, y), (x + 4, 105), (x + 9, 118), (x - 8, 118), (x - 3, 105))
        layer.line((x, y + radius + 10), (x + radius * 0.7, y + radius * 0.4), "P", 2)
        layer.line((x, y + radius + 4), (x - radius * 0.6, y + radius * 0.3), "P", 2)
        crown(layer, x, y, radius, "ON")
        hook_x, hook_y = x - radius * 3 // 4, y + radius * 2 // 3
        layer.box(hook_x, hook_y, 1, 9, "P").box(hook_x - 2, hook_y + 9, 5, 6, "P").box(
            hook_x - 1, hook_y + 10, 3, 4, "f"
        )
    for colour, top, seed in (("O", 88, 3), ("P", 108, 4)):
        layer.box(0, top + 6, WIDTH, layer.height, colour)
        for x in range(0, WIDTH, 12):
            layer.oval(
                x,
                top + 6 + wave(x, seed, (3, 3), (8, 2)),
                between(8, 13, x, seed),
                between(7, 12, x),
                colour,
            )
    return layer


def _backdrops() -> Iterator[Layer]:
    yield Layer(gradient((0, "D"), (52, "x"), (108, "E"), (170, "F")))
    yield Layer(clouds(1, "QFw"), 0.05, 0.04)
    yield Layer(_mountains(), 0.1)
    yield Layer(_fir_ridge(), 0.22)
    yield Layer(_woods(), 0.4)


def _fence() -> Picture:
    """Thin and overgrown, so that it does not look like a hurdle."""
    fence = Picture(30, 11).line((2, 3), (27, 2), "c").line((2, 7), (14, 6), "c").line((14, 6), (26, 10), "c")
    for x in (2, 13, 25):
        fence.box(x, x % 2, 2, 11, "c").box(x, x % 2, 1, 11, "d")
    return fence.paste(still("tuft"), 0, 5).paste(still("tuft"), 18, 5)


def _scenery() -> list[Piece]:
    shrubs = [shrub(34, 17, "hhij", "L"), shrub(22, 12, "hhij", "w")]
    flowers = [still("tuft"), still("daisies")]
    return [*flowers, *shrubs, tree("hhij", "bc"), _fence(), still("bluebells"), still("fern")]


def _oak() -> Picture:
    oak = Picture(104, 112).polygon("b", (46, 44), (58, 44), (59, 100), (68, 112), (36, 112), (45, 100))
    oak.line((52, 76), (76, 52), "b", 4).line((50, 68), (28, 50), "b", 4).rim(-2, 0, "c")
    for x, y, radius in ((52, 24, 24), (27, 42, 19), (78, 42, 19), (52, 44, 18)):
        crown(oak, x, y, radius, "hi")
    return oak.rim(0, -2, "j")


def _cottage() -> Picture:
    cottage = Picture(64, 52).box(6, 26, 52, 26, "f").box(46, 26, 12, 26, "e").box(42, 0, 6, 14, "3")
    for x in (6, 24, 45, 56):
        cottage.box(x, 26, 2, 26, "c")
    cottage.box(11, 36, 9, 16, "b").box(30, 34, 10, 9, "c").box(31, 35, 8, 7, "y").box(34, 35, 1, 7, "c")
    cottage.polygon("d", (0, 29), (14, 7), (50, 7), (64, 29))
    for straw in range(30):
        cottage.tint(Picture(1, 3, "ec"[straw % 2]), between(10, 54, straw), between(9, 24, straw, 1))
    return cottage.box(1, 28, 62, 1, "c")


THEME = Theme(
    "outdoors",
    Look("soil", "abcde", "turf", "ghijl", "acdef", "K2345", "abdef", "cccdd", "2345w", "aab", moss="ghijl"),
    Country(
        "ijlidc",
        lambda variant: fir_tree("ghi") if variant else round_tree(variant, "ghijl"),
        lambda variant: mountain(variant, "bcdf"),
        "wLy",
    ),
    _backdrops,
    _scenery,
    lambda: {"oak": _oak(), "cottage": _cottage()},
    ground_inlays=lambda: [
        *inlays.earth("abcd"),
        inlays.roots("acd", 1),
        inlays.stones("a123", 9),
        inlays.ammonite("abcc"),
    ],
    wall_inlays=lambda: [*inlays.stonework("2345"), inlays.ivy("hij")],
)
