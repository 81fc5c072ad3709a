"""Aseprite's own files as tilesets."""

import struct
import unittest
import zlib

from ldtk import int_grid, level, project, tile
from pictures import BLUE, GREEN, RED, PictureCase


def chunk(kind, content):
    return struct.pack("<IH", len(content) + 6, kind) + content


def layer(flags=1, kind=0, depth=0, opacity=255):
    return chunk(0x2004, struct.pack("<6HB3xH", flags, kind, depth, 0, 0, 0, opacity, 0))


def cel(index, pixel, x=0, width=16, packed=True):
    rows = pixel * width * 16
    start = struct.pack("<HhhBH7xHH", index, x, 0, 255, 2 * packed, width, 16)
    return chunk(0x2005, start + (zlib.compress(rows) if packed else rows))


def sprite(*chunks, depth=32):
    frame = struct.pack("<IHH8x", 16 + sum(map(len, chunks)), 0xF1FA, len(chunks)) + b"".join(chunks)
    return struct.pack("<I5HI110x", 128 + len(frame), 0xA5E0, 1, 16, 16, depth, 1) + frame


LAYERED = sprite(
    *(layer(), layer(), layer(flags=0, kind=1), layer(depth=1), layer(opacity=51)),
    cel(1, GREEN + b"\xff", x=-4, width=8, packed=False),
    cel(0, RED + b"\xff", width=12),
    cel(3, BLUE + b"\xff"),
    cel(4, BLUE + b"\xff", x=8, width=40),
)


class AsepriteTest(PictureCase):
    def show(self, content):
        self.write("art/set.aseprite", content)
        walls = int_grid("#", __tilesetDefUid=7, autoLayerTiles=[tile(0, 0)])
        self.write(
            "maps/a.ldtk", project(level(walls), tileset={"relPath": "../art/set.aseprite", "pxWid": 16})
        )
        return self.render("maps/a.ldtk", "--plain")

    def test_visible_layers_are_blended_in_order(self):
        picture = self.show(LAYERED)
        self.assertEqual([picture.at(x, 8) for x in (3, 4, 8)], [GREEN, RED, b"\xcc\0\x33"])
        self.ledge("convert", "maps/a.ldtk", "a.json")
        self.assertEqual(self.render("a.json", "--plain").rows, picture.rows)

    def test_grey_and_indexed_colours(self):
        self.assertEqual(self.show(sprite(layer(), cel(0, b"\x40\xff"), depth=16)).at(0, 0), b"\x40" * 3)
        old = chunk(0x0004, struct.pack("<HBB", 1, 0, 2) + RED + BLUE)
        new = chunk(0x2019, struct.pack("<III8xH", 2, 1, 1, 0) + BLUE + b"\xff")
        for palette in old, new:
            picture = self.show(sprite(palette, layer(), layer(), cel(0, b"\1"), cel(1, b"\0"), depth=8))
            self.assertEqual(picture.at(0, 0), BLUE)

    def test_a_damaged_file_is_a_warning(self):
        spoilt = LAYERED.replace(zlib.compress((RED + b"\xff") * 12 * 16)[:4], b"junk")
        for content in LAYERED[:100], LAYERED[:-9], spoilt:
            self.show(content)
            self.assertRegex(self.messages, "warning: .*damaged Aseprite file; Ledge's own stand in")
            self.assertNotIn("error", self.messages)

    def test_so_is_a_picture_that_only_its_decoder_finds_damaged(self):
        whole = self.magick("-size", "16x16", "xc:red", "jpeg:-")
        self.show(whole[: whole.index(b"\xff\xc4")])
        self.assertIn("warning: the image cannot be decoded", self.messages)

    def test_a_cmyk_jpeg_is_refused(self):
        self.show(self.magick("-size", "16x16", "xc:red", "-colorspace", "CMYK", "jpeg:-"))
        self.assertIn("save it as RGB", self.messages)


if __name__ == "__main__":
    unittest.main()
