#include "view/theme.h"

#include "content/sprites.h"
#include "ledge/view.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define NAME_SIZE LEDGE_SPRITE_NAME_SIZE

LedgeTheme ledge_themes_find(const LedgeThemes *themes, const char *name) {
    for (uint32_t index = 0; themes && name && index < themes->count; index++) {
        if (themes->items[index].key && strcmp(themes->items[index].key, name) == 0) {
            return themes->items[index];
        }
    }
    return (LedgeTheme){.name = name};
}

LedgeTheme ledge_room_theme(const LedgeLevel *level, int32_t area) {
    return ledge_themes_find(level->looks ? &level->looks[area].themes : NULL, level->map.areas[area].theme);
}

const LedgeSprite *ledge_art_sprite(LedgeSprites *sprites, const LedgeArt *art, bool as_strip) {
    const LedgeSprite *found = ledge_sprites_get(sprites, NULL, art->sprite);
    if (!ledge_sprite_is_guessed(sprites, found)) {
        return found;
    }
    LedgeSprite cut = *found;
    int32_t length = cut.width * cut.frames;
    cut.frames = art->frames > 0 ? ledge_min(art->frames, length) : as_strip ? cut.frames : 1;
    cut.width = length / cut.frames;
    cut.ticks = art->frame_ticks > 0 ? art->frame_ticks : cut.ticks;
    if (art->art_tile > 0 && ledge_sprite_is_loose(found)) {
        cut.sheet =
            ledge_sprites_add_sheet(sprites, ledge_sprites_sheet(sprites, cut.sheet)->path, art->art_tile);
    }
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
    const LedgeSprite *sprite = theme->name && !ledge_sprite_path_length(name)
                                    ? ledge_sprites_find(sprites, NULL, join(path, theme->name, '/', name))
                                    : NULL;
    return sprite && theme->hides && !ledge_sprite_is_own(sprites, sprite) ? NULL : sprite;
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

const LedgeSprite *ledge_theme_get(const LedgeTheme *theme, LedgeSprites *sprites, const char *name) {
    const LedgeSprite *sprite = ledge_theme_find(theme, sprites, name, NULL);
    return sprite ? sprite : ledge_sprites_get(sprites, theme->hides ? NULL : theme->name, name);
}

const LedgeSprite *ledge_themes_get_sprite(const LedgeThemes *themes, const char *theme,
                                           LedgeSprites *sprites, const char *name) {
    LedgeTheme found = ledge_themes_find(themes, theme);
    return ledge_theme_get(&found, sprites, name);
}

typedef struct Copier {
    LedgeArena *arena;
    bool failed;
} Copier;

static void *copy(Copier *copier, const void *items, size_t count, size_t item_size) {
    void *memory = items ? ledge_arena_allocate(copier->arena, count + 1, item_size) : NULL;
    copier->failed |= items && !memory;
    return memory ? memcpy(memory, items, count * item_size) : NULL;
}

static void copy_text(Copier *copier, const char **text) {
    *text = copy(copier, *text, *text ? strlen(*text) : 0, 1);
}

/* Leaves out what only a room needs. */
static void copy_contents(Copier *copier, LedgeTheme *theme) {
    copy_text(copier, &theme->name);
    copy_text(copier, &theme->key);
    theme->music = NULL;
    theme->scenery = NULL;
    theme->scenery_count = 0;
    theme->backdrops.items = copy(copier, theme->backdrops.items, theme->backdrops.count, sizeof(LedgeLayer));
    for (uint32_t index = 0; theme->backdrops.items && index < theme->backdrops.count; index++) {
        copy_text(copier, &theme->backdrops.items[index].art.sprite);
    }
    theme->skins = copy(copier, theme->skins, theme->skin_count, sizeof(LedgeSkin));
    for (uint32_t index = 0; theme->skins && index < theme->skin_count; index++) {
        copy_text(copier, &theme->skins[index].name);
        copy_text(copier, &theme->skins[index].art.sprite);
    }
}

const LedgeThemes *ledge_themes_keep(const LedgeLevel *level, LedgeArena *arena) {
    LedgeThemes from = level->looks ? level->looks[0].themes : (LedgeThemes){0};
    Copier copier = {.arena = arena};
    LedgeThemes kept = {copy(&copier, from.items, from.count, sizeof(LedgeTheme)), from.count};
    for (uint32_t index = 0; kept.items && index < kept.count; index++) {
        LedgeTheme *theme = &kept.items[index];
        theme->parent = theme->parent ? &kept.items[theme->parent - from.items] : NULL;
        copy_contents(&copier, theme);
    }
    const LedgeThemes *themes = copy(&copier, &kept, 1, sizeof kept);
    return copier.failed ? NULL : themes;
}
