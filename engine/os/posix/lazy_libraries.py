"""Writes C that loads a shared library only when one of its functions is first called:

    lazy_libraries.py OUT.c ARCHIVE --library PREFIX HEADER SONAME... --nm NM -- COMPILER...

Loading SDL, its codecs and all that they need takes many times as long as checking a level. So each function with
the PREFIX that ARCHIVE calls gets a hidden one of the same name, which passes the call on. The linker then finds no
use for the library, and leaves it out.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

QUALIFIERS = {"const", "volatile", "struct", "union", "enum"}
TYPE_KEYWORDS = {"void", "char", "short", "int", "long", "float", "double", "signed", "unsigned"}

FINDER = """
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

/* If it is not there, the program ends as it would have at its start. */
static void *find(void *_Atomic *found, const char *library, const char *name) {
    if (!*found) {
        void *handle = dlopen(library, RTLD_LAZY | RTLD_GLOBAL);
        void *function = handle ? dlsym(handle, name) : NULL;
        if (!function) {
            fprintf(stderr, "ledge: error: cannot load a library that this needs: %s\\n", dlerror());
            exit(127);
        }
        *found = function;
    }
    return *found;
}
"""


def without_name(parameter: str) -> str:
    words = [word for word in re.findall(r"\w+", parameter) if word not in QUALIFIERS]
    is_named = len(words) > 1 and words[-1] not in TYPE_KEYWORDS
    return (re.sub(r"\w+\s*$", "", parameter) if is_named else parameter).strip()


def forwarder(name: str, library: str, declarations: str) -> str:
    found = re.search(rf"[\s*]{name}\s*\(([^().\[]*)\)\s*(__attribute__[^;{{]*)?;", declarations)
    if not found:
        sys.exit(f"error: calls to {name} cannot be passed on: its parameters must be few and plain")
    before = re.split(r"[;}]", declarations[max(found.start() - 500, 0) : found.start() + 1])[-1]
    result = " ".join(re.sub(r"\bextern\b|__attribute__\s*\(\(.*\)\)", "", before).split())
    types = [] if found[1].strip() == "void" else [without_name(part) for part in found[1].split(",")]
    names = [f"argument_{index}" for index in range(len(types))]
    parameters = ", ".join(map(" ".join, zip(types, names))) or "void"
    call = f'((__typeof__({name}) *)find(&found, "{library}", "{name}"))({", ".join(names)})'
    return (
        f'\n__attribute__((visibility("hidden"))) {result} ({name})({parameters}) {{\n'
        "    static void *_Atomic found;\n"
        f"    {'' if result == 'void' else 'return '}{call};\n}}\n"
    )


def output_of(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("out", type=Path)
    parser.add_argument("archive")
    parser.add_argument("compiler", nargs="+")
    parser.add_argument("--library", nargs=3, action="append", required=True)
    parser.add_argument("--nm", required=True)
    arguments = parser.parse_args()
    # SDL's own DECLSPEC would export the functions.
    headers = "#define DECLSPEC\n" + "".join(f"#include <{header}>\n" for _, header, _ in arguments.library)
    declarations = output_of([*arguments.compiler, "-E", "-P", "-x", "c", "-"], headers)
    called = sorted(set(re.findall(r"\bU (\w+)", output_of([arguments.nm, "-u", arguments.archive]))))
    libraries = {
        name: soname for prefix, _, soname in arguments.library for name in called if name.startswith(prefix)
    }
    forwarders = "".join(forwarder(name, soname, declarations) for name, soname in libraries.items())
    arguments.out.write_text(headers + FINDER + forwarders, "utf-8")


if __name__ == "__main__":
    main()
