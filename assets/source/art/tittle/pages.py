"""The logo, the cover, the story's pictures and the map."""

from collections.abc import Iterator

from picture import Picture, between
from sheet import Sprite

from . import places
from .cast import comma, crumb, dart, rubber, tittle
from .pen import curve, gear, ring, write
from .places import HEIGHT, WIDTH, books, upright_pencil
from .things import asterisk, dagger, small_asterisk, stem, tile

BINDINGS = ["kqs", "kny", "kDF", "kZz"]


def logo() -> Picture:
    word = write(Picture(190, 76), "tittle", (10, 66), 3.6, "k").rim(-2, -1, "K").outline("w").outline("w")
    return word.paste(tittle(), 36, 2)


def cover() -> Picture:
    paper, far, _ = places.notebook()
    picture = paper.paste(far, 0, 40)
    upright_pencil(upright_pencil(picture, 448, 120, HEIGHT, 8, "kuye"), 468, 150, HEIGHT, 8, "kqse")
    books(books(picture, 68, HEIGHT, 4, 17, BINDINGS), 400, HEIGHT, 7, 15, BINDINGS[::-1])

    def top(x: int, cover_of: Picture) -> int:
        return next(y for y in range(HEIGHT) if cover_of.get(x, y) == "k")

    picture.paste(tittle().doubled(), 40, top(68, picture) - 42)
    picture.paste(stem(0).doubled(), 378, top(400, picture) - 86)
    return picture.paste(dart(0), 90, 96).paste(asterisk(17, 0), 26, 130)


def leaf(word: bool) -> Picture:
    """A page of the book, perhaps with its last word."""
    picture = Picture(220, 120).box(4, 4, 216, 116, "c").box(0, 0, 217, 117, "a").box(1, 1, 215, 115, "f")
    picture.box(6, 6, 205, 105, "y").box(7, 7, 203, 103, "f")
    for x, y in ((2, 2), (204, 2), (2, 104), (204, 104)):
        picture.paste(small_asterisk(), x, y)
    if word:
        curve(write(picture, "Fin", (52, 88), 3.6, "k"), "y", [(40, 100), (80, 94), (130, 104), (180, 97)], 1)
    return picture


def story() -> Iterator[Sprite]:
    yield Sprite("story.home", leaf(True).paste(tittle(eyes="shut"), 94, 26))
    fall = ring(leaf(True), (108, 38), 6, "b", 3)
    for x, y in ((120, 26), (130, 20), (141, 18), (152, 20), (162, 26), (170, 35), (176, 45)):
        fall.box(x, y, 2, 2, "b")
    yield Sprite(
        "story.fall", fall.paste(tittle(lift=3, feet=((-5, 0), (4, 2)), tail=(-4, -6)).flipped(), 168, 54)
    )
    plan = gear(leaf(False).box(7, 7, 203, 103, "C"), (110, 56), 42, 12, "C", "D")
    plan.box(7, 86, 40, 24, "A").box(7, 86, 40, 1, "F").box(170, 86, 40, 24, "A").box(170, 86, 40, 1, "F")
    plan.box(48, 98, 121, 1, "F").box(48, 95, 1, 7, "F").box(168, 95, 1, 7, "F")
    yield Sprite("story.dash", plan.paste(tittle().doubled(), 0, 44))
    trail = (
        leaf(False)
        .box(7, 7, 203, 103, "X")
        .paste(comma(0).doubled(), 14, 54)
        .paste(tittle().doubled(), 48, 62)
    )
    for index in range(6):
        trail.paste(crumb().turns()[index % 4], 108 + index * 17, between(88, 98, index))
    yield Sprite("story.crumbs", trail.paste(places.sky().cropped(0, 0, 203, 44).recoloured("W", "X"), 7, 7))
    meeting = leaf(False).paste(rubber(mood="fierce").mirrored().doubled(), 106, 22)
    yield Sprite("story.rubber", meeting.paste(tittle(eyes="keen").doubled(), 22, 60))
    stop = Picture(14, 12).ball(7, 6, 6, 5, "HIJ").outline().box(4, 5, 2, 1, "k").box(8, 5, 2, 1, "k")
    yield Sprite("story.end", leaf(True).paste(tittle(eyes="glad"), 94, 26).paste(stop, 168, 79))


def open_book() -> Picture:
    """The map: a spread whose three parts are torn from the three places."""
    picture = Picture.of(WIDTH, HEIGHT + 2, lambda x, y: "k" if (y + x // 90 * 5) % 23 == 0 else "a")
    picture.box(6, 38, 468, 216, "k").box(7, 39, 466, 214, "m")
    for step, colour in enumerate("cfcf"):
        picture.box(11 + step, 41, 458 - step * 2, 209 - step, colour)
    parts = []
    for place in (places.notebook, places.blueprint, places.vellum):
        paper, far, _ = place()
        parts.append(paper.paste(far, 0, 24))
    for y in range(41, 246):
        tear = between(0, 3, y // 3)
        for x in range(15, 465):
            edges = (x - 190 + y // 9 - tear, x - 322 + y // 12 + tear)
            torn = any(0 <= edge < 2 for edge in edges)
            picture.put(x, y, "w" if torn else parts[sum(edge >= 0 for edge in edges)].get(x, y))
    return picture.box(239, 41, 2, 205, "A").box(237, 41, 1, 205, "B").box(242, 41, 1, 205, "B")


def world_map() -> Iterator[Sprite]:
    def mark(ramp: str) -> Picture:
        return Picture(20, 14).ball(10, 7, 7, 4.5, ramp).outline().outline("w")

    def flag(colour: str) -> Picture:
        return Picture(10, 11).polygon(colour, (2, 1), (8, 1), (8, 10), (5, 7), (2, 10)).outline()

    yield Sprite("open_book", open_book())
    yield Sprite("map.level", [mark("uyz"), mark("yzw")], ticks=24)
    yield Sprite("map.level.cleared", mark("pqs"))
    yield Sprite("map.level.shut", mark("123"))
    yield Sprite("map.path", Picture(6, 6).box(2, 2, 2, 2, "k").outline("w"))
    yield Sprite("map.exit", flag("s"))
    yield Sprite("map.exit.missing", flag("1"))
    left, up, right, down = Picture(9, 9).polygon("s", (1, 4.5), (7, 1), (7, 8)).outline().turns()
    yield Sprite("map.arrow", [left, right, up, down])
    glass = Picture(18, 26).polygon("F", (2, 2), (16, 2), (2, 24), (16, 24)).box(8, 10, 2, 12, "r")
    glass.polygon("r", (9, 18), (15, 23), (3, 23)).slab(1, 1, 16, 3, "uyz").slab(1, 22, 16, 3, "uyz")
    dots = Picture(30, 18)
    for x in (5, 15, 25):
        dots.ball(x, 5, 3.5, 3.5, "qsw")
    landmarks = {
        "books": books(Picture(34, 26), 17, 25, 4, 4, BINDINGS),
        "pencil": upright_pencil(Picture(12, 36), 6, 1, 35, 4, "kuye"),
        "gear": gear(Picture(29, 29), (14, 14), 13, 8, "D", "F"),
        "dots": dots.outline("w"),
        "tiles": Picture(32, 24).paste(tile("uyz", True), 0, 6).paste(tile("DEF", False), 16, 0),
        "hourglass": glass.outline(),
        "rubber": rubber().mirrored(),
        "dagger": dagger(0).cropped(0, 0, 16, 28),
    }
    for name, picture in landmarks.items():
        yield Sprite(f"map.{name}", picture)


def sprites() -> Iterator[Sprite]:
    yield Sprite("logo", logo())
    yield from story()
    yield from world_map()
    yield Sprite("cover", cover())
