"""What the end-to-end tests share: a scratch folder, the program run in it, and PNG files."""

import json
import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

LEDGE = os.environ["LEDGE"]
ROOT = Path(__file__).resolve().parents[2]


class ProgramCase(unittest.TestCase):
    """Each test has an empty `folder` of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        """Writes bytes or text as they are, and anything else as JSON. Returns the name."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = (
            content
            if isinstance(content, (str, bytes))
            else json.dumps(content, indent=1, ensure_ascii=False)
        )
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def ledge(self, *arguments, status=0, **settings):
        """Runs the program in the folder and asserts its exit status, unless that is None."""
        settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings}
        done = subprocess.run([LEDGE, *arguments], cwd=self.folder, encoding="utf-8", check=False, **settings)
        if status is not None:
            self.assertEqual(done.returncode, status, (done.stdout or "") + done.stderr)
        return done


def png_of(size, rows, depth=8, colour=2, interlaced=False, palette=None):
    """A PNG whose checksums are right, whatever `rows` holds. Its data is split between two chunks."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", *size, depth, colour, 0, 0, interlaced))
    header += chunk(b"PLTE", palette) if palette else b""
    packed = zlib.compress(rows)
    data = chunk(b"IDAT", packed[:5]) + chunk(b"IDAT", packed[5:])
    return b"\x89PNG\r\n\x1a\n" + header + data + chunk(b"IEND", b"")


def plain_png(side, colour=b"\x10\xc0\x40"):
    """A square of one colour, which is three bytes."""
    return png_of((side, side), (b"\0" + colour * side) * side)


def png_size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


def decode_png(path):
    """A PNG's header and inflated rows, which do not depend on zlib's version. An indexed one's are RGBA."""
    content, position, chunks = path.read_bytes(), 8, {}
    while position < len(content):
        length, kind = struct.unpack_from(">I4s", content, position)
        chunks[kind] = chunks.get(kind, b"") + content[position + 8 : position + 8 + length]
        position += length + 12
    header, rows = chunks[b"IHDR"], zlib.decompress(chunks[b"IDAT"])
    if b"tRNS" in chunks:
        colours = [
            chunks[b"PLTE"][3 * n : 3 * n + 3] + bytes([alpha]) for n, alpha in enumerate(chunks[b"tRNS"])
        ]
        stride = struct.unpack_from(">I", header)[0] + 1
        lines = (rows[start : start + stride] for start in range(0, len(rows), stride))
        rows = b"".join(line[:1] + b"".join(map(colours.__getitem__, line[1:])) for line in lines)
    return header, rows
