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
CEILINGS = ("ground", "wall", "timber")
ABOVE_ANY_JUMP = 12
TICKS_PER_SECOND = 60
WAITING_TICKS = 60 * TICKS_PER_SECOND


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
        self.rooms = [self.source, *(room for _, room in sorted(self.source.get("areas", {}).items()))]
        self.columns = max(len(row) for row in self.source["tiles"])
        self.rows = len(self.source["tiles"])
        self.names = {name for room in self.rooms for name in self.placed_in(room)}
        own = {
            name: definition
            for source in (*self.included, self.source)
            for key in ("blocks", "entity_types")
            for name, definition in source.get(key, {}).items()
        }
        self.checkpoint_reach = own.get("checkpoint", BLOCKS["blocks"]["checkpoint"])["cells_above"]
        self.gems = {"gem", "covered_gem"} | {name for name in own if own[name].get("extends") == "gem"}
        self.names |= {own[name].get("extends") for name in self.names & own.keys()}
        self.ticks = sum(
            int(line.split()[0]) for line in self.replay.read_text().splitlines() if line[:1].isdigit()
        )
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


LEVELS = [Level(entry["file"]) for entry in PACK["levels"]]
NEW = LEVELS[12:]


class CampaignTest(unittest.TestCase):
    def assert_wins(self, level, replay):
        done = ledge("sim", level, "--input", replay)
        self.assertEqual(done.stderr, "")
        self.assertEqual(json.loads(done.stdout)["result"], "won")

    def test_the_pack_lists_every_level_of_its_folder_in_order(self):
        self.assertGreaterEqual(len(LEVELS), 24)
        self.assertEqual([level.path for level in LEVELS], sorted(CAMPAIGN.glob("[0-9]*.json")))
        self.assertEqual(len({level.source["name"] for level in LEVELS}), len(LEVELS))

    def test_it_has_many_themes_a_tall_level_and_water(self):
        self.assertGreaterEqual(len({level.source["theme"] for level in LEVELS}), 8)
        self.assertTrue(any(level.rows >= 150 for level in LEVELS))
        self.assertTrue(any("water" in level.names for level in LEVELS))

    def test_each_level_has_a_clock_a_checkpoint_and_three_gems(self):
        for level in LEVELS:
            with self.subTest(level.path.name):
                self.assertGreater(level.source["time"], 0)
                self.assertIn("checkpoint", level.names)
                self.assertEqual(sum(map(level.cells.count, level.gems)), 3)

    def test_it_lasts_fourteen_minutes_and_each_later_level_forty_seconds(self):
        self.assertGreaterEqual(sum(level.ticks for level in LEVELS), 14 * 60 * TICKS_PER_SECOND)
        for level in NEW:
            with self.subTest(level.path.name):
                self.assertEqual(level.source["physics"], "agile")
                self.assertGreaterEqual(level.ticks, 40 * TICKS_PER_SECOND)

    def test_each_target_time_leaves_a_third_to_spare_over_the_replay(self):
        for entry, level in zip(PACK["levels"], LEVELS):
            with self.subTest(level.path.name):
                self.assertGreaterEqual(entry["target"] * TICKS_PER_SECOND, level.ticks * 4 / 3)

    def test_nothing_reaches_a_player_who_waits_at_the_start_or_a_checkpoint(self):
        for level in LEVELS:
            starts = [
                f"start checkpoint={cell}" for cell, thing in enumerate(level.cells) if thing == "checkpoint"
            ]
            for start in ["", *starts]:
                with self.subTest(level.path.name, start=start):
                    done = ledge("sim", level.path, "--input", "-", script=f"{start}\n{WAITING_TICKS}\n")
                    self.assertEqual((json.loads(done.stdout)["result"], done.stderr), ("stopped", ""))

    def test_no_later_checkpoint_can_be_jumped_over(self):
        """Each reaches a ceiling, or higher than any jump, or else stands where its room is entered."""
        for level in NEW:
            arrivals = [
                thing["to"] for room in level.rooms for thing in room.get("entities", []) if "to" in thing
            ]
            for room in level.rooms:
                cells, width = level.cells_of(room), max(map(len, room["tiles"]))
                for index in (index for index, thing in enumerate(cells) if thing == "checkpoint"):
                    place, above = [index % width, index // width], cells[index::-width][1:]
                    with self.subTest(level.path.name, place=place):
                        self.assertTrue(
                            any(thing in CEILINGS for thing in above[: level.checkpoint_reach + 1])
                            or level.checkpoint_reach >= ABOVE_ANY_JUMP
                            or place in arrivals
                        )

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
                for replay in level.replay.parent.glob(f"{level.path.stem}*.replay"):
                    self.assert_wins(level.path, replay)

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
