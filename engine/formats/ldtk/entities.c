/* LDtk's entities, with their fields, as Ledge's entities and blocks. */
#include "formats/ldtk/reader.h"
#include "formats/places.h"

#include <math.h>
#include <string.h>

static bool is_point(const LedgeJson *value) {
    return ledge_json_get(value, "cx") && ledge_json_get(value, "cy");
}

static bool is_points(const LedgeJson *value) {
    return ledge_json_type(value) == LEDGE_JSON_ARRAY && is_point(ledge_json_first(value));
}

static Figure figure_of(const LdtkProject *project, const LdtkEntity *entity) {
    const LdtkLevel *level = entity->layer->level;
    Figure figure = ledge_ldtk_figure(project, level, entity->box);
    figure.offset = ledge_json_offset(entity->value);
    figure.has_picture = ledge_ldtk_get(entity->value, "__tile") != NULL;
    return figure;
}

/* The cell in which one stands on the middle of its foot. */
static LedgePart foot_cell(const LdtkProject *project, const LdtkEntity *entity) {
    PixelBox box = entity->box;
    return ledge_ldtk_cells(
        project, entity->layer->level,
        (PixelBox){box.x + box.width / 2, box.y + box.height - project->cell_size / 2.0, 0, 0});
}

static void add_destination(const LdtkProject *project, LedgeJson *object, const LdtkEntity *destination) {
    const LdtkRoom *room = ledge_ldtk_room(project, destination->layer->level);
    LedgePart cell = foot_cell(project, destination);
    ledge_places_add(object, "to", ledge_min(cell.x, room->grid->width - 1),
                     ledge_min(cell.y, room->grid->height - 1));
    ledge_json_add_string(object, "area", room->name);
}

/* ---- Blocks ---- */

LedgePart ledge_ldtk_entity_cells(const LdtkProject *project, const LdtkEntity *entity) {
    PixelBox box = entity->box;
    bool is_small = entity->meaning.role == ROLE_PRIZE && !entity->destination;
    return ledge_ldtk_cells(project, entity->layer->level,
                            is_small ? (PixelBox){box.x + box.width / 2, box.y + box.height / 2, 0, 0} : box);
}

static Meaning teleporter_to(LdtkProject *project, const LdtkEntity *entity) {
    LedgeJson *changes = ledge_json_add_object(project->scratch, NULL);
    LedgeJson *rule = ledge_json_add_object(ledge_json_add_array(changes, "rules"), NULL);
    ledge_json_add_string(rule, "on", "overlap");
    ledge_json_add_boolean(ledge_json_add_object(rule, "if"), "entering", true);
    LedgeJson *action = ledge_json_add_object(ledge_json_add_array(rule, "do"), NULL);
    add_destination(project, ledge_json_add_object(action, "teleport"), entity->destination);
    return ledge_meanings_vary(&project->meanings, entity->meaning, changes);
}

static void paint_entity(LdtkProject *project, const LdtkEntity *entity, LedgePart cells, Meaning block) {
    const LdtkRoom *room = ledge_ldtk_room(project, entity->layer->level);
    ledge_ldtk_paint(project, entity->layer->level, cells, block, entity->value);
    /* A wall or a ledge that is an entity mostly has tiles drawn for it. */
    bool shows = !ledge_role_is_terrain(block.role) && ledge_document_is_sound(project->document);
    for (int32_t row = cells.y; shows && row < cells.y + cells.height; row++) {
        for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
            size_t index = (size_t)row * (size_t)room->grid->width + (size_t)column;
            bool stays = ledge_grid_role(&project->meanings, room->grid, column, row) == block.role;
            room->marks[index] |= stays && entity->clues.class_name ? LDTK_FROM_ENTITY : 0;
        }
    }
}

/* The start of a level that an exit leads to is a checkpoint, and not the start of them all. */
void ledge_ldtk_paint_entities(LdtkProject *project) {
    EACH(LdtkEntity, entity, project->entities) {
        if (!ledge_role_is_block(entity->meaning.role)) {
            continue;
        }
        LdtkEntity *arrival = entity->destination;
        paint_entity(project, entity, ledge_ldtk_entity_cells(project, entity),
                     arrival ? teleporter_to(project, entity) : entity->meaning);
        ledge_meanings_warn_of_properties(&project->meanings, entity->clues.class_name,
                                          arrival ? NULL : entity->clues.properties[0], entity->value);
        if (arrival && arrival->meaning.role == ROLE_START && arrival != project->rooms->start) {
            arrival->meaning = (Meaning){0};
            paint_entity(project, arrival, foot_cell(project, arrival),
                         ledge_meaning_from_table(&project->meanings, "checkpoint", NULL));
        }
    }
}

/* ---- Entities ---- */

/* A point names one of its layer's cells, in which the entity would stand as it does in its own. */
static Point place_at_point(const LdtkProject *project, const LdtkEntity *entity, Point place,
                            const LedgeJson *point) {
    double cells = (double)entity->layer->grid_size / project->cell_size;
    return (Point){
        place.column +
            (ledge_ldtk_number(point, "cx", 0) - ledge_ldtk_item(entity->value, "__grid", 0)) * cells,
        place.row +
            (ledge_ldtk_number(point, "cy", 0) - ledge_ldtk_item(entity->value, "__grid", 1)) * cells};
}

/* A creature keeps between the furthest of its points, and anything else goes through them all. */
static void add_route(const LdtkProject *project, const LdtkEntity *entity, const LedgeJson *field) {
    LedgeJson *tree = entity->tree;
    Point place = {ledge_ldtk_item(tree, "at", 0), ledge_ldtk_item(tree, "at", 1)};
    bool patrols = entity->meaning.role == ROLE_CREATURE && strcmp(ledge_json_key(field), "path") != 0;
    if (ledge_json_get(tree, patrols ? "range" : "path")) {
        return;
    }
    LedgeJson *route = ledge_json_add_array(tree, patrols ? "range" : "path");
    double left = place.column;
    double right = place.column;
    for (const LedgeJson *point = is_point(field) ? field : ledge_json_first(field); point;
         point = point == field ? NULL : ledge_json_next(point)) {
        Point at = place_at_point(project, entity, place, point);
        left = fmin(left, at.column);
        right = fmax(right, at.column);
        if (!patrols) {
            ledge_places_add(route, NULL, at.column, at.row);
        }
    }
    if (patrols) {
        ledge_places_add(route, NULL, left, place.row);
        ledge_places_add(route, NULL, right, place.row);
    }
}

/* Another game's fields are in that game's units, so they count only where Ledge's name for the entity is
 * used. */
static void add_fields(LdtkProject *project, const LdtkEntity *entity) {
    LedgeJson *foreign = ledge_json_add_object(project->scratch, NULL);
    const LedgeJson *followed = entity->destination ? ledge_ldtk_reference(entity) : NULL;
    LEDGE_JSON_EACH(field, entity->clues.properties[0]) {
        const char *key = ledge_json_key(field);
        if (field == followed) {
            add_destination(project, entity->tree, entity->destination);
        } else if ((is_point(field) || is_points(field)) && entity->meaning.role < ROLE_START) {
            add_route(project, entity, field);
        } else {
            bool counts = entity->meaning.certainty == MEANING_NAMED && !ledge_json_get(entity->tree, key);
            ledge_json_add_copy(counts ? entity->tree : foreign, key, field);
        }
    }
    ledge_meanings_warn_of_properties(&project->meanings, entity->clues.class_name, foreign, entity->value);
}

/* A platform starts at its top left, and is as wide as it is drawn. */
static void add_entity(LdtkProject *project, LdtkEntity *entity) {
    const LdtkRoom *room = ledge_ldtk_room(project, entity->layer->level);
    Figure figure = figure_of(project, entity);
    bool is_platform = strcmp(entity->meaning.name, "platform") == 0;
    entity->tree = ledge_meanings_add_entity(&project->meanings, room->tree, room->grid, entity->meaning,
                                             figure, is_platform ? &figure.corner : NULL);
    if (is_platform && !ledge_json_get(entity->tree, "width")) {
        ledge_json_add_number(entity->tree, "width", fmax(round(figure.size.column), 1));
    }
    add_fields(project, entity);
}

static bool has_floor(const LdtkProject *project, const Region *region) {
    const Grid *grid = project->rooms->grid;
    for (int32_t row = region->corner.row + 1; row < region->corner.row + region->height; row++) {
        for (int32_t column = region->corner.column; column < region->corner.column + region->width;
             column++) {
            if (ledge_role_is_terrain(ledge_grid_role(&project->meanings, grid, column, row)) &&
                ledge_grid_role(&project->meanings, grid, column, row - 1) < ROLE_HAZARD) {
                return true;
            }
        }
    }
    return false;
}

/* With no start, the player begins in the first level that has a floor. */
static void choose_ends(LdtkProject *project) {
    const Grid *whole = project->rooms->grid;
    const Region *first = project->regions.items;
    const Region *end = first + project->regions.count;
    while (first < end && (first->room != 0 || !has_floor(project, first))) {
        first++;
    }
    if (project->rooms->start || first == end) {
        ledge_meanings_choose_ends(&project->meanings, project->rooms->tree, whole);
        return;
    }
    Grid *grid = ledge_ldtk_allocate(project, 1, sizeof *grid);
    if (!grid || !ledge_meanings_new_grid(&project->meanings, grid, whole->width, whole->height)) {
        return;
    }
    for (int32_t row = first->corner.row; row < first->corner.row + first->height; row++) {
        size_t start = (size_t)row * (size_t)whole->width + (size_t)first->corner.column;
        memcpy(grid->cells + start, whole->cells + start, (size_t)first->width * sizeof *grid->cells);
    }
    ledge_meanings_choose_ends(&project->meanings, project->rooms->tree, grid);
}

void ledge_ldtk_add_entities(LdtkProject *project) {
    EACH(LdtkEntity, entity, project->entities) {
        if (ledge_role_is_entity(entity->meaning.role)) {
            add_entity(project, entity);
        }
    }
    choose_ends(project);
    ledge_meanings_leave_out_foreign(&project->meanings);
}
