"""What the tests of the Windows and Linux runtimes share: a small game, and playing it on a private Xvfb."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from exporting import BUILD, LEDGE, ROOT, run

os.environ["LEDGE"] = str(LEDGE)
sys.path.append(str(ROOT / "tests" / "end_to_end"))
from display import start_display
from harness import plain_png

PATIENCE_SECONDS = 120
MARKER = b"\xfe\x01\xfe"
NAME = "Leap Прыжок 跳"
LEVEL = {
    "name": "First",
    "tiles": ["...m........", "." * 12, "." * 12, ".P......F...", "#" * 12],
    "legend": {"m": "marker"},
    "blocks": {"marker": {"extends": "ground", "sprite": "метка.png"}},
}


def write_game(folder):
    folder.mkdir()
    (folder / "pack.json").write_text(
        json.dumps({"name": NAME, "levels": ["уровень.json"], "icon": "метка.png"})
    )
    (folder / "уровень.json").write_text(json.dumps(LEVEL))
    (folder / "метка.png").write_bytes(plain_png(16, MARKER))


class DesktopCase(unittest.TestCase):
    """`program` is an exported game, which lies in a folder with a name in other scripts."""

    target = archive_name = is_program = None
    launcher = []

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.top = Path(scratch.name).resolve()
        cls.environment = {**os.environ, **start_display(cls)}
        cls.environment["LC_ALL"] = "C.UTF-8"
        cls.environment.pop("LEDGE_DATA", None)
        write_game(cls.top / "source")
        archive = cls.top / cls.archive_name
        runtime = BUILD / "runtimes" / cls.target
        run(LEDGE, "export", cls.top / "source", f"--{cls.target}", archive, "--runtime", runtime)
        shutil.rmtree(cls.top / "source")
        unpacked = cls.top / "Мои игры 游戏 🎮"
        shutil.unpack_archive(archive, unpacked)
        (cls.program,) = (path for path in unpacked.glob("*/*") if cls.is_program(path))

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="работа ", dir=self.top))
        write_game(self.folder / "игра")

    def run_tool(self, *command, **options):
        return subprocess.run(
            command,
            env=self.environment,
            cwd=self.folder,
            capture_output=True,
            timeout=PATIENCE_SECONDS,
            **options,
        )

    def ledge(self, *arguments, status=0, **options):
        """Returns all that it printed."""
        done = self.run_tool(*self.launcher, self.program, *arguments, **options)
        self.assertEqual(done.returncode, status, done.stderr.decode())
        return (done.stdout + done.stderr).decode()

    def start(self, *command, **options):
        process = subprocess.Popen(
            [*self.launcher, *command], env=self.environment, cwd=self.folder, **options
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def wait_for(self, process, probe):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := probe()):
            self.assertIsNone(process.poll())
            self.assertLess(time.monotonic(), deadline, "it never happened")
            time.sleep(0.1)
        return found

    def focus_window(self, process, title):
        search = ["xdotool", "search", "--onlyvisible", "--name", title]
        window = self.wait_for(process, lambda: self.run_tool(*search).stdout.split())[0]
        self.run_tool("xdotool", "windowfocus", "--sync", window)
        return window

    def keep_picture(self, window, name):
        self.run_tool("import", "-silent", "-window", window, BUILD / f"{self.target}-{name}.png")

    def play_until_saved(self, user_folder):
        """Goes through the menus and wins the level. Returns the game, still running."""
        game = self.start(self.program)
        window = self.focus_window(game, "^Leap")
        self.assertIn(NAME, self.run_tool("xdotool", "getwindowname", window).stdout.decode())

        def shows_level():
            capture = ["import", "-silent", "-window", window, "-depth", "8", "rgb:-"]
            if MARKER * 16 in self.run_tool(*capture).stdout:
                return True
            self.run_tool("xdotool", "key", "space")

        def is_saved():
            self.run_tool("xdotool", "key", "space")
            return any('"cleared": true' in path.read_text() for path in user_folder.glob("ledge/**/*.json"))

        self.wait_for(game, shows_level)
        self.keep_picture(window, "game")
        self.run_tool("xdotool", "keydown", "Right")
        self.addCleanup(self.run_tool, "xdotool", "keyup", "Right")
        self.wait_for(game, is_saved)
        return game

    def assert_solves_as_the_native_program(self):
        levels = [self.folder / "игра" / name for name in ("уровень.json", "яма.json")]
        levels[1].write_text(json.dumps({"tiles": ["." * 12] * 3 + [".P........F.", "####...#####"]}))
        self.ledge("solve", *levels, "--jobs", "2", "--out", "решения/")
        run(LEDGE, "solve", *levels, "--out", self.folder / "native")
        for native in (self.folder / "native" / f"{level.stem}.replay" for level in levels):
            self.assertEqual((self.folder / "решения" / native.name).read_bytes(), native.read_bytes())
