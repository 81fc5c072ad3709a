/* The map's layers as they are drawn: what their groups pass down, and which are in front of the action. */
#include "formats/tiled/art/art.h"

#include <stdlib.h>
#include <string.h>

/* The layers are met in the order in which they were gathered, and their things were added. */
typedef struct Walk {
    MapArt *art;
    const MapLayer *next;
    uint32_t next_thing;
} Walk;

bool ledge_tiled_names_depth(const TiledMap *map, const char *name, const char *list) {
    return ledge_name_has_word(name, ledge_json_get(map->table.root, list));
}

static bool is_named(const TiledMap *map, const LedgeJson *layer, const char *list) {
    return ledge_tiled_names_depth(map, ledge_json_string(ledge_json_get(layer, "name")), list) ||
           ledge_tiled_names_depth(map, ledge_json_string(ledge_json_get(layer, "class")), list);
}

static uint32_t multiply_tints(uint32_t first, uint32_t second) {
    uint32_t product = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        product |= (first >> shift & 255) * (second >> shift & 255) / 255 << shift;
    }
    return product;
}

/* `layer` starts as its group. */
static void inherit(TiledMap *map, ArtLayer *layer, const LedgeJson *value) {
    ArtStyle *style = &layer->style;
    uint32_t tint = ledge_art_read_color(ledge_json_get(value, "tintcolor"), UINT32_MAX);
    layer->value = value;
    layer->properties = ledge_tiled_read_flags(map, value);
    layer->ignored |= ledge_json_is_true(ledge_json_get(layer->properties, "ignore"));
    layer->visible &=
        !ledge_json_get(value, "visible") || ledge_json_is_true(ledge_json_get(value, "visible"));
    /* One of the level's own is hidden only to get at what is under it. */
    layer->visible |= map->meanings.strict &&
                      ledge_json_is_true(ledge_json_get(layer->properties, TILED_DECORATION_PROPERTY));
    layer->shift.column += ledge_tiled_number_or(value, "offsetx", 0) / map->tile_width;
    layer->shift.row += ledge_tiled_number_or(value, "offsety", 0) / map->tile_height;
    style->opacity *= ledge_tiled_number_or(value, "opacity", 1) * (tint >> 24) / 255;
    style->tint = multiply_tints(style->tint, tint);
    style->parallax.column *= ledge_tiled_number_or(value, "parallaxx", 1);
    style->parallax.row *= ledge_tiled_number_or(value, "parallaxy", 1);
    bool front = is_named(map, value, "front");
    bool back = is_named(map, value, "back");
    layer->named_front = front || back ? front : layer->named_front;
    layer->named_back = front || back ? !front : layer->named_back;
    if (ledge_json_type(ledge_json_get(layer->properties, "front")) == LEDGE_JSON_BOOLEAN) {
        layer->is_said = true;
        style->front = ledge_json_is_true(ledge_json_get(layer->properties, "front"));
    }
}

static void enter_room(TiledMap *map, ArtLayer *layer, MapRoom *room) {
    const LedgeJson *root = room->file->value;
    layer->room = room;
    layer->shift = (Point){0, 0};
    layer->style.origin =
        (Point){ledge_tiled_number_or(root, "parallaxoriginx", 0) / map->tile_width - room->corner.column,
                ledge_tiled_number_or(root, "parallaxoriginy", 0) / map->tile_height - room->corner.row};
    if (!room->host->art_cells) {
        room->host->art_cells =
            ledge_tiled_allocate(map, (size_t)room->grid.width * (size_t)room->grid.height, 1);
    }
    room->art_cells = room->host->art_cells;
    layer->style.within = map->files.count > 1 && room == room->file->room ? room->own_cells : (LedgePart){0};
}

/* A layer that has no bearing on play was passed over. */
static const MapLayer *gather_now(TiledMap *map, const ArtLayer *layer) {
    bool has_tiles = ledge_tiled_has_type(layer->value, "tilelayer");
    bool wanted = layer->visible &&
                  (has_tiles || (ledge_tiled_has_type(layer->value, "objectgroup") && !layer->ignored));
    MapLayer *gathered = wanted ? ledge_tiled_allocate(map, 1, sizeof *gathered) : NULL;
    if (gathered) {
        *gathered = (MapLayer){.value = layer->value, .room = layer->room, .shift = layer->shift};
        (has_tiles ? ledge_tiled_gather_tiles : ledge_tiled_gather_objects)(map, gathered);
    }
    return gathered;
}

static void walk_layer(Walk *walk, ArtLayer layer, const LedgeJson *value) {
    TiledMap *map = walk->art->map;
    inherit(map, &layer, value);
    layer.gathered = walk->next && walk->next->value == value ? walk->next : NULL;
    layer.is_played = layer.gathered != NULL;
    walk->next = layer.gathered ? walk->next->next : walk->next;
    if (ledge_tiled_has_type(value, "group")) {
        if (layer.gathered && ledge_json_is_true(ledge_json_get(layer.properties, TILED_ROOM_PROPERTY))) {
            /* Rooms are hidden to get at one another. */
            layer.visible = true;
            layer.named_front = layer.named_back = false;
            enter_room(map, &layer, layer.gathered->room);
        }
        LEDGE_JSON_EACH(child, ledge_tiled_list(map->document, value, "layers")) {
            walk_layer(walk, layer, child);
        }
        return;
    }
    layer.first_thing = walk->next_thing;
    while (layer.gathered && walk->next_thing < map->things.count &&
           map->things.items[walk->next_thing].layer == layer.gathered) {
        walk->next_thing++;
    }
    layer.end_thing = walk->next_thing;
    layer.is_image = ledge_tiled_has_type(value, "imagelayer");
    layer.style.is_backdrop = layer.is_image;
    layer.gathered = layer.gathered ? layer.gathered : gather_now(map, &layer);
    if (layer.room->art_cells && (layer.gathered || layer.is_image)) {
        ledge_tiled_has_memory(map, LEDGE_LIST_APPEND(walk->art->layers, layer));
    }
}

/* What a layer holds. */
typedef struct Contents {
    bool art;            /* of the map's own, to be seen */
    bool exported, cast; /* Ledge's tiles: of blocks, and of entities */
    bool blocks;         /* tiles or pictures that mean some */
    bool terrain;
    bool hero; /* the start, with a picture */
} Contents;

static void note(Contents *contents, const Tileset *tileset, const MapTile *tile, Role role) {
    bool exported = tileset && tileset->exported;
    bool has_art = !exported && ledge_tiled_has_picture(tileset, tile);
    contents->exported |= exported && ledge_role_is_block(role);
    contents->cast |= exported && ledge_role_is_entity(role);
    contents->art |= has_art;
    contents->blocks |= tileset && ledge_role_is_block(role);
    contents->terrain |= tileset && ledge_role_is_terrain(role);
    contents->hero |= has_art && role == ROLE_START;
}

static Contents contents_of(const TiledMap *map, const ArtLayer *layer) {
    Contents contents = {0};
    const MapLayer *gathered = layer->gathered;
    if (!gathered) {
        contents.art = ledge_json_get(layer->value, "image") && !ledge_json_get(layer->properties, "sprite");
    }
    for (size_t index = 0; gathered && index < gathered->kind_count; index++) {
        const TileKind *kind = &gathered->kinds[index];
        note(&contents, kind->tileset, kind->tile, kind->meaning.role);
    }
    for (uint32_t index = 0; index < ledge_tiled_thing_count(layer); index++) {
        const Thing *thing = ledge_tiled_thing_of(map, layer, index);
        note(&contents, thing->tileset, thing->tile, thing->meaning.role);
    }
    return layer->visible && !layer->ignored
               ? contents
               : (Contents){.exported = contents.exported, .cast = contents.cast};
}

/* The action is where the editor shows it: on the layer with the hero's picture or with Ledge's own blocks,
 * unless there is terrain above that. Otherwise the layers' names tell. */
static void choose_depths(MapArt *art) {
    for (uint32_t index = 0; index < art->layers.count; index++) {
        ArtLayer *layer = &art->layers.items[index];
        Contents contents = contents_of(art->map, layer);
        art->exists |= contents.art;
        layer->has_blocks = contents.blocks;
        if (contents.hero || contents.exported || (contents.cast && !layer->room->action_layer)) {
            layer->room->action_layer = layer;
        } else if (contents.terrain) {
            layer->room->action_layer = NULL;
        }
    }
    bool after_front = false;
    for (uint32_t index = 0; index < art->layers.count; index++) {
        ArtLayer *layer = &art->layers.items[index];
        const ArtLayer *action = layer->room->action_layer;
        after_front &= index > 0 && layer[-1].room == layer->room;
        if (!layer->is_said) {
            bool above = action ? layer > action : after_front;
            layer->style.front = (!action && layer->named_front) ||
                                 (above && !layer->named_back && (layer->named_front || !layer->has_blocks));
        }
        after_front |= layer->style.front && layer->visible;
    }
}

/* A theme that the level asks for is meant to be seen. */
static void add_background(const TiledMap *map, const MapRoom *room) {
    const LedgeJson *overlay = map->meanings.overlay ? map->meanings.overlay->root : NULL;
    uint32_t color = ledge_art_read_color(ledge_json_get(room->file->value, "backgroundcolor"), 0);
    if (color >> 24 && !ledge_json_get(room->tree, "background") && !ledge_json_get(room->tree, "theme") &&
        !ledge_json_get(map->root, "theme") && !ledge_json_get(overlay, "theme")) {
        ledge_art_add_color(room->tree, "background", color);
    }
}

static void add_layers(MapArt *art) {
    for (uint32_t index = 0; art->exists && index < art->layers.count; index++) {
        ledge_tiled_mark_art(art, &art->layers.items[index]);
    }
    for (uint32_t index = 0; index < art->layers.count; index++) {
        const ArtLayer *layer = &art->layers.items[index];
        if (!ledge_tiled_add_decoration(art, layer) && art->exists) {
            ledge_tiled_add_art_layer(art, layer);
            ledge_tiled_cover_blocks(art, layer);
        }
    }
}

void ledge_tiled_add_art(TiledMap *map) {
    MapArt art = {.map = map};
    Walk walk = {.art = &art, .next = map->first_layer};
    EACH_FILE(file, map) {
        ArtLayer top = {.style = ART_PLAIN_STYLE, .visible = true};
        enter_room(map, &top, file->room);
        LEDGE_JSON_EACH(layer, ledge_json_get(file->value, "layers")) {
            walk_layer(&walk, top, layer);
        }
    }
    if (ledge_document_is_sound(map->document)) {
        ledge_tiled_number_tilesets(&art);
        choose_depths(&art);
        add_layers(&art);
        ledge_tiled_write_tilesets(&art);
    }
    for (const MapRoom *room = map->first_room; room; room = room->next) {
        if (room->art_cells && room == room->host) {
            ledge_art_add_covered(room->tree, room->art_cells, CELL_IS_COVERED, room->grid.width,
                                  room->grid.height);
        }
        if (art.exists) {
            add_background(map, room);
        }
    }
    free(art.tilesets.items);
    free(art.layers.items);
}
