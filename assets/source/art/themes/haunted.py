"""The inside of an old house, by green moonlight. Its layers repeat upward, as storeys."""

import math
from collections.abc import Iterator

import inlays
from backdrops import HEIGHT, WIDTH, blank, branch, glow, scatter, sky, specks, wisps
from drawings import frames, still
from palette import CLEAR, blend, mix
from picture import Picture, between
from terrain import Look
from theme import Layer, Piece, Theme
from world_map import Country, bare_tree, mound

WOOD = mix("281c28 5c4650 7c6064 a88c80 d8c4a8")
EARTH = mix("181820 34343c 4c4c50 6c6c68 a4a490")
GRASS = mix("141c24 34504c 547868 84a488 c0d8b0")
PAPER = mix("10202a 162a32 1c363c")
TIMBER = mix("0c0e18 181624 262030")
GILT = mix("3c3828 605434")
WEB = mix("b0d0c860")


def _night() -> Picture:
    night = sky(blend("142c44 245860 4c8c7c", 10), 200)
    scatter(night, 60, 1, specks(mix("84b8a8")), 130)
    glow(night, (250, 98), 44, mix("34706c 508c7c c8e8c0 c8e8c0 c8e8c0")).oval(242, 92, 5, 4, mix("a8d0b0"))
    for x in range(20, WIDTH, 66):
        branch(night, (x, 200), between(-2, 2, x) / 10, between(22, 34, x, 1), 4, mix("183c44"))
    return night


def _window(pane: str) -> Picture:
    """It leans, as the whole house does."""
    window = Picture(60, 116).polygon(TIMBER[2], (8, 14), (33, 0), (58, 12), (52, 114), (2, 114))
    window.polygon(pane, (12, 17), (33, 5), (54, 15), (48, 109), (7, 109)).line(
        (33, 4), (27, 110), TIMBER[2], 2
    )
    for y in (38, 62, 86):
        window.line((8, y), (53, y + 2), TIMBER[2], 2)
    return window.box(0, 112, 56, 4, TIMBER[2])


def _portrait(gilt: str, paint: str) -> Picture:
    """The paint is the ground, the sitter and the eyes."""
    picture = Picture(28, 38).oval(14, 19, 14, 19, gilt[0]).oval(13.5, 18.5, 13, 18, gilt[1])
    canvas = Picture(28, 38).oval(14, 19, 11, 16, paint[0])
    sitter = Picture(28, 38).oval(14, 17, 5, 6, paint[1]).oval(14, 34, 10, 10, paint[1])
    sitter.polygon(paint[1], (9, 15), (9, 7), (13, 12)).polygon(paint[1], (19, 15), (19, 7), (15, 12))
    return picture.paste(canvas.tint(sitter)).dots(paint[2], (12, 16), (16, 16))


def _parlour() -> Picture:
    layer, pane = blank().box(0, 0, WIDTH, HEIGHT, PAPER[1]), "w"
    for x in range(0, WIDTH, 20):
        layer.box(x, 0, 5, HEIGHT, PAPER[0])
        for y in range(x % 40 // 2 + 10, 190, 20):
            layer.polygon(PAPER[2], (x + 12.5, y - 5), (x + 16, y), (x + 12.5, y + 5), (x + 9, y))
    layer.box(0, 196, WIDTH, 74, TIMBER[1]).box(0, 194, WIDTH, 2, TIMBER[2])
    for x in range(4, WIDTH, 30):
        layer.slab(x, 206, 22, 52, TIMBER[::-1])
    for x in (50, 210, 370):
        layer.paste(_window(pane).mirrored() if x == 210 else _window(pane), x, 62)
        for side in (-1, 1):
            edge = x + 30 + side * 38
            layer.polygon(
                mix("30203c"),
                (edge, 56),
                (edge - side * 28, 56),
                (edge - side * 9, 128),
                (edge - side * 13, 186),
                (edge - side * 6, 176),
                (edge, 190),
            )
            layer.line((edge - side * 12, 58), (edge - side * 5, 126), mix("402c4c"))
        layer.box(x - 11, 54, 82, 2, GILT[0])
        layer.paste(_portrait(TIMBER[2] + GILT[0], TIMBER[1] + PAPER[2] + "q"), x + 96, 80 + x % 3 * 12)
    return layer.recoloured(pane, CLEAR)


def _cobweb(size: int) -> Picture:
    web = Picture(size, size)
    spokes = [(math.cos(turn * math.pi / 8), math.sin(turn * math.pi / 8)) for turn in range(5)]
    for x, y in spokes:
        web.line((0, 0), (x * size, y * size), WEB)
    for reach in range(size // 4, size, size // 4):
        for (x, y), (next_x, next_y) in zip(spokes, spokes[1:]):
            sag = ((x + next_x) * reach * 0.44, (y + next_y) * reach * 0.44)
            web.line((x * reach, y * reach), sag, WEB).line(sag, (next_x * reach, next_y * reach), WEB)
    return web


def _chandelier(metal: str, flame: str) -> Picture:
    lamp = Picture(48, 56).oval(24, 40, 21, 13, metal).oval(24, 38, 19, 13, CLEAR).oval(24, 40, 11, 9, metal)
    lamp.oval(24, 38, 9, 9, CLEAR).box(0, 0, 48, 40, CLEAR).box(23, 0, 2, 56, metal).oval(24, 50, 3, 4, metal)
    for x in (3, 13, 33, 43):
        lamp.box(x - 2, 39, 6, 1, metal).box(x, 33, 2, 6, "3").box(x, 29, 2, 3, flame[0]).put(x, 31, flame[1])
    return lamp


def _rafters() -> Picture:
    layer = blank().box(0, 0, WIDTH, 14, TIMBER[0])
    for x, lean in ((20, 5), (260, -6)):
        layer.polygon(
            TIMBER[0],
            (x - 8, 0),
            (x + 8, 0),
            (x + 8 + lean, 150),
            (x + 8, HEIGHT),
            (x - 8, HEIGHT),
            (x - 8 + lean, 150),
        )
        layer.line((x, 62), (x + 52, 10), TIMBER[0], 7).line((x, 62), (x - 52, 10), TIMBER[0], 7)
    layer.rim(-1, 0, TIMBER[2])
    for x in (20, 260):
        layer.paste(_cobweb(36).recoloured(WEB, mix("b0d0c830")), x + 52, 14)
        layer.paste(_chandelier(TIMBER[0], "qs"), x + 106, 4 + x // 24)
    return layer


def _backdrops() -> Iterator[Layer]:
    yield Layer(_night())
    yield Layer(_parlour(), 0.2)
    yield Layer(_rafters(), 0.42)


def _weather() -> Iterator[Layer]:
    yield Layer(wisps(480, 230, 3, 2, mix("a0f0d00c a0f0d016")), 1.15, 0.14)


def _gravestone() -> Picture:
    stone = Picture(14, 16).oval(7, 6, 5, 6, EARTH[2]).box(2, 6, 10, 10, EARTH[2]).rim(-1, 0, EARTH[3])
    return stone.box(5, 5, 5, 1, EARTH[1]).box(5, 8, 4, 1, EARTH[1]).box(0, 14, 14, 2, GRASS[1])


def _urn() -> Picture:
    urn = branch(Picture(18, 24), (9, 14), 0.1, 6, 2, GILT[0]).ball(9, 18, 5, 5, "Apq")
    return urn.box(6, 12, 6, 2, "p").box(6, 22, 6, 2, "A")


def _chair() -> Picture:
    """Under a dust sheet."""
    sheet = mix("445060 5c6c78 788c90")
    chair = (
        Picture(22, 24)
        .oval(7, 6, 6, 6, sheet[1])
        .polygon(sheet[1], (1, 6), (12, 6), (13, 13), (20, 15), (22, 24), (0, 24))
    )
    return (
        chair.rim(0, -1, sheet[2])
        .line((6, 8), (4, 23), sheet[0])
        .line((12, 15), (11, 23), sheet[0])
        .line((17, 17), (18, 23), sheet[0])
    )


def _books() -> Picture:
    pile = Picture(14, 9)
    for number, (x, colour) in enumerate(((3, "G"), (0, "p"), (2, "m"))):
        pile.box(x, number * 3, 11, 3, colour).box(x + 2, number * 3 + 1, 9, 1, WOOD[3])
    return pile


def _clock(swing: int) -> Picture:
    case = TIMBER[2] + mix("40303c") + WOOD[1]
    clock = Picture(20, 60).slab(3, 18, 14, 38, case).slab(1, 52, 18, 9, case).slab(1, 5, 18, 16, case)
    clock.polygon(case[2], (0, 6), (10, 0), (20, 6)).oval(10, 13, 6, 6, EARTH[4]).box(10, 9, 1, 5, "k").box(
        7, 13, 3, 1, "k"
    )
    return (
        clock.box(6, 24, 8, 25, TIMBER[0])
        .line((10, 24), (10 + swing, 42), GILT[1])
        .oval(10 + swing, 43, 2, 2, "d")
    )


def _candlestick(flame: Picture) -> Picture:
    stand = Picture(11, 28).box(5, 8, 1, 19, GILT[1]).box(1, 8, 9, 1, GILT[1]).box(3, 26, 5, 2, GILT[1])
    return stand.paste(flame.recoloured("yzfedc", "st5433"), 1, 0)


def _scenery() -> list[Piece]:
    return [
        [_candlestick(flame) for flame in frames("candles")],
        _chair(),
        _books(),
        still("bones"),
        _urn(),
    ]


def _props() -> dict[str, Piece]:
    return {
        "portrait": _portrait(GILT[1] + "d", "G2t"),
        "clock": [_clock(swing) for swing in (-2, -1, 1, 2, 2, 1, -1, -2)],
        "gravestone": _gravestone(),
        "cobweb": _cobweb(32),
        "chandelier": _chandelier(GILT[1], "st"),
        "window": _window(mix("34706c")),
        "dead_tree": branch(Picture(96, 96), (48, 96), 0.1, 28, 5, TIMBER[2]).rim(-1, 0, EARTH[2]),
    }


def _boarded_window() -> Picture:
    window = inlays.blank().slab(12, 2, 24, 28, WOOD[0] + WOOD[2:4]).box(15, 5, 18, 22, PAPER[2])
    for start, end in (((9, 9), (38, 13)), ((9, 23), (38, 18))):
        window.paste(
            inlays.shadowed(inlays.blank().line(start, end, WOOD[2], 4).rim(0, -1, WOOD[3]), WOOD[0])
        )
    return window


def _wall_inlays() -> list[Picture]:
    brace = inlays.shadowed(inlays.blank().line((4, 27), (42, 4), WOOD[2], 5).rim(0, -1, WOOD[3]), WOOD[0])
    laths = inlays.blank().polygon(WOOD[0], (8, 11), (20, 5), (38, 6), (42, 16), (33, 26), (13, 25))
    for x in range(10, 42, 5):
        laths.tint(Picture(2, 32, WOOD[1]), x, 0)
    return [brace, _boarded_window(), laths, inlays.crack(WOOD[:4], 2), inlays.ivy(GRASS)]


THEME = Theme(
    "haunted",
    Look(
        "loam",
        EARTH,
        "moss",
        GRASS,
        "k" + mix("4c3850 705470 947890 c0a8b4"),
        "k2345",
        "k" + WOOD[1:],
        TIMBER[2] * 3 + WOOD[1] * 2,
        WOOD,
        mix("1c1018 2c1820 40242c"),
        wall_texture="clapboard",
        back_texture="wallpaper",
    ),
    Country(
        GRASS[1:4] + GRASS[1] + EARTH[2] + EARTH[0],
        lambda variant: bare_tree(variant, "kGH"),
        lambda variant: mound(variant, "k" + EARTH[2:]),
        "tJw",
    ),
    _backdrops,
    _scenery,
    _props,
    ground_inlays=lambda: [
        *inlays.earth(EARTH[:4])[:3],
        inlays.roots(EARTH[0] + EARTH[2:], 2),
        inlays.fishbone(EARTH[0] + EARTH[3:]),
    ],
    wall_inlays=_wall_inlays,
    weather=_weather,
    water=mix("c8f8c8 68c898 388878 2c7068 1c4850"),
)
