"""Enemies, items, platforms, the door and the goal."""

import math
from collections.abc import Iterator

import boss
from drawings import frames, inked, still
from palette import INK
from picture import Picture, shade
from sheet import Sprite
from terrain import TILE


def _snail(name: str, colours: str) -> Iterator[Sprite]:
    shell = still("shell").recoloured("pqst", colours)
    crawling = [
        body.cropped(-1, -1, 18, 16).paste(shell, 0, step) for step, body in enumerate(frames("snail"))
    ]
    yield Sprite(name, [frame.outlined() for frame in crawling], ticks=12)
    closed = shell.outlined().standing(16, 16)
    yield Sprite(f"{name}.shell", closed)
    yield Sprite(f"{name}.sliding", closed.turns(), ticks=3)
    eyes = frames("snail")[0].cropped(11, 0, 5, 6)
    peeking = [
        Picture(18, 16).paste(eyes, 12, 1 + step).paste(shell, 1 + step, 3).outlined() for step in (0, 1)
    ]
    yield Sprite(f"{name}.waking", peeking, ticks=5)


def _ghosts() -> Iterator[Sprite]:
    looks = (("ghost", "qstw"), ("ghost.chase", "IJLw"), ("ghost.frightened", "1234"))
    for (name, colours), face in zip(looks, frames("ghost.face")):
        yield Sprite(
            name, [body.recoloured("qstw", colours).paste(face, 7, 5).outlined() for body in frames("ghost")]
        )


def _platform(name: str, whole: Picture) -> Iterator[Sprite]:
    for number, part in enumerate(("left", "middle", "right")):
        yield Sprite(f"{name}.{part}", whole.cropped(number * TILE, 0, TILE, whole.height))


def _press() -> Iterator[Sprite]:
    """A crusher: flat on top, where it can be ridden, and toothed below."""
    width = TILE * 3
    press = Picture(width, TILE).slab(1, 1, width - 2, 10, "235")
    press.paste(Picture.of(width - 4, 5, lambda x, y: "yk"[(x + y) // 4 % 2]), 2, 4)
    for x in range(0, width, 8):
        press.put(x + 4, 2, "w").polygon("3", (x + 0.5, 11), (x + 7.5, 11), (x + 4, 15.5))
        press.polygon("5", (x + 0.5, 11), (x + 4, 11), (x + 4, 15.5))
    press.outline()
    yield Sprite("press", press.cropped(0, 0, TILE, TILE).paste(press.cropped(width - 8, 0, 8, TILE), 8, 0))
    yield from _platform("press", press)


def _chain() -> Iterator[Sprite]:
    yield Sprite("chain", Picture(4, 4).ball(2, 2, 2.1, 2.1, "245").outlined("1"), anchor="centre")
    hub = Picture(10, 10).ball(5, 5, 5, 5, "uve").oval(5, 5, 2.2, 2.2, "b").box(4, 4, 2, 2, "y")
    yield Sprite("chain.end", hub.outlined("b"), anchor="centre")


def _platforms() -> Iterator[Sprite]:
    width = TILE * 3
    lift = Picture(width, 8).slab(1, 1, width - 2, 4, "qst").box(3, 5, width - 6, 2, "u")
    solid = Picture(width, TILE, INK).slab(1, 1, width - 2, 14, "buv").slab(1, 1, width - 2, 4, "qst")
    rotten = Picture(width, 8).slab(1, 1, width - 2, 5, "cde")
    for x in range(0, width, TILE):
        lift.box(x + 6, 4, 4, 3, "y").box(x + 7, 5, 2, 1, "w")
        solid.oval(x + 8, 10, 4, 4, "b").oval(x + 8, 10, 2.4, 2.4, "y").box(x + 7, 9, 2, 2, "w")
        rotten.line((x + 6, 1), (x + 8, 3), "a").line((x + 8, 3), (x + 6, 5), "a").box(x + 11, 1, 3, 5, "r")
        rotten.box(x + 2, 6, 3, 1, "c").box(x + 11, 5, 3, 1, "n").box(x + 11, 1, 3, 1, "o")
    yield from _platform("platform", lift.outline())
    yield from _platform("solid_platform", solid)
    yield from _platform("falling_platform", rotten.outline())


def _door() -> Picture:
    door = (
        Picture(TILE, 32)
        .oval(8, 9, 7, 8, "4")
        .box(1, 9, 14, 23, "3")
        .oval(8, 9, 5, 6, "c")
        .box(3, 9, 10, 23, "c")
    )
    door.box(4, 7, 1, 25, "d").box(6, 12, 1, 20, "b").box(9, 12, 1, 20, "b").box(7, 12, 1, 20, "d")
    for y in range(10, 32, 5):
        door.box(1, y, 2, 1, "1").box(13, y, 2, 1, "1")
    door.oval(8, 9, 3, 3, "a").oval(8, 9, 2, 2, "y").put(7, 8, "w").box(3, 15, 5, 1, "K").box(
        3, 27, 5, 1, "K"
    )
    return door.box(10, 20, 2, 2, "y").box(10, 22, 2, 1, "a").outline()


def _goal(lamp: Picture) -> Picture:
    """A beacon on a striped mast."""
    mast = Picture(TILE, 144)
    for y in range(9, 134):
        for x in (7, 8):
            mast.put(x, y, ("w4", "rn")[(y + x) // 8 % 2][x - 7])
    mast.slab(5, 130, 6, 4, "uve").slab(3, 134, 10, 5, "234").slab(1, 139, 14, 4, "234")
    return mast.paste(lamp, 4, 1).box(6, 10, 4, 1, "e").outline()


def _flag(phase: int) -> Picture:
    """A swallow-tailed pennant. It bears no emblem, since it flies in any game."""
    cloth = Picture(14, 10).polygon("r", (0, 0), (14, 0), (11, 5), (14, 10), (0, 10)).box(0, 0, 1, 10, "y")
    cloth.box(1, 4, 10, 2, "w")

    def colour_at(x: int, y: int) -> str:
        angle = x * 0.5 - phase * math.tau / 4
        colour = cloth.get(x, y - 2 - round(math.sin(angle) * min(1.2, x / 5)))
        return shade("nrro", 2 + math.cos(angle) * 1.3) if colour == "r" else colour

    return Picture.of(14, 14, colour_at).outlined()


def sprites() -> Iterator[Sprite]:
    for name in ("walker", "walker.squashed", "spiky", "mushroom", "fire_flower", "star", "life"):
        yield Sprite(name, inked(name))
    yield from _snail("shellback", "pqst")
    yield from _snail("ledge_shellback", "nroy")
    yield Sprite("wings", inked("wings"), ticks=4, anchor="centre")
    yield Sprite(
        "plant", [frame.cropped(0, 0, frame.width, frame.height - 1) for frame in inked("plant")], ticks=12
    )
    yield Sprite("cannon", still("cannon"))
    yield Sprite("cannonball", inked("cannonball"), ticks=3)
    yield from _ghosts()
    yield Sprite(
        "fireball", still("fireball").recoloured("nro", "roy").outlined("m").turns(), ticks=3, anchor="centre"
    )
    yield Sprite("fire_bar", still("fireball").turns(), ticks=4, anchor="centre")
    yield Sprite("boss_fire", frames("boss_fire"), ticks=4)
    yield from boss.sprites()
    yield from _platforms()
    yield from _press()
    yield from _chain()
    yield Sprite("door", _door())
    yield Sprite("goal", [_goal(lamp) for lamp in frames("lamp")[1:]])
    yield Sprite("goal.flag", [_flag(phase) for phase in range(4)])
