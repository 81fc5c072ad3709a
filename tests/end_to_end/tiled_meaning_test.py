"""What the names and properties of someone else's map are taken to mean."""

import unittest

from maps import ACROSS, MapCase, box, for_ledge, objects, points, properties, tiled_map, tiles

FLOOR = tiles("Ground", "........", "........", "11111111")


class NamesTest(MapCase):
    def test_layers_however_they_are_spelt(self):
        names = {
            "ground": ["TERRAIN", "Collisions", "solid_tiles", "GroundLayer2", "Main"],
            "one_way": ["OneWay", "one-way platforms", "Jump Thru"],
            "ladder": ["Ladders", "climbable"],
            "water": ["deep water"],
            "spikes": ["Spike", "Spikes2"],
            "deadly": ["Don't Touch", "PlayerDeathZones", "killzone"],
            "hazard": ["Hazards", "Bombs"],
            "coin": ["Collectibles", "Stars", "coin spawns"],
            "spring": ["Trampolines"],
            ".": ["BG", "Background Water", "BGTiles", "Plants", "Foreground"],
        }
        expected = [(name, block) for block in names for name in names[block]]
        layers = [tiles(name, "." * x + "1") for x, (name, _) in enumerate(expected) if name != "Collisions"]
        self.load(*layers, size=(len(expected), 1))
        for x, (name, block) in enumerate(expected):
            self.assertEqual(self.block(x, 0), "." if name == "Collisions" else block, name)

    def test_classes_of_layers_and_groups(self):
        group = {"type": "group", "name": "a", "class": "Hazard", "layers": [tiles("b", ".1")]}
        behind = {"type": "group", "name": "Background", "layers": [tiles("Walls", "..1")]}
        self.load(tiles("c", "1...", **{"class": "solid"}), group, behind)
        self.assertEqual([self.block(x, 0) for x in range(3)], ["ground", "hazard", "."])

    def test_a_foreground_group_may_hold_the_terrain_and_any_group_the_collision(self):
        def group(name, *layers, **more):
            return {"type": "group", "name": name, "layers": list(layers), **more}

        near = group("Foreground", tiles("Ground", "11.."), tiles("Coins", "..1."), tiles("b", "...1"))
        far = group("FG", tiles("Ground", "...1"), parallaxx=1.5)
        self.assertEqual(self.load(near, far, size=(4, 1)), ["##o."])
        self.assertEqual(
            self.load(tiles("Ground", "1111"), group("Decor", tiles("Collision", ".111"))), [".###"]
        )

    def test_walls_round_the_start_are_behind_it(self):
        walls, floor = tiles("Walls", *[".222"] * 3, "...."), tiles("Platforms", *["...."] * 3, "1111")
        self.assertEqual(self.load(walls, floor, objects("a", box(2, 2, name="hero")))[2:], ["....", "####"])
        self.load(walls, floor, objects("a", box(0, 2, name="hero")))
        self.assertEqual(self.block(1, 2), "wall")

    def test_a_platform_among_tiles_that_collide_is_one_way(self):
        kinds = [
            {"id": 0, "properties": properties(collision=1)},
            {"id": 1, "properties": properties(collision="platform")},
        ]
        self.assertEqual(self.load(tiles("a", "112"), tileset=kinds), ["##="])

    def test_platforms_are_one_way_only_beside_other_terrain(self):
        self.assertEqual(self.load(tiles("Platforms", "11.")), ["##."])
        self.assertEqual(self.load(tiles("Platforms", "11."), tiles("Terrain", "..1")), ["==#"])

    def test_collision_is_the_terrain_even_if_hidden(self):
        self.assertEqual(
            self.load(tiles("Ground", "1111"), tiles("Collision", ".11.", visible=False)), [".##."]
        )

    def test_a_hidden_copy_of_the_ground_is_a_draft(self):
        self.assertEqual(
            self.load(tiles("Ground", "11.."), tiles("Ground 2", "..11", visible=False)), ["##.."]
        )

    def test_collides_picks_tiles_but_not_in_scenery(self):
        tileset = [
            {"id": 0, "properties": properties(collides=True)},
            {"id": 1, "properties": properties(collides=False)},
            {"id": 3, "properties": properties(collides=True, isSpike=True)},
        ]
        layers = tiles("Ground", "1234.."), tiles("Background", "....1."), tiles("Stuff", ".....1")
        self.assertEqual(self.load(*layers, tileset=tileset), ["#..^.#"])

    def test_nocollide_leaves_the_other_layers_solid(self):
        for value in (True, "true", ""):
            marked = tiles("a", "1..", properties=properties(nocollide=value))
            self.assertEqual(self.load(marked, tiles("b", ".1."), tiles("c", "..1")), [".##"])

    def test_with_no_hint_the_layer_most_like_ground_is_solid(self):
        layers = tiles("Layer 1", "1111", "1111", "1111"), tiles("Layer 2", "....", "....", "2222")
        self.assertEqual(self.load(*layers, tiles("Layer 3", ".33.")), ["....", "....", "####"])
        self.assertEqual(self.load(tiles("background", "1111", "1111", "2222")), ["....", "....", "####"])

    def test_a_solid_layer_that_is_full_has_its_sky_in_it(self):
        self.assertEqual(self.load(tiles("World", "1111", "1111", "2222")), ["....", "....", "####"])

    def test_a_layer_below_the_player_is_not_the_player(self):
        self.assertEqual(self.load(tiles("Below Player", "........", "11111111"))[1], "########")

    def test_a_pictures_name(self):
        pictures = [{"id": 0, "image": "art/dirt.png"}, {"id": 1, "image": "art/coinGold.png"}]
        self.assertEqual(self.load(tiles("Tile Layer 1", ".2.", "111"), tileset=pictures), [".o.", "###"])

    def test_an_object_goes_by_the_name_of_its_strip_or_its_template(self):
        names = ["ground", "coin_spin", "hero_idle", "slime", "lava_world"]
        sheets = [
            {"firstgid": 10 * index + 1, "image": f"{name}.png", "columns": 4, "tilecount": 4}
            for index, name in enumerate(names)
        ]
        sheets[-1]["tilecount"] = 8
        self.write("spikes.tj", {"type": "template", "object": box(0, 0)})
        things = [box(2 * index - 2, 2, gid=10 * index + 1) for index in range(1, 5)]
        rows = self.load(
            FLOOR, objects("a", *things, {"template": "spikes.tj", "x": 112, "y": 16}), tilesets=sheets
        )
        self.assertEqual(
            (rows[1], self.placed("player"), self.placed("walker")), ("o......^", [[2, 1]], [[4, 1]])
        )

    def test_objects(self):
        things = objects(
            "Objects",
            box(0, 1, name="mainPlayer"),
            box(2, 1, type="enemy_spawn"),
            box(3, 2, 1.5, 1.5, gid=2, name="gold"),
            box(7, 0, 1, 2, name="Flag"),
        )
        self.assertEqual(self.load(FLOOR, things, objects("Enemies", box(5, 1, name="Grub")))[1], "...o....")
        self.assertEqual((self.placed("player"), self.placed("walker")), ([[0, 1]], [[2, 1], [5, 1]]))
        self.assertEqual((self.entity("goal")["height"], self.entity("goal")["size"]), (2, [16, 32]))

    def test_a_long_rectangle_that_moves_is_a_track(self):
        lift = box(1, 0, 6, 0.2, name="raft", properties=properties(platform=True))
        self.load(FLOOR, objects("Moving Things", lift, box(7, -2, 0.2, 4, name="saw")))
        self.assertEqual((self.placed("platform"), self.entity("platform")["path"]), ([[1, 0]], [[4, 0]]))
        self.assertEqual(self.entity("moving_hazard")["path"], [[6.6, 1]])

    def test_the_guesses_are_told(self):
        self.load(
            tiles("Terrain", "...", "111"), objects("a", box(0, 0, name="hero"), box(2, 0, name="exit"))
        )
        self.assertEqual(self.warnings(), [])
        self.assertIn('note: guessed blocks: solid = "Terrain"', self.messages)
        self.assertIn('note: guessed entities: start = "hero"; goal = "exit"', self.messages)


class EndsTest(MapCase):
    def test_with_no_start_the_player_is_on_the_first_floor_indoors(self):
        rows = ["..........", "1111111111", "1.1......1", "111..11..1", "1........1", "1111111111"]
        self.load(tiles("Walls", *rows))
        self.assertEqual(self.placed("player"), [[2, 4]])

    def test_no_goal_is_one_warning_with_advice_unless_a_rule_wins(self):
        self.load(tiles("Ground", "......", "111111"), objects("a", box(0, 0, name="spawn")))
        (warning,) = self.warnings()
        self.assertRegex(warning, r'^the level has no goal, so it cannot be won; .*"goal": \[5, 0\]')
        self.assertNotRegex(self.messages, "note: .*a goal")
        mat = {"extends": "ground", "rules": [{"on": "land", "do": [{"win": True}]}]}
        self.write("over.json", {"map": "map.tmj", "blocks": {"mat": mat}, "means": {"Ground": "mat"}})
        self.assertEqual(self.warnings("over.json"), [])
        self.assertNotIn("a goal", self.messages)

    def test_a_start_in_the_ground_or_over_a_pit_is_moved(self):
        for start, expected in (((1, 1.4), [1, 1]), ((5, 0), [2, 1]), ((-9, 30), [0, 1])):
            self.load(tiles("Ground", "......", "......", "111..."), objects("a", box(*start, name="spawn")))
            self.assertEqual(self.placed("player"), [expected])

    def test_a_layer_named_player_may_hold_other_objects(self):
        things = [box(1, 1, name="camera"), box(2, 1, name="Bob"), box(3, 1, type="player"), box(4, 1)]
        self.load(FLOOR, objects("Player", *things, box(5, 1, type="coin")))
        self.assertEqual((self.placed("player"), self.block(5, 1)), ([[3, 1]], "coin"))

    def test_a_door_is_the_goal_only_if_nothing_else_is(self):
        doors = [box(0, 1, name="hero"), box(1, 1, type="door"), box(7, 1, type="door")]
        self.load(FLOOR, objects("a", *doors))
        self.assertEqual(self.placed("goal"), [[7, 1]])
        self.load(FLOOR, objects("a", *doors, box(4, 1, name="flag"), box(5, 1, name="exit")))
        self.assertEqual(self.placed("goal"), [[5, 1]])

    def test_a_door_of_two_tiles_is_walked_into(self):
        self.load(FLOOR, tiles("Doors", ".2.....2", ".3.....3"), objects("a", box(2, 1, name="hero")))
        self.assertEqual(self.placed("goal"), [[7, 0], [7, 1]])
        self.assertEqual(self.play("120 right")["result"], "won")

    def test_a_door_to_another_games_level_is_a_goal(self):
        door = box(7, 1, type="door", properties=properties(to="cellar"))
        self.load(FLOOR, objects("a", box(0, 1, name="hero"), door))
        self.assertEqual(self.placed("goal"), [[7, 1]])

    def test_what_else_spawns_is_not_the_start(self):
        self.load(FLOOR, objects("a", box(6, 1, name="CatSpawn"), box(3, 1, name="SpawnPoint")))
        self.assertEqual(self.placed("player"), [[3, 1]])
        self.load(FLOOR, objects("a", box(6, 1, name="npc_spawn"), box(3, 1, name="start_music")))
        self.assertIn("the map has no start", self.messages)

    def test_an_unknown_enemy_beside_the_start_stands_still(self):
        self.load(FLOOR, objects("a", box(0, 1, name="hero")), objects("Enemies", box(2, 1), box(7, 1)))
        self.assertEqual([entity.get("speed") for entity in self.level["entities"][1:]], [0, None])

    def test_passing_high_above_a_flag_does_not_win(self):
        ground = tiles("Ground", "......", "111111", "......", "111111")
        self.load(ground, objects("a", box(0, 0, name="hero"), box(3, 2, name="flag")))
        self.assertNotEqual(self.play("100 right")["result"], "won")


class ForeignTest(MapCase):
    def test_each_kind_gets_one_warning(self):
        fruit = [box(x, 2, gid=1, type="Fruit") for x in range(3)]
        walkers = [box(2, 1, type="walker", properties=properties(loot="ruby", speed=1)) for _ in range(150)]
        slimes = [box(x, 1, type="slime", properties=properties(speed=90, hp=3)) for x in (4, 5)]
        self.load(FLOOR, for_ledge(1, 7), objects("a", *fruit, *walkers, *slimes))
        speeds = [entity.get("speed") for entity in self.level["entities"][2:]]
        self.assertEqual(speeds, [1] * 150 + [None] * 2)
        first, second, third = self.warnings()
        self.assertIn('{"map": "map.tmj", "means": {"Fruit": "coin"}}', first)
        self.assertIn('the property "loot" of "walker" is left out', second)
        self.assertEqual(third, 'the properties "speed", "hp" of "slime" are left out')

    def test_ledges_names_with_another_games_values(self):
        hero = box(0, 1, type="player", properties=properties(health="full", sprite="gone.png"))
        door = box(3, 1, type="door", properties=properties(to="cave.tmx"))
        settings = properties(music=3, theme="jungle", time="noon", physics="box2d", name="Kept", format="x")
        self.load(FLOOR, objects("a", hero, door), properties=settings)
        self.assertEqual(
            (self.level["name"], self.level["entities"]), ("Kept", [{"type": "player", "at": [0, 1]}])
        )

    def test_slips_in_a_map_for_ledge(self):
        slips = objects(
            "a", box(2, 1, type="wakler"), box(3, 1, type="walker", properties=properties(sped=1))
        )
        self.load(FLOOR, tiles("Coisn", "1"), for_ledge(1, 7), slips)
        for meant in ("walker", "speed", "coin"):
            self.assertIn(f'did you mean "{meant}', self.messages)
        defined = properties(blocks='{"moss": {"extends": "ice"}}')
        refusal = self.refusal(tiled_map(FLOOR, for_ledge(1, 7), slips, properties=defined))
        self.assertEqual(refusal.count("error"), 2)
        self.assertIn('did you mean "walker"', refusal)

    def test_prose_that_starts_like_json(self):
        for text in ("[Space] to jump", "{jump} jumps", '"Hello," he said', "[1]"):
            self.load(FLOOR, objects("a", box(1, 1, type="sign", properties=properties(text=text))))
            self.assertEqual(self.entity("sign")["text"], text)

    def test_class_and_list_properties_in_xml(self):
        self.level = self.converted(
            """<map width="3" height="2" tilewidth="16" tileheight="16">
            <properties><property name="physics" type="class" propertytype="Physics"><properties>
              <property name="gravity" type="float" value="0.25"/></properties></property>
              <property name="blank" type="class" propertytype="Other"/></properties>
            <layer name="Ground" width="3" height="2"><data encoding="csv">0,0,0,1,1,1</data></layer>
            <objectgroup><object type="player" width="16" height="16"/>
              <object type="goal" x="32" width="16" height="16"><properties>
                <property name="scores" type="list"><item type="int" value="5"/><item type="int" value="7"/></property>
                <property name="nested" type="list"><item type="list"><item value="a"/></item></property>
              </properties></object></objectgroup></map>"""
        )
        self.assertEqual((self.level["physics"], self.entity("goal")["scores"]), ({"gravity": 0.25}, [5, 7]))

    def test_an_older_json_tileset(self):
        old = {"tiles": {"0": {"type": "ice"}}, "tileproperties": {"1": {"hazard": "true"}}}
        self.load(tiles("Ground", "123"), tileset=old)
        self.assertEqual([self.block(x, 0) for x in range(3)], ["ice", "hazard", "ground"])

    def test_a_flipped_enemy_turns(self):
        self.load(FLOOR, for_ledge(1, 7), objects("a", box(3, 2, gid=1 | ACROSS, type="walker")))
        self.assertEqual(self.entity("walker")["facing"], "right")

    def test_a_block_objects_properties_change_it(self):
        slippery = box(2, 1, 2, 1, type="ground", properties=properties(friction=0.1, owner="Ann"))
        self.load(FLOOR, for_ledge(1, 7), objects("a", slippery))
        self.assertEqual(self.level["blocks"][self.block(3, 1)], {"extends": "ground", "friction": 0.1})
        self.assertEqual(self.warnings(), ['the property "owner" of "ground" is left out'])

    def test_a_route_is_not_what_its_layer_is(self):
        route = box(1, 0, 0, 0, id=9, polyline=points((0, 0), (4, 0)))
        lift = box(1, 0, type="platform", properties=[{"name": "path", "type": "object", "value": 9}])
        self.assertEqual(self.load(FLOOR, for_ledge(1, 7), objects("Ground", route, lift))[0], "........")
        self.assertEqual(self.entity("platform")["path"], [[5, 0]])


if __name__ == "__main__":
    unittest.main()
