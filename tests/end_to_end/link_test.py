"""Links that hold a level, made and opened by `ledge link`."""

import base64
import json
import os
import random
import unittest
import zlib

from harness import ROOT, ProgramCase, plain_png

TILES = [".P..F.", "######"]
PAGE = "https://example.org/game/editor/"

# People keep links, so this one must always open.
FIRST_LINK = "#level=1.eNqrVirJzEktVrJSiFbSC9DTc9NT0lFQUgYDpdhaAITMB2Q"


def link_of(level):
    text = level if isinstance(level, bytes) else json.dumps(level).encode()
    return f"{PAGE}#level=1." + base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")


class Links(ProgramCase):
    def share(self, name):
        return self.ledge("link", name, "--page", PAGE)

    def held_by(self, link):
        return self.ledge("link", link.strip()).stdout

    def refusal(self, link):
        done = self.ledge("link", link, status=1)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def test_a_level_that_stands_alone_comes_back_as_it_was_written(self):
        for name in ("a", "ab", "abc", "Höhle </script>"):
            text = f'// mine\n{{"name": "{name}",\t"tiles": {json.dumps(TILES)},}}\n'
            link = self.share(self.write("level.json", text)).stdout
            self.assertEqual(link, link_of(text.encode()) + "\n")
            self.assertEqual(self.held_by(link), text)

    def test_the_first_format_opens(self):
        self.assertEqual(json.loads(self.held_by(FIRST_LINK)), {"tiles": TILES})

    def test_what_mail_and_chat_do_to_a_link_does_no_harm(self):
        link = link_of({"tiles": TILES})
        for sent in (
            f"<{link}>, enjoy!",
            link[:-9] + "\n " + link[-9:],
            link.replace("=", "%3D")[:-1] + f"%{ord(link[-1]):02x}",
            link[:-9] + "%0A" + link[-9:] + "==",
        ):
            self.assertEqual(json.loads(self.held_by(sent)), {"tiles": TILES})

    def test_the_address_comes_from_the_option_or_the_environment(self):
        self.write("level.json", {"tiles": TILES})
        done = self.ledge("link", "level.json", env={**os.environ, "LEDGE_PAGE": PAGE + "#old"})
        self.assertEqual((done.stdout.split("level=")[0], done.stderr), (PAGE + "#", ""))
        done = self.ledge("link", "level.json", env={**os.environ, "LEDGE_PAGE": ""})
        self.assertTrue(done.stdout.startswith("http://localhost:8000/editor/#"))
        self.assertIn("--page", done.stderr)

    def test_a_file_is_never_overwritten(self):
        link = link_of({"tiles": TILES})
        self.ledge("link", link, "--out", "copy.json")
        self.ledge("check", "copy.json")
        self.assertIn("exists", self.ledge("link", link, "--out", "copy.json", status=2).stderr)

    def test_includes_are_written_into_the_link(self):
        self.write("parts/first.json", {"blocks": {"dust": {"extends": "ground", "friction": 0.5}}})
        second = {"include": "first.json", "blocks": {"dust": {"extends": "dust", "sprite": "ice"}}}
        self.write("parts/second.json", {**second, "legend": {"d": "dust", "#": "brick"}})
        self.write("level.json", {"include": ["parts/second.json"], "legend": {"#": "dust"}, "tiles": TILES})
        done = self.share("level.json")
        self.assertEqual(done.stderr, "")
        level = json.loads(self.held_by(done.stdout))
        self.assertEqual(level["blocks"], {"dust": {"extends": "ground", "friction": 0.5, "sprite": "ice"}})
        self.assertEqual(level["legend"], {"d": "dust", "#": "dust"})

    def test_own_pictures_are_left_out_with_a_warning(self):
        self.write("moss.png", plain_png(16))
        blocks = {"moss": {"extends": "ground", "sprite": "moss.png"}}
        done = self.share(
            self.write("level.json", {"blocks": blocks, "legend": {"#": "moss"}, "tiles": TILES})
        )
        self.assertIn("pictures and sounds are left out", done.stderr)
        self.assertEqual(json.loads(self.held_by(done.stdout))["blocks"], {"moss": {"extends": "ground"}})

    def test_tile_art_is_left_out(self):
        self.write("art.png", plain_png(16))
        level = {"tilesets": [{"image": "art.png"}], "layers": [{"grid": ["1 1"]}], "tiles": TILES}
        level["entities"] = [{"type": "walker", "at": [3, 0], "picture": {"tile": 1}}] * 150
        text = self.held_by(self.share(self.write("level.json", level)).stdout)
        self.assertEqual((text.count("walker"), text.count("art.png")), (150, 0))

    def test_a_level_of_a_game_plays_the_same_from_its_link(self):
        self.write("run.txt", "40 right\n30 right jump\n200 right run\n")
        for level in (
            "campaign/01-lantern-meadow.json",
            "campaign/19-avalanche-quarry.json",
            "games/tittle/levels/margins.json",
        ):
            self.write("copy.json", self.held_by(self.share(ROOT / "levels" / level).stdout))
            runs = (
                self.ledge("sim", path, "--input", "run.txt", status=None).stdout
                for path in (ROOT / "levels" / level, "copy.json")
            )
            self.assertEqual(*runs)

    def test_a_definition_that_changes_an_included_one_keeps_the_rest(self):
        crab = {"states": {"go": {"walk": 1, "harms": "nobody"}}}
        kinds = {"player": {"health": 3, "abilities": {"dash": {"speed": 7}}}, "crab": crab}
        self.write("game.json", {"entity_types": kinds, "profiles": {"moon": {"gravity": 0.2}}})
        kinds = {
            "player": {"abilities": {"dash": {"ticks": 5}, "carry": {}}},
            "crab": {"extends": "crab", "states": {"go": {"walk": 2}}},
        }
        level = {"include": ["game.json"], "entity_types": kinds, "tiles": TILES, "physics": "moon"}
        level |= {"profiles": {"moon": {"max_fall": 3}}, "entities": [{"type": "crab", "at": [3, 0]}]}
        held = json.loads(self.held_by(self.share(self.write("level.json", level)).stdout))
        self.assertEqual(
            held["entity_types"]["player"],
            {"health": 3, "abilities": {"dash": {"speed": 7, "ticks": 5}, "carry": {}}},
        )
        self.assertEqual(held["profiles"], {"moon": {"gravity": 0.2, "max_fall": 3}})

    def test_a_level_with_mistakes_gets_no_link(self):
        self.assertIn("level.json:", self.refusal(self.write("level.json", {"tiles": TILES, "tim": 3})))

    def test_a_level_that_is_too_large_gets_no_link(self):
        noise = base64.b64encode(random.Random(1).randbytes(200_000)).decode()
        for padding in (noise, " " * (2 << 20)):
            self.write("level.json", f"// {padding}\n" + json.dumps({"tiles": TILES}))
            self.assertIn("too large for a link", self.refusal("level.json"))

    def test_every_cut_is_told_from_damage(self):
        link = link_of({"tiles": TILES})
        for length in range(link.index("=") + 1, len(link), 3):
            self.assertIn("cut off", self.refusal(link[:length]))
        self.assertIn("damaged", self.refusal(link[:-3] + ("AAA" if link[-3] != "A" else "BBB")))
        self.assertIn("damaged", self.refusal(link.replace("=1.", "=x.")))
        self.assertIn("damaged", self.refusal(link_of(json.dumps({"tiles": TILES}).encode() + b"\0")))
        self.assertIn("later Ledge", self.refusal(link.replace("=1.", "=2.")))
        self.assertIn("holds no level", self.refusal(PAGE))
        self.assertIn("too large", self.refusal(link_of(b" " * (20 << 20))))

    def test_a_link_reads_no_file(self):
        self.write("own.json", {"legend": {"#": "brick"}})
        self.write("own.png", plain_png(16))
        self.write("own.wav", (ROOT / "assets/sounds/jump.wav").read_bytes())
        for folder in ("", "./", "../", f"{self.folder}/", "../" * 20 + f"{self.folder}/"):
            for level in (
                {"include": [folder + "own.json"]},
                {"include": folder + "library.json"},
                {"tilesets": [{"image": folder + "own.png"}]},
                {"map": folder + "own.json"},
                {"music": folder + "own.wav"},
                {"blocks": {"own": {"sprite": folder + "own.png"}}},
                {"blocks": {"own": {"sprite": folder + "sprites/blocks.png"}}},
                {"themes": {"own": {"backdrops": [{"sprite": folder + "own.png"}]}}},
            ):
                self.assertRegex(self.refusal(link_of({**level, "tiles": TILES})), r"^link:1:\d+: error: ")
        tiled = {"type": "map", "tilewidth": 16, "layers": [], "tilesets": [{"source": "own.json"}]}
        self.assertNotIn('tileset "own.json"', self.refusal(link_of(tiled)))


if __name__ == "__main__":
    unittest.main()
