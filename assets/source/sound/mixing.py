"""Renders a tune from its score: the voices, a room, and the mastering. It needs NumPy and oggenc."""

import math
import subprocess
from collections.abc import Iterator
from configparser import ConfigParser, SectionProxy
from functools import cache
from itertools import cycle, islice

import numpy as np
from numpy.typing import NDArray

import notation
import synthesis
from notation import Step
from synthesis import Instrument

RATE = 44100
# In LUFS, and in decibels below full scale, which leaves room for an effect.
LOUDNESS = -16.0
CEILING = -6.5
# In samples, for the left and the right; primes, so that echoes do not pile up on one pitch.
ROOM_DELAYS = ((1321, 1667, 2099, 2657), (1423, 1777, 2207, 2521))
ROOM_LEVEL = 0.3
OFFBEAT_LEVEL = 0.82
# The part of its steps for which a note is held, which leaves a breath between notes.
HELD_FRACTION = 0.92
# In samples. Notes that are nearly as long share their samples.
HELD_STEP = 32
TAIL_LENGTH = 4 * RATE
LIMITER_BLOCK = 128
# 3 ms on each side of the first downbeat, which hides the dip.
SEAM_LENGTH = 132

Wave = NDArray[np.float64]


@cache
def render_note(instrument: Instrument, pitch: int, held: int) -> Wave:
    return np.array(synthesis.render_note(instrument, pitch, pitch, held, RATE))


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


def render_voice(voice: SectionProxy, tune: SectionProxy, instrument: Instrument) -> Wave:
    beats, swing = int(tune["beats"]), tune.getfloat("swing", 0.0)
    beat_length = 60 * RATE / float(tune["tempo"])
    key = {notation.split_name(name)[0] % 12 for name in tune["key"].split()}
    chord_bars = notation.read_bars(tune["chords"])
    chords = notation.read_steps(chord_bars)

    def swung(bars: float) -> float:
        beat = bars * beats
        return (beat + swing * min(beat % 1, 1 - beat % 1)) * beat_length

    samples = np.zeros(round(len(chord_bars) * beats * beat_length) + TAIL_LENGTH)
    for step in voice_steps(voice, beats, len(chord_bars)):
        held = round((swung(step.end) - swung(step.start)) * HELD_FRACTION)
        level = OFFBEAT_LEVEL if round(step.start * beats, 6) % 1 else 1.0
        for pitch in step_pitches(step, voice, chords):
            if step.text != "x" and pitch % 12 not in key:
                raise ValueError(f"[{voice.name}] '{step.text}' in bar {int(step.start) + 1} is out of key")
            sound = render_note(instrument, pitch, max(1, round(held / HELD_STEP)) * HELD_STEP)
            start = round(swung(step.start))
            samples[start : start + len(sound)] += sound * level
    return samples


def reverberation(dry: Wave, seconds: float, delays: tuple[int, ...]) -> Wave:
    """The echoes of a room that dies away by 60 dB in so many seconds, from parallel comb filters."""
    wet = np.zeros(len(dry))
    for delay in delays:
        feedback = 0.001 ** (delay / (seconds * RATE))
        echo = np.zeros(len(dry) + 2 * delay)
        for start in range(1, len(dry) - delay, delay):
            end = start + delay
            # Averaging neighbours makes each echo duller than the last.
            earlier = (echo[start:end] + echo[start - 1 : end - 1]) / 2
            echo[end : end + delay] = (dry[start:end] + earlier) * feedback
        wet += echo[: len(dry)] / len(delays)
    return wet


def looped(channels: Wave) -> Wave:
    """Folds what rings on past the end back onto the start, so that the loop has no seam."""
    loop = channels[:, :-TAIL_LENGTH].copy()
    loop[:, :TAIL_LENGTH] += channels[:, -TAIL_LENGTH:]
    # The first play starts from silence, and Vorbis codes each end alone, so both ends meet at zero.
    fade = np.sin(np.arange(SEAM_LENGTH) / SEAM_LENGTH * math.pi / 2) ** 2
    loop[:, :SEAM_LENGTH] *= fade
    loop[:, -SEAM_LENGTH:] *= fade[::-1]
    return loop


def loudness(channels: Wave) -> float:
    """In LUFS, by the shape of ITU-R BS.1770's weighting: no deep bass, and 4 dB more treble. It has no gate."""
    length = 1 << (channels.shape[1] - 1).bit_length()
    square = np.fft.rfftfreq(length, 1 / RATE) ** 2
    weight = (square / (square + 38**2)) ** 2 * (1 + 1.512 * square**2 / (square**2 + 1700**4))
    energy = 2 * np.sum(np.abs(np.fft.rfft(channels, length)) ** 2 * weight) / length
    return -0.691 + 10 * math.log10(energy / channels.shape[1])


def limited(channels: Wave) -> Wave:
    """Turns down smoothly round each peak that would pass the ceiling."""
    starts = np.arange(0, channels.shape[1], LIMITER_BLOCK)
    peaks = np.maximum.reduceat(np.abs(channels).max(axis=0), starts)
    gains = np.minimum(1, synthesis.from_decibels(CEILING) / np.maximum(peaks, 1e-9))
    lowest = np.min([np.roll(gains, shift) for shift in range(-3, 4)], axis=0)
    smooth = np.mean([np.roll(lowest, shift) for shift in range(-2, 3)], axis=0)
    result: Wave = channels * np.interp(np.arange(channels.shape[1]), starts + LIMITER_BLOCK / 2, smooth)
    return result


def mastered(channels: Wave) -> Wave:
    """Limiting takes away some loudness, so that is made up for once."""
    gain = synthesis.from_decibels(LOUDNESS - loudness(channels))
    gain *= synthesis.from_decibels(LOUDNESS - loudness(limited(channels * gain)))
    return limited(channels * gain)


def render(score: ConfigParser, instruments: dict[str, Instrument]) -> bytes:
    """An Ogg Vorbis file."""
    tune = score["tune"]
    channels = room_input = np.zeros(1)
    for voice in (score[name] for name in score.sections() if name != "tune"):
        samples = render_voice(voice, tune, instruments[voice["instrument"]]) * float(voice["level"])
        angle = (voice.getfloat("pan", 0.0) + 1) * math.pi / 4
        channels = channels + np.outer([math.cos(angle), math.sin(angle)], samples)
        room_input = room_input + samples * (not voice.getboolean("dry"))
    channels += [
        reverberation(room_input, float(tune["room"]), delays) * ROOM_LEVEL for delays in ROOM_DELAYS
    ]
    render_note.cache_clear()
    frames: bytes = np.round(mastered(looped(channels)).T * 32767).astype("<i2").tobytes()
    # A fixed serial number makes the same score give the same bytes.
    command = [
        "oggenc",
        "--quiet",
        "--raw",
        "--raw-rate",
        str(RATE),
        "--quality",
        "0.5",
        "--serial",
        "1",
        "-",
    ]
    return subprocess.run(command, input=frames, stdout=subprocess.PIPE, check=True).stdout
