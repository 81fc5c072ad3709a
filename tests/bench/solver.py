"""What solving costs, beside another build: `solver.py FOLDER... --against OTHER_LEDGE`.

Each program solves the levels with `--json --jobs 1`, once with a process for each level and once with one
process for all that it won. Times are processor time with the kernel's, the least of some rounds.
"""

import argparse
import json
import os
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SUFFIXES = {".json", ".txt", ".tmx"}


@dataclass
class Result:
    seconds: float
    ticks: int
    route: int | None  # the ticks of the winning run


def solve(program: str, levels: list[Path], options: list[str]) -> tuple[float, list[dict[str, Any]]]:
    command = [program, "solve", "--json", "--jobs", "1", *options, *map(str, levels)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        assert process.stdout
        lines = [json.loads(line) for line in process.stdout]
        _, process.returncode, usage = os.wait4(process.pid, 0)
    return usage.ru_utime + usage.ru_stime, lines


def measure(program: str, level: Path, options: list[str], rounds: int) -> Result | None:
    """None for a file that is no level. A search of over a second is made only once."""
    seconds, lines = solve(program, [level], options)
    for _ in range(rounds - 1 if seconds < 1 else 0):
        seconds = min(seconds, solve(program, [level], options)[0])
    return Result(seconds, lines[0]["ticks"], lines[0].get("replay_ticks")) if lines else None


def find_levels(path: Path) -> list[Path]:
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    return [file for file in files if file.suffix in SUFFIXES and file.name != "pack.json"]


def row(name: str, values: list[float], digits: int = 0) -> None:
    ratio = f"{values[1] / values[0]:8.2f}" if len(values) > 1 and values[0] else ""
    print(f"{name:36}" + "".join(f"{value:14,.{digits}f}" for value in values) + ratio)


def describe(result: Result) -> str:
    return f"{result.seconds * 1000:9.1f} ms{result.ticks:11,} ticks, route {result.route or 'none':>5}"


def summarise(programs: list[str], won: dict[Path, list[Result]], options: list[str], rounds: int) -> None:
    columns = list(zip(*won.values()))
    together = [[solve(program, list(won), options)[0] for program in programs] for _ in range(rounds)]
    print(f"\n{f'{len(won)} levels won by each':36}{'this':>14}{'other':>14}{'ratio':>8}")
    row("ms, in one process", [min(times) * 1000 for times in zip(*together)], 1)
    row("ms, in a process each", [sum(r.seconds for r in column) * 1000 for column in columns], 1)
    row("  the median", [statistics.median(r.seconds for r in column) * 1000 for column in columns], 1)
    row("  the most", [max(r.seconds for r in column) * 1000 for column in columns], 1)
    row("ticks searched", [sum(r.ticks for r in column) for column in columns])
    row("  the median", [statistics.median(r.ticks for r in column) for column in columns])
    row("  the most", [max(r.ticks for r in column) for column in columns])
    row("ticks of the routes", [sum(r.route or 0 for r in column) for column in columns])
    if len(programs) > 1:
        excess = [(this.route or 0) - (other.route or 0) for this, other in won.values()]
        longer = [ticks for ticks in excess if ticks > 0]
        shorter = sum(ticks < 0 for ticks in excess)
        print(f"routes: {shorter} shorter, {len(longer)} longer, by at most {max(longer, default=0)} ticks")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="levels, or folders of them")
    parser.add_argument("--program", default=os.environ.get("LEDGE", "build/game/ledge"))
    parser.add_argument("--against", help="another build of ledge")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--coins", action="store_true", help="solve with --coins")
    parser.add_argument("--each", action="store_true", help="list every level, not only those that are lost")
    arguments = parser.parse_args()
    programs = [arguments.program] + ([arguments.against] if arguments.against else [])
    options = ["--coins"] if arguments.coins else []
    won = {}
    for level in (level for path in arguments.paths for level in find_levels(path)):
        results = [r for program in programs if (r := measure(program, level, options, arguments.rounds))]
        if len(results) < len(programs):
            continue
        if all(result.route for result in results):
            won[level] = results
        if arguments.each or level not in won:
            print(f"{level.stem:24}" + "  |".join(map(describe, results)), flush=True)
    if won:
        summarise(programs, won, options, arguments.rounds)


if __name__ == "__main__":
    main()
