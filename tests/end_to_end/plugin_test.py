"""The plugin example, built against an installed Ledge, and the refusal of whatever is not a sound plugin."""

import json
import re
import shlex
import subprocess
import tempfile
import unittest

from harness import ROOT
from installed import Installation

MANUAL = ROOT / "docs" / "plugins.md"
PLUGIN = "const LedgeExtension ledge_plugin = "
MALFORMED = """
typedef struct { int32_t first, second; } Pair;
static const LedgeParameter parameters[] = {
    {LEDGE_PARAMETER(Pair, first, LEDGE_CHOICE)}, {LEDGE_PARAMETER(Pair, second, LEDGE_INTEGER)}, {0}};
static const LedgeAction action = {.name = "idle", .parameters = parameters, .arguments_size = 4};
static const LedgeCondition condition = {0};
static const LedgeEntityType type = {.name = "speck"};
const LedgeExtension ledge_plugin = {
    LEDGE_API_VERSION, "broken", (const LedgeAction *const[]){&action, NULL},
    (const LedgeCondition *const[]){&condition, NULL}, (const LedgeEntityType *const[]){&type, NULL}, 3};
"""


class PluginTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.installed = Installation(folder.name)
        cls.build = cls.installed.build_example("plugin")
        cls.level = cls.build.parent / "melody.json"
        cls.script = cls.build.parent / "melody.txt"

    def run_here(self, *command):
        return subprocess.run(
            command,
            cwd=self.build,
            env=self.installed.environment,
            capture_output=True,
            text=True,
            check=False,
        )

    def ledge(self, *arguments):
        return self.run_here(self.installed.program, *arguments)

    def test_a_game_that_needs_a_plugin_loads_once_the_player_allows_it(self):
        game = self.build / "game"
        game.mkdir()
        (game / "melody.so").write_bytes(next(self.build.glob("*melody*.so")).read_bytes())
        (game / "1.json").write_bytes(self.level.read_bytes())
        pack = {"plugins": [{"name": "melody", "file": "melody.so"}], "levels": ["1.json"]}
        (game / "pack.json").write_text(json.dumps(pack))
        refusal = self.ledge("check", "game")
        self.assertEqual(refusal.stdout, "game: 1 error\n")
        advice = shlex.split(re.search("command:(.*)", refusal.stderr)[1])
        self.assertEqual(self.ledge("check", "game", *advice).stdout, "game: ok\n")

    def sim(self, script, *options):
        done = self.ledge("sim", self.level, "--plugin", "melody.so", "--input", script, *options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return [json.loads(line) for line in done.stdout.splitlines()]

    def compile(self, source):
        (self.build / "other.c").write_text("#include <ledge/extension.h>\n" + source)
        compiler = shlex.split(self.installed.environment["CC"])
        headers = f"-I{self.installed.prefix / 'include'}"
        done = self.run_here(*compiler, "-shared", "-fPIC", headers, "other.c", "-o", "other.so")
        self.assertEqual(done.returncode, 0, done.stderr)
        return "other.so"

    def assert_refused(self, plugin, *causes):
        done = self.ledge("blocks", "--plugin", plugin)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        for cause in (f"{plugin}:1:1: error: ", *causes):
            self.assertIn(cause, done.stderr)

    def test_the_level_is_won_with_the_plugin(self):
        *ticks, result = self.sim(self.script, "--trace")
        self.assertEqual(result["result"], "won")
        states = {
            entity["state"] for tick in ticks for entity in tick["entities"] if entity["type"] == "hopper"
        }
        self.assertEqual(states, {"rest", "hop"})

    def test_a_note_left_out_keeps_the_gate_shut(self):
        script = self.build / "wrong.txt"
        script.write_text(self.script.read_text().replace("10 jump", "10", 1))
        self.assertLess(self.sim(script, "--trace")[-2]["x"], 14 * 16)

    def test_a_level_never_loads_the_plugin_itself(self):
        done = self.ledge("check", self.level)
        self.assertEqual(done.returncode, 1)
        self.assertIn('"note"', done.stderr)

    def test_linked_code_gives_the_same_run_through_a_snapshot_on_every_tick(self):
        done = self.run_here(self.build / "linked", self.level, self.script)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(done.stdout.split(), ["won", self.sim(self.script)[-1]["hash"]])

    def test_its_words_are_listed(self):
        listing = json.loads(self.ledge("blocks", "--json", "--plugin", self.build / "melody.so").stdout)
        self.assertEqual(
            [each["name"] for each in listing["actions"][-1]["parameters"]], ["number", "of", "opens"]
        )
        self.assertIn("hopper", [entity["name"] for entity in listing["entities"]])

    def test_the_plugin_in_the_manual_works_beside_another(self):
        plugin = self.compile(re.search(r"```c\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1])
        toll = {"extends": "ground", "rules": [{"on": "start", "do": [{"coins": 80}, {"tax": 25}]}]}
        level = self.build / "toll.json"
        level.write_text(
            json.dumps({"tiles": ["P.F", "t##"], "legend": {"t": "toll"}, "blocks": {"toll": toll}})
        )
        done = self.ledge(
            "sim", level, "--plugin", plugin, "--plugin", "melody.so", "--ticks", "1", "--trace"
        )
        self.assertEqual(json.loads(done.stdout.splitlines()[0])["coins"], 60)

    def test_the_ability_in_the_manual_is_solved_with(self):
        plugin = self.compile(re.search(r"## An ability.*?```c\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1])
        level = self.build / "chasm.json"
        for abilities, status in (({}, 1), ({"glide": {}}, 0)):
            tiles = [".P" + "." * 26 + "F.", "####" + "." * 20 + "######"]
            level.write_text(
                json.dumps({"tiles": tiles, "entity_types": {"player": {"abilities": abilities}}})
            )
            done = self.ledge("solve", level, "--plugin", plugin, "--reaction", "6", "--budget", "200000")
            self.assertEqual((done.returncode, done.stderr), (status, ""))
        listing = json.loads(self.ledge("blocks", "--json", "--plugin", plugin).stdout)
        self.assertEqual(listing["abilities"][-1]["name"], "glide")

    def test_a_minimum_needs_no_maximum(self):
        source = re.search(r"```c\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
        plugin = self.compile(source.replace(".maximum = 100", ".minimum = 5"))
        level = self.build / "toll.json"
        for percent, status in ((4, 1), (5000, 0)):
            toll = {"extends": "ground", "rules": [{"on": "start", "do": [{"tax": percent}]}]}
            level.write_text(json.dumps({"tiles": ["P.F", "###"], "blocks": {"toll": toll}}))
            self.assertEqual(self.ledge("sim", level, "--plugin", plugin, "--ticks", "1").returncode, status)

    def test_files_that_are_not_plugins(self):
        self.assert_refused("missing.so", "No such file")
        self.assert_refused("libc.so.6", "No such file")
        self.assert_refused("..", "not a file")
        self.assert_refused("../melody.json", "not a shared library")
        (self.build / "short.so").write_bytes((self.build / "melody.so").read_bytes()[:3000])
        self.assert_refused("short.so", "cut short")

    def test_libraries_with_no_extension(self):
        self.assert_refused(self.compile("int something_else;"), "does not define")
        self.assert_refused(self.compile("void ledge_plugin(void) {}"), "not a LedgeExtension")

    def test_another_version_that_needs_what_this_one_lacks(self):
        source = "extern const char ledge_future[];\n" + PLUGIN + "{999, ledge_future};"
        self.assert_refused(self.compile(source), "built for API version 999")

    def test_every_fault_in_the_descriptors_is_named(self):
        self.assert_refused(
            self.compile(MALFORMED),
            '"broken" needs a state of 32-bit integers',
            '"idle" has no `run`',
            '"first" of the action "idle" has no `choices`',
            '"second" of the action "idle" lies outside its struct',
            'condition "" has no name',
            '"speck" needs a `width`',
        )


if __name__ == "__main__":
    unittest.main()
