"""Tiled maps, out and back in, by hand and through the editor itself."""

import base64
import copy
import gzip
import os
import struct
import subprocess
import unittest
import zlib

from converting import ConvertingCase, cells_of, entities_of
from harness import plain_png

FLIPPED = 0x80000000

LEVEL = {
    "name": "[draft] Everything",
    "time": 90,
    "theme": "sky",
    "physics": {"extends": "classic", "coyote_ticks": 3, "air_brake": 0.25},
    "include": ["parts.json"],
    "blocks": {"bouncer": {"extends": "ground", "rules": [{"on": "land", "do": [{"launch": {"y": -5}}]}]}},
    "entity_types": {"runner": {"extends": "walker", "speed": 0.7}},
    "legend": {"s": "bouncer", "é": "moss", "r": {"type": "runner", "facing": "right"}},
    "tiles": [
        "....................",
        "....................",
        "....?B..............",
        "....................",
        ".P.....<#>....r...F.",
        "####s#é#############",
        "....................",
    ],
    "entities": [
        {
            "type": "platform",
            "at": [10.33, 1],
            "width": 3,
            "path": [[15, 1], [15, 2.5]],
            "speed": 1,
            "mode": "loop",
        },
        {"type": "shellback", "at": [12, 4], "range": [[11, 4], [13, 4]], "sprite": "moss.png"},
        {"type": "spiky", "at": [16, 1], "size": [14, 14]},
        {"type": "spiky", "at": [17, 1], "hurt": {"mask": ["#.", ".#"]}},
        {"type": "walker", "at": [18, 1], "size": [20, 20], "hurt": {"circle": [10, 10, 6.5]}},
        {"type": "door", "at": [2, 4], "area": "cellar", "to": [1, 8]},
        {"type": "door", "at": [3, 4], "area": "main", "to": [0, 4]},
    ],
    "areas": {
        "cellar": {
            "theme": "underground",
            "tiles": ["....."] * 8 + ["..oo.", "#####"],
            "entities": [{"type": "door", "at": [4, 8], "area": "main", "to": [17, 4]}],
        }
    },
}
SMALL = {"tiles": ["..........", "..........", ".P..<..w.F", "##########"]}


def walk(node):
    for layer in node.get("layers", []):
        yield layer
        yield from walk(layer)


def layers(tiled_map, kind):
    return [layer for layer in walk(tiled_map) if layer["type"] == kind]


def objects(tiled_map, kind=None):
    found = [item for layer in layers(tiled_map, "objectgroup") for item in layer["objects"]]
    return [item for item in found if kind is None or item["type"] == kind]


def tile(tiled_map, name):
    return next(item for item in tiled_map["tilesets"][0]["tiles"] if item["type"] == name)


def setting(owner, name):
    return next(item for item in owner["properties"] if item["name"] == name)


def zstd(data):
    """One frame with one stored block, which needs no compressor."""
    return (
        b"\x28\xb5\x2f\xfd\xa0"
        + struct.pack("<I", len(data))
        + struct.pack("<I", len(data) << 3 | 1)[:3]
        + data
    )


PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd}


def pack(layer, compression):
    layer.update(encoding="base64", compression=compression)
    for holder in layer.get("chunks", [layer]):
        data = struct.pack(f"<{len(holder['data'])}I", *holder["data"])
        holder["data"] = base64.b64encode(PACKERS[compression](data)).decode()


def make_infinite(tiled_map, shift):
    """Cuts each layer into a chunk a row, and moves everything by so many tiles each way."""
    tiled_map["infinite"] = True
    for layer in layers(tiled_map, "tilelayer"):
        data, width = layer.pop("data"), layer["width"]
        rows = [(y, data[y * width : (y + 1) * width]) for y in range(layer["height"])]
        layer["chunks"] = [
            {"x": shift, "y": y + shift, "width": width, "height": 1, "data": row}
            for y, row in rows
            if any(row)
        ]
    for item in objects(tiled_map):
        item.update(x=item["x"] + shift * 16, y=item["y"] + shift * 16)


class TiledCase(ConvertingCase):
    def export(self, level):
        self.write("moss.png", plain_png(16))
        self.write("parts.json", {"blocks": {"moss": {"extends": "ice", "sprite": "moss.png"}}})
        self.ledge("convert", self.write("level.json", level), "map.tmj")
        self.assertEqual(self.messages, "")
        return self.read("map.tmj")


class FailedWriteTest(TiledCase):
    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_the_old_map_stays_if_its_picture_cannot_be_written(self):
        self.ledge("convert", self.write("level.json", {**SMALL, "name": "old"}), "map.tmj")
        old = self.read("map.tmj")
        (self.folder / "map.tiles.png").unlink()
        (self.folder / "map.tiles.png").mkdir()
        self.ledge("convert", self.write("level.json", SMALL), "map.tmj", status=1)
        self.assertIn("map.tiles.png:1:1: error: cannot write", self.messages)
        self.assertEqual(self.read("map.tmj"), old)
        self.assertEqual(self.names(), ["level.json", "map.tiles.png", "map.tmj"])

    def test_no_picture_is_written_if_the_map_cannot_be(self):
        (self.folder / "map.tmj").mkdir()
        self.ledge("convert", self.write("level.json", SMALL), "map.tmj", status=1)
        self.assertEqual(self.names(), ["level.json", "map.tmj"])

    def test_the_old_level_stays_if_an_include_cannot_be_copied(self):
        self.write("kit/parts.json", {})
        self.write("out/kit", "a file where the folder must go")
        self.write("level.json", {**SMALL, "include": ["kit/parts.json"]})
        self.ledge("convert", "level.json", self.write("out/level.json", SMALL), status=1)
        self.assertIn("cannot make the folder", self.messages)
        self.assertEqual(self.read("out/level.json"), SMALL)


class RoundTripTest(TiledCase):
    def setUp(self):
        super().setUp()
        self.map = self.export(LEVEL)
        self.ledge("solve", "level.json", "--out", "won.replay", "--jobs", "1")
        self.expected = self.ledge("sim", "level.json", "--trace", "--input", "won.replay")

    def assert_same_level(self, name):
        """A replay warns if the level's hash is not the one that it was made with."""
        self.assertEqual(self.ledge("sim", name, "--trace", "--input", "won.replay"), self.expected)
        self.assertEqual(self.messages, "")

    def test_nothing_is_lost(self):
        self.assert_same_level("map.tmj")
        level = self.converted(self.map)
        for key in ("name", "time", "theme", "physics", "include", "blocks", "entity_types"):
            self.assertEqual(level[key], LEVEL[key])
        self.assertEqual(level["tiles"][5], LEVEL["tiles"][5])
        self.assertEqual(level["areas"], LEVEL["areas"])
        for entity in LEVEL["entities"][:3]:
            self.assertIn(entity, level["entities"])

    def test_the_picture_has_every_tile(self):
        tileset = self.map["tilesets"][0]
        size = struct.unpack(">II", (self.folder / tileset["image"]).read_bytes()[16:24])
        self.assertEqual(size, (tileset["imagewidth"], tileset["imageheight"]))
        self.assertLessEqual(len(tileset["tiles"]), size[0] * size[1] // 256)
        self.assertEqual(
            setting(tile(self.map, "runner"), "speed"), {"name": "speed", "type": "float", "value": 0.7}
        )
        self.assertEqual(setting(objects(self.map, "platform")[0], "speed")["type"], "float")

    def test_every_encoding_finite_or_infinite(self):
        for compression in PACKERS:
            for shift in (None, 0, -19):
                with self.subTest(compression=compression, shift=shift):
                    changed = copy.deepcopy(self.map)
                    if shift is not None:
                        make_infinite(changed, shift)
                    for layer in layers(changed, "tilelayer"):
                        pack(layer, compression)
                    self.assert_same_level(self.write("changed.tmj", changed))

    def test_class_for_type_nested_groups_and_larger_tiles(self):
        self.map.update(tilewidth=32, tileheight=48)
        for item in objects(self.map):
            for holder in [item, *item.get("polyline", [])]:
                for key, scale in (("x", 2), ("width", 2), ("y", 3), ("height", 3)):
                    if key in holder:
                        holder[key] *= scale
        for item in objects(self.map) + self.map["tilesets"][0]["tiles"]:
            item["class"] = "" if "gid" in item else item["type"]
            del item["type"]
        room = self.map["layers"][0]
        inner = {"type": "group", "name": "inner", "offsetx": -64, "layers": room["layers"]}
        room["layers"] = [{"type": "group", "name": "outer", "offsetx": 64, "layers": [inner]}]
        self.assert_same_level(self.write("changed.tmj", self.map))

    def tiled(self, *arguments):
        home = {name: str(self.folder) for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME")}
        environment = {**os.environ, **home, "QT_QPA_PLATFORM": "offscreen"}
        subprocess.run(
            ["tiled", *arguments], cwd=self.folder, env=environment, check=True, capture_output=True
        )

    def test_what_tiled_saves_again(self):
        for form, name in (("json", "saved.tmj"), ("tmx", "saved.tmx")):
            self.tiled("--export-map", form, "map.tmj", name)
            self.assert_same_level(name)
        make_infinite(self.map, -19)
        for layer in layers(self.map, "tilelayer"):
            pack(layer, "zlib")
        self.write("set.tsj", {**self.map["tilesets"][0], "type": "tileset"})
        self.tiled("--export-tileset", "tsx", "set.tsj", "set.tsx")
        self.map["tilesets"] = [{"firstgid": 1, "source": "set.tsx"}]
        for form, name in (("json", "endless.tmj"), ("tmx", "endless.tmx")):
            self.tiled("--export-map", form, self.write("apart.tmj", self.map), name)
            self.assert_same_level(name)


class EditTest(TiledCase):
    def test_painting_moving_adding_and_changing(self):
        edited = self.export(SMALL)
        data = layers(edited, "tilelayer")[0]["data"]
        data[0], data[1], data[30] = tile(edited, "spring")["id"] + 1, tile(edited, "spiky")["id"] + 1, 0
        data[24] |= FLIPPED
        walker = objects(edited, "walker")[0]
        walker.update(x=walker["x"] - 8, gid=walker["gid"] | FLIPPED)
        walker["properties"] = [{"name": "speed", "type": "float", "value": 1.5}]
        lift = {
            "id": 90,
            "gid": tile(edited, "platform")["id"] + 1,
            "x": 32,
            "y": 16,
            "width": 64,
            "height": 16,
        }
        layers(edited, "objectgroup")[0]["objects"].append(lift)
        setting(tile(edited, "spiky"), "speed")["value"] = 2
        setting(tile(edited, "ground"), "friction")["value"] = 0.5
        edited["properties"].append({"name": "time", "type": "int", "value": 30})
        level = self.converted(edited)
        cells = cells_of(level)
        self.assertEqual([cells[0, 0], cells[4, 2], cells.get((0, 3))], ["spring", ">", None])
        self.assertIn({"type": "walker", "at": [6.5, 2], "facing": "right", "speed": 1.5}, level["entities"])
        self.assertIn({"type": "platform", "at": [2, 0], "width": 4}, level["entities"])
        self.assertIn({"type": "spiky", "at": [1, 0], "speed": 2}, level["entities"])
        self.assertEqual(
            (level["blocks"], level["time"]), ({"ground": {"extends": "ground", "friction": 0.5}}, 30)
        )

    def test_a_room_grows_to_hold_what_is_painted(self):
        edited = self.export(LEVEL)
        layers(edited, "tilelayer")[1]["data"][9 * 20 + 7] = tile(edited, "ground")["id"] + 1
        self.assertEqual(self.converted(edited)["areas"]["cellar"]["tiles"][-1], "#####..#")

    def test_a_large_level_is_packed(self):
        edited = self.export({"tiles": ["." * 1000] * 300 + ["P.F", "###"]})
        self.assertEqual(layers(edited, "tilelayer")[0]["compression"], "zlib")

    def test_a_mistake_in_a_definition_is_placed(self):
        edited = self.export(LEVEL)
        setting(edited, "blocks")["value"] = '{"bouncer": {"extends": "gruond"}}'
        line, column = map(int, self.refusal(edited).split(":")[1:3])
        self.assertIn("gruond", (self.folder / "source").read_text().splitlines()[line - 1][column - 1 :][:9])
        setting(edited, "blocks")["value"] = '{"bouncer":\n oops}'
        self.assertIn('in the property "blocks", at line 2, column 2', self.refusal(edited))


def tile_layer(name, *rows):
    data = [int(digit) for row in rows for digit in row]
    return {"type": "tilelayer", "name": name, "width": len(rows[0]), "height": len(rows), "data": data}


def foreign(*extra, **more):
    people = [
        {"id": 1, "type": "player", "x": 16, "y": 64},
        {"id": 2, "name": "Goal", "x": 96, "y": 32, "width": 32, "height": 32},
    ]
    base = [
        tile_layer("Ground", "0000", "0000", "1112"),
        {"type": "objectgroup", "name": "People", "objects": people},
    ]
    tileset = {"firstgid": 1, "tiles": [{"id": 1, "type": "ice"}, {"id": 0, "type": "grass"}]}
    grid = {"type": "map", "width": 4, "height": 3, "tilewidth": 32, "tileheight": 32}
    return {**grid, "tilesets": [tileset], "layers": [*base, *extra], **more}


TMX = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE map SYSTEM "map.dtd">
<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
 <properties><property name="name">Fish &amp; chips</property></properties>
 <tileset firstgid="1" source="sets/own.tsx"/>
 <layer name="ground" width="3" height="2">{data}</layer>
 <objectgroup>
  <object id="1" type="player" x="0" y="0" width="8" height="8"/>
  <object id="2" template="sets/flag.tx" x="16" y="8"/>
 </objectgroup>
</map>
"""
TSX = '<tileset><tile id="1" class="ice"/><tile id="2" type="goal"/></tileset>'
TEMPLATE = """<template><tileset firstgid="5" source="own.tsx"/><object gid="7" width="8" height="8">
<properties><property name="any_height" type="bool" value="true"/></properties></object></template>"""


class ForeignMapTest(TiledCase):
    def test_a_class_or_a_layers_name_gives_the_block(self):
        shapes = [
            {"id": 3, "type": "One-way", "x": 64, "y": 0, "width": 64, "height": 32},
            {"id": 4, "type": "platform", "x": 0, "y": 0, "polygon": [{"x": 0, "y": 0}, {"x": 32, "y": 16}]},
        ]
        level = self.converted(
            foreign(tile_layer("Coins", "0000", "0300"), {"type": "objectgroup", "objects": shapes})
        )
        self.assertEqual(self.messages, "")
        self.assertEqual(level["tiles"], ["..==", ".o..", "###i"])
        self.assertEqual(level["legend"], {"i": "ice"})
        self.assertEqual([entity["at"] for entity in level["entities"]], [[0, 1], [3, 1], [0, 0]])
        self.assertEqual(
            [(p["path"], p["mode"]) for p in entities_of(level, "platform")], [([[1, 0.5]], "loop")]
        )

    def test_what_is_left_out_is_reported(self):
        ignored = {
            **tile_layer("Coins", "3"),
            "properties": [{"name": "ignore", "type": "bool", "value": True}],
        }
        nameless = {"type": "objectgroup", "objects": [{"id": 7, "x": 0, "y": 0, "rotation": 45}]}
        properties = [{"name": "tiem", "type": "int", "value": 5}]
        level = self.converted(foreign(ignored, nameless, properties=properties))
        self.assertEqual(level["tiles"][0], "....")
        self.assertIn("warning: this object is left out", self.messages)
        self.assertIn('did you mean "time"', self.messages)
        self.assertEqual(self.messages.count("warning"), 2)

    def test_xml_maps_tilesets_and_templates(self):
        self.write("sets/own.tsx", TSX)
        self.write("sets/flag.tx", TEMPLATE)
        packed = base64.b64encode(zlib.compress(struct.pack("<6I", 0, 0, 0, 1, 2, 1))).decode()
        for data in (
            '<data encoding="csv">\n0,0,0,\n1,2,1\n</data>',
            f'<data encoding="base64" compression="zlib">\n  {packed}\n</data>',
            '<data><tile/><tile/><tile/><tile gid="1"/><tile gid="2"/><tile gid="1"/></data>',
        ):
            level = self.converted(TMX.format(data=data))
            self.assertEqual((level["name"], level["tiles"]), ("Fish & chips", ["...", "#i#"]))
            self.assertIn({"type": "goal", "at": [2, 0], "any_height": True}, level["entities"])

    def test_bad_maps_are_refused(self):
        def with_data(data, **more):
            return foreign({**tile_layer("ground", "0000"), "data": data, **more})

        def packed(compression, data):
            return with_data(base64.b64encode(data).decode(), encoding="base64", compression=compression)

        def with_object(**fields):
            return foreign({"type": "objectgroup", "objects": [{"id": 9, "x": 0, "y": 0, **fields}]})

        far = {
            "type": "tilelayer",
            "name": "ground",
            "chunks": [{"x": 99999, "y": 0, "width": 1, "height": 1, "data": [1]}],
        }
        self.write("own.tsx", "<tileset>\n<tile id=1>")
        cases = [
            ("has 3 tiles, but", with_data([1, 1, 1])),
            ("a tile's id", with_data([1, 1, 1, -1])),
            ("damaged", with_data("not base64!", encoding="base64")),
            ("damaged", packed("zlib", zlib.compress(bytes(1 << 20)))),
            ("damaged", packed("zstd", zstd(bytes(4096)))),
            ("damaged", packed("gzip", gzip.compress(bytes(16))[:-9])),
            ("lzma", packed("lzma", b"")),
            ("32 million cells", with_data("", width=16384, height=16384)),
            ("16,384 tiles a side", foreign(far, infinite=True)),
            ("needs an orthogonal one", foreign(orientation="isometric")),
            (
                "does not have",
                with_object(type="door", properties=[{"name": "to", "type": "object", "value": 77}]),
            ),
            ('there is no file "../own.tsx"', foreign(tilesets=[{"firstgid": 1, "source": "../own.tsx"}])),
            ('no file "gone.tsj"', foreign(tilesets=[{"firstgid": 1, "source": "gone.tsj"}])),
            ("own.tsx:2:10: error", foreign(tilesets=[{"firstgid": 1, "source": "own.tsx"}])),
            ("not a Tiled map", {"type": "tileset", "tiles": []}),
            ("no declarations of its own", '<!DOCTYPE map [<!ENTITY a "b">]><map width="1"/>'),
            ("64 levels of nesting", "<map>" + "<group>" * 80),
        ]
        for expected, content in cases:
            with self.subTest(expected):
                self.assertIn(expected, self.refusal(content))


if __name__ == "__main__":
    unittest.main()
