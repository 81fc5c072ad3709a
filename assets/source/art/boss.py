"""The boss: the Kiln, a pot-bellied iron stove that walks."""

from collections.abc import Iterator

from palette import INK
from picture import Picture
from sheet import Sprite

CANVAS = (40, 40)


def _body(gape: int, flicker: int, hurt: bool) -> Picture:
    body = Picture(*CANVAS)
    body.slab(9, 4, 5, 9, "123").slab(8, 3, 7, 3, "uve").polygon(
        "o", (9, 3), (10.5 + flicker * 2, 0), (14, 3)
    )
    body.put(11, 2, "z")
    body.ball(20, 22, 14, 12.5, "1234").slab(10, 10, 21, 3, "uve").dots("4", (8, 21), (9, 26), (12, 30))
    for x in (17, 22, 27):
        body.polygon("y", (x - 2, 10), (x + 0.5, 5), (x + 3, 10)).put(x, 8, "z")
    for x, slant in ((17, 1), (26, -1)):
        if hurt:
            body.line((x, 15), (x + 3, 18), "w").line((x + 3, 15), (x, 18), "w")
        else:
            body.box(x - 1, 15, 6, 4, INK).box(x, 16, 4, 2, "y").box(x + 2, 16, 1, 2, "n").put(x + 1, 17, "z")
            body.line((x - 1, 15 - slant), (x + 4, 15 + slant), INK).put(x + 2 + slant, 15, INK)
    top, height = 21 - gape // 2, 8 + gape
    body.slab(15, top, 18, height, "buv").box(16, top + 1, 16, height - 2, "n")
    for x in range(16, 32):
        tongue = 2 + gape + (x * 5 + flicker * 3) % 3
        body.box(x, top + height - 1 - tongue, 1, tongue, "o").box(
            x, top + height - tongue + 1, 1, tongue - 2, "z"
        )
    for x in range(17, 30, 4):
        body.box(x, top + 1, 3, 1, "w").box(x + 1, top + 2, 1, 2, "5").box(x + 2, top + height - 3, 1, 2, INK)
    return body


def _kiln(
    feet: tuple[int, int] = (0, 0),
    *,
    bob: int = 0,
    fists: int = 0,
    gape: int = 0,
    flicker: int = 0,
    hurt: bool = False
) -> Picture:
    kiln = Picture(*CANVAS)
    for x, lift in zip((11, 23), feet):
        kiln.box(x + 1, 30, 3, 6 - lift, "2").slab(x - 1, 36 - lift, 8, 3, "uve")
    kiln.ball(35, 25 - fists + bob, 3.4, 3.4, "buv").paste(_body(gape, flicker, hurt), 0, 1 + bob)
    arm = Picture(*CANVAS).line((10, 21 + bob), (6, 25 - fists + bob), "3", 3)
    return kiln.paste(arm.ball(6, 27 - fists + bob, 4, 4, "uve").outline()).outline()


def sprites() -> Iterator[Sprite]:
    yield Sprite(
        "boss", [_kiln((2, 0)), _kiln(bob=1, flicker=1), _kiln((0, 2), fists=1), _kiln(bob=1, flicker=1)]
    )
    yield Sprite("boss.jump", [_kiln((1, 3), fists=10, flicker=flicker) for flicker in (0, 1)], ticks=5)
    yield Sprite("boss.breathe", [_kiln(fists=4, gape=4, flicker=step, bob=step) for step in (0, 1)], ticks=4)
    struck = _kiln(bob=1, fists=8, gape=2, hurt=True)
    yield Sprite("boss.hurt", [struck.recoloured("1234", "nroy"), struck], ticks=6)
