/* One sprite, from what an index says of it, the shipped one that it replaces, and its picture's shape. */
#include "content/sprites.h"

#include "ledge/file.h"
#include "ledge/hash.h"

#include <stdlib.h>
#include <string.h>

/* A picture that is more tiles high than this is a scene, and no strip of frames. */
#define TALLEST_GUESSED_FRAME 6
#define VARIANT_LIMIT 64

typedef struct Size {
    int32_t width, height;
} Size;

static const char *const layout_names[] = {"strip", "1x1", "3x3", "4x4", "5x3", NULL};
static const Size layout_tiles[] = {{LEDGE_JOIN_PICTURES, 1}, {1, 1}, {3, 3}, {4, 4}, {5, 3}};

/* A draft, and the facts that its frames are worked out from. */
typedef struct Cutter {
    SpriteDraft *draft;
    const SpriteSettings *settings;
    const LedgeSheet *sheet;
    int32_t art_tile;
    Size room;       /* from the first frame's corner to the picture's; or a frame, if there are cels */
    Size size;       /* as it is given, or 0 */
    int32_t frames;  /* likewise */
    bool has_layout; /* likewise */
} Cutter;

const LedgeJson *ledge_sprite_setting(const SpriteSettings *settings, const char *key) {
    const LedgeJson *value = NULL;
    for (size_t index = 0; !value && index < settings->count; index++) {
        value = ledge_json_get(settings->objects[index], key);
    }
    return value;
}

bool ledge_sprite_entry_check(const LedgeDocument *document, const LedgeJson *entry) {
    static const char *const keys[] = {"sheet",  "at",         "size",     "frames",   "ticks",
                                       "loop",   "anchor",     "offset",   "art_tile", "joins",
                                       "layout", "group",      "variants", "parallax", "drift",
                                       "fall",   "characters", "widths",   "baseline", NULL};
    if (!ledge_json_expect(document, entry, LEDGE_JSON_OBJECT)) {
        return false;
    }
    ledge_json_check_keys(document, entry, NULL, keys);
    return true;
}

int32_t ledge_sprite_read_art_tile(const LedgeDocument *document, const LedgeJson *value, int32_t otherwise) {
    ledge_json_read_integer(document, value, LEDGE_ART_TILE_LEAST, LEDGE_ART_TILE_MOST, &otherwise);
    return otherwise;
}

static void read_pair(const SpriteSettings *settings, const char *key, int32_t minimum, int32_t *x,
                      int32_t *y) {
    const LedgeDocument *document = settings->document;
    const LedgeJson *value = ledge_sprite_setting(settings, key);
    if (!ledge_json_expect(document, value, LEDGE_JSON_ARRAY)) {
        return;
    }
    if (ledge_json_count(value) != 2) {
        ledge_json_error(document, value, "\"%s\" must be two numbers, [x, y]", key);
        return;
    }
    const LedgeJson *first = ledge_json_first(value);
    int32_t pair[2] = {0};
    bool read = ledge_json_read_integer(document, first, minimum, LEDGE_IMAGE_SIDE_LIMIT, &pair[0]);
    if (ledge_json_read_integer(document, ledge_json_next(first), minimum, LEDGE_IMAGE_SIDE_LIMIT,
                                &pair[1]) &&
        read) {
        *x = pair[0];
        *y = pair[1];
    }
}

static void inherit(SpriteDraft *draft, const LedgeSprite *original) {
    LedgeSprite *sprite = &draft->sprite;
    if (!draft->cut.cels.count) {
        sprite->ticks = original ? original->ticks : LEDGE_SPRITE_TICKS;
        sprite->loop = !original || original->loop;
    }
    if (original) {
        sprite->centred = original->centred;
        sprite->joins = original->joins;
        sprite->group = original->group;
        sprite->parallax = original->parallax;
        sprite->drift = original->drift;
    }
}

static void read_manner(LedgeSprite *sprite, const SpriteSettings *settings) {
    static const char *const anchors[] = {"bottom", "centre", NULL};
    const LedgeDocument *document = settings->document;
    read_pair(settings, "offset", -LEDGE_IMAGE_SIDE_LIMIT, &sprite->offset_x, &sprite->offset_y);
    ledge_json_read_boolean(document, ledge_sprite_setting(settings, "loop"), &sprite->loop);
    ledge_json_read_fixed(document, ledge_sprite_setting(settings, "parallax"), 0, LEDGE_FIXED(4),
                          &sprite->parallax);
    ledge_json_read_fixed(document, ledge_sprite_setting(settings, "drift"), LEDGE_FIXED(-16),
                          LEDGE_FIXED(16), &sprite->drift);
    int32_t anchor = sprite->centred;
    ledge_json_read_choice(document, ledge_sprite_setting(settings, "anchor"), anchors, &anchor);
    sprite->centred = anchor == 1;
}

static void read_joining(Cutter *cutter) {
    const SpriteSettings *settings = cutter->settings;
    const LedgeDocument *document = settings->document;
    LedgeSprite *sprite = &cutter->draft->sprite;
    const LedgeJson *joins = ledge_sprite_setting(settings, "joins");
    const char *group = ledge_json_string(joins);
    int32_t layout = LEDGE_LAYOUT_STRIP;
    cutter->has_layout =
        ledge_json_read_choice(document, ledge_sprite_setting(settings, "layout"), layout_names, &layout);
    cutter->draft->cut.layout = (LedgeLayout)layout;
    sprite->joins |= cutter->has_layout || group;
    if (ledge_json_type(joins) == LEDGE_JSON_BOOLEAN) {
        sprite->joins = ledge_json_is_true(joins);
    } else if (joins && !group) {
        ledge_json_mismatch(document, joins, "a group's name, true or false");
    }
    if (!group && sprite->joins && !sprite->group) {
        group = ledge_path_name(sprite->name);
    }
    ledge_json_read_string(document, ledge_sprite_setting(settings, "group"), &group);
    sprite->group = group ? ledge_hash_text(LEDGE_HASH_START, group) | 1 : sprite->group;
    ledge_json_read_integer(document, ledge_sprite_setting(settings, "variants"), 0, VARIANT_LIMIT,
                            &sprite->variants);
}

/* At the setting that is to blame, or else at the sprite's entry, or else at its picture. Returns false. */
static bool refuse(const Cutter *cutter, const char *key, const char *format, ...) LEDGE_PRINTF(3, 4);
static bool refuse(const Cutter *cutter, const char *key, const char *format, ...) {
    const SpriteSettings *settings = cutter->settings;
    const LedgeJson *value = key ? ledge_sprite_setting(settings, key) : NULL;
    LedgeText text = {0};
    va_list arguments;
    va_start(arguments, format);
    ledge_text_format_list(&text, format, arguments);
    va_end(arguments);
    if (value) {
        ledge_json_error(settings->document, value, "%s", ledge_text_string(&text));
    } else if (settings->count) {
        ledge_json_key_error(settings->document, settings->objects[0], "%s", ledge_text_string(&text));
    } else {
        ledge_report_file(settings->document->diagnostics, LEDGE_ERROR, cutter->sheet->path, "%s",
                          ledge_text_string(&text));
    }
    ledge_text_free(&text);
    return false;
}

/* ---- Guessing ---- */

static bool is_scene(const Cutter *cutter) {
    const char *name = ledge_path_name(cutter->draft->sprite.name);
    return cutter->room.height > TALLEST_GUESSED_FRAME * cutter->art_tile ||
           strncmp(name, "backdrop.", strlen("backdrop.")) == 0 ||
           strncmp(name, "scenery.", strlen("scenery.")) == 0;
}

/* Frames of the resting picture's size; else of the original's shape; else square ones; else as many as the
 * original has. */
static int32_t guess_frames(const Cutter *cutter) {
    const LedgeSprite *original = cutter->settings->original;
    const LedgeSprite *resting = cutter->settings->resting;
    Size room = cutter->room;
    if (resting && resting->height == room.height && room.width % resting->width == 0) {
        return room.width / resting->width;
    }
    int32_t alike = original && room.height * original->width % original->height == 0
                        ? room.height * original->width / original->height
                        : 0;
    if (alike && room.width % alike == 0) {
        return room.width / alike;
    }
    if (is_scene(cutter) ||
        (original && original->frames == 1 && 2 * original->width > 3 * original->height)) {
        return 1;
    }
    if (room.width % room.height == 0) {
        return room.width / room.height;
    }
    return original && room.width % original->frames == 0 && room.width > 2 * room.height ? original->frames
                                                                                          : 1;
}

/* `width` is that of one frame if the frames are known, and otherwise of them all. */
static LedgeLayout guess_layout(const Cutter *cutter, int32_t width) {
    int32_t tile = cutter->size.height ? cutter->size.height : cutter->art_tile;
    int32_t height = cutter->room.height;
    if (cutter->settings->strict || (cutter->size.height && ledge_sprite_setting(cutter->settings, "at"))) {
        return LEDGE_LAYOUT_STRIP;
    }
    if (height == 4 * tile && width % height == 0) {
        return LEDGE_LAYOUT_4X4;
    }
    if (height % 3 == 0 && width % (height / 3 * 5) == 0 && width % height != 0) {
        return LEDGE_LAYOUT_5X3;
    }
    if (height == 3 * tile && width % height == 0) {
        return LEDGE_LAYOUT_3X3;
    }
    return width >= LEDGE_JOIN_PICTURES * height ? LEDGE_LAYOUT_STRIP : LEDGE_LAYOUT_1X1;
}

/* A strip of ten tiles is two frames of water, but ground with five variants. */
static int32_t guess_variants(const Cutter *cutter, int32_t tiles) {
    const LedgeSprite *original = cutter->settings->original;
    bool moves = !cutter->frames && original && original->frames > 1 && tiles % LEDGE_JOIN_PICTURES == 0;
    return moves ? 0 : ledge_clamp(tiles - LEDGE_JOIN_PICTURES, 0, VARIANT_LIMIT);
}

/* ---- Cutting ---- */

/* Sets the size of a tile, and gives that of a frame. */
static bool size_tiles(const Cutter *cutter, Size *frame) {
    LedgeSprite *sprite = &cutter->draft->sprite;
    LedgeLayout *layout = &cutter->draft->cut.layout;
    int32_t width = cutter->room.width / ledge_max(cutter->frames, 1);
    *layout = cutter->has_layout ? *layout : guess_layout(cutter, width);
    Size tiles = layout_tiles[*layout];
    int32_t side = ledge_max(cutter->room.height / tiles.height, 1);
    Size tile = cutter->size.width ? cutter->size : (Size){side, side};
    if (*layout != LEDGE_LAYOUT_STRIP) {
        sprite->variants = 0;
    } else if (!cutter->size.width && !ledge_sprite_setting(cutter->settings, "variants")) {
        sprite->variants = guess_variants(cutter, width / side);
    }
    sprite->width = tile.width;
    sprite->height = tile.height;
    *frame = (Size){(tiles.width + sprite->variants) * tile.width, tiles.height * tile.height};
    if (!cutter->size.width && (frame->height != cutter->room.height || width % frame->width != 0)) {
        return refuse(
            cutter, "layout",
            "\"%s\" is %d x %d pixels, and terrain that joins needs square tiles: one, a row of five "
            "or more, 3 x 3, 4 x 4 or 5 x 3",
            sprite->name, cutter->room.width, cutter->room.height);
    }
    return true;
}

static bool size_frames(const Cutter *cutter, Size *frame) {
    SpriteDraft *draft = cutter->draft;
    Size room = cutter->room;
    if (!cutter->size.width && cutter->frames && room.width % cutter->frames != 0) {
        return refuse(cutter, "frames", "the picture is %d pixels wide, which does not divide into %d frames",
                      room.width, cutter->frames);
    }
    draft->guessed = !cutter->size.width && !cutter->frames;
    *frame = cutter->size.width
                 ? cutter->size
                 : (Size){room.width / (cutter->frames ? cutter->frames : guess_frames(cutter)), room.height};
    draft->sprite.width = frame->width;
    draft->sprite.height = frame->height;
    return true;
}

static bool refuse_overrun(const Cutter *cutter) {
    const char *file = ledge_json_string(ledge_sprite_setting(cutter->settings, "sheet"));
    return refuse(cutter, NULL, "\"%s\" runs off \"%s\", which is %d x %d pixels", cutter->draft->sprite.name,
                  file ? file : ledge_path_name(cutter->sheet->path), cutter->sheet->width,
                  cutter->sheet->height);
}

/* At the picture's edge, frames go on in the next row. */
static bool place_frames(const Cutter *cutter, Size frame) {
    LedgeSprite *sprite = &cutter->draft->sprite;
    LedgeCut *cut = &cutter->draft->cut;
    frame = (Size){ledge_max(frame.width, 1), ledge_max(frame.height, 1)};
    int32_t columns = cutter->room.width / frame.width;
    int32_t rows = cutter->room.height / frame.height;
    bool is_part =
        cutter->settings->strict || (cutter->size.width && ledge_sprite_setting(cutter->settings, "at"));
    int32_t all = is_part ? 1 : ledge_min(columns * rows, LEDGE_IMAGE_SIDE_LIMIT);
    sprite->frames = cutter->frames ? cutter->frames : ledge_max(all, 1);
    if (rows > 0 && sprite->frames <= columns && cut->layout == LEDGE_LAYOUT_STRIP) {
        return true;
    }
    LedgeCel cel = {sprite->x, sprite->y, frame.width, frame.height, 0, 0};
    for (int32_t index = 0; index < sprite->frames; index++, cel.x += frame.width) {
        if (index > 0 && cel.x + frame.width > cutter->sheet->width && !cutter->settings->strict) {
            cel.x %= frame.width;
            cel.y += frame.height;
        }
        if (cel.x + frame.width > cutter->sheet->width || cel.y + frame.height > cutter->sheet->height) {
            return refuse_overrun(cutter);
        }
        if (!LEDGE_LIST_APPEND(cut->cels, cel)) {
            return refuse(cutter, NULL, "out of memory");
        }
    }
    return true;
}

static bool cut_picture(Cutter *cutter) {
    const SpriteSettings *settings = cutter->settings;
    LedgeSprite *sprite = &cutter->draft->sprite;
    read_pair(settings, "at", 0, &sprite->x, &sprite->y);
    read_pair(settings, "size", 1, &cutter->size.width, &cutter->size.height);
    ledge_json_read_integer(settings->document, ledge_sprite_setting(settings, "frames"), 1,
                            LEDGE_IMAGE_SIDE_LIMIT, &cutter->frames);
    bool paced = ledge_json_read_integer(settings->document, ledge_sprite_setting(settings, "ticks"), 1, 3600,
                                         &sprite->ticks);
    cutter->room = (Size){cutter->sheet->width - sprite->x, cutter->sheet->height - sprite->y};
    if (settings->strict && !cutter->size.width) {
        ledge_json_require(settings->document, settings->objects[0], "size");
        return false;
    }
    if (cutter->room.width <= 0 || cutter->room.height <= 0) {
        return refuse_overrun(cutter);
    }
    Size frame = {0};
    bool fits = (sprite->joins ? size_tiles(cutter, &frame) : size_frames(cutter, &frame)) &&
                place_frames(cutter, frame);
    cutter->draft->guessed &= !paced;
    return fits;
}

/* An export says itself what its frames are. */
static bool cut_export(Cutter *cutter) {
    LedgeSprite *sprite = &cutter->draft->sprite;
    cutter->room = (Size){sprite->width, sprite->height};
    cutter->frames = 1;
    Size frame = {0};
    return !sprite->joins || size_tiles(cutter, &frame);
}

bool ledge_sprite_draft_finish(LedgeSprites *sprites, SpriteDraft *draft, const SpriteSettings *settings) {
    LedgeSprite *sprite = &draft->sprite;
    Cutter cutter = {.draft = draft,
                     .settings = settings,
                     .sheet = ledge_sprites_sheet(sprites, sprite->sheet),
                     .art_tile = ledge_sprites_art_tile(sprites, sprite->sheet)};
    inherit(draft, settings->original);
    read_manner(sprite, settings);
    draft->fall = settings->original ? ledge_sprite_fall(sprites, settings->original) : 0;
    ledge_json_read_fixed(settings->document, ledge_sprite_setting(settings, "fall"), LEDGE_FIXED(-16),
                          LEDGE_FIXED(16), &draft->fall);
    read_joining(&cutter);
    if (!sprite->joins) {
        draft->cut.layout = LEDGE_LAYOUT_STRIP;
    }
    if (draft->cut.cels.count) {
        return cut_export(&cutter);
    }
    if (!cut_picture(&cutter)) {
        return false;
    }
    draft->glyphs = settings->count
                        ? ledge_glyph_table_read(settings->document, settings->objects[0], sprite,
                                                 cutter.room.width, cutter.room.height, &sprites->arena)
                        : NULL;
    if (draft->glyphs) {
        /* The table says where each character is, in whichever row. */
        draft->cut.cels.count = 0;
        sprite->frames = ledge_min(sprite->frames, cutter.room.width / sprite->width);
    }
    return true;
}

SpriteEntry *ledge_sprites_add_draft(LedgeSprites *sprites, SpriteTable *table, SpriteDraft *draft) {
    SpriteEntry *entry = ledge_sprite_table_define(sprites, table, &draft->sprite);
    if (entry && draft->cut.cels.count && !ledge_sprites_set_cut(sprites, entry, &draft->cut)) {
        entry->defined = false;
        return NULL;
    }
    if (entry) {
        entry->origin = draft->origin ? ledge_arena_copy_text(&sprites->arena, draft->origin) : NULL;
        entry->glyphs = draft->glyphs;
        entry->fall = draft->fall;
        entry->guessed = draft->guessed;
    }
    return entry;
}
