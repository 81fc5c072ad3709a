"""Two players in a real window: one on real keys, and one on a virtual pad."""

import os
import subprocess
import unittest
from pathlib import Path

from display import PATIENCE_SECONDS, WindowCase

PAD_PLAYER = Path(os.environ["LEDGE_BUILD"]) / "tests" / "pad_player"

# The gate is open only while someone stands on the plate, so it takes both.
LEVEL = {
    "tiles": ["###############", "..........G....", ".....P....G..F.", "_##############"],
    "legend": {"_": "plate", "G": "plate_gate"},
}


class TwoPlayersTest(WindowCase):
    def test_one_holds_a_gate_open_by_keyboard_and_the_other_wins_by_pad(self):
        command = [PAD_PLAYER, self.write("level.json", LEVEL)]
        self.game = subprocess.Popen(command, env=self.environment, cwd=self.folder)
        self.addCleanup(self.game.wait)
        self.addCleanup(self.game.kill)
        search = ["xdotool", "search", "--onlyvisible", "--name", "^Ledge$"]
        window = self.wait_for(lambda: self.run_tool(*search, check=False).strip())
        self.run_tool("xdotool", "windowfocus", "--sync", window, "keydown", "a")
        self.assertEqual(self.game.wait(PATIENCE_SECONDS), 0)

    def test_a_wrong_number_of_players_is_refused(self):
        for number in ("0", "5", "two"):
            self.assertIn("from 1 to 4", self.ledge("play", "--players", number, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
