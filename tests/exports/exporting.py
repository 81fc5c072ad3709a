"""Where the tests of exports find the program, and the runtimes' own builds."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("LEDGE_BUILD", ROOT / "build"))
LEDGE = Path(os.environ.setdefault("LEDGE", str(BUILD / "game" / "ledge")))


def run(*command):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def export_page(game, folder):
    folder.parent.mkdir(parents=True, exist_ok=True)
    run(LEDGE, "export", game, "--web", folder, "--runtime", BUILD / "runtimes" / "web")


def build_for(target, program):
    """Builds one of this folder's meson.build with a runtime's compiler, and returns its path."""
    path = f"tests/exports/{program}"
    run(sys.executable, "-B", ROOT / "game/export/runtime/build.py", BUILD, target, "--also", path)
    return BUILD / "cross" / target / "ledge" / path


def pinned_hashes(*runner):
    """What tests/toolchain/pinned_hashes.txt must hold, by this command's account."""
    levels = sorted((ROOT / "tests" / "toolchain" / "levels").glob("*.json"))
    return "".join(f"{level.stem} {run(*runner, level)}" for level in levels)
