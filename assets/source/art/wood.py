"""The campaign's wood and its crooked house: plants, lamps, portraits, moths and the Lamp Eater."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from palette import INK
from picture import Picture, Point, between, noise
from sheet import Sprite

TILE = 16
PUFF_CANVAS = (26, 27)
MOTH_CANVAS = (88, 64)
SWARM_CANVAS = (80, 288)
SHEEN = (*range(10), 14, 15, 16)  # the diagonals of a looking glass that catch the light
WING_BEAT = (1.0, 0.7, 0.35, 0.7)


def _round(centre: Point, radius: float, turns: float) -> Point:
    return centre[0] + math.cos(turns * math.tau) * radius, centre[1] + math.sin(turns * math.tau) * radius


def _thistle(sway: int) -> Picture:
    plant = Picture(TILE, TILE).box(7, 0, 2, TILE, "i").box(7, 0, 1, TILE, "j")
    plant.polygon("i", (8, 16), (1, 10), (5, 11), (8, 13)).polygon("j", (8, 15), (15, 9), (13, 13))
    for x, y in ((4 + sway, 5), (12 - sway, 4)):
        plant.line((8, y + 5), (x, y + 1), "i").ball(x, y + 1.5, 2.4, 2.2, "hij")
        plant.polygon("I", (x - 3, y - 3), (x + 3, y - 3), (x + 1.5, y + 1), (x - 1.5, y + 1))
        plant.dots("J", (x - 1, y - 2), (x + 1, y - 2), (x, y - 1)).dots("L", (x - 2, y - 3), (x, y - 3))
    return plant.outline()


def _cobweb() -> Picture:
    web = Picture(TILE, TILE)
    for spoke in range(8):
        web.line((7.5, 7.5), _round((7.5, 7.5), 12, spoke / 8), "5")
        for radius in (3.5, 7):
            web.line(_round((7.5, 7.5), radius, spoke / 8), _round((7.5, 7.5), radius, (spoke + 1) / 8), "4")
    return web


def _puffball(frame: int) -> Picture:
    puff = Picture(*PUFF_CANVAS).ball(13, 13, 9, 9, "5ww")
    for seed in range(12):
        x, y = _round((12.5, 12.5), 9.6, (seed + frame / 4) / 12)
        puff.line((12.5, 12.5), (x, y), "E").ball(x + 0.5, y + 0.5, 1.8, 1.8, "5w")
    return puff.ball(13, 13, 3, 3, "oyz").outline()


def _burst_puffball() -> Picture:
    burst = Picture(*PUFF_CANVAS).ball(13, 13, 3, 3, "oyz").outline()
    for seed in range(12):
        x, y = _round((12, 12), 12, seed / 12)
        burst.box(round(x), round(y), 2, 2, "w")
    return burst


def _tangle(stem: str, thorn: str, seed: int) -> Picture:
    """Stems that meet the middle of each side, so that cells join whichever way they lie."""
    tangle = Picture(TILE, TILE).oval(8, 8, 5.5, 5.5, stem[0])
    for spike in range(7):
        turns = (spike + noise(seed, spike) * 0.6) / 7
        base = (_round((8, 8), 4.5, turns - 0.07), _round((8, 8), 4.5, turns + 0.07))
        tangle.polygon(thorn, *base, _round((8, 8), 9, turns))
    for step in range(TILE):
        bend = round(math.sin(step / TILE * math.tau) * (3 if seed % 2 else -3))
        tangle.box(step, 7 + bend, 1, 2, stem[1]).put(step, 7 + bend, stem[2])
        tangle.box(7 + bend, step, 2, 1, stem[1])
    return tangle.outline()


def _blossom() -> Picture:
    bush = Picture(TILE, TILE).ball(8, 8, 7.5, 7.5, "hij")
    for x, y, colour in ((4, 5, "L"), (11, 7, "w"), (6, 12, "J")):
        bush.box(x - 2, y - 1, 5, 3, colour).box(x - 1, y - 2, 3, 5, colour).put(x, y, "y")
    return bush


def _burr(frame: int) -> Picture:
    burr = Picture(20, 20)
    for spike in range(8):
        turns = (spike + frame / 4) / 8
        base = (_round((10, 10), 5, turns - 0.07), _round((10, 10), 5, turns + 0.07))
        burr.polygon("f", *base, _round((10, 10), 9.5, turns))
    return burr.ball(10, 10, 6, 6, "bcd").dots("z", (8, 9), (12, 9)).dots(INK, (8, 8), (12, 8)).outline()


def _heart(swell: float, ramp: str) -> Picture:
    heart = Picture(48, 48).polygon(ramp[0], (8 - swell, 23), (40 + swell, 23), (24, 43 + swell))
    heart.polygon(ramp[1], (11, 22), (35, 22), (23, 38 + swell))
    for x in (32, 16):
        heart.ball(x, 18, 9.5 + swell, 9.5 + swell, ramp)
    for start, end in (((7, 14), (35, 31)), ((41, 15), (16, 33))):
        heart.line(start, end, "a", 2)
        for part in (0.2, 0.5, 0.8):
            x, y = (round(a + (b - a) * part) for a, b in zip(start, end))
            heart.line((x, y - 1), (x + 1, y - 4), "f")
    return heart.outline()


def _lamp(flame: float, glass: str) -> Picture:
    lamp = Picture(32, 32).box(15, 1, 2, 7, "3").polygon("u", (16, 6), (24, 13), (8, 13))
    lamp.box(10, 13, 12, 15, "u").box(11, 13, 10, 14, glass).slab(9, 27, 14, 3, "uve").box(15, 24, 2, 3, INK)
    if flame:
        lamp.ball(16, 25 - flame, 1 + flame / 2, flame, "ryw")
    return lamp.outline()


def _beckoning_lamp(frame: int) -> Picture:
    lamp = _lamp(2 + frame % 2, "nron"[frame])
    for spark in range(8):
        x, y = _round((15, 18), 13, (spark + frame / 4) / 8)
        lamp.box(round(x) - 1, round(y), 3, 1, "z").box(round(x), round(y) - 1, 1, 3, "z")
    return lamp


def _log() -> Picture:
    log = Picture(48, 40).box(8, 3, 40, 36, "c").box(8, 3, 40, 4, "d").box(8, 33, 40, 6, "b")
    for crack in range(9):
        log.box(between(16, 36, crack), 8 + crack * 3, between(5, 12, crack, 1), 1, "b")
    return log.oval(30, 4, 12, 3, "i").oval(9, 21, 8, 18, "e").oval(9, 22, 5.5, 15, "V").outline()


def _portrait(gaze: tuple[int, int]) -> Picture:
    """A hare in a ruff, whose eyes are large enough to read from across a room."""
    frame = Picture(28, 36).slab(1, 1, 26, 34, "cyz").box(3, 3, 22, 30, "G")
    frame.oval(10, 9, 2.4, 6, "d").oval(18, 9, 2.4, 6, "d").oval(14, 30, 9, 3, "5").ball(14, 20, 10, 9, "cde")
    for x in (6, 15):
        frame.box(x, 16, 7, 5, "w").box(x + 1, 15, 5, 7, "w")
        frame.box(x + 2 + gaze[0] * 2, 17 + gaze[1] * 2, 3, 3, INK)
    return frame.box(13, 23, 2, 2, "n").box(11, 26, 6, 1, "b")


def _armour(stride: int, eyes: str) -> Picture:
    suit = Picture(24, 32)
    for x, ramp in ((14 - stride, "123"), (8 + stride, "345")):
        suit.slab(x - 1, 22, 4, 7, ramp).slab(x - 1, 28, 6, 3, ramp)
    suit.ball(12, 18, 6, 6, "345w").ball(12, 9, 5, 5, "345w").box(11, 8, 6, 2, INK)
    suit.dots(eyes, (13, 8), (15, 8), (13, 9), (15, 9)).polygon("5", (10, 5), (12, 0), (14, 5))
    hand = (20, 14) if eyes != INK else (11, 22)
    return suit.overlay(Picture(24, 32).line((11, 15), hand, "4", 3)).outline()


def _draught(frame: int) -> Picture:
    """All that shows of a hidden door: dust that blows in under it."""
    return Picture(TILE, TILE).dots("3", *[(x, 15 - (frame + x) % 4) for x in (2, 7, 13)])


def _glass(frame: int) -> Picture:
    glass = Picture(TILE, TILE).box(4, 0, 8, TILE, "D").box(5, 0, 6, TILE, "E").box(4, 0, 1, TILE, "F")
    return glass.dots("w", *[(5 + step, (frame * 4 - step) % TILE) for step in range(6)])


def _mothling(spread: float, wing: str = "HIJ") -> Picture:
    moth = Picture(18, 18)
    for side in (-1, 1):
        moth.ball(9 + side * 4 * spread, 9, 1 + 3 * spread, 4.5, wing)
        moth.ball(9 + side * 3 * spread, 14, 1 + 2 * spread, 2.5, wing).line(
            (8.5, 7), (8.5 + side * 2, 3), "f"
        )
    return moth.ball(9, 11, 2, 5, "def").dots("r", (8, 8), (9, 8)).outline()


def _swarm(frame: int) -> Picture:
    width, height = SWARM_CANVAS
    swarm = Picture(width, height)
    for row in range(0, height + 1, 12):
        swarm.oval(8, row, between(38, 50, row) + 2 * math.sin((frame / 4 + noise(row)) * math.tau), 14, "V")
    for moth in range(110):
        x, y = _round((between(-8, 56, moth), moth * height / 110 - 8), 3, frame / 4 + noise(moth, 2))
        wing = "HIJ" if x > 36 else "GHI" if x > 14 else "KGH"
        swarm.paste(_mothling(WING_BEAT[(frame + moth) % 4], wing), round(x), round(y))
    return swarm


@dataclass(frozen=True)
class MothPose:
    spread: float = 1  # of the wings, from folded to flat
    lift: float = 0  # of their tips, in pixels
    wing: str = "GHIJ"
    eyes: str = "nro"
    belly: str = "cde"
    tongue: int = 0


def _moth_wing(pose: MothPose) -> Picture:
    def at(out: float, y: float) -> Point:
        return 44 + out * pose.spread, y - pose.lift * out / 40

    dark, mid, light, pale = list(pose.wing)
    hind = Picture(*MOTH_CANVAS).polygon(
        mid, at(0, 32), at(28, 36), at(31, 46), at(22, 56), at(12, 53), at(2, 43)
    )
    hind.rim(0, 2, pale).ball(*at(20, 45), 1 + 3.5 * pose.spread, 4, dark + "y")
    fore = Picture(*MOTH_CANVAS)
    fore.polygon(light, at(0, 26), at(16, 14), at(32, 9), at(41, 11), at(40, 23), at(32, 37), at(0, 36))
    for tip in ((38, 13), (38, 23), (30, 35)):
        fore.line(at(2, 31), at(*tip), mid)
    fore.rim(2, 0, pale).rim(0, -2, dark)
    for radius, colour in ((7, dark), (5.5, "y"), (3, INK)):
        fore.oval(*at(26, 23), max(1, radius * pose.spread), radius, colour)
    return hind.overlay(fore)


def _lamp_eater(pose: MothPose) -> Picture:
    half = _moth_wing(pose).line((46, 19), (54, 6), "e")
    for barb in range(5):
        half.line((45 + barb * 1.5, 13 - barb * 2.2), (52 + barb * 1.5, 16 - barb * 2.2), "f")
    body = Picture(*MOTH_CANVAS).ball(44, 46, 7, 14, pose.belly)
    for y in (42, 47, 52):
        body.tint(Picture(16, 1, "b"), 36, y)
    for tuft in range(9):
        body.ball(*_round((44, 31), 7, tuft / 9), 4, 4, "efw")
    body.ball(44, 26, 8, 7, "def")
    for side in (-1, 1):
        body.oval(44 + side * 4.5, 26, 4.2, 4.6, INK).ball(44 + side * 4.5, 26, 3.2, 3.6, pose.eyes + "w")
        body.line((43.5 + side, 23), (43.5 + side * 7, 20), INK, 2)
    body.box(43, 31, 2, 3 + pose.tongue, "m")
    return half.paste(half.mirrored()).overlay(body).outline()


def _dust(frame: int) -> Picture:
    dust = Picture(12, 12)
    for ray in range(4):
        dust.line((5.5, 5.5), _round((5.5, 5.5), 4.4, ray / 4 + frame / 16), "J")
    return dust.ball(6, 6, 3, 3, "IJw").outline()


def _flapping(wing: str = "GHIJ", eyes: str = "nro") -> list[Picture]:
    return [
        _lamp_eater(MothPose(0.4 + 0.6 * spread, lift, wing, eyes))
        for spread, lift in zip(WING_BEAT, (0, -5, 2, 7))
    ]


def sprites() -> Iterator[Sprite]:
    four = range(4)
    yield Sprite("thistle", [_thistle(0), _thistle(1)])
    yield Sprite("cobweb", _cobweb())
    yield Sprite("puffball", [_puffball(frame) for frame in four])
    yield Sprite("puffball_burst", _burst_puffball())
    yield Sprite("bramble", _tangle("acd", "f", 1))
    yield Sprite("redthorn", _tangle("mnr", "L", 2))
    yield Sprite("blossom", _blossom())
    yield Sprite("burr", [_burr(frame) for frame in four])
    yield Sprite("bramble_heart", [_heart(swell, "mnrL") for swell in (0, 3, 1, 2.5, 0.5, 0, 0, 0)])
    yield Sprite("bramble_heart_shut", _heart(0, "abcd"))
    yield Sprite("hollow_log", _log())
    yield Sprite("wood_lamp", _lamp(0, "K"))
    yield Sprite("wood_lamp_ready", [_beckoning_lamp(frame) for frame in four])
    yield Sprite("wood_lamp_lit", [_lamp(flame, "z") for flame in (4.5, 5.5)])
    for name, gaze in (("left", (-1, 0)), ("right", (1, 0)), ("up", (0, -1)), ("down", (0, 1))):
        yield Sprite(f"hare_{name}", _portrait(gaze))
    yield Sprite("armour", _armour(0, INK))
    yield Sprite("armour_walk", [_armour(stride, "t") for stride in (-1, 2, 5, 2)])
    yield Sprite("draught", [_draught(frame) for frame in four])
    yield Sprite("glass_sheen", Picture.of(96, 96, lambda x, y: "F" if (x + y) % 96 in SHEEN else "C"))
    yield Sprite("looking_glass", [_glass(frame) for frame in four])
    yield Sprite("mothling", [_mothling(spread) for spread in WING_BEAT])
    yield Sprite("moth_swarm", [_swarm(frame) for frame in four])
    yield Sprite("moth_dust", [_dust(frame) for frame in four])
    yield Sprite("lamp_eater", _flapping())
    yield Sprite("lamp_eater_angry", _flapping("mnro", "yzw"))
    feeding = [MothPose(spread, 4, "2345", "BCD", "oyz", tongue) for spread, tongue in ((0.55, 5), (0.6, 8))]
    yield Sprite("lamp_eater_feed", [_lamp_eater(pose) for pose in feeding])
