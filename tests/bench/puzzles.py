"""Levels that a straight run does not win, for `solver.py`: `puzzles.py FOLDER [COUNT]` writes COUNT of each kind.

A change that speeds the solver on ordinary levels must not slow it on these.
"""

import json
import random
import sys
from pathlib import Path
from typing import Any

Level = dict[str, Any]
FLOOR = 10  # the row that things stand in, in a hall


class Room:
    def __init__(self, width: int, height: int = FLOOR + 2):
        self.cells = [["."] * width for _ in range(height)]
        self.fill(0, 0, width, 1)
        self.fill(0, height - 1, width, 1)

    def fill(self, column: int, row: int, width: int = 1, height: int = 1, symbol: str = "#") -> None:
        for line in self.cells[row : row + height]:
            line[column : column + width] = symbol * width

    def put(self, column: int, row: int, symbol: str) -> None:
        self.fill(column, row, symbol=symbol)

    def level(self, **keys: Any) -> Level:
        return {"format": 1, "tiles": ["".join(line) for line in self.cells], **keys}


def hall(width: int, start: int, gate: str = "G") -> Room:
    """It has a gate from floor to ceiling before the goal."""
    room = Room(width)
    room.put(start, FLOOR, "P")
    room.fill(width - 8, 1, 1, FLOOR, gate)
    room.put(width - 3, FLOOR, "F")
    return room


def key_maze(dice: random.Random) -> Level:
    """Storeys joined by ladders. Each door's key is at the far end of another storey."""
    width, storeys = dice.randrange(50, 80), 4
    room = Room(width, 5 * storeys + 1)
    for storey in range(1, storeys):
        room.fill(0, 5 * storey, width)
        room.fill(dice.randrange(8, width - 24), 5 * storey, 1, 5, "L")
    room.fill(width - 18, 1, 18, 5 * storeys - 5)
    for door, storey in enumerate(dice.sample(range(storeys - 1), 3)):
        room.fill(width - 16 + 4 * door, 5 * storeys - 4, 1, 4, "D")
        room.put(dice.choice([1, width - 20]), 5 * storey + 2, "K")
    room.put(3, 5 * storeys - 1, "P")
    room.put(width - 2, 5 * storeys - 1, "F")
    return room.level(legend={"L": "ladder", "D": "locked_door", "K": "key"})


def ordered_levers(dice: random.Random) -> Level:
    room = hall(80, 35)
    blocks: Level = {"gate": {"extends": "ground", "while": {"s4": "empty"}}}
    for number, column in enumerate(dice.sample(range(3, 68, 6), 4), 1):
        room.put(column, FLOOR - 3, str(number))
        rule: Level = {"on": "bump", "do": [{"switch_on": f"s{number}"}]}
        if number > 1:
            rule["if"] = {"switch": f"s{number - 1}"}
        blocks[f"lever{number}"] = {"extends": "ground", "rules": [rule]}
    return room.level(blocks=blocks, legend={"G": "gate", **{str(n): f"lever{n}" for n in range(1, 5)}})


def shell(dice: random.Random) -> Level:
    """Only a shell breaks the brick under the wall."""
    width = dice.randrange(45, 70)
    room = hall(width, 2, "#")
    room.put(width - 8, FLOOR, "B")
    room.put(6, FLOOR, "#")
    room.put(dice.randrange(14, width - 16), FLOOR, "k")
    return room.level()


def tight_clock(dice: random.Random) -> Level:
    """A key lies behind the start, and the time allows a fifth more than the run."""
    width = dice.randrange(70, 110)
    start = dice.randrange(25, 45)
    room = hall(width, start)
    room.put(1, FLOOR - 3, "K")
    for column in range(10, width - 14, 13):
        room.fill(column, FLOOR - 1, 1, 2, "#" if column != start else ".")
    room.put(start, FLOOR, "P")
    seconds = round((start + width) * 16 / 3.5 / 60 * 1.2 + 1)
    return room.level(time=seconds, legend={"K": "key", "G": "locked_door"})


def timed_gate(dice: random.Random) -> Level:
    width = dice.randrange(66, 76)
    room = hall(width, 30)
    room.put(2, FLOOR - 3, "T")
    for column in range(12, width - 14, 11):
        height = dice.randrange(1, 4)
        room.fill(column, FLOOR + 1 - height, 1, height)
    return room.level(legend={"T": "timed_switch", "G": "timed_gate"})


def crates(dice: random.Random) -> Level:
    """One crate holds the gate open, and another is a step up the wall behind it."""
    room = Room(64, FLOOR + 2)
    plate = dice.randrange(4, 12)
    room.put(plate, FLOOR + 1, "p")
    room.put(plate + dice.randrange(5, 12), FLOOR, "c")
    room.put(1, FLOOR, "P")
    room.fill(30, 1, 1, FLOOR, "G")
    room.put(dice.randrange(35, 44), FLOOR, "c")
    room.fill(54, FLOOR - 5, 10, 6)
    room.put(61, FLOOR - 6, "F")
    return room.level(legend={"c": "crate", "p": "plate", "G": "plate_gate"})


def abilities(dice: random.Random) -> Level:
    """A long course of walls, gaps and shafts that each need a move of the hero's."""
    width, height = 340, 24
    room = Room(width, height)
    entities = []
    for column in range(16, width - 36, 34):
        obstacle = dice.choice(["wall", "gap", "shaft"])
        if obstacle == "wall":
            room.fill(column, height - 9, 5, 8)
        elif obstacle == "gap":
            room.fill(column, height - 1, 18, 1, ".")
        else:
            room.fill(column, 1, 1, height - 5)
            room.fill(column + 4, 5, 4, height - 6)
        entities.append({"type": "walker", "at": [column + 26, height - 2]})
    room.put(2, height - 2, "P")
    room.put(width - 3, height - 2, "F")
    hero = {"health": 3, "abilities": {"air_jump": {}, "dash": {}, "wall_jump": {}}}
    return room.level(physics="agile", entity_types={"player": hero}, entities=entities)


def main(folder: str, count: str = "3") -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    for make in (key_maze, ordered_levers, shell, tight_clock, timed_gate, crates, abilities):
        for seed in range(int(count)):
            Path(folder, f"{make.__name__}-{seed}.json").write_text(
                json.dumps(make(random.Random(seed)), indent=1)
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
