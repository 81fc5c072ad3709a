"""`ledge blocks`, and what its list must agree with: the manual, the gallery and the engine's sources."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "levels" / "examples"
SHIPPED_THEMES = "castle forest foundry frost haunted outdoors reef shore sky starlight underground".split()


def ledge(*arguments):
    return subprocess.run([os.environ["LEDGE"], *arguments], capture_output=True, text=True, check=False)


def listing(*arguments):
    sections = json.loads(ledge("blocks", "--json", *arguments).stdout)
    return {
        key: {entry["name"]: entry for entry in entries}
        for key, entries in sections.items()
        if key != "format"
    }


class BlocksTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.shipped = listing()

    def write(self, content):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name) / "mine.json"
        path.write_text(json.dumps(content))
        return path

    def test_the_text_has_symbols_and_parameters_and_fits_a_terminal(self):
        done = ledge("blocks")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertRegex(done.stdout, r'\n  brick "B" +A big player')
        self.assertRegex(done.stdout, r"\n  launch .*\n(.*\n)? +y +\(number, -128 to 128\)")
        self.assertRegex(done.stdout, r'\n  walker "w" ')
        self.assertLessEqual(max(map(len, done.stdout.splitlines())), 100)

    def test_everything_is_described(self):
        for section in set(self.shipped) - {"themes"}:
            for entry in self.shipped[section].values():
                for described in [entry, *entry.get("parameters", [])]:
                    self.assertTrue(described["description"], entry["name"])

    def test_an_entitys_defaults_are_those_of_its_definition(self):
        parameters = {each["name"]: each for each in self.shipped["entities"]["winged_walker"]["parameters"]}
        self.assertEqual(parameters["wings"]["default"], "hop")

    def test_a_level_or_a_file_of_definitions_adds_its_own(self):
        own = {"legend": {"é": "mine"}, "blocks": {"mine": {"extends": "ice", "description": "\x1b[2J"}}}
        for content in (own, {**own, "tiles": ["PF", "éé"]}):
            path = self.write(content)
            self.assertEqual(listing(path)["blocks"]["mine"]["symbols"], ["é"])
            self.assertNotIn("\x1b", ledge("blocks", path).stdout)

    def test_themes_are_listed(self):
        self.assertEqual(list(self.shipped["themes"]), SHIPPED_THEMES)
        path = self.write({"themes": {"moon": {}, "sky": {"extends": "sky"}}})
        self.assertEqual(list(listing(path)["themes"]), sorted([*SHIPPED_THEMES, "moon"]))
        self.assertIn("\n  moon\n", ledge("blocks", path).stdout)

    def test_a_bad_file_lists_nothing(self):
        done = ledge("blocks", self.write({"blocks": {"mine": {"extends": "ise"}}}))
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn('did you mean "ice"', done.stderr)

    def test_the_manual_has_every_block_and_word(self):
        reference = (ROOT / "docs" / "blocks.md").read_text().split("## Reference")[1]
        reference += (ROOT / "docs" / "enemies.md").read_text().split("## Reference")[1]
        documented = set(re.findall(r'`"?(\w+)["`]', reference))
        for section in set(self.shipped) - {"entities", "abilities", "themes"}:
            self.assertEqual(set(self.shipped[section]) - documented, set())

    def test_the_gallery_shows_every_block_and_can_be_won(self):
        gallery = EXAMPLES / "blocks.json"
        placed = set("".join(re.findall(r'^    "([^"]+)",?$', gallery.read_text(), re.MULTILINE)))
        shown = {name for name, block in listing(gallery)["blocks"].items() if placed & set(block["symbols"])}
        definitions = "".join(
            (ROOT / "assets" / name).read_text() for name in ("blocks.json", "library.json")
        )
        states = set(re.findall(r'"(?:become|block|spent)": "(\w+)"|"while": \{"\w+": "(\w+)"', definitions))
        self.assertEqual(set(self.shipped["blocks"]) - shown - {"".join(pair) for pair in states}, set())
        for level in (gallery, EXAMPLES / "blocks_jelly.json"):
            done = ledge("sim", level, "--input", level.with_suffix(".txt"))
            self.assertEqual((json.loads(done.stdout)["result"], done.stderr), ("won", ""))

    def test_no_engine_code_names_a_standard_block(self):
        # These are also words of the format. Comments and the names of sprites do not count either.
        words = {
            name
            for key in ("properties", "conditions", "actions", "entity_triggers")
            for name in self.shipped[key]
        }
        words |= {
            choice for each in self.shipped["properties"].values() for choice in each.get("choices", [])
        }
        for source in (ROOT / "engine").rglob("*.[ch]"):
            # An importer says what another format's tiles mean, an example is a user of the engine, and
            # content/ names only sprites.
            if {"formats", "examples", "content"} & set(source.relative_to(ROOT).parts):
                continue
            code = re.sub(r'/\*.*?\*/|sprite = "\w+"', "", source.read_text(), flags=re.DOTALL)
            named = set(re.findall(r'"((?:[^"\\\n]|\\.)*)"', code)) & set(self.shipped["blocks"])
            self.assertEqual(named - words, set(), source)


if __name__ == "__main__":
    unittest.main()
