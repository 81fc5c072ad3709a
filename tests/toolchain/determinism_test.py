"""The pinned runs end in the same hash whichever compiler built the simulation, and however.

    python3 tests/toolchain/determinism_test.py --regenerate build

writes the hashes anew, for a change that is meant to alter runs.
"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PINS = ROOT / "tests" / "toolchain" / "pinned_hashes.txt"
RUNNER = ROOT / "tests" / "toolchain" / "pinned_runs.c"
SIMULATION = [
    *(
        path
        for layer in ("sim", "platformer", "base/geometry")
        for path in sorted((ROOT / "engine" / layer).rglob("*.c"))
    ),
    *(ROOT / "engine" / "base" / name for name in ("arena.c", "fixed.c", "list.c")),
    *sorted((ROOT / "engine" / "cast").rglob("*.c")),
]
FLAGS = [
    "-std=c11",
    "-D_DEFAULT_SOURCE",
    *(f"-I{ROOT / folder}" for folder in ("engine/include", "engine", "game")),
]


def run(*command):
    done = subprocess.run(
        [str(word) for word in command],
        capture_output=True,
        text=True,
        env={**os.environ, "LEDGE_DATA": str(ROOT)},
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def compile_simulation(folder, compiler, *options):
    folder.mkdir()
    objects = [folder / f"{index}_{source.stem}.o" for index, source in enumerate(SIMULATION)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(
            pool.map(
                lambda source, target: run(compiler, *FLAGS, *options, "-c", source, "-o", target),
                SIMULATION,
                objects,
            )
        )
    return objects


def hashes(build, folder, compiler, *options):
    """Runs the pinned levels on a simulation built this way. The files are read by the build's own loader."""
    objects = compile_simulation(folder, compiler, *options)
    library = build / "engine" / "libengine.a.p"
    replaced = {f"base_{source.name}.o" for source in SIMULATION if source.parent.name == "base"}
    readers = [
        path
        for prefix in ("os_", "base_", "json_", "content_", "load_", "formats_", "analysis_replay")
        for path in library.glob(f"{prefix}*.o")
        if path.name not in replaced and not path.name.startswith("base_geometry")
    ]
    libraries = run("pkg-config", "--libs", "libcjson", "zlib", "libzstd", "expat").split()
    run(
        compiler,
        *FLAGS,
        "-no-pie",
        RUNNER,
        *objects,
        *readers,
        *libraries,
        "-lm",
        "-pthread",
        "-ldl",
        "-o",
        folder / "runner",
    )
    levels = sorted((ROOT / "tests" / "toolchain" / "levels").glob("*.json"))
    return objects, "".join(f"{level.stem} {run(folder / 'runner', level)}" for level in levels)


class Determinism(unittest.TestCase):
    def setUp(self):
        self.build = Path(os.environ["LEDGE_BUILD"])
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name) / "objects"

    def check(self, compiler, *options):
        objects, found = hashes(self.build, self.folder, compiler, *options)
        self.assertEqual(found, PINS.read_text())
        return objects

    def test_gcc_unoptimised_with_unsigned_char(self):
        self.check("gcc", "-O0", "-funsigned-char")

    def test_clang_unoptimised(self):
        self.check("clang", "-O0")

    def test_clang_optimised(self):
        self.check("clang", "-O2")

    def test_gcc_optimised_needs_no_floats_globals_or_libraries(self):
        objects = self.check("gcc", "-O2", "-fno-pic", "-mgeneral-regs-only", "-fno-stack-protector")
        symbols = [
            line.split()[-2:] for line in run("nm", *objects).splitlines() if re.search(r" \w \S+$", line)
        ]
        self.assertEqual([name for kind, name in symbols if kind in "bBdDC"], [])
        needed = {name for kind, name in symbols if kind == "U"} - {
            name for kind, name in symbols if kind != "U"
        }
        allowed = r"(__)?(calloc|realloc|malloc|free|qsort|mem(cpy|move|set|cmp)|str(cmp|len|spn))(_chk)?"
        self.assertEqual({name for name in needed if not re.fullmatch(allowed, name)}, set())


if __name__ == "__main__":
    if sys.argv[1:2] == ["--regenerate"]:
        with tempfile.TemporaryDirectory() as name:
            PINS.write_text(hashes(Path(sys.argv[2]).resolve(), Path(name) / "objects", "gcc", "-O1")[1])
    else:
        unittest.main()
