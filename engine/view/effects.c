/* What the view adds to a run: bumps, shakes and particles, from its events and from how it ends. */
#include "view/view_state.h"

#include "ledge/party.h"

#include <stdlib.h>
#include <string.h>

#define SHAKE_TICKS 16
#define TRAIL_TICKS 3
#define STREAK_TICKS 2
#define FIREWORK_TICKS 12

/* Effects further than this from the picture's middle are not started, so they crowd out none that is seen.
 */
#define EFFECT_RANGE (LEDGE_VIEW_WIDTH * LEDGE_ONE)

void ledge_view_clear_effects(LedgeView *view) {
    memset(&view->particles, 0, sizeof view->particles);
    memset(view->stage.bumps, 0, sizeof view->stage.bumps);
    view->shake_ticks = 0;
}

static void start_bump(LedgeView *view, int32_t cell) {
    LedgeBump *oldest = view->stage.bumps;
    for (size_t index = 1; index < LEDGE_BUMP_LIMIT; index++) {
        oldest =
            view->stage.bumps[index].ticks_left < oldest->ticks_left ? &view->stage.bumps[index] : oldest;
    }
    if (cell != LEDGE_NONE) {
        *oldest = (LedgeBump){(uint32_t)cell, LEDGE_BUMP_TICKS};
    }
}

/* "BLOCK.EFFECT" for the block that the level has at that place, so that debris matches what broke. */
static const LedgeSprite *effect_sprite(LedgeView *view, const LedgeWorld *world, const char *name,
                                        LedgeVector place) {
    int32_t cell = ledge_world_cell_at(world, (LedgePlace){world->state.area, place});
    const LedgeSprite *own =
        cell != LEDGE_NONE
            ? ledge_stage_part(&view->stage, world->level->blocks[world->map->cells[cell]].sprite, name)
            : NULL;
    return own ? own : ledge_stage_get(&view->stage, name);
}

static void start_effect(LedgeView *view, const LedgeWorld *world, const char *name, LedgeVector place) {
    if (strcmp(name, "shake") == 0) {
        view->shake_ticks = SHAKE_TICKS;
        return;
    }
    ledge_particles_add_effect(&view->particles, effect_sprite(view, world, name, place), name, place);
}

static bool is_near(const LedgeView *view, LedgeVector place) {
    LedgeVector corner = view->camera.corner;
    return llabs((int64_t)place.x - corner.x - LEDGE_VIEW_WIDTH * LEDGE_ONE / 2) < EFFECT_RANGE &&
           llabs((int64_t)place.y - corner.y - LEDGE_VIEW_HEIGHT * LEDGE_ONE / 2) < EFFECT_RANGE;
}

void ledge_view_hide_gains(LedgeView *view, uint32_t gains) {
    view->hidden_gains = gains;
}

static bool is_hidden(const LedgeView *view, const LedgeEvent *gain) {
    return gain->name ? view->hidden_gains & LEDGE_GAIN_LIVES && strcmp(gain->name, "life") == 0
                      : view->hidden_gains & LEDGE_GAIN_POINTS;
}

static void read_events(LedgeView *view, const LedgeWorld *world) {
    for (uint32_t index = 0; index < world->events.count; index++) {
        const LedgeEvent *event = &world->events.items[index];
        if (event->place.area != world->state.area || !is_near(view, event->place.at)) {
            continue;
        }
        if (event->type == LEDGE_EVENT_RULE && strcmp(event->name, ledge_trigger_names[LEDGE_ON_BUMP]) == 0) {
            start_bump(view, ledge_world_cell_at(world, event->place));
        } else if (event->type == LEDGE_EVENT_EFFECT && event->name) {
            start_effect(view, world, event->name, event->place.at);
        } else if (event->type == LEDGE_EVENT_SCORE && event->value != 0 && !is_hidden(view, event)) {
            ledge_particles_add_score(&view->particles, event->value, event->name, event->place.at);
        }
    }
}

/* A won world stands still, so its foes go up in smoke and are drawn no more. */
static void dismiss_foes(LedgeView *view, const LedgeWorld *world) {
    for (uint32_t index = 1; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        LedgeVector place = ledge_box_centre(entity->body.box);
        if (ledge_kind_is_foe(ledge_entity_kind(world, entity)) && is_near(view, place) &&
            !ledge_entity_look(world, entity).hidden) {
            start_effect(view, world, "puff", place);
        }
    }
}

void ledge_view_age_effects(LedgeView *view) {
    view->stage.ticks = (view->stage.ticks + !ledge_hero_has_lost(ledge_view_lead(view))) & (INT32_MAX / 2);
    view->shake_ticks = ledge_max(view->shake_ticks - 1, 0);
    for (size_t index = 0; index < LEDGE_BUMP_LIMIT; index++) {
        view->stage.bumps[index].ticks_left = ledge_max(view->stage.bumps[index].ticks_left - 1, 0);
    }
    ledge_particles_step(&view->particles);
}

/* Starts an effect somewhere above the hero, up to `spread` to each side and between two heights. */
static void scatter(LedgeView *view, const LedgeWorld *world, const LedgeHero *hero, const char *name,
                    LedgeFixed spread, LedgeFixed low, LedgeFixed high) {
    LedgeVector place = hero->foot;
    place.x += ledge_random_between(&view->particles.random, -spread, spread);
    place.y -= ledge_random_between(&view->particles.random, low, high);
    start_effect(view, world, name, place);
}

/* Each cell of a block in the picture falls to pieces if it has debris of its own, or else goes up in smoke.
 */
static void break_up(LedgeView *view, const LedgeWorld *world, uint32_t block) {
    const char *name =
        ledge_stage_part(&view->stage, world->level->blocks[block].sprite, "debris") ? "debris" : "puff";
    LedgeCell first = ledge_cell_at(view->camera.corner);
    for (int32_t row = 0; row <= LEDGE_VIEW_HEIGHT / LEDGE_TILE_PIXELS + 1; row++) {
        for (int32_t column = 0; column <= LEDGE_VIEW_WIDTH / LEDGE_TILE_PIXELS; column++) {
            LedgeCell cell = {first.column + column, first.row + row};
            if (ledge_area_contains(&world->area, cell) &&
                ledge_stage_first_block(&view->stage, cell) == &world->level->blocks[block]) {
                start_effect(view, world, name, ledge_box_centre(ledge_cell_box(cell)));
            }
        }
    }
}

/* A switch that makes blocks vanish, as a lever does a bridge, raises no event at their cells. */
static void watch_switched_blocks(LedgeView *view, const LedgeWorld *world) {
    for (uint32_t block = 0; block < view->stage.blocks.count; block++) {
        LedgeBlockArt *art = &view->stage.blocks.items[block];
        bool shown = world->level->blocks[world->shown[block]].visible;
        if (art->was_shown && !shown && view->stepped && world->level->blocks[block].visible) {
            break_up(view, world, block);
        }
        art->was_shown = shown;
    }
}

/* The air that a move stirs. Dust is raised by the abilities themselves, which know what they touch. */
static void trail_move(LedgeView *view, const LedgeWorld *world, const LedgeHero *hero) {
    const LedgeBody *body = &ledge_party_entity(world, hero->number)->body;
    LedgeVector behind = {hero->previous_foot.x, hero->previous_foot.y - body->box.height / 2};
    bool due = hero->move_ticks % STREAK_TICKS == 0;
    if (strcmp(hero->move, "air_jump") == 0 && hero->move_ticks == 0) {
        start_effect(view, world, "air_ring", hero->previous_foot);
    } else if (strcmp(hero->move, "dash") == 0 && due) {
        start_effect(view, world, "streak", behind);
    } else if (strcmp(hero->move, "pound") == 0 && due && body->vy > 0) {
        start_effect(view, world, "streak.upright", behind);
    }
}

void ledge_view_start_effects(LedgeView *view, const LedgeWorld *world, LedgeOutcome before) {
    const LedgeHero *hero = ledge_view_lead(view);
    ledge_stage_set(&view->stage, world, world->state.area);
    watch_switched_blocks(view, world);
    if (view->stepped) {
        read_events(view, world);
    }
    for (const LedgeHero *each = view->heroes.each; each < view->heroes.each + LEDGE_PLAYER_LIMIT; each++) {
        if (each->present && view->stepped) {
            trail_move(view, world, each);
        }
        if (each->star && view->stage.ticks % TRAIL_TICKS == 0) {
            scatter(view, world, each, "sparkle", LEDGE_TILE / 2, 0, 3 * LEDGE_TILE / 2);
        }
    }
    if (hero->outcome == LEDGE_WON && before != LEDGE_WON) {
        dismiss_foes(view, world);
    }
    if (hero->outcome == LEDGE_WON && view->stage.ticks % FIREWORK_TICKS == 0) {
        scatter(view, world, hero, "firework", 5 * LEDGE_TILE, 3 * LEDGE_TILE, 8 * LEDGE_TILE);
    }
}
