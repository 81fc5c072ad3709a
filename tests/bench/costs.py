"""What a tick, a snapshot, a frame and a load cost: usage `costs.py WORKLOAD [LEVEL]`.

Instructions are counted by callgrind, so they repeat exactly. Times are the best of many rounds.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

LEDGE = os.environ["LEDGE"]
FIRST_LEVEL = Path(__file__).resolve().parents[2] / "levels" / "campaign" / "01-lantern-meadow.json"
ROUNDS = {"tick": 300, "snapshot": 300, "draw": 5}


def run(*command):
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


def callgrind(folder, *command, from_start=True):
    """The output, the instructions, and whether the allocator was called."""
    profile = folder / "callgrind.out"
    collect = "yes" if from_start else "no"
    output = run(
        "valgrind",
        "--tool=callgrind",
        f"--collect-atstart={collect}",
        f"--callgrind-out-file={profile}",
        *command,
    )
    instructions = int(re.search(r"^totals: (\d+)", profile.read_text(), re.MULTILINE)[1])
    functions = run("callgrind_annotate", "--auto=no", "--threshold=100", profile)
    return (
        output,
        instructions,
        bool(re.search(r"^ *[1-9].*:(malloc|calloc|realloc) ", functions, re.MULTILINE)),
    )


def lengthen(source, target, times):
    """The level with its terrain and enemies repeated after the goal."""
    run(LEDGE, "convert", source, target)
    level = json.loads(target.read_text())
    width = max(map(len, level["tiles"]))
    once = {"player", "goal"}
    names = {"P": "player", "F": "goal", **level.get("legend", {})}
    single = {
        symbol for symbol, name in names.items() if (name["type"] if isinstance(name, dict) else name) in once
    }
    rows = [row.ljust(width, ".") for row in level["tiles"]]
    level["tiles"] = [row + "".join("." if s in single else s for s in row) * (times - 1) for row in rows]
    simple = [
        e for e in level.get("entities", []) if e["type"] not in once and not {"path", "range", "to"} & set(e)
    ]
    copies = [{**e, "at": [e["at"][0] + width * n, e["at"][1]]} for n in range(1, times) for e in simple]
    level["entities"] = level.get("entities", []) + copies
    target.write_text(json.dumps(level))


def along_replay(workload, level, folder):
    replay = folder / "won.replay"
    run(LEDGE, "solve", level, "--out", replay)
    levels = {"as it is": level}
    for times in (2, 50):
        levels[f"{times} times as long"] = folder / f"{times}.json"
        lengthen(level, folder / f"{times}.json", times)
    print(f"Along the winning replay of {level.name}")
    for work, rounds in ROUNDS.items():
        for name, path in levels.items():
            output, instructions, allocates = callgrind(
                folder, workload, work, path, replay, 1, from_start=False
            )
            each = instructions // int(output.split()[0])
            nanoseconds = int(run(workload, work, path, replay, rounds).split()[1])
            note = "" if work == "draw" else "allocates" if allocates else "no allocation"
            print(f"  {work:9}{name:18}{each:10,} instructions {nanoseconds:10,} ns  {note}")


def peak_memory(path):
    """The most that was allocated at once while loading the level and running a tick, by massif."""
    profile = path.with_suffix(".massif")
    run(
        "valgrind",
        "--tool=massif",
        "--peak-inaccuracy=0",
        f"--massif-out-file={profile}",
        LEDGE,
        "sim",
        path,
        "--ticks",
        1,
    )
    return max(map(int, re.findall(r"mem_heap_B=(\d+)", profile.read_text())))


def loading(folder):
    print("Loading a level 1,000 columns wide, with a walker in every 500 cells, and one tick of it")
    previous = None
    for height in (160, 1600, 16000):
        storey = ["." * 1000, ("..B?B...ooo" + "." * 9) * 50, ("." * 124 + "w") * 8, "#" * 1000]
        rows = ["P" + "." * 998 + "F", "#" * 1000] + (storey * (height // 4))[2:]
        path = folder / "big.json"
        path.write_text(json.dumps({"tiles": rows}, indent=1))
        cells = height * 1000
        _, instructions, _ = callgrind(folder, LEDGE, "sim", path, "--ticks", 1)
        growth = f"{instructions / previous:.1f} times the last" if previous else ""
        print(
            f"  {cells:10,} cells {instructions:14,} instructions {peak_memory(path) / cells:5.1f} bytes a cell  {growth}"
        )
        previous = instructions


def main(workload, level=FIRST_LEVEL):
    with tempfile.TemporaryDirectory() as name:
        along_replay(Path(workload).resolve(), Path(level), Path(name))
        loading(Path(name))


if __name__ == "__main__":
    main(*sys.argv[1:])
