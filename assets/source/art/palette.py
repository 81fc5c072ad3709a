"""The engine's own palette. Every colour has a character, and ramps run from dark to light."""

from functools import cache
from typing import Final

Palette = dict[str, bytes]

CLEAR: Final = "."
INK: Final = "k"

_RAMPS: Final = {
    "kK12345w": "1a1428 2b2542 3f3a5e 5a5880 7f82a6 aab2cc d8e0ec fffaf0",  # ink, slate, white
    "abcdef": "3b2230 5e3438 87503f b37650 dba56e f7dcaa",  # earth and wood
    "ghijl": "1d3f45 26654f 3d9150 74c24f c2e86b",  # leaf
    "mnroyz": "6b1f42 b02e45 e8503f f58a38 ffc94a fff19a",  # fire
    "pqst": "17506a 1f8790 3cc4b0 9cf0d4",  # verdigris
    "ABCDEF": "1f2a5c 2c4a9a 3f7ad6 68b0f0 a4dcf8 d6f4fa",  # blue
    "GHIJL": "3a2260 63339a 9a58c8 d88ae0 ffc4dc",  # violet
    "uv": "9c4438 d9744a",  # copper
    "PONMQx": "4a8a8c 5fa3a2 7fbcbc 9ccbe0 b8e0ec 86c6f4",  # daylight haze
    "*+R8S9T6U": "504a8e 625ca6 7a78c8 8c82d0 a08cd8 ba98d8 d4a4d8 f0bcd0 ffd8c4",  # dusk haze
    "VW7XYZ": "12101f 181a34 1e2648 261729 361d34 4c2540",  # cave and castle gloom
}


def from_ramps(ramps: dict[str, str]) -> Palette:
    return {
        character: bytes.fromhex(value)
        for characters, values in ramps.items()
        for character, value in zip(characters, values.split(), strict=True)
    }


COLOURS: Final = from_ramps(_RAMPS)

# The colours that themes mix for themselves. Their characters are from Unicode's private use area.
MIXED: Final[Palette] = {}
_FIRST_MIXED: Final = 0xE000


@cache
def _character(colour: bytes) -> str:
    character = chr(_FIRST_MIXED + len(MIXED))
    MIXED[character] = colour
    return character


def mix(values: str) -> str:
    """A ramp of new colours, each written as RRGGBB or RRGGBBAA."""
    return "".join(_character(bytes.fromhex(value)) for value in values.split())


def blend(values: str, count: int) -> str:
    """A ramp of so many colours, evenly spaced through those given."""
    stops = [bytes.fromhex(value) for value in values.split()]

    def colour_at(place: float) -> bytes:
        stop = min(int(place), len(stops) - 2)
        return bytes(round(a + (b - a) * (place - stop)) for a, b in zip(stops[stop], stops[stop + 1]))

    return "".join(_character(colour_at(step * (len(stops) - 1) / (count - 1))) for step in range(count))


def toward(colour: str, other: str, share: float) -> str:
    """One opaque colour with a share of another in it."""
    first, second = (COLOURS.get(character) or MIXED[character] for character in (colour, other))
    return _character(bytes(round(a + (b - a) * share) for a, b in zip(first, second)))
