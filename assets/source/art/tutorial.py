"""The pictures that docs/make-a-game.md offers. They are plain, so that its reader feels able to do better."""

from collections.abc import Iterator

from drawings import frames
from palette import CLEAR, INK
from picture import Picture, between
from sheet import Sprite


def _penguin(step: int = 0) -> Picture:
    penguin = Picture(16, 16).oval(8, 8, 5, 7, "A").oval(9.5, 10.5, 3, 4, "w").oval(10, 5, 2.4, 2, "w")
    penguin.box(10, 4, 1, 2, INK).box(12, 5, 3, 2, "o").box(4, 7, 8, 1, "r").box(2, 8, 3, 1, "r")
    return penguin.box(5 - step, 14, 3, 1, "o").box(9 + step, 14, 3, 1, "o").outline()


def _ground() -> Picture:
    ground = Picture(48, 48, "C").box(45, 0, 3, 48, "B").box(0, 45, 48, 3, "B")
    for left in (0, 16, 32):
        for top in (0, 16, 32):
            ground.line((left + 5, top + 12), (left + 8, top + 9), "D")
        ground.box(left, 0, 16, 5, "w").oval(left + 4, 5, 4, 2, "w").oval(left + 12, 5, 4, 3, "w")
    return ground.box(0, 0, 48, 1, "A").box(0, 47, 48, 1, "A").box(0, 0, 1, 48, "A").box(47, 0, 1, 48, "A")


def _sky() -> Picture:
    sky = Picture.of(480, 270, lambda _, y: "DxEF"[min(3, y // 55)]).oval(390, 60, 20, 20, "z")
    for flake in range(60):
        sky.box(between(0, 478, flake, 3), between(0, 268, flake, 4), 2, 2, "w")
    return sky


def _mountains() -> Picture:
    mountains = Picture(480, 150, wraps=True)
    for x, top in ((60, 30), (310, 45), (190, 5), (420, 60)):
        mountains.polygon("M", (x, top), (x + 150 - top, 150), (x - 150 + top, 150))
        mountains.polygon(
            "w", (x, top), (x + 24, top + 24), (x + 8, top + 19), (x - 3, top + 28), (x - 22, top + 22)
        )
    return mountains


def _fish() -> Picture:
    fish = Picture(16, 16).oval(9.5, 8, 5, 3.4, "o").polygon("o", (1, 4), (7, 8), (1, 12))
    return fish.box(7, 9, 5, 1, "y").put(12, 7, INK).outline()


def _crab(step: int) -> Picture:
    crab = Picture(16, 16).oval(8, 11, 5, 3, "r").box(1, 6 + step, 3, 3, "n").box(12, 7 - step, 3, 3, "n")
    for x in (5, 9):
        crab.box(x, 6, 2, 3, "w").put(x + 1, 7, INK).box(x - 1 + 2 * step, 14, 2, 1, "n")
    return crab.outline()


def _igloo() -> Picture:
    igloo = Picture(32, 32).oval(16, 32, 15, 20, "w")
    for y in (17, 22, 27):
        igloo.tint(Picture(32, 1, "E"), 0, y)
    return igloo.oval(16, 32, 5, 10, "A").box(0, 31, 32, 1, CLEAR).outline("A")


def _hole() -> Picture:
    return Picture(16, 16).oval(8, 16, 8, 15, "E").oval(8, 16, 6, 13, "A")


def _logo() -> Picture:
    logo = Picture(220, 56).oval(110, 28, 108, 26, "w").oval(110, 28, 105, 23, "B")
    letters = Picture(48, 9)
    for index, letter in enumerate(frames("snow_day")):
        letters.paste(letter, index * 6)
    return logo.paste(Picture.of(144, 27, lambda x, y: letters.get(x // 3, y // 3)), 54, 18).paste(
        _penguin().doubled(), 18, 12
    )


def sprites() -> Iterator[Sprite]:
    yield Sprite("penguin", _penguin())
    yield Sprite("penguin.walk", [_penguin(2), _penguin(-1)])
    yield Sprite("ground", _ground())
    yield Sprite("sky", _sky())
    yield Sprite("mountains", _mountains())
    yield Sprite("coin", _fish())
    yield Sprite("goal", _igloo())
    yield Sprite("crab", [_crab(0), _crab(1)])
    yield Sprite("hole", _hole())
    yield Sprite("logo", _logo())
