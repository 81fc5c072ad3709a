"""A map's tilesets, templates and pictures in other folders, and what `convert` and `export` take of them."""

import shutil
import unittest

from export_test import ExportCase
from maps import box, objects, tiled_map, tiles
from pictures import BLUE, GREEN, RED, PictureCase, strip

SECRET = "password = hunter2"
TILESET = '<tileset name="t" tilewidth="16" tileheight="16"><image source="{}"/></tileset>'
TEMPLATE = (
    '<template><tileset firstgid="1" source="props.tsx"/><object gid="1" width="16" height="16"/></template>'
)
MAP = "project/data/maps/one.tmj"
OUTSIDE = ["ground.tsx", "props.tsx", "bush.tx", "ground.png", "props.png", "sky.png"]


class ProjectCase(PictureCase):
    def write_project(self, source="../sets/ground.tsx", sky="../sky.png"):
        self.write("project/data/sets/ground.tsx", TILESET.format("../../art/ground.png"))
        self.write("project/data/sets/props.tsx", TILESET.format("../maps/../../art/props.png"))
        self.write("project/data/sets/bush.tx", TEMPLATE)
        for name, colour in ("art/ground", RED), ("art/props", GREEN), ("data/sky", BLUE):
            self.write(f"project/{name}.png", strip(colour))
        self.write("project/secret.png", SECRET)
        layers = [
            {"type": "imagelayer", "name": "Sky", "image": sky},
            tiles("Ground", "......", "......", "111111"),
            objects("Things", box(0, 1, type="hero"), {"template": "../sets/bush.tx", "x": 48, "y": 32}),
        ]
        return self.write(MAP, tiled_map(*layers, tilesets=[{"firstgid": 1, "source": source}]))

    def assert_has_art(self, name):
        picture = self.render(name)
        self.assertEqual([picture.at(8, 40), picture.at(56, 24), picture.at(8, 2)], [RED, GREEN, BLUE])
        self.assertNotIn("stand-in", self.messages)

    def assert_lists_outside(self, messages):
        listed = [line.split(":")[0].split("/")[-1] for line in messages.splitlines() if "is outside" in line]
        self.assertCountEqual(listed, OUTSIDE)


class OtherFoldersTest(ProjectCase):
    def test_a_way_out_and_back_in(self):
        self.write("project/data/maps/own.tsx", TILESET.format("../../art/ground.png"))
        self.assert_has_art(self.write_project(source="../maps/own.tsx"))

    def test_a_file_of_another_sort_is_never_quoted(self):
        for content in (
            SECRET,
            f'{{"key": {SECRET}}}',
            f'<?xml version="1.0"?><key a={SECRET}>',
            f'{{"type": "{SECRET}"}}',
        ):
            with self.subTest(content):
                self.write("project/other.tsx", content)
                messages = self.ledge("check", self.write_project(source="../../other.tsx"), status=1).stderr
                self.assertIn("is not a tileset or a template", messages)
                self.assertNotIn("hunter2", messages)

    def test_a_tilesets_own_mistake_is_placed_in_it(self):
        self.write_project()
        self.write("project/data/sets/ground.tsx", "<tileset>\n<image source=x>")
        self.assertIn("ground.tsx:2:", self.ledge("check", MAP, status=1).stderr)

    def test_an_absolute_path_is_not_followed(self):
        self.render(self.write_project(sky=str(self.folder / "project/data/sky.png")))
        self.assertIn("is an absolute path", self.messages)

    def test_a_picture_that_has_moved_is_found_nearby(self):
        self.write("project/data/maps/near.png", strip(BLUE))
        self.write("project/data/pictures/far.png", strip(BLUE))
        for written, found in (
            ("../../../Downloads/near.png", "near.png"),
            ("C:\\Users\\ann\\game\\pictures\\far.png", "../pictures/far.png"),
        ):
            self.assert_has_art(self.write_project(sky=written))
            self.assertIn(f'so "{found}" is used', self.messages)
        self.write("project/data/maps/near.png", SECRET)
        self.render(self.write_project(sky="gone/near.png"))
        self.assertIn('"gone/near.png" does not exist; its tiles get a stand-in', self.messages)

    def test_an_embedded_picture_is_warned_of(self):
        self.write_project()
        self.write("project/data/sets/ground.tsx", '<tileset><image format="png"><data/></image></tileset>')
        self.assertIn("picture is embedded in its file", self.ledge("check", MAP).stderr)

    def test_a_conversion_stands_on_its_own(self):
        for out in "out/level.json", "out/level.tmj":
            with self.subTest(out):
                (self.folder / "out").mkdir(exist_ok=True)
                self.assert_lists_outside(self.ledge("convert", self.write_project(), out).stderr)
                shutil.rmtree(self.folder / "project")
                self.assert_has_art(out)

    def test_a_conversion_beside_its_map_copies_nothing(self):
        self.assert_lists_outside(
            self.ledge("convert", self.write_project(), "project/data/maps/one.json").stderr
        )
        self.assertCountEqual(
            [path.name for path in (self.folder / MAP).parent.iterdir()], ["one.tmj", "one.json"]
        )
        self.assert_has_art("project/data/maps/one.json")

    def test_what_is_no_picture_is_not_converted(self):
        messages = self.ledge("convert", self.write_project(sky="../../secret.png"), "level.json").stderr
        self.assertIn("is not a PNG, GIF or JPEG image", messages)
        self.assertCountEqual(
            [path.name for path in self.folder.glob("level.art/**/*.png")], ["ground.png", "props.png"]
        )


class ExportTest(ProjectCase, ExportCase):
    def unpacked(self, game):
        messages = self.export(game, "--web", "site").stderr
        index, files = self.page_data("site")
        shutil.rmtree(self.folder / "project")
        for name, content in files.items():
            self.write(f"page/{name}", content)
        return messages, index, files

    def test_an_export_has_what_lies_outside(self):
        messages, index, _ = self.unpacked(self.write_project())
        self.assert_lists_outside(messages)
        self.assertEqual(index["play"], "game/data/maps/one.tmj")
        self.assert_has_art(f"page/{index['play']}")

    def test_so_has_that_of_a_game(self):
        self.write_project()
        self.write("project/data/maps/pack.json", {"name": "Hill", "levels": ["one.tmj"]})
        self.assert_lists_outside(self.unpacked("project/data/maps")[0])
        self.assert_has_art("page/game/data/maps/one.tmj")

    def test_what_is_no_picture_is_not_exported(self):
        files = self.unpacked(self.write_project(sky="../../secret.png"))[2]
        self.assertFalse([name for name, content in files.items() if b"hunter2" in content])


if __name__ == "__main__":
    unittest.main()
