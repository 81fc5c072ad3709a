"""How the cost of a run grows with its load: usage `growth.py`.

Each row is callgrind's count of the instructions in the ticks alone, at one load and at ten times that.
"""

import json
import re
import tempfile
from pathlib import Path

from costs import LEDGE, run

BLINKER = {
    "blinker": {
        "extends": "wall",
        "rules": [
            {"on": "start", "do": [{"timer": 10}]},
            {"on": "timer", "do": [{"become": {"block": "blinked", "temporary": True}}, {"timer": 10}]},
        ],
    },
    "blinked": {
        "extends": "empty",
        "rules": [{"on": "timer", "if": {"occupied": False}, "do": [{"revert": True}, {"timer": 10}]}],
    },
}


def timers(count):
    rows = ["q" * 1000] * (count // 1000) + ["", ".P" + ".w" * (count // 100), "#" * (count // 50 + 2)]
    return {"tiles": rows, "legend": {"q": "blinker"}, "blocks": BLINKER}


def platforms(count):
    """A hundred to a storey, each with a walker on it."""
    places = [[4 + 6 * (index % 100), 2 + 5 * (index // 100)] for index in range(count)]
    entities = [
        {"type": "platform", "at": [x, y], "width": 3, "path": [[x + 2, y + 1]], "solid": x % 4 == 0}
        for x, y in places
    ] + [{"type": "ledge_shellback", "at": [x + 1, y - 1]} for x, y in places]
    return {"tiles": ["P", "#"] + ["." * 610] * (count // 20 + 5), "entities": entities}


def instructions(folder, level):
    path, profile = folder / "level.json", folder / "callgrind.out"
    path.write_text(json.dumps({"awake": True, **level}))
    options = ["--tool=callgrind", "--toggle-collect=ledge_world_step", f"--callgrind-out-file={profile}"]
    run("valgrind", *options, LEDGE, "sim", path, "--ticks", 25)
    return int(re.search(r"^totals: (\d+)", profile.read_text(), re.MULTILINE)[1])


with tempfile.TemporaryDirectory() as name:
    for make, load in ((timers, 30000), (platforms, 300)):
        small, large = (instructions(Path(name), make(count)) for count in (load, 10 * load))
        print(
            f"{make.__name__:10}{load:7,} {small:14,} {10 * load:8,} {large:14,}  {large / small:.1f} times"
        )
