"""Ledge with nothing that is optional, not even SDL, on aarch64 under qemu."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from exporting import BUILD, LEDGE, ROOT, pinned_hashes, run

sys.path.append(str(ROOT / "game" / "export" / "runtime"))
import build
import sources
from targets import Target

OPTIONAL = ("sdl", "sound", "plugins", "threads", "tiled")
CORE = Target(
    tools={},
    program="game/ledge",
    gather=None,
    options=[*(f"-D{name}=disabled" for name in OPTIONAL), "-Doptimization=1", "-Dc_link_args=-static"],
    library_options=["-Dcore=true"],
)
QEMU = ["env", f"LEDGE_DATA={ROOT}", "qemu-aarch64"]
LEVEL = ROOT / "levels" / "examples" / "walkers.json"


class Core(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        sources.provide(BUILD / "sources")
        cross = Path(__file__).resolve().with_name("aarch64.ini")
        cls.built = build.compile_all(CORE, cross, BUILD.resolve(), ["tests/exports/pinned_runs"])

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def ledge(self, *arguments, status=0):
        command = ["env", f"XDG_DATA_HOME={self.folder}", *QEMU, self.built / "game" / "ledge", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def test_pinned_runs(self):
        found = pinned_hashes(*QEMU, self.built / "tests" / "exports" / "pinned_runs")
        self.assertEqual(found, (ROOT / "tests" / "toolchain" / "pinned_hashes.txt").read_text())

    def test_check_solve_and_sim_agree_with_the_native_program(self):
        campaign = ROOT / "levels" / "campaign"
        self.assertEqual(self.ledge("check", campaign), run(LEDGE, "check", campaign))
        self.assertIn("has no threads", self.ledge("solve", LEVEL, "--jobs", "2", "--out", "won.replay"))
        result = self.ledge("sim", LEVEL, "--input", "won.replay")
        self.assertEqual(json.loads(result)["result"], "won")
        self.assertEqual(result, run(LEDGE, "sim", LEVEL, "--input", self.folder / "won.replay"))

    def test_it_says_what_it_lacks(self):
        run(LEDGE, "convert", LEVEL, self.folder / "map.tmj")
        self.ledge("check", "map.tmj")
        packed = json.loads((self.folder / "map.tmj").read_text())
        layer = next(layer for layer in packed["layers"] if "data" in layer)
        layer |= {"encoding": "base64", "compression": "zstd", "data": ""}
        (self.folder / "map.tmj").write_text(json.dumps(packed))
        (self.folder / "map.tmx").write_text('<?xml version="1.0"?><map/>')
        for lack, arguments in {
            "SDL, and so opens no window": ["play", LEVEL],
            "SDL, and so reads no image": ["render", LEVEL, "out.png"],
            "plugins": ["check", LEVEL, "--plugin", "a.so"],
            "expat": ["check", "map.tmx"],
            "zstd": ["check", "map.tmj"],
        }.items():
            with self.subTest(lack):
                self.assertIn(f"this build of Ledge has no {lack}", self.ledge(*arguments, status=1))


if __name__ == "__main__":
    unittest.main()
