/* The tick, in its order. */
#include "ledge/tick.h"

#include "base/out_of_line.h"
#include "platformer/checkpoint.h"
#include "platformer/fixtures/mechanisms.h"
#include "platformer/framing/framing.h"
#include "platformer/layout.h"
#include "platformer/phases.h"
#include "sim/carrier_cells.h"
#include "sim/lifetime.h"

static inline LedgeVector focus(const LedgeWorld *world, int32_t area) {
    return world->level->framing ? ledge_framing_focus(world, area) : ledge_players_centre(world);
}

static inline void wake(LedgeWorld *world) {
    uint32_t first_new = world->entities.count;
    if (world->level->framing) {
        ledge_locks_rouse(world);
    }
    ledge_world_wake(world, focus(world, world->state.area));
    if (world->entities.count > first_new) {
        ledge_entities_start(world, first_new);
    }
}

LEDGE_OUT_OF_LINE static void enter_next_area(LedgeWorld *world) {
    int32_t area = ledge_player(world)->next_area;
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        world->players[number]->next_area = LEDGE_NONE;
    }
    if (world->level->framing) {
        ledge_framing_enter(world, area);
    }
    ledge_entities_start(world,
                         ledge_world_enter_area(world, area, focus(world, area), LEDGE_ENTITY_CARRIED));
    ledge_players_run(world, ledge_player_arrive);
}

static inline void follow_player_to_next_area(LedgeWorld *world) {
    if (ledge_player(world)->next_area != LEDGE_NONE) {
        enter_next_area(world);
    }
}

static inline void prepare(LedgeWorld *world, LedgeEntity *player) {
    ledge_player_prepare(world, player);
    if (ledge_player_has_abilities(world, player)) {
        ledge_abilities_decide(world, player);
    }
}

static inline void before_move(LedgeWorld *world, LedgeEntity *player) {
    if (ledge_player_has_abilities(world, player)) {
        ledge_abilities_before_move(world, player);
    }
}

static inline void after_move(LedgeWorld *world, LedgeEntity *player) {
    if (ledge_player_has_abilities(world, player)) {
        ledge_abilities_after_move(world, player);
    }
}

/* False once the run has ended. */
static inline bool begin_tick(LedgeWorld *world) {
    world->at_checkpoint = false;
    world->mid_tick = ledge_player(world)->outcome == LEDGE_PLAYING;
    if (!world->mid_tick) {
        world->events.count = 0;
        return false;
    }
    ledge_world_begin_tick(world);
    return true;
}

/* The first half of a tick, once the buttons have been read. */
static void move_all(LedgeWorld *world) {
    wake(world);
    if (world->state.tick == 1 || world->timers.count > 0) {
        ledge_rules_run_timers(world);
        follow_player_to_next_area(world); /* such a rule may have teleported them */
    }
    if (world->level->mechanisms) {
        ledge_mechanisms_update(world);
    }
    if (world->carriers.count > 0) {
        ledge_carriers_carry(world); /* platforms move first, with their riders */
    }
    ledge_players_run(world, prepare);
    ledge_entities_choose_velocities(world); /* the states: stand, walk, jump and fall */
    ledge_players_run(world, before_move);
    ledge_entities_move(world); /* along X, along Y, and then the probe */
    if (world->level->framing) {
        ledge_framing_update(world); /* a scrolling picture or a lock holds the players in */
    }
    ledge_players_run(world, ledge_player_react); /* landing, a ceiling or a ledge changes the state */
}

LedgeOutcome ledge_world_step_contacts(LedgeWorld *world) {
    if (world->mid_tick) {
        ledge_rules_fire_all(world);
        ledge_entities_meet(world);
        follow_player_to_next_area(world);
        ledge_players_run(world, after_move);
        follow_player_to_next_area(world); /* an ability may have fired a rule that teleports */
        ledge_players_run(world, ledge_player_check_survival);
        if (ledge_is_party(world)) {
            ledge_party_update(world); /* those who are behind or dead are brought to a friend */
        }
        ledge_world_retire(world);
        world->mid_tick = false;
    }
    return (LedgeOutcome)ledge_player(world)->outcome;
}

void ledge_party_step_moves(LedgeWorld *world, const LedgePartyInput *input) {
    if (begin_tick(world)) {
        ledge_party_take_input(world, input);
        move_all(world);
    }
}

void ledge_world_step_moves(LedgeWorld *world, LedgeButtons buttons) {
    if (ledge_is_party(world)) {
        ledge_party_step_moves(world, &(LedgePartyInput){.buttons = {buttons}});
    } else if (begin_tick(world)) {
        ledge_player_read_buttons(world, ledge_player_entity(world), buttons);
        move_all(world);
    }
}

LedgeOutcome ledge_party_step(LedgeWorld *world, const LedgePartyInput *input) {
    ledge_party_step_moves(world, input);
    return ledge_world_step_contacts(world);
}

LedgeOutcome ledge_world_step(LedgeWorld *world, LedgeButtons buttons) {
    ledge_world_step_moves(world, buttons);
    return ledge_world_step_contacts(world);
}

void ledge_world_move_player(LedgeWorld *world, LedgePlace place) {
    LedgeEntity *self = ledge_player_nearest_to(world, place.at);
    self->body.vx = self->body.vy = 0;
    ledge_entity_change(world, self, LEDGE_PLAYER_FALL);
    ledge_player_teleport(world, self, place);
    *ledge_layout_arrival(world, self) = (LedgeArrival){0};
    if (ledge_is_party(world)) {
        ledge_party_follow(world, self);
    }
    follow_player_to_next_area(world);
    wake(world);
}

static LedgePlace starting_place(const LedgeWorld *world, LedgeProgress *progress) {
    const LedgeLevel *level = world->level;
    if (ledge_cell_is_carried(&level->map, (uint32_t)progress->checkpoint)) {
        progress->checkpoint = LEDGE_NONE;
        return level->start.place;
    }
    LedgeCell cell;
    int32_t area = ledge_map_locate(&level->map, (uint32_t)progress->checkpoint, &cell);
    /* A checkpoint that is solid, or that holds from above, is stood on. */
    if (world->tiles[world->cells[progress->checkpoint]].traits & (LEDGE_SOLID_TOP | LEDGE_ONE_WAY)) {
        cell.row--;
    }
    return (LedgePlace){area, {ledge_cell_edge(cell.column), ledge_cell_edge(cell.row)}};
}

LedgeWorld *ledge_world_create(const LedgeLevel *level, LedgeProgress progress) {
    return ledge_world_create_carrying(level, progress, NULL);
}

LedgeWorld *ledge_world_create_carrying(const LedgeLevel *level, LedgeProgress progress,
                                        const LedgeCarry *carry) {
    LedgeWorld *world = ledge_world_allocate(&level->map, ledge_party_word_count(level));
    if (!world) {
        return NULL;
    }
    world->level = level;
    ledge_players_locate(world);
    if (carry) {
        ledge_carry_apply(carry, world);
    }
    LedgePlace place = starting_place(world, &progress);
    *ledge_player(world) = (LedgePlayer){.progress = progress, .next_area = place.area};

    const LedgeKind *kind = &level->kinds[level->start.kind];
    LedgeEntity *self = ledge_world_add(world, level->start.kind, level->start.facing);
    LedgeBox box = ledge_box_at_place(place.at, kind->width, kind->height);
    bool returning = progress.checkpoint != LEDGE_NONE;
    if (returning) {
        ledge_entity_find_room(world, place, &box);
    }
    ledge_body_teleport(&self->body, box);
    ledge_player_start(world, self);
    if (returning) {
        ledge_arrival_begin(world, self);
    }
    follow_player_to_next_area(world);

    world->events.count = 0;
    if (world->out_of_memory) {
        ledge_world_destroy(world);
        return NULL;
    }
    return world;
}
