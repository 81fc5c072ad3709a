"""The solver wins everything that is shipped. Each class is a suite, since these searches are long."""

import json
import unittest
from pathlib import Path

from harness import ROOT, ProgramCase

LEVELS = ROOT / "levels"


class SolvingCase(ProgramCase):
    def assert_solves(self, folder, *arguments):
        results = [json.loads(line) for line in self.ledge("solve", "--json", *arguments).stdout.splitlines()]
        levels = {path for path in folder.rglob("*.json") if '"tiles"' in path.read_text()}
        self.assertEqual(
            {Path(result["level"]) for result in results}, levels - set(folder.glob("pack.json"))
        )
        self.assertEqual({result["result"] for result in results}, {"solved"})


class ThoroughTest(SolvingCase):
    def test_each_exit_and_coin_of_the_campaign_at_a_persons_pace_with_nowhere_to_get_stuck(self):
        self.assert_solves(LEVELS / "campaign", LEVELS / "campaign", "--coins", "--stuck", "--reaction", "6")

    def test_the_campaign_as_its_second_hero(self):
        self.assert_solves(LEVELS / "campaign", LEVELS / "campaign", "--hero", "Wren")


class WinnableTest(SolvingCase):
    def test_each_exit_of_the_campaign(self):
        self.assert_solves(LEVELS / "campaign", LEVELS / "campaign")

    def test_the_released_levels_with_the_agile_profile(self):
        self.ledge("solve", "--physics", "agile", *sorted((LEVELS / "campaign").glob("*.json"))[:12])

    def test_the_examples(self):
        folder = LEVELS / "examples"
        self.assert_solves(folder, *(path for path in folder.glob("*.json") if '"tiles"' in path.read_text()))

    def test_each_exit_of_the_other_games(self):
        for game in (LEVELS / "games").iterdir():
            self.assert_solves(game, game)


if __name__ == "__main__":
    unittest.main()
