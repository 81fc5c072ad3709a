"""The enemies of the standard library, what they shoot, and stand-ins for entities that name no picture."""

import math
from collections.abc import Iterator

from drawings import frames, inked, still
from palette import CLEAR, INK
from picture import Picture, noise
from sheet import Sprite


def seeing_stars(picture: Picture, x: int, y: int) -> list[Picture]:
    """Two stars circle the point."""
    star = inked("mark.star")[0]
    pictures = []
    for step in range(4):
        dazed = picture.cropped(0, 0, picture.width, picture.height)
        for angle in (step * math.pi / 4, step * math.pi / 4 + math.pi):
            dazed.paste(star, x - 2 + round(math.cos(angle) * 5), y - 2 + round(math.sin(angle) * 1.6))
        pictures.append(dazed)
    return pictures


def _boar(legs: int, face: int = 0, *, nod: int = 0, bob: int = 0) -> Picture:
    boar = Picture(26, 24).paste(frames("charger.legs")[legs], 3, 21)
    boar.box(5, 19, 12, 2, "b").paste(still("charger.body"), 3, 11 + bob)
    return boar.paste(frames("charger.head")[face], 11, 12 + nod).outline()


def _charger() -> Iterator[Sprite]:
    yield Sprite("charger", [_boar(0), _boar(1, bob=-1)], ticks=10)
    mark = inked("mark.alert")[0]
    pawing = [_boar(legs, 1, nod=-3).paste(mark, 15, step) for step, legs in enumerate((0, 2))]
    yield Sprite("charger.alert", pawing, ticks=4)
    running = [_boar(2, 1, nod=1, bob=-1), _boar(3, 1, nod=1)]
    for step, boar in enumerate(running):
        boar.ball(2.5, 21.5 - step * 2, 2.4 - step * 0.6, 2.4 - step * 0.6, "5w").box(
            0, 12 + step * 2, 3, 1, "w"
        )
    yield Sprite("charger.charge", running, ticks=3)
    yield Sprite("charger.dazed", seeing_stars(_boar(2, 2, nod=2, bob=1), 15, 8), ticks=5)


def _turret(lens: str, recoil: int = 0, glow: float = 0) -> Picture:
    """A copper dome with one eye and a spout."""
    turret = Picture(24, 17).slab(14 - recoil, 7, 6, 4, "235").slab(19 - recoil, 6, 2, 6, "uyz")
    turret.ball(11, 8.5, 6.2, 6.5, "buve").box(10, 1, 2, 1, "y").slab(5, 13, 13, 3, "pqs")
    turret.dots("t", (7, 14), (11, 14), (15, 14)).oval(12.5, 7.5, 3.5, 3.5, INK)
    turret.ball(12.5, 7.5, 2.5, 2.5, lens).box(13, 6, 1, 3, INK).outline()
    return turret.ball(21, 9, glow, glow, "JLw") if glow else turret


def _badger(legs: int, hand: tuple[int, int], *, lean: int = 0, bob: int = 0, armed: bool = False) -> Picture:
    badger = Picture(26, 30).paste(frames("thrower.legs")[legs], 7, 27).box(10, 26, 6, 1, "2")
    badger.box(5, 23 + bob, 3, 2, "5").paste(still("thrower.body"), 7, 17 + bob)
    badger.paste(still("thrower.head"), 6 + lean, 7 + bob)
    arm = Picture(26, 30).line((10, 19 + bob), hand, "4", 2)
    if armed:
        arm.paste(still("spanner"), hand[0] - 5, hand[1] - 8)
    return badger.overlay(arm.box(hand[0] - 1, hand[1] - 1, 3, 3, "y")).outline()


def _bell(eye: str, swing: int = 0, *, rays: bool = False) -> Picture:
    """A foundry bell on its yoke. What lives in it looks out through a slot."""
    reaches = (4, 6, 7, 8, 8, 8, 8, 8, 8, 9, 9, 9, 10, 11, 12, 12, 12)

    def bronze(x: int, y: int) -> str:
        share = (x + 0.5 - 12) / reaches[y]
        if abs(share) > 1:
            return CLEAR
        ramp = "uoyzw" if y in (3, 14, 15) else "gppqq" if y in (13, 16) else "gpqst"
        return ramp[(2, 3, 4, 3, 2, 1)[sum(share > stop for stop in (-0.85, -0.65, -0.45, -0.1, 0.6))]]

    bell = Picture(30, 26).slab(4, 1, 22, 3, "bcd").slab(12, 1, 6, 4, "235").dots("5", (6, 2), (23, 2))
    bell.paste(Picture.of(24, len(reaches), bronze), 3 + swing, 5).box(9 + swing, 11, 12, 5, INK)
    for x in (10, 16):
        bell.paste(frames("drop_trap.eye")[("shut", "open", "glaring").index(eye)], x + swing, 12)
    for x in range(3 + swing, 27 + swing, 4):
        bell.box(x, 22, 4, 1, "3").box(x + 1, 22, 2, 2, "5").put(x + 1, 24, "w")
    bell.outline()
    if rays:
        for x in (2, 27):
            bell.box(x, 6, 1, 7, "w")
    return bell


def _pod(legs: int | None, spark: int = 0, colours: str = "nroyz") -> Picture:
    """Without legs it sits, lit."""
    pod = Picture(16, 20)
    top = 9 if legs is None else 7
    pod.paste(still("bomb").recoloured("nroyz", colours), 2, top)
    if legs is None:
        return pod.box(7, 6, 1, 3, "e").outline().paste(frames("bomb.spark")[spark].outlined("n"), 4, 0)
    return pod.paste(frames("bomb.stalk")[legs], 4, top - 3).paste(frames("bomb.legs")[legs], 2, 17).outline()


def _blast(age: int) -> Picture:
    """A flash, a ball of fire that fills the hitbox, then smoke."""
    blast = Picture(44, 44)

    def ring(reach: float, radius: float, ramp: str) -> None:
        for number in range(9):
            angle, size = number * math.tau / 9 + reach / 9, radius * (0.85 + noise(number) * 0.3)
            blast.ball(22 + math.cos(angle) * reach, 22 + math.sin(angle) * reach, size, size, ramp)

    if age == 0:
        for colour, outer, inner in (("o", 21, 10), ("z", 17, 8), ("w", 11, 6)):
            corners = [(ray * math.tau / 16, inner if ray % 2 else outer) for ray in range(16)]
            blast.polygon(colour, *[(22 + math.cos(a) * r, 22 + math.sin(a) * r) for a, r in corners])
    elif age == 1:
        ring(13, 7, "roy")
        ring(7, 6, "yzz")
        blast.oval(22, 22, 8, 8, "w")
    elif age == 2:
        ring(14.5, 6.4, "nro")
        ring(9, 4.4, "oyz")
    elif age == 3:
        ring(16, 5, "234")
        ring(11, 2, "oy")
    else:
        ring(18, 2.8, "345")
    return blast


def _perch(tail: int, jaw: int = 0) -> Picture:
    return Picture(19, 10).paste(frames("fish.tail")[tail], 0, 2).paste(frames("fish")[jaw], 4, 0)


def _bent(picture: Picture, bend: int) -> Picture:
    """Both ends curl up or down."""
    middle = picture.width / 2
    return Picture.of(
        picture.width,
        picture.height + 2,
        lambda x, y: picture.get(x, y - 1 - bend + round(bend * 3 * ((x - middle) / middle) ** 2)),
    )


def _fish() -> Iterator[Sprite]:
    yield Sprite("fish", [_perch(tail).outlined() for tail in (0, 1)], ticks=10)
    darting = [_perch(tail, 1).recoloured("jlih", "oyrn").outlined() for tail in (0, 2)]
    yield Sprite("fish.dart", darting, ticks=3)
    yield Sprite("fish.flop", [_bent(_perch(0, jaw), 1 - jaw * 2).outlined() for jaw in (0, 1)], ticks=7)


def _owl(beat: int, lift: int = 0) -> Picture:
    wing = frames("swooper.wing")[beat]
    owl = Picture(22, 14).paste(wing, 0, 2 - lift).paste(wing.mirrored(), 16, 2 - lift)
    return owl.paste(still("swooper"), 5, 2).outlined()


def sprites() -> Iterator[Sprite]:
    yield from _charger()
    yield Sprite("turret", [_turret("qst")] * 3 + [_turret("stw")], ticks=16)
    yield Sprite("turret.aim", [_turret("ryz", 2, 2), _turret("nro", 2, 3)], ticks=4)
    yield Sprite("bolt", [frame.outlined("G") for frame in frames("bolt")], ticks=3, anchor="centre")
    yield Sprite("hopper", inked("hopper"), ticks=20)
    crouch = inked("hopper.crouch")[0]
    yield Sprite(
        "hopper.crouch", [crouch.cropped(x, 0, crouch.width + 2, crouch.height) for x in (-1, 0)], ticks=3
    )
    yield Sprite("hopper.leap", inked("hopper.leap"), offset=[0, 3])
    strides = ((0, (8, 23), 0), (1, (10, 23), -1), (2, (12, 23), 0), (1, (10, 23), -1))
    yield Sprite("thrower", [_badger(legs, hand, bob=bob) for legs, hand, bob in strides])
    yield Sprite(
        "thrower.wind_up", [_badger(2, hand, lean=-1, armed=True) for hand in ((4, 11), (3, 12))], ticks=5
    )
    upright, slanted = (frame.turns() for frame in inked("spanner"))
    yield Sprite(
        "spanner", [frame for pair in zip(upright, slanted) for frame in pair], ticks=3, anchor="centre"
    )
    yield Sprite("drop_trap", _bell("open"))
    yield Sprite("drop_trap.shake", [_bell("glaring", swing) for swing in (-1, 1)], ticks=3)
    yield Sprite("drop_trap.drop", _bell("glaring", rays=True))
    yield Sprite("drop_trap.rest", _bell("shut"))
    yield Sprite("bomb", [_pod(legs) for legs in (0, 1)])
    yield Sprite("bomb.fuse", [_pod(None, 0, "nrroy"), _pod(None, 1, "oyzww")], ticks=6)
    yield Sprite("blast", [_blast(age) for age in range(5)], ticks=4, anchor="centre", loop=False)
    yield from _fish()
    yield Sprite("swooper", [_owl(beat) for beat in (1, 2)], ticks=14)
    yield Sprite("swooper.swoop", inked("swooper.swoop"), ticks=4)
    yield Sprite("swooper.rise", [_owl(0, 2), _owl(1), _owl(2), _owl(1)], ticks=3)
    yield Sprite("creature", inked("creature"), ticks=12)
    pellets = [Picture(6, 6).ball(3, 3, 3, 3, ramp).outlined() for ramp in ("nrLw", "rLww")]
    yield Sprite("pellet", pellets, ticks=6, anchor="centre")
