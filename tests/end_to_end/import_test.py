"""Text levels, PythonSuperMario's levels and `ledge convert`, on small files written here."""

import json
import unittest

from converting import ConvertingCase, cells_of, entities_of
from harness import plain_png

TEXT = ["------------", "---?Q-------", "------------", "------tt----", "--E---tt----", "XXXXXXXXXXXX"]
SCRIPT = "20 right\n30 right jump\n60 right run\n"
LEVEL = {"tiles": ["........", "P......F", "########"]}


def text(*rows):
    return "\n".join(rows) + "\n"


class TextLevelTest(ConvertingCase):
    def test_it_plays_the_same_however_it_was_saved(self):
        clean = self.trace(self.write("clean.txt", text(*TEXT)), SCRIPT)
        spellings = {
            "crlf": "\r\n".join(TEXT).encode(),
            "cr": "\r".join(TEXT).encode(),
            "mark": text(*TEXT).encode("utf-8-sig"),
            "utf-16": text(*TEXT).encode("utf-16"),
            "utf-16 unmarked": text(*TEXT).encode("utf-16-be"),
            "blanks": ("\n  \n" + " \t\n".join(TEXT) + "\n\n \n").encode(),
        }
        for name, content in spellings.items():
            with self.subTest(name):
                self.assertEqual(self.trace(self.write("level.json", content), SCRIPT), clean)
                self.assertEqual(self.messages, "")

    def test_every_symbol(self):
        level = self.converted(text("-SCULQ!?@12D#%|o-", "-EgGkKrRyY-B-<>--", "M----------b-[]-F", "X" * 17))
        cells = cells_of(level)
        blocks = "B coin_brick power_brick life_brick ? ? M M hidden_life_box H used stair = support o"
        self.assertEqual([cells[x, 0] for x in range(1, 16)], blocks.split())
        enemies = (
            "w w winged_walker k winged_shellback ledge_shellback winged_ledge_shellback spiky winged_spiky"
        )
        self.assertEqual([cells[x, 1] for x in range(1, 10)], enemies.split())
        self.assertEqual([cells[11, 1], cells[11, 2]], ["cannon", "cannon_base"])
        self.assertEqual([cells[13, 1], cells[14, 2]], ["pipe_top_left", "pipe_right"])
        self.assertEqual(level["physics"], "classic")

    def test_pipes_and_cannons_get_their_pieces(self):
        level = self.converted(text("------------", "----tt------", "-TTttt--t-*-", "-TTttt--t-*-", "X" * 12))
        cells = cells_of(level)
        upper = "pipe_top_left pipe_top_right pipe_narrow_top pipe_left pipe_right"
        self.assertEqual([cells[x, 2] for x in range(1, 6)], upper.split())
        self.assertEqual([cells[8, 2], cells[8, 3]], ["pipe_narrow_top", "pipe_narrow"])
        self.assertEqual([cells[10, 2], cells[10, 3]], ["cannon", "cannon_base"])
        self.assertEqual([plant["at"] for plant in entities_of(level, "plant")], [[1.5, 1]])

    def test_the_start_is_on_the_lowest_floor_of_the_first_column_with_one(self):
        level = self.converted(text("------", "--S---", "------", "------", "-|%XXX", "-||XXX"))
        self.assertEqual(entities_of(level, "player")[0]["at"], [2, 3])
        self.assertEqual(entities_of(level, "goal")[0]["at"], [5, 3])

    def test_the_goal_wins_from_below_its_foot(self):
        self.write("a.txt", text("---F--", "---S--", "------", "M-----", "XXXXXX"))
        self.assertEqual(self.trace("a.txt", "90 right")[-1]["result"], "won")

    def test_an_enemy_leaves_no_hole_in_scenery(self):
        level = self.converted(text("-----", "--%--", "--|--", "--g--", "XXXXX"))
        self.assertEqual(cells_of(level)[2, 3], "support")
        self.assertEqual(entities_of(level, "walker")[0]["at"], [2, 3])

    def test_a_level_may_begin_with_a_pipe(self):
        for first in ("[]--", "<>--"):
            self.assertEqual(len(self.converted(text(first, "----", "XXXX"))["tiles"]), 3)

    def test_millions_of_plants_are_refused_for_their_number(self):
        self.assertIn("limit of 200,000 entities", self.refusal(text(*["-" * 4000, "T" * 4000] * 500)))

    def test_mistakes_are_placed(self):
        messages = self.refusal("\n" + text("--é-x-", "-ZZ---", "XXXXXX"))
        for expected in ('2:3: error: unknown symbol "é"', '2:5: error: unknown symbol "x"', "3:2: error"):
            self.assertIn(expected, messages)
        self.assertIn('did you mean "X"', messages)
        self.assertIn("no floor to start on", self.refusal(text("----", "----")))
        self.assertIn("not a level that Ledge reads", self.refusal("Dear diary, nothing happened.\n"))
        self.assertIn("the rows of a Ledge level", self.refusal(text(".P..F", "#####")))
        self.assertIn("16,384 tiles a side", self.refusal("-" * 20000))
        self.converted(text("M-M-", "--", "XXXX"))
        self.assertIn('1:1: warning: this "M" is left out', self.messages)
        self.assertIn("2:3: warning: this row has 2 tiles", self.messages)


def x(column):
    return round(column * 42.86)


def y(row):
    return round(538 + (row - 13) * 42.86)


def rectangle(column, row, columns, rows, **more):
    return {"x": x(column), "y": y(row), "width": x(columns) - 2, "height": x(rows), **more}


def trigger(column, row, kind, **more):
    return {"x": x(column) + 10, "y": y(row), "width": 10, "height": 40, "type": kind, **more}


def room(first, end, column, row):
    return {"start_x": x(first), "end_x": x(end), "player_x": x(column), "player_y": y(row)}


def enemies(*entries):
    return [{str(index): [{"direction": 0, "color": 0, **entry}]} for index, entry in enumerate(entries)]


FIELD = {"ground": [rectangle(0, 13, 40, 2)], "checkpoint": [rectangle(38, 0, 1, 14, type=2)]}

BONUS = {
    "maps": [room(0, 30, 2.5, 11), room(30, 40, 1, 3), room(15, 30, 5.5, 11)],
    "ground": [rectangle(0, 13, 40, 2)],
    "pipe": [
        rectangle(2, 11, 2, 2, type=1),
        rectangle(20, 11, 2, 2, type=0),
        rectangle(36, 11, 1, 2, type=2),
    ],
    "step": [rectangle(38, 2, 2, 11)],
    "brick": [{"x": x(30), "y": y(2), "type": 0, "color": 1, "brick_num": 11, "direction": 1}],
    "checkpoint": [
        trigger(2.5, 12, 6, map_index=1),
        trigger(36, 12, 4),
        trigger(37.5, 12, 5, map_index=2),
        rectangle(27, 0, 0.2, 14, type=1),
        rectangle(29, 0, 0.2, 14, type=2),
    ],
}


class PythonLevelTest(ConvertingCase):
    def test_a_bonus_pipe_goes_down_and_comes_back_up(self):
        level = self.converted(BONUS)
        self.assertEqual((level["theme"], list(level["areas"])), ("outdoors", ["map_1"]))
        self.assertEqual(level["areas"]["map_1"]["theme"], "underground")
        self.assertEqual(cells_of(level, "map_1")[8, 5], "pipe_left")
        script = "5\n150 down\n400 right\n"
        trace = self.trace("source", script)
        self.assertEqual(trace[-1]["result"], "won")
        self.assertEqual(sum(a["state"] != "enter" == b["state"] for a, b in zip(trace[:-1], trace[1:-1])), 2)
        self.assertEqual(self.trace("converted.json", script), trace)

    def test_blocks_and_staircases(self):
        level = self.converted(
            {
                **FIELD,
                "step": [rectangle(10 + step, 12 - step, 1, 1) for step in range(3)]
                + [rectangle(20, 8, 1, 1)],
                "brick": [
                    {"x": x(5 + index), "y": y(9), "type": kind} for index, kind in enumerate((1, 2, 4, 6))
                ],
                "box": [{"x": x(5) + 9, "y": y(5) - 9, "type": 3}],
                "coin": [{"x": x(6), "y": y(5)}],
                "checkpoint": FIELD["checkpoint"] + [trigger(15, 8, 3)],
            }
        )
        cells = cells_of(level)
        self.assertEqual([cells[12, row] for row in (10, 11, 12)], ["stair"] * 3)
        self.assertNotIn((20, 9), cells)
        bricks = ["ten_coin_brick", "star_brick", "power_brick", "life_brick"]
        self.assertEqual([cells[column, 9] for column in range(5, 9)], bricks)
        self.assertEqual([cells[5, 5], cells[6, 5], cells[15, 8]], ["mushroom_box", "o", "hidden_life_box"])

    def test_lifts_start_where_the_source_has_them(self):
        lift = {"num": 3, "direction": 1, "range_start": -50, "range_end": 650}
        sliders = [
            {**lift, "x": x(5), "y": y(6)},
            {**lift, "x": x(9), "y": y(6), "velocity": -1},
            {**lift, "x": x(13), "y": y(6), "range_start": y(4), "range_end": y(10), "velocity": -2},
            {**lift, "x": x(18), "y": y(6), "direction": 0, "range_start": x(17), "range_end": x(21)},
        ]
        level = self.converted({**FIELD, "slider": sliders})
        self.assertEqual(
            [p.get("mode") for p in entities_of(level, "platform")], ["wrap", "wrap", None, None]
        )
        lifts = sorted(
            (e for e in self.trace("source", "20")[-2]["entities"] if e["w"] == 48), key=lambda e: e["x"]
        )
        expected = [(80, 96 + 7.5), (144, 96 - 7.5), (208, 96 - 15), (288 + 7.5, 96)]
        self.assertEqual(len(lifts), 4)
        for found, (left, top) in zip(lifts, expected):
            self.assertAlmostEqual(found["x"], left, delta=1)
            self.assertAlmostEqual(found["y"], top, delta=1)

    def test_enemies(self):
        ranged = {"range": 1, "range_start": x(14), "range_end": x(19)}
        level = self.converted(
            {
                **FIELD,
                "pipe": [rectangle(8, 10, 2, 3, type=0)],
                "step": [rectangle(25, 12, 1, 1)],
                "enemy": enemies(
                    {"type": 3, "x": x(8.5), "y": y(12), "range": 1, "range_start": y(8), "range_end": y(12)},
                    {"type": 1, "x": x(16), "y": y(13), "direction": 1, **ranged},
                    {
                        "type": 2,
                        "x": x(20),
                        "y": y(7),
                        "is_vertical": 1,
                        **ranged,
                        "range_start": y(4),
                        "range_end": y(10),
                    },
                    {"type": 0, "x": x(25), "y": y(13)},
                ),
            }
        )
        self.assertEqual(self.messages, "")
        self.assertEqual(entities_of(level, "plant")[0]["at"], [8.5, 9])
        patrol = {"type": "shellback", "at": [16, 12], "facing": "right", "range": [[14, 12], [18, 12]]}
        self.assertEqual(entities_of(level, "shellback"), [patrol])
        self.assertEqual(entities_of(level, "winged_ledge_shellback")[0]["range"], [[20, 4], [20, 9]])
        self.assertEqual(entities_of(level, "walker")[0]["at"], [25, 11])

    def test_the_boss_gets_his_bridge_and_lever(self):
        level = self.converted(
            {
                "ground": [rectangle(0, 10, 10, 5), rectangle(20, 10, 10, 5)],
                "step": [rectangle(10, 10, 9, 1)],
                "enemy": enemies(
                    {"type": 5, "x": x(15), "y": y(10)}, {"type": 4, "x": x(7), "y": y(10), "num": 4}
                ),
                "checkpoint": [trigger(20, 9, 7), rectangle(28, 0, 1, 14, type=2)],
            }
        )
        cells = cells_of(level)
        self.assertEqual(level["theme"], "castle")
        self.assertEqual([cells[column, 10] for column in range(10, 20)], ["bridge"] * 10)
        self.assertEqual([cells[20, 9], cells[15, 13], cells[7, 10]], ["bridge_lever", "lava", "used"])
        self.assertEqual(entities_of(level, "fire_bar")[0]["length"], 4)

    def test_what_is_left_out_is_reported(self):
        self.converted(
            {
                **FIELD,
                "image_name": "meadow",
                "maps": [room(0, 40, 2, 13)],
                "coins": [],
                "coin": [{"x": x(90), "y": y(5)}, {"x": x(5), "y": y(13)}],
                "pipe": [rectangle(8, 11, 2, 2, type=1)],
                "checkpoint": FIELD["checkpoint"] + [trigger(3, 0, 0), trigger(20, 2, 6), trigger(22, 12, 6)],
            }
        )
        for loss in (
            "the painted scenery",
            'the unknown key "coins" is left out; did you mean "coin"',
            "this is outside every map",
            "this falls in a cell that holds something else",
            "this pipe cannot be entered",
            "checkpoints that wake enemies",
            "this change of map is left out",
            "this change of map is in no pipe",
        ):
            self.assertIn("warning: " + loss, self.messages)

    def test_malformed_files_get_placed_errors(self):
        cases = {
            '"ground": [{"x": 0, "y": "low", "width": 9, "height": 9}]': "2:26",
            '"ground": [{"x": 0, "y": 0, "width": 9}]': "2:12",
            '"ground": [{"x": 0, "y": 0, "width": -9, "height": 9}]': "2:38",
            '"ground": {}': "2:11",
            '"box": [{"x": 0, "y": 0, "type": 9}]': "2:34",
            '"enemy": [{"x": 0, "y": 0, "type": 0}]': "2:11",
            '"enemy": [{"0": [{"x": 0, "y": 0, "type": 4}]}]': "2:18",
            '"maps": [{"start_x": 90, "end_x": 0, "player_x": 0, "player_y": 0}]': "2:35",
            '"checkpoint": [{"x": 0, "y": 0, "width": 1, "height": 1, "type": 6, "map_index": 3}]': "2:82",
        }
        for member, place in cases.items():
            with self.subTest(member):
                self.assertIn(f"source:{place}: error", self.refusal('{"image_name": "a",\n' + member + "}"))


class ConvertTest(ConvertingCase):
    def test_it_writes_a_row_to_a_line_and_plays_the_same(self):
        level = self.converted(text(*TEXT))
        lines = [line.strip(' ,"') for line in (self.folder / "converted.json").read_text().splitlines()]
        self.assertTrue(set(level["tiles"]) <= set(lines))
        self.assertEqual(self.trace("converted.json", SCRIPT), self.trace("source", SCRIPT))

    def test_physics_is_written_out(self):
        self.assertEqual(self.converted(LEVEL)["physics"], "default")
        self.write("a.json", {**LEVEL, "physics": {"gravity": 1}})
        self.ledge("convert", "a.json", "b.json", "--physics", "classic")
        self.assertEqual((self.read("b.json")["physics"], self.messages), ("classic", ""))
        self.ledge("convert", "a.json", "b.json", "--physics", "lunar", status=1)
        self.assertEqual(self.messages.count("unknown physics profile"), 1)

    def test_comments_are_missed_but_slashes_are_not_comments(self):
        self.converted({**LEVEL, "name": 'a "//" b\\'})
        self.assertEqual(self.messages, "")
        self.converted(json.dumps(LEVEL) + "\n// the end")
        self.assertIn("source:2:1: warning: this comment", self.messages)

    def test_files_that_the_level_names_go_with_it(self):
        self.write("in/parts/moss.png", plain_png(16))
        self.write("in/parts/blocks.json", {"blocks": {"moss": {"extends": "ground", "sprite": "moss.png"}}})
        self.write("in/a.json", {"include": ["parts/blocks.json"], "legend": {"#": "moss"}, **LEVEL})
        (self.folder / "out").mkdir()
        self.ledge("convert", "in/a.json", "out/a.json")
        self.assertNotIn("warning", self.messages)
        self.ledge("check", "--strict", "out/a.json")
        other = {"blocks": {"moss": {"extends": "ice"}}}
        self.write("out/parts/blocks.json", other)
        self.ledge("convert", "in/a.json", "out/a.json")
        self.assertIn("differs from in/parts/blocks.json", self.messages)
        self.assertIn("does not play exactly", self.messages)
        self.assertEqual(self.read("out/parts/blocks.json"), other)

    def test_it_destroys_nothing(self):
        files = {
            "a.json": {**LEVEL, "include": "b.json"},
            "b.json": {},
            "old.json": LEVEL,
            "bad.json": {"tiles": 1},
        }
        for name, content in files.items():
            self.write(name, content)
        (self.folder / "link.json").symlink_to("a.json")
        self.ledge("convert", "a.json", "./a.json", status=2)
        self.ledge("convert", "a.json", "link.json", status=2)
        self.ledge("convert", "a.json", "a.txt", status=2)
        self.ledge("convert", "a.json", "b.json", status=1)
        self.ledge("convert", "bad.json", "old.json", status=1)
        self.ledge("convert", "a.json", "nowhere/c.tmj", status=1)
        self.assertEqual({name: self.read(name) for name in files}, files)
        self.assertEqual(len(list(self.folder.iterdir())), len(files) + 1)


if __name__ == "__main__":
    unittest.main()
