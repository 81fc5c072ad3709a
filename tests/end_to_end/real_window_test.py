"""`ledge play` in a real window, on a private Xvfb, with real keys."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PATIENCE_SECONDS = 30
MAGENTA, GREEN = b"\xfe\x01\xfe", b"\x01\xfe\x01"
ERROR_PANEL = b"\x2b\x25\x42" * 300


def level(row, floor=".P.........F"):
    """Its markers are of one colour, so a picture tells how many there are. Walking into one removes it."""
    return json.dumps(
        {
            "tiles": [row, "." * 12, "." * 12, floor, "#" * 12],
            "legend": {"m": "marker"},
            "blocks": {
                "marker": {
                    "extends": "ground",
                    "sprite": "marker.png",
                    "rules": [{"on": "side", "do": [{"become": "empty"}]}],
                }
            },
        }
    )


@unittest.skipUnless(
    all(map(shutil.which, ["Xvfb", "xdotool", "import"])), "needs Xvfb, xdotool and ImageMagick"
)
class RealWindowTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "640x400x24", "-noreset", "-nolisten", "tcp"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        cls.display = ":" + server.stdout.readline().strip()

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {
            **os.environ,
            "DISPLAY": self.display,
            "XDG_DATA_HOME": folder.name,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            # Mesa takes seconds to start, and is not what is being tested.
            "SDL_RENDER_DRIVER": "software",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "LSAN_OPTIONS": f"suppressions={folder.name}/leaks.txt",
        }
        # SDL's X11 driver starts libdbus, which does not free all that it holds.
        (self.folder / "leaks.txt").write_text("leak:libdbus-1.so\n")
        self.level = self.folder / "level.json"
        self.level.write_text(level("....m......."))
        self.paint_marker(MAGENTA)

    def run_tool(self, *command):
        options = {"env": self.environment, "cwd": self.folder, "timeout": PATIENCE_SECONDS}
        return subprocess.run(command, stdout=subprocess.PIPE, check=True, **options).stdout

    def paint_marker(self, colour):
        self.run_tool("convert", "-size", "16x16", "xc:#" + colour.hex(), "PNG32:marker.png")

    def play(self, *options):
        command = [os.environ["LEDGE"], "play", "level.json", *options]
        self.game = subprocess.Popen(
            command, env=self.environment, cwd=self.folder, stderr=subprocess.PIPE, text=True
        )
        self.addCleanup(self.game.kill)
        self.window = self.run_tool(
            "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Ledge$"
        ).split()[0]
        self.run_tool("xdotool", "windowfocus", "--sync", self.window)
        self.wait_for_markers(MAGENTA, 1)

    def stop(self):
        self.game.terminate()
        messages = self.game.communicate(timeout=PATIENCE_SECONDS)[1]
        self.assertEqual(self.game.returncode, 0, messages)
        return messages

    def wait_until(self, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds(self.run_tool("import", "-silent", "-window", self.window, "-depth", "8", "rgb:-")):
            self.assertIsNone(self.game.poll())
            self.assertLess(time.monotonic(), deadline, "the window never showed it")

    def wait_for_markers(self, colour, count):
        self.wait_until(lambda pixels: pixels.count(colour * 16) == 16 * count)

    def test_real_keys_are_recorded_through_sigterm_and_replay_to_the_same_hash(self):
        self.level.write_text(level("....#.......", floor=".P..m......F"))
        self.play("--record", "run.replay")
        self.run_tool("xdotool", "key", "--delay", "0", "z", "keydown", "Shift_L", "keydown", "Right")
        self.wait_for_markers(MAGENTA, 0)
        self.run_tool("xdotool", "keyup", "Right", "keyup", "Shift_L")
        self.stop()

        lines = (self.folder / "run.replay").read_text().splitlines()
        buttons = {word for line in lines if line[:1].isdigit() for word in line.split()[1:]}
        self.assertEqual(buttons, {"jump", "run", "right"})
        result = json.loads(self.run_tool(os.environ["LEDGE"], "sim", "level.json", "--input", "run.replay"))
        self.assertIn("final " + result["hash"], lines)

    def test_saves_show_in_the_window_and_a_broken_one_does_not_stop_it(self):
        self.play()
        self.level.write_text(level("....m.m....."))
        self.wait_for_markers(MAGENTA, 2)
        self.paint_marker(GREEN)
        self.wait_for_markers(GREEN, 2)

        def top_of(pixels):
            return pixels[: len(pixels) // 4]

        self.level.write_text(level("....m.m.m...").replace('"legend"', '"legned"'))
        self.wait_until(lambda pixels: ERROR_PANEL in top_of(pixels))
        self.wait_for_markers(GREEN, 2)
        self.level.write_text(level("....m.m.m..."))
        self.wait_for_markers(GREEN, 3)
        self.wait_until(lambda pixels: ERROR_PANEL not in top_of(pixels))
        self.assertIn('did you mean "legend"', self.stop())


if __name__ == "__main__":
    unittest.main()
