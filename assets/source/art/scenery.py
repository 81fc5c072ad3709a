"""What stands about on open ground, behind the action."""

import math
from collections.abc import Iterator

from drawings import frames, still
from picture import Picture, between
from sheet import Sprite


def _foliage(width: int, height: int, ramp: str, seed: int) -> Picture:
    """A dome of leafy clumps, drawn from the back row to the front."""
    dome = Picture(width, height)
    for top in range(6, height + 3, 4):
        reach = (width / 2 - 6) * math.sqrt(1 - (1 - min(1.0, (top - 4) / (height - 6))) ** 2)
        count = max(1, round(reach / 3.2))
        for clump in range(count + 1):
            x = width / 2 - reach + 2 * reach * clump / count
            y = top + between(-1, 1, seed, top, clump)
            dome.ball(x, y, 5.4, 4.8, ramp[1:] if top < height * 0.62 else ramp[:3])
    return dome


def _shrub(width: int, height: int, ramp: str, berry: str) -> Picture:
    shrub = _foliage(width, height, ramp, width)
    for number in range(width // 6):
        shrub.tint(
            Picture(1, 1, berry), between(3, width - 4, number, width), between(4, height - 3, width, number)
        )
    return shrub


def _tree(ramp: str, bark: str) -> Picture:
    tree = Picture(44, 48).polygon(bark[0], (20, 18), (24, 18), (25, 42), (29, 48), (16, 48), (20, 42))
    tree.line((21, 28), (21, 44), bark[1]).line((23, 36), (33, 26), bark[0], 2).line(
        (21, 32), (12, 23), bark[0], 2
    )
    for x, y, radius in ((22, 9, 9), (32, 14, 8), (12, 13, 8), (22, 18, 8), (35, 23, 6), (8, 21, 6)):
        tree.ball(x, y, radius * 1.2, radius * 0.9, ramp[1:])
        for leaf in range(6):
            across, down = x + between(-radius, radius - 2, x, leaf), y + between(0, radius - 2, leaf, y)
            tree.box(across, down, 2, 1, ramp[2]).box(across, down + 1, 3, 1, ramp[1])
    return tree.box(8, 27, 1, 3, bark[0]).slab(7, 30, 3, 4, "oyz")


def _fence() -> Picture:
    """Thin and overgrown, so that it does not look like a hurdle."""
    fence = Picture(30, 11).line((2, 3), (27, 2), "c").line((2, 7), (14, 6), "c").line((14, 6), (26, 10), "c")
    for x in (2, 13, 25):
        fence.box(x, x % 2, 2, 11, "c").box(x, x % 2, 1, 11, "d")
    return fence.paste(still("tuft"), 0, 5).paste(still("tuft"), 18, 5)


def _crystals(width: int, height: int, ramp: str) -> Picture:
    cluster = Picture(width, height)
    for foot, lean, share in ((0.34, -0.32, 0.62), (0.68, 0.3, 0.5), (0.48, 0.08, 1.0)):
        base, tip = (width * foot, height), (width * (foot + lean), height * (1 - share))
        waist_x, waist_y, half = width * (foot + lean * 0.65), height * (1 - share * 0.65), width / 5.5
        cluster.polygon(ramp[0], base, tip, (waist_x + half, waist_y), (base[0] + half * 0.6, height))
        cluster.polygon(ramp[1], base, tip, (waist_x - half, waist_y), (base[0] - half * 0.6, height))
        cluster.polygon(ramp[2], (waist_x, waist_y + 1), tip, (waist_x - half, waist_y))
    return cluster


def _ore_cart() -> Picture:
    cart = (
        Picture(24, 19).paste(_crystals(16, 12, "pqs"), 4, 0).polygon("b", (1, 8), (23, 8), (20, 16), (4, 16))
    )
    cart.box(0, 7, 24, 2, "c").box(7, 9, 1, 7, "a").box(16, 9, 1, 7, "a")
    for x in (7, 17):
        cart.oval(x, 16, 3, 3, "1").oval(x, 16, 1, 1, "K")
    return cart


def _column(height: int, ramp: str) -> Picture:
    """What is left of a fluted column."""
    column = Picture(16, height)
    for x, level in enumerate((2, 2, 1, 2, 1, 1, 0, 1, 0, 0), 3):
        column.box(x, between(0, 2, x // 2, height) + x // 3, 1, height, ramp[level])
    return column.slab(1, height - 4, 14, 5, ramp)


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
    heap = _foliage(28, 11, "VXYZ", 5)
    return heap.dots("u", (8, 7), (15, 5), (20, 8))


def _pieces(theme: str) -> list[Picture | list[Picture]]:
    tuft, daisies, fern = still("tuft"), still("daisies"), still("fern")
    if theme == "outdoors":
        shrubs = [_shrub(34, 17, "hhij", "L"), _shrub(22, 12, "hhij", "w")]
        return [tuft, daisies, *shrubs, _tree("hhij", "bc"), _fence(), still("bluebells"), fern]
    if theme == "underground":
        crystals = [_crystals(22, 24, "GHI"), _crystals(15, 14, "ABC")]
        pebbles = still("pebbles").recoloured("234", "K12")
        return [still("glow_caps"), *crystals, _ore_cart(), pebbles, fern.recoloured("hij", "Apq")]
    if theme == "sky":
        grasses = [picture.recoloured("hijl", "qqst") for picture in (tuft, daisies)]
        windmill = [_windmill(phase) for phase in range(3)]
        return [*grasses, _tree("IJLw", "bc"), _column(30, "9TU"), windmill, _shrub(26, 13, "qqst", "w")]
    return [
        [_brazier(flame) for flame in frames("flame")],
        frames("candles"),
        _column(24, "YZb"),
        _coal(),
        still("bones"),
    ]


def sprites(theme: str) -> Iterator[Sprite]:
    for number, pictures in enumerate(_pieces(theme)):
        yield Sprite(f"{theme}/scenery.{number}", pictures)
