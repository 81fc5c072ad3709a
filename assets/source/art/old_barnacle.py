"""The coast's boss: Old Barnacle, a giant crab with whiskers of weed and a snuffed lamp on his back."""

from collections.abc import Iterator
from dataclasses import dataclass

from library import seeing_stars
from palette import CLEAR, INK
from picture import Picture
from sheet import Sprite

SIDE = 88
MIDDLE = SIDE // 2


@dataclass(frozen=True)
class Pose:
    claws: tuple[int, int] = (21, 70)  # how far from his middle, and how far down the canvas
    pinch: int = 2  # how wide they are open
    bob: int = 0
    step: int = 0
    eyes: str = "open"  # or "shut" or "angry"
    belly: bool = False  # his guard is down, and the soft part shows
    froth: int = 0
    shell: str = "mnro"


def _part() -> Picture:
    return Picture(SIDE, SIDE)


def _legs(pose: Pose) -> Picture:
    legs = _part()
    for side in (-1, 1):
        for leg in range(3):
            lift = 3 * ((leg + pose.step + (side > 0)) % 2) if pose.step else 0
            knee = (MIDDLE + side * (20 + leg * 5), 75 - leg * 3 + pose.bob // 2 - lift)
            legs.overlay(
                _part()
                .line((MIDDLE + side * 14, 74 + pose.bob), knee, pose.shell[1], 3)
                .line(knee, (knee[0] + side * 2, 86 - lift), pose.shell[2], 2)
            )
    return legs


def _body(pose: Pose) -> Picture:
    y = 65 + pose.bob
    body = _part().slab(29, y - 26, 8, 11, "123").box(31, y - 23, 4, 6, "K").slab(28, y - 28, 10, 3, "uve")
    body.overlay(_part().ball(MIDDLE, y, 27, 16, pose.shell))
    for x, down in ((22, -7), (28, -12), (60, -11), (66, -5), (35, -14), (20, 0)):
        cone = _part().polygon(
            "5", (x - 4, y + down + 3), (x - 2, y + down - 3), (x + 2, y + down - 3), (x + 4, y + down + 3)
        )
        body.overlay(cone.rim(1, 0, "4").box(x - 1, y + down - 3, 2, 2, "2"))
    belly = _part().ball(MIDDLE + 1, y + 10, 16, 8 if pose.belly else 5, "oyz" if pose.belly else "def")
    for x in range(MIDDLE - 9, MIDDLE + 12, 5):
        belly.tint(_part().box(x, y, 1, 20, "o" if pose.belly else "d"))
    body.overlay(belly)
    for x in range(MIDDLE - 9, MIDDLE + 14, 2):
        body.box(x, y - 2 + abs(x - MIDDLE - 2) // 4, 2, 4 + x % 3, "hi"[x // 2 % 2])
    return body


def _eyes(pose: Pose) -> Picture:
    eyes, y = _part(), 47 + pose.bob + (4 if pose.eyes == "shut" else 0)
    for x, side in ((MIDDLE - 2, -1), (MIDDLE + 10, 1)):
        eyes.box(x - 1, y, 3, 9, pose.shell[2])
        if pose.eyes == "shut":
            eyes.ball(x + 0.5, y, 4.5, 4, pose.shell[1:]).box(x - 3, y + 1, 7, 1, INK)
            continue
        eyes.ball(x + 0.5, y, 4.5, 4.5, "5w").box(x, y - 1, 3, 3, "n" if pose.eyes == "angry" else INK)
        slant = 2 if pose.eyes == "angry" else 0
        eyes.line((x - side * 4, y - 4 + slant), (x + side * 5, y - 5 - slant), "4", 2)
    return eyes


def _claw(pose: Pose, side: int) -> Picture:
    x, y, size = MIDDLE + side * pose.claws[0], pose.claws[1], 11 if side > 0 else 8.5
    claw = _part().ball(x, y, size - 1, size, pose.shell[1:] + "y")
    claw.polygon(
        CLEAR,
        (x, y + 1),
        (x - side * 3 - pose.pinch, y - size - 1),
        (x - side * 3 + pose.pinch, y - size - 1),
    )
    arm = _part().line((MIDDLE + side * 22, 68 + pose.bob), (x, y + 4), pose.shell[1], 5)
    return arm.overlay(claw.dots("5", (x + side * 5, y + 3), (x + side * 3, y + 6), (x + side * 6, y - 1)))


def _crab(pose: Pose) -> Picture:
    crab = _legs(pose).overlay(_body(pose)).overlay(_eyes(pose))
    crab.overlay(_claw(pose, -1)).overlay(_claw(pose, 1))
    for bubble in range(pose.froth):
        x, y = MIDDLE - 5 + bubble * 7 % 17, 68 + pose.bob - bubble * 5 % 7
        crab.overlay(_part().ball(x, y, 3.4, 3.4, "qstw"))
    return crab.outline()


def sprites() -> Iterator[Sprite]:
    hot = "nroy"
    poses = {
        "": [Pose((13, 73 + step % 2), 1 + step % 2, step % 2, step) for step in range(1, 5)],
        ".sleep": [Pose((14, 76), 1, bob, eyes="shut") for bob in (5, 6)],
        ".raise": [Pose((30, 38 - step), 4 + step * 2, -2, eyes="angry") for step in range(2)],
        ".dig": [Pose((26, 72), 5, 5, step, "angry", shell=hot) for step in (1, 2)],
        ".charge": [Pose((29, 62), step * 3, 2, step, "angry", shell=hot) for step in (1, 2)],
        ".froth": [Pose((28, 66), 3, 0, eyes="angry", froth=froth) for froth in (3, 6)],
    }
    for state, frames in poses.items():
        yield Sprite(f"old_barnacle{state}", [_crab(pose) for pose in frames])
    spent = _crab(Pose((32, 77), 1, 3, eyes="shut", belly=True))
    yield Sprite("old_barnacle.spent", seeing_stars(spent, MIDDLE + 4, 42))
