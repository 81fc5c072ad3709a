"""The pinned runs end in the same hashes on WebAssembly."""

import unittest

from exporting import ROOT, build_for, pinned_hashes


class WebHashes(unittest.TestCase):
    def test_pinned_runs(self):
        found = pinned_hashes("env", f"LEDGE_DATA={ROOT}", "node", build_for("web", "pinned_runs.js"))
        self.assertEqual(found, (ROOT / "tests" / "toolchain" / "pinned_hashes.txt").read_text())
