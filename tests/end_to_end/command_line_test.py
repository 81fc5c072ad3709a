"""The command line, `sim` and `new`, with no display."""

import json
import os
import subprocess
import unittest
from fractions import Fraction
from pathlib import Path

from harness import ProgramCase

ROOM = {"tiles": ["..........", ".?........", "..........", ".P...o..F.", "##########"]}
COMMANDS = ["play", "sim", "check", "solve", "convert", "render", "new", "blocks", "schema"]


class CommandLineTest(ProgramCase):
    def setUp(self):
        super().setUp()
        self.write("level.json", ROOM)

    def ledge(self, *arguments, status=0, stdout=subprocess.PIPE, typed="", **variables):
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
        environment = {name: value for name, value in os.environ.items() if name not in hidden}
        environment.update(XDG_DATA_HOME=str(self.folder / "data"), **variables)
        return super().ledge(
            *arguments, status=status, env=environment, input=typed, stdout=stdout, timeout=60
        )

    def sim(self, script, *options):
        self.write("keys.txt", script)
        done = self.ledge("sim", "level.json", "--input", "keys.txt", *options)
        return [json.loads(line, parse_float=Fraction) for line in done.stdout.splitlines()]

    def test_a_script_may_come_from_standard_input(self):
        done = self.ledge("sim", "level.json", "--input", "-", typed="7 right")
        self.assertEqual([json.loads(done.stdout)], self.sim("7 right"))

    def test_help_covers_every_command(self):
        overview = self.ledge("--help").stdout
        self.assertEqual(self.ledge("help").stdout, overview)
        for command in COMMANDS:
            self.assertIn(f"\n  {command} ", overview)
            self.assertIn(f"Usage: ledge {command}", self.ledge("help", command).stdout)
        self.assertEqual(self.ledge("sim", "-h").stdout, self.ledge("help", "sim").stdout)
        self.assertRegex(self.ledge("--version").stdout, r"^ledge \d+\.\d+\.\d+\n$")

    def test_wrong_usage_is_explained(self):
        for arguments, words in [
            ("smi level.json", 'did you mean "sim"'),
            ("help chek", 'did you mean "check"'),
            ("sim", "needs LEVEL"),
            ("sim level.json more", 'unexpected argument "more"'),
            ("sim level.json --tikcs 3", "did you mean --ticks"),
            ("sim level.json -trace", "did you mean --trace"),
            ("sim level.json --ticks", "needs a value"),
            ("sim level.json --input --trace", "needs a value"),
            ("sim level.json --trace=yes", "takes no value"),
            ("sim level.json --ticks -1", "whole number"),
            ("sim level.json --ticks 1e3", "whole number"),
            ("sim level.json --ticks 99999999999999999999", "whole number"),
            ("sim level.json --screenshot level.json", "would overwrite"),
            ("play level.json --record ./level.json", "would overwrite"),
            ("play --replay keys.txt", "needs the one level"),
            ("new a.json --physics classic", "unknown option"),
        ]:
            with self.subTest(arguments):
                done = self.ledge(*arguments.split(), status=2)
                self.assertIn(words, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_options_go_anywhere(self):
        usual = self.ledge("sim", "level.json", "--ticks", "5", "--physics", "classic", "--trace").stdout
        self.write("-level.json", ROOM)
        for arguments in (
            "--physics classic sim --trace level.json --ticks=5",
            "--ticks 5 --trace --physics=classic sim -- -level.json",
        ):
            self.assertEqual(self.ledge(*arguments.split(), POSIXLY_CORRECT="1").stdout, usual)

    def test_the_run_ends_with_the_script_the_ticks_or_the_result(self):
        self.assertEqual(self.sim("7 left")[-1]["ticks"], 7)
        self.assertEqual(self.sim("7 left", "--ticks", "3")[-1]["ticks"], 3)
        self.assertEqual(self.sim("7 left", "--ticks", "20"), self.sim("7 left\n13"))
        self.assertEqual(self.sim("")[-1]["ticks"], 0)
        self.assertEqual(json.loads(self.ledge("sim", "level.json").stdout)["ticks"], 60)
        *ticks, end = self.sim("2000000000 right", "--trace")
        self.assertEqual((end["result"], end["ticks"], ticks[-1]["coins"]), ("won", len(ticks), 1))

    def test_the_trace_is_exact(self):
        *ticks, _ = self.sim("20 jump\n20\n6 left", "--trace")
        events = [event for tick in ticks for event in tick["events"]]
        self.assertEqual(events, [{"type": "bump", "block": "coin_box", "at": [1, 1]}])
        self.assertIn("jump", ticks[0]["sounds"])
        before, after = ticks[-2:]
        self.assertLess(after["vx"], 0)
        self.assertEqual(after["x"] - before["x"], after["vx"])
        self.assertEqual((after["x"] * 4096).denominator, 1)
        self.assertEqual((after["facing"], after["area"], after["grounded"]), ("left", "main", True))

    def record(self, *options):
        self.write("keys.txt", "4 right jump")
        arguments = ["level.json", "--replay", "keys.txt", "--record", "run.replay", *options]
        return self.ledge(*arguments, SDL_VIDEODRIVER="dummy").stdout

    def replay(self, *options):
        return self.ledge("sim", "level.json", "--input", "run.replay", *options)

    def test_a_replay_brings_its_physics_and_warns_of_changes(self):
        recorded = self.record("--physics", "classic")
        self.assertEqual((self.replay().stdout, self.replay().stderr), (recorded, ""))
        overridden = self.replay("--physics", "default")
        self.assertNotEqual(overridden.stdout, recorded)
        self.assertRegex(overridden.stderr, "^run.replay:1:1: warning: .*other physics")

        recorded = self.record()
        self.write("level.json", {**ROOM, "theme": "sky", "name": "Other"})
        self.assertEqual(self.replay().stderr, "")
        self.write("level.json", {**ROOM, "physics": {"extends": "default", "jump_speed": 3}})
        self.assertEqual(self.replay().stdout, recorded)
        self.assertIn("physics have changed", self.replay().stderr)
        self.write("level.json", {**ROOM, "time": 50})
        self.assertIn("level or its definitions have changed", self.replay().stderr)

        self.write("level.json", ROOM)
        self.write("run.replay", (self.folder / "run.replay").read_text() + "3 left\n")
        self.assertIn("did not end in the recorded state", self.replay().stderr)

    def test_failures_give_status_one(self):
        self.write("keys.txt", "3 rihgt")
        both = self.ledge("sim", "missing.json", "--input", "keys.txt", status=1)
        self.assertIn("keys.txt:1:3: error", both.stderr)
        self.assertIn("missing.json:1:1: error", both.stderr)
        no_display = self.ledge("play", "level.json", status=1).stderr
        self.assertRegex(no_display, "(?m)^ledge: error: there is no display.*ledge sim")
        self.assertIn("no/run", self.ledge("play", "level.json", "--record", "no/run", status=1).stderr)
        self.ledge("sim", "level.json", "--screenshot", "no/shot.png", status=1)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_full_disk_is_a_failure(self):
        with open("/dev/full", "w") as full:
            for arguments in (["--version"], ["sim", "level.json", "--trace", "--ticks", "2000000000"]):
                self.assertIn("standard output", self.ledge(*arguments, status=1, stdout=full).stderr)

    def test_a_screenshot_shows_the_last_tick(self):
        pictures = set()
        for script in ("1", "20 right"):
            self.assertEqual(self.sim(script, "--screenshot", "shot.png"), self.sim(script))
            pictures.add((self.folder / "shot.png").read_bytes())
        self.assertEqual([picture[:4] for picture in pictures], [b"\x89PNG"] * 2)

    def test_new_writes_a_sound_level_and_never_overwrites(self):
        self.ledge("new", "first-steps.json")
        text = (self.folder / "first-steps.json").read_text()
        self.assertIn('"name": "First steps"', text)
        schema = next(line for line in text.splitlines() if "$schema" in line).split('"')[3]
        self.assertTrue(Path(schema).is_file(), schema)
        self.assertEqual(self.ledge("check", "first-steps.json").stderr, "")
        self.ledge("solve", "first-steps.json")
        self.assertIn("never overwrites", self.ledge("new", "level.json", status=1).stderr)
        self.assertEqual(json.loads((self.folder / "level.json").read_text()), ROOM)

    def loudness(self, music, effects):
        settings = self.folder / "data" / "ledge" / "settings.json"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(json.dumps({"music_volume": music, "effects_volume": effects}))
        self.write("keys.txt", "10 jump")
        output = self.folder / "sound.raw"
        variables = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(output)}
        self.ledge("play", "level.json", "--replay", "keys.txt", **variables)
        return max(map(abs, memoryview(output.read_bytes()).cast("h")))

    def test_effects_and_music_are_heard(self):
        configuration = Path(os.environ["LEDGE_BUILD"]) / "engine" / "build_configuration.h"
        if "LEDGE_HAS_MIXER 1" not in configuration.read_text():
            self.skipTest("built without sound")
        self.assertGreater(self.loudness(music=100, effects=0), 500)
        self.assertGreater(self.loudness(music=0, effects=100), 500)
        self.assertEqual(self.loudness(music=0, effects=0), 0)


if __name__ == "__main__":
    unittest.main()
