"""What the game Tittle promises. docs/tittle.md has the commands that rebuild its files."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, ProgramCase, decode_png

GAME = ROOT / "levels/games/tittle"
LEVELS = sorted((GAME / "levels").iterdir())
REPLAYS = sorted((GAME / "replays").iterdir())
SOURCES = ROOT / "assets/source"
REACTION = 8


def stems(paths):
    return sorted(path.stem for path in paths)


class TittleTest(ProgramCase):
    def result(self, level, script):
        return json.loads(self.ledge("sim", level, "--input", script).stdout.splitlines()[-1])["result"]

    def test_it_checks_clean(self):
        self.ledge("check", "--strict", GAME)

    def test_each_exit_has_a_replay_that_wins_at_a_persons_pace(self):
        self.assertCountEqual(stems(REPLAYS), stems(LEVELS) + ["pencilled-in-secret"])
        for replay in REPLAYS:
            with self.subTest(replay.name):
                level = GAME / "levels" / f"{replay.stem.removesuffix('-secret')}.json"
                self.assertEqual(self.result(level, replay), "won")
                lines = replay.read_text().splitlines()
                holds = [int(line.split()[0]) for line in lines if line[:1].isdigit()]
                self.assertGreaterEqual(min(holds[:-1]), REACTION)

    def test_no_level_falls_to_holding_right_or_to_hopping(self):
        for script in ("3000 right\n", "24 right jump\n6 right\n" * 100):
            self.write("script.txt", script)
            for level in LEVELS:
                with self.subTest(level.name):
                    self.assertNotEqual(self.result(level, "script.txt"), "won")

    def test_the_pictures_are_what_the_sources_give(self):
        shipped = GAME / "sprites"
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(
                [sys.executable, "-B", SOURCES / "art/build.py", "--game", "tittle", folder], check=True
            )
            self.assertEqual(stems(Path(folder).iterdir()), stems(shipped.iterdir()))
            for path in Path(folder).iterdir():
                read = decode_png if path.suffix == ".png" else Path.read_text
                self.assertTrue(read(path) == read(shipped / path.name), f"{path.name} is stale")

    def test_the_sounds_have_sources(self):
        sources = SOURCES / "sound/tittle"
        self.assertEqual(stems((GAME / "music").iterdir()), stems((sources / "tunes").iterdir()))
        with tempfile.TemporaryDirectory() as folder:
            effects = sorted((GAME / "sounds").iterdir())
            command = [SOURCES / "sound/build.py", "--sources", sources, "--output", folder, *stems(effects)]
            subprocess.run([sys.executable, "-B", *command], check=True)
            # Another maths library may round the last bit differently, so only lengths are compared.
            for path in effects:
                self.assertEqual(Path(folder, "sounds", path.name).stat().st_size, path.stat().st_size)


if __name__ == "__main__":
    unittest.main()
