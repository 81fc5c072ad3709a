"""What starting costs, beside checking a level: usage `start_up.py [OTHER_LEDGE...]`, to compare."""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from costs import FIRST_LEVEL, LEDGE, callgrind

COMMANDS = {
    "--version": ["--version"],
    "check a level": ["check", FIRST_LEVEL.parents[1] / "examples" / "walkers.json"],
    "check a game's": ["check", FIRST_LEVEL],
}
ROUNDS = 200


def milliseconds(command):
    """Of processor time, the kernel's included, which other work disturbs less than the clock."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0
    return (usage.ru_utime + usage.ru_stime) * 1000


def main(*others):
    os.environ.pop("LD_LIBRARY_PATH", None)  # or another build would load this one's library
    with tempfile.TemporaryDirectory() as folder:
        for program in (LEDGE, *others):
            print(program)
            for name, words in COMMANDS.items():
                if subprocess.run([program, *words], capture_output=True, check=False).returncode != 0:
                    print(f"  {name:16} refused, as an older build may refuse a newer level")
                    continue
                _, instructions, _ = callgrind(Path(folder), program, *words)
                median = statistics.median(milliseconds([program, *words]) for _ in range(ROUNDS))
                print(f"  {name:16}{instructions:12,} instructions {median:6.1f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
