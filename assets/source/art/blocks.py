"""Blocks that look the same in every theme: crates, pickups, ducts, liquids and surfaces."""

import math
from collections.abc import Iterator

from drawings import frames, inked, still
from palette import CLEAR, INK
from picture import Picture, shade
from sheet import Sprite
from terrain import TILE, Opening, edge_distance, inset, joining


def tile(ramp: str) -> Picture:
    """A plain outlined block; the ramp is shadow, face, light."""
    return Picture(TILE, TILE, INK).slab(1, 1, TILE - 2, TILE - 2, ramp)


def emblem(picture: Picture, name: str, colour: str, shadow: str) -> Picture:
    """Stamps a grid on the middle of a picture, with a shadow beneath it."""
    mark = still(name)
    x, y = (picture.width - mark.width) // 2, (picture.height - mark.height) // 2
    return picture.paste(mark.recoloured("w", shadow), x, y + 1).paste(mark.recoloured("w", colour), x, y)


def glinting(picture: Picture, old: str, new: str) -> list[Picture]:
    """A pause, then a band of light that crosses the picture."""
    bright = picture.recoloured(old, new)

    def frame(band: int) -> Picture:
        return Picture.of(
            picture.width,
            picture.height,
            lambda x, y: (bright if 0 <= x + y - band < 5 else picture).get(x, y),
        )

    return [picture] * 6 + [frame(band) for band in (5, 11, 17, 23)]


def coin_frames() -> list[Picture]:
    return [frame.outlined("b").cropped(-2, -1, TILE, TILE) for frame in frames("coin")]


def _crates() -> Iterator[Sprite]:
    crate = still("crate")
    coins = emblem(still("crate"), "rune.coin", "z", "p")
    power = emblem(crate.recoloured("pq", "GH"), "rune.power", "L", "G")
    yield Sprite("coin_box", glinting(coins, "qzde", "swef"), ticks=6)
    yield Sprite("power_box", glinting(power, "HLde", "Iwef"), ticks=6)
    yield Sprite("used", emblem(crate.recoloured("pqfedcb", "abddcbb"), "rune.coin", "c", "a"))


def _duct(width: int) -> tuple[Picture, Picture]:
    """The collar and the shaft of an upright copper duct."""

    def barrel(x: int, left: int, ramp: str) -> str:
        share = (x - left) / (width - 1 - 2 * left)
        if share <= 0 or share >= 1:
            return INK if share in (0, 1) else CLEAR
        stops = (0.1, 0.2, 0.3, 0.4, 0.66, 0.87, 1.0)
        return ramp[(2, 3, 4, 3, 2, 1, 0)[sum(share > stop for stop in stops)]]

    def shaft_at(x: int, y: int) -> str:
        return barrel(x, 1, "abuuv" if y == 11 else "uveff" if y == 12 else "buvef")

    def collar_at(x: int, y: int) -> str:
        if y in (0, 7):
            return INK
        if y < 7:
            return barrel(x, 0, "qsttw" if y == 1 else "gppqq" if y == 6 else "pqstt")
        return barrel(x, 1, "abbuu" if y == 8 else "buvef")

    shaft, collar = Picture.of(width, TILE, shaft_at), Picture.of(width, TILE, collar_at)
    for x in range(4, width - 3, 7 if width == TILE else 6):
        shaft.put(x, 14, "f").put(x, 15, "b")
        collar.put(x, 3, "w").put(x, 4, "p")
    return collar, shaft


def _ducts() -> Iterator[Sprite]:
    collar, shaft = _duct(TILE * 2)
    for picture, left, right, upper, lower in (
        (collar, "top_left", "top_right", "mouth_upper", "mouth_lower"),
        (shaft, "left", "right", "upper", "lower"),
    ):
        for x, upright, sideways in ((0, left, upper), (TILE, right, lower)):
            half = picture.cropped(x, 0, TILE, TILE)
            yield Sprite(f"pipe_{upright}", half)
            yield Sprite(f"pipe_{sideways}", half.transposed())
    collar, shaft = _duct(TILE)
    yield Sprite("pipe_narrow_top", collar)
    yield Sprite("pipe_narrow", shaft)


def _liquid(phase: int, surface: str, body: Picture) -> list[Picture]:
    def colour_at(opening: Opening, x: int, y: int) -> str:
        depth = y - round(1.2 + 1.1 * math.sin((x + phase * 4 + 0.5) * math.tau / TILE))
        if opening.ends and depth < len(surface):
            return CLEAR if depth < 0 else surface[depth]
        if opening.ends and y >= TILE - 2:
            return surface[TILE - y]
        if opening.sides and inset(x) < 7:
            # An open side is a fall: streaks run down it, each at its own height.
            streak = (y - phase * 4 + inset(x) * 5 + x // 8 * 6) % TILE
            if inset(x) == 0:
                return surface[0 if streak < 6 else 1]
            if inset(x) == 1 or (inset(x) % 2 == 1 and streak < 10 - inset(x)):
                return surface[1 if inset(x) < 4 and streak < 4 else -1]
        return body.get(x, y)

    return joining(colour_at)


def _lava(phase: int) -> list[Picture]:
    body = Picture(TILE, TILE, "r", wraps=True)
    for x, y, age in ((3, 9, 0), (11, 13, 2), (12, 4, 1)):
        size = (1.2, 2.2, 3.0, 2.2)[(phase + age) % 4]
        body.oval(x, y, size, size / 2, "o").oval(x, y, size - 1.6, 0.6, "y" if size > 2.5 else "o")
    body.box(5 + phase // 2, 2, 3, 1, "n").box(2 - phase // 2, 14, 4, 1, "n")
    return _liquid(phase, "zyyoo", body)


def water(name: str, surface: str, body: str) -> Sprite:
    """The surface's ramp runs down from its crest."""
    pictures = []
    for phase, (shift, length) in enumerate(((0, 1), (1, 2), (2, 2), (1, 1))):
        pictures += _liquid(
            phase, surface, Picture(TILE, TILE, body).box(2 + shift, 11, length, 1, surface[-1])
        )
    return Sprite(name, pictures, joins="water", ticks=14)


def _ice() -> list[Picture]:
    """One sheet however many cells it has, with a glassy top and glints here and there inside."""
    plain = Picture.of(TILE, TILE, lambda x, y: "EEEEEFFFEFEEEEEE"[(x + y) % TILE])

    def colour_at(opening: Opening, x: int, y: int) -> str:
        distance = edge_distance(opening, x, y, 1)
        if distance <= 0:
            return CLEAR if distance < 0 else "B"
        if opening.ends and y <= 6:
            return "w" if y <= 2 or plain.get(x, y) == "F" else "F" if y <= 4 else "E"
        if distance <= 2:
            return "F" if x < 8 and inset(x) == distance else "Dx"[distance - 1]
        return plain.get(x, y)

    glint = Picture(TILE, TILE).paste(plain).line((7, 12), (7, 6), "w").line((4, 9), (10, 9), "w")
    crack = Picture(TILE, TILE).paste(plain).line((3, 4), (8, 8), "D").line((8, 8), (7, 13), "D")
    return [*joining(colour_at), glint, crack.line((8, 8), (13, 6), "D")]


def _mud(phase: int) -> Picture:
    mud = still("texture.soil").recoloured("012", "kab").box(0, 0, TILE, 5, "c").box(0, 0, TILE, 1, "a")
    for x, length in ((1, 3), (6, 6), (11, 2)):
        mud.box(x, 5, 3, length, "c").box(x + 1, 5 + length, 1, 1, "c").box(x + 2, 5, 1, length, "b")
    mud.box(0, 1, TILE, 2, "d").box(2, 1, 4, 1, "f").box(6, 1, 2, 1, "e").box(11, 1, 3, 1, "e")
    return mud.oval(10.5, 3.5, phase * 0.6 + 0.1, phase * 0.5 + 0.1, "e")


def sprites() -> Iterator[Sprite]:
    yield from _crates()
    face, *turning = coin_frames()
    yield Sprite("coin", [face] * 4 + turning, ticks=5)
    yield Sprite("gem", glinting(inked("gem")[0].cropped(-1, -2, TILE, TILE), "HIJL", "IJLw"), ticks=5)
    yield Sprite("key", glinting(inked("key")[0].cropped(0, -4, TILE, TILE), "oyz", "yww"), ticks=6)
    yield Sprite("heart", glinting(inked("heart")[0].cropped(-1, -2, TILE, TILE), "nrL", "rLw"), ticks=5)
    feather = inked("feather")[0]
    yield Sprite("feather", [feather.cropped(0, -drop, TILE, TILE) for drop in (0, 1, 2, 1)], ticks=12)
    spikes = Picture(TILE, TILE).paste(still("spike"), 0, 8).paste(still("spike"), 8, 8)
    yield Sprite("spikes", spikes)
    yield Sprite("spikes_down", spikes.flipped())
    yield Sprite("spikes_left", spikes.transposed())
    yield Sprite("spikes_right", spikes.transposed().mirrored())
    yield Sprite("sign_arrow", inked("sign_arrow"))
    yield Sprite("ice", _ice(), joins="ice", variants=2)
    yield Sprite("mud", [_mud(phase) for phase in range(4)], ticks=20, group="ground")
    yield from _ducts()
    yield Sprite("lava", [picture for phase in range(4) for picture in _lava(phase)], joins="lava", ticks=10)
    yield water("water", "FDCC", "B")
    yield Sprite(
        "placeholder",
        Picture.of(TILE, TILE, lambda x, y: shade("kJ", (x // 4 + y // 4) % 2)).slab(6, 6, 4, 4, "yyy"),
    )
