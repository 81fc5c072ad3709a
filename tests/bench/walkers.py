"""What a crowd of walkers in JSON costs beside one of the built-in walker: usage `walkers.py`.

Instructions are counted by callgrind, as the difference between a longer run and a shorter one.
"""

import json
import tempfile
from pathlib import Path

from costs import LEDGE, callgrind

TICKS = 400
WALKERS = 1000
TURN = {"on": "ledge", "do": [{"turn": True}]}
KINDS = {
    "built in": {"extends": "walker"},
    "JSON": {"states": {"go": {"walk": 0.4}}},
    "built in, turning at ledges": {"extends": "walker", "turns_at_ledges": True},
    "JSON, turning at ledges": {"states": {"go": {"walk": 0.4, "rules": [TURN]}}},
}


def cost(folder, kind):
    storey = ["#" + "..x.." * 50 + "#", "#" * 252]
    rows = ["P", "#" * 252] + storey * (WALKERS // 50)
    level = folder / "crowd.json"
    level.write_text(
        json.dumps({"tiles": rows, "awake": True, "legend": {"x": "x"}, "entity_types": {"x": kind}})
    )
    short, long = (callgrind(folder, LEDGE, "sim", level, "--ticks", ticks)[1] for ticks in (1, 1 + TICKS))
    return (long - short) // (TICKS * WALKERS)


def main():
    print(f"Instructions a tick for each of {WALKERS:,} walkers")
    with tempfile.TemporaryDirectory() as name:
        for label, kind in KINDS.items():
            print(f"  {label:30}{cost(Path(name), kind):6,}")


if __name__ == "__main__":
    main()
