"""`ledge render`, with no display."""

import json
import unittest

from harness import ProgramCase, decode_png, plain_png, png_size

ROOM = ["..........", "....H.....", "..........", ".P...w..F.", "##########"]


def cell_of(path, column, row):
    """A tile's bytes, from a picture whose rows are unfiltered RGB."""
    pixels, stride = decode_png(path)[1], png_size(path)[0] * 3 + 1
    return b"".join(pixels[y * stride + 1 + column * 48 :][:48] for y in range(row * 16, row * 16 + 16))


class RenderTest(ProgramCase):
    def render(self, level, *options, out="out.png", status=0):
        self.run_result = self.ledge("render", self.write("level.json", level), out, *options, status=status)
        return self.folder / out

    def test_rooms_are_stacked_unless_one_is_chosen(self):
        level = {"tiles": ROOM, "areas": {"cellar": {"tiles": ["o" * 20, "#" * 20], "theme": "underground"}}}
        self.assertEqual(png_size(self.render(level)), (320, 16 + 80 + 16 + 32))
        self.assertEqual(png_size(self.render(level, "--area", "main")), (160, 80))
        self.assertEqual(png_size(self.render(level, "--area", "cellar", "--ruler")), (36 + 320, 16 + 32))
        self.render(level, "--area", "celar", status=2)
        self.assertIn('did you mean "cellar"', self.run_result.stderr)

    def test_hidden_blocks_and_sleeping_entities_are_shown(self):
        tiles = ["." * 99 + "H", "." * 100, "PF" + "." * 97 + "w", "#" * 100]
        full = self.render({"tiles": tiles}, out="full.png")
        bare = self.render({"tiles": [row.replace("H", ".").replace("w", "o") for row in tiles]})
        self.assertNotEqual(cell_of(full, 99, 0), cell_of(bare, 99, 0))
        self.assertEqual(cell_of(full, 98, 0), cell_of(bare, 98, 0))
        self.assertGreater(len(set(cell_of(full, 99, 2)) - set(cell_of(bare, 99, 2))), 3)

    def test_a_square_picture_of_any_size_fills_its_tile(self):
        (self.folder / "jelly.png").write_bytes(plain_png(40, b"\1\2\3"))
        blocks = {"jelly": {"extends": "ground", "sprite": "jelly.png"}}
        picture = self.render({"tiles": ["J..", *ROOM], "legend": {"J": "jelly"}, "blocks": blocks})
        self.assertEqual(cell_of(picture, 0, 0), b"\1\2\3" * 256)
        self.assertNotIn(b"\1\2\3", cell_of(picture, 1, 0))

    def test_a_failure_leaves_files_alone(self):
        self.assertEqual(
            json.loads(self.render({"tiles": ROOM}, out="level.json", status=2).read_text())["tiles"], ROOM
        )
        self.assertFalse(self.render({"tiles": ["~~~"]}, status=1).exists())
        self.render({"tiles": ROOM}, out="missing/out.png", status=1)
        self.assertIn("missing/out.png", self.run_result.stderr)


if __name__ == "__main__":
    unittest.main()
