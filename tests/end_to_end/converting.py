"""What the tests of `ledge convert` share: a scratch folder, and ways to run the program in it."""

import json
import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path


def png_of(size, rows, depth=8, colour=2, interlaced=False, palette=None):
    """A PNG whose checksums are right, whatever `rows` holds. Its data is split between two chunks."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", *size, depth, colour, 0, 0, interlaced))
    header += chunk(b"PLTE", palette) if palette else b""
    packed = zlib.compress(rows)
    data = chunk(b"IDAT", packed[:5]) + chunk(b"IDAT", packed[5:])
    return b"\x89PNG\r\n\x1a\n" + header + data + chunk(b"IEND", b"")


def plain_png(side):
    return png_of((side, side), (b"\0" + b"\x10\xc0\x40" * side) * side)


def cells_of(level, room=None):
    """{(column, row): name} for the characters that the level's own legend lists, else the character."""
    legend = level.get("legend", {})
    rows = (level["areas"][room] if room else level)["tiles"]
    return {(x, y): legend.get(c, c) for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."}


def entities_of(room, kind):
    return [entity for entity in room.get("entities", []) if entity["type"] == kind]


class ConvertingCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.messages = ""

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = content if isinstance(content, (str, bytes)) else json.dumps(content, indent=1)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def read(self, name):
        return json.loads((self.folder / name).read_text())

    def ledge(self, *arguments, status=0):
        result = subprocess.run(
            [os.environ["LEDGE"], *arguments], cwd=self.folder, capture_output=True, text=True
        )
        self.messages = result.stderr
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout

    def converted(self, content, name="source"):
        self.ledge("convert", self.write(name, content), "converted.json")
        self.assertNotIn("converted.json", self.messages)
        return self.read("converted.json")

    def refusal(self, content, name="source"):
        self.ledge("check", self.write(name, content), status=1)
        return self.messages

    def trace(self, name, script):
        output = self.ledge("sim", name, "--trace", "--input", self.write("script.txt", script))
        return [json.loads(line) for line in output.splitlines()]
