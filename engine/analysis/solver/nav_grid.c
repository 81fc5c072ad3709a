#include "analysis/solver/nav_grid.h"

#include "analysis/solver/agility.h"

#include <stdlib.h>

enum {
    SKY_ROWS = 2,
    RISE_LIMIT = 24,
    POSITION_LIMIT = 1 << 23, /* sites times lifts */
    TRIAL_LIMIT = 1 << 14,    /* of goal cells, and of teleports, tried in the scratch world */
    SCAN_LIMIT = 1 << 28,     /* a teleport may scan the level for its other end: this bounds those cells */
    FOOTING = LEDGE_SOLID_TOP | LEDGE_ONE_WAY | LEDGE_STACK_TOP,
};

uint32_t ledge_nav_grid_site(const LedgeNavGrid *grid, LedgeRoomCell place) {
    const LedgeArea *area = &grid->survey->level->map.areas[place.area];
    int32_t column = ledge_clamp(place.cell.column, 0, area->width - 1);
    int32_t row = ledge_clamp(place.cell.row, -SKY_ROWS, area->height - 1) + SKY_ROWS;
    return grid->first_sites[place.area] + (uint32_t)(row * area->width + column);
}

static int32_t rise_in_quarter_tiles(const LedgeNavGrid *grid, LedgeFixed speed) {
    int64_t rise = (int64_t)speed * speed / (2 * (int64_t)grid->survey->level->physics.jump_gravity);
    return rise >= RISE_LIMIT * LEDGE_TILE ? 4 * RISE_LIMIT : (int32_t)(rise + speed / 2) / (LEDGE_TILE / 4);
}

int32_t ledge_nav_grid_rise(const LedgeNavGrid *grid, LedgeFixed speed) {
    return (rise_in_quarter_tiles(grid, speed) + 2) / 4;
}

bool ledge_nav_grid_add_contacts(const LedgeNavGrid *grid, LedgeRoomCell place, uint32_t triggers,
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
            !LEDGE_LIST_APPEND(*sites, ledge_nav_grid_site(grid, from))) {
            return false;
        }
    }
    /* For the other triggers, being near is the best guess. */
    return !triggers || sites->count > before || LEDGE_LIST_APPEND(*sites, ledge_nav_grid_site(grid, place));
}

/* ---- Rise ---- */

static int32_t rise_of(const LedgeNavGrid *grid, uint16_t block, uint16_t below) {
    const LedgeBlockFacts *here = &grid->survey->blocks[block];
    const LedgeBlockFacts *under = &grid->survey->blocks[below];
    if ((here->always & LEDGE_SOLID) == LEDGE_SOLID) {
        return 0;
    }
    bool footing = (here->ever & (LEDGE_SLOPE | LEDGE_CLIMB | LEDGE_SWIM)) ||
                   ((under->ever & (FOOTING | LEDGE_SLOPE)) && !under->kills);
    LedgeFixed launch = ledge_max(here->launch, under->launch);
    int32_t thrown =
        launch > 0 ? ledge_min(ledge_nav_grid_rise(grid, launch) + grid->air_rise, RISE_LIMIT) : 0;
    return ledge_max(footing ? grid->jump : 0, thrown);
}

static bool is_wall(const LedgeNavGrid *grid, const LedgeSite *site) {
    const LedgeBlockFacts *facts = &grid->survey->blocks[site->block];
    return (facts->ever & LEDGE_SOLID) == LEDGE_SOLID && !facts->kills;
}

static bool is_beside_wall(const LedgeNavGrid *grid, const LedgeSite *site) {
    return !is_wall(grid, site) && (((site->neighbours & LEDGE_NEIGHBOUR_LEFT) && is_wall(grid, site - 1)) ||
                                    ((site->neighbours & LEDGE_NEIGHBOUR_RIGHT) && is_wall(grid, site + 1)));
}

static void lay_room(LedgeNavGrid *grid, int32_t room) {
    const LedgeMap *map = &grid->survey->level->map;
    const LedgeArea *area = &map->areas[room];
    LedgeSite *sites = grid->sites + grid->first_sites[room];
    for (int32_t index = 0; index < area->width * area->height; index++) {
        sites[SKY_ROWS * area->width + index].block = map->cells[area->first_cell + (uint32_t)index];
    }
    int32_t rows = area->height + SKY_ROWS;
    for (int32_t row = 0; row < rows; row++) {
        int32_t upright =
            (row > 0 ? LEDGE_NEIGHBOUR_ABOVE : 0) | (row + 1 < rows ? LEDGE_NEIGHBOUR_BELOW : 0);
        for (int32_t column = 0; column < area->width; column++) {
            LedgeSite *site = &sites[row * area->width + column];
            site->width = (uint16_t)area->width;
            site->neighbours = (uint8_t)(upright | (column > 0 ? LEDGE_NEIGHBOUR_LEFT : 0) |
                                         (column + 1 < area->width ? LEDGE_NEIGHBOUR_RIGHT : 0));
            site->rise = (uint8_t)rise_of(grid, site->block, row + 1 < rows ? site[area->width].block : 0);
            if (grid->wall_rise > site->rise && is_beside_wall(grid, site)) {
                site->rise = (uint8_t)grid->wall_rise;
                site->neighbours |= LEDGE_NEIGHBOUR_WALL;
            }
            grid->rise_count = ledge_max(grid->rise_count, site->rise + 1);
        }
    }
}

/* Anywhere that a platform may be counts as footing. */
static void lay_platform(LedgeNavGrid *grid, const LedgeSpawn *spawn) {
    const LedgeArea *area = &grid->survey->level->map.areas[spawn->place.area];
    LedgeBox reach = spawn->reach;
    int32_t last_row = ledge_min(ledge_cell_of(ledge_box_bottom(reach) - 1) - 1, area->height - 1);
    int32_t last_column = ledge_min(ledge_cell_of(ledge_box_right(reach) - 1), area->width - 1);
    for (int32_t row = ledge_max(ledge_cell_of(reach.y) - 1, -SKY_ROWS); row <= last_row; row++) {
        for (int32_t column = ledge_max(ledge_cell_of(reach.x), 0); column <= last_column; column++) {
            LedgeRoomCell place = {spawn->place.area, {column, row}};
            LedgeSite *site = &grid->sites[ledge_nav_grid_site(grid, place)];
            site->rise = (uint8_t)ledge_max(site->rise, grid->jump);
        }
    }
}

/* ---- Goals and links ---- */

static bool add_link(LedgeNavGrid *grid, uint32_t from, LedgeRoomCell to) {
    uint32_t site = ledge_nav_grid_site(grid, to);
    grid->sites[site].neighbours |= LEDGE_NEIGHBOUR_LINKED;
    return LEDGE_LIST_APPEND(grid->links, (LedgeLink){site, from});
}

/* A goal may count far above or below its own cell, so its whole column is tried. */
static bool add_goal(LedgeNavGrid *grid, const LedgeSpawn *spawn, int32_t *trials) {
    const LedgeSurvey *survey = grid->survey;
    LedgeRoomCell foot = ledge_place_cell(spawn->place);
    if (survey->aim.exit && ledge_survey_wins_at(survey, foot) &&
        !ledge_survey_is_won(survey, survey->world)) {
        return true; /* it is another exit's */
    }
    if (!LEDGE_LIST_APPEND(grid->goals, ledge_nav_grid_site(grid, foot))) {
        return false;
    }
    int32_t height = survey->level->map.areas[foot.area].height;
    for (int32_t row = -SKY_ROWS; row < height && *trials < TRIAL_LIMIT; row++, ++*trials) {
        LedgeRoomCell place = {foot.area, {foot.cell.column, row}};
        if (ledge_survey_wins_at(survey, place) && ledge_survey_is_won(survey, survey->world) &&
            !LEDGE_LIST_APPEND(grid->goals, ledge_nav_grid_site(grid, place))) {
            return false;
        }
    }
    return true;
}

static bool read_spawns(LedgeNavGrid *grid) {
    const LedgeLevel *level = grid->survey->level;
    int32_t trials = 0;
    bool fits = true;
    for (uint32_t index = 0; fits && index < level->map.spawn_count; index++) {
        const LedgeSpawn *spawn = &level->map.spawns[index];
        const LedgeKind *kind = &level->kinds[spawn->kind];
        if (kind->type->destination) {
            fits = add_link(grid, ledge_nav_grid_site(grid, ledge_place_cell(spawn->place)),
                            ledge_place_cell(kind->type->destination(kind, spawn->place)));
        } else if (kind->type->role == LEDGE_ROLE_GOAL) {
            fits = add_goal(grid, spawn, &trials);
        } else if (grid->survey->kinds[spawn->kind].wins) {
            fits = LEDGE_LIST_APPEND(grid->goals, ledge_nav_grid_site(grid, ledge_place_cell(spawn->place)));
        } else if (kind->type->role == LEDGE_ROLE_FIXTURE) {
            lay_platform(grid, spawn);
            grid->may_need_waiting = true;
        }
    }
    return fits;
}

static bool add_teleports(LedgeNavGrid *grid, LedgeRoomCell place, int32_t block) {
    const LedgeBlock *type = &grid->survey->level->blocks[block];
    LedgeSites entrances = {0};
    bool fits = true;
    for (size_t index = 0; fits && index < type->rule_count; index++) {
        const LedgeRule *rule = &type->rules[index];
        LedgeRoomCell to;
        entrances.count = 0;
        if ((rule->by & LEDGE_BY_PLAYER) && ledge_survey_destination(grid->survey, place, block, rule, &to)) {
            fits = ledge_nav_grid_add_contacts(grid, place, 1U << rule->trigger, &entrances);
        }
        for (uint32_t entrance = 0; fits && entrance < entrances.count; entrance++) {
            fits = add_link(grid, entrances.items[entrance], to);
        }
    }
    free(entrances.items);
    return fits;
}

static bool read_cell(LedgeNavGrid *grid, uint32_t index, int32_t block, int32_t *trials_left) {
    const LedgeBlockFacts *facts = &grid->survey->blocks[block];
    if (!facts->wins && !facts->teleports) {
        return true;
    }
    LedgeRoomCell place = ledge_home_cell(grid->survey->level, index);
    if (facts->teleports && --*trials_left >= 0 && !add_teleports(grid, place, block)) {
        return false;
    }
    return ledge_nav_grid_add_contacts(grid, place, facts->wins, &grid->goals);
}

static bool read_cells(LedgeNavGrid *grid) {
    const LedgeLevel *level = grid->survey->level;
    int32_t trials_left = ledge_min(TRIAL_LIMIT, SCAN_LIMIT / (int32_t)grid->site_count);
    bool fits = true;
    for (uint32_t index = 0; fits && index < level->map.cell_count; index++) {
        const LedgeBlock *type = &level->blocks[level->map.cells[index]];
        fits = read_cell(grid, index, level->map.cells[index], &trials_left);
        for (size_t variant = 0; fits && variant < type->while_count; variant++) {
            fits = read_cell(grid, index, type->whiles[variant].block, &trials_left);
        }
    }
    return fits;
}

static int compare_links(const void *first, const void *second) {
    uint32_t left = ((const LedgeLink *)first)->to;
    uint32_t right = ((const LedgeLink *)second)->to;
    return (left > right) - (left < right);
}

static bool is_puzzle(const LedgeSurvey *survey) {
    const LedgeLevel *level = survey->level;
    bool is_puzzle =
        level->mechanisms || level->framing || survey->has_useful_spawns || survey->coins_wanted > 0;
    for (uint32_t block = 0; block < level->block_count; block++) {
        is_puzzle |= survey->blocks[block].advances;
    }
    for (uint32_t kind = 0; kind < level->kind_count; kind++) {
        is_puzzle |= survey->kinds[kind].hit_word != LEDGE_NONE;
    }
    return is_puzzle;
}

static bool has_timers(const LedgeLevel *level) {
    bool has = false;
    for (uint32_t block = 0; block < level->block_count; block++) {
        for (size_t rule = 0; level->block_is_used[block] && rule < level->blocks[block].rule_count; rule++) {
            has |= level->blocks[block].rules[rule].trigger == LEDGE_ON_TIMER;
        }
    }
    return has;
}

static void drop_gravity(LedgeNavGrid *grid) {
    grid->rise_count = 1;
    for (uint32_t site = 0; site < grid->site_count; site++) {
        grid->sites[site].rise = 0;
    }
}

bool ledge_nav_grid_make(LedgeNavGrid *grid, const LedgeSurvey *survey) {
    const LedgeMap *map = &survey->level->map;
    const LedgePhysics *physics = &survey->level->physics;
    *grid = (LedgeNavGrid){.survey = survey, .first_sites = calloc(map->area_count + 1, sizeof(uint32_t))};
    if (!grid->first_sites) {
        return false;
    }
    for (uint32_t room = 0; room < map->area_count; room++) {
        grid->site_count += (uint32_t)(map->areas[room].width * (map->areas[room].height + SKY_ROWS));
        grid->first_sites[room + 1] = grid->site_count;
    }
    grid->sites = calloc(grid->site_count + 1, sizeof *grid->sites);
    if (!grid->sites) {
        return false;
    }
    int32_t quarters = rise_in_quarter_tiles(grid, physics->jump_speed + physics->fast_jump_bonus);
    LedgeAgility agility = ledge_agility_measure(survey);
    grid->air_rise = ledge_min(agility.in_air / LEDGE_TILE, RISE_LIMIT / 2);
    grid->air_move = agility.air_move;
    grid->wall_rise = ledge_min(agility.from_wall / LEDGE_TILE, RISE_LIMIT);
    grid->jump = ledge_clamp(quarters / 4 + grid->air_rise, 1, RISE_LIMIT);
    grid->rise_count = grid->jump + 1;
    for (int32_t room = 0; room < (int32_t)map->area_count; room++) {
        lay_room(grid, room);
    }
    grid->is_puzzle = is_puzzle(survey);
    grid->may_need_waiting = survey->reads_clock || has_timers(survey->level);
    if (!read_spawns(grid) || !read_cells(grid)) {
        return false;
    }
    if ((int64_t)grid->site_count * grid->rise_count > POSITION_LIMIT) {
        drop_gravity(grid);
    }
    if (grid->links.count > 0) {
        qsort(grid->links.items, grid->links.count, sizeof(LedgeLink), compare_links);
    }
    return true;
}

void ledge_nav_grid_free(LedgeNavGrid *grid) {
    free(grid->sites);
    free(grid->first_sites);
    free(grid->links.items);
    free(grid->goals.items);
}
