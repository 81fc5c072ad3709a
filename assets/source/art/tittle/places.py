"""The three parts of the book: a notebook, a blueprint, and gold on dyed vellum."""

import math
from collections.abc import Callable, Iterator

from picture import Picture, between, noise
from sheet import Sprite

from .pen import curve, gear, hatched, polar, ring, star

WIDTH, HEIGHT = 480, 270
VARIANTS = 4
Filling = Callable[[int, int, int], str]


def print_lines(x: int, y: int, variant: int) -> str:
    """A paragraph, too small to read."""
    if y % 4 == 0 or (x + between(0, 6, y // 4, variant)) % between(5, 8, variant, y // 4, 1) == 0:
        return "c"
    return "b" if y % 4 == 2 or y % 4 == 1 and noise(x, y, variant) < 0.25 else "c"


def section_lines(x: int, y: int, variant: int) -> str:
    return "C" if (x + y) % 8 == 0 else "A"


def diaper(x: int, y: int, variant: int) -> str:
    distance = abs(x - 8) + abs(y - 8)
    return "q" if distance == 8 else "y" if distance <= variant % 2 else "k" if distance in (7, 9) else "p"


def ground(edge: str, filling: Filling) -> list[Picture]:
    """The joining strip. `edge` gives the colours from an open side inward."""

    def tile(depth_at: Callable[[int, int], int], variant: int = 0) -> Picture:
        def colour_at(x: int, y: int) -> str:
            depth = depth_at(min(x, 15 - x), min(y, 15 - y))
            return edge[depth] if depth < len(edge) else filling(x, y, variant)

        return Picture.of(16, 16, colour_at)

    edges = [tile(min), tile(lambda x, y: x), tile(lambda x, y: y), tile(max)]
    return edges + [tile(lambda x, y: 16, variant) for variant in range(VARIANTS + 1)]


def layer() -> Picture:
    return Picture(WIDTH, HEIGHT, wraps=True)


def hill(x: float, seed: int) -> int:
    angle = x / WIDTH * math.tau
    return round(18 * math.sin(2 * angle + seed) + 9 * math.sin(5 * angle + seed * 2))


def books(picture: Picture, x: int, foot: int, count: int, size: int, ramps: list[str]) -> Picture:
    """A pile, seen from the spines. A ramp is the line, the cover and its bands."""
    for index in range(count):
        line, cover, band = list(ramps[index % len(ramps)])
        width, height = between(4 * size, 6 * size, x, index), size + between(0, size // 3, index, x)
        left, foot = x - width // 2 + between(-size // 2, size // 2, index, x, 2), foot - height
        picture.box(left, foot, width, height + 1, line).box(left + 1, foot + 1, width - 2, height - 1, cover)
        for across in (size // 2, width - size // 2 - 2):
            picture.box(left + across, foot + 1, max(1, size // 5), height - 1, band)
        picture.box(left + width // 3, foot + height // 2, width // 3, 1, band)
    return picture


def upright_pencil(picture: Picture, x: int, top: int, foot: int, half: int, ramp: str) -> Picture:
    """The ramp is the lead, the shaded face, the lit face and the wood."""
    neck = top + half * 3
    part = Picture(picture.width, picture.height).polygon(
        ramp[3], (x, top), (x + half, neck), (x - half, neck)
    )
    part.tint(Picture(picture.width, half + 1, ramp[0]), 0, top).box(
        x - half, neck, half * 2, foot - neck, ramp[2]
    )
    return picture.paste(
        part.box(x + half // 3, neck, half - half // 3, foot - neck, ramp[1]).outline(ramp[0])
    )


def notebook() -> Iterator[Picture]:
    paper = Picture.of(
        WIDTH, HEIGHT, lambda x, y: "M" if y % 16 == 15 else "e" if noise(x, y) < 0.01 else "f"
    )
    yield paper.box(44, 0, 1, HEIGHT, "J").box(47, 0, 1, HEIGHT, "J")
    far = layer()
    for x in range(WIDTH):
        far.box(x, 175 + hill(x, 1), 1, HEIGHT, "f")
    for x, height in ((286, 44), (304, 26), (322, 58)):
        far.box(x, 170 - height, 18, HEIGHT, "f").polygon(
            "e", (x - 3, 170 - height), (x + 9, 148 - height), (x + 21, 170 - height)
        )
    hatched(far, "f", "e").outline("d")
    for x, y in ((293, 134), (311, 152), (329, 122), (329, 142)):
        far.box(x, y, 4, 7, "d")
    ring(far.oval(130, 62, 17, 17, "f"), (130, 62), 17, "d").box(123, 57, 2, 3, "d").box(135, 57, 2, 3, "d")
    curve(far, "d", [(122, 66), (130, 74), (138, 66)])
    for ray in range(12):
        far.line(polar((130, 62), 22, ray / 12), polar((130, 62), 28 + ray % 2 * 5, ray / 12), "d")
    for x, y in ((20, 80), (210, 44), (380, 66)):
        cloud = Picture(64, 26).oval(16, 17, 14, 7, "w").oval(30, 12, 13, 10, "w").oval(46, 17, 15, 7, "w")
        far.paste(cloud.outline("d"), x, y)
        curve(
            curve(far, "d", [(x + 70, y + 30), (x + 74, y + 27), (x + 76, y + 32)]),
            "d",
            [(x + 76, y + 32), (x + 78, y + 27), (x + 82, y + 30)],
        )
    yield far
    near = layer()
    for x, count in ((50, 6), (215, 4), (380, 7)):
        books(near, x, HEIGHT, count, 13, ["def", "dfe"])
    for x, top in ((120, 165), (138, 190), (295, 150), (455, 185)):
        upright_pencil(near, x, top, HEIGHT, 6, "deef")
    yield near


def blueprint() -> Iterator[Picture]:
    yield Picture.of(WIDTH, HEIGHT, lambda x, y: "G" if x % 16 == 0 or y % 16 == 0 else "C")
    far = layer()
    for x, y, radius, teeth in ((90, 100, 58, 16), (171, 62, 36, 10), (370, 130, 74, 20), (283, 72, 28, 8)):
        ring(gear(far, (x, y), radius, teeth, "C", "D"), (x, y), radius + 8, "G", 5)
        far.box(x - 5, y, 11, 1, "D").box(x, y - 5, 1, 11, "D")
    for x, y, length in ((32, 176, 116), (296, 38, 148)):
        far.box(x, y, length, 1, "D").box(x, y - 4, 1, 9, "D").box(x + length, y - 4, 1, 9, "D")
    yield far
    near = layer().box(0, 208, WIDTH, 3, "B").box(0, 232, WIDTH, 3, "B")
    for x in range(0, WIDTH, 24):
        near.line((x, 233), (x + 12, 209), "B", 2).line((x + 12, 209), (x + 24, 233), "B", 2)
    for x in (0, 240):
        near.box(x - 5, 120, 10, 150, "B").box(x - 8, 126, 16, 4, "B")
        for step in range(240):
            y = 200 - round((step - 120) ** 2 / 190)
            near.box(x + step, y, 1, 208 - y if step % 12 == 0 else 3, "B")
    yield near


def sky() -> Picture:
    picture = Picture.of(WIDTH, HEIGHT, lambda x, y: "X" if y + (x + y) % 2 * 16 > 170 else "W")
    for index in range(90):
        x, y = between(0, WIDTH, index, 1), between(0, 200, index, 2)
        picture.paste(star(5, 2 * (index % 6 == 0), 4, 0, "Z" if index % 3 else "u"), x, y)
    return picture


def vellum() -> Iterator[Picture]:
    yield sky()
    far = layer().oval(330, 72, 26, 26, "Y").oval(341, 65, 22, 22, ".")
    ring(ring(far, (330, 72), 38, "Y", 3), (330, 72), 44, "X")
    for index, x in enumerate(range(0, WIDTH, 30)):
        top = between(140, 200, index, 7)
        far.box(x, top, 24, HEIGHT, "W").polygon("W", (x - 2, top), (x + 12, top - 34), (x + 26, top))
        far.box(x + 10, top + 8, 3, 6, "Y" if index % 3 else "u")
    yield far
    near = layer()
    for x in range(0, WIDTH, 160):
        arch = Picture(160, HEIGHT, "V").oval(80, 110, 73, 96, ".").box(7, 110, 146, HEIGHT, ".")
        near.paste(
            arch.rim(0, 2, "X").box(0, 108, 10, 5, "X").box(150, 108, 10, 5, "X").box(0, 268, 160, 2, "V"), x
        )
    for x in range(0, WIDTH, 160):
        for y in range(116, HEIGHT, 4):
            near.put(x + round(4 * math.sin(y / 8)), y, "Y").put(x + round(4 * math.sin(y / 8)), y + 1, "Y")
        ring(near, (x, 36), 12, "X").paste(star(15, 7, 8, 0, "X"), x - 7, 29)
    yield near


def scenery() -> Iterator[Sprite]:
    tuft = Picture(11, 6)
    for x in (0, 3, 7, 10):
        tuft.line((3 + x // 2, 5), (x, x % 3), "b")
    yield Sprite("notebook.tuft", tuft)
    daisy = Picture(9, 14).box(4, 6, 1, 8, "b").line((4, 11), (7, 9), "b")
    yield Sprite("notebook.daisy", daisy.paste(star(9, 3, 6, 0, "w", 2).outline("c").box(3, 3, 2, 2, "c")))
    datum = ring(Picture(9, 13).box(4, 0, 1, 13, "D").box(0, 4, 9, 1, "D"), (4, 4), 3, "D")
    yield Sprite("blueprint.datum", datum)
    sprig = curve(Picture(11, 14), "Y", [(5, 13), (3, 8), (8, 5), (5, 2)])
    yield Sprite(
        "vellum.sprig", sprig.oval(2, 8, 2, 1.2, "Y").oval(8.5, 8, 2, 1.2, "Y").oval(5, 2, 2, 2, "Y")
    )
    scraps = Picture(240, 180)
    for index in range(5):
        scraps.box(between(0, 236, index, 4), index * 36, 2, 1 + index % 2, "w")
    yield Sprite("scraps", scraps)

    def rubbed(x: int, y: int) -> str:
        gap = 5 + abs(y % 18 - 9) * 0.7 + noise(y // 2) * 3 - x
        return "w" if gap > 3 else "J" if gap > 0 else "I" if gap > -9 and noise(x, y) < 0.06 else "."

    yield Sprite("rubbed_edge", Picture.of(28, HEIGHT + 2, rubbed))


def sprites() -> Iterator[Sprite]:
    for name, edge, filling, backdrops in (
        ("notebook", "kaddc", print_lines, notebook),
        ("blueprint", "FEAD", section_lines, blueprint),
        ("vellum", "zyuk", diaper, vellum),
    ):
        yield Sprite(f"{name}/ground", ground(edge, filling), joins="ground", variants=VARIANTS)
        for depth, picture in zip(("paper", "far", "near"), backdrops()):
            yield Sprite(f"{name}.{depth}", picture)
    yield from scenery()
