"""The pictures of the game that `ledge new --game` writes. Each is a file of its own, to paint over."""

import math
from collections.abc import Iterator

from palette import CLEAR, INK
from picture import Picture, between
from sheet import Sprite


def _robot(feet: tuple[int, int] = (0, 0), bob: int = 0, arm: int = 0, eyes: str = "open") -> Picture:
    """`feet` are how far each is ahead, and `arm` how high the hands are."""
    robot = Picture(20, 20)
    for x, step in zip((6, 11), feet):
        robot.box(x + step, 16, 2, 3, "3").box(x + step, 18, 3, 1, "4")
    body = Picture(20, 20).slab(6, 12, 8, 4, "oyz").box(9, 13, 2, 2, "r")
    body.line((5, 13), (2, 14 - arm), "4").line((14, 13), (17, 14 - arm), "4")
    body.slab(4, 4, 12, 8, "oyz").dots(CLEAR, (4, 4), (15, 4)).box(7, 6, 8, 4, "A")
    body.box(8, 3, 1, 1, "4").box(8, 1, 2, 2, "r")
    for x in (9, 13):
        if eyes == "open":
            body.box(x, 7, 1, 2, "t")
        else:
            body.box(x - 1, 8 if eyes == "shut" else 7, 2, 1, "r" if eyes == "hurt" else "t")
    return robot.paste(body, 0, bob).outline()


def _hero() -> Iterator[Sprite]:
    yield Sprite("hero.stand", [_robot(), _robot(bob=1)])
    yield Sprite("hero.walk", [_robot((-2, 2), arm=1), _robot(bob=1), _robot((2, -2), arm=-1), _robot(bob=1)])
    yield Sprite("hero.jump", _robot((-2, 1), arm=3))
    yield Sprite("hero.fall", _robot((-1, 2), arm=5))
    yield Sprite("hero.win", [_robot(arm=5, eyes="glad"), _robot(bob=1, arm=2, eyes="glad")])
    yield Sprite("hero.die", _robot((-2, 2), arm=5, eyes="hurt"))


def _ground() -> Picture:
    ground = Picture(48, 48, "H")
    for left in (0, 16, 32):
        for top in (0, 16, 32):
            ground.box(left + 3, top + 10, 3, 2, "G").box(left + 11, top + 4, 2, 1, "I")
    ground.box(1, 0, 1, 48, "I").box(45, 0, 3, 48, "G").box(0, 45, 48, 3, "G")
    for x in range(48):
        depth = 5 + (x % 8 in (2, 3, 4, 5))
        ground.box(x, 0, 1, depth + 2, "G").box(x, 0, 1, depth, "q").box(x, 0, 1, 4, "s").put(x, 1, "t")
    ground.box(0, 0, 48, 1, INK).box(0, 47, 48, 1, INK).box(0, 0, 1, 48, INK).box(47, 0, 1, 48, INK)
    for x, inward in ((0, 1), (47, -1)):
        ground.dots(CLEAR, (x, 0), (x, 47)).dots(INK, (x + inward, 1), (x + inward, 46))
    return ground


def _leaves() -> Picture:
    leaves = Picture(48, 48).box(3, 4, 42, 44, "p")
    for along in range(4, 48, 8):
        leaves.oval(along, 5, 4.5, 5, "p").oval(4, along + 2, 4, 4.5, "p").oval(44, along + 2, 4, 4.5, "p")
    leaves.rim(0, -1, "q")
    for left in (0, 16, 32):
        for top in (0, 16, 32):
            for x, y in ((4, 6), (10, 12)):
                leaves.dots("q", (left + x, top + y), (left + x + 3, top + y)).box(
                    left + x + 1, top + y + 1, 2, 1, "q"
                )
            leaves.put(left + 11, top + 5, "L")
    return leaves


def _sky() -> Picture:
    ramp = "*+R8S9T6U"
    sky = Picture.of(480, 270, lambda x, y: ramp[min(8, (y + 2 * ((x + y) % 2)) // 26)])
    for star in range(50):
        sky.put(between(0, 479, star, 1), between(2, 110, star, 2), "w" if star % 4 == 0 else "T")
    return sky.oval(400, 62, 17, 17, "U").oval(394, 58, 3, 3, "6").oval(405, 69, 4, 3, "6")


def _hills(height: int, waves: int, colour: str, edge: str) -> Picture:
    """They repeat, so the right edge meets the left."""
    hills = Picture(480, height)
    for x in range(480):
        turn = x * math.tau / 480
        top = round(26 + 15 * math.sin(turn * waves) + 9 * math.sin(turn * (waves + 3) + 1))
        hills.box(x, top, 1, height, colour).box(x, top, 1, 2, edge)
    return hills


def _slime(squash: int) -> Picture:
    slime = Picture(18, 18).ball(9, 14, 7 + squash, 9 - squash * 1.5, "nrow").box(0, 17, 18, 1, CLEAR)
    for x in (9, 13):
        slime.box(x, 10 + squash, 2, 3, "w").box(x + 1, 11 + squash, 1, 2, INK)
    return slime.outline()


def _keeper(bob: int) -> Picture:
    """A mushroom with a face."""
    keeper = Picture(24, 24).ball(12, 18, 5, 6, "efw").box(0, 23, 24, 1, CLEAR)
    cap = Picture(24, 24).ball(12, 11, 10, 9, "BCD").box(0, 13, 24, 11, CLEAR)
    cap.oval(8, 7, 2, 1.6, "F").oval(16, 9, 2, 1.6, "F").oval(13, 4.5, 1.4, 1, "F")
    keeper.box(11, 16, 1, 2, INK).box(15, 16, 1, 2, INK).box(12, 19, 3, 1, "c")
    return keeper.paste(cap, 0, bob).outline()


def _beacon(flicker: int) -> Picture:
    beacon = Picture(24, 48).slab(10, 18, 4, 26, "345").slab(6, 43, 12, 4, "345")
    beacon.box(6, 7, 12, 10, "o").oval(12, 12, 4 + flicker, 5, "y").oval(12, 12, 2 + flicker, 3, "w")
    return beacon.slab(5, 17, 14, 2, "345").polygon("r", (3, 7), (12, 1), (21, 7)).outline()


def _door() -> Picture:
    door = Picture(16, 16).oval(8, 8, 7, 7, "4").box(1, 8, 14, 8, "4")
    return door.oval(8, 8, 5, 5, "V").box(3, 8, 10, 8, "V").dots("y", (6, 8), (9, 11), (9, 6)).outline()


def _coin(side: int, width: float) -> Picture:
    middle = side / 2
    return Picture(side, side).ball(middle, middle, width, min(5, middle - 1), "oyzw").outline()


def _gem(side: int) -> Picture:
    middle, end = side / 2, side - 1
    gem = Picture(side, side).polygon("I", (middle, 0.5), (end, middle), (middle, end + 0.5), (1, middle))
    gem.polygon("J", (middle, 0.5), (middle, end + 0.5), (1, middle)).polygon(
        "L", (middle, 1), (middle, middle), (1, middle)
    )
    return gem.outline()


def _heart(colour: str, glint: str) -> Picture:
    heart = Picture(11, 11).box(2, 2, 3, 1, colour).box(6, 2, 3, 1, colour).box(1, 3, 9, 2, colour)
    for row in range(4):
        heart.box(1 + row, 5 + row, 9 - 2 * row, 1, colour)
    return heart.put(5, 9, colour).box(2, 3, 2, 1, glint).outline()


def _propeller(reach: int) -> Picture:
    cap = Picture(16, 16).ball(8, 13, 6, 6, "nro").box(0, 14, 16, 2, CLEAR).box(7, 4, 2, 3, "5")
    return cap.box(8 - reach, 3, 2 * reach, 2, "t").outline()


def _sign() -> Picture:
    sign = Picture(16, 16).box(7, 10, 2, 6, "4").slab(1, 1, 14, 10, "45w")
    return sign.box(7, 3, 2, 4, "B").box(7, 8, 2, 1, "B").outline()


def _logo() -> Picture:
    logo = Picture(160, 64)
    for side in (-1, 1):
        for row, (colour, length) in enumerate((("t", 76), ("s", 64), ("q", 52))):
            top = 20 + row * 9
            logo.polygon(
                colour,
                (80, top),
                (80 + side * length, top),
                (80 + side * (length - 8), top + 7),
                (80, top + 7),
            )
    logo.oval(80, 32, 30, 30, "y").oval(80, 32, 27, 27, "B").outline()
    return logo.paste(_robot(arm=5).doubled(), 60, 11)


def sprites() -> Iterator[Sprite]:
    yield from _hero()
    yield Sprite("ground", _ground())
    yield Sprite("one_way", Picture(16, 16).box(0, 0, 16, 6, INK).slab(0, 1, 16, 4, "qst"))
    yield Sprite("leaves", _leaves())
    yield Sprite("sky", _sky())
    yield Sprite("far_hills", _hills(150, 2, "S", "T"))
    yield Sprite("near_hills", _hills(105, 3, "R", "S"))
    flower = Picture(9, 10).box(4, 4, 1, 6, "q").box(5, 7, 2, 1, "s").oval(4.5, 3.5, 2.6, 2.6, "L")
    yield Sprite("flower", flower.put(4, 3, "y"))
    yield Sprite("slime", [_slime(0), _slime(1)])
    yield Sprite("big_slime", [_slime(squash).recoloured("nro", "hij").doubled() for squash in (0, 1)])
    yield Sprite("keeper", [_keeper(0), _keeper(1)])
    yield Sprite("sign", _sign())
    yield Sprite("beacon", [_beacon(0), _beacon(1)])
    yield Sprite("secret_door", _door())
    yield Sprite("propeller", [_propeller(7), _propeller(3)])
    yield Sprite("coin", [_coin(16, width) for width in (5, 3.5, 1.5, 3.5)])
    yield Sprite("gem", _gem(16))
    yield Sprite("hud.coin", _coin(10, 4))
    yield Sprite("hud.gem", _gem(10))
    yield Sprite("hud.heart", _heart("r", "L"))
    yield Sprite("hud.heart.empty", _heart("2", "3"))
    yield Sprite("logo", _logo())
    yield Sprite("icon", _robot().cropped(2, 0, 16, 16).doubled())
