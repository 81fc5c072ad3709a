"""The library's boss: the Warden, a clockwork keeper with a lantern for a head and a mallet for a hand."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from drawings import frames
from library import seeing_stars
from palette import CLEAR, INK
from picture import Picture
from sheet import Sprite

CANVAS = (52, 46)
Offset = tuple[int, int]


@dataclass(frozen=True)
class Pose:
    """Feet are measured from where they stand, and the mallet from the shoulder."""

    near_foot: Offset = (0, 0)
    far_foot: Offset = (0, 0)
    mallet: Offset = (-2, 10)
    bob: int = 0
    lean: int = 0
    jaw: int = 0
    turn: int = 0  # of the winding key and the clock's hand
    lamp: str = "oyz"
    armour: str = "pqst"
    muzzle: float = 0  # the flash of the other arm, which is raised to shoot


def _part() -> Picture:
    return Picture(*CANVAS)


def _key(turn: int, y: int) -> Picture:
    key = _part().box(8, y - 1, 8, 2, "o").box(8, y - 1, 8, 1, "z")
    spread = (3.2, 2.0, 0.6, 2.0)[turn % 4]
    for side in (-1, 1):
        key.ball(8, y + side * spread, 3, max(spread, 1.2), "oyz")
        if spread > 3:
            key.box(7, y + side * 3 - 1, 2, 2, CLEAR)
    return key


def _trunk(pose: Pose, y: int) -> Picture:
    trunk = _part().ball(26, y, 12, 9, pose.armour).slab(18, y + 6, 17, 3, "uve")
    trunk.oval(29.5, y + 0.5, 6.5, 6.5, INK).ball(29.5, y + 0.5, 5.5, 5.5, "oy").oval(
        29.5, y + 0.5, 4.4, 4.4, "w"
    )
    trunk.dots("4", (29, y - 3), (32, y), (29, y + 3), (26, y))
    angle = pose.turn * math.tau / 4 + 0.7
    tip = (29 + math.sin(angle) * 3, y - math.cos(angle) * 3)
    return trunk.line((29, y), tip, "r").line((29, y), (29, y - 2), INK)


def _head(pose: Pose, y: int) -> Picture:
    """`y` is the chin, while the jaw is shut."""
    x, top = 27 + pose.lean, y - 8 - pose.jaw
    head = _part().box(x - 6, top, 13, 8 + pose.jaw, "K").box(x - 6, top, 2, 8 + pose.jaw, "u")
    for left, slant in ((x - 3, 0), (x + 3, 3)):
        head.box(left, top + 1, 4, 3, pose.lamp[1]).box(left + 1, top + 2, 2, 2, pose.lamp[2])
        head.box(left + 2 - slant * 2 // 3, top + 1, 2, 1, "K")
    head.box(x - 3, top + 5, 10, pose.jaw + 1, pose.lamp[0] if pose.jaw else "K").slab(
        x - 6, y - 2, 14, 2, "uve"
    )
    for tooth in range(x - 2, x + 7, 2):
        head.put(tooth, y - 3, "5").put(tooth, top + 5, "5")
    head.slab(x - 5, top - 3, 11, 3, "uve").box(x - 8, top - 1, 17, 1, "e")
    return head.box(x - 8, top, 17, 1, "u").box(x - 1, top - 3, 3, 2, "y")


def _warden(pose: Pose) -> Picture:
    y = 30 + pose.bob
    warden = _key(pose.turn, y - 2)
    for x, (across, down), ramp in ((31, pose.far_foot, "buv"), (21, pose.near_foot, "uve")):
        warden.line((x, y + 6), (x + across, 42 + down), "3", 3).slab(x - 3 + across, 42 + down, 8, 3, ramp)
    if pose.muzzle:
        warden.slab(35, y - 4, 9, 5, "235").slab(43, y - 5, 3, 7, "uyz")
    else:
        warden.line((36, y - 4), (40, y + 2), "3", 3).ball(40, y + 4, 2.6, 2.6, "buv")
    warden.overlay(_trunk(pose, y)).overlay(_head(pose, y - 5))
    x, hand = 18 + pose.mallet[0], y - 4 + pose.mallet[1]
    arm = _part().line((18, y - 4), (x, hand), "4", 3).ball(18, y - 4, 3.8, 3.6, "uve")
    arm.slab(x - 5, hand - 3, 10, 7, "235").box(x - 3, hand - 3, 1, 7, "y").box(x + 2, hand - 3, 1, 7, "o")
    warden.overlay(arm).outline()
    return warden.ball(48, y - 1.5, pose.muzzle, pose.muzzle, "JLw") if pose.muzzle else warden


def _stride(reach: int, pose: Pose) -> list[Picture]:
    feet = ((reach, 0), (0, 0), (-reach, 0), (0, -2))
    return [
        _warden(
            replace(
                pose,
                near_foot=feet[step],
                far_foot=feet[(step + 2) % 4],
                mallet=(pose.mallet[0] - feet[step][0] // 2, pose.mallet[1]),
                bob=-(step % 2),
                turn=step,
            )
        )
        for step in range(4)
    ]


def _steaming(picture: Picture, step: int) -> Picture:
    for x, y, radius in ((38, 11, 2), (43, 7, 3)) if step % 2 else ((40, 9, 2.6), (46, 4, 1.6)):
        picture.ball(x, y, radius, radius, "5w")
    return picture


def sprites() -> Iterator[Sprite]:
    yield Sprite("warden", _stride(2, Pose()), ticks=9)
    crouch = Pose((-3, 0), (2, 0), (-7, -9), bob=4, lean=2)
    yield Sprite("warden.crouch", [_warden(crouch), _warden(replace(crouch, turn=2, lamp="rww"))], ticks=4)
    leap = Pose((-2, 0), (3, -3), (-5, -14), bob=-2, jaw=1)
    yield Sprite("warden.leap", [_warden(replace(leap, turn=turn)) for turn in (0, 2)], ticks=4)
    roar = Pose((-2, 0), (2, 0), (-9, -9), jaw=4, lamp="rzw")
    roaring = [_steaming(_warden(replace(roar, lean=-step, turn=step * 2)), step) for step in (0, 1)]
    yield Sprite("warden.roar", roaring, ticks=4)
    volley = Pose((-3, 0), (1, 0), lamp="IJw")
    shooting = [_warden(replace(volley, muzzle=2.2 + step * 1.6, lean=-step, turn=step)) for step in (0, 1)]
    yield Sprite("warden.volley", shooting, ticks=5)
    rage = _stride(4, Pose(mallet=(-7, -9), lean=3, jaw=2, lamp="rzw", armour="nroy"))
    yield Sprite("warden.rage", [_steaming(frame, step) for step, frame in enumerate(rage)], ticks=4)
    slumped = _warden(Pose((-4, 0), (4, 0), (-6, 10), bob=5, lean=2, jaw=1, lamp="123"))
    yield Sprite("warden.dazed", seeing_stars(slumped, 29, 14), ticks=5)
    yield Sprite("shockwave", frames("shockwave"), ticks=3)
