"""The pictures of the game Tittle, in a palette of its own."""

from collections.abc import Iterable, Iterator

from palette import from_ramps
from sheet import Sprite

from . import cast, pages, places, things

COLOURS = from_ramps(
    {
        "kKw": "1c1830 423c66 fffaf0",  # ink, its sheen, and white
        "abcdefM": "54432f 8a7152 b89f74 d9c59b eadcb9 f6ecd4 d3dcd8",  # sepia to paper, and its ruling
        "mnro": "7a1230 c41e3a f0504a ffb09a",  # red ink
        "uyz": "9a6418 f0b428 ffe88a",  # gold
        "ABCGDEF": "0e2a5c 17427f 1d4f96 275ca4 3f76bc 8ab8ec dff0ff",  # blueprint
        "VWXYZ": "140f24 1f1638 2b1f4c 3c2b66 7c62b8",  # dyed vellum
        "pqs": "14555a 1f9088 5fd8c0",  # Tittle's ribbon
        "123": "5c5a6a 8c8a98 c8c6ce",  # graphite and steel
        "HIJ": "b0507a e884a4 ffc0cc",  # rubber
    }
)


def sheets() -> Iterator[tuple[str, Iterable[Sprite]]]:
    yield "cast.png", cast.sprites()
    yield "things.png", things.sprites()
    yield "places.png", places.sprites()
    yield "pages.png", pages.sprites()
