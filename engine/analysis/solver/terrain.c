#include "analysis/solver/terrain.h"

#include <stdlib.h>

enum {
    SKY_ROWS = 2,
    LIFT_LIMIT = 24,
    POSITION_LIMIT = 1 << 23, /* sites times lifts */
    TRIAL_LIMIT = 1 << 14,    /* of goal cells, and of teleports, tried in the scratch world */
    SCAN_LIMIT = 1 << 28,     /* a teleport may scan the level for its other end: this bounds those cells */
    FOOTING = LEDGE_SOLID_TOP | LEDGE_ONE_WAY | LEDGE_STACK_TOP,
};

uint32_t ledge_terrain_site(const LedgeTerrain *terrain, LedgeRoomCell place) {
    const LedgeArea *area = &terrain->survey->level->map.areas[place.area];
    int32_t column = ledge_clamp(place.cell.column, 0, area->width - 1);
    int32_t row = ledge_clamp(place.cell.row, -SKY_ROWS, area->height - 1) + SKY_ROWS;
    return terrain->first_sites[place.area] + (uint32_t)(row * area->width + column);
}

static int32_t rise_in_quarter_tiles(const LedgeTerrain *terrain, LedgeFixed speed) {
    int64_t rise = (int64_t)speed * speed / (2 * (int64_t)terrain->survey->level->physics.jump_gravity);
    return rise >= LIFT_LIMIT * LEDGE_TILE ? 4 * LIFT_LIMIT : (int32_t)(rise + speed / 2) / (LEDGE_TILE / 4);
}

int32_t ledge_terrain_lift(const LedgeTerrain *terrain, LedgeFixed speed) {
    return (rise_in_quarter_tiles(terrain, speed) + 2) / 4;
}

bool ledge_terrain_add_contacts(const LedgeTerrain *terrain, LedgeRoomCell place, uint32_t triggers,
                                LedgeSites *sites) {
    static const struct {
        uint32_t triggers;
        LedgeCell offset;
    } contacts[] = {
        {1 << LEDGE_ON_OVERLAP, {0, 0}},
        {1 << LEDGE_ON_BUMP, {0, 1}},
        {1 << LEDGE_ON_LAND | 1 << LEDGE_ON_STAND, {0, -1}},
        {1 << LEDGE_ON_SIDE, {-1, 0}},
        {1 << LEDGE_ON_SIDE, {1, 0}},
    };
    uint32_t before = sites->count;
    for (size_t index = 0; index < LEDGE_COUNT(contacts); index++) {
        LedgeRoomCell from = place;
        from.cell.column += contacts[index].offset.column;
        from.cell.row += contacts[index].offset.row;
        if ((triggers & contacts[index].triggers) &&
            !LEDGE_LIST_APPEND(*sites, ledge_terrain_site(terrain, from))) {
            return false;
        }
    }
    /* For the other triggers, being near is the best guess. */
    return !triggers || sites->count > before ||
           LEDGE_LIST_APPEND(*sites, ledge_terrain_site(terrain, place));
}

/* ---- Lift ---- */

static int32_t lift_of(const LedgeTerrain *terrain, uint16_t block, uint16_t below) {
    const LedgeBlockFacts *here = &terrain->survey->blocks[block];
    const LedgeBlockFacts *under = &terrain->survey->blocks[below];
    if ((here->always & LEDGE_SOLID) == LEDGE_SOLID) {
        return 0;
    }
    bool footing = (here->ever & (LEDGE_SLOPE | LEDGE_CLIMB | LEDGE_SWIM)) ||
                   ((under->ever & (FOOTING | LEDGE_SLOPE)) && !under->kills);
    LedgeFixed launch = ledge_max(here->launch, under->launch);
    return ledge_max(footing ? terrain->jump : 0, launch > 0 ? ledge_terrain_lift(terrain, launch) : 0);
}

static void lay_room(LedgeTerrain *terrain, int32_t room) {
    const LedgeMap *map = &terrain->survey->level->map;
    const LedgeArea *area = &map->areas[room];
    LedgeSite *sites = terrain->sites + terrain->first_sites[room];
    for (int32_t index = 0; index < area->width * area->height; index++) {
        sites[SKY_ROWS * area->width + index].block = map->cells[area->first_cell + (uint32_t)index];
    }
    int32_t count = area->width * (area->height + SKY_ROWS);
    for (int32_t index = 0; index < count; index++) {
        uint16_t below = index + area->width < count ? sites[index + area->width].block : 0;
        sites[index].lift = (uint8_t)lift_of(terrain, sites[index].block, below);
        terrain->lifts = ledge_max(terrain->lifts, sites[index].lift + 1);
    }
}

/* Anywhere that a platform may be counts as footing. */
static void lay_platform(LedgeTerrain *terrain, const LedgeSpawn *spawn) {
    const LedgeArea *area = &terrain->survey->level->map.areas[spawn->place.area];
    LedgeBox reach = spawn->reach;
    int32_t last_row = ledge_min(ledge_cell_of(ledge_box_bottom(reach) - 1) - 1, area->height - 1);
    int32_t last_column = ledge_min(ledge_cell_of(ledge_box_right(reach) - 1), area->width - 1);
    for (int32_t row = ledge_max(ledge_cell_of(reach.y) - 1, -SKY_ROWS); row <= last_row; row++) {
        for (int32_t column = ledge_max(ledge_cell_of(reach.x), 0); column <= last_column; column++) {
            LedgeRoomCell place = {spawn->place.area, {column, row}};
            LedgeSite *site = &terrain->sites[ledge_terrain_site(terrain, place)];
            site->lift = (uint8_t)ledge_max(site->lift, terrain->jump);
        }
    }
}

/* ---- Goals and links ---- */

static bool add_link(LedgeTerrain *terrain, uint32_t from, LedgeRoomCell to) {
    uint32_t site = ledge_terrain_site(terrain, to);
    terrain->sites[site].is_linked = true;
    return LEDGE_LIST_APPEND(terrain->links, (LedgeLink){site, from});
}

/* A goal may count far above or below its own cell, so its whole column is tried. */
static bool add_goal(LedgeTerrain *terrain, const LedgeSpawn *spawn, int32_t *trials) {
    const LedgeSurvey *survey = terrain->survey;
    LedgeRoomCell foot = ledge_place_cell(spawn->place);
    if (!LEDGE_LIST_APPEND(terrain->goals, ledge_terrain_site(terrain, foot))) {
        return false;
    }
    int32_t height = survey->level->map.areas[foot.area].height;
    for (int32_t row = -SKY_ROWS; row < height && *trials < TRIAL_LIMIT; row++, ++*trials) {
        LedgeRoomCell place = {foot.area, {foot.cell.column, row}};
        if (ledge_survey_wins_at(survey, place) &&
            !LEDGE_LIST_APPEND(terrain->goals, ledge_terrain_site(terrain, place))) {
            return false;
        }
    }
    return true;
}

static bool read_spawns(LedgeTerrain *terrain) {
    const LedgeLevel *level = terrain->survey->level;
    int32_t trials = 0;
    bool fits = true;
    for (uint32_t index = 0; fits && index < level->map.spawn_count; index++) {
        const LedgeSpawn *spawn = &level->map.spawns[index];
        const LedgeKind *kind = &level->kinds[spawn->kind];
        if (kind->type->destination) {
            fits = add_link(terrain, ledge_terrain_site(terrain, ledge_place_cell(spawn->place)),
                            ledge_place_cell(kind->type->destination(kind, spawn->place)));
        } else if (kind->type->role == LEDGE_ROLE_GOAL) {
            fits = add_goal(terrain, spawn, &trials);
        } else if (kind->type->role == LEDGE_ROLE_FIXTURE) {
            lay_platform(terrain, spawn);
        }
    }
    return fits;
}

static bool add_teleports(LedgeTerrain *terrain, LedgeRoomCell place, int32_t block) {
    const LedgeBlock *type = &terrain->survey->level->blocks[block];
    LedgeSites entrances = {0};
    bool fits = true;
    for (size_t index = 0; fits && index < type->rule_count; index++) {
        const LedgeRule *rule = &type->rules[index];
        LedgeRoomCell to;
        entrances.count = 0;
        if ((rule->by & LEDGE_BY_PLAYER) &&
            ledge_survey_destination(terrain->survey, place, block, rule, &to)) {
            fits = ledge_terrain_add_contacts(terrain, place, 1U << rule->trigger, &entrances);
        }
        for (uint32_t entrance = 0; fits && entrance < entrances.count; entrance++) {
            fits = add_link(terrain, entrances.items[entrance], to);
        }
    }
    free(entrances.items);
    return fits;
}

static bool read_cell(LedgeTerrain *terrain, uint32_t index, int32_t block, int32_t *trials_left) {
    const LedgeBlockFacts *facts = &terrain->survey->blocks[block];
    if (!facts->wins && !facts->teleports) {
        return true;
    }
    LedgeRoomCell place;
    place.area = ledge_map_locate(&terrain->survey->level->map, index, &place.cell);
    if (facts->teleports && --*trials_left >= 0 && !add_teleports(terrain, place, block)) {
        return false;
    }
    return ledge_terrain_add_contacts(terrain, place, facts->wins, &terrain->goals);
}

static bool read_cells(LedgeTerrain *terrain) {
    const LedgeLevel *level = terrain->survey->level;
    int32_t trials_left = ledge_min(TRIAL_LIMIT, SCAN_LIMIT / (int32_t)terrain->site_count);
    bool fits = true;
    for (uint32_t index = 0; fits && index < level->map.cell_count; index++) {
        const LedgeBlock *type = &level->blocks[level->map.cells[index]];
        fits = read_cell(terrain, index, level->map.cells[index], &trials_left);
        for (size_t guise = 0; fits && guise < type->while_count; guise++) {
            fits = read_cell(terrain, index, type->whiles[guise].block, &trials_left);
        }
    }
    return fits;
}

static int compare_links(const void *first, const void *second) {
    uint32_t left = ((const LedgeLink *)first)->to;
    uint32_t right = ((const LedgeLink *)second)->to;
    return (left > right) - (left < right);
}

static void drop_gravity(LedgeTerrain *terrain) {
    terrain->lifts = 1;
    for (uint32_t site = 0; site < terrain->site_count; site++) {
        terrain->sites[site].lift = 0;
    }
}

bool ledge_terrain_make(LedgeTerrain *terrain, const LedgeSurvey *survey) {
    const LedgeMap *map = &survey->level->map;
    const LedgePhysics *physics = &survey->level->physics;
    *terrain = (LedgeTerrain){.survey = survey, .first_sites = calloc(map->area_count + 1, sizeof(uint32_t))};
    if (!terrain->first_sites) {
        return false;
    }
    for (uint32_t room = 0; room < map->area_count; room++) {
        terrain->site_count += (uint32_t)(map->areas[room].width * (map->areas[room].height + SKY_ROWS));
        terrain->first_sites[room + 1] = terrain->site_count;
    }
    terrain->sites = calloc(terrain->site_count + 1, sizeof *terrain->sites);
    if (!terrain->sites) {
        return false;
    }
    int32_t quarters = rise_in_quarter_tiles(terrain, physics->jump_speed + physics->fast_jump_bonus);
    terrain->jump = ledge_max(1, quarters / 4);
    terrain->lifts = terrain->jump + 1;
    for (int32_t room = 0; room < (int32_t)map->area_count; room++) {
        lay_room(terrain, room);
    }
    if (!read_spawns(terrain) || !read_cells(terrain)) {
        return false;
    }
    if ((int64_t)terrain->site_count * terrain->lifts > POSITION_LIMIT) {
        drop_gravity(terrain);
    }
    if (terrain->links.count > 0) {
        qsort(terrain->links.items, terrain->links.count, sizeof(LedgeLink), compare_links);
    }
    return true;
}

void ledge_terrain_free(LedgeTerrain *terrain) {
    free(terrain->sites);
    free(terrain->first_sites);
    free(terrain->links.items);
    free(terrain->goals.items);
}
