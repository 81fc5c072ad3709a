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


def gather_web(build: Path, runtime: Path) -> None:
    built = build / PAGE.relative_to(ROOT)
    for path in (built / "ledge.wasm", PAGE / "index.html", PAGE / "page.css"):
        shutil.copyfile(path, runtime / path.name)
    # One plain script: a module would not load from file://, not even to say so.
    scripts = [built / "ledge.js", *sorted(PAGE.glob("*.js"))]
    (runtime / "ledge.js").write_bytes(b"\n".join(path.read_bytes() for path in scripts))


def gather_program(name: str) -> Callable[[Path, Path], None]:
    def gather(build: Path, runtime: Path) -> None:
        shutil.copy(build / "game" / name, runtime / name)

    return gather


SMALL_PROGRAM = ["-Dc_link_args=-s -Wl,--gc-sections"]

TARGETS = {
    "web": Target(
        tools={"emcc": "emscripten"},
        program="game/export/page/ledge.js",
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
