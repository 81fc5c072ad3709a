#!/usr/bin/env python3
"""Rebuilds assets/sounds and assets/music from the text beside this file. Tunes need NumPy and oggenc."""

import argparse
import configparser
import io
import struct
import subprocess
import sys
import wave
from configparser import ConfigParser, SectionProxy
from pathlib import Path

import notation
import synthesis
from synthesis import Instrument, Samples

SOURCES = Path(__file__).resolve().parent
ASSETS = SOURCES.parent.parent

RATE = 22050
# In decibels below full scale, which leaves room for a tune under it.
EFFECT_CEILING = -6.0

Instruments = dict[str, Instrument]


def read_ini(path: Path) -> ConfigParser:
    parser = ConfigParser(interpolation=None)
    parser.read_string(path.read_text(encoding="utf-8"), str(path))
    return parser


def encode_wav(samples: Samples, level: float) -> bytes:
    """16-bit samples scaled by level, or by less if the peak would pass the ceiling."""
    scale = 32767 * min(
        level, synthesis.from_decibels(EFFECT_CEILING) / max(abs(sample) for sample in samples)
    )
    output = io.BytesIO()
    with wave.open(output, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(struct.pack(f"={len(samples)}h", *(round(sample * scale) for sample in samples)))
    return output.getvalue()


def render_effect(effect: SectionProxy, instruments: Instruments) -> bytes:
    samples: Samples = []
    for layer in effect["layers"].splitlines():
        instrument, level, seconds, *texts = layer.split()
        length = float(seconds) * len(texts) * RATE
        for step in notation.read_steps([texts]):
            held = round((step.end - step.start) * length)
            for note in step.text.split("+"):
                slide = [notation.read_pitch(name) for name in note.split(">")]
                sound = synthesis.render_note(instruments[instrument], slide[0], slide[-1], held, RATE)
                synthesis.mix(samples, sound, round(step.start * length), float(level))
    gain = synthesis.from_decibels(float(effect["loudness"])) / synthesis.loudest_moment(samples, RATE)
    return encode_wav(samples, gain)


def render_tune(score: ConfigParser, instruments: Instruments) -> bytes:
    import mixing  # only here, so that effects need no NumPy

    return mixing.render(score, instruments)


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the effects and tunes to build (default: all)")
    parser.add_argument("--output", type=Path, default=ASSETS, help="the folder for sounds/ and music/")
    parser.add_argument("--sources", type=Path, default=SOURCES, help="another game's folder of .ini files")
    arguments = parser.parse_args()
    place = "instruments.ini"
    try:
        patches = read_ini(arguments.sources / place)
        instruments = {name: synthesis.read_instrument(patches[name]) for name in patches.sections()}
        place = "effects.ini"
        effects = read_ini(arguments.sources / place)
        tune_names = sorted(path.stem for path in (arguments.sources / "tunes").glob("*.ini"))
        for name in arguments.names or effects.sections() + tune_names:
            if effects.has_section(name):
                place = f"effects.ini: [{name}]"
                content = render_effect(effects[name], instruments)
                write_atomically(arguments.output / "sounds" / f"{name}.wav", content)
            elif name in tune_names:
                place = f"tunes/{name}.ini"
                content = render_tune(read_ini(arguments.sources / place), instruments)
                write_atomically(arguments.output / "music" / f"{name}.ogg", content)
            else:
                parser.error(f"there is no effect or tune named '{name}'")
            synthesis.render_note.cache_clear()
    except KeyError as error:
        sys.exit(f"{place}: {error} is not defined")
    except (ValueError, OSError, configparser.Error, subprocess.CalledProcessError) as error:
        sys.exit(f"{place}: {error}")


if __name__ == "__main__":
    main()
