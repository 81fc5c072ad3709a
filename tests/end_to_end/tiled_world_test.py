"""Tiled's worlds: maps that are listed or picked by a pattern, and joined where they touch."""

import json
import shutil
import unittest

from export_test import ExportCase
from maps import MapCase, box, objects, points, properties, tiled_map, tiles
from pictures import BLUE, GREEN, RED, YELLOW, PictureCase, drawn, strip

FLOOR = ("......", "......", "......", "111111")
WIDTH, HEIGHT = 6 * 16, 4 * 16


def room(*things, rows=FLOOR, **more):
    return tiled_map(tiles("Ground", *rows), objects("Things", *things), **more)


def world(*entries):
    return {"type": "world", "maps": [{"fileName": name, "x": x, "y": y} for name, x, y in entries]}


def write_pair(case, folder="."):
    case.write(f"{folder}/west.tmj", room(box(1, 2, type="hero")))
    case.write(f"{folder}/east.tmj", room(box(4, 2, type="exit")))
    return case.write(f"{folder}/all.world", world(("east.tmj", 0, -HEIGHT), ("west.tmj", -WIDTH, -HEIGHT)))


class WorldTest(MapCase):
    def join(self, content):
        self.level = self.converted(content, "all.world")
        return self.level["tiles"]

    def test_touching_maps_are_walked_between(self):
        write_pair(self)
        self.assertEqual(self.join(self.read("all.world"))[3], "#" * 12)
        self.assertEqual((self.placed("player"), self.placed("goal")), ([[1, 2]], [[10, 2]]))
        self.assertEqual(len(self.level["screens"]["list"]), 2)
        self.assertEqual(self.play("200 right", "all.world")["result"], "won")
        self.ledge("solve", "all.world")

    def test_patterns(self):
        self.write("m_-1_0.tmj", room(box(1, 2, type="hero")))
        self.write("m_00_0.tmj", room())
        self.write("m_00_1.tmj", room(box(4, 2, type="exit")))
        self.write("m_01_0.tmj.bak", room())
        self.write("m_02_0.json", {"notes": []})
        self.write("far.tmj", room())
        pattern = {"regexp": r"m_(-?\d+)_(\d+)", "multiplierX": WIDTH, "multiplierY": HEIGHT, "offsetX": 32}
        rows = self.join({"patterns": [pattern], "maps": [{"fileName": "far.tmj", "x": WIDTH + 32, "y": 0}]})
        self.assertEqual((len(rows[0]), len(rows)), (18, 8))
        self.assertEqual((self.placed("player"), self.placed("goal")), ([[1, 2]], [[10, 6]]))
        self.assertEqual([self.block(0, 4), self.block(0, 5)], ["deadly", "ground"])

    def test_mistakes_in_a_world(self):
        self.write("secret.tmj", "password = hunter2")
        for content, wanted in (
            (world(("secert.tmj", 0, 0)), 'no file "secert.tmj" beside this one; did you mean'),
            (world(("secret.tmj", 0, 0)), "is not a map that Tiled has saved"),
            (world(("all.world", 0, 0)), "is not a map that Tiled has saved"),
            (world(("/etc/a.tmx", 0, 0)), "is an absolute path"),
            (world(), "this world has no maps"),
            ({"patterns": [{"regexp": "(a"}]}, '"(" is not closed'),
            ({"patterns": [{"regexp": r"(\d+)"}]}, "needs two groups"),
            ({"patterns": [{"regexp": r"(\d)(\d)"}]}, "no map beside this file"),
        ):
            self.assertIn(wanted, self.refusal(content, "all.world"))
            self.assertNotIn("hunter2", self.messages)

    def test_messages_name_the_map_and_its_line(self):
        write_pair(self)
        for thing, status, wanted in (
            (box(2, 2, type="Teapot"), 0, "Teapot"),
            (box(2, 2, type="walker", properties=properties(speed="brisk")), 0, "brisk"),
            ({"x": "middle"}, 1, "middle"),
        ):
            text = json.dumps(room(box(1, 2, type="hero"), thing), indent=1)
            self.write("west.tmj", text)
            self.ledge("check", "all.world", status=status)
            line = text[: text.index(wanted)].count("\n") + 1
            lines = [int(said.split(":")[1]) for said in self.messages.splitlines() if "west.tmj:" in said]
            self.assertEqual(len(lines), 1, self.messages)
            self.assertIn(line - lines[0], range(6))

    def test_meanings_hold_across_the_world(self):
        self.write("a.tmj", room())
        self.write("b.tmj", tiled_map(tiles("Platforms", *FLOOR), objects("Things", box(1, 2, type="hero"))))
        self.write("sky.tmj", tiled_map(tiles("Background", *FLOOR)))
        rows = self.join(world(("a.tmj", 0, 0), ("b.tmj", WIDTH, 0), ("sky.tmj", 2 * WIDTH, 0)))
        self.assertEqual(rows[3], "######======......")
        self.assertEqual(self.placed("player"), [[7, 2]])

    def test_each_map_has_its_own_object_ids(self):
        for name, rise in ("a.tmj", 1), ("b.tmj", 2):
            path = [{"name": "path", "type": "object", "value": 2}]
            line = box(1, 2, 0, 0, id=2, polyline=points((0, 0), (0, -rise)))
            self.write(name, room(box(1, 2, id=1, type="platform", properties=path), line))
        self.join(world(("a.tmj", 0, 0), ("b.tmj", WIDTH, 0)))
        paths = [entity["path"] for entity in self.level["entities"] if entity["type"] == "platform"]
        self.assertEqual(paths, [[[1, 1]], [[7, 0]]])

    def test_a_map_that_is_apart_or_of_another_grid(self):
        write_pair(self)
        self.write("fine.tmj", room(tilewidth=8))
        self.join(world(("east.tmj", 900, 0), ("west.tmj", 0, 0), ("fine.tmj", WIDTH, 0)))
        self.assertEqual((self.placed("player"), list(self.level["areas"])), ([[1, 2]], ["east"]))
        for wanted in 'no maps join "east.tmj" to "west.tmj"', '"fine.tmj" is left out', "rounded":
            self.assertIn(wanted, self.messages)

    def test_an_infinite_map_reaches_its_listed_edges(self):
        chunk = {"x": 1, "y": 3, "width": 2, "height": 1, "data": [1, 1]}
        layer = {"type": "tilelayer", "name": "Ground", "chunks": [chunk]}
        self.write("open.tmj", tiled_map(layer, size=(6, 4), infinite=True))
        write_pair(self)
        content = world(("west.tmj", 0, 0), ("open.tmj", WIDTH, 0))
        content["maps"][1].update(width=WIDTH, height=HEIGHT)
        self.assertEqual(self.join(content)[3], "######.##...")

    def test_an_overlay_a_pack_and_a_folder(self):
        write_pair(self, "game")
        listed = self.ledge("solve", "game") + self.messages
        self.assertIn("all.world", listed)
        self.assertNotIn("west.tmj:1", listed)
        self.level = self.converted({"map": "game/all.world", "means": {"Ground": "ice"}}, "over.json")
        self.assertEqual(self.block(11, 3), "ice")
        self.write("game/pack.json", {"levels": ["all.world"], "means": {"exit": "goal"}})
        self.ledge("solve", "game")


class ArtCase(PictureCase):
    def write_project(self):
        self.write("p/art/a.png", strip(RED, GREEN))
        self.write("p/art/a.tsj", {"type": "tileset", "tilewidth": 16, "tileheight": 16, "image": "a.png"})
        self.write("p/w/cave/own.png", strip(BLUE))
        self.write("p/w/cave/sky.png", drawn(8, 8, lambda x, y: YELLOW))
        shared = {"firstgid": 1, "source": "../art/a.tsj"}
        self.write("p/w/one.tmj", room(box(1, 2, type="hero"), tilesets=[shared]))
        own = {"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "own.png"}
        sky = {"type": "imagelayer", "image": "sky.png", "repeatx": True, "repeaty": True}
        sets = [own, {"firstgid": 2, "source": "../../art/a.tsj"}]
        self.write("p/w/cave/two.tmj", tiled_map(sky, tiles("Ground", *FLOOR[:3], "112233"), tilesets=sets))
        return self.write("p/w/all.world", world(("one.tmj", 0, 0), ("cave/two.tmj", WIDTH, 0)))

    def assert_has_art(self, name):
        picture = self.render(name)
        self.assertEqual([picture.at(x * 16 + 8, 56) for x in (4, 6, 8, 10)], [RED, BLUE, RED, GREEN])
        # Each screen has an outline.
        self.assertEqual(picture.columns(YELLOW, 40), list(range(WIDTH + 1, 2 * WIDTH - 1)))


class WorldArtTest(ArtCase):
    def test_each_map_has_its_own_tilesets_and_backdrop(self):
        self.assert_has_art(self.write_project())
        (self.folder / "out").mkdir()
        self.ledge("convert", "p/w/all.world", "out/all.json")
        shutil.rmtree(self.folder / "p")
        self.assert_has_art("out/all.json")
        self.assertEqual(len(json.loads((self.folder / "out/all.json").read_text())["tilesets"]), 3)


class WorldExportTest(ArtCase, ExportCase):
    def test_an_export_has_every_map(self):
        self.export(self.write_project(), "--web", "site")
        index, files = self.page_data("site")
        shutil.rmtree(self.folder / "p")
        for name, content in files.items():
            self.write(f"page/{name}", content)
        self.assert_has_art(f"page/{index['play']}")


if __name__ == "__main__":
    unittest.main()
