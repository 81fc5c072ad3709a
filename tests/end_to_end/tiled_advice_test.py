"""What is said of a map that is untidy, and whether following the advice works."""

import unittest

from maps import MapCase, box, objects, properties, tiled_map, tiles
from pictures import RED, strip

FLOOR = tiles("Ground", "......", "......", "111111")


class AdviceTest(MapCase):
    def test_a_missing_tileset_matters_only_if_it_is_used(self):
        content = tiled_map(FLOOR, objects("Things", box(0, 1, name="hero"), box(5, 1, name="exit")))
        for first, name in (10, ":/automap-tiles.tsx"), (20, "../old.tsx"), (30, "C:/Users/me/old.tsx"):
            content["tilesets"].append({"firstgid": first, "source": name})
        self.write("map.tmj", content)
        self.assertEqual(["cannot be found" in warning for warning in self.warnings()], [True, True])
        content["layers"].append(objects("More", box(1, 1, gid=20), box(2, 1, gid=30)))
        self.assertIn('there is no file "../old.tsx"', self.refusal(content))
        self.assertIn("is an absolute path", self.messages)

    def test_the_first_player_is_the_start(self):
        self.load(FLOOR, objects("Things", box(3, 1, name="Player2"), box(1, 1, name="Player1")))
        self.assertEqual(self.placed("player"), [[1, 1]])

    def test_other_objects_on_the_players_layer_are_themselves(self):
        self.write("set.png", strip(RED))
        others = box(3, 1, type="Solid"), box(4, 2, gid=1, type="Lamp")
        for hero in box(1, 1), box(1, 1, name="hero"):
            self.load(FLOOR, objects("Player", *others, hero), tileset={"image": "set.png"})
            self.assertEqual((self.placed("player"), self.block(3, 1)), ([[1, 1]], "ground"))
            self.assertEqual(self.level["layers"][-1]["objects"][0]["at"], [64, 16])
        self.assertIn('the class "Lamp" is unknown, so it is only drawn', self.messages)

    def test_large_tiles_on_a_nameless_layer_make_a_floor(self):
        layer = tiles("Tile Layer 1", "......", "......", "1.1.1.")
        self.assertEqual(self.load(layer, tileset={"tilewidth": 32, "tileheight": 32})[1:], ["######"] * 2)

    def test_an_enemy_patrols_its_long_rectangle(self):
        self.load(FLOOR, objects("Things", box(0, 1, name="hero"), box(1, 1, 5, name="EnemyEntity")))
        self.assertEqual(self.entity("walker")["range"], [[1, 1], [5, 1]])

    def test_a_guess_names_what_means_would_take(self):
        self.load(FLOOR, objects("Things", box(2, 1, properties=properties(kind="gold"))))
        self.assertIn('coin = "gold"', self.messages)

    def test_the_example_is_about_the_terrain(self):
        self.load(tiles("Coins", "1.....", "......", "......"), FLOOR)
        self.assertIn('"means": {"Ground": "one_way"}', self.messages)

    def test_a_goal_that_is_placed_stops_at_the_ceiling(self):
        self.write("map.tmj", tiled_map(tiles("Ground", "......", "1111..", "......", "......", "111111")))
        self.write("over.json", {"map": "map.tmj", "start": [0, 0], "goal": [2, 3]})
        self.assertEqual(self.play("100 right", "over.json")["result"], "stopped")
        self.assertEqual(self.play("100 right\n100 left", "over.json")["result"], "won")

    def test_an_overlays_messages_point_into_the_map(self):
        self.write("maps/map.tmj", tiled_map(FLOOR, tileset={"image": "gone.png"}))
        self.ledge("check", self.write("over.json", {"map": "maps/map.tmj"}))
        self.assertRegex(self.messages, r"maps/map.tmj:\d+:\d+: warning: the picture")


if __name__ == "__main__":
    unittest.main()
