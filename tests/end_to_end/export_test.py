"""`ledge export`, with mock runtimes. The one for Linux holds the program under test, so its exports run."""

import gzip
import html
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import tarfile
import time
import unittest
import zipfile
from itertools import accumulate
from pathlib import Path

from harness import LEDGE, ROOT, ProgramCase, decode_png, plain_png

BUILD = Path(os.environ["LEDGE_BUILD"])
ASSETS = ROOT / "assets"
LEVEL = {"tiles": ["......", ".P..F.", "######"]}
WON_BY_FALLING = {"name": "Drop", "tiles": [".P.", "...", ".F.", "###"]}
TEMPLATE = '<title>{{name}}</title><body data-size="{{size}}" data-stamp="{{stamp}}" title="{{name}}">'
SOUND = (ASSETS / "sounds" / "jump.wav").read_bytes()
TUNE = (ASSETS / "music" / "star.ogg").read_bytes()
ASEPRITE = {
    "frames": [{"frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 100}],
    "meta": {"image": "pixels.png"},
}

USED = {
    "pack.json": {
        "name": "Moth light",
        "include": ["shared/game.json"],
        "levels": ["levels/1.json", "levels/2.txt"],
        "logo": "art/logo.json",
        "title": {"level": "levels/title.json", "replay": "title.txt", "music": "waltz"},
        "story": {"opening": {"picture": "art/dawn.png", "music": "art/dawn.ogg"}},
    },
    "shared/game.json": {
        "blocks": {
            "bell": {
                "extends": "ground",
                "sprite": "../art/bell.png",
                "rules": [{"on": "land", "do": [{"sound": "ding"}]}],
            }
        }
    },
    "levels/1.json": {"theme": "sky", "legend": {"b": "bell"}, "tiles": ["......", ".P..F.", "##bb##"]},
    "levels/2.txt": "--------\n-M----F-\nXXXXXXXX\n",
    "levels/title.json": LEVEL,
    "title.txt": "10 right\n",
    "art/bell.png": plain_png(16),
    "art/dawn.png": plain_png(32),
    "art/dawn.ogg": TUNE,
    "art/logo.json": ASEPRITE,
    "art/pixels.png": plain_png(16),
    "sprites/sprites.json": {"sprites": {"coin": {"sheet": "../art/coin.png"}}},
    "art/coin.png": plain_png(16),
    "sprites/sky/ground.png": plain_png(16, b"\xff\0\0"),
    "sounds/ding.wav": SOUND,
    "sounds/jump.wav": SOUND,
    "music/waltz.ogg": TUNE,
}
STRAY = {
    "notes.txt": "private",
    ".env": "private",
    ".git/config": "private",
    "levels/draft.json": LEVEL,
    "art/sketch.png": plain_png(16),
    "sprites/hero.aseprite": "private",
    "sprites/palette.json": {"colours": []},
    "sounds/unused.wav": SOUND,
    "music/unused.ogg": TUNE,
}


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class ExportCase(ProgramCase):
    def setUp(self):
        super().setUp()
        self.version = self.ledge("--version").stdout.split()[1]
        programs = {
            "web": {"index.html": TEMPLATE, "ledge.js": "script", "ledge.wasm": "code"},
            "windows": {"ledge.exe": "MZ"},
            "linux": {"ledge": "program"},
        }
        for target, files in programs.items():
            description = {"format": 1, "target": target, "version": self.version}
            for name, content in {**files, "runtime.json": description, "licences/ledge.txt": "MIT"}.items():
                self.write(f"runtimes/{target}/{name}", content)
        self.write("level.json", LEVEL)

    def write_all(self, folder, files):
        for name, content in files.items():
            self.write(f"{folder}/{name}", content)
        return folder

    def export(self, *arguments, **settings):
        return self.ledge("export", *arguments, "--runtime", "runtimes", **settings)

    def snapshot(self):
        return {path: path.is_file() and hash(path.read_bytes()) for path in self.folder.rglob("*")}

    def refused(self, *arguments, status=1, **settings):
        """Asserts that nothing at all changes, and returns the message."""
        before = self.snapshot()
        message = self.export(*arguments, status=status, **settings).stderr
        self.assertEqual(self.snapshot(), before)
        return message

    def page_data(self, folder):
        """The index of game.data, and each file whole."""
        line, rest = gzip.decompress((self.folder / folder / "game.data").read_bytes()).split(b"\n", 1)
        index, files = json.loads(line), {}
        for entry in index["files"]:
            head, rest = rest[: entry["size"]], rest[entry["size"] :]
            if entry.get("coding") == "deltas":
                deltas = (low | high << 8 for low, high in zip(head, head[len(head) // 2 :]))
                head = b"".join(
                    (sample & 0xFFFF).to_bytes(2, "little") for sample in accumulate(accumulate(deltas))
                )
            files[entry["path"]] = (
                (self.folder / folder / entry["url"]).read_bytes() if "url" in entry else head
            )
            self.assertTrue(files[entry["path"]].startswith(head))
        self.assertEqual(rest, b"")
        return index, files

    def contents(self, game, prefix=""):
        self.export(game, "--web", "site")
        return {name.removeprefix(prefix) for name in self.page_data("site")[1] if name.startswith(prefix)}


class Contents(ExportCase):
    def test_a_game_brings_what_it_uses_and_its_licence(self):
        self.write_all("moth", {**USED, **STRAY, "LICENSE.md": "mine"})
        for _ in range(2):
            self.export("moth", "--web", "moth/site")
        index, files = self.page_data("moth/site")
        own = {name[5:]: content for name, content in files.items() if name.startswith("game/")}
        self.assertEqual(own, {name: (self.folder / "moth" / name).read_bytes() for name in USED})
        self.assertEqual(index["play"], "game/pack.json")
        self.assertEqual(len(set(index["levels"])), 2)
        later = {entry["path"] for entry in index["files"] if "url" in entry}
        tunes = {f"assets/music/{name}.ogg" for name in ("sky", "outdoors", "ending")}
        self.assertEqual(later, {"game/music/waltz.ogg", "game/art/dawn.ogg", *tunes})
        self.assertNotIn("assets/sounds/jump.wav", files)
        licences = files_in(self.folder / "moth/site/licences")
        self.assertEqual(licences, {"ledge.txt": b"MIT", "game/LICENSE.md": b"mine"})

    def test_a_level_of_a_game_leaves_the_other_levels(self):
        self.write_all("moth", USED)
        names = self.contents("moth/levels/1.json", "game/")
        self.assertLessEqual({"pack.json", "shared/game.json", "levels/1.json", "art/bell.png"}, names)
        self.assertNotIn("levels/2.txt", names)

    def test_shipped_files_follow_what_is_placed(self):
        rare = {"sounds/boss_fall.wav", "sounds/sprout.wav", "music/star.ogg", "music/castle.ogg"}
        rare |= {"sprites/castle.png", "sprites/castle_backdrop.png", "sounds/hurry.wav"}
        plain = self.contents("level.json", "assets/")
        self.assertEqual(plain & {*rare, "music/title.ogg", "sounds/game_over.wav", "sprites/map.png"}, set())
        self.assertLessEqual({"music/outdoors.ogg", "sounds/jump.wav", "sprites/heroes.png"}, plain)
        rich = {"theme": "castle", "time": 200, "legend": {"s": "star_box", "b": "boss"}}
        self.write(
            "rich.json", {**rich, "tiles": [".s......", "........", "........", ".P...b.F", "########"]}
        )
        self.assertLessEqual(rare, self.contents("rich.json", "assets/"))

    def test_the_code_plays_an_occasional_sound_only_for_its_cause(self):
        table = (
            (ROOT / "game/export/contents/needs.c")
            .read_text()
            .split("occasional_sounds[] =")[1]
            .split(";")[0]
        )
        causes = dict(re.findall(r'{"(\w+)", "(\w+)"}', table))
        # needs.c itself notes the causes of these.
        of_menus = {"game_over": "game_over.c", "hurry": "play.c"}
        self.assertLessEqual(set(causes), {path.stem for path in (ASSETS / "sounds").iterdir()})
        for folder in ("engine/cast", "engine/platformer", "game"):
            for path in (ROOT / folder).rglob("*.c"):
                text = path.read_text()
                for call in re.findall(r"(?:ledge_world|game)_sound\([^;]*;", text):
                    for sound in set(re.findall(r'"(\w+)"', call)) & set(causes):
                        is_caused = f'.name = "{causes[sound]}"' in text or of_menus.get(sound) == path.name
                        self.assertTrue(
                            is_caused, f"{path} plays {sound}, so take that out of needs.c's table"
                        )

    def test_a_folder_keeps_its_name_and_drops_its_notes(self):
        self.write_all("My levels", {"1.json": LEVEL, "notes.txt": "to do:\nmore levels\n"})
        self.assertEqual(self.contents("My levels", "game/"), {"My levels/1.json"})
        self.write("My levels/2.json", {"tiles": ["P\u00a7F"]})
        self.assertIn("2.json:3:", self.refused("My levels", "--web", "other"))

    def test_a_tiled_map_brings_its_tileset_but_not_the_pictures_of_that(self):
        (self.folder / "maps").mkdir()
        self.ledge("convert", "level.json", "maps/level.tmj")
        self.assertTrue(list(self.folder.glob("maps/**/*.png")))
        names = self.contents("maps/level.tmj", "game/")
        self.assertIn("level.tmj", names)
        self.assertEqual([name for name in names if name.endswith(".png")], [])

    def test_the_way_to_the_game_changes_no_byte(self):
        self.write_all("moth", USED)
        shutil.copytree(self.folder / "moth", self.folder / "elsewhere/copy")
        (self.folder / "link").symlink_to("elsewhere/copy")
        results = []
        ways = {"moth": "UTC0", "link/levels/../pack.json": "EST5", str(self.folder / "link"): "JST-9"}
        for number, (game, zone) in enumerate(ways.items()):
            out = f"out{number}"
            outputs = ["--web", f"{out}/site", "--windows", f"{out}/a.zip", "--linux", f"{out}/a.tar.gz"]
            self.export(game, *outputs, env={**os.environ, "TZ": zone})
            results.append(files_in(self.folder / out))
        self.assertTrue(results[0] == results[1] == results[2])


class Refusals(ExportCase):
    def test_a_mistake_writes_nothing(self):
        self.write_all("moth", {**USED, "levels/1.json": {"tiles": ["P\u00a7F"]}})
        for target in ("--web", "--windows", "--linux"):
            self.assertIn("moth/levels/1.json:3:", self.refused("moth", target, "new/out"))
        self.assertIn("missing.json", self.refused("missing.json", "--web"))
        self.assertIn("--web, --windows or --linux", self.refused("level.json", status=2))
        self.assertIn("same file", self.refused("level.json", "--windows", "a", "--linux", "a", status=2))

    def test_a_runtime_that_will_not_do_says_what_to_type(self):
        self.write("my level.json", LEVEL)
        sound = {"format": 1, "target": "web", "version": self.version}
        faults = [
            ({"version": "0.1"}, "Ledge 0.1"),
            ({"target": "linux"}, "for linux"),
            ({"format": 2}, "format"),
        ]
        for change, words in [*faults, ({}, "lacks ledge.js")]:
            self.write("runtimes/web/runtime.json", {**sound, **change})
            (self.folder / "runtimes/web/ledge.js").unlink(missing_ok=True)
            self.assertIn(words, self.refused("level.json", "--web"))
        shutil.rmtree(self.folder / "runtimes/web")
        self.assertIn("./run export 'my level.json' --web", self.refused("my level.json", "--linux", "--web"))

    def test_a_plugin_is_refused_where_it_cannot_load(self):
        pack = {"levels": ["1.json"], "plugins": [{"name": "melody", "file": "melody.so"}]}
        self.write_all("tunes", {"pack.json": pack, "1.json": LEVEL})
        for game in ("tunes", "tunes/1.json"):
            for target in ("--web", "--windows"):
                self.assertRegex(self.refused(game, target), 'pack.json:.*"melody".*only --linux')
        self.assertIn("--plugin tunes/melody.so", self.refused("tunes", "--linux"))

    def test_only_an_export_is_replaced(self):
        self.write("mine/index.html", "mine")
        with zipfile.ZipFile(self.folder / "mine.zip", "w") as archive:
            archive.writestr("mine/export.json", "mine")
        for target, path in (
            ("--web", "mine"),
            ("--web", "."),
            ("--windows", "mine.zip"),
            ("--linux", "level.json"),
        ):
            self.assertIn("did not make", self.refused("level.json", target, path))
        self.assertIn("is a file", self.refused("level.json", "--web", "level.json"))
        self.assertIn("is a folder", self.refused("level.json", "--linux", "mine"))
        for _ in range(2):
            self.export("level.json", "--windows", "a.zip", "--linux", "a.tar.gz")
        with zipfile.ZipFile(self.folder / "a.zip", "a") as archive:
            archive.writestr("readme.txt", "mine")
        self.assertIn("added to", self.refused("level.json", "--windows", "a.zip"))

    def test_what_the_user_adds_to_a_page_stays(self):
        self.write_all("moth", USED)
        self.write("site/.git/HEAD", "mine")
        self.export("moth", "--web", "site/")
        mine = {".git/HEAD": "mine", "CNAME": "mine", "music/mine.ogg": "mine", "music/3.ogg": "mine"}
        self.write_all("site", mine)
        self.export("level.json", "--web", "site")
        self.export("level.json", "--web", "fresh")
        self.assertEqual(
            files_in(self.folder / "site"), files_in(self.folder / self.write_all("fresh", mine))
        )
        self.assertIn("3.ogg:1:1: error: this was added", self.refused("moth", "--web", "site"))
        self.write("site/index.html", "mine")
        self.assertIn("index.html:1:1: error: this was changed", self.refused("level.json", "--web", "site"))

    def test_a_full_disk_leaves_things_as_they_were(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

        self.write("other.json", WON_BY_FALLING)
        self.export("other.json", "--web", "site", "--linux", "a.tar.gz")
        outputs = [
            ("--web", "site"),
            ("--web", "new/site"),
            ("--linux", "a.tar.gz"),
            ("--windows", "new/a.zip"),
        ]
        for output in outputs:
            self.assertIn("too large", self.refused("level.json", *output, preexec_fn=limit))

    def test_an_interruption_leaves_the_whole_or_nothing(self):
        (self.folder / "out").mkdir()
        for target, name in (("--web", "site"), ("--linux", "a.tar.gz")):
            self.export(ROOT / "levels/campaign", target, f"whole{target}/{name}")
            command = [
                LEDGE,
                "export",
                ROOT / "levels/campaign",
                target,
                f"out/{name}",
                "--runtime",
                "runtimes",
            ]
            with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL) as process:
                while process.poll() is None and not os.listdir(self.folder / "out"):
                    time.sleep(0.001)
                process.send_signal(signal.SIGINT)
            self.assertIn(os.listdir(self.folder / "out"), ([], [name]))
            self.assertIn(files_in(self.folder / "out"), ({}, files_in(self.folder / f"whole{target}")))
            shutil.rmtree(self.folder / "out" / name, ignore_errors=True)


class Names(ExportCase):
    def test_a_name_stays_text(self):
        names = {
            '</title><b a="{{size}}">&\'$(x)': "title b a= {{size}} &'$(x)",
            "../../up": "up",
            "-rf .": "rf",
            "": "Untitled",
            "???": "Untitled",
            "nul.txt": "Play nul.txt",
            "Assets": "Play Assets",
            "月の 旅": "月の 旅",
            "é" * 300: "é" * 30,
        }
        identities = set()
        for name, file in names.items():
            self.write_all("g", {"pack.json": {"name": name, "levels": ["1.json"]}, "1.json": LEVEL})
            self.export("g", "--web", "--windows", "--linux")
            page = (self.folder / f"{file}-web/index.html").read_text()
            shown = re.fullmatch(
                r'<title>([^<>]*)</title><body data-size="\d+" data-stamp="\w+" title="([^"]*)">', page
            )
            self.assertEqual({html.unescape(text) for text in shown.groups()}, {name or file})
            identities.add(self.page_data(f"{file}-web")[0]["id"])
            with zipfile.ZipFile(self.folder / f"{file}-windows.zip") as archive:
                self.assertIn(f"{file}/{file}.exe", archive.namelist())
                self.assertEqual({entry.split("/")[0] for entry in archive.namelist()}, {file})
            with tarfile.open(self.folder / f"{file}-linux.tar.gz") as archive:
                self.assertEqual([entry.name for entry in archive if entry.mode & 0o111], [f"{file}/{file}"])
        self.assertEqual(len(identities), len(names))

    def test_windows_refuses_the_files_that_it_cannot_hold(self):
        cases = {
            ("a:b.json",): "forbids",
            ("aux.json",): "device",
            ("dots./1.json",): "ends in a dot",
            ("One.json", "one.json"): "only in case",
            ("Мир.json", "мир.json"): "only in case",
        }
        for levels, words in cases.items():
            self.write_all("g", {"pack.json": {"levels": levels}, **dict.fromkeys(levels, LEVEL)})
            self.assertIn(words, self.refused("g", "--windows"))
        self.export("g", "--web", "--linux")


class ExportedProgram(ExportCase):
    def unpack(self, game, *options):
        shutil.copy(LEDGE, self.folder / "runtimes/linux/ledge")
        self.export(game, "--linux", "a.tar.gz", *options)
        (self.folder / "friend").mkdir()
        subprocess.run(["tar", "xf", "../a.tar.gz"], cwd=self.folder / "friend", check=True)
        (top,) = (self.folder / "friend").iterdir()
        return top / top.name

    def start(self, program, *arguments):
        # Unlike a true runtime, this program must be told where its library and its data are.
        environment = {"LD_LIBRARY_PATH": str(BUILD / "engine"), "LEDGE_DATA": str(program.parent)}
        environment |= {"SDL_VIDEODRIVER": "dummy", "XDG_DATA_HOME": str(self.folder / "home")}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.Popen([program, *arguments], cwd="/", env={**os.environ, **environment}, **pipes)

    def command(self, program, *arguments):
        process = self.start(program, *arguments)
        output = process.communicate()[0]
        self.assertEqual(process.returncode, 0, output)
        return output

    def assert_looks_the_same(self, program, source, copy):
        self.ledge("sim", source, "--ticks", "20", "--screenshot", "source.png")
        self.command(program, "sim", copy, "--ticks", "20", "--screenshot", self.folder / "copy.png")
        self.assertEqual(decode_png(self.folder / "source.png"), decode_png(self.folder / "copy.png"))

    def test_a_game_is_whole(self):
        program = self.unpack(self.write_all("moth", USED))
        self.command(program, "check", "--strict", program.parent / "game")
        self.assert_looks_the_same(program, "moth/levels/1.json", program.parent / "game/levels/1.json")

    def test_its_help_names_its_own_game(self):
        program = self.unpack(self.write("drop.json", WON_BY_FALLING))
        for word in "--help", "help":
            self.assertIn("Play Drop\n", self.command(program, word))
            self.assertNotIn("campaign", self.command(program, word))

    def test_the_campaign_is_whole(self):
        program = self.unpack(ROOT / "levels/campaign")
        self.command(program, "check", "--strict", program.parent / "game")
        for replay in (ROOT / "levels/campaign/replays").glob("*.replay"):
            level = program.parent / "game" / f"{replay.stem.removesuffix('-secret')}.json"
            self.assertIn("won", self.command(program, "sim", level, "--input", replay))

    def test_its_commands_take_levels_that_name_what_was_left_out(self):
        program = self.unpack(self.write_all("moth", USED))
        rules = [{"on": "land", "do": [{"sound": "spring"}, {"sound": "jump"}]}]
        blocks = {"b": {"extends": "ground", "sprite": "castle/scenery.1", "rules": rules}}
        self.write("other.json", {**LEVEL, "theme": "castle", "music": "boss", "blocks": blocks})
        other = self.folder / "other.json"
        output = self.command(program, "sim", other, "--screenshot", self.folder / "other.png")
        self.assertEqual(
            sorted(re.findall(r'warning: this game was exported without the \w+ "(.*)"', output)),
            ["boss", "castle", "castle/scenery.1", "jump", "spring"],
        )
        self.assertIn(self.ledge("sim", other).stdout, output)
        self.command(program, "new", self.folder / "new.json")
        self.command(program, "solve", self.folder / "new.json")

    def test_it_plays_its_game_and_its_saves_follow_its_name(self):
        program = self.unpack(self.write("drop.json", WON_BY_FALLING))
        places = []
        for home in ("first", "second"):
            program = program.parent.rename(self.folder / home) / program.name
            with self.start(program) as process:
                while process.poll() is None and not list(self.folder.glob("home/**/save.json")):
                    time.sleep(0.05)
                process.terminate()
                self.assertEqual(process.stdout.read(), "")
            places += self.folder.glob("home/**/save.json")
            shutil.rmtree(self.folder / "home")
        self.assertEqual(places, places[:1] * 2)
        self.assertRegex(str(places[0]), r"home/ledge/games/drop-\w{8}/saves/game/save.json$")

    def test_it_loads_the_plugins_that_it_was_given(self):
        source = (
            '#include <ledge/plugin.h>\nconst LedgeExtension ledge_plugin = {LEDGE_API_VERSION, "melody"};'
        )
        pack = {"name": "Tunes", "levels": ["1.json"], "plugins": [{"name": "melody", "file": "melody.so"}]}
        self.write_all("tunes", {"pack.json": pack, "1.json": LEVEL, "melody.c": source})
        compile = ["cc", "-shared", "-fPIC", "-I", ROOT / "engine/include", "melody.c", "-o", "melody.so"]
        subprocess.run(compile, cwd=self.folder / "tunes", check=True)
        program = self.unpack("tunes", "--plugin", "tunes/melody.so")
        self.assertIn("ok", self.command(program, "check", program.parent / "game"))
        self.assertIn("only --linux", self.refused("level.json", "--web", "--plugin", "tunes/melody.so"))


if __name__ == "__main__":
    unittest.main()
