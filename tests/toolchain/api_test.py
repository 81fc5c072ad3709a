"""The public headers compile as C and as C++, and the library exports just what they declare."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = ROOT / "engine" / "include"
HEADERS = sorted(path.name for path in (INCLUDE / "ledge").glob("*.h"))
LIBRARY = Path(os.environ["LEDGE_BUILD"]) / "engine" / "libledge.so.1"
CLIENT = ROOT / "tests" / "toolchain" / "client.cpp"
STRICT = [f"-I{INCLUDE}", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror"]


def run(*command):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    assert done.returncode == 0, f"{command[0]} ended with {done.returncode}\n{done.stderr}"
    return done.stdout


def exported(library):
    """Its dynamic symbols, but for the linker's own."""
    names = {line.split()[-1] for line in run("nm", "-D", "--defined-only", library).splitlines()}
    return {name for name in names if not name.startswith("_")}


def declared():
    """The functions and variables that the headers leave to the library, as the compiler sees them."""
    tree = run(
        "clang", f"-I{INCLUDE}", "-fsyntax-only", "-Xclang", "-ast-dump=json", INCLUDE / "ledge" / "ledge.h"
    )
    return {
        node["name"]
        for node in json.loads(tree)["inner"]
        if node["kind"] in ("FunctionDecl", "VarDecl")
        and node["name"].startswith("ledge_")
        and node.get("storageClass") != "static"
    } - {"ledge_plugin"}


class Api(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def test_ledge_h_includes_every_header(self):
        included = re.findall(r'#include "ledge/(.+)"', (INCLUDE / "ledge" / "ledge.h").read_text())
        self.assertEqual(included, [name for name in HEADERS if name != "ledge.h"])

    def test_each_header_compiles_alone(self):
        users = [self.folder / f"{Path(name).stem}.c" for name in HEADERS]
        for user, name in zip(users, HEADERS):
            user.write_text(f"#include <ledge/{name}>\nint main(void) {{ return 0; }}\n")
        for compiler in (
            "gcc -std=c11",
            "clang -std=c11",
            "g++ -xc++ -std=c++11",
            "clang++ -xc++ -std=c++11",
        ):
            with self.subTest(compiler):
                run(*compiler.split(), *STRICT, "-fsyntax-only", *users)

    def test_the_library_exports_exactly_what_is_declared(self):
        self.assertEqual(exported(LIBRARY), declared())

    def test_the_library_exports_all_that_release_1_0_declared(self):
        released = set(re.findall(r"\bledge_\w+", (ROOT / "tests" / "release-1.0" / "symbols.c").read_text()))
        self.assertEqual(len(released), 362)
        self.assertEqual(released - exported(LIBRARY), set())

    def test_a_cpp_program_links_every_symbol_and_runs(self):
        everything = self.folder / "everything.cpp"
        uses = "".join(f"auto *use_{name} = &{name};\n" for name in sorted(declared()))
        everything.write_text(f"#include <ledge/ledge.h>\n{uses}")
        program = self.folder / "client"
        for compiler in ("g++", "clang++"):
            with self.subTest(compiler):
                flags = [
                    *STRICT,
                    "-std=c++20",
                    "-Wno-missing-field-initializers",
                    "-fvisibility=hidden",
                    "-rdynamic",
                ]
                run(
                    compiler,
                    *flags,
                    CLIENT,
                    everything,
                    LIBRARY,
                    f"-Wl,-rpath,{LIBRARY.parent}",
                    "-o",
                    program,
                )
                run(program)
                self.assertIn("ledge_plugin", exported(program))


if __name__ == "__main__":
    unittest.main()
