#!/usr/bin/env python3
"""Rebuilds the sprite sheets and sprites.json from the sources in this folder."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import blocks
import campaign
import cast
import coast
import editor_font
import editor_icons
import effects
import folk
import fonts
import heroes
import interface
import library
import mechanisms
import peak
import starter
import strokes
import tittle
import tutorial
import warden
import wood
import world_map
from palette import COLOURS, Palette
from picture import side_by_side
from sheet import Entry, Sprite, encode_png, pack
from themes import THEMES

ROOT = Path(__file__).resolve().parents[3]


def sheets() -> Iterator[tuple[str, Iterable[Sprite]]]:
    yield "font.png", fonts.sprites()
    yield "interface.png", interface.sprites()
    yield "heroes.png", heroes.sprites()
    yield "cast.png", cast.sprites()
    yield "library.png", [*library.sprites(), *warden.sprites()]
    yield "blocks.png", [*blocks.sprites(), *mechanisms.sprites()]
    yield "folk.png", folk.sprites()
    yield "effects.png", effects.sprites()
    yield "map.png", world_map.sprites({theme.name: theme.country for theme in THEMES})
    yield "editor.png", [*editor_font.sprites(), *editor_icons.sprites()]
    for theme in THEMES:
        yield f"{theme.name}.png", theme.sprites()
        yield f"{theme.name}_backdrop.png", theme.layer_sprites()


def checked(sprites: Iterable[Sprite], colours: Palette) -> Iterator[Sprite]:
    for sprite in sprites:
        sprite.check_colours(colours)
        yield sprite


def files(named_sheets: Iterable[tuple[str, Iterable[Sprite]]], colours: Palette) -> dict[str, bytes]:
    contents: dict[str, bytes] = {}
    index: dict[str, Entry] = {}
    for name, sprites in named_sheets:
        picture, entries = pack(name, checked(sprites, colours))
        contents[name] = encode_png(picture, colours, indexed=True)
        index |= entries
    lines = ",\n".join(f"    {json.dumps(name)}: {json.dumps(entry)}" for name, entry in index.items())
    contents["sprites.json"] = f'{{\n  "format": 1,\n  "sprites": {{\n{lines}\n  }}\n}}\n'.encode()
    return contents


def strips(sprites: Iterable[Sprite], indexed: bool = False) -> dict[str, bytes]:
    return {
        f"{sprite.name}.png": encode_png(side_by_side(sprite.pictures), COLOURS, indexed)
        for sprite in checked(sprites, COLOURS)
    }


# What draws each game's pictures, and where they are kept.
GAMES: dict[str, tuple[Callable[[], dict[str, bytes]], str]] = {
    "starter": (lambda: strips(starter.sprites()), "assets/starter_game/sprites"),
    "tutorial": (lambda: strips(tutorial.sprites()), "docs/images/make-a-game/sprites"),
    "campaign": (
        lambda: strips(
            [*campaign.sprites(), *coast.sprites(), *wood.sprites(), *peak.sprites()], indexed=True
        ),
        "levels/campaign/sprites",
    ),
    "tittle": (lambda: files(tittle.sheets(), tittle.COLOURS), "levels/games/tittle/sprites"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="where to write (assets/sprites)")
    parser.add_argument("--game", choices=GAMES, help="draw that game's pictures instead")
    arguments = parser.parse_args()
    draw, home = GAMES.get(
        arguments.game, (lambda: files(sheets(), COLOURS | strokes.COLOURS), "assets/sprites")
    )
    folder: Path = arguments.folder or ROOT / home
    try:
        contents = draw()
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in contents.items():
            unfinished = folder / f"{name}.part"
            unfinished.write_bytes(content)
            unfinished.replace(folder / name)
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
