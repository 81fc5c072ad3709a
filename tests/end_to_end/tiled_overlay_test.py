"""Saying what a map's names mean, in a level that names the map or in its game."""

import json
import re
import unittest

from harness import plain_png
from maps import MapCase, box, objects, properties, tiled_map, tiles

MAP = tiled_map(
    tiles("Ground", "........", "........", "11111121"),
    tiles("Fronds", "...3....", "........", "........"),
    objects("Things", box(0, 1, name="hero"), box(2, 2, gid=4, type="Fruit"), box(5, 0, name="Grub")),
    tileset={"image": "../art/tiles.png", "imagewidth": 32, "imageheight": 32, "columns": 2, "tilecount": 4},
    properties=properties(time=50, name="Orchard"),
)


class OverlayTest(MapCase):
    def setUp(self):
        super().setUp()
        self.write("maps/orchard.tmj", MAP)
        self.write("art/tiles.png", plain_png(32))

    def overlay(self, **keys):
        return {"map": "maps/orchard.tmj", **keys}

    def test_names_numbers_and_settings(self):
        means = {"fruits": "coin", "Fronds": "hurts", "tile 2": "moss", "Grub": {"type": "spiky", "speed": 0}}
        blocks = {"moss": {"extends": "ice"}}
        self.level = self.converted(self.overlay(means=means, blocks=blocks, time=99, goal=[7, 1]), "a.json")
        self.assertEqual([self.block(2, 1), self.block(3, 0), self.block(6, 2)], ["coin", "hazard", "moss"])
        self.assertEqual(
            (self.level["name"], self.level["time"], self.entity("spiky")["speed"]), ("Orchard", 99, 0)
        )
        self.assertEqual(self.warnings("a.json"), [])

    def test_a_start_and_a_goal_replace_the_maps(self):
        self.write(
            "a.json", self.overlay(start=[4, 1], goal=[1, 1], means={"Fruit": "goal"}, physics="agile")
        )
        self.assertEqual(self.play("100 left", "a.json")["result"], "won")
        self.level = self.converted(self.read("a.json"), "a.json")
        self.assertEqual((self.placed("player"), self.placed("goal")), ([[4, 1]], [[1, 1]]))

    def test_every_line_that_a_message_offers_works(self):
        self.ledge("check", "maps/orchard.tmj")
        offers = re.findall(r'\{"map": .*\}$', self.messages, re.MULTILINE)
        self.assertEqual(len(offers), 4)
        for offer in offers:
            self.ledge("check", self.write("maps/a.json", json.loads(offer)))
            self.assertNotIn("nothing in the map", self.messages)

    def test_a_game_speaks_for_all_its_maps_and_a_level_comes_first(self):
        self.write("pack.json", {"levels": ["maps/orchard.tmj", "a.json"], "means": {"Fruit": "coin"}})
        self.write("a.json", self.overlay(means={"fruit": "scenery"}))
        self.ledge("check", "pack.json")
        coins = [self.play("60 right", name)["coins"] for name in ("maps/orchard.tmj", "a.json")]
        self.assertEqual(coins, [1, 0])

    def test_the_map_may_be_in_a_folder_beside(self):
        self.write(
            "levels/a.json", {"map": "../maps/orchard.tmj", "goal": [7, 1], "means": {"Fruit": "coin"}}
        )
        self.ledge("solve", "levels/a.json", "--jobs", "1")
        self.ledge("render", "levels/a.json", "from_level.png", "--plain")
        self.assertNotIn("tiles.png", self.messages)

    def test_the_pictures_of_a_collection_are_found_from_the_map(self):
        collection = [{"id": 0, "image": "../art/tiles.png", "imagewidth": 32, "imageheight": 32}]
        self.write("maps/orchard.tmj", tiled_map(tiles("Ground", "....", "....", "1.1."), tileset=collection))
        self.assertEqual(self.warnings(self.write("a.json", self.overlay(goal=[3, 0]))), [])

    def test_mistakes_are_placed_in_the_level(self):
        self.write("secret.txt", "hunter2")
        cases = [
            ('did you mean "coin"', self.overlay(means={"Fruit": "cion"})),
            ("is a block", self.overlay(means={"Fruit": {"type": "coin"}})),
            ('did you mean "means"', self.overlay(meanings={})),
            ("outside the map", self.overlay(start=[80, 1])),
            ("a place", self.overlay(goal="right")),
            ('did you mean "agile"', self.overlay(physics="agiel")),
            ('did you mean "speed"', self.overlay(means={"Grub": {"type": "walker", "sped": 1}})),
            ('did you mean "orchard.tmj"', {"map": "maps/orchad.tmj"}),
            ("is not a map", {"map": "secret.txt"}),
            ("is not a map", {"map": "a.json"}),
        ]
        for expected, content in cases:
            with self.subTest(expected):
                self.assertRegex(self.refusal(content, "a.json"), r"a\.json:\d+:\d+: error: .*" + expected)
                self.assertNotIn("hunter2", self.messages)

    def test_a_name_that_the_map_lacks(self):
        self.write("a.json", self.overlay(means={"Friut": "coin"}))
        self.assertIn('nothing in the map is called "Friut"; did you mean "Fruit"?', self.warnings("a.json"))


if __name__ == "__main__":
    unittest.main()
