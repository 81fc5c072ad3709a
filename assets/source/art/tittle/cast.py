"""Tittle, Comma, the three pests and the Rubber. All face right."""

from collections.abc import Iterator

from picture import Picture, Point
from sheet import Sprite

from .pen import curve, polar, star

Feet = tuple[Point, Point]
STANDING: Feet = ((-3, 0), (2, 0))


def tittle(
    radius: Point = (6, 6),
    lift: float = 2,
    feet: Feet = STANDING,
    tail: Point = (-5, 3),
    eyes: str = "open",
    look: int = 1,
) -> Picture:
    """A dot with a ribbon, edged in white so that it shows on dark pages. Feet are across and up."""
    picture = Picture(28, 22)
    x, y = 14, round(21 - lift - radius[1])
    knot = (x - radius[0] + 1, y + 2)
    end = (knot[0] + tail[0], knot[1] + tail[1])
    picture.line(knot, (end[0] + 1, end[1] + 2), "q").line(knot, end, "q", 2).put(
        int(end[0]), int(end[1]), "s"
    )
    for across, up in feet:
        picture.line((x + across * 0.6, y + 3), (x + across, 20 - up), "k")
        picture.box(round(x + across), round(20 - up), 2, 1, "k")
    body = Picture(28, 22).oval(x, y, *radius, "k").oval(x - 2.5, y - radius[1] + 2.5, 2, 1, "K")
    picture.paste(body.tint(Picture(28, 2, "q").box(0, 0, 28, 1, "s"), 0, y + 2))
    for eye in (x - 3 + look, x + 1 + look):
        if eyes == "open":
            picture.box(eye - 1, y - 3, 3, 4, "w").box(eye, y - 2, 1, 2, "k")
        elif eyes == "keen":
            picture.box(eye - 1, y - 2, 3, 2, "w").put(eye + 1, y - 1, "k")
        elif eyes == "glad":
            picture.dots("w", (eye - 1, y - 1), (eye, y - 2), (eye + 1, y - 1))
        else:
            picture.box(eye - 1, y - 1, 3, 1, "w")
    return picture.outline("w")


def splat(age: int) -> Picture:
    picture = Picture(28, 22).oval(14, 12, 6 - age, 5.5 - age, "k")
    for drop in range(7):
        picture.line((14, 12), polar((14, 12), 7 - age, drop / 7), "k", 2)
        picture.oval(*polar((14, 12), 7 + age * 0.7, drop / 7 + 0.07), 1.4, 1.4, "k")
    for x in (12, 16):
        picture.dots("w", (x - 1, 10), (x + 1, 10), (x, 11), (x - 1, 12), (x + 1, 12))
    return picture.outline("w")


def hero() -> Iterator[Sprite]:
    rest, breath = tittle(), tittle((6.5, 5.5), tail=(-5, 4))
    strides: list[tuple[float, Feet, int]] = [
        (2, ((-5, 1), (4, 0)), 0),
        (2, ((-3, 2), (1, 0)), -1),
        (3, ((0, 1), (-2, 0)), -2),
        (4, ((-5, 2), (4, 2)), -1),
    ]
    poses = {
        "stand": ([rest, rest, breath, breath] * 3 + [tittle(eyes="shut")], 10),
        "walk": ([tittle(lift=lift, feet=feet, tail=(-7, flap)) for lift, feet, flap in strides], 4),
        "skid": ([tittle((6.5, 5.5), feet=((2, 0), (5, 0)), tail=(-3, -5), look=-1)], 8),
        "jump": ([tittle((5.4, 7), 3, ((-3, 0), (3, 2)), (-4, 5))], 8),
        "fall": ([tittle((6, 6), 3, ((-5, up), (4, 2 - up)), (-4 - up, -6)) for up in (0, 2)], 5),
        "crouch": ([tittle((7.5, 4.5), 0, eyes="keen")], 8),
        "wall_slide": ([tittle((5, 7), 2, ((3, 0), (4, 3)), (-3 - up, -6), look=-1) for up in (0, 1)], 4),
        "dash": ([tittle((9, 4), 4, ((-9, 4), (-7, 2)), (-4, up), "keen", 3) for up in (-3, -1)], 3),
        "win": ([tittle(eyes="glad"), tittle((5.5, 6.5), 5, ((-5, 4), (4, 4)), (-5, -3), "glad")], 12),
    }
    for pose, (pictures, ticks) in poses.items():
        yield Sprite(f"tittle.{pose}", pictures, ticks=ticks, offset=[0, 1])
    yield Sprite("tittle.die", [splat(age) for age in range(3)], ticks=5, loop=False)
    yield Sprite("tittle.portrait", rest.doubled())
    yield Sprite("window_icon", rest.cropped(5, 6, 16, 16).doubled())


def comma(bob: int, talking: bool = False) -> Picture:
    """An old lady in spectacles, who stands on her tail."""
    picture = Picture(20, 26).oval(10, 9 + bob, 7, 7, "k").oval(6, 3 + bob, 3, 2, "3")
    curve(picture, "k", [(14, 10), (15, 17), (11, 22), (6, 24)], 1).polygon("k", (9, 14), (16, 12), (13, 20))
    for x in (7, 13):
        picture.box(x - 2, 6 + bob, 5, 5, "y").box(x - 1, 7 + bob, 3, 3, "w").put(x, 8 + bob, "k")
    return picture.box(9, 13 + bob, 3, 2 if talking else 1, "J").put(10, 8 + bob, "y").outline("w")


def silverfish(step: int) -> Picture:
    picture = Picture(26, 12)
    for segment in range(5):
        picture.ball(7 + segment * 3, 7.5 - (segment + step) % 2 * 0.5, 2.6, 1.8 + segment * 0.45, "123w")
    picture.box(19, 5, 2, 2, "n").outline()
    for leg in range(9, 21, 3):
        picture.put(leg + step, 11, "k")
    for end in (3, 7, 10):
        picture.line((4, 7), (0, end + step), "2")
    return picture.line((21, 4), (24, 0 + step), "2").line((22, 6), (25, 4 + step), "2")


def staple(bend: int, reach: int) -> Picture:
    """It lies on its back, points up."""
    picture = Picture(18, 18).slab(3, 11 + bend, 12, 6 - bend, "23w")
    for x, lean in ((3, -bend), (13, bend)):
        picture.line((x + 1, 12), (x + 1 + lean, 9 - reach), "3", 2).box(x + lean, 6 - reach, 2, 3, "r")
        picture.put(x + lean + (x > 8), 5 - reach, "r")
    return picture.box(6, 13 + bend, 2, 2, "n").box(10, 13 + bend, 2, 2, "n").outline()


def dart(flap: int) -> Picture:
    picture = Picture(26, 13).polygon("3", (5, 6), (24, 6), (6, 12))
    picture.polygon("w", (1, 1 + flap), (25, 5), (25, 7), (4, 7)).line((5, 7), (23, 7), "2")
    return picture.line((5, 4), (12, 5), "r").box(16, 4, 2, 2, "n").outline()


def rubber(squash: int = 0, lean: int = 3, mood: str = "cross", beat: int = 0) -> Picture:
    """A wedge of pink eraser in a card sleeve."""
    picture, top = Picture(48, 40), 14 + squash
    left, right = 7 - squash // 2, 41 + squash // 2
    picture.polygon("I", (left + lean, top), (right + lean, top), (right, 39), (left, 39))
    picture.rim(0, -3, "J").rim(0, 3, "H").rim(2, 0, "H")
    sleeve = Picture(48, 40).polygon("w", (0, top), (19 + lean, top), (19, 40), (0, 40))
    sleeve.tint(Picture(48, 4, "D"), 0, top + 7).tint(Picture(48, 2, "A"), 0, top + 13).rim(1, 0, "k")
    picture.tint(sleeve).dots(".", (right - 1, 38), (right - 2, 38), (right - 1, 37))
    x, y = 25 + lean // 2, top + 7
    for eye, slant in ((x, 1), (x + 9, -1)):
        picture.oval(eye + 0.5, y + 2, 3.5, 3.5, "w")
        if mood == "dazed":
            picture.paste(star(5, 2.5, 4, 0.125 + beat % 2 / 8, "k"), eye - 2, y)
        else:
            picture.box(eye, y + 1, 2, 3, "n" if mood == "fierce" else "k")
            picture.line((eye - 3, y - 1 - slant * 2), (eye + 3, y - 1 + slant), "k", 2)
    if mood == "fierce":
        picture.box(x - 1, y + 8, 12, 4, "k").box(x, y + 9, 10, 2, "w").box(x + 3, y + 9, 1, 2, "k")
        picture.box(x + 6, y + 9, 1, 2, "k")
    else:
        curve(picture, "m", [(x, y + 10), (x + 4, y + 7), (x + 9, y + 10)], 0.5)
    picture.outline()
    if mood == "dazed":
        for index in range(3):
            across, down = polar((0, 0), 1, index / 3 + beat / 12)
            picture.paste(star(5, 2, 4, 0, "z"), round(22 + across * 14), round(top - 8 + down * 3))
    return picture


def crumb() -> Picture:
    return Picture(10, 10).ball(5, 5, 4, 3, "nIJ").put(7, 2, "I").outline("m")


def sprites() -> Iterator[Sprite]:
    yield from hero()
    yield Sprite("comma", [comma(0), comma(1)], ticks=35)
    yield Sprite("comma.talk", [comma(0, True), comma(0)], ticks=10)
    yield Sprite("comma.portrait", comma(0).cropped(1, 0, 18, 20).doubled())
    yield Sprite("silverfish", [silverfish(0), silverfish(1)], ticks=6)
    yield Sprite("staple", staple(0, 0))
    yield Sprite("staple.crouch", staple(1, -2))
    yield Sprite("staple.leap", staple(-1, 2))
    yield Sprite("dart", [dart(0), dart(1)], ticks=10, offset=[0, 2])
    yield Sprite("crumb", crumb().turns(), ticks=4, anchor="centre")
    yield Sprite("rubber", [rubber(), rubber(1)], ticks=20)
    yield Sprite("rubber.crouch", rubber(5, 0, "fierce"))
    yield Sprite("rubber.leap", rubber(-5, 2, "fierce"))
    yield Sprite("rubber.wind_up", rubber(0, -5, "fierce"))
    for state in ("rub", "scrub"):
        yield Sprite(f"rubber.{state}", [rubber(0, 5, "fierce"), rubber(2, 4, "fierce")], ticks=3)
    yield Sprite("rubber.dazed", [rubber(2, 0, "dazed", beat) for beat in range(4)], ticks=6)
