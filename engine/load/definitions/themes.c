/* Themes. One that is only sprites called "NAME/..." is a definition with no file, as a registered entity
 * type is. */
#include "load/definitions/themes.h"

#include "load/level/layers.h"
#include "load/loader.h"
#include "load/look_keys.h"

#include <string.h>

/* Each sprite is looked for in the whole chain, as it is drawn. */
enum {
    CHAIN_LIMIT = 16
};

static void check_skin_name(LevelFile *file, const LedgeJson *member) {
    Loader *loader = file->loader;
    const char *name = ledge_json_key(member);
    if (ledge_catalogue_find(&loader->blocks, name) || ledge_catalogue_find(&loader->kinds, name) ||
        ledge_names_find(&loader->sprites.table, name) != LEDGE_NONE) {
        return;
    }
    LedgeSuggestion suggestion = {.given = name};
    ledge_catalogue_suggest(loader, &loader->blocks, &suggestion);
    ledge_catalogue_suggest(loader, &loader->kinds, &suggestion);
    /* A game's theme may well dress blocks that only some of its levels define. */
    if (file == loader->main && !loader->lacks_definitions && loader->level->map.area_count > 0) {
        ledge_json_key_error(file->document, member, "unknown block, entity or sprite \"%s\"%s", name,
                             suggestion.hint);
    } else if (suggestion.best) {
        ledge_report(loader->diagnostics, LEDGE_WARNING, &file->document->source,
                     ledge_json_key_offset(file->document, member),
                     "unknown block, entity or sprite \"%s\"%s", name, suggestion.hint);
    }
}

static void read_skins(LevelFile *file, const LedgeJson *object, LedgeTheme *theme) {
    theme->skins = ledge_loader_allocate(file->loader, ledge_json_count(object) + 1, sizeof(LedgeSkin));
    for (const LedgeJson *const *member = ledge_loader_members(file, object); theme->skins && *member;
         member++) {
        LedgeSkin *skin = &theme->skins[theme->skin_count++];
        check_skin_name(file, *member);
        skin->name = ledge_loader_keep(file->loader, ledge_json_key(*member));
        ledge_loader_read_art(file, *member, &skin->art);
    }
}

static void spread_art_tile(LedgeTheme *theme, int32_t art_tile) {
    for (uint32_t index = 0; index < theme->backdrops.count; index++) {
        LedgeArt *art = &theme->backdrops.items[index].art;
        art->art_tile = art->art_tile ? art->art_tile : art_tile;
    }
    for (uint32_t index = 0; index < theme->scenery_count; index++) {
        LedgeArt *art = &theme->scenery[index];
        art->art_tile = art->art_tile ? art->art_tile : art_tile;
    }
    for (uint32_t index = 0; index < theme->skin_count; index++) {
        LedgeArt *art = &theme->skins[index].art;
        art->art_tile = art->art_tile ? art->art_tile : art_tile;
    }
}

static void read_theme(LevelFile *file, const LedgeJson *object, LedgeTheme *theme) {
    if (!ledge_keys_check(file->document, object, &ledge_theme_keys, NULL)) {
        return;
    }
    ledge_loader_read_color(file, ledge_json_get(object, "sky"), &theme->sky);
    ledge_loader_read_music(file, ledge_json_get(object, "music"), &theme->music);
    theme->backdrops = ledge_loader_read_backdrops(file, ledge_json_get(object, "backdrops"));
    const LedgeJson *scenery = ledge_json_get(object, "scenery");
    theme->scenery = ledge_loader_allocate_items(file, scenery, LEDGE_LAYER_LIMIT, sizeof(LedgeArt));
    LEDGE_JSON_EACH(value, theme->scenery ? scenery : NULL) {
        ledge_loader_read_art(file, value, &theme->scenery[theme->scenery_count++]);
    }
    read_skins(file, ledge_json_get(object, "sprites"), theme);
    LedgeArt common = {0};
    ledge_fields_read(&file->fields, object, ledge_theme_keys.parameters, &common);
    spread_art_tile(theme, common.art_tile);
}

static bool descends_from(const Catalogue *themes, const Definition *definition, const Definition *ancestor) {
    for (int32_t depth = 0; definition && definition != ancestor && depth <= CHAIN_LIMIT; depth++) {
        definition = ledge_catalogue_parent(themes, definition);
    }
    return definition != NULL;
}

/* The earliest of a name: the one that is only sprites, if there is such a one. */
static const Definition *first_named(const Catalogue *themes, const char *name) {
    const Definition *definition = ledge_catalogue_find(themes, name);
    while (definition && definition->earlier != LEDGE_NONE) {
        definition = &themes->definitions.items[definition->earlier];
    }
    return definition;
}

/* A level may define the default theme anew, and then that cannot be its own ancestor. */
static const Definition *parent_of(const Catalogue *themes, const Definition *definition) {
    const Definition *parent = ledge_catalogue_parent(themes, definition);
    if (parent || !definition->file) {
        return parent;
    }
    parent = ledge_catalogue_find(themes, LEDGE_DEFAULT_THEME);
    if (descends_from(themes, parent, definition)) {
        parent = first_named(themes, LEDGE_DEFAULT_THEME);
        return parent && !parent->file ? parent : NULL;
    }
    return parent;
}

static void build_theme(Loader *loader, Definition *definition) {
    const Catalogue *themes = &loader->theme_definitions;
    const Definition *parent = parent_of(themes, definition);
    LedgeTheme *theme = definition->theme;
    theme->defined = definition->file != NULL;
    theme->key = ledge_catalogue_find(themes, definition->name) == definition
                     ? ledge_loader_keep(loader, definition->name)
                     : NULL;
    theme->parent = parent ? parent->theme : NULL;
    theme->hides = theme->defined && ledge_loader_theme_is_shipped(loader, definition->name);
    theme->name = ledge_loader_keep(loader, definition->name);
    if (theme->hides ? ledge_loader_game_has_tune(loader, definition->name)
                     : ledge_names_find(&loader->tunes.table, definition->name) != LEDGE_NONE) {
        theme->music = theme->name;
    }
    if (theme->defined) {
        read_theme(definition->file, definition->value, theme);
    }
}

static void check_chain(const Definition *definition) {
    int32_t depth = 0;
    for (const LedgeTheme *link = definition->theme; link && depth <= CHAIN_LIMIT; link = link->parent) {
        depth++;
    }
    if (depth > CHAIN_LIMIT) {
        ledge_json_key_error(definition->file->document, definition->value,
                             "\"%s\" extends a chain of themes that is longer than the limit of %d",
                             definition->name, CHAIN_LIMIT);
        definition->theme->parent = NULL;
    }
}

void ledge_loader_build_themes(Loader *loader) {
    Catalogue *themes = &loader->theme_definitions;
    bool any = false;
    for (uint32_t index = 0; index < loader->file_count; index++) {
        any |= ledge_json_get(loader->files[index]->document->root, themes->key) != NULL;
    }
    if (!any) {
        return;
    }
    ledge_loader_read_shipped_names(loader);
    for (const NameEntry *entry = ledge_loader_sorted(loader, &loader->themes.table); entry->name; entry++) {
        ledge_catalogue_add(loader, themes, (Definition){.name = entry->name});
    }
    ledge_catalogue_gather(loader, themes);
    ledge_catalogue_link(loader, themes);
    uint32_t count = themes->definitions.count;
    LedgeTheme *built = ledge_loader_allocate(loader, count + 1, sizeof *built);
    for (uint32_t index = 0; built && index < count; index++) {
        themes->definitions.items[index].theme = &built[index];
    }
    for (uint32_t index = 0; built && index < count; index++) {
        build_theme(loader, &themes->definitions.items[index]);
    }
    for (uint32_t index = 0; built && index < themes->order.count; index++) {
        check_chain(&themes->definitions.items[themes->order.items[index]]);
    }
}

void ledge_loader_list_themes(Loader *loader) {
    ledge_loader_read_shipped_names(loader);
    const Catalogue *themes = &loader->theme_definitions;
    const NameTable *names = themes->definitions.count > 0 ? &themes->latest : &loader->themes.table;
    LedgeLevel *level = loader->level;
    level->theme_names = ledge_loader_allocate(loader, names->count + 1, sizeof(const char *));
    for (const NameEntry *entry = ledge_loader_sorted(loader, names); level->theme_names && entry->name;
         entry++) {
        level->theme_names[level->theme_count++] = ledge_loader_keep(loader, entry->name);
    }
}

static const char *tune_of(const LedgeTheme *theme) {
    while (!theme->music && theme->parent) {
        theme = theme->parent;
    }
    return theme->music;
}

void ledge_loader_read_room_theme(Loader *loader, const LedgeJson *room, uint32_t area) {
    LevelFile *file = loader->main;
    const Catalogue *themes = &loader->theme_definitions;
    LedgeArea *areas = loader->level->map.areas;
    const LedgeJson *value = ledge_json_get(room, "theme");
    areas[area].theme = area ? areas[0].theme : LEDGE_DEFAULT_THEME;
    if (themes->definitions.count == 0) {
        ledge_loader_read_theme(file, value, &areas[area].theme);
    } else if (ledge_catalogue_read_name(file, themes, value)) {
        areas[area].theme = ledge_loader_keep(loader, ledge_json_string(value));
    }
    const Definition *definition = ledge_catalogue_find(themes, areas[area].theme);
    const LedgeTheme *theme = definition && definition->file ? definition->theme : NULL;
    LedgeTheme *all = themes->definitions.count ? themes->definitions.items[0].theme : NULL;
    loader->level->looks[area].themes = (LedgeThemes){all, all ? themes->definitions.count : 0};
    /* A room that looks as the first one does also sounds as it does. */
    areas[area].music = area && !value ? areas[0].music : theme ? tune_of(theme) : NULL;
    ledge_loader_read_music(file, ledge_json_get(room, "music"), &areas[area].music);
}
