#include "load/keys.h"

#include "platformer/profile.h"
#include "json/structure.h"

#include <assert.h>
#include <string.h>

enum {
    MOST_KEYS = 48,
    LONGEST_TIME = 1000000,
};

const char *const ledge_facing_names[] = {"left", "right", NULL};
const char *const ledge_side_names[] = {"top", "bottom", "left", "right", NULL};
const char *const ledge_role_names[] = {"enemy", "item", "shot", "fixture", NULL};
const char *const ledge_actor_names[] = {"player", "enemy", "item", "shot", "any", NULL};

static const LedgeParameter level_parameters[] = {
    {LEDGE_PARAMETER(LedgeLevel, name, LEDGE_TEXT), .description = "The title; by default the file's name."},
    {LEDGE_PARAMETER(LedgeLevel, time, LEDGE_INTEGER), .minimum = 1, .maximum = LONGEST_TIME,
     .description = "The time limit in seconds; none by default."},
    {.name = "awake",
     .type = LEDGE_BOOLEAN,
     .offset = offsetof(LedgeLevel, map.awake),
     .description = "No entity ever sleeps, however far it is from the player."},
    {0},
};

static const Keyword level_keywords[] = {
    {"physics", "physics", "A physics profile's name, or changes to one."},
    {"tilesets", "tilesets", "Pictures that are cut into numbered tiles, for layers and entities to show."},
    {"areas", "areas", "Further rooms, by name. The first room is called \"main\"."},
    {0},
};

static const Keyword room_keywords[] = {
    {"tiles", "rows",
     "The rows from top to bottom, a character to a cell. Short rows are padded with empty cells."},
    {"entities", "entities", "Entities that need a fractional place, or settings of their own."},
    {"layers", "layers", "Blocks, tiles or pictures that are only drawn: behind the action or in front."},
    {"covered", "covered",
     "Rows with \"#\" for each cell whose block is not drawn, because the layers show it."},
    {"background", "color", "A colour in place of the theme's sky, backdrops and scenery."},
    {"theme", "theme", "The look of the terrain and the backdrop."},
    {"music", "music",
     "A shipped tune's name, or an OGG or WAV file beside the level; by default the theme's."},
    {"scroll", "scroll",
     "The picture moves by itself. Its edge pushes the player, and crushes against a wall."},
    {"locks", "locks", "Rectangles that hold the player and the picture until a fight is won."},
    {"screens", "screens", "The picture stands still, and moves a screen at a time."},
    {0},
};

static const Keyword area_keywords[] = {
    {"legend", "legend", "What characters stand for in this room alone."},
    {0},
};

static const Keyword definition_keywords[] = {
    {"include", "files",
     "Files of definitions, in the level's folder or below. A later one overrides an earlier."},
    {"legend", "legend",
     "The block or entity that each character stands for. It overrides the standard symbols."},
    {"blocks", "blocks", "Block types, by name."},
    {"entity_types", "kinds", "Kinds of entity, by name."},
    {"art_tile", "art_tile", "How many pixels span a tile in the pictures that this file names by path."},
    {"profiles", "profiles", "Physics profiles, by name."},
    {"themes", "themes",
     "Themes for a room's \"theme\" to name: a sky, backdrops, scenery, pictures and a tune."},
    {0},
};

static const Keyword profile_keywords[] = {
    {"extends", "profile_name", "The profile to start from; \"default\" if it is left out."},
    {0},
};

static const Keyword block_keywords[] = {
    {"extends", "block_name",
     "The block to start from. A property given here replaces that block's, rules included."},
    {"sides", "sides", "With solid collision, the sides that stop a body; by default all four."},
    {"while", "whiles", "{SWITCH: BLOCK}: it acts as that block while the switch is on."},
    {"rules", "rules", "What it does when something touches it. The first rule that matches fires."},
    {0},
};

static const Keyword rule_keywords[] = {
    {"on", "trigger", "What sets the rule off."},
    {"if", "conditions", "What must all be so for it to fire."},
    {"do", "actions", "Its actions, which take effect in order."},
    {0},
};

static const Keyword condition_keywords[] = {
    {"by", "actors", "Who may set it off, or a list of those; by default only the player."},
    {0},
};

static const LedgeParameter kind_parameters[] = {
    {LEDGE_PARAMETER(LedgeKind, description, LEDGE_TEXT), .description = "What the entity is, for listings."},
    {LEDGE_PARAMETER(LedgeKind, sprite, LEDGE_SPRITE),
     .description = "A shipped sprite's name, or a PNG beside the level."},
    {LEDGE_PARAMETER(LedgeKind, frames, LEDGE_INTEGER), .maximum = 8192,
     .description = "The frames that lie side by side in that PNG; by default they are square."},
    {LEDGE_PARAMETER(LedgeKind, frame_ticks, LEDGE_INTEGER), .minimum = 1, .maximum = 3600, .initial = 8,
     .description = "How long each of those frames shows."},
    {0},
};

static const Keyword body_keywords[] = {
    {"size", "size", "[width, height] of the hitbox, in pixels."},
    {"hurt", "shape",
     "The part that meets the player, in pixels from the hitbox's top left when facing right."},
    {0},
};

static const Keyword kind_keywords[] = {
    {"extends", "kind_name", "The entity to start from."},
    {0},
};

static const Keyword behaviour_keywords[] = {
    {"role", "role", "What it is to others; by default an enemy."},
    {"states", "states",
     "What it may be doing, by name. One that it inherits keeps the keys that are left out."},
    {"start", "name", "The state that it starts in, if it has several."},
    {"rules", "entity_rules", "Rules for every state, tried after the state's own."},
    {"counters", "own_counters", "The counters of which each such entity has its own, in its own rules."},
    {0},
};

static const Keyword entity_keywords[] = {
    {"type", "kind_name", "What the entity is."},
    {"facing", "facing", "The way that it starts: right for the player, and left for the rest."},
    {0},
};

static const Keyword placement_keywords[] = {
    {"at", "place", "[column, row], perhaps fractional. Its bottom centre goes to that of the cell."},
    {"picture", "entity_picture", "A tile of the level's tilesets to show in place of its sprite."},
    {0},
};

static const Keyword shape_keywords[] = {
    {"box", "box", "[x, y, width, height]"},
    {"circle", "circle", "[x, y, radius]"},
    {"polygon", "polygon", "From 3 to 8 corners, each [x, y], of a convex outline."},
    {"mask", "mask", "Rows of pixels: # is set, and . is clear."},
    {0},
};

const KeySet ledge_level_keys = {level_parameters, {room_keywords, level_keywords, definition_keywords}};
const KeySet ledge_area_keys = {NULL, {room_keywords, area_keywords}};
const KeySet ledge_definition_file_keys = {NULL, {definition_keywords}};
const KeySet ledge_profile_keys = {ledge_profile_parameters, {profile_keywords}};
const KeySet ledge_block_keys = {ledge_block_parameters, {block_keywords}};
const KeySet ledge_rule_keys = {NULL, {rule_keywords}};
const KeySet ledge_condition_keys = {NULL, {condition_keywords}};
const KeySet ledge_shape_keys = {NULL, {shape_keywords}};
const KeySet ledge_kind_keys = {kind_parameters, {kind_keywords, body_keywords}};
const KeySet ledge_behaviour_keys = {kind_parameters, {kind_keywords, body_keywords, behaviour_keywords}};
const KeySet ledge_legend_entity_keys = {kind_parameters, {entity_keywords, body_keywords}};
const KeySet ledge_placed_entity_keys = {kind_parameters,
                                         {entity_keywords, placement_keywords, body_keywords}};

bool ledge_keys_have(const KeySet *keys, const char *key) {
    for (const Keyword *const *table = keys->keywords; *table; table++) {
        for (const Keyword *keyword = *table; keyword->name; keyword++) {
            if (strcmp(keyword->name, key) == 0) {
                return true;
            }
        }
    }
    return ledge_parameter_find(keys->parameters, key) != NULL;
}

bool ledge_keys_check(const LedgeDocument *document, const LedgeJson *object, const KeySet *keys,
                      const LedgeParameter *further) {
    const char *names[MOST_KEYS + 1] = {0};
    size_t count = 0;
    for (const Keyword *const *table = keys->keywords; *table; table++) {
        for (const Keyword *keyword = *table; keyword->name; keyword++) {
            names[count++] = keyword->name;
        }
    }
    for (const LedgeParameter *parameter = keys->parameters; parameter && parameter->name; parameter++) {
        assert(count < MOST_KEYS);
        names[count++] = parameter->name;
    }
    ledge_json_check_keys_advised(document, object, further, names, ledge_keys_advise, keys);
    return ledge_json_type(object) == LEDGE_JSON_OBJECT;
}
