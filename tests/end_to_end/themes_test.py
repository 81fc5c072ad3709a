"""The shipped themes, their weather, and the inlays that break up terrain."""

import json
import unittest

from harness import ROOT
from pictures import BLUE, GREEN, NIGHT, RED, PictureCase, drawn, strip

INDEX = json.loads((ROOT / "assets/sprites/sprites.json").read_text())["sprites"]
THEMES = [name.partition("/")[0] for name in INDEX if name.endswith("/backdrop.0")]
ROWS = ["." * 30] * 15 + ["..P".ljust(28, ".") + "F.", "#" * 30]
MASS = ["P".ljust(39, ".") + "F"] + ["#" * 40] * 16


def plain(width, height, colour):
    return drawn(width, height, lambda x, y: colour)


class ThemesCase(PictureCase):
    def game(self, level, sprites=None):
        self.write("pack.json", {"levels": ["one.json"]})
        for name, content in (sprites or {}).items():
            self.write(f"sprites/{name}", content)
        return self.write("one.json", {"tiles": ROWS, **level})


class ShippedTest(ThemesCase):
    def test_each_has_all_its_terrain_its_map_and_its_tune(self):
        parts = "ground ground.inlay slope_up wall wall.inlay back_wall one_way brick map.land map.tree"
        for theme in THEMES:
            prefix = "" if theme == "outdoors" else f"{theme}/"
            self.assertLessEqual({prefix + part for part in parts.split()}, INDEX.keys())
            self.assertTrue((ROOT / f"assets/music/{theme}.ogg").exists(), theme)

    def test_the_manual_lists_every_prop(self):
        lines = (ROOT / "docs/scenery.md").read_text().splitlines()
        for theme, _, prop in (name.partition("/prop.") for name in INDEX if "/prop." in name):
            self.assertIn(f"`{prop}`", next(line for line in lines if line.startswith(f"| `{theme}` |")))

    def test_a_level_s_theme_of_the_same_name_has_nothing_of_it(self):
        ordinary = self.shot(self.write("level.json", {"tiles": ROWS}))
        own = self.shot(self.write("level.json", {"tiles": ROWS, "theme": "frost", "themes": {"frost": {}}}))
        self.assertTrue(own.rows == ordinary.rows)

    def test_a_game_s_theme_of_the_same_name_keeps_the_game_s_sprites(self):
        sprites = {"frost/backdrop.0.png": plain(480, 270, BLUE), "frost/ground.png": strip(RED)}
        picture = self.shot(self.game({"theme": "frost", "themes": {"frost": {}}}, sprites))
        self.assertEqual((picture.at(240, 100), picture.at(240, 260)), (BLUE, RED))


class WeatherTest(ThemesCase):
    def test_it_falls_in_front_of_the_terrain(self):
        self.write("flake.png", plain(2, 2, RED))
        self.magick("flake.png", "-background", "none", "-extent", "480x270", "png32:tile.png")
        sprites = {
            "moon/backdrop.0.png": plain(480, 270, NIGHT),
            "moon/weather.0.png": (self.folder / "tile.png").read_bytes(),
            "sprites.json": {"format": 1, "sprites": {"moon/weather.0": {"drift": 1, "fall": 2}}},
        }
        level = self.game({"theme": "moon", "tiles": MASS}, sprites)
        self.assertEqual(self.shot(level, "30").lines(RED, 30), [60, 61])
        self.assertEqual(self.shot(level, "40").lines(RED, 40), [80, 81])

    def test_it_goes_with_the_shipped_backdrops(self):
        def is_clear(picture):
            return all(len(picture.columns(NIGHT, y)) == 480 for y in range(40, 100))

        for theme, clear in ({}, False), ({"backdrops": []}, True):
            themes = {"own": {"extends": "frost", "sky": "#102030", **theme}}
            picture = self.shot(self.write("level.json", {"tiles": MASS, "theme": "own", "themes": themes}))
            later = self.shot("level.json", "20")
            self.assertEqual(picture.rows[-40000:] == later.rows[-40000:], clear)
        self.assertTrue(
            is_clear(self.shot(self.game({"theme": "frost"}, {"backdrop.0.png": plain(480, 270, NIGHT)})))
        )


class InlayTest(ThemesCase):
    SPRITES = {"ground.png": strip(GREEN), "ground.inlay.png": strip(RED, BLUE, side=32)}

    def inlays(self, rows):
        """The cells that show one, and which."""
        index = {"format": 1, "sprites": {"ground.inlay": {"frames": 2}}}
        picture = self.render(self.game({"tiles": rows}, {**self.SPRITES, "sprites.json": index}))
        cells = ((column, row) for row in range(len(rows)) for column in range(len(rows[0])))
        colours = {(column, row): picture.at(column * 16 + 8, row * 16 + 8) for column, row in cells}
        return {cell: colour for cell, colour in colours.items() if colour in (RED, BLUE)}

    def test_whole_ones_lie_inside_a_mass(self):
        cells = self.inlays(MASS)
        self.assertEqual(set(cells.values()), {RED, BLUE})
        self.assertGreater(min(row for _, row in cells), 1)
        for column, row in cells:
            self.assertTrue(cells.keys() & {(column - 1, row), (column + 1, row)})
            self.assertTrue(cells.keys() & {(column, row - 1), (column, row + 1)})

    def test_thin_terrain_has_none(self):
        self.assertEqual(self.inlays(MASS[:1] + (MASS[1:4] + ["." * 40]) * 4), {})

    def test_a_game_s_own_ground_has_no_shipped_ones(self):
        picture = self.render(self.game({"tiles": MASS}, {"ground.png": strip(GREEN)}))
        for y in range(24, 272, 16):
            self.assertEqual(len(picture.columns(GREEN, y)), 640)


if __name__ == "__main__":
    unittest.main()
