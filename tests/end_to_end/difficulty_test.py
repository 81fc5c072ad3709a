"""`ledge solve --difficulty`: what it ranks above what, and its reports."""

import json
import unittest

from harness import ROOT, ProgramCase


def gaps(width, count=3):
    floor = "#" * 8 + ("###" + "." * width) * count + "#" * 6
    return {"tiles": ["." * len(floor)] * 8 + [".P".ljust(len(floor) - 2, ".") + "F.", floor]}


def spikies(count):
    return {
        **gaps(0, 12),
        "entities": [{"type": "spiky", "at": [14 + 3 * index, 8]} for index in range(count)],
    }


class DifficultyTest(ProgramCase):
    def rate(self, *levels, options=(), status=0):
        paths = [self.write(f"{index}.json", level) for index, level in enumerate(levels)]
        done = self.ledge("solve", "--json", "--difficulty", *options, *paths, status=status)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def test_wider_gaps_are_harder_and_flat_ground_kills_no_one(self):
        flat, narrow, middling, wide = (line["difficulty"] for line in self.rate(*map(gaps, (0, 2, 6, 10))))
        self.assertEqual(flat, 0)
        self.assertTrue(narrow < middling < wide, (narrow, middling, wide))

    def test_a_crowd_is_harder_than_one_enemy(self):
        one, many = self.rate(spikies(1), spikies(8))
        self.assertLess(one["difficulty"], many["difficulty"])

    def test_the_figure_goes_by_the_level_alone(self):
        (plain,) = self.rate(gaps(9, 1))
        for line in self.rate(gaps(9, 1), gaps(9, 1), options=("--jobs", "2", "--reaction", "4", "--coins")):
            self.assertEqual((line["difficulty"], line["deaths"]), (plain["difficulty"], plain["deaths"]))

    def test_the_deaths_are_in_the_pit_and_are_told_and_drawn(self):
        level = self.write("a.json", gaps(11, 1))
        (line,) = self.rate(gaps(11, 1))
        self.assertAlmostEqual(
            sum(place["deaths"] for place in line["deaths"]), line["difficulty"], delta=0.005
        )
        column, row = line["deaths"][0]["at"]
        self.assertTrue(11 <= column <= 21 and row == 9, line)

        words = self.ledge("solve", level, "--difficulty", "--map", "marked.png").stdout
        self.assertIn(f"difficulty: {line['difficulty']:.3f} deaths for each win", words)
        self.assertIn(f"{line['deaths'][0]['deaths']:.3f} at [{column}, 9]", words)
        self.ledge("solve", level, "--map", "plain.png")
        self.assertNotEqual(
            (self.folder / "marked.png").read_bytes(), (self.folder / "plain.png").read_bytes()
        )

    def test_a_level_that_is_not_won_has_no_figure(self):
        (line,) = self.rate(gaps(30, 1), status=1)
        self.assertNotIn("difficulty", line)

    def test_the_rhythm_that_is_reported_wins(self):
        level = str(ROOT / "levels/campaign/08-nothing-holds.json")
        rhythm = json.loads(self.ledge("solve", "--json", "--difficulty", level).stdout)["rhythm"]
        onward = "right run" if rhythm["run"] else "right"
        beat = f"{rhythm['hold']} {onward} jump\n{rhythm['period'] - rhythm['hold']} {onward}\n"
        (self.folder / "beat").write_text(
            f"{rhythm['delay']} {onward}\n" * (rhythm["delay"] > 0) + beat * 200
        )
        self.assertEqual(json.loads(self.ledge("sim", level, "--input", "beat").stdout)["result"], "won")

    def test_a_level_that_needs_a_turn_has_no_rhythm(self):
        (line,) = self.rate({"tiles": ["........", ".F...P..", "########"]})
        self.assertEqual((line["difficulty"], line.get("rhythm")), (0, None))


if __name__ == "__main__":
    unittest.main()
