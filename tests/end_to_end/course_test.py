"""Exits, and a pack's course, through `sim`, `check` and `solve`."""

import json
import unittest

from harness import ProgramCase, decode_png, png_of, png_size


def block(*actions):
    return {"extends": "sign_arrow", "rules": [{"on": "overlap", "do": list(actions)}]}


DEFINITIONS = {
    "legend": {"x": "hatch", "g": "gem", "a": "orb"},
    "blocks": {"hatch": block({"exit": "secret"}), "orb": block({"grant": "air_jump"})},
}
FLOOR = "#" * 10
LEVELS = {
    "plain": [".P.g....F.", FLOOR],
    "other": [".P..g...F.", FLOOR],
    "fork": ["x..P....F.", FLOOR],
    "tunnel": [FLOOR, ".P..a...F.", FLOOR],
    "nook": ["a..P....F.", FLOOR],
    "wall": ["......#..."] * 6 + [".P....#.F.", FLOOR],
    "shelf": ["x........."] + ["#........."] * 6 + ["#P......F.", FLOOR],
}
BUDGET = ("--budget", "300000")


class CourseTest(ProgramCase):
    def setUp(self):
        super().setUp()
        self.write("game/game.json", DEFINITIONS)
        for name, rows in LEVELS.items():
            self.write(f"game/{name}.json", {"tiles": rows})
        self.pack("plain.json")

    def pack(self, *levels, **keys):
        self.write("game/pack.json", {"include": ["game.json"], "levels": levels, **keys})

    def last_line(self, level, script):
        return json.loads(self.ledge("sim", level, "--input", self.write("run.txt", script)).stdout)

    def solve(self, *arguments, status=0):
        done = self.ledge("solve", "--json", *BUDGET, *arguments, status=status)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def assert_warns(self, pointed_at, words, status=0):
        """There is one message about the pack file, and that text is at its place."""
        output = self.ledge("check", "--json", "game", status=status).stdout
        (message,) = [m for m in map(json.loads, output.splitlines()) if m["file"].endswith("pack.json")]
        self.assertIn(words, message["message"])
        line = (self.folder / "game/pack.json").read_text().splitlines()[message["line"] - 1]
        self.assertTrue(line[message["column"] - 1 :].startswith(pointed_at), line)

    def test_sim_names_an_exit_but_not_the_plain_one(self):
        self.assertEqual(self.last_line("game/fork.json", "99 left")["exit"], "secret")
        self.assertEqual(list(self.last_line("game/fork.json", "99 right")), ["result", "ticks", "hash"])

    def test_a_goal_and_an_entity_can_be_exits(self):
        bell = {"role": "item", "states": {"idle": {"rules": [{"on": "touch", "do": [{"exit": 'a "b"'}]}]}}}
        entities = [{"type": "goal", "at": [0, 0], "exit": "west"}, {"type": "bell", "at": [8, 0]}]
        level = {"tiles": ["....P.....", FLOOR], "entity_types": {"bell": bell}, "entities": entities}
        self.write("level.json", level)
        self.assertEqual(self.last_line("level.json", "99 left")["exit"], "west")
        self.assertEqual(self.last_line("level.json", "99 right")["exit"], 'a "b"')
        for name in ("west", 'a "b"'):
            self.solve("level.json", "--exit", name, "--out", "won.replay")
            self.assertEqual(
                json.loads(self.ledge("sim", "level.json", "--input", "won.replay").stdout)["exit"], name
            )
        self.assertIn(
            'no exit "goal"; it has', self.ledge("solve", "level.json", "--exit", "goal", status=1).stderr
        )

    def test_a_sound_course_has_no_message(self):
        fork = {"file": "fork.json", "exits": {"goal": ["plain", "other.json"], "secret": "end"}}
        self.pack(fork, "plain.json", {"file": "other.json", "gems": 1}, map={})
        self.ledge("check", "--strict", "game")

    def test_an_entry_with_keys_makes_a_folder_a_game(self):
        self.write("bare/pack.json", {"levels": [{"file": "one.json"}]})
        self.write("bare/sprites/slab.png", png_of((16, 16), (b"\0" + b"abc" * 16) * 16))
        blocks = {"slab": {"extends": "ground", "sprite": "slab"}}
        self.write("bare/one.json", {"tiles": [".P.F", "ssss"], "legend": {"s": "slab"}, "blocks": blocks})
        self.ledge("check", "--strict", "bare/one.json")

    def test_a_level_that_nothing_leads_to(self):
        self.pack({"file": "plain.json", "exits": {"goal": "end"}}, "other.json", "nook.json")
        self.assert_warns('"other.json"', 'nothing leads to "other.json"')

    def test_locks_that_cannot_be_paid(self):
        self.pack("plain.json", {"file": "other.json", "gems": 3})
        self.assert_warns("3", "the whole game has 2")
        self.pack("plain.json", {"file": "other.json", "gems": 2})
        self.assert_warns("2", "only 1 can be found before it")

    def test_exits_and_routes_that_do_not_match(self):
        self.pack("fork.json")
        self.assert_warns('"fork.json"', 'the exit "secret" of "fork.json" has no route')
        self.pack({"file": "plain.json", "exits": {"gaol": "end"}})
        self.assert_warns('"gaol"', 'has no exit "gaol"; did you mean "goal"?')
        self.pack({"file": "plain.json", "exits": {"goal": "ohter"}}, "other.json")
        self.assert_warns('"ohter"', 'no level "ohter"; did you mean "other"?')

    def test_a_game_with_no_ending(self):
        self.pack("plain.json", {"file": "other.json", "exits": {"goal": "plain"}})
        self.assert_warns("{", "cannot reach its ending")

    def test_a_missing_level_fails_check_and_solve(self):
        self.pack("lost.json", "plain.json")
        self.assert_warns('"lost.json"', "is missing", status=1)
        self.assertEqual([line["result"] for line in self.solve("game", status=1)], ["solved"])

    def test_a_broken_levels_error_comes_before_what_follows_from_it(self):
        self.write("game/broken.json", {"tiles": ["P!F", "###"]})
        self.pack("plain.json", "broken.json")
        messages = self.ledge("check", "game", status=1).stderr
        self.assertRegex(messages, r"(?s)^game/broken.json:\S+ error: .*pack.json:\S+ warning: .*let past it")

    def test_mistakes_in_the_map_and_in_what_is_kept(self):
        self.pack("plain.json", map={"tiles": ["..#Q#.."]})
        self.assert_warns("Q", "not in the map's")
        self.pack("plain.json", map={"backdrop": "land.png"})
        self.assert_warns('"land.png"', "there is no file")
        self.pack({"file": "plain.json", "at": [1, 2]})
        self.assert_warns("[", 'add "map"')
        self.pack("plain.json", keep=["dsah"])
        self.assert_warns('"dsah"', 'did you mean "dash"?')

    def test_render_draws_a_map_on_its_backdrop_and_in_the_games_own_sprites(self):
        green, red = b"\x10\xc0\x40", b"\xfe\x01\x02"
        self.write("game/land.png", png_of((600, 100), (b"\0" + green * 600) * 100))
        self.write("game/sprites/map.level.png", png_of((8, 8), (b"\0" + red * 8) * 8))
        levels = [{"file": "plain.json", "at": [3, 2]}, {"file": "other.json", "at": [30, 3]}]
        self.pack(*levels, map={"backdrop": "land.png"})
        self.ledge("render", "game", "map.png")
        self.assertEqual(png_size(self.folder / "map.png"), (600, 100))
        pixels = decode_png(self.folder / "map.png")[1]
        self.assertEqual(pixels.count(red), 2 * 64)
        self.assertGreater(pixels.count(green), 600 * 100 * 0.9)
        self.pack("plain.json")
        self.assertIn('no "map"', self.ledge("render", "game", "map.png", status=1).stderr)

    def test_solve_proves_each_exit(self):
        self.pack({"file": "fork.json", "exits": {"secret": "end"}}, "plain.json")
        lines = self.solve("game", "--out", "runs/")
        self.assertEqual([line.get("exit") for line in lines], ["goal", "secret", None])
        self.assertEqual(list(lines[2]), ["level", "result", "ticks", "replay_ticks"])
        done = self.ledge("sim", "game/fork.json", "--input", "runs/fork-secret.replay")
        self.assertEqual(json.loads(done.stdout)["exit"], "secret")
        self.assertEqual(len(self.solve("game", "--exit", "secret")), 1)

    def test_an_ability_that_cannot_be_missed_is_brought_along(self):
        self.pack("tunnel.json", "wall.json")
        wall = self.solve("game", "--out", "runs/")[1]
        self.assertEqual((wall["abilities"], wall.get("needs")), (["air_jump"], None))
        done = self.ledge("sim", "game/wall.json", "--input", "runs/wall.replay")
        self.assertEqual(json.loads(done.stdout)["result"], "won")
        self.pack("tunnel.json", "wall.json", keep=[])
        self.assertEqual(self.solve("game", status=1)[1]["result"], "not_found")
        self.solve("game/wall.json", "--with", "air_jump")

    def test_an_ability_that_can_be_missed_or_comes_later_is_needed(self):
        self.pack("nook.json", "wall.json")
        self.assertEqual(self.solve("game")[1]["needs"], ["air_jump"])
        self.pack({"file": "shelf.json", "exits": {"secret": "end"}}, "tunnel.json")
        self.assertIn("needs air_jump, from tunnel.json", self.ledge("solve", "game", *BUDGET).stdout)

    def test_an_ability_behind_the_exit_that_needs_it_fails(self):
        self.pack("wall.json", "tunnel.json")
        self.assertIn("no way was found to gain that", self.ledge("solve", "game", *BUDGET, status=1).stderr)


if __name__ == "__main__":
    unittest.main()
