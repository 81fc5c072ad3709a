"""No command destroys a file, leaves half of one, or writes a level that does not load."""

import json
import os
import shutil
import signal
import subprocess
import unittest

from harness import LEDGE, ROOT, ProgramCase, plain_png

LEVEL = {"tiles": [".P....F.", "########"]}
OTHER = {"tiles": [".P..F...", "########"]}
PICTURED = {"tiles": [".P....F.", "####a###"], "legend": {"a": "a"}}
PICTURED["blocks"] = {"a": {"extends": "ground", "sprite": "own.png"}}

# Each writer, with the name that it is given and the kind of file that it may renew.
WRITERS = [
    ("schema out.json", "out.json", "schema"),
    ("sim level.json --ticks 1 --screenshot out.png", "out.png", "png"),
    ("sim level.json --ticks 1 --gif out.gif", "out.gif", "gif"),
    ("render level.json out.png", "out.png", "png"),
    ("solve level.json --out out.txt", "out.txt", "replay"),
    ("solve level.json --map out.png", "out.png", "png"),
    ("solve level.json --out ./", "level.replay", "replay"),
    ("solve level.json --map ./", "level.png", "png"),
    ("play level.json --replay keys.txt --record out.txt", "out.txt", "replay"),
    ("convert level.json out.json", "out.json", "level"),
    ("convert level.json out.tmj", "out.tmj", "map"),
    ("convert level.json fresh.tmj", "fresh.tiles.png", "png"),
    ("new out.json", "out.json", None),
]


class OutputCase(ProgramCase):
    def setUp(self):
        super().setUp()
        self.write("level.json", LEVEL)
        self.write("keys.txt", "2 right\n")

    def run_line(self, line, status=0):
        environment = {**os.environ, "SDL_VIDEODRIVER": "dummy", "XDG_DATA_HOME": str(self.folder / "home")}
        return self.ledge(*line.split(), status=status, env=environment, timeout=120)

    def content(self, name):
        return (self.folder / name).read_bytes()

    def names(self, pattern):
        return sorted(path.name for path in self.folder.glob(pattern))

    def assert_spared(self, line, name, words="overwrite"):
        before = self.content(name)
        done = self.run_line(line, status=None)
        self.assertIn(done.returncode, (1, 2), done.stderr)
        self.assertIn(words, done.stderr)
        self.assertEqual(self.content(name), before)


class GuardTest(OutputCase):
    def samples(self):
        self.write("other.json", OTHER)
        for line in [
            "schema --definitions s.json",
            "solve other.json --out s.replay",
            "convert other.json s.tmj",
        ]:
            self.run_line(line)
        return {
            "schema": self.content("s.json"),
            "replay": self.content("s.replay"),
            "map": self.content("s.tmj"),
            "level": OTHER,
            "text level": "--M--F\nXXXXXX\n",
            "rows like comments": "####\n####\n",
            "level with errors": {"tiles": ["P?!"]},
            "damaged level": '{"tiles": ["P.F",',
            "pack": {"levels": ["level.json"]},
            "definitions": {"blocks": {"mine": {}}},
            "damaged text level": "--M--?!F\nXXXXXXXX\n",
            "level pasted from a page": '```json\n{"tiles": ["P.F"]}\n```\n',
            "level in UTF-16": '\n// mine\n{"tiles": ["P?!"]}'.encode("utf-16"),
            "level in Latin-1": '{"name": "Caf\xe9", "tiles": ["P.F"]}'.encode("latin-1"),
            "tileset": '<?xml version="1.0"?>\n<tileset/>',
        }

    def test_an_output_spares_work_of_another_kind(self):
        samples = self.samples()
        for line, name, own in WRITERS:
            for kind, content in samples.items():
                with self.subTest(line=line, kind=kind):
                    before = self.content(self.write(name, content))
                    if kind == own:
                        self.run_line(line)
                        self.assertNotEqual(self.content(name), before)
                    else:
                        self.assert_spared(line, name)
            (self.folder / name).unlink()

    def test_a_file_that_is_no_work_is_replaced(self):
        for line, name, _ in WRITERS[:-1]:
            for content in (b"old", b"{}\n", b"one\ntwo\n", plain_png(3), plain_png(3)[:5]):
                with self.subTest(line=line, content=content):
                    self.write(name, content)
                    self.run_line(line)
                    self.assertNotEqual(self.content(name), content)

    def test_an_empty_file_is_taken_and_an_output_is_renewed(self):
        for line, name, _ in WRITERS[:-1]:
            with self.subTest(line=line):
                self.write(name, "")
                self.run_line(line)
                first = self.content(name)
                self.run_line(line)
                self.assertTrue(first and self.content(name) == first)
        self.assertEqual(self.names("*~"), [])

    def test_a_link_hides_nothing(self):
        self.write("pack.json", {"levels": ["level.json"]})
        for line, name, _ in WRITERS:
            for link in (os.symlink, os.link):
                with self.subTest(line=line, link=link):
                    link(self.folder / "pack.json", self.folder / name)
                    self.assert_spared(line, name)
                    (self.folder / name).unlink()

    def test_an_input_of_the_same_kind_is_spared(self):
        self.write("own.png", plain_png(16))
        self.write("user.json", PICTURED)
        self.write("own.json", LEVEL)
        for name in ("link.png", "out.tiles.png"):
            os.symlink("own.png", self.folder / name)
        self.run_line("solve level.json --out run.replay")
        self.run_line("convert level.json map.tmj")
        title = {"level": "level.json", "replay": "run.replay"}
        self.write("pack.json", {"levels": ["level.json"], "title_replay": title})
        self.write("empty.txt", "")
        tileset = '<tileset firstgid="1"><image source="own.png"/></tileset>'
        self.write("map.tmx", f'<map width="2" height="2" tilewidth="16" tileheight="16">{tileset}</map>')
        for line, name in [
            ("render user.json own.png", "own.png"),
            ("render user.json link.png", "own.png"),
            ("sim user.json --screenshot ./own.png", "own.png"),
            ("solve own.json user.json --map ./", "own.png"),
            ("convert user.json out.tmj", "own.png"),
            ("render map.tmx own.png", "own.png"),
            ("render map.tmj map.tiles.png", "map.tiles.png"),
            ("sim level.json --input empty.txt --gif empty.txt", "empty.txt"),
            ("play level.json --replay run.replay --record ./run.replay", "run.replay"),
            ("play pack.json --record run.replay", "run.replay"),
        ]:
            with self.subTest(line=line):
                self.assert_spared(line, name, "which it also reads")

    def test_the_shipped_sprites_are_inputs(self):
        shutil.copytree(
            ROOT / "assets", self.folder / "assets", ignore=shutil.ignore_patterns("music", "source")
        )
        name = "assets/sprites/cast.png"
        done = self.ledge(
            "render", "level.json", name, status=2, env={**os.environ, "LEDGE_DATA": str(self.folder)}
        )
        self.assertIn("which it also reads", done.stderr)

    def test_two_outputs_need_two_files(self):
        for line in ["sim level.json --screenshot a --gif ./a", "solve level.json --out a.png --map a.png"]:
            self.assertIn("the same file", self.run_line(line, status=2).stderr)

    def test_streams_are_written_and_read_as_before(self):
        self.write("old.png", plain_png(3))
        self.ledge("sim", "/dev/stdin", "--screenshot", "old.png", input=json.dumps(LEVEL))
        self.assertNotEqual(self.content("old.png"), plain_png(3))
        self.run_line("sim level.json --screenshot /dev/null --gif /dev/null")
        with open(self.folder / self.write("log", "before\n"), "a") as log:
            self.ledge("solve", "level.json", "--out", "/dev/stdout", stdout=log)
        self.assertTrue(self.content("log").startswith(b"before\n# A Ledge replay"))


class ConvertTest(OutputCase):
    def test_each_level_that_is_replaced_is_kept(self):
        self.write("other.json", OTHER)
        for out in ("out.json", "out.tmj"):
            self.run_line(f"convert other.json {out}")
            first = self.content(out)
            self.assertIn(f"kept as {out}.~1~", self.run_line(f"convert level.json {out}").stderr)
            second = self.content(out)
            for source in ("other.json", "level.json"):
                self.run_line(f"convert {source} {out}")
            self.assertEqual([self.content(name) for name in self.names(f"{out}*")], [second, first, second])

    def test_an_earlier_output_is_renewed_though_it_lacks_a_file(self):
        self.write("in/own.png", plain_png(16))
        self.write("in/user.json", PICTURED)
        self.run_line("convert in/user.json out.json")
        (self.folder / "own.png").unlink()
        self.run_line("convert in/user.json out.json")
        self.run_line("check out.json")

    def test_a_map_that_is_too_large_is_not_written(self):
        name = "long" * 25000  # Each object of a map repeats it.
        kinds = {"entity_types": {name: {"extends": "walker"}}, "legend": {"w": name}}
        self.write("big.json", {"tiles": ["PF" + "w" * 700, "#" * 702], **kinds})
        self.assertIn("would not load", self.run_line("convert big.json big.tmj", status=1).stderr)
        self.assertEqual(self.names("big.*") + self.names(".*"), ["big.json"])

    def test_what_would_not_load_leaves_the_old_level(self):
        self.write("in/own.png", plain_png(16))
        self.write("in/user.json", PICTURED)
        self.write("own.png", "no picture")
        self.assert_spared("convert in/user.json level.json", "level.json", "would not load")

    def test_out_cannot_take_the_name_of_an_include(self):
        self.write("in/more.json", {"blocks": {}})
        self.write("in/user.json", {**LEVEL, "include": "more.json"})
        self.assertIn("needs a file of this name", self.run_line("convert in/user.json more.json", 1).stderr)
        self.assertEqual(self.names("more*"), [])


class SignalTest(OutputCase):
    def start_filming(self, **settings):
        """Returns once the film is being written. It then waits for its trace to be read."""
        command = [LEDGE, *"sim level.json --ticks 1000000 --trace --gif old.gif".split()]
        self.write("old.gif", "GIF89a")
        process = self.enterContext(
            subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, **settings)
        )
        self.addCleanup(process.kill)
        process.stdout.readline()
        self.assertEqual(len(self.names(".*.part")), 1)
        return process

    def assert_ends_cleanly(self, process, number):
        self.assertEqual(process.wait(60), -number)
        self.assertEqual((self.names(".*"), self.content("old.gif")), ([], b"GIF89a"))

    def test_a_signal_leaves_no_part(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            process = self.start_filming(preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
            process.send_signal(number)
            self.assert_ends_cleanly(process, number)

    def test_nor_does_a_reader_that_leaves(self):
        process = self.start_filming()
        process.stdout.close()
        self.assert_ends_cleanly(process, signal.SIGPIPE)

    def test_an_ignored_signal_stays_so(self):
        process = self.start_filming(preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
        process.send_signal(signal.SIGHUP)
        process.send_signal(signal.SIGTERM)
        self.assert_ends_cleanly(process, signal.SIGTERM)


if __name__ == "__main__":
    unittest.main()
