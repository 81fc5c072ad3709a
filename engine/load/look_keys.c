#include "load/look_keys.h"

#include "content/looks.h"

const char *const ledge_anchor_names[] = {"bottom", "centre", "top", NULL};
const char *const ledge_repeat_names[] = {"none", "x", "y", "both", NULL};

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
