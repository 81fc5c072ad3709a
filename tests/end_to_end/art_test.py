"""The committed sprite sheets are what their sources give, and sprites.json describes them."""

import json
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, decode_png

ASSETS = ROOT / "assets"
SPRITES = ASSETS / "sprites"
INDEX = json.loads((SPRITES / "sprites.json").read_text())["sprites"]
STALE = "differs from its source: run python3 assets/source/art/build.py"


class ArtTest(unittest.TestCase):
    def test_the_sheets_are_what_the_sources_give(self):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, "-B", ASSETS / "source/art/build.py", folder], check=True)
            rebuilt = Path(folder)
            sheets = sorted(path.name for path in rebuilt.glob("*.png"))
            self.assertEqual(sheets, sorted(path.name for path in SPRITES.glob("*.png")))
            for name in sheets:
                self.assertTrue(decode_png(rebuilt / name) == decode_png(SPRITES / name), f"{name} {STALE}")
            index = json.loads((rebuilt / "sprites.json").read_text())["sprites"]
            self.assertTrue(index == INDEX, f"sprites.json {STALE}")

    def test_the_games_pictures_are_what_the_sources_give(self):
        homes = {"starter": ASSETS / "starter_game", "tutorial": ROOT / "docs/images/make-a-game"}
        for game, home in homes.items():
            with tempfile.TemporaryDirectory() as folder:
                build = [sys.executable, "-B", ASSETS / "source/art/build.py", folder, "--game", game]
                subprocess.run(build, check=True)
                rebuilt, kept = (
                    {path.name: decode_png(path) for path in place.glob("*.png")}
                    for place in (Path(folder), home / "sprites")
                )
                self.assertTrue(rebuilt == kept, f"{home} {STALE} --game {game}")

    def test_the_campaign_has_the_pictures_that_its_sources_give(self):
        with tempfile.TemporaryDirectory() as folder:
            build = [sys.executable, "-B", ASSETS / "source/art/build.py", folder, "--game", "campaign"]
            subprocess.run(build, check=True)
            for path in Path(folder).glob("*.png"):
                kept = ROOT / "levels/campaign/sprites" / path.name
                self.assertTrue(decode_png(path) == decode_png(kept), f"{kept} {STALE} --game campaign")

    def test_every_picture_is_inside_its_sheet_and_shows_something(self):
        sheets = {path.name: decode_png(path) for path in SPRITES.glob("*.png")}
        for name, entry in INDEX.items():
            header, rows = sheets[entry["sheet"]]
            sheet_width, sheet_height = struct.unpack_from(">II", header)
            (x, y), (width, height) = entry["at"], entry["size"]
            count = entry.get("frames", 1) * (5 if "joins" in entry else 1) + entry.get("variants", 0)
            self.assertLessEqual(x + count * width, sheet_width, name)
            self.assertLessEqual(y + height, sheet_height, name)
            for left in range(x, x + count * width, width):
                starts = (row * (sheet_width * 4 + 1) + 1 + left * 4 for row in range(y, y + height))
                alpha = b"".join(rows[start + 3 : start + width * 4 : 4] for start in starts)
                is_space = name.startswith(("font", "editor.font")) and left == x
                self.assertEqual(any(alpha), not is_space, name)
                if name.endswith("/backdrop.0"):
                    self.assertTrue(all(alpha), f"{name} must be opaque")

    def test_a_theme_only_overrides_sprites_that_exist(self):
        for name in INDEX:
            plain = name.partition("/")[2]
            if plain and not plain.startswith(("backdrop.", "weather.", "scenery.", "prop.")):
                self.assertIn(plain, INDEX)


if __name__ == "__main__":
    unittest.main()
