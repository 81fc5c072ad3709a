"""Reads the notes of effects and tunes. docs/sound.md describes the notation."""

import re
from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Semitones above the root of the chord's third, fifth and seventh; a triad's "seventh" is its octave.
QUALITIES = {
    "": (4, 7, 12),
    "m": (3, 7, 12),
    "7": (4, 7, 10),
    "m7": (3, 7, 10),
    "maj7": (4, 7, 11),
    "dim": (3, 6, 12),
    "sus": (5, 7, 12),
}


@dataclass
class Step:
    """Something sounded: its text, and its start and end in bars."""

    text: str
    start: float
    end: float


def split_name(name: str) -> tuple[int, str]:
    """The pitch class that a note or chord begins with, and the rest of its name."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if match is None:
        raise ValueError(f"'{name}' is not a note or a chord")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]], match[3]


def read_pitch(name: str) -> int:
    """The MIDI pitch of a name such as F#4."""
    pitch_class, octave = split_name(name)
    if not octave.isdigit():
        raise ValueError(f"'{name}' needs an octave, as in C4")
    return pitch_class + 12 * (int(octave) + 1)


def chord_tone(chord: str, degree: int, lowest: int) -> int:
    """Degree 1, 3, 5 or 7 of a chord (8, 10, 12, 14 an octave up) whose root is at or just above lowest."""
    root, quality = split_name(chord)
    octaves, place = divmod(degree - 1, 7)
    if quality not in QUALITIES or place % 2:
        raise ValueError(f"the chord '{chord}' is unknown or has no degree {degree}")
    return lowest + (root - lowest) % 12 + (0, *QUALITIES[quality])[place // 2] + 12 * octaves


def read_bars(text: str) -> list[list[str]]:
    """Bars end at a '|' or at the end of a line."""
    return [bar.split() for bar in re.split(r"[|\n]", text) if bar.strip()]


def read_steps(bars: list[list[str]], first_bar: int = 0) -> list[Step]:
    """The steps of a bar share its time equally; '-' holds the step before and '.' is a rest."""
    steps: list[Step] = []
    for number, bar in enumerate(bars, first_bar):
        for index, text in enumerate(bar):
            end = number + (index + 1) / len(bar)
            if text != "-":
                steps.append(Step(text, number + index / len(bar), end))
            elif steps:
                steps[-1].end = end
    return [step for step in steps if step.text != "."]
