"""LDtk projects: their meaning, their layouts and their art."""

import subprocess
import unittest

from harness import png_of
from ldtk import entities, entity, int_grid, level, project, tile, tile_layer
from maps import MapCase
from pictures import Picture

FLOOR = ("......", "......", "......", "######")
RED, GREEN, BLUE, WHITE = b"\xff\0\0", b"\0\xff\0", b"\0\0\xff", b"\xff\xff\xff"


def floor(*instances, rows=FLOOR, **keys):
    return level(entities(*instances), int_grid(*rows), **keys)


def reference(iid):
    return {"entityIid": iid, "levelIid": "", "layerIid": "", "worldIid": ""}


class LdtkCase(MapCase):
    def run_script(self, content, script="600 right"):
        *ticks, end = self.trace(self.write("a.ldtk", content), script)
        return ticks, end["result"]


class MeaningTest(LdtkCase):
    def test_values_go_by_their_names_whatever_their_order(self):
        self.level = self.converted(project(floor(rows=(".oH~^.", "######"))), "a.ldtk")
        self.assertEqual(
            [self.block(column, 0) for column in range(1, 5)], ["coin", "ladder", "water", "spikes"]
        )

    def test_a_value_with_no_name_is_solid_on_the_layer_of_collision(self):
        for rows in ("....", "????"), ("...#", "????"):
            self.level = self.converted(project(floor(rows=rows)), "a.ldtk")
            self.assertEqual(self.block(0, 1), "ground")
        marks = int_grid("?...", "....", name="Zones", layerDefUid=2)
        self.level = self.converted(project(level(marks, int_grid("....", "####"))), "a.ldtk")
        self.assertEqual(self.level["tiles"][0], "....")

    def test_a_cell_is_one_of_the_collision_layer(self):
        fine = int_grid("." * 8, "." * 8, "#" * 8, "#" * 8, size=8)
        self.level = self.converted(project(level(entities(entity("Player", 1, 0)), fine)), "a.ldtk")
        self.assertEqual((len(self.level["tiles"]), self.entity("player")["at"]), (4, [2.5, 1]))

    def test_a_layers_offset_moves_its_cells(self):
        moved = int_grid("#...", "....", __pxTotalOffsetX=32, __pxTotalOffsetY=16)
        self.level = self.converted(project(level(moved)), "a.ldtk")
        self.assertEqual(self.block(2, 1), "wall")

    def test_entities_and_their_fields(self):
        things = (
            entity("PlayerStart", 0, 2),
            entity("Mob", 3, 2, patrol=[{"cx": 1, "cy": 2}], speed=90),
            entity("spiky", 4, 2, speed=0.25),
            entity("MovingPlatform", 1, 0, size=(48, 16), path=[{"cx": 1, "cy": 1}]),
            entity("Collectible", 2, 1),
            entity("Urn", 5, 2),
            entity("Urn", 5, 1),
        )
        self.level = self.converted(project(floor(*things)), "a.ldtk")
        walker, platform = self.entity("walker"), self.entity("platform")
        self.assertEqual((walker["range"], walker.get("speed")), ([[1, 2], [3, 2]], None))
        self.assertEqual((platform["at"], platform["width"], platform["path"]), ([0, 0], 3, [[0, 1]]))
        self.assertEqual((self.entity("spiky")["speed"], self.block(2, 1)), (0.25, "coin"))
        warnings = "\n".join(self.warnings("a.ldtk"))
        self.assertEqual(warnings.count('the class "Urn" is unknown'), 1)
        self.assertIn('the property "speed" of "Mob" is left out', warnings)

    def test_tiles_are_the_terrain_where_there_is_no_int_grid(self):
        tags = {"enumTags": [{"enumValueId": "Spike", "tileIds": [1]}]}
        ground = tile_layer("Tiles", *(tile(16 * column, 48) for column in range(6)), tile(48, 32, (16, 0)))
        only_tiles = {**floor(), "layerInstances": [ground]}
        self.level = self.converted(project(only_tiles, tileset=tags), "a.ldtk")
        self.assertEqual([self.block(0, 3), self.block(3, 2)], ["ground", "spikes"])

    def test_where_a_tag_says_what_is_solid_other_tiles_are_not(self):
        layers = tile_layer("Tiles", tile(0, 16), tile(16, 16), tile(16, 0, (16, 0))), int_grid("...", "...")
        for tag, top in ("Solid", "..."), ("Stone", ".#."):
            tags = {"enumTags": [{"enumValueId": tag, "tileIds": [0]}]}
            rows = self.converted(project(level(*layers), tileset=tags), "a.ldtk")["tiles"]
            self.assertEqual(rows, [top, "##."])

    def test_a_project_that_is_too_old_says_so(self):
        grid = int_grid("##", intGrid=[{"coordId": 0, "v": 0}])
        old = project(level(grid), jsonVersion="0.7.2")
        del grid["intGridCsv"]
        self.assertIn("from before LDtk 0.8; open it in a later one", self.refusal(old, "a.ldtk"))

    def test_an_overlay_says_otherwise(self):
        self.write(
            "maps/a.ldtk", project(floor(entity("Urn", 2, 2), rows=("......", "?.....", "......", "######")))
        )
        self.level = self.converted(
            {"map": "maps/a.ldtk", "means": {"Urn": "coin", "tile 6": "ice"}}, "a.json"
        )
        self.assertEqual([self.block(2, 2), self.block(0, 1)], ["coin", "ice"])


class LayoutTest(LdtkCase):
    def test_levels_that_touch_are_walked_between(self):
        first, last = floor(entity("Player", 0, 2), at=(-96, -64)), floor(entity("Exit", 4, 2), at=(96, -64))
        for layout in ("Free", "GridVania"):
            content = project(last, first, floor(at=(0, -64)), layout=layout)
            self.assertEqual(self.run_script(content)[1], "won")
        self.assertEqual(len(self.converted(content, "a.ldtk")["screens"]["list"]), 3)

    def test_where_no_level_is_there_is_a_wall_or_a_pit(self):
        below = floor(at=(96, 64))
        beside = floor(at=(96, -64), rows=("......",) * 3 + ("######",) * 5)
        ticks, result = self.run_script(project(floor(entity("Player", 0, 2)), floor(at=(48, 64))))
        self.assertEqual((result, ticks[-1]["x"] < 96), ("stopped", True))
        holed = floor(entity("Player", 0, 2), rows=FLOOR[:3] + ("##..##",))
        ticks, result = self.run_script(project(holed, beside, below), "25 right\n200")
        self.assertEqual((result, len(ticks) < 100), ("died", True))

    def test_another_depth_or_world_is_another_room(self):
        content = project(floor(), floor(at=(96, 0), name="main", worldDepth=1))
        self.assertEqual(list(self.converted(content, "a.ldtk")["areas"]), ["main_2"])
        worlds = [{"worldLayout": "Free", "levels": [floor(name=name)]} for name in ("Sea", "Sky")]
        self.assertEqual(
            list(self.converted(project(layout=None, worlds=worlds), "a.ldtk")["areas"]), ["Sky"]
        )

    def test_a_line_of_levels_goes_by_their_order(self):
        low, tall = floor(entity("Player", 0, 2), at=(-1, -1)), floor(
            entity("Exit", 4, 4), rows=FLOOR[:2] + FLOOR, at=(-1, -1)
        )
        self.assertEqual(self.run_script(project(low, tall, layout="LinearHorizontal"))[1], "won")
        top = floor(entity("Player", 0, 2), rows=FLOOR[:3] + ("##..##",))
        self.assertEqual(
            self.run_script(project(top, floor(entity("Exit", 5, 2)), layout="LinearVertical"))[1], "won"
        )

    def test_an_exit_leads_to_the_next_levels_start(self):
        levels = [floor(entity("Player", 0, 2), entity("Exit", 4, 2), name=name) for name in "ABC"]
        for index, each in enumerate(levels):
            each["worldX"] = 200 * index
        for layout in "LinearHorizontal", "Free":
            ticks, result = self.run_script(project(*levels, layout=layout))
            rooms = list(dict.fromkeys(tick["area"] for tick in ticks))
            self.assertEqual((rooms, result), (["main", "B", "C"], "won"))
            self.assertEqual(self.warnings("a.ldtk"), [])

    def test_so_it_does_where_they_touch(self):
        stages = [
            floor(entity("Player", 3, 2), entity("Goal", 5, 2), at=(96 * index, 0), name=f"Level_{index}")
            for index in range(3)
        ]
        ticks, result = self.run_script(project(*stages, layout="GridVania"))
        self.assertEqual((result, ticks[-1]["x"] // 96), ("won", 2))
        self.assertNotIn("could be the start too", self.messages)

    def test_the_main_room_has_the_start(self):
        title, game = floor(name="Title"), floor(entity("Player", 1, 2), at=(500, 0))
        self.level = self.converted(project(title, game), "a.ldtk")
        self.assertEqual((self.placed("player"), list(self.level["areas"])), ([[1, 2]], ["Title"]))
        self.level = self.converted(project(floor(rows=("######",) * 4), floor(at=(96, 0))), "a.ldtk")
        self.assertEqual(self.placed("player"), [[7, 2]])

    def test_a_door_with_no_reference(self):
        first = floor(entity("Player", 0, 2), entity("Door", 5, 2))
        self.assertEqual(self.run_script(project(first, floor(at=(500, 0))))[1], "won")
        self.assertEqual(self.run_script(project(first, floor(at=(96, 0))))[1], "stopped")
        self.assertIn('this "Door" leads nowhere', self.warnings("a.ldtk")[1])

    def test_stairs_with_a_list_of_references(self):
        near = floor(entity("Player", 0, 2), entity("Stairs", 0, 2, to=[reference("far")]))
        far = floor(entity("Door", 1, 2, "far"), entity("Exit", 4, 2), worldDepth=1)
        self.assertEqual(self.run_script(project(near, far), "10 up\n600 right")[1], "won")
        self.assertEqual(self.warnings("a.ldtk"), [])

    def test_doors_and_teleporters_follow_their_references(self):
        for name, script in (("Door", "10 up\n600 right"), ("Teleporter", "600 right")):
            column = int(name == "Teleporter") * 2
            near = floor(entity("Player", 0, 2), entity(name, column, 2, "near", to=reference("far")))
            far = floor(
                entity(name, 1, 2, "far", to=reference("near")), entity("Exit", 4, 2), at=(960, 0), name="Far"
            )
            ticks, result = self.run_script(project(near, far), script)
            self.assertEqual((ticks[-1]["area"], result), ("Far", "won"))


class FilesTest(LdtkCase):
    def external(self, name="a/one.ldtkl"):
        whole = floor(entity("Player", 0, 2), entity("Exit", 4, 2))
        self.write("a/one.ldtkl", whole)
        return project({**whole, "layerInstances": None, "externalRelPath": name})

    def errors(self, content, name="a.ldtk"):
        self.ledge("check", self.write(name, content), status=1)
        return self.messages

    def test_external_levels(self):
        self.assertEqual(self.run_script(self.external())[1], "won")
        self.assertIn("give the project's .ldtk file", self.errors(floor(), "a.ldtkl"))

    def test_a_file_that_is_no_level_is_not_quoted(self):
        self.write("notes.txt", "my secret, ")
        errors = self.errors(self.external("notes.txt"))
        self.assertIn('"notes.txt" is not a level that LDtk has saved', errors)
        self.assertNotIn("secret", errors)
        self.assertIn('"gone.ldtkl" is not there', self.errors(self.external("gone.ldtkl")))

    def test_a_fault_is_placed_in_its_own_file(self):
        content = self.external()
        self.write("a/one.ldtkl", {"layerInstances": [{"__type": "IntGrid", "intGridCsv": 3}]})
        self.assertRegex(self.errors(content), r"one.ldtkl:5:\d+: error")
        self.write("a/one.ldtkl", floor(entity("Urn", 0, 2), entity("walker", 4, 2, speed="brisk")))
        self.ledge("check", "a.ldtk")
        for word in "Urn", "brisk":
            self.assertRegex(self.messages, rf"one.ldtkl:\d\d+:\d+: warning: .*{word}")

    def test_limits(self):
        self.assertIn("has no level", self.errors(project()))
        self.assertIn("16,384 tiles a side", self.errors(project(floor(pxWid=16 * 20000))))

    def test_a_folder_of_projects_is_a_game(self):
        self.write("game/a.ldtk", project(floor(entity("Player", 0, 2), entity("Exit", 4, 2))))
        self.assertIn("a.ldtk: solved", self.ledge("solve", "game"))


class ArtTest(LdtkCase):
    def setUp(self):
        super().setUp()
        # The first tile is red on the left and white on the right.
        top, bottom = RED * 8 + WHITE * 8 + GREEN * 16, BLUE * 32
        self.write("art/tiles.png", png_of((32, 32), (b"\0" + top) * 16 + (b"\0" + bottom) * 16))

    def picture(self, *layers):
        self.write("maps/a.ldtk", project(level(*layers)))
        self.ledge("render", "maps/a.ldtk", "a.png", "--plain")
        self.pixels = subprocess.check_output(["convert", self.folder / "a.png", "-depth", "8", "rgba:-"])

    def pixel(self, x, y):
        return self.pixels[4 * (96 * y + x) :][:4]

    def test_tiles_flips_stacks_and_offsets(self):
        tiles = [tile(0, 0), tile(16, 0, flips=1), tile(32, 0), tile(32, 0, (16, 0)), tile(53, 3, (0, 16))]
        self.picture(
            tile_layer("Over", tile(80, 0, (16, 0))),
            int_grid(*FLOOR, __tilesetDefUid=7, autoLayerTiles=[*tiles, tile(80, 0)]),
        )
        places = [(0, 0), (16, 0), (32, 0), (53, 3), (80, 0)]
        self.assertEqual([self.pixel(*place)[:3] for place in places], [RED, WHITE, GREEN, BLUE, GREEN])
        self.assertEqual(self.pixel(52, 3)[3], 0)

    def test_a_layer_with_parallax_keeps_to_its_level(self):
        hills = tile_layer("Hills", tile(0, 0))
        content = project(floor(), level(int_grid(*FLOOR), hills, at=(96, 0)))
        content["defs"]["layers"][1]["parallaxFactorX"] = 0.5
        self.assertEqual(self.converted(content, "maps/a.ldtk")["layers"][0]["within"], [6, 0, 6, 4])

    def test_a_tile_has_its_own_opacity(self):
        self.picture(tile_layer("Mist", tile(0, 0, alpha=0.5), tile(16, 0)), int_grid(*FLOOR))
        self.assertEqual([round(self.pixel(x, 0)[3] / 255, 1) for x in (0, 16)], [0.5, 1])

    def test_the_art_shows_the_walls_and_an_entity_keeps_its_picture(self):
        picture = {"tilesetUid": 7, "x": 16, "y": 0, "w": 16, "h": 16}
        things = entities(entity("Mob", 3, 2, tile=picture), entity("Coin", 1, 1, tile=picture))
        walls = int_grid(*FLOOR, __tilesetDefUid=7, autoLayerTiles=[tile(0, 48)])
        self.level = self.converted(
            project(level(tile_layer("Leaves", tile(0, 0)), things, walls)), "maps/a.ldtk"
        )
        self.assertEqual(self.level["covered"][3], "######")
        self.assertEqual([layer.get("front", False) for layer in self.level["layers"]], [False, False, True])
        self.assertEqual(self.level["layers"][1]["objects"][0]["cells"], [1, 1, 1, 1])
        self.assertEqual(
            (self.entity("walker")["picture"]["size"], self.level["background"]), ([16, 16], "#203040")
        )

    def test_an_entitys_picture_before_ldtk_1_in_a_tileset_that_has_moved(self):
        urn = entity("Urn", 4, 2, tile={"tilesetUid": 7, "srcRect": [16, 0, 16, 16]})
        self.write("maps/a.ldtk", project(floor(urn), tileset={"relPath": "../../old/art/tiles.png"}))
        self.ledge("render", "maps/a.ldtk", "a.png")
        self.assertEqual(Picture(self.folder / "a.png").at(72, 40), GREEN)
        self.assertIn('does not exist, so "../art/tiles.png" is used', self.messages)

    def test_a_tile_behind_an_entity_is_not_its_picture(self):
        grass = int_grid(*FLOOR, __tilesetDefUid=7, autoLayerTiles=[tile(0, 48), tile(16, 32), tile(32, 32)])
        things = entities(entity("Coin", 1, 2), entity("Spikes", 2, 2))
        self.level = self.converted(project(level(things, grass)), "maps/a.ldtk")
        self.assertEqual(self.level["covered"][2], "......")
        self.assertEqual(["!" in row for row in self.level["layers"][0]["grid"][2:]], [False, True])

    def test_without_its_picture_ledges_own_blocks_are_drawn(self):
        walls = int_grid(*FLOOR, __tilesetDefUid=7, autoLayerTiles=[tile(0, 48)])
        for name, advice in (("gone.png", "is not there"), ("a.ldtk", "is not a PNG")):
            self.level = self.converted(project(level(walls), tileset={"relPath": name}), "a.ldtk")
            self.assertNotIn("covered", self.level)
            self.assertIn(advice, "\n".join(self.warnings("a.ldtk")))


if __name__ == "__main__":
    unittest.main()
