"""Tiled maps in their own art, beside what Tiled itself draws."""

import json
import unittest

from maps import ACROSS, DIAGONAL, DOWN, box, objects, properties, tiled_map, tiles
from pictures import BLUE, GREEN, MAGENTA, NIGHT, RED, YELLOW, PictureCase, drawn, noise, strip

SHEET = {"name": "set", "image": "set.png"}
GROUND = tiles("Ground", *["." * 30] * 16, "1" * 30)
START = objects("Start", box(2, 15, type="hero"))


def row_15(name, text, **more):
    """A layer with tiles just above the ground."""
    return tiles(name, *["." * 30] * 15, text.ljust(30, "."), "." * 30, **more)


class ArtCase(PictureCase):
    def map(self, *layers, tileset=SHEET, **more):
        self.write("set.png", strip(RED, GREEN, BLUE, YELLOW))
        more = {"orientation": "orthogonal", "backgroundcolor": "#102030", **more}
        layers = [{"visible": True, "opacity": 1, **layer} for layer in layers]
        return self.write("map.tmj", tiled_map(*layers, tileset=tileset, **more))


class AsTiledDrawsTest(ArtCase):
    def assert_as_tiled(self, name, *options, tolerance=0.0):
        self.render(name, *options)
        self.assertLessEqual(self.unlike(self.rasterize(name, "--no-smoothing"), "out.png"), tolerance)

    def test_flips_margins_tints_offsets_and_groups(self):
        self.write("noise.png", noise(57, 39))
        tileset = {"name": "set", "image": "noise.png", "margin": 3, "spacing": 1}
        flips = [
            across | down | diagonal
            for across in (0, ACROSS)
            for down in (0, DOWN)
            for diagonal in (0, DIAGONAL)
        ]
        flipped = {
            **tiles("Ground", "." * 8, "." * 8),
            "data": [5 | bits for bits in flips] + [1, 2, 3, 4, 5, 6, 0, 0],
        }
        inner = {**tiles("Decor", ".123....", "........"), "visible": True, "opacity": 0.5, "offsetx": 3}
        group = {
            "type": "group",
            "name": "G",
            "layers": [inner],
            "opacity": 0.8,
            "tintcolor": "#80c0ff",
            "offsety": 5,
        }
        hidden = tiles("Hidden", "4" * 8, "4" * 8, visible=False)
        self.render(self.map(flipped, group, hidden, tileset=tileset), "--plain")
        self.assertEqual(self.unlike(self.rasterize("map.tmj"), "out.png", "-crop", "128x32+0+0"), 0)

    def test_large_tiles_in_each_order_with_an_offset_and_a_clear_colour(self):
        self.write(
            "large.png", drawn(64, 24, lambda x, y: MAGENTA if x % 32 > y + 8 else bytes([x * 4, y * 9, 99]))
        )
        tileset = {"name": "set", "image": "large.png", "tilewidth": 32, "tileheight": 24}
        tileset |= {"transparentcolor": "#ff00ff", "tileoffset": {"x": -5, "y": 3}}
        layer = tiles("Decor", "......", "......", ".12...", ".21...", "......")
        layer["data"][21] = 1 | DIAGONAL
        for order in "right-down", "left-up":
            with self.subTest(order):
                self.assert_as_tiled(self.map(layer, tileset=tileset, renderorder=order), "--plain")

    def test_a_collection_with_tiles_that_become_entities(self):
        self.write("a.png", noise(16, 16))
        self.write("b.png", noise(20, 40))
        tileset = [
            {"id": 0, "image": "a.png"},
            {"id": 6, "image": "b.png", "imagewidth": 20, "imageheight": 40},
        ]
        ground = tiles("Ground", "......", "......", "......", "111111")
        enemies = tiles("Enemies", "......", "......", "...7..", "......")
        self.assert_as_tiled(self.map(ground, enemies, tileset=tileset), "--plain")

    def test_objects_and_image_layers(self):
        self.write("noise.png", noise(32, 16))
        self.write("sky.png", noise(40, 30))
        things = objects(
            "Scenery",
            box(2, 4, 2, 3, gid=1, id=1),
            box(3, 3, 2, 1, gid=2 | ACROSS, id=2),
            box(7, 3, 2, 1, gid=1 | DOWN, rotation=90, id=3),
            box(10, 3, 2, 2, gid=2, rotation=-180, id=4),
            box(5, 5, gid=1, id=5, visible=False),
        )
        things["objects"] = [{"visible": True, **thing} for thing in things["objects"]]
        image = {"type": "imagelayer", "name": "Sky", "image": "sky.png", "offsetx": 150, "offsety": 70}
        tileset = {
            "name": "set",
            "image": "noise.png",
            "objectalignment": "center",
            "tileoffset": {"x": 2, "y": 1},
        }
        start = objects("Start", box(18, 7, type="hero"), visible=False)
        self.render(self.map(image, things, start, tileset=tileset, size=(20, 8)))
        self.assertEqual(
            self.unlike(self.rasterize("map.tmj", "--no-smoothing"), "out.png", "-crop", "240x128+0+0"), 0
        )

    def test_an_image_layer_with_an_old_offset_or_with_both(self):
        self.write("square.png", strip(MAGENTA))
        layers = "".join(
            f'<imagelayer {place}><image source="square.png"/></imagelayer>'
            for place in ('x="48" y="16"', 'y="32" offsetx="0" offsety="32"')
        )
        size = 'width="4" height="5" tilewidth="16" tileheight="16"'
        self.write("map.tmx", f'<map orientation="orthogonal" {size}>{layers}</map>')
        picture = self.render("map.tmx")
        self.assertEqual([picture.lines(MAGENTA, x)[0] for x in (50, 14)], [16, 32])

    def test_an_object_at_any_angle(self):
        things = objects("Scenery", box(2, 4, 4, 2, gid=1, rotation=30, id=1, visible=True))
        start = objects("Start", box(18, 7, type="hero"), visible=False)
        picture = self.render(self.map(things, start, size=(20, 8)))
        self.assertAlmostEqual(picture.count(RED), 64 * 32, delta=150)
        self.assertLess(self.unlike(self.rasterize("map.tmj"), "out.png", "-crop", "128x128+0+0"), 0.02)

    def test_an_infinite_map(self):
        chunks = [
            {"x": -16, "y": -2, "width": 2, "height": 1, "data": [1, 2]},
            {"x": 4, "y": 3, "width": 1, "height": 1, "data": [3]},
        ]
        layer = {"type": "tilelayer", "name": "Ground", "chunks": chunks}
        picture = self.render(self.map(layer, size=(9, 9), infinite=True), "--plain")
        self.assertEqual(picture.size, (21 * 16, 6 * 16))
        self.assertEqual([picture.at(0, 0), picture.at(16, 0), picture.at(335, 95)], [RED, GREEN, BLUE])


class InPlayTest(ArtCase):
    def test_a_coin_goes_and_the_water_round_it_stays(self):
        name = self.map(GROUND, row_15("Water", "....33"), row_15("Coins", "....4"), START)
        before, after = self.shot(name), self.shot(name, "150 right")
        self.assertEqual(len(before.columns(RED, 260)), 480)
        self.assertEqual((before.at(70, 245), after.at(70, 245)), (YELLOW, BLUE))

    def test_objects_keep_their_pictures(self):
        things = [
            box(5, 16, gid=4, type="coin"),
            box(20, 16, gid=2, type="slime"),
            box(25, 16, gid=3, type="Statue"),
        ]
        name = self.map(GROUND, START, objects("Things", *things))
        before, after = self.shot(name), self.shot(name, "70 right")
        self.assertEqual([len(before.columns(colour, 245)) for colour in (YELLOW, GREEN, BLUE)], [16, 16, 16])
        self.assertEqual([len(after.columns(colour, 245)) for colour in (YELLOW, GREEN, BLUE)], [0, 16, 16])
        self.assertLess(after.columns(GREEN, 245)[0], before.columns(GREEN, 245)[0] - 16)
        self.assertEqual(after.columns(BLUE, 245)[0], 400)

    def test_shapes_are_drawn_only_where_the_art_does_not_show_them(self):
        art = {**GROUND, "name": "Tile Layer 1"}
        shapes = objects("Collision", box(0, 16, 30, 1), box(10, 10, 2, 1))
        things = objects(
            "Things", box(20, 15, type="coin"), box(24, 15, type="spikes"), box(26, 15, type="spikes")
        )
        picture = self.shot(self.map(art, row_15("Decor", "." * 26 + "2"), shapes, things, START))
        self.assertEqual(len(picture.columns(RED, 260)), 480)
        self.assertEqual(picture.at(170, 165), NIGHT)
        self.assertNotIn(NIGHT, (picture.at(328, 246), picture.at(388, 252)))
        self.assertEqual(len(picture.columns(GREEN, 252)), 16)

    def test_a_picture_of_the_whole_level_shows_its_shapes_and_a_background_does_not(self):
        for name, width, shows in (
            ("stage.png", 480, True),
            ("sky.png", 480, False),
            ("hills.png", 400, False),
        ):
            self.write(name, drawn(width, 272, lambda x, y: MAGENTA))
            layers = {"type": "imagelayer", "image": name}, objects("Ground", box(0, 16, 30, 1)), START
            self.assertEqual(self.shot(self.map(*layers, size=(30, 17))).at(200, 264) == MAGENTA, shows, name)

    def test_a_goal_is_its_picture_or_a_sprite_that_fits_it(self):
        def shot(*goal):
            return self.shot(self.map(GROUND, START, objects("a", *goal)))

        bare, marked = shot(), shot(box(20, 15, name="exit"))
        changed = [y for y in range(270) if any(bare.at(x, y) != marked.at(x, y) for x in range(310, 350))]
        self.assertTrue(changed and 220 <= changed[0] and changed[-1] < 256, changed)
        self.assertEqual(shot(box(20, 16, name="exit", gid=3)).lines(BLUE, 328), list(range(238, 254)))

    def test_what_is_in_front_of_the_hero(self):
        pictured = objects("Start", box(2, 16, gid=3, type="hero"))
        for layers, hides in (
            ([row_15("Foreground", ".222"), START], True),
            ([START, row_15("Bushes", ".222")], False),
            ([pictured, row_15("Bushes", ".222")], True),
            ([row_15("Foreground", ".222"), pictured], False),
            ([row_15("Bushes", ".222", properties=properties(front=True)), pictured], True),
        ):
            with self.subTest([layer["name"] for layer in layers]):
                picture = self.shot(self.map(GROUND, *layers))
                self.assertEqual(picture.at(40, 246) == GREEN, hides)
                self.assertEqual(picture.columns(BLUE, 246), [])

    def test_parallax_and_a_repeating_image(self):
        self.write("sky.png", strip(GREEN, BLUE))
        image = {"type": "imagelayer", "name": "Sky", "image": "sky.png", "offsety": 100, "repeatx": True}
        group = {"type": "group", "name": "Far", "layers": [{**image, "parallaxx": 0.5}], "parallaxx": 0.5}
        picture = self.shot(self.map(group, GROUND, START, parallaxoriginx=232))
        self.assertEqual(picture.columns(GREEN, 104)[:17], [*range(6, 22), 38])

    def test_art_is_as_sharp_as_it_is_and_animated(self):
        self.write("fine.png", drawn(64, 32, lambda x, y: BLUE if x >= 32 else RED if x % 2 else GREEN))
        frames = [{"tileid": 0, "duration": 100}, {"tileid": 1, "duration": 100}]
        tileset = {
            "image": "fine.png",
            "tilewidth": 32,
            "tileheight": 32,
            "tiles": [{"id": 0, "animation": frames}],
        }
        name = self.map(GROUND, tileset=tileset, tilewidth=32, tileheight=32)
        self.assertEqual(self.shot(name).columns(RED, 530), list(range(1, 960, 2)))
        self.assertEqual(len(self.shot(name, "7").columns(BLUE, 530)), 960)

    def test_a_map_with_no_pictures_has_ledges_art(self):
        self.ledge("convert", self.map(GROUND, START, tileset=()), "level.json")
        self.assertFalse(
            {"tilesets", "layers", "background"} & set(json.loads((self.folder / "level.json").read_text()))
        )


class OwnLayersTest(PictureCase):
    def test_they_are_drawn_in_tiled_and_come_back(self):
        self.write("hill.png", strip(GREEN))
        self.write("bird.png", strip(BLUE, YELLOW, side=32))
        self.write("rock.png", strip(RED))
        layers = [
            {"tiles": ["r.r", ".#"], "offset": [32, 16], "parallax": [0.5, 1], "repeat": "x", "drift": 0.25},
            {"sprite": "hill.png", "offset": [100, 0], "repeat": "y", "anchor": "top"},
            {"sprite": "bird.png", "frames": 2, "art_tile": 32, "offset": [128, 16]},
            {
                "tiles": ["#"],
                "offset": [16, 32],
                "front": True,
                "fades": True,
                "tint": "#80c0ff",
                "opacity": 0.7,
            },
        ]
        level = {
            "tiles": ["." * 12] * 2 + [".P........F.", "#" * 12],
            "layers": layers,
            "legend": {"r": "rock"},
        }
        self.write("level.json", {**level, "blocks": {"rock": {"extends": "ground", "sprite": "rock.png"}}})
        self.ledge("convert", "level.json", "map.tmj")
        seen = self.magick(
            self.rasterize("map.tmj", "--hide-layer", "Outline"),
            "-crop",
            "192x64+0+0",
            "-depth",
            "8",
            "rgb:-",
        )
        self.assertEqual(
            [seen[(y * 192 + x) * 3 :][:3] for x, y in ((40, 24), (104, 8), (136, 24))], [RED, GREEN, BLUE]
        )
        self.ledge("convert", "map.tmj", "back.json")
        self.assertTrue(self.shot("level.json", "40 right").rows == self.shot("back.json", "40 right").rows)

        edited = json.loads((self.folder / "map.tmj").read_text())
        first = edited["layers"][0]
        first["data"][4], first["visible"] = first["data"][0], False
        self.ledge("convert", self.write("map.tmj", edited), "back.json")
        back = json.loads((self.folder / "back.json").read_text())
        self.assertEqual((back["tiles"][1], back["layers"][0]["tiles"]), ("." * 12, ["r.r.r", ".#..."]))
        self.assertEqual([layer.get("front", False) for layer in back["layers"]], [False, False, False, True])


if __name__ == "__main__":
    unittest.main()
