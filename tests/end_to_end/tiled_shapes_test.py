"""Which cells a map's tiles and objects fill, and what two of them make of one cell."""

import subprocess
import unittest

from harness import png_of
from maps import ACROSS, DIAGONAL, DOWN, MapCase, box, for_ledge, objects, points, properties, shaped, tiles

RISE = box(0, 0, 0, 0, polygon=points((0, 1), (1, 0), (1, 1)))


class OneCellTest(MapCase):
    def test_what_is_drawn_over_ground_leaves_it_solid(self):
        for name in ("Water", "Lava", "Ladders", "Back wall", "Decor"):
            layers = tiles("Ground", "......", "111111"), tiles(name, "......", ".2222."), for_ledge(0, 5)
            self.assertEqual(self.load(*layers), ["......", "######"], name)

    def test_a_higher_layer_covers_only_in_a_map_for_ledge(self):
        layers = tiles("Ground", "...", "111"), tiles("Coins", "...", ".1.")
        self.assertEqual(self.load(*layers)[1], "###")
        self.assertEqual(self.load(*layers, for_ledge(0, 2))[1], "#o#")

    def test_water_does_not_wash_a_coin_away(self):
        self.load(tiles("Coins", "1.", ".."), tiles("Water", "11", ".."), tiles("Ground", "..", "11"))
        self.assertEqual((self.block(0, 0), self.block(1, 0)), ("coin", "water"))

    def test_a_ladder_through_a_floor_is_climbed_both_ways_and_walked_over(self):
        ground = tiles("Ground", ".....", ".....", "11111", ".....", ".....", "11111")
        ladder = tiles("Ladders", ".....", "..1..", "..1..", "..1..", "..1..", "..1..")
        coin = tiles("Coins", ".....", ".....", ".....", "..1..")
        self.load(ground, ladder, coin, objects("a", box(2, 4, name="hero")))
        start = self.play("5")["y"]
        up = self.play("60 up\n40 right")
        self.assertEqual((up["y"], up["coins"]), (start - 48, 1))
        self.assertEqual(self.play("60 up\n40 right\n80 left")["y"], start - 48)
        self.assertEqual(self.play("60 up\n120 down")["y"], start)


class TilesTest(MapCase):
    def test_collision_shapes(self):
        tileset = [
            shaped(1, RISE),
            shaped(2, box(0, 0, 0, 0, polygon=points((0, 1), (1, 0.5), (1, 1)))),
            shaped(3, box(0, 0, 0, 0, polygon=points((0, 0.5), (1, 0), (1, 1), (0, 1)))),
            shaped(4, box(0, 0, 1, 0.25)),
            shaped(5, box(0, 0.5, 1, 0.5)),
            shaped(6, box(0, 0, 0.5, 1)),
        ]
        expected = ["slope_up", "gentle_up_low", "gentle_up_high", "one_way", "ground", "ground", "ground"]
        self.load(tiles("Terrain", "1234567"), tileset=tileset)
        self.assertEqual([self.block(x, 0) for x in range(7)], expected)
        self.load(tiles("Terrain", "123", flags=ACROSS), tileset=tileset)
        self.assertEqual(
            [self.block(x, 0) for x in range(3)], ["slope_down", "gentle_down_low", "gentle_down_high"]
        )
        self.assertEqual(self.load(tiles("Terrain", "1", flags=DOWN), tileset=tileset), ["#"])

    def test_a_shape_makes_a_tile_solid_on_a_layer_that_says_nothing(self):
        self.assertEqual(self.load(tiles("Stuff", "121"), tileset=[shaped(1, box(0, 0))]), ["#.#"])

    def test_where_plain_squares_have_shapes_the_rest_is_passed_through(self):
        layer = tiles("Ground", ".2..", "1111")
        self.assertEqual(self.load(layer, tileset=[shaped(1, box(0, 0))]), ["....", "####"])
        self.assertEqual(self.load(layer, tileset=[shaped(2, RISE)]), [".<..", "####"])

    def test_a_shapes_class_serves_for_its_tiles(self):
        self.assertEqual(
            self.load(tiles("Ground", "12"), tileset=[shaped(1, box(0, 0, type="one-way"))]), ["=#"]
        )

    def test_a_hazards_shape_is_its_hitbox(self):
        self.load(tiles("Hazards", "1"), tileset=[shaped(1, box(0.25, 0.75, 0.5, 0.25))])
        self.assertEqual(self.level["blocks"][self.block(0, 0)]["hitbox"], [4, 12, 8, 4])

    def test_spikes_point_as_their_tile_does(self):
        turns = {
            ACROSS: "spikes",
            DOWN: "spikes_down",
            DIAGONAL: "spikes_left",
            DIAGONAL | ACROSS: "spikes_right",
        }
        for flags, expected in turns.items():
            self.load(tiles("Ground", "...", "111"), tiles("Spikes", ".1.", flags=flags), for_ledge(0, 2))
            self.assertEqual(self.block(1, 0), expected)
        self.load(tiles("Ground", "...", "111"), objects("Spikes", box(2, 0, gid=1, rotation=180)))
        self.assertEqual(self.block(1, 0), "spikes_down")

    def test_a_large_tile_fills_all_its_cells(self):
        large = {"tilewidth": 64, "tileheight": 32}
        expected = [".....", ".####", ".####"]
        self.assertEqual(self.load(tiles("Ground", ".....", ".....", ".1..."), tileset=large), expected)
        unsized = objects("Ground", {"gid": 1, "x": 16, "y": 48})
        self.assertEqual(self.load(unsized, tileset=large, size=(5, 3)), expected)

    def test_a_tilesets_offset(self):
        self.assertEqual(
            self.load(tiles("Ground", "..", "1."), tileset={"tileoffset": {"x": 16, "y": -16}}), [".#", ".."]
        )
        self.load(tiles("Ground", "..", "1."), tileset={"tileoffset": {"x": 0, "y": 4}})
        self.assertIn("tileoffset is rounded", self.messages)


class PicturesTest(MapCase):
    """Tiles with no collision shape, in a sheet with a margin and spacing."""

    SHEET = {"image": "sheet.png", "margin": 1, "spacing": 2}
    FILLS = (
        lambda x, y: True,
        lambda x, y: x + y >= 15,
        lambda x, y: x + 2 * y >= 31,
        lambda x, y: 15 <= x + y <= 19,
        lambda x, y: x + y >= 3,
    )

    def setUp(self):
        super().setUp()
        rows = b""
        for y in range(-1, 17):
            rows += b"\0"
            for x in range(-1, 18 * len(self.FILLS) - 1):
                opaque = 0 <= y < 16 and 0 <= x % 18 < 16 and self.FILLS[x // 18](x % 18, y)
                rows += bytes([x * 5 % 250, y % 2 * 99, 0, 255]) if opaque else bytes(4)
        self.write("sheet.png", png_of((18 * len(self.FILLS), 18), rows, colour=6))

    def blocks(self, *layers, **more):
        rows = self.load(*layers, **{"tileset": self.SHEET, **more})
        return [self.block(column, 0) for column in range(len(rows[0]))]

    def test_a_slope_is_one_and_a_rail_or_a_round_corner_is_not(self):
        expected = ["ground", "slope_up", "gentle_up_low", "ground", "ground"]
        self.assertEqual(self.blocks(tiles("Terrain", "12345")), expected)
        self.assertIn('slope_up = "tile 2"', self.messages)
        self.assertEqual(self.blocks(tiles("Terrain", "2", flags=ACROSS)), ["slope_down"])
        self.assertEqual(self.blocks(tiles("Terrain", "2", flags=DOWN)), ["ground"])

    def test_however_the_picture_is_packed(self):
        for filter_type, kind in enumerate(("PNG32", "PNG32", "PNG64", "PNG32", "PNG32", "PNG8")):
            command = ["convert", "sheet.png", "-quality", f"9{filter_type}", f"{kind}:packed.png"]
            subprocess.run(command, cwd=self.folder, check=True)
            blocks = self.blocks(tiles("Terrain", "123"), tileset={**self.SHEET, "image": "packed.png"})
            self.assertEqual(blocks, ["ground", "slope_up", "gentle_up_low"], command)

    def test_a_part_of_a_collections_picture(self):
        tile = {"id": 0, "image": "sheet.png", "x": 19, "y": 1, "width": 16, "height": 16}
        self.assertEqual(self.blocks(tiles("Terrain", "1"), tileset=[tile]), ["slope_up"])

    def test_what_is_said_comes_first(self):
        self.assertEqual(
            self.blocks(tiles("ground", "2.."), objects("a", box(2, 0, type="player")))[0], "ground"
        )
        self.assertEqual(self.blocks(tiles("Ground", "2.."), for_ledge(0, 2))[0], "ground")
        self.load(tiles("Terrain", "12"), tileset=self.SHEET)
        self.assertEqual(self.converted({"map": "map.tmj", "means": {"tile 2": "solid"}})["tiles"], ["##"])


class ObjectsTest(MapCase):
    def collision(self, *shapes, size=(6, 4)):
        return self.load(objects("Collision", *shapes), size=size)

    def test_rectangles_lines_and_ledges(self):
        line = box(0, 3, 0, 0, polyline=points((0, 0), (4, 0)))
        rows = self.collision(line, box(5, 1, 0.2, 3), box(1, 1, 2, 2, type="platform"))
        self.assertEqual(rows, ["......", ".==..#", ".....#", "####.#"])

    def test_polygons_and_lines_have_slopes(self):
        corners = points((0, 0), (2, -2), (4, -2), (6, 0))
        expected = ["......", ".<##>.", "<####>", "......"]
        self.assertEqual(self.collision(box(0, 3, 0, 0, polygon=corners)), expected)
        self.assertEqual(self.collision(box(0, 3, 0, 0, polyline=corners))[:2], expected[:2])

    def test_a_line_is_the_same_from_either_end(self):
        corners = points((0, 3), (2, 3), (2, 1), (4, 1), (4, 3), (6, 3))
        for line in corners, corners[::-1]:
            rows = self.collision(box(0, 0, 0, 0, polyline=line))
            self.assertEqual(rows, ["......", "..##..", "..##..", "##..##"])

    def test_a_line_that_ends_where_it_began_is_a_polygon(self):
        line = box(1, 1, 0, 0, polyline=points((0, 0), (4, 0), (4, 2), (0, 2), (0, 0)))
        self.assertEqual(self.collision(line), ["......", ".####.", ".####.", "......"])

    def test_a_large_shape_round_the_start_is_the_rooms_walls(self):
        corners = points((1, 1), (7, 1), (7, 4), (6, 5), (1, 5))
        cave = objects("Collision", box(0, 0, 0, 0, polygon=corners))
        rows = self.load(cave, objects("a", box(2, 4, name="hero")), size=(8, 6))
        self.assertEqual(rows, ["########", "#......#", "#......#", "#......#", "#.....<#", "########"])
        self.assertEqual(self.placed("player"), [[2, 4]])

    def test_a_start_that_has_sunk_into_the_ground_leaves_it_solid(self):
        layers = objects("Collision", box(0, 1, 4, 3)), objects("a", box(2, 2, name="hero"))
        self.assertEqual(self.load(*layers, size=(4, 4)), ["....", "####", "####", "####"])

    def test_a_rectangle_over_all_the_map_is_its_bounds(self):
        self.assertEqual(self.collision(box(0, 0, 3, 2), box(0, 1, 3, 1), size=(3, 2)), ["...", "###"])

    def test_an_ellipse_leaves_its_corners(self):
        rows = self.load(objects("Water", box(0, 0, 6, 6, ellipse=True)), size=(6, 6))
        self.assertEqual(
            ["".join("." if c == "." else "w" for c in row) for row in rows[:2]], [".wwww.", "wwwwww"]
        )

    def test_a_templates_rotation_and_polygon(self):
        self.write("beam.tj", {"type": "template", "object": box(0, 0, 3, 1, rotation=90)})
        self.write("ramp.tj", {"type": "template", "object": RISE})
        rows = self.collision(
            {"template": "beam.tj", "x": 16, "y": 0}, {"template": "ramp.tj", "x": 48, "y": 32}
        )
        self.assertEqual(rows, ["#.....", "#.....", "#..<..", "......"])

    def test_only_the_bodies_among_tile_objects_are_solid(self):
        body = box(0, 2, 3, 1, gid=1, properties=properties(bodyType="static"))
        self.assertEqual(self.load(objects("ground", body, box(3, 2, gid=1)), size=(4, 2)), ["....", "###."])

    def test_low_spikes_are_not_rounded_into_the_floor(self):
        self.assertEqual(
            self.load(tiles("Ground", "...", "111"), objects("Spikes", box(1, 0.6, 2, 0.4))), [".^^", "###"]
        )

    def test_what_lies_over_the_edge_is_cut_off(self):
        self.assertEqual(self.collision(box(-1e5, 1, 2e5, 1e5), size=(3, 2)), ["...", "###"])


if __name__ == "__main__":
    unittest.main()
