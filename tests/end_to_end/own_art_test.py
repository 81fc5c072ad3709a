"""A game's folder: its definitions, its pictures over the shipped ones, and what is said of bad files."""

import json
import os
import subprocess
import unittest

from harness import ProgramCase, png_of

RED, GREEN, BLUE, PINK = b"\xfe\x01\x01", b"\x01\xfe\x01", b"\x01\x01\xfe", b"\xfe\x01\xfe"
LEVEL = "levels/1.json"
ROWS = ["." * 30] * 15 + ["..P".ljust(28, ".") + "F.", "#" * 30]
WAV = b"RIFF" + bytes(60)


def picture(rows, width=16, height=16):
    """Rows of colours, each a block of that size."""
    lines = b"".join((b"\0" + b"".join(colour * width for colour in row)) * height for row in rows)
    return png_of((len(rows[0]) * width, len(rows) * height), lines)


def tile_colour(column, row):
    return bytes([251, 1 + column * 40, 3 + row * 40])


def frame(index, duration=100, side=10):
    box = {"x": 0, "y": 0, "w": side, "h": side}
    return {
        "frame": {**box, "x": index * side},
        "rotated": False,
        "trimmed": False,
        "spriteSourceSize": box,
        "sourceSize": {"w": side, "h": side},
        "duration": duration,
    }


def export(frames, *tags, image="sheet.png"):
    return {"frames": frames, "meta": {"image": image, "scale": "1", "frameTags": list(tags)}}


def tag(name, first, last, **more):
    return {"name": name, "from": first, "to": last, "direction": "forward", **more}


class Shot:
    def __init__(self, pixels):
        self.width = round((len(pixels) / 3 / 480 / 270) ** 0.5) * 480
        self.pixels = [pixels[start : start + 3] for start in range(0, len(pixels), 3)]

    def count(self, colour):
        return self.pixels.count(colour)

    def box(self, colour):
        """Left, top, width and height."""
        places = [divmod(index, self.width) for index, pixel in enumerate(self.pixels) if pixel == colour]
        rows, columns = zip(*places)
        return min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1


class GameCase(ProgramCase):
    def setUp(self):
        super().setUp()
        self.pack()
        self.write("game.json", {})
        self.level()

    def pack(self, **keys):
        self.write("pack.json", {"levels": [LEVEL], "include": ["game.json"], **keys})

    def level(self, tiles=None, **keys):
        self.write(LEVEL, {"tiles": tiles or ROWS, **keys})

    def index(self, **sprites):
        self.write("sprites/sprites.json", {"sprites": sprites})

    def read(self, name):
        command = ["convert", name, "-depth", "8", "rgb:-"]
        return Shot(subprocess.run(command, cwd=self.folder, stdout=subprocess.PIPE, check=True).stdout)

    def shot(self, script="1", level=LEVEL):
        self.write("script.txt", script)
        self.ledge("sim", level, "--input", "script.txt", "--screenshot", "shot.png", status=None)
        return self.read("shot.png")

    def messages(self, path=LEVEL):
        return self.ledge("check", path).stderr


class FolderTest(GameCase):
    def test_every_command_gets_the_games_definitions_and_art(self):
        self.write(
            "game.json", {"blocks": {"jam": {"extends": "brick", "sprite": "jam"}}, "legend": {"j": "jam"}}
        )
        self.write("sprites/jam.png", picture([[RED]]))
        self.level(ROWS[:10] + ["....j"] + ROWS[11:])
        self.assertEqual(self.messages(), "")
        self.assertEqual(self.shot().count(RED), 256)
        self.ledge("render", LEVEL, "map.png")
        self.assertEqual(self.read("map.png").count(RED), 256)
        for path in (LEVEL, "pack.json", "game.json"):
            self.assertIn("jam", self.ledge("blocks", path).stdout)
        hashes = set()
        for out in ("levels/2.tmj", "levels/3.json"):
            self.ledge("convert", "levels/2.tmj" if hashes else LEVEL, out)
            hashes |= {json.loads(self.ledge("sim", path).stdout)["hash"] for path in (LEVEL, out)}
        self.assertEqual(len(hashes), 1)
        self.assertEqual(
            sorted(path.name for path in (self.folder / "levels").glob("*.json")), ["1.json", "3.json"]
        )

    def test_a_path_leads_anywhere_in_the_game_and_nowhere_else(self):
        self.write("art/jam.png", picture([[RED]]))
        for path in ("../art/jam.png", "art/jam.png"):
            self.level(entity_types={"player": {"sprite": path}})
            self.assertEqual((self.messages(), self.shot().count(RED)), ("", 256))
        self.level(include=["../../game.json"])
        self.assertIn("outside the game's folder", self.ledge("check", LEVEL, status=1).stderr)

    def test_a_link_out_of_the_game_is_not_followed(self):
        self.write("inner/pack.json", {"levels": [LEVEL], "include": []})
        self.write("inner/" + LEVEL, {"tiles": ROWS})
        self.write("outer.png", picture([[RED]]))
        (self.folder / "inner/sprites").mkdir()
        os.symlink("../../outer.png", self.folder / "inner/sprites/ground.png")
        self.assertIn("ground.png:1:1: warning: this leads outside", self.messages("inner/" + LEVEL))
        self.assertEqual(self.shot(level="inner/" + LEVEL).count(RED), 0)

    def test_an_old_pack_that_names_its_pictures_by_path_replaces_nothing(self):
        self.write("pack.json", {"levels": ["old.json"]})
        self.write("sprites/ground.png", picture([[RED]]))
        self.write("old.json", {"tiles": ROWS})
        self.assertEqual(self.shot(level="old.json").count(RED), 30 * 256)
        self.write("old.json", {"tiles": ROWS, "entity_types": {"player": {"sprite": "sprites/ground.png"}}})
        self.assertEqual(self.shot(level="old.json").count(RED), 256)

    def test_another_programs_pack_file_is_passed_over(self):
        for levels in (3, {"debug": 1}, ["easy", "hard"]):
            self.write("pack.json", {"levels": levels, "include": ["src/**"], "plugins": ["lint"]})
            self.assertEqual(self.messages(), "", levels)

    def test_a_broken_pack_file_is_blamed(self):
        self.write("pack.json", '{"include": ["game.json"], "levels": ["levels/1.json"')
        self.assertIn("pack.json:1:", self.ledge("check", LEVEL, status=1).stderr)


class SpritesTest(GameCase):
    def test_no_shipped_state_or_part_shows_through(self):
        self.level(ROWS[:15] + ["..P.......w.........F", "#" * 30])
        for name in ("goal", "walker", "backdrop.0", "scenery.0", "ground", "player"):
            self.write(f"sprites/{name}.png", picture([[RED]]))
        self.write("sprites/backdrop.0.png", picture([[RED]], 480, 270))
        self.assertEqual(set(self.shot().pixels[480 * 40 :]), {RED})

    def test_a_picture_called_icon_hud_or_map_hides_nothing(self):
        self.write("levels/2.json", {"tiles": ["P.*F", "####"], "legend": {"*": "gem"}})
        self.pack(map={}, levels=["levels/2.json", {"file": LEVEL, "gems": 1}])
        self.ledge("render", ".", "before.png")
        for name in ("icon", "hud", "map"):
            self.write(f"sprites/{name}.png", picture([[RED]]))
        self.ledge("render", ".", "after.png")
        self.assertEqual((self.folder / "before.png").read_bytes(), (self.folder / "after.png").read_bytes())

    def test_frames_go_on_in_the_next_row_and_a_pattern_covers_a_family(self):
        self.write("sprites/player.idle.png", picture([[RED, GREEN], [BLUE, PINK]], 12, 20))
        self.index(**{"player.*": {"size": [12, 20], "ticks": 5}, "player.idle": {"frames": 3}})
        self.assertEqual(self.messages(), "")
        for ticks, colour in [(2, RED), (7, GREEN), (12, BLUE), (17, RED)]:
            self.assertEqual(self.shot(str(ticks)).box(colour)[2:], (12, 20), ticks)

    def test_a_definition_cuts_a_plain_picture(self):
        self.write("sprites/knight.png", picture([[RED, GREEN, BLUE]], 10, 15))
        self.level(entity_types={"player": {"sprite": "knight", "frames": 3, "frame_ticks": 4}})
        self.assertEqual(self.shot("6").box(GREEN)[2:], (10, 15))

    def test_the_nearest_art_tile_decides(self):
        def size():
            shot = self.shot()
            return shot.box(RED)[2] * 480 / shot.width

        self.write("sprites/player.png", picture([[RED]], 32, 32))
        self.pack(art_tile=32)
        self.assertEqual((self.messages("pack.json"), size()), ("", 16))
        self.write("sprites/sprites.json", {"art_tile": 64})
        self.assertEqual(size(), 8)
        self.write("sprites/sprites.json", {"art_tile": 64, "sprites": {"player": {"art_tile": 16}}})
        self.assertEqual(size(), 32)
        self.level(entity_types={"player": {"sprite": "sprites/player.png"}})
        self.assertEqual(size(), 16)
        self.level(art_tile=64, entity_types={"player": {"sprite": "sprites/player.png"}})
        self.assertEqual(size(), 8)

    def test_each_layout_gives_a_cell_the_tile_for_its_neighbours(self):
        shapes = ["..###..#..###..#..###", "..###..#..........###", "..###..#..........##."]
        self.level(["." * 30] * 5 + shapes + ROWS[8:15] + [ROWS[15], "=" * 30])

        def counts(columns, rows):
            tiles = [[tile_colour(column, row) for column in range(columns)] for row in range(rows)]
            self.write("sprites/ground.png", picture(tiles))
            self.assertEqual(self.messages(), "")
            shot = self.shot()
            return [[shot.count(colour) // 64 for colour in row] for row in tiles]

        self.assertEqual(counts(1, 1), [[96]])
        self.assertEqual(counts(5, 1), [[21, 23, 23, 1, 28]])
        self.assertEqual(counts(4, 4), [[8, 8, 8, 4], [8, 8, 4, 4], [8, 4, 12, 4], [4, 4, 4, 4]])
        self.assertEqual(counts(3, 3), [[13, 10, 13], [10, 8, 6], [13, 6, 17]])
        self.assertEqual(counts(5, 3), [[13, 10, 13, 1, 0], [10, 7, 6, 0, 0], [13, 6, 17, 0, 0]])

    def test_a_new_terrain_joins_when_asked_to(self):
        self.write("sprites/moss.png", picture([[RED, GREEN, RED], [BLUE] * 3, [BLUE] * 3]))
        self.index(moss={"joins": True})
        self.level(blocks={"moss": {"extends": "ground", "sprite": "moss"}}, legend={"#": "moss"})
        self.assertEqual(self.shot().box(GREEN)[2:], (480, 16))


class HeroTest(GameCase):
    def poses(self, **colours):
        for pose, colour in colours.items():
            self.write(f"sprites/player.{pose.replace('__', '.')}.png", picture([[colour]], 12, 20))

    def test_common_names_and_stand_ins(self):
        self.poses(idle=RED, run=GREEN, fall=BLUE)
        self.assertEqual(self.messages(), "")
        for script, colour in [("5", RED), ("20 right", GREEN), ("2\n5 jump", BLUE)]:
            self.assertEqual(self.shot(script).count(colour), 240, script)

    def test_a_pose_is_cut_like_the_standing_picture(self):
        for standing in ("player", "player.stand"):
            for width, height in ((20, 30), (16, 32)):
                with self.subTest(standing=standing, width=width):
                    self.write(f"sprites/{standing}.png", picture([[RED]], width, height))
                    self.write("sprites/player.jump.png", picture([[GREEN] * 4], width, height))
                    self.assertEqual(self.shot("5\n10 jump").box(GREEN)[2:], (width, height))
                    os.remove(self.folder / f"sprites/{standing}.png")

    def test_a_missing_form_is_larger_and_a_drawn_one_keeps_to_itself(self):
        self.poses(idle=RED, run=GREEN)
        self.level(entity_types={"player": {"form": "big"}})
        self.assertEqual(self.shot("20 right").box(GREEN)[2:], (18, 30))
        self.poses(big__idle=BLUE)
        self.assertEqual(self.shot("20 right").box(BLUE)[2:], (12, 20))

    def test_a_death_with_no_picture_is_upside_down(self):
        self.write("sprites/player.png", picture([[RED], [GREEN]], 12, 10))
        self.level(ROWS[:15] + ["..P^".ljust(28, ".") + "F.", "#" * 30])
        self.write("walk.txt", "60 right")
        filmed = self.ledge("sim", LEVEL, "--input", "walk.txt", "--gif", "death.gif", status=None)
        if "cgif" in filmed.stderr:
            self.skipTest("built without cgif")
        subprocess.run(["convert", "death.gif", "-coalesce", "%d.png"], cwd=self.folder, check=True)
        alive, dead = self.read("0.png"), self.read("20.png")
        self.assertLess(alive.box(RED)[1], alive.box(GREEN)[1])
        self.assertGreater(dead.box(RED)[1], dead.box(GREEN)[1])

    def test_a_slip_in_a_pose_is_found(self):
        self.poses(idle=RED, jmup=GREEN, sleep=BLUE)
        messages = self.messages()
        self.assertRegex(messages, r'player.jmup.png:1:1: warning: .*did you mean "jump"')
        self.assertIn("player.sleep.png:1:1: note:", messages)


class AsepriteTest(GameCase):
    def setUp(self):
        super().setUp()
        self.write("sprites/sheet.png", picture([[RED, GREEN, BLUE]], 10, 10))

    def colours(self, *ticks):
        shots = [self.shot(str(tick)) for tick in ticks]
        return [colour for shot in shots for colour in (RED, GREEN, BLUE) if shot.count(colour) == 100]

    def test_directions_durations_and_repeats(self):
        frames = [frame(0), frame(1, 200), frame(2)]
        for more, expected in [
            ({}, [RED, GREEN, GREEN, BLUE, RED, GREEN, GREEN]),
            ({"direction": "reverse", "repeat": "1"}, [BLUE, GREEN, GREEN, RED, RED, RED, RED]),
            ({"direction": "pingpong"}, [RED, GREEN, GREEN, BLUE, GREEN, GREEN, RED]),
            ({"direction": "pingpong_reverse", "repeat": "2"}, [BLUE, GREEN, GREEN, RED, GREEN, GREEN, BLUE]),
        ]:
            self.write("sprites/player.json", export(frames, tag("Idle", 0, 2, **more)))
            self.assertEqual(self.colours(*range(3, 42, 6)), expected, more)

    def test_a_hash_beside_a_lone_level_has_its_tags_even_if_its_keys_were_sorted(self):
        frames = {f"hero {9 + index}.aseprite": frame(index) for index in (1, 2, 0)}
        tags = tag("Run", 0, 0), tag("idle", 2, 2)
        (self.folder / "pack.json").unlink()
        self.write("sprites/hero.json", export(frames, *tags, image="C:\\Art\\sheet.png"))
        self.write("lone.json", {"tiles": ROWS, "entity_types": {"player": {"sprite": "sprites/hero.json"}}})
        self.assertEqual(self.messages("lone.json"), "")
        self.assertEqual(self.shot("5", "lone.json").count(BLUE), 100)
        self.assertEqual(self.shot("20 right", "lone.json").count(RED), 100)

    def test_a_trimmed_frame_keeps_its_place_whichever_way_it_faces(self):
        trimmed = {**frame(1), "trimmed": True, "sourceSize": {"w": 30, "h": 30}}
        trimmed["spriteSourceSize"] = {"x": 18, "y": 5, "w": 10, "h": 10}
        for script, shift in [("1", 18), ("1 left", 2)]:
            self.write("sprites/player.json", export([frame(1)]))
            left, top, *_ = self.shot(script).box(GREEN)
            self.write("sprites/player.json", export([trimmed]))
            self.assertEqual(self.shot(script).box(GREEN), (left - 10 + shift, top - 15, 10, 10))


class MistakesTest(GameCase):
    def test_each_is_a_placed_warning_and_the_level_is_drawn(self):
        whole = picture([[RED]])
        tags = [tag("idle", 0, 3)]
        for name, content, message in [
            ("sprites/ground.png", whole[:-20], "ground.png:1:1: warning: this is a damaged"),
            ("sprites/ground.png", b"\xff\xd8\xff" + bytes(30), "is a JPEG image"),
            ("sprites/ground.png", png_of((9000, 1), b""), "larger than the limit"),
            ("sprites/ground.png", picture([[RED]], 50, 21), "terrain that joins needs square tiles"),
            ("sprites/sprites.json", '{"sprites": {"bta": {}}}', r'1:14: warning: .*did you mean "bat"'),
            ("sprites/sprites.json", '{"sprites": {"bat": {"frames": 3}}}', "1:32: warning: .*not divide"),
            ("sprites/sprites.json", '{"sprites": {"bat": {"size": [20, 20]}}}', "1:14: warning: .*runs off"),
            ("sprites/sprites.json", '{"sprites": {"x": {"sheet": "bt.png"}}}', "1:29: warning: .*not exist"),
            ("sprites/sprites.json", '{"sprites": ', "sprites.json:1:.* warning"),
            ("sprites/x.json", export([frame(0)], image="y.png"), 'no picture "y.png"'),
            ("sprites/x.json", export([frame(1)], image="bat.png"), "frame runs off"),
            ("sprites/x.json", export([frame(0)], *tags, image="bat.png"), r'x.json:\d\d:.* "to"'),
            ("sprites/x.aseprite", b"", "note: this is not used"),
            ("sprites/Coin.png", whole, 'note: .* call it "coin"'),
            ("sprites/brick.png", picture([[RED]], 32, 32), 'note: .*"art_tile": 32'),
            ("sounds/jump.wav", b"ID3", "jump.wav:1:1: warning: this is neither"),
            ("music/outdoors.ogg", WAV, "warning: this is WAV, and cannot play under that name"),
            ("music/outdoors.mp3", b"", "note: this is not used"),
        ]:
            with self.subTest(message):
                self.write("sprites/bat.png", whole)
                self.write(name, content)
                messages, shot = self.messages("pack.json"), self.shot()
                (self.folder / name).unlink()
                self.assertRegex(messages, message)
                self.assertEqual(shot.pixels, self.shot().pixels)

    def test_an_unknown_name_stops_a_lone_level_but_not_a_game(self):
        self.write("sprites/knight.png", picture([[RED]]))
        self.write("music/march.wav", WAV)
        self.level(
            music="marhc", entity_types={"walker": {"sprite": "knihgt"}, "spiky": {"sprite": "no.png"}}
        )
        messages = self.messages()
        for expected in ['did you mean "knight"', 'did you mean "march"', 'no file "no.png"']:
            self.assertRegex(messages, r"1.json:\d+:\d+: warning: .*" + expected)
        (self.folder / "pack.json").unlink()
        self.ledge("check", LEVEL, status=1)


if __name__ == "__main__":
    unittest.main()
