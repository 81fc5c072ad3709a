"""Follows docs/make-a-game.md as its reader does, with the game open in a real window throughout.

A ```jsonc title="FILE" is saved and a ```diff title="FILE" applied. A picture in a table is saved under the name
beside it. A ```console is run, and must print what it shows. Any other picture is what the window must show by then.
With LEDGE_UPDATE_PICTURES=1 in the environment, those are taken again.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import time
import unittest

from display import start_display
from harness import LEDGE, ROOT, ProgramCase, png_size

DOCS = ROOT / "docs"
PAGE = (DOCS / "make-a-game.md").read_text()
STEP = re.compile(
    r'^```(?P<language>\w+)(?: title="(?P<file>[^"]+)")?\n(?P<body>(?s:.*?))^```$'
    r"|^\| `(?P<target>[^`]+)` \| (?P<width>\d+) × (?P<height>\d+) \| !\[.*\]\((?P<source>.*)\) \|$"
    r"|^!\[.*\]\((?P<screen>.*)\)$",
    re.MULTILINE,
)
SEARCH_FIGURES = re.compile(r"a run of .*")
SHIPPED = json.loads((ROOT / "assets/sprites/sprites.json").read_text())["sprites"]
PATIENCE_SECONDS = 40

# The sprites that each screen must gain, and those that it must lose.
SCREENS = {
    "level": (["pip.small.stand", "outdoors/backdrop.1"], []),
    "hero": (["penguin"], ["pip.small.stand"]),
    "tiles": (["ground", "coin", "goal"], ["goal.flag"]),
    "background": (["sky", "mountains"], ["outdoors/backdrop.1"]),
    "hud": (["hud.heart"], []),
    "enemy": (["crab"], []),
    "sign": (["sign", "panel.pointer"], []),
    "secret": (["hole"], []),
    "title": (["logo"], []),
}


class TutorialTest(ProgramCase):
    @classmethod
    def setUpClass(cls):
        cls.display = start_display(cls)

    def tool(self, *command, check=True):
        options = {"env": self.environment, "cwd": self.folder, "timeout": PATIENCE_SECONDS}
        return subprocess.run(command, stdout=subprocess.PIPE, check=check, **options).stdout

    def wait_for(self, what, probe):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := probe()):
            self.assertIsNone(self.game.poll())
            self.assertLess(time.monotonic(), deadline, f"the window never showed {what}")
            time.sleep(0.05)
        return found

    def press(self, *keys):
        self.tool("xdotool", "key", "--delay", "120", *keys)

    def capture(self):
        return self.tool("import", "-silent", "-window", self.window, "-depth", "8", "rgb:-")

    def marks(self, name):
        """Short rows of a sprite's pixels, of several colours, by which it can be known on a screen."""
        source = self.folder / "snow-day/sprites" / f"{name}.png"
        if source.exists():
            width = png_size(source)[0]
        else:
            entry = SHIPPED[name]
            width, height = entry["size"]
            source = (
                f"{ROOT}/assets/sprites/{entry['sheet']}[{width}x{height}+{entry['at'][0]}+{entry['at'][1]}]"
            )
        data = self.tool("convert", source, "-depth", "8", "rgba:-")
        pixels = [data[start : start + 4] for start in range(0, len(data), 4)]
        runs = {tuple(pixels[at : at + 6]) for at in range(len(pixels)) if at % width + 6 <= width}
        runs = [run for run in runs if len(set(run)) > 1 and all(pixel[3] == 255 for pixel in run)]
        return [[b"".join(pixel[:3] for pixel in way) for way in (run, run[::-1])] for run in runs]

    def shows(self, present, absent=()):
        """A probe. Parts of a sprite may be hidden, and it may face either way."""
        marks = {name: self.marks(name) for name in (*present, *absent)}

        def probe():
            screen = self.capture()
            seen = {
                name
                for name, runs in marks.items()
                if sum(any(way in screen for way in run) for run in runs) > len(runs) / 2
            }
            return screen if seen == set(present) else None

        return probe

    def play(self, arguments):
        self.game = subprocess.Popen(
            [LEDGE, *arguments], env=self.environment, cwd=self.folder, stderr=subprocess.DEVNULL
        )
        self.addCleanup(self.game.wait)
        self.addCleanup(self.game.kill)
        search = ["xdotool", "search", "--onlyvisible", "--name", "^Snow day$"]
        self.window = self.wait_for("its name", lambda: self.tool(*search, check=False).strip())
        self.tool("xdotool", "windowfocus", "--sync", self.window)
        self.wait_for("the title", self.shows(["cursor"]))
        self.press("Return")

    def run_commands(self, body):
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", body):
            program, *arguments = shlex.split(command)
            if program != "ledge":
                self.tool(program, *arguments)
            elif arguments[0] == "play":
                self.play(arguments)
            else:
                done = self.ledge(*arguments, status=int("error" in shown))
                printed = done.stderr + done.stdout
                self.assertEqual(SEARCH_FIGURES.sub("", printed), SEARCH_FIGURES.sub("", shown), printed)

    def apply(self, name, diff):
        lines = diff.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] in marks) for marks in (" -", " +"))
        text = "\n" + (self.folder / name).read_text()
        self.assertEqual(text.count("\n" + old), 1, f"the reader cannot tell where this goes:\n{diff}")
        self.write(name, text.replace("\n" + old, "\n" + new)[1:])

    def look(self, kept):
        taken = self.folder / kept.name
        if kept.stem == "credits":
            self.press("Up", "Up", "Return")
            screen = self.wait_for("the credits", self.shows(["logo"], ["cursor"]))
        elif kept.stem in SCREENS:
            screen = self.wait_for(kept.name, self.shows(*SCREENS[kept.stem]))
        if not taken.exists():
            self.write("screen.rgb", screen)
            self.tool("convert", "-size", "480x270", "-depth", "8", "screen.rgb", "-strip", taken)
        if os.environ.get("LEDGE_UPDATE_PICTURES"):
            if kept.stem != "map":
                time.sleep(6 if kept.stem == "credits" else 3)  # until fades and notices are over
                self.tool("import", "-silent", "-window", self.window, "-strip", taken)
            shutil.copyfile(taken, kept)
        self.assertEqual(png_size(kept), png_size(taken), kept.name)

    def test_each_step_gives_what_the_page_says(self):
        self.environment = {**os.environ, **self.display, "XDG_DATA_HOME": str(self.folder / "saves")}
        looked_at = set()
        for step in STEP.finditer(PAGE, PAGE.index("\n## 1.")):
            if step["language"] == "jsonc":
                self.write(step["file"], step["body"])
            elif step["language"] == "diff":
                self.apply(step["file"], step["body"])
            elif step["language"] == "console":
                self.run_commands(step["body"])
            elif step["source"]:
                self.assertEqual(png_size(DOCS / step["source"]), (int(step["width"]), int(step["height"])))
                self.write(step["target"], (DOCS / step["source"]).read_bytes())
            elif step["screen"]:
                self.look(DOCS / step["screen"])
                looked_at.add((DOCS / step["screen"]).stem)
        self.assertEqual(looked_at, {*SCREENS, "map", "credits"})
        self.assertIn("4 of 4 exits passed", self.ledge("solve", "snow-day").stdout)


if __name__ == "__main__":
    unittest.main()
