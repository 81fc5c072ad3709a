"""The program on its system: what installing it gives, and what it loads to start."""

import configparser
import os
import re
import unittest

from harness import ROOT, ProgramCase, png_size
from installed import Installation

LEVEL = ROOT / "levels" / "campaign" / "01-lantern-meadow.json"


class ProgramTest(ProgramCase):
    def test_installing_gives_a_licence_a_manual_and_a_launcher(self):
        share = Installation(self.folder).prefix / "share"
        self.assertEqual((share / "doc/ledge/LICENSE").read_text(), (ROOT / "LICENSE").read_text())

        entry = configparser.ConfigParser(interpolation=None)
        entry.read(share / "applications/ledge.desktop")
        self.assertEqual(entry["Desktop Entry"]["Exec"].split()[0], "ledge")
        icon = share / "icons/hicolor/256x256/apps" / f"{entry['Desktop Entry']['Icon']}.png"
        self.assertEqual(png_size(icon), (256, 256))

        manual = (share / "man/man1/ledge.1").read_text().replace("\\-", "-")
        for command in re.findall(r"(?m)^  (\w+) ", self.ledge("--help").stdout):
            section = manual.split(f".SS ledge {command}")[1].split("\n.S")[0]
            for option in re.findall(r"(?m)^  (--(?!help)\S+)", self.ledge("help", command).stdout):
                self.assertIn(f"\\fB{option}\\fR", section)

    def loaded_by(self, *arguments):
        log = self.ledge(*arguments, env={**os.environ, "LD_DEBUG": "files"}).stderr
        return set(re.findall(r"calling init: \S*/lib(SDL2\w*|archive)", log))

    def test_a_command_loads_only_the_large_libraries_that_it_uses(self):
        for command in ("check", "sim", "solve"):
            self.assertEqual(self.loaded_by(command, LEVEL), set())
        self.assertEqual(self.loaded_by("render", LEVEL, "level.png"), {"SDL2", "SDL2_image"})


if __name__ == "__main__":
    unittest.main()
