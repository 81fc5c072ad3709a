"""Words, as the commands see them: in the trace, in messages, through Tiled, and in a game's own font."""

import json
import unittest

from converting import ConvertingCase
from harness import decode_png, plain_png

AWKWARD = 'Ça va? <b>100%s%n</b> & {jump} {x} "\\\x1b[2J\u202e\ttab\n\n  two  '


def level(**keys):
    return {"tiles": [".P.......F", "#" * 10], "entities": [{"type": "sign", "at": [1, 0], **keys}]}


class SpeechTest(ConvertingCase):
    def says(self, name):
        return [tick["says"] for tick in self.trace(name, "3")[:-1]]

    def picture(self, name):
        self.ledge("sim", name, "--input", self.write("script.txt", "3"), "--screenshot", "shot.png")
        return decode_png(self.folder / "shot.png")

    def test_the_trace_has_the_text_as_written_and_no_raw_control_character(self):
        name = self.write("level.json", json.dumps(level(text=AWKWARD)))
        self.assertEqual(self.says(name)[-1], [AWKWARD])
        output = self.ledge("sim", name, "--trace", "--input", "script.txt")
        self.assertNotRegex(output + self.messages, "[\x1b\u202e\t]")
        self.assertEqual(self.says(self.write("silent.json", level(text=""))), [[]] * 3)

    def test_words_go_to_tiled_and_back(self):
        source = level(text=AWKWARD, speaker="12", portrait="villager.portrait")
        source["entities"].append({"type": "villager", "at": [6, 0], "text": "[1, 2]"})
        self.ledge("convert", self.write("level.json", json.dumps(source)), "map.tmj")
        self.ledge("convert", "map.tmj", "back.json")
        speakers = [entity for entity in self.read("back.json")["entities"] if "text" in entity]
        self.assertCountEqual(speakers, source["entities"])

    def test_a_character_that_no_font_has_is_placed(self):
        text = json.dumps(level(text="Việt e\u0301 “€” Жук Ж"), ensure_ascii=False)
        self.ledge("check", self.write("level.json", text))
        place = f"level.json:1:{text.index('Ж') + 1}"
        self.assertIn(f'{place}: warning: no font has "Ж", "у", "к";', self.messages)

    def test_words_and_rules_that_lack_each_other_are_reported(self):
        source = level()
        source["entities"].append({"type": "hopper", "at": [6, 0], "text": "Croak"})
        self.ledge("check", self.write("level.json", source))
        self.assertIn("this sign has nothing to say", self.messages)
        self.assertIn('this hopper never says its "text"', self.messages)
        self.assertIn("limit of 10,000 characters", self.refusal(level(text="é" * 10001)))

    def test_a_games_font_brings_its_characters(self):
        self.write("game/pack.json", {"name": "Game", "levels": ["one.json"], "include": []})
        self.write("game/sprites/letters.png", plain_png(16))
        font = {"sheet": "letters.png", "size": [8, 8], "characters": ["Жу", "к"]}
        self.write("game/sprites/sprites.json", {"format": 1, "sprites": {"font": font}})
        own = self.picture(self.write("game/one.json", level(text="Жук é")))
        self.assertEqual(self.messages, "")
        self.assertNotEqual(own, self.picture(self.write("game/one.json", level(text="Жуя é"))))
        self.assertIn('no font has "я";', self.messages)
        self.write("game/pack.json", {"name": "Жук", "levels": ["one.json"], "credits": "Юк"})
        self.ledge("check", "game/pack.json")
        self.assertRegex(self.messages, 'pack.json:6:14: warning: no font has "Ю";')
        self.assertNotIn('has "Ж"', self.messages)


if __name__ == "__main__":
    unittest.main()
