"""Making small pictures, and looking at those that the program and Tiled draw."""

import json
import os
import subprocess

from harness import ProgramCase, decode_png, png_of, png_size

RED, GREEN, BLUE, YELLOW = b"\xff\0\0", b"\0\xff\0", b"\0\0\xff", b"\xff\xff\0"
MAGENTA, NIGHT = b"\xff\0\xff", b"\x10\x20\x30"


class Picture:
    def __init__(self, path):
        self.size = png_size(path)
        header, self.rows = decode_png(path)
        self.step = 4 if header[9] == 6 else 3

    def at(self, x, y):
        start = y * (self.size[0] * self.step + 1) + 1 + x * self.step
        return self.rows[start : start + 3]

    def columns(self, colour, y):
        return [x for x in range(self.size[0]) if self.at(x, y) == colour]

    def lines(self, colour, x):
        return [y for y in range(self.size[1]) if self.at(x, y) == colour]

    def count(self, colour):
        return self.rows.count(colour)


def drawn(width, height, colour_at):
    rows = (b"\0" + b"".join(colour_at(x, y) for x in range(width)) for y in range(height))
    return png_of((width, height), b"".join(rows))


def strip(*colours, side=16):
    """A tileset with a plain tile of each colour."""
    return drawn(side * len(colours), side, lambda x, y: colours[x // side])


def noise(width, height):
    """No two parts of it look alike, however they are flipped."""
    return drawn(width, height, lambda x, y: bytes([x * 37 % 256, y * 41 % 256, (x * y + x) % 256]))


class PictureCase(ProgramCase):
    hash = messages = ""

    def shot(self, name, script="1"):
        done = self.ledge("sim", name, "--input", "-", "--screenshot", "shot.png", input=script)
        self.hash, self.messages = json.loads(done.stdout)["hash"], done.stderr
        return Picture(self.folder / "shot.png")

    def render(self, name, *options):
        self.messages = self.ledge("render", name, "out.png", *options).stderr
        return Picture(self.folder / "out.png")

    def magick(self, *arguments):
        return subprocess.run(
            ["convert", *arguments], cwd=self.folder, capture_output=True, check=True
        ).stdout

    def rasterize(self, name, *options):
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(self.folder)}
        command = ["tmxrasterizer", *options, name, "tiled.png"]
        subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, check=True)
        return "tiled.png"

    def unlike(self, first, second, *changes):
        """The share of two pictures' pixels that differ by more than rounding does."""
        flat = ["-background", "#102030", "-alpha", "remove", *changes, "-depth", "8", "rgb:-"]
        one, other = self.magick(first, *flat), self.magick(second, *flat)
        self.assertEqual(len(one), len(other))
        return len({index // 3 for index, (a, b) in enumerate(zip(one, other)) if abs(a - b) > 4}) / (
            len(one) // 3
        )
