"""A private X server, for tests that open a real window."""

import os
import subprocess
import time

from harness import ProgramCase

PATIENCE_SECONDS = 30


def start_display(case, size="640x400"):
    """Runs one until a test case's class is done. Returns the environment variables that select it."""
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset", "-nolisten", "tcp"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    case.addClassCleanup(server.communicate)
    case.addClassCleanup(server.terminate)
    return {
        "DISPLAY": ":" + server.stdout.readline().strip(),
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "dummy",
        # Mesa takes seconds to start, and is not what is being tested.
        "SDL_RENDER_DRIVER": "software",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }


class WindowCase(ProgramCase):
    """A test sets `game` to the running program, and `window` to its window."""

    SCREEN = "640x400"

    @classmethod
    def setUpClass(cls):
        cls.display = start_display(cls, cls.SCREEN)

    def setUp(self):
        super().setUp()
        self.environment = {
            **os.environ,
            **self.display,
            "XDG_DATA_HOME": str(self.folder),
            "LSAN_OPTIONS": f"suppressions={self.folder}/leaks.txt",
        }
        # SDL's X11 driver starts libdbus, which does not free all that it holds.
        (self.folder / "leaks.txt").write_text("leak:libdbus-1.so\n")

    def run_tool(self, *command, check=True):
        options = {"env": self.environment, "cwd": self.folder, "timeout": PATIENCE_SECONDS}
        return subprocess.run(command, stdout=subprocess.PIPE, check=check, **options).stdout

    def wait_for(self, probe):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := probe()):
            self.assertIsNone(self.game.poll())
            self.assertLess(time.monotonic(), deadline, "it never happened")
            time.sleep(0.02)
        return found

    def wait_until(self, holds):
        capture = ["import", "-silent", "-window", self.window, "-depth", "8", "rgb:-"]
        self.wait_for(lambda: holds(self.run_tool(*capture)))
