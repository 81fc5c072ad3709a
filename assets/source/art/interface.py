"""The logo, the panel and the icons."""

from collections.abc import Iterator

from drawings import frames, inked, still
from palette import CLEAR, INK
from picture import Picture, between, shade
from sheet import Sprite

LETTER = (32, 36)
ICONS = (
    "hud.coin",
    "hud.clock",
    "hud.key",
    "hud.gem",
    "hud.heart",
    "hud.heart.empty",
    "icon.lock",
    "icon.check",
)


def _letter(character: str) -> Picture:
    """A slab letter, as a mask."""
    letter = Picture(*LETTER)
    if character == "L":
        return letter.box(0, 0, 11, 36, "w").box(0, 26, 29, 10, "w")
    if character == "E":
        return (
            letter.box(0, 0, 11, 36, "w").box(0, 0, 29, 9, "w").box(0, 15, 24, 7, "w").box(0, 28, 29, 8, "w")
        )
    if character == "D":
        letter.oval(16, 18, 16, 18.4, "w").box(0, 0, 16, 36, "w")
        return letter.oval(14, 18, 8, 9.5, CLEAR).box(0, 0, 10, 36, "w")
    letter.oval(16, 18, 16, 18.4, "w").box(16, 0, 14, 9, "w").oval(17, 18.5, 8, 9.6, CLEAR).box(
        17, 9, 15, 9, CLEAR
    )
    return letter.box(18, 17, 14, 6, "w").box(23, 17, 9, 19, "w").box(16, 28, 10, 8, "w")


def _carved(mask: Picture, seed: int) -> Picture:
    """Golden stone with depth beneath it and turf on top."""
    face = Picture.of(
        *LETTER, lambda x, y: shade("zyyo", (y + (x + y) % 2 * 2) / 9) if mask.has(x, y) else CLEAR
    )
    face.rim(0, 1, "r").rim(1, 0, "o").rim(-1, 0, "z").rim(0, -1, "w")
    letter = Picture(LETTER[0] + 4, LETTER[1] + 10)
    for depth, colour in ((4, "m"), (3, "m"), (2, "n"), (1, "n")):
        letter.paste(mask.recoloured("w", colour), 1 + depth // 2, 4 + depth)
    letter.paste(face, 1, 4)
    for x in range(LETTER[0]):
        top = next((y for y in range(LETTER[1]) if mask.has(x, y)), LETTER[1])
        if top < 5 or top == 26:
            length = between(3, 5, x // 2, seed)
            letter.tint(Picture(1, length + 2, "u").box(0, 0, 1, length + 1, "i"), x + 1, top + 4)
            letter.box(x + 1, top + 3, 1, length, "j").put(x + 1, top + 3, "l")
            if between(0, 5, x, seed) == 0:
                letter.box(x + 1, top + 1, 1, 2, "l")
    return letter.outline()


def _logo() -> Picture:
    logo = Picture(204, 60)
    for number, (character, x, y) in enumerate(zip("LEDGE", (3, 37, 71, 108, 145), (11, 8, 10, 7, 9))):
        logo.paste(_carved(_letter(character), number), x, y)
    lamp = Picture(24, 30).box(1, 1, 15, 2, "d").box(1, 1, 15, 1, "e").box(12, 3, 2, 4, "4")
    logo.paste(lamp.paste(frames("lamp")[1].doubled(), 5, 6).outline(), 176, 14)
    return logo.outline()


def _panel() -> Picture:
    panel = Picture(24, 24, INK).slab(1, 1, 22, 22, "cde").box(3, 3, 18, 18, INK).box(4, 4, 16, 16, "K")
    for x in (0, 18):
        for y in (0, 18):
            panel.box(x, y, 6, 6, INK).slab(x + 1, y + 1, 4, 4, "qst")
    return panel.dots(CLEAR, (0, 0), (23, 0), (0, 23), (23, 23))


def _window_icon() -> Picture:
    icon = Picture(32, 32).oval(16, 16, 15, 15, "s").oval(16, 16, 13.5, 13.5, "q")
    head = still("pip.small.head").recoloured("!*", INK * 2).doubled()
    return icon.outline().paste(head.outlined(), 2, 5)


def sprites() -> Iterator[Sprite]:
    yield Sprite("logo", _logo())
    yield Sprite("panel", _panel())
    yield Sprite("window_icon", _window_icon())
    for name in ICONS:
        yield Sprite(name, inked(name))
    arrow = inked("cursor")[0]
    yield Sprite(
        "cursor", [arrow.cropped(-shift, 0, arrow.width + 1, arrow.height) for shift in (0, 1)], ticks=16
    )
