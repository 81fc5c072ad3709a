"""Hazards, prizes, mechanisms, particles and the interface."""

import math
from collections.abc import Iterator

from picture import Picture, noise
from sheet import Sprite

from .pen import hatched, polar, ring, star, write


def pins() -> Picture:
    """Two red drawing pins, points up."""
    pin = Picture(8, 16).polygon("r", (3.5, 4), (6, 14), (1, 14)).rim(1, 0, "n").box(3, 5, 1, 6, "o")
    pin.box(1, 14, 5, 2, "r").outline("m").box(3, 3, 1, 2, "r")
    return Picture(16, 16).paste(pin).paste(pin, 8)


def red_ink(frame: int, surface: bool) -> Picture:
    def colour_at(x: int, y: int) -> str:
        depth = y - 4 - round(math.sin((x / 16 + frame / 4) * math.tau)) if surface else y + 12
        if depth < 4:
            return "." if depth < 0 else "morr"[depth]
        return "m" if depth > 19 or depth > 15 and (x + y) % 2 else "n"

    return Picture.of(16, 16, colour_at)


def bookmark(ramp: str, sway: int) -> Picture:
    picture = Picture(16, 28).box(3, 3, 1, 24, "3").box(1, 26, 5, 2, "2").oval(3.5, 3, 2, 2, "y")
    tail = 17 + 3 * (ramp[0] == "p")
    ribbon = Picture(16, 28).polygon(
        ramp[1], (5, 4), (12, 4), (12 + sway, tail), (8.5 + sway, tail - 4), (5 + sway, tail)
    )
    return picture.paste(ribbon.rim(1, 0, ramp[0]).rim(-1, 0, ramp[2]).box(8, 7, 1, 4, ramp[2])).outline()


def asterisk(size: int, turns: float) -> Picture:
    middle = size / 2
    picture = star(size, middle - 3, 5, turns - 0.25, "y", 2)
    for arm in range(5):
        picture.oval(*polar((middle, middle), middle - 3, turns - 0.25 + arm / 5), 1.9, 1.9, "y")
    return picture.rim(0, -1, "z").outline("a")


def small_asterisk() -> Picture:
    return star(11, 4, 6, 0.25, "y").box(4, 4, 3, 3, "z").outline("a")


def stem(frame: int) -> Picture:
    """An i, and a ring where its dot should be."""
    picture = write(Picture(22, 44), "i", (4, 41), 2.3, "k").rim(-2, -1, "K").outline("w")
    for step in range(8):
        x, y = polar((11, 7), 5.5, (step + frame / 3) / 8)
        picture.box(round(x) - 1, round(y) - 1, 2, 2, "y").put(round(x), round(y), "u")
    return picture


def dagger(glint: int) -> Picture:
    picture = (
        Picture(16, 22).polygon("s", (6, 8), (10, 8), (8, 22)).box(7, 1, 2, 8, "y").box(3, 6, 10, 2, "y")
    )
    return picture.box(2, 5, 2, 4, "y").box(12, 5, 2, 4, "y").outline().box(7, 9 + glint * 2, 1, 2, "w")


def pencil(wear: int) -> Picture:
    picture = hatched(Picture(16, 16).box(0, 0, 16, 16, "1").box(1, 1, 14, 14, "w"), "w", "2", 3)
    picture.dots("2", (0, 0), (15, 0), (0, 15), (15, 15))
    rubbed = [(x, y) for x, y, _ in picture.pixels() if noise(x // 2, y) < wear * 0.16]
    return picture.dots(".", *rubbed)


def dotted(colour: str) -> Picture:
    """Where a block will be."""
    edge = Picture(16, 16).box(1, 1, 14, 14, colour).box(2, 2, 12, 12, ".")
    return edge.dots(
        ".", *[(x, y) for x, y, _ in edge.pixels() if {x % 4, y % 4} & {3} or x % 4 * (y % 4) == 0]
    )


def tile(ramp: str, sun: bool) -> Picture:
    """Sun and moon, so that the two differ by more than colour."""
    picture = (
        Picture(16, 16, "k").slab(0, 0, 16, 16, ramp).box(2, 2, 12, 12, ramp[0]).box(3, 3, 10, 10, ramp[1])
    )
    if sun:
        return picture.paste(star(9, 4, 8, 0, "w"), 3, 3).oval(7.5, 7.5, 2.5, 2.5, "w")
    return picture.oval(8, 8, 4, 4, "w").oval(10, 7, 3, 3, ramp[1])


def note() -> Picture:
    """A sticky note on a pin."""
    picture = Picture(18, 20).box(8, 12, 1, 8, "2").box(2, 2, 14, 12, "z").box(2, 2, 14, 2, "y")
    picture.box(4, 6, 10, 1, "b").box(4, 8, 7, 1, "b").box(4, 10, 8, 1, "b")
    return (
        picture.dots(".", (15, 13), (14, 13), (15, 12)).dots("y", (13, 12), (14, 11), (13, 13)).outline("a")
    )


def drop(ramp: str) -> Picture:
    picture = Picture(9, 11).polygon(ramp[1], (4.5, 0), (7.5, 6), (1.5, 6)).ball(4.5, 6.5, 3.5, 3.5, ramp)
    return picture.outline()


def burst(size: int, age: int, colours: str) -> Picture:
    picture, middle = Picture(size, size), size / 2
    for index in range(8):
        radius = max(0.8, size / 9 * (1 - age / 5))
        place = polar((middle, middle), (middle - 2) * (age + 2) / 6 * (1 - index % 2 / 4), index / 8)
        picture.oval(*place, radius, radius, colours[index % len(colours)])
    return picture


def particles() -> Iterator[Sprite]:
    for name, size, colours in (
        ("dust", 10, "23"),
        ("sparkle", 18, "yz"),
        ("puff", 26, "rnJ"),
        ("firework", 48, "ysJw"),
    ):
        yield Sprite(name, [burst(size, age, colours) for age in range(5)], ticks=3, anchor="centre")
    streaks = [
        Picture(16, 9).box(age * 3, 3, 16, 3 - age // 2, "s").box(age * 4, 0, 5, 1, "q") for age in range(4)
    ]
    yield Sprite("streak", streaks, ticks=3, anchor="centre")


def interface() -> Iterator[Sprite]:
    yield Sprite("hud.gem", small_asterisk())
    blot = star(11, 4, 8, 0, "r").oval(5.5, 5.5, 3, 3, "r")
    yield Sprite("hud.deaths", blot.dots("k", (4, 5), (6, 5)))
    yield Sprite("hud.heart", drop("qsw"))
    yield Sprite("hud.heart.empty", drop("KKK"))
    glass = Picture(9, 11).polygon("F", (1, 1), (8, 1), (1, 10), (8, 10)).box(3, 4, 3, 3, "F")
    yield Sprite("hud.clock", glass.box(1, 1, 7, 1, "y").box(1, 9, 7, 1, "y").box(3, 7, 3, 2, "u").outline())
    lock = ring(Picture(10, 11), (4.5, 4), 2.4, "3").slab(1, 5, 8, 5, "uyz").box(4, 6, 2, 2, "k")
    yield Sprite("icon.lock", lock.outline())
    yield Sprite(
        "icon.check", Picture(11, 9).line((2, 5), (4, 7), "s", 2).line((4, 7), (9, 2), "s", 2).outline()
    )
    nib = (
        Picture(11, 8)
        .polygon("y", (0, 2), (4, 0), (10, 3.5), (4, 7), (0, 5))
        .rim(0, 1, "u")
        .box(4, 3, 6, 1, "a")
    )
    yield Sprite("cursor", [nib, nib.cropped(-1, 0, 11, 8)], ticks=16)
    panel = Picture(24, 24, "k").box(1, 1, 22, 22, "e").box(2, 2, 20, 20, "k").box(3, 3, 18, 18, "K")
    panel.box(4, 4, 16, 16, "k")
    for x in (1, 20):
        panel.box(x, 1, 3, 3, "y").box(x, 20, 3, 3, "y")
    yield Sprite("panel", panel)
    pointer = Picture(10, 6).polygon("e", (0, 0), (10, 0), (5, 6)).polygon("k", (1, 0), (9, 0), (5, 4))
    yield Sprite("panel.pointer", pointer)


def sprites() -> Iterator[Sprite]:
    for name, picture in zip(("pins", "pins_right", "pins_down", "pins_left"), pins().turns()):
        yield Sprite(name, picture)
    # The five joining tiles: only those that are joined above have no surface.
    waves = [red_ink(frame, shape in (0, 2)) for frame in range(4) for shape in range(5)]
    yield Sprite("lava", waves, joins="lava", ticks=12)
    yield Sprite("checkpoint", bookmark("123", 0))
    yield Sprite("checkpoint_reached", [bookmark("pqs", sway) for sway in (0, 1, 2, 1)], ticks=9)
    yield Sprite("gem", [asterisk(17, step / 30) for step in range(6)], ticks=6)
    yield Sprite("stem", [stem(frame) for frame in range(3)], ticks=7)
    yield Sprite("vellum/stem", [stem(frame).recoloured("kKw", "yzk") for frame in range(3)], ticks=7)
    yield Sprite("dagger", [dagger(glint) for glint in range(4)])
    bars = [Picture(24, 20).slab(2, 8 + bob, 20, 5, "qsw").outline() for bob in (0, 1, 2, 1)]
    yield Sprite(
        "em_dash", [bar.paste(star(5, 2, 4, 0, "z"), 1 + n * 6, n % 2 * 2) for n, bar in enumerate(bars)]
    )
    yield Sprite("pencil", pencil(0))
    yield Sprite("pencil_smudged", [pencil(2), pencil(3)], ticks=3)
    yield Sprite("pencil_gone", dotted("2"))
    dots = [
        Picture(16, 16).ball(8, 8, 6 + swell, 6 - swell, "qssw").outline("w") for swell in (0, 0.6, 0, -0.6)
    ]
    yield Sprite("dot", dots, ticks=9)
    yield Sprite("dot_spent", ring(Picture(16, 16), (7.5, 7.5), 5, "s", 3))
    for name, ramp in (("either", "uyz"), ("or", "DEF")):
        yield Sprite(name, tile(ramp, name == "either"))
        yield Sprite(f"{name}_open", dotted(ramp[1]))
    yield Sprite("sign", note())
    yield from particles()
    yield from interface()
