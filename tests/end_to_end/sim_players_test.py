"""`sim --players`, its scripts and its trace."""

import json
import unittest

from harness import ProgramCase

LEVEL = {"tiles": ["." * 20, "..o...P...........F.", "#" * 20]}


class SimPlayersTest(ProgramCase):
    def setUp(self):
        super().setUp()
        self.write("level.json", LEVEL)

    def sim(self, script, *options, status=0):
        self.write("keys.txt", script)
        return self.ledge("sim", "level.json", "--input", "keys.txt", *options, status=status)

    def last_tick(self, script, *options):
        return json.loads(self.sim(script, "--trace", *options).stdout.splitlines()[-2])

    def test_the_trace_lists_each_and_its_old_keys_are_the_first(self):
        tick = self.last_tick("40 right | left", "--players", "2")
        first, second = tick["players"]
        self.assertEqual((first.pop("player"), first.pop("type"), second["player"]), (1, "player", 2))
        self.assertEqual(first, {key: tick[key] for key in first})
        self.assertEqual((first["coins"], second["coins"]), (0, 1))
        self.assertEqual([entity["type"] for entity in tick["entities"]], ["goal"])

    def test_one_player_is_as_without_the_option(self):
        alone = self.sim("40 right jump", "--trace").stdout
        self.assertEqual(self.sim("40 right jump", "--trace", "--players", "1").stdout, alone)

    def test_players_take_the_heroes_of_the_game_in_turn(self):
        self.write("level.json", {**LEVEL, "entity_types": {"bird": {"extends": "player", "health": 2}}})
        heroes = [{"name": "Pip", "sprite": "pip"}, {"name": "Wren", "sprite": "wren", "kind": "bird"}]
        self.write("pack.json", {"levels": ["level.json"], "heroes": heroes})
        for options, kinds in [
            ([], ["player", "bird", "player"]),
            (["--hero", "wren"], ["bird", "player", "bird"]),
        ]:
            tick = self.last_tick("1", "--players", "3", *options)
            self.assertEqual([player["type"] for player in tick["players"]], kinds)

    def test_a_wrong_number_of_players_is_refused(self):
        for count in ("0", "5", "two"):
            self.assertIn("from 1 to 4", self.sim("1", "--players", count, status=2).stderr)
        self.assertRegex(self.sim("1\n5 up | down", status=1).stderr, r"keys.txt:2:6: error: .*--players 2")
        self.assertRegex(self.sim("5 | | up", "--players", "2", status=1).stderr, r"keys.txt:1:5: .*player 3")
        self.assertIn("starts with 3 players", self.sim("players 3\n5", "--players", "2", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
