#include "analysis/solver/novelty.h"

#include "analysis/solver/inputs.h"
#include "ledge/behaviour.h"
#include "ledge/hash.h"
#include "platformer/framing/framing.h"
#include "platformer/player/abilities.h"
#include "platformer/player/momentum.h"

#include <string.h>

/* Distances in tiles. */
enum {
    TOUCH_RANGE = 2,
    CRATE_RANGE = 2,
    ENEMY_RANGE = 6,
    CARRIER_RANGE = 10,
    ITEM_RANGE = 10,
    EDIT_RANGE = 6,
};

/* Shifts that blur a LedgeFixed to so many pixels. */
enum {
    PIXELS_1 = LEDGE_FIXED_SHIFT,
    PIXELS_4 = PIXELS_1 + 2,
    PIXELS_8 = PIXELS_1 + 3,
    PIXELS_16 = PIXELS_1 + 4,
    PIXELS_32 = PIXELS_1 + 5,
};

enum {
    TIME_SLICE = 16, /* ticks that count as the same time */
    CLOCK_SLICES = 64,
    WIND_UP_SLICE = 4,
    LONGEST_WIND_UP = 64,
    ABILITY_WORTH = 8, /* as progress */
    PLATE_WORTH = 4,   /* likewise, for a crate on one */
    BEATEN_WORTH = 32, /* more than the hits that most enemies take */
    USE_LIMIT = 1024,
    BOX_LIMIT = 8,
    SHAPE = LEDGE_SOLID | LEDGE_ONE_WAY | LEDGE_SLOPE | LEDGE_CLIMB | LEDGE_SWIM,
};

/* Seeds that keep the hashes of different things apart within one sum. */
enum {
    SEED_CLOCK = 1,
    SEED_EMERGING,
    SEED_TIMER,
    SEED_SHELL,
    SEED_STEP,
    SEED_HEALTH,
    SEED_ABILITY,
    SEED_CARRIED,
    SEED_SCROLL,
    SEED_FOES,
    SEED_BEATEN,
    SEED_CRATE,
};

/* The hashes that a key is put together from. Those of entities and cells are sums, free of order. */
typedef struct Parts {
    uint64_t flags, region, bucket, phase, boxes;
    int32_t progress, item_distance, boxes_used;
    bool is_moving, is_pending;
} Parts;

static uint64_t hash_point(uint64_t hash, LedgeBox box, int32_t shift) {
    return ledge_hash_add(hash, (int64_t)(box.x >> shift) * (1 << 24) + (ledge_box_bottom(box) >> shift));
}

/* The whole tiles between two boxes, along the axis on which they are further apart. */
static int32_t gap(LedgeBox first, LedgeBox second) {
    int32_t across = ledge_max(ledge_cell_of(first.x) - ledge_cell_of(ledge_box_right(second)),
                               ledge_cell_of(second.x) - ledge_cell_of(ledge_box_right(first)));
    int32_t upright = ledge_max(ledge_cell_of(first.y) - ledge_cell_of(ledge_box_bottom(second)),
                                ledge_cell_of(second.y) - ledge_cell_of(ledge_box_bottom(first)));
    return ledge_max(0, ledge_max(across, upright));
}

static void read_inventory(const LedgeSurvey *survey, const LedgeWorld *world, Parts *parts) {
    const LedgePlayer *player = ledge_player(world);
    int32_t coins = ledge_min(player->progress.coins, survey->coins_wanted);
    int32_t powers = player->progress.form * 4 + (player->star > 0) * 2 + (player->invulnerable > 0);
    parts->flags = ledge_hash_add(parts->flags, (int64_t)coins * 16 + powers);
    parts->progress += 2 * coins + 4 * (player->progress.form + (player->star > 0));
    const int32_t *variables = ledge_survey_variables(world);
    for (int32_t variable = 0; variable < survey->variable_count; variable++) {
        if (!ledge_survey_is_engines(survey, variable)) {
            int32_t value = ledge_clamp(variables[variable], 0, survey->counts_wanted[variable]);
            /* At zero it adds nothing, so a counter that a level never uses changes no search. */
            parts->flags =
                value ? ledge_hash_add(ledge_hash_add(parts->flags, variable), value) : parts->flags;
            parts->progress = ledge_min(parts->progress + value, UINT16_MAX);
        }
    }
}

/* A player with no health and no ability adds nothing. */
static void read_hero(const LedgeWorld *world, Parts *parts) {
    const LedgeEntity *self = ledge_player_entity(world);
    int32_t health = ledge_player_health(world, self);
    parts->flags += health > 0 ? ledge_hash_add(SEED_HEALTH, health) : 0;
    parts->progress += 2 * health;
    if (!ledge_player_has_abilities(world, self)) {
        return;
    }
    for (uint32_t index = 0; index < world->level->ability_count; index++) {
        if (!ledge_player_has_ability(world, self, (int32_t)index)) {
            continue;
        }
        const LedgeAbility *ability = world->level->abilities[index].ability;
        const int32_t *words = ledge_player_ability_words(world, self, index);
        uint64_t hash = ledge_hash_add(SEED_ABILITY, index);
        parts->flags += hash;
        parts->progress += ABILITY_WORTH;
        hash = ledge_hash_add(hash, words[LEDGE_ABILITY_STATE]);
        for (size_t variable = 0; variable < ability->variable_count; variable++) {
            int32_t value = words[LEDGE_ABILITY_FIRST_VARIABLE + variable];
            if (ability->variables[variable].is_timer) {
                parts->phase += ledge_hash_add(hash + variable, (value + TIME_SLICE - 1) / TIME_SLICE);
            } else {
                parts->bucket += ledge_hash_add(hash + variable, value);
            }
        }
        parts->bucket += hash;
    }
    /* A state may hold the player still for a while before it acts. */
    if (self->machine.state == LEDGE_PLAYER_ABILITY) {
        parts->phase += (uint64_t)ledge_min(self->machine.ticks, LONGEST_WIND_UP) / WIND_UP_SLICE;
    }
}

static bool has_timer(const LedgeWorld *world, uint32_t cell) {
    for (uint32_t index = 0; index < world->timers.count; index++) {
        if (world->timers.items[index].cell == cell) {
            return true;
        }
    }
    return false;
}

static bool is_near(const LedgeWorld *world, uint32_t index, LedgeCell player) {
    const LedgeEntity *ridden =
        world->level->mechanisms ? ledge_world_find(world, ledge_player_entity(world)->body.carrier) : NULL;
    const LedgeArea *platform = ridden ? ledge_entity_cells(world, ridden) : NULL;
    if (platform && index - platform->first_cell < (uint32_t)(platform->width * platform->height)) {
        return true;
    }
    uint32_t offset = index - world->area.first_cell;
    uint32_t width = (uint32_t)world->area.width;
    return offset < width * (uint32_t)world->area.height &&
           ledge_abs((int32_t)(offset % width) - player.column) <= EDIT_RANGE &&
           ledge_abs((int32_t)(offset / width) - player.row) <= 2 * EDIT_RANGE;
}

static void read_edit(const LedgeSurvey *survey, const LedgeWorld *world, const LedgeEdit *edit,
                      LedgeCell player, Parts *parts) {
    uint16_t former = world->map->cells[edit->cell];
    const LedgeBlockFacts *facts = &survey->blocks[former];
    uint64_t hash = ledge_hash_add(ledge_hash_add(edit->cell, edit->tile), edit->used);
    /* It grows as a cell's charges go, and again when the cell changes. */
    int32_t uses =
        ledge_min(edit->tile == former ? edit->used : survey->level->blocks[former].charges + 1, USE_LIMIT);
    if (facts->builds && edit->tile != former && !has_timer(world, edit->cell)) {
        /* A new step may be needed long after it is out of sight. Only their number counts. */
        parts->flags += ledge_hash_add(SEED_STEP, 0);
        parts->progress++;
    }
    if (facts->advances && !has_timer(world, edit->cell)) {
        parts->flags += hash;
        parts->progress = ledge_min(parts->progress + 1 + uses, UINT16_MAX);
    } else if (facts->gives) {
        parts->phase += facts->gives_power || survey->coins_wanted > 0 ? hash : 0;
        parts->boxes += facts->gives_power ? hash : 0;
        parts->boxes_used += facts->gives_power;
        bool reshaped = (world->map->tiles[former].traits ^ world->map->tiles[edit->tile].traits) & SHAPE;
        parts->region += reshaped && is_near(world, edit->cell, player);
    } else if (is_near(world, edit->cell, player)) {
        /* A sum and not a hash, or every set of broken bricks would be a new place. */
        parts->region += has_timer(world, edit->cell) ? 0 : (uint64_t)uses;
        parts->phase += hash;
    }
}

static void read_timers(const LedgeSurvey *survey, const LedgeWorld *world, LedgeCell player, Parts *parts) {
    for (uint32_t index = 0; index < world->timers.count; index++) {
        const LedgeTimer *timer = &world->timers.items[index];
        const LedgeBlockFacts *facts = &survey->blocks[world->cells[timer->cell]];
        bool matters = facts->advances || facts->wins;
        if (matters || is_near(world, timer->cell, player)) {
            parts->phase += ledge_hash_add(timer->cell, (timer->due - world->state.tick) / TIME_SLICE);
        }
        parts->flags += matters ? ledge_hash_add(SEED_TIMER, timer->cell) : 0;
        parts->progress += matters;
        parts->is_pending |= matters;
    }
    if (survey->reads_clock) {
        parts->phase += ledge_hash_add(SEED_CLOCK, world->state.tick / TIME_SLICE % CLOCK_SLICES);
    }
    parts->is_pending |= survey->reads_clock;
    parts->is_moving |= world->timers.count > 0;
}

static uint64_t hash_pose(const LedgeWorld *world, const LedgeEntity *entity) {
    LedgeBox box = entity->body.box;
    if (ledge_entity_kind(world, entity)->type->pieces) {
        LedgeBox pieces[LEDGE_PIECE_LIMIT];
        size_t count = ledge_entity_pieces(world, entity, pieces);
        box = count > 0 ? pieces[count - 1] : box;
    }
    int32_t way = ledge_sign(entity->body.vx) * 3 + ledge_sign(entity->body.vy);
    return hash_point(ledge_hash_add(entity->machine.state, way), box, PIXELS_16);
}

/* Where a crate lies makes a new region only near the player, or each push would make the whole level new. */
static void read_crate(const LedgeSurvey *survey, const LedgeWorld *world, const LedgeBody *crate,
                       int32_t tiles, Parts *parts) {
    uint64_t place = hash_point(SEED_CRATE, crate->box, PIXELS_16);
    if (ledge_survey_is_on_plate(survey, world, crate)) {
        parts->flags += ledge_hash_add(SEED_CRATE, 0);
        parts->progress += PLATE_WORTH;
    }
    parts->region += tiles <= CRATE_RANGE ? place : 0;
    parts->phase += place;
    parts->is_moving |= crate->box.x != crate->previous_x || !ledge_body_is_standing(crate);
}

static void read_entity(const LedgeSurvey *survey, const LedgeWorld *world, const LedgeEntity *entity,
                        Parts *parts) {
    const LedgeEntityType *type = ledge_entity_kind(world, entity)->type;
    const LedgeBody *body = &entity->body;
    int32_t tiles = gap(ledge_player_entity(world)->body.box, body->box);
    const LedgeKindFacts *facts = &survey->kinds[entity->kind];
    /* One with states may act out its end in any but the first. */
    bool is_out = (entity->flags & LEDGE_ENTITY_BEATEN) && !(facts->advances && entity->machine.state > 0);
    if (type->role == LEDGE_ROLE_GOAL || type->destination || is_out) {
        return;
    }
    if (entity->flags & LEDGE_ENTITY_CARRIED) {
        /* It is an achievement, as a key is. */
        parts->flags += ledge_hash_add(SEED_CARRIED, entity->kind);
        parts->progress += 2;
        return;
    }
    if (ledge_is_pushable(world, entity)) {
        read_crate(survey, world, body, tiles, parts);
        return;
    }
    parts->is_moving = true;
    int32_t hits = facts->hit_word == LEDGE_NONE ? 0 : entity->data[facts->hit_word];
    LedgeHealth health;
    if (ledge_entity_health(world, entity, &health)) {
        hits = facts->advances ? health.full - health.left : 0;
        /* Its rules may go by its time in a state, though it stands still. */
        if (tiles <= ENEMY_RANGE || facts->advances) {
            parts->phase += ledge_hash_add(entity->machine.state + (uint64_t)health.left * SEED_HEALTH,
                                           entity->machine.ticks / TIME_SLICE % CLOCK_SLICES);
        }
        parts->is_pending |= facts->advances && tiles <= CARRIER_RANGE;
    }
    if (hits != 0) {
        parts->flags += ledge_hash_add((uint64_t)entity->kind, hits);
        parts->progress += ledge_clamp(hits, 0, USE_LIMIT);
    }
    if (body->flags & LEDGE_BODY_CARRIER) {
        LedgeBox reach = entity->spawn == LEDGE_NONE ? body->box : world->map->spawns[entity->spawn].reach;
        if (tiles <= CARRIER_RANGE && !ledge_player_is_airborne(world)) {
            parts->bucket += hash_point(1, body->box, PIXELS_32);
        }
        if (gap(ledge_player_entity(world)->body.box, reach) <= CARRIER_RANGE) {
            parts->is_pending |= body->vx != 0 || body->vy != 0;
            tiles = 0;
        }
    } else if (type->role == LEDGE_ROLE_ITEM && tiles <= ITEM_RANGE) {
        parts->item_distance =
            parts->item_distance > 0 ? ledge_min(parts->item_distance, tiles + 1) : tiles + 1;
        parts->region += hash_point(entity->emerging > 0, body->box, PIXELS_32);
        parts->phase += ledge_hash_add(SEED_EMERGING, entity->emerging / TIME_SLICE);
    }
    if (type->role == LEDGE_ROLE_ENEMY && (entity->flags & LEDGE_ENTITY_HITS_BLOCKS)) {
        /* A sliding shell may open something. */
        parts->region += ledge_hash_add(SEED_SHELL, entity->facing);
        tiles = 0;
    } else if (type->role == LEDGE_ROLE_ENEMY && tiles <= TOUCH_RANGE) {
        parts->bucket += entity->machine.state;
    }
    if (tiles <= ENEMY_RANGE || type->role == LEDGE_ROLE_SHOT) {
        parts->phase += hash_pose(world, entity);
    }
}

static void read_spawn(const LedgeSurvey *survey, const LedgeWorld *world, uint32_t spawn, Parts *parts) {
    if (survey->kinds[world->map->spawns[spawn].kind].advances && !ledge_spawn_entity(world, spawn)) {
        parts->flags += ledge_hash_add(SEED_BEATEN, spawn);
        parts->progress = ledge_min(parts->progress + BEATEN_WORTH, UINT16_MAX);
    }
}

/* Waiting for the picture opens the way on, and so does each foe that a lock has lost. */
static void read_framing(const LedgeWorld *world, Parts *parts) {
    const LedgeFramingState *state = ledge_framing_state(world);
    const LedgeLock *lock = ledge_closed_lock(world);
    if (lock) {
        int32_t left = 0;
        for (uint32_t index = 1; index < world->entities.count; index++) {
            left += ledge_lock_awaits(world, lock, &world->entities.items[index]);
        }
        parts->flags += ledge_hash_add(SEED_FOES, left);
        parts->progress += 2 * ledge_clamp((int32_t)lock->foe_count - left, 0, USE_LIMIT);
        parts->bucket += left == 0 ? ledge_hash_add(SEED_FOES, state->patience / TIME_SLICE) : 0;
        parts->is_pending |= left == 0 && state->patience > 0;
    } else if (ledge_scroll_is_under_way(world)) {
        LedgeBox corner = {.x = state->corner.x, .y = state->corner.y};
        parts->bucket +=
            hash_point(ledge_hash_add(SEED_SCROLL, state->waited / TIME_SLICE), corner, PIXELS_32);
        parts->phase += hash_point(SEED_SCROLL, corner, PIXELS_4);
        parts->is_pending = true;
    }
}

uint64_t ledge_switches_hash(const LedgeWorld *world) {
    uint64_t hash = LEDGE_HASH_START;
    for (int32_t index = 0; index < (int32_t)world->map->switch_count; index++) {
        hash = ledge_world_switch(world, index) ? ledge_hash_add(hash, index) : hash;
    }
    return hash;
}

static bool has_air_move(const LedgeNavGrid *grid, const LedgeWorld *world) {
    LedgeButtons moves[LEDGE_MOVE_LIMIT];
    size_t count = ledge_player_moves(world, ledge_player_entity(world), moves, LEDGE_COUNT(moves));
    return memchr(moves, grid->air_move, count);
}

int32_t ledge_player_rise(const LedgeNavGrid *grid, const LedgeWorld *world) {
    const LedgeEntity *self = ledge_player_entity(world);
    if (ledge_player_can_take_off(world)) {
        return grid->jump;
    }
    int32_t rise = self->machine.state == LEDGE_PLAYER_JUMP ? ledge_nav_grid_rise(grid, -self->body.vy) : 0;
    return grid->air_rise > 0 && has_air_move(grid, world)
               ? ledge_min(rise + grid->air_rise, grid->rise_count - 1)
               : rise;
}

static LedgeFeatures features_of(const LedgeNavGrid *grid, const LedgeWorld *world, const Parts *parts) {
    const LedgeEntity *self = ledge_player_entity(world);
    LedgeRoomCell place = ledge_player_cell(world);
    LedgeRoomCell ahead = place;
    ahead.cell.column += ledge_sign(self->body.vx);
    LedgeFixed run = world->level->physics.run_speed;
    int32_t speed = ledge_min(3, (3 * ledge_abs(self->body.vx) + run / 4) / run);
    return (LedgeFeatures){.site = ledge_nav_grid_site(grid, place),
                           .site_ahead = ledge_nav_grid_site(grid, speed > 0 ? ahead : place),
                           .flags = (uint16_t)parts->flags,
                           .progress = (uint16_t)ledge_min(parts->progress + 2 * (parts->item_distance > 0) +
                                                               BOX_LIMIT - parts->boxes_used,
                                                           UINT16_MAX),
                           .item_distance = (uint8_t)parts->item_distance,
                           .rise = (uint8_t)ledge_player_rise(grid, world),
                           .speed = (uint8_t)speed,
                           .has_footing = !ledge_player_is_airborne(world)};
}

static uint64_t hash_motion(uint64_t hash, const LedgeBody *body, int32_t place_shift, int32_t speed_shift) {
    hash = hash_point(hash, body->box, place_shift);
    return ledge_hash_add(hash, (int64_t)(body->vx / (1 << speed_shift)) * (1 << 24) +
                                    (body->vy >> (speed_shift + 1)));
}

LedgeNoveltyKey ledge_novelty_key(const LedgeNavGrid *grid, const LedgeWorld *world, int32_t refinement,
                                  bool has_reaction_time) {
    const LedgeSurvey *survey = grid->survey;
    const LedgeEntity *self = ledge_player_entity(world);
    LedgeCell cell = ledge_player_cell(world).cell;
    LedgeNoveltyKey key = {.switches = ledge_switches_hash(world)};
    Parts parts = {.flags = key.switches};
    read_inventory(survey, world, &parts);
    read_hero(world, &parts);
    if (world->level->framing) {
        read_framing(world, &parts);
    }
    for (uint32_t index = 0; index < world->edits.count; index++) {
        read_edit(survey, world, &world->edits.items[index], cell, &parts);
    }
    read_timers(survey, world, cell, &parts);
    parts.flags += survey->reads_luck ? world->state.random : 0;
    for (uint32_t index = 1; index < world->entities.count; index++) {
        read_entity(survey, world, &world->entities.items[index], &parts);
    }
    /* Otherwise beating one would undo the progress of wearing it down. */
    for (uint32_t index = 0; survey->has_useful_spawns && index < world->taken.count; index++) {
        read_spawn(survey, world, world->taken.items[index], &parts);
    }
    /* A run that has wasted a power-up must not stand in for one that still has it to fetch. */
    parts.boxes_used = ledge_min(parts.boxes_used, BOX_LIMIT);
    parts.flags += (uint64_t)parts.boxes_used;
    LedgeFeatures features = key.features = features_of(grid, world, &parts);
    key.activity = parts.is_pending  ? LEDGE_ACTIVITY_PENDING
                   : parts.is_moving ? LEDGE_ACTIVITY_MOVING
                                     : LEDGE_ACTIVITY_NONE;
    key.landmark = parts.flags + parts.boxes;

    uint64_t hash = ledge_hash_add(ledge_hash_add(parts.flags, (int64_t)parts.region), world->state.area);
    key.region = ledge_hash_add(ledge_hash_add(hash, cell.column >> 1), cell.row >> 1);

    int32_t state = self->machine.state == LEDGE_PLAYER_STAND ? LEDGE_PLAYER_WALK : self->machine.state;
    int32_t stance = (state * 2 + (ledge_player(world)->crouching != 0)) * 2 + (self->body.carrier != 0);
    hash = ledge_hash_add(key.region + parts.bucket, features.site);
    key.bucket = ledge_hash_add(hash, ((stance * 32 + features.rise) * 8) +
                                          features.speed * ledge_sign(self->body.vx) + 4);

    /* Where a button cannot be let go for a single tick, it matters whether jump is down. */
    uint32_t pressable =
        LEDGE_BUTTON_JUMP | (ledge_player_has_abilities(world, self) ? LEDGE_BUTTON_ACTION : 0);
    uint64_t bucket = key.bucket + (ledge_player(world)->held & (has_reaction_time ? pressable : 0));
    LedgeBody motion = self->body;
    motion.vx += ledge_momentum_air_drift(world, self);
    hash = hash_motion(bucket, &motion, PIXELS_8, PIXELS_1);
    key.resolutions[LEDGE_RESOLUTION_COARSE] = hash;
    key.resolutions[LEDGE_RESOLUTION_PHASED] = ledge_hash_add(hash, (int64_t)parts.phase);
    int32_t finer = ledge_min(refinement, 2);
    hash = ledge_hash_add(bucket + parts.phase,
                          refinement > 0 ? ledge_player(world)->running * 2 + self->facing * 8 : 0);
    key.resolutions[LEDGE_RESOLUTION_FINE] =
        hash_motion(hash, &motion, PIXELS_4 - finer, PIXELS_1 - 1 - finer / 2);
    return key;
}
