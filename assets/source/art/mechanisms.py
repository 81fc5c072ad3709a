"""Blocks that move, switch or open."""

from collections.abc import Iterator

from blocks import emblem, tile
from drawings import frames, inked, still
from palette import CLEAR, INK
from picture import Picture
from sheet import Sprite
from terrain import LEVELS, TILE, Opening, inset, joining


def _brackets(ramp: str) -> Picture:
    """Where a block will be when it is solid again: thin corners in light and dark, to show on any backdrop."""

    def colour_at(x: int, y: int) -> str:
        near, far = sorted((inset(x), inset(y)))
        return ramp[near - 1] if near in (1, 2) and far <= 4 else CLEAR

    return Picture.of(TILE, TILE, colour_at)


def _spring(top: int) -> Picture:
    spring = Picture(TILE, TILE)
    for y in range(top + 5, 13, 3):
        spring.box(4, y, 8, 1, "5").box(5, y + 1, 6, 1, "3").put(4, y, "w").box(7, y - 1, 2, 1, "2")
    return spring.slab(2, 13, 12, 2, "cde").slab(1, top + 1, 14, 3, "ijl").outline()


def _conveyor(phase: int) -> Picture:
    belt = Picture(TILE, TILE, INK, wraps=True).box(0, 5, TILE, 7, "1")
    for x in (0, 8):
        belt.box(x + phase * 2, 1, 6, 3, "3").box(x + phase * 2, 1, 6, 1, "5").box(
            x - phase * 2, 13, 6, 2, "2"
        )
        tip = x + phase * 2 + 4
        for shift in (0, 1):
            belt.line((tip - 2 + shift, 6), (tip + shift, 8), "y").line(
                (tip + shift, 8), (tip - 2 + shift, 10), "y"
            )
    return belt


def _crumbling() -> Picture:
    block = tile("def")
    for crack in (
        ((6, 1), (5, 4), (8, 7), (7, 10), (9, 14)),
        ((8, 7), (11, 6), (14, 8)),
        ((1, 9), (4, 11), (7, 10)),
    ):
        for start, end in zip(crack, crack[1:]):
            block.line((start[0] + 1, start[1]), (end[0] + 1, end[1]), "f").line(start, end, "b")
    block.box(15, 0, 1, TILE, INK).dots("d", (3, 6), (11, 3), (12, 11), (4, 13))
    return block.dots(CLEAR, (0, 0), (15, 0), (0, 15), (15, 15), (9, 15), (8, 15), (1, 15)).dots(
        INK, (8, 14), (1, 14)
    )


def _debris(ramp: str) -> list[Picture]:
    return still("debris").recoloured(LEVELS, ramp).turns()


def _on_mark(picture: Picture, colour: str) -> Picture:
    return picture.polygon(colour, (8, 3.5), (12.5, 8), (8, 12.5), (3.5, 8))


def _stopwatch(depth: int, button: str, dial: str, hand: tuple[int, int]) -> Picture:
    """A brass clock under a button, which is pushed in by `depth`."""
    watch = Picture(TILE, TILE).box(2, depth, 12, 5, INK).slab(3, depth + 1, 10, 4, f"H{button}L")
    watch.box(0, 4, TILE, 12, INK).slab(1, 5, 14, 10, "uyz").oval(8.5, 10.5, 5.4, 5.4, INK)
    watch.box(1, 14, 14, 1, "u").oval(8.5, 10.5, 4.4, 4.4, dial).box(0, 15, TILE, 1, INK)
    reach = 2 if all(hand) else 3
    return watch.line((8, 10), (8 + hand[0] * reach, 10 + hand[1] * reach), "n").put(8, 10, INK)


def _switches() -> Iterator[Sprite]:
    """On is an orange diamond and off a blue ring, so that shape tells them apart as well as colour."""
    yield Sprite("switch_on", _on_mark(tile("234").slab(3, 3, 10, 10, "5kk"), "o").box(7, 6, 2, 2, "z"))
    yield Sprite(
        "switch_off", tile("234").slab(3, 3, 10, 10, "5kk").oval(8, 8, 3.4, 3.4, "D").box(7, 7, 2, 2, INK)
    )
    yield Sprite("on_block", _on_mark(tile("roy"), "z"))
    yield Sprite("on_block_open", _brackets("ny").box(7, 7, 2, 2, "r"))
    yield Sprite("off_block", tile("BCD").oval(8, 8, 4.2, 4.2, "F").oval(8, 8, 2.2, 2.2, "C"))
    yield Sprite("off_block_open", _brackets("AF").oval(8, 8, 2, 2, "B").box(7, 7, 2, 2, CLEAR))
    yield Sprite("timed_switch", _stopwatch(0, "J", "w", (0, -1)))
    hands = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
    yield Sprite("timed_switch_pressed", [_stopwatch(2, "I", "L", hand) for hand in hands])
    yield Sprite("timed_block", emblem(tile("HIJ"), "hourglass", "L", "H"))
    yield Sprite("timed_block_open", _brackets("HL").paste(still("hourglass.small"), 6, 5))


def _ladder(top: bool) -> Picture:
    ladder = Picture(TILE, TILE)
    for y in (1, 9):
        ladder.box(4, y - 1, 8, 4, "a").box(4, y, 8, 1, "f").box(4, y + 1, 8, 1, "d")
    for x in (1, 11):
        ladder.box(x, 0, 4, TILE, "a").box(x + 1, 0, 1, TILE, "e").box(x + 2, 0, 1, TILE, "c")
    return ladder.box(0, 0, TILE, 5, "a").slab(1, 1, 14, 3, "def") if top else ladder


def _teleporter(phase: int) -> list[Picture]:
    """Rising threads of light between two rings. It has no outline, and the backdrop shows through."""

    def colour_at(opening: Opening, x: int, y: int) -> str:
        across, down = inset(x), inset(y)
        if opening.ends and down < 3:
            return ("...ppppp", "pqsttwww", ".ppqqqqq")[down][across]
        if across < 2:
            return "H" if across == 1 and (y + phase * 2) % 8 < 6 else CLEAR
        if across == 2:
            return "HJwJ"[(y + phase * 2) // 2 % 4]
        age = (y + phase * 2 + x * 7) % TILE
        return "wLJIIH"[age] if age < 6 and x % 3 != 0 else CLEAR

    return joining(colour_at)


def _lamp_post(lamp: Picture, lit: bool) -> Picture:
    post = (
        Picture(TILE, 32)
        .box(7, 10, 2, 18, "s")
        .box(8, 10, 1, 18, "q")
        .slab(4, 27, 8, 4, "234")
        .box(6, 25, 4, 2, "q")
    )
    post.paste(lamp, 4, 2).box(3, 4, 10, 1, "d").box(4, 12, 8, 1, "s")
    post.polygon("r" if lit else "2", (9, 14), (15, 16.5), (9, 19)).outline()
    return post.dots("z", (1, 7), (0, 7), (14, 7), (15, 7), (2, 1), (13, 1)) if lit else post


def _locked_door() -> Picture:
    door = (
        tile("bcd").box(5, 1, 1, 14, "b").box(10, 1, 1, 14, "b").box(1, 2, 14, 2, "2").box(1, 12, 14, 2, "2")
    )
    door.dots("5", (2, 2), (13, 2), (2, 12), (13, 12)).box(3, 3, 10, 10, "a").slab(4, 3, 8, 10, "oyz")
    return door.paste(still("keyhole"), 6, 5)


def _plate(down: bool) -> Picture:
    """The tread stands proud of its cell until it is pressed flush, which lights the lamp."""
    proud = 3
    top = proud if down else 0
    plate = Picture(TILE, TILE + proud).paste(tile("123"), 0, proud)
    plate.box(3, proud, 10, 4, INK).box(6, proud, 4, 3, "4").box(6, proud, 1, 3, "5")
    plate.box(1, top, 14, 4, INK).box(2, top + 1, 12, 1, "l").box(2, top + 2, 12, 1, "i")
    plate.polygon(INK, (2, 9), (14, 9), (8, 17)).polygon("l" if down else "h", (4, 10), (12, 10), (8, 15.5))
    return plate.box(6, 10, 3, 1, "w" if down else "i").dots("5", (2, 16), (13, 16))


def _plate_gate() -> Picture:
    """A grille with the plate's green triangle. Its bars run on into the next cell."""
    gate = Picture(TILE, TILE, "K")
    for x in (0, 6, 12):
        gate.box(x, 0, 4, TILE, INK).box(x + 1, 0, 1, TILE, "5").box(x + 2, 0, 1, TILE, "3")
    gate.box(0, 5, TILE, 4, INK).box(1, 6, 14, 1, "4").box(1, 7, 14, 1, "2")
    mark = Picture(TILE, TILE).polygon("j", (3, 5), (13, 5), (8, 12)).rim(0, -1, "l")
    return gate.paste(mark.outline())


def _crate() -> Picture:
    """Pale, braced planks, unlike the dark boxes that hold things."""
    crate = tile("cef").slab(3, 3, 10, 10, "fcb").box(6, 4, 1, 8, "b").box(9, 4, 1, 8, "b")
    crate.line((4, 12), (12, 4), "e", 2).line((3, 10), (10, 3), "f").line((6, 12), (12, 6), "b")
    for x in (1, 12):
        for y in (1, 12):
            crate.slab(x, y, 3, 3, "235")
    return crate


def sprites() -> Iterator[Sprite]:
    yield Sprite("spring", _spring(0))
    yield Sprite("spring_pressed", _spring(6))
    belt = [_conveyor(phase) for phase in range(4)]
    yield Sprite("conveyor_right", belt, ticks=4)
    yield Sprite("conveyor_left", [frame.mirrored() for frame in belt], ticks=4)
    yield Sprite("crumbling", _crumbling())
    loose = _crumbling().recoloured("b", INK)
    yield Sprite("crumbling_shaking", [loose.cropped(x, 0, TILE, TILE) for x in (-1, 0, 1, 0)], ticks=2)
    yield Sprite("crumbling.debris", _debris("acdef"), ticks=4, anchor="centre")
    yield Sprite("crumbled", _brackets("cf"))
    yield Sprite(
        "note_block", emblem(tile("nrL").box(2, 2, 12, 1, "o").box(2, 12, 12, 1, "n"), "note", "w", "m")
    )
    yield from _switches()
    yield Sprite("plate", _plate(False), group="ground")
    yield Sprite("plate_down", _plate(True), group="ground")
    yield Sprite("plate_gate", _plate_gate())
    yield Sprite("plate_gate_open", _brackets("hl").polygon("j", (5, 6), (11, 6), (8, 10)))
    yield Sprite("crate", _crate())
    yield Sprite("locked_door", _locked_door())
    yield Sprite("ladder", _ladder(False))
    yield Sprite("ladder_top", _ladder(True))
    yield Sprite(
        "teleporter",
        [picture for phase in range(8) for picture in _teleporter(phase)],
        joins="teleporter",
        ticks=4,
    )
    dark, *burning = frames("lamp")
    yield Sprite("checkpoint", _lamp_post(dark, False))
    yield Sprite("checkpoint_reached", [_lamp_post(lamp, True) for lamp in burning])
    yield Sprite("bridge.debris", _debris("abcde"), ticks=4, anchor="centre")
    yield Sprite("bridge", still("bridge").cropped(0, 0, TILE, TILE))
    for name, lever in zip(("bridge_lever", "bridge_lever_pulled"), inked("lever")):
        yield Sprite(name, lever.standing(TILE, TILE))
    base = tile("K12").box(4, 1, 8, 14, "K").line((4, 2), (11, 13), "2", 2).line((11, 2), (4, 13), "3", 2)
    yield Sprite("cannon_base", base.dots("e", (2, 2), (13, 2), (2, 13), (13, 13)))
