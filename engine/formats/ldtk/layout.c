/* Where the levels lie, and the rooms that they make. */
#include "formats/ldtk/reader.h"

#include <math.h>

#define DEPTH_COUNT (INT64_C(4) * LDTK_PIXEL_LIMIT)

static int32_t cells_in(const LdtkProject *project, double pixels) {
    return (int32_t)round(pixels / project->cell_size);
}

/* By its edges, so that levels which touch in pixels do so in cells. */
static Region place_freely(const LdtkProject *project, const LdtkLevel *level) {
    double x = ledge_ldtk_number(level->listed, "worldX", 0);
    double y = ledge_ldtk_number(level->listed, "worldY", 0);
    LedgeCell corner = {cells_in(project, x), cells_in(project, y)};
    return (Region){.corner = corner,
                    .width = ledge_max(cells_in(project, x + level->width) - corner.column, 1),
                    .height = ledge_max(cells_in(project, y + level->height) - corner.row, 1),
                    .plane = level->world * DEPTH_COUNT +
                             (int64_t)ledge_ldtk_number(level->listed, "worldDepth", 0)};
}

/* After the one before, with their floors level. One that ends in an exit to this one's start is apart. */
static Region place_in_line(const LdtkProject *project, const LdtkLevel *level, const LdtkLevel *before,
                            int32_t number) {
    Region region = {.width = ledge_max(cells_in(project, level->width), 1),
                     .height = ledge_max(cells_in(project, level->height), 1),
                     .plane = -DEPTH_COUNT - number};
    if (before && before->world == level->world && !(before->has_goal && level->start)) {
        const Region *last = before->region;
        int32_t bottom = ledge_min(last->corner.row + last->height, REGION_COORDINATE_LIMIT);
        int32_t right = ledge_min(last->corner.column + last->width, REGION_COORDINATE_LIMIT);
        region.plane = last->plane;
        region.corner = level->layout == LDTK_HORIZONTAL ? (LedgeCell){right, bottom - region.height}
                                                         : (LedgeCell){0, bottom};
    }
    return region;
}

static bool is_likelier(const LdtkEntity *start, const LdtkEntity *other) {
    return start && (!other || start->meaning.rank < other->meaning.rank);
}

/* The first is the level itself. Each other is named after its first level. */
static void add_room(LdtkProject *project, LdtkRoom *room, const LdtkLevel *level) {
    const char *name = ledge_ldtk_text(level->listed, "identifier");
    bool is_main = room == project->rooms;
    room->marks = ledge_ldtk_allocate(project, (size_t)room->grid->width * (size_t)room->grid->height, 1);
    room->tree = is_main ? project->meanings.level
                         : ledge_regions_add_area(&project->meanings, name ? name : "", level->listed);
    room->name = is_main || !room->tree ? REGION_MAIN_ROOM : ledge_json_key(room->tree);
}

bool ledge_ldtk_lay_out(LdtkProject *project) {
    Regions *regions = &project->regions;
    regions->items = ledge_ldtk_allocate(project, project->levels.count, sizeof *regions->items);
    if (!regions->items) {
        return false;
    }
    const LdtkLevel *before = NULL;
    const LdtkEntity *start = NULL;
    EACH(LdtkLevel, level, project->levels) {
        bool is_linear = level->layout == LDTK_HORIZONTAL || level->layout == LDTK_VERTICAL;
        level->region = &regions->items[regions->count];
        *level->region =
            is_linear ? place_in_line(project, level, before, regions->count) : place_freely(project, level);
        level->region->place = level->listed;
        if (is_likelier(level->start, start)) {
            start = level->start;
            regions->home = regions->count;
        }
        regions->count++;
        before = level;
    }
    Grid *grids = ledge_regions_join(&project->meanings, *regions, &project->room_count);
    project->rooms =
        grids ? ledge_ldtk_allocate(project, (size_t)project->room_count, sizeof *project->rooms) : NULL;
    EACH(LdtkLevel, level, project->levels) {
        LdtkRoom *room = project->rooms ? ledge_ldtk_room(project, level) : NULL;
        if (room && !room->grid) {
            room->grid = &grids[level->region->room];
            add_room(project, room, level);
        }
        if (room) {
            room->start = is_likelier(level->start, room->start) ? level->start : room->start;
            room->level_count++;
        }
    }
    return ledge_document_is_sound(project->document);
}
