#!/usr/bin/env python3
"""Rebuilds assets/sounds and assets/music from the text beside this file. Tunes need oggenc."""

import argparse
import configparser
import io
import math
import struct
import subprocess
import sys
import wave
from collections.abc import Iterator
from configparser import ConfigParser, SectionProxy
from itertools import cycle, islice
from pathlib import Path

import notation
import synthesis
from notation import Step
from synthesis import RATE, Instrument, Samples

SOURCES = Path(__file__).resolve().parent
ASSETS = SOURCES.parent.parent

# In decibels below full scale. The ceilings add up to less than full scale, so an effect over a tune fits.
EFFECT_CEILING = -6.0
TUNE_CEILING = -10.0
TUNE_LOUDNESS = -28.0
# In samples, for the left and the right; primes, so that echoes do not pile up on one pitch.
ROOM_DELAYS = ((661, 839, 1051, 1327), (709, 887, 1103, 1259))
ROOM_LEVEL = 0.3
OFFBEAT_LEVEL = 0.82
# The part of its steps for which a note is held, which leaves a breath between notes.
HELD_FRACTION = 0.92

Instruments = dict[str, Instrument]


def read_ini(path: Path) -> ConfigParser:
    parser = ConfigParser(interpolation=None)
    parser.read_string(path.read_text(encoding="utf-8"), str(path))
    return parser


def encode_wav(channels: list[Samples], level: float, ceiling: float) -> bytes:
    """16-bit samples scaled by level, or by less if the peak would pass the ceiling."""
    peak = max(abs(sample) for channel in channels for sample in channel)
    scale = 32767 * min(level, synthesis.from_decibels(ceiling) / peak)
    values = [round(sample * scale) for frame in zip(*channels) for sample in frame]
    output = io.BytesIO()
    with wave.open(output, "wb") as writer:
        writer.setparams((len(channels), 2, RATE, 0, "NONE", ""))
        writer.writeframes(struct.pack(f"={len(values)}h", *values))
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
                sound = synthesis.render_note(instruments[instrument], slide[0], slide[-1], held)
                synthesis.mix(samples, sound, round(step.start * length), float(level))
    gain = synthesis.from_decibels(float(effect["loudness"])) / synthesis.loudest_moment(samples)
    return encode_wav([samples], gain, EFFECT_CEILING)


def voice_steps(voice: SectionProxy, beats: int, bar_count: int) -> Iterator[Step]:
    """The voice's notes, repeated to fill each of its ranges of bars."""
    bars = notation.read_bars(voice["notes"])
    for bar in bars:
        if len(bar) % beats and len(bar) not in (1, 2):
            raise ValueError(f"[{voice.name}] '{' '.join(bar)}' does not divide into {beats} beats")
    for span in voice.get("bars", f"1-{bar_count}").split():
        first, last = map(int, span.split("-"))
        if not 1 <= first <= last <= bar_count or (last - first + 1) % len(bars):
            raise ValueError(f"[{voice.name}] its {len(bars)} bars do not fill {span} of 1-{bar_count}")
        yield from notation.read_steps(list(islice(cycle(bars), last - first + 1)), first - 1)


def step_pitches(step: Step, voice: SectionProxy, chords: list[Step]) -> Iterator[int]:
    for note in step.text.split("+"):
        if note == "x":
            yield notation.read_pitch(voice["pitch"])
        elif note.isdigit():
            chord = [chord for chord in chords if chord.start <= step.start][-1]
            lowest = notation.read_pitch(voice["lowest"])
            pitch = notation.chord_tone(chord.text, int(note), lowest)
            yield lowest + (pitch - lowest) % 12 if voice.getboolean("close") else pitch
        else:
            yield notation.read_pitch(note)


def render_voice(voice: SectionProxy, tune: SectionProxy, instrument: Instrument) -> Samples:
    beats, swing = int(tune["beats"]), tune.getfloat("swing", 0.0)
    beat_length = 60 * RATE / float(tune["tempo"])
    key = {notation.split_name(name)[0] % 12 for name in tune["key"].split()}
    chord_bars = notation.read_bars(tune["chords"])
    chords = notation.read_steps(chord_bars)

    def swung(bars: float) -> float:
        beat = bars * beats
        return (beat + swing * min(beat % 1, 1 - beat % 1)) * beat_length

    samples: Samples = []
    for step in voice_steps(voice, beats, len(chord_bars)):
        held = round((swung(step.end) - swung(step.start)) * HELD_FRACTION)
        level = OFFBEAT_LEVEL if round(step.start * beats, 6) % 1 else 1.0
        for pitch in step_pitches(step, voice, chords):
            if step.text != "x" and pitch % 12 not in key:
                raise ValueError(f"[{voice.name}] '{step.text}' in bar {int(step.start) + 1} is out of key")
            sound = synthesis.render_note(instrument, pitch, pitch, held)
            synthesis.mix(samples, sound, round(swung(step.start)), level)
    return samples


def render_tune(score: ConfigParser, instruments: Instruments) -> bytes:
    tune = score["tune"]
    channels: list[Samples] = [[], []]
    room_input: Samples = []
    for voice in (score[name] for name in score.sections() if name != "tune"):
        samples = render_voice(voice, tune, instruments[voice["instrument"]])
        level, angle = float(voice["level"]), (voice.getfloat("pan", 0.0) + 1) * math.pi / 4
        synthesis.mix(channels[0], samples, level=level * math.cos(angle))
        synthesis.mix(channels[1], samples, level=level * math.sin(angle))
        if not voice.getboolean("dry"):
            synthesis.mix(room_input, samples, level=level)
    for channel, delays in zip(channels, ROOM_DELAYS):
        wet = synthesis.reverberation(room_input, float(tune["room"]), delays)
        synthesis.mix(channel, wet, level=ROOM_LEVEL)
    beats = len(notation.read_bars(tune["chords"])) * int(tune["beats"])
    length = round(beats * 60 * RATE / float(tune["tempo"]))
    loop = [synthesis.looped(channel, length) for channel in channels]
    gain = synthesis.from_decibels(TUNE_LOUDNESS) / synthesis.root_mean_square(loop[0] + loop[1])
    # A fixed serial number makes the same score give the same bytes.
    command = ["oggenc", "--quiet", "--quality", "3", "--serial", "1", "-"]
    wav = encode_wav(loop, gain, TUNE_CEILING)
    return subprocess.run(command, input=wav, stdout=subprocess.PIPE, check=True).stdout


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
        tunes = sorted(path.stem for path in (arguments.sources / "tunes").glob("*.ini"))
        for name in arguments.names or effects.sections() + tunes:
            if effects.has_section(name):
                place = f"effects.ini: [{name}]"
                content = render_effect(effects[name], instruments)
                write_atomically(arguments.output / "sounds" / f"{name}.wav", content)
            elif name in tunes:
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
