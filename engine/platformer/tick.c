/* The tick, in its order. */
#include "ledge/tick.h"

#include "platformer/checkpoint.h"
#include "platformer/fixtures/mechanisms.h"
#include "platformer/framing/framing.h"
#include "platformer/layout.h"
#include "platformer/phases.h"
#include "sim/carrier_cells.h"
#include "sim/lifetime.h"

static LedgeVector focus(const LedgeWorld *world, int32_t area) {
    return world->level->framing ? ledge_framing_focus(world, area)
                                 : ledge_box_centre(ledge_player_entity(world)->body.box);
}

static void wake(LedgeWorld *world) {
    uint32_t first_new = world->entities.count;
    if (world->level->framing) {
        ledge_locks_rouse(world);
    }
    ledge_world_wake(world, focus(world, world->state.area));
    if (world->entities.count > first_new) {
        ledge_entities_start(world, first_new);
    }
}

static void follow_player_to_next_area(LedgeWorld *world) {
    int32_t area = ledge_player(world)->next_area;
    if (area != LEDGE_NONE) {
        ledge_player(world)->next_area = LEDGE_NONE;
        if (world->level->framing) {
            ledge_framing_enter(world, area);
        }
        ledge_entities_start(world,
                             ledge_world_enter_area(world, area, focus(world, area), LEDGE_ENTITY_CARRIED));
        ledge_player_arrive(world, ledge_player_entity(world));
    }
}

LedgeOutcome ledge_world_step(LedgeWorld *world, LedgeButtons buttons) {
    ledge_world_step_moves(world, buttons);
    return ledge_world_step_contacts(world);
}

void ledge_world_step_moves(LedgeWorld *world, LedgeButtons buttons) {
    world->at_checkpoint = false;
    world->mid_tick = ledge_player(world)->outcome == LEDGE_PLAYING;
    if (!world->mid_tick) {
        world->events.count = 0;
        return;
    }
    ledge_world_begin_tick(world);
    ledge_player_read_buttons(world, ledge_player_entity(world), buttons);
    wake(world);
    ledge_rules_run_timers(world);
    follow_player_to_next_area(world); /* a timer's rule may have teleported them */
    if (world->level->mechanisms) {
        ledge_mechanisms_update(world);
    }
    if (world->carriers.count > 0) {
        ledge_carriers_carry(world); /* platforms move first, with their riders */
    }
    LedgeEntity *player = ledge_player_entity(world);
    ledge_player_prepare(world, player);
    bool has_abilities = ledge_player_has_abilities(world, player);
    if (has_abilities) {
        ledge_abilities_decide(world, player);
    }
    ledge_entities_choose_velocities(world); /* the states: stand, walk, jump and fall */
    if (has_abilities) {
        ledge_abilities_before_move(world, player);
    }
    ledge_entities_move(world); /* along X, along Y, and then the probe */
    if (world->level->framing) {
        ledge_framing_update(world); /* a scrolling picture or a lock holds the player in */
    }
    ledge_player_react(world, player); /* landing, a ceiling or a ledge changes the state */
}

LedgeOutcome ledge_world_step_contacts(LedgeWorld *world) {
    if (world->mid_tick) {
        ledge_rules_fire_all(world);
        ledge_entities_meet(world);
        follow_player_to_next_area(world);
        if (ledge_player_has_abilities(world, ledge_player_entity(world))) {
            ledge_abilities_after_move(world, ledge_player_entity(world));
            follow_player_to_next_area(world); /* one may have fired a rule that teleports */
        }
        ledge_player_check_survival(world, ledge_player_entity(world));
        ledge_world_retire(world);
        world->mid_tick = false;
    }
    return (LedgeOutcome)ledge_player(world)->outcome;
}

void ledge_world_move_player(LedgeWorld *world, LedgePlace place) {
    LedgeEntity *self = ledge_player_entity(world);
    self->body.vx = self->body.vy = 0;
    ledge_entity_change(world, self, LEDGE_PLAYER_FALL);
    ledge_player_teleport(world, self, place);
    *ledge_layout_arrival(world, self) = (LedgeArrival){0};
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
    LedgeWorld *world = ledge_world_allocate(&level->map);
    if (!world) {
        return NULL;
    }
    world->level = level;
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
    ledge_abilities_count(world, self);
    ledge_entity_start(world, self);
    /* A plugin's player may have no `start` to choose one. */
    ledge_player(world)->progress.form = ledge_max(ledge_player(world)->progress.form, LEDGE_FORM_SMALL);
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
