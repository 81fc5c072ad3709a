/* What each layer means, which may depend on the others. */
#include "formats/tiled/reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A map with less terrain than this share of its width has not said what is solid. */
#define LEAST_TERRAIN 0.25

/* Objects on a layer of collision stand for all the terrain if together they span this share of the map. */
#define LEAST_COLLISION 0.5

/* A layer with this share of its cells filled has its sky in it; with the second, even if it is called solid.
 */
#define FULL_SHARE 0.85
#define BRIMFUL_SHARE 0.99

/* A layer with more tiles than this, such as "Below Player", is not the start. */
#define LARGEST_START 6

/* Looking for drafts compares each layer with every other. */
#define LAYERS_COMPARED 1000

#define EACH_LAYER(layer, map) for (MapLayer * (layer) = (map)->first_layer; (layer); (layer) = (layer)->next)

static uint32_t role_bit(const TiledMap *map, const char *words) {
    return 1U << ledge_meanings_role(&map->meanings, ledge_meanings_known_name(&map->meanings, words),
                                     SUBJECT_OBJECT);
}

/* No other game's map calls both its start and its goal by Ledge's names. */
static void find_ledges_names(TiledMap *map) {
    uint32_t roles = 0;
    EACH_LAYER(layer, map) {
        roles |= role_bit(map, layer->clues.name);
        for (size_t index = 0; index < layer->kind_count; index++) {
            roles |= role_bit(map, layer->kinds[index].tile ? layer->kinds[index].tile->class_name : NULL);
        }
    }
    for (uint32_t index = 0; index < map->objects.count; index++) {
        Clues clues = ledge_tiled_object_clues(&map->objects.items[index]);
        roles |=
            role_bit(map, clues.class_name) | role_bit(map, clues.tile_class) | role_bit(map, clues.name);
    }
    bool has_rooms = false;
    EACH_FILE(file, map) {
        has_rooms |= file->has_rooms;
    }
    map->names_start = roles >> ROLE_START & 1;
    map->meanings.written_for_ledge =
        map->meanings.strict || has_rooms || (map->names_start && (roles >> ROLE_GOAL & 1));
}

bool ledge_tiled_is_literal(const TiledMap *map, Meaning block) {
    return map->meanings.written_for_ledge || (map->names_start && block.certainty == MEANING_NAMED);
}

static bool is_distant(const MapLayer *layer) {
    const LedgeJson *across = ledge_json_get(layer->value, "parallaxx");
    const LedgeJson *down = ledge_json_get(layer->value, "parallaxy");
    return (across && ledge_json_number(across) != 1) || (down && ledge_json_number(down) != 1) ||
           (layer->group && is_distant(layer->group));
}

static bool is_hidden(const MapLayer *layer) {
    const LedgeJson *visible = ledge_json_get(layer->value, "visible");
    return visible && !ledge_json_is_true(visible);
}

/* Whether its meaning is more than a guess, so that no other layer changes it. */
static bool is_settled(const TiledMap *map, const MapLayer *layer) {
    return layer->meaning.certainty == MEANING_SAID ||
           (layer->meaning.certainty == MEANING_NAMED && map->meanings.written_for_ledge);
}

static void make_it(TiledMap *map, MapLayer *layer, const char *word) {
    layer->meaning = ledge_meaning_from_table(&map->meanings, word, layer->clues.name);
}

static double count_tiles(const MapLayer *layer) {
    double count = 0;
    for (size_t index = 0; index < layer->kind_count; index++) {
        count += (double)layer->kinds[index].count;
    }
    return count;
}

/* The rest of a layer called "Player" is not the start if one of its objects says that it is. */
static bool has_own_start(TiledMap *map, const MapLayer *layer) {
    for (uint32_t index = layer->first_object; index < layer->end_object; index++) {
        Meaning meaning = ledge_tiled_object_meaning(map, &map->objects.items[index]);
        if (meaning.role == ROLE_START && !meaning.inherited) {
            return true;
        }
    }
    return false;
}

static void name_layers(TiledMap *map) {
    EACH_LAYER(layer, map) {
        layer->clues.layer = layer->group ? layer->group->meaning : (Meaning){0};
        layer->meaning = ledge_meaning_of(&map->meanings, &layer->clues);
        if (is_settled(map, layer)) {
            continue;
        }
        if (is_distant(layer) || layer->is_back_wall) {
            make_it(map, layer, MEANING_SCENERY);
        } else if (layer->meaning.role == ROLE_START &&
                   (count_tiles(layer) > LARGEST_START || has_own_start(map, layer))) {
            layer->meaning = (Meaning){0};
        }
    }
}

/* Many give shapes only to slopes. Whoever gave one to most tiles, plain squares too, left it off the rest
 * so that they are passed through. */
static bool is_marked_by_shapes(TiledMap *map, const MapLayer *layer) {
    double squares = 0;
    bool is_literal = ledge_tiled_is_literal(map, ledge_meaning_of(&map->meanings, &layer->clues));
    for (size_t index = 0; !is_literal && index < layer->kind_count; index++) {
        const TileKind *kind = &layer->kinds[index];
        squares += ledge_tiled_is_square(map, kind) ? (double)kind->count : 0;
    }
    return squares * 2 > count_tiles(layer);
}

static bool has_marked_things(TiledMap *map, const MapLayer *layer) {
    bool marked = is_marked_by_shapes(map, layer);
    for (size_t index = 0; !marked && index < layer->kind_count; index++) {
        Clues clues = ledge_tiled_tile_clues(layer, &layer->kinds[index]);
        marked = ledge_meanings_marks_solid(&map->meanings, &clues);
    }
    for (uint32_t index = layer->first_object; !marked && index < layer->end_object; index++) {
        Clues clues = ledge_tiled_object_clues(&map->objects.items[index]);
        marked = ledge_meanings_marks_solid(&map->meanings, &clues);
    }
    return marked;
}

/* How many columns of terrain it has, counting each tile as one. */
static double measure_terrain(TiledMap *map, const MapLayer *layer, Role least) {
    double total = 0;
    for (size_t index = 0; index < layer->kind_count; index++) {
        Role role = ledge_tiled_tile_meaning(map, layer, &layer->kinds[index]).role;
        total += role >= least && ledge_role_is_terrain(role) ? (double)layer->kinds[index].count : 0;
    }
    for (uint32_t index = layer->first_object; index < layer->end_object; index++) {
        const Thing *object = &map->objects.items[index];
        Role role = ledge_tiled_object_meaning(map, object).role;
        total += role >= least && ledge_role_is_terrain(role)
                     ? fmax(object->bounds.end.column - object->bounds.first.column, 1)
                     : 0;
    }
    return total;
}

static bool is_tiles(const MapLayer *layer) {
    return layer->clues.subject == SUBJECT_TILE_LAYER;
}

/* A hidden "Ground copy" beside "Ground" is a draft. Any other hidden layer counts: collision often is one.
 */
static bool is_draft(const TiledMap *map, const MapLayer *layer) {
    const char *name = layer->clues.name;
    if (!name || !is_tiles(layer) || !is_hidden(layer) || is_settled(map, layer) ||
        layer->meaning.role != ROLE_SOLID || ledge_meaning_is(layer->meaning, MEANING_COLLISION) ||
        map->layer_count > LAYERS_COMPARED) {
        return false;
    }
    EACH_LAYER(other, map) {
        if (other->room->file == layer->room->file && is_tiles(other) && !is_hidden(other) &&
            other->meaning.role == ROLE_SOLID && other->clues.name &&
            strncmp(name, other->clues.name, strlen(other->clues.name)) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_tile_at(const TiledMap *map, const MapLayer *layer, Point place) {
    for (uint32_t index = layer->first_patch; index < layer->end_patch; index++) {
        const Patch *patch = &map->patches.items[index];
        double column = floor(place.column) - patch->corner.column;
        double row = floor(place.row) - patch->corner.row;
        if (column >= 0 && row >= 0 && column < patch->width && row < patch->height) {
            return patch->ids[(size_t)row * (size_t)patch->width + (size_t)column] != 0;
        }
    }
    return false;
}

/* Indoors, "Walls" may be what is behind the hero. */
static void find_back_walls(TiledMap *map) {
    const Thing *start = NULL;
    for (uint32_t index = 0; !start && index < map->objects.count; index++) {
        const Thing *object = &map->objects.items[index];
        start = ledge_tiled_object_meaning(map, object).role == ROLE_START ? object : NULL;
    }
    if (!start) {
        return;
    }
    Point head = ledge_tiled_head_of(start->bounds);
    bool has_other_terrain = false;
    EACH_LAYER(layer, map) {
        layer->is_back_wall = layer->room == start->room && layer->meaning.role == ROLE_SOLID &&
                              !is_settled(map, layer) && !ledge_tiled_is_literal(map, layer->meaning) &&
                              !layer->has_marked_things &&
                              ledge_meanings_name_has(&map->meanings, layer->clues.name, "back_walls") &&
                              has_tile_at(map, layer, head) &&
                              has_tile_at(map, layer, (Point){head.column, head.row - TILED_START_DEPTH});
        has_other_terrain |= !layer->is_back_wall && ledge_role_is_terrain(layer->meaning.role);
    }
    EACH_LAYER(layer, map) {
        layer->is_back_wall &= has_other_terrain;
    }
    name_layers(map);
}

/* Beside a layer of collision, "Ground" is its picture. Beside "Ground", "Platforms" are one-way. */
static void weigh_terrain(TiledMap *map) {
    bool has_ground = false;
    EACH_LAYER(layer, map) {
        if (ledge_meaning_is(layer->meaning, MEANING_COLLISION)) {
            layer->room->file->collision += measure_terrain(map, layer, ROLE_LEDGE);
        } else if (layer->meaning.role == ROLE_SOLID &&
                   !ledge_meaning_is(layer->meaning, MEANING_PLATFORMS)) {
            has_ground = has_ground || measure_terrain(map, layer, ROLE_SOLID) > 0;
        }
    }
    EACH_LAYER(layer, map) {
        bool is_plain = ledge_meaning_is(layer->meaning, MEANING_SOLID) ||
                        ledge_meaning_is(layer->meaning, MEANING_PLATFORMS) ||
                        (layer->meaning.certainty == MEANING_NAMED && layer->meaning.role == ROLE_SOLID);
        const MapFile *file = layer->room->file;
        layer->terrain_is_art = file->collision >= LEAST_COLLISION * file->width && file->collision > 0 &&
                                is_tiles(layer) && is_plain && !is_settled(map, layer) &&
                                !layer->has_marked_things &&
                                !ledge_meanings_marks_solid(&map->meanings, &layer->clues);
    }
    map->meanings.has_ground = has_ground;
    name_layers(map);
    EACH_LAYER(layer, map) {
        if (is_draft(map, layer)) {
            make_it(map, layer, MEANING_SCENERY);
        }
    }
}

/* The commonest tile of a layer that is all but full, or 0. */
static uint32_t find_sky(const MapLayer *layer, double share) {
    const MapFile *file = layer->room->file;
    const TileKind *commonest = layer->kinds;
    for (size_t index = 1; index < layer->kind_count; index++) {
        commonest = layer->kinds[index].count > commonest->count ? &layer->kinds[index] : commonest;
    }
    bool is_full =
        !file->infinite && file->height > 1 && count_tiles(layer) >= share * file->width * file->height;
    return commonest && is_full ? commonest->id : 0;
}

/* Floors are runs of tiles with nothing above them, and the likelier the deeper they go. Tiles that are
 * wider than the grid make a run with gaps between their cells. */
static double count_floors(const TiledMap *map, const MapLayer *layer, uint32_t sky) {
    double floors = 0;
    for (uint32_t index = layer->first_patch; index < layer->end_patch; index++) {
        const Patch *patch = &map->patches.items[index];
        size_t width = (size_t)patch->width;
        size_t count = width * (size_t)patch->height;
        for (size_t cell = 1; cell < count; cell++) {
            const uint32_t *id = &patch->ids[cell];
            bool is_open =
                cell < width ? layer->room->file->infinite : !*(id - width) || *(id - width) == sky;
            bool is_deep = cell + width >= count || (id[width] && id[width] != sky);
            if (is_open && *id & TILED_ID_MASK && *id != sky) {
                const TileKind *kind = ledge_tiled_find_kind(layer, *id);
                size_t step =
                    (size_t)fmax(round(ledge_tiled_tile_size(map, kind->tileset, kind->tile).column), 1);
                bool is_run =
                    (id[-1] && id[-1] != sky) || (cell >= step && *(id - step) && *(id - step) != sky);
                floors += is_run ? 1 + is_deep : 0;
            }
        }
    }
    return floors;
}

/* Nothing says what is solid, so it is the layer that looks most like it. But if another map of the world has
 * terrain, this one may be all sky, and its scenery stays scenery. */
static void choose_terrain(TiledMap *map, const MapFile *file, bool may_be_sky) {
    enum {
        WEIGHT_OF_NO_NAME = 4,
        WEIGHT_OF_MARKS = 16
    };
    MapLayer *best = NULL;
    double most = 0;
    EACH_LAYER(layer, map) {
        bool is_free = layer->room->file == file && !(may_be_sky && layer->meaning.certainty) &&
                       !layer->meaning.role && !is_settled(map, layer) && !is_distant(layer) &&
                       !ledge_meanings_marks_passable(&map->meanings, &layer->clues);
        double score = !is_free          ? 0
                       : is_tiles(layer) ? count_floors(map, layer, find_sky(layer, FULL_SHARE))
                                         : 0;
        for (uint32_t index = layer->first_object; is_free && index < layer->end_object; index++) {
            const Thing *object = &map->objects.items[index];
            bool is_bare =
                !object->class_name && !object->own_name && !object->referred_to && !layer->meaning.certainty;
            score += is_bare ? object->bounds.end.column - object->bounds.first.column : 0;
        }
        score *= (layer->meaning.certainty ? 1 : WEIGHT_OF_NO_NAME) *
                 (layer->has_marked_things ? WEIGHT_OF_MARKS : 1);
        best = score > most ? layer : best;
        most = fmax(most, score);
    }
    if (best) {
        make_it(map, best, MEANING_SOLID);
        best->sky = best->has_marked_things ? 0 : find_sky(best, FULL_SHARE);
    }
}

/* A map that marks some tile layers as passable means the others to be solid. */
static void make_unmarked_solid(TiledMap *map) {
    bool marks = false;
    EACH_LAYER(layer, map) {
        marks |= is_tiles(layer) &&
                 ledge_meanings_marks_passable(&map->meanings, &layer->clues) == PASSABLE_BY_EXCEPTION;
    }
    for (MapLayer *layer = marks ? map->first_layer : NULL; layer; layer = layer->next) {
        if (is_tiles(layer) && !layer->meaning.certainty) {
            make_it(map, layer, MEANING_SOLID);
        }
    }
}

static bool has_terrain(const TiledMap *map, const MapFile *file) {
    return file->terrain >= (map->meanings.written_for_ledge ? 1 : fmax(LEAST_TERRAIN * file->width, 1));
}

void ledge_tiled_survey(TiledMap *map) {
    find_ledges_names(map);
    EACH_LAYER(layer, map) {
        layer->has_marked_things = !map->meanings.strict && has_marked_things(map, layer);
    }
    name_layers(map);
    find_back_walls(map);
    weigh_terrain(map);
    make_unmarked_solid(map);
    EACH_LAYER(layer, map) {
        bool is_all_solid =
            layer->meaning.role == ROLE_SOLID && !layer->has_marked_things && !is_settled(map, layer);
        layer->sky = is_all_solid ? find_sky(layer, BRIMFUL_SHARE) : 0;
    }
    bool any_has_terrain = false;
    EACH_LAYER(layer, map) {
        MapFile *file = layer->room->file;
        file->terrain += has_terrain(map, file) ? 0 : measure_terrain(map, layer, ROLE_LEDGE);
        any_has_terrain |= has_terrain(map, file);
    }
    EACH_FILE(file, map) {
        if (!has_terrain(map, file) && !map->meanings.strict && !(any_has_terrain && file->terrain > 0)) {
            choose_terrain(map, file, any_has_terrain);
        }
    }
}
