"""The campaign's peak: what lives and lies in the quarry and the lighthouse, and the lamps above them."""

import math
from collections.abc import Iterator

import snuffer
from palette import CLEAR, INK
from picture import Picture, noise
from sheet import Sprite

BRASS = "uoyz"
SNOW = "DEFw"
STEPS = range(4)
STRIDE = (2, 0, -2, 0)


def _slab() -> Picture:
    slab = Picture(16, 16, INK).slab(0, 0, 16, 15, "cdf")
    for crack in (((8, 0), (6, 5), (10, 9), (7, 14)), ((6, 5), (1, 7)), ((10, 9), (15, 7))):
        for start, end in zip(crack, crack[1:]):
            slab.line((start[0] + 1, start[1]), (end[0] + 1, end[1]), "e").line(start, end, "a")
    return slab


def _bellows(top: int) -> Picture:
    bellows = Picture(16, 16)
    for y in range(top + 3, 13):
        inset = (1, 2, 3)[(y - top) % 3]
        bellows.box(inset, y, 16 - 2 * inset, 1, "rnm"[inset - 1])
    bellows.outline().box(0, top, 16, 4, INK).slab(0, top, 16, 3, "oyz")
    bellows.polygon("w", (4, top + 5), (12, top + 5), (8, top + 10))
    return bellows.box(0, 12, 16, 4, INK).slab(0, 13, 16, 3, "uve")


def _plunger(top: int, ramp: str) -> Picture:
    plunger = Picture(16, 16).slab(5, top, 6, 12, "345").outline().box(0, top, 16, 7, INK)
    plunger.slab(0, top, 16, 6, ramp).polygon("w", (4, top + 1), (12, top + 1), (8, top + 5))
    return plunger.box(0, 10, 16, 6, INK).slab(0, 11, 16, 5, "234")


def _glinting(prize: Picture) -> list[Picture]:
    pictures = []
    for step in STEPS:
        picture = Picture(24, 24).paste(prize.outlined().outlined("z"), 2, (2, 1, 2, 3)[step])
        x, y = ((2, 3), (21, 5), (20, 20), (3, 18))[step]
        pictures.append(picture.box(x - 2, y, 5, 1, "w").box(x, y - 2, 1, 5, "w"))
    return pictures


def _boot() -> Picture:
    boot = Picture(16, 16).slab(2, 2, 8, 10, "bcd").ball(11, 10, 5, 4, "345w").box(1, 0, 10, 3, "w")
    return boot.slab(1, 12, 15, 3, "234").dots("y", (8, 5), (8, 7)).dots("5", (3, 15), (8, 15), (13, 15))


def _sledge() -> Picture:
    sledge = Picture(16, 16).slab(0, 6, 13, 4, "nro").box(2, 10, 2, 3, "d").box(9, 10, 2, 3, "d")
    return (
        sledge.line((0, 13), (12, 13), "5", 2).line((12, 13), (15, 9), "5", 2).line((15, 9), (14, 4), "w", 2)
    )


def _marmot(step: int) -> Picture:
    bob = step % 2
    marmot = Picture(22, 22).ball(4, 16 - bob, 3, 2, "abc")
    marmot.box(7 + STRIDE[step], 19, 4, 2, "b").box(12 - STRIDE[step], 19, 4, 2, "c")
    marmot.ball(11, 14 - bob, 6.5, 6, "bcd").oval(13, 16 - bob, 3.5, 3.5, "e").oval(16, 12 - bob, 3.5, 2, "f")
    marmot.dots(INK, (14, 10 - bob), (14, 11 - bob), (19, 11 - bob)).box(16, 14 - bob, 2, 2, "w")
    hat = Picture(22, 10 - bob).ball(11, 9 - bob, 6.5, 6, BRASS).box(3, 8 - bob, 17, 2, "o")
    return marmot.paste(hat.box(15, 5 - bob, 3, 3, "w")).outline()


def _frostback(step: int) -> Picture:
    hog = Picture(22, 20)
    for quill in range(6):
        angle = 0.9 + quill * 0.45 + step % 2 * 0.08
        across, up = math.cos(angle), math.sin(angle)
        tip = (11 + across * 10.5, 14 - up * 13)
        hog.polygon("DE"[quill % 2], (11 - up * 4, 14 - across * 4), tip, (11 + up * 4, 14 + across * 4))
        hog.line((11 + across * 5, 14 - up * 6), tip, "w")
    hog.box(7 + STRIDE[step], 17, 3, 2, "G").box(12 - STRIDE[step], 17, 3, 2, "H")
    hog.ball(11, 14, 7, 4, "ABC").ball(16, 14, 4, 3, "JLw")
    return hog.dots(INK, (16, 12), (16, 13), (19, 14)).outline()


def _icicle() -> Picture:
    icicle = Picture(12, 24).polygon("C", (1, 0), (11, 0), (6, 23)).polygon("E", (1, 0), (8, 0), (6, 20))
    return icicle.line((3, 1), (5, 12), "w").outline()


def _avalanche(step: int) -> Picture:
    """Billows that tumble forward, under a spray of lumps."""
    cloud = Picture(224, 176)
    for billow in range(70):
        x, depth = 14 + noise(billow, 1) * 176, billow / 70
        crest = 112 - 84 * math.sin(min(x / 150, 1.3) * math.pi / 2)
        turn = step * math.tau / 4 + noise(billow, 2) * math.tau
        radius = 8 + x / 16 + noise(billow, 3) * 7
        y = crest + depth * (148 - crest)
        cloud.ball(x + math.cos(turn) * 4, y + math.sin(turn) * 4, radius, radius, SNOW)
    cloud.outline("B")
    for lump in range(14):
        angle, reach = noise(lump, 4) * 2.6 - 0.6, 60 + (noise(lump, 5) * 16 + step * 4) % 16
        cloud.ball(146 + math.cos(angle) * reach, 80 - math.sin(angle) * reach, 2.5, 2.5, "CFw")
    return cloud


def _soot(step: int) -> Picture:
    soot = Picture(24, 22)
    for tuft in range(7):
        angle = (tuft + step / 4) * math.tau / 7
        soot.ball(12 + math.cos(angle) * 6, 12 + math.sin(angle) * 4.5, 3.6, 3.6, "GHI")
    soot.oval(12, 12, 7, 5.5, "G").box(10, 9, 3, 4, "z").box(15, 9, 3, 4, "z")
    return soot.box(12, 10, 1, 2, INK).box(17, 10, 1, 2, INK).outline("J")


def _wisps(step: int) -> Picture:
    wisps = Picture(24, 22)
    for tuft in range(7):
        angle = (tuft + step / 4) * math.tau / 7
        wisps.oval(12 + math.cos(angle) * 7, 12 + math.sin(angle) * 6, 1.2, 1.2, "I")
    return wisps


def _lamp(step: int | None) -> Picture:
    """Unlit, with no step."""
    lamp = Picture(16, 32).box(7, 16, 2, 14, "4").slab(4, 29, 8, 3, "345")
    lamp.box(3, 6, 10, 10, "1" if step is None else "o").polygon("v", (1, 6), (8, 1), (15, 6))
    if step is None:
        lamp.box(7, 12, 2, 3, "4").put(7, 11, "r").line((5, 10), (7, 8), "3")
    else:
        lamp.box(4, 7, 8, 8, "y").oval(8, 11, 3, 3 + step % 2, "z").oval(8, 12, 1.5, 2 + step % 3 / 2, "w")
    return lamp.slab(2, 15, 12, 2, "uve").outline("4" if step is None else "z")


def _light(step: int) -> Picture:
    light = Picture(16, 16).slab(0, 0, 16, 16, "oyw").box(2, 2, 12, 12, "z")
    return light.line((3 + step * 2, 12), (6 + step * 2, 3), "w")


def _guttering(step: int) -> Picture:
    return _light(0).recoloured("oyzw", ("nroy", "mnro")[step % 2])


def _shadow() -> Picture:
    return Picture(16, 16).slab(0, 0, 16, 16, "HIJ").box(2, 2, 12, 12, "G").dots("I", (5, 10), (10, 5))


def _outline(colour: str) -> Picture:
    def colour_at(x: int, y: int) -> str:
        return colour if (x in (0, 15) or y in (0, 15)) and (x + 1) % 4 < 2 and (y + 1) % 4 < 2 else CLEAR

    return Picture.of(16, 16, colour_at)


def _spark(step: int) -> Picture:
    """It fills two cells, one above the other."""
    reach = (14, 12, 10, 12)[step]
    spark = Picture(32, 32).ball(16, 16, 7, 7, "DFw")
    spark.polygon("w", (19 - reach, 16), (16, 13), (13 + reach, 16), (16, 19))
    return spark.polygon("w", (16, 16 - reach), (19, 16), (16, 16 + reach), (13, 16)).outline("C")


def _gear(step: int) -> Picture:
    def colour_at(x: int, y: int) -> str:
        radius = math.hypot(x - 47.5, y - 47.5)
        angle = math.atan2(y - 47.5, x - 47.5) / math.tau - step / 48
        if radius > (47 if angle * 12 % 1 < 0.5 else 40) or 13 < radius < 31 and angle * 12 % 1 > 0.4:
            return CLEAR
        return "a" if radius < 5 else "c" if 34 < radius < 37 or 8 < radius < 10 else "b"

    return Picture.of(96, 96, colour_at).rim(0, -1, "c").rim(0, 1, "a")


def _smoke(step: int) -> Picture:
    smoke = Picture(96, 20, wraps=True)
    for y, ramp in ((10, "GHI"), (18, "VKG")):
        for billow in range(8):
            rise = math.sin(step * math.tau / 4 + billow * 2.4 + y) * 1.5
            smoke.ball(billow * 12 + y, y + 1 + rise, 9, 7 + noise(billow, y) * 2, ramp)
    return smoke


def _great_lamp(step: int | None) -> Picture:
    """Unlit, with no step. Lit, it is as wide as its beams."""
    lamp = Picture(96, 96).ball(48, 46, 28, 34, "K123" if step is None else "oyzw")
    for y in range(20, 78, 7):
        lamp.tint(Picture(96, 1, "3" if step is None else "w"), 0, y)
    lamp.ball(48, 46, 11, 11, "K24" if step is None else "zww")
    lamp.polygon("u", (20, 18), (48, 1), (76, 18)).polygon("v", (22, 17), (48, 1), (56, 17))
    for x in (17, 76):
        lamp.slab(x, 18, 4, 62, "uoy")
    lamp.slab(14, 16, 69, 4, "uoy").slab(14, 78, 69, 6, "uoy").slab(28, 84, 41, 12, "uve").outline()
    if step is None:
        return lamp

    def beam_at(x: int, y: int) -> str:
        along = abs(x - 239.5) / 240
        glow = (1 - abs(y - 46) / (12 + along * (36 if step else 34))) * (1 - along) * 2.2
        return "w" if glow > 1.2 else "z" if glow > (0.1, 0.5, 0.7, 0.3)[x % 2 + y % 2 * 2] else CLEAR

    return Picture.of(480, 96, beam_at).paste(lamp, 192)


def sprites() -> Iterator[Sprite]:
    yield Sprite("slab", _slab())
    yield Sprite("bellows", _bellows(0))
    yield Sprite("bellows_pressed", _bellows(5))
    yield Sprite("plunger", _plunger(0, "nro"))
    yield Sprite("plunger_down", _plunger(1, "qst"))
    yield Sprite("rope", Picture.of(16, 16, lambda x, y: "23"[(x + y) // 2 % 2] if y > 13 else CLEAR))
    yield Sprite("boots", _glinting(_boot()))
    yield Sprite("sledge", _glinting(_sledge()))
    yield Sprite("icicle", _icicle())
    yield Sprite("lamp", _lamp(None))
    yield Sprite("unlit", _outline("y"))
    yield Sprite("shadow", _shadow())
    yield Sprite("shadow_lit", _outline("J"))
    yield Sprite("spark_spent", Picture(32, 32).oval(16, 16, 5, 5, "D").oval(16, 16, 4, 4, CLEAR))
    yield Sprite("great_lamp", _great_lamp(None))
    yield Sprite("great_lamp_lit", [_great_lamp(step) for step in range(2)])
    animated = {
        "marmot": _marmot,
        "frostback": _frostback,
        "avalanche": _avalanche,
        "soot": _soot,
        "soot_scattered": _wisps,
        "lamp_lit": _lamp,
        "light": _light,
        "light_guttering": _guttering,
        "spark": _spark,
        "gear": _gear,
        "smoke": _smoke,
    }
    for name, draw in animated.items():
        yield Sprite(name, [draw(step) for step in STEPS])
    yield from snuffer.sprites()
