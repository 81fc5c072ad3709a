"""What a theme is made of. Each one is a module in themes/."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import blocks
import inlays
import terrain
from picture import Picture
from sheet import Sprite, themed
from world_map import Country

# A picture, or the frames of an animation.
Piece = Picture | list[Picture]


@dataclass(frozen=True)
class Layer:
    """A backdrop, or a tile of weather. Only weather falls."""

    pictures: Piece
    parallax: float = 0
    drift: float = 0
    fall: float = 0
    ticks: int = 0

    def sprite(self, name: str) -> Sprite:
        motion = {"drift": self.drift, "fall": self.fall, "ticks": self.ticks}
        return Sprite(
            name,
            self.pictures,
            parallax=self.parallax,
            **{key: value for key, value in motion.items() if value},
        )


@dataclass(frozen=True)
class Theme:
    name: str
    look: terrain.Look
    country: Country
    backdrops: Callable[[], Iterable[Layer]]
    scenery: Callable[[], list[Piece]]  # scattered on open ground
    props: Callable[[], dict[str, Piece]]  # placed by a level, in its layers
    ground_inlays: Callable[[], list[Picture]]
    wall_inlays: Callable[[], list[Picture]]
    weather: Callable[[], Iterable[Layer]] = list
    water: str = ""  # four colours down from the crest, then the body

    def sprites(self) -> Iterator[Sprite]:
        yield from terrain.sprites(self.name, self.look)
        yield Sprite(themed(self.name, "ground.inlay"), self.ground_inlays())
        yield Sprite(themed(self.name, "wall.inlay"), self.wall_inlays())
        yield Sprite(themed(self.name, "back_wall.inlay"), inlays.carpentry(self.look.back_wall))
        if self.water:
            yield blocks.water(f"{self.name}/water", self.water[:-1], self.water[-1])
        for number, piece in enumerate(self.scenery()):
            yield Sprite(f"{self.name}/scenery.{number}", piece)
        for name, piece in self.props().items():
            yield Sprite(f"{self.name}/prop.{name}", piece)

    def layer_sprites(self) -> Iterator[Sprite]:
        for series, layers in (("backdrop", self.backdrops()), ("weather", self.weather())):
            for number, layer in enumerate(layers):
                yield layer.sprite(f"{self.name}/{series}.{number}")
