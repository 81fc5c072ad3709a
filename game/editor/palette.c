#include "editor/palette.h"

#include "editor/made.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define OWN_GROUP "This level's own"
#define MADE_GROUP "Made in play"

enum {
    CAPTION_LENGTH = 5
};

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
    {MADE_GROUP, NAMES("spring_pressed", "crumbling_shaking", "crumbled", "checkpoint_reached", "switch_on",
                       "on_block_solid", "off_block_open", "timed_switch_pressed", "timed_block_solid",
                       "timed_gate_open", "plate_down", "plate_gate_open", "bridge_lever_pulled", "fireball",
                       "cannonball", "boss_fire", "bolt", "spanner", "shockwave", "blast")},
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
static void add(Palette *palette, const LedgeLevel *level, const char *group, const char *name, bool is_own) {
    int32_t block = ledge_level_find_block(level, name);
    int32_t kind = block == LEDGE_NONE ? ledge_level_find_kind(level, name) : LEDGE_NONE;
    const Piece *piece = block == LEDGE_NONE && kind == LEDGE_NONE ? piece_find(name) : NULL;
    const char *description = block != LEDGE_NONE  ? level->blocks[block].description
                              : kind != LEDGE_NONE ? level->kinds[kind].description
                              : piece              ? piece->description
                                                   : NULL;
    const char *sprite = block != LEDGE_NONE
                             ? (level->blocks[block].visible ? level->blocks[block].sprite : NULL)
                         : kind != LEDGE_NONE ? level->kinds[kind].sprite
                                              : name;
    if (block != LEDGE_NONE || kind != LEDGE_NONE || piece) {
        (void)LEDGE_LIST_APPEND(palette->items, (PaletteItem){group, name, description ? description : "",
                                                              piece, sprite ? sprite : "", is_own});
    }
}

static const char *name_of(const LedgeLevel *level, uint32_t thing) {
    return thing < level->block_count ? level->blocks[thing].name
                                      : level->kinds[thing - level->block_count].name;
}

/* Adds the level's own things that are made in play, or the others. */
static void add_own(Palette *palette, const LedgeLevel *level, const char *group, const bool *is_made,
                    bool made) {
    /* The first block is the empty one. */
    for (uint32_t thing = 1; thing < level->block_count + level->named_kind_count; thing++) {
        if ((is_made && is_made[thing]) == made && !is_shipped(name_of(level, thing))) {
            add(palette, level, group, name_of(level, thing), true);
        }
    }
}

void palette_list(Palette *palette, const LedgeLevel *level, const LedgeOutline *outline) {
    palette->items.count = 0;
    palette->is_current = true;
    bool *is_made = made_in_play(level, outline);
    add_own(palette, level, OWN_GROUP, is_made, false);
    for (size_t index = 0; index < LEDGE_COUNT(groups); index++) {
        if (strcmp(groups[index].title, MADE_GROUP) == 0) {
            add_own(palette, level, groups[index].title, is_made, true);
        }
        for (const char *const *name = groups[index].names; *name; name++) {
            add(palette, level, groups[index].title, *name, false);
        }
    }
    free(is_made);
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

/* Whether another item with the same picture has a word that starts so, or with no length is there at all. */
static bool has_twin(const Palette *palette, const PaletteItem *item, const char *word, size_t length) {
    for (const PaletteItem *other = palette->items.items; other < palette->items.items + palette->items.count;
         other++) {
        if (other != item && strcmp(other->sprite, item->sprite) == 0 &&
            has_word(other->name, word, length)) {
            return true;
        }
    }
    return false;
}

static size_t length_of_first(const char *word, int32_t characters) {
    const char *end = word;
    while (characters-- > 0 && *end && !strchr(" _", *end)) {
        ledge_utf8_next(&end);
    }
    return (size_t)(end - word);
}

UiString palette_item_caption(const Palette *palette, const PaletteItem *item) {
    UiString initials = {{0}};
    const char *word = item->is_own && has_twin(palette, item, "", 0) ? item->name : "";
    for (word += strspn(word, " _"); *word; word += strspn(word, " _")) {
        size_t length = length_of_first(word, CAPTION_LENGTH);
        bool is_all = word == item->name && !strpbrk(word, " _");
        if (is_all || !has_twin(palette, item, word, length)) {
            return ui_print("%.*s", (int)length, word);
        }
        initials = ui_print("%s%.*s", initials.text, (int)length_of_first(word, 2), word);
        word += strcspn(word, " _");
    }
    return initials;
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
