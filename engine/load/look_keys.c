#include "load/look_keys.h"

#include "content/looks.h"

const char *const ledge_anchor_names[] = {"bottom", "centre", "top", NULL};
const char *const ledge_repeat_names[] = {"none", "x", "y", "both", NULL};
const char *const ledge_order_names[] = {"right-down", "right-up", "left-down", "left-up", NULL};
const char *const ledge_layer_contents[] = {"tiles", "sprite", "grid", "objects", "tile", NULL};

static const LedgeParameter art_parameters[] = {
    {LEDGE_PARAMETER(LedgeArt, sprite, LEDGE_SPRITE),
     .description = "A sprite's name, or a PNG beside this file."},
    {LEDGE_PARAMETER(LedgeArt, frames, LEDGE_INTEGER), .maximum = 8192,
     .description = "The frames that lie side by side in that PNG."},
    {LEDGE_PARAMETER(LedgeArt, frame_ticks, LEDGE_INTEGER), .minimum = 1, .maximum = 3600, .initial = 8,
     .description = "How long each of those frames shows."},
    {LEDGE_PARAMETER(LedgeArt, art_tile, LEDGE_INTEGER), .minimum = 4, .maximum = 256,
     .description =
         "How many of that PNG's pixels span a tile; by default the theme's number, the game's, or 16."},
    {0},
};

static const LedgeParameter theme_parameters[] = {
    {LEDGE_PARAMETER(LedgeArt, art_tile, LEDGE_INTEGER), .minimum = 4, .maximum = 256,
     .description = "How many pixels span a tile in the PNGs that this theme names; by default the game's "
                    "number, or 16."},
    {0},
};

static const Keyword motion_keywords[] = {
    {"parallax", "parallax",
     "The share of the camera's movement that it follows, or [x, y]. 1 is the action's, and 0 stands still."},
    {"drift", "drift", "Pixels that it moves to the right each tick, or [x, y]."},
    {"offset", "offset", "[x, y] in pixels, from where it would be."},
    {"anchor", "anchor", "The part of the room in which it is in its place; by default the bottom."},
    {"repeat", "repeat",
     "The ways in which it goes on for ever. By default \"x\" for a backdrop, and \"none\" for a layer."},
    {"opacity", "opacity", "From 0, which is unseen, to 1."},
    {"tint", "color", "A colour that multiplies its own, such as \"#8090c0\"."},
    {"front", "flag", "It is drawn in front of the action."},
    {0},
};

static const Keyword layer_keywords[] = {
    {"tiles", "rows", "Rows of blocks, in the room's legend. They are only drawn."},
    {"legend", "legend", "What characters stand for in this layer alone."},
    {"grid", "grid", "Rows of the tilesets' tiles, a word to a cell, as in \". 7 7h 3+12 5x8\"."},
    {"cell", "grid_cell", "The size of the grid's cells in pixels, or [width, height]; by default 16."},
    {"order", "order", "The order in which the grid's tiles are drawn; by default \"right-down\"."},
    {"objects", "objects", "Tiles that each have a place and a size, from the back."},
    {"tile", "tile", "One tile, with its top left at the room's."},
    {"origin", "offset",
     "In place of \"anchor\": the [x, y] that is mid-view when the layer is in its place."},
    {"within", "cells", "The [column, row, width, height] of the room outside which it is not drawn."},
    {"fades", "flag", "It turns faint while the hero is behind it."},
    {0},
};

static const Keyword theme_keywords[] = {
    {"extends", "theme", "The theme that supplies what this one leaves out; by default \"outdoors\"."},
    {"sky", "color", "The colour behind the backdrops, such as \"#102040\"."},
    {"backdrops", "backdrops", "Pictures behind the room, from the back."},
    {"scenery", "scenery", "Pictures that are scattered on open ground."},
    {"sprites", "skins", "Its own picture for a block, an entity or a sprite, by name."},
    {"music", "music", "A tune's name, or an OGG or WAV file beside this file."},
    {0},
};

const KeySet ledge_art_keys = {art_parameters, {NULL}};
const KeySet ledge_backdrop_keys = {art_parameters, {motion_keywords}};
const KeySet ledge_layer_keys = {art_parameters, {layer_keywords, motion_keywords}};
const KeySet ledge_theme_keys = {theme_parameters, {theme_keywords}};

static const LedgeParameter tileset_parameters[] = {
    {LEDGE_PARAMETER(LedgeTileset, first, LEDGE_INTEGER), .minimum = 1, .maximum = LEDGE_TILE_NUMBER_LIMIT,
     .initial = 1, .description = "The number of its first tile. The others follow, row by row."},
    {LEDGE_PARAMETER(LedgeTileset, margin, LEDGE_INTEGER), .maximum = 8192,
     .description = "The pixels left of the first tile, and above it."},
    {LEDGE_PARAMETER(LedgeTileset, spacing, LEDGE_INTEGER), .maximum = 8192,
     .description = "The pixels between two tiles."},
    {LEDGE_PARAMETER(LedgeTileset, columns, LEDGE_INTEGER), .maximum = 8192,
     .description = "The tiles in a row; by default as many as fit."},
    {LEDGE_PARAMETER(LedgeTileset, fit, LEDGE_BOOLEAN),
     .description = "In a grid, each tile is stretched to its cell."},
    {LEDGE_PARAMETER(LedgeTileset, keep_shape, LEDGE_BOOLEAN),
     .description = "A tile that is stretched keeps its shape, in the middle of its space."},
    {0},
};

static const Keyword tileset_keywords[] = {
    {"image", "image", "A PNG, GIF, JPEG or Aseprite file, by its path from the level's folder."},
    {"size", "pixel_size",
     "A tile's size in the picture, or [width, height]; by default \"art_tile\", or 16."},
    {"art_tile", "pixel_size",
     "How many of the picture's pixels span a cell of the room, or [across, down]; by default \"size\"."},
    {"offset", "offset", "[x, y] by which its tiles are moved in a grid, in the game's pixels."},
    {"transparent", "color", "A colour that is not drawn."},
    {"tiles", "listed_tiles", "Tiles that have a picture or an animation of their own."},
    {0},
};

static const Keyword listed_tile_keywords[] = {
    {"id", "tile_id", "Which tile of the tileset it is, from 0."},
    {"image", "image", "A picture of its own."},
    {"part", "part", "[x, y, width, height] within the picture; by default all of it."},
    {"animation", "animation", "Its frames, each [id, milliseconds]."},
    {0},
};

static const Keyword tile_object_keywords[] = {
    {"tile", "tile", "Its number, or that and its flips, as in \"12h\"."},
    {"at", "point", "[x, y] of its top left in pixels: from the room's, or from an entity's \"at\"."},
    {"size", "extent", "[width, height] in pixels; by default the tile's own."},
    {"rotation", "rotation", "Degrees clockwise about its middle."},
    {"opacity", "opacity", "From 0, which is unseen, to 1."},
    {0},
};

static const Keyword bound_keywords[] = {
    {"cells", "cells",
     "[column, row, width, height] of the blocks whose picture it is. It goes when they have."},
    {0},
};

const KeySet ledge_tileset_keys = {tileset_parameters, {tileset_keywords}};
const KeySet ledge_listed_tile_keys = {NULL, {listed_tile_keywords}};
const KeySet ledge_tile_object_keys = {NULL, {tile_object_keywords, bound_keywords}};
const KeySet ledge_entity_picture_keys = {NULL, {tile_object_keywords}};
