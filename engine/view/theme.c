#include "view/theme.h"

#include "ledge/file.h"
#include "ledge/view.h"
#include "view/sprite_index.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define NAME_SIZE 256

LedgeTheme ledge_room_theme(const LedgeLevel *level, int32_t area) {
    const LedgeTheme *theme = level->looks ? level->looks[area].theme : NULL;
    return theme ? *theme : (LedgeTheme){.name = level->map.areas[area].theme};
}

const LedgeSprite *ledge_art_sprite(LedgeSprites *sprites, const LedgeArt *art, bool as_strip) {
    const LedgeSprite *found = ledge_sprites_get(sprites, NULL, art->sprite);
    if (!ledge_path_has_extension(found->name, ".png")) {
        return found;
    }
    LedgeSprite cut = *found;
    int32_t length = cut.width * cut.frames;
    cut.frames = art->frames > 0 ? ledge_min(art->frames, length) : as_strip ? cut.frames : 1;
    cut.width = length / cut.frames;
    cut.ticks = art->frame_ticks > 0 ? art->frame_ticks : cut.ticks;
    cut.sheet = art->art_tile > 0 ? ledge_sprites_add_sheet(sprites, found->name, art->art_tile) : cut.sheet;
    /* Each way of cutting a file is a sprite of the library's, so that its address lasts. */
    LedgeText name = {0};
    ledge_text_format(&name, "%" PRId32 ",%" PRId32 ",%" PRId32 ",%s", cut.frames, cut.ticks, cut.sheet,
                      found->name);
    cut.name = ledge_text_string(&name);
    const LedgeSprite *sprite = name.failed ? NULL : ledge_sprites_define(sprites, &cut);
    ledge_text_free(&name);
    return sprite ? sprite : found;
}

static int compare_skin(const void *name, const void *skin) {
    return strcmp(name, ((const LedgeSkin *)skin)->name);
}

static const LedgeArt *own_skin(const LedgeTheme *theme, const char *name) {
    const LedgeSkin *skin =
        theme->skin_count ? bsearch(name, theme->skins, theme->skin_count, sizeof *skin, compare_skin) : NULL;
    return skin ? &skin->art : NULL;
}

const LedgeArt *ledge_theme_skin(const LedgeTheme *theme, const char *name) {
    const LedgeArt *art = NULL;
    for (; theme && name && !art; theme = theme->parent) {
        art = own_skin(theme, name);
    }
    return art;
}

/* Returns `buffer`, or NULL if the name is too long for any sprite's. */
static const char *join(char buffer[NAME_SIZE], const char *first, char separator, const char *second) {
    return snprintf(buffer, NAME_SIZE, "%s%c%s", first, separator, second) < NAME_SIZE ? buffer : NULL;
}

static const LedgeSprite *find_in_folder(const LedgeTheme *theme, LedgeSprites *sprites, const char *name) {
    char path[NAME_SIZE];
    return theme->name && !ledge_path_has_extension(name, ".png")
               ? ledge_sprites_find(sprites, NULL, join(path, theme->name, '/', name))
               : NULL;
}

const LedgeSprite *ledge_theme_find(const LedgeTheme *theme, LedgeSprites *sprites, const char *name,
                                    const char *part) {
    char buffer[NAME_SIZE];
    const char *whole = name && part ? join(buffer, name, '.', part) : name;
    for (; whole && theme && theme->defined; theme = theme->parent) {
        const LedgeArt *art = own_skin(theme, whole);
        const LedgeSprite *sprite =
            art ? ledge_art_sprite(sprites, art, true) : find_in_folder(theme, sprites, whole);
        if (sprite) {
            return sprite;
        }
        /* A thing that the theme draws anew takes no parts from its old picture. */
        art = part ? own_skin(theme, name) : NULL;
        if (art) {
            return ledge_sprites_find(sprites, NULL, join(buffer, art->sprite, '.', part));
        }
        if (part && find_in_folder(theme, sprites, name)) {
            return NULL;
        }
    }
    return ledge_sprites_find(sprites, theme ? theme->name : NULL, whole);
}

const LedgeSprite *ledge_theme_numbered(const LedgeTheme *theme, LedgeSprites *sprites, const char *name,
                                        uint32_t number) {
    char numbered[32];
    (void)snprintf(numbered, sizeof numbered, "%s.%" PRIu32, name, number);
    return theme->defined ? find_in_folder(theme, sprites, numbered)
                          : ledge_sprites_find(sprites, theme->name, numbered);
}

static bool copy_text(LedgeArena *arena, const char **text) {
    if (*text) {
        *text = ledge_arena_copy_text(arena, *text);
        return *text != NULL;
    }
    return true;
}

static LedgeTheme *copy_backdrops(const LedgeTheme *theme, LedgeArena *arena) {
    LedgeTheme *copy = ledge_arena_allocate(arena, 1, sizeof *copy);
    LedgeLayers from = theme->backdrops;
    LedgeLayer *layers = ledge_arena_allocate(arena, from.count + 1, sizeof *layers);
    if (!copy || !layers) {
        return NULL;
    }
    *copy = (LedgeTheme){.name = theme->name,
                         .defined = theme->defined,
                         .sky = theme->sky,
                         .backdrops = {from.items ? layers : NULL, from.count}};
    bool whole = copy_text(arena, &copy->name);
    for (uint32_t index = 0; from.items && index < from.count; index++) {
        layers[index] = from.items[index];
        whole &= copy_text(arena, &layers[index].art.sprite);
    }
    copy->parent = theme->parent ? copy_backdrops(theme->parent, arena) : NULL;
    return whole && (copy->parent || !theme->parent) ? copy : NULL;
}

const LedgeTheme *ledge_theme_keep(const LedgeLevel *level, int32_t area, LedgeArena *arena) {
    LedgeTheme theme = ledge_room_theme(level, area);
    return copy_backdrops(&theme, arena);
}
