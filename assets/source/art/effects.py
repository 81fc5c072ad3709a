"""Short-lived particles. Brick debris is with each theme's terrain."""

import math
from collections.abc import Iterator

from blocks import coin_frames
from palette import CLEAR
from picture import Picture
from sheet import Sprite


def _dust(age: int) -> Picture:
    radius = (2.0, 3.2, 3.2, 2.2)[age]
    dust = Picture(8, 8).ball(4, 5 - age / 2, radius, radius, "5w")
    return dust.oval(5, 5, 2, 2, CLEAR) if age >= 2 else dust


def _sparkle(reach: int) -> Picture:
    star = Picture(11, 11).box(5 - reach, 5, reach * 2 + 1, 1, "y").box(5, 5 - reach, 1, reach * 2 + 1, "y")
    if reach > 2:
        star.box(4, 4, 3, 3, "z").box(3, 5, 5, 1, "w").box(5, 3, 1, 5, "w")
    return star.put(5, 5, "w")


def _puff(reach: float, radius: float) -> Picture:
    puff = Picture(24, 24)
    for number in range(7):
        angle = number * math.tau / 7 + 0.3
        puff.ball(12 + math.cos(angle) * reach, 12 + math.sin(angle) * reach, radius, radius, "45w")
    return puff


def _splash(age: int) -> Picture:
    splash = Picture(24, 24).oval(12, 12.5, 4 + age * 2, 1.2, "F").oval(12, 12.5, age * 2.1 + 0.1, 1.2, CLEAR)
    for speed, rise in ((-2.0, 3.6), (-0.9, 5.0), (0.2, 5.6), (1.0, 4.6), (2.0, 3.8)):
        x, y = round(11 + speed * (age + 1)), round(12 - rise * (age + 1) + 0.75 * (age + 1) ** 2)
        splash.box(x, y, 2 if age < 3 else 1, 3 if age < 2 else 2, "E").put(x, y, "w")
    return splash


def _bubble(radius: float) -> Picture:
    return (
        Picture(6, 6).oval(3, 3, radius, radius, "E").oval(3, 3, radius - 1, radius - 1, CLEAR).put(2, 1, "w")
    )


def _firework(age: int) -> Picture:
    """Rays that fly out, shorten to sparks and droop."""
    burst = Picture(48, 48)
    outer, inner = (3, 9, 14, 17, 19, 20, 21)[age], (0, 2, 7, 12, 16, 19, 21)[age]
    for ray in range(12):
        angle, share = ray * math.tau / 12, 1 if ray % 2 else 0.72
        start, tip = (
            (23 + math.cos(angle) * reach * share, 22 + math.sin(angle) * reach * share + age * age / 12)
            for reach in (inner, outer)
        )
        burst.line(start, tip, "ry"[ray % 2]).line(
            tip, tip, "w" if age < 5 else "oz"[ray % 2], 2 if age < 6 else 1
        )
    return burst


def _streak(age: int) -> Picture:
    streak = Picture(16, 11)
    for y, length in ((0, 10), (5, 16), (10, 8)):
        left = length - age * length // 4
        streak.box((16 - left) // 2, y, left, 1, "wwFE"[age])
    return streak


def _ring(age: int) -> Picture:
    """Air pushed aside, seen edge on."""
    reach = 5 + age * 2.3
    ring = Picture(24, 8).oval(12, 4, reach, 2 + age / 2, "wwFE"[age])
    return ring.oval(12, 4, reach - 2.4 + age * 0.4, 1 + age / 2, CLEAR)


def sprites() -> Iterator[Sprite]:
    puffs = [_puff(*size) for size in ((2, 3.5), (5, 4.2), (7.5, 3.4), (9, 2.2), (10, 1.1))]
    yield Sprite("dust", [_dust(age) for age in range(4)], ticks=4, anchor="centre", loop=False)
    yield Sprite(
        "sparkle", [_sparkle(reach) for reach in (1, 3, 5, 3, 1)], ticks=3, anchor="centre", loop=False
    )
    yield Sprite("firework", [_firework(age) for age in range(7)], ticks=4, anchor="centre", loop=False)
    yield Sprite("puff", puffs, ticks=4, anchor="centre", loop=False)
    yield Sprite("splash", [_splash(age) for age in range(5)], ticks=4, anchor="centre", loop=False)
    yield Sprite("bubble", [_bubble(2.4), _bubble(3)], ticks=12, anchor="centre")
    yield Sprite(
        "coin_pop", [frame.recoloured("oyz", "yzw") for frame in coin_frames()], ticks=2, anchor="centre"
    )
    streaks = [_streak(age) for age in range(4)]
    yield Sprite("streak", streaks, ticks=3, anchor="centre", loop=False)
    yield Sprite(
        "streak.upright", [frame.transposed() for frame in streaks], ticks=3, anchor="centre", loop=False
    )
    yield Sprite("air_ring", [_ring(age) for age in range(4)], ticks=3, anchor="centre", loop=False)
