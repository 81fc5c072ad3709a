"""`ledge solve`: its reports and files."""

import json
import os
import pty
import signal
import subprocess
import unittest

from harness import LEDGE, ProgramCase

EASY = ["..........", "....?.....", "..........", ".P...w..F.", "##########"]
SEALED_COIN = ["......###.", "......#o#.", "......###.", "..........", ".P..o....F", "##########"]
WALLED = ["#######", "...#...", ".P.#.F.", "#######"]
PIT = ["." * 16] * 2 + [".P" + "." * 12 + "F."] + ["######...#######"] * 12 + ["#" * 16]
# Its clock is too short, which no proof shows.
ENDLESS = {"tiles": ["." * 400] * 12 + [".P" + "." * 397 + "F", "#" * 400], "time": 25}
# So large that the search is still on when the signal comes, however late that is.
ENDLESS_BUDGET = str(10**12)


def read_until(descriptor, text):
    shown = b""
    while text not in shown:
        shown += os.read(descriptor, 4096)


class SolveTest(ProgramCase):
    def level(self, name, rows):
        return self.write(name, {"tiles": rows})

    def solve(self, *arguments, status=0):
        done = self.ledge("solve", "--json", *arguments, status=status)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def assert_wins(self, level, replay):
        done = self.ledge("sim", level, "--input", replay)
        self.assertEqual((json.loads(done.stdout)["result"], done.stderr), ("won", ""))
        return json.loads(done.stdout)["ticks"]

    def test_the_replay_wins_with_the_physics_that_it_was_found_with(self):
        level = self.level("a.json", EASY)
        (result,) = self.solve(level, "--out", "a.replay", "--physics", "classic")
        self.assertEqual((result["level"], result["result"]), (level, "solved"))
        self.assertEqual(self.assert_wins(level, "a.replay"), result["replay_ticks"])

    def test_not_found_names_the_furthest_place_and_keeps_an_old_replay(self):
        (self.folder / "old").write_text("10 right\n")
        done = self.ledge("solve", self.level("a.json", WALLED), "--out", "old", status=1)
        self.assertIn("not_found: the furthest place reached is [2, 2]", done.stdout)
        self.assertEqual((self.folder / "old").read_text(), "10 right\n")

    def test_an_impossible_level_has_a_reason_and_its_coins_are_still_sought(self):
        level = self.level("a.json", ["#########", ".....#...", "o..P.#oF.", "#########"])
        (result,) = self.solve(level, "--coins", "--budget", "50000", "--map", "a.png", status=1)
        self.assertEqual((result["result"], result["impossible"]), ("not_found", True))
        self.assertEqual([coin["at"] for coin in result["missed"]], [[6, 2]])
        self.assertIn("it cannot be won: " + result["reason"], self.ledge("solve", level, status=1).stdout)

    def test_a_stuck_place_has_a_script_a_replay_and_a_mark(self):
        level = self.level("a.json", PIT)
        (result,) = self.solve(
            level, "--stuck", "--with", "dash", "--out", "a.replay", "--map", "a.png", status=1
        )
        (place,) = result["stuck"]
        self.assertEqual((result["result"], place["at"][1], place["proved"]), ("solved", 14, True))
        (self.folder / "script").write_text(place["script"])
        ends = [self.ledge("sim", level, "--input", name).stdout for name in ("script", "a-stuck-1.replay")]
        self.assertEqual(ends[0], ends[1])
        self.assertEqual(json.loads(ends[0])["result"], "stopped")
        self.solve(level, "--with", "dash", "--map", "plain.png")
        self.assertNotEqual((self.folder / "a.png").read_bytes(), (self.folder / "plain.png").read_bytes())

    def test_stuck_places_are_the_same_for_any_number_of_jobs(self):
        for name, rows in (("a", PIT), ("b", EASY), ("c", WALLED)):
            self.level(f"pack/{name}.json", rows)
        results = [self.solve("pack", "--stuck", "--coins", "--jobs", jobs, status=1) for jobs in "13"]
        self.assertEqual(results[0], results[1])
        self.assertEqual([len(result["stuck"]) for result in results[0]], [1, 0, 0])

    def test_a_stuck_replay_never_replaces_a_level(self):
        levels = [self.level(name, PIT) for name in ("a.json", "win-stuck-1.json")]
        done = self.ledge("solve", levels[0], "--stuck", "--out", "win.json", status=1)
        self.assertIn("would overwrite", done.stderr)
        self.assertEqual(json.loads((self.folder / levels[1]).read_text())["tiles"], PIT)

    def test_missed_coins_are_listed_and_drawn(self):
        level = self.level("a.json", SEALED_COIN)
        options = ["--coins", "--budget", "20000"]
        (result,) = self.solve(level, *options, "--map", "a.png", status=1)
        self.assertEqual((result["result"], result["prizes"]), ("solved", 2))
        self.assertEqual(result["missed"], [{"block": "coin", "area": "main", "at": [7, 1]}])
        self.assertIn("missed coin at [7, 1]", self.ledge("solve", level, *options, status=1).stdout)
        self.ledge("render", level, "plain.png", "--ruler")
        drawn, plain = ((self.folder / name).read_bytes() for name in ("a.png", "plain.png"))
        self.assertEqual(drawn[:24], plain[:24])
        self.assertNotEqual(drawn, plain)

    def test_results_are_in_order_and_the_same_for_any_number_of_jobs(self):
        levels = [self.level(f"{index}.json", rows) for index, rows in enumerate([WALLED, EASY, SEALED_COIN])]
        results = [self.solve(*levels, "--budget", "30000", "--jobs", jobs, status=1) for jobs in "13"]
        self.assertEqual(results[0], results[1])
        self.assertEqual([result["level"] for result in results[0]], levels)
        self.assertEqual([result["result"] for result in results[0]], ["not_found", "solved", "solved"])

    def test_several_levels_write_to_a_folder_and_never_to_one_file(self):
        levels = [self.level("one/a.json", EASY), self.level("two/a.json", SEALED_COIN)]
        self.assertIn("takes a folder", self.ledge("solve", *levels, "--out", "x.replay", status=2).stderr)
        self.solve(*levels, "--out", "wins")
        self.assert_wins(levels[0], "wins/a.replay")
        self.assert_wins(levels[1], "wins/a-2.replay")

    def test_a_broken_level_fails_without_stopping_the_others(self):
        self.level("pack/good.json", EASY)
        self.level("pack/bad.json", ["..", "##"])
        for operands in (["pack/bad.json", "pack/good.json"], ["pack"]):
            (result,) = self.solve(*operands, status=1)
            self.assertEqual((result["level"], result["result"]), ("pack/good.json", "solved"))

    def test_wrong_usage(self):
        level = self.level("a.json", EASY)
        for option in ("--budget 0", "--jobs 0", "--reaction 61", "--map a.txt", "--out a.json"):
            self.ledge("solve", level, *option.split(), status=2)
        self.assertEqual(json.loads((self.folder / level).read_text())["tiles"], EASY)

    def test_no_output_replaces_another_level_or_the_other_output(self):
        levels = [self.level(name, EASY) for name in ("a.json", "b.json")]
        self.assertIn("would overwrite the level", self.ledge("solve", "--out", *levels, status=2).stderr)
        self.assertEqual(json.loads((self.folder / "a.json").read_text())["tiles"], EASY)
        self.ledge("solve", "a.json", "--out", "a.png", "--map", "a.png", status=2)
        for _ in range(2):
            self.solve("a.json", "--out", "win.json")

    def test_a_terminal_shows_progress_and_an_interrupt_keeps_finished_work(self):
        levels = [self.level("easy.json", EASY), self.write("endless.json", ENDLESS)]
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with subprocess.Popen(
            [LEDGE, "solve", *levels, "--out", "wins", "--budget", ENDLESS_BUDGET],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=terminal,
            text=True,
        ) as process:
            os.close(terminal)
            try:
                read_until(screen, b"level 2 of 2")
                process.send_signal(signal.SIGINT)
                read_until(screen, b"1 of 2 levels unfinished")
            except BaseException:
                process.kill()
                raise
            self.assertRegex(process.stdout.read(), r"^easy.json: solved[^\n]*\n$")
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertEqual(os.listdir(self.folder / "wins"), ["easy.replay"])


if __name__ == "__main__":
    unittest.main()
