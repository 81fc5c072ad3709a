"""Turns notes into samples: instruments made of sine partials and filtered noise."""

import math
import random
from configparser import SectionProxy
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

# Partials above this share of the sample rate would fold back as false notes.
HIGHEST_FREQUENCY = 0.45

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


def pitch_curve(
    instrument: Instrument, pitch: int, end_pitch: int, held: int, count: int, rate: int
) -> Samples:
    """The frequency at each sample, in radians a sample."""
    bend, bend_decay = instrument.bend
    depth, speed = instrument.vibrato
    curve = []
    for index in range(count):
        time = index / rate
        semitones = pitch + (end_pitch - pitch) * min(1.0, index / held)
        semitones += bend * math.exp(-time / bend_decay)
        semitones += depth * min(1.0, time * 4) * math.sin(math.tau * speed * time)
        curve.append(math.tau * 440 / rate * 2 ** ((semitones - 69) / 12))
    return curve


def filtered_noise(curve: Samples, ratio: float, sharpness: float) -> Samples:
    """Noise as strong as a sine wave, through a state-variable band-pass that follows the curve."""
    generator = random.Random(round(curve[0] * ratio * 1e6))
    highest = math.tau * HIGHEST_FREQUENCY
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


def decayed(samples: Samples, decay_length: float) -> Samples:
    slope = -1 / decay_length
    return [sample * math.exp(slope * index) for index, sample in enumerate(samples)]


@cache
def render_note(instrument: Instrument, pitch: int, end_pitch: int, held: int, rate: int) -> Samples:
    """A note between two MIDI pitches, held for so many samples. It starts and ends at zero."""
    attack, release = round(instrument.attack * rate), round(instrument.release * rate)
    curve = pitch_curve(instrument, pitch, end_pitch, held, max(held, attack) + release, rate)
    phases = list(accumulate(curve))
    samples = [0.0] * len(curve)
    for ratio, level, decay in instrument.partials:
        if max(curve) * ratio / math.tau < HIGHEST_FREQUENCY:
            mix(samples, decayed([math.sin(phase * ratio) for phase in phases], decay * rate), level=level)
    for ratio, level, decay, sharpness in instrument.noise:
        mix(samples, decayed(filtered_noise(curve, ratio, sharpness), decay * rate), level=level)
    for index in range(attack):
        samples[index] *= index / attack
    for index in range(release):
        samples[-1 - index] *= (index / release) ** 2
    return samples


def scaled(samples: Samples, level: float) -> Samples:
    return [sample * level for sample in samples]


def root_mean_square(samples: Samples) -> float:
    return math.sqrt(sum(sample * sample for sample in samples) / len(samples))


def loudest_moment(samples: Samples, rate: int) -> float:
    """The root mean square of the loudest tenth of a second."""
    window = rate // 10
    energy = [0.0, *accumulate(sample * sample for sample in samples + [0.0] * window)]
    return math.sqrt(max(after - before for before, after in zip(energy, energy[window:])) / window)


def from_decibels(decibels: float) -> float:
    return math.pow(10, decibels / 20)
