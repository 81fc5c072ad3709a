"""A pack's identity from the command line: its mistakes, its schema, its heroes and the plugins that it needs."""

import copy
import json
import re
import shlex
import shutil
import subprocess
import unittest

from harness import ROOT, ProgramCase, decode_png, plain_png

VALIDATOR = shutil.which("jsonschema", path="/usr/bin") or shutil.which("jsonschema")
FLAT = {"tiles": ["........", ".P.o..F.", "########"]}
CLIFF = {"tiles": ["......F."] + ["......##"] * 6 + [".P....##", "########"]}
DEFINITIONS = {"entity_types": {"flier": {"extends": "player", "abilities": {"air_jump": {"count": 3}}}}}
BARE = {"include": ["game.json"], "levels": ["levels/1.json"]}
WHOLE = {
    **BARE,
    "name": "Moths",
    "logo": "art.png",
    "icon": "moth.stand",
    "title": {"level": "levels/1.json", "music": "sky", "tagline": "Up"},
    "menu": {"accent": "#ff00a0", "panel": "flat"},
    "heroes": [{"name": "Moth", "sprite": "moth"}, {"name": "Fly", "sprite": "walker", "kind": "flier"}],
    "lives": False,
    "hud": ["hearts", {"counter": "keys", "icon": "art.png", "at": "bottom"}],
    "card": False,
    "results": ["time"],
    "story": {"opening": ["One", {"text": "Two", "theme": "sky"}], "after": {"levels/1.json": "Three"}},
    "ending": {"text": "Home", "floor": "bridge", "music": False},
    "credits": ["Me", {"heading": "Art", "names": ["You"], "picture": "logo"}],
}


class IdentityTest(ProgramCase):
    def setUp(self):
        super().setUp()
        self.write("game/levels/1.json", FLAT)
        self.write("game/game.json", DEFINITIONS)
        self.write("game/art.png", plain_png(8))
        self.write("game/sprites/moth.stand.png", plain_png(16))
        self.write("game/pack.json", WHOLE)

    def test_each_mistake_has_its_place_and_a_suggestion(self):
        self.ledge("check", "--strict", "game")
        for right, wrong, severity, words in [
            ('"tagline"', '"tagine"', "error", 'did you mean "tagline"'),
            ('"hearts"', '"harts"', "error", 'did you mean "hearts"'),
            ('"bottom"', '"botom"', "error", 'did you mean "bottom"'),
            ('"#ff00a0"', '"pink"', "error", "a colour such as"),
            ('"flier"', '"flyer"', "error", 'did you mean "flier"'),
            ('"Fly"', '"Moth"', "error", "two heroes"),
            ('"art.png"', '"../art.png"', "error", "outside"),
            ('"art.png"', '"atr.png"', "warning", 'did you mean "art.png"'),
            ('"moth"', '"mothh"', "warning", 'did you mean "moth"'),
            ('"keys"', '"kees"', "warning", 'did you mean "keys"'),
            ('"music": "sky"', '"music": "skye"', "warning", 'did you mean "sky"'),
            ('"theme": "sky"', '"theme": "skye"', "warning", 'did you mean "sky"'),
            ('"levels/1.json": ', '"levels/2.json": ', "warning", 'did you mean "levels/1.json"'),
            ('"level": "levels/1.json"', '"level": "levels/l.json"', "warning", "there is no file"),
        ]:
            with self.subTest(wrong):
                text = json.dumps(WHOLE, indent=1)
                line = text[: text.index(right)].count("\n") + 1
                self.write("game/pack.json", text.replace(right, wrong, 1))
                done = self.ledge("check", "--json", "game", status=int(severity == "error"))
                (message,) = map(json.loads, done.stdout.splitlines())
                self.assertEqual((message["line"], message["severity"]), (line, severity))
                self.assertIn(words, message["message"])

    def test_the_shipped_schema_is_current(self):
        current = self.ledge("schema", "--pack").stdout == (ROOT / "assets/pack.schema.json").read_text()
        self.assertTrue(current, "run: ledge schema --pack assets/pack.schema.json")

    def test_the_schema_has_every_key_that_is_read(self):
        properties = json.loads(self.ledge("schema", "--pack").stdout)["properties"]
        for source, described in [
            ("pack_file.c", properties),
            ("levels.c", properties["levels"]["items"]["properties"]),
            ("map_file.c", properties["map"]["properties"]),
        ]:
            keys = re.findall(r" keys\[\] = {(.*?)}", (ROOT / "game/pack" / source).read_text(), re.DOTALL)[
                -1
            ]
            self.assertLessEqual(set(re.findall(r'"(\w+)"', keys)), set(described), source)

    def test_the_schema_and_check_refuse_a_number_in_place_of_any_value(self):
        def spoilt(value):
            for key, part in value.items() if isinstance(value, dict) else enumerate(value):
                for other in [-1.5, *(spoilt(part) if isinstance(part, (dict, list)) else [])]:
                    changed = copy.copy(value)
                    changed[key] = other
                    yield changed

        wrong = [self.write(f"game/wrong-{number}.json", pack) for number, pack in enumerate(spoilt(WHOLE))]
        wrong = [
            name
            for name in wrong
            if "-1.5" not in str(json.loads((self.folder / name).read_text())["include"])
        ]
        self.assertNotIn(": ok", self.ledge("check", *wrong, status=1).stdout)
        right = ["game/pack.json", *map(str, ROOT.glob("levels/**/pack.json"))]
        command = [VALIDATOR, "--output", "pretty", ROOT / "assets/pack.schema.json"]
        command += [word for name in right + wrong for word in ("--instance", name)]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(re.findall(r"===\[SUCCESS\]===\((.*)\)===", done.stdout), right, done.stderr[:500])

    def test_a_replay_remembers_its_hero(self):
        self.write("game/levels/1.json", CLIFF)
        self.ledge("--hero", "fly", "solve", "game/levels/1.json", "--out", "run.replay")
        self.assertIn("\nplayer flier\n", (self.folder / "run.replay").read_text())
        done = self.ledge("sim", "game/levels/1.json", "--input", "run.replay")
        self.assertEqual((json.loads(done.stdout)["result"], done.stderr), ("won", ""))

        lines = (self.folder / "run.replay").read_text().splitlines()
        self.write("run.txt", "\n".join(line for line in lines if line[:1].isdigit()))
        self.assertNotIn("won", self.ledge("sim", "game/levels/1.json", "--input", "run.txt").stdout)
        self.write("game/pack.json", {**BARE, "heroes": WHOLE["heroes"][::-1]})
        self.assertIn("won", self.ledge("sim", "game/levels/1.json", "--input", "run.txt").stdout)
        refusal = self.ledge("sim", "game/levels/1.json", "--hero", "Pip", status=1).stderr
        self.assertIn('the game has "Fly", "Moth"', refusal)

    def test_a_screenshot_has_the_games_hud_and_hero(self):
        def picture(*command, **keys):
            self.write("game/pack.json", {**BARE, **keys})
            self.ledge(*command, "out.png")
            return decode_png(self.folder / "out.png")

        sim = ["sim", "game/levels/1.json", "--screenshot"]
        self.assertEqual(picture(*sim), picture(*sim, hud=["coins", "score"]))
        self.assertNotEqual(picture(*sim), picture(*sim, hud=[]))
        for command in (sim, ["render", "game/levels/1.json"]):
            self.assertNotEqual(picture(*command), picture(*command, heroes=WHOLE["heroes"]))

    def test_a_missing_plugin_is_one_message(self):
        file = "it's; $(x).so"
        self.write(f"game/{file}", "no library")
        self.write("game/game.json", {"blocks": {"bell": {"rules": [{"on": "bump", "do": [{"ring": 1}]}]}}})
        self.write("game/pack.json", {**BARE, "plugins": [{"name": "bells", "file": file}]})
        for command in ("check", "solve", "play"):
            for path in ("game", "game/levels/1.json"):
                with self.subTest(command=command, path=path):
                    errors = self.ledge(command, path, status=1).stderr
                    (message,) = re.findall(r"(?:error|warning): .*", errors)
                    self.assertIn("delete your files", message)
                    self.assertEqual(shlex.split(message.split("command:")[1]), ["--plugin", f"game/{file}"])


if __name__ == "__main__":
    unittest.main()
