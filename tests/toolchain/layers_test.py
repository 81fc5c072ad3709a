"""Holds the includes to the layers of docs/architecture.md."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENGINE = ROOT / "engine"

CORE = {"base", "sim", "platformer"}
MAY_USE = {
    "os": {"os"},
    "base": {"os", "base"},
    "sim": {"base", "sim"},
    "platformer": CORE,
    "cast": CORE | {"cast"},
    "json": {"os", "base", "json"},
    "content": {"os", "base", "sim", "json", "content"},
    "load": CORE | {"os", "json", "content", "load"},
    "formats": CORE | {"json", "content", "load", "formats"},
    "analysis": CORE | {"cast", "analysis"},
    "view": CORE | {"json", "content", "view"},
    "sdl": CORE | {"os", "content", "view", "sdl"},
}
SHARED_WITH_ANALYSIS = {
    "base/references.h",
    "platformer/checkpoint.h",
    "platformer/framing/framing.h",
    "platformer/player/abilities.h",
    "platformer/player/momentum.h",
    "platformer/profile.h",
}
SHARED_WITH_VIEW = {"platformer/framing/framing.h", "platformer/party/party.h"}
PUBLIC_HEADERS = {
    "base": "api arena diagnostics file fixed geometry hash list mask parameter random references source text version",
    "sim": "board body grid machine map world",
    "platformer": "ability behaviour block entity extension level party physics player tick",
    "cast": "cast",
    "json": "json",
    "content": "pack sprites",
    "load": "load outline plugin",
    "formats": "tiled",
    "analysis": "difficulty proof replay rewind solver stuck",
    "view": "clock draw editing view",
    "sdl": "arcade audio canvas desktop image input render window",
}
LAYER_OF_HEADER = {name: layer for layer, names in PUBLIC_HEADERS.items() for name in names.split()}


def sources(folder):
    """The headers that configure a runtime's libraries are part of those libraries."""
    return sorted(path for path in folder.rglob("*.[ch]") if path.parent.name != "libraries")


def includes(path):
    return re.findall(r'^\s*#\s*include\s+["<](.+?)[">]', path.read_text(), re.MULTILINE)


def layer_of(include):
    folder = include.split("/")[0]
    return LAYER_OF_HEADER[Path(include).stem] if folder == "ledge" else folder if folder in MAY_USE else None


def engine_files():
    """Each file of the library, with its layer."""
    headers = (path for path in sources(ENGINE / "include") if path.name != "ledge.h")
    yield from ((path, LAYER_OF_HEADER[path.stem]) for path in headers)
    yield from ((path, layer) for layer in MAY_USE for path in sources(ENGINE / layer))


class Layers(unittest.TestCase):
    def test_includes_point_one_way(self):
        for path, layer in engine_files():
            for include in includes(path):
                self.assertIn(layer_of(include), MAY_USE[layer] | {None}, f"{path} includes {include}")

    def test_each_library_has_one_user(self):
        everything = [*engine_files(), *((path, "game") for path in sources(ROOT / "game"))]
        for path, layer in everything:
            layer = "public" if "include" in path.relative_to(ROOT).parts else layer
            for include in includes(path):
                self.assertFalse("cJSON" in include and layer != "json", f"{path} includes {include}")
                self.assertFalse("SDL" in include and layer != "sdl", f"{path} includes {include}")

    def test_only_os_calls_the_system(self):
        headers = "dirent|direct|dlfcn|emscripten|fcntl|io|poll|process|pthread|signal|spawn|termios|time|unistd|windows"
        system = re.compile(rf"sys/.*|os/.*/.*|({headers})\.h")
        for path in [path for path, layer in engine_files() if layer != "os"] + sources(ROOT / "game"):
            self.assertEqual(list(filter(system.fullmatch, includes(path))), [], path)
            self.assertNotRegex(path.read_text(), r"\b(_WIN32|__EMSCRIPTEN__|__linux__|__APPLE__)\b", path)

    def test_private_headers_stay_in_the_library(self):
        for folder in (
            ROOT / "game",
            ENGINE / "examples",
            ENGINE / "include",
            ENGINE / "analysis",
            ENGINE / "view",
        ):
            for path in sources(folder):
                for include in includes(path):
                    first = include.split("/")[0]
                    allowed = "os" if folder.name == "game" else folder.name
                    shared = folder.name == "analysis" and include in SHARED_WITH_ANALYSIS
                    shared |= path.parent.name == "proof" and first in CORE  # it bounds what that code does
                    shared |= folder.name == "view" and (first == "content" or include in SHARED_WITH_VIEW)
                    foreign = first in MAY_USE and first != allowed
                    self.assertFalse(foreign and not shared, f"{path} includes {include}")

    def test_the_loader_does_not_call_the_formats(self):
        """ledge/load.h declares the functions that read a level's file, so the includes cannot show this."""
        defined = re.compile(r"^\w[\w *]*\b(ledge_\w+)\(", re.MULTILINE)
        names = {name for path in sources(ENGINE / "formats") for name in defined.findall(path.read_text())}
        self.assertIn("ledge_level_load", names)
        for path in sources(ENGINE / "load"):
            self.assertEqual(names & set(re.findall(r"\w+", path.read_text())), set(), path)

    def test_the_game_does_not_know_the_command_line(self):
        for path in sources(ROOT / "game"):
            if ROOT / "game" / "commands" not in path.parents and path.name != "main.c":
                self.assertEqual([name for name in includes(path) if name.startswith("commands/")], [], path)

    def test_the_simulation_knows_no_genre(self):
        for path in sources(ENGINE / "sim"):
            code = re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.DOTALL)
            self.assertNotRegex(code.lower(), "jump|coin", str(path))


if __name__ == "__main__":
    unittest.main()
