"""Running the tools of a build: quietly, with one line of progress, and with their words if they fail."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

LINES_OF_A_FAILURE = 40


class BuildError(Exception):
    """Its text is for the user."""


def show(line: str) -> None:
    """A terminal gets one line that changes. A log gets each."""
    print(f"\r\033[K{line}" if sys.stderr.isatty() else f"{line}\n", end="", file=sys.stderr, flush=True)


def end_line() -> None:
    if sys.stderr.isatty():
        show("")


def run(title: str, *command: str | Path, folder: Path | None = None, may_fail: bool = False) -> None:
    environment = {
        **{name: value for name, value in os.environ.items() if not name.startswith("PKG_CONFIG")},
        "NINJA_STATUS": "[%f/%t] ",
        # Debian's emscripten finds its optimiser there.
        "NODE_PATH": "/usr/share/nodejs",
    }
    show(title)
    words = []
    shown = 0
    step = 1 if sys.stderr.isatty() else 25
    with subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            progress = re.match(r"\[(\d+)/(\d+)\] ", line)
            if not progress:
                words.append(line)
            elif (percent := 100 * int(progress[1]) // int(progress[2]) // step * step) > shown:
                shown = percent
                show(f"{title}: {percent}%")
    if process.returncode != 0 and not may_fail:
        raise BuildError(f"this step failed: {title}\n{''.join(words[-LINES_OF_A_FAILURE:]).rstrip()}")


def remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
