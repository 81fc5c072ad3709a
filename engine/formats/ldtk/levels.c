/* Listing a project's levels, their layers and their entities. */
#include "base/reach.h"
#include "formats/ldtk/ldtk_project.h"
#include "formats/ldtk/reader.h"
#include "formats/side_document.h"
#include "ledge/file.h"
#include "json/annex.h"

#include <stdlib.h>

#define USUAL_GRID_SIZE 16
#define LAYER_LIMIT 256 /* of one level */

static const char *const layout_names[] = {"Free", "GridVania", "LinearHorizontal", "LinearVertical", NULL};
static const char *const layer_type_names[] = {"IntGrid", "Entities", "Tiles", "AutoLayer", NULL};

static void read_definitions(LdtkProject *project) {
    const LedgeDocument *document = project->document;
    const LedgeJson *definitions = ledge_json_require(document, document->root, "defs");
    ledge_json_expect(document, definitions, LEDGE_JSON_OBJECT);
    ledge_ldtk_index(project, &project->layer_definitions, ledge_ldtk_list(document, definitions, "layers"));
    ledge_ldtk_index(project, &project->entity_definitions,
                     ledge_ldtk_list(document, definitions, "entities"));
    ledge_ldtk_index(project, &project->tileset_definitions,
                     ledge_ldtk_list(document, definitions, "tilesets"));
    project->tilesets =
        ledge_ldtk_allocate(project, project->tileset_definitions.count, sizeof *project->tilesets);
    for (size_t index = 0; project->tilesets && index < project->tileset_definitions.count; index++) {
        LdtkTileset *tileset = &project->tilesets[index];
        const LedgeJson *value = ledge_ldtk_definition(&project->tileset_definitions, (int32_t)index);
        tileset->value = value;
        tileset->size = ledge_ldtk_integer(document, value, "tileGridSize", 1, USUAL_GRID_SIZE);
        tileset->spacing = ledge_ldtk_integer(document, value, "spacing", 0, 0);
        tileset->padding = ledge_ldtk_integer(document, value, "padding", 0, 0);
        /* LDtk counts a last column that is cut short. */
        int32_t step = tileset->size + tileset->spacing;
        int32_t width = ledge_ldtk_integer(document, value, "pxWid", 0, 0) - 2 * tileset->padding;
        tileset->columns = ledge_max((width + step - 1) / step, 1);
    }
}

const LedgeJson *ledge_ldtk_tiles(const LdtkLayer *layer) {
    const LedgeJson *tiles =
        ledge_json_get(layer->value, layer->type == LDTK_TILES ? "gridTiles" : "autoLayerTiles");
    return layer->tileset && ledge_json_type(tiles) == LEDGE_JSON_ARRAY ? tiles : NULL;
}

PixelBox ledge_ldtk_tile_box(const LdtkLayer *layer, const LedgeJson *tile) {
    return (PixelBox){layer->offset_x + ledge_ldtk_item(tile, "px", 0),
                      layer->offset_y + ledge_ldtk_item(tile, "px", 1), layer->tileset->size,
                      layer->tileset->size};
}

static void gather_entity(LdtkProject *project, const LdtkLayer *layer, const LedgeJson *value) {
    const LedgeDocument *document = project->document;
    LdtkEntity *entity = ledge_ldtk_allocate(project, 1, sizeof *entity);
    if (!entity || !ledge_json_expect(document, value, LEDGE_JSON_OBJECT) ||
        !ledge_json_expect(document, ledge_json_require(document, value, "px"), LEDGE_JSON_ARRAY)) {
        return;
    }
    double width = ledge_ldtk_integer(document, value, "width", 0, layer->grid_size);
    double height = ledge_ldtk_integer(document, value, "height", 0, layer->grid_size);
    *entity = (LdtkEntity){
        .layer = layer,
        .value = value,
        .box = {
            layer->offset_x + ledge_ldtk_item(value, "px", 0) - width * ledge_ldtk_item(value, "__pivot", 0),
            layer->offset_y + ledge_ldtk_item(value, "px", 1) - height * ledge_ldtk_item(value, "__pivot", 1),
            width, height}};
    LDTK_APPEND(project, entities, entity);
}

static void gather_layer(LdtkProject *project, LdtkLevel *level, const LedgeJson *value) {
    const LedgeDocument *document = project->document;
    LdtkLayer *layer = ledge_ldtk_allocate(project, 1, sizeof *layer);
    int32_t type = 0;
    if (!layer || !ledge_json_expect(document, value, LEDGE_JSON_OBJECT) ||
        !ledge_json_read_choice(document, ledge_json_require(document, value, "__type"), layer_type_names,
                                &type)) {
        return;
    }
    const LdtkIndex *definitions = &project->layer_definitions;
    int32_t tileset = ledge_ldtk_position(&project->tileset_definitions, value, "__tilesetDefUid");
    *layer = (LdtkLayer){
        .level = level,
        .value = value,
        .definition =
            ledge_ldtk_definition(definitions, ledge_ldtk_position(definitions, value, "layerDefUid")),
        .type = (LdtkLayerType)type,
        .visible = true,
        .tileset = tileset == LEDGE_NONE ? NULL : &project->tilesets[tileset],
        .first_entity = project->entities.count,
    };
    layer->grid_size = ledge_ldtk_integer(document, value, "__gridSize", 1, USUAL_GRID_SIZE);
    layer->columns = ledge_ldtk_integer(document, value, "__cWid", 1,
                                        (level->width + layer->grid_size - 1) / layer->grid_size);
    layer->offset_x = ledge_ldtk_integer(document, value, "__pxTotalOffsetX", -LDTK_PIXEL_LIMIT, 0);
    layer->offset_y = ledge_ldtk_integer(document, value, "__pxTotalOffsetY", -LDTK_PIXEL_LIMIT, 0);
    ledge_json_read_boolean(document, ledge_ldtk_get(value, "visible"), &layer->visible);
    if (layer->type == LDTK_INT_GRID && !ledge_json_get(value, "intGridCsv") &&
        ledge_json_get(value, "intGrid")) {
        ledge_json_error(document, document->root,
                         "this project is from before LDtk 0.8; open it in a later one, and save it");
    } else if (layer->type == LDTK_INT_GRID) {
        ledge_json_expect(document, ledge_json_require(document, value, "intGridCsv"), LEDGE_JSON_ARRAY);
    }
    LEDGE_JSON_EACH(entity, ledge_ldtk_list(document, value, "entityInstances")) {
        gather_entity(project, layer, entity);
    }
    layer->end_entity = project->entities.count;
    LDTK_APPEND(project, layers, layer);
}

/* The file lists them from the top down. */
static void gather_layers(LdtkProject *project, LdtkLevel *level) {
    const LedgeDocument *document = project->document;
    const LedgeJson *list = ledge_json_require(document, level->value, "layerInstances");
    const LedgeJson *values[LAYER_LIMIT];
    size_t count = 0;
    LEDGE_JSON_EACH(value, ledge_json_expect(document, list, LEDGE_JSON_ARRAY) ? list : NULL) {
        if (count == LAYER_LIMIT) {
            ledge_json_error(document, value, "a level can have at most %d layers", LAYER_LIMIT);
            return;
        }
        values[count++] = value;
    }
    level->first_layer = project->layers.count;
    while (count > 0) {
        gather_layer(project, level, values[--count]);
    }
    level->end_layer = project->layers.count;
}

/* One file for many levels would be read again for each. */
static bool is_read_already(const LdtkProject *project, const char *path) {
    EACH(LdtkLevel, level, project->levels) {
        if (level->path && ledge_path_is_same_file(level->path, path)) {
            return true;
        }
    }
    return false;
}

/* Any fault here fails the load, so nothing is copied, and the file can be watched whatever it is. */
static bool read_external(LdtkProject *project, LdtkLevel *level, const LedgeJson *name) {
    const LedgeDocument *document = project->document;
    const char *text = NULL;
    if (!ledge_json_read_string(document, name, &text)) {
        return false;
    }
    const char *problem = NULL;
    LedgeDocument own = {0};
    char *path = ledge_path_reach(project->folder, text, &problem);
    if (path) {
        ledge_load_record_file(project->options->record, path);
        problem = !ledge_file_exists(path)         ? "is not there"
                  : is_read_already(project, path) ? "is another level's file already"
                  : ledge_side_document_read(&own, path, ledge_is_ldtk_level, document->diagnostics)
                      ? NULL
                      : "is not a level that LDtk has saved";
    }
    if (problem) {
        ledge_json_error(document, name, "\"%s\" %s", text, problem);
    }
    if (!problem && ledge_document_is_sound(&own) && ledge_document_annex(project->document, &own, name)) {
        level->path = ledge_meanings_keep(&project->meanings, path);
        level->value = level->external = own.root;
        own.root = NULL;
    }
    ledge_document_free(&own);
    free(path);
    return level->external != NULL;
}

static void gather_level(LdtkProject *project, LdtkLevel model, const LedgeJson *listed) {
    const LedgeDocument *document = project->document;
    LdtkLevel *level = ledge_ldtk_allocate(project, 1, sizeof *level);
    if (!level || !ledge_json_expect(document, listed, LEDGE_JSON_OBJECT) ||
        !LDTK_APPEND(project, levels, level)) {
        return;
    }
    *level = model;
    level->value = level->listed = listed;
    ledge_json_read_integer(document, ledge_json_require(document, listed, "pxWid"), 1, LDTK_PIXEL_LIMIT,
                            &level->width);
    ledge_json_read_integer(document, ledge_json_require(document, listed, "pxHei"), 1, LDTK_PIXEL_LIMIT,
                            &level->height);
    const LedgeJson *external = ledge_ldtk_get(listed, "externalRelPath");
    if (!external || ledge_ldtk_get(listed, "layerInstances") || read_external(project, level, external)) {
        gather_layers(project, level);
    }
}

static void gather_world(LdtkProject *project, const LedgeJson *world, int32_t number) {
    const LedgeDocument *document = project->document;
    int32_t layout = LDTK_FREE;
    ledge_json_read_choice(document, ledge_ldtk_get(world, "worldLayout"), layout_names, &layout);
    LEDGE_JSON_EACH(listed, ledge_ldtk_list(document, world, "levels")) {
        if (project->levels.count == REGION_LIMIT) {
            ledge_json_error(document, listed, "a project can have at most 4,096 levels");
            return;
        }
        gather_level(project, (LdtkLevel){.world = number, .layout = (LdtkLayout)layout}, listed);
    }
}

void ledge_ldtk_gather(LdtkProject *project) {
    const LedgeDocument *document = project->document;
    read_definitions(project);
    if (!ledge_document_is_sound(document)) {
        return;
    }
    int32_t number = 0;
    gather_world(project, document->root, number);
    LEDGE_JSON_EACH(world, ledge_ldtk_list(document, document->root, "worlds")) {
        gather_world(project, world, ++number);
    }
    if (project->levels.count == 0 && ledge_document_is_sound(document)) {
        ledge_json_error(document, document->root, "this LDtk project has no level");
    }
}
