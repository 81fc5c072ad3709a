"""The heroes' portraits, for choosing one."""

from picture import Picture

SIZE = 48


def _shoulders(coat: str, scarf: str) -> Picture:
    picture = Picture(SIZE, SIZE).ball(23, 50, 15, 12, coat).line((31, 41), (22, 48), "d", 2)
    picture.box(0, SIZE - 1, SIZE, 1, ".")
    picture.polygon(scarf[0], (14, 37), (3, 39), (6, 42), (3, 46), (15, 42))
    return picture.oval(23, 39, 12, 4, scarf[0]).oval(24, 38, 11, 3.5, scarf[1]).box(24, 39, 7, 1, scarf[2])


def _eye(picture: Picture, x: int, y: int, iris: str) -> None:
    picture.oval(x, y, 2.2, 3.4, "k").box(x - 1, y + 1, 2, 1, iris).box(x - 1, y - 2, 2, 2, "w")


def _pip() -> Picture:
    head = Picture(SIZE, SIZE)
    head.polygon("o", (8, 20), (8, 2), (11, 2), (22, 13)).polygon("f", (11, 16), (11, 7), (18, 14))
    head.polygon("r", (26, 13), (36, 2), (39, 2), (39, 20)).polygon("e", (30, 14), (36, 7), (36, 16))
    head.polygon("b", (8, 7), (8, 2), (11, 2), (14, 5)).polygon("b", (33, 5), (36, 2), (39, 2), (39, 7))
    head.ball(24, 24, 16, 13, "ro").oval(23, 15, 5, 1.6, "y").polygon(
        "o", (20, 12), (25, 8), (25, 12), (28, 10), (28, 13)
    )
    head.polygon(
        "f",
        (9, 24),
        (3, 28),
        (8, 29),
        (5, 33),
        (16, 36),
        (32, 37),
        (42, 32),
        (40, 29),
        (44, 27),
        (39, 24),
        (28, 29),
        (17, 27),
    )
    head.oval(29, 31, 9, 4.5, "w").oval(30, 28, 2.6, 1.7, "k").put(29, 27, "3")
    head.line((24, 32), (26, 33), "b").line((27, 33), (30, 32), "b").line((30, 30), (30, 32), "b").line(
        (31, 33), (34, 32), "b"
    )
    _eye(head, 21, 23, "c")
    _eye(head, 34, 23, "c")
    head.box(19, 17, 3, 1, "n").box(33, 17, 3, 1, "n")
    return _shoulders("pqs", "nro").paste(head.outline("a")).outline()


def _wren() -> Picture:
    head = Picture(SIZE, SIZE)
    head.polygon("C", (16, 16), (7, 9), (14, 9), (22, 12)).polygon("D", (19, 13), (12, 3), (19, 5), (26, 12))
    head.polygon("E", (23, 12), (22, 2), (27, 6), (29, 12))
    head.ball(23, 24, 15.5, 13.5, "BC").oval(22, 19, 12, 8, "D").oval(19, 14, 5, 1.6, "E")
    head.oval(27, 30, 10, 7, "5").oval(21, 25, 6.5, 7.5, "w").oval(33, 25, 5, 7, "w").oval(27, 29, 9, 6, "w")
    _eye(head, 22, 24, "B")
    _eye(head, 33, 24, "B")
    head.oval(17, 30, 2.6, 1.6, "L")
    head.polygon("o", (26, 30), (37, 31), (29, 35)).polygon("y", (25, 30), (29, 26), (41, 30), (29, 32))
    head.box(28, 28, 4, 1, "z").line((27, 31), (35, 31), "u")
    return _shoulders("mnr", "oyz").paste(head.outline("A")).outline()


def portrait(name: str) -> Picture:
    return {"pip": _pip, "wren": _wren}[name]()
