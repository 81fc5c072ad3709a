"""The editor in a real window, on a private Xvfb, with a real mouse."""

import json
import subprocess
import unittest

from display import PATIENCE_SECONDS, WindowCase
from harness import LEDGE

# A room of 12 x 7 opens at 48 pixels a cell, and this one has a pit under a low roof.
TILE = 48
ROWS = ["#" * 12, "#" * 12, "#" * 12, "#" * 12, "P..........F", "#..........#", "#..........#"]
NOTICE_BORDER = b"\xff\xc9\x4a" * 100
BAR = b"\x27\x21\x40" * 200


class EditorWindowTest(WindowCase):
    SCREEN = "1280x800"

    def launch(self, *arguments):
        self.game = subprocess.Popen([LEDGE, *arguments], env=self.environment, cwd=self.folder)
        self.addCleanup(self.game.wait)
        self.addCleanup(self.game.kill)
        search = ["xdotool", "search", "--onlyvisible", "--name", "Ledge"]
        self.window = self.wait_for(lambda: self.run_tool(*search, check=False).strip())
        self.run_tool("xdotool", "windowfocus", "--sync", self.window)

    def mouse(self, *steps):
        """All in one call, so that they come faster than frames do. A pair is a place in the window."""
        words = []
        for step in steps:
            is_place = isinstance(step, tuple)
            words += ["mousemove", "--window", self.window, *map(str, step)] if is_place else step.split()
        self.run_tool("xdotool", *words)

    def keys(self, *names):
        self.run_tool("xdotool", "key", "--delay", "0", *names)

    def title(self):
        return self.run_tool("xdotool", "getwindowname", self.window).decode().strip()

    def stage_has(self, pixels):
        crop = ["-crop", "400x60+540+605"]
        return pixels in self.run_tool(
            "import", "-silent", "-window", self.window, *crop, "-depth", "8", "rgb:-"
        )

    def test_a_level_is_drawn_played_and_saved(self):
        path = self.folder / "level.json"
        text = (
            '// Mind the gap.\r\n{"tiles": [\r\n' + ",\r\n".join(f'\t"{row}"' for row in ROWS) + "\r\n]}\r\n"
        )
        path.write_bytes(text.encode())
        self.launch("edit", "level.json")
        self.wait_until(lambda pixels: BAR in pixels)

        def cell(column, row):
            return 640 + (column - 6) * TILE + TILE // 2, 376 + (row - 3) * TILE

        self.mouse(
            cell(1, 5), "mousedown 1", cell(10, 5), "mouseup 1", cell(5, 2), "click 3", cell(7, 2), "click 3"
        )
        self.keys("ctrl+z", "ctrl+z", "ctrl+shift+z", "Return")
        self.run_tool("xdotool", "keydown", "Right")
        self.wait_for(lambda: self.stage_has(NOTICE_BORDER))
        self.run_tool("xdotool", "keyup", "Right")
        self.assertEqual(self.title(), "*level.json - Ledge editor")

        self.keys("ctrl+s", "ctrl+q")
        self.assertEqual(self.game.wait(PATIENCE_SECONDS), 0)
        lines = text.replace("#..........#", "#" * 12, 1).split("\r\n")
        lines[4] = '\t"#####.######",'
        self.assertEqual(path.read_bytes().decode(), "\r\n".join(lines))

    def test_the_title_leads_to_the_editor_and_back(self):
        self.launch()

        def open_editor():
            self.mouse((810, 358), (812, 359), "click 1")
            return "editor" in self.title()

        self.wait_for(open_editor)
        self.mouse((600, 200), "click 1")
        self.keys("ctrl+s", "Escape")
        self.wait_for(lambda: self.title() == "Ledge")
        level = json.loads((self.folder / "ledge/levels/level-01.json").read_text())
        self.assertIn(1, [row.count("#") for row in level["tiles"]])


if __name__ == "__main__":
    unittest.main()
