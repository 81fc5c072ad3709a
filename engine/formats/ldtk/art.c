/* The levels' backgrounds, tiles and entities' pictures, and which of Ledge's blocks they show. */
#include "formats/ldtk/reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A tile has an opacity of its own, and a grid has one for all. So a layer becomes a grid for each that is
 * used. */
#define OPACITY_STEPS 10

/* A layer with no more opacity than this shades what is under it. */
#define FAINT 0.5

typedef struct Painter {
    LdtkProject *project;
    LdtkNumbers numbers;
    LEDGE_LIST(ArtTile) tiles;
    bool draws_blocks; /* the layer in hand */
} Painter;

static LedgeJson *add_layer(Painter *painter, const LdtkLevel *level, ArtStyle style,
                            const LedgeJson *value) {
    LdtkProject *project = painter->project;
    return ledge_art_add_layer(&project->meanings, ledge_ldtk_room(project, level)->tree, style, value);
}

static ArtObject object_in(const LdtkProject *project, const LdtkLevel *level, uint32_t code, PixelBox box) {
    Figure figure = ledge_ldtk_figure(project, level, box);
    return (ArtObject){.code = code, .corner = figure.corner, .size = figure.size, .opacity = 1};
}

static PixelBox read_rectangle(const LedgeJson *object, const char *key) {
    return (PixelBox){ledge_ldtk_item(object, key, 0), ledge_ldtk_item(object, key, 1),
                      ledge_ldtk_item(object, key, 2), ledge_ldtk_item(object, key, 3)};
}

static void add_background_picture(Painter *painter, const LdtkLevel *level) {
    LdtkProject *project = painter->project;
    const LedgeJson *position = ledge_ldtk_get(level->listed, "__bgPos");
    const char *name = position ? ledge_ldtk_text(level->listed, "bgRelPath") : NULL;
    const char *image =
        name ? ledge_ldtk_picture(project, name, ledge_json_get(level->listed, "bgRelPath")) : NULL;
    PixelBox part = read_rectangle(position, "cropRect");
    PixelBox box = {ledge_ldtk_item(position, "topLeftPx", 0), ledge_ldtk_item(position, "topLeftPx", 1),
                    part.width * ledge_ldtk_item(position, "scale", 0),
                    part.height * ledge_ldtk_item(position, "scale", 1)};
    uint32_t code = image && box.width >= 1 && box.height >= 1
                        ? ledge_ldtk_number_part(project, &painter->numbers, image, part, level->listed)
                        : 0;
    if (code) {
        ArtObject object = object_in(project, level, code, box);
        LedgeJson *layer = add_layer(painter, level, ART_PLAIN_STYLE, level->value);
        ledge_art_add_object(ledge_json_add_array(layer, "objects"), NULL, &object);
    }
}

/* ---- Tiles ---- */

static ArtStyle style_of(const LdtkProject *project, const LdtkLayer *layer, bool front) {
    const LdtkLevel *level = layer->level;
    ArtStyle style = ART_PLAIN_STYLE;
    const Region *region = level->region;
    if (ledge_ldtk_room(project, level)->level_count > 1) {
        style.within = (LedgePart){region->corner.column, region->corner.row, region->width, region->height};
    }
    style.front = front;
    style.opacity = ledge_ldtk_number(layer->value, "__opacity", 1);
    style.parallax = (Point){1 - ledge_ldtk_number(layer->definition, "parallaxFactorX", 0),
                             1 - ledge_ldtk_number(layer->definition, "parallaxFactorY", 0)};
    style.origin =
        ledge_ldtk_figure(project, level, (PixelBox){level->width / 2.0, level->height / 2.0, 0, 0}).corner;
    return style;
}

/* Whether its tiles are the pictures of blocks. An auto-layer or a layer of tiles is if most of them lie on
 * some, and a background or a shadow is not. */
static bool draws_blocks(const LdtkProject *project, const LdtkLayer *layer) {
    const Grid *grid = ledge_ldtk_room(project, layer->level)->grid;
    int64_t balance = 0;
    LEDGE_JSON_EACH(tile, ledge_ldtk_tiles(layer)) {
        LedgePart cells = ledge_ldtk_cells(project, layer->level, ledge_ldtk_tile_box(layer, tile));
        balance += ledge_grid_role(&project->meanings, grid, cells.x, cells.y) ? 1 : -1;
    }
    return ledge_role_is_block(layer->meaning.role) ||
           (layer->type == LDTK_INT_GRID && layer->meaning.certainty == MEANING_UNKNOWN) ||
           (balance > 0 && ledge_ldtk_number(layer->value, "__opacity", 1) > FAINT);
}

static bool is_drawn(LdtkProject *project, const LdtkLayer *layer) {
    return layer->visible && ledge_json_first(ledge_ldtk_tiles(layer)) &&
           ledge_ldtk_is_shown(project, layer->tileset);
}

static uint8_t *mark_at(const LdtkRoom *room, int32_t column, int32_t row) {
    return &room->marks[(size_t)row * (size_t)room->grid->width + (size_t)column];
}

/* Whether a tile lies exactly on a block, so that it can go with it. */
static bool is_bound(const LdtkProject *project, const LdtkLayer *layer, PixelBox box) {
    int32_t size = project->cell_size;
    LedgePart cell = ledge_ldtk_cells(project, layer->level, box);
    const LdtkRoom *room = ledge_ldtk_room(project, layer->level);
    if (box.width != size || fmod(box.x, size) != 0 || fmod(box.y, size) != 0 ||
        cell.width * cell.height != 1) {
        return false;
    }
    return ledge_grid_role(&project->meanings, room->grid, cell.x, cell.y) != ROLE_NONE &&
           !(*mark_at(room, cell.x, cell.y) & LDTK_FROM_ENTITY);
}

static int32_t opacity_step(const LedgeJson *tile) {
    return (int32_t)round(fmin(fmax(ledge_ldtk_number(tile, "a", 1), 0), 1) * OPACITY_STEPS);
}

static void list_tile(Painter *painter, const LdtkLayer *layer, const LedgeJson *tile) {
    LdtkProject *project = painter->project;
    PixelBox box = ledge_ldtk_tile_box(layer, tile);
    double column = round(box.x / box.width);
    double row = round(box.y / box.height);
    int32_t flips = (int32_t)ledge_ldtk_number(tile, "f", 0);
    uint32_t number = ledge_ldtk_number_tile(project, &painter->numbers, layer->tileset, tile);
    ArtTile listed = {
        .cell = {(int32_t)column, (int32_t)row},
        .code = number | (flips & LDTK_FLIPPED_X ? LEDGE_TILE_FLIP_X : 0) |
                (flips & LDTK_FLIPPED_Y ? LEDGE_TILE_FLIP_Y : 0) |
                (painter->draws_blocks && is_bound(project, layer, box) ? LEDGE_TILE_BOUND : 0),
        .shift_x = (int8_t)ledge_clamp((int32_t)(box.x - column * box.width), -LEDGE_TILE_SHIFT_LIMIT,
                                       LEDGE_TILE_SHIFT_LIMIT),
        .shift_y = (int8_t)ledge_clamp((int32_t)(box.y - row * box.height), -LEDGE_TILE_SHIFT_LIMIT,
                                       LEDGE_TILE_SHIFT_LIMIT),
    };
    ledge_meanings_have_memory(&project->meanings, !number || LEDGE_LIST_APPEND(painter->tiles, listed));
}

static void add_tiles(Painter *painter, const LdtkLayer *layer, bool front) {
    LdtkProject *project = painter->project;
    bool is_used[OPACITY_STEPS + 1] = {false};
    LEDGE_JSON_EACH(tile, ledge_ldtk_tiles(layer)) {
        is_used[opacity_step(tile)] = true;
    }
    double size = layer->tileset->size;
    Figure cell = ledge_ldtk_figure(project, layer->level, (PixelBox){0, 0, size, size});
    for (int32_t step = OPACITY_STEPS; step > 0; step--) {
        painter->tiles.count = 0;
        LEDGE_JSON_EACH(tile, is_used[step] ? ledge_ldtk_tiles(layer) : NULL) {
            if (opacity_step(tile) == step) {
                list_tile(painter, layer, tile);
            }
        }
        ArtStyle style = style_of(project, layer, front);
        style.opacity *= (double)step / OPACITY_STEPS;
        LedgeJson *added =
            painter->tiles.count > 0 ? add_layer(painter, layer->level, style, layer->value) : NULL;
        ledge_meanings_have_memory(
            &project->meanings, !added || ledge_art_add_grid(added, painter->tiles.items,
                                                             painter->tiles.count, cell.corner, cell.size));
    }
}

/* ---- Blocks that the tiles show ---- */

static void cover(LdtkProject *project, const LdtkLevel *level, LedgePart cells, bool only_terrain) {
    const LdtkRoom *room = ledge_ldtk_room(project, level);
    if (!ledge_meanings_afford(&project->meanings, (double)cells.width * cells.height, level->listed)) {
        return;
    }
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
            Role role = ledge_grid_role(&project->meanings, room->grid, column, row);
            bool is_shown = only_terrain ? role == ROLE_SOLID : role && role != ROLE_PRIZE;
            uint8_t *mark = mark_at(room, column, row);
            *mark |= is_shown && !(*mark & LDTK_FROM_ENTITY) ? LDTK_COVERED : 0;
        }
    }
}

/* Rules draw the edges of a wall and may leave its inside bare, so all of it is theirs. Anything else is
 * drawn by Ledge unless a tile lies on it: a value that has no rule yet must still be seen. */
static void cover_blocks(LdtkProject *project, const LdtkLayer *layer) {
    const LdtkLevel *level = layer->level;
    size_t on_terrain = 0;
    LEDGE_JSON_EACH(tile, ledge_ldtk_tiles(layer)) {
        LedgePart cells = ledge_ldtk_cells(project, level, ledge_ldtk_tile_box(layer, tile));
        cover(project, level, cells, false);
        on_terrain += ledge_grid_role(&project->meanings, ledge_ldtk_room(project, level)->grid, cells.x,
                                      cells.y) == ROLE_SOLID;
    }
    if (layer->type != LDTK_TILES && on_terrain > 0) {
        cover(project, level, ledge_ldtk_cells(project, level, (PixelBox){0, 0, level->width, level->height}),
              true);
    }
}

/* ---- Entities' pictures ---- */

/* As the definition's "tileRenderMode" has it, as far as one picture can. */
static PixelBox fit_picture(const LdtkEntity *entity, const LedgeJson *definition, PixelBox part) {
    const char *mode = ledge_ldtk_text(definition, "tileRenderMode");
    PixelBox box = entity->box;
    bool is_full_size = mode && strncmp(mode, "FullSize", strlen("FullSize")) == 0;
    if (!is_full_size && (!mode || strcmp(mode, "FitInside") != 0)) {
        return box;
    }
    double scale = is_full_size ? 1 : fmin(box.width / part.width, box.height / part.height);
    return (PixelBox){box.x + (box.width - part.width * scale) * ledge_ldtk_item(entity->value, "__pivot", 0),
                      box.y +
                          (box.height - part.height * scale) * ledge_ldtk_item(entity->value, "__pivot", 1),
                      part.width * scale, part.height * scale};
}

/* Its code is 0 if it has none. */
static ArtObject picture_of(Painter *painter, const LdtkEntity *entity) {
    LdtkProject *project = painter->project;
    const LdtkLevel *level = entity->layer->level;
    const LedgeJson *tile = ledge_ldtk_get(entity->value, "__tile");
    int32_t position = ledge_ldtk_position(&project->tileset_definitions, tile, "tilesetUid");
    PixelBox part = {ledge_ldtk_number(tile, "x", 0), ledge_ldtk_number(tile, "y", 0),
                     ledge_ldtk_number(tile, "w", 0), ledge_ldtk_number(tile, "h", 0)};
    /* As it was before LDtk 1.0. */
    part = ledge_ldtk_get(tile, "srcRect") ? read_rectangle(tile, "srcRect") : part;
    if (position == LEDGE_NONE ||
        fmin(fmin(part.width, part.height), fmin(entity->box.width, entity->box.height)) < 1 ||
        !ledge_ldtk_is_shown(project, &project->tilesets[position])) {
        return (ArtObject){0};
    }
    const LdtkIndex *definitions = &project->entity_definitions;
    const LedgeJson *definition =
        ledge_ldtk_definition(definitions, ledge_ldtk_position(definitions, entity->value, "defUid"));
    uint32_t code = ledge_ldtk_number_part(project, &painter->numbers, project->tilesets[position].image,
                                           part, entity->value);
    return object_in(project, level, code, fit_picture(entity, definition, part));
}

/* The player keeps the hero's sprites, and a start that is not used is nothing to see. */
static void add_entity_pictures(Painter *painter, const LdtkLayer *layer) {
    LdtkProject *project = painter->project;
    LedgeJson *objects = NULL;
    for (uint32_t index = layer->first_entity; index < layer->end_entity; index++) {
        const LdtkEntity *entity = project->entities.items[index];
        bool is_start = (entity->meaning.role == ROLE_START && !entity->meaning.inherited) ||
                        entity == layer->level->start;
        ArtObject object = is_start ? (ArtObject){0} : picture_of(painter, entity);
        if (object.code && entity->tree && !ledge_entity_is_left_out(entity->tree)) {
            object.corner.column -= ledge_ldtk_item(entity->tree, "at", 0);
            object.corner.row -= ledge_ldtk_item(entity->tree, "at", 1);
            ledge_art_add_object(entity->tree, "picture", &object);
        } else if (object.code) {
            LedgePart cells = ledge_role_is_block(entity->meaning.role)
                                  ? ledge_ldtk_entity_cells(project, entity)
                                  : (LedgePart){0};
            object.cells = cells.height > 0 ? cells : (LedgePart){0};
            objects = objects ? objects
                              : ledge_json_add_array(add_layer(painter, layer->level,
                                                               style_of(project, layer, false), layer->value),
                                                     "objects");
            ledge_art_add_object(objects, NULL, &object);
        }
    }
}

/* The action is on the highest layer of entities. */
static void add_level(Painter *painter, const LdtkLevel *level) {
    LdtkProject *project = painter->project;
    uint32_t action = level->end_layer;
    for (uint32_t index = level->first_layer; index < level->end_layer; index++) {
        action = project->layers.items[index]->type == LDTK_ENTITIES ? index : action;
    }
    add_background_picture(painter, level);
    for (uint32_t index = level->first_layer; index < level->end_layer; index++) {
        const LdtkLayer *layer = project->layers.items[index];
        if (is_drawn(project, layer)) {
            painter->draws_blocks = draws_blocks(project, layer);
            add_tiles(painter, layer, index > action);
            if (painter->draws_blocks) {
                cover_blocks(project, layer);
            }
        }
        if (layer->visible) {
            add_entity_pictures(painter, layer);
        }
    }
}

void ledge_ldtk_add_art(LdtkProject *project) {
    Painter painter = {.project = project};
    const LedgeDocument *overlay = project->meanings.overlay;
    EACH(LdtkLevel, level, project->levels) {
        LedgeJson *room = ledge_ldtk_room(project, level)->tree;
        uint32_t color = ledge_art_read_color(ledge_json_get(level->listed, "__bgColor"), 0);
        add_level(&painter, level);
        /* A theme that is asked for is meant to be seen. */
        if (color && ledge_json_get(room, "layers") && !ledge_json_get(room, "background") &&
            !(overlay && ledge_json_get(overlay->root, "theme"))) {
            ledge_art_add_color(room, "background", color);
        }
    }
    for (const LdtkRoom *room = project->rooms; room < project->rooms + project->room_count; room++) {
        ledge_art_add_covered(room->tree, room->marks, LDTK_COVERED, room->grid->width, room->grid->height);
    }
    ledge_names_free(&painter.numbers.known_parts);
    free(painter.tiles.items);
}
