#include "editor/palette.h"

#include <string.h>
#include <strings.h>

#define OWN_GROUP "This level's own"

typedef struct Group {
    const char *title;
    const char *const *names; /* of pieces, blocks and kinds. It ends with NULL */
} Group;

#define NAMES(...)          \
    (const char *const[]) { \
        __VA_ARGS__, NULL   \
    }

static const Group groups[] = {
    {"Ground", NAMES("ground", "stair", "wall", "brick", "one_way", "steep rise", "steep fall", "gentle rise",
                     "gentle fall", "ice", "mud", "water", "ladder", "ladder_top", "crumbling")},
    {"Start and goal", NAMES("player", "goal", "checkpoint", "sign", "villager")},
    {"Prizes", NAMES("coin", "coin_box", "power_box", "star_box", "life_box", "gem", "heart", "mushroom",
                     "fire_flower", "star", "life", "mushroom_box", "coin_brick", "ten_coin_brick",
                     "power_brick", "star_brick", "life_brick", "hidden_box", "hidden_life_box")},
    {"Enemies", NAMES("walker", "shellback", "ledge_shellback", "spiky", "plant", "winged_walker",
                      "winged_shellback", "winged_ledge_shellback", "winged_spiky", "hopper", "charger",
                      "thrower", "swooper", "fish", "bomb", "ghost", "turret", "boss", "warden")},
    {"Hazards", NAMES("spikes", "lava", "fire_bar", "cannon", "drop_trap")},
    {"Pipes and doors", NAMES("plain pipe", "warp pipe", "narrow pipe", "door", "teleporter")},
    {"Movers", NAMES("platform", "circling_platform", "falling_platform", "spring", "note_block",
                     "conveyor_left", "conveyor_right", "crate")},
    {"Switches and keys",
     NAMES("key", "locked_door", "switch", "on_block", "off_block", "timed_switch", "timed_block",
           "timed_gate", "plate", "plate_gate", "bridge_lever", "bridge")},
    {"Scenery", NAMES("back_wall", "support", "sign_arrow", "cannon_base", "used")},
    {"Single parts",
     NAMES("slope_up", "slope_down", "gentle_up_low", "gentle_up_high", "gentle_down_high", "gentle_down_low",
           "pipe_top_left", "pipe_top_right", "pipe_left", "pipe_right", "pipe_mouth_upper",
           "pipe_mouth_lower", "pipe_upper", "pipe_lower", "pipe_narrow_top", "pipe_narrow", "pipe")},
    {"Made in play",
     NAMES("spring_pressed", "crumbling_shaking", "crumbled", "checkpoint_reached", "switch_on",
           "on_block_solid", "off_block_open", "timed_switch_pressed", "timed_block_solid", "timed_gate_open",
           "plate_down", "plate_gate_open", "bridge_lever_pulled", "fireball", "cannonball", "boss_fire",
           "bolt", "spanner", "shockwave", "blast")},
};

static bool is_shipped(const char *name) {
    for (size_t index = 0; index < LEDGE_COUNT(groups); index++) {
        for (const char *const *other = groups[index].names; *other; other++) {
            if (strcmp(*other, name) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* Passes over a name that the level lacks. A level's own name wins over a piece's. */
static void add(Palette *palette, const LedgeLevel *level, const char *group, const char *name) {
    int32_t block = ledge_level_find_block(level, name);
    int32_t kind = block == LEDGE_NONE ? ledge_level_find_kind(level, name) : LEDGE_NONE;
    const Piece *piece = block == LEDGE_NONE && kind == LEDGE_NONE ? piece_find(name) : NULL;
    const char *description = block != LEDGE_NONE  ? level->blocks[block].description
                              : kind != LEDGE_NONE ? level->kinds[kind].description
                              : piece              ? piece->description
                                                   : NULL;
    if (block != LEDGE_NONE || kind != LEDGE_NONE || piece) {
        (void)LEDGE_LIST_APPEND(palette->items,
                                (PaletteItem){group, name, description ? description : "", piece});
    }
}

void palette_list(Palette *palette, const LedgeLevel *level) {
    palette->items.count = 0;
    palette->is_current = true;
    /* The first block is the empty one. */
    for (uint32_t index = 1; index < level->block_count + level->named_kind_count; index++) {
        const char *name = index < level->block_count ? level->blocks[index].name
                                                      : level->kinds[index - level->block_count].name;
        if (!is_shipped(name)) {
            add(palette, level, OWN_GROUP, name);
        }
    }
    for (size_t index = 0; index < LEDGE_COUNT(groups); index++) {
        for (const char *const *name = groups[index].names; *name; name++) {
            add(palette, level, groups[index].title, *name);
        }
    }
}

/* Whether a word of the text starts so. */
static bool has_word(const char *text, const char *start, size_t length) {
    for (; *text; text += strspn(text, " _")) {
        if (strncasecmp(text, start, length) == 0) {
            return true;
        }
        text += strcspn(text, " _");
    }
    return false;
}

bool palette_item_matches(const PaletteItem *item, const char *query) {
    for (query += strspn(query, " _"); *query; query += strspn(query, " _")) {
        size_t length = strcspn(query, " _");
        if (!has_word(item->name, query, length) && !has_word(item->group, query, length) &&
            !has_word(item->description, query, length)) {
            return false;
        }
        query += length;
    }
    return true;
}

void hand_take(Hand *hand, const char *name, const char *thing, const Piece *piece) {
    hand_free(hand);
    ledge_text_append(&hand->name, name);
    ledge_text_append(&hand->thing, thing);
    hand->piece = piece;
}

void hand_free(Hand *hand) {
    ledge_text_free(&hand->name);
    ledge_text_free(&hand->thing);
    *hand = (Hand){0};
}
