"""The shipped sounds agree with their text sources and with the manual."""

import array
import configparser
import struct
import subprocess
import sys
import tempfile
import unittest
import wave
from pathlib import Path

from harness import ROOT

SOURCES = ROOT / "assets/source/sound"
EFFECTS = sorted((ROOT / "assets/sounds").iterdir())
TUNES = sorted((ROOT / "assets/music").iterdir())


def read_samples(path):
    with wave.open(str(path)) as reader:
        return array.array("h", reader.readframes(reader.getnframes()))


class SoundSourcesTest(unittest.TestCase):
    def test_every_file_has_a_source_and_is_in_the_manual(self):
        effects = configparser.ConfigParser()
        effects.read(SOURCES / "effects.ini")
        self.assertCountEqual([path.stem for path in EFFECTS], effects.sections())
        self.assertCountEqual([path.stem for path in TUNES], [path.stem for path in SOURCES.glob("tunes/*")])
        manual = (ROOT / "docs/sound.md").read_text(encoding="utf-8")
        self.assertEqual([path.stem for path in EFFECTS + TUNES if f"`{path.stem}`" not in manual], [])

    def test_effects_have_headroom_and_no_click_at_either_end(self):
        for path in EFFECTS:
            with self.subTest(path.name):
                samples = read_samples(path)
                self.assertEqual((samples[0], samples[-1]), (0, 0))
                self.assertIn(max(map(abs, samples)), range(2000, 16500))

    def test_each_themes_tune_lasts_a_minute_and_a_half_at_full_rate(self):
        themes = "outdoors underground sky castle shore reef forest haunted frost foundry starlight"
        for theme in themes.split():
            content = (ROOT / "assets/music" / f"{theme}.ogg").read_bytes()
            channels, rate = struct.unpack_from("<BI", content, content.index(b"vorbis") + 10)
            (frames,) = struct.unpack_from("<q", content, content.rindex(b"OggS") + 6)
            self.assertEqual((theme, channels, rate, frames >= 90 * rate), (theme, 2, 44100, True))

    def test_the_command_rebuilds_shipped_effects(self):
        names = ["jump", "coin", "spring"]
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, SOURCES / "build.py", "--output", folder, *names], check=True)
            for name in names:
                built = read_samples(Path(folder, "sounds", f"{name}.wav"))
                shipped = read_samples(ROOT / "assets/sounds" / f"{name}.wav")
                self.assertEqual(len(built), len(shipped))
                # Another maths library may round the last bit differently.
                self.assertLessEqual(max(abs(new - old) for new, old in zip(built, shipped)), 1)


if __name__ == "__main__":
    unittest.main()
