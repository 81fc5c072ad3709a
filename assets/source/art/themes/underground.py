"""Caverns of dripstone and glowing fungus."""

from collections.abc import Iterator

import inlays
from backdrops import HEIGHT, WIDTH, blank, gradient, wave
from drawings import still
from picture import Picture, between
from scenery import crystals, fringe, hanging_lamp, toadstool
from terrain import Look
from theme import Layer, Piece, Theme
from world_map import Country, crystal_tree, mountain


def _cavern(seed: int, reach: int, colour: str, light: str, columns: tuple[int, ...]) -> Picture:
    """A roof and a floor of dripstone, which meet in columns. Its top and bottom are solid, so it repeats upward."""
    layer = blank().box(0, 0, WIDTH, 10, colour).box(0, HEIGHT - 10, WIDTH, 10, colour)
    for x in range(0, WIDTH, 16):
        for edge, toward in ((0, 1), (HEIGHT, -1)):
            depth = reach + wave(x, seed + toward, (2, 12), (5, 8)) + between(-14, 30, x, seed, edge)
            depth = max(depth, 22)
            tip, half = edge + toward * depth, between(13, 22, x, edge)
            bend = tip - toward * min(between(22, 34, x, seed), depth // 2)
            layer.polygon(
                colour,
                (x - half, edge),
                (x - 7, bend),
                (x - 1, tip),
                (x + 1, tip),
                (x + 8, bend),
                (x + half, edge),
            )
    for x in columns:
        for y in range(HEIGHT):
            half = round(7 + ((y - 125 - x % 30) / 26) ** 2) + between(0, 1, x, y // 7)
            layer.box(x - half, y, half * 2, 1, colour)
    return layer.rim(-2, 0, light)


def _glow_caps() -> Picture:
    layer = blank()
    for x, top, radius in ((70, 186, 20), (98, 208, 11), (262, 198, 15), (395, 178, 23), (368, 210, 10)):
        layer.polygon("p", (x - 2, top), (x + 3, top), (x + 5, HEIGHT), (x - 5, HEIGHT))
        cap = Picture(radius * 2, radius * 2 // 3).ball(radius, radius * 0.66, radius, radius * 0.66, "App")
        for spot in range(5):
            cap.tint(
                Picture(2, 1, "q"), between(3, radius * 2 - 5, x, spot), between(2, cap.height - 2, spot, x)
            )
        layer.paste(cap, x - radius, top - cap.height).oval(x, top, radius - 1, 2, "A")
    return layer


def _backdrops() -> Iterator[Layer]:
    dark = gradient((0, "W"), (62, "7"), (118, "A"), (200, "7"), (250, "W"))
    for mote in range(46):
        dark.put(between(0, WIDTH, mote, 1), between(60, 210, mote, 2), "pBq"[mote % 3])
    yield Layer(dark, 0.04)
    yield Layer(_cavern(1, 70, "W", "7", (120, 330)), 0.15)
    yield Layer(_glow_caps().paste(_cavern(4, 30, "V", "W", (190,))), 0.35)


def _ore_cart() -> Picture:
    cart = (
        Picture(24, 19).paste(crystals(16, 12, "pqs"), 4, 0).polygon("b", (1, 8), (23, 8), (20, 16), (4, 16))
    )
    cart.box(0, 7, 24, 2, "c").box(7, 9, 1, 7, "a").box(16, 9, 1, 7, "a")
    for x in (7, 17):
        cart.oval(x, 16, 3, 3, "1").oval(x, 16, 1, 1, "K")
    return cart


def _scenery() -> list[Piece]:
    clusters = [crystals(22, 24, "GHI"), crystals(15, 14, "ABC")]
    pebbles = still("pebbles").recoloured("234", "K12")
    return [still("glow_caps"), *clusters, _ore_cart(), pebbles, still("fern").recoloured("hij", "Apq")]


def _props() -> dict[str, Piece]:
    return {
        "stalactites": fringe(48, 30, "K1"),
        "lamp": hanging_lamp(20, "b", "oz"),
        "mushroom": toadstool(44, 56, "Apqs", "Ap"),
        "crystal": crystals(44, 52, "GHI"),
    }


THEME = Theme(
    "underground",
    Look("rock", "K1234", "moss", "kpqst", "kABCD", "k2345", "kbcde", "aabbc", "acdef", "W7A"),
    Country(
        "34522K",
        lambda variant: crystal_tree(variant, "GHIJ"),
        lambda variant: mountain(variant, "K245"),
        "stw",
    ),
    _backdrops,
    _scenery,
    _props,
    ground_inlays=lambda: [
        *inlays.earth("K123"),
        inlays.geode("K123", "GHI"),
        inlays.ore("K12", "uv"),
        inlays.ore("K12", "pq").mirrored(),
        inlays.ammonite("K123"),
    ],
    wall_inlays=lambda: inlays.stonework("acde"),
)
