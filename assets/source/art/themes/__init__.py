"""The shipped themes."""

from themes import castle, forest, foundry, frost, haunted, outdoors, reef, shore, sky, starlight, underground

THEMES = [
    module.THEME
    for module in (
        outdoors,
        underground,
        sky,
        castle,
        shore,
        reef,
        forest,
        haunted,
        frost,
        foundry,
        starlight,
    )
]
