"""`ledge check` and `ledge schema`, the latter held to a real validator."""

import json
import os
import pty
import re
import shutil
import subprocess
import unittest

from converting import ConvertingCase
from harness import ROOT, ProgramCase, png_of

SCHEMA = ROOT / "assets" / "level.schema.json"
VALIDATOR = shutil.which("jsonschema", path="/usr/bin") or shutil.which("jsonschema")
SOUND = {"name": "Café 砖", "tiles": [".P..w..F", "########"]}


def strict_json(path):
    """A file's value, without the comments and trailing commas that a validator would refuse."""
    text = path.read_text(encoding="utf-8")
    for loose in (r"//[^\n]*|/\*.*?\*/", r",(?=\s*[\]}])"):
        text = re.sub(rf'("(?:\\.|[^"\\])*")|{loose}', lambda found: found[1] or "", text, flags=re.S)
    return json.loads(text)


def with_rule(rule):
    return {**SOUND, "blocks": {"mine": {"rules": [rule]}}}


def with_entity(**keys):
    return {**SOUND, "entities": [{"type": "platform", "at": [2, 0], **keys}]}


class InFolder(ProgramCase):
    def ledge(self, *arguments, **settings):
        """These tests assert the exit status themselves."""
        return super().ledge(*arguments, status=None, timeout=60, **settings)


class CheckTest(InFolder):
    def test_every_file_gets_a_verdict_and_any_error_fails(self):
        self.write("good.json", SOUND)
        self.write("bad.json", b'{"tiles": ["PF", "##"],\n\t"tmie": 9}')
        done = self.ledge("check", "bad.json", "good.json", "missing.json")
        self.assertEqual(done.returncode, 1)
        self.assertEqual(done.stdout, "bad.json: 1 error\ngood.json: ok\nmissing.json: 1 error\n")
        self.assertEqual(
            done.stderr.splitlines()[:3],
            [
                'bad.json:2:2: error: unknown key "tmie"; did you mean "time"?',
                '        "tmie": 9}',
                "        ^",
            ],
        )

    def test_a_warning_fails_only_when_strict(self):
        self.write("a.json", {"tiles": ["P", "#"]})
        done = self.ledge("check", "a.json")
        self.assertEqual((done.returncode, done.stdout), (0, "a.json: ok, 1 warning\n"))
        self.assertEqual(self.ledge("check", "--strict", "a.json").returncode, 1)

    def test_json_is_all_that_an_editor_reads(self):
        done = self.ledge("check", "--json", self.write('é "a".json', b'{"tiles": ["P\\u001b"]}'))
        self.assertEqual((done.returncode, done.stderr), (1, ""))
        message = json.loads(done.stdout)
        self.assertIn("<U+001B>", message.pop("message"))
        self.assertEqual(message, {"file": 'é "a".json', "line": 1, "column": 14, "severity": "error"})

    def test_colour_is_for_a_terminal_that_wants_it(self):
        for refusal in ("", "1"):
            reader, writer = pty.openpty()
            environment = {**os.environ, "TERM": "xterm", "NO_COLOR": refusal}
            self.ledge("check", "missing.json", stderr=writer, env=environment)
            self.assertEqual(b"\033[31merror" in os.read(reader, 4096), not refusal)
            os.close(reader)
            os.close(writer)

    def test_each_way_of_saving_plays_the_same(self):
        text = json.dumps(SOUND, indent="\t", ensure_ascii=False)
        forms = [
            text.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ]
        forms += [("// a level\n" + text).replace("\n", ending).encode() for ending in ("\r\n", "\r")]
        forms += [json.dumps({"$schema": "x", **dict(reversed(SOUND.items()))}).encode()]
        runs = {self.ledge("sim", self.write("a.json", form), "--ticks", "30").stdout for form in forms}
        runs.add(self.ledge("sim", "/dev/stdin", "--ticks", "30", input=text).stdout)
        self.assertEqual(len(runs), 1)
        self.assertEqual(json.loads(runs.pop())["ticks"], 30)

    def test_definitions_are_checked_without_a_level(self):
        self.write("kit.json", {"blocks": {"mine": {"extends": "ice"}}})
        self.assertEqual(self.ledge("check", "--definitions", "kit.json").returncode, 0)
        self.assertIn('needs "tiles"', self.ledge("check", "kit.json").stderr)
        self.write("kit.json", {"blocks": {"mine": {"extends": "ize"}}})
        self.assertIn('did you mean "ice"', self.ledge("check", "--definitions", "kit.json").stderr)

    def test_a_folder_or_a_pack_stands_for_its_levels(self):
        self.write("set/aimless.json", {"tiles": ["P", "#"]})
        self.write("set/broken.json", {"tiles": ["PF", "#§"]})
        for pack in (None, {"levels": ["aimless.json", "broken.json"]}):
            done = self.ledge("check", self.write("set/pack.json", pack) if pack else "set")
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stdout, r": 1 error, 1 warning\n$")
            self.assertIn("set/broken.json:4:5: error: unknown symbol", done.stderr)


class SchemaTest(InFolder):
    def test_the_shipped_schema_is_current(self):
        current = self.ledge("schema").stdout == SCHEMA.read_text(encoding="utf-8")
        self.assertTrue(current, "run: ledge schema assets/level.schema.json")

    def test_every_key_has_a_description(self):
        def undescribed(schema):
            if isinstance(schema, list):
                return [key for item in schema for key in undescribed(item)]
            if not isinstance(schema, dict):
                return []
            found = [key for key, value in schema.get("properties", {}).items() if "description" not in value]
            return found + undescribed([value for key, value in schema.items() if key != "if"])

        self.assertEqual(undescribed(json.loads(self.ledge("schema").stdout)), [])

    def valid_among(self, instances, *options):
        """The names of those that the validator accepts."""
        self.assertEqual(self.ledge("schema", *options, "schema.json").returncode, 0)
        command = [VALIDATOR, "--output", "pretty", "schema.json"]
        for name, instance in instances.items():
            command += ["--instance", self.write(name, instance)]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=120)
        self.complaints = done.stderr[:2000]
        return set(re.findall(r"===\[SUCCESS\]===\((.*)\)===", done.stdout))

    def test_every_shipped_level_is_valid(self):
        paths = [*ROOT.glob("levels/**/*.json"), ROOT / "assets" / "starter_level.json"]
        files = {"-".join(path.relative_to(ROOT).parts): strict_json(path) for path in paths}
        levels = {name: value for name, value in files.items() if "tiles" in value}
        self.assertGreater(len(levels), 10)
        self.assertEqual(self.valid_among(levels), set(levels), self.complaints)

    def test_the_shipped_definitions_are_valid(self):
        names = ("physics.json", "blocks.json", "entities.json")
        files = {name: strict_json(ROOT / "assets" / name) for name in names}
        self.assertEqual(self.valid_among(files, "--definitions"), set(names), self.complaints)

    def test_the_schema_refuses_what_the_loader_does(self):
        mistakes = [
            {"name": "no tiles"},
            {**SOUND, "format": 2},
            {**SOUND, "entites": []},
            {**SOUND, "time": "300"},
            {**SOUND, "theme": 5},
            {**SOUND, "physics": {"gravity": 0}},
            {**SOUND, "legend": {"ab": "ice"}},
            {**SOUND, "areas": {"cave": {}}},
            {**SOUND, "blocks": {"mine": {"collision": "hard"}}},
            {**SOUND, "blocks": {"mine": {"sprite": ""}}},
            {**SOUND, "entity_types": {"mine": {"extends": "walker", "sped": 1}}},
            with_rule({"on": "bmup", "do": []}),
            with_rule({"on": "bump"}),
            with_rule({"on": "bump", "if": {"by": "nobody"}, "do": []}),
            with_rule({"on": "bump", "do": [{"lanch": {}}]}),
            with_rule({"on": "bump", "do": [{"launch": {"y": -999}}]}),
            with_rule({"on": "bump", "do": [{"teleport": [1]}]}),
            with_entity(at=[1]),
            with_entity(mode="spin"),
            with_entity(wings="hop"),
            {**SOUND, "blocks": {"mine": {"hitbox": [0, 0, 8]}}},
            {**SOUND, "blocks": {"mine": {"hitbox": [0, 0, 8, 8, 8]}}},
            {**SOUND, "blocks": {"": {}}},
            {**SOUND, "profiles": {"": {}}},
            {**SOUND, "entity_types": {"": {"extends": "walker"}}},
            {**SOUND, "entity_types": {"walker": {"sped": 1}}},
            {**SOUND, "entity_types": {"walker": {"hurt": {"mask": ["#" * 1025]}}}},
            {**SOUND, "areas": {"": SOUND}},
            {**SOUND, "areas": {"main": {"tiles": ["."]}}},
            {**SOUND, "tiles": ["", ""]},
            with_entity(type="walker", range=[[1, 0]]),
            with_entity(type="walker", range=[[1, 0]] * 3),
            with_entity(type="ghost", schedule=[7, 20, 7]),
        ]
        files = {f"mistake-{number}.json": mistake for number, mistake in enumerate(mistakes)}
        files["sound.json"] = with_entity(mode="loop", path=[[4, 0]])
        files["sound-boxes.json"] = {**SOUND, "blocks": {"a": {"hitbox": []}, "b": {"hitbox": [0, 0, 8, 8]}}}
        files["sound-range.json"] = with_entity(type="walker", range=[[1, 0], [2, 0]])
        files["sound-schedule.json"] = with_entity(type="ghost", schedule=[7, 20] * 20)
        files["sound-kind.json"] = {**SOUND, "entity_types": {"walker": {"extends": "platform", "width": 2}}}
        sound = {name for name in files if name.startswith("sound")}
        self.assertEqual(self.valid_among(files), sound)
        self.assertEqual(set(re.findall(r"(.*): ok", self.ledge("check", *files).stdout)), sound)


class AdviceTest(ProgramCase):
    def said_of(self, keys, strict_status):
        return self.ledge(
            "check", "--strict", self.write("a.json", {**SOUND, **keys}), status=strict_status
        ).stderr

    def test_a_strip_should_divide_into_square_frames(self):
        for width, keys, severity in [
            (40, {}, "note"),
            (40, {"frame_ticks": 4}, "warning"),
            (40, {"frames": 1}, None),
            (40, {"frames": 2}, None),
            (48, {}, None),
            (18, {}, None),
            (12, {}, None),
        ]:
            self.write("a.png", png_of((width, 16), bytes((1 + 3 * width) * 16)))
            for section, parent in [("blocks", "ground"), ("entity_types", "walker")]:
                with self.subTest(width=width, keys=keys, section=section):
                    definition = {"extends": parent, "sprite": "a.png", **keys}
                    said = self.said_of({section: {"mine": definition}}, int(severity == "warning"))
                    self.assertRegex(said, f"{severity}: .*40 by 16.*square frames" if severity else "^$")

    def test_a_wide_picture_suits_a_wide_body(self):
        self.write("a.png", png_of((40, 16), bytes(121 * 16)))
        kind = {"extends": "walker", "sprite": "a.png", "size": [38, 14]}
        self.assertEqual(self.said_of({"entity_types": {"mine": kind}}, 0), "")

    def test_sound_that_cannot_play_is_named(self):
        def ogg(packet):
            return b"OggS".ljust(28, b"\0") + packet.ljust(19, b"\0")

        for name, content, as_music, as_effect in [
            ("a.ogg", ogg(b"\1vorbis"), "^$", "^$"),
            ("a.ogg", ogg(b"OpusHead"), "warning: .*is Opus, and cannot play", "note: .*is Opus"),
            ("a.opus", ogg(b"OpusHead"), "note: .*is Opus", "note: .*is Opus"),
            ("a.ogg", ogg(b"Speex"), "warning: .*is Speex", "warning: .*is Speex"),
            ("a.ogg", b"RIFF".ljust(44, b"\0"), r"warning: .*is WAV.*\.wav", "^$"),
        ]:
            with self.subTest(name=name, content=content):
                self.write(name, content)
                self.assertRegex(self.said_of({"music": name}, int("warning" in as_music)), as_music)
                rule = with_rule({"on": "bump", "do": [{"sound": name}]})
                self.assertRegex(self.said_of(rule, int("warning" in as_effect)), as_effect)

    def test_an_empty_script_is_warned_of(self):
        self.write("a.json", SOUND)
        for script, empty in [("", True), ("# 40 right\n\n", True), ("0 right\n", True), ("1\n", False)]:
            said = self.ledge("sim", "a.json", "--input", self.write("keys.txt", script)).stderr
            self.assertRegex(said, "^keys.txt:1:1: warning: the script is empty" if empty else "^$")


class PictureTest(ConvertingCase):
    def assert_verdict(self, picture, sound):
        self.write("a.png", picture)
        level = {"blocks": {"a": {"sprite": "a.png"}}, "legend": {"a": "a"}, "tiles": ["PaF", "###"]}
        self.ledge("check", self.write("level.json", level), status=0 if sound else 1)
        if sound:
            self.ledge("render", "level.json", "out.png")
            self.assertNotIn("a.png", self.messages)
        else:
            self.assertIn('"a.png" is a damaged or unfinished PNG image', self.messages)

    def test_a_picture_needs_every_byte_of_its_rows(self):
        for size, length, form in [
            ((5, 3), 48, {}),
            ((5, 3), 123, {"depth": 16, "colour": 6}),
            ((9, 2), 6, {"depth": 1, "colour": 3, "palette": bytes(6)}),
            ((8, 8), 79, {"colour": 0, "interlaced": True}),
            ((1, 3), 9, {"colour": 4, "interlaced": True}),
        ]:
            with self.subTest(size=size, form=form):
                self.assert_verdict(png_of(size, bytes(length), **form), True)
                self.assert_verdict(png_of(size, bytes(length - 1), **form), False)

    def test_spare_data_is_harmless(self):
        self.assert_verdict(png_of((1, 1), bytes(40)), True)

    def test_what_no_decoder_reads_is_refused(self):
        self.assert_verdict(png_of((1, 1), b"\5\0\0\0"), False)
        self.assert_verdict(png_of((1, 1), bytes(40), depth=4), False)
        self.assert_verdict(png_of((1, 1), bytes(40), colour=5), False)
        self.assert_verdict(png_of((1, 1), bytes(2), colour=3), False)


if __name__ == "__main__":
    unittest.main()
