"""Pip the fox and Wren the bird, couriers. Each frame is put together from drawn parts and a pose."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from drawings import frames, inked, still
from palette import INK
from picture import Picture
from portraits import portrait
from sheet import Sprite

Offset = tuple[int, int]


@dataclass(frozen=True)
class Hero:
    name: str
    fur: str
    coat: str
    scarf: str
    legs: str  # far leg, near leg, far foot, near foot
    hand: str
    thigh: int


@dataclass(frozen=True)
class Pose:
    """Distances are in pixels of the big form: hands from the shoulder, feet from the ground under the hips."""

    near_foot: Offset = (-3, 0)
    far_foot: Offset = (2, 0)
    near_hand: Offset = (0, 5)
    far_hand: Offset = (2, 4)
    lean: int = 0
    bob: int = 0
    tail: int = 0
    wind: int = 0
    eyes: str = "open"
    looks_back: bool = False


@dataclass(frozen=True)
class Build:
    """A form's proportions. Heights are measured up from the ground."""

    parts: str
    canvas: Offset
    scale: float
    hip: int
    neck: int
    limb: int


HEROES = (Hero("pip", "o", "pqs", "nro", "bccd", "f", 3), Hero("wren", "w", "mnr", "oyz", "uvoy", "D", 2))
SMALL = Build("small", (24, 20), 0.55, 3, 8, 2)
BIG = Build("big", (28, 34), 1.0, 7, 17, 3)
FORMS = {"small": SMALL, "big": BIG, "fire": BIG}
FIRE_COAT, FIRE_SCARF = "efw", "nro"


def _stride(reach: int, lift: int, lean: int, tails: Offset) -> list[Pose]:
    """Six frames: contact, recoil and passing, then the same with the legs swapped."""
    feet = [
        (reach, 0),
        (reach // 3, 0),
        (-reach // 2, 0),
        (-reach, -lift // 2),
        (-reach // 2, -lift),
        (reach // 2, -lift),
    ]
    return [
        Pose(
            near_foot=feet[step],
            far_foot=feet[(step + 3) % 6],
            near_hand=(-feet[step][0] * 3 // 4 + 1, 4 - lean),
            far_hand=(feet[step][0] * 3 // 4, 4 - lean),
            lean=lean,
            bob=(0, 0, -1)[step % 3],
            tail=tails[step // 3],
            wind=1 + step // 3,
        )
        for step in range(6)
    ]


_REST = Pose()
_BREATH = Pose(tail=1)
_CHEER = Pose(near_hand=(-6, -3), far_hand=(7, -5), eyes="shut", wind=1)
_TUMBLE = Pose((-5, -2), (5, -2), (-7, -2), (6, -3), eyes="shut", tail=2, wind=1)
_CLING = Pose((3, -1), (4, -5), (7, 1), (4, -2), lean=-1, wind=1, looks_back=True)
_DASH = Pose((-9, -3), (-3, -1), (-7, 1), (7, 0), lean=4, bob=2, tail=2, wind=1)
_POUND = Pose((6, -2), (8, -4), (-6, -4), (7, -4), bob=5, wind=1, eyes="shut")
_SLIDE = Pose((8, 0), (10, -2), (-6, 2), (6, -1), lean=-3, bob=5, tail=1, wind=1)
_TUCK = Pose((2, -3), (5, -4), (4, 4), (3, 4), lean=2, bob=2, tail=1, eyes="shut")


def _carrying(poses: list[Pose]) -> list[Pose]:
    return [replace(pose, near_hand=(8, 2), far_hand=(6, 0), lean=0) for pose in poses]


# Each pose's ticks per frame, and its frames.
POSES: dict[str, tuple[int, list[Pose]]] = {
    "stand": (
        12,
        [*[_REST] * 3, *[_BREATH] * 3, *[_REST] * 3, _BREATH, replace(_BREATH, eyes="shut"), _BREATH],
    ),
    "walk": (5, _stride(4, 2, 0, (0, 1))),
    "run": (3, _stride(6, 4, 2, (2, 1))),
    "skid": (8, [Pose((2, 0), (6, 0), (-5, 1), (5, -1), lean=-2, bob=1, wind=1)]),
    "jump": (8, [Pose((-4, 0), (4, -4), (-4, 4), (7, -4), lean=1, bob=-1, tail=2)]),
    "fall": (6, [Pose((-3, -3), (3, 0), (-6, -2), (6, -1), wind=wind) for wind in (1, 2)]),
    "climb": (8, [Pose((-1, 0), (3, -4), (7, 2), (6, -5), tail=1), Pose((1, -4), (2, 0), (8, -1), (4, 3))]),
    "swim": (
        8,
        [
            Pose((-6, -4), (-2, 0), (8, 0), (6, -1), lean=2, tail=2, wind=1),
            Pose((-5, -2), (-4, -2), (4, 4), (5, 3), lean=2, tail=2, wind=2),
            Pose((-3, 0), (-6, -4), (-3, 4), (1, 4), lean=2, tail=1, wind=1),
            Pose((-5, -2), (-4, -2), (3, 2), (3, 2), lean=2, tail=1, wind=2),
        ],
    ),
    "win": (14, [_CHEER, replace(_CHEER, near_hand=(-6, 0), far_hand=(7, -2), bob=1, tail=1, wind=2)]),
    "die": (6, [_TUMBLE, replace(_TUMBLE, near_foot=(-4, 0), far_foot=(4, -4), near_hand=(-7, 1), wind=2)]),
    "wall_slide": (5, [_CLING, replace(_CLING, wind=2)]),
    "dash": (3, [_DASH, replace(_DASH, far_foot=(-5, 0), wind=2)]),
    "pound": (3, [_POUND, replace(_POUND, wind=2)]),
    "slide": (4, [_SLIDE, replace(_SLIDE, far_hand=(6, -3), wind=2)]),
}
POSES["carry"] = (POSES["stand"][0], _carrying(POSES["stand"][1]))
POSES |= {
    f"carry.{name}": (POSES[name][0], _carrying(POSES[name][1]))
    for name in ("walk", "run", "skid", "jump", "fall")
}
THROW = Pose((-4, 0), (4, 0), (8, 0), (-3, 3), lean=2, tail=1, wind=1)


class Figure:
    """Draws one hero in one form."""

    def __init__(self, hero: Hero, form: str) -> None:
        self.hero = hero
        self.build = FORMS[form]
        self.lit = form == "fire"
        self.coat = FIRE_COAT if self.lit else hero.coat
        self.scarf = FIRE_SCARF if self.lit else hero.scarf
        self.middle = self.build.canvas[0] // 2
        self.ground = self.build.canvas[1] - 1  # the last row is the outline's

    def scaled(self, offset: Offset) -> Offset:
        return round(offset[0] * self.build.scale), round(offset[1] * self.build.scale)

    def head(self, eyes: str) -> Picture:
        lids = f"{INK}w{INK}" if eyes == "open" else self.hero.fur * 2 + INK
        return still(f"{self.hero.name}.{self.build.parts}.head").recoloured("!@*", lids)

    def leg(self, picture: Picture, hip_y: int, foot: Offset, near: bool) -> None:
        across, down = self.scaled(foot)
        x, y = self.middle + across, self.ground - 1 + down
        limb = self.build.limb
        knee = (
            (self.middle + x) / 2 + (-1 if near else 1) * self.build.scale - down / 2,
            (hip_y + y) / 2 - 0.5,
        )
        colour = self.hero.legs[near]
        hip = (self.middle + (1 - limb if near else limb - 1), hip_y)
        picture.line(hip, knee, colour, min(limb, self.hero.thigh)).line(knee, (x, y), colour, 2)
        picture.box(x - 1, y - limb + 2, limb + 1, limb - 1, self.hero.legs[2 + near])

    def arm(self, picture: Picture, shoulder: Offset, hand: Offset, near: bool) -> None:
        across, down = self.scaled(hand)
        x, y = shoulder[0] + across, shoulder[1] + down
        arm = Picture(*self.build.canvas).line(shoulder, (x, y), self.coat[2 if near else 1], 2)
        arm.box(x - 1, y - 1, 2, 2, self.hero.hand)
        if near and self.build is BIG:
            picture.tint(arm.cropped(0, 0, *self.build.canvas).outline(self.coat[0]))
        picture.paste(arm)
        if self.lit and not near:
            picture.paste(frames("hero.lantern")[down % 2], min(x - 1, picture.width - 5), y + 1)

    def draw(self, pose: Pose) -> Picture:
        build, parts = self.build, self.build.parts
        picture = Picture(*build.canvas)
        lean = self.scaled((pose.lean, 0))[0]
        centre = self.middle + int(lean / 2)
        bob = min(pose.bob, build.hip - 1)
        hip_y, neck_y = self.ground - build.hip + bob, self.ground - build.neck + bob
        coat = still(f"{parts}.coat").recoloured("pqs", self.coat)
        left = centre - coat.width // 2
        tail = frames(f"{self.hero.name}.{parts}.tail")[pose.tail]
        picture.paste(tail, left - tail.width + 1, hip_y - tail.height + 1)
        streamer = frames(f"{parts}.streamer")[pose.wind].recoloured("nro", self.scarf)
        picture.paste(streamer, left - streamer.width + 1, neck_y - 1)
        self.leg(picture, hip_y, pose.far_foot, False)
        self.leg(picture, hip_y, pose.near_foot, True)
        self.arm(picture, (centre + build.limb, neck_y + build.limb), pose.far_hand, False)
        picture.paste(coat, left, hip_y - coat.height)
        picture.paste(still(f"{parts}.scarf").recoloured("nro", self.scarf), left, neck_y)
        head = self.head(pose.eyes).mirrored() if pose.looks_back else self.head(pose.eyes)
        picture.paste(head, self.middle + lean - head.width // 2, neck_y - head.height)
        self.arm(picture, (centre - 1, neck_y + 3), pose.near_hand, True)
        return picture.outline()

    def somersault(self) -> list[Picture]:
        """A turn forward about the body's middle, which ends in the jump."""
        side = max(self.build.canvas)
        turning = self.draw(_TUCK).standing(side, side).cropped(0, 2, side, side).turns()
        return [*turning, self.draw(POSES["jump"][1][0]).standing(side, side)]

    def crouch(self) -> Picture:
        picture = Picture(*self.build.canvas)
        head = self.head("shut")
        tail = frames(f"{self.hero.name}.{self.build.parts}.tail")[1]
        reach = head.width // 2
        picture.paste(tail, self.middle - reach - tail.width + 4, self.ground - tail.height)
        picture.ball(self.middle - 1, self.ground - 3, reach - 1, 3, self.coat)
        picture.box(self.middle - 4, self.ground - 1, 3, 1, self.hero.legs[3])
        picture.box(self.middle + 2, self.ground - 1, 3, 1, self.hero.legs[3])
        picture.box(self.middle - 3, self.ground - 3, reach + 1, 2, self.scarf[1])
        return picture.paste(head, self.middle - reach + 1, self.ground - 2 - head.height).outline()


def sprites() -> Iterator[Sprite]:
    for hero in HEROES:
        for form in FORMS:
            figure = Figure(hero, form)
            for name, (ticks, poses) in POSES.items():
                yield Sprite(f"{hero.name}.{form}.{name}", [figure.draw(pose) for pose in poses], ticks=ticks)
            for name in ("crouch", "carry.crouch"):
                yield Sprite(f"{hero.name}.{form}.{name}", figure.crouch())
            yield Sprite(f"{hero.name}.{form}.air_jump", figure.somersault(), ticks=3, loop=False)
            if figure.lit:
                yield Sprite(f"{hero.name}.{form}.throw", figure.draw(THROW))
        yield Sprite(f"{hero.name}.portrait", portrait(hero.name))
        yield Sprite(f"{hero.name}.icon", inked(f"{hero.name}.icon"))
