"""A level's tilesets, and the layers and entities that show their tiles."""

import unittest

from pictures import BLUE, GREEN, MAGENTA, NIGHT, RED, YELLOW, PictureCase, drawn, strip

# The picture's rows are two less than the room's.
ROWS = ["." * 60] * 15 + ["..P.o".ljust(58, ".") + "F.", "#" * 60]
FLOOR = 260


class TileArtTest(PictureCase):
    def level(self, *layers, tileset=None, **keys):
        self.write("set.png", strip(RED, GREEN, BLUE, YELLOW))
        tilesets = [{"image": "set.png", **(tileset or {})}]
        level = {"tiles": ROWS, "tilesets": tilesets, "background": "#102030", "layers": list(layers)}
        return self.write("level.json", {**level, **keys})

    def test_the_words_of_a_grid(self):
        picture = self.render(self.level({"grid": [". 1x2  2+3@8,0 .x2 4?"]}))
        self.assertEqual(picture.columns(RED, 0), list(range(16, 48)))
        self.assertEqual(picture.columns(GREEN, 0), list(range(48, 56)))
        self.assertEqual(picture.columns(BLUE, 0), list(range(56, 72)))
        self.assertEqual(picture.columns(YELLOW, 0), [])
        self.assertEqual(self.render("level.json", "--plain").columns(YELLOW, 0), list(range(96, 112)))

    def test_a_bound_tile_stands_for_its_block_and_changes_no_run(self):
        self.shot(self.write("bare.json", {"tiles": ROWS}), "60 right")
        bare = self.hash
        level = self.level({"grid": [""] * 15 + [".x4 4! 2", "1!x60"]})
        picture = self.shot(level)
        self.assertEqual((len(picture.columns(RED, FLOOR)), len(picture.columns(YELLOW, 245))), (480, 16))
        picture = self.shot(level, "60 right")
        self.assertEqual((picture.columns(YELLOW, 245), len(picture.columns(GREEN, 245))), ([], 16))
        self.assertEqual(self.hash, bare)

    def test_ledge_draws_what_a_block_becomes(self):
        rows = ROWS[:12] + ["..?"] + ROWS[13:]
        level = self.level({"grid": [""] * 12 + [".x2 3!"]}, tiles=rows)
        self.assertEqual(self.shot(level).at(40, 198), BLUE)
        self.assertNotIn(self.shot(level, "20 jump\n60").at(40, 198), (BLUE, NIGHT))

    def test_an_object_goes_with_the_last_of_its_cells(self):
        rows = ROWS[:15] + ["..P.o...o".ljust(58, ".") + "F.", ROWS[16]]
        level = self.level({"objects": [{"tile": 4, "at": [64, 200], "cells": [4, 15, 5, 1]}]}, tiles=rows)
        self.assertEqual(self.shot(level, "30 right").at(70, 205), YELLOW)
        self.assertEqual(self.shot(level, "90 right").at(70, 205), NIGHT)

    def test_covered_cells_are_not_drawn(self):
        picture = self.shot(self.level(covered=[""] * 16 + ["." * 10 + "##"]))
        self.assertEqual(picture.columns(NIGHT, FLOOR), list(range(160, 192)))

    def test_an_entitys_picture_moves_and_turns_with_it(self):
        self.write("half.png", drawn(16, 16, lambda x, y: RED if x < 8 else GREEN))
        rows = ROWS[:15] + ["..P.....#".ljust(58, ".") + "F.", ROWS[16]]
        walker = {"type": "walker", "at": [10, 15]}
        self.shot(self.level(tiles=rows, entities=[walker]), "120")
        bare = self.hash
        level = self.level(
            tiles=rows, entities=[{**walker, "picture": {"tile": 1}}], tileset={"image": "half.png"}
        )
        early, late = self.shot(level), self.shot(level, "120")
        self.assertEqual(self.hash, bare)
        self.assertEqual((early.at(163, 245), early.at(172, 245)), (RED, GREEN))
        self.assertEqual(late.columns(GREEN, 245)[-1] + 1, late.columns(RED, 245)[0])

    def test_an_animation_goes_by_milliseconds(self):
        level = self.level(
            {"grid": [""] * 5 + ["1"]}, tileset={"tiles": [{"id": 0, "animation": [[1, 100], [2, 400]]}]}
        )
        self.assertEqual(
            [self.shot(level, str(ticks)).at(4, 84) for ticks in (5, 6, 29, 30)], [GREEN, BLUE, BLUE, GREEN]
        )

    def test_parallax_counts_from_the_origin(self):
        layer = {"objects": [{"tile": 1, "at": [100, 100]}], "parallax": [0.5, 1], "origin": [40, 0]}
        self.assertEqual(self.shot(self.level(layer)).columns(RED, 104)[0], 100 + (240 - 40) // 2)
        self.assertEqual(self.render("level.json").columns(RED, 104)[0], 100)

    def test_a_picture_repeats_with_no_seam_at_any_sharpness(self):
        self.write("odd.png", drawn(37, 23, lambda x, y: RED))
        tileset = {"image": "odd.png", "size": [37, 23], "art_tile": 35}
        picture = self.shot(
            self.level({"tile": 1, "repeat": "both", "parallax": 0.3}, tileset=tileset), "9 right"
        )
        self.assertEqual(picture.size, (1440, 810))
        self.assertEqual(
            (len(picture.columns(RED, 400)), picture.lines(RED, 720)[:700]), (1440, list(range(700)))
        )

    def test_parts_of_a_picture_and_tiles_that_fit_their_cells(self):
        tileset = {"fit": True, "keep_shape": True, "tiles": [{"id": 9, "part": [16, 0, 32, 16]}]}
        picture = self.render(self.level({"grid": ["10"], "cell": 32}, tileset=tileset))
        self.assertEqual(picture.lines(GREEN, 0), list(range(8, 24)))
        self.assertEqual(picture.columns(BLUE, 16), list(range(16, 32)))

    def test_a_front_layer_fades_for_the_hero(self):
        wall = {"grid": [""] * 15 + [".x2 1x2"], "front": True}
        self.assertEqual(self.shot(self.level(wall)).at(56, 245), RED)
        self.assertNotIn(self.shot(self.level({**wall, "fades": True})).at(56, 245), (RED, NIGHT))

    def test_gif_and_jpeg_pictures(self):
        self.write("flat.png", strip(RED, MAGENTA))
        self.magick("flat.png", "-repage", "48x16+16+0", "flat.gif")
        self.magick("flat.png", "-interlace", "plane", "-quality", "100", "flat.jpg")
        picture = self.render(
            self.level({"grid": ["1 2 3"]}, tileset={"image": "flat.gif", "transparent": "#ff00ff"})
        )
        self.assertEqual([picture.at(x, 8) for x in (8, 24, 40)], [NIGHT, RED, NIGHT])
        picture = self.render(self.level({"grid": ["1"]}, tileset={"image": "flat.jpg"}))
        self.assertLess(max(abs(a - b) for a, b in zip(picture.at(8, 8), RED)), 4)

    def test_a_picture_is_judged_by_its_header_and_has_a_stand_in(self):
        huge = "is larger than the limit of 8192 pixels"
        cases = {
            "missing.png": (None, "does not exist"),
            "wide.gif": (b"GIF89a\xff\xff\1\0\0\0\0,\0\0\0\0\1\0\1\0\0", huge),
            "frame.gif": (b"GIF89a\1\0\1\0\0\0\0!\xfe\1x\0,\0\0\0\0\xff\xff\1\0\0", huge),
            "wide.jpg": (b"\xff\xd8\xff\xe0\0\4ab\xff\xc2\0\x0b\x08\0\1\xff\xff\3", huge),
            "short.jpg": (b"\xff\xd8\xff\xe0\0\x40", "is a damaged JPEG"),
            "cut.png": (strip(RED)[:-20], "is a damaged or unfinished PNG"),
        }
        ground = self.shot(self.level()).at(100, FLOOR)
        for name, (content, words) in cases.items():
            with self.subTest(name):
                if content:
                    self.write(name, content)
                picture = self.shot(
                    self.level({"grid": [""] * 5 + ["1"] + [""] * 10 + ["1!x60"]}, tileset={"image": name})
                )
                self.assertIn(f'warning: the picture "{name}" {words}', self.messages)
                self.assertEqual(picture.at(100, FLOOR), ground)
                self.assertNotEqual(picture.at(4, 84), NIGHT)

    def test_mistakes(self):
        for layer, keys, words in (
            ({"grid": ["1 2q"]}, {}, 'a cell of a grid is "."'),
            ({"grid": ["1@200,0"]}, {}, 'a cell of a grid is "."'),
            ({"grid": ["1x32768 1"]}, {}, "past the limit of 32,768 cells"),
            ({"grid": ["+".join("1" * 1000) + "x32768"]}, {}, "past the limit of 32 million tiles"),
            ({"grid": ["1 9"]}, {"tileset": {"first": 5}}, "no tileset has tile 1"),
            ({"grid": ["1"], "objects": []}, {}, 'has "grid" or "objects", not both'),
            ({"objects": [{"at": [0, 0]}]}, {}, '"tile" is missing'),
            ({"tile": "1!"}, {}, "a tile's number"),
            ({"tile": 1}, {"covered": ["#x"]}, "for a cell that is covered"),
            ({"tile": 1}, {"tilesets": [{"image": "set.png"}] * 2}, 'needs a "first" number above'),
            ({"tile": 1}, {"tilesets": [{}]}, 'a tileset needs an "image"'),
        ):
            with self.subTest(words):
                self.assertIn(words, self.ledge("check", self.level(layer, **keys), status=1).stderr)


if __name__ == "__main__":
    unittest.main()
