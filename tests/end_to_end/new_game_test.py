"""`ledge new --game`: the game that it writes, and all that it must leave alone."""

import json
import re
import resource
import shutil
import subprocess
import unittest

from docs_examples_test import parse
from harness import ProgramCase
from installed import Installation

VALIDATOR = shutil.which("jsonschema", path="/usr/bin") or shutil.which("jsonschema")


class NewGameTest(ProgramCase):
    def pack(self, folder):
        return parse((self.folder / folder / "pack.json").read_text())

    def contents(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}

    def test_it_is_clean_and_each_exit_and_gem_can_be_reached(self):
        self.ledge("new", "--game", "game")
        self.assertEqual(self.ledge("check", "--strict", "game").stderr, "")
        proof = self.ledge("solve", "game", "--coins").stdout
        for part in ("exit secret: solved", "tower.json, with air_jump: solved", "5 of 5 exits passed"):
            self.assertIn(part, proof)

    def test_its_name_is_the_folders_as_text(self):
        for folder, name in (
            ("deep/down/moth-light_v1.2/", "Moth light v1.2"),
            ('a"b\\c {jump} %s <b>', 'A"b\\c {jump} %s <b>'),
            ("two\nlines", "Two lines"),
            ("Été", "Été"),
            ("Жук", "Жук"),
            ("--", "My game"),
        ):
            with self.subTest(folder):
                self.ledge("new", "--game", "--", folder)
                pack = self.pack(folder)
                self.assertEqual(pack["name"], name)
                self.assertEqual(pack["title"]["tagline"], "My game" if name == "Жук" else name)
                self.ledge("check", "--strict", "--", folder)

    def test_a_name_needs_a_font_only_if_there_is_no_logo(self):
        self.ledge("new", "--game", "Жук")
        (self.folder / "Жук/sprites/logo.png").unlink()
        self.assertIn('no font has "Ж"', self.ledge("check", "Жук").stderr)

    def test_an_empty_folder_is_taken(self):
        self.write(".gitignore", "mine")
        self.ledge("new", "--game", ".")
        self.assertEqual(self.pack(".")["name"].lower(), self.folder.name.replace("_", " "))
        self.assertEqual((self.folder / ".gitignore").read_text(), "mine")

    def test_nothing_is_overwritten(self):
        self.write("full/notes.txt", "mine")
        self.write("hidden/.schemas/level.schema.json", "mine")
        before = self.contents()
        for path in ("full", "full/notes.txt", "hidden"):
            self.assertIn("never overwrites", self.ledge("new", "--game", path, status=1).stderr)
        self.ledge("new", "--game", "full/notes.txt/game", status=1)
        self.assertIn("add --game", self.ledge("new", "full", status=2).stderr)
        self.assertEqual(self.contents(), before)

    def test_a_full_disk_leaves_nothing(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

        (self.folder / "empty").mkdir()
        for path in ("empty", "deep/down/game"):
            self.assertIn("schema.json", self.ledge("new", "--game", path, status=1, preexec_fn=limit).stderr)
        self.assertEqual(list(self.contents()), [self.folder / "empty"])

    @unittest.skipUnless(VALIDATOR, "needs jsonschema")
    def test_each_file_fits_the_schema_that_it_names(self):
        self.ledge("new", "--game", "game")
        game = self.folder / "game"
        for path in (*game.glob("*.json"), *game.glob("levels/*.json")):
            content = parse(path.read_text())
            schema = path.parent / content["$schema"]
            self.assertTrue(json.loads(schema.read_text())["allowComments"], schema)
            command = [VALIDATOR, "-i", self.folder / self.write("plain.json", content), schema]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            self.assertEqual(done.returncode, 0, f"{path.name}: {done.stderr}")

    def test_an_installed_copy_writes_its_own_template(self):
        installed = Installation(self.folder)
        (template,) = installed.prefix.rglob("starter_game/pack.json")
        template.write_text(re.sub("Your name", "Installed", template.read_text()))
        for command in (["new", "--game", "game"], ["check", "--strict", "game"]):
            options = {"env": installed.environment, "cwd": self.folder, "stdout": subprocess.DEVNULL}
            subprocess.run([installed.program, *command], check=True, **options)
        self.assertEqual(self.pack("game")["credits"][0]["names"], ["Installed"])


if __name__ == "__main__":
    unittest.main()
