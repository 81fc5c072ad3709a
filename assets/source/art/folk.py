"""Those who speak: the sign, and the villager with a portrait."""

from collections.abc import Iterator

from palette import INK
from picture import Picture
from sheet import Sprite


def _sign() -> Picture:
    sign = Picture(18, 17).box(8, 11, 1, 5, "d").box(9, 11, 1, 5, "c").box(8, 11, 2, 1, "b")
    sign.slab(1, 1, 16, 10, "def").dots("c", (2, 2), (15, 2), (2, 9), (15, 9), (7, 15)).dots("b", (10, 15))
    for x, y, length in ((4, 3, 4), (9, 3, 5), (4, 5, 6), (11, 5, 3), (4, 7, 3), (8, 7, 4)):
        sign.box(x, y, length, 1, "b")
    return sign.outline()


def _villager(bob: int = 0, *, mouth: bool = False, waves: bool = False) -> Picture:
    """An old badger in a green coat, who leans on a stick."""
    body = (
        Picture(22, 24)
        .box(6, 21, 3, 2, "2")
        .box(11, 21, 4, 2, "2")
        .box(17, 13, 1, 10, "d")
        .box(16, 12, 2, 1, "e")
    )
    body.ball(10, 17, 5.6, 5, "ghi").box(12, 15, 1, 6, "g").dots("y", (13, 16), (13, 19)).box(
        15, 14, 2, 2, "3"
    )
    head = (
        Picture(22, 24).oval(6, 4, 1.6, 1.8, "2").oval(12, 3.6, 1.6, 1.6, "2").ball(10, 8.5, 5.6, 4.6, "5ww")
    )
    head.box(13, 8, 4, 3, "w").box(16, 8, 2, 2, "1").line((6, 5), (14, 8), "2", 2).box(11, 7, 2, 2, "2")
    head.dots("w", (12, 7)).box(13, 11, 3, 1, "n" if mouth else "5")
    body.paste(head, 0, bob).box(6, 13 + bob, 8, 1, "r").box(5, 14 + bob, 2, 2, "n")
    if waves:
        body.line((5, 16), (2, 12), "h", 2).box(1, 10, 2, 2, "3")
    return body.outline()


def _portrait() -> Picture:
    face = Picture(32, 32).ball(16, 33, 13, 8, "ghi").oval(16, 26, 9, 3, "n").oval(16, 25, 8, 2.5, "r")
    for x in (7, 25):
        face.oval(x, 6, 3.6, 3.6, "5").oval(x, 6.5, 2.2, 2.2, "2")
    face.ball(16, 15, 12, 10, "45w").oval(16, 17, 5, 8, "w")
    for side in (-1, 1):
        face.polygon("2", (16 + side * 3, 6), (16 + side * 8, 7), (16 + side * 9, 17), (16 + side * 3, 20))
        x = 15 + side * 6 - (side > 0) + (side < 0)
        face.box(x, 13, 2, 3, INK).dots("w", (x, 13)).box(x - 1, 11, 4, 1, "4")
    face.oval(16, 19.5, 2.6, 1.8, INK).dots("3", (15, 18)).box(14, 23, 4, 1, "2").dots(
        "2", (13, 22), (18, 22)
    )
    return face.outline()


def _pointer() -> Picture:
    pointer = Picture(10, 6)
    for row in range(4):
        pointer.box(1 + row, row, 8 - 2 * row, 1, "d" if row else "c")
    return pointer.outline()


def sprites() -> Iterator[Sprite]:
    yield Sprite("sign", _sign())
    yield Sprite("villager", [_villager(), _villager(1)], ticks=40)
    yield Sprite("villager.talk", [_villager(mouth=True, waves=True), _villager(1)], ticks=14)
    yield Sprite("villager.portrait", _portrait())
    yield Sprite("panel.pointer", _pointer())
