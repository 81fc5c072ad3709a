#include "analysis/stuck/situation.h"

#include "analysis/solver/novelty.h"
#include "ledge/hash.h"
#include "platformer/framing/framing.h"

enum {
    SPOT_WIDTH = 8, /* columns, at most */
    FLOOR = LEDGE_SOLID_TOP | LEDGE_ONE_WAY | LEDGE_STACK_TOP,
    WALL = LEDGE_SOLID_LEFT | LEDGE_SOLID_RIGHT | LEDGE_SLOPE,
    SHAPE = LEDGE_SOLID | LEDGE_ONE_WAY | LEDGE_SLOPE | LEDGE_CLIMB | LEDGE_SWIM,
};

/* Seeds that keep the hashes of different things apart within one sum. */
enum {
    SEED_PLATFORM = 1,
    SEED_VARIABLE,
    SEED_ABILITY,
    SEED_TIMER,
    SEED_CARRIED,
    SEED_LOCK,
    SEED_SUMMONED,
    SEED_CHANGE,
};

static uint64_t hash_pair(uint64_t seed, int64_t first, int64_t second) {
    return ledge_hash_add(ledge_hash_add(ledge_hash_add(LEDGE_HASH_START, (int64_t)seed), first), second);
}

static uint32_t traits_at(const LedgeWorld *world, const LedgeArea *area, LedgeCell cell) {
    return ledge_area_contains(area, cell) ? world->tiles[world->cells[ledge_area_index(area, cell)]].traits
                                           : 0;
}

bool ledge_is_floor(const LedgeWorld *world, const LedgeArea *area, LedgeCell cell) {
    return !(traits_at(world, area, cell) & WALL) &&
           (traits_at(world, area, (LedgeCell){cell.column, cell.row + 1}) & FLOOR);
}

static bool is_floor(const LedgeWorld *world, LedgeCell cell) {
    return ledge_is_floor(world, &world->area, cell);
}

static uint64_t spot_of(const LedgeWorld *world, LedgeCell cell) {
    const LedgeBody *body = &ledge_player_entity(world)->body;
    const LedgeEntity *carrier = ledge_world_find(world, body->carrier);
    if (carrier) {
        return ledge_hash_add(hash_pair(SEED_PLATFORM, carrier->kind, carrier->spawn),
                              cell.column / SPOT_WIDTH);
    }
    /* The player's middle may be beyond the edge. */
    if (!is_floor(world, cell)) {
        LedgeCell left = {ledge_cell_of(body->box.x), cell.row};
        LedgeCell right = {ledge_cell_of(ledge_box_right(body->box) - 1), cell.row};
        cell = is_floor(world, left) ? left : is_floor(world, right) ? right : cell;
    }
    while (cell.column % SPOT_WIDTH != 0 && is_floor(world, (LedgeCell){cell.column - 1, cell.row})) {
        cell.column--;
    }
    return ledge_hash_add(hash_pair(0, world->state.area, cell.column), cell.row);
}

static uint64_t inventory_of(const LedgeSurvey *survey, const LedgeWorld *world) {
    uint64_t hash = ledge_switches_hash(world);
    for (int32_t variable = 0; variable < survey->variable_count; variable++) {
        int32_t value =
            ledge_clamp(ledge_survey_variables(world)[variable], 0, survey->counts_wanted[variable]);
        if (value != 0 && !ledge_survey_is_engines(survey, variable)) {
            hash += hash_pair(SEED_VARIABLE, variable, value);
        }
    }
    for (int32_t ability = 0; ability < (int32_t)world->level->ability_count; ability++) {
        if (ledge_player_has_ability(world, ledge_player_entity(world), ability)) {
            hash += hash_pair(SEED_ABILITY, ability, 0);
        }
    }
    return hash + (world->level->framing ? hash_pair(SEED_LOCK, ledge_framing_state(world)->closed, 0) : 0);
}

/* One that `advances` may matter anywhere, so it is also part of the stock. */
static bool add_change(LedgeSituation *situation, LedgeChange change, bool advances) {
    change.hash = ledge_hash_add(hash_pair(SEED_CHANGE + change.kind, change.index, 0), (int64_t)change.hash);
    situation->stock += advances ? change.hash : 0;
    return LEDGE_LIST_APPEND(situation->changes, change);
}

/* Coins that have been taken and flags that have been raised do not. */
static bool alters_the_way(const LedgeSurvey *survey, int32_t former, const LedgeEdit *edit) {
    const LedgeBlockFacts *was = &survey->blocks[former];
    const LedgeBlockFacts *is = &survey->blocks[edit->tile];
    const LedgeTile *tiles = survey->level->map.tiles;
    return was->advances || was->gives_power || ((tiles[former].traits ^ tiles[edit->tile].traits) & SHAPE) ||
           was->hurts != is->hurts || was->kills != is->kills || was->launch != is->launch ||
           was->teleports != is->teleports || was->wins != is->wins ||
           (edit->used > 0 && (was->launch > 0 || was->teleports));
}

static bool read_edits(LedgeSituation *situation, const LedgeSurvey *survey, const LedgeWorld *world) {
    bool fits = true;
    for (uint32_t index = 0, timer = 0; fits && index < world->edits.count; index++) {
        const LedgeEdit *edit = &world->edits.items[index];
        int32_t former = world->map->cells[edit->cell];
        while (timer < world->timers.count && world->timers.items[timer].cell < edit->cell) {
            timer++;
        }
        if (timer < world->timers.count && world->timers.items[timer].cell == edit->cell) {
            /* It is not yet what it will be. */
            situation->stock += survey->blocks[former].advances ? hash_pair(SEED_TIMER, edit->cell, 0) : 0;
        } else if ((edit->tile != former || edit->used > 0) && alters_the_way(survey, former, edit)) {
            LedgeRoomCell home = ledge_home_cell(world->level, edit->cell);
            LedgeChange change = {LEDGE_CHANGE_CELL, edit->cell, home, home,
                                  hash_pair(0, edit->tile, edit->used)};
            fits = add_change(situation, change, survey->blocks[former].advances);
        }
    }
    return fits;
}

static bool read_spawn(LedgeSituation *situation, const LedgeSurvey *survey, const LedgeWorld *world,
                       uint32_t index) {
    const LedgeSpawn *spawn = &world->map->spawns[index];
    const LedgeEntity *entity = ledge_spawn_entity(world, index);
    LedgeRoomCell home = ledge_place_cell(spawn->place);
    if (!entity) {
        return add_change(situation, (LedgeChange){LEDGE_CHANGE_BEATEN, index, home, home, 0},
                          survey->kinds[spawn->kind].advances);
    }
    if (entity->flags & LEDGE_ENTITY_CARRIED) {
        situation->stock += hash_pair(SEED_CARRIED, entity->kind, 0);
        return true;
    }
    LedgeRoomCell now = {world->state.area, ledge_foot_cell(entity->body.box)};
    return !ledge_is_pushable(world, entity) || ledge_cells_are_near(home, now, 0) ||
           add_change(situation,
                      (LedgeChange){LEDGE_CHANGE_CRATE, index, home, now,
                                    hash_pair(0, now.cell.column, now.cell.row)},
                      false);
}

int32_t ledge_loose_item(const LedgeWorld *world) {
    for (uint32_t index = 1; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (entity->spawn == LEDGE_NONE && ledge_entity_kind(world, entity)->type->role == LEDGE_ROLE_ITEM) {
            return entity->kind;
        }
    }
    return LEDGE_NONE;
}

bool ledge_is_summoned(const LedgeSurvey *survey, const LedgeWorld *world, const LedgeEntity *entity) {
    LedgeRole role = ledge_entity_kind(world, entity)->type->role;
    return entity->spawn == LEDGE_NONE && survey->kinds[entity->kind].advances &&
           (role == LEDGE_ROLE_ENEMY || role == LEDGE_ROLE_FIXTURE) && !(entity->flags & LEDGE_ENTITY_BEATEN);
}

/* Of their kinds and not their numbers, or a nest would make new situations without end. */
static uint64_t hash_summoned(const LedgeSurvey *survey, const LedgeWorld *world) {
    uint64_t kinds = 0;
    for (uint32_t index = 1; survey->has_useful_spawns && index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        kinds |= (uint64_t)ledge_is_summoned(survey, world, entity) << entity->kind % 64;
    }
    return kinds ? hash_pair(SEED_SUMMONED, (int64_t)kinds, 0) : 0;
}

bool ledge_situation_describe(LedgeSituation *situation, const LedgeSurvey *survey, const LedgeWorld *world) {
    const LedgeProgress *progress = &ledge_player(world)->progress;
    situation->place = ledge_player_cell(world);
    situation->spot = spot_of(world, situation->place.cell);
    situation->stock = inventory_of(survey, world) + hash_summoned(survey, world);
    situation->body = hash_pair((uint64_t)progress->form, 0, ledge_loose_item(world) != LEDGE_NONE);
    situation->health = ledge_player_health(world, ledge_player_entity(world));
    situation->coins = ledge_min(progress->coins, survey->coins_wanted);
    situation->changes.count = 0;
    bool fits = read_edits(situation, survey, world);
    for (uint32_t index = 0; fits && index < world->taken.count; index++) {
        fits = read_spawn(situation, survey, world, world->taken.items[index]);
    }
    return fits;
}

uint64_t ledge_situation_means(const LedgeSituation *situation) {
    return ledge_hash_add(situation->stock, (int64_t)situation->body);
}

uint64_t ledge_situation_key(const LedgeSituation *situation) {
    return hash_pair(situation->spot, (int64_t)situation->stock, (int64_t)situation->body);
}
