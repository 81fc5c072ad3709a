"""What the shipped campaign promises. docs/campaign.md has the command that records its replays afresh."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CAMPAIGN = ROOT / "levels" / "campaign"
PICTURE_ROWS = 17
PICTURE_COLUMNS = 30
WAITING_TICKS = 60 * 60


def ledge(*arguments, script=None):
    return subprocess.run(
        [os.environ["LEDGE"], *arguments], input=script, capture_output=True, text=True, check=False
    )


def read(path):
    string_or_comment = r'("(?:\\.|[^"\\])*")|//[^\n]*'
    return json.loads(re.sub(string_or_comment, lambda match: match[1] or "", path.read_text()))


def with_includes(path):
    """The file, after all that it includes."""
    source = read(path)
    for name in source.get("include", []):
        yield from with_includes(path.parent / name)
    yield source


def mentions(value, keys):
    """Every name that one of these keys gives, at any depth."""
    if isinstance(value, list):
        for item in value:
            yield from mentions(item, keys)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in keys:
                names = item.values() if isinstance(item, dict) else [item]
                yield from (name for name in names if isinstance(name, str))
            yield from mentions(item, keys)


BLOCKS = read(ROOT / "assets" / "blocks.json")
ENTITIES = read(ROOT / "assets" / "entities.json")
PACK = read(CAMPAIGN / "pack.json")


class Level:
    def __init__(self, file):
        self.path = CAMPAIGN / file
        self.replay = CAMPAIGN / "replays" / f"{self.path.stem}.replay"
        *self.included, self.source = with_includes(self.path)
        self.rooms = [self.source, *self.source.get("areas", {}).values()]
        self.columns = max(len(row) for row in self.source["tiles"])
        self.rows = len(self.source["tiles"])
        self.names = {name for room in self.rooms for name in self.placed_in(room)}
        own = {**self.source.get("blocks", {}), **self.source.get("entity_types", {})}
        self.names |= {own[name].get("extends") for name in self.names & own.keys()}
        self.cells = [thing for room in self.rooms for thing in self.cells_of(room)]

    def cells_of(self, room):
        """What each cell holds, in the order in which a replay numbers them."""
        legend = {}
        for source in (BLOCKS, ENTITIES, *self.included, self.source, room):
            legend.update(source.get("legend", {}))
        width = max(map(len, room["tiles"]))
        return [legend[symbol] for row in room["tiles"] for symbol in row.ljust(width)]

    def placed_in(self, room):
        things = self.cells_of(room) + room.get("entities", [])
        return {thing if isinstance(thing, str) else thing["type"] for thing in things}


LEVELS = [Level(file) for file in PACK["levels"]]


class CampaignTest(unittest.TestCase):
    def assert_wins(self, level, replay):
        done = ledge("sim", level, "--input", replay)
        self.assertEqual(done.stderr, "")
        self.assertEqual(json.loads(done.stdout)["result"], "won")

    def test_the_pack_lists_every_level_of_its_folder_in_order(self):
        self.assertGreaterEqual(len(LEVELS), 12)
        self.assertEqual([level.path for level in LEVELS], sorted(CAMPAIGN.glob("[0-9]*.json")))
        self.assertEqual(len({level.source["name"] for level in LEVELS}), len(LEVELS))

    def test_it_has_four_themes_a_tall_level_a_water_level_and_the_boss_last(self):
        themes = {level.source["theme"] for level in LEVELS}
        self.assertEqual(themes, {"outdoors", "underground", "sky", "castle"})
        self.assertTrue(any(level.rows >= 150 for level in LEVELS))
        self.assertTrue(any("water" in level.names for level in LEVELS))
        self.assertIn("boss", LEVELS[-1].names)

    def test_each_level_is_long_and_has_a_clock_a_checkpoint_and_three_gems(self):
        for level in LEVELS:
            with self.subTest(level.path.name):
                self.assertGreaterEqual(max(level.columns, level.rows), 150)
                self.assertGreater(level.source["time"], 0)
                self.assertIn("checkpoint", level.names)
                self.assertEqual(level.cells.count("gem") + level.cells.count("covered_gem"), 3)

    def test_nothing_reaches_a_player_who_waits_at_the_start_or_a_checkpoint(self):
        for level in LEVELS:
            starts = [
                f"start checkpoint={cell}" for cell, thing in enumerate(level.cells) if thing == "checkpoint"
            ]
            for start in ["", *starts]:
                with self.subTest(level.path.name, start=start):
                    done = ledge("sim", level.path, "--input", "-", script=f"{start}\n{WAITING_TICKS}\n")
                    self.assertEqual((json.loads(done.stdout)["result"], done.stderr), ("stopped", ""))

    def test_every_room_fills_the_picture(self):
        for level in LEVELS:
            for room in level.rooms:
                with self.subTest(level.path.name):
                    self.assertGreaterEqual(len(room["tiles"]), PICTURE_ROWS)
                    self.assertGreaterEqual(max(map(len, room["tiles"])), PICTURE_COLUMNS)

    def test_check_finds_nothing(self):
        done = ledge("check", "--strict", CAMPAIGN / "pack.json", *(level.path for level in LEVELS))
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_each_stored_replay_wins_without_a_warning(self):
        for level in LEVELS:
            with self.subTest(level.path.name):
                self.assert_wins(level.path, level.replay)

    def test_the_replay_behind_the_title_wins_without_a_warning(self):
        title = PACK["title"]
        self.assert_wins(CAMPAIGN / title["level"], CAMPAIGN / title["replay"])

    def test_every_block_and_entity_of_the_cast_is_used(self):
        wanted = set(BLOCKS["blocks"]) | set(ENTITIES["entity_types"])
        # Nobody places what a block turns into, or what comes out of a box or a gun.
        wanted -= set(mentions([BLOCKS, ENTITIES], {"become", "while", "spent", "spawn", "shot"}))
        self.assertLessEqual({"brick", "spring", "walker", "boss"}, wanted)
        self.assertEqual(wanted.difference(*(level.names for level in LEVELS)), set())


if __name__ == "__main__":
    unittest.main()
