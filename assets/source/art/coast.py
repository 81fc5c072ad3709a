"""The campaign's coast: its creatures, its surf and currents, and the things that are carried or rung there."""

import math
from collections.abc import Iterator

import old_barnacle
from palette import CLEAR, INK
from picture import Picture, between
from sheet import Sprite

TILE = 16
PRIZE_WIDTH = 26  # not square, since a square picture on a block is shrunk to its tile
FLAP = (-7, -2, 4, -1)  # the height of a wing's tip in each frame


def _gull(tip: int, body: str = "45w", wing: str = "345", beak: int = 0) -> Picture:
    gull = Picture(26, 26).polygon(wing[0], (12, 18), (17, 18), (15, 17 + tip))
    gull.polygon(body[1], (2, 17), (9, 18), (9, 22), (3, 20)).ball(12, 20, 7, 4, body)
    gull.ball(18.5, 17, 3.4, 3.4, body).box(21, 17, 4, 1, "y").box(21, 18 + beak, 3, 1, "o")
    near = Picture(26, 26).polygon(wing[1], (8, 19), (15, 19), (12, 19 + tip * 0.7), (5, 19 + tip * 1.3))
    near.line((8, 18 + tip), (5, 18 + tip * 1.3), "1", 2)
    return gull.paste(near).dots(INK, (19, 16)).outline()


def _nipper(step: int) -> Picture:
    crab = Picture(20, 20)
    for leg, x in enumerate((5, 8, 11, 14)):
        crab.line((x, 15), (x + (x - 9.5) / 4, 18 - (leg + step) % 2), "n")
    crab.ball(10, 13.5, 6, 3.6, "nro").box(9, 14, 3, 1, "m")
    for x, lift in ((3, step % 2), (16, 1 - step % 2)):
        crab.ball(x + 0.5, 10.5 - lift, 2.5, 3, "nro").box(x, 7 - lift, 1, 3, CLEAR)
    return crab.box(7, 8, 2, 3, "w").box(11, 8, 2, 3, "w").dots(INK, (8, 9), (12, 9)).outline()


def _spines(picture: Picture, centre: float, length: float, turn: float, colour: str) -> Picture:
    for spine in range(10):
        angle = (spine + turn) * math.tau / 10
        tip = (centre + math.cos(angle) * length, centre + math.sin(angle) * length)
        picture.line((centre, centre), tip, colour)
    return picture


def _urchin(step: int) -> Picture:
    urchin = _spines(Picture(18, 18), 8.5, 7.4, step / 4, "J").ball(9, 9, 5, 5, "GHI")
    return urchin.box(7, 8, 2, 2, "w").box(10, 8, 2, 2, "w").dots(INK, (8, 9), (11, 9)).outline()


def _puffer(size: float, step: int) -> Picture:
    fish = Picture(24, 24).polygon("o", (12, 16), (10 - size, 13 + step), (10 - size, 19 + step))
    if size > 5.5:
        fish.paste(_spines(Picture(24, 24), 11.5, size + 3, 0.5, "w"), 0, 1)
    y = min(16, 20 - size)
    fish.ball(12, y, size + 1, size, "oyz").tint(Picture(24, 24).oval(13, y + size, size, size * 0.7, "f"))
    eye = round(9 + size)
    fish.box(eye, int(y) - 3, 3, 3, "w").dots(INK, (eye + 1, int(y) - 2)).put(eye + 3, int(y) + 1, "n")
    return fish.box(9, int(y) + step, 2, 2, "o").outline()


def _jellyfish(step: int) -> Picture:
    squeeze = (0, 1, 2, 1)[step]
    jelly = Picture(22, 22).ball(11, 9, 8 - squeeze, 6 + squeeze / 2, "IJLw").box(0, 11, 22, 11, CLEAR)
    for x in (6, 9, 12, 15):
        for y in range(11, 19 + x % 2 + squeeze // 2):
            jelly.put(x + round(math.sin(y * 0.8 + step * math.pi / 2)), y, "LJ"[x % 2])
    return jelly.box(4 + squeeze, 10, 14 - 2 * squeeze, 1, "H").dots(INK, (9, 8), (13, 8)).outline()


def _lanternfish(step: int, gape: int, ramp: str) -> Picture:
    """Its lure passes for a coin, and in its darkest colours little else of it shows."""
    fish = Picture(48, 48).polygon(ramp[0], (16, 37), (4, 30 + step), (7, 37), (4, 44 + step))
    fish.polygon(ramp[0], (15, 31), (17, 24), (24, 28)).ball(23, 37, 12, 9.5, ramp)
    fish.polygon(INK if gape else "W", (24, 39), (35, 37 - gape), (35, 40 + gape))
    for x in (27, 30, 33):
        edge = (x - 24) * gape // 11
        fish.box(x, 37 - edge, 1, 2, "w" if gape else "3").box(x + 1, 39 + edge, 1, 2, "w" if gape else "3")
    fish.oval(28, 32.5, 2.4, 2.4 if gape else 1, "z" if gape else "t").put(29, 32, INK)
    fish.polygon(ramp[0], (20, 37), (14, 40 + step), (19, 42)).outline(INK if gape else ramp[0])
    fish.line((27, 27), (32, 21), ramp[1]).line((32, 21), (39, 22), ramp[1]).line((39, 22), (41, 26), ramp[1])
    lure = Picture(12, 14).ball(6, 7, (5, 3.6)[step % 2], 6, "oyz").box(5, 4, 1, 6, "o").outline()
    return fish.paste(lure, 35, 25)


def _eel(step: int) -> Picture:
    eel = Picture(64, 64)
    for x in range(4, 54):
        y = 58 + math.sin(x / 5 + step * math.pi / 2) * 1.5
        thickness = min(3.8, 1 + x / 8)
        eel.oval(x, y - 1, 1.2, thickness, "l").oval(x, y, 1.2, thickness - 0.5, "h" if x % 7 < 2 else "i")
    eel.ball(55, 57, 7, 4.8, "hij").polygon(INK, (55, 59), (62, 57 - step % 2), (62, 60))
    return eel.box(55, 54, 2, 2, "z").dots(INK, (56, 55)).dots("w", (58, 58), (60, 58)).outline()


def _cockle(glint: int) -> Picture:
    shell = Picture(TILE, TILE).ball(8, 8, 7, 5.5, "JLw").polygon("L", (2, 10), (14, 10), (8, 15))
    for x in (2, 5, 8, 11, 13):
        shell.tint(Picture(TILE, TILE).line((8, 14), (x, 3), "r" if x % 2 else "J"))
    shell.box(5, 13, 6, 2, "f").outline()
    return shell.dots("w", (4, 3), (3, 4), (4, 4), (5, 4), (4, 5)) if glint == 0 else shell


def _bell(swing: int, ramp: str) -> Picture:
    bell = Picture(24, 24).box(11, 1, 2, 5, "3").ball(12 - swing, 21, 2, 2, "23")
    bell.ball(12 + swing / 2, 10, 5.5, 6, ramp)
    bell.polygon(ramp[1], (7 + swing / 2, 10), (17 + swing / 2, 10), (20 + swing, 19), (4 + swing, 19))
    bell.line((9 + swing / 2, 9), (7 + swing, 17), ramp[2], 2)
    return bell.slab(3 + swing, 18, 18, 3, ramp).outline()


def _razors() -> Picture:
    """A bed of razor shells, which point upward."""
    bed = Picture(TILE, TILE)
    for x, top in ((3, 8), (13, 8), (8, 6)):
        shell = Picture(TILE, TILE).polygon("n", (x - 3, 16), (x, top - 1), (x + 3, 16))
        bed.overlay(shell.line((x - 1, top + 2), (x - 2, 15), "r").box(x - 1, top + 1, 1, 3, "w"))
    return bed.outline()


def _timber() -> Picture:
    timber = Picture(TILE, TILE, "c")
    for y, grain in ((0, 1), (8, 8)):
        timber.box(0, y, TILE, 1, "d").box(0, y + 7, TILE, 1, "a")
        timber.box(grain, y + 3, 7, 1, "b").box(9 - grain, y + 5, 4, 1, "d")
    return timber


def _sail() -> Picture:
    sail = Picture(112, 112)
    for x in range(4, 108):
        length = 70 + between(0, 30, x // 13) + abs(x % 13 - 6) * 2
        sail.box(x, 2, 1, length, "e" if x % 26 < 2 else "f").box(
            x, 34 + round(math.sin(x / 17) * 3), 1, 12, "v"
        )
    return sail.polygon(CLEAR, (18, 52), (30, 58), (22, 68)).polygon(CLEAR, (84, 14), (94, 26), (80, 24))


def _missing_timber() -> Picture:
    corner = Picture(TILE, TILE).box(2, 2, 4, 1, "y").box(2, 2, 1, 4, "y").outline("b")
    missing = Picture(TILE, TILE)
    for turned in corner.turns():
        missing.paste(turned)
    return missing


def _surf(step: int) -> Picture:
    surf = Picture(TILE, TILE, wraps=True)
    for x in range(TILE):
        top = 7 - round(((x + step * 2) % TILE / TILE) ** 2 * 7)
        surf.box(x, top, 1, TILE, "A").box(x, top, 1, 9 - top // 2, "C").box(x, top, 1, 6 - top // 2, "E")
        surf.box(x, top, 1, 2 + (x + step) % 2, "w")
    return surf.dots("w", (2 - step * 2, step % 3), (9 - step * 2, 12), (10 - step * 2, 12))


def _undertow(step: int) -> Picture:
    sea = Picture(TILE, TILE, "A", wraps=True)
    return sea.box(3 - step * 2, 4, 5, 1, "B").box(10 - step * 2, 12, 3, 1, "B")


def _current(step: int) -> Picture:
    """Flows to the right."""
    flow = Picture(TILE, TILE, wraps=True)
    x = step * 2
    flow.box(x, 3, 3, 1, "s").box(x + 3, 3, 4, 1, "t").box(x + 8, 11, 3, 1, "t")
    return flow.line((x + 10, 9), (x + 12, 11), "F").line((x + 10, 13), (x + 12, 11), "F")


def _weed(step: int) -> Picture:
    weed = Picture(TILE, TILE)
    for x, ramp in ((4, "hi"), (11, "pq")):
        for y in range(TILE):
            stalk = x + round(math.sin(y * math.tau / TILE + step * math.pi / 2 + x))
            weed.box(stalk, y, 2, 1, ramp[0])
            if y % 4 == 1:
                weed.box(stalk + (2 if y % 8 == 1 else -2), y, 2, between(1, 2, x, y), ramp[1])
    return weed


def _boot(step: int) -> Picture:
    """The prize that teaches the wall jump: a boot with spikes."""
    y = (0, 1, 2, 1)[step]
    boot = (
        Picture(24, 24)
        .slab(7, 4 + y, 7, 11, "cde")
        .ball(14, 14 + y, 6, 3.4, "cde")
        .slab(6, 3 + y, 9, 3, "qst")
    )
    boot.box(7, 16 + y, 13, 2, "b").dots("z", (12, 8 + y), (12, 10 + y), (14, 12 + y))
    for x in (8, 12, 16, 19):
        boot.box(x, 18 + y, 1, 2, "w")
    return boot.outline().outline("z").standing(PRIZE_WIDTH, boot.height)


def _mitten(step: int) -> Picture:
    y = (0, 1, 2, 1)[step]
    mitten = Picture(24, 24).ball(11, 9 + y, 5.5, 7, "nro").ball(17, 12 + y, 2.6, 3.4, "nro")
    mitten.dots("w", *[(7 + x, 9 + y + x % 2) for x in range(8)])
    return mitten.slab(6, 15 + y, 11, 4, "45w").outline().outline("z").standing(PRIZE_WIDTH, mitten.height)


def _bubble(step: int) -> Picture:
    return Picture(12, 12).ball(6, 6, 4.6 - step / 2, 4.1 + step / 2, "qstw").outline()


def _breaker(step: int) -> Picture:
    wave = Picture(20, 20).polygon("C", (1, 20), (9, 8 + step), (16, 7 + step), (14, 13), (18, 20))
    wave.ball(13, 8 + step, 5, 3.4, "EFw").line((4, 18), (9, 11 + step), "E")
    return wave.outline().dots("w", (18, 3 + step * 2), (8, 4 - step))


def sprites() -> Iterator[Sprite]:
    yield Sprite("gull", [_gull(tip) for tip in FLAP])
    yield Sprite("gull.ruffled", [_gull(tip, beak=1) for tip in (-8, 4)])
    yield Sprite("skua", [_gull(tip, "bcd", "abc") for tip in FLAP])
    yield Sprite("skua.swoop", [_gull(tip, "bcd", "abc", 1) for tip in (-8, -7)])
    yield Sprite("nipper", [_nipper(step) for step in range(2)])
    yield Sprite("urchin", [_urchin(step) for step in range(4)])
    yield Sprite("puffer", [_puffer(4.5, step) for step in range(2)])
    yield Sprite("puffer.swell", [_puffer(size, 0) for size in (6.5, 7.5)])
    yield Sprite("spine", _spines(Picture(8, 8), 3.5, 2, 0, "z").outline())
    yield Sprite("jellyfish", [_jellyfish(step) for step in range(4)])
    yield Sprite("lanternfish", [_lanternfish(step, 0, "77A") for step in range(2)])
    yield Sprite("lanternfish.bite", [_lanternfish(step, 6 - step * 3, "GHI") for step in range(2)])
    yield Sprite("eel", [_eel(step) for step in range(4)])
    yield Sprite("cockle", [_cockle(step) for step in range(4)])
    yield Sprite("ships_bell", _bell(0, "oyz"))
    yield Sprite("ships_bell.rung", [_bell(swing, "qst") for swing in (-2, 0, 2, 0)])
    for way, picture in zip(("up", "right", "down", "left"), _razors().turns()):
        yield Sprite(f"razors_{way}", picture)
    for turn, way in enumerate(("right", "down", "left", "up")):
        yield Sprite(f"current_{way}", [_current(step).turns()[turn] for step in range(8)])
    yield Sprite("timber", _timber())
    yield Sprite("timber.missing", _missing_timber())
    yield Sprite("spout", [Picture(TILE, TILE, "D").paste(_current(step).turns()[3]) for step in range(8)])
    yield Sprite("murk", Picture(TILE, TILE, "7"))
    yield Sprite("pile", _timber().transposed().rim(-1, 0, INK).rim(1, 0, INK))
    yield Sprite("torn_sail", _sail())
    yield Sprite("surf", [_surf(step) for step in range(8)])
    yield Sprite("undertow", [_undertow(step) for step in range(8)])
    yield Sprite("wrack", [_weed(step) for step in range(4)])
    yield Sprite("climbing_boots", [_boot(step) for step in range(4)])
    yield Sprite("mitten", [_mitten(step) for step in range(4)])
    yield Sprite("froth", [_bubble(step) for step in range(2)])
    yield Sprite("breaker", [_breaker(step) for step in range(2)])
    yield from old_barnacle.sprites()
