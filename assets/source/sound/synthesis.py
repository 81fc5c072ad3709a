"""Turns notes into samples: instruments made of sine partials and filtered noise, a room, and levels."""

import math
import random
from configparser import SectionProxy
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

RATE = 22050
# Partials above this would fold back as false notes.
HIGHEST_FREQUENCY = RATE * 0.45
# 3 ms on each side of the first downbeat, which hides the dip.
SEAM_LENGTH = 66

Samples = list[float]
Fields = tuple[float, ...]


@dataclass(frozen=True)
class Instrument:
    """A section of instruments.ini, which explains the fields."""

    partials: tuple[Fields, ...]
    noise: tuple[Fields, ...]
    attack: float
    release: float
    bend: Fields
    vibrato: Fields


def read_instrument(section: SectionProxy) -> Instrument:
    def fields(text: str) -> Fields:
        return tuple(float(field) for field in text.split(":"))

    return Instrument(
        partials=tuple(map(fields, section.get("partials", "").split())),
        noise=tuple(map(fields, section.get("noise", "").split())),
        attack=section.getfloat("attack", 0.002),
        release=section.getfloat("release", 0.05),
        bend=fields(section.get("bend", "0:1")),
        vibrato=fields(section.get("vibrato", "0:0")),
    )


def mix(target: Samples, source: Samples, start: int = 0, level: float = 1.0) -> None:
    """Adds source into target, which grows if it must."""
    end = start + len(source)
    target.extend([0.0] * (end - len(target)))
    target[start:end] = [old + new * level for old, new in zip(target[start:end], source)]


def pitch_curve(instrument: Instrument, pitch: int, end_pitch: int, held: int, count: int) -> Samples:
    """The frequency at each sample, in radians a sample."""
    bend, bend_decay = instrument.bend
    depth, speed = instrument.vibrato
    curve = []
    for index in range(count):
        time = index / RATE
        semitones = pitch + (end_pitch - pitch) * min(1.0, index / held)
        semitones += bend * math.exp(-time / bend_decay)
        semitones += depth * min(1.0, time * 4) * math.sin(math.tau * speed * time)
        curve.append(math.tau * 440 / RATE * 2 ** ((semitones - 69) / 12))
    return curve


def filtered_noise(curve: Samples, ratio: float, sharpness: float) -> Samples:
    """Noise as strong as a sine wave, through a state-variable band-pass that follows the curve."""
    generator = random.Random(round(curve[0] * ratio * 1e6))
    highest = math.tau * HIGHEST_FREQUENCY / RATE
    band_state = low_state = 0.0
    samples = []
    for frequency in curve:
        gain = math.tan(min(frequency * ratio, highest) / 2)
        white = generator.random() * 2 - 1
        band = (band_state + gain * (white - low_state)) / (1 + gain * (gain + 1 / sharpness))
        band_state = 2 * band - band_state
        low_state += 2 * gain * band
        samples.append(band)
    return scaled(samples, math.sqrt(0.5) / root_mean_square(samples))


def decayed(samples: Samples, decay: float) -> Samples:
    slope = -1 / (decay * RATE)
    return [sample * math.exp(slope * index) for index, sample in enumerate(samples)]


@cache
def render_note(instrument: Instrument, pitch: int, end_pitch: int, held: int) -> Samples:
    """A note between two MIDI pitches, held for so many samples. It starts and ends at zero."""
    attack, release = round(instrument.attack * RATE), round(instrument.release * RATE)
    curve = pitch_curve(instrument, pitch, end_pitch, held, max(held, attack) + release)
    phases = list(accumulate(curve))
    samples = [0.0] * len(curve)
    for ratio, level, decay in instrument.partials:
        if max(curve) * ratio * RATE / math.tau < HIGHEST_FREQUENCY:
            mix(samples, decayed([math.sin(phase * ratio) for phase in phases], decay), level=level)
    for ratio, level, decay, sharpness in instrument.noise:
        mix(samples, decayed(filtered_noise(curve, ratio, sharpness), decay), level=level)
    for index in range(attack):
        samples[index] *= index / attack
    for index in range(release):
        samples[-1 - index] *= (index / release) ** 2
    return samples


def reverberation(dry: Samples, seconds: float, delays: tuple[int, ...]) -> Samples:
    """The echoes of a room that dies away by 60 dB in so many seconds, from parallel comb filters."""
    padded = dry + [0.0] * round(seconds * RATE)
    wet: Samples = []
    for delay in delays:
        feedback = 0.001 ** (delay / (seconds * RATE))
        echo = [0.0] * (delay + 1)
        for start in range(1, len(padded) - delay, delay):
            end = start + delay
            # Averaging neighbours makes each echo duller than the last.
            block = zip(padded[start:end], echo[start:end], echo[start - 1 : end])
            echo += [(new + (old + older) / 2) * feedback for new, old, older in block]
        mix(wet, echo, level=1 / len(delays))
    return wet


def looped(samples: Samples, length: int) -> Samples:
    """Folds what rings on past the end back onto the start, so that the loop has no seam."""
    loop = [0.0] * length
    for start in range(0, len(samples), length):
        mix(loop, samples[start : start + length])
    # The first play starts from silence, and Vorbis codes each end alone, so both ends meet at zero.
    for index in range(SEAM_LENGTH):
        level = math.sin(index / SEAM_LENGTH * math.pi / 2) ** 2
        loop[index] *= level
        loop[-1 - index] *= level
    return loop


def scaled(samples: Samples, level: float) -> Samples:
    return [sample * level for sample in samples]


def root_mean_square(samples: Samples) -> float:
    return math.sqrt(sum(sample * sample for sample in samples) / len(samples))


def loudest_moment(samples: Samples) -> float:
    """The root mean square of the loudest tenth of a second."""
    window = RATE // 10
    energy = [0.0, *accumulate(sample * sample for sample in samples + [0.0] * window)]
    return math.sqrt(max(after - before for before, after in zip(energy, energy[window:])) / window)


def from_decibels(decibels: float) -> float:
    return math.pow(10, decibels / 20)
