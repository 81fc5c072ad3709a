"""What each runtime is made with, and of. cross/NAME.ini names its compiler."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PAGE = ROOT / "game" / "export" / "page"


@dataclass(frozen=True)
class Target:
    tools: dict[str, str]  # each command, with the Debian package that has it
    program: str  # what ninja is to build
    gather: Callable[[Path, Path], None]  # copies the program's files from the build to the runtime
    options: list[str] = field(default_factory=list)  # for Ledge's build
    library_options: list[str] = field(default_factory=list)
    licences: dict[str, Path] = field(default_factory=dict)  # of what the compiler links in


def join(target: Path, parts: list[Path]) -> None:
    target.write_bytes(b"\n".join(path.read_bytes() for path in parts))


def gather_web(build: Path, runtime: Path) -> None:
    """The editor's page is the game's with another program, more markup and style, and its own start.js."""
    built, editor = build / PAGE.relative_to(ROOT), PAGE / "editor"
    shared = [path for path in sorted(PAGE.glob("*.js")) if path.name != "start.js"]
    (runtime / "editor").mkdir()
    for folder, program, scripts, styles in (
        (runtime, "ledge", [PAGE / "start.js"], [PAGE / "page.css"]),
        (
            runtime / "editor",
            "editor",
            sorted(editor.glob("*.js")),
            [PAGE / "page.css", editor / "editor.css"],
        ),
    ):
        shutil.copyfile(built / f"{program}.wasm", folder / "ledge.wasm")
        # One plain script: a module would not load from file://, not even to say so.
        join(folder / "ledge.js", [built / f"{program}.js", *shared, *scripts])
        join(folder / "page.css", styles)
    template, cover = (PAGE / "index.html").read_bytes(), b'<main id="cover">'
    (runtime / "index.html").write_bytes(template)
    parts = (editor / "parts.html").read_bytes()
    (runtime / "editor" / "index.html").write_bytes(template.replace(cover, parts + b"\n" + cover))


def gather_program(name: str) -> Callable[[Path, Path], None]:
    def gather(build: Path, runtime: Path) -> None:
        shutil.copy(build / "game" / name, runtime / name)

    return gather


SMALL_PROGRAM = ["-Dc_link_args=-s -Wl,--gc-sections"]

TARGETS = {
    "web": Target(
        tools={"emcc": "emscripten"},
        program="pages",
        gather=gather_web,
        licences={"emscripten": Path("/usr/share/doc/emscripten/copyright")},
    ),
    "windows": Target(
        tools={"x86_64-w64-mingw32-gcc": "gcc-mingw-w64-x86-64-win32"},
        program="game/ledge.exe",
        gather=gather_program("ledge.exe"),
        options=SMALL_PROGRAM,
        licences={"mingw-w64": Path("/usr/share/doc/mingw-w64-common/copyright")},
    ),
    # SDL is compiled against the headers of X11, Wayland and the sound servers, which its package brings.
    "linux": Target(
        tools={"cc": "build-essential", "wayland-scanner": "libsdl2-dev"},
        program="game/ledge",
        gather=gather_program("ledge"),
        options=SMALL_PROGRAM,
    ),
}
