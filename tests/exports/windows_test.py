"""The Windows runtime, under Wine."""

import contextlib
import json
import os
import pty
import re
import shutil
import subprocess
import termios
import unittest

import desktop
from exporting import LEDGE, ROOT, build_for, pinned_hashes, run

SYSTEM_LIBRARIES = set(
    "advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm".split()
)


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows(desktop.DesktopCase):
    target = "windows"
    archive_name = "game.zip"
    launcher = ["wine"]

    @staticmethod
    def is_program(path):
        return path.suffix == ".exe"

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        del cls.environment["SDL_VIDEODRIVER"]
        cls.environment |= {
            "WINEPREFIX": str(cls.top / "wine"),
            "WINEDEBUG": "-all",
            # It would offer to download the first two, and put entries in the user's menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }
        (cls.top / "wine").mkdir()
        quietly = {"env": cls.environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        # Wine's own processes stay for all the tests, and so never inherit a test's pipes.
        subprocess.run(["wineserver", "--persistent"], check=True, **quietly)
        cls.addClassCleanup(subprocess.run, ["wineserver", "--wait"], **quietly)
        cls.addClassCleanup(subprocess.run, ["wineserver", "--kill"], **quietly)
        subprocess.run(["wine", "wineboot"], check=True, **quietly)

    def test_pinned_runs(self):
        variables = [
            f"{name}={self.environment[name]}" for name in self.environment if name.startswith("WINE")
        ]
        runner = build_for("windows", "pinned_runs.exe")
        found = pinned_hashes("env", *variables, f"LEDGE_DATA={windows_path(ROOT)}", "wine", runner)
        self.assertEqual(found, (ROOT / "tests" / "toolchain" / "pinned_hashes.txt").read_text())

    def test_it_is_one_file_with_no_console(self):
        headers = run("x86_64-w64-mingw32-objdump", "-p", self.program)
        self.assertIn("(Windows GUI)", headers)
        needed = set(re.findall(r"dll name: (\w+)\.dll", headers.lower()))
        self.assertIn("kernel32", needed)
        self.assertLessEqual(needed, SYSTEM_LIBRARIES)

    def test_it_has_the_games_icon(self):
        """As two other programs read it."""
        run("wrestool", "--extract", "--type=14", f"--output={self.folder}/game.ico", self.program)
        report = run("identify", "-format", "%w %[hex:p{w/2,h/2}]\n", self.folder / "game.ico")
        colour = desktop.MARKER.hex().upper() + "FF"
        self.assertEqual(report.splitlines(), [f"{side} {colour}" for side in (16, 32, 48, 64, 256)])

    def test_it_prints_to_the_console_that_started_it(self):
        for command in ('start "" /wait %1 check %2', "%1 check %2"):
            with self.subTest(command):
                terminal, other_end = pty.openpty()
                self.addCleanup(os.close, terminal)
                self.addCleanup(os.close, other_end)
                termios.tcsetwinsize(other_end, (40, 200))
                os.set_blocking(terminal, False)
                streams = {"stdin": other_end, "stdout": other_end, "stderr": other_end}
                (self.folder / "run.bat").write_text(f"@{command}\r\n@pause\r\n")
                shell = self.start(
                    "cmd", "/c", "run.bat", windows_path(self.program), "пропал.json", **streams
                )
                shown = bytearray()

                def shows_messages():
                    with contextlib.suppress(BlockingIOError):
                        shown.extend(os.read(terminal, 1 << 16))
                    text = re.sub(r"\x1b\[[?\d;]*\w|\s", "", shown.decode(errors="replace"))
                    return "пропал.json:1:1:error:" in text and "пропал.json:1error" in text

                self.wait_for(shell, shows_messages)

    def test_it_plays_and_saves_in_the_users_folder(self):
        self.play_until_saved(next((self.top / "wine" / "drive_c" / "users").glob("*/AppData/Roaming")))

    def test_a_double_click_that_fails_shows_why(self):
        """As when the program is started from inside its archive, without its data."""
        shutil.copy(self.program, self.folder / "alone.exe")
        starter = self.start("start", "/wait", "alone.exe", stdin=subprocess.DEVNULL)
        self.keep_picture(self.focus_window(starter, "^alone.exe$"), "message")
        while starter.poll() is None:
            self.run_tool("xdotool", "key", "--delay", "200", "Return")
        self.assertEqual(starter.returncode, 1)

    def test_every_way_to_write_a_path(self):
        level = self.folder / "игра" / "уровень.json"
        native = run(LEDGE, "sim", level)
        for path in (
            "игра/уровень.json",
            "игра\\уровень.json",
            "ИГРА\\..\\игра/УРОВЕНЬ.JSON",
            "игра\\ур*.json",
            "Z:игра\\уровень.json",
            windows_path(level),
            "\\\\?\\" + windows_path(level),
            str(level),
        ):
            with self.subTest(path):
                self.assertEqual(self.ledge("sim", path), native)

    def test_a_path_may_be_long(self):
        deep = self.folder.joinpath(*["папка" * 10] * 6)
        shutil.copytree(self.folder / "игра", deep)
        self.ledge("check", windows_path(deep))
        self.ledge("render", windows_path(deep / "уровень.json"), windows_path(deep / "out.png"))
        self.assertTrue((deep / "out.png").exists())

    def test_a_levels_files_stay_inside_its_folder(self):
        for path in (self.folder / "outside.json", self.folder / "игра" / "inside.json"):
            path.write_text('{"blocks": {}}')
        for name, problem in {
            "..\\outside.json": "outside",
            "a\\..\\../outside.json": "outside",
            windows_path(self.folder / "outside.json"): "outside",
            windows_path(self.folder / "outside.json")[2:]: "outside",
            "Z:outside.json": "outside",
            "inside.json:stream": "not a file's name",
            "NUL": "not an ordinary file",
            "INSIDE.json": None,
        }.items():
            with self.subTest(name):
                (self.folder / "игра" / "a.json").write_text(json.dumps({**desktop.LEVEL, "include": [name]}))
                said = self.ledge("check", "игра\\a.json", status=1 if problem else 0)
                self.assertIn(problem or "", said)

    def test_files_are_binary_and_replaced_whole(self):
        level = self.folder / "игра" / "уровень.json"
        run(LEDGE, "render", level, self.folder / "native.png")
        picture = self.folder / "вид.png"
        picture.write_bytes(desktop.plain_png(16, desktop.MARKER))
        self.ledge("render", level, picture.name)
        self.assertEqual(picture.read_bytes(), (self.folder / "native.png").read_bytes())
        piped = self.run_tool("wine", self.program, "render", level, "/dev/stdout").stdout
        self.assertEqual(piped, picture.read_bytes())
        self.assertEqual(sorted(os.listdir(self.folder)), ["native.png", "вид.png", "игра"])

    def test_a_script_comes_through_a_pipe(self):
        said = self.ledge("sim", "игра\\уровень.json", "--input", "-", input=b"200 right\r\n")
        self.assertEqual(json.loads(said)["result"], "won")

    def test_new_never_overwrites(self):
        self.ledge("new", "новый.json")
        run(LEDGE, "check", self.folder / "новый.json")
        self.assertIn(
            "новый.json:1:1: error: cannot create it: it exists", self.ledge("new", "новый.json", status=1)
        )

    def test_a_plugin_is_refused(self):
        self.assertIn("has no plugins", self.ledge("check", "игра", "--plugin", "a.dll", status=1))

    def test_it_solves_on_threads(self):
        self.assert_solves_as_the_native_program()


if __name__ == "__main__":
    unittest.main()
