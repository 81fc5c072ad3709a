"""The example games, built outside the checkout against an installed Ledge and judged by how they play."""

import itertools
import json
import math
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from display import start_display
from installed import EXAMPLES, Installation

SECOND = 60
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def setUpModule():
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    Example.ledge = Installation(folder.name)


class Example(unittest.TestCase):
    name = ""

    @classmethod
    def setUpClass(cls):
        cls.program = cls.ledge.build_example(cls.name) / cls.name

    def write(self, name, text):
        (self.ledge.folder / name).write_text(text)
        return name

    def settings(self, **changes):
        shipped = json.loads((EXAMPLES / self.name / "settings.json").read_text())
        return "--settings", self.write("changed.json", json.dumps({**shipped, **changes}))

    def launch(self, *arguments):
        return subprocess.run(
            [self.program, "--headless", *arguments],
            cwd=self.ledge.folder,
            env=self.ledge.environment,
            capture_output=True,
            text=True,
            check=False,
        )

    def play(self, *arguments):
        """The log's lines, and the result."""
        done = self.launch("--log", *arguments)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        *log, result = map(json.loads, done.stdout.splitlines())
        return log, result

    def assert_refused(self, option, text, place, words):
        with self.subTest(text=text):
            done = self.launch(option, self.write("bad", text))
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertRegex(done.stderr, f"(?m)^bad:{place}: error: .*{words}")


class PlayTest(Example):
    name = "play"

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        # The program leaves its memory for the exit to free.
        cls.environment = {**cls.ledge.environment, **start_display(cls), "ASAN_OPTIONS": "detect_leaks=0"}

    def run_tool(self, *command):
        options = {"env": self.environment, "cwd": self.ledge.folder, "timeout": 60}
        return subprocess.run(command, capture_output=True, text=True, check=False, **options)

    def test_real_keys_reach_the_goal(self):
        level = self.write("short.json", '{"name": "Short", "tiles": [".P..F..#w#", "##########"]}')
        game = subprocess.Popen([self.program, level], env=self.environment, cwd=self.ledge.folder)
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        self.run_tool(
            "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Short$", "windowfocus", "--sync"
        )
        self.run_tool("xdotool", "keydown", "Right")
        self.addCleanup(self.run_tool, "xdotool", "keyup", "Right")
        self.assertEqual(game.wait(60), 0)

    def test_a_walker_beats_an_idle_player(self):
        done = self.run_tool(self.program, self.write("idle.json", '{"tiles": ["F.Pw", "####"]}'))
        self.assertEqual(done.returncode, 1)
        self.assertNotIn("error", done.stderr)

    def test_a_bad_level_is_explained(self):
        done = self.run_tool(self.program, self.write("bad.json", '{"tiles": [".P.F"], "tiem": 5}'))
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, '(?m)^bad.json:1:21: error: .*did you mean "time"')

    def test_its_level_can_be_won_and_the_manual_shows_it_whole(self):
        self.assertEqual(self.run_tool(self.ledge.program, "solve", "play/level.json").returncode, 0)
        manual = (EXAMPLES.parents[1] / "docs" / "library.md").read_text()
        self.assertIn((EXAMPLES / "play" / "play.c").read_text(), manual)


class BreakoutTest(Example):
    name = "breakout"

    def bricks(self, *rows):
        return "--bricks", self.write("wall.txt", "\n".join(rows))

    def test_autoplay_breaks_every_brick(self):
        rows = (EXAMPLES / "breakout" / "bricks.txt").read_text()
        _, result = self.play("--autoplay")
        self.assertEqual(result["result"], "won")
        self.assertEqual(result["score"], 10 * sum(map(str.isdigit, rows)))

    def test_an_idle_player_loses_each_life(self):
        log, result = self.play()
        self.assertEqual((result["result"], result["lives"]), ("lost", 0))
        self.assertEqual([line["event"] for line in log].count("miss"), 3)

    def test_the_place_on_the_paddle_sets_the_angle(self):
        angles = []
        for arguments in (["--autoplay"], []):
            for serve in range(-57, 60, 6):
                log, _ = self.play(*arguments, *self.settings(serve_angle=serve, ball_speed=600))
                for line in log:
                    if line["event"] == "paddle":
                        angles.append(math.degrees(math.atan2(line["heading"][0], -line["heading"][1])))
                        part = (line["ball"][0] - line["paddle"]) / 24
                        self.assertAlmostEqual(angles[-1], 60 * max(-1, min(1, part)), delta=0.1)
        self.assertEqual((round(min(angles)), round(max(angles))), (-60, 60))

    def test_two_bricks_at_once_bounce_once(self):
        log, _ = self.play(*self.settings(serve_angle=0), *self.bricks(".......11......."))
        self.assertEqual([(line["bricks"], line["heading"]) for line in log], [(0, [0, 1])])

    def test_the_side_of_a_brick_turns_the_ball_across(self):
        log, _ = self.play(*self.settings(serve_angle=45), *self.bricks(*["..............1."] * 12))
        self.assertEqual(log[0]["event"], "brick")
        self.assertEqual([round(part, 2) for part in log[0]["heading"]], [-0.71, -0.71])

    def test_no_speed_tunnels(self):
        for speed in (30, 500, 1111, 7680, 30000):
            with self.subTest(speed=speed):
                wall = self.bricks("1" * 16)
                log, result = self.play(*self.settings(ball_speed=speed, paddle_width=304), *wall)
                self.assertEqual((log[0]["event"], log[0]["ball"][1]), ("brick", 48 + 9 + 3))
                self.assertEqual(result["lives"], 3)
                for line in log:
                    self.assertTrue(11 <= line["ball"][0] <= 309 and 27 <= line["ball"][1] <= 218, line)

    def test_bad_settings_are_placed(self):
        self.assert_refused("--settings", '{\n "livs": 2}', "2:2", 'did you mean "lives"')
        self.assert_refused("--settings", '{\n "lives": 0}', "2:11", "1")
        self.assert_refused("--bricks", "1.x", "1:3", '"123456" .brick')
        self.assert_refused("--bricks", "1" * 17, "1:17", "16 columns")
        self.assert_refused("--bricks", "1\n" * 13, "13:1", "12 rows")
        self.assert_refused("--bricks", "", "1:1", "no brick")
        self.assertEqual(self.launch("--fast").returncode, 2)


def periods(log, ghost=0):
    """Each stretch of one mode, as (mode, ticks), but for the last, which the log's end cuts short."""
    modes = (line["ghosts"][ghost]["mode"] for line in log)
    return [(mode, len(list(ticks))) for mode, ticks in itertools.groupby(modes)][:-1]


def distance(first, second):
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


class MazeTest(Example):
    name = "maze"

    # The ghosts have loops and dead ends, but no way to the player.
    FENCED = [
        "###########",
        "#G    #   #",
        "# # # # ###",
        "#   #    G#",
        "# ### ### #",
        "#       # #",
        "###########",
        "#o Po.#####",
        "# #########",
        "#.#########",
        "###########",
    ]

    def fenced(self, keys, *arguments):
        return self.play("--map", self.write("map.txt", "\n".join(self.FENCED)), "--keys", keys, *arguments)[
            0
        ]

    def test_autoplay_clears_the_garden(self):
        garden = (EXAMPLES / "maze" / "garden.txt").read_text()
        _, result = self.play("--autoplay", *self.settings(ghost_score=0))
        self.assertEqual(result["result"], "won")
        self.assertEqual(result["score"], 10 * garden.count(".") + 50 * garden.count("o"))
        self.assertGreater(self.play("--autoplay")[1]["score"], result["score"])

    def test_autoplay_clears_tiny_maps(self):
        for rows in ("P.", "P....#\n#.####"):
            self.assertEqual(
                self.play("--autoplay", "--map", self.write("map.txt", rows))[1]["result"], "won"
            )

    def test_an_idle_player_is_caught(self):
        _, result = self.play()
        self.assertEqual((result["result"], result["lives"]), ("lost", 0))

    def test_modes_follow_the_schedule(self):
        log = self.fenced("." * 62 * SECOND)
        schedule = [("scatter", 7), ("chase", 20), ("scatter", 7), ("chase", 20), ("scatter", 7)]
        for ghost in (0, 1):
            self.assertEqual(periods(log, ghost), [(mode, seconds * SECOND) for mode, seconds in schedule])

    def test_the_schedule_comes_from_the_file(self):
        log = self.fenced("." * 4 * SECOND, *self.settings(schedule=[0.5, 2]))
        self.assertEqual(periods(log), [("scatter", 30), ("chase", 120), ("scatter", 30)])

    def test_with_no_schedule_the_usual_one_holds(self):
        log = self.fenced("." * 28 * SECOND, *self.settings(schedule=[]))
        self.assertEqual(periods(log), [("scatter", 7 * SECOND), ("chase", 20 * SECOND)])

    def test_an_interrupted_mode_resumes_with_the_time_it_had_left(self):
        log = self.fenced("." * 10 * SECOND + "r" + "." * 35 * SECOND)
        spent = next(line["tick"] for line in log if line["score"] == 50) - 7 * SECOND
        expected = [("chase", spent), ("frightened", 8 * SECOND), ("chase", 20 * SECOND - spent)]
        self.assertEqual(periods(log), [("scatter", 7 * SECOND), *expected, ("scatter", 7 * SECOND)])

    def test_a_second_pellet_restarts_only_the_fright(self):
        log = self.fenced("r" + "." * SECOND + "l" + "." * 17 * SECOND)
        first, second = (
            now["tick"] for was, now in itertools.pairwise(log) if now["score"] - was["score"] == 50
        )
        fright = ("frightened", second - first + 8 * SECOND)
        self.assertEqual(periods(log), [("scatter", first), fright, ("scatter", 7 * SECOND - first)])

    def test_ghosts_turn_by_the_rules_at_their_speeds(self):
        log = self.fenced("." * 10 * SECOND + "r" + "." * 40 * SECOND)
        seen = set()
        for earlier, later in itertools.pairwise(log[1:]):
            for was, now in zip(earlier["ghosts"], later["ghosts"]):
                speed = 70 if was["mode"] == "frightened" else 100
                path = [(was["x"], was["y"]), (now["x"], now["y"])]
                if was["cell"] == now["cell"]:
                    self.assertEqual(was["heading"], now["heading"])
                else:
                    path.insert(1, [16 * part + 8 for part in now["cell"]])
                    seen.add(self.check_turn(was, now))
                travelled = sum(itertools.starmap(distance, itertools.pairwise(path)))
                self.assertAlmostEqual(travelled, speed / SECOND, delta=0.01)
        self.assertEqual(seen, {"dead end", "frightened", "scatter", "chase"})
        self.assertEqual(log[1]["ghosts"][1]["target"], [10, 0])
        self.assertEqual(log[9 * SECOND]["ghosts"][0]["target"], log[9 * SECOND]["player"]["cell"])

    def check_turn(self, was, now):
        column, row = now["cell"]
        cells = {way: [column + x, row + y] for way, (x, y) in STEPS.items()}
        ways = [way for way, (x, y) in cells.items() if self.FENCED[y][x] != "#" and [x, y] != was["cell"]]
        if not ways:
            self.assertEqual(cells[now["heading"]], was["cell"])
            return "dead end"
        if was["mode"] == "frightened":
            self.assertIn(now["heading"], ways)
        else:
            self.assertEqual(now["heading"], min(ways, key=lambda way: distance(cells[way], now["target"])))
        return was["mode"]

    def test_frightened_turns_follow_the_seed(self):
        first, again, other = (
            self.fenced("r" + "." * 8 * SECOND, *self.settings(seed=seed)) for seed in (1, 1, 2)
        )
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_a_turn_is_kept_until_it_is_possible(self):
        log = self.fenced("ld" + "." * SECOND)
        self.assertEqual(log[1]["player"]["x"] - log[11]["player"]["x"], 120 * 10 / SECOND)
        self.assertEqual(log[-1]["player"], {"x": 24, "y": 152, "cell": [1, 9], "heading": "down"})

    def test_a_ghost_is_met_in_a_gap_in_the_edge(self):
        corridor = self.write("map.txt", "#######\nP .# G\n#######")
        for wait in range(20):
            log, _ = self.play("--map", corridor, "--keys", "." * wait + "l" + "." * SECOND)
            self.assertLess(log[-1]["lives"], 3)

    def test_files_are_found_after_the_project_has_moved(self):
        source, moved = self.ledge.folder / "maze", self.ledge.folder / "moved"
        source.rename(moved)
        self.addCleanup(moved.rename, source)
        shutil.copy(moved / "build" / "maze", moved)
        for self.program in (moved / "build" / "maze", moved / "maze"):
            self.assertEqual(self.play("--keys", "l")[1]["ticks"], 1)

    def test_no_display_is_not_blamed_on_a_file(self):
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
        environment = {name: value for name, value in self.ledge.environment.items() if name not in hidden}
        done = subprocess.run(
            [self.program], env=environment, capture_output=True, text=True, check=False, timeout=60
        )
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertRegex(done.stderr, "(?m)^maze: error: there is no display.*--headless")

    def test_the_command_line(self):
        self.assertIn("--map FILE", self.launch("--help").stdout)
        self.assertEqual(self.play("--keys=ll")[1]["ticks"], 2)
        for wrong in ("--map", "--log=1", "--logs", "garden.txt"):
            done = self.launch(wrong)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(f"maze: error: {wrong} ", done.stderr)

    def test_bad_files_are_placed(self):
        self.assert_refused("--map", "####\n#P.x\n", "2:4", "unknown character")
        self.assert_refused("--map", "P.\r\n P", "2:2", "one player too many")
        self.assert_refused("--map", "######\n#P.#.#\n######", "2:5", "cannot be reached")
        self.assert_refused("--map", "P.GGGGGGGGG", "1:11", "ghost too many: the most is 8")
        self.assert_refused("--map", "P" + "." * 48, "1:49", "48 columns")
        self.assert_refused("--map", "P." + "\n" * 60 + ".", "61:1", "48 rows")
        self.assert_refused("--map", "..", "1:1", "no player")
        self.assert_refused("--map", "P", "1:1", "no dot")
        self.assert_refused("--settings", '{"schedule": [7, -1]}', "1:18", "0.25")
        self.assert_refused("--settings", '{"schedule": [7],\n "gost_speed": 9}', "2:2", 'mean "ghost_speed"')
        self.assertEqual(self.launch("--keys", "x").returncode, 2)


if __name__ == "__main__":
    unittest.main()
