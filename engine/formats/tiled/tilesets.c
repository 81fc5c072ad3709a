/* What a map's tilesets say of their tiles. */
#include "base/reach.h"
#include "formats/tiled/reader.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

/* After the first, they run along each row of a square of three by three. */
static const char *const alignments[] = {"unspecified", "topleft",     "top",   "topright",
                                         "left",        "center",      "right", "bottomleft",
                                         "bottom",      "bottomright", NULL};

static void drop_unchanged(LedgeJson *settings, const LedgeJson *exported) {
    for (LedgeJson *member = ledge_json_first(settings), *next = NULL; member; member = next) {
        next = ledge_json_next(member);
        const LedgeJson *before = ledge_json_get(exported, ledge_json_key(member));
        if (before && ledge_tiled_values_equal(member, before)) {
            ledge_json_remove(settings, member);
        }
    }
}

/* A change to a block's tile changes the block, as an entry of the level's "blocks" would. */
static void redefine_block(TiledMap *map, const MapTile *tile, bool in_map) {
    LedgeJson *blocks = ledge_json_ensure_object(map->root, "blocks");
    LedgeJson *block = ledge_json_get(blocks, tile->class_name);
    if (!block && ledge_json_type(blocks) == LEDGE_JSON_OBJECT) {
        block = ledge_json_add_object(blocks, tile->class_name);
        ledge_json_add_string(block, "extends", tile->class_name);
    }
    LEDGE_JSON_EACH(member, ledge_json_type(block) == LEDGE_JSON_OBJECT ? tile->settings : NULL) {
        ledge_json_place(ledge_tiled_set_member(block, member), in_map ? ledge_json_offset(member) : 0);
    }
}

static MapTile read_tile(TiledMap *map, const LedgeDocument *document, const LedgeJson *value,
                         const LedgeJson *exported) {
    int32_t id = 0;
    ledge_json_read_integer(document, ledge_json_require(document, value, "id"), 0, TILED_ID_MASK, &id);
    MapTile tile = {.id = (uint32_t)id,
                    .value = value,
                    .class_name = ledge_tiled_class(document, value),
                    .settings = ledge_tiled_read_properties(map, document, value)};
    const char *facing = ledge_json_string(ledge_json_get(tile.settings, "facing"));
    tile.facing = facing ? ledge_arena_copy_text(&map->arena, facing) : NULL;
    if (tile.class_name) {
        const LedgeJson *before =
            ledge_json_get(ledge_json_get(exported, facing ? "entities" : "blocks"), tile.class_name);
        drop_unchanged(tile.settings, before);
        if (before && !facing && ledge_json_first(tile.settings)) {
            redefine_block(map, &tile, document == map->document);
        }
    }
    return tile;
}

static int compare_tiles(const void *first, const void *second) {
    return (int32_t)((const MapTile *)first)->id - (int32_t)((const MapTile *)second)->id;
}

static LedgeJson *add_old_tile(LedgeJson *list, const LedgeJson *member) {
    LedgeJson *tile = ledge_json_place(ledge_json_add_object(list, NULL), ledge_json_offset(member));
    const char *key = ledge_json_key(member);
    ledge_json_add_number(tile, "id", key ? (double)strtoll(key, NULL, 10) : 0);
    return tile;
}

/* Before Tiled 1.2, "tiles" and "tileproperties" were objects by id. Returns them as today's list. */
static const LedgeJson *list_old_tiles(TiledMap *map, const LedgeJson *tileset) {
    LedgeJson *list = ledge_json_add_array(map->scratch, NULL);
    Glossary tiles = {0};
    LEDGE_JSON_EACH(member, ledge_json_get(tileset, "tiles")) {
        LedgeJson *tile =
            ledge_json_key(member) ? add_old_tile(list, member) : ledge_json_add_copy(list, NULL, member);
        LEDGE_JSON_EACH(
            field, ledge_json_key(member) && ledge_json_type(member) == LEDGE_JSON_OBJECT ? member : NULL) {
            ledge_json_add_copy(tile, ledge_json_key(field), field);
        }
        ledge_glossary_add_exact(&map->meanings, &tiles, ledge_json_key(member) ? ledge_json_key(member) : "",
                                 tile);
    }
    LEDGE_JSON_EACH(member, ledge_json_get(tileset, "tileproperties")) {
        LedgeJson *tile =
            ledge_json_key(member) ? (LedgeJson *)ledge_glossary_find(&tiles, ledge_json_key(member)) : NULL;
        ledge_json_add_copy(tile ? tile : add_old_tile(list, member), "properties", member);
    }
    ledge_glossary_free(&tiles);
    return list;
}

static Tileset read_contents(TiledMap *map, const LedgeDocument *document, const char *folder,
                             const LedgeJson *value) {
    int32_t alignment = 0;
    ledge_json_read_choice(document, ledge_json_get(value, "objectalignment"), alignments, &alignment);
    div_t spot = div(alignment - 1, 3);
    Tileset tileset = {.value = value,
                       .document = document,
                       .folder = folder,
                       .anchor = alignment ? (Point){spot.rem / 2.0, spot.quot / 2.0} : (Point){0, 1}};
    const LedgeJson *exported =
        ledge_json_get(ledge_tiled_read_properties(map, document, value), TILED_EXPORTED_PROPERTY);
    tileset.exported = exported != NULL;
    ledge_tiled_record_picture(map, &tileset, value);
    ledge_tiled_read_point(map, document, ledge_json_get(value, "tileoffset"), "x", "y", &tileset.offset);
    Meanings *meanings = &map->meanings;
    meanings->strict |= tileset.exported;
    ledge_meanings_learn_keys(meanings, ledge_json_get(exported, "blocks"), ROLE_SOLID);
    ledge_meanings_learn_keys(meanings, ledge_json_get(exported, "entities"), ROLE_CREATURE);
    meanings->characters = meanings->characters ? meanings->characters : ledge_json_get(exported, "symbols");
    bool is_old = ledge_json_type(ledge_json_get(value, "tiles")) == LEDGE_JSON_OBJECT ||
                  ledge_json_get(value, "tileproperties");
    const LedgeJson *tiles = is_old ? list_old_tiles(map, value) : ledge_tiled_list(document, value, "tiles");
    tileset.tiles = ledge_tiled_allocate(map, ledge_json_count(tiles), sizeof(MapTile));
    if (!tileset.tiles) {
        return tileset;
    }
    LEDGE_JSON_EACH(tile, tiles) {
        if (ledge_json_expect(document, tile, LEDGE_JSON_OBJECT)) {
            ledge_tiled_record_picture(map, &tileset, tile);
            tileset.tiles[tileset.tile_count++] = read_tile(map, document, tile, exported);
        }
    }
    qsort(tileset.tiles, tileset.tile_count, sizeof(MapTile), compare_tiles);
    return tileset;
}

static Tileset read_external(TiledMap *map, SideFile *file) {
    if (file && !file->tileset) {
        file->tileset = ledge_tiled_allocate(map, 1, sizeof(Tileset));
        if (file->tileset) {
            *file->tileset = read_contents(map, &file->document, file->folder, file->document.root);
        }
    }
    return file && file->tileset ? *file->tileset : (Tileset){0};
}

static uint32_t read_first_id(const LedgeDocument *document, const LedgeJson *entry) {
    int32_t first_id = 1;
    ledge_json_read_integer(document, ledge_json_require(document, entry, "firstgid"), 1, TILED_ID_MASK,
                            &first_id);
    return (uint32_t)first_id;
}

Tileset ledge_tiled_read_tileset(TiledMap *map, const LedgeDocument *document, const char *folder,
                                 const LedgeJson *entry) {
    if (!ledge_json_expect(document, entry, LEDGE_JSON_OBJECT)) {
        return (Tileset){0};
    }
    const LedgeJson *source = ledge_json_get(entry, "source");
    Tileset tileset = source ? read_external(map, ledge_tiled_side_file(map, document, folder, source))
                             : read_contents(map, document, folder, entry);
    tileset.first_id = read_first_id(document, entry);
    const LedgeJson *first_tile = tileset.tile_count > 0 ? tileset.tiles->value : NULL;
    if (ledge_json_get(tileset.value, TILED_EMBEDDED_KEY) || ledge_json_get(first_tile, TILED_EMBEDDED_KEY)) {
        ledge_json_warning(
            document, entry,
            "this tileset's picture is embedded in its file, and is not drawn; give it a PNG file");
    }
    return tileset;
}

/* Editing leaves tilesets behind that are out of reach and do not matter. The file is watched all the same.
 */
static bool is_missing(const TiledMap *map, const MapFile *file, const LedgeJson *entry) {
    const char *name = ledge_json_string(ledge_json_get(entry, "source"));
    char *relative = name ? ledge_path_join(file->folder, name) : NULL;
    char *path = relative ? ledge_path_reach(map->folder, relative, &(const char *){NULL}) : NULL;
    bool missing =
        name && (ledge_path_is_absolute(name) || *name == ':' || (path && !ledge_file_exists(path)));
    ledge_load_record_file(missing && path ? map->options->record : NULL, path);
    free(path);
    free(relative);
    return missing;
}

static bool is_used(const TiledMap *map, const Tileset *tileset) {
    bool used = false;
    for (const MapLayer *layer = map->first_layer; layer && !used; layer = layer->next) {
        for (size_t index = 0; index < layer->kind_count; index++) {
            used |= layer->kinds[index].tileset == tileset;
        }
    }
    for (uint32_t index = 0; index < map->objects.count; index++) {
        used |= map->objects.items[index].tileset == tileset;
    }
    return used;
}

void ledge_tiled_report_missing_tilesets(TiledMap *map) {
    size_t count = 0;
    for (uint32_t index = 0; index < map->tilesets.count && count < LEDGE_DIAGNOSTICS_LIMIT; index++) {
        const Tileset *tileset = &map->tilesets.items[index];
        const LedgeJson *name = tileset->value ? NULL : ledge_json_get(tileset->entry, "source");
        /* Those that start with a colon are built into Tiled, for its rules. */
        if (!name || *ledge_json_string(name) == ':') {
            continue;
        }
        count++;
        if (is_used(map, tileset)) {
            ledge_tiled_side_file(map, map->document, tileset->folder, name);
        } else {
            ledge_json_warning(map->document, name,
                               "the tileset \"%s\" cannot be found, but nothing in play needs it",
                               ledge_json_string(name));
        }
    }
}

static int compare_tilesets(const void *first, const void *second) {
    return (int32_t)((const Tileset *)first)->first_id - (int32_t)((const Tileset *)second)->first_id;
}

void ledge_tiled_read_tilesets(TiledMap *map, MapFile *file) {
    file->first_tileset = map->tilesets.count;
    LEDGE_JSON_EACH(entry, ledge_tiled_list(map->document, file->value, "tilesets")) {
        Tileset tileset =
            is_missing(map, file, entry)
                ? (Tileset){.first_id = read_first_id(map->document, entry), .folder = file->folder}
                : ledge_tiled_read_tileset(map, map->document, file->folder, entry);
        tileset.entry = entry;
        ledge_tiled_has_memory(map, LEDGE_LIST_APPEND(map->tilesets, tileset));
    }
    file->end_tileset = map->tilesets.count;
    if (file->end_tileset > file->first_tileset) {
        qsort(map->tilesets.items + file->first_tileset, file->end_tileset - file->first_tileset,
              sizeof(Tileset), compare_tilesets);
    }
}

const Tileset *ledge_tiled_find_tileset(const TiledMap *map, const MapFile *file, uint32_t id) {
    uint32_t low = file->first_tileset;
    for (uint32_t high = file->end_tileset; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (map->tilesets.items[middle].first_id <= id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > file->first_tileset ? &map->tilesets.items[low - 1] : NULL;
}

const MapTile *ledge_tiled_find_tile(const Tileset *tileset, uint32_t id) {
    if (!tileset || tileset->tile_count == 0 || id < tileset->first_id) {
        return NULL;
    }
    return bsearch(&(MapTile){.id = id - tileset->first_id}, tileset->tiles, tileset->tile_count,
                   sizeof(MapTile), compare_tiles);
}

Point ledge_tiled_tile_size(const TiledMap *map, const Tileset *tileset, const MapTile *tile) {
    /* A tile may be a part of its picture, all of it, or a part of the tileset's. */
    static const char *const keys[][2] = {
        {"width", "height"}, {"imagewidth", "imageheight"}, {"tilewidth", "tileheight"}};
    for (size_t index = 0; tileset && !tileset->exported && index < LEDGE_COUNT(keys); index++) {
        const LedgeJson *holder = index + 1 == LEDGE_COUNT(keys) ? tileset->value : tile ? tile->value : NULL;
        double width = ledge_json_number(ledge_json_get(holder, keys[index][0]));
        double height = ledge_json_number(ledge_json_get(holder, keys[index][1]));
        if (width >= 1 && height >= 1 && width <= TILED_COORDINATE_LIMIT &&
            height <= TILED_COORDINATE_LIMIT) {
            return (Point){width / map->tile_width, height / map->tile_height};
        }
    }
    return (Point){1, 1};
}
