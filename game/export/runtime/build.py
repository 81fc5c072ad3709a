"""Builds the runtimes that `ledge export` needs, unless they are up to date:

    python3 game/export/runtime/build.py BUILD TARGET... [--also NINJA_TARGET]

    BUILD/sources/PACKAGE   a library's source
    BUILD/cross/TARGET      the builds of the libraries and of Ledge
    BUILD/runtimes/TARGET   the program's files, licences/ and runtime.json

Each step can be interrupted, and goes on from there the next time.
"""

import argparse
import fcntl
import hashlib
import json
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import sources
from steps import BuildError, end_line, remove, run, show
from targets import ROOT, TARGETS, Target

HERE = Path(__file__).resolve().parent
RUNTIME_FORMAT = 1


def fingerprint(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for top in paths:
        for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(bytes(path.relative_to(ROOT)) + b"\0" + path.read_bytes())
    return digest.hexdigest()[:16]


def describe(name: str) -> dict[str, str | int]:
    """What runtime.json holds when the runtime is up to date."""
    version = re.findall(r"\bversion: '(.+?)'", (ROOT / "meson.build").read_text("utf-8"))[0]
    inputs = (ROOT / part for part in ("meson.build", "meson_options.txt", "LICENSE", "engine", "game"))
    return {"format": RUNTIME_FORMAT, "target": name, "version": version, "sources": fingerprint(inputs)}


def is_current(runtime: Path, description: dict[str, str | int]) -> bool:
    try:
        return bool(json.loads((runtime / "runtime.json").read_bytes()) == description)
    except (OSError, ValueError):
        return False


@contextmanager
def turn_at(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / ".lock", "wb") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            show(f"Waiting for another build in {folder}")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def configure(title: str, project: Path, folder: Path, cross: Path, options: list[str]) -> None:
    """Meson reads a cross file only once, and cannot go on from half a setup: either means starting afresh."""
    receipt = folder / "configured"
    wanted = json.dumps([str(project), str(folder), fingerprint([cross]), options])
    if not receipt.exists() or receipt.read_text("utf-8") != wanted:
        remove(folder)
        run(title, "meson", "setup", folder, project, "--cross-file", cross, *options)
        receipt.write_text(wanted, "utf-8")


def compile_all(target: Target, cross: Path, build: Path, also: list[str]) -> Path:
    """Returns the folder of Ledge's build."""
    name = cross.stem
    work = build / "cross" / name
    libraries, prefix, ledge = work / "libraries", work / "prefix", work / "ledge"

    options = [
        f"-Dsources={build / 'sources'}",
        f"--prefix={prefix}",
        "--libdir=lib",
        *target.library_options,
    ]
    configure(f"Preparing the libraries for {name}", HERE / "libraries", libraries, cross, options)
    run(f"Building the libraries for {name}", "ninja", "-C", libraries)
    run("Gathering the libraries", "meson", "install", "-C", libraries, "--no-rebuild", "--only-changed")

    # The system's own libraries must not be found in their place.
    search = work / "search.ini"
    quoted = str(prefix / "lib" / "pkgconfig").replace("'", "\\'")
    search.write_text(f"[properties]\npkg_config_libdir = '{quoted}'\n", "utf-8")
    options = [
        f"--cross-file={search}",
        "-Druntime=true",
        "-Ddebug=false",
        "-Doptimization=2",
        "-Db_staticpic=false",
    ]
    options += ["-Dsound=enabled", "-Dgif=disabled", "-Dtests=disabled", *target.options]
    configure(f"Preparing Ledge for {name}", ROOT, ledge, cross, options)
    run(f"Building Ledge for {name}", "ninja", "-C", ledge, target.program, *also)
    return ledge


def assemble(name: str, build: Path, ledge: Path, description: dict[str, str | int]) -> None:
    runtime = build / "runtimes" / name
    draft = build / "cross" / name / "runtime"
    remove(draft)
    (draft / "licences").mkdir(parents=True)
    TARGETS[name].gather(ledge, draft)
    licences = {package: build / "sources" / package / file for package, file in sources.LICENCES.items()}
    licences |= {owner: path for owner, path in TARGETS[name].licences.items() if path.exists()}
    for owner, path in {"ledge": ROOT / "LICENSE", **licences}.items():
        shutil.copyfile(path, draft / "licences" / f"{owner}.txt")
    (draft / "runtime.json").write_text(json.dumps(description, indent=2) + "\n", "utf-8")
    runtime.parent.mkdir(exist_ok=True)
    # Half a runtime must not pass for a whole one.
    (runtime / "runtime.json").unlink(missing_ok=True)
    remove(runtime)
    draft.rename(runtime)


def provide(name: str, build: Path, also: list[str]) -> None:
    with turn_at(build / "cross" / name):
        description = describe(name)
        if is_current(build / "runtimes" / name, description) and not also:
            return
        for tool, package in TARGETS[name].tools.items():
            if not shutil.which(tool):
                raise BuildError(
                    f"the {name} runtime needs {tool}, which Debian has in the package {package}"
                )
        with turn_at(build / "sources"):
            sources.provide(build / "sources")
        ledge = compile_all(TARGETS[name], HERE / "cross" / f"{name}.ini", build, also)
        assemble(name, build, ledge, description)


def main() -> int:
    parser = argparse.ArgumentParser(description="Builds the runtimes that `ledge export` needs.")
    parser.add_argument("build", type=Path)
    parser.add_argument("targets", nargs="+", choices=TARGETS)
    parser.add_argument("--also", action="append", default=[], help="a further ninja target, for tests")
    parser.add_argument("--check", action="store_true", help="build nothing, and fail if one is stale")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    if arguments.check:
        return int(
            not all(is_current(build / "runtimes" / name, describe(name)) for name in arguments.targets)
        )
    try:
        for name in arguments.targets:
            provide(name, build, arguments.also)
    except (BuildError, OSError) as error:
        end_line()
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        end_line()
        print("Stopped. The next run goes on from here.", file=sys.stderr)
        return 130
    end_line()
    return 0


if __name__ == "__main__":
    sys.exit(main())
