"""Themes, layers and sharp art, as they come out in pictures."""

import json
import unittest

from harness import ProgramCase, png_of, png_size
from pictures import Picture

RED, GREEN, BLUE, WHITE = b"\xff\0\0", b"\0\xff\0", b"\0\0\xff", b"\xff\xff\xff"
SKY = b"\x10\x20\x30"

# Room pixels are two more than the picture's, as 17 rows are 272 pixels.
ROWS = ["." * 60] * 15 + ["..P".ljust(58, ".") + "F.", "#" * 60]
BARE = {"sky": "#102030", "backdrops": [], "scenery": []}


class SceneryCase(ProgramCase):
    def paint(self, name, width, height, *colours, alpha=255):
        """Upright stripes, a pixel wide."""
        row = b"".join(colours[x % len(colours)] + bytes([alpha]) for x in range(width))
        return self.write(name, png_of((width, height), (b"\0" + row) * height, colour=6))

    def level(self, theme=None, **keys):
        return {"tiles": ROWS, "theme": "own", "themes": {"own": {**BARE, **(theme or {})}}, **keys}

    def shot(self, level, script="1"):
        path = self.write("level.json", level) if isinstance(level, dict) else level
        done = self.ledge("sim", path, "--input", "-", "--screenshot", "shot.png", input=script)
        self.hash, self.messages = json.loads(done.stdout)["hash"], done.stderr
        return Picture(self.folder / "shot.png")

    def render(self, level):
        self.ledge("render", self.write("level.json", level) if isinstance(level, dict) else level, "out.png")
        return Picture(self.folder / "out.png")

    def assert_same(self, first, second):
        self.assertTrue(first.rows == second.rows, "the pictures differ")


class ThemeTest(SceneryCase):
    def test_what_is_left_out_is_inherited(self):
        for parent, theme in ("outdoors", {}), ("castle", {"extends": "castle"}):
            self.assert_same(
                self.shot({"tiles": ROWS, "theme": parent}),
                self.shot({"tiles": ROWS, "theme": "own", "themes": {"own": theme}}),
            )

    def test_a_level_hides_a_shipped_theme_unless_it_extends_it(self):
        for looks, theme in ("outdoors", {}), ("castle", {"extends": "castle"}):
            self.assert_same(
                self.shot({"tiles": ROWS, "theme": looks}),
                self.shot({"tiles": ROWS, "theme": "castle", "themes": {"castle": theme}}),
            )

    def test_the_default_theme_can_be_defined_anew(self):
        self.assertEqual(self.shot({"tiles": ROWS, "themes": {"outdoors": BARE}}).at(240, 200), SKY)
        themes = {"outdoors": BARE, "own": {}}
        self.assertEqual(self.shot({"tiles": ROWS, "theme": "own", "themes": themes}).at(240, 200), SKY)

    def test_own_backdrops_replace_the_shipped_ones(self):
        backdrops = [{"sprite": self.paint("hill.png", 40, 20, RED), "repeat": "none", "offset": [100, -50]}]
        picture = self.shot(self.level({"backdrops": backdrops}))
        self.assertEqual(picture.columns(RED, 210), list(range(100, 140)))
        self.assertEqual(picture.lines(RED, 120), list(range(200, 220)))
        self.assertEqual(len(picture.columns(SKY, 210)), 440)

    def test_anchors_and_drift(self):
        self.paint("spot.png", 10, 10, RED)
        for anchor, top in ("top", 0), ("centre", 130):
            backdrop = {
                "sprite": "spot.png",
                "anchor": anchor,
                "repeat": False,
                "offset": [200, 0],
                "drift": 0.5,
            }
            picture = self.shot(self.level({"backdrops": [backdrop]}), "40")
            self.assertEqual((picture.columns(RED, top)[0], picture.lines(RED, 220)[0]), (220, top))

    def test_with_no_sky_the_first_backdrop_is_carried_on(self):
        theme = {"backdrops": [self.paint("strip.png", 30, 30, RED)]}
        picture = self.shot({"tiles": ROWS, "theme": "own", "themes": {"own": theme}})
        self.assertEqual(len(picture.columns(RED, 60)), 480)

    def test_pictures_for_blocks_entities_and_scenery(self):
        theme = {
            "sprites": {
                "ground": self.paint("rock.png", 16, 16, RED),
                "player": self.paint("me.png", 12, 12, GREEN),
            },
            "scenery": [self.paint("weed.png", 8, 4, BLUE)],
        }
        picture = self.shot(self.level(theme))
        self.assertEqual(len(picture.columns(RED, 260)), 480)
        self.assertEqual(len(picture.columns(GREEN, 245)), 12)
        self.assertGreaterEqual(len(picture.columns(BLUE, 252)), 8)

    def test_a_block_is_dressed_apart_from_the_one_whose_sprite_it_borrows(self):
        level = self.level(
            {"sprites": {"moss": self.paint("moss.png", 16, 16, GREEN)}},
            tiles=ROWS[:-1] + ["m" + "#" * 59],
            legend={"m": "moss"},
            blocks={"moss": {"extends": "ground"}},
        )
        self.assertEqual(self.shot(level).columns(GREEN, 260), list(range(16)))

    def test_a_game_keeps_a_theme_in_its_definitions_and_its_sprites(self):
        self.write("pack.json", {"name": "Moon", "levels": ["one.json"], "include": ["game.json"]})
        self.write("game.json", {"themes": {"moon": {"scenery": []}}})
        self.paint("sprites/moon/backdrop.0.png", 480, 270, BLUE)
        self.paint("sprites/moon/ground.png", 16, 16, RED)
        picture = self.shot(self.write("one.json", {"tiles": ROWS, "theme": "moon"}))
        self.assertEqual((picture.at(240, 200), picture.at(240, 260)), (BLUE, RED))

    def test_a_backdrop_is_as_sharp_as_its_game_says(self):
        self.write("pack.json", {"levels": ["one.json"], "include": [], "art_tile": 32})
        backdrop = {
            "sprite": self.paint("sea.png", 80, 40, RED),
            "frames": 2,
            "repeat": False,
            "anchor": "centre",
        }
        picture = self.shot(self.write("one.json", self.level({"backdrops": [backdrop]})))
        self.assertEqual(picture.columns(RED, 270), list(range(40)))

    def test_a_pack_is_told_of_a_theme_that_its_game_lacks(self):
        self.write("game.json", {"themes": {"moon": {}}})
        self.write("one.json", {"tiles": ROWS})
        self.write("pack.json", {"levels": ["one.json"], "include": ["game.json"], "title": {"theme": "mon"}})
        self.assertIn('unknown theme "mon"; did you mean "moon"?', self.ledge("check", "pack.json").stderr)


class LayerTest(SceneryCase):
    def layered(self, *layers, **keys):
        blocks = {"leaf": {"extends": "ground", "sprite": self.paint("leaf.png", 16, 16, GREEN)}}
        theme = {"sprites": {"player": self.paint("me.png", 12, 12, RED)}}
        return self.level(theme, legend={"l": "leaf"}, blocks=blocks, layers=layers, **keys)

    def test_behind_in_front_and_fading_change_no_run(self):
        hedge = {"tiles": ["lllll"], "offset": [0, 240]}
        self.shot({"tiles": ROWS})
        plain = self.hash
        for keys, colour in (
            ({}, RED),
            ({"front": True}, GREEN),
            ({"front": True, "fades": True}, b"\xaf\x50\0"),
        ):
            self.assertEqual(self.shot(self.layered({**hedge, **keys})).at(40, 248), colour)
            self.assertEqual((self.hash, self.messages), (plain, ""))
        left = self.shot(self.layered({**hedge, "front": True, "fades": True}), "90 right")
        self.assertEqual(left.at(40, 248), GREEN)

    def test_parallax_is_a_share_of_the_camera_s_movement(self):
        layers = [
            {"tiles": [""] * (3 + row) + ["." * 25 + "l"], "parallax": share}
            for row, share in enumerate([1, 0.5, 0])
        ]
        picture = self.shot(self.layered(*layers), "260 right")
        near, half, still = (400 - picture.columns(GREEN, 54 + 16 * row)[0] for row in range(3))
        self.assertGreater(near, 100)
        self.assertAlmostEqual(half, near / 2, delta=1)
        self.assertEqual(still, 0)

    def test_opacity_tint_and_repeating(self):
        picture = self.shot(self.layered({"tiles": ["l.", ".."], "repeat": "both", "tint": "#ff80ff"}))
        self.assertEqual(picture.columns(b"\0\x80\0", 100), [x for x in range(480) if x % 32 < 16])
        picture = self.shot(self.layered({"tiles": ["l"], "offset": [96, 96], "opacity": 0.5}))
        self.assertEqual(picture.at(100, 100), b"\x07\x8f\x17")

    def test_terrain_joins_as_the_room_s_does(self):
        mound = [""] * 5 + ["." * 10 + "##", "." * 9 + "#####", "." * 9 + "##.##"]
        solid = [row.ljust(60, ".") for row in mound] + ROWS[len(mound) :]
        self.assert_same(
            self.render(self.level(tiles=solid)), self.render(self.level(layers=[{"tiles": mound}]))
        )

    def test_a_goal_in_a_layer_is_no_goal(self):
        level = {
            "tiles": ["P.", "##"],
            "blocks": {"prize": {"extends": "coin", "rules": [{"on": "overlap", "do": [{"win": True}]}]}},
            "layers": [{"tiles": ["x"], "legend": {"x": "prize"}}],
        }
        messages = self.ledge("check", self.write("level.json", level)).stderr
        self.assertIn("no goal", messages)
        self.assertNotIn("unused", messages)

    def test_they_come_back_from_tiled(self):
        cellar = {
            "tiles": ["....", "####"],
            "legend": {"l": "brick"},
            "layers": [{"tiles": ["l.é"], "legend": {"é": "leaf"}}],
        }
        level = self.layered(
            {"tiles": ["l?l"], "front": True},
            {"sprite": "me.png", "offset": [90, 9]},
            areas={"cellar": cellar},
        )
        before = self.render(level)
        self.ledge("convert", "level.json", "map.tmj")
        self.ledge("convert", "map.tmj", "back.json")
        self.assert_same(before, self.render("back.json"))
        self.assertNotIn("unused", self.ledge("check", "back.json").stderr)


class SharpArtTest(SceneryCase):
    def test_the_picture_has_the_pixels_that_the_art_needs(self):
        for art_tile, sharpness, stripe in (8, 1, 2), (16, 1, 1), (24, 3, 2), (32, 2, 1), (64, 4, 1):
            rock = self.paint("rock.png", art_tile, art_tile, RED, BLUE)
            level = self.level({"art_tile": art_tile, "sprites": {"ground": rock}})
            picture = self.shot(level)
            self.assertEqual(picture.size, (480 * sharpness, 270 * sharpness))
            wanted = [x for x in range(480 * sharpness) if x // stripe % 2 == 0]
            self.assertEqual(picture.columns(RED, 260 * sharpness), wanted)
            self.assertEqual(self.render(level).size, (960 * sharpness, 272 * sharpness))

    def test_finer_art_is_averaged(self):
        level = self.level(
            {"art_tile": 128, "sprites": {"ground": self.paint("rock.png", 128, 128, RED, BLUE)}}
        )
        self.assertEqual(self.shot(level).at(900, 1050), b"\x80\0\x80")

    def test_a_block_s_picture_is_sharp_without_saying_so_but_not_in_render(self):
        level = {
            "tiles": ROWS,
            "blocks": {"ground": {"extends": "ground", "sprite": self.paint("rock.png", 32, 32, RED, BLUE)}},
        }
        self.assertEqual(self.shot(level).columns(RED, 520), list(range(0, 960, 2)))
        self.assertEqual(self.render(level).size, (960, 272))

    def test_a_gif_is_at_most_twice_the_size(self):
        level = self.level({"art_tile": 64, "sprites": {"ground": self.paint("rock.png", 64, 64, RED)}})
        self.ledge(
            "sim", self.write("level.json", level), "--ticks", "4", "--gif", "a.gif", "--screenshot", "a.png"
        )
        self.assertEqual((self.folder / "a.gif").read_bytes()[6:10], b"\xc0\x03\x1c\x02")
        self.assertEqual(png_size(self.folder / "a.png"), (1920, 1080))

    def test_partial_alpha(self):
        picture = self.shot(self.level({"backdrops": [self.paint("mist.png", 480, 270, WHITE, alpha=51)]}))
        self.assertEqual(picture.at(240, 100), bytes(51 + value * 204 // 255 for value in SKY))

    def test_sharp_art_keeps_its_size_and_moves_by_its_own_pixels(self):
        level = self.level({"art_tile": 64, "sprites": {"player": self.paint("me.png", 45, 50, GREEN)}})
        spans = [self.shot(level, f"{ticks} right").columns(GREEN, 1000) for ticks in range(2, 7)]
        self.assertEqual({len(span) for span in spans}, {45})
        self.assertGreater(len({span[0] % 4 for span in spans}), 2)

    def test_a_camera_between_pixels_leaves_no_gap(self):
        level = self.level({"art_tile": 64, "sprites": {"ground": self.paint("rock.png", 64, 64, RED)}})
        for ticks in range(200, 204):
            self.assertEqual(len(self.shot(level, f"{ticks} right").columns(RED, 1079)), 1920)


class MistakeTest(SceneryCase):
    def test_each_is_explained_in_its_place(self):
        def themed(**theme):
            return {"themes": {"moon": theme}}

        chain = {f"t{number}": {"extends": f"t{number + 1}"} for number in range(20)} | {"t20": {}}
        for keys, words in [
            ({**themed(), "theme": "mon"}, 'unknown theme "mon"; did you mean "moon"?'),
            (themed(extends="castel"), 'did you mean "castle"?'),
            ({"themes": {"a": {"extends": "b"}, "b": {"extends": "a"}}}, "makes a cycle"),
            ({"themes": chain}, "longer than the limit of 16"),
            (themed(sky="blue"), 'a colour, such as "#203060"'),
            (themed(background=[]), 'did you mean "backdrops"?'),
            (themed(backdrops=["none.png"]), 'there is no file "none.png"'),
            (themed(backdrops=[{"parallax": 1}]), '"sprite"'),
            (themed(backdrops=[{"sprite": "coin", "parallax": [1]}]), "[x, y]"),
            (themed(scenery=["coin"] * 65), "the limit is 64"),
            (themed(sprites={"walkr": "coin"}), 'did you mean "walker"?'),
            ({"layers": [["#"]]}, "a layer, such as"),
            ({"layers": [{}]}, 'a layer needs "tiles"'),
            ({"layers": [{"tiles": ["#"], "sprite": "coin"}]}, "not both"),
            ({"layers": [{"tiles": ["#w"]}]}, '"w" is the entity "walker"'),
            ({"layers": [{"tiles": ["é"]}]}, 'unknown symbol "é"'),
            ({"layers": [{"tiles": ["#"], "opacity": 2}]}, "opacity"),
        ]:
            with self.subTest(words):
                messages = self.ledge(
                    "check", self.write("level.json", {"tiles": ROWS, **keys}), status=1
                ).stderr
                self.assertRegex(messages, r"^level\.json:\d+:\d+: error: ")
                self.assertIn(words, messages)
                self.assertEqual(messages.count(": error: "), 1, messages)


if __name__ == "__main__":
    unittest.main()
