"""What docs/levels.md and docs/movement.md show is what the program does.

With LEDGE_UPDATE_PICTURES=1 in the environment, this also rewrites docs/images/levels-*.png.
"""

import json
import os
import re
import shutil
import unittest

from harness import ROOT, ProgramCase, png_size

LEVELS = (ROOT / "docs" / "levels.md").read_text()
MOVEMENT = (ROOT / "docs" / "movement.md").read_text()
PROFILES = ("default", "agile", "classic")
TILE = 16


def asset(name):
    return json.loads(re.sub(r"(?m)^\s*//.*", "", (ROOT / "assets" / name).read_text()))


def table(page, heading):
    """The cells of each row of the first table under a heading."""
    lines = re.search(rf"(?ms)^#+ {heading}\n.*?((?:^\|[^\n]*\n)+)", page)[1].splitlines()[2:]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def names(cell):
    return re.findall(r"`([^`]+)`", cell)


class LevelManualTest(ProgramCase):
    def setUp(self):
        super().setUp()
        for name, text in re.findall(r'(?ms)^```json title="([^"]+)"\n(.*?)^```$', LEVELS):
            (self.folder / name).write_text(text)

    def ledge(self, command, status=0):
        return super().ledge(*command.split(), status=status)

    def test_the_tutorial_can_be_won_and_gives_its_pictures(self):
        self.ledge("new starter.json")
        for name in ("starter", "first", "second"):
            self.ledge(f"render {name}.json {name}.png --ruler")
        self.ledge("solve first.json")
        for command in re.findall(r"(?m)^ledge ((?:solve|sim) .*)", LEVELS):
            self.ledge(command)
        shown = re.findall(r"\(images/levels-(\w+\.png)\)", LEVELS)
        self.assertEqual(sorted(shown), sorted(path.name for path in self.folder.glob("*.png")))
        for name in shown:
            kept = ROOT / "docs" / "images" / f"levels-{name}"
            if os.environ.get("LEDGE_UPDATE_PICTURES"):
                shutil.copyfile(self.folder / name, kept)
            self.assertEqual(png_size(kept), png_size(self.folder / name), name)

    def test_the_messages_are_as_shown(self):
        level = self.folder / "second.json"
        level.write_text(level.read_text().replace("spring", "sprnig").replace("width", "widht"))
        done = self.ledge("check second.json", status=1)
        self.assertIn(f"$ ledge check second.json\n{done.stderr}{done.stdout}```", LEVELS)

    def test_the_tables_have_every_key_and_symbol(self):
        keys = {name for row in table(LEVELS, "Keys") for name in names(row[0])}
        self.assertEqual(keys, set(asset("level.schema.json")["properties"]))
        symbols = {names(row[0])[0]: names(row[1])[0] for row in table(LEVELS, "Symbols")}
        shipped = asset("blocks.json")["legend"] | asset("entities.json")["legend"]
        self.assertEqual(symbols | {" ": "empty"}, shipped)

    def test_the_profiles_are_as_shown(self):
        for column, profile in enumerate(PROFILES, 1):
            shown = {names(row[0])[0]: float(row[column]) for row in table(MOVEMENT, "Keys")}
            if profile == "agile":
                shown |= {
                    names(row[0])[0]: float(row[1]) for row in table(MOVEMENT, "Keys that `agile` turns on")
                }
            self.assertEqual(shown, asset("physics.json")["profiles"][profile])

    def trace(self, profile, script, **level):
        self.write("trial.json", {"tiles": [".P", "#" * 80], "physics": profile, **level})
        self.write("script.txt", script + "\n")
        lines = self.ledge("sim trial.json --input script.txt --trace").stdout.splitlines()
        return [json.loads(line) for line in lines[:-1]]

    def travel(self, profile, run_up, then):
        """The height and length in tiles of what follows a run-up, until a landing or the script's end."""
        start, *ticks = self.trace(profile, f"90 {run_up}\n{then}")[89:]
        end = ticks[-1] if ticks[0]["grounded"] else next(tick for tick in ticks if tick["grounded"])
        return (start["y"] - min(tick["y"] for tick in ticks)) / TILE, (end["x"] - start["x"]) / TILE

    def ticks_to_turn(self, profile):
        ticks = self.trace(profile, "90 right run\n1 right run jump\n90 left run jump")[91:]
        return next(count for count, tick in enumerate(ticks, 1) if tick["vx"] <= 0)

    def slope_speeds(self, profile):
        """Halfway up a hill at a run, and halfway down."""
        hill = ["." * (35 - row) + "<" + "##" * row + ">" for row in range(10)]
        ticks = self.trace(profile, "300 right run", tiles=["P", *hill, "#" * 80])
        return [next(tick["vx"] for tick in ticks if tick["x"] > column * TILE) for column in (31, 41)]

    def ferry_lag(self, profile):
        ferry = {"type": "platform", "at": [0, 1], "width": 12, "path": [[60, 1]], "speed": 1.2}
        entities = [ferry, {"type": "player", "at": [10, 0]}]
        ticks = self.trace(profile, "10\n90 jump", tiles=["." * 80] * 3, entities=entities)
        return abs(ticks[-1]["x"] - ticks[9]["x"] - 90 * 1.2) / TILE

    def test_the_jumps_are_as_shown(self):
        for column, profile in enumerate(PROFILES, 1):
            running = self.travel(profile, "right run", "100 right run jump")
            measured = [
                self.travel(profile, "", "1 jump\n99")[0],
                self.travel(profile, "", "100 jump")[0],
                running[0],
                self.travel(profile, "right", "100 right jump")[1],
                running[1],
                self.travel(profile, "right", "2 right jump\n100 right run jump")[1],
                self.travel(profile, "right run", "120")[1],
                self.travel(profile, "right run", "1 right run jump\n100 jump")[1],
                self.ferry_lag(profile),
                *self.slope_speeds(profile),
            ]
            shown = [row[column] for row in table(MOVEMENT, "What a player can do")]
            self.assertEqual(
                shown, [*(f"{value:.1f}" for value in measured), str(self.ticks_to_turn(profile))]
            )


if __name__ == "__main__":
    unittest.main()
