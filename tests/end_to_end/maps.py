"""Small Tiled maps for tests, and a way to read what they became."""

from converting import ConvertingCase

ACROSS, DOWN, DIAGONAL = 0x80000000, 0x40000000, 0x20000000
TYPES = {bool: "bool", int: "int", float: "float", str: "string"}
STANDARD = {"#": "ground", "=": "one_way", "<": "slope_up", ">": "slope_down", "o": "coin", "^": "spikes"}


def properties(**values):
    return [{"name": name, "type": TYPES[type(value)], "value": value} for name, value in values.items()]


def tiles(name, *rows, flags=0, **more):
    """A tile layer with a digit for each tile and a dot for none."""
    data = [0 if digit == "." else int(digit) | flags for row in rows for digit in row]
    size = {"width": len(rows[0]), "height": len(rows)}
    return {"type": "tilelayer", "name": name, **size, "data": data, **more}


def objects(name, *items, **more):
    return {"type": "objectgroup", "name": name, "objects": list(items), **more}


def box(column, row, width=1, height=1, **more):
    """An object, measured in cells. With a `gid`, the row is that of its foot."""
    return {"x": column * 16, "y": row * 16, "width": width * 16, "height": height * 16, **more}


def points(*pairs):
    return [{"x": column * 16, "y": row * 16} for column, row in pairs]


def shaped(number, *shapes, **more):
    """A tile with collision shapes. Its number is the one that layers use."""
    return {"id": number - 1, "objectgroup": {"objects": list(shapes)}, **more}


def tiled_map(*layers, tileset=(), size=None, **more):
    first = next((layer for layer in layers if "data" in layer), {})
    width, height = size or (first["width"], first["height"])
    grid = {"type": "map", "width": width, "height": height, "tilewidth": 16, "tileheight": 16}
    tileset = tileset if isinstance(tileset, dict) else {"tiles": list(tileset)}
    tilesets = [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, **tileset}]
    return {**grid, "tilesets": tilesets, "layers": list(layers), **more}


def for_ledge(row, column):
    """The start and goal of a map that is written for Ledge."""
    return objects("Things", box(0, row, type="player"), box(column, row, type="goal"))


class MapCase(ConvertingCase):
    level: dict = {}

    def load(self, *layers, **more):
        """Returns the rows, and keeps the level."""
        self.level = self.converted(tiled_map(*layers, **more), "map.tmj")
        return self.level["tiles"]

    def block(self, column, row):
        character = self.level["tiles"][row][column]
        return {**STANDARD, **self.level.get("legend", {})}.get(character, character)

    def placed(self, kind):
        return [entity["at"] for entity in self.level["entities"] if entity["type"] == kind]

    def entity(self, kind):
        (found,) = [entity for entity in self.level["entities"] if entity["type"] == kind]
        return found

    def play(self, script, name="map.tmj"):
        """The last tick of the run, with its result."""
        *_, last, summary = self.trace(name, script)
        return {**last, **summary}

    def warnings(self, name="map.tmj"):
        """Those of `check`, since `convert` makes warnings of notes."""
        self.ledge("check", name)
        return [line.split("warning: ")[1] for line in self.messages.splitlines() if "warning: " in line]
