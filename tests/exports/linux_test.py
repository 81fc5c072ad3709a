"""The Linux runtime, away from the tree that built it."""

import os
import re
import unittest

import desktop
from exporting import BUILD, ROOT, run

GLIBC = {"libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0"}
PROMISED_GLIBC = (2, 34)


class Linux(desktop.DesktopCase):
    target = "linux"
    archive_name = "game.tar.gz"

    @staticmethod
    def is_program(path):
        return path.is_file() and path.stat().st_mode & 0o100

    def test_it_needs_nothing_but_glibc(self):
        headers = run("objdump", "-p", self.program)
        self.assertIn("libc.so.6", headers)
        self.assertLessEqual(set(re.findall(r"NEEDED\s+(\S+)", headers)), GLIBC)
        self.assertNotRegex(headers, r"(RUN|R)PATH +\S")
        if os.confstr("CS_GNU_LIBC_VERSION") == "glibc 2.36":  # Debian 12's, for which the manual speaks
            versions = re.findall(r"GLIBC_(\d+)\.(\d+)", headers)
            self.assertEqual(max((int(major), int(minor)) for major, minor in versions), PROMISED_GLIBC)

    def test_it_plays_and_saves(self):
        self.environment = {**self.environment, "XDG_DATA_HOME": str(self.folder / "данные")}
        game = self.play_until_saved(self.folder / "данные")
        with open(f"/proc/{game.pid}/maps") as loaded:
            self.assertNotRegex(loaded.read(), "libSDL|libcjson|libledge")
        game.terminate()
        self.assertEqual(game.wait(desktop.PATIENCE_SECONDS), 0)

    def test_it_finds_its_data_through_a_link_on_the_path(self):
        (self.folder / "linked").symlink_to(self.program)
        done = self.run_tool("env", f"PATH={self.folder}", "linked", "check", "игра")
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_it_loads_a_plugin_that_was_linked_to_the_library(self):
        example = ROOT / "engine" / "examples" / "plugin"
        sources = [example / "melody.c", example / "hopper.c"]
        flags = [f"-I{ROOT}/engine/include", f"-L{BUILD}/engine", "-lledge"]
        run("cc", "-shared", "-fPIC", *sources, *flags, "-o", self.folder / "melody.so")
        self.ledge("sim", example / "melody.json", "--plugin", "melody.so")

    def test_it_solves(self):
        self.assert_solves_as_the_native_program()


if __name__ == "__main__":
    unittest.main()
