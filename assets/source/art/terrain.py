"""A theme's ground, slopes, bricks, ledges and walls, made from shared textures and the theme's ramps."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from drawings import frames, still
from palette import CLEAR, INK
from picture import Picture, shade
from sheet import Sprite, themed

TILE = 16
LEVELS = "01234"


@dataclass(frozen=True)
class Opening:
    """Which parts of a joining picture face the air."""

    ends: bool = False  # top and bottom
    sides: bool = False
    corners: bool = False


OPENINGS = (Opening(True, True), Opening(sides=True), Opening(ends=True), Opening(corners=True), Opening())


@dataclass(frozen=True)
class Look:
    """Grid names, and ramps of five colours (three for the back wall)."""

    texture: str
    rock: str
    cap: str
    growth: str
    brick: str
    stair: str
    ledge: str
    support: str
    wall: str
    back_wall: str
    ledge_grid: str = "ledge.plank"
    wall_texture: str = "masonry"
    back_texture: str = "boards"
    moss: str = ""  # five colours, for what grows or settles on bricks
    wall_cap: bool = False  # the ground's cap lies on walls too


# The surface's depth below the cell's top, at its left and right edges.
SLOPES = {
    "slope_up": (16, 0),
    "slope_down": (0, 16),
    "gentle_up_low": (16, 8),
    "gentle_up_high": (8, 0),
    "gentle_down_high": (0, 8),
    "gentle_down_low": (8, 16),
}


def joining(colour_at: Callable[[Opening, int, int], str]) -> list[Picture]:
    """The five pictures of a joining sprite."""

    def picture(opening: Opening) -> Picture:
        return Picture.of(TILE, TILE, lambda x, y: colour_at(opening, x, y))

    return [picture(opening) for opening in OPENINGS]


def inset(position: int) -> int:
    """The distance to the nearer edge of a tile."""
    return min(position, TILE - 1 - position)


def edge_distance(opening: Opening, x: int, y: int, rounding: int = 0) -> int:
    """How far a pixel is from the air; negative where a rounded corner has cut it off."""
    across, down = inset(x), inset(y)
    distances = [TILE]
    if opening.sides:
        distances.append(across)
    if opening.ends:
        distances.append(down)
    if opening.sides and opening.ends:
        distances.append(across + down - rounding)
    if opening.corners:
        distances.append(across + down)
    return min(distances)


class Ground:
    def __init__(self, look: Look) -> None:
        self.look = look
        self.textures = frames(f"texture.{look.texture}")
        self.cap = still(f"cap.{look.cap}")

    def capped(self, x: int, y: int, depth: int, lift: int = 0) -> str:
        """The colour at a depth under the surface. The rock is lighter just beneath the cap."""
        cover = self.cap.get(x, depth)
        if cover in LEVELS:
            return self.look.growth[int(cover)]
        if cover == "-":
            return self.look.rock[0]
        return shade(self.look.rock, int(self.textures[0].get(x, y % TILE)) + lift)

    def colour_at(self, opening: Opening, x: int, y: int) -> str:
        distance = edge_distance(opening, x, y, 1 if self.look.cap == "coping" else 2)
        depth = y if opening.ends else y + inset(x) * 2 if opening.corners else TILE
        if distance < 0:
            return CLEAR
        if distance == 0:
            return self.look.growth[0] if depth < 5 else INK
        if opening.ends and y >= TILE - 3:
            return self.look.rock[0 if y == TILE - 2 or (x + 1) % 8 < 3 else 1]
        lit = opening.sides and distance <= (3 if x < 8 else 1) + (y // 3 % 2)
        return self.capped(x, y, depth, int(lit))

    def tiles(self) -> list[Picture]:
        return joining(self.colour_at) + [
            texture.recoloured(LEVELS, self.look.rock) for texture in self.textures[1:]
        ]

    def slope(self, left: int, right: int) -> Picture:
        """The slope's cell and the one below it."""

        def colour_at(x: int, y: int) -> str:
            depth = y - math.floor(left + (right - left) * (x + 0.5) / TILE)
            return CLEAR if depth < 0 else self.capped(x, y, depth)

        return Picture.of(TILE, TILE * 2, colour_at)


def _ledge(look: Look) -> list[Picture]:
    """A thin plank, so that it reads as something to jump through, on struts that meet any scaffold below."""
    struts = still("struts").recoloured(LEVELS, look.support)
    middle, end = (
        Picture(TILE, TILE).paste(struts, 0, TILE - struts.height).paste(grid.recoloured(LEVELS, look.ledge))
        for grid in frames(look.ledge_grid)
    )
    return [end, end, middle, middle, middle]


def _support(ramp: str) -> list[Picture]:
    """Open scaffolding: the backdrop shows through, so a large area of it stays behind the action."""
    roped, lone = (grid.recoloured(LEVELS, ramp) for grid in frames("scaffold"))
    return [lone, lone, roped, roped, roped]


def _wall(look: Look) -> list[Picture]:
    """Solid masonry, with a bright bevel wherever it meets the air."""
    ramp, (texture, *variants) = look.wall, frames(f"texture.{look.wall_texture}")
    cap = still(f"cap.{look.cap}")

    def colour_at(opening: Opening, x: int, y: int) -> str:
        distance, level = edge_distance(opening, x, y), int(texture.get(x, y))
        if distance == 0:
            return INK
        if opening.ends and look.wall_cap and cap.get(x, y) in LEVELS:
            return look.growth[int(cap.get(x, y))]
        if opening.ends and y <= 2:
            return ramp[5 - y if level else 2]
        return shade(ramp, level + (2 if distance == 1 else 1 if distance == 2 else 0))

    return joining(colour_at) + [variant.recoloured(LEVELS, ramp) for variant in variants]


def _back_wall(look: Look) -> list[Picture]:
    """Upright boards, which no solid has, so that it is never taken for one."""
    ramp, texture = look.back_wall, still(f"texture.{look.back_texture}")
    return joining(lambda opening, x, y: ramp[int(texture.get(x, y)) if edge_distance(opening, x, y) else 0])


def sprites(theme: str, look: Look) -> Iterator[Sprite]:
    ground = Ground(look)
    yield Sprite(themed(theme, "ground"), ground.tiles(), joins="ground", variants=len(ground.textures) - 1)
    for name, ends in SLOPES.items():
        both = ground.slope(*ends)
        yield Sprite(themed(theme, name), both.cropped(0, 0, TILE, TILE), group="ground")
        yield Sprite(themed(theme, f"{name}.below"), both.cropped(0, TILE, TILE, TILE), group="ground")
    yield Sprite(themed(theme, "stair"), still("stair").recoloured(LEVELS, look.stair))
    brick = still("brick").recoloured(LEVELS, look.brick)
    if look.moss:
        brick.paste(still("brick.moss").recoloured("ghijl", look.moss))
    yield Sprite(themed(theme, "brick"), brick)
    debris = still("debris").recoloured(LEVELS, look.brick)
    yield Sprite(themed(theme, "debris"), debris.turns(), ticks=4, anchor="centre")
    yield Sprite(themed(theme, "one_way"), _ledge(look), joins="one_way")
    yield Sprite(themed(theme, "support"), _support(look.support), joins="support")
    wall = _wall(look)
    yield Sprite(themed(theme, "wall"), wall, joins="wall", variants=len(wall) - len(OPENINGS))
    yield Sprite(themed(theme, "back_wall"), _back_wall(look), joins="back_wall")
