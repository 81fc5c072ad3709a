"""The campaign's landmarks on the world map, the pictures of its story, and its cable way."""

import math
from collections.abc import Iterator

import heroes
from backdrops import crown, fir, glow, peak, scatter, specks
from palette import CLEAR, blend, mix, toward
from picture import Picture, Point, between
from sheet import Sprite
from terrain import TILE

LANDMARK = 30
WIDTH, HEIGHT = 200, 100

# ---- Landmarks ----


def _lighthouse() -> Picture:
    tower = Picture(LANDMARK, LANDMARK + 6).polygon("w", (12, 12), (18, 12), (20, 31), (10, 31))
    tower.tint(Picture(LANDMARK, 4, "r"), 0, 16).tint(Picture(LANDMARK, 4, "r"), 0, 24)
    tower.paste(tower.cropped(17, 0, 4, 36).recoloured("wr", "4n"), 17, 0)
    tower.box(12, 6, 6, 5, "y").box(10, 11, 10, 2, "2").polygon("n", (10, 6), (15, 1), (20, 6))
    tower.ball(8, 32, 6, 3, "234").ball(22, 32, 6, 3, "234").ball(15, 33, 7, 2, "234")
    return tower.box(14, 27, 2, 4, "K").outline()


def _crooked_house() -> Picture:
    house = Picture(LANDMARK, LANDMARK + 2).polygon("2", (5, 31), (8, 13), (24, 14), (22, 31)).rim(3, 0, "1")
    house.line((22, 10), (25, 3), "1", 3).polygon("2", (2, 31), (2, 23), (7, 23), (7, 31))
    house.polygon("G", (4, 15), (13, 6), (12, 1), (18, 5), (28, 17)).polygon(
        "H", (4, 14), (13, 6), (12, 1), (17, 13)
    )
    house.polygon("H", (1, 24), (7, 18), (7, 24)).box(11, 24, 4, 7, "k")
    return house.box(10, 17, 3, 3, "t").box(17, 18, 3, 4, "s").box(15, 9, 2, 2, "t").outline()


def _windmill() -> Picture:
    mill = Picture(LANDMARK, LANDMARK + 2).polygon("e", (11, 12), (19, 12), (22, 31), (8, 31)).rim(3, 0, "d")
    mill.polygon("n", (9, 13), (15, 6), (21, 13)).box(13, 25, 4, 6, "b")
    sails = Picture(mill.width, mill.height)
    for turn in range(4):
        angle = (turn + 0.4) * math.tau / 4
        hub, tip, corner, heel = (
            (15 + math.cos(angle + skew) * reach, 13 + math.sin(angle + skew) * reach)
            for skew, reach in ((0, 0), (0, 13), (0.36, 13), (0.9, 5))
        )
        sails.polygon("w", hub, tip, corner, heel).line(hub, tip, "c")
    return mill.overlay(sails).box(14, 12, 3, 3, "y").outline()


def _wreck() -> Picture:
    ship = Picture(LANDMARK + 2, LANDMARK).line((15, 22), (20, 2), "c", 2).line((12, 5), (27, 9), "c")
    ship.polygon("f", (13, 6), (26, 10), (24, 17), (21, 14), (18, 17), (16, 13), (12, 14)).rim(1, 0, "e")
    hull = Picture(ship.width, ship.height).polygon(
        "c", (1, 14), (8, 18), (22, 21), (25, 19), (27, 23), (30, 22), (28, 28), (7, 28)
    )
    for y in (19, 22):
        hull.tint(Picture(ship.width, ship.height).line((0, y - 1), (31, y + 5), "b"))
    ship.overlay(hull.rim(0, -1, "e").oval(16, 25, 3, 2, "a")).outline()
    return ship.oval(9, 28.5, 7, 1.5, "F").oval(24, 28.5, 7, 1.5, "w")


def _peak() -> Picture:
    mountain = Picture(LANDMARK + 14, LANDMARK + 1)
    for x, top, spread in ((31, 11, 0.55), (19, 1, 0.62)):
        summit = Picture(mountain.width, LANDMARK)
        peak(summit, x, top, spread, "23Ew", 5)
        mountain.overlay(summit)
    return mountain.outline()


# ---- The story ----


def _scene(colours: str, horizon: int, stars: int) -> Picture:
    ramp = blend(colours, 12)
    scene = Picture.of(WIDTH, HEIGHT, lambda x, y: ramp[min(11, (y + y % 2 * 2) * 12 // horizon)])
    return scatter(scene, stars, 5, specks("345"), horizon * 3 // 5)


def _slope(scene: Picture, top: int, swell: float, seed: float, colour: str) -> None:
    for x in range(WIDTH):
        scene.box(
            x,
            top + round(swell * math.sin(x / 26 + seed) + swell / 3 * math.sin(x / 11 + seed)),
            1,
            HEIGHT,
            colour,
        )


def _sea(scene: Picture, top: int, ramp: str) -> None:
    scene.box(0, top, WIDTH, HEIGHT, ramp[0])
    for ripple in range(70):
        depth = between(1, HEIGHT - top, ripple, 1)
        scene.box(between(0, WIDTH, ripple), top + depth, 2 + depth // 5, 1, ramp[1])


def _castle(scene: Picture, x: int, foot: int, colour: str) -> None:
    for across, height in ((-9, 14), (0, 22), (9, 14)):
        scene.box(x + across - 3, foot - height, 6, height, colour)
        scene.polygon(
            colour,
            (x + across - 4, foot - height),
            (x + across, foot - height - 7),
            (x + across + 4, foot - height),
        )
    scene.box(x - 9, foot - 9, 18, 9, colour)


def _courier(hero: int, pose: heroes.Pose) -> Picture:
    return heroes.Figure(heroes.HEROES[hero], "big").draw(pose)


def _keeper() -> Picture:
    """An old badger in a cloak, with a paw held out."""
    keeper = Picture(38, 40).polygon("B", (9, 16), (20, 16), (25, 39), (3, 39)).rim(-3, 0, "A").rim(2, 0, "C")
    keeper.line((18, 21), (32, 17), "B", 3).box(33, 15, 3, 3, "2").line((2, 14), (1, 38), "c")
    head = (
        Picture(38, 40)
        .ball(15, 11, 8, 7, "45w")
        .polygon("w", (18, 7), (27, 13), (18, 17))
        .oval(10, 4, 2.5, 2.5, "2")
    )
    head.polygon("1", (9, 5), (13, 4), (24, 12), (21, 13), (9, 9)).box(26, 12, 2, 2, "K").box(
        17, 9, 2, 1, "w"
    )
    return keeper.overlay(head).outline()


def _lantern() -> Picture:
    lantern = (
        Picture(11, 16).oval(5.5, 3, 2.5, 2.5, "u").put(5, 2, CLEAR).polygon("v", (1, 7), (5.5, 3), (10, 7))
    )
    return lantern.box(2, 7, 7, 6, "y").oval(5.5, 10, 2, 3, "w").box(1, 13, 9, 2, "u").outline("a")


def _given() -> Picture:
    scene, hill = _scene("2c2860 8c5ca0 f08c78 ffd890", 68, 24), mix("8c5c90 5c447c 30305c")
    _slope(scene, 62, 4, 3.6, hill[0])
    _castle(scene, 174, 60, hill[0])
    _slope(scene, 71, 3, 1, hill[1])
    for x in (136, 144, 151, 190, 197):
        fir(scene, x, 76, between(12, 19, x), hill[1])
    scene.box(14, 30, 7, 60, hill[2]).line((18, 50), (36, 30), hill[2], 3)
    for x, y in ((8, 22), (34, 16)):
        crown(scene, x, y, 22, hill[2] + hill[1])
    scene.oval(96, 104, 150, 22, "g").oval(92, 88, 58, 6, "h").oval(92, 88, 32, 4, "i")
    for radius in (26, 17, 10):
        _brighten(scene, Picture(WIDTH, HEIGHT).oval(89.5, 74, radius, radius, "w"), "y", 0.18)
    reaching = heroes.Pose(near_hand=(8, 0), far_hand=(7, -2), tail=1)
    scene.paste(_keeper(), 54, 49).paste(_courier(0, reaching).mirrored(), 93, 55)
    return scene.paste(_courier(1, heroes.Pose(wind=1)).mirrored(), 119, 56).paste(_lantern(), 84, 65)


def _beacon(scene: Picture, x: int, top: int, ramp: str) -> Point:
    """The lighthouse on its peak. Returns where its lamp is."""
    peak(scene, x, top + 17, 0.8, ramp, 6)
    scene.polygon(ramp[3], (x - 2, top + 6), (x + 3, top + 6), (x + 4, top + 21), (x - 3, top + 21))
    scene.tint(Picture(6, 3, ramp[2]), x - 2, top + 12).box(x - 3, top + 6, 7, 1, ramp[0]).box(
        x - 2, top + 2, 5, 4, "k"
    )
    scene.polygon(ramp[3], (x - 3, top + 2), (x + 0.5, top - 2), (x + 4, top + 2))
    return x + 0.5, top + 4


def _dark_sea() -> Picture:
    scene, smoke = _scene("0c0c24 1c2450 3c4c84", 70, 50), mix("100c20 201c38")
    glow(scene, (96, 22), 13, mix("242c5c c8d0e8")).oval(99, 20, 6, 6, mix("242c5c"))
    for puff in range(14):
        x, y, size = (
            158 + math.cos(puff * 2.4) * puff * 2.2,
            13 + math.sin(puff * 2.4) * puff * 0.5,
            8 - puff / 4,
        )
        scene.oval(x, y, size * 1.5, size, smoke[1]).oval(x + 1, y + 1.5, size * 1.5, size, smoke[0])
    scene.box(152, 10, 3, 1, "J").box(162, 10, 3, 1, "J").dots("J", (154, 11), (162, 11))
    peak(scene, 188, 50, 1.0, mix("202850 283460 384878 4c6094"), 2)
    _beacon(scene, 158, 23, mix("181c40 242c58 384474 5c6c9c"))
    _sea(scene, 68, mix("141c44 283868"))
    for y in range(70, HEIGHT, 3):
        scene.box(92 + between(-4, 2, y) - (y - 70) // 6, y, 5 + (y - 70) // 3, 1, "3")
    scene.paste(_courier(1, heroes.Pose(wind=1)), 12, 48)
    scene.paste(_courier(0, heroes.Pose(near_hand=(8, -1), wind=2, tail=1)), 36, 48).paste(_lantern(), 56, 61)
    for row, y in enumerate(range(81, HEIGHT, 7)):
        for x in range(-row % 2 * -7, 70 - row * 3, 14):
            scene.box(x, y, 14, 7, "k").slab(x, y + 1, 13, 6, "K12" if row else "12d")
    return (
        scene.box(69, 73, 11, 15, "k")
        .slab(70, 74, 9, 13, "12d")
        .box(0, 73, 10, 9, "k")
        .slab(0, 74, 9, 8, "K12")
    )


def _lit() -> Picture:
    scene = _scene("141444 40388c c078a0", 72, 50)
    peak(scene, 140, 46, 0.9, mix("40387c 50488c 7870b0 9c94cc"), 4)
    lamp = _beacon(scene, 172, 12, mix("302c68 484488 9c9cd0 f0e8f8"))
    _sea(scene, 68, mix("2c3c84 5068b0"))
    land, trees = mix("1c4050 285c58"), mix("14303c")
    for x, y, across, down in ((18, 92, 70, 30), (176, 88, 62, 22), (100, 104, 70, 18)):
        scene.oval(x, y, across, down, land[1]).oval(x, y + 2, across, down, land[0])
    for x in range(128, WIDTH, 6):
        fir(scene, x, 78 + between(-2, 4, x), between(9, 15, x, 1), trees)
    road = [(x, round(80 + 12 * math.sin((x - 52) / 34) + 2 * math.sin(x / 7))) for x in range(4, 176)]
    for x, y in road:
        scene.box(x, y, 1, 2, "d")
    for x, y in road[3::14]:
        scene.box(x, y - 4, 1, 4, "k").oval(x + 0.5, y - 5.5, 1.6, 1.6, "o").put(x, y - 6, "z")
    for spread, colour, share in ((1.0, "v", 0.3), (0.66, "y", 0.4), (0.3, "z", 0.6)):
        beam = Picture(WIDTH, HEIGHT).polygon("w", lamp, (0, 56 - 38 * spread), (0, 56 + 38 * spread))
        _brighten(scene, beam.oval(*lamp, 11 * spread, 11 * spread, "w"), colour, share)
    _castle(scene, 36, 67, "G")
    scene.dots("y", (27, 56), (36, 49), (36, 50), (45, 56), (35, 63), (36, 63))
    return scene.oval(*lamp, 3, 2.5, "z").box(171, 15, 3, 2, "w")


def _brighten(scene: Picture, where: Picture, colour: str, share: float) -> None:
    for x, y, _ in where.pixels():
        scene.put(x, y, toward(scene.get(x, y), colour, share))


def _framed(scene: Picture) -> Picture:
    return scene.outlined("e").outlined()


# ---- The cable way ----

# Its corners in cells, from the top left one's column and row. They are those of the gondolas' path.
CABLE = ((0, 4), (8, 4), (14, 0), (25, 0), (25, 10), (0, 10))
WHEEL = 8


def _cable_way() -> Picture:
    corners = [(WHEEL + column * TILE, WHEEL + row * TILE) for column, row in CABLE]
    picture = Picture(25 * TILE + 2 * WHEEL, 15 * TILE)
    for x, y in corners[:4]:
        picture.box(x - 5, y, 2, picture.height, "8").box(x + 3, y, 2, picture.height, "8")
        for rung in range(y, picture.height, 16):
            picture.line((x - 4, rung), (x + 3, rung + 8), "8").line(
                (x + 3, rung + 8), (x - 4, rung + 16), "8"
            )
    for start, end in zip(corners, corners[1:] + corners[:1]):
        picture.line(start, end, "*", 2)
    for x, y in corners:
        picture.oval(x, y, WHEEL - 1, WHEEL - 1, "*").oval(x, y, WHEEL - 3, WHEEL - 3, "9")
        picture.box(x - 1, y - 5, 2, 10, "+").box(x - 5, y - 1, 10, 2, "+").box(x - 1, y - 1, 2, 2, "U")
    return picture


def sprites() -> Iterator[Sprite]:
    yield Sprite("map.lighthouse", _lighthouse())
    yield Sprite("map.crooked_house", _crooked_house())
    yield Sprite("map.windmill", _windmill())
    yield Sprite("map.wreck", _wreck())
    yield Sprite("map.peak", _peak())
    yield Sprite("story.lantern", _framed(_given()))
    yield Sprite("story.dark_sea", _framed(_dark_sea()))
    yield Sprite("story.lit", _framed(_lit()))
    yield Sprite("cable_way", _cable_way())
    yield Sprite("lift_cable", Picture(2, TILE, "+").box(0, 0, 2, 2, "R").box(0, 8, 2, 2, "R"))
