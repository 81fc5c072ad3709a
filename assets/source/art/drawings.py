"""Reads the pixel grids in grids/*.txt.

A grid starts with "= NAME". Each further line is a row of palette characters, with "." for clear and a space between
frames. Short rows are clear on the right. A line that starts with "#" and a space is a comment.
"""

from functools import cache
from pathlib import Path

from palette import CLEAR
from picture import Picture


@cache
def _grids() -> dict[str, list[list[str]]]:
    grids: dict[str, list[list[str]]] = {}
    for path in sorted((Path(__file__).parent / "grids").glob("*.txt")):
        rows: list[list[str]] | None = None
        for number, line in enumerate(path.read_text(encoding="ascii").splitlines(), 1):
            if line.startswith("= "):
                if line[2:] in grids:
                    raise ValueError(f"{path}:{number}: there is already a grid named {line[2:]}")
                rows = grids[line[2:]] = []
            elif line.strip() and not line.startswith("# "):
                if rows is None:
                    raise ValueError(f'{path}:{number}: a grid must start with "= NAME"')
                if rows and len(line.split()) != len(rows[0]):
                    raise ValueError(f"{path}:{number}: this row does not have {len(rows[0])} frames")
                rows.append(line.split())
    return grids


def frames(name: str) -> list[Picture]:
    """Every frame of a grid, all of one size."""
    rows = _grids().get(name)
    if not rows:
        raise ValueError(f"no grid is named {name}")
    width = max(len(part) for row in rows for part in row)
    pictures = [Picture(width, len(rows)) for _ in rows[0]]
    for number, picture in enumerate(pictures):
        picture.rows = [list(row[number].ljust(width, CLEAR)) for row in rows]
    return pictures


def still(name: str) -> Picture:
    return frames(name)[0]


def inked(name: str) -> list[Picture]:
    """Every frame of a grid, with an outline around it."""
    return [frame.outlined() for frame in frames(name)]
