"""`ledge play` in a real window, on a private Xvfb, with real keys."""

import fcntl
import json
import os
import resource
import subprocess
import unittest

from display import PATIENCE_SECONDS, WindowCase
from harness import LEDGE, plain_png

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


class RealWindowTest(WindowCase):
    def setUp(self):
        super().setUp()
        self.level = self.folder / "level.json"
        self.level.write_text(level("....m......."))
        self.paint_marker(MAGENTA)

    def paint_marker(self, colour):
        self.run_tool("convert", "-size", "16x16", "xc:#" + colour.hex(), "PNG32:marker.png")

    def start(self, *options, **settings):
        command = [LEDGE, "play", "level.json", *options]
        game = subprocess.Popen(command, env=self.environment, cwd=self.folder, text=True, **settings)
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        return game

    def play(self, *options, **settings):
        self.game = self.start(*options, stderr=subprocess.PIPE, **settings)
        search = ["xdotool", "search", "--onlyvisible", "--name", "^Ledge$"]
        self.window = self.wait_for(lambda: self.run_tool(*search, check=False).strip())
        self.run_tool("xdotool", "windowfocus", "--sync", self.window)
        self.wait_for_markers(MAGENTA, 1)

    def stop(self, status=0):
        self.game.terminate()
        messages = self.game.communicate(timeout=PATIENCE_SECONDS)[1]
        self.assertEqual(self.game.returncode, status, messages)
        return messages

    def recorded_buttons(self):
        """Asserts that the recording replays to its hash, and removes it."""
        recording = self.folder / "run.replay"
        lines = recording.read_text().splitlines()
        result = json.loads(self.run_tool(LEDGE, "sim", "level.json", "--input", recording))
        self.assertIn("final " + result["hash"], lines)
        recording.unlink()
        return {word for line in lines if line[:1].isdigit() for word in line.split()[1:]}

    def wait_for_markers(self, colour, count):
        self.wait_until(lambda pixels: pixels.count(colour * 16) == 16 * count)

    def test_real_keys_are_recorded_through_sigterm_and_replay_to_the_same_hash(self):
        self.level.write_text(level("....#.......", floor=".P..m......F"))
        self.play("--record", "run.replay")
        self.run_tool("xdotool", "key", "--delay", "0", "z", "keydown", "Shift_L", "keydown", "Right")
        self.wait_for_markers(MAGENTA, 0)
        self.run_tool("xdotool", "keyup", "Right", "keyup", "Shift_L")
        self.stop()

        self.assertEqual(self.recorded_buttons(), {"jump", "run", "right"})

    def test_a_games_pictures_reload_when_they_are_made_changed_and_deleted(self):
        self.write("pack.json", {"name": "Ledge", "levels": ["level.json"], "include": []})
        self.level.write_text(level("....m..B...."))
        self.play()
        self.write("sprites/brick.png", plain_png(16, GREEN))
        self.wait_for_markers(GREEN, 1)
        self.write("sprites/brick.png", plain_png(16, MAGENTA))
        self.wait_for_markers(MAGENTA, 2)
        self.write("sprites/sprites.json", {"sprites": {"brick": {"size": [8, 8]}}})
        self.wait_until(lambda pixels: pixels.count(MAGENTA * 8) == 32 + 8)
        for name in ("sprites.json", "brick.png"):
            (self.folder / "sprites" / name).unlink()
        self.wait_until(lambda pixels: pixels.count(MAGENTA * 8) == 32)
        self.stop()

    def test_the_recording_outlives_the_window_and_its_connection(self):
        self.level.write_text(level("....#.......", floor=".P..m......#"))
        for ending in ["windowclose", "windowkill"]:
            with self.subTest(ending):
                self.play("--record", "run.replay")
                self.run_tool("xdotool", "keydown", "Right")
                self.wait_for_markers(MAGENTA, 0)
                self.run_tool("xdotool", "keyup", "Right", ending, self.window)
                self.assertIn("Recorded", self.game.communicate(timeout=PATIENCE_SECONDS)[1])
                self.assertEqual(self.recorded_buttons(), {"right"})

    def test_a_killed_game_leaves_a_recording(self):
        self.play("--record", "run.replay")
        self.wait_for((self.folder / "run.replay").exists)
        self.game.kill()
        self.game.communicate()
        self.assertEqual(self.recorded_buttons(), set())

    def test_a_signal_while_the_level_loads_still_leaves_a_recording(self):
        # The level's warnings overfill the pipe, so the game is held up before it has a window.
        legend = {chr(0x4E00 + index): "ground" for index in range(40)}
        self.level.write_text(json.dumps({"tiles": ["PF", "##"], "legend": legend}))
        reader, writer = os.pipe()
        fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
        game = self.start("--record", "run.replay", stderr=writer)
        os.close(writer)
        with open(reader, "rb", buffering=0) as messages:
            messages.read(1)
            game.terminate()
            self.assertIn(b"Recorded 0 ticks", messages.readall())
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0)
        self.assertEqual(self.recorded_buttons(), set())

    def test_messages_that_nobody_reads_do_no_harm(self):
        self.level.write_text(json.dumps({"tiles": ["P", "#"]}))
        (self.folder / "script.txt").write_text("1 jump")
        options = ["--replay", "script.txt", "--record", "run.replay"]
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for settings in [{"stderr": writer}, {"preexec_fn": lambda: os.close(2)}]:
            game = self.start(*options, stdout=subprocess.DEVNULL, **settings)
            self.assertEqual(game.wait(PATIENCE_SECONDS), 0)
            self.assertEqual(self.recorded_buttons(), {"jump"})

    def test_a_recording_that_does_not_fit_is_reported_and_the_old_one_kept(self):
        (self.folder / "run.replay").write_text("old")
        self.play(
            "--record", "run.replay", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))
        )
        self.assertIn("run.replay:1:1: error: cannot write", self.stop(status=1))
        self.assertEqual((self.folder / "run.replay").read_text(), "old")

    def test_an_empty_data_folder_variable_counts_as_unset(self):
        self.environment.update(XDG_DATA_HOME="", HOME=str(self.folder))
        self.play()
        self.stop()
        self.assertTrue((self.folder / ".local/share/ledge").is_dir())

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
