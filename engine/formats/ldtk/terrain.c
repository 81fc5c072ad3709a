/* The blocks that IntGrid values and tiles stand for. */
#include "formats/ldtk/reader.h"

#include <math.h>
#include <stdlib.h>

/* LDtk numbers a layer's values from 1, and has no limit. No project comes near this one. */
#define VALUE_LIMIT 1024

#define DEFINITION_LIMIT 256 /* of the groups and tags that are looked through */

/* A tile layer that fills this much of its level is a background. */
#define FULL_SHARE 0.85

/* The values of an IntGrid layer. */
typedef struct Palette {
    uint32_t counts[VALUE_LIMIT];
    const LedgeJson *definitions[VALUE_LIMIT];
} Palette;

static int32_t value_of(const LedgeJson *cell) {
    double value = ledge_json_number(cell);
    return value >= 1 ? (int32_t)fmin(value, VALUE_LIMIT - 1) : 0;
}

static void read_palette(const LdtkLayer *layer, Palette *palette) {
    *palette = (Palette){{0}, {0}};
    LEDGE_JSON_EACH(cell, ledge_json_get(layer->value, "intGridCsv")) {
        palette->counts[value_of(cell)]++;
    }
    int32_t position = 0;
    for (const LedgeJson *definition = ledge_json_first(ledge_json_get(layer->definition, "intGridValues"));
         definition && ++position < VALUE_LIMIT; definition = ledge_json_next(definition)) {
        const LedgeJson *value = ledge_json_get(definition, "value");
        palette->definitions[value ? value_of(value) : position] = definition;
    }
}

static const char *group_name(const LdtkLayer *layer, const LedgeJson *value_definition) {
    const LedgeJson *group = ledge_json_first(ledge_json_get(layer->definition, "intGridValuesGroups"));
    for (int seen = 0; group && seen < DEFINITION_LIMIT; group = ledge_json_next(group), seen++) {
        if (ledge_ldtk_number(group, "uid", -1) == ledge_ldtk_number(value_definition, "groupUid", 0)) {
            return ledge_ldtk_text(group, "identifier");
        }
    }
    return NULL;
}

/* A value's group comes between it and its layer. */
static Clues value_clues(LdtkProject *project, const LdtkLayer *layer, const Palette *palette,
                         int32_t value) {
    const LedgeJson *definition = palette->definitions[value];
    Clues group = {
        .subject = SUBJECT_TILE_LAYER, .name = group_name(layer, definition), .layer = layer->meaning};
    return (Clues){.subject = SUBJECT_TILE,
                   .name = ledge_ldtk_text(definition, "identifier"),
                   .number = (uint32_t)value,
                   .layer = group.name ? ledge_meaning_of(&project->meanings, &group) : layer->meaning};
}

/* How many of an IntGrid's cells are terrain, or else mean nothing. */
static double count_values(LdtkProject *project, const LdtkLayer *layer, bool of_terrain) {
    Palette palette;
    read_palette(layer, &palette);
    double count = 0;
    for (int32_t value = 1; value < VALUE_LIMIT; value++) {
        if (palette.counts[value] > 0) {
            Clues clues = value_clues(project, layer, &palette, value);
            Meaning meaning = ledge_meaning_of(&project->meanings, &clues);
            count += (of_terrain ? ledge_role_is_terrain(meaning.role) : !meaning.certainty)
                         ? palette.counts[value]
                         : 0;
        }
    }
    return count;
}

static bool has_parallax(const LdtkLayer *layer) {
    return ledge_ldtk_number(layer->definition, "parallaxFactorX", 0) != 0 ||
           ledge_ldtk_number(layer->definition, "parallaxFactorY", 0) != 0;
}

/* An auto-layer only draws another layer's values. */
static void name_layers(LdtkProject *project) {
    Meanings *meanings = &project->meanings;
    EACH(LdtkLayer, layer, project->layers) {
        layer->clues =
            (Clues){.subject = layer->type == LDTK_ENTITIES ? SUBJECT_OBJECT_LAYER : SUBJECT_TILE_LAYER,
                    .name = ledge_ldtk_text(layer->value, "__identifier")};
        layer->meaning = ledge_meaning_of(meanings, &layer->clues);
        if (layer->meaning.certainty != MEANING_SAID &&
            (has_parallax(layer) || layer->type == LDTK_AUTO_LAYER)) {
            layer->meaning = ledge_meaning_from_table(meanings, MEANING_SCENERY, layer->clues.name);
        }
    }
}

static double count_terrain(LdtkProject *project, const LdtkLayer *layer) {
    return layer->type == LDTK_INT_GRID                 ? count_values(project, layer, true)
           : ledge_role_is_terrain(layer->meaning.role) ? (double)ledge_json_count(ledge_ldtk_tiles(layer))
                                                        : 0;
}

/* The finest grid with terrain of this type of layer, or 0. */
static int32_t finest_terrain(LdtkProject *project, LdtkLayerType type) {
    int32_t finest = 0;
    EACH(LdtkLayer, layer, project->layers) {
        if (layer->type == type && (!finest || layer->grid_size < finest) &&
            count_terrain(project, layer) > 0) {
            finest = layer->grid_size;
        }
    }
    return finest;
}

static double count_unexplained(LdtkProject *project, const LdtkLayer *layer) {
    double tiles = (double)ledge_json_count(ledge_ldtk_tiles(layer));
    double cells = (double)layer->level->width * layer->level->height / layer->grid_size / layer->grid_size;
    return layer->type == LDTK_INT_GRID ? count_values(project, layer, false)
           : tiles < FULL_SHARE * cells ? tiles
                                        : 0;
}

/* Nothing says what is solid, so it is the layer of this type with the most on it, in every level. */
static void choose_terrain(LdtkProject *project, LdtkLayerType type) {
    const LdtkLayer *best = NULL;
    double most = 0;
    EACH(LdtkLayer, layer, project->layers) {
        double count =
            layer->type == type && !layer->meaning.certainty ? count_unexplained(project, layer) : 0;
        best = count > most ? layer : best;
        most = fmax(most, count);
    }
    EACH(LdtkLayer, layer, project->layers) {
        if (best && layer->type == type && layer->definition == best->definition) {
            layer->meaning = ledge_meaning_from_table(&project->meanings, MEANING_SOLID, layer->clues.name);
        }
    }
}

static bool is_plain_ground(Meaning meaning) {
    return meaning.role == ROLE_SOLID && !ledge_meaning_is(meaning, MEANING_PLATFORMS);
}

static bool has_plain_ground(LdtkProject *project, const LdtkLayer *layer) {
    Palette palette;
    read_palette(layer, &palette);
    bool found = layer->type != LDTK_ENTITIES && is_plain_ground(layer->meaning);
    for (int32_t value = 1; !found && value < VALUE_LIMIT; value++) {
        Clues clues = palette.counts[value] ? value_clues(project, layer, &palette, value) : (Clues){0};
        found = clues.name && is_plain_ground(ledge_meaning_of(&project->meanings, &clues));
    }
    return found;
}

/* An IntGrid that has terrain is the collision, so its values with unknown names are solid too. */
static void make_unexplained_solid(LdtkProject *project) {
    bool *is_collision = ledge_ldtk_allocate(project, project->layer_definitions.count + 1, sizeof(bool));
    for (int pass = 0; is_collision && pass < 2; pass++) {
        EACH(LdtkLayer, layer, project->layers) {
            bool *known =
                &is_collision[ledge_ldtk_position(&project->layer_definitions, layer->value, "layerDefUid") +
                              1];
            if (layer->type != LDTK_INT_GRID || layer->meaning.certainty) {
                continue;
            }
            *known = *known || (pass == 0 && count_terrain(project, layer) > 0);
            if (pass == 1 && *known) {
                layer->meaning =
                    ledge_meaning_from_table(&project->meanings, MEANING_SOLID, layer->clues.name);
            }
        }
    }
}

void ledge_ldtk_survey(LdtkProject *project) {
    name_layers(project);
    bool has_ground = false;
    EACH(LdtkLayer, layer, project->layers) {
        has_ground = has_ground || has_plain_ground(project, layer);
    }
    project->meanings.has_ground = has_ground;
    name_layers(project);
    make_unexplained_solid(project);
    static const LdtkLayerType types[] = {LDTK_INT_GRID, LDTK_TILES};
    for (size_t index = 0; !project->cell_size && index < LEDGE_COUNT(types); index++) {
        if (!finest_terrain(project, types[index])) {
            choose_terrain(project, types[index]);
        }
        project->cell_size = finest_terrain(project, types[index]);
    }
    bool has_collision = finest_terrain(project, LDTK_INT_GRID) > 0;
    EACH(LdtkLayer, layer, project->layers) {
        if (has_collision && layer->type == LDTK_TILES && layer->meaning.role == ROLE_SOLID &&
            layer->meaning.certainty != MEANING_SAID) {
            layer->meaning = ledge_meaning_from_table(&project->meanings, MEANING_SCENERY, layer->clues.name);
        }
        project->cell_size = project->cell_size ? project->cell_size : layer->grid_size;
    }
    project->cell_size = project->cell_size ? project->cell_size : LEDGE_TILE_PIXELS;
}

/* ---- Painting ---- */

/* A ledge has only its top row. */
void ledge_ldtk_paint(LdtkProject *project, const LdtkLevel *level, LedgePart cells, Meaning block,
                      const LedgeJson *use) {
    Meanings *meanings = &project->meanings;
    if (!ledge_role_is_block(block.role) ||
        !ledge_meanings_afford(meanings, (double)cells.width * cells.height, use)) {
        return;
    }
    uint16_t symbol = ledge_meanings_symbol(meanings, block, use);
    int32_t height = block.role == ROLE_LEDGE ? ledge_min(cells.height, 1) : cells.height;
    for (int32_t row = cells.y; symbol && row < cells.y + height; row++) {
        for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
            ledge_meanings_paint(meanings, ledge_ldtk_room(project, level)->grid, column, row, symbol);
        }
    }
}

/* A value that means an entity, such as the start, joins the entities. */
static void place(LdtkProject *project, const LdtkLayer *layer, PixelBox box, Meaning meaning) {
    const LdtkLevel *level = layer->level;
    const LedgeJson *use = layer->value;
    LdtkEntity *entity =
        ledge_role_is_entity(meaning.role) ? ledge_ldtk_allocate(project, 1, sizeof *entity) : NULL;
    if (entity) {
        *entity = (LdtkEntity){.layer = layer, .value = layer->value, .box = box, .meaning = meaning};
        LDTK_APPEND(project, entities, entity);
    }
    ledge_ldtk_paint(project, level, ledge_ldtk_cells(project, level, box), meaning, use);
}

static void paint_values(LdtkProject *project, const LdtkLayer *layer) {
    Palette palette;
    read_palette(layer, &palette);
    Meaning *meanings = calloc(VALUE_LIMIT, sizeof *meanings);
    if (!meanings) {
        ledge_meanings_have_memory(&project->meanings, false);
        return;
    }
    for (int32_t value = 1; value < VALUE_LIMIT; value++) {
        if (palette.counts[value] > 0) {
            Clues clues = value_clues(project, layer, &palette, value);
            meanings[value] = ledge_meaning_of(&project->meanings, &clues);
            const LedgeJson *named = palette.definitions[value];
            ledge_meanings_note(&project->meanings, &clues, meanings[value],
                                named ? named : layer->level->listed);
        }
    }
    double size = layer->grid_size;
    int32_t index = 0;
    LEDGE_JSON_EACH(cell, ledge_json_get(layer->value, "intGridCsv")) {
        LedgeCell at = {index % layer->columns, index / layer->columns};
        if (meanings[value_of(cell)].role) {
            place(project, layer,
                  (PixelBox){layer->offset_x + at.column * size, layer->offset_y + at.row * size, size, size},
                  meanings[value_of(cell)]);
        }
        index++;
    }
    free(meanings);
}

/* The first of its tileset's enum tags that a tile has and that means something. */
static const char *tag_of(LdtkProject *project, const LdtkTileset *tileset, int32_t id,
                          const LedgeJson *use) {
    LEDGE_JSON_EACH(tag, ledge_json_get(tileset->value, "enumTags")) {
        const LedgeJson *ids = ledge_json_get(tag, "tileIds");
        if (!ledge_meanings_afford(&project->meanings, 1 + (double)ledge_json_count(ids), use)) {
            return NULL;
        }
        LEDGE_JSON_EACH(tagged, ids) {
            Clues clues = {.subject = SUBJECT_TILE, .tile_class = ledge_ldtk_text(tag, "enumValueId")};
            if (ledge_json_number(tagged) == id && ledge_meaning_of(&project->meanings, &clues).certainty) {
                return clues.tile_class;
            }
        }
    }
    return NULL;
}

/* Where a tag such as "Solid" picks out the terrain, a tile with no tag is none. */
static bool tags_terrain(const LdtkProject *project, const LdtkTileset *tileset) {
    const LedgeJson *tag = ledge_json_first(ledge_json_get(tileset->value, "enumTags"));
    for (int seen = 0; tag && seen < DEFINITION_LIMIT; tag = ledge_json_next(tag), seen++) {
        const char *name = ledge_ldtk_text(tag, "enumValueId");
        if (ledge_json_first(ledge_json_get(tag, "tileIds")) &&
            ledge_meanings_name_has(&project->meanings, name, "solid_properties")) {
            return true;
        }
    }
    return false;
}

static void paint_tiles(LdtkProject *project, const LdtkLayer *layer) {
    bool is_tagged = layer->meaning.certainty != MEANING_SAID && tags_terrain(project, layer->tileset);
    const LedgeJson *use = layer->value;
    Meaning meaning = {0};
    int32_t last = LEDGE_NONE;
    LEDGE_JSON_EACH(tile, ledge_ldtk_tiles(layer)) {
        int32_t id = ledge_ldtk_tile_id(layer->tileset, tile);
        if (id != last) {
            Clues clues = {.subject = SUBJECT_TILE,
                           .tile_class = tag_of(project, layer->tileset, id, use),
                           .layer = layer->meaning};
            clues.others_are_marked = is_tagged && !clues.tile_class;
            meaning = ledge_meaning_of(&project->meanings, &clues);
            ledge_meanings_note(&project->meanings, &clues, meaning, use);
            last = id;
        }
        bool hangs = (int32_t)ledge_ldtk_number(tile, "f", 0) & LDTK_FLIPPED_Y;
        if (meaning.role) {
            place(project, layer, ledge_ldtk_tile_box(layer, tile),
                  hangs ? ledge_meanings_turn(&project->meanings, meaning, POINTING_DOWN) : meaning);
        }
    }
}

void ledge_ldtk_paint_layer(LdtkProject *project, const LdtkLayer *layer) {
    if (layer->type == LDTK_INT_GRID) {
        paint_values(project, layer);
    } else if (ledge_json_first(ledge_ldtk_tiles(layer))) {
        ledge_meanings_note(&project->meanings, &layer->clues, layer->meaning, layer->value);
        paint_tiles(project, layer);
    }
}
