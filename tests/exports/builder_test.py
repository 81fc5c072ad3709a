"""The runtime builder, without building."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from exporting import BUILD, ROOT


class Builder(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def build(self, *options):
        """It has no tools but those in the scratch folder."""
        command = [sys.executable, "-B", ROOT / "game/export/runtime/build.py", self.folder, "web", *options]
        return subprocess.run(command, env={"PATH": str(self.folder)}, capture_output=True, text=True)

    def test_only_a_runtime_of_other_sources_needs_a_compiler(self):
        runtime = shutil.copytree(BUILD / "runtimes" / "web", self.folder / "runtimes" / "web")
        self.assertEqual(self.build().returncode, 0)
        description = runtime / "runtime.json"
        description.write_text(json.dumps({**json.loads(description.read_text()), "sources": "other"}))
        self.assertEqual(self.build("--check").returncode, 1)
        self.assertIn("needs emcc, which Debian has in the package emscripten", self.build().stderr)

    def test_without_apt_it_names_the_sources_that_are_missing(self):
        (self.folder / "emcc").touch(0o755)
        (self.folder / "sources" / "zlib").mkdir(parents=True)
        done = self.build()
        self.assertEqual(done.returncode, 1)
        self.assertIn("sources/libsdl2-mixer", done.stderr)
        self.assertNotIn("sources/zlib", done.stderr)
