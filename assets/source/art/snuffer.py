"""The campaign's last boss: the Snuffer, a brass candle snuffer with a body of smoke."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from library import seeing_stars
from palette import INK
from picture import Picture
from sheet import Sprite

CANVAS = (88, 76)
MIDDLE = 44
RIM = 66


@dataclass(frozen=True)
class Pose:
    metal: str = "buvyz"
    eyes: str = "IJw"
    dazed: bool = False
    jaw: int = 2
    hands: int = 0  # how far they are raised
    lean: int = 0
    sunk: int = 0  # it sits on its rim, with no smoke beneath


def _cone(pose: Pose) -> Picture:
    cone = Picture(*CANVAS)
    for y in range(20, RIM):
        down = (y - 20) / (RIM - 20)
        reach, middle = 8 + 13 * down**0.7 + 6 * down**5, MIDDLE + pose.lean * (1 - down)
        for x in range(round(middle - reach), round(middle + reach)):
            across = (x - middle + reach) / (2 * reach)
            cone.put(x, y + pose.sunk, pose.metal[(2, 3, 4, 3, 2, 2, 2, 1, 1, 0)[max(0, int(across * 10))]])
    cone.slab(MIDDLE - 28, RIM - 4 + pose.sunk, 56, 5, pose.metal[1:4])
    cone.dots(pose.metal[0], *[(x, RIM - 2 + pose.sunk) for x in range(MIDDLE - 24, MIDDLE + 28, 6)])
    knob = Picture(*CANVAS).ball(MIDDLE + pose.lean, 18 + pose.sunk, 12, 6, "mnro" if pose.dazed else "1234")
    return cone.overlay(knob)


def _face(body: Picture, pose: Pose) -> None:
    x, y = MIDDLE + 3 + pose.lean // 2, 39 + pose.sunk
    for side in (-1, 1):
        eye = x + side * 8
        if pose.dazed:
            body.oval(eye, y, 5.5, 5.5, INK)
            body.line((eye - 3, y - 3), (eye + 2, y + 2), "w").line((eye - 3, y + 2), (eye + 2, y - 3), "w")
            continue
        for colour, size in ((INK, 7), (pose.eyes[0], 5), (pose.eyes[1], 4)):
            outer, inner = eye + side * size, eye - side * size
            body.polygon(colour, (outer, y - size), (inner, y), (inner, y + size - 2), (outer, y + size - 2))
        body.box(eye - 1, y - 1, 2, 3, pose.eyes[2])
    body.box(x - 12, y + 9, 24, pose.jaw + 4, INK).box(x - 10, y + 11, 20, pose.jaw, pose.eyes[0])
    for tooth in range(x - 11, x + 10, 6):
        body.polygon("f", (tooth, y + 10), (tooth + 5, y + 10), (tooth + 2.5, y + 14))


def _snuffer(pose: Pose, step: int) -> Picture:
    smoke = Picture(*CANVAS)
    turn = step * math.tau / 4
    for billow in range(0 if pose.sunk else 6):
        smoke.ball(
            MIDDLE - 20 + billow * 8 - pose.lean, RIM + 2 + math.sin(turn + billow * 2) * 2, 6, 5, "GHI"
        )
    for side in (-1, 1):
        x, y = MIDDLE + side * 33 - pose.lean // 2, 50 - pose.hands + math.sin(turn + side) * 2
        smoke.ball(MIDDLE + side * 24, (y + 56) / 2, 5, 4, "GHI").ball(x, y, 6, 5.5, "GHIJ")
        for finger in (-4, 0, 4):
            smoke.line((x + finger, y), (x + finger * 1.3, y + (-9 if pose.hands > 0 else 8)), "I", 2)
    body = _cone(pose)
    _face(body, pose)
    return smoke.outline("J").paste(body.outline())


def _wave(step: int) -> Picture:
    wave = Picture(24, 18)
    for x, radius in ((4, 3), (9, 4.5), (16, 6.5)):
        wave.ball(x, 16 - radius - (step + x) % 2, radius, radius + 1, "HIJL")
    return wave.outline("L")


def _cinder(step: int) -> Picture:
    cinder = Picture(12, 16).polygon("I", (2, 10), (4 + step % 2 * 4, 1), (10, 10))
    return cinder.ball(6, 10, 4.5, 4.5, "IJw").outline("L")


def sprites() -> Iterator[Sprite]:
    poses = {
        "snuffer": Pose(),
        "snuffer_tell": Pose(eyes="rzw", jaw=6, hands=20),
        "snuffer_sweep": Pose(eyes="rzw", jaw=4, hands=8, lean=9),
        "snuffer_roar": Pose(metal="mnroy", eyes="yzw", jaw=8, hands=26, lean=-3),
    }
    for name, pose in poses.items():
        yield Sprite(name, [_snuffer(pose, step) for step in range(4)])
    dazed = _snuffer(Pose(eyes="123", dazed=True, jaw=1, hands=-12, sunk=8), 0)
    yield Sprite("snuffer_dazed", seeing_stars(dazed, MIDDLE, 14))
    yield Sprite("smoke_wave", [_wave(step) for step in range(2)])
    yield Sprite("cinder", [_cinder(step) for step in range(2)])
